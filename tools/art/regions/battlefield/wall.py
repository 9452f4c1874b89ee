"""The great wall, whole and in ruin, and its beacon tower."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product

import numpy as np
from numpy.random import Generator

from art.ink import Material, Mesh
from art.regions.lowland.carpentry import SLATE, facing
from art.regions.lowland.smoke import plume
from art.scenery import colors
from art.scenery.fittings import SIDES, pillar, ring
from art.scenery.flames import FIRELIGHT, PHASES, flames
from art.scenery.foliage import ivy
from art.scenery.piece import PIXELS_PER_METRE_UP, TILE_METRES, Piece, animated, glowing, photograph
from art.scenery.roofs import hip_roof
from art.vec import ORIGIN, Array, X, Y, Z, gradient, ramp, rgb, rotation, vec

BRICKS = ("#66788c", "#8c9ca8", "#b4bcbc", "#dcd8c8")
COURSE = 0.3
BRICK = 0.62
WALL_HEIGHT = 2.4
TOWER_HEIGHT = 4.8
SOOT = ("#4c3c44", "#6c5860", "#9c8484")

Height = Callable[[float, float], float]


def pieces() -> Iterator[Piece]:
    yield facing("beacon_tower", _tower(), "x", (3, 3))
    yield facing("watch_tower", _watch_tower(), "x", (3, 3))
    for axis in "xy":
        yield facing(f"great_wall_{axis}", _wall(0), axis, (3, 2))
    for name, fall in (("falling_wall_x", 1), ("rising_wall_x", -1)):
        yield facing(name, _wall(fall), "x", (3, 2))
    for index in range(3):
        mesh = Mesh(Material.WORN)
        _rubble(mesh, ORIGIN, 0.32 + 0.06 * index, np.random.default_rng(index))
        yield photograph(f"rubble_{index}", mesh, contact=0.6)
    yield _fire("beacon_fire", TOWER_HEIGHT + 0.6, 1.9)
    yield _fire("wreck_fire", 0.1, 1.0)
    yield plume("beacon_smoke", 250, round((TOWER_HEIGHT + 1.5) * PIXELS_PER_METRE_UP), SOOT, 0.9)
    yield plume("smoke", 190, 25, SOOT, 0.75)


def _fire(name: str, height: float, size: float) -> Piece:
    stills = []
    for phase in PHASES:
        mesh = Mesh()
        flames(mesh, Z * height, size, phase)
        fire = replace(photograph(name, mesh, shines=True), shadow=None)
        stills.append(glowing(fire, height + size * 0.4, 28 + 8 * size, FIRELIGHT, 0.4))
    return animated(stills, 90)


def _brickwork(
    mesh: Mesh, half: float, depth: float, height: Height, rng: Generator, taper: float = 0.0
) -> None:
    """A solid of bricks up to `height(x, y)`, whose faces lean in as they rise."""
    columns, rows = round(2 * half / BRICK), round(2 * depth / BRICK)
    for course in range(round(TOWER_HEIGHT / COURSE)):
        z = course * COURSE
        reach = vec(half - taper * z, depth - 0.07 * z)
        xs, ys = (
            ((np.arange(count + 2) - course % 2 / 2) / count * 2 - 1).clip(-1, 1) * extent
            for count, extent in zip((columns, rows), reach, strict=True)
        )
        for i, j in product(range(columns + 1), range(rows + 1)):
            x, y = (xs[i] + xs[i + 1]) / 2, (ys[j] + ys[j + 1]) / 2
            size = (xs[i + 1] - xs[i] - 0.015, ys[j + 1] - ys[j] - 0.015, COURSE - 0.01)
            if z < height(x, y) - 0.01 and min(size) > 0:
                tone = gradient(BRICKS, 0.3 + 0.45 * min(1, z / 2) + rng.normal(0, 0.14))
                mesh.box((x, y, z), size, tone, ink=0.3)


def _battlement(mesh: Mesh, start: Array, end: Array, rng: Generator) -> None:
    count = round(float(np.linalg.norm(end - start)) / 0.85)
    step = (end - start) / count
    through = (X + Y - abs(step) / np.linalg.norm(step)) * 0.26
    for index in range(count):
        at = start + step * (index + 0.5)
        tone = gradient(BRICKS, rng.uniform(0.5, 0.85))
        mesh.box(at, abs(step) + through + Z * 0.3, tone, ink=0.4)
        if rng.random() > 0.1:
            mesh.box(at + Z * 0.3, abs(step) * 0.62 + through + Z * 0.42, tone, ink=0.7)


def _rubble(mesh: Mesh, at: Array, spread: float, rng: Generator) -> None:
    for x, y in rng.normal(0, spread, (int(spread * 40), 2)):
        turn = rotation(Z, rng.random() * 3) @ rotation(X, rng.normal(0, 0.35))
        heap = max(0, spread * 1.1 - 0.7 * np.hypot(x, y))
        tone = gradient(BRICKS, rng.uniform(0.2, 0.9))
        mesh.box(
            at + (x, y, heap), vec(0.5, 0.3, 0.24) * rng.uniform(0.6, 1), tone, turn=turn, ink=0.6
        )


def _wall(fall: int) -> Mesh:
    """Three tiles of it. With a `fall` of 1 or -1 it crumbles away towards that end."""
    mesh = Mesh(Material.WORN)
    rng = np.random.default_rng(3 + fall)
    half = 1.5 * TILE_METRES

    def height(x: float, y: float) -> float:
        ruin = max(0, x * fall + 1.1) * 0.62 + 0.55 * np.sin(y * 3.1 + x * 2.3) * np.cos(x * 4)
        return WALL_HEIGHT - (max(0, ruin) if x * fall > -1 and fall else 0)

    _brickwork(mesh, half, 1.35, height, rng)
    ends = (-half, half) if not fall else sorted((-fall * half, -fall * 1.25))
    for side in SIDES:
        start, end = (vec(x, side * 1.05, WALL_HEIGHT) for x in ends)
        _battlement(mesh, start, end, rng)
    if fall > 0:
        ivy(mesh, vec(-1.3, -1.3, WALL_HEIGHT + 0.3), 0.9, 2.8, rng)
    if fall:
        _rubble(mesh, vec(fall * 0.6, -1.5, 0), 0.35, rng)
        _rubble(mesh, vec(fall * 1.7, -0.7, 0), 0.55, rng)
    return mesh


def _keep(half: float, height: float, rng: Generator) -> Mesh:
    """A square tower with a corbelled parapet, and lit arches in its faces."""
    mesh = Mesh(Material.WORN)
    _brickwork(mesh, half, half, lambda x, y: height, rng, 0.07)
    top = half - 0.07 * height + 0.12
    for quarter in range(4):
        face = Mesh(Material.WORN)
        face.box((0, 0.1 - top, height - 0.2), (2 * top + 0.2, 0.4, 0.18), BRICKS[3], ink=0.7)
        _battlement(face, vec(-top, -top, height), vec(top, -top, height), rng)
        for x in (-0.55 * top, 0, 0.55 * top):
            _arch(face, vec(x, -top - 0.02, height - 1.4), 0.22, 0.5, "#f09c48")
        if not quarter:
            _arch(face, Y * -half, 0.6, 1.3, "#3a2830")
        mesh.merge(face, turn=rotation(Z, quarter * np.pi / 2))
    return mesh


def _arch(mesh: Mesh, sill: Array, half: float, spring: float, within: str) -> None:
    curve = np.vstack([sill + X * half, ring(sill + Z * spring, half, 0, np.pi), sill - X * half])
    opening = np.stack([curve, curve * (1, 1, 0) + sill * Z])
    mesh.grid(opening, within, material=Material.GLOW, ink=0)
    mesh.tube(curve, 0.05 + half * 0.12, BRICKS[1], sides=4, ink=0.7)


def _drape(mesh: Mesh, top: Array) -> None:
    """A long red hanging, in rags at its foot."""
    across, down = np.meshgrid(ramp(13, -1, 1), ramp(12))
    drop = down * (1.9 - 0.45 * np.random.default_rng(1).random(13) * down**3)
    cloth = np.stack([across * 0.32, 0.05 * np.sin(across * 5) - 0.22 * down, -drop], -1)
    dye = np.where(abs(across[..., None]) > 0.8, rgb(colors.GOLD), rgb(colors.FIRE_SECT))
    mesh.grid(top + cloth, dye, material=Material.CLOTH, ink=0.6)


def _tower() -> Mesh:
    rng = np.random.default_rng(1)
    mesh = _keep(2.15, TOWER_HEIGHT, rng)
    hearth = [(0.95, 0), (0.7, 0.35), (0.95, 0.7), (0.8, 0.7)]
    mesh.lathe(Z * TOWER_HEIGHT, hearth, colors.IRON)
    mesh.lathe(Z * TOWER_HEIGHT, [(0.82, 0.68), (0, 0.8)], "#f0702c", material=Material.GLOW)
    _rubble(mesh, vec(-1.7, -2.3, 0), 0.25, rng)
    for side in SIDES:
        _drape(mesh, vec(side * 1.25, -2.0, 2.9))
    return mesh


def _watch_tower() -> Mesh:
    mesh = _keep(2.05, 3.6, np.random.default_rng(2))
    for x, y in product((-0.95, 0.95), repeat=2):
        pillar(mesh, vec(x, y, 3.6), 1.6, 0.1)
    hip_roof(mesh, Z * 5.15, (1.6, 1.5), 1.1, tiling=SLATE)
    return mesh
