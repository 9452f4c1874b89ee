"""What the flyer gathers, the bursts that they make, and the hearts that count his life."""

from math import cos, sin, tau

import numpy as np
from PIL import Image

from art.paint import GOLD, INK, Canvas, arc, coordinates, faded, layer, outlined, over, to_image
from art.sheet import Frame
from art.vec import Array, smoothstep, vec

SIZE = (180, 180)
MIDDLE = (90, 90)
AT = vec(*MIDDLE)
SWAY_FRAMES = 8


def animations() -> dict[str, list[Frame]]:
    return {
        "lantern": _swaying(_lantern(), "#ffc860"),
        "peach": _swaying(_peach(), "#8cf0b0"),
        "charm": _swaying(_charm(), "#9c8cff"),
        "heart": [Frame(to_image(_heart("#e8483a", "#ffb4a0")), MIDDLE)],
        "lost_heart": [Frame(to_image(_heart("#4c465a", "#5e5668")), MIDDLE)],
        "sparkle": [Frame(to_image(_sparkle(age / 7)), MIDDLE, 40) for age in range(1, 8)],
        "thunder": [Frame(to_image(_bolt(age)), (90, 520), 55) for age in range(5)],
    }


def _swaying(picture: Array, glow: str) -> list[Frame]:
    x, y = coordinates(SIZE)
    halo = layer(glow, 0.85 * smoothstep(78, 16, np.hypot(x - AT[0], y - AT[1])))
    image = to_image(over(halo, outlined(picture, INK, 1.4)))
    angles = (8 * sin(tau * frame / SWAY_FRAMES) for frame in range(SWAY_FRAMES))
    return [Frame(image.rotate(angle, Image.Resampling.BICUBIC), MIDDLE, 110) for angle in angles]


def _lantern() -> Array:
    canvas = Canvas(SIZE)
    canvas.stroke(AT + [(0, 28), (0, 60)], (1, 1.5, 5, 5), "#d2402f")
    for radii, color in (((34, 29), "#c8301e"), ((28, 26), "#f05a2c"), ((19, 21), "#ff9a44")):
        canvas.ellipse(AT, radii, color)
    canvas.ellipse(AT, (10, 14), "#ffe096")
    for bulge in (-25, -11, 11, 25):
        canvas.stroke(arc(AT, (bulge, 28), -tau / 4, tau / 4)[::4], (0.7, 0.7), "#a82818")
    for y in (-29, 29):
        canvas.stroke(AT + [(-14, y), (14, y)], (4, 4), GOLD)
    return canvas.picture()


def _peach() -> Array:
    canvas = Canvas(SIZE)
    outline = np.array([(5, -40), (5, -40), (30, -14), (30, 18), (0, 31), (-31, 16), (-27, -16)])
    canvas.blob(AT + outline, "#ffe2c0")
    canvas.blob(AT + outline * 0.8 + (1, -8), "#ffaaa0")
    canvas.blob(AT + outline * 0.5 + (3, -20), "#f26a80")
    canvas.stroke(AT + [(4, -36), (-10, -4), (-3, 28)], (0.4, 1.4, 0.5), "#b8485c")
    for side in (-1, 1):
        leaf = AT + [(0, 30), (22 * side, 35), (46 * side, 24)]
        canvas.stroke(leaf, (1, 9, 7, 0.3), "#3f9a62")
        canvas.stroke(leaf, (0.8, 0.3), "#b4e4a0")
    return canvas.picture()


def _charm() -> Array:
    """A strip of yellow paper that bears a thunderbolt."""
    canvas = Canvas(SIZE)
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
    for half, color in (((24, 46), "#ffe070"), ((20, 42), "#c8402e"), ((18, 40), "#ffe070")):
        canvas.polygon(AT + corners * half, color)
    canvas.polygon(AT + [(9, -34), (-13, 5), (-2, 5), (-8, 34), (14, -8), (2, -8)], "#4a34a8")
    return canvas.picture()


def _heart(color: str, shine: str) -> Array:
    canvas = Canvas(SIZE)
    half = np.array([(0, -14), (0, -14), (14, -27), (30, -17), (25, 7), (0, 29)])
    canvas.blob(AT + np.vstack([half, half[:1:-1] * (-1, 1)]), color)
    canvas.stroke(AT + [(-22, -6), (-21, -16), (-12, -20)], (0.6, 3, 0.6), shine)
    return outlined(canvas.picture(), "#f4ead6", 1.6)


def _sparkle(age: float) -> Array:
    canvas, flown = Canvas(SIZE, 3), 1 - (1 - age) ** 2
    for index in range(12):
        ray = vec(cos(tau * index / 12), sin(tau * index / 12)) * (84 - 24 * (index % 2))
        ends = [AT + ray * flown * (0.2 + 0.7 * age), AT + ray * (0.3 + 0.7 * flown)]
        canvas.stroke(ends, (0.3, 5 - 3 * age, 0.3), "#fff4c0")
    return faded(outlined(canvas.picture(), "#f08a20", 1.6), min(1, 2.4 - 2.1 * age))


def _bolt(age: int) -> Array:
    """It ends on its anchor, and takes a new path on every other frame."""
    size, rng = (180, 560), np.random.default_rng(age // 2)
    canvas, y = Canvas(size, 2), np.linspace(10, 520, 11)
    x = 90 + rng.uniform(8, 40, len(y)) * (-1) ** np.arange(len(y)) * (y < y[-1])
    width = 11 - 2 * age
    canvas.polygon(np.vstack([np.c_[x - width, y], np.c_[x + width, y][::-1]]), "#fffcff")
    bolt = outlined(canvas.picture(), "#7458f0", 3.5)
    return faded(bolt, smoothstep(10, 200, coordinates(size)[1]) * (1 - 0.14 * age))
