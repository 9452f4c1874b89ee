"""The cliff under each cell of the rim, and the buttresses and creepers that vary a long face."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.random import Generator

from art.backdrops.clouds import CloudStyle, bank
from art.ink import Mesh
from art.ink.mesh import circle
from art.paint import coordinates, faded, layer, noise, wash
from art.scenery.foliage import bush, ivy
from art.scenery.piece import Piece, photograph
from art.scenery.plants import AZALEA
from art.scenery.rocks import boulder
from art.scenery.tileset import Box
from art.scenery.trees import pine
from art.vec import Array, Z, gradient, smoothstep, vec

FRAME = Box(-84, -132, 84, 300)
VARIANTS = 12
WOODED_VARIANTS = 6
DEPTH = 7.6  # metres: all is mist well before this
STONE = ("#7a8c96", "#8a979a", "#9ca29a", "#aaa68f")
CORE = "#465462"
DEEP_SHADE = "#4f7488"
MIST = "#b8c0d4"
CLOUD = CloudStyle(30, "#fcf2e4", "#cdcad8", "#a8b2ca", "#66749e", 0.55)
CLOUD_DROP = 165  # pixels below the ground


def tiles() -> Iterator[Piece]:
    for index in range(VARIANTS):
        piece = photograph(f"cliff_{index}", rim_cell(index), line=1.15)
        yield sunk_in_mist(piece, index, FRAME.bottom).marked(field="cliff")
    for index in range(WOODED_VARIANTS):
        piece = photograph(f"wooded_cliff_{index}", _wooded_rim_cell(index), line=1.15)
        yield sunk_in_mist(piece, index, FRAME.bottom).marked(field="cliff")


def ornaments() -> Iterator[Piece]:
    """For flat layers. They hang from their anchors, which are level with the ground."""
    for index in range(4):
        piece = photograph(f"buttress_{index}", buttress(index), line=1.15)
        yield sunk_in_mist(piece, index, FRAME.bottom)
    for index in range(3):
        piece = photograph(f"spire_{index}", spire(index), line=1.15)
        yield sunk_in_mist(piece, index, FRAME.bottom - 60)
    for index in range(5):
        yield _ledge(index)
        yield _cloud(index)
    for index in range(3):
        mesh = Mesh()
        rng = np.random.default_rng(index)
        ivy(mesh, vec(0, 0, 0), 0.5 + 0.15 * index, 1.5 + 0.5 * index, rng)
        for x in (-0.3, 0.25):
            bush(mesh, vec(x, 0, -0.15), rng.uniform(0.3, 0.42), rng)
        yield replace(photograph(f"creeper_{index}", mesh), shadow=None)


def rim_cell(seed: int) -> Mesh:
    """Wider than its cell all the way down, so that neighbours overlap even corner to corner."""
    mesh = Mesh()
    rng = np.random.default_rng(100 + seed)
    mesh.lathe(
        Z * 0, [(0, -0.3), (1.0, -0.45), (1.04, -1), (1.04, -DEPTH)], CORE, scale=(1, 0.4, 1)
    )
    boulder(mesh, Z * -0.5, vec(1.05, 1.05, 0.55), rng, STONE[1], upright=0.5, floor=-DEPTH)
    # Some cells are one or two great slabs and some a sheaf of thin columns.
    count = (3, 4, 2, 3)[seed % 4]
    radius = 0.34 + 1.0 / count
    for angle in np.pi * (1 + (np.arange(count) + 0.5 + rng.normal(size=count) * 0.12) / count):
        outward = vec(np.cos(angle), np.sin(angle), 0)
        column(mesh, outward * (1.22 - radius * 0.8), radius, rng.uniform(-0.3, 0.02), rng)
    # The flanks make the skyline at a corner, which the core alone would rule straight.
    for side in (-1, 1):
        column(mesh, vec(side * 0.86, 0.12, 0), 0.44, rng.uniform(-1.2, -0.3), rng)
    # The lip of stones that shows beyond the grass on the far side.
    for angle in circle(8)[:5] + rng.normal(size=5) * 0.25:
        at = vec(np.cos(angle) * 0.8, np.sin(angle) * 0.78, rng.uniform(-0.3, -0.1))
        boulder(mesh, at, rng.uniform(0.3, 0.48, 3), rng, STONE[2], floor=-DEPTH)
    if seed % 3 == 0:
        ledge = vec(rng.uniform(-0.6, 0.6), -1.05, 0)
        top = rng.uniform(-2.6, -1)
        column(mesh, ledge, 0.42, top, rng)
        bush(mesh, ledge + Z * (top - 0.1), 0.3, rng)
    return mesh


def _wooded_rim_cell(seed: int) -> Mesh:
    """Scrub or a pine beyond the cell's far corner: it gives a straight far rim a skyline.

    On a near rim the ground hides it.
    """
    mesh = rim_cell(VARIANTS + seed)
    rng = np.random.default_rng(500 + seed)
    boulder(mesh, vec(0, 1.15, -0.2), vec(0.6, 0.5, 0.6), rng, STONE[2], floor=-DEPTH)
    for x in (-0.45, 0.4, 0):
        at = vec(x, 1.25 - abs(x) * 0.6, 0.05)
        bush(mesh, at, rng.uniform(0.35, 0.6), rng, AZALEA if seed == 1 else ())
    if seed % 3 == 0:
        mesh.merge(pine(60 + seed, 0.8 * (-1) ** seed, 2.0), vec(0, 1.3, 0))
    return mesh


def column(mesh: Mesh, at: Array, radius: float, top: float, rng: Generator) -> None:
    """A stack of jointed blocks from `top` down into the mist. They lengthen with depth."""
    length = rng.uniform(0.7, 2.2)
    while top > -DEPTH:
        half = length / 2
        centre = at + rng.normal(size=3) * (0.09, 0.09, 0) + Z * (top - half)
        radii = vec(radius, radius, 0) * rng.uniform(0.92, 1.15) + Z * half / 0.76
        color = gradient(STONE, rng.random())
        boulder(mesh, centre, radii, rng, color, upright=0.72, floor=-DEPTH)
        top -= length * 0.92
        length = rng.uniform(1.6, 3.4)


def buttress(seed: int) -> Mesh:
    """A pillar that stands off the face, with a pine or scrub on its ledge."""
    mesh = Mesh()
    rng = np.random.default_rng(200 + seed)
    side = (-1) ** seed
    ledge = -1.5 - 0.35 * seed
    column(mesh, vec(0, 0, 0), 0.85, ledge, rng)
    column(mesh, vec(0.75 * side, -0.3, 0), 0.55, ledge - 1.0, rng)
    column(mesh, vec(-0.45 * side, -0.6, 0), 0.45, ledge - 1.7, rng)
    for at in ((-0.3, -0.25, 0), (0.3, 0.1, 0), (0.75 * side, -0.35, -1.0)):
        bush(mesh, Z * (ledge - 0.1) + at, rng.uniform(0.3, 0.45), rng)
    ivy(mesh, vec(0.1, -0.8, ledge - 0.1), 0.35, 1.1, rng)
    return mesh


def spire(seed: int) -> Mesh:
    """A pillar on its own in the clouds, with a pine on its head."""
    mesh = Mesh()
    rng = np.random.default_rng(300 + seed)
    side = (-1) ** seed
    column(mesh, vec(0, 0, 0), 0.8, 0, rng)
    bush(mesh, vec(0.2 * side, -0.25, -0.15), 0.42, rng)
    for x, y, top in ((0.75, -0.1, -0.9), (-0.6, -0.35, -1.7), (0.3, -0.7, -2.3), (-1.1, 0, -2.8)):
        column(mesh, vec(x * side, y, 0), 0.55, top, rng)
        bush(mesh, vec(x * side, y, top - 0.15), rng.uniform(0.22, 0.38), rng)
    ivy(mesh, vec(-0.2 * side, -0.7, -0.1), 0.35, 1.1, rng)
    return mesh.merge(pine(50 + seed, -1.3 * side, 2.3), Z * -0.15)


def _ledge(seed: int) -> Piece:
    """Column heads to lay across the brink, where the turf would otherwise end in a smooth line."""
    mesh = Mesh()
    rng = np.random.default_rng(400 + seed)
    for x in (-0.3, 0.4)[: 1 + seed % 2]:
        radii = rng.uniform((0.5, 0.5, 1.2), (0.75, 0.7, 1.5))
        at = vec(x, rng.normal() * 0.12, rng.uniform(-0.08, 0.04) - radii[2] * 0.76)
        color = gradient(STONE, rng.uniform(0.3, 0.9))
        boulder(mesh, at, radii, rng, color, upright=0.8, floor=-DEPTH)
    bush(mesh, vec(rng.uniform(-0.5, 0.5), 0.25, -0.08), 0.24, rng)
    piece = photograph(f"ledge_{seed}", mesh, line=1.1)
    # An outlined underside would look stuck on, so it melts into the face behind.
    _, down = piece.offsets()
    return replace(piece, picture=faded(piece.picture, smoothstep(70, 38, down)), shadow=None)


def _cloud(seed: int) -> Piece:
    """Billows that lap the foot of the cliff, and hide where it fades."""
    size = (480, 190)
    x, y = coordinates(size)
    reach = np.hypot(x / size[0] * 2 - 1, np.maximum(y / size[1] - 0.45, 0) * 1.7)
    picture = faded(bank(seed, size, CLOUD), smoothstep(1, 0.6, reach))
    return Piece(f"cloud_{seed}", picture, (size[0] // 2, -CLOUD_DROP))


def sunk_in_mist(piece: Piece, seed: int, foot: int) -> Piece:
    """Rock turns blue, then the colour of mist, and only then clear: overlaps leave no ghosts."""
    _, down = piece.offsets()
    size = (down.shape[1], down.shape[0])
    wisps = noise(np.random.default_rng(seed), size, (110, 36))
    depth = down / foot
    depth = depth + wisps * 0.03 * smoothstep(1, 0.8, depth)
    color = wash(piece.picture[..., :3], DEEP_SHADE, smoothstep(0.1, 0.6, depth) * 0.3)
    color = wash(color, MIST, smoothstep(0.36, 0.92, depth))
    alpha = piece.picture[..., 3] * smoothstep(1, 0.55, depth) ** 1.4
    return replace(piece, picture=layer(color, alpha), shadow=None)
