"""The hero in profile, in flat shapes like a paper cut. Coordinates are the disc's pixels."""

import numpy as np

from art.paint import CINNABAR, GOLD, Canvas, coordinates, faded, layer, over, wash
from art.vec import Array, gradient, smoothstep, vec

SIZE = (192, 192)
HAIR, SHEEN = "#171624", "#46547c"
SKIN, SKIN_SHADE, SKIN_LINE = "#fae2c6", "#dfae98", "#7a4640"
ROBE, ROBE_SHADE, BLUE, PALE_BLUE = "#f8f5ec", "#b9c4da", "#2f6c9e", "#9ccbe0"

# fmt: off
PROFILE = [
    (117, 48), (124, 60), (127.5, 73), (127, 79), (131, 88), (135, 96), (133.5, 99), (129.6, 101),
    (130.4, 106), (128, 108.6), (129, 111.4), (126.4, 115.5), (126.4, 122), (122, 126.5),
    (112, 124), (100, 117), (92, 106),
]
HAIR_CAP = [
    (124, 56), (119, 44), (102, 35), (81, 38), (67, 52), (63, 74), (66, 98), (60, 124), (38, 152),
    (38, 152), (62, 146), (77, 128), (85, 106), (86, 86), (94, 83), (98, 97), (98, 97), (102, 80),
    (108, 70), (111, 58),
]
# fmt: on


def _sky() -> Array:
    x, y = coordinates(SIZE)
    color = gradient(["#27507a", "#4f8ea8", "#a6ccc8"], y / SIZE[1])
    moon = smoothstep(66.6, 65.4, np.hypot(x - 104, y - 80))
    return layer(wash(color, gradient(["#f6dc9c", "#e8a868"], y / 150), moon), np.ones_like(x))


def _sword(canvas: Canvas) -> None:
    """The hilt, over his far shoulder."""
    canvas.stroke([(140, 170), (151, 140)], (5.5, 5.5), "#22324e")
    canvas.stroke([(151, 140), (161, 112)], (3.2, 3), "#3a2830")
    for turn in range(5):
        centre = vec(152.6 + 1.7 * turn, 135.5 - 4.8 * turn)
        canvas.stroke([centre - (3, 0), centre + (3, 0)], (0.5, 0.5), GOLD)
    canvas.stroke([(141, 134), (150, 141), (162, 142)], (1, 3.6, 1), GOLD)
    canvas.ellipse((162, 109), (4.4, 4.4), GOLD)
    canvas.stroke([(164, 111), (171, 120), (170, 132), (174, 146)], (0.7, 1, 3.2, 0.4), CINNABAR)


def _ponytail(canvas: Canvas) -> None:
    canvas.stroke(
        [(72, 36), (50, 48), (36, 44), (24, 58), (8, 60)], (1.6, 2.6, 1.2, 2.6, 0.6), PALE_BLUE
    )
    canvas.stroke(
        [(80, 32), (66, 22), (50, 38), (44, 76), (28, 108), (4, 120)], (6, 9, 11, 10, 6, 0), HAIR
    )
    canvas.stroke([(54, 44), (54, 80), (44, 112), (16, 138)], (4, 6, 4, 0), HAIR)
    canvas.stroke([(46, 42), (35, 70), (22, 88), (6, 92)], (2, 2.4, 1.4, 0), HAIR)
    canvas.stroke([(68, 20), (53, 32), (46, 60), (38, 88)], (0, 1.3, 0.8, 0), SHEEN)
    canvas.stroke([(57, 40), (52, 70), (44, 98), (30, 116)], (0, 0.7, 0.7, 0), SHEEN)


