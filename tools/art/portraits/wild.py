"""The eyes and teeth of beasts and monsters."""

import numpy as np

from art.portraits.curves import band, oval, written
from art.portraits.silk import Silk, mixed
from art.vec import Color, vec

CREAM, IVORY, MAW, NOSE = "#f6f0e2", "#fff6dc", "#6c202c", "#241c28"


def wild_eye(
    silk: Silk,
    inner: tuple[float, float],
    outer: tuple[float, float],
    height: float,
    color: Color,
    pupil: float = 0.42,
) -> None:
    """All iris, in a dark rim. A narrow `pupil` is a slit."""
    along = vec(*outer) - inner

    def curve(*places: tuple[float, float]) -> str:
        return written([inner + along * share - (0, up * height) for share, up in places])

    lid = curve((0.3, 0.55), (0.68, 0.62))
    almond = f"{curve((0, 0))}! {lid} {curve((1, 0))}! {curve((0.75, -0.85), (0.35, -0.72))}"
    silk.wash(almond, color)
    x, y = inner + along * 0.5
    with silk.inside(almond):
        silk.wash(
            oval(x, y + height * 0.7, height, height * 0.4), mixed(color, "#ffffff", 0.6), 0.8, 2
        )
        silk.wash(
            oval(x, y, height * pupil, height * np.interp(pupil, (0.2, 0.42), (0.9, 0.48))), NOSE
        )
        silk.line(f"{curve((0, 0))} {lid} {curve((1, 0))}", height, "#702810", opacity=0.45)
        silk.wash(oval(x - height * 0.36, y - height * 0.1, height * 0.19), "#ffffff")
    silk.contour(almond, 3.4, NOSE)
    silk.line(f"{curve((-0.14, -0.7), (0.04, 0.1))} {lid} {curve((1.22, 0.1))}", 6, NOSE)


def fangs(silk: Silk, curves: str, width: float, color: Color = IVORY) -> None:
    """Teeth, tusks or horns, each from root to point."""
    for curve in curves.split("|"):
        outline = band(curve, width, (0.9, 1, 0.85, 0.55, 0.03))
        silk.shape(outline, color, min(2.6, 1 + width / 16), width / 6, width / 4, "#c8a890")
