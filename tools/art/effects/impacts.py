"""What a skill does to its victim. Each is hollow or brief, so the victim stays in sight."""

import numpy as np

from art.effects.light import (
    CHEST,
    FEET,
    STAGE,
    beside_body,
    flames,
    ground_line,
    haloed,
    heading,
    on_ground,
    stage_offsets,
    staged_frame,
    twinkle,
)
from art.paint import INK, Canvas, arc, blur, faded, layer, outlined, over
from art.sheet import Frame
from art.vec import Array, ramp, vec


def _shock_ring(age: float, reach: float, color: str, halo: str) -> Array:
    x, y = stage_offsets(FEET)
    line = ground_line(np.hypot(x, 2 * y), reach * (0.35 + 0.65 * age**0.6), 1.6 * (1 - age))
    return faded(haloed(layer(color, line), halo), beside_body() * (1 - age**2))


def _petal_of_fire(turn: float, reach: float, age: float) -> Array:
    """The heat of one flame thrown from the chest. It curls upward as it slows."""
    x, y = stage_offsets(CHEST)
    y = y + 0.007 * age * x * x + 6 * age**2
    cos, sin = heading(turn)
    root, tip = reach * (1.05 * age**0.7 - 0.15), reach * (0.5 + 0.62 * age**0.5)
    along = (x * cos + y * sin - root) / (tip - root)
    aside = y * cos - x * sin + 2.2 * np.sin(7 * along + 5 * turn - 6 * age)
    width = 0.2 * reach * (1 - 0.7 * age) * np.sin(np.pi * along.clip(0, 1) ** 0.7).clip(0)
    return (width - abs(aside)) / (0.13 * reach) * (1.2 - 0.6 * along.clip(0, 1)) - 0.03


def blast() -> list[Frame]:
    """A flash that bursts into petals of fire, which fly clear of the victim."""
    rng = np.random.default_rng(5)
    turns = (np.arange(11) + rng.uniform(-0.25, 0.25, 11)) * 2 * np.pi / 11
    petals = list(zip(turns, rng.uniform(30, 40, 11) + 12 * (np.arange(11) % 2), strict=True))
    embers = [(heading(turn), rng.uniform(40, 66)) for turn in rng.uniform(0, 2 * np.pi, 14)]
    from_chest = np.hypot(*stage_offsets(CHEST))
    frames = []
    for age in ramp(8, 0, 0.95):
        flash = 1.9 - 9 * age - from_chest / 10
        fire = flames(np.max([flash, *(_petal_of_fire(*petal, age) for petal in petals)], 0))
        sparks = Canvas(STAGE)
        for direction, reach in embers:
            at = CHEST + direction * reach * (0.3 + 0.7 * age**0.6) + (0, 8 * age**2)
            tail = at - direction * (9 - 6 * age)
            sparks.stroke([tail, at], vec(0, 1.3, 0.4) * (1 - 0.5 * age), "#ffd470")
        picture = over(
            _shock_ring(age, 52, "#ffd470", "#e0501e"),
            layer("#ff9a38", 0.55 * blur(fire[..., 3], 4)),
            faded(fire, 0.7 + 0.25 * beside_body()),
            faded(haloed(sparks.picture(), "#e0501e", 1), 1 - age**4),
        )
        frames.append(staged_frame(picture, 50))
    return frames


def _cracks(rng: np.random.Generator) -> Array:
    canvas = Canvas(STAGE)
    for turn in np.arange(9) * 2 * np.pi / 9 + 0.2:
        reaches = ramp(7, 9, rng.uniform(28, 54))
        points = [on_ground(turn + rng.uniform(-6, 6) / (8 + reach), reach) for reach in reaches]
        widths = (1, 1.2, 1, 0.8, 0.6, 0.5, 0.1)
        for step in range(6):
            canvas.stroke(points[step : step + 2], widths[step : step + 2], "#5a3c30")
    return faded(canvas.picture(), beside_body())


