"""Signs above a fighter's head that tell what is on its mind."""

import numpy as np

from art.effects.frames import centred_frame
from art.effects.light import heading
from art.paint import INK, PAPER, Canvas, arc, faded, outlined, over
from art.sheet import Frame
from art.vec import vec

SIZE = (40, 36)
CENTRE = vec(*SIZE) / 2
VERMILION = "#dc4630"


def _sign(canvas: Canvas) -> list[Frame]:
    """Paper shows it on dark ground, and ink on pale."""
    return [centred_frame(outlined(outlined(canvas.picture(), PAPER, 0.6), INK, 0.6))]


def stunned() -> list[Frame]:
    orbit = Canvas(SIZE, 8)
    orbit.stroke(arc(CENTRE, (10, 4.5), 0, 2 * np.pi), (0.45, 0.45), "#fff0b0")
    track = faded(outlined(orbit.picture(), "#8a5a1c", 0.4), 0.7)
    star = np.array([heading(np.pi * (i / 5 - 0.5)) * (0.48 if i % 2 else 1) for i in range(10)])
    frames = []
    for phase in np.arange(6) / 6:
        picture = track
        for turn in sorted((np.arange(3) + phase) * 2 * np.pi / 3, key=np.sin):
            canvas = Canvas(SIZE, 8)
            at, radius = CENTRE + heading(turn) * (10, 4.5), 5.6 + 1.2 * np.sin(turn)
            canvas.polygon(at + star * radius, "#ffd040")
            canvas.polygon(at + star * radius / 2, "#fff8d8")
            picture = over(picture, outlined(canvas.picture(), INK, 0.7))
        frames.append(centred_frame(picture, 75))
    return frames


def rage() -> list[Frame]:
    canvas = Canvas(SIZE, 8)
    for quarter in np.arange(4) * np.pi / 2 + 0.2:
        axes = np.array([heading(quarter), heading(quarter + np.pi / 2)])
        vein = np.array([(3.2, 9.6), (4.4, 4.4), (9.6, 3.2)])
        canvas.stroke(CENTRE + vein @ axes, (1, 1.9, 1), "#e02c24")
    return _sign(canvas)


def call() -> list[Frame]:
    """A horn, and the sound that leaves it."""
    canvas = Canvas(SIZE, 8)
    horn = np.array([(-11, -1.6), (-6, -2.6), (-1.5, -6.5), (-1.5, 6.5), (-6, 2.6), (-11, 1.6)])
    canvas.polygon(CENTRE + horn, "#e8801c")
    for radius in (6.5, 12):
        wave = arc(CENTRE - (2.5, 0), (radius, radius), -0.85, 0.85)
        canvas.stroke(wave, (0.5, 1.5, 0.5), VERMILION)
    return _sign(canvas)


def search() -> list[Frame]:
    canvas = Canvas(SIZE, 8)
    hook = np.array([(-4.8, -4.4), (-3, -8), (1.4, -8.6), (4.4, -5.2), (0.6, -0.6), (-0.4, 3.4)])
    canvas.stroke(CENTRE + hook, (1.4, 1.7, 2.2, 1.8, 1.2), "#e08a10")
    canvas.ellipse(CENTRE + (-0.4, 8.2), (2.2, 2.2), "#e08a10")
    return _sign(canvas)


def home() -> list[Frame]:
    canvas = Canvas(SIZE, 8)
    canvas.polygon(CENTRE + [(-7, -1), (7, -1), (7, 8.5), (-7, 8.5)], "#fffaf0")
    canvas.polygon(CENTRE + [(-2.4, 2), (2.4, 2), (2.4, 8.5), (-2.4, 8.5)], VERMILION)
    canvas.polygon(CENTRE + [(-8, 7.5), (8, 7.5), (8, 9), (-8, 9)], "#5a6470")
    eave = np.array([(0, -8), (5, -8.8), (6, -5), (8.5, -3), (11.5, -3.4), (9, 0.4), (0, 0.4)])
    canvas.polygon(CENTRE + np.vstack([eave, eave[::-1] * (-1, 1)]), "#2f6a80")
    return _sign(canvas)


def scorn() -> list[Frame]:
    canvas = Canvas(SIZE, 8)
    canvas.blob(CENTRE + [(-11, -5), (0, -9), (11, -5), (10, 3), (0, 5.5), (-10, 3)], PAPER)
    canvas.polygon(CENTRE + [(-5, 4), (-5.5, 10.5), (2, 4)], PAPER)
    for x in (-5.8, 0, 5.8):
        canvas.ellipse(CENTRE + (x, -1.5), (1.8, 1.8), INK)
    return [centred_frame(outlined(canvas.picture(), INK, 0.8))]
