"""Snow peaks that catch the first light, over a sea of clouds."""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from art.backdrops import STOCK, Layer
from art.backdrops.clouds import CloudStyle, bank
from art.paint import blank, coordinates, layer, noise, stamp, wash
from art.vec import Array, gradient, smoothstep

ZENITH = "#7078b4"
MIST = "#e4ccd8"


def _sky() -> Array:
    rng = np.random.default_rng(1)
    size = (1024, 1200)
    _, y = coordinates(size)
    colors = [ZENITH, "#7c84bc", "#9894c8", "#d4a8c4", "#fcc8ac", "#ffe4b8", MIST, "#c4bcd8"]
    colors += ["#b0b2d4", "#a4aad0", "#98a2cc", "#8c9ac4", "#8492c0"]
    color = gradient(colors, y / size[1] + 0.004 * noise(rng, size, (200, 30)))
    wisps = noise(rng, size, (210, 11)) + 0.6 * noise(rng, size, (260, 70), 1)
    color = wash(color, "#ffd4bc", 0.6 * smoothstep(1.15, 1.5, wisps) * smoothstep(450, 380, y))
    return layer(color, np.ones_like(y))


def _horn(rng: Generator, half_width: int, height: int, haze: float) -> Array:
    """One peak. Its ribs and gullies fan out from the summit, so its noise is read by angle."""
    size = (2 * half_width + 80, height)
    x, y = coordinates(size)
    down = y / height
    jag = noise(rng, size, (size[0], 22), 4)
    x = x - size[0] / 2 + jag * height / 70 * smoothstep(0, 0.3, down)
    crest = abs(noise(rng, (size[0], 1), (44, 1), 4)) * 15 * smoothstep(0, 40, abs(x))
    inside = y - height * (abs(x) / half_width) ** 0.88 - crest

    fan = (np.arctan2(x, y + 26) * 150 + 256).astype(int).clip(0, 511)
    rows = y.astype(int)
    ribs = noise(rng, (512, height), (26, 44), 4)[rows, fan]
    facing = x / (16 + 0.5 * y) + 0.6 * ribs
    glow = gradient(["#ffdcb0", "#ffbcac", "#f0b4c4", "#d8c0dc"], down * 1.5)
    shade = gradient(["#8484c0", "#7c88c0", "#9ca0d0"], down + 0.08 * ribs)
    shaded = smoothstep(0, 0.08, facing)
    color = wash(wash(glow, "#fff4dc", 0.5 * smoothstep(-0.9, -1.0, facing)), shade, shaded)
    crags = noise(rng, (512, height), (7, 15), 3)[rows, fan] + 0.5 * noise(rng, size, (30, 14))
    bare = smoothstep(1.0, 1.2, crags + 0.7 * np.exp(-((facing - 0.25) ** 2) * 5))
    color = wash(color, wash("#a86c88", "#484c88", shaded), 0.75 * bare)
    color = wash(color, "#585490", 0.55 * smoothstep(2.4, 0.8, inside))
    color = wash(color, MIST, haze + (1 - haze) * smoothstep(0.45, 0.95, down))
    return layer(color, smoothstep(-0.7, 0.7, inside) * smoothstep(1, 0.8, down))


def _range(seed: int, size: tuple[int, int], summits: Array, haze: float) -> Array:
    """Each summit is an x and a y, and has lesser horns before it."""
    rng = np.random.default_rng(seed)
    band = blank(size)
    for x, y in summits:
        tall = size[1] - y
        for aside, share in ((0, 1), (-0.55, 0.72), (0.62, 0.66), (0.1, 0.48)):
            height = int(tall * share)
            horn = _horn(rng, int(height * rng.uniform(1.0, 1.3)), height, haze)
            stamp(band, horn, x + aside * tall - horn.shape[1] / 2, size[1] - height)
    return band


def _far_peaks() -> Array:
    summits = np.c_[np.arange(7) * 256 + 60, (30, 55, 10, 60, 24, 48, 5)]
    return _range(2, (1792, 170), summits, 0.45)


def _great_peaks() -> Array:
    summits = np.array([(150, 70), (690, 0), (1170, 90), (1560, 20), (1980, 50)])
    return _range(3, (2304, 320), summits, 0.04)


def _far_clouds() -> Array:
    return bank(5, (1664, 160), CloudStyle(15, "#ffe8d0", "#ecc8cc", "#c8b8d4", "#b090b0", 0.4))


def _middle_clouds() -> Array:
    return bank(6, (1920, 250), CloudStyle(26, "#ffe8d8", "#dcc8dc", "#a8acd4", "#8480b0", 0.55))


LAYERS = (
    Layer("sky", _sky, (-768, -600), (0.01, 0.0)),
    STOCK["stars"],
    STOCK["moon"],
    replace(STOCK["sun"], offset=(-330, -345)),
    Layer("far_peaks", _far_peaks, (-896, -250), (0.04, 0.015)),
    Layer("far_clouds", _far_clouds, (-832, -150), (0.06, 0.02), drift=-1.5),
    Layer("great_peaks", _great_peaks, (-1152, -330), (0.1, 0.03)),
    STOCK["cranes"],
    Layer("middle_clouds", _middle_clouds, (-960, -85), (0.14, 0.04), drift=-3.0),
    replace(STOCK["near_clouds"], offset=(-1024, 100)),
)
