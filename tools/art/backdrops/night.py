"""The night sky, which any outdoor map lays over its own."""

import numpy as np

from art.paint import Canvas, coordinates, layer, noise, over, terrace, wash
from art.vec import Array, gradient, smoothstep

SKY_SIZE = (1536, 560)
MOON_SIZE = (280, 280)
MOON_RADIUS = 46


def stars() -> Array:
    """It thins toward the horizon, where the darkened day sky shows through."""
    rng = np.random.default_rng(11)
    _, y = coordinates(SKY_SIZE)
    down = y / SKY_SIZE[1]
    color = gradient(["#121a3c", "#1a2650", "#27396a", "#425a8c", "#5a70a0"], down)
    wisps = noise(rng, SKY_SIZE, (190, 15)) + 0.6 * noise(rng, SKY_SIZE, (260, 70), 1)
    color = wash(color, "#7488b8", 0.3 * smoothstep(1.2, 1.5, wisps))
    canvas = Canvas(SKY_SIZE, looping=True)
    for spot in rng.random((420, 2)) * (SKY_SIZE[0], 0.72 * SKY_SIZE[1]):
        size = 0.5 + 0.9 * rng.random() ** 4
        canvas.stroke(spot + [(0, 0), (0.3, 0)], (size, size), "#fdf3d6", rng.uniform(0.35, 1))
    return over(layer(color, smoothstep(1, 0.7, down)), canvas.picture())


def moon() -> Array:
    rng = np.random.default_rng(12)
    x, y = coordinates(MOON_SIZE)
    distance = np.hypot(x - MOON_SIZE[0] / 2, y - MOON_SIZE[1] / 2)
    halo = layer("#b9ccf0", 0.55 * smoothstep(MOON_SIZE[0] / 2, 20, distance) ** 2)
    seas = terrace(smoothstep(-0.2, 1.6, noise(rng, MOON_SIZE, (22, 22))), 3)
    face = wash("#fdf5d8", "#d5d2c0", 0.7 * seas)
    return over(halo, layer(face, smoothstep(MOON_RADIUS + 0.7, MOON_RADIUS - 0.7, distance)))
