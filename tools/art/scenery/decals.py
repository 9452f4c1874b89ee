"""Pictures that lie on the ground or the water, painted flat and foreshortened by half."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.random import Generator, default_rng

from art.paint import Canvas, arc, coordinates, faded, layer, noise, over, wash
from art.scenery.piece import Piece
from art.scenery.trees import BLOSSOM, GINKGO
from art.vec import Array, gradient, smoothstep, vec

FORESHORTEN = vec(1, 0.5)
BAMBOO_LITTER = ("#7f8c58", "#b4b070", "#dccf94")
INLAY = ("#7f9098", "#b4b6aa", "#dfd2b4", "#f2e6c6")


def pieces() -> Iterator[Piece]:
    yield centred("taiji_ring", _taiji_ring(150))
    yield centred("fire_carpet", _fire_carpet(120))
    yield centred("firelight", _firelight())
    for index in range(2):
        rng = default_rng(index)
        yield centred(f"cloud_shadow_{index}", _shade(rng, 260, "#2c4468", 0.2))
        yield centred(f"deep_shade_{index}", _shade(rng, 170, "#14343e", 0.42))
    for index in range(3):
        rng = default_rng(index)
        yield centred(f"petals_{index}", _litter(BLOSSOM[1:], 5.0, 1.8, rng))
        yield centred(f"ginkgo_leaves_{index}", _litter(GINKGO[1:], 4.5, 1.8, rng))
        yield centred(f"bamboo_leaves_{index}", _litter(BAMBOO_LITTER, 10, 1.0, rng))
        yield centred(f"lotus_{index}", _lotus(rng, flowers=index + 1))
        yield centred(f"koi_{index}", _koi(rng))
        yield centred(f"scorch_{index}", _scorch(rng))
    for index in range(5):
        yield centred(f"stepping_stone_{index}", _stepping_stone(default_rng(index)))


def centred(name: str, picture: Array) -> Piece:
    return Piece(name, picture, (picture.shape[1] // 2, picture.shape[0] // 2))


def disc(radius: int) -> tuple[tuple[int, int], Array, Array]:
    """The canvas of a disc on the ground, and its pixels' x and y in radii from the middle."""
    size = (2 * radius + 8, radius + 4)
    x, y = coordinates(size)
    return size, (x - size[0] / 2) / radius, (y - size[1] / 2) / radius * 2


def _taiji_ring(radius: int) -> Array:
    """The duelling ring: a worn taiji, the eight trigrams, and a band of radial stones."""
    rng = default_rng(1)
    size, x, y = disc(radius * 2)
    distance, turn = np.hypot(x, y), np.arctan2(y, x) / (2 * np.pi) + 0.5
    inner = 0.58
    dark_eye, light_eye = np.hypot(x - 0.232, y + 0.174), np.hypot(x + 0.232, y - 0.174)
    yin = ((x * 0.6 + y * 0.8 > 0) | (dark_eye < inner / 2)) & (light_eye > inner / 2)
    yin = (yin ^ (np.minimum(dark_eye, light_eye) < 0.08)) & (distance < inner)

    trigram, across = (turn * 8).astype(int) % 8, abs(turn * 8 % 1 - 0.5) * distance
    row = (distance - 0.63) / 0.062
    broken = (trigram >> row.clip(0, 2).astype(int)) & 1
    bars = (row > 0) & (row < 3) & (row % 1 < 0.58) & (across < 0.17) & (across > broken * 0.03)

    stone = (turn * 28).astype(int) % 28
    band = distance > 0.85
    wear, grain = noise(rng, size, (90, 44)), noise(rng, size, (8, 4))
    tone = 0.78 + wear * 0.05 + grain * 0.025 - yin * 0.68 - bars * 0.58
    color = gradient(INLAY, tone - band * rng.uniform(0.15, 0.5, 28)[stone])
    joints = np.where(band, (0.5 - abs(turn * 28 % 1 - 0.5)) * 0.22, 1)
    for groove in (abs(distance - inner), abs(distance - 0.85), abs(distance - 0.99), joints):
        color = wash(color, "#6f7874", smoothstep(0.014, 0.003, groove) * (0.65 + grain * 0.12))
    cracks = smoothstep(0.035, 0, abs(noise(rng, size, (170, 90), 4))) * smoothstep(0, 1, wear)
    return _halved(layer(wash(color, "#6f7470", cracks * 0.5), distance < 1))


def _fire_carpet(radius: int) -> Array:
    """The master's round rug. It is dusky, so that red robes stand out on it."""
    size, x, y = disc(radius * 2)
    distance, angle = np.hypot(x, y), np.arctan2(y, x)
    weave = noise(default_rng(2), size, (60, 30), 5)
    color = gradient(["#40364a", "#544254", "#664c58"], 0.5 + weave * 0.14)
    color = wash(color, "#96463e", distance > 0.78)
    petals = 0.36 + 0.2 * abs(np.sin(angle * 4)) ** 0.7 + 0.08 * abs(np.sin(angle * 4)) ** 14
    color = wash(color, "#96463e", distance < petals)
    fret = abs(distance - 0.87 - 0.035 * np.tanh(5 * np.sin(angle * 22)))
    for thread in (abs(distance - 0.78), abs(distance - 0.96), fret, abs(distance - petals)):
        color = wash(color, "#d4a85c", smoothstep(0.018, 0.008, thread) * 0.85)
    color = wash(color, "#b8744a", distance < petals * 0.55)
    color = wash(color, "#d4a85c", (distance < 0.14) * 0.85)
    return _halved(layer(color, distance < 0.985 + 0.015 * np.sin(angle * 150)))