def _face(canvas: Canvas) -> None:
    canvas.polygon([(84, 100), (112, 120), (109, 134), (116, 162), (74, 140)], SKIN)
    canvas.polygon([(84, 100), (112, 120), (109.5, 133), (96, 129), (78, 122)], SKIN_SHADE)
    canvas.stroke([(111.5, 123), (109.5, 134), (112, 150)], (0.6, 0.6), SKIN_LINE)
    canvas.blob([*PROFILE, (80, 80), (90, 48)], SKIN)
    canvas.stroke(PROFILE, (0.5, 0.7, 0.6, 0.7, 0.8, 0.1), SKIN_LINE)
    canvas.stroke([(111, 60), (108, 72), (102, 84), (100, 96)], (2, 3, 2.4, 0), SKIN_SHADE)
    canvas.stroke([(124.5, 77), (118, 76.6), (111, 77)], (0.2, 1.5, 0), SKIN_SHADE)

    canvas.polygon([(122, 80), (116, 79), (110, 80.6), (116, 83.6), (121, 84)], "#fffaf2")
    canvas.ellipse((119, 81.4), (2.1, 2.7), HAIR)
    canvas.stroke([(123.4, 80.4), (117, 78.8), (107, 80)], (0.5, 1.3, 0.1), HAIR)
    canvas.stroke([(121, 84.4), (116, 84), (111, 81.8)], (0.2, 0.4, 0.1), SKIN_LINE)
    canvas.stroke([(126, 74.6), (117, 72), (106, 69.6)], (0.9, 1.7, 0.1), HAIR)
    canvas.stroke([(130, 98.2), (127.6, 97.8), (126, 98.8)], (0.2, 0.6, 0.1), SKIN_LINE)
    canvas.polygon([(129.6, 106), (123, 108.6), (128.2, 111.6), (127.6, 108.6)], "#dc9484")
    canvas.stroke([(128.2, 108.6), (124, 108.8), (120.4, 108.2)], (0.6, 0.55, 0.2), SKIN_LINE)


def _robe(canvas: Canvas) -> None:
    shoulders = [(76, 130), (52, 148), (26, 178), (40, 205), (160, 205), (148, 168), (116, 146)]
    canvas.blob([*shoulders, (106, 152)], ROBE)
    canvas.stroke([(60, 146), (46, 168), (42, 196)], (3, 10, 12), ROBE_SHADE)
    canvas.stroke([(76, 158), (80, 174), (76, 194)], (0, 2, 3), ROBE_SHADE)
    canvas.stroke([(130, 160), (138, 172), (140, 186)], (0, 1.6, 2), ROBE_SHADE)
    # The left lapel closes over the right.
    for collar in (
        [(76, 127), (89, 142), (104, 157), (113, 169)],
        [(111, 142), (119, 154), (113, 173), (94, 196)],
    ):
        canvas.stroke(np.add(collar, (0, -2.4)), (3.4, 5, 5.6), PALE_BLUE)
        canvas.stroke(np.add(collar, (0, 2)), (4.4, 5.4, 6), BLUE)


def _hair(canvas: Canvas) -> None:
    canvas.blob(HAIR_CAP, HAIR)
    canvas.blob([(94, 87), (89, 83), (85.6, 88), (88, 97), (93, 101), (94.6, 95)], SKIN)
    canvas.stroke([(92, 88), (88.6, 87), (89, 92), (92, 96)], (0.3, 0.9, 0.9, 0.3), SKIN_SHADE)
    for root, bend in (((115, 50), (102, 42)), ((105, 62), (94, 50)), ((95, 75), (84, 58))):
        canvas.stroke([root, bend, (82, 41)], (0, 1.1, 0.1), SHEEN)
    canvas.stroke([(76, 52), (72, 76), (74, 104), (62, 134)], (0, 0.9, 0.7, 0), SHEEN)
    canvas.stroke(
        [(119, 48), (113, 58), (105, 82), (104, 108), (96, 136)], (2, 2.6, 1.6, 1.2, 0), HAIR
    )
    canvas.stroke([(118, 46), (129, 53), (134, 68), (133, 82)], (2.4, 1.9, 0.9, 0), HAIR)
    canvas.stroke([(60, 42), (98, 22)], (0.5, 1.1, 1.5), "#eef4ea")
    canvas.polygon([(73, 43), (87, 37), (82, 24), (76, 24), (68, 31)], GOLD)
    canvas.stroke([(72.4, 40.6), (86, 34.6)], (1, 1), "#a87a34")
    canvas.ellipse((77, 30), (2, 2), BLUE)


def portrait() -> Array:
    canvas = Canvas(SIZE, 6)
    for part in (_sword, _ponytail, _face, _robe, _hair):
        part(canvas)
    x, y = coordinates(SIZE)
    picture = over(_sky(), canvas.picture())
    return faded(picture, smoothstep(96, 95, np.hypot(x - 96, y - 96)))
