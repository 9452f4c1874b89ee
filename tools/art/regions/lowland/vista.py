"""What lowland backdrops are made of: a sky over a plain, and bands of limestone hills."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.random import Generator

from art import backdrops
from art.backdrops import Layer
from art.backdrops.peaks import PeakStyle
from art.paint import Size, blank, coordinates, layer, noise, stamp, wash
from art.vec import Array, gradient, smoothstep

SKY_SIZE = (1536, 1100)
SKY_TOP = -570
HORIZON = 400  # the row of the sky's picture
# Far more than the stock layers', so that the hills stay in sight as the land's edge climbs.
CLIMB = 0.4


def sky_layers(paint: Callable[[], Array]) -> list[Layer]:
    sky = Layer("sky", paint, (-SKY_SIZE[0] // 2, SKY_TOP), (0.01, CLIMB))
    return [sky, backdrops.STOCK["stars"], backdrops.STOCK["moon"]]


def graded_sky(rng: Generator, air: Sequence[str], plain: Sequence[str]) -> Array:
    """RGB: `air` from the zenith down to the horizon, and `plain` from there to the viewer."""
    y = coordinates(SKY_SIZE)[1] + 4 * noise(rng, SKY_SIZE, (200, 24), 2)
    above, below = gradient(air, y / HORIZON), gradient(plain, (y - HORIZON) / 320)
    return wash(above, below, smoothstep(HORIZON - 12, HORIZON + 12, y))


def streaks(rng: Generator, sky: Array, cover: float, body: str, lit: str) -> Array:
    """Long clouds, lit along their undersides. `cover` is about 0 for a few, and 1 for many."""
    _, y = coordinates(SKY_SIZE)
    cloud = noise(rng, SKY_SIZE, (190, 17), 4) + 0.6 * noise(rng, SKY_SIZE, (300, 60), 1)
    cloud += cover - 1.2 - 3 * smoothstep(HORIZON - 90, HORIZON, y)
    solid = smoothstep(0, 0.14, cloud)
    sky = wash(sky, lit, 0.85 * solid)
    return wash(sky, body, 0.75 * solid * smoothstep(0, 0.25, np.roll(cloud, -5, 0)))


def karst(
    rng: Generator, size: Size, style: PeakStyle, hills: Sequence[tuple[int, int, int]]
) -> Array:
    """A band of wooded towers, each given by its x, height and half width, with lesser ones by."""
    band = blank(size)
    for x, height, half_width in hills:
        side = rng.choice([-1, 1])
        for aside, scale in ((1.0, 0.72), (0, 1), (-0.85, 0.55), (0.5, 0.36)):
            hill = _tower(rng, style, half_width * scale**0.5, int(height * scale))
            left = x + side * aside * half_width - hill.shape[1] / 2
            stamp(band, hill, left, size[1] - len(hill))
    return band


def _tower(rng: Generator, style: PeakStyle, half_width: float, height: int) -> Array:
    size = (int(4 * half_width), height + 8)
    x, y = coordinates(size)
    down = (y - 8) / height
    x = x - size[0] / 2 + rng.normal(0, 0.1) * (y - height)
    x += 0.06 * half_width * noise(rng, size, (half_width, height / 5), 3)
    profile = half_width * (0.95 * down.clip(0) ** 0.48 + 0.6 * down.clip(0) ** 4)
    inside = profile - abs(x) + 9 * down.clip(None, 0) * height
    woods = noise(rng, size, (3.2, 2.6), 2)
    inside = inside / np.maximum(np.hypot(*np.gradient(inside)), 0.7) + 0.7 * woods

    folds = noise(rng, size, (half_width * 0.28, height * 0.3), 4)
    facet = x / np.maximum(profile, 4) + 0.3 * folds
    color = gradient(style.colors, down + 0.04 * folds)
    scars = smoothstep(0.5, 0.7, folds - facet * 0.6 - 2 * abs(down - 0.4) + 0.15 * woods)
    color = wash(color, style.light, 0.2 * smoothstep(-0.25, -0.4, facet) + 0.3 * scars)
    color = wash(color, style.ink, 0.24 * smoothstep(0.1, 0.25, facet + 0.08 * woods))
    dots = woods * 0.7 + 0.6 * noise(rng, size, (13, 7), 2) - 1.2 * down - scars
    color = wash(color, style.ink, 0.36 * smoothstep(0.2, 0.6, dots))
    color = wash(color, style.ink, 0.45 * smoothstep(2.4, 0.6, inside))
    sunk = down + 0.04 * noise(rng, size, (70, 11), 2)
    color = wash(color, style.mist, 0.85 * smoothstep(0.3, 1, sunk))
    return layer(color, smoothstep(-0.6, 0.6, inside) * smoothstep(1, 0.82, down))
