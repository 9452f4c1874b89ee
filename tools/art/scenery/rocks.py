"""Boulders, and the crags that stand on the ridge."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from art.ink import Material, Mesh
from art.ink.mesh import circle
from art.scenery.foliage import bush, directions
from art.scenery.piece import Piece, photograph
from art.scenery.trees import pine
from art.vec import Array, Color, Z, ramp, rgb, unit, vec

GRANITE = "#a0a7a3"


def pieces() -> Iterator[Piece]:
    for index, size in enumerate((0.75, 0.85, 0.7, 0.95, 0.8)):
        yield photograph(f"rock_{index}", cluster(index, size), blocks="feet", contact=size * 0.8)
    for index, size in enumerate((0.36, 0.44, 0.4, 0.5)):
        yield photograph(f"stones_{index}", cluster(20 + index, size), contact=size * 0.8)
    for index, height in enumerate((2.3, 3.2, 2.7)):
        mesh = crag(index, height)
        yield photograph(
            f"crag_{index}", mesh, blocks="all", footprint=(2, 2), contact=1.6, line=1.1
        )


def boulder(
    mesh: Mesh,
    at: Array,
    radii: Array,
    rng: Generator,
    color: Color = GRANITE,
    *,
    upright: float = 0.0,
    floor: float = 0.0,
) -> None:
    """A ball chiselled by random planes, which gives the washes facets to break on.

    `upright` (0 to 1) stands the planes up, towards a column. Nothing reaches below `floor`.
    """
    detail = 14 if radii.max() < 0.3 else 36
    polar, azimuth = np.meshgrid(ramp(detail, 0, np.pi), circle(detail + 8), indexing="ij")
    across = np.sin(polar)
    rays = np.stack([across * np.cos(azimuth), across * np.sin(azimuth), np.cos(polar)], -1)
    lid = unit(Z + rng.normal(size=3) * 0.12)
    planes = np.vstack([unit(directions(20, rng) * (1, 1, 1 - upright)), lid, -lid])
    distances = np.append(rng.uniform(0.62, 1, 20), [0.76, 0.9])
    reach = (distances / np.maximum(rays @ planes.T, 1e-3)).min(-1).clip(0, 1.25)
    points = at + rays * reach[..., None] * radii
    points[..., 2] = np.maximum(points[..., 2], floor)
    tone = rgb(color) * rng.uniform(0.88, 1.08)
    mesh.grid(points, tone, closed=True, material=Material.ROCK)


def cluster(seed: int, size: float) -> Mesh:
    mesh = Mesh()
    rng = np.random.default_rng(seed)
    side = rng.choice([-1, 1])
    boulder(mesh, Z * 0.3 * size, vec(0.75, 0.58, rng.uniform(0.5, 0.9)) * size, rng)
    boulder(mesh, vec(0.45 * side, 0.2, 0.2) * size, vec(0.5, 0.45, 0.42) * size, rng)
    for angle in rng.uniform(np.pi, 2 * np.pi, 3):
        at = vec(np.cos(angle) * 0.7, np.sin(angle) * 0.55, 0.06) * size
        boulder(mesh, at, rng.uniform(0.16, 0.34, 3) * size, rng)
    return mesh


def crag(seed: int, height: float) -> Mesh:
    """A knot of columns, two tiles square, with a pine on its head."""
    mesh = Mesh()
    rng = np.random.default_rng(40 + seed)
    boulder(mesh, vec(0, 0.3, height * 0.4), vec(0.95, 0.9, height * 0.8), rng, upright=0.6)
    for angle in circle(7) + rng.random():
        outward = vec(np.cos(angle) * 1.15, np.sin(angle) * 1.05, 0)
        tall = height * rng.uniform(0.2, 0.5) * (1 + 0.5 * np.sin(angle))
        radius = rng.uniform(0.5, 0.75)
        boulder(mesh, outward + Z * tall * 0.4, vec(radius, radius, tall * 0.8), rng, upright=0.5)
        if rng.random() < 0.5:
            bush(mesh, outward * 0.75 + Z * tall * 0.9, 0.38, rng)
    for angle in rng.uniform(np.pi, 2 * np.pi, 4):
        bush(mesh, vec(np.cos(angle), np.sin(angle), 0) * 1.55, rng.uniform(0.25, 0.4), rng)
    return mesh.merge(pine(seed, (-1) ** seed * 1.2, 1.7), vec(0, 0.3, height * 0.95))
