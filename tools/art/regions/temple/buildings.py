"""The pagoda, the Buddha hall, the bell tower, stupas and walls, all under snow."""

from collections.abc import Iterator
from functools import partial
from itertools import product

import numpy as np

from art.ink import Material, Mesh
from art.ink.mesh import circle
from art.regions.temple.winter import SNOW, icicles, snowed
from art.scenery import colors
from art.scenery.buildings import arch
from art.scenery.fittings import SIDES, balustrade, brackets, masonry, paper_lantern, pillar, plaque
from art.scenery.furniture import shrine
from art.scenery.piece import AXIS_YAW, TILE_METRES, Piece, along_both_axes, lit, photograph
from art.scenery.roofs import Tiling, hip_roof, octagonal_roof
from art.scenery.storeys import Livery, facade, octagonal_storey, skirt, stairs, storey, terrace
from art.scenery.walls import wall, wall_pier
from art.vec import Array, X, Y, Z, ramp, rotation, spline, vec

SLATE = Tiling("#46506c", "#7c88a4", "#8c4a48", "#c8ccd8", SNOW)
GILT = Tiling("#d89a30", "#ffe07c", "#ffdc78", "#fff0b0")
OCHRE = "#e8a848"
MAROON = "#a83434"
GRANITE = "#a8a8b4"
MONASTERY = Livery(SLATE, OCHRE, MAROON)
PAGODA = Livery(SLATE, "#d8503c", "#8c2c30")


def pieces() -> Iterator[Piece]:
    building = partial(photograph, yaw=AXIS_YAW["x"], blocks="all", shines=True)
    yield lit(building("golden_pagoda", _pagoda(), footprint=(4, 4)), 4.5, -40, -30)
    yield lit(building("buddha_hall", _buddha_hall(), footprint=(6, 4)), 5, -70, -20)
    yield lit(building("bell_tower", _bell_tower(), footprint=(3, 3)), 3, -40, -20)
    yield lit(building("sky_gate", arch("天门", SLATE), blocks=None, footprint=(5, 1)), 3.5, 0, -50)
    yield lit(building("ochre_pier", wall_pier(OCHRE, SLATE)), 1.6, -22, -48)
    yield lit(building("snowy_shrine", snowed(shrine(SLATE), 0), blocks="feet"), 2, -14, -26)
    yield building("great_stupa", Mesh().merge(_stupa(), scale=1.75), footprint=(2, 2))
    yield building("stupa", _stupa(), blocks="feet", contact=0.7)
    yield from along_both_axes("ochre_wall", wall(OCHRE, SLATE), 2, "all")
    yield from along_both_axes("prayer_wheels", _prayer_wheels(), 2, "feet")
    span = Mesh(Material.WORN)
    balustrade(span, -X * TILE_METRES / 2, X * TILE_METRES / 2)
    yield from along_both_axes("snowy_rail", snowed(span, 0.04), 2, "feet")


def _frozen_eaves(mesh: Mesh, eaves: Array, half_size: tuple[float, float]) -> None:
    """Icicles along the two eaves that the camera sees, short of where the corners curl."""
    rng = np.random.default_rng(1)
    width, depth = half_size
    front = [(x, -depth, 0) for x in rng.uniform(0.8 - width, width - 0.8, int(width * 7))]
    side = [(width, y, 0) for y in rng.uniform(0.8 - depth, depth - 0.8, int(depth * 6))]
    icicles(mesh, eaves + np.array(front + side), 0.6, rng)


def _spire(mesh: Mesh, foot: Array, size: float) -> None:
    """Gilt rings under a parasol and a jewel."""
    rings = [(0.3 - 0.02 * step - 0.09 * (step % 2), 0.35 + 0.09 * step) for step in range(11)]
    profile = [(0.42, 0), (0.36, 0.2), (0.15, 0.3), *rings, (0.04, 1.35), (0.3, 1.36), (0.04, 1.5)]
    profile += [(0.13, 1.66), (0.03, 1.82), (0, 2.1)]
    mesh.lathe(foot, profile, "#f6c850", scale=size, material=Material.SKIN, ink=0.7)


def _pagoda() -> Mesh:
    mesh = Mesh(Material.WORN)
    flat = rotation(Z, np.pi / 8)
    for radius, low in ((2.9, 0), (2.45, 0.3)):
        mesh.lathe(Z * low, [(radius, 0), (radius, 0.3)], GRANITE, sides=8, turn=flat)
        top = [(radius, 0.3), (radius - 0.08, 0.36), (0, 0.37)]
        mesh.lathe(Z * low, top, SNOW, sides=8, turn=flat, material=Material.CLOTH, ink=0.4)
    stairs(mesh, vec(0, -2.2, 0.68), 0.7, GRANITE)
    floor = Z * 0.66
    for number, height in enumerate((2.05, 1.4, 1.35, 1.3, 1.25)):
        radius, last = 1.45 - 0.17 * number, number == 4
        octagonal_storey(mesh, floor, radius, height, PAGODA, door=number == 0)
        eaves, spread = floor + Z * height, radius + 0.55
        reach = 1 if last else 0.74 / spread
        octagonal_roof(mesh, eaves, spread, spread * 0.8, reach, GILT if last else SLATE)
        for angle in circle(8)[:5] - 3 * np.pi / 8 if number == 0 else ():
            paper_lantern(mesh, rotation(Z, angle) @ vec(0, -2.25, 2.25), 0.8)
        floor = eaves + Z * 0.24
    _spire(mesh, eaves + Z * 0.85, 1.0)
    return mesh


