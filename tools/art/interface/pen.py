"""A pen that paints in a frame of its own, so a drawing can be moved, turned and scaled."""

import numpy as np
from numpy.typing import ArrayLike

from art.paint import Canvas, arc
from art.vec import Array, Color, ramp

SCALE = 3  # pixels to a unit of the interface, which is what a 4K screen shows
LIGHT = "#fffaec"
FULL_TURN = 2 * np.pi


class Pen:
    """Paints about a chosen origin. A colour of None cuts through to the ground."""

    def __init__(self, canvas: Canvas, origin: Array, axes: Array) -> None:
        self._canvas, self._origin, self._axes = canvas, origin, axes

    def moved(self, by: ArrayLike = 0, turn: float = 0, scale: float = 1) -> "Pen":
        """`turn` is in radians, clockwise."""
        cos, sin = scale * np.cos(turn), scale * np.sin(turn)
        origin = self._place(np.broadcast_to(by, 2))
        return Pen(self._canvas, origin, np.array([(cos, sin), (-sin, cos)]) @ self._axes)

    def both_sides(self) -> tuple["Pen", "Pen"]:
        return self, Pen(self._canvas, self._origin, self._axes * [[-1], [1]])

    def polygon(self, points: ArrayLike, color: Color | None = LIGHT) -> None:
        self._canvas.polygon(self._place(points), *_ink(color))

    def blob(self, points: ArrayLike, color: Color | None = LIGHT) -> None:
        self._canvas.blob(self._place(points), *_ink(color))

    def disc(self, centre: ArrayLike, radius: float, color: Color | None = LIGHT) -> None:
        self.polygon(arc(centre, radius, 0, FULL_TURN), color)

    def stroke(self, points: ArrayLike, widths: ArrayLike, color: Color | None = LIGHT) -> None:
        scaled = np.asarray(widths) * np.linalg.norm(self._axes[0])
        self._canvas.stroke(self._place(points), scaled, *_ink(color))

    def limb(self, points: ArrayLike, widths: ArrayLike, color: Color | None = LIGHT) -> None:
        """A stroke with round ends."""
        self.stroke(points, widths, color)
        for end in (0, -1):
            self.disc(np.asarray(points)[end], np.asarray(widths)[end], color)

    def twinkle(self, centre: ArrayLike, radius: float, color: Color = LIGHT) -> None:
        for quarter in np.arange(4) * FULL_TURN / 4:
            self.moved(centre, quarter, radius).polygon(
                [(0, -1), (0.2, -0.2), (0, 0), (-0.2, -0.2)], color
            )

    def _place(self, points: ArrayLike) -> Array:
        return self._origin + np.asarray(points) @ self._axes


def _ink(color: Color | None) -> tuple[Color, float]:
    return (LIGHT, 0) if color is None else (color, 1)


def spiral(centre: ArrayLike, radii: tuple[float, float], turns: tuple[float, float]) -> Array:
    angles = ramp(16, *turns)
    return np.asarray(centre) + np.c_[np.cos(angles), np.sin(angles)] * ramp(16, *radii)[:, None]
