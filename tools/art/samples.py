"""The pictures of the sample mod docs/mods/lantern_court: three tiles and a lantern ghost."""

from pathlib import Path

import numpy as np

from art.indexed import save_translucent
from art.paint import INK, Canvas, arc, blur, layer, outlined, over
from art.vec import Array, vec

TILE = (96, 80)
DIAMOND = np.array([(0, 56), (48, 32), (96, 56), (48, 80)], float)
CELL = (72, 104)


def _floor(color: str) -> Array:
    canvas = Canvas(TILE)
    middle = DIAMOND.mean(0)
    canvas.polygon(middle + (DIAMOND - middle) * 1.04, "#6f7a78")
    canvas.polygon(middle + (DIAMOND - middle) * 0.94, color)
    return canvas.picture()


def _wall() -> Array:
    canvas = Canvas(TILE)
    left, _, right, near = DIAMOND
    up = vec(0, -31)
    canvas.polygon([left, near, near + up, left + up], "#c8583e")
    canvas.polygon([near, right, right + up, near + up], "#8a3c48")
    canvas.polygon(DIAMOND + up, "#3f6570")
    canvas.stroke([left + up, near + up, near + up, right + up], (0.7, 0.7), INK)
    return canvas.picture()


def _ghost(bob: float, gape: float) -> Array:
    """A paper lantern with one eye, and a mouth that opens as it bites."""
    canvas = Canvas(CELL)
    middle = vec(36, 48 + 4 * bob)
    canvas.stroke(middle + [(0, 24), (3 * bob, 34), (-4 * bob, 46)], (1, 2.6, 0), "#e2b659")
    canvas.ellipse(middle, (22, 25), "#d8402c")
    canvas.ellipse(middle - (3, 2), (16, 20), "#f07838")
    for side in (-1, 1):
        canvas.polygon(middle + vec(1, side) * [(-10, 22), (10, 22), (9, 28), (-9, 28)], "#403a50")
        canvas.stroke(arc(middle, (13 * side, 23), -1.3, 1.3), (0.4, 0.4), "#a82a26")
    canvas.ellipse(middle - (0, 7), (7, 6), "#fff8e0")
    canvas.ellipse(middle - (0, 6), (3, 3), INK)
    canvas.ellipse(middle + (0, 10), (9 + 3 * gape, 1.5 + 6 * gape), INK)
    body = outlined(canvas.picture(), INK, 0.7)
    return over(layer("#ffb050", 0.6 * blur(body[..., 3], 4)), body)


def build(assets: Path) -> None:
    folder = assets.parent / "docs/mods/lantern_court"
    tiles = np.hstack([_floor("#d8cdb0"), _floor("#c4bca4"), _wall()])
    idle = [_ghost(bob, 0) for bob in (0, 1, 0, -1)]
    attack = [_ghost(bob, gape) for bob, gape in ((-1, 0.5), (-2, 1), (2, 0.1), (1, 0))]
    save_translucent(tiles, folder / "tiles.png")
    save_translucent(np.vstack([np.hstack(idle), np.hstack(attack)]), folder / "ghost.png")
