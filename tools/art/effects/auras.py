"""Blessings and lasting states, which surround a fighter and leave the middle clear."""

import numpy as np

from art.effects.light import (
    FEET,
    STAGE,
    beside_body,
    flames,
    ground_line,
    haloed,
    heading,
    motes,
    on_ground,
    stage_offsets,
    staged_frame,
    twinkle,
)
from art.paint import Canvas, arc, blur, faded, layer, outlined, over
from art.sheet import Frame
from art.vec import Array, ramp, smoothstep, vec

JADE, PALE_JADE = "#18a070", "#dcffe4"
QI, PALE_QI = "#1c9cd0", "#dcfcff"
AMBER, PALE_GOLD = "#d88414", "#fff0b0"
RAGE = ("#8a1420", "#e02c24", "#ff7a30", "#ffc860")
BELL_RADIUS, BELL_HEIGHT = 34, 100


def _phases(count: int) -> Array:
    return np.arange(count) / count


def _lotus(openness: float) -> Array:
    """Two whorls of petals about the feet, painted from back to front."""
    canvas = Canvas(STAGE)
    for count, reach, rise, color in ((10, 46, 5, "#8ce8b8"), (8, 33, 13, PALE_JADE)):
        for turn in sorted((np.arange(count) + 0.5) * 2 * np.pi / count, key=np.sin):
            root = on_ground(turn, 11)
            tip = on_ground(turn, reach * (0.5 + 0.5 * openness)) - (0, rise * (1.5 - openness))
            belly = on_ground(turn, reach * (0.36 + 0.28 * openness))
            across = heading(turn + np.pi / 2) * (8, 4.8)
            petal = np.array([root, belly + across, tip, tip, belly - across])
            canvas.blob(petal, JADE)
            canvas.blob(belly + (petal - belly) * 0.8, color)
    return faded(haloed(canvas.picture(), "#8ce8b8", 3.5, 1), 0.1 + 0.9 * beside_body())


def heal() -> list[Frame]:
    frames = []
    for age in ramp(10):
        lotus = faded(_lotus(float(smoothstep(-0.1, 0.5, age))), 0.9 * smoothstep(1.1, 0.55, age))
        _, y = stage_offsets(FEET)
        risen = smoothstep(-30 - 170 * age, -10 - 170 * age, y) * smoothstep(1.15, 0.7, age)
        sparks = faded(haloed(motes(8, 16, 0.7 * age, 98, PALE_JADE), JADE, 1.5, 2.6), risen)
        frames.append(staged_frame(faded(over(lotus, sparks), min(1, 0.5 + 5 * age)), 70))
    return frames


def _bell(swell: float, sheen: float) -> Array:
    """The Golden Bell: bright only where it is seen edge on. `sheen` is a hoop's height, 0 to 1."""
    x, y = stage_offsets(FEET)
    x, up = x / swell, -y / swell
    dome = ((up - BELL_HEIGHT + 38).clip(0) / 38).clip(0, 2)
    radius = BELL_RADIUS * (0.9 + 0.14 * smoothstep(34, -4, up))
    edge = np.hypot(x / radius, dome + 2 * (-up).clip(0) / radius)
    inside = smoothstep(1.015, 0.985, edge)
    # The height on the near wall, where hoops sag toward the viewer.
    level = up + np.sqrt((radius**2 - x**2).clip(0)) / 2
    hoops = ground_line(level, 6, 0.3) + 0.8 * ground_line(level, sheen * 122, 0.8)
    lines = np.maximum(ground_line(edge, 1, 0.7), hoops * inside * (0.35 + 0.65 * edge))
    wake = smoothstep(22, 0, sheen * 122 - level) * (level < sheen * 122)
    glaze = inside * (0.55 * edge**5 + 0.3 * wake * edge)
    return over(layer("#ffc840", glaze), haloed(layer(PALE_GOLD, lines), AMBER, 1.4, 1.9))


def buff() -> list[Frame]:
    frames = []
    for age in ramp(9):
        glints = Canvas(STAGE)
        for order, at in enumerate(((31, -18), (-31, -44), (27, -74), (-12, -97))):
            radius = 10 - 34 * abs(age - 0.25 - 0.17 * order)
            if radius > 1:
                twinkle(glints, FEET + at, radius, "#ffffff")
        bell = _bell(1 + 0.24 * float(smoothstep(0.3, -0.1, age)), age)
        opacity = smoothstep(-0.2, 0.2, age) * smoothstep(1.2, 0.6, age)
        picture = over(faded(bell, opacity), haloed(glints.picture(), AMBER))
        frames.append(staged_frame(picture, 60))
    return frames


