"""The chasm: rank behind rank of pillars and stalactites, against a far glow."""

import numpy as np
from numpy.random import Generator, default_rng

from art.backdrops import Layer
from art.paint import Canvas, Size, blur, coordinates, layer, noise, over, wash
from art.regions.cave.glows import AMETHYST, AZURE, JADE
from art.vec import Array, gradient, ramp, smoothstep

ROOF = "#10142c"
HEIGHT = 1100
AIR = (ROOF, "#1c2858", "#2c588c", "#50b0c0", "#60c8c4", "#3c8cb4", "#2c60a0", "#28488c", "#1c2c64")


def _air(size: Size) -> Array:
    return gradient(AIR, coordinates(size)[1] / HEIGHT)


def _spike(
    canvas: Canvas, rng: Generator, x: float, ends: tuple[float, float], widths: Array
) -> None:
    """A lumpy spindle between two rows, lit on its left. `widths` are its half widths."""
    rows = ramp(40, *ends)
    half = np.interp(ramp(40), ramp(len(widths)), widths) * rng.uniform(0.86, 1.1, 20).repeat(2)
    for left, right, tone in ((-1, 1, 0.0), (-0.95, -0.1, 0.45), (-0.95, -0.62, 1.0)):
        wander = rng.normal(0, 0.07, 20).repeat(2) * (tone > 0)
        edges = np.c_[x + half * left, rows], np.c_[x + half * (right + wander), rows][::-1]
        canvas.polygon(np.vstack(edges), (tone, tone, tone))


def _crystals(canvas: Canvas, rng: Generator, foot: tuple[float, float], scale: float) -> None:
    tones = (JADE, AMETHYST, AZURE)[rng.integers(3)]
    for lean, tone in ((-0.6, 2), (0.6, 1), (0.05, 4)):
        shard = np.array([(-1.5, 0), (-2, -7), (0, -10), (2, -7), (1.5, 0)]) * (1 - abs(lean) / 2)
        shard[:, 0] -= shard[:, 1] * lean
        canvas.polygon(shard * scale + foot, tones[tone])


def _rank(seed: int, width: int, girth: float, haze: float) -> Array:
    """A nearer rank has thicker spikes, and a higher roof and lower floor."""
    rng, size = default_rng(seed), (width, HEIGHT)
    rock, sparks = Canvas(size, 2, looping=True), Canvas(size, 2, looping=True)
    roof, floor = 300 - 3 * girth, 400 + 8 * girth
    for x in np.arange(0, width, girth * 13) + rng.uniform(0, girth * 6):
        waist = np.array([2.4, 1.3, 0.7, 0.5, 0.8, 1.3, 1.7, 2.2]) * girth * rng.uniform(0.8, 1.2)
        _spike(rock, rng, x + rng.normal() * girth * 2, (roof - 60, floor + 9 * girth), waist)
    for x in rng.uniform(0, width, int(width / girth * 1.3)):
        long = rng.random() ** 3
        taper = np.array([1.3, 0.62, 0.34, 0.02]) * girth * (0.5 + 0.5 * long)
        _spike(
            rock, rng, x, (roof - 2 * girth, roof + girth * 1.5 + (60 + 3 * girth) * long), taper
        )
    for x in rng.uniform(0, width, int(width / girth * 0.55)):
        tall = girth * (1 + 6 * rng.random() ** 2)
        taper = np.array([0.05, 0.45, 0.7, 0.9, 1.2, 1.5]) * girth
        _spike(rock, rng, x, (floor - tall, floor + 9 * girth), taper)
        if rng.random() < 0.25:
            _crystals(sparks, rng, (x, floor - tall * 0.7), 0.5 + girth / 16)
    for spot in rng.normal((0, roof), (width, 26), (90, 2)) % size:
        sparks.ellipse(spot, (0.9, 0.9), AZURE[4], rng.uniform(0.4, 1))

    y, shapes, lights = coordinates(size)[1], rock.picture(), sparks.picture()
    color = wash("#141a40", "#4c74b0", 0.55 * shapes[..., 0] * smoothstep(roof - 60, roof + 60, y))
    color = wash(
        color, _air(size), np.maximum(haze, smoothstep(floor - 3 * girth, floor + 9 * girth, y))
    )
    solid = shapes[..., 3] * smoothstep(floor + 9 * girth, floor + 3 * girth, y)
    solid = np.maximum(solid, smoothstep(roof, roof - girth, y))
    bloom = layer(AZURE[4], (blur(lights[..., 3], girth / 3 + 3) * 1.6).clip(0, 0.45))
    return over(layer(wash(color, ROOF, smoothstep(roof, 40, y)), solid), bloom, lights)


def _far() -> Array:
    size = (1280, HEIGHT)
    air = _air(size)
    violet = smoothstep(0, 1.6, noise(default_rng(1), size, (220, 400), 1)) * air[..., 1]
    glow = layer(wash(air, "#b080e8", violet), np.ones_like(violet))
    return over(glow, _rank(2, size[0], 9, 0.72), _rank(3, size[0], 16, 0.45))


def _near() -> Array:
    return _rank(4, 1536, 32, 0.14)[:940]


# Only a layer that is `shown` escapes the map's light, and these shine by their own.
LAYERS = (
    Layer("chasm", _far, (-640, -550), (0.06, 0.02), shown="day"),
    Layer("pillars", _near, (-768, -540), (0.2, 0.04), shown="day"),
)
