"""Snow, and what feet, brooms and hot water make of it.

Where people walk and fight it is kept well below white, so that white robes show.
"""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from art.paint import Canvas, blur, coordinates, layer, noise, terrace, wash
from art.regions.halls.inlays import lotus
from art.regions.temple.mountain import RED_PLUM
from art.scenery.piece import Piece
from art.terrain import Terrain, paving
from art.terrain.turf import SIZE, scatter
from art.vec import Array, gradient, smoothstep, vec

SNOW_TONES = ("#84a8e4", "#a0c0f0", "#c0d8f8", "#e0eeff", "#f8fcff")
POOL_SIZE = (512, 256)  # enough for textures that cover little ground
HOLLOW = "#7898d4"


def _dunes(rng: Generator, tone: float, contrast: float) -> Array:
    """Crests that the wind has drawn out, lit from the left."""
    height = noise(rng, SIZE, (150, 52), 2) - 1.1 * abs(noise(rng, SIZE, (170, 44), 2))
    height = blur(height, 1.0)
    slope = 1.6 * (np.roll(height, -1, 1) - height) + np.roll(height, -1, 0) - height
    grain = noise(rng, SIZE, (2, 1.4), 1)
    light = tone + contrast * np.tanh(slope / slope.std() * 0.8) + 0.012 * grain
    light += 0.02 * noise(rng, SIZE, (30, 3), 2)
    color = gradient(SNOW_TONES, 0.4 * light + 0.6 * terrace(light, 7, 0.2))
    color = wash(color, "#ffffff", 0.8 * smoothstep(2.7, 3.1, grain))
    return layer(color, 0.5 + 0.15 * noise(rng, SIZE, (40, 18), 2))


def _snow() -> Array:
    return _dunes(np.random.default_rng(1), 0.68, 0.24)


def _drift() -> Array:
    return _dunes(np.random.default_rng(2), 0.92, 0.26)


def _footprint(canvas: Canvas, at: Array, size: float) -> None:
    canvas.ellipse(at + (0.8, 0.9), vec(4.6, 2.5) * size, "#f0f6ff", 0.8)
    canvas.ellipse(at, vec(4.2, 2.2) * size, HOLLOW, 0.9)


def _trodden() -> Array:
    rng = np.random.default_rng(3)
    tone = 0.42 + 0.08 * noise(rng, SIZE, (50, 22), 4)
    snow = wash(gradient(SNOW_TONES, terrace(tone, 9, 0.25)), "#b4c0d8", 0.25)
    canvas = Canvas(SIZE, looping=True)
    for spot in scatter(rng, smoothstep(-1, 1.5, noise(rng, SIZE, (40, 20))), 4200):
        _footprint(canvas, spot, rng.uniform(0.7, 1.1))
    prints = canvas.picture()
    relief = 0.5 + 0.16 * noise(rng, SIZE, (16, 8), 2) + 0.2 * prints[..., 3]
    return layer(wash(snow, prints[..., :3], 0.5 * prints[..., 3]), relief)


def _swept() -> Array:
    """The common paving in slate, with snow in its joints and in the broom's streaks."""
    rng = np.random.default_rng(4)
    stones = paving.paving()
    relief = stones[..., 3]
    slate = gradient(["#7088ac", "#90a4c0", "#b4c0cc"], (stones[..., 0] - 0.62) * 3.4)
    lying = noise(rng, SIZE, (90, 42))
    joints = smoothstep(0.2, 0.04, relief) * smoothstep(-1.6, 0.5, lying)
    dust = smoothstep(0.6, 2.6, lying + 0.45 * noise(rng, SIZE, (16, 2), 2))
    slate = wash(slate, "#586080", 0.6 * smoothstep(0.08, 0, relief))
    return layer(wash(slate, "#e4f0ff", np.maximum(0.85 * joints, 0.6 * dust)), relief)


def _thawed() -> Array:
    rng = np.random.default_rng(5)
    tone = 0.5 + 0.16 * noise(rng, POOL_SIZE, (22, 10), 4)
    rock = gradient(["#50648c", "#6c80a0", "#90a0b4"], terrace(tone, 5))
    moss = smoothstep(0.5, 0.9, noise(rng, POOL_SIZE, (26, 12), 4))
    return layer(wash(rock, "#609c80", 0.55 * moss), tone)


def _spring() -> Array:
    tone = 0.5 + 0.16 * noise(np.random.default_rng(6), POOL_SIZE, (90, 40))
    return layer(gradient(["#2c9cc0", "#58c8d8", "#a8ecec"], tone), tone)


def decals() -> Iterator[Piece]:
    yield lotus("mandala", 170, ("#62789c", "#8ca0c0", "#b4c0cc", "#d8c8a0"))
    headings = {"x": vec(1, 0.5), "y": vec(-1, 0.5), "across": vec(1.3, 0)}
    for seed, (name, heading) in enumerate(headings.items()):
        rng = np.random.default_rng(seed)
        canvas = Canvas((260, 130))
        for step in range(-7, 8):
            wander = vec(0, 1) * (3.2 * (-1) ** step + 7 * np.sin(step * 0.45))
            _footprint(canvas, (130, 65) + heading * step * 12.5 + wander + rng.normal(0, 1, 2), 1)
        yield Piece(f"footprints_{name}", canvas.picture(), (130, 65))
    for index in range(3):
        yield _snowbank(index)
    for index in range(2):
        rng = np.random.default_rng(index)
        canvas = Canvas((200, 100))
        for at in rng.normal((100, 50), (36, 17), (46, 2)):
            canvas.ellipse(at, (2.0, 1.3), gradient(RED_PLUM[1:], rng.random()))
        yield Piece(f"petals_{index}", canvas.picture(), (100, 50))


def _snowbank(seed: int) -> Piece:
    """A drift with a sharp crest and a blue lee, which melts into the snow round it."""
    size = (220 + 30 * seed, 90)
    x, y = coordinates(size)
    x, y = x / size[0] * 2 - 1, y / size[1] * 2 - 1
    beyond = y - 0.26 * np.sin(x * 3.4 + seed * 2) + 0.35 * x + 0.1
    swell = np.maximum(1 - x**2 * 1.15, 0) ** 1.5 + 1e-3
    lee = smoothstep(-0.02, 0.03, beyond)
    fade = smoothstep(0.75, 0.1, abs(beyond) / swell) * smoothstep(1, 0.7, np.hypot(x, y))
    return Piece(f"snowbank_{seed}", layer(wash("#ffffff", "#90b4ec", lee), 0.85 * fade), (110, 45))


TERRAINS = (
    Terrain("thawed", _thawed, "#ff74788c", 0.05, 0.4, 0.3),
    Terrain("spring", _spring, "#ff62c8c8", 0.04, 0.3, 0.2, "#d0285070", 0.4, None, "feet", 0.45),
    Terrain("swept", _swept, "#ff9094a8", 0.03, 0.6, 0.3),
    Terrain("trodden", _trodden, "#ffb4bcd8", 0.1, 0.6, 0.3),
    Terrain("snow", _snow, "#ffd4dcee", 0.04, 0.5, 0.3, "#907ca0e0", 0.14),
    Terrain("drift", _drift, "#ffeef0f8", 0.05, 0.6, 0.3, "#8090b4ec", 0.3),
)
