"""The gate hall, the memorial arch, the pavilion and the pagoda."""

from collections.abc import Iterator
from functools import partial
from itertools import product

import numpy as np

from art.ink import Material, Mesh
from art.scenery import colors
from art.scenery.fittings import (
    SIDES,
    balustrade,
    brackets,
    guardian_lion,
    masonry,
    paper_lantern,
    pillar,
    plaque,
    round_window,
)
from art.scenery.piece import AXIS_YAW, TILE_METRES, Piece, lit, photograph
from art.scenery.roofs import CELADON, Tiling, hip_roof
from art.vec import ORIGIN, Array, X, Y, Z, ramp, rgb, rotation, vec

WINDOW_LIGHT = "#f7bd68"


def pieces() -> Iterator[Piece]:
    building = partial(photograph, yaw=AXIS_YAW["x"], shines=True)
    yield lit(building("gate_hall", _gate_hall(), blocks="all", footprint=(5, 3)), 5, -40, -50)
    # It blocks nothing itself: a map puts a `blocker` under each of its two end tiles.
    yield lit(building("arch", arch(), footprint=(5, 1)), 4, 0, -60)
    yield lit(building("pavilion", _pavilion(), blocks="all", footprint=(2, 2)), 4, 0, -60)
    yield lit(building("pagoda", _pagoda(), blocks="all", footprint=(2, 2)), 3, 0, -50)


def _gate_hall() -> Mesh:
    hall = Mesh(Material.WORN)
    floor = Z * 0.75
    _hall_terrace(hall, floor)
    for side in SIDES:
        _hall_wing(hall, floor, side)
    brackets(hall, floor + Z * 2.55, (2.6, 0.9))
    hip_roof(hall, floor + Z * 2.95, (3.4, 1.7), 1.3, reach=0.66)
    hall.box(floor + Z * 3.3, (4.2, 1.1, 1.1), colors.LACQUER)
    for x in ramp(9, -1.8, 1.8):
        hall.box(floor + (x, 0, 3.75), (0.3, 1.14, 0.4), "#f2c070", ink=0.6, material=Material.GLOW)
    brackets(hall, floor + Z * 4.2, (2.1, 0.55))
    hip_roof(hall, floor + Z * 4.6, (2.9, 1.35), 1.1)
    plaque(hall, floor + (0, -1.2, 3.78), "云山门")
    # The footprint takes in the stairs, so its middle lies in front of the hall's.
    return Mesh().merge(hall, Y * 0.62)


def _hall_terrace(mesh: Mesh, floor: Array) -> None:
    rng = np.random.default_rng(1)
    masonry(mesh, ORIGIN, (3.5, 1.5), 3)
    for step, x in product(range(5), (-0.9, 0, 0.9)):
        size = (0.89, 0.26, floor[2] - 0.125 * (step + 1))
        color = rgb("#d9d2be") * rng.uniform(0.93, 1.03)
        mesh.box((x, -1.62 - step * 0.25, 0), size, color, ink=0.8)
    for side in SIDES:
        stair_head, corner = floor + (side * 1.45, -1.4, 0), floor + (side * 3.38, -1.4, 0)
        balustrade(mesh, stair_head, corner)
        balustrade(mesh, stair_head, vec(side * 1.45, -2.65, 0.03))
        balustrade(mesh, corner, corner + Y * 2.8)
        guardian_lion(mesh, vec(side * 2.55, -2.2, 0))


def _hall_wing(mesh: Mesh, floor: Array, side: int) -> None:
    """One half of the ground floor: a room, a leaf of the door and the pillars."""
    room = floor + (side * 1.8, 0.25, 0)
    mesh.box(room, (1.55, 1.1, 2.7), colors.PLASTER)
    mesh.box(room, (1.6, 1.15, 0.6), colors.SLATE)
    round_window(mesh, room + (0, -0.57, 1.3), 0.42, WINDOW_LIGHT, colors.WOOD)
    mesh.box(floor + (side * 0.5, -0.2, 0), (0.97, 0.1, 2.6), "#b5342a")
    mesh.ball(floor + (side * 0.14, -0.28, 1.05), 0.08, colors.GOLD)
    for x, z in product(ramp(4, 0.3, 0.9), ramp(7, 0.3, 2.2)):
        mesh.ball(floor + (side * x, -0.26, z), 0.034, colors.GOLD, ink=0, material=Material.GLOW)
    for x, y in product((1.05, 2.6), (-0.9, 0.9)):
        pillar(mesh, floor + (side * x, y, 0), 2.7)
    paper_lantern(mesh, floor + (side * 1.8, -1.4, 2.05), 1.1)


