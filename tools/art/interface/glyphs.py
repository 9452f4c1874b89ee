"""The emblems of the skills. Points are from the middle of an icon, at most 42 out."""

import numpy as np

from art.interface.pen import FULL_TURN, LIGHT, Pen, spiral
from art.paint import arc
from art.vec import ramp

GILT = "#f6cc68"


def _sword(pen: Pen) -> None:
    """Point upward."""
    pen.polygon([(0, -41), (4.6, -31), (4.6, 16), (-4.6, 16), (-4.6, -31)])
    pen.polygon([(0, -41), (4.6, -31), (4.6, 16), (0, 16)], "#bcd4e6")
    pen.stroke([(0, 17), (0, 34)], (2.6, 2.6), "#d8903c")
    pen.stroke([(-12, 13), (0, 18), (12, 13)], (1.2, 4, 1.2), GILT)
    pen.disc((0, 35), 4, GILT)


def plain(pen: Pen) -> None:
    pen.stroke(arc((0, 0), 29, -0.5, 2.1), (0, 2.4, 0), "#9cccec")
    pen.stroke(arc((0, 0), 29, 2.64, 5.24), (0, 2.4, 0), "#9cccec")
    _sword(pen.moved(turn=FULL_TURN / 8))


def fireball(pen: Pen) -> None:
    left = [(0, 19), (-15, 12), (-20, -4), (-16, -18), (-17, -32), (-17, -32), (-8, -19)]
    crest = [(-8, -19), (-5, -33), (3, -43), (2, -54), (2, -54), (10, -39), (9, -22), (9, -22)]
    flame = np.array([*left, *crest, (15, -28), (18, -38), (18, -38), (21, -18), (20, 0), (14, 13)])
    flying = pen.moved((-10, 12), 0.68)
    flying.blob(flame, "#ff9c30")
    flying.blob(flame * (0.74, 0.68) + (0, 2), "#ffd868")
    flying.disc((0, 3), 10)
    flying.stroke([(-6, -1), (-3, -11), (1, -21)], (3.5, 2.8, 0))


def taunt(pen: Pen) -> None:
    """A roaring opera mask."""
    for side in pen.both_sides():
        for radius, span in ((31, 0.62), (38, 0.42)):
            side.stroke(arc((0, 2), radius, -span, span), (0, 2.2, 0), GILT)
    cheek = np.array([(15, -27), (23, -12), (22, 8), (13, 26)])
    pen.blob([(0, -31), *cheek, (0, 33), *(cheek[::-1] * (-1, 1))])
    pen.blob([(0, 10), (10, 10), (10, 20), (0, 26), (-10, 20), (-10, 10)], None)
    pen.stroke([(0, -28), (0, -13)], (0, 3.2, 0), "#d8302c")
    for side in pen.both_sides():
        side.stroke([(2.5, -8), (10, -14), (19, -21)], (1, 3.4, 0.3), None)
        side.blob([(4, -2), (4, -2), (11, -6), (19, -9), (19, -9), (13, 0)], None)
        side.polygon([(3.5, 8), (9, 8), (6.6, 17)])
        side.stroke([(1, 5), (10, 4.6), (17, 11)], (0.6, 1.8, 0), "#d8302c")


def feign_death(pen: Pen) -> None:
    """A skull that winks."""
    half = np.array([(19, -26), (28, -9), (25, 7), (17, 14), (14, 27)])
    pen.blob([(0, -32), *half, (0, 30), *(half[::-1] * (-1, 1))])
    pen.blob([(-21, -6), (-12, -10), (-4, -3), (-8, 5), (-18, 4)], None)
    pen.disc((-11.5, -2), 2.8, GILT)
    pen.stroke([(4, 1), (12, -4), (21, -1)], (1, 2.8, 0.8), None)
    pen.polygon([(0, 5), (4, 14), (0, 12.5), (-4, 14)], None)
    for x in (-7.5, 0, 7.5):
        pen.stroke([(x, 20), (x, 33)], (0.8, 1.4), None)
    pen.twinkle((33, -16), 7, GILT)


def meditate(pen: Pen) -> None:
    pen.stroke(arc((0, -17), 18, 2.5, 6.92), (0, 1.8, 1.8, 0), "#a8ecf4")
    pen.disc((0, -17), 8)
    pen.disc((0, -27), 3.4)
    pen.blob([(0, -8), (12, -4), (9, 9), (10, 20), (-10, 20), (-9, 9), (-12, -4)])
    for side in pen.both_sides():
        side.limb([(10, -2), (18, 10), (27, 14)], (4, 3.4, 2.2))
        side.limb([(5, 21), (24, 22.5)], (5, 5))
        side.limb([(24, 23), (-6, 28)], (4.6, 3))
    pen.stroke([(-14, 21), (0, 24), (10, 27)], (0, 1.1, 0), None)
    pen.disc((0, 9), 3.8, "#2cb4d0")


