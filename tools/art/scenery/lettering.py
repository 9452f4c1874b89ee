"""The few characters on plaques and banners, as brush strokes."""

from collections.abc import Callable

from art.ink import Material, Mesh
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
}


def write(
    mesh: Mesh, glyph: str, surface: Callable[[Array, Array], Array], color: Color, weight: float
) -> None:
    """Draws a character on `surface`, which turns x and y from 0 to 1 into points."""
    for points, pressure in GLYPHS[glyph]:
        path = surface(*(spline(points, 10) / 8).T)
        mesh.tube(path, vec(*pressure) * weight, color, ink=0, material=Material.GLOW)
