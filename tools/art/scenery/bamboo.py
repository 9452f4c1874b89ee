"""Bamboo. Few canes to a clump, bare below and pale against their leaves, so each one reads."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.random import Generator

from art.ink import Mesh
from art.ink.mesh import circle
from art.scenery.foliage import leaves
from art.scenery.piece import Piece, photograph, tinted
from art.vec import Array, X, Z, gradient, lerp, ramp, unit, vec

CANE = ("#5c9c68", "#8cba68", "#cdd080")
LEAF = ("#1b4446", "#2f6a56", "#5c9862", "#b9d080")
JOINTS = 13
# The (canes, height) of each variant, and a tint. Sunlit clumps before shaded ones stay distinct.
FAMILIES = {
    "bamboo": (((5, 5.0), (4, 5.6), (6, 4.6), (4, 5.2), (6, 5.3)), "#e4e89c", 0.1),
    "young_bamboo": (((4, 2.3), (5, 2.8)), "#e4e89c", 0.1),
    "shaded_bamboo": (((6, 5.4), (5, 5.9), (6, 4.9)), "#1c4852", 0.42),
    "hazy_bamboo": (((6, 5.6), (5, 5.0)), "#9cc0b4", 0.3),
}


def pieces() -> Iterator[Piece]:
    for seed, (family, (shapes, tint, strength)) in enumerate(FAMILIES.items()):
        for index, (canes, height) in enumerate(shapes):
            mesh = _clump(seed * 10 + index, canes, height)
            piece = photograph(f"{family}_{index}", mesh, blocks="feet", contact=0.6)
            yield tinted(piece, tint, strength).marked(sway=round(height * 1.2))


def _clump(seed: int, canes: int, height: float) -> Mesh:
    mesh = Mesh()
    rng = np.random.default_rng(seed)
    size = (height / 5) ** 0.6
    # Evenly spread across the screen, so that no cane hides another.
    for x in ramp(canes, -0.55, 0.55) * size + rng.normal(size=canes) * 0.04:
        foot = vec(x, rng.uniform(-0.45, 0.45), 0)
        bend = (foot * 0.9 + rng.normal(size=3) * (0.25, 0.2, 0) + X * 0.2) * size
        up = ramp(JOINTS + 1)[:, None]
        joints = foot + Z * height * rng.uniform(0.72, 1.05) * up + bend * up**2.4
        _cane(mesh, joints, size, rng)
    for angle in circle(3) + rng.random() * 6:
        shoot = vec(np.cos(angle) * 0.6, np.sin(angle) * 0.5, 0)
        tip = shoot + Z * rng.uniform(0.2, 0.42)
        mesh.tube([shoot, tip], (0.06, 0.005), "#a8945c", ink=0.6)
    return mesh


def _cane(mesh: Mesh, joints: Array, size: float, rng: Generator) -> None:
    color = gradient(CANE, rng.random())
    shading = vec(0.55, 1, 1.05, 1.35)[:, None, None]  # a dark scar below each pale node
    for index, (low, high) in enumerate(pairwise(joints)):
        radius = 0.066 * size * (1 - index / 15)
        path = lerp(low, high, vec(0, 0.12, 0.88, 1)[:, None])
        mesh.tube(path, vec(1.25, 1, 1, 1.2) * radius, color * shading, sides=6, ink=0.6)
        if index >= 6:
            for _ in range(1 + (index > 7) + (index > 9)):
                _spray(mesh, high, index / JOINTS, size, rng)


def _spray(mesh: Mesh, joint: Array, height: float, size: float, rng: Generator) -> None:
    """A twig with three drooping fans of leaves."""
    angle = rng.random() * 2 * np.pi
    outward = vec(np.cos(angle), np.sin(angle), 0)
    tip = joint + (outward + Z * 0.35) * rng.uniform(0.3, 0.75) * size
    mesh.tube([joint, tip], 0.008, "#3f6a44", sides=3, ink=0)
    stalks = lerp(joint, tip, np.repeat([0.55, 0.8, 1], 3)[:, None])
    spans = unit(outward * 0.8 + rng.normal(size=(9, 3)) * 0.5 - Z * 0.4 + X * 0.2)
    spans *= rng.uniform(0.3, 0.48, (9, 1)) * size
    # Leaves behind the canes are dark and those before them light, which gives the crown depth.
    light = height * 0.75 - outward[1] * 0.25 + rng.random(9) * 0.2 - 0.1
    leaves(mesh, stalks, spans, 0.036 * size, gradient(LEAF, light), unit(outward * 0.6 + Z), rng)
