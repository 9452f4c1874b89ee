"""White houses with horse-head gables, the tea house and thatched cottages."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from art.ink import Material, Mesh
from art.regions.lowland.carpentry import (
    SLATE,
    TIMBER,
    basket,
    boarding,
    facing,
    gable,
    lattice,
    pole,
    railing,
    thatch,
    tiled_roof,
)
from art.regions.lowland.signs import shop_flag
from art.regions.lowland.smoke import plume
from art.scenery import colors
from art.scenery.fittings import SIDES, masonry, paper_lantern
from art.scenery.foliage import ivy
from art.scenery.piece import TILE_METRES, Piece
from art.scenery.roofs import hip_roof
from art.vec import ORIGIN, Array, X, Y, Z, gradient, ramp, rotation, vec

LIMEWASH = ("#b4b8ae", "#e6e2d4", "#fcf6e6")
QUARTER_TURN = rotation(Z, np.pi / 2)


def pieces() -> Iterator[Piece]:
    for axis in "xy":
        yield facing(f"house_{axis}", _house(4, 2.7, ord(axis)), axis, (4, 3))
        yield facing(f"tall_house_{axis}", _house(3, 4.2, ord(axis) + 5), axis, (3, 3))
        yield facing(f"cottage_{axis}", _cottage(ord(axis)), axis, (3, 3))
        yield facing(f"yard_wall_{axis}", _yard_wall(ord(axis)), axis, (2, 1))
    yield facing("mill", _mill(), "x", (4, 3))
    yield facing("tea_house", _tea_house(), "x", (5, 3))
    yield shop_flag("tea_flag", "茶", "#2f6c8e")
    yield plume("hearth_smoke", 120, 150, ("#f4eee4", "#fff8ec"), 0.7)


def _limewashed(mesh: Mesh, at: Array, size: tuple[float, float, float], rng: Generator) -> None:
    """A white wall, streaked by rain from its top."""
    length, depth, height = size
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)]) * (length, depth) / 2
    up = ramp(9)[:, None]
    for start, end in zip(corners, corners[1:], strict=False):
        count = int(np.linalg.norm(end - start) * 9) + 2
        foot = np.c_[np.linspace(start, end, count), np.zeros(count)]
        stain = rng.random(count) ** 3 * up**5 * 0.8 + rng.random(count) * (1 - up) ** 6 * 0.6
        face = at + foot + up[..., None] * Z * height
        mesh.grid(face, gradient(LIMEWASH, 1 - stain), ink=0.5, material=Material.CLOTH)


def _horse_head_gable(mesh: Mesh, x: float, depth: float, eave: float, rng: Generator) -> None:
    """A fire wall that climbs past the roof in three steps, each under a cap of tiles."""
    for step, share in enumerate((1.06, 0.68, 0.3)):
        low, top = (eave + 0.58 * step if step else 0), eave + 0.58 * (step + 1)
        half = depth * share
        _limewashed(mesh, vec(x, 0, low), (0.3, 2 * half, top - low), rng)
        mesh.box((x, 0, top - 0.14), (0.33, 2 * half + 0.03, 0.05), "#4c5460", ink=0)
        spans = [(0.0, half)] if step == 2 else [(s * (half - 0.34), 0.36) for s in SIDES]
        for y, reach in spans:
            cap = Mesh()
            tiled_roof(cap, ORIGIN, (reach + 0.1, 0.3), 0.15)
            mesh.merge(cap, (x, y, top), turn=QUARTER_TURN)


def _doorway(mesh: Mesh, sill: Array) -> None:
    """Black leaves in a stone frame, between red couplets, under a little roof."""
    mesh.box(sill - Y * 0.15, (1.6, 0.6, 0.12), colors.STONE)
    mesh.box(sill, (1.25, 0.14, 2.0), "#b0b2a8", ink=0.6)
    for side in SIDES:
        mesh.box(sill + X * side * 0.24, (0.46, 0.2, 1.85), "#4a3634", ink=0.5)
        mesh.box(sill + (side * 0.24, 0, 1.05), (0.24, 0.22, 0.3), colors.PILLAR, ink=0)
        mesh.box(sill + (side * 0.78, 0, 0.65), (0.19, 0.06, 1.2), colors.PILLAR, ink=0.1)
        paper_lantern(mesh, sill + (side * 1.12, -0.42, 1.85), 0.8)
    tiled_roof(mesh, sill + Z * 2.2, (1.0, 0.45), 0.22, 0.2)


def _house(tiles: int, eave: float, seed: int) -> Mesh:
    mesh = Mesh(Material.WORN)
    rng = np.random.default_rng(seed)
    half, depth = tiles * TILE_METRES / 2 - 0.25, 1.75
    masonry(mesh, ORIGIN, (half + 0.2, depth + 0.14), 2, seed, "#b4b4a8")
    _limewashed(mesh, ORIGIN, (2 * half, 2 * depth, eave + 0.1), rng)
    tiled_roof(mesh, Z * (eave + 0.05), (half - 0.15, depth + 0.3), 1.25)
    _doorway(mesh, Y * -(depth + 0.1))
    for side in SIDES:
        _horse_head_gable(mesh, side * half, depth, eave, rng)
        lattice(mesh, vec(side * (half + 0.13), 0, eave - 0.6), 0.55, 0.6, Y)
        if tiles > 3:
            lattice(mesh, vec(side * 1.85, -depth, 1.15), 0.62, 0.75)
    if eave > 3:
        boarding(mesh, vec(0, -depth, 2.85), (2.8, 0.3, 1.2), rng)
        for x in (-0.9, 0, 0.9):
            lattice(mesh, vec(x, -depth - 0.15, 3.15), 0.66, 0.62)
    creeper = Mesh()
    ivy(creeper, Z * (eave - 0.5), 0.7, eave - 0.9, rng, "#e87898")
    side = SIDES[seed % 2 == 0] if tiles > 3 else SIDES[seed % 2]
    return mesh.merge(creeper, (side * (half + 0.25), -1.0, 0), turn=QUARTER_TURN)


def _yard_wall(seed: int) -> Mesh:
    mesh = Mesh(Material.WORN)
    rng = np.random.default_rng(seed)
    masonry(mesh, ORIGIN, (TILE_METRES, 0.2), 2, seed, "#b4b4a8")
    _limewashed(mesh, ORIGIN, (2 * TILE_METRES, 0.3, 1.6), rng)
    tiled_roof(mesh, Z * 1.6, (TILE_METRES - 0.05, 0.34), 0.18)
    ivy(mesh, vec(0.4, -0.4, 1.8), 0.6, 1.2, rng, "#f4f0e0")
    return mesh


def _mill() -> Mesh:
    """Its front is blank and white, to show off the wheel."""
    mesh = Mesh(Material.WORN)
    rng = np.random.default_rng(6)
    masonry(mesh, ORIGIN, (2.6, 1.9), 3, color="#b4b4a8")
    _limewashed(mesh, ORIGIN, (4.9, 3.5, 3.0), rng)
    across = Mesh(Material.WORN)
    gable(across, ORIGIN, (1.75, 2.45), 1.5, LIMEWASH[2])
    tiled_roof(across, Z * 0.12, (2.0, 2.8), 1.75, 0.2)
    mesh.merge(across, Z * 2.9, turn=QUARTER_TURN)
    lattice(mesh, vec(1.75, -1.75, 1.5), 0.6, 0.7)
    lattice(mesh, vec(0, -1.75, 3.2), 0.7, 0.55)
    pole(mesh, (-2.45, -1.78, 2.95), (2.45, -1.78, 2.95), 0.07, TIMBER)
    for y in (-0.8, 0.8):
        lattice(mesh, vec(2.45, y, 1.3), 0.8, 0.8, Y)
    paper_lantern(mesh, vec(2.7, -1.95, 2.4), 0.9)
    return mesh


def _tea_house() -> Mesh:
    """Open to the square below, with a gallery above."""
    mesh = Mesh(Material.WORN)
    rng = np.random.default_rng(4)
    masonry(mesh, ORIGIN, (3.4, 2.0), 1)
    _limewashed(mesh, Y * 0.55, (6.0, 2.4, 2.8), rng)
    boarding(mesh, vec(0, 0.2, 3.0), (4.8, 2.0, 1.9), rng)
    for x in ramp(5, -1.9, 1.9):
        lattice(mesh, vec(x, -0.8, 3.75), 0.72, 0.75)
    for x in (-2.0, 0, 2.0):
        lattice(mesh, vec(x, -0.66, 0.8 if x else 0.3), 1.3, 1.2 if x else 1.7)
    for x, z in ((3.0, 1.0), (2.4, 3.75)):
        lattice(mesh, vec(x, 0.35, z), 1.2, 0.8, Y)
    for x in ramp(4, -3.0, 3.0):
        pole(mesh, (x, -1.7, 0.2), (x, -1.7, 2.8), 0.1, colors.LACQUER)
        paper_lantern(mesh, vec(x, -2.15, 2.1), 0.95)
    for side in SIDES:
        railing(mesh, vec(side * 1.0, -1.7, 0.25), vec(side * 3.0, -1.7, 0.25), colors.LACQUER)
    hip_roof(mesh, Z * 2.75, (3.55, 2.15), 1.5, 0.55, SLATE)
    hip_roof(mesh, vec(0, 0.2, 4.9), (3.0, 1.6), 1.15, tiling=SLATE)
    return mesh


def _cottage(seed: int) -> Mesh:
    """Ochre daub in a timber frame, with maize and peppers drying under the thatch."""
    mesh = Mesh(Material.WORN)
    rng = np.random.default_rng(seed)
    half, depth, eave = 1.8, 1.45, 2.35
    masonry(mesh, ORIGIN, (half + 0.12, depth + 0.12), 2, seed, "#b4b0a0")
    mesh.box(ORIGIN, (2 * half, 2 * depth, eave), "#ecd4a2")
    for x in (-half, 0.1, half):
        for y in (-depth, depth):
            pole(mesh, (x, y, 0), (x, y, eave), 0.09, TIMBER)
    boarding(mesh, vec(-0.6, -depth - 0.08, 0), (0.9, 0.16, 1.8), rng)
    lattice(mesh, vec(0.95, -depth, 0.95), 0.75, 0.6)
    for side in SIDES:
        lattice(mesh, vec(side * half, 0, 0.95), 0.8, 0.6, Y)
    for x, crop in ((-1.6, "#f2c040"), (-1.35, "#d23a28"), (0.25, "#f2c040"), (1.6, "#d23a28")):
        for z in ramp(9, 0.9, 1.9):
            seat = vec(x, -depth - 0.16, z) + rng.normal(0, 0.04, 3)
            mesh.ball(seat, (0.07, 0.07, 0.11), crop, ink=0.2)
    basket(mesh, vec(1.1, -depth - 0.42, 0), 0.3, "#f08a30", rng)
    thatch(mesh, Z * (eave - 0.1), (half + 0.5, depth + 0.45), 1.55, rng)
    return mesh
