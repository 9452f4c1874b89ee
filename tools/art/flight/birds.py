"""Birds of prey, and the feathers that they leave."""

from math import cos, sin, tanh, tau

import numpy as np

from art.paint import GOLD, INK, Canvas, faded, outlined, over, to_image
from art.sheet import Frame
from art.vec import Array, lerp, spline, vec

SIZE = (300, 320)
MIDDLE = (150, 160)
FRAMES = 8
NEAR = ("#2c2230", "#7a4630", "#b87840")  # flight feathers, coverts and shoulder
FAR = ("#221c2a", "#4a2e2c", "#6c4232")


def animations() -> dict[str, list[Frame]]:
    flaps = [_eagle(tau * (frame + 0.6) / FRAMES) for frame in range(FRAMES)]
    return {
        "bird_e": [Frame(to_image(flap), MIDDLE, 65) for flap in flaps],
        "bird_w": [Frame(to_image(flap[:, ::-1]), MIDDLE, 65) for flap in flaps],
        "feathers": [Frame(to_image(_feathers(age / 9)), MIDDLE, 55) for age in range(1, 10)],
    }


def _feather(canvas: Canvas, root: Array, tip: Array, width: float, color: str) -> None:
    for grow, coat in ((1.3, INK), (0, color)):
        canvas.stroke([root, tip], np.multiply((0.5, 1, 1, 0.85, 0.15), width) + grow, coat)


def _wing(beat: float, reach: float, colors: tuple[str, str, str]) -> Array:
    """Seen from the side, so its span is foreshortened. The tip lags behind the wrist."""
    canvas = Canvas(SIZE, 3)
    # It hurries through the level, where it would be edge on and vanish.
    lift, late = (0.9 * tanh(2.5 * cos(beat - lag)) + 0.12 for lag in (0, 0.3))
    shoulder = vec(20, -8) + MIDDLE
    wrist = shoulder + (8 + reach, -46 * lift)
    edge = spline([shoulder, wrist, wrist + (0.4 * reach - 10, -30 * late)], 11)
    for length, color in zip((1, 0.62, 0.3), colors, strict=True):
        for share, root in zip(np.linspace(0, 1, len(edge)), edge, strict=True):
            fan = lerp((-58, 3), (-14, -54 * late), share**2.2)
            _feather(canvas, root, root + fan * length, 5.6, color)
    canvas.stroke(edge, (6, 6, 4, 1.5), colors[2])
    return canvas.picture()


def _body() -> Array:
    """Facing right, with its talons thrown forward."""
    canvas, at = Canvas(SIZE, 3), vec(*MIDDLE)
    for spread in (-12, 16, -3, 7):
        tip = at + (-98, 8 + spread)
        _feather(canvas, at + (-36, 6), tip, 6, "#2c2230")
        _feather(canvas, at + (-36, 6), lerp(at + (-36, 6), tip, 0.78), 5.5, "#eadcc4")
    for x in (-8, 6):
        foot = at + (x + 20, 40)
        canvas.stroke([at + (x, 24), foot], (3.4, 2.6), GOLD)
        for toe in ((13, -5), (12, 6), (-3, 10)):
            canvas.stroke([foot, foot + toe, foot + toe + (2, 6)], (2.4, 2, 0.3), GOLD)
        canvas.stroke([at + (x - 12, 8), at + (x + 5, 29)], (10, 8, 4), "#4a2e2c")
    canvas.stroke(at + [(-48, 6), (-6, 7), (40, -4)], (5, 16, 21, 18, 13), "#52322c")
    canvas.stroke(at + [(-44, 2), (-6, 0), (38, -9)], (2, 10, 13, 9), "#86502f")
    for y in (-12, 12, -4, 5):
        canvas.stroke(at + [(52, -8), (20, y - 2)], (8, 8, 5, 0.4), "#f6ead2")
    canvas.blob(at + [(36, -16), (54, -23), (70, -17), (69, -3), (48, 6)], "#f6ead2")
    beak = [(67, -18), (80, -16), (86, -8), (84, 2), (84, 2), (79, -5), (66, -3)]
    canvas.blob(at + beak, "#f0b030")
    canvas.stroke(at + [(62, -6), (79, -7)], (0.5, 1, 0.5), INK)
    canvas.ellipse(at + (59, -12), (4.2, 4.2), "#d8301e")
    canvas.ellipse(at + (60, -12), (2, 2), INK)
    canvas.stroke(at + [(50, -19), (68, -13)], (0.6, 2.2, 1), INK)
    return canvas.picture()


def _eagle(beat: float) -> Array:
    bird = over(_wing(beat + 0.25, 24, FAR), outlined(_body(), INK, 1.2), _wing(beat, 0, NEAR))
    return np.roll(outlined(bird, INK, 1.3), round(-5 * sin(beat)), 0)


def _feathers(age: float) -> Array:
    canvas, rng = Canvas(SIZE, 2), np.random.default_rng(1)
    for index in range(13):
        heading, spin = tau * index / 13, rng.uniform(0, tau) + 3 * age
        flown = rng.uniform(40, 108) * (1 - (1 - age) ** 3)
        root = vec(cos(heading), sin(heading)) * flown + MIDDLE + (0, 16 * age)
        _feather(canvas, root, root + vec(cos(spin), sin(spin)) * 38, 4, NEAR[index % 3])
    return faded(canvas.picture(), min(1, 2.6 - 2.4 * age))
