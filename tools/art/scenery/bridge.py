"""A footbridge along the map's y. The deck lies flat; a rail stands on each side of it."""

import numpy as np

from art.ink import Material, Mesh
from art.scenery import colors
from art.scenery.piece import AXIS_YAW, TILE_METRES, Piece, flattened, photograph
from art.vec import X, Z, gradient, ramp, vec

TILES = 4
HALF_LENGTH = TILES * TILE_METRES / 2 + 0.25  # it rests on both banks
PLANKS = 22


def deck() -> Piece:
    """Wider than a tile, to cover the strip of land that makes it walkable."""
    mesh = Mesh(Material.WORN)
    rng = np.random.default_rng(1)
    for x in ramp(PLANKS, -HALF_LENGTH, HALF_LENGTH):
        wood = gradient(["#a07c58", "#c4a478"], rng.random())
        size = (2 * HALF_LENGTH / PLANKS, rng.uniform(2.0, 2.1), 0.08)
        mesh.box(vec(x, 0, -0.04), size, wood, ink=0.6)
    mesh.box(Z * -0.2, (2 * HALF_LENGTH, 1.9, 0.18), colors.WOOD)
    return flattened(photograph("footbridge", mesh, yaw=AXIS_YAW["y"]))


def rail() -> Piece:
    """It blocks nothing: the water beside the deck does that."""
    mesh = Mesh(Material.WORN)
    for x in ramp(TILES + 1, -HALF_LENGTH, HALF_LENGTH):
        mesh.box(X * x, (0.11, 0.11, 0.72), colors.PILLAR, ink=0.7)
        mesh.lathe(vec(x, 0, 0.72), [(0.04, 0), (0.08, 0.06), (0, 0.19)], colors.GOLD, ink=0.6)
    for height in (0.28, 0.56):
        mesh.box(Z * height, (2 * HALF_LENGTH, 0.06, 0.07), colors.PILLAR, ink=0.5)
    for x in ramp(TILES * 4 + 1, -HALF_LENGTH, HALF_LENGTH):
        mesh.box(vec(x, 0, 0.3), (0.04, 0.04, 0.28), colors.PILLAR, ink=0.3)
    return photograph("footbridge_rail", mesh, yaw=AXIS_YAW["y"], footprint=(1, TILES))
