"""The village's terrains: stock turf and roads, and its fields."""

from dataclasses import replace

import numpy as np

from art.paint import Canvas, layer, noise, terrace, wash
from art.terrain import STOCK, Terrain
from art.terrain.turf import scatter
from art.vec import Array, gradient

SIZE = (512, 256)
ROWS = 16  # of rice in one repeat, along each of the ground's axes


def paddy() -> Array:
    """Seedlings in rows, in water that holds the sky."""
    rng = np.random.default_rng(1)
    sheen = 0.5 + 0.16 * noise(rng, SIZE, (90, 26)) + 0.04 * noise(rng, SIZE, (20, 2), 1)
    water = gradient(["#78a49c", "#9cc0b4", "#c4dccc", "#eaeed4"], terrace(sheen, 6, 0.25))
    canvas = Canvas(SIZE, looping=True)
    for row in range(2 * ROWS):
        for column in range(ROWS):
            root = np.multiply((column + row % 2 / 2, row / 2), SIZE) / ROWS + rng.normal(0, 0.9, 2)
            canvas.ellipse(root + (1, 2), (4.5, 2), "#4c7c70", 0.5)
            for fan in np.linspace(-1, 1, 7) + rng.normal(0, 0.15, 7):
                tip = (fan * 7 + 1, -rng.uniform(9, 15) * (1 - 0.35 * abs(fan)))
                green = gradient(["#3f7c48", "#74ac4c", "#b8d468"], rng.random())
                canvas.polygon(root + np.array([(fan - 1.1, 0), tip, (fan + 1.1, 0)]), green)
    rice = canvas.picture()
    return layer(wash(water, rice[..., :3], rice[..., 3]), 0.5 + 0.3 * rice[..., 3])


def rapeseed() -> Array:
    rng = np.random.default_rng(2)
    swell = noise(rng, SIZE, (34, 13))
    stems = gradient(["#5c8444", "#8ca440", "#c4bc3c"], 0.5 + 0.2 * noise(rng, SIZE, (2, 6), 1))
    canvas = Canvas(SIZE, 3, looping=True)
    for x, y in scatter(rng, 0.6 + 0.25 * swell, 17000):
        light = 0.55 + 0.16 * swell[y, x] + rng.normal(0, 0.15)
        petal = gradient(["#d0a420", "#f2cc2c", "#fbe450", "#fff49c"], light)
        canvas.polygon(np.add((x, y), [(-2.2, 0), (0, -2.2), (2.2, 0), (0, 1.6)]), petal)
    bloom = canvas.picture()
    return layer(wash(stems, bloom[..., :3], bloom[..., 3]), 0.3 + 0.5 * bloom[..., 3])


TERRAINS = [
    *(STOCK[name] for name in ("grass", "meadow", "forest", "dirt", "paving")),
    Terrain("paddy", paddy, "#ff9cc0a4", 0.03, 0.12, 0.5, "#d06c6444", 0.26, blocks="feet"),
    Terrain("rapeseed", rapeseed, "#ffe8cc48", 0.03, 0.2, 0.6, "#90486c3c", 0.14, blocks="feet"),
    replace(STOCK["water"], flow_x=0.5),
]
