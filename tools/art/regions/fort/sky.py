"""A desert of buttes and needles."""

from collections.abc import Sequence

import numpy as np
from numpy.random import default_rng

from art import backdrops
from art.backdrops import Layer
from art.paint import Size, coordinates, layer, noise, wash
from art.regions.fort.rock import HAZE
from art.vec import Array, gradient, smoothstep

ZENITH = "#8cb4cc"
GLOW = "#e8d0c4"


def _sky() -> Array:
    size = (768, 1200)
    down = coordinates(size)[1] / size[1] + 0.008 * noise(default_rng(1), size, (200, 24))
    colors = [ZENITH, "#a4c4d0", "#ccd8d4", "#f0e0c8", GLOW, "#ccb8c0", "#b8a4b4", HAZE]
    return layer(gradient([*colors, "#9484a0", "#887898"], down), np.ones_like(down))


def _buttes(seed: int, size: Size, width: float, colors: Sequence[str], haze: str) -> Array:
    """One rank. `colors` are its shaded and its sunlit rock; `width` is about a butte's."""
    rng = default_rng(seed)
    x, y = coordinates(size)
    band = layer(haze, 0 * y)
    count = round(size[0] / width / 2.3)
    ledges = noise(rng, size, (width * 2, 9), 2)
    flutes = noise(rng, size, (width / 11, size[1] / 2), 3)
    beds = noise(rng, (1, size[1]), (1, 7), 2) + 0.3 * ledges
    jags = np.round(noise(rng, (size[0], 1), (width / 9, 1), 2) * 1.4) * width / 26
    for slot in rng.permutation(count) + rng.uniform(0, 0.7, count):
        summit = rng.uniform(0.06, 0.42) * size[1]
        for offset, girth, drop in (
            (0, 0.4, 0),
            (0.56, 0.09, 0.1),
            (-0.4, 0.2, 0.18),
            (0.25, 0.22, 0.3),
        ):
            middle = slot * size[0] / count + offset * width * rng.choice([-1, 1, 1])
            top, half = summit + drop * size[1], girth * width * rng.uniform(0.6, 1.3)
            across = (x - middle + size[0] / 2) % size[0] - size[0] / 2
            talus = (y / size[1] - 0.58).clip(0) ** 1.4 * 3.2 * width
            reach = half + (y - top).clip(0) * 0.07 + talus + ledges * width / 70
            inside = np.minimum(
                reach - abs(across), y - top - jags - 8 * (across / half).clip(-1, 1) ** 4
            )
            shade = smoothstep(-0.1, 0, across / reach + 0.3 * flutes)
            color = gradient(colors, 0.88 - 0.72 * shade + 0.1 * np.tanh(3 * beds))
            color = wash(color, gradient(colors, 0) * 0.7, 0.6 * smoothstep(1.9, 0.6, inside))
            moonlit = smoothstep(5, 2.5, inside) * (across < half * 0.5)
            color = wash(color, GLOW, 0.6 * moonlit * smoothstep(1.2, 2.2, inside))
            cover = smoothstep(-0.6, 0.6, inside).astype(np.float32)[..., None]
            band += (layer(color, np.ones_like(y)) - band) * cover
    sunk = y / size[1] + 0.03 * noise(rng, size, (160, 16))
    color = wash(band[..., :3], haze, smoothstep(0.4, 0.95, sunk))
    return layer(color, band[..., 3] * smoothstep(1, 0.74, y / size[1]))


def _far_buttes() -> Array:
    return _buttes(2, (1536, 170), 62, ("#a894b4", "#dcb8b4"), GLOW)


def _buttes_between() -> Array:
    return _buttes(3, (1792, 320), 112, ("#745888", "#fcc0a0"), "#ccb8c0")


def _near_buttes() -> Array:
    return _buttes(4, (1920, 380), 170, ("#583c60", "#f4a47c"), HAZE)


LAYERS = (
    Layer("sky", _sky, (-768, -600), (0.01, 0.0)),
    *(backdrops.STOCK[name] for name in ("stars", "moon", "sun")),
    Layer("far_buttes", _far_buttes, (-768, -250), (0.04, 0.015)),
    Layer("buttes", _buttes_between, (-1010, -290), (0.1, 0.03)),
    Layer("near_buttes", _near_buttes, (-960, -50), (0.2, 0.05)),
)
