"""Light and flame, and the stage on which they play about a fighter."""

import numpy as np
from numpy.typing import ArrayLike

from art.effects.frames import centred_frame
from art.paint import Amount, Canvas, blur, coordinates, layer, over
from art.sheet import Frame
from art.vec import Array, Color, gradient, smoothstep, vec

STAGE = (160, 176)
FEET = vec(80, 132)
CHEST = FEET - (0, 46)
FIRE = ("#b8281e", "#f0641e", "#ffb030", "#fff4c0")  # from coolest to hottest


def staged_frame(picture: Array, duration: int) -> Frame:
    """A frame the size of STAGE, whose origin is FEET."""
    return centred_frame(picture, duration, lift=int(FEET[1]) - STAGE[1] // 2)


def stage_offsets(origin: Array) -> tuple[Array, Array]:
    x, y = coordinates(STAGE)
    return x - origin[0], y - origin[1]


def beside_body() -> Array:
    """0 where the fighter stands. Fading a picture by it makes the picture seem to pass behind."""
    x, y = stage_offsets(FEET)
    return 1 - smoothstep(17, 10, abs(x)) * smoothstep(3, -3, y) * smoothstep(-92, -80, y)


def heading(turn: float) -> Array:
    """The unit vector so many radians clockwise from the screen's right."""
    return vec(np.cos(turn), np.sin(turn))


def on_ground(turn: float, radius: float) -> Array:
    return FEET + heading(turn) * (radius, radius / 2)


def ground_line(radius: Array, reach: float, width: Amount) -> Array:
    """The cover of a line where `radius` equals `reach`, as thick at the sides as in front."""
    pixels_a_step = np.hypot(*np.gradient(radius)) + 1e-3
    return smoothstep(0.6, -0.6, abs(radius - reach) / pixels_a_step - width)


def haloed(picture: Array, halo: Color, radius: float = 1.6, strength: float = 1.7) -> Array:
    """Pale light vanishes on paving, so it gets a halo of a deeper colour."""
    return over(layer(halo, (strength * blur(picture[..., 3], radius)).clip(0, 0.85)), picture)


def flames(heat: Array, colors: tuple[str, ...] = FIRE) -> Array:
    """Fire in flat bands, like the figures' shading, wherever `heat` is above 0. 1 is hottest."""
    edges = np.arange(1, len(colors)) / len(colors) - 0.06
    band = sum(smoothstep(edge - 0.04, edge + 0.04, heat) for edge in edges)
    return layer(gradient(colors, band / len(edges)), smoothstep(0, 0.07, heat))


def twinkle(canvas: Canvas, centre: ArrayLike, radius: float, color: Color) -> None:
    """A star of four needle points."""
    points = [heading(step * np.pi / 4) * (0.27 if step % 2 else 1) for step in range(8)]
    canvas.polygon(np.asarray(centre) + np.array(points) * radius, color)


def motes(seed: int, count: int, phase: float, height: float, color: Color) -> Array:
    """Sparks that spiral up about the body. They loop as `phase` goes from 0 to 1."""
    rng = np.random.default_rng(seed)
    canvas = Canvas(STAGE)
    for index in range(count):
        life = (phase + index / count) % 1
        at = on_ground(index * 2.4 + life, rng.uniform(21, 33)) - (0, height * life)
        radius = rng.uniform(1.3, 2.1) * np.sin(np.pi * life) ** 0.6
        if index % 3 == 0:
            twinkle(canvas, at, 3 * radius, color)
        elif radius > 0.3:
            canvas.stroke([at, at + (0, 5 * radius)], (0.6 * radius, 0), color)
            canvas.ellipse(at, (radius, radius), color)
    return canvas.picture()
