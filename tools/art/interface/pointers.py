"""The cursors, and the arrow that points to the objective."""

import numpy as np
from numpy.typing import ArrayLike

from art.paint import GOLD, INK, Canvas, outlined
from art.vec import Array, vec

LIT_GOLD, SHADED_GOLD = "#fbe29a", "#cf9a3c"
HOT_SPOT = (2, 2)
DOWN_RIGHT = vec(0.7071, 0.7071)


def _faceted(
    canvas: Canvas, tip: ArrayLike, axis: Array, half: ArrayLike, colors: tuple[str, str]
) -> None:
    """A shape with a ridge, lit on one side. `half` is one side's (along, aside) from the tip."""
    for side, color in zip((1, -1), colors, strict=True):
        canvas.polygon(tip + np.asarray(half) @ [axis, side * vec(axis[1], -axis[0])], color)


def pointer() -> Array:
    canvas = Canvas((128, 128))
    head = [(0, 0), (28, 12), (56, 28), (84, 48), (76, 24), (60, 0)]
    _faceted(canvas, (118, 64), vec(-1, 0), head, (SHADED_GOLD, LIT_GOLD))
    _faceted(canvas, (44, 64), vec(-1, 0), [(0, 0), (16, 12), (34, 0)], ("#a82a26", "#e8603e"))
    return outlined(canvas.picture(), INK, 3.2)


def cursor() -> Array:
    canvas = Canvas((32, 32), 8)
    axis = vec(0.6, 0.8)
    canvas.stroke([(13, 17), (18, 22), (21, 27), (27, 28)], (1, 1.4, 2, 0.2), "#dc4630")
    _faceted(canvas, HOT_SPOT, axis, [(0, 0), (23, 9), (18, 0)], ("#fff6dc", GOLD))
    return outlined(canvas.picture(), INK, 0.8)


def cursor_attack() -> Array:
    canvas = Canvas((32, 32), 8)
    for half, colors in (
        ([(0, 0), (5.5, 2.9), (24, 2.9), (24, 0)], ("#ffffff", "#a8bccc")),
        ([(26, 0), (26, 1.7), (34, 1.7), (34, 0)], ("#e8503a", "#a82a26")),
        ([(22, 0), (23.5, 3), (21.5, 7.5), (25.5, 6), (27, 0)], (LIT_GOLD, SHADED_GOLD)),
        ([(32.5, 0), (35, 3), (38, 0)], (LIT_GOLD, SHADED_GOLD)),
    ):
        _faceted(canvas, HOT_SPOT, DOWN_RIGHT, half, colors)
    return outlined(canvas.picture(), INK, 0.8)