def cleave(pen: Pen) -> None:
    """A sabre at the foot of its arc."""
    pen.stroke(arc((-5, 2), 35, -1.75, 0.35), (0, 2, 4.2, 0), GILT)
    pen.stroke(arc((-5, 2), 25, -1.45, 0.1), (0, 1, 2.2, 0), GILT)
    sabre = pen.moved((-2, 4), 2.2)
    edge = [(4, 17), (4, 17), (7, -2), (10, -19), (3, -33), (-9, -41), (-9, -41)]
    sabre.blob([*edge, (-6, -24), (-6, -24), (-4, -6), (-4, 17), (-4, 17)])
    sabre.stroke([(-1, 15), (-1, -6), (-2, -26)], (1.2, 1.4, 0), "#a8bccc")
    sabre.stroke([(0, 18), (-1, 31)], (2.8, 2.6), "#e8603e")
    sabre.limb([(-8, 18), (8, 18)], (2.4, 2.4), GILT)
    sabre.disc((-1.5, 34), 4.8, GILT)
    sabre.disc((-1.5, 34), 2, None)


def whirlwind(pen: Pen) -> None:
    for third in np.arange(3) * FULL_TURN / 3:
        arm = pen.moved(turn=third)
        arm.stroke(spiral((0, 0), (3, 38), (0, 3.9)), (0.6, 4, 5.6, 3.6, 0))
        arm.stroke(spiral((0, 0), (31, 39), (2.05, 3.1)), (0, 1.4, 0), "#a8f0d8")


def cloud_step(pen: Pen) -> None:
    cloud = pen.moved((3, 0), -0.12)
    cloud.stroke([(8, 11), (-12, 13), (-23, 18), (-38, 15)], (7, 6, 3, 0))
    for x, y, radius in ((4, -9, 16), (22, 5, 12), (-12, 2, 11), (5, 8, 10)):
        cloud.disc((x, y), radius)
    cloud.stroke(spiral((4, -8), (15, 2), (2.7, -4.2)), (0, 1.7, 1.7, 1), None)
    cloud.stroke(spiral((23, 6), (9, 1.5), (2.4, -3.6)), (0, 1.4, 1.3, 0.8), None)
    for start, end in (((-37, -13), (-15, -16)), ((-41, -1), (-26, -3)), ((-20, 27), (16, 25))):
        cloud.stroke([start, end], (0, 1.2, 2, 0.4), "#c4e8ff")


def healing_palm(pen: Pen) -> None:
    pen.blob([(-14, -4), (2, -6), (17, -2), (17, 16), (10, 31), (-6, 31), (-14, 17)])
    for root, tip in (((-10, 0), (-13, -26)), ((-2, -2), (-2, -33)), ((6, -2), (9, -29))):
        pen.limb([root, tip], (4.2, 3.3))
    pen.limb([(13.5, 3), (19.5, -18)], (3.8, 2.9))
    pen.limb([(-7, 22), (-19, 12), (-25, 1)], (6.5, 4.4, 3.3))
    for turn, length in ((-1.05, 0.85), (1.05, 0.85), (0, 1)):
        petal = [(0, 0), (0, 0), (4, -10), (0, -19), (0, -19), (-4, -10)]
        pen.moved((1.5, 21), turn, length).blob(petal, "#20a070")
    pen.twinkle((-27, -16), 8, "#c8ffd8")
    pen.twinkle((29, 9), 7, "#c8ffd8")


def iron_shirt(pen: Pen) -> None:
    """A coat of lamellar armour."""
    for side in pen.both_sides():
        side.polygon([(0, -17), (9, -29), (19, -25), (18, -4), (14, 11), (21, 30), (0, 34)])
        side.blob([(19, -26), (29, -21), (36, -7), (36, -7), (22, -3), (22, -3)], GILT)
        side.stroke([(18, -28), (20, -14), (20, -1)], (1, 1.1, 1), None)
        side.stroke([(22, -15), (33, -17)], (0.8, 0.8), None)
        for y in (21, 27):
            side.stroke([(0, y + 1), (10, y), (22, y - 3)], (0.8, 0.8), None)
        side.stroke([(0, 12), (16, 11)], (3.8, 3.8), None)
        side.stroke([(0, 12), (15, 11)], (2.4, 2.4), GILT)
    for radius, color in ((9.5, None), (8, GILT), (3, LIGHT)):
        pen.disc((0, -4), radius, color)


