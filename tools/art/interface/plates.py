"""What the interface stands on: brush plates, bars, frames and paper."""

import numpy as np

from art.brush import Stroke, ink_mask
from art.paint import (
    CINNABAR,
    GOLD,
    INK,
    PAPER,
    Canvas,
    Size,
    arc,
    blur,
    coordinates,
    faded,
    layer,
    noise,
    over,
    wash,
)
from art.vec import Array, gradient, smoothstep, vec

RING_OPENING = 124


def _swash(seed: int, size: Size, fray: tuple[float, float]) -> tuple[Array, Array]:
    """A flat, wide stroke that frays over so many pixels at each end: its cover and its grain."""
    rng = np.random.default_rng(seed)
    width, height = size
    x, y = coordinates(size)
    grain = noise(rng, size, (170, 2.6), 2)
    locks = 0.8 * noise(rng, size, (400, 2 + height / 20), 2) + 0.45 * grain
    locks += 0.14 * noise(rng, size, (2.5, 1.5), 1)
    off_centre = abs(2 * y / height - 1)
    margin = height * (0.06 + 0.014 * noise(rng, size, (90, 24), 4))
    cover = smoothstep(-0.7, 0.7, (1 - off_centre) * height / 2 - margin + 0.4 * grain)
    for from_end, length, hairs in ((x, fray[0], locks[::-1]), (width - x, fray[1], locks)):
        load = 4.6 * from_end / length - 2.3 - 1.5 * off_centre**3 + hairs
        cover *= smoothstep(-0.2, 0.25, load) * smoothstep(0, 0.1 * length, from_end)
    # Stray hairs skim the long edges.
    return cover * smoothstep(-0.3, 0.3, grain + 14 * (0.88 - off_centre)), grain


def _ink_plate(seed: int, size: Size, fray: tuple[float, float]) -> Array:
    cover, grain = _swash(seed, size, fray)
    return layer(wash(INK, "#383a52", 0.16 + 0.11 * grain), 0.93 * cover)


def stroke() -> Array:
    return _ink_plate(1, (640, 144), (16, 120))


def band() -> Array:
    return _ink_plate(2, (640, 96), (64, 84))


def band_lit() -> Array:
    size = (640, 96)
    cover, grain = _swash(2, size, (64, 84))
    x, y = coordinates(size)
    color = gradient(["#d8543a", "#b8322a", "#8a2228"], y / size[1] + 0.06 * grain)
    ends = smoothstep(190, 310, abs(x - size[0] / 2))
    color = wash(color, GOLD, 0.85 * smoothstep(0.2, 0.7, grain - 2.6 + 2.6 * ends) * ends)
    glints = Canvas(size)
    glints.stroke([(60, 17), (260, 15.5), (520, 17)], (0, 1.5, 0.9, 0), "#f6d484")
    glints.stroke([(150, 79), (400, 80.5), (580, 79)], (0, 0.8, 1.3, 0), GOLD)
    return over(layer(color, cover), glints.picture())


def bar() -> Array:
    size = (512, 32)
    cover, grain = _swash(3, size, (6, 14))
    shade = gradient(["#ffffff", "#f4f4f4", "#c8c8c8"], coordinates(size)[1] / 32 + 0.07 * grain)
    return layer(shade, cover)


def gilt(size: Size) -> Array:
    """Gold leaf, with bands of sheen running across it."""
    x, y = coordinates(size)
    sheen = 0.55 + 0.4 * np.cos(9 * (x + y) / sum(size) - 2)
    return gradient(["#a87a34", GOLD, "#fbe8aa"], sheen)


def ring() -> Array:
    size = (288, 288)
    x, y = coordinates(size)
    outward = np.hypot(x - 144, y - 144) - RING_OPENING
    circle = Stroke(arc((144, 144), (133, 133), -2.2, 4.3), (9, 9, 7, 9, 8, 6), (0, 0.1, 0.3, 0.7))
    ink = np.maximum(ink_mask(np.random.default_rng(4), size, circle), smoothstep(9, 8, outward))
    studs = Canvas(size)
    for heading in ((0, -1), (1, 0), (0, 1), (-1, 0)):
        ends = 144 + np.outer((RING_OPENING + 1, RING_OPENING + 15), heading)
        studs.stroke(ends, (4.5, 2, 0), GOLD)
    gold = np.maximum(smoothstep(2.1, 1.1, abs(outward - 2.6)), studs.picture()[..., 3])
    return faded(over(layer(INK, ink), layer(gilt(size), gold)), smoothstep(-0.5, 0.5, outward))


