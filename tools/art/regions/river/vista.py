"""Limestone towers in the rain, mirrored in the river's upper reach."""

import numpy as np

from art import backdrops
from art.backdrops import Layer
from art.backdrops.peaks import PeakStyle
from art.paint import faded, layer, noise, over, wash
from art.regions.lowland.vista import CLIMB, SKY_SIZE, graded_sky, karst, sky_layers, streaks
from art.vec import Array, smoothstep

ZENITH = "#94a8b8"
MIST = "#dce8e4"
MIRRORED_ROWS = 110


def sky() -> Array:
    rng = np.random.default_rng(1)
    color = graded_sky(rng, [ZENITH, "#a8bcc4", "#c8d6d8", "#eef0e8"], [MIST, "#c8dcd8", MIST])
    color = streaks(rng, color, 0.7, "#b0c0cc", "#e8eeec")
    showers = smoothstep(0.3, 2, noise(rng, SKY_SIZE, (40, 400), 4))
    return layer(wash(color, MIST, 0.25 * showers), np.ones(color.shape[:2]))


def far_towers() -> Array:
    rng = np.random.default_rng(2)
    size = (1664, 190)
    faint = PeakStyle(("#acc0cc", "#c0d0d4", MIST), "#9cb0c0", MIST, MIST)
    nearer = PeakStyle(("#7ca0b0", "#98b8bc", "#c4d8d4"), "#62869c", MIST, MIST)
    ranks = [
        karst(rng, size, style, [(x, int(rng.uniform(*tall)), 48) for x in range(0, size[0], gap)])
        for style, tall, gap in ((faint, (130, 180), 150), (nearer, (90, 160), 240))
    ]
    return over(*ranks)


def towers() -> Array:
    rng = np.random.default_rng(6)
    size = (2048, 230)
    style = PeakStyle(("#2f6470", "#44847c", "#74a894"), "#1c3c50", "#b4d0c8", "#d8e4d0")
    hills = [(90, 190, 62), (430, 150, 54), (760, 215, 66), (1130, 140, 58), (1400, 205, 64)]
    band = karst(rng, size, style, [*hills, (1730, 165, 56)])
    swell = noise(rng, (size[0], MIRRORED_ROWS), (60, 2.5), 2)
    rows = size[1] - 22 - (np.arange(MIRRORED_ROWS)[:, None] * 1.6).astype(int)
    mirrored = band[rows, (np.arange(size[0]) + (swell * 4).astype(int)) % size[0]]
    fading = smoothstep(MIRRORED_ROWS, 0, np.arange(MIRRORED_ROWS)[:, None] + 12 * swell.clip(0))
    return np.vstack([band[:-14], faded(mirrored, 0.6 * fading)])


def drifting_mist() -> Array:
    size = (1408, 90)
    wisps = noise(np.random.default_rng(3), size, (170, 16), 3)
    middle = np.sin(np.linspace(0, np.pi, size[1]))[:, None]
    return layer("#f0f4f0", 0.7 * smoothstep(0, 1.6, wisps) * middle)


LAYERS = [
    *sky_layers(sky),
    Layer("far_towers", far_towers, (-832, -325), (0.04, CLIMB)),
    Layer("towers", towers, (-1024, -335), (0.1, CLIMB + 0.03)),
    Layer("mist", drifting_mist, (-704, -215), (0.14, CLIMB + 0.03), -7.0),
    Layer("cranes", backdrops.STOCK["cranes"].paint, (60, -270), (0.12, CLIMB), -14.0),
]
