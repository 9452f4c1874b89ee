"""Leaves by the thousand. They have no outlines, and are lit a clump at a time."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from art.ink import Material, Mesh
from art.vec import Array, Z, cross, gradient, rgb, unit, vec

GREENS = ("#24484a", "#3c7052", "#6c9a58", "#b8c674")
TOWARD_VIEWER = vec(0, -0.8, 0.6)
_DIAMOND = np.array([[0, 1, 2], [0, 2, 3]])


def leaves(
    mesh: Mesh,
    stalks: Array,
    spans: Array,
    half_width: float,
    colors: Array,
    normals: Array,
    rng: Generator,
) -> None:
    """Diamonds from `stalks` to `stalks + spans`, turned roughly to the viewer."""
    side = unit(cross(spans, rng.normal(size=spans.shape) * 0.5 + TOWARD_VIEWER)) * half_width
    widest = stalks + spans * 0.4
    corners = np.stack([stalks, widest + side, stalks + spans, widest - side], 1)
    triangles = (np.arange(len(corners))[:, None, None] * 4 + _DIAMOND).reshape(-1, 3)
    normal = np.broadcast_to(normals, spans.shape)[:, None]
    mesh.add(corners, triangles, colors[:, None], normal=normal, ink=0, material=Material.LEAF)


def directions(count: int, rng: Generator) -> Array:
    return unit(rng.normal(size=(count, 3)))


def dome(count: int, rng: Generator) -> Array:
    """Points in the upper half of a unit ball, most of them near its surface."""
    points = directions(count, rng) * rng.random((count, 1)) ** 0.25
    points[:, 2] = abs(points[:, 2])
    return points


def bush(mesh: Mesh, at: Array, radius: float, rng: Generator, flowers: Sequence[str] = ()) -> None:
    """One mound of a shrub."""
    count = int(2200 * radius**2) + 40
    points = dome(count, rng)
    colors = gradient(GREENS, points[:, 2] * 0.75 + rng.random(count) * 0.28 - points[:, 0] * 0.1)
    spans = unit(points + rng.normal(size=(count, 3)) * 0.6) * 0.14
    leaves(mesh, at + points * radius * 0.85, spans, 0.036, colors, unit(points), rng)
    if not flowers:
        return
    heads = np.repeat(unit(dome(count // 22, rng) + Z * 0.3), 6, 0)
    petals = gradient(flowers, heads[:, 2] * 0.6 + rng.random(len(heads)) * 0.4)
    spans = directions(len(heads), rng) * 0.08
    leaves(mesh, at + heads * (radius * 0.85 + 0.1), spans, 0.032, petals, unit(heads + Z), rng)


def ivy(
    mesh: Mesh, top: Array, half_width: float, drop: float, rng: Generator, flower: str = ""
) -> None:
    """A curtain of creepers that hangs from `top`, longest in the middle."""
    for across in rng.uniform(-1, 1, int(half_width * 26)):
        length = drop * (1 - 0.75 * abs(across)) * rng.uniform(0.4, 1)
        count = int(length * 45) + 8
        down = rng.random(count)
        stalks = top + vec(across * half_width, 0, 0) - np.outer(down * length, Z)
        stalks += rng.normal(size=(count, 3)) * 0.06 * (1.2 - down[:, None])
        colors = gradient(GREENS, 0.75 - down * 0.4 + rng.normal(size=count) * 0.17)
        if flower and rng.random() < 0.6:
            colors[down > 0.4] = rgb(flower) * rng.uniform(0.8, 1.15, (sum(down > 0.4), 1))
        spans = unit(directions(count, rng) - Z) * 0.11
        leaves(mesh, stalks, spans, 0.035, colors, vec(-0.3, -0.6, 0.7), rng)
