"""Autumn on the plain: poplars, maples, dry grass, sandstone and earthworks."""

from collections.abc import Iterator

import numpy as np

from art.ink import Material, Mesh
from art.ink.mesh import circle
from art.paint import noise
from art.regions.lowland.carpentry import BOARDS, pole
from art.regions.lowland.growth import grasses, hedges, tree, trees
from art.scenery.piece import TILE_METRES, Piece, along_both_axes, flattened, photograph
from art.scenery.rocks import boulder
from art.vec import Z, gradient, ramp, smoothstep, vec

SANDSTONE = "#b8a49c"
POPLAR = ("#7c5430", "#c48c2c", "#eebc40", "#fce48c")
MAPLE = ("#542838", "#94382f", "#cc6438", "#f0a458")
SCRUB = ("#2c444c", "#4c6450", "#84905c", "#c8c880")
DRY_GRASS = ("#8c6c3c", "#c8a050", "#f4dc94")
PLUME = ("#e8c8a0", "#fff8e4")


def pieces() -> Iterator[Piece]:
    yield from trees(
        "poplar", [tree(seed, size, POPLAR, 0.8) for seed, size in ((5, 1.05), (8, 0.85))]
    )
    yield from trees("maple", [tree(12, 0.9, MAPLE, 0.75)])
    yield from hedges(SCRUB, "#c8907c")
    for index in range(3):
        pampas = grasses(index, 0.85 + 0.15 * index, DRY_GRASS, PLUME)
        yield photograph(f"pampas_{index}", pampas, contact=0.35).marked(sway=3)
        size = 0.6 + 0.15 * index
        yield photograph(f"sandstone_{index}", _sandstone(index, size), blocks="feet", contact=size)
    for index in range(5):
        yield flattened(photograph(f"dry_tuft_{index}", grasses(index, 0.45, DRY_GRASS)), 0.25)
    yield from along_both_axes("earthwork", _earthwork(), 3, "feet")


def _sandstone(seed: int, size: float) -> Mesh:
    mesh = Mesh()
    rng = np.random.default_rng(seed)
    for x, y, height in ((0, 0.2, 1.1), (-0.65, 0, 0.6), (0.6, -0.2, 0.7), (0.1, -0.55, 0.3)):
        radii = vec(0.35 + 0.3 * height, 0.5, height * rng.uniform(0.8, 1.1)) * size
        boulder(mesh, vec(x, y, 0.3 * height) * size, radii, rng, SANDSTONE, upright=0.5)
    return mesh


def _earthwork() -> Mesh:
    """A bank of spoil, bristling with stakes and revetted with gabions."""
    mesh = Mesh(Material.WORN)
    rng = np.random.default_rng(2)
    half = 1.5 * TILE_METRES
    x, y = np.meshgrid(ramp(50, -half - 0.3, half + 0.3), ramp(18, -0.95, 0.95))
    clods = noise(rng, (50, 18), (3, 3), 2)
    height = (
        np.cos(y * 1.65) ** 2 * smoothstep(half + 0.3, half - 0.5, abs(x)) * (0.62 + 0.05 * clods)
    )
    earth = gradient(["#c09468", "#a87450", "#c89c6c"], height * 1.4 + 0.1 * clods)
    mesh.grid(np.stack([x, y * (1 + 0.06 * clods), height], -1), earth, ink=0.1)
    wood = gradient([BOARDS[0], BOARDS[0], BOARDS[1], "#f0dcae"], ramp(5))[:, None]
    for along in ramp(11, 0.3 - half, half - 0.3):
        stake = np.outer(ramp(5), vec(rng.normal(0, 0.12), 0.35, rng.uniform(0.7, 1.15)))
        mesh.tube(stake + (along, 0.1, 0.45), (0.075,) * 4 + (0.005,), wood, ink=0.8)
    for along in (-1.3, -0.65, 0.9):
        for band in range(4):
            hoop = [(0.29, 0), (0.32, 0.08), (0.29, 0.16), (0, 0.18)]
            mesh.lathe((along, -0.6, band * 0.16), hoop, BOARDS[1 + band % 2], ink=0.4)
        for angle in circle(5):
            foot = vec(along + 0.3 * np.cos(angle), 0.3 * np.sin(angle) - 0.6, 0)
            pole(mesh, foot, foot + Z * 0.78, 0.02, BOARDS[0])
    return mesh
