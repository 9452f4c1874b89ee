"""The hand scroll of the Journey screen: one road through eight places."""

from functools import partial

import numpy as np

from art.interface import landmarks
from art.interface.landscape import LINE, Mountain, cloud_bank, massif, sketch
from art.interface.pen import SCALE, Pen
from art.paint import Canvas, blank, coordinates, faded, layer, noise, over, wash
from art.vec import Array, gradient, smoothstep, spline, vec

WIDTH, HEIGHT = 1024, 448
SIZE = (WIDTH * SCALE, HEIGHT * SCALE)
# src/view/journey.c sets a name under each of these feet.
PLACES = (
    (landmarks.village, (112, 380)),
    (landmarks.bamboo, (190, 218)),
    (landmarks.fort, (352, 372)),
    (landmarks.river, (436, 204)),
    (landmarks.cave, (596, 384)),
    (landmarks.halls, (668, 236)),
    (landmarks.temple, (868, 156)),
    (landmarks.battlefield, (892, 376)),
)
ROADS = (
    [(150, 340), (168, 312), (140, 280), (170, 252)],
    [(250, 240), (290, 256), (290, 300), (312, 326)],
    [(378, 312), (392, 284), (368, 256), (384, 226)],
    [(500, 222), (532, 262), (528, 330), (558, 376)],
    [(636, 376), (690, 352), (700, 306), (676, 272)],
    [(734, 232), (790, 236), (790, 204), (826, 186)],
    [(900, 192), (934, 226), (886, 262), (892, 312)],
)
RIVER = ((0, 130, 170, 204, 260, 320, 380, 448), (500, 490, 452, 436, 452, 474, 462, 484))
FAR = (
    *(Mountain(x, y, 44, 86, 0.72) for x, y in ((20, 96), (120, 104), (230, 88), (410, 84))),
    *(Mountain(x, y, 44, 96, 0.72) for x, y in ((520, 92), (690, 62), (800, 76), (940, 56))),
    Mountain(596, 52, 40, 136, 0.4),
    Mountain(356, 60, 34, 124, 0.4),
    Mountain(1004, 52, 42, 190, 0.25),
    Mountain(296, 26, 42, 190, 0.1),
    Mountain(746, 22, 44, 190, 0.1),
    Mountain(48, 122, 48, 160, 0.05),
    Mountain(556, 122, 34, 104, 0.1),
)
NEAR = (
    Mountain(236, 268, 36, 100),
    Mountain(600, 262, 54, 140),
    Mountain(764, 276, 40, 120),
    Mountain(1012, 246, 40, 150),
    Mountain(4, 276, 32, 110),
)
PINES = (
    (92, 262),
    (108, 270),
    (326, 232),
    (342, 240),
    (716, 396),
    (734, 404),
    (246, 392),
    (974, 402),
)
GROVES = ((214, 372), (414, 352), (536, 418), (590, 244), (836, 312), (330, 284), (74, 314))


def _ground(rng: np.random.Generator) -> Array:
    """A gold sky and its sun, over a plain with a river through it."""
    x, y = np.array(coordinates(SIZE)) / SCALE
    banks = noise(rng, SIZE, (110 * SCALE, 13 * SCALE), 3)
    sky = gradient(["#e8c484", "#f2dcac", "#f4e8c8"], y / 150 + 0.04 * banks)
    sun = smoothstep(27.3, 26.7, np.hypot(x - 474, y - 62))
    sky = wash(sky, gradient(["#dc4830", "#f09468"], (y - 40) / 56 + 0.04 * banks), sun)
    # Low banks, each green along its crest and fading before the next.
    shelves = (0.3 * noise(rng, SIZE, (90 * SCALE, 70 * SCALE), 4) + y / 46) % 1
    turf = smoothstep(0, 0.012, shelves) * (1 - shelves) ** 2.4 * smoothstep(-1.6, 1, banks)
    plain = wash("#e8d8a8", "#74ac84", (0.1 + 0.6 * turf) * smoothstep(140, 230, y))
    color = wash(sky, plain, smoothstep(130, 180, y))

    course = spline(np.transpose(RIVER), 200)
    middle = np.interp(y, *course.T)
    afloat = 14 + 0.085 * (y - 150).clip(0) + 70 * smoothstep(178, 136, y) - abs(x - middle)
    afloat = afloat + 3 * noise(rng, SIZE, (80 * SCALE, 12 * SCALE), 2)
    afloat = afloat / (np.hypot(*np.gradient(afloat)) * SCALE + 1e-6)
    crests = abs((y + 1.6 * abs(np.sin(x / 3.4 + np.pi / 2 * (y // 5)))) % 5 - 3.3)
    water = wash("#74b4bc", "#b4d8cc", smoothstep(0, 16, afloat))
    water = wash(water, "#3c7c94", 0.55 * smoothstep(0.45, 0.15, crests))
    near = smoothstep(116, 165, y)
    color = wash(color, water, smoothstep(-0.2, 0.2, afloat) * near)
    color = wash(color, LINE, 0.6 * smoothstep(0.6, 0.25, abs(afloat)) * near)
    return layer(color, smoothstep(HEIGHT - 2, HEIGHT - 44, y + 2 * banks))


def _road() -> Array:
    canvas = Canvas(SIZE, 2)
    pen = Pen(canvas, vec(0, 0), SCALE * np.eye(2))
    for road in ROADS:
        path = spline(road, 200)
        walked = np.hypot(*np.diff(path, axis=0).T).cumsum()
        for spot in path[np.searchsorted(walked, np.arange(0, walked[-1], 9))]:
            pen.disc(spot, 3.1, "#fcf4e0")
            pen.disc(spot, 2.1, "#c0342a")
    return canvas.picture()


def paint() -> Array:
    rng = np.random.default_rng(11)
    land = blank(SIZE)
    for mountain in FAR:
        massif(land, rng, mountain, 3 if mountain.haze > 0.5 else 8)
    massif(land, rng, Mountain(868, 148, 62, 130, bluntness=4.5), 6)
    for x, y, length in ((330, 132, 52), (640, 116, 46), (770, 150, 56), (964, 150, 54)):
        cloud_bank(land, rng, x, y, length)
    for mountain in NEAR:
        massif(land, rng, mountain)
    for x, y, length in ((836, 226, 50), (40, 236, 44)):
        cloud_bank(land, rng, x, y, length)
    for foot in GROVES:
        sketch(land, foot, (40, 44), partial(landmarks.grove, rng=rng))
    for foot in PINES:
        sketch(land, foot, (20, 40), partial(landmarks.pine, rng=rng))
    sketch(land, (470, 312), (24, 34), landmarks.boat)
    land = over(land, _road())
    for draw, foot in PLACES:
        sketch(land, foot, (90, 130), partial(draw, rng=rng))
    return over(_ground(rng), faded(land, smoothstep(SIZE[1], SIZE[1] - 60, coordinates(SIZE)[1])))