def arch(name: str = "云门", tiling: Tiling = CELADON) -> Mesh:
    """A paifang: an open bay three tiles wide between two screened ones."""
    mesh = Mesh(Material.WORN)
    inner, outer = 1.58 * TILE_METRES, 2.4 * TILE_METRES
    for side in SIDES:
        bay = X * side * (inner + outer) / 2
        for x, height in ((inner, 4.0), (outer, 2.7)):
            pillar(mesh, X * side * x, height, 0.15)
            masonry(mesh, X * side * x, (0.22, 0.45), 2)
            mesh.ball(X * side * x + Z * 0.62, (0.2, 0.42, 0.3), colors.MARBLE)
        masonry(mesh, bay, (0.5, 0.16), 2)
        mesh.box(bay, (outer - inner, 0.16, 2.4), colors.PLASTER)
        round_window(mesh, bay + (0, -0.1, 1.35), 0.32, WINDOW_LIGHT, colors.LACQUER)
        brackets(mesh, bay + Z * 2.3, (0.62, 0.1))
        hip_roof(mesh, bay + (side * 0.15, 0, 2.75), (1.05, 0.66), 0.5, tiling=tiling)
        paper_lantern(mesh, vec(side * 1.55, -0.1, 2.45))
        corbel = [vec(side * inner, 0, 2.55), vec(side * (inner - 0.5), 0, 3.0)]
        mesh.tube(corbel, (0.1, 0.05), colors.GOLD)
    mesh.box(Z * 2.95, (2 * inner + 0.5, 0.24, 0.22), colors.BEAM)
    mesh.box(Z * 3.17, (2 * inner, 0.12, 0.7), colors.LACQUER)
    for x in ramp(12, 0.35 - inner, inner - 0.35):
        mesh.box((x, 0, 3.02), (0.2, 0.27, 0.08), colors.GOLD, ink=0)
        mesh.box((x, 0, 3.27), (0.22, 0.16, 0.36), "#f2c070", ink=0.5)
    brackets(mesh, Z * 3.8, (inner, 0.14))
    hip_roof(mesh, Z * 4.28, (inner + 0.7, 0.85), 0.65, tiling=tiling)
    plaque(mesh, vec(0, -0.3, 3.36), name, 0.44)
    return mesh


def _pavilion() -> Mesh:
    """Railed all round, since it blocks: a tea table under a double roof."""
    mesh = Mesh(Material.WORN)
    floor = Z * 0.5
    masonry(mesh, ORIGIN, (1.38, 1.38), 2, seed=4)
    for quarter in range(4):
        turn = rotation(Z, quarter * np.pi / 2)
        start, end = floor + turn @ vec(-1.1, -1.1, 0), floor + turn @ vec(1.1, -1.1, 0)
        pillar(mesh, start, 2.4, 0.1)
        for low, high in ((0.12, 0.5), (2.02, 2.3)):
            for height in (low, high):
                mesh.tube([start + Z * height, end + Z * height], 0.035, colors.LACQUER, ink=0.5)
            for bar in np.linspace(start, end, 11):
                mesh.tube([bar + Z * low, bar + Z * high], 0.02, colors.LACQUER, ink=0.2)
    table = [(0.25, 0), (0.14, 0.2), (0.18, 0.6), (0.5, 0.64), (0.5, 0.72), (0, 0.72)]
    mesh.lathe(floor, table, colors.MARBLE)
    mesh.ball(floor + Z * 0.8, (0.11, 0.11, 0.09), colors.BEAM)
    for corner in (vec(-1.5, -1.5, 0), vec(1.5, 1.5, 0)):
        paper_lantern(mesh, floor + corner + Z * 2.2, 0.85)
    brackets(mesh, floor + Z * 2.3, (1.05, 1.05))
    hip_roof(mesh, floor + Z * 2.65, (1.75, 1.75), 1.35, reach=0.62)
    mesh.box(floor + Z * 3.1, (1.3, 1.3, 0.75), colors.LACQUER)
    hip_roof(mesh, floor + Z * 3.7, (1.2, 1.2), 1.15)
    return mesh


def _pagoda() -> Mesh:
    mesh = Mesh(Material.WORN)
    masonry(mesh, ORIGIN, (1.38, 1.38), 2, seed=6)
    storeys, storey_height = 4, 1.5
    for storey in range(storeys):
        half = 0.95 - storey * 0.13
        floor = Z * (0.5 + storey * storey_height)
        mesh.box(floor, (2 * half, 2 * half, storey_height - 0.1), colors.PLASTER)
        for x, y in product((-half, half), repeat=2):
            pillar(mesh, floor + (x, y, 0), storey_height - 0.2, 0.08)
        for across in (vec(0.5, 2 * half + 0.04, 0.9), vec(2 * half + 0.04, 0.5, 0.9)):
            mesh.box(floor, across, colors.LACQUER)
            pane = across + np.where(across < 1, -0.2, 0.03)
            mesh.box(floor + Z * 0.1, pane, WINDOW_LIGHT, material=Material.GLOW, ink=0.4)
        mesh.box(floor + Z * 1.1, (2 * half + 0.2, 2 * half + 0.2, 0.2), colors.BEAM)
        reach = 1 if storey == storeys - 1 else 0.5
        hip_roof(mesh, floor + Z * 1.3, (half + 0.62, half + 0.62), 1.05, reach)
    for index in range(5):
        radius = 0.18 - index * 0.03
        mesh.ball(floor + Z * (2.75 + index * 0.15), (radius, radius, 0.06), colors.GOLD, ink=0.5)
    mesh.tube([floor + Z * 2.5, floor + Z * 3.8], (0.05, 0.015), colors.GOLD, ink=0.5)
    return mesh
