"""The flecks of each weather, which data/weathers.json sets moving."""

import numpy as np
from numpy.typing import ArrayLike

from art.effects.frames import centred_frame, offsets
from art.paint import Canvas, Size, arc, layer, noise, over, terrace, wash
from art.sheet import Frame
from art.vec import ramp, smoothstep, vec

PETAL = [(-3.6, 0), (-0.5, -2.3), (3.3, -1.7), (2.5, 0), (3.3, 1.7), (-0.5, 2.3)]
LEAF = [(-5, 0), (-5, 0), (-1.5, -2.8), (2.2, -2), (5.5, 0), (5.5, 0), (2.2, 2), (-1.5, 2.8)]
RAIN_SLANT = vec(-0.22, 0.975)  # as it falls in the data


def _tumbling(outline: ArrayLike, dark: str, pale: str) -> list[Frame]:
    frames = []
    for turn in np.arange(12) * np.pi / 6:
        canvas = Canvas((20, 20), 8)
        openness = 0.3 + 0.7 * abs(np.cos(turn))
        spin = np.array([(np.cos(turn), np.sin(turn)), (-np.sin(turn), np.cos(turn))])
        shape = (np.asarray(outline) * (1, openness)) @ spin
        canvas.blob(shape + 10, dark)
        canvas.blob(shape * (0.72 if np.cos(turn) > 0 else 0.45) + 10 + 0.6 * spin[0], pale)
        frames.append(centred_frame(canvas.picture(), 110))
    return frames


def _streak(length: float, width: float, opacity: float) -> list[Frame]:
    x, y = offsets((20, 48))
    along = (x * RAIN_SLANT[0] + y * RAIN_SLANT[1]) / length + 0.5
    aside = abs(x * RAIN_SLANT[1] - y * RAIN_SLANT[0])
    cover = smoothstep(width + 0.6, width - 0.6, aside) * smoothstep(0, 0.9, along) * (along < 1)
    return [centred_frame(layer("#f2f8ff", opacity * cover))]


def _splash() -> list[Frame]:
    frames = []
    for age in ramp(5):
        canvas = Canvas((28, 20))
        radius, opacity = 2 + 7 * age**0.7, 0.7 - 0.55 * age
        canvas.stroke(arc((14, 12), (radius, radius / 2), 0, 6.3), (0.45, 0.45), "#f2f8ff", opacity)
        for side in (-1, 0.3, 1) if age < 0.6 else ():
            drop = (14 + side * radius * 0.6, 10 - 8 * age - 2 * (1 - abs(side)))
            canvas.ellipse(drop, (0.7, 0.8), "#f2f8ff", opacity)
        frames.append(centred_frame(canvas.picture(), 85))
    return frames


def _speck(radius: float, core: str, halo: str, reach: float, pulse: float = 0) -> list[Frame]:
    """A soft dot. Its halo shows it on any ground, and swells and shrinks if it has a `pulse`."""
    distance = np.hypot(*offsets((32, 32)) + 0.5)
    frames = []
    for beat in 1 - pulse * np.sin(np.arange(8 if pulse else 1) * np.pi / 8) ** 2:
        glow = layer(halo, 0.5 * beat * smoothstep(reach, 0, distance) ** 2)
        dot = layer(core, smoothstep(radius * beat + 0.7, radius * beat - 0.7, distance))
        frames.append(centred_frame(over(glow, dot), 130))
    return frames


def _mist(seed: int, size: Size) -> list[Frame]:
    """Long level strands, as a brush leaves them: a shapeless veil would look like dirt."""
    rng = np.random.default_rng(seed)
    x, y = offsets(size)
    body = 1 - np.hypot(2 * x / size[0], 2 * y / size[1]) ** 1.6
    strands = noise(rng, size, (130, 8), 2)
    density = terrace((body * (0.85 + 0.3 * strands) - 0.08).clip(0, 1), 4, 0.5)
    return [centred_frame(layer(wash("#eef6f2", "#fffdf4", density), 0.4 * density))]


def animations() -> dict[str, list[Frame]]:
    return {
        "petal": _tumbling(np.multiply(PETAL, 1.25), "#ee8fa6", "#ffdde2"),
        "petal_small": _tumbling(np.multiply(PETAL, 0.85), "#f4a8ba", "#ffe8ea"),
        "leaf_gold": _tumbling(LEAF, "#b8802a", "#f6cf58"),
        "leaf_red": _tumbling(np.multiply(LEAF, 0.85), "#a8482a", "#f09a48"),
        "leaf_bamboo": _tumbling(np.multiply(LEAF, (1.45, 0.6)), "#3f7a52", "#c2dc86"),
        "rain": _streak(44, 0.7, 0.85),
        "rain_far": _streak(30, 0.5, 0.6),
        "splash": _splash(),
        "flake": _speck(1.9, "#ffffff", "#8fa4d0", 5),
        "flake_small": _speck(1.2, "#ffffff", "#8fa4d0", 3.5),
        "flake_near": _speck(3, "#ffffff", "#c4d0ec", 8),
        "ember": _speck(1.4, "#ffe08a", "#ff6a1c", 7, 0.45),
        "firefly": _speck(1.7, "#f6ffc0", "#b4f050", 12, 0.7),
        "mote": _speck(1.1, "#fff8e0", "#ffe9b0", 5, 0.3),
        "mist_long": _mist(1, (560, 84)),
        "mist_short": _mist(2, (380, 64)),
    }