def cleave() -> list[Frame]:
    """A falling crescent that splits the ground and throws up chips of it."""
    rng = np.random.default_rng(6)
    cracks = _cracks(rng)
    chips = [
        (vec(side * rng.uniform(24, 62), -rng.uniform(70, 125)), rng.uniform(2, 3.8))
        for side in (-1, 1) * 5
    ]
    cut = arc(FEET + (-50, -38), (62, 80), -1.2, 0.62)
    frames = []
    keys = ((0, 18, 4), (0, 32, 7), (6, 32, 4.5), (15, 32, 2.2), (25, 32, 1), None, None)
    for age, key in zip(ramp(len(keys), 0, 0.9), keys, strict=True):
        blade, rubble = Canvas(STAGE), Canvas(STAGE)
        if key:
            tail, head, width = key
            for color, share in (("#ffc850", 1), ("#ffffff", 0.6)):
                blade.stroke(cut[tail:head], vec(0, 0.35, 0.8, 1, 0) * width * share, color)
        if 0 < age < 0.6:
            for turn in (-2.85, -2.45, -2.05, -1.05, -0.65, -0.28):
                ray = heading(turn) * (42 + 9 * np.cos(9 * turn))
                ends = FEET + np.outer((1.7 * age, 0.8 + 0.7 * age), ray)
                blade.stroke(ends, vec(0.3, 2.2, 0) * (1 - age), "#fff4c0")
        for velocity, radius in chips:
            at = FEET + velocity * age + (0, 84 * age**2)
            corners = [heading(turn + 5 * age + radius) for turn in (0, 1.3, 2.9, 4.6)]
            rubble.polygon(at + np.array(corners) * radius, "#b4a898")
        landed = float(age > 0) * (1 - age**4)
        picture = over(
            faded(cracks, 0.85 * landed),
            faded(_shock_ring(age, 64, "#fff4c0", "#e08a2c"), landed),
            faded(outlined(rubble.picture(), INK, 0.5), landed),
            haloed(blade.picture(), "#e0501e", 1.8, 1.3),
        )
        frames.append(staged_frame(picture, 40 if key else 80))
    return frames


def point() -> list[Frame]:
    """Three points along a meridian light in turn, and a ripple spreads from each."""
    points = CHEST + np.array([(-7, -12), (6, -1), (-3, 13)])
    frames = []
    for frame in range(8):
        canvas = Canvas(STAGE)
        if 0 < frame < 6:
            for start, end in zip(points[: min(frame, 2)], points[1:], strict=False):
                canvas.stroke([start, end], (0.6, 0.6), "#e8d0ff")
        for order, at in enumerate(points):
            age = (frame - order) / 5
            if 0 <= age <= 1:
                twinkle(canvas, at, 14 * (1 - age) ** 1.5 + 2.5, "#ffffff")
        age = frame / 7
        for quarter in np.arange(6) * np.pi / 2 + 0.9 * age:
            ripple = arc(CHEST, vec(1, 1) * (15 + 19 * age**0.6), quarter, quarter + 1.3 - age / 2)
            canvas.stroke(ripple, vec(0, 1.7, 0) * (1 - 0.6 * age), "#e8d0ff")
        picture = haloed(canvas.picture(), "#7a3cd0", 1.4, 2.2)
        frames.append(staged_frame(faded(picture, 1 - 0.7 * age**4), 50))
    return frames


def venom() -> list[Frame]:
    rng = np.random.default_rng(7)
    turns = np.arange(11) * 2 * np.pi / 11 + rng.uniform(-0.2, 0.2, 11)
    drops = [(heading(turn) * rng.uniform(24, 42), rng.uniform(1.9, 3.4)) for turn in turns]
    frames = []
    for age in ramp(7, 0.08, 1):
        canvas = Canvas(STAGE)
        if age < 0.3:
            canvas.ellipse(CHEST, vec(7, 7) * (1 - 2 * age), "#8ce03c")
        for velocity, radius in drops:
            times = ramp(3, max(0, 1.1 * age - 0.28), age)[:, None]
            path = CHEST + velocity * times**0.55 + vec(0, 30) * times**2 - vec(0, 12) * times
            shrunk = radius * (1 - 0.55 * age)
            canvas.stroke(path, vec(0.1, 0.4, 1) * shrunk, "#8ce03c")
            canvas.ellipse(path[-1], (shrunk, shrunk), "#8ce03c")
            canvas.ellipse(path[-1] - 0.3 * shrunk, vec(0.45, 0.45) * shrunk, "#eeffb8")
        picture = outlined(canvas.picture(), "#1c5a2c", 0.6)
        frames.append(staged_frame(faded(picture, 1 - 0.7 * age**4), 55))
    return frames
