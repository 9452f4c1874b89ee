"""What grows round the village: its trees, hedges and standing crops."""

from collections.abc import Iterator

import numpy as np

from art.ink import Mesh
from art.regions.lowland.growth import grasses, hedges, tree, trees, willow
from art.scenery.foliage import directions, leaves
from art.scenery.piece import Piece, flattened, photograph, tinted
from art.vec import Z, gradient

LEAF = ("#24484a", "#3f7452", "#7ca658", "#ccd47c")
WILLOW = ("#35644e", "#6a9c54", "#aac862", "#e8eca0")
PERSIMMON = ("#3c5440", "#74843e", "#b8b04c", "#f0d470")
STEMS = ("#3f6c48", "#6f9c4c", "#a8c060")
RAPE = ("#d8a820", "#f6d430", "#fff07c")
HAZE = "#c4d0a8"


def pieces() -> Iterator[Piece]:
    yield from trees("willow", [willow(seed, size, WILLOW) for seed, size in ((1, 1.1), (4, 0.95))])
    yield from trees("persimmon", [tree(seed, 0.88, PERSIMMON, 0.8, "#ff7a20") for seed in (3, 6)])
    elms = list(trees("elm", [tree(seed, size, LEAF) for seed, size in ((2, 1.15), (5, 0.95))]))
    yield from elms
    yield from (tinted(elm, HAZE, 0.3) for elm in trees("far_elm", [tree(9, 0.8, LEAF, 1.15)]))
    yield from hedges(LEAF, HAZE)
    for index in range(4):
        yield flattened(photograph(f"rape_{index}", _rape(index)), 0.3)
    for index in range(2):
        rushes = photograph(f"rushes_{index}", grasses(index, 0.85, STEMS), contact=0.3)
        yield rushes.marked(sway=3)


def _rape(seed: int) -> Mesh:
    mesh = grasses(seed + 2, 0.55, STEMS)
    rng = np.random.default_rng(seed)
    heads = np.repeat(rng.normal((0.05, 0, 0.55), (0.33, 0.27, 0.08), (60, 3)), 7, 0)
    petals = gradient(RAPE, heads[:, 2] * 3 - 1.3 + rng.random(len(heads)) * 0.5)
    leaves(mesh, heads, directions(len(heads), rng) * 0.085, 0.032, petals, Z, rng)
    return mesh
