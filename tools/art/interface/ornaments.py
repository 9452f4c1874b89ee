"""The small marks of the interface: the seal, the stroke under a menu's focus, and gold clouds.

Plates, rings and scrolls are not here: the game paints those for their exact size.
"""

import numpy as np

from art.brush import Stroke, ink_mask
from art.interface.pen import Pen, spiral
from art.paint import CINNABAR, GOLD, Canvas, Size, coordinates, layer, noise, outlined, wash
from art.vec import Array, gradient, smoothstep, vec


def gilt(size: Size) -> Array:
    """Gold leaf, with bands of sheen running across it."""
    x, y = coordinates(size)
    sheen = 0.55 + 0.4 * np.cos(9 * (x + y) / sum(size) - 2)
    return gradient(["#a87a34", GOLD, "#fbe8aa"], sheen)


def seal(size: Size = (156, 156)) -> Array:
    """A stamp in cinnabar paste, worn at its edges."""
    rng = np.random.default_rng(6)
    x, y = coordinates(size)
    rounding = min(size) / 10
    half = vec(*size) / 2
    beyond = (abs(np.dstack([x, y]) - half) - half + rounding + 3).clip(0)
    inside = rounding - np.linalg.norm(beyond, axis=2) + 0.55 * noise(rng, size, (8, 8))
    paste = smoothstep(-3.4, -2.4, noise(rng, size, (2.2, 2.2), 2) + 0.16 * inside)
    color = wash(CINNABAR, "#a82a26", 0.3 + 0.16 * noise(rng, size, (16, 16)))
    return layer(color, smoothstep(-0.6, 0.6, inside) * paste)


def swash() -> Array:
    """One pull of a wide brush, which runs dry only beyond where words can stand."""
    rng = np.random.default_rng(12)
    size = (900, 156)
    x, y = coordinates(size)
    path = [(78, 80), (300, 78), (600, 77), (866, 73)]
    dryness = (0.12, 0, 0, 0, 0, 0, 0.04, 0.1, 0.42, 0.86)
    cover = ink_mask(rng, size, Stroke(path, (60, 66, 64, 62, 58, 46), dryness))
    grain = noise(rng, size, (240, 4), 2)
    color = gradient(["#d8503a", "#bc342a", "#962426"], y / size[1] + 0.06 * grain)
    flecks = smoothstep(0.2, 0.6, grain - 3 + 2.9 * smoothstep(740, 860, x))
    return layer(wash(color, GOLD, flecks), cover)


def cloud() -> Array:
    """Its head is to the right, and its tail trails away to the left."""
    size = (216, 90)
    canvas = Canvas(size)
    pen = Pen(canvas, vec(150, 48), 2 * np.eye(2))
    pen.stroke([(0, 9), (-24, 10), (-46, 5), (-72, 8)], (6, 5, 2.6, 0))
    pen.stroke([(-16, -5), (-32, -7), (-50, -4)], (0, 1.6, 0))
    for x, y, radius in ((3, -7, 13), (19, 6, 10), (-12, 5, 9), (4, 7, 9)):
        pen.disc((x, y), radius)
    pen.stroke(spiral((3, -6), (12, 1.5), (2.7, -4.2)), (0, 1.3, 1.3, 0.8), None)
    pen.stroke(spiral((19.5, 6.5), (8, 1.2), (2.4, -3.6)), (0, 1.2, 1.1, 0.7), None)
    leaf = gradient(["#f4d684", GOLD, "#b8863a"], coordinates(size)[1] / size[1])
    return outlined(layer(leaf, canvas.picture()[..., 3]), "#6a4424", 1.6)
