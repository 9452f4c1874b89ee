"""Ridge behind ridge of bamboo, with mist between."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator, default_rng

from art import backdrops
from art.backdrops import Layer
from art.backdrops.peaks import Peak, PeakStyle, paint_peak, ridge
from art.paint import Canvas, Size, coordinates, faded, layer, noise, over, wash
from art.regions.bamboo.canes import MIST
from art.vec import Array, gradient, smoothstep, vec

ZENITH = "#bcdcd0"


def _sky() -> Array:
    size = (768, 1200)
    down = coordinates(size)[1] / size[1] + 0.008 * noise(default_rng(1), size, (200, 24))
    colors = [ZENITH, "#d0e4cc", "#ecefcc", "#fbf2cc", "#eef0d4", MIST, "#cce2cc", "#b8d8c8"]
    return layer(gradient([*colors, "#a8ccc0", "#9cc4bc"], down), np.ones_like(down))


def _peaks() -> Array:
    rng = default_rng(2)
    size = (1792, 290)
    band = ridge(rng, size, 130, 34, "#b4d0c4")
    far = PeakStyle(("#94bcb8", "#acccc0", "#dce8d0"), "#7ca4a8", "#e6eed4")
    near = PeakStyle(("#4c9498", "#70b0a0", "#b0d0b0", "#dce8cc"), "#386c7c", "#e2ecd2")
    for x, y in ((90, 90), (330, 70), (640, 100), (900, 60), (1180, 96), (1560, 74)):
        paint_peak(band, rng, far, Peak(x, y, 50, 290 - y))
    for x, y in ((480, 24), (1040, 56), (1400, 20)):
        paint_peak(band, rng, near, Peak(x, y, 66, 310 - y))
    return faded(band, smoothstep(290, 240, coordinates(size)[1]))


def _plume(canvas: Canvas, rng: Generator, foot: Array, tall: float, color: Array) -> None:
    """A distant cane: a nodding feather."""
    bow = rng.normal(0.25, 0.2)
    up = np.linspace(0, 1, 12)
    spine = foot + np.c_[bow * up**3, 0.15 * up**4 - up] * tall
    canvas.stroke(spine[::3], (tall / 80, tall / 300), color * 0.88)
    for share, joint in zip(up[4:], spine[4:], strict=True):
        for side in rng.uniform(-1, 1, 4):
            stalk = joint + vec(side * (1.15 - share) * 0.16, rng.normal() * 0.02) * tall
            span = vec(side + bow, rng.uniform(0.2, 0.9)) * tall * 0.1
            width = vec(span[1], -span[0]) * 0.2
            leaf = stalk + np.array([0 * span, span * 0.4 + width, span, span * 0.4 - width])
            canvas.polygon(leaf, color * (0.92 + 0.2 * share - 0.05 * side))


def _wooded_ridge(seed: int, size: Size, tall: float, colors: Sequence[str]) -> Array:
    rng = default_rng(seed)
    swell = noise(rng, (size[0], 1), (170, 1), 2)[0]
    crest = tall + 0.17 * size[1] * (1 + np.tanh(swell * 0.8))
    y = coordinates(size)[1]
    canvas = Canvas(size, 2, looping=True)
    for row in range(3):
        for x in rng.integers(0, size[0], int(size[0] / tall * 4.5)):
            foot = vec(x, crest[x] + tall * (0.28 * row + rng.uniform(0, 0.2)))
            _plume(canvas, rng, foot, tall * rng.uniform(0.7, 1.05), gradient(colors, rng.random()))
    hill = layer(colors[0], smoothstep(-0.45 * tall, 0, y - crest))
    band = over(hill, canvas.picture())
    sunk = (y - crest + 0.6 * tall) / (0.6 * tall + 0.22 * size[1])
    color = wash(
        band[..., :3], MIST, smoothstep(0.1, 1.1, sunk + 0.08 * noise(rng, size, (150, 20)))
    )
    return layer(color, band[..., 3] * smoothstep(size[1], size[1] * 0.7, y))


def _far_ridge() -> Array:
    return _wooded_ridge(3, (1536, 180), 30, ("#84b8a4", "#9cc8a4"))


def _middle_ridge() -> Array:
    return _wooded_ridge(4, (1664, 250), 56, ("#5ca490", "#84bc8c"))


def _near_ridge() -> Array:
    return _wooded_ridge(5, (1792, 340), 104, ("#3c8c7c", "#68ac7c"))


LAYERS = (
    Layer("sky", _sky, (-768, -600), (0.01, 0.0)),
    *(backdrops.STOCK[name] for name in ("stars", "moon", "sun")),
    Layer("peaks", _peaks, (-896, -372), (0.05, 0.02)),
    Layer("far_ridge", _far_ridge, (-768, -268), (0.1, 0.03)),
    Layer("middle_ridge", _middle_ridge, (-832, -232), (0.17, 0.04)),
    Layer("near_ridge", _near_ridge, (-896, -170), (0.26, 0.05)),
    backdrops.STOCK["cranes"],
)
