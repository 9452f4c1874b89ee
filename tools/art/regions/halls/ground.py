"""The floors of the compound: laid slabs in the courts, and pebble work in the garden."""

from collections.abc import Sequence

import numpy as np

from art.paint import Canvas, arc, coordinates, layer, noise, wash
from art.terrain import STOCK, Terrain
from art.terrain.turf import SIZE
from art.vec import Array, gradient, smoothstep


def slabs(seed: int, courses: int, length: int, tones: Sequence[str], joint: str) -> Array:
    """Sawn stones `length` courses long, with `courses` to a repeat. Long ones break joint."""
    rng = np.random.default_rng(seed)
    x, y = coordinates(SIZE)
    along, across = (2 * y + x) * courses / SIZE[0], (2 * y - x) * courses / SIZE[0]
    course = np.floor(across).astype(int)
    along = (along + course % 2 * (length - 1)) / length
    # A step of one repeat either way must come to the same stone.
    laps = course // courses
    stone = (np.floor(along).astype(int) - laps * courses // length) % (2 * courses // length)
    tone, height = rng.random((2, courses, 2 * courses))[:, course % courses, stone]

    stains, grit = noise(rng, SIZE, (34, 16), 4), noise(rng, SIZE, (1.8, 1.2), 1)
    face = gradient(tones, 0.2 + 0.55 * tone**0.7 + 0.07 * stains + 0.025 * grit)
    width = SIZE[0] / courses / 2  # of a course, in pixels down the screen
    lit = np.minimum(along % 1 * length, across % 1) * width
    shaded = np.minimum(-along % 1 * length, -across % 1) * width
    face = wash(face, "#fff8e6", 0.3 * smoothstep(3.2, 1.6, lit))
    worn = noise(rng, SIZE, (14, 7), 2)
    gap = smoothstep(1.7, 0.5, np.minimum(lit + 0.6, shaded) + 0.22 * worn)
    moss = smoothstep(0.9, 1.7, noise(rng, SIZE, (60, 30)))
    color = wash(face, wash(joint, "#6c9058", moss), gap * (0.6 + 0.4 * moss))
    return layer(color, (0.3 + 0.7 * height) * (1 - gap))


def _court() -> Array:
    return slabs(1, 16, 1, ("#c4bca8", "#dcd0b4", "#ecdebc", "#f8eac8"), "#8c8880")


def _brick() -> Array:
    return slabs(2, 32, 2, ("#a8aeb0", "#bec2bc", "#d0d0c4", "#e0dcca"), "#788088")


def _pebble_work() -> Array:
    """Interlocking coins, picked out in dark pebbles."""
    rng = np.random.default_rng(4)
    size = (256, 128)
    ground = gradient(["#ccc0a4", "#e0d4b4", "#f0e4c6"], 0.55 + 0.2 * noise(rng, size, (3, 2), 1))
    canvas = Canvas(size, looping=True)
    for row in range(8):
        for column in range(4):
            centre = (64 * column + 32 * (row % 2), 16 * row)
            for pebble in arc(centre, (32, 16), 0, 2 * np.pi)[1:] + rng.normal(0, 0.4, (31, 2)):
                color = gradient(["#a8b0a4", "#c4c0ac"], rng.random())
                canvas.polygon(pebble + [(-2.6, 0), (0, -1.5), (2.6, 0), (0, 1.5)], color)
    coins = canvas.picture()
    return layer(wash(ground, coins[..., :3], coins[..., 3]), 0.5 + 0.1 * noise(rng, size, (6, 3)))


KERB = "#e07c8074"
TERRAINS = (
    *(STOCK[name] for name in ("grass", "meadow", "forest", "dirt", "water")),
    Terrain("mosaic", _pebble_work, "#ffd8ccb0", 0.02, 0.1, 0.5, KERB, 0.09),
    STOCK["paving"],
    Terrain("court", _court, "#ffe4dac0", 0.015, 0.02, 0.45, KERB, 0.09),
    Terrain("brick", _brick, "#ffc0c4bc", 0.015, 0.02, 0.6, KERB, 0.07),
)
