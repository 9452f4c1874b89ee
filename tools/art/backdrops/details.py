"""The small things in the distance: the sun, a pagoda and cranes."""

import numpy as np
from numpy.typing import ArrayLike

from art.paint import CINNABAR, Canvas, coordinates, layer, noise, over
from art.vec import Array, gradient, smoothstep, spline, vec

SUN_SIZE = (240, 240)
PAGODA_SIZE = (64, 96)
FLOCK_SIZE = (2240, 84)


def sun() -> Array:
    rng = np.random.default_rng(3)
    x, y = coordinates(SUN_SIZE)
    x, y = x - SUN_SIZE[0] / 2, y - SUN_SIZE[1] / 2
    distance = np.hypot(x, y)
    halo = layer("#fff3d2", 0.75 * smoothstep(120, 10, distance))
    stain = 0.5 + y / 84 + 0.04 * noise(rng, SUN_SIZE, (26, 3))
    color = gradient(["#e2543e", "#ea7050", "#f5a878"], stain)
    return over(halo, layer(color, 0.94 * smoothstep(42.6, 41.2, distance)))


def _storey(canvas: Canvas, floor: Array, half_width: float, tall: float) -> None:
    """Red walls under a roof with flying corners. `floor` is the middle of its base."""
    wall = half_width * 0.52
    for left, right, color in ((-1, 0.25, "#c98a78"), (0.25, 1, "#7d5f6e")):
        corners = [(left * wall, 0), (right * wall, 0), (right * wall, -tall), (left * wall, -tall)]
        canvas.polygon(floor + corners, color)
    canvas.stroke(floor + [(-0.35 * wall, -1), (-0.35 * wall, -0.6 * tall)], (1, 1), "#34485e")
    canvas.stroke(floor + [(-wall - 2, -1), (wall + 2, -1)], (0.6, 0.6), "#e6dcc8")
    eave = floor - (0, 0.62 * tall)
    underside = spline([(-1, -3.6), (-0.72, -0.4), (0, 0.6), (0.72, -0.4), (1, -3.6)], 20)
    slope = spline([(1, -3.6), (0.66, -3), (0.36, -0.45 * tall)], 10)
    roof = np.vstack([underside, slope, slope[::-1] * (-1, 1)]) * (half_width, 1)
    canvas.polygon(eave + roof + (0, 1), "#263e56")
    canvas.polygon(eave + roof * (0.96, 1) - (0, 0.4), "#4f8090")


def pagoda() -> Array:
    canvas = Canvas(PAGODA_SIZE)
    floor = vec(PAGODA_SIZE[0] / 2, PAGODA_SIZE[1] - 9)
    canvas.polygon(floor + [(-15, 0), (15, 0), (13, 7), (-13, 7)], "#86a2a6")
    for storey in range(5):
        tall = 14.5 - 0.7 * storey
        _storey(canvas, floor, 24 - 2.4 * storey, tall)
        floor = floor - (0, tall)
    canvas.polygon(floor + [(-6, 0), (0, -5), (6, 0)], "#3f6a7e")
    canvas.stroke([floor - (0, 3), floor - (0, 18)], (1, 1.3, 0.6, 0.1), "#c9a25c")
    return canvas.picture()


def _crane(canvas: Canvas, centre: Array, scale: float, lift: float) -> None:
    """Flying left. `lift` is 1 with the wings up and -1 with them down."""
    dark, white = "#30323f", "#fffdf6"

    def stroke(points: ArrayLike, widths: ArrayLike, color: str) -> None:
        canvas.stroke(centre + np.multiply(points, scale), np.multiply(widths, scale), color)

    def wing(sweep: float, span: float, color: str) -> None:
        edge = spline([(-3, 0), (-2.5 + 0.2 * sweep, -0.5 * span), (sweep, -span)], 8)
        for index, root in enumerate(edge):
            feather = vec(9.5 - 0.3 * index, -0.045 * span * index)
            stroke([root + 0.3 * feather, root + feather], (1.6, 1.4, 0.2), dark)
        stroke(edge, (0.9, 0.8, 0.2), "#8a8fa6")
        stroke(edge + (2.6, 0), (2.8, 3.4, 2.8, 0.6), color)

    wing(-1, 15 * lift + 2, "#dfe0e8")
    for splay in (2.6, 4):
        stroke([(7, 1), (15, 0.6 * splay), (24, splay)], (0.45, 0.3, 0.3), dark)
    stroke([(-7, 0.4), (2, 1.4), (12, 1)], (1, 3, 2.6, 0.5), "#8a8fa6")
    stroke([(-7, 0), (2, 0.6), (12, 0.4)], (1, 2.8, 2.4, 0.5), white)
    stroke([(-6, 0), (-12, -0.4), (-18, -2), (-25, -1.6)], (1.2, 0.8, 0.8, 1.2, 0.4, 0.1), dark)
    canvas.ellipse(centre + vec(-18, -3) * scale, (1.3 * scale, 0.9 * scale), CINNABAR)
    wing(5, 20 * lift, white)


def flock() -> Array:
    """A band that is nearly all clear, so that the cranes pass only now and then."""
    canvas = Canvas(FLOCK_SIZE, 3)
    for x, y, scale, lift in (
        (60, 46, 1.1, 1.0),
        (118, 22, 0.85, -0.6),
        (150, 62, 0.75, 0.75),
        (1300, 30, 0.7, 0.9),
        (1346, 48, 0.6, -0.65),
    ):
        _crane(canvas, vec(x, y), scale, lift)
    return canvas.picture()
