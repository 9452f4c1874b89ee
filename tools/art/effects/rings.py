"""Rings under a fighter's feet. Each sect's has its own shape, so colour need not tell sides."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from art.effects.frames import centred_frame
from art.paint import PAPER, Canvas, arc, blur, layer, over
from art.sheet import Frame
from art.vec import Array, ramp, vec

SIZE = (96, 56)
CENTRE = vec(48, 28)
RADIUS = 25


def _mark(draw: Callable[[Canvas], None], opacity: float = 0.85) -> list[Frame]:
    """The strokes in the sect's colour, on a soft dark bed that shows them on any ground."""
    canvas = Canvas(SIZE)
    draw(canvas)
    cover = canvas.picture()[..., 3] * opacity
    bed = layer("#262c48", 0.5 * blur(np.roll(cover, 1, 0), 0.7))
    glint = (cover - np.roll(cover, 1, 0)).clip(0)
    return [centred_frame(over(bed, layer("#ffffff", cover)), dye=0.95 - 0.3 * glint)]


def _on_ground(turns: ArrayLike, radii: ArrayLike) -> Array:
    """Points so many radians round, and so many times RADIUS out."""
    reach = RADIUS * np.asarray(radii)
    return CENTRE + np.c_[reach * np.cos(turns), reach * np.sin(turns) / 2]


def _around(count: int) -> Array:
    return (np.arange(count) + 0.5) * 2 * np.pi / count


def _circle(canvas: Canvas) -> None:
    widths = (0.2, 0.9, 1.1, 1.0, 0.7, 0.1)
    canvas.stroke(arc(CENTRE, (RADIUS, RADIUS / 2), -1.2, 4.8), widths, PAPER)


def _cloud(canvas: Canvas) -> None:
    along = ramp(9)
    for turn in _around(7):
        lobe = _on_ground(turn + (along - 0.5) * 0.92, 0.84 + 0.26 * np.sin(np.pi * along) ** 0.6)
        canvas.stroke(lobe, (0.5, 1.2, 0.5), PAPER)


def _flame(canvas: Canvas) -> None:
    for turn in _around(6):
        tongue = _on_ground(turn + vec(-0.6, -0.2, 0.2, 0.42), vec(0.84, 0.86, 1.0, 1.3))
        canvas.stroke(tongue, (0.3, 1.7, 1.3, 0), PAPER)


def _lotus(canvas: Canvas) -> None:
    for turn in _around(8):
        petal = _on_ground(turn + vec(0, -0.24, 0, 0, 0.24), vec(0.74, 0.92, 1.2, 1.2, 0.92))
        canvas.blob(petal, PAPER)


def _square(canvas: Canvas) -> None:
    corners = _on_ground(np.arange(5) * np.pi / 2, 1.22)
    for start, end in zip(corners, corners[1:], strict=False):
        canvas.stroke([start, end], (1.1, 0.8, 1.1), PAPER)


def _thorns(canvas: Canvas) -> None:
    for turn in _around(10):
        canvas.polygon(_on_ground(turn + vec(-0.2, 0, 0.2), vec(0.82, 1.22, 0.82)), PAPER)


def _leader(canvas: Canvas) -> None:
    canvas.stroke(arc(CENTRE, (29, 14.5), -1.2, 4.9), (0.3, 1.3, 1.6, 1.4, 0.9, 0.1), PAPER)
    canvas.stroke(arc(CENTRE, (22, 11), 1.6, 7.2), (0.1, 0.6, 0.7, 0.1), PAPER)


def _focus(canvas: Canvas) -> None:
    for quarter in np.arange(4) * np.pi / 2:
        curve = arc(CENTRE, (35, 17), quarter + 0.2, quarter + 1.4)
        canvas.stroke(curve, (1, 2.1, 1.7, 0.3), PAPER)
        canvas.stroke(_on_ground([quarter] * 2, vec(1.2, 1.7)), (0, 1.2, 2.4, 0), PAPER)


def animations() -> dict[str, list[Frame]]:
    shapes = (_circle, _cloud, _flame, _lotus, _square, _thorns)
    rings = {f"ring{draw.__name__}": _mark(draw) for draw in shapes}
    return rings | {"leader": _mark(_leader, 1), "focus": _mark(_focus, 1)}
