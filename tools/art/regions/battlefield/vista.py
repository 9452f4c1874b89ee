"""A burning sky, and the wall winding along the ridges beneath it."""

import numpy as np
from numpy.random import Generator

from art.backdrops import Layer
from art.backdrops.peaks import ridge
from art.paint import Canvas, Size, coordinates, layer, noise, over, wash
from art.regions.lowland.vista import CLIMB, graded_sky, sky_layers, streaks
from art.vec import Array, gradient, smoothstep, vec

ZENITH = "#4c3058"
GLOW = "#f8b070"
PLAIN = "#b87860"
SUN_SIZE = (340, 260)


def sky() -> Array:
    rng = np.random.default_rng(1)
    air = [ZENITH, "#7c3858", "#b8444c", "#e8683c", "#fca048", "#ffd884"]
    color = graded_sky(rng, air, [GLOW, "#d48c68", PLAIN])
    color = streaks(rng, color, 0.55, "#d8543c", "#ffc868")
    color = streaks(rng, color, 0.35, "#6c3050", "#ff9850")
    return layer(color, np.ones(color.shape[:2]))


def sun() -> Array:
    x, y = coordinates(SUN_SIZE)
    distance = np.hypot(x - SUN_SIZE[0] / 2, y - SUN_SIZE[1] / 2)
    disc = gradient(["#fff8d0", "#ffe490", "#ffb858"], y / 110 - 0.65)
    halo = layer("#ffd070", 0.8 * smoothstep(130, 30, distance))
    return over(halo, layer(disc, smoothstep(56.7, 55.3, distance)))


def far_ridges() -> Array:
    rng = np.random.default_rng(2)
    size = (1792, 170)
    band = over(ridge(rng, size, 4, 26, "#d87868"), ridge(rng, size, 34, 26, "#b0607c"))
    band[..., 3] *= smoothstep(size[1], size[1] - 50, coordinates(size)[1])
    return band


def walled_ridge() -> Array:
    return _range(np.random.default_rng(4), (2048, 200), ("#6c4468", "#a05c70", "#dc9070"), 1.0)


def near_ridge() -> Array:
    return _range(np.random.default_rng(9), (1920, 250), ("#58384c", "#885054", PLAIN), 1.6)


def _range(rng: Generator, size: Size, tones: tuple[str, ...], scale: float) -> Array:
    """Spurs that catch the last light, under a crest that carries the wall."""
    line = (size[0], 1)
    crest = 74 + 44 * np.tanh(0.6 * noise(rng, line, (80 * scale, 1), 3)[0])
    below = coordinates(size)[1] - crest
    # Each face follows the slope of the crest above it, and wanders as it descends.
    wander = noise(rng, size, (70 * scale, 30 * scale), 4) * below.clip(0) ** 0.75 * 0.8
    above = (np.arange(size[0]) + wander + 0.6 * below).astype(int) % size[0]
    facing = -np.gradient(crest)[above] + 0.2 * np.sin(above * 2 * np.pi * 26 / size[0])
    color = gradient(tones, below / (size[1] - 80))
    fresh = smoothstep(120, 20, below)
    color = wash(color, "#f09c68", 0.42 * smoothstep(0.06, 0.12, facing) * fresh)
    color = wash(color, "#40284c", 0.26 * smoothstep(-0.16, -0.22, facing) * fresh)
    scrub = noise(rng, size, (2.6, 1.8), 1) + 0.8 * noise(rng, size, (18, 9), 2)
    color = wash(color, "#40284c", 0.35 * smoothstep(1.5, 1.9, scrub) * fresh)
    sinking = smoothstep(size[1], size[1] - 60, below + crest)
    return over(layer(color, smoothstep(-0.7, 0.7, below) * sinking), _wall(size, crest, scale))


def _wall(size: Size, crest: Array, scale: float) -> Array:
    canvas = Canvas(size, 3, looping=True)

    def block(foot: Array, half: float, height: float, color: str) -> None:
        corners = np.array([(-half, 3), (half, 3), (half, -height), (-half, -height)])
        canvas.polygon(foot + corners * scale, color)

    slope = np.gradient(crest)
    for x in range(size[0]):
        merlon = 2.2 * (x / scale % 6 < 3.5)
        block(vec(x, crest[x]), 0.6, 5 + merlon, "#e8a478" if slope[x] > 0.05 else "#b87468")
        block(vec(x, crest[x]), 0.6, -2, "#54344c")
    for start in range(0, size[0], 256):
        x = start + int(crest[start + 40 : start + 128].argmin()) + 40
        foot = vec(x, crest[x])
        block(foot, 9, 17, "#8c5460")
        block(foot - (3 * scale, 0), 6, 17, "#f0b080")
        for offset in (-7.5, -2.5, 2.5, 7.5):
            block(foot + vec(offset, -19) * scale, 1.5, 1, "#d89470")
        for offset in (-6, -1):
            block(foot + vec(offset, -11) * scale, 1, 1, "#54344c")
    return canvas.picture()


LAYERS = [
    *sky_layers(sky),
    Layer("sun", sun, (-560, -355), (0.01, CLIMB), repeat_x=False, shown="day"),
    Layer("far_ridges", far_ridges, (-896, -255), (0.04, CLIMB)),
    Layer("walled_ridge", walled_ridge, (-1024, -262), (0.09, CLIMB + 0.02)),
    Layer("near_ridge", near_ridge, (-960, -190), (0.18, CLIMB + 0.06)),
]