def pressure_point(pen: Pen) -> None:
    """Two fingers held like a sword."""
    hand = pen.moved((-3, 3), 0.72)
    for radius, span in ((11, 1.9), (17, 1.5)):
        ripple = arc((0, -26), radius, -np.pi / 2 - span, -np.pi / 2 + span)
        hand.stroke(ripple, (0, 1.6, 1.6, 0), "#e0bcff")
    hand.blob([(-9, 6), (4, 5), (15, 10), (14, 23), (7, 32), (-5, 32), (-11, 20)])
    hand.limb([(-4.6, 10), (-3.8, -13)], (4.2, 3.2))
    hand.limb([(3.2, 10), (3, -16)], (4.2, 3.2))
    hand.stroke([(-0.4, -17), (-0.7, 6)], (0.8, 0.5), None)
    for finger in ([(10, 6), (8, 15)], [(15.5, 10), (13, 18)], [(-11, 18), (-3, 13), (4, 14)]):
        hand.limb(finger, (4.2, 4), None)
        hand.limb(finger, (3.2, 3))
    hand.limb([(-5, 27), (-10, 19)], (5, 3.6))
    hand.stroke([(-8, 33), (10, 33)], (2.8, 2.8), GILT)
    hand.twinkle((0, -27), 7)


def venom_dart(pen: Pen) -> None:
    dart = pen.moved((0, -3), -2.1)
    for side, color in zip(dart.both_sides(), ("#c4e4b0", LIGHT), strict=True):
        side.stroke([(0, 17), (5, 27), (4, 33), (9, 39)], (1, 3, 2.2, 0), "#e8603e")
        side.polygon([(0, -40), (8.5, -9), (2.2, -2), (2.2, 16), (0, 16)], color)
    dart.disc((0, 17), 4.4, GILT)
    for at, scale in (((-12, 27), 0.75), ((9, 22), 1.15)):
        drop = pen.moved(at, 0, scale)
        drop.blob([(0, -13), (0, -13), (6.5, 1), (4, 8), (-4, 8), (-6.5, 1)], "#c4ff58")
        drop.disc((-2, 2), 1.8)


def insight(pen: Pen) -> None:
    for turn in ramp(5, -0.9, 0.9):
        for ray in (pen.moved(turn=turn), pen.moved(turn=turn + np.pi)):
            ray.stroke([(0, -24 - 3 * abs(turn)), (0, -38)], (2, 0), GILT)
    pen.blob([(-37, 2), (-37, 2), (-16, -15), (13, -16), (37, -2), (37, -2), (15, 15), (-14, 15)])
    for radius, color in ((15, None), (12.5, GILT), (6.5, None)):
        pen.disc((0, -1), radius, color)
    pen.disc((-4.5, -5.5), 3.2)


def rising_flame(pen: Pen) -> None:
    pen.stroke(arc((0, 22), (33, 10), -0.5, 3.64), (0.5, 3, 0.5), GILT)
    tongue = [(0, 0), (-9, -9), (-6, -24), (3, -40), (3, -40), (4, -24), (9, -10)]
    for x, scale in ((-19, 0.75), (19, 0.75), (0, 1.45)):
        pen.moved((x, 18 + 4 * scale), scale=scale).blob(tongue)
    pen.moved((0, 21), scale=0.6).blob(tongue, None)


def earthshaker(pen: Pen) -> None:
    for side in pen.both_sides():
        side.polygon([(4, 8), (22, -2), (38, 12), (27, 29), (3, 37), (10, 22)])
        side.polygon([(22, -12), (26, -24), (35, -15), (30, -8)], GILT)
    pen.polygon([(-9, -38), (9, -38), (6, -16), (15, -16), (0, 4), (-15, -16), (-6, -16)], GILT)


def reaping_circle(pen: Pen) -> None:
    pen.stroke(arc((0, 0), 33, -0.6, 4.3), (0, 2, 4, 6, 0))
    glaive = pen.moved(turn=0.75)
    glaive.stroke([(0, 24), (0, -8)], (2.2, 2.2), GILT)
    glaive.blob([(-3, -8), (-3, -8), (-3, -26), (-8, -41), (-8, -41), (8, -28), (6, -8), (6, -8)])


def miasma(pen: Pen) -> None:
    for x, y, radius in ((0, -16, 18), (-20, -5, 14), (20, -5, 14), (0, 0, 12)):
        pen.disc((x, y), radius)
    pen.stroke(spiral((0, -12), (12, 2), (2.6, 10)), (0.5, 2, 1), None)
    for x, y in ((-17, 24), (0, 31), (17, 24)):
        pen.moved((x, y)).blob([(0, -12), (0, -12), (5, 1), (0, 6), (-5, 1)], GILT)
