"""The terrains where nothing grows, and the wash that lights them all."""

import numpy as np

from art.paint import Canvas, layer, noise, terrace, wash
from art.terrain.turf import SIZE, scatter
from art.vec import Array, gradient, smoothstep


def _pebble(canvas: Canvas, rng: np.random.Generator, spot: Array, ground: Array) -> None:
    radius = 0.9 + 3.2 * rng.random() ** 5
    turns = np.linspace(0, 2 * np.pi, 7)[:-1] + rng.random()
    outline = np.c_[np.cos(turns), 0.62 * np.sin(turns)] * rng.uniform(0.75, 1.2, (6, 1)) * radius
    stone = wash(ground, "#aeb0a8", rng.uniform(0.1, 0.9))
    canvas.polygon(spot + outline * 1.1 + (0.3 * radius, 0.3 * radius), ground * (0.72, 0.73, 0.8))
    canvas.polygon(spot + outline, stone * 0.97)
    canvas.polygon(spot + outline * 0.68 - 0.2 * radius, wash(stone, "#fbf2da", 0.6))


def dirt() -> Array:
    rng = np.random.default_rng(21)
    grit = noise(rng, SIZE, (2, 1.2), 1)
    tone = 0.52 + 0.09 * noise(rng, SIZE, (80, 36)) + 0.08 * noise(rng, SIZE, (22, 7))
    tone = 0.35 * tone + 0.65 * terrace(tone + 0.02 * grit, 6)
    ground = gradient(["#ad9c7a", "#c0ae88", "#d0bf96", "#dccda5", "#e7dbb7"], tone + 0.025 * grit)
    scuffs = smoothstep(1.7, 2.3, noise(rng, SIZE, (9, 1.6), 2) - 4 * (tone - 0.5))
    ground = wash(ground, "#9c8768", 0.35 * scuffs)

    canvas = Canvas(SIZE, looping=True)
    for spot in scatter(rng, 0.08 + smoothstep(0.4, 1.8, noise(rng, SIZE, (36, 18))), 7000):
        _pebble(canvas, rng, spot, ground[spot[1], spot[0]])
    pebbles = canvas.picture()
    relief = 0.5 + 0.13 * noise(rng, SIZE, (14, 7)) + 0.3 * pebbles[..., 3]
    return layer(wash(ground, pebbles[..., :3], pebbles[..., 3]), relief)


def water() -> Array:
    """Calm, since the game draws the ripples: only depths, shallows and the sky's sheen."""
    rng = np.random.default_rng(31)
    tone = 0.46 + 0.13 * noise(rng, SIZE, (130, 48), 3)
    tone = 0.6 * tone + 0.4 * terrace(tone, 6, 0.3)
    pond = gradient(["#3f7c90", "#52909e", "#68a4a8", "#84b8b2", "#a8ccbe"], tone)
    sheen = smoothstep(0.7, 2.2, noise(rng, SIZE, (150, 26), 2) + 3 * (tone - 0.5))
    relief = 0.5 + 0.12 * noise(rng, SIZE, (40, 20), 2)
    return layer(wash(pond, "#dce9d6", 0.22 * sheen), relief)


def broad_wash() -> Array:
    """Pools of warm sun and cool cloud shadow about a screen apart. Mid grey changes nothing."""
    rng = np.random.default_rng(41)
    size = (256, 256)
    light = 0.54 + 0.19 * noise(rng, size, (26, 26), 4)
    light = 0.55 * light + 0.45 * terrace(light, 4, 0.2)
    color = gradient(["#5c6876", "#6d767e", "#7f8080", "#898581", "#918a83"], light)
    dryness = noise(rng, size, (18, 18))[..., None] * (0.008, 0.001, -0.003)
    return layer(color + dryness, np.ones(size))
