"""The few characters on plaques and banners, as brush strokes."""

from collections.abc import Callable

from art.ink import Material, Mesh
from art.paint import Canvas
from art.vec import Array, Color, spline, vec

# How the brush presses along each kind of stroke.
LEVEL = (1.15, 0.8, 0.85, 1.2)
DOT = (0.4, 1.3, 1.1)
SWEEP = (1.2, 1.0, 0.8, 0.2)
PRESS = (0.4, 0.8, 1.4, 0.3)

# Each stroke runs through points of a 0 to 8 grid, y down.
GLYPHS: dict[str, list[tuple[list[tuple[float, float]], tuple[float, ...]]]] = {
    "云": [
        ([(2, 1.2), (6, 0.8)], LEVEL),
        ([(0, 3.4), (8, 2.9)], LEVEL),
        ([(4, 3.3), (2.8, 5.4), (1.4, 7)], LEVEL),
        ([(1.4, 7.1), (6.4, 6.5)], SWEEP),
        ([(5.4, 5), (7.2, 7.8)], DOT),
    ],
    "山": [
        ([(4, 0), (4, 7)], LEVEL),
        ([(1, 3), (1, 7.2)], LEVEL),
        ([(1, 7.2), (7, 6.8)], LEVEL),
        ([(7, 3), (7, 7.8)], LEVEL),
    ],
    "门": [
        ([(1.4, 0), (2.4, 1.2)], DOT),
        ([(1, 2), (1, 8)], LEVEL),
        ([(3.6, 1.1), (7, 0.9)], LEVEL),
        ([(7, 0.9), (7, 8)], LEVEL),
        ([(7, 8), (5.6, 7.1)], SWEEP),
    ],
    "火": [
        ([(1, 2.2), (1.9, 4.2)], DOT),
        ([(7, 1.8), (5.4, 3.9)], SWEEP),
        ([(4, 0), (3.8, 4), (2.6, 6.6), (0.2, 8)], SWEEP),
        ([(4, 4), (5.4, 6.7), (8.2, 8)], PRESS),
    ],
    "玉": [
        ([(1.2, 1), (6.8, 0.7)], LEVEL),
        ([(1.6, 4), (6.4, 3.8)], LEVEL),
        ([(4, 1), (4, 7.3)], LEVEL),
        ([(0, 7.5), (8, 7.3)], LEVEL),
        ([(5.9, 5), (7, 6.2)], DOT),
    ],
    "铁": [
        ([(1.7, 0), (1.1, 1.6), (0, 3)], SWEEP),
        ([(1.4, 1.6), (3.1, 1.4)], LEVEL),
        ([(0.8, 3.3), (2.9, 3.1)], LEVEL),
        ([(0.2, 4.9), (3.1, 4.7)], LEVEL),
        ([(1.6, 3.3), (1.6, 7.7)], LEVEL),
        ([(1.6, 7.7), (3, 6.6)], SWEEP),
        ([(4.6, 0.7), (3.9, 3)], SWEEP),
        ([(4.4, 2.3), (7.5, 2)], LEVEL),
        ([(3.7, 4.3), (8.1, 4)], LEVEL),
        ([(5.9, 0), (5.8, 4), (5, 6.5), (3.5, 8)], SWEEP),
        ([(5.9, 4.4), (6.8, 6.6), (8.3, 8)], PRESS),
    ],
    "武": [
        ([(1.2, 1.1), (3.8, 0.9)], LEVEL),
        ([(0, 2.8), (7.8, 2.4)], LEVEL),
        ([(2.8, 3.7), (2.8, 7)], LEVEL),
        ([(2.8, 5.2), (4.3, 5)], LEVEL),
        ([(1.1, 4.7), (1.1, 7.4)], LEVEL),
        ([(0, 7.7), (4.8, 6.6)], SWEEP),
        ([(5, 0), (5.6, 4.4), (7.6, 7.9)], LEVEL),
        ([(7.6, 7.9), (8, 6.2)], SWEEP),
        ([(6.4, 0.3), (7.3, 1.3)], DOT),
    ],
    "林": [
        ([(0, 2.5), (3.5, 2.2)], LEVEL),
        ([(1.9, 0), (1.9, 8)], LEVEL),
        ([(1.9, 2.6), (1.2, 4.6), (0, 6)], SWEEP),
        ([(2.2, 3.8), (3.2, 4.8)], DOT),
        ([(4, 2.4), (7.8, 2.1)], LEVEL),
        ([(5.7, 0), (5.7, 8)], LEVEL),
        ([(5.7, 2.6), (4.8, 5), (3.4, 6.5)], SWEEP),
        ([(5.8, 2.8), (6.8, 5.2), (8.3, 6.5)], PRESS),
    ],
    "天": [
        ([(1.4, 1), (6.6, 0.7)], LEVEL),
        ([(0.5, 3.6), (7.5, 3.3)], LEVEL),
        ([(4, 1), (3.7, 4.2), (2.4, 6.7), (0.2, 8)], SWEEP),
        ([(4, 3.8), (5.4, 6.5), (8.2, 8)], PRESS),
    ],
    "寺": [
        ([(1.8, 1.4), (6.2, 1.2)], LEVEL),
        ([(4, 0), (4, 3)], LEVEL),
        ([(0, 3.2), (8, 2.9)], LEVEL),
        ([(0.8, 4.9), (7.4, 4.7)], LEVEL),
        ([(5.3, 3.6), (5.3, 8)], LEVEL),
        ([(5.3, 8), (4, 7.3)], SWEEP),
        ([(2.2, 5.8), (3.1, 6.8)], DOT),
    ],
}


def write(
    mesh: Mesh, glyph: str, surface: Callable[[Array, Array], Array], color: Color, weight: float
) -> None:
    """Draws a character on `surface`, which turns x and y from 0 to 1 into points."""
    for points, pressure in GLYPHS[glyph]:
        path = surface(*(spline(points, 10) / 8).T)
        mesh.tube(path, vec(*pressure) * weight, color, ink=0, material=Material.GLOW)


def brush(
    canvas: Canvas, glyph: str, corner: Array, size: float, color: Color, weight: float = 0.065
) -> None:
    """Paints a character `size` pixels square. `weight` is a stroke's half width, in sizes."""
    for points, pressure in GLYPHS[glyph]:
        path = corner + spline(points, 4) * size / 8
        canvas.stroke(path, vec(*pressure) * weight * size, color)