def _halved(picture: Array) -> Array:
    """Smooths a picture that was painted at twice its size."""
    height, width, _ = picture.shape
    return picture.reshape(height // 2, 2, width // 2, 2, 4).mean((1, 3))


def _litter(tones: Sequence[str], length: float, half_width: float, rng: Generator) -> Array:
    canvas = Canvas((220, 110))
    for at in (rng.normal(size=(90, 2)) * 40).clip(-95, 95) * FORESHORTEN + (110, 55):
        angle = rng.random() * 2 * np.pi
        span = vec(np.cos(angle), np.sin(angle) * 0.55) * length
        canvas.stroke([at, at + span], (0.3, half_width, 0.2), gradient(tones, rng.random()))
    return canvas.picture()


def _lotus(rng: Generator, flowers: int) -> Array:
    canvas = Canvas((130, 80))
    pads = rng.uniform(-1, 1, (11, 2)) * (46, 19) + (65, 44)
    for at in pads[np.argsort(pads[:, 1])]:
        radii, notch = FORESHORTEN * rng.uniform(6, 14), rng.random() * 2 * np.pi
        green = gradient(["#4c8a60", "#78ac68", "#b4cc7c"], rng.random())
        for drop, color in ((1.8, vec(0.16, 0.36, 0.39)), (0, green)):
            centre = at + (0, drop)
            canvas.polygon(np.vstack([centre, arc(centre, radii, notch, notch + 5.85)]), color)
        for vein in arc(at, radii * 0.8, notch + 0.5, notch + 5.3)[::5]:
            canvas.stroke([at, vein], (0.4, 0.1), green * 1.18)
    for at in pads[:flowers]:
        for spread in (-9, 9, -6, 6, -3, 3, 0):
            tip = at + (spread, abs(spread) ** 2 * 0.1 - 12)
            pink = gradient(["#ffecec", "#f6a4b8", "#e26c90"], abs(spread) / 9)
            canvas.stroke([at, tip], (0.8, 2.4, 0), pink)
    return canvas.picture()


def _koi(rng: Generator) -> Array:
    """A pair of carp, circling under a ripple."""
    canvas = Canvas((90, 50))
    centre, start = vec(45, 24), rng.random() * 2 * np.pi
    for offset, skin, patch in ((0, "#ee6c3c", "#fbe8d0"), (2.8, "#f8f0e2", "#e2502f")):
        spine = arc(centre, FORESHORTEN * 24, start + offset, start + offset + 1.35)
        girth = (0.8, 3.0, 3.0, 2.0, 0.7, 2.8)
        canvas.stroke(spine[::6] + (1, 4), girth, "#2f6470", 0.5)
        canvas.stroke([spine[8] + (-2, -5), spine[8] + (2, 5)], (0.3, 1.5, 0.3), skin, 0.7)
        canvas.stroke(spine[::6], girth, skin)
        canvas.stroke(spine[5:15:4], (0.5, 2, 0.5), patch)
    canvas.stroke(arc(centre, FORESHORTEN * 38, 0.3, 2.6)[::4], (0, 0.6, 0), "#eef4e4", 0.6)
    return faded(canvas.picture(), 0.92)


def _scorch(rng: Generator) -> Array:
    """Streaks of soot about pale ash and charred sticks. A plain blot would read as a shadow."""
    size, x, y = disc(60)
    streaks = np.interp(np.arctan2(y, x), np.linspace(-np.pi, np.pi, 60), rng.random(60))
    burn = 1 - np.hypot(x, y) * (1.05 + streaks * 0.7) + noise(rng, size, (7, 4)) * 0.08
    soot = gradient(["#8a7050", "#5c4c44", "#48404a", "#aaa49c"], burn * 1.25)
    debris = Canvas(size)
    for at in rng.normal(size=(9, 2)) * (13, 6) + np.divide(size, 2):
        span = rng.normal(size=2) * (8, 4)
        debris.stroke([at - span, at + span], (1.0, 1.4, 0.6), "#332a30")
        debris.ellipse(at + span, (1.4, 1.0), "#f58a3c")
    return over(layer(soot, smoothstep(0.02, 0.3, burn) * 0.6), debris.picture())


def _shade(rng: Generator, radius: int, color: str, opacity: float) -> Array:
    size, x, y = disc(radius)
    cover = 1 - np.hypot(x, y) * (1.3 + noise(rng, size, (90, 36), 4).clip(-1.3) * 0.2)
    return layer(color, smoothstep(0, 0.5, cover) * opacity)


def _firelight() -> Array:
    _, x, y = disc(84)
    return layer("#ffb45c", smoothstep(1, 0, np.hypot(x, y)) * 0.4)


def _stepping_stone(rng: Generator) -> Array:
    size = (56, 34)
    angles = np.linspace(0, 2 * np.pi, 7, endpoint=False) + rng.normal(size=7) * 0.2
    outline = np.c_[np.cos(angles), np.sin(angles)] * rng.uniform(16, 23, (7, 1)) * FORESHORTEN
    outline += (28, 15)
    side, top = Canvas(size), Canvas(size)
    side.blob((outline - (28, 15)) * 1.1 + (29, 18), "#38504c", 0.4)
    side.blob(outline + (0, 2.5), "#79827f")
    top.blob(outline, "#ffffff")
    grain = noise(rng, size, (14, 7), 4) * 0.1 - (coordinates(size)[0] - 28) / 110
    face = gradient(INLAY, rng.uniform(0.4, 0.6) + grain)
    return over(side.picture(), layer(face, top.picture()[..., 3]))
