"""Mossy granite, and the fall that the brook makes over it."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator, default_rng

from art.ink import Material, Mesh
from art.ink.mesh import circle
from art.regions.bamboo.canes import MIST
from art.regions.wilderness.falls import waterfall
from art.regions.wilderness.geology import Geology, grounded
from art.scenery.foliage import bush, ivy
from art.scenery.piece import Piece, flattened, photograph, tinted
from art.scenery.rocks import boulder
from art.vec import Array, Y, Z, gradient, ramp, vec

STONE = ("#74908e", "#8ca09a", "#a8b0a0")
WATER = ("#4aa8a4", "#84d0c4", "#c4ece0", "#fbfff4")


def _pillar(mesh: Mesh, foot: Array, radius: float, height: float, rng: Generator) -> None:
    count = max(1, round(height / radius / 2.2))
    half = height / count / 2
    for block in range(count):
        centre = foot + Z * half * (2 * block + 1) + rng.normal(size=3) * (0.08, 0.08, 0) * radius
        radii = vec(radius * 1.12, radius * 1.12, half / 0.72)
        color = gradient(STONE, rng.random())
        boulder(mesh, centre, radii, rng, color, upright=0.55, floor=foot[2])


def _growth(mesh: Mesh, at: Array, radius: float, rng: Generator) -> None:
    bush(mesh, at + rng.normal(size=3) * (0.3, 0.2, 0) * radius - Z * 0.1, radius * 0.55, rng)
    if rng.random() < 0.5:
        ivy(mesh, at - Y * radius * 0.9 - Z * 0.15, radius * 0.4, 1.2, rng)


GRANITE = Geology(_pillar, _growth, "#5c9490", MIST)


def pieces() -> Iterator[Piece]:
    for index, bluff in enumerate(GRANITE.walls("bluff", 2.3, 4.4, 3.2, 2.2)):
        yield bluff
        if index < 2:
            yield tinted(bluff, "#143c44", 0.5).named(f"shaded_{bluff.name}")
    yield grounded(GRANITE.photograph("falls_rock", _falls_rock()))
    yield waterfall("upper_fall", 44, 84, WATER)
    yield waterfall("lower_fall", 84, 112, WATER)
    for index in range(3):
        mesh, rng = Mesh(), default_rng(index)
        turns = circle(9)
        outline = np.c_[np.cos(turns), np.sin(turns), 0 * turns] * rng.uniform(0.6, 0.8, (9, 1))
        rings = [
            outline * spread + Z * z for spread, z in ((1, 0), (1, 0.14), (0.88, 0.2), (0, 0.21))
        ]
        tones = gradient(["#4c7464", "#98a8a0", "#ccd0c0", "#b4bcb0"], ramp(4))[:, None]
        mesh.grid(np.array(rings), tones, closed=True, material=Material.WORN)
        yield flattened(photograph(f"ford_stone_{index}", mesh, contact=0.85), 0.5)


def _falls_rock() -> Mesh:
    """Two steps for the water, between shoulders."""
    mesh, rng = Mesh(), default_rng(8)
    for x, y, radius, height in ((0.4, 2.2, 1.1, 4.0), (-0.4, 0.7, 0.9, 2.3), (0.5, 0.7, 0.9, 2.3)):
        _pillar(mesh, vec(x, y, 0), radius, height, rng)
    for side in (-1, 1):
        for x, y, radius, height in (
            (1.5, 2.2, 1.1, 4.9),
            (2.9, 1.6, 1.0, 3.7),
            (1.8, 0.6, 0.85, 2.9),
            (3.0, 0.2, 0.8, 1.7),
            (1.9, -0.5, 0.6, 0.9),
        ):
            top = vec(x * side + 0.2 * y, y, height * rng.uniform(0.88, 1.1))
            _pillar(mesh, top * np.array([1, 1, 0]), radius, top[2], rng)
            _growth(mesh, top, radius, rng)
    return mesh
