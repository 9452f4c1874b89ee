"""The green terrains: grass, meadow and the floor of the bamboo forest."""

from collections.abc import Sequence

import numpy as np

from art.paint import Canvas, layer, noise, terrace, wash
from art.vec import Array, gradient, rgb, smoothstep

SIZE = (1024, 512)
# Shade leans to blue and light to yellow, as on the sprites.
BLADE_SHADE = np.array([0.76, 0.85, 0.88])
BLADE_LIGHT = np.array([1.15, 1.11, 1.04])


def scatter(rng: np.random.Generator, density: Array, attempts: int) -> Array:
    """Pixels (x, y), each kept with the chance in `density`, from the far side to the near."""
    spots = rng.integers(0, density.shape[::-1], (attempts, 2))
    spots = spots[rng.random(attempts) < density[spots[:, 1], spots[:, 0]]]
    return spots[np.argsort(spots[:, 1], kind="stable")]


def _coats(rng: np.random.Generator, colors: Sequence[str]) -> tuple[Array, Array]:
    """The wet underpainting, and its tone from 0 to 1."""
    blades = noise(rng, SIZE, (1.6, 4), 1)
    tone = 0.5 + 0.08 * noise(rng, SIZE, (120, 56)) + 0.075 * noise(rng, SIZE, (30, 12))
    # Each coat dries to an edge of upright flicks, which reads as grass.
    tone = 0.3 * tone + 0.7 * terrace(tone + 0.028 * blades, 6, 0.12)
    return gradient(colors, tone + 0.014 * blades), tone


def _tuft(canvas: Canvas, rng: np.random.Generator, root: Array, tall: float, color: Array) -> None:
    count = int(rng.integers(3, 6))
    for fan in np.linspace(-1, 1, count) + rng.normal(0, 0.2, count):
        height = tall * rng.uniform(0.65, 1.1) * (1 - 0.25 * abs(fan))
        lean = height * (0.42 * fan + 0.14)
        blade = [(-0.5, 0), (0.3 * lean - 0.4, -0.55 * height), (lean, -height)]
        blade += [(0.3 * lean + 0.4, -0.5 * height), (0.5, 0)]
        canvas.polygon(root + np.array(blade) + (fan * count * 0.55, 0), color)


def _sward(rng: np.random.Generator, ground: Array, tufts: int, tall: float) -> Canvas:
    """Drifts of tufts, each tinted from the ground it stands on so that none shouts."""
    canvas = Canvas(SIZE, looping=True)
    drifts = noise(rng, SIZE, (40, 16))
    for root in scatter(rng, 0.1 + 0.9 * smoothstep(-0.2, 1.2, drifts), tufts):
        color = ground[root[1], root[0]]
        height = tall * rng.uniform(0.7, 1.1) * (1 + 0.25 * max(0, drifts[root[1], root[0]]))
        if rng.random() < 0.6:
            _tuft(canvas, rng, root + (1, 0.6), height, color * BLADE_SHADE)
        if rng.random() < 0.6:
            _tuft(canvas, rng, root, height, color * BLADE_LIGHT)
    return canvas


def _flowers(
    canvas: Canvas, rng: np.random.Generator, colors: Sequence[str], attempts: int
) -> None:
    for color in colors:
        beds = smoothstep(1.0, 2.2, noise(rng, SIZE, (34, 16), 2))
        for spot in scatter(rng, beds + 0.006, attempts):
            radius = rng.uniform(0.9, 1.6)
            canvas.ellipse(spot + (0.7, 1.5), (radius, radius * 0.7), "#6f9068")
            canvas.ellipse(spot, (radius, radius * 0.78), color)


def _finish(rng: np.random.Generator, ground: Array, tone: Array, growth: Canvas) -> Array:
    plants = growth.picture()
    spikes = noise(rng, SIZE, (1.5, 6), 1)
    relief = 0.44 + 0.12 * noise(rng, SIZE, (12, 6), 2) + 0.1 * spikes + 0.4 * (tone - 0.5)
    return layer(wash(ground, plants[..., :3], plants[..., 3]), relief + 0.5 * plants[..., 3])


def sward(seed: int, colors: Sequence[str], tufts: int, tall: float) -> Array:
    """Plain grass in any colours, from dark to light. Its blades are about `tall` pixels."""
    rng = np.random.default_rng(seed)
    ground, tone = _coats(rng, colors)
    return _finish(rng, ground, tone, _sward(rng, ground, tufts, tall))


def grass() -> Array:
    rng = np.random.default_rng(11)
    ground, tone = _coats(rng, ["#587f6a", "#739470", "#8ea778", "#a8b782", "#c2c590"])
    return _finish(rng, ground, tone, _sward(rng, ground, 9000, 6.5))


def meadow() -> Array:
    rng = np.random.default_rng(12)
    ground, tone = _coats(rng, ["#809e74", "#98af7a", "#afbb84", "#c4c690", "#d6d1a0"])
    growth = _sward(rng, ground, 8000, 7.5)
    _flowers(growth, rng, ["#fdf8e8", "#f6dc7c", "#f4b4c0", "#fdf8e8"], 5000)
    return _finish(rng, ground, tone, growth)


def forest() -> Array:
    rng = np.random.default_rng(13)
    ground, tone = _coats(rng, ["#3c625e", "#4a7164", "#5a8068", "#6e906e", "#8aa376"])
    growth = _sward(rng, ground, 4500, 7)
    litter = 0.06 + smoothstep(0.2, 1.6, noise(rng, SIZE, (50, 24)))
    for spot in scatter(rng, litter, 11000):
        turn = rng.uniform(0, np.pi)
        half = np.array([np.cos(turn), 0.5 * np.sin(turn)]) * rng.uniform(3.5, 6)
        dried = rgb("#b9b27a" if rng.random() < 0.6 else "#86ab78")
        color = wash(ground[spot[1], spot[0]], dried, rng.uniform(0.2, 0.65))
        leaf = np.array([spot - half, spot - (0, 0.5), spot + half])
        growth.stroke(leaf + (0.6, 0.8), (0, 0.8, 0.6, 0), ground[spot[1], spot[0]] * BLADE_SHADE)
        growth.stroke(leaf, (0, 0.85, 0.6, 0), color)
    return _finish(rng, ground, tone, growth)
