"""The eight places of the Journey, each drawn about the middle of its foot, and its trees."""

import numpy as np
from numpy.typing import ArrayLike

from art.interface.landscape import LINE
from art.interface.pen import Pen
from art.paint import arc
from art.vec import Array, ramp, spline

RED, WALL, STONE, WOOD, GILT = "#cc4430", "#faf2dc", "#d4c8ac", "#8a5c38", "#eec060"
TILES, THATCH = "#3c6878", "#d4a858"
BLOSSOM = ("#d8688c", "#f098b0", "#fcd4dc")
LEAVES = ("#2c6450", "#4c9060", "#8cbc70")
GINKGO = ("#c88428", "#eab040", "#fadc78")


def _line(pen: Pen, points: ArrayLike, color: str = LINE, width: float = 0.3) -> None:
    corners = np.asarray(points, float)
    for start, end in zip(corners, corners[1:], strict=False):
        pen.stroke([start, end], (width, width), color)


def _inked(pen: Pen, points: ArrayLike, color: str) -> None:
    corners = np.asarray(points, float)
    pen.polygon(corners, color)
    _line(pen, np.vstack([corners, corners[:1]]))


def _block(pen: Pen, half: float, top: float, foot: float, color: str, batter: float = 0) -> None:
    _inked(pen, [(-half, top), (half, top), (half + batter, foot), (-half - batter, foot)], color)


def _roof(pen: Pen, half: float, rise: float, color: str, ridge: float = 0.55) -> None:
    """Its eaves are at the origin, and fly up at the corners."""
    eave = spline(
        [(-half, -3), (-0.75 * half, -0.3), (0, 0.3), (0.75 * half, -0.3), (half, -3)], 13
    )
    hip = spline([(half, -3), (half * (0.4 + 0.5 * ridge), -0.42 * rise), (half * ridge, -rise)], 6)
    _inked(pen, np.vstack([eave, hip, hip[::-1] * (-1, 1)]), color)
    for share in ramp(int(half * 0.8), -0.85, 0.85):
        pen.stroke([(share * half * ridge, -rise), (share * half * 0.92, -0.5)], (0.1, 0.22), LINE)
    crest = [(-half * ridge - 1, -rise - 1.6), (-half * ridge / 2, -rise), (0, -rise)]
    for side in pen.both_sides():
        side.stroke(crest, (0.4, 0.8, 0.7), GILT if color != THATCH else WOOD)


def _storey(pen: Pen, half: float, tall: float, roof: str = TILES, ridge: float = 0.55) -> Pen:
    """Returns the pen on its ridge, for another."""
    _block(pen, half, -tall, 0, WALL)
    _block(pen, 0.2 * half, -0.72 * tall, 0, "#5c2c28")
    for x in ramp(4 if half < 16 else 6, -half, half):
        _line(pen, [(x, 0), (x, -tall)], WOOD if roof == THATCH else RED, 0.8)
    rise = 3 + 0.36 * half
    _roof(pen.moved((0, -tall)), 1.25 * half + 4, rise, roof, ridge)
    return pen.moved((0, 1.5 - tall - rise))


def _flag(pen: Pen, tall: float, color: str) -> None:
    _line(pen, [(0, 0), (0, -tall - 3)], "#4c3028", 0.5)
    top = pen.moved((0.5, -tall))
    top.blob([(0, 0), (0, 0), (7, 0), (17, 5), (17, 5), (8, 7), (0, 11), (0, 11)], color)
    top.disc((4.6, 4.8), 1.8, WALL)


def _tree(pen: Pen, rng: np.random.Generator, colors: tuple[str, str, str]) -> None:
    pen.stroke([(0, 0), (rng.normal(0, 1.5), -7), (0, -15)], (1.5, 1, 0.6), "#5c4030")
    for level, color in enumerate(colors):
        for x, y in rng.uniform(-1, 1, (34 - 8 * level, 2)):
            spot = (9 * x * (1 - 0.45 * y * y) - level, 5.5 * y - 17 - 1.2 * level)
            pen.disc(spot, 2.6 - 0.6 * level, color)


def grove(pen: Pen, rng: np.random.Generator) -> None:
    for y in ramp(5, -9, 0):
        colors = (LEAVES, LEAVES, LEAVES, BLOSSOM, GINKGO)[rng.integers(5)]
        _tree(pen.moved((rng.uniform(-20, 20), y), scale=rng.uniform(0.6, 0.9)), rng, colors)


