"""The wind-and-rain bridge, along the map's x.

Its deck is the ground, so its arches hang below it in a flat picture, and quays make the river
seem sunk. Whatever stands is split into a far and a near half, for the hero to pass between.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from art.ink import Material, Mesh
from art.paint import faded
from art.regions.lowland.carpentry import FLAGSTONE, SLATE, facing, lattice, pole, railing
from art.regions.river.mirror import reflection
from art.scenery import colors
from art.scenery.fittings import SIDES, brackets, masonry, paper_lantern, pillar, ring
from art.scenery.foliage import ivy
from art.scenery.piece import AXIS_YAW, TILE_METRES, Piece, flattened, lit, photograph
from art.scenery.roofs import hip_roof
from art.vec import ORIGIN, X, Y, Z, ramp, rgb, vec

TILES = 12
HALF_LENGTH = TILES * TILE_METRES / 2
HALF_SPAN = HALF_LENGTH - TILE_METRES  # of the water
HALF_WIDTH = 1.5 * TILE_METRES
DROP = 2.0  # from the deck to the water
ARCHES = ((-4.5, 1.5), (0.0, 1.72), (4.5, 1.5))  # the middle and the radius of each
WET_STONE = "#c0c4b8"


def pieces() -> Iterator[Piece]:
    yaw = AXIS_YAW["x"]
    face = _arches()
    yield _behind_near_bank(reflection("bridge", face, yaw, -DROP))
    yield _behind_near_bank(photograph("bridge", _deck(face), yaw=yaw))
    yield facing("bridge_rail", _rail(), "x", (TILES, 1), None)
    yield facing("bridge_pillars", _pillars(), "x", (4, 1), None)
    tower = Mesh().merge(_tower(), Y * HALF_WIDTH)
    yield lit(facing("bridge_tower", tower, "x", (4, 1), None), 4, 72, -36)
    yield facing("bridge_gate", _gate(), "y", (4, 1), None)
    yield replace(photograph("quay", _quay(DROP), yaw=AXIS_YAW["y"]), shadow=None)
    yield flattened(photograph("kerb", _quay(0.25), yaw=AXIS_YAW["y"]))


def _behind_near_bank(piece: Piece) -> Piece:
    x, y = piece.offsets()
    along, across = (y * 2 + x) / 96 * TILE_METRES, (y * 2 - x) / 96 * TILE_METRES
    hidden = (along > HALF_SPAN + 0.2) & (across > HALF_WIDTH + 0.35)
    return Piece(piece.name, faded(piece.picture, ~hidden), piece.anchor)


def _arches() -> Mesh:
    """The face towards the viewer, with the dark vault behind each opening."""
    mesh = Mesh(Material.WORN)
    rng = np.random.default_rng(1)
    front = -HALF_WIDTH - 0.2
    for course, z in enumerate(np.arange(-DROP, -0.1, 0.25)):
        for x in np.arange(-HALF_SPAN + 0.15 * (course % 2), HALF_SPAN, 0.3):
            if all(np.hypot(x - at, z + 0.12 + DROP) > radius + 0.08 for at, radius in ARCHES):
                damp = np.minimum(1, vec(0.62, 0.72, 0.64) + 0.1 * course + rng.normal(0, 0.04))
                mesh.box((x, front + 0.2, z), (0.3, 0.4, 0.245), rgb(WET_STONE) * damp, ink=0.2)
    for x, radius in ARCHES:
        curve = ring(vec(x, front, -DROP), radius, 0, np.pi)
        vault = np.stack([curve, curve + Y * 2 * HALF_WIDTH])
        mesh.grid(vault, np.array([rgb("#587078"), rgb("#1c3440")])[:, None], ink=0)
        for start in range(0, 32, 2):
            stone = rgb(colors.MARBLE) * rng.uniform(0.88, 1)
            mesh.tube(curve[start : start + 3], 0.17, stone, sides=4, ink=0.6)
    for x in (-2.35, 2.35):
        cutwater = [(0.62, 0), (0.55, 1.0), (0, 1.45)]
        mesh.lathe((x, front, -DROP), cutwater, "#a4b0a4", sides=4, scale=(1, 1.3, 1))
    for x in (-6.3, -2.5, 2.7):
        ivy(mesh, vec(x, front - 0.25, -0.1), 0.5, 1.1, rng)
    return mesh


def _deck(face: Mesh) -> Mesh:
    mesh = Mesh(Material.WORN).merge(face)
    masonry(mesh, Z * -0.24, (HALF_LENGTH, HALF_WIDTH + 0.32), 1, 2, FLAGSTONE)
    return mesh


def _rail() -> Mesh:
    mesh = Mesh(Material.WORN)
    end = X * (HALF_LENGTH - 0.6)
    railing(mesh, -end, end, colors.LACQUER, 0.7)
    for x in ramp(13, -1, 1) * end[0]:
        mesh.box(X * x, (0.17, 0.17, 0.85), colors.MARBLE, ink=0.8)
        mesh.ball((x, 0, 0.92), 0.09, colors.MARBLE, ink=0.8)
    return mesh


def _pillars() -> Mesh:
    mesh = Mesh(Material.WORN)
    for side in SIDES:
        pillar(mesh, X * side * 2.4, 4.1, 0.15)
        pole(mesh, (side * 2.4, 0, 3.3), (side * 1.7, 0, 3.9), 0.06, colors.GOLD)
    return mesh


def _tower() -> Mesh:
    """Three roofs, high enough that the hero shows beneath them."""
    mesh = Mesh(Material.WORN)
    brackets(mesh, Z * 3.85, (2.4, HALF_WIDTH))
    hip_roof(mesh, Z * 4.3, (3.05, 2.7), 1.6, 0.48, SLATE)
    mesh.box(Z * 4.6, (3.5, 2.9, 1.15), colors.LACQUER)
    for offset in (-1.1, 0, 1.1):
        lattice(mesh, vec(offset, -1.45, 5.05), 0.8, 0.45)
        lattice(mesh, vec(1.75, offset * 0.82, 5.05), 0.62, 0.45, Y)
    hip_roof(mesh, Z * 5.85, (2.35, 2.0), 1.4, 0.56, SLATE)
    mesh.box(Z * 6.2, (2.3, 1.7, 0.75), colors.LACQUER)
    hip_roof(mesh, Z * 6.95, (1.8, 1.35), 1.05, tiling=SLATE)
    for x, y in ((-2.9, -2.5), (2.9, 2.5)):
        for z in (3.85, 3.4):
            paper_lantern(mesh, vec(x, y, z), 0.95)
    return mesh


def _gate() -> Mesh:
    mesh = Mesh(Material.WORN)
    for side in SIDES:
        pillar(mesh, X * side * HALF_WIDTH, 3.1, 0.14)
        masonry(mesh, X * side * HALF_WIDTH, (0.25, 0.4), 2)
        paper_lantern(mesh, vec(side * 1.5, -0.1, 2.45))
    brackets(mesh, Z * 2.9, (HALF_WIDTH, 0.14))
    hip_roof(mesh, Z * 3.35, (HALF_WIDTH + 0.6, 0.85), 0.65, tiling=SLATE)
    return mesh


def _quay(height: float) -> Mesh:
    """Three tiles of embankment, whose top is the ground."""
    mesh = Mesh(Material.WORN)
    half = 1.5 * TILE_METRES
    masonry(mesh, ORIGIN - Z * height, (half, 0.3), round(height / 0.25), 5, "#e0e0d0")
    masonry(mesh, Z * -0.15, (half, 0.42), 1, 6, FLAGSTONE)
    return mesh