def _paper(rng: np.random.Generator, size: Size, from_edge: Array) -> Array:
    age = smoothstep(110, -30, from_edge + 14 * noise(rng, size, (70, 70), 4))
    color = wash(PAPER, "#dcc8a0", 0.6 * age + 0.05 * noise(rng, size, (120, 120), 4))
    fibres = Canvas(size, 2)
    for spot in rng.uniform(0, size, (500, 2)):
        fibres.stroke(spot + rng.normal(0, 6, (3, 2)).cumsum(0), (0.1, 0.4, 0.1), INK)
    return wash(color, "#b8a078", 0.13 * fibres.picture()[..., 3])


def _corner_frets(size: Size, inset: float) -> Array:
    """A thin frame that knots into a square fret at each corner."""
    canvas = Canvas(size, 2)
    half_fret = np.array([(2, 0), (2, 1), (0, 1), (0, 0), (1, 0), (1, 1)]) * 13 + inset
    for flip in ((0, 0), (0, 1), (1, 0), (1, 1)):
        for axis in (0, 1):
            line = np.vstack([(size[axis] / 2, inset), half_fret])[:, :: 1 - 2 * axis]
            line = abs(np.multiply(flip, size) - line)
            for start, end in zip(line, line[1:], strict=False):
                low, high = np.minimum(start, end) - 1, np.maximum(start, end) + 1
                canvas.polygon([low, (high[0], low[1]), high, (low[0], high[1])], INK)
    return canvas.picture()[..., 3]


def panel() -> Array:
    rng = np.random.default_rng(5)
    size = width, height = (960, 880)
    x, y = coordinates(size)
    from_edge = np.minimum(np.minimum(x, width - x), np.minimum(y, height - y)) - 12
    color = _paper(rng, size, from_edge)
    # A breath of mountains along the foot, too pale to trouble text.
    for top, strength in ((715, 0.09), (760, 0.12)):
        below = y - top - 34 * abs(noise(rng, (width, 1), (150, 1), 3))
        hills = smoothstep(-1, 1, below) * np.exp(-below.clip(0) / 55) * (from_edge > 34)
        color = wash(color, "#4a6a80", strength * hills)

    corners = np.array([(31, 31), (width - 31, 31), (width - 31, height - 31), (31, height - 31)])
    for start, end in zip(corners, np.roll(corners, -1, 0), strict=True):
        side = Stroke([start, end], (6.5, 4.2, 5, 4, 5.4), (0, 0.25, 0.42, 0.3))
        color = wash(color, INK, 0.94 * ink_mask(rng, size, side))
    color = wash(color, "#a8503a", 0.8 * _corner_frets(size, 46))
    sheet = smoothstep(-0.7, 0.7, from_edge + 0.9 * noise(rng, size, (14, 14), 4))
    return over(layer(INK, 0.5 * blur(np.roll(sheet, 2, 0), 3.5)), layer(color, sheet))


def seal(size: Size = (96, 96)) -> Array:
    """A stamp in cinnabar paste, worn at its edges."""
    rng = np.random.default_rng(6)
    x, y = coordinates(size)
    rounding = 10
    half = vec(*size) / 2
    beyond = (abs(np.dstack([x, y]) - half) - half + rounding + 3).clip(0)
    inside = rounding - np.linalg.norm(beyond, axis=2) + 0.55 * noise(rng, size, (8, 8))
    paste = smoothstep(-3.4, -2.4, noise(rng, size, (2.2, 2.2), 2) + 0.16 * inside)
    color = wash(CINNABAR, "#a82a26", 0.3 + 0.16 * noise(rng, size, (16, 16)))
    return layer(color, smoothstep(-0.6, 0.6, inside) * paste)


def card() -> Array:
    """Only the border has detail, so it can be stretched whole or in nine parts."""
    size = width, height = (640, 800)
    x, y = coordinates(size)
    beyond = (abs(np.dstack([x, y]) - vec(*size) / 2) - (width / 2 - 14, height / 2 - 14)).clip(0)
    from_edge = 13 - np.linalg.norm(beyond, axis=2)
    from_side = np.minimum(np.minimum(x, width - x), np.minimum(y, height - y))
    grain = noise(np.random.default_rng(7), size, (260, 90), 3)
    color = wash(INK, "#383a52", smoothstep(0, 90, from_side) * (0.3 - 0.2 * y / height))
    sheet = layer(wash(color, "#383a52", 0.03 * grain), 0.9 * smoothstep(-0.5, 0.5, from_edge))
    return over(sheet, layer(gilt(size), smoothstep(1.7, 0.7, abs(from_edge - 5))))
