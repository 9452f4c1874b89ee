"""The river's terrains: wet turf, shingle and jade-green water."""

from dataclasses import replace

import numpy as np

from art.paint import Canvas, layer, noise, terrace, wash
from art.terrain import STOCK, Terrain
from art.terrain.turf import SIZE, scatter, sward
from art.vec import Array, gradient, smoothstep


def wet_grass() -> Array:
    return sward(3, ["#487868", "#5c8e70", "#78a47c", "#96b88c", "#b4c8a0"], 9000, 8)


def shingle() -> Array:
    """Grey sand, with drifts of rounded stones."""
    rng = np.random.default_rng(4)
    tone = 0.55 + 0.12 * noise(rng, SIZE, (70, 22)) + 0.03 * noise(rng, SIZE, (2, 1.2), 1)
    sand = gradient(["#a4a898", "#bcbca8", "#d0ccb8", "#e0dac4"], terrace(tone, 7, 0.25))
    canvas = Canvas(SIZE, 3, looping=True)
    for spot in scatter(rng, 0.05 + smoothstep(-0.3, 1.3, noise(rng, SIZE, (60, 20))), 12000):
        radii = np.multiply((rng.uniform(0.9, 1.3), 0.62), 1.6 + 5 * rng.random() ** 4)
        stone = gradient(["#8c9ca4", "#b4bcb8", "#d4d0c0", "#c4b098"], rng.random())
        canvas.ellipse(spot + (0.6, 1.2), radii * 1.08, "#7c8888")
        canvas.ellipse(spot, radii, stone)
        canvas.ellipse(spot - radii * 0.25, radii * 0.55, wash(stone, "#ffffff", 0.35))
    stones = canvas.picture()
    relief = 0.42 + 0.1 * noise(rng, SIZE, (14, 7)) + 0.4 * stones[..., 3]
    return layer(wash(sand, stones[..., :3], stones[..., 3]), relief)


def current() -> Array:
    rng = np.random.default_rng(5)
    tone = 0.5 + 0.15 * noise(rng, SIZE, (170, 44), 3)
    tone = 0.6 * tone + 0.4 * terrace(tone, 6, 0.3)
    color = gradient(["#4c8c90", "#62a09c", "#7cb4a8", "#9cc8b8", "#c0dcd0"], tone)
    return layer(color, 0.5 + 0.12 * noise(rng, SIZE, (40, 20), 2))


TERRAINS = [
    replace(STOCK["grass"], paint=wet_grass),
    STOCK["forest"],
    STOCK["dirt"],
    Terrain("shingle", shingle, "#ffc8c8b8", 0.06, 0.5, 0.5),
    STOCK["paving"],
    replace(STOCK["water"], paint=current, edge_color="#90487470", ripple=1.0, flow_y=0.45),
]