def pine(pen: Pen, rng: np.random.Generator) -> None:
    lean = rng.normal(0, 3)
    pen.stroke([(0, 0), (lean, -10), (-lean / 2, -19), (0, -27)], (1.5, 1.1, 0.9, 0.5), "#74482c")
    for x, y, half in ((-6, -13, 7), (6, -18, 7), (-4, -22, 6), (1, -27, 6)):
        pen.polygon(arc((x, y + 1), (half, 4.4), np.pi, 2 * np.pi), "#1f5448")
        pen.polygon(arc((x - 0.6, y - 0.6), (0.72 * half, 2.5), np.pi, 2 * np.pi), "#4c9470")


def village(pen: Pen, rng: np.random.Generator) -> None:
    for x, y, colors in ((-48, -20, LEAVES), (2, -30, BLOSSOM), (46, -24, BLOSSOM)):
        _tree(pen.moved((x, y), scale=1.3), rng, colors)
    for x, y, half in ((-24, -20, 12), (28, -16, 11), (0, -4, 15), (-44, -2, 10)):
        _storey(pen.moved((x, y)), half, 10, THATCH, 0.68)
    for x in ramp(8, 24, 58):
        _line(pen, [(x, -1), (x, -7)], WOOD, 0.5)
    _line(pen, [(22, -5), (60, -5)], WOOD, 0.4)
    _tree(pen.moved((-64, 0)), rng, BLOSSOM)


def _culm(pen: Pen, rng: np.random.Generator, tall: float, color: str) -> None:
    lean = rng.normal(3, 4)
    path: Array = spline([(0, 0), (0.3 * lean, -tall / 2), (lean, -tall)], 8)
    pen.stroke(path, (0.9, 0.8, 0.3), color)
    for joint in path[3:]:
        for turn in rng.uniform(-0.2, 3.3, 4):
            pen.moved(joint, turn).stroke([(0, 0), (4, 0.5), (10, 0)], (0.2, 1.3, 0.9, 0), color)


def bamboo(pen: Pen, rng: np.random.Generator) -> None:
    for color, y, count in zip(LEAVES, (-14, -9, -2), (13, 10, 6), strict=True):
        for x in ramp(count, -52, 52) + rng.normal(0, 2, count):
            if y < -5 or abs(x) > 20:
                _culm(pen.moved((x, y)), rng, rng.uniform(54, 76) - 0.3 * abs(x), color)
    _block(pen, 14, -3, 0, STONE)
    _storey(pen.moved((0, -3)), 10, 13, ridge=0.1)


def fort(pen: Pen, rng: np.random.Generator) -> None:
    _storey(pen.moved((0, -22)), 18, 12, "#6c4c44")
    for side in pen.both_sides():
        tower = side.moved((42, -6))
        _line(tower, [(-7, 0), (5, -32), (-5, -32), (7, 0)], WOOD, 0.8)
        _storey(tower.moved((0, -32)), 7, 9, THATCH, 0.2)
    for x in ramp(25, -54, 54):
        top = rng.uniform(18, 22)
        stake = [(-2.2, 0), (-2.2, 3 - top), (0, -top), (2.2, 3 - top), (2.2, 0)]
        _inked(pen.moved((x, -0.002 * x * x)), stake, str(rng.choice(["#a87848", "#c09058"])))
    _block(pen, 9, -19, 0, "#3c2824")
    _block(pen, 13, -23, -19, RED)
    for x in (-24, 22):
        _flag(pen.moved((x, -20)), 40, "#84509c")


def river(pen: Pen, rng: np.random.Generator) -> None:
    span = ramp(15, -1, 1)
    deck = np.c_[52 * span, -6 - 22 * np.cos(span * np.pi / 2) ** 1.3]
    arch = arc((0, 0), (19, 20), 0, -np.pi)
    _inked(pen, np.vstack([[(-52, 0)], deck, [(52, 0)], arch]), "#e8dcc0")
    pen.stroke(arc((0, 0), (21, 22), 0, -np.pi), (1.3, 1.3), "#a89c88")
    for side in pen.both_sides():
        _inked(side, arc((33, 0), (6, 9), 0, -np.pi), "#4c7c88")
    for post in deck:
        _line(pen, [post, post - (0, 6)], RED, 0.6)
    pen.stroke(deck - (0, 5), (0.7, 0.7), RED)
    _storey(pen.moved((0, -28)), 9, 13, ridge=0.3)
    for x in (-62, 62):
        pen.stroke([(x, 0), (x + 2, -14), (x, -30)], (1.8, 1.2, 0.6), "#5c4030")
        for reach in rng.uniform(-15, 15, 22):
            frond = [(x, -28), (x + 0.6 * reach, -35), (x + reach, -24), (x + 1.1 * reach, -9)]
            pen.stroke(frond, (0.2, 0.7, 0.7, 0.1), str(rng.choice(LEAVES[1:])))


