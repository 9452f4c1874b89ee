"""Garden walls, balustrades, and the masonry block that tile layers build with."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

import numpy as np

from art.ink import Material, Mesh
from art.scenery import colors
from art.scenery.fittings import SIDES, balustrade, masonry, ring, round_window
from art.scenery.foliage import ivy
from art.scenery.piece import AXIS_YAW, TILE_METRES, Piece, along_both_axes, lit, photograph
from art.scenery.roofs import CELADON, Tiling, coping, hip_roof
from art.scenery.tileset import Box
from art.vec import ORIGIN, X, Y, Z, gradient, ramp, rgb, vec

BLOCK_FRAME = Box(-52, -94, 52, 28)
WALL_HEIGHT = 1.85


def pieces() -> Iterator[Piece]:
    yield from along_both_axes("wall", wall(), 2, "all")
    yield from along_both_axes("window_wall", _window_wall(), 2, "all")
    yield from along_both_axes("ivy_wall", _ivy_wall(), 2, "all")
    # As with the arch, a map puts a `blocker` under each end tile.
    yield from along_both_axes("moon_gate", moon_gate(), 3, None)
    pier = photograph("wall_pier", wall_pier(), yaw=AXIS_YAW["x"], blocks="all", shines=True)
    yield lit(pier, 1.6, -22, -48)
    # From the middle of one cell to the next, so that spans share posts and turn corners.
    span = Mesh(Material.WORN)
    balustrade(span, -X * TILE_METRES / 2, X * TILE_METRES / 2)
    yield from along_both_axes("balustrade", span, 2, "feet")


def blocks() -> Iterator[Piece]:
    """Blocks that fill their cell, so any arrangement of them is one wall."""
    for index in range(5):
        piece = photograph(f"block_{index}", _block(index), yaw=AXIS_YAW["x"], blocks="all")
        yield piece.marked(field="wall")
    # For hidden layers: it shows in the editor as a red ghost.
    ghost = piece.picture * (1, 0.35, 0.35, 0.5)
    yield replace(piece, name="blocker", picture=ghost, shadow=None)


def _block(seed: int) -> Mesh:
    mesh = Mesh(Material.WORN)
    rng = np.random.default_rng(seed)
    half = TILE_METRES / 2 + 0.012
    masonry(mesh, ORIGIN, (half, half), 5, seed, "#c4c3b4")
    mesh.box(Z * 1.25, (2 * half, 2 * half, 0.08), colors.ROOF, ink=0.3)
    for x, y in product(SIDES, repeat=2):
        cap = rgb("#d6cfbc") * rng.uniform(0.93, 1.03)
        mesh.box((x * half / 2, y * half / 2, 1.33), (half - 0.02, half - 0.02, 0.2), cap, ink=0.3)
    if seed == 3:
        ivy(mesh, vec(-0.1, -half - 0.02, 1.5), 0.45, 1.1, rng)
    return mesh


def wall(plaster: str = colors.PLASTER, tiling: Tiling = CELADON) -> Mesh:
    mesh = Mesh(Material.WORN)
    length = 2 * TILE_METRES
    masonry(mesh, ORIGIN, (length / 2, 0.3), 2, seed=2)
    mesh.box(Z * 0.5, (length - 0.04, 0.38, WALL_HEIGHT - 0.5), plaster, ink=0)
    # Rising damp stains the foot of the plaster.
    x, z = np.meshgrid(ramp(24, -length / 2, length / 2), ramp(8, 0.5, WALL_HEIGHT))
    dryness = (z - 0.42) * 1.5 + 0.16 * np.sin(x * 4.44) + 0.1 * np.sin(x * 11.1)
    stain = rgb(plaster) * gradient(["#bcc9ba", "#f0f0e7", "#ffffff"], dryness)
    mesh.grid(np.stack([x, np.full_like(x, -0.195), z], -1), stain, ink=0)
    mesh.box(Z * (WALL_HEIGHT - 0.19), (length, 0.43, 0.2), colors.LACQUER, ink=0.3)
    for side in SIDES:
        post = vec(side * (length / 2 - 0.05), 0, 0.5)
        mesh.box(post, (0.1, 0.46, WALL_HEIGHT - 0.55), colors.LACQUER, ink=0.4)
    coping(mesh, Z * (WALL_HEIGHT + 0.08), length, tiling)
    return mesh


def _window_wall() -> Mesh:
    mesh = wall()
    round_window(mesh, vec(0, -0.21, 1.05), 0.36, "#2f4e52", "#9aa39c")
    return mesh


def _ivy_wall() -> Mesh:
    mesh = wall()
    rng = np.random.default_rng(8)
    ivy(mesh, vec(-0.35, -0.5, 2.05), 0.7, 1.3, rng, flower="#b9a2e0")
    return mesh


def moon_gate(plaster: str = colors.PLASTER, tiling: Tiling = CELADON) -> Mesh:
    """A wall three tiles long with a round doorway in the middle one."""
    mesh = Mesh(Material.WORN)
    half, height, radius = 1.5 * TILE_METRES, 2.6, 1.12
    centre = Z * 1.0
    below = np.arcsin(centre[2] / radius)
    doorway = ring(centre, radius, -below, np.pi + below)
    outline = centre + (doorway - centre) * 10
    outline = outline.clip((-half, 0, 0), (half, 0, height))
    for y in (-0.19, 0.19):
        mesh.grid(np.stack([doorway, outline]) + Y * y, plaster, ink=0)
        mesh.tube(doorway + Y * y, 0.09, colors.SLATE, ink=0.7)
    mesh.grid(np.stack([doorway - Y * 0.19, doorway + Y * 0.19]), colors.STONE)
    for side in SIDES:
        masonry(mesh, X * side * (half - 0.5), (0.5, 0.28), 2, seed=side + 2)
        mesh.box(X * side * (half - 0.08), (0.18, 0.46, height), colors.LACQUER, ink=0.5)
    mesh.box(Z * (height - 0.18), (2 * half, 0.43, 0.2), colors.LACQUER, ink=0.3)
    hip_roof(mesh, Z * (height + 0.12), (half + 0.3, 0.55), 0.35, tiling=tiling)
    return mesh


def wall_pier(plaster: str = colors.PLASTER, tiling: Tiling = CELADON) -> Mesh:
    """Ends a wall or turns its corner."""
    mesh = Mesh(Material.WORN)
    masonry(mesh, ORIGIN, (0.7, 0.7), 3, seed=7)
    mesh.box(Z * 0.75, (1.26, 1.26, 1.6), plaster)
    for x in SIDES:
        for y in SIDES:
            mesh.box((x * 0.6, y * 0.6, 0.75), (0.16, 0.16, 1.6), colors.LACQUER, ink=0.5)
    round_window(mesh, vec(0, -0.65, 1.45), 0.28, "#f7bd68", colors.WOOD)
    mesh.box(Z * 2.15, (1.4, 1.4, 0.24), colors.BEAM)
    hip_roof(mesh, Z * 2.45, (1.0, 1.0), 0.75, tiling=tiling)
    return mesh
