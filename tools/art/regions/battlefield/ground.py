"""The plain's terrains: dry grass, red dust, churned mud and a pond."""

from dataclasses import replace

import numpy as np

from art.paint import layer, noise, terrace, wash
from art.terrain import STOCK, Terrain, bare
from art.terrain.turf import sward
from art.vec import Array, gradient, smoothstep

SIZE = (512, 256)


def golden_grass() -> Array:
    return sward(5, ["#8c9060", "#acac68", "#ccc474", "#e0d890", "#ececb4"], 11000, 9)


def sedge() -> Array:
    return sward(6, ["#546458", "#6c7858", "#8c8c58", "#aca064", "#c8b878"], 11000, 10)


def red_dust() -> Array:
    road = bare.dirt()
    return layer(road[..., :3] * (1.03, 1.02, 1.08), road[..., 3])


def mud() -> Array:
    """Clods, lit from the upper left."""
    rng = np.random.default_rng(7)
    clods = noise(rng, SIZE, (11, 4.5), 3)
    slope = clods - np.roll(clods, (1, 1), (0, 1))
    color = gradient(["#987c6c", "#ac9078", "#c0a888"], 0.5 + 0.2 * noise(rng, SIZE, (50, 20)))
    color = wash(color, "#60505c", 0.45 * smoothstep(-0.5, -0.8, slope))
    color = wash(color, "#ecd0a4", 0.45 * smoothstep(0.5, 0.8, slope))
    return layer(color, 0.5 + 0.17 * clods)


def pond() -> Array:
    """It holds the sunset."""
    rng = np.random.default_rng(8)
    tone = terrace(0.45 + 0.2 * noise(rng, SIZE, (120, 16), 3), 7, 0.3)
    color = gradient(["#5c6498", "#8478b0", "#c090b0", "#f8c0a8", "#fff0c8"], tone)
    return layer(color, 0.5 + 0.12 * noise(rng, SIZE, (40, 20), 2))


TERRAINS = [
    replace(STOCK["grass"], paint=golden_grass, map_color="#ffd0b468"),
    Terrain("sedge", sedge, "#ffac8850", 0.3, 0.62, 0.8),
    Terrain("dust", red_dust, "#ffdcbc90", 0.1, 0.55, 0.6, "#50a88050", 0.3),
    Terrain("mud", mud, "#ffbc9470", 0.16, 0.7, 0.6),
    replace(STOCK["water"], paint=pond, edge_color="#d0644c40", ripple=0.35),
]