def boat(pen: Pen) -> None:
    _inked(pen, [(1, -4), (-1, -26), (7, -23), (12, -14), (12, -5)], "#e8a060")
    for y in (-20, -15, -10):
        _line(pen, [(0, y), (11, y + 2)])
    _inked(pen, [(-14, -5), (-6, -3), (8, -3), (16, -6), (10, 1), (-9, 1)], WOOD)


def cave(pen: Pen, rng: np.random.Generator) -> None:
    mouth = np.array(
        [(-30, 0), (-30, 0), (-26, -22), (-10, -40), (8, -42), (24, -24), (31, 0), (31, 0)]
    )
    for scale, color in ((1.2, "#6c8c88"), (1, "#2c3454"), (0.72, "#1c1c38"), (0.4, "#34548c")):
        pen.blob(mouth * scale, color)
    for x in (-17, -9, -1, 7, 15):
        y = -42 + 0.03 * x * x
        _inked(pen, [(x - 4, y), (x + 4, y), (x, y + rng.uniform(8, 16))], "#8ca49c")
    for x, turn, scale in (
        (-24, -0.5, 0.9),
        (-17, 0.1, 1.3),
        (27, 0.6, 0.8),
        (20, 0.1, 1.5),
        (13, -0.5, 0.8),
    ):
        crystal = pen.moved((x, 0), turn, scale)
        crystal.polygon([(-2.4, 0), (-3, -9), (0, -14), (3, -9), (2.4, 0)], "#b4f4f4")
        crystal.polygon([(0, 0), (0, -14), (3, -9), (2.4, 0)], "#58b4e0")


def halls(pen: Pen, rng: np.random.Generator) -> None:
    for x in (-54, 54):
        _tree(pen.moved((x, -24), scale=1.3), rng, GINKGO)
    _block(pen, 34, -26, -12, STONE, 3)
    _storey(_storey(pen.moved((0, -26)), 25, 14, "#d8983c", 0.62), 16, 8, "#d8983c")
    _block(pen, 60, -11, 0, RED)
    _block(pen, 61, -13, -10.5, TILES, 1)
    for side in pen.both_sides():
        _storey(side.moved((46, -13)), 9, 9, ridge=0.3)
    _storey(pen, 12, 14)


def temple(pen: Pen, rng: np.random.Generator) -> None:
    pine(pen.moved((-26, 8), scale=1.2), rng)
    _storey(pen.moved((24, 2)), 10, 10)
    _block(pen, 20, -5, 0, STONE, 2)
    top = pen.moved((0, -5))
    for half in (14, 12.5, 11, 9.5):
        top = _storey(top, half, 11)
    top = _storey(top, 8, 10, ridge=0.1)
    top.stroke([(0, 0), (0, -16)], (1.2, 1.8, 0.7, 0.1), GILT)


def battlefield(pen: Pen, rng: np.random.Generator) -> None:
    for sign, color in ((-1, "#4884c0"), (1, RED)):
        for x, y, scale in ((30, -34, 0.8), (58, -26, 1)):
            tent = pen.moved((sign * x, y), scale=scale)
            _block(tent, 13, -9, 0, WALL, 1)
            _inked(tent, [(-16, -8), (-6, -14), (0, -22), (6, -14), (16, -8)], color)
            tent.polygon([(-4, 0), (0, -8), (4, 0)], "#3c2824")
        _flag(pen.moved((sign * 43 - 4, -30)), 42, color)
        for y in (-16, -9, -2):
            for x in ramp(6, 13, 56) + rng.normal(0, 1, 6):
                man = pen.moved((sign * x, y))
                _line(man, [(0, -4), (-sign * 8, -17)], LINE, 0.25)
                _inked(man, [(-2.8, 0), (-1.6, -7), (1.6, -7), (2.8, 0)], color)
                man.disc((0, -8.6), 1.7, "#f0d0a8")
                man.polygon([(-2.6, -9), (0, -12), (2.6, -9)], "#3c3c4c")
