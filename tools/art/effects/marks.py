"""Marks on the ground, and signs above a fighter's head."""

import numpy as np

from art.effects.frames import centred_frame, offsets
from art.paint import CINNABAR, INK, PAPER, Canvas, blur, faded, layer, outlined, over, wash
from art.sheet import Frame
from art.vec import smoothstep, vec


def shadow() -> list[Frame]:
    x, y = offsets((88, 40))
    contact = smoothstep(1.15, 0.2, np.hypot((x - 1) / 21, y / 9.5))
    trail = smoothstep(1.1, 0.35, np.hypot((x - 7) / 32, (y - 0.06 * x) / 13))
    return [centred_frame(layer("#242c68", 0.24 * contact + 0.28 * trail))]


def marker() -> list[Frame]:
    size = (72, 44)
    x, y = offsets(size)
    radius = np.hypot(x, 2 * y)
    pixels_a_step = np.hypot(*np.gradient(radius)) + 1e-3
    frames = []
    for age in np.linspace(0, 1, 6):
        cover = smoothstep(4.5 - 5 * age, 2.5 - 5 * age, radius)
        for reach, width in ((10 + 18 * age**0.7, 1.9 - age), (18 * age - 2, 1.2 - 0.5 * age)):
            line = smoothstep(width + 0.5, width - 0.7, abs(radius - reach) / pixels_a_step)
            cover = np.maximum(cover, line)
        bed = layer("#8a5a1c", 0.9 * blur(np.roll(cover, 1, 0), 1))
        ripple = over(bed, layer(wash("#f0b838", "#ffe9a0", cover**3), cover))
        frames.append(centred_frame(faded(ripple, 1 - 0.8 * age**2), 60))
    return frames


def arrow() -> list[Frame]:
    canvas = Canvas((52, 16))
    centre = vec(26, 8)
    for side in (-1, 1):
        vane = vec(1, side) * [(-9, 0), (-14, 3.4), (-21, 3.6), (-18, 0)]
        canvas.polygon(centre + vane, PAPER if side < 0 else CINNABAR)
    canvas.stroke(centre + [(-20, 0), (14, 0)], (0.7, 0.7), "#6a4630")
    canvas.polygon(centre + [(21, 0), (13, -2.6), (11, 0), (13, 2.6)], "#e8f0f4")
    return [centred_frame(outlined(canvas.picture(), INK, 0.5))]


def alarm() -> list[Frame]:
    canvas = Canvas((24, 32))
    canvas.blob([(9.4, 7), (13, 5), (16.4, 6.4), (14.2, 14), (11.6, 20), (10.2, 14)], "#dc4630")
    canvas.ellipse((11.2, 24.6), (2.4, 2.3), "#dc4630")
    return [centred_frame(outlined(outlined(canvas.picture(), PAPER, 0.6), INK, 0.6))]


def flee() -> list[Frame]:
    canvas = Canvas((36, 28))
    source = vec(9, 25)
    for turn, length in ((-1.55, 18), (-0.9, 22), (-0.25, 19)):
        heading = vec(np.cos(turn), np.sin(turn))
        tip = source + heading * (length - 2.6)
        canvas.stroke([tip - 7.5 * heading, tip], (0.1, 1.2, 2.5), "#9cdcf0")
        canvas.ellipse(tip, (2.6, 2.6), "#9cdcf0")
        canvas.ellipse(tip - 0.7, (1.1, 1.1), "#ffffff")
    return [centred_frame(outlined(canvas.picture(), "#1e3450", 0.65))]