def _buddha_hall() -> Mesh:
    mesh = Mesh(Material.WORN)
    floor = terrace(mesh, (4.2, 2.35), 3, 1.3, GRANITE)
    snowed(mesh, 0.04)
    eaves = storey(mesh, floor + Y * 0.2, (3.1, 1.4), 2.3, MONASTERY, door=True)
    floor = skirt(mesh, eaves, (3.95, 2.25), 1.4, SLATE)
    _frozen_eaves(mesh, eaves, (3.95, 2.25))
    plaque(mesh, floor + (0, -1.65, 0.42), "云天寺", 0.42)
    eaves = storey(mesh, floor, (2.4, 0.85), 0.95, MONASTERY)
    hip_roof(mesh, eaves, (3.2, 1.6), 1.25, tiling=SLATE)
    _spire(mesh, eaves + Z * 1.35, 0.5)
    return Mesh().merge(mesh, Y * 0.45)


def _bell_tower() -> Mesh:
    mesh = Mesh(Material.WORN)
    masonry(mesh, Z * 0, (1.9, 1.9), 2, color=GRANITE)
    mesh.box(Z * 0.5, (3.3, 3.3, 1.3), OCHRE)
    mesh.box(Z * 1.8, (3.6, 3.6, 0.16), MAROON)
    snowed(mesh)
    for turn in (rotation(Z, 0), rotation(Z, np.pi / 2)):
        mesh.merge(facade(1.6, 1.3, MONASTERY), turn @ vec(0, -1.65, 0.5), turn=turn)
    floor = Z * 1.96
    for x, y in product((-1.35, 1.35), (-0.8, 0.8)):
        pillar(mesh, floor + (x, y, 0), 2.5, 0.12)
    bell = [(0.8, 0.25), (0.64, 0.45), (0.58, 1.2), (0.44, 1.55), (0.06, 1.7), (0.05, 2.5)]
    mesh.lathe(floor, bell, "#c8a048", sides=20)
    for radius, height in ((0.66, 0.5), (0.6, 1.1)):
        mesh.lathe(floor, [(radius, height), (radius, height + 0.09)], colors.BRONZE, ink=0.3)
    brackets(mesh, floor + Z * 2.35, (1.35, 0.8))
    hip_roof(mesh, floor + Z * 2.75, (2.1, 1.45), 1.15, tiling=SLATE)
    _frozen_eaves(mesh, floor + Z * 2.75, (2.1, 1.45))
    return mesh


def _stupa() -> Mesh:
    mesh = Mesh(Material.WORN)
    masonry(mesh, Z * 0, (0.68, 0.68), 1, color=GRANITE)
    mesh.box(Z * 0.25, (1.0, 1.0, 0.36), MAROON)
    for level, side in ((0.61, 1.16), (0.7, 0.92)):
        mesh.box(Z * level, (side, side, 0.1), colors.PLASTER)
    vase = spline([(0.36, 0.8), (0.44, 1.0), (0.52, 1.3), (0.38, 1.52), (0.05, 1.58)], 12)
    mesh.lathe(Z * 0, vase, "#f8e8cc", sides=20)
    mesh.lathe(Z * 0, [(0.41, 0.82), (0.44, 0.92)], colors.GOLD, sides=20, ink=0.4)
    snowed(mesh, 0.04)
    mesh.ball((0, -0.45, 1.15), (0.17, 0.06, 0.21), MAROON)
    mesh.ball((0, -0.5, 1.14), (0.1, 0.04, 0.14), colors.LAMPLIGHT, material=Material.GLOW, ink=0)
    _spire(mesh, Z * 1.58, 0.58)
    return mesh


def _prayer_wheels() -> Mesh:
    mesh = Mesh(Material.WORN)
    masonry(mesh, Z * 0, (1.38, 0.3), 2, color=GRANITE)
    for side in SIDES:
        mesh.box((side * 1.28, 0, 0.5), (0.14, 0.3, 1.2), MAROON)
    mesh.box(Z * 1.55, (2.8, 0.44, 0.14), MAROON)
    snowed(mesh)
    for x in ramp(5, -0.92, 0.92):
        mesh.tube([(x, 0, 0.5), (x, 0, 1.55)], 0.025, colors.WOOD)
        drum = [(0, 0.7), (0.18, 0.72), (0.18, 1.24), (0, 1.28)]
        mesh.lathe(X * x, drum, "#f0bc48", material=Material.SKIN, ink=0.8)
        mesh.lathe(X * x, [(0.19, 0.92), (0.19, 1.04)], MAROON, ink=0)
    return mesh
