"""Pines, blossom trees, ginkgos and a willow."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.random import Generator

from art.ink import Material, Mesh
from art.ink.mesh import circle
from art.scenery.foliage import directions, dome, leaves
from art.scenery.piece import Piece, photograph
from art.vec import Array, Z, gradient, lerp, ramp, rgb, spline, unit, vec

NEEDLES = ("#1b383e", "#2a584e", "#4c8460", "#98b670")
BLOSSOM = ("#c4577a", "#ee8fa6", "#fbc4cc", "#fff0ec")
WHITE_PLUM = ("#b896ac", "#e8cdd4", "#fcece6", "#fffaf0")
GINKGO = ("#8c6c34", "#cc9c3c", "#eac45c", "#f8e8a0")
CAMPHOR = ("#21464a", "#3a6e56", "#6f9c5c", "#bccb7c")
WILLOW = ("#3a6a54", "#6f9e5c", "#a9c470", "#dce49a")
PINE_BARK = "#74503f"
DARK_BARK = "#63484a"
SWAY = {"pine": 2, "young_pine": 2, "dead_tree": 1, "willow": 4}  # pixels; the rest sway by 3


def pieces() -> Iterator[Piece]:
    pines = ((3, -1.25, 3.8), (5, -0.7, 4.6), (8, 1.15, 3.7), (12, 0.6, 4.9), (14, -0.3, 5.4))
    families = {
        "pine": [pine(*shape) for shape in pines],
        "young_pine": [pine(21, -0.8, 2.2), pine(23, 0.9, 2.4)],
        "blossom": [broadleaf(seed, BLOSSOM, size) for seed, size in ((4, 1.1), (9, 1), (17, 1.2))],
        "plum": [broadleaf(seed, WHITE_PLUM, 0.85) for seed in (11, 26)],
        "ginkgo": [broadleaf(7, GINKGO, 1.15), broadleaf(31, GINKGO, 1.0)],
        "camphor": [broadleaf(seed, CAMPHOR, 1.1, fullness=1.7) for seed in (2, 13)],
        "dead_tree": [broadleaf(seed, (), 0.85) for seed in (6, 19)],
        "willow": [_willow(3)],
    }
    for family, meshes in families.items():
        for index, mesh in enumerate(meshes):
            tree = photograph(f"{family}_{index}", mesh, blocks="feet", contact=0.6)
            yield tree.marked(sway=SWAY.get(family, 3))


def pine(seed: int, lean: float, height: float) -> Mesh:
    """A Huangshan pine: a writhing trunk that holds out flat shelves of needles."""
    mesh = Mesh(Material.WORN)
    rng = np.random.default_rng(seed)
    size = height / 4.2
    knots = np.outer(vec(0, 0.12, 0.02, 0.26, 0.2, 0.34) * lean, (1, 0, 0)) + np.outer(ramp(6), Z)
    knots[1:] += rng.normal(size=(5, 3)) * 0.025
    trunk = spline(knots * height, 40)
    girth = vec(0.28, 0.19, 0.18, 0.15, 0.14, 0.11, 0.09, 0.05) * size**0.7
    mesh.tube(trunk, girth, rgb(PINE_BARK) * rng.uniform(0.7, 1.35, (40, 10, 1)), sides=10)
    _roots(mesh, size**0.7, PINE_BARK, rng)
    for index, share in enumerate(ramp(6, 0.46, 0.93)):
        fork = trunk[int(share * 39)]
        reach = height * (0.68 - share * 0.48) * np.sign(lean) * (-0.66 if index % 2 else 1)
        depth = rng.normal() * 0.3
        bends = [(0, 0, 0), (reach * 0.35, depth * 0.4, 0.16), (reach * 0.65, depth, -0.12)]
        bough = spline(fork + np.array([*bends, (reach, depth, -0.05)]), 12)
        mesh.tube(bough, (0.075 * size, 0.02), PINE_BARK)
        for seat in bough[[6, 9, 11]]:
            lift = vec(0, rng.normal() * 0.25, rng.uniform(0.04, 0.2)) * size
            _needle_shelf(mesh, seat + lift, rng.uniform(0.38, 0.6) * size, rng)
    for x in vec(-0.35, 0.05, 0.4) * size:
        _needle_shelf(mesh, trunk[-1] + (x, 0, 0.15 - abs(x) * 0.4), 0.52 * size, rng)
    return mesh


def _needle_shelf(mesh: Mesh, at: Array, radius: float, rng: Generator) -> None:
    count = int(1900 * radius**2) + 60
    points = dome(count, rng)
    colors = gradient(NEEDLES, points[:, 2] * 0.78 + rng.random(count) * 0.28)
    spans = unit(points * (1, 1, 0) + Z * 0.7 + rng.normal(size=(count, 3)) * 0.45) * 0.17
    stalks = at + points * vec(1, 0.62, 0.26) * radius
    leaves(mesh, stalks, spans, 0.016, colors, unit(points + Z * 0.6), rng)


def _roots(mesh: Mesh, size: float, bark: str, rng: Generator) -> None:
    for angle in circle(6) + rng.normal(size=6) * 0.3:
        outward = vec(np.cos(angle), np.sin(angle), 0)
        root = [Z * 0.4, outward * 0.2 + Z * 0.1, outward * rng.uniform(0.4, 0.62) - Z * 0.02]
        mesh.tube(spline(root, 7) * size, vec(0.12, 0.1, 0.015) * size, bark, ink=0.6)


def broadleaf(seed: int, tones: Sequence[str], size: float, fullness: float = 1.0) -> Mesh:
    """The leaves gather in small puffs, so that the wood shows through."""

    def puff(mesh: Mesh, at: Array, rng: Generator) -> None:
        count = int(100 * fullness)
        points = directions(count, rng) * rng.random((count, 1)) ** 0.45
        radius = rng.uniform(0.2, 0.42) * fullness**0.5
        light = 0.45 + points[:, 2] * 0.32 + rng.normal(size=count) * 0.12
        colors = gradient(tones, light + (at[2] / size - 2.5) * 0.2 - at[0] * 0.04)
        stalks = at + points * vec(1, 1, 0.6) * radius
        normals = unit(points + vec(-0.3, -0.2, 0.6))
        leaves(mesh, stalks, directions(count, rng) * 0.11, 0.04, colors, normals, rng)

    return forked(seed, size, puff if tones else None)


def forked(seed: int, size: float, sprout: Callable[[Mesh, Array, Generator], None] | None) -> Mesh:
    """A tree of angular forks. `sprout` puts leaves or flowers at points on its twigs."""
    mesh = Mesh(Material.WORN)
    rng = np.random.default_rng(seed)

    def grow(start: Array, heading: Array, length: float, radius: float, order: int) -> None:
        knots = start + np.outer(ramp(4), heading * length)
        knots[1:3] += rng.normal(size=(2, 3)) * length * 0.09
        limb = spline(knots, 8)
        bark = rgb(DARK_BARK) * rng.uniform(0.7, 1.3, (8, 7, 1))
        mesh.tube(limb, (radius, radius * 0.66), bark, ink=0.7)
        if sprout and order >= 2:
            for seat in limb[[4, 7] if order > 2 else [7]]:
                sprout(mesh, seat, rng)
        if order < 4:
            for angle in circle(3 if order < 2 else 2) + rng.random() * 2 * np.pi:
                fork = unit(heading * (1, 1, 0.7) + vec(np.cos(angle), np.sin(angle), 0.1) * 0.8)
                grow(limb[-1], fork, length * rng.uniform(0.6, 0.9), radius * 0.6, order + 1)

    grow(Z * 0, unit(vec(0.22 if seed % 2 else -0.25, 0, 1)), 1.35 * size, 0.19 * size, 0)
    _roots(mesh, size * 0.9, DARK_BARK, rng)
    return mesh


def _willow(seed: int) -> Mesh:
    mesh = Mesh(Material.WORN)
    rng = np.random.default_rng(seed)
    trunk = spline([(0, 0, 0), (0.08, 0, 0.8), (0.4, 0, 1.6), (0.35, 0, 2.4)], 16)
    bark = rgb(DARK_BARK) * rng.uniform(0.8, 1.4, (16, 7, 1))
    mesh.tube(trunk, (0.27, 0.2, 0.17, 0.13), bark)
    _roots(mesh, 1.0, DARK_BARK, rng)
    for angle in circle(11) + rng.normal(size=11) * 0.2:
        outward = vec(np.cos(angle), np.sin(angle) * 0.7, 0) * rng.uniform(0.8, 1.9)
        rise = Z * rng.uniform(1.1, 2.1)
        arch = [Z * 0, outward * 0.3 + rise * 0.7, outward * 0.7 + rise, outward + rise * 0.85]
        bough = spline(trunk[-1] + np.array(arch), 14)
        mesh.tube(bough, (0.08, 0.035, 0.01), DARK_BARK, ink=0.5)
        for seat in bough[6:]:
            _withy(mesh, seat + rng.normal(size=3) * 0.08, unit(outward), rng)
    return mesh


def _withy(mesh: Mesh, start: Array, outward: Array, rng: Generator) -> None:
    """A willow's hanging shoot, drifting in the wind."""
    length = rng.uniform(0.9, 2.4)
    count = int(length * 42)
    down = ramp(count)[:, None]
    stalks = start + outward * 0.3 * down**0.4 - Z * length * down**1.3 + vec(0.3, 0, 0) * down**2
    light = lerp(0.75, 0.35, down[:, 0]) + rng.normal() * 0.16 - outward[1] * 0.15
    spans = unit(directions(count, rng) * 0.6 - Z) * 0.17
    leaves(mesh, stalks, spans, 0.019, gradient(WILLOW, light), unit(outward * 0.5 + Z), rng)
