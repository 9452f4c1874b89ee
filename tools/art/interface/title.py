"""The game's name, 武林, written stroke by stroke."""

from collections.abc import Sequence

import numpy as np

from art.brush import Stroke, ink_mask
from art.interface.landscape import Mountain, massif
from art.interface.ornaments import seal
from art.interface.pen import SCALE
from art.paint import (
    INK,
    PAPER,
    Canvas,
    Size,
    blank,
    coordinates,
    faded,
    layer,
    noise,
    over,
    stamp,
    to_image,
    wash,
)
from art.vec import Array, gradient, smoothstep, vec

# Each character fills a square of 100, in the order of writing.
WU = (
    Stroke([(21, 25), (32, 23.5), (43, 20)], (4.6, 3.4, 3.9), (0, 0.25)),
    Stroke([(6, 45), (28, 41), (55, 35.5), (79, 31)], (5.2, 4.0, 2.6, 2.7, 4.2), (0, 0.4, 0.2)),
    Stroke([(36, 48), (37.5, 62), (36.5, 78)], (4.8, 3.8, 3.6), (0, 0.3)),
    Stroke([(39, 62), (46, 60), (52, 58)], (2.4, 3.2, 3.9), (0, 0.1)),
    Stroke([(17, 60), (20, 71), (21, 83)], (4.4, 3.7, 3.2), (0, 0.25)),
    Stroke([(6, 88), (14, 87), (34, 80), (60, 69)], (5, 5.4, 3.6, 0.7), (0, 0.15, 0.5)),
    Stroke(
        [(51, 3), (55, 26), (62, 52), (74, 76), (87, 91), (96, 95)],
        (5.6, 4.1, 3.5, 4.8, 6.2, 5.4),
        (0, 0.12, 0.48, 0.54, 0.25),
    ),
    Stroke([(96, 94), (98, 84), (99, 68)], (5.6, 3.2, 0.4), (0.1, 0.5)),
    Stroke([(70, 8), (77, 12), (82, 18)], (1.6, 4.6, 5.6), (0, 0.1)),
)
LIN = (
    Stroke([(5, 40), (22, 37), (42, 30)], (5, 3.6, 1.6), (0, 0.35)),
    Stroke([(27, 8), (28.5, 34), (27.5, 66), (27, 91)], (5.6, 4.2, 3.8, 5), (0, 0.3, 0.45, 0.2)),
    Stroke([(26, 40), (19, 56), (10, 68), (0, 77)], (3, 4, 3.4, 0.6), (0, 0.2, 0.5)),
    Stroke([(32, 50), (37, 53), (41, 58)], (1.8, 3.6, 4.2), (0, 0.1)),
    Stroke([(51, 35), (68, 30.5), (88, 26)], (3.4, 2.7, 4.5), (0, 0.35, 0.15)),
    Stroke(
        [(64, 0), (66, 30), (65.5, 68), (65, 106)], (6, 4.6, 4.6, 4.8, 1.2), (0, 0.1, 0.4, 0.62)
    ),
    Stroke([(63, 36), (57, 53), (49, 67), (38, 78)], (2.8, 3.9, 3.2, 0.5), (0, 0.2, 0.5)),
    Stroke(
        [(68, 38), (76, 53), (86, 66), (96, 73), (112, 75)],
        (2, 3.4, 5.4, 6.8, 0.6),
        (0, 0.1, 0.3, 0.55),
    ),
)
# 云山, "cloud mountain", as cut in the seal: straight runs on a grid 10 wide.
SEAL_CUTS = (
    [(2, 0), (8, 0)],
    [(0, 3), (10, 3)],
    [(4.4, 3), (1, 8.4), (9, 8)],
    [(7, 5.6), (9.6, 9.2)],
    [(5, 12), (5, 21)],
    [(0.4, 15), (0.4, 21), (9.6, 21), (9.6, 15)],
)


def write(
    rng: np.random.Generator, size: Size, character: Sequence[Stroke], corner: Array, scale: float
) -> Array:
    """The ink that a character leaves."""
    bare = np.ones(size[::-1])
    for stroke in character:
        points, widths = np.multiply(stroke.points, scale), np.multiply(stroke.widths, 1.24 * scale)
        bare *= 1 - ink_mask(rng, size, Stroke(corner + points, widths, stroke.dryness))
    return 1 - bare


def _signature() -> Array:
    size = (62, 106)
    cuts = Canvas(size)
    for cut in SEAL_CUTS:
        points = np.multiply(cut, 3.4) + (14, 17)
        for start, end in zip(points, points[1:], strict=False):
            cuts.stroke([start, end], (2.3, 2.0, 2.3), PAPER)
        for point in points:
            cuts.ellipse(point, (2.3, 2.3), PAPER)
    return over(seal(size), cuts.picture())


def name() -> Array:
    """Down a hanging scroll, before a moon of gold leaf and far hills."""
    rng = np.random.default_rng(8)
    size = (304 * SCALE, 352 * SCALE)
    x, y = coordinates(size)
    stain = (y - 130) / 330 + 0.04 * noise(rng, size, (90, 8))
    moon = layer(
        gradient(["#dca440", "#ecc46c", "#f6e0a8"], stain),
        0.9 * smoothstep(171, 169, np.hypot(x - 660, y - 270)),
    )
    hills = blank(size)
    for across, top, half_width, height in ((34, 176, 30, 130), (272, 216, 26, 100)):
        massif(hills, rng, Mountain(across, top, half_width, height, haze=0.45))
    hills = faded(hills, smoothstep(456, 420, abs(x - size[0] / 2)))
    ink = np.maximum(
        write(rng, size, WU, vec(200, 50), 4.7), write(rng, size, LIN, vec(205, 555), 4.25)
    )
    splashes = Canvas(size)
    for centre in ((640, 110), (230, 500)):
        for spot in rng.normal(centre, 24, (7, 2)):
            radius = 1 + 4 * rng.random() ** 3
            splashes.ellipse(spot, (radius, 0.85 * radius), INK)
    color = wash("#12101a", "#34384e", 0.2 + 0.16 * noise(rng, size, (50, 50), 4))
    picture = over(moon, hills, splashes.picture(), layer(color, ink))
    stamp(picture, _signature(), 76, 90)
    return picture


def icon() -> Array:
    """武 in paper white on a seal. It is painted large, since dry strokes need the room."""
    size = (256, 256)
    solid = [Stroke(stroke.points, stroke.widths, (0, 0)) for stroke in WU]
    character = write(np.random.default_rng(9), size, solid, vec(36, 40), 1.76)
    picture = over(seal(size), layer("#fbf2dc", character))
    return np.asarray(to_image(picture).reduce(2)) / 255