def warded() -> list[Frame]:
    _, y = stage_offsets(FEET)
    frames = []
    for phase in _phases(10):
        shimmer = 0.54 + 0.2 * np.cos(2 * np.pi * (phase + y / 122))
        glint = Canvas(STAGE)
        at = (-27, -78) if phase < 0.5 else (31, -30)
        twinkle(glint, FEET + at, 6 * abs(np.sin(2 * np.pi * phase)), "#ffffff")
        picture = over(faded(_bell(1, phase), shimmer), haloed(glint.picture(), AMBER))
        frames.append(staged_frame(picture, 110))
    return frames


def meditating() -> list[Frame]:
    x, y = stage_offsets(FEET)
    radius = np.hypot(x, 2 * y)
    frames = []
    for phase in _phases(12):
        currents = Canvas(STAGE)
        for start in (np.arange(3) + phase) * 2 * np.pi / 3:
            currents.stroke(arc(FEET, (39, 19.5), start, start + 1.7), (0, 0.7, 1.6, 0), PALE_QI)
        # The ring closes inward, as qi is gathered and not spent.
        breath = ground_line(radius, 52 - 20 * phase, 0.4) * 0.7 * np.sin(np.pi * phase)
        pool = layer("#70dcf0", 0.4 * smoothstep(14, 38, radius) * smoothstep(42, 37, radius))
        rings = over(pool, haloed(over(layer(PALE_QI, breath), currents.picture()), QI))
        seated = 1 - smoothstep(27, 17, abs(x)) * smoothstep(10, 2, y)
        sparks = haloed(motes(9, 7, phase, 66, PALE_QI), QI, 1.4, 2.4)
        frames.append(staged_frame(over(faded(rings, seated), sparks), 130))
    return frames


def poisoned() -> list[Frame]:
    # Where each bubble starts, and the radius at which it bursts.
    bubbles = ((-17, -44, 4.4), (16, -54, 3.6), (-12, -66, 3), (19, -32, 4), (9, -70, 3.4))
    frames = []
    for phase in _phases(10):
        canvas = Canvas(STAGE)
        for index, (x, y, fullest) in enumerate(bubbles):
            life = (phase + index / len(bubbles)) % 1
            at = FEET + (x + 2 * np.sin(7 * life + index), y - 26 * life)
            radius = vec(1, 1) * fullest * (0.35 + 0.75 * life)
            if life > 0.85:
                for turn in np.arange(5) * 2 * np.pi / 5:
                    canvas.ellipse(at + heading(turn) * radius * 1.2, (0.8, 0.8), "#b4f060")
                continue
            canvas.ellipse(at, radius, "#8ce03c")
            canvas.ellipse(at - 0.1 * radius, radius * 0.65, "#58b838")
            canvas.ellipse(at - 0.35 * radius, radius * 0.3, "#eeffb8")
        frames.append(staged_frame(outlined(canvas.picture(), "#1c5a2c", 0.55), 100))
    return frames


def _tongue(root: Array, height: float, width: float, phase: float) -> Array:
    """The heat of one flame, which a wave runs up once as `phase` goes from 0 to 1."""
    x, y = stage_offsets(root)
    up = -y / (height * (1 + 0.22 * np.sin(2 * np.pi * phase)))
    rising = up.clip(0, 1.5)
    lean = 0.14 * (root[0] - FEET[0]) + 3.2 * np.sin(6.5 * rising - 2 * np.pi * phase)
    across = np.hypot(x - lean * rising, 1.3 * y.clip(0)) / width
    return 0.95 * (1 - across) - 0.85 * rising**1.2 - (up - 1).clip(0)


def enraged() -> list[Frame]:
    tongues = [
        (on_ground(turn, 24), 21 - 9 * np.sin(turn) + 4 * np.cos(5 * turn), 6.2)
        for turn in np.arange(11) * 2 * np.pi / 11 + 0.15
    ]
    for side in (-1, 1):
        tongues += [(FEET + (side * 18, -60), 21, 4.6), (FEET + (side * 23, -52), 14, 3.4)]
    frames = []
    for phase in _phases(8):
        heats = [_tongue(*tongue, phase + 0.38 * index) for index, tongue in enumerate(tongues)]
        fire = faded(flames(np.max(heats, 0), RAGE), 0.9 * beside_body())
        glow = layer("#e02c24", 0.6 * blur(fire[..., 3], 3))
        frames.append(staged_frame(over(glow, fire), 70))
    return frames
