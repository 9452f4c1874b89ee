"""Reeds, herons, trees and mist."""

from collections.abc import Iterator

import numpy as np

from art.ink import Mesh
from art.paint import coordinates, layer, noise
from art.regions.lowland.growth import grasses, hedges, tree, trees, willow
from art.regions.river.vista import MIST
from art.scenery.piece import Piece, photograph
from art.vec import X, Z, smoothstep, spline, vec

LEAF = ("#1c4048", "#2f6a5c", "#5c9870", "#a8cc94")
WILLOW = ("#2c5c54", "#548c64", "#8cba78", "#d0e4a8")
REED = ("#35645c", "#6c9a68", "#c4cc8c")
PLUME = ("#cdb8a4", "#fff6e8")
FLAME_TREE = ("#7c3040", "#c04c48", "#ec8060", "#fcc090")


def pieces() -> Iterator[Piece]:
    yield from trees("willow", [willow(seed, size, WILLOW) for seed, size in ((2, 1.1), (7, 0.9))])
    yield from trees("alder", [tree(seed, size, LEAF) for seed, size in ((11, 1.1), (14, 0.9))])
    yield from trees("tallow_tree", [tree(21, 0.9, FLAME_TREE, 0.85)])
    yield from hedges(LEAF, MIST)
    for index in range(4):
        reeds = grasses(index, 1.15 + 0.15 * index, REED, PLUME)
        yield photograph(f"reed_bed_{index}", reeds, contact=0.4).marked(sway=3)
    for index, (yaw, stoop) in enumerate(((180, 0.0), (0, 1.0), (20, 0.2))):
        yield photograph(f"heron_{index}", _heron(stoop), yaw=yaw, line=0.6)
    for index in range(2):
        yield _mist(index)


def _heron(stoop: float) -> Mesh:
    mesh = Mesh()
    white = "#fcfcf6"
    for x in (-0.05, 0.09):
        mesh.tube([X * x, (x - 0.05, 0, 0.3), Z * 0.62], 0.016, "#3c4048", ink=0)
    mesh.tube([(-0.42, 0, 0.52), (-0.1, 0, 0.68), (0.2, 0, 0.82)], (0.02, 0.15, 0.14, 0.06), white)
    head = vec(0.27 + 0.3 * stoop, 0, 1.32 - 0.5 * stoop)
    neck = [vec(0.15, 0, 0.8), vec(0.3, 0, 0.95), head + (-0.12, 0, 0.2 * stoop - 0.14), head]
    mesh.tube(spline(neck, 12), (0.07, 0.04, 0.035, 0.055), white, ink=0.6)
    mesh.tube([head, head + (0.28, 0, -0.04 - 0.16 * stoop)], (0.035, 0.006), "#e8a830", ink=0.2)
    return mesh


def _mist(seed: int) -> Piece:
    """It lies over the water's far edge, and joins it to the backdrop."""
    size = (480, 120)
    x, y = coordinates(size)
    wisps = noise(np.random.default_rng(seed), size, (70, 6), 3)
    reach = np.hypot(x / 240 - 1, y / 60 - 1)
    density = smoothstep(1, 0.2, reach + 0.07 * wisps) * smoothstep(1, 0.85, reach)
    return Piece(f"mist_{seed}", layer(MIST, density), (240, 50))
