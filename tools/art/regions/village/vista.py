"""Terraced hills, and soft limestone peaks behind them."""

import numpy as np
from numpy.random import Generator

from art import backdrops
from art.backdrops import Layer
from art.backdrops.peaks import PeakStyle
from art.paint import Canvas, faded, layer, noise, over, wash
from art.regions.lowland.vista import CLIMB, graded_sky, karst, sky_layers, streaks
from art.vec import Array, gradient, smoothstep, vec

ZENITH = "#8cb8c8"
HAZE = "#f4e4bc"
VALLEY = "#a4b884"
TERRACES = (1920, 330)
DEPTH_ROWS = 900
STEP = 5.0  # pixels that each terrace stands above the last
FIELDS = ["#78a05c", "#a8c064", "#f0d450", "#8cb060", "#e4ecd4", "#c4c868", "#6c9860", "#ecd868"]


def sky() -> Array:
    rng = np.random.default_rng(1)
    air = [ZENITH, "#a8c8c8", "#d4dcc4", "#f8e6b8", "#fde0a8", HAZE]
    color = streaks(rng, graded_sky(rng, air, [HAZE, VALLEY, VALLEY]), 0.1, "#fff8e4", "#fbd4a4")
    return layer(color, np.ones(color.shape[:2]))


def peaks() -> Array:
    rng = np.random.default_rng(2)
    size = (1792, 210)
    far = PeakStyle(("#a4b8c0", "#bcc8c0", "#dcdcc4"), "#8ca0b4", HAZE)
    near = PeakStyle(("#54888c", "#74a094", "#b4c4a4"), "#345c70", HAZE)
    distant = [(x, int(rng.uniform(110, 170)), 46) for x in range(40, size[0], 150)]
    grand = [(130, 170, 58), (450, 196, 62), (730, 140, 52), (1120, 188, 64), (1480, 160, 56)]
    return over(karst(rng, size, far, distant), karst(rng, size, near, grand))


def terraces() -> Array:
    """A stepped height field seen from the front, painted at twice its height and halved."""
    rng = np.random.default_rng(5)
    width, height = TERRACES
    plan = (width, DEPTH_ROWS)
    near = np.linspace(1, 0, DEPTH_ROWS)[:, None]
    hills = 34 + 23 * noise(rng, plan, (150, 150), 2) + 1.2 * noise(rng, plan, (34, 40), 1)
    steps = np.floor(hills * smoothstep(-0.12, 0.12, near) / STEP).astype(int)
    crop = steps * 3 + np.floor(noise(rng, plan, (170, 170), 1) * 0.8).astype(int)
    tops = gradient(FIELDS, crop % len(FIELDS) / (len(FIELDS) - 1))
    sunward = np.gradient(hills, axis=1)
    tops = wash(tops, "#4c7c78", 0.34 * smoothstep(-0.05, -0.3, sunward))
    skyline = np.minimum.accumulate(2 * (84 + near * (height - 40) - steps * STEP))

    rows = np.arange(2 * height)
    seen = np.stack([np.searchsorted(-column, -rows) for column in skyline.T], 1)
    solid, seen = seen < DEPTH_ROWS, seen.clip(1, DEPTH_ROWS - 1)
    columns = np.arange(width)
    riser = skyline[seen - 1, columns] - skyline[seen, columns] > STEP
    bank = wash("#6c9058", "#3f6c5c", smoothstep(0.2, -0.2, sunward[seen, columns]))
    color = wash(tops[seen, columns], bank, 0.85 * riser)
    color = wash(wash(color, "#9cc0c0", 0.24), HAZE, 0.1 + 0.8 * (1 - near[seen, 0]) ** 4)
    band = layer(color, solid).reshape(height, 2, width, 4).mean(1)
    return faded(
        over(band, _hamlets(rng, skyline / 2)), smoothstep(height, height - 50, rows[:height, None])
    )


def _hamlets(rng: Generator, skyline: Array) -> Array:
    """Copses on the terraces, some with white houses among them."""
    canvas = Canvas(TERRACES, 3, looping=True)
    for row in np.sort(rng.integers(250, DEPTH_ROWS - 80, 44))[::-1]:
        distance, middle = row / DEPTH_ROWS, rng.integers(TERRACES[0])
        size, settled = 10 - 6.5 * distance, rng.random() < 0.35
        for index, x in enumerate(middle + rng.normal(0, 2 * size, 8).astype(int)):
            foot = vec(x, skyline[row, x % TERRACES[0]] + index * 0.6)
            if settled and index > 4:
                shapes = [
                    ("#fff8e8", [(-1, 0), (1, 0), (1, -1.5), (0.6, -1.5), (0.6, -1), (-1, -1)]),
                    ("#4c5868", [(-1.2, -0.8), (0.6, -0.8), (0.6, -1.35), (-0.9, -1.35)]),
                    ("#4c5868", [(-0.4, 0), (-0.1, 0), (-0.1, -0.5), (-0.4, -0.5)]),
                ]
                for color, corners in shapes:
                    canvas.polygon(foot + np.multiply(corners, size), wash(color, HAZE, 0.2))
                continue
            for color, shift, scale in (("#3c6c5c", 0, 0.8), ("#6c9860", -0.22, 0.52)):
                for puff in rng.normal(0, 0.25, (3, 2)):
                    centre = foot + (puff + (shift, shift - 0.6)) * size
                    hazy = wash(color, HAZE, 0.12 + 0.5 * distance**3)
                    canvas.ellipse(centre, vec(0.8, 0.7) * size * scale, hazy)
    return canvas.picture()


LAYERS = [
    *sky_layers(sky),
    Layer("sun", backdrops.STOCK["sun"].paint, (-330, -375), (0.01, CLIMB), 0, False, "day"),
    Layer("peaks", peaks, (-896, -335), (0.05, CLIMB)),
    Layer("terraces", terraces, (-960, -238), (0.16, CLIMB + 0.06)),
    Layer("cranes", backdrops.STOCK["cranes"].paint, (-200, -260), (0.12, CLIMB), -14.0),
]
