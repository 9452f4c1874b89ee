"""What great skills do to the ground. Each is painted for a radius of 2.5 tiles."""

import numpy as np

from art.effects.frames import centred_frame, offsets
from art.effects.light import flames, ground_line, haloed, heading
from art.effects.winds import WHIRL_RADIUS
from art.paint import INK, Canvas, blur, faded, layer, noise, outlined, over, terrace, wash
from art.sheet import Frame
from art.vec import Array, ramp, smoothstep, vec

SIZE = (400, 300)
LIFT = 45  # of the picture's middle above the ground's, to leave room for what rises
CENTRE = vec(200, 150 + LIFT)


def _from_centre() -> tuple[Array, Array]:
    x, y = offsets(SIZE)
    return x, y - LIFT


def _spots(rng: np.random.Generator, rings: tuple[tuple[float, int], ...]) -> list[Array]:
    """So many at each share of the radius, back to front, as offsets from the centre."""
    spots = [
        heading(turn + rng.uniform(-0.15, 0.15)) * (1, 0.5) * share * WHIRL_RADIUS
        for share, count in rings
        for turn in (np.arange(count) + share) * 2 * np.pi / count
    ]
    return sorted(spots, key=lambda spot: spot[1])


def _shock_wave(age: float, color: str, halo: str) -> Array:
    x, y = _from_centre()
    reach = WHIRL_RADIUS * min(1, 0.45 + 1.6 * age)
    line = ground_line(np.hypot(x, 2 * y), reach, 2.6 * (1 - age))
    return faded(haloed(layer(color, line), halo, 2.4), 1 - age**1.5)


def _outwardness(spot: Array) -> float:
    return float(np.hypot(spot[0], 2 * spot[1]) / WHIRL_RADIUS)


def eruption() -> list[Frame]:
    """Tongues of fire that spring from scorched ground, from the middle outward."""
    rng = np.random.default_rng(21)
    x, y = _from_centre()
    spots = _spots(rng, ((0.12, 2), (0.48, 7), (0.86, 13)))
    heights = rng.uniform(50, 88, len(spots))
    licks = noise(rng, SIZE, (7, 18), 2)
    scorch = smoothstep(1, 0.5, np.hypot(x, 2 * y) / WHIRL_RADIUS + 0.08 * licks)
    frames = []
    for age in ramp(9, 0.06, 0.97):
        heat = np.full(x.shape, -1.0)
        for spot, tallest in zip(spots, heights, strict=True):
            life = np.clip(1.25 * age + 0.1 - 0.3 * _outwardness(spot), 0.001, 1)
            up = (spot[1] - y - 34 * life**3) / (tallest * np.sin(np.pi * life**0.6) + 1)
            aside = x - spot[0] + 7 * up * np.sin(5 * up - 9 * age + tallest)
            width = 17 * (1 - 0.6 * life**2) * np.sin(np.pi * up.clip(0, 1) ** 0.5).clip(0)
            heat = np.maximum(heat, (width - abs(aside)) / 13 * (1.15 - 0.6 * up.clip(0, 1)) - 0.04)
        fire = flames(heat + 0.14 * np.roll(licks, -int(90 * age), 0) * (heat > 0))
        picture = over(
            layer("#5a2418", 0.45 * scorch * (1 - age**2)),
            _shock_wave(age, "#ffd470", "#e0501e"),
            layer("#ff9a38", 0.6 * blur(fire[..., 3], 5)),
            fire,
        )
        frames.append(centred_frame(picture, 65, lift=LIFT))
    return frames


def _fissures(rng: np.random.Generator) -> Array:
    canvas = Canvas(SIZE)
    for turn in np.arange(13) * 2 * np.pi / 13:
        reaches = ramp(9, 14, rng.uniform(0.65, 1) * WHIRL_RADIUS)
        points = [
            CENTRE + heading(turn + rng.uniform(-13, 13) / (12 + reach)) * (reach, reach / 2)
            for reach in reaches
        ]
        widths = ramp(9, 2.6, 0.2)
        for step in range(8):
            canvas.stroke(points[step : step + 2], widths[step : step + 2], "#44302c")
    return canvas.picture()


def quake() -> list[Frame]:
    """The ground splits, and shards of rock heave up and sink again."""
    rng = np.random.default_rng(22)
    fissures = _fissures(rng)
    spots = _spots(rng, ((0.5, 8), (0.86, 15)))
    sizes = rng.uniform(0.7, 1.25, len(spots))
    frames = []
    for age in ramp(9, 0.08, 0.97):
        rocks = Canvas(SIZE)
        for spot, size in zip(spots, sizes, strict=True):
            life = np.clip(1.2 * age + 0.16 - 0.25 * _outwardness(spot), 0, 1)
            rise = size * np.sin(np.pi * life**0.5) ** 0.7 if 0 < life < 1 else 0
            if rise < 0.15:
                continue
            foot, tip = CENTRE + spot, vec(spot[0] / 14, -36) * rise
            left, ridge, right = vec(-11, -1) * size, vec(1, 5) * size, vec(11, -1) * size
            rocks.polygon(foot + [left, 0.6 * (tip + left), tip, ridge], "#cdbc9c")
            rocks.polygon(foot + [ridge, tip, 0.55 * tip + 0.8 * right, right], "#7f7c88")
            chip = foot + (spot[0] * 0.25 * life, -190 * size * life * (1 - life) - 10)
            rocks.polygon([chip + 3 * heading(turn + 7 * life) for turn in (0, 2, 4)], "#b4a898")
        picture = over(
            faded(fissures, 0.85 * (1 - age**3)),
            _shock_wave(age, "#fff4c0", "#c08a4c"),
            outlined(rocks.picture(), INK, 0.6),
        )
        frames.append(centred_frame(picture, 70, lift=LIFT))
    return frames


def _billows(spots: list[Array], age: float, colors: tuple[str, str], radius: float) -> Array:
    """Shaded puffs, which swell, rise and fray."""
    x, y = _from_centre()
    erosion = noise(np.random.default_rng(23), SIZE, (8, 7), 3)
    picture = layer(colors[0], 0 * x)
    for spot in spots:
        dx, dy = x - spot[0] * (0.6 + 0.4 * age**0.4), (y - spot[1] + 8 + 26 * age) * 1.05
        grown = radius * (0.5 + 0.6 * age**0.5) * (1 + 0.25 * np.sin(spot[0]))
        inside = (
            grown
            - np.hypot(dx, dy)
            + erosion * radius * (0.06 + 0.16 * age)
            - 0.5 * radius * age**3
        )
        lit = terrace(smoothstep(1.3, 0.2, np.hypot(dx / grown + 0.3, dy / grown + 0.6)), 3)
        picture = over(picture, layer(wash(*colors, lit), smoothstep(-1, 4, inside)))
    return picture


def miasma() -> list[Frame]:
    spots = _spots(np.random.default_rng(24), ((0.1, 2), (0.45, 9), (0.8, 17)))
    return [
        centred_frame(
            over(
                _shock_wave(age, "#d4f890", "#3c9a40"),
                faded(_billows(spots, age, ("#54407e", "#b4e470"), 33), 0.85 - 0.7 * age**2),
            ),
            85,
            lift=LIFT,
        )
        for age in ramp(8, 0.05, 1)
    ]


def feint() -> list[Frame]:
    """A ring of ink smoke, for one who drops as if dead."""
    spots = _spots(np.random.default_rng(25), ((0.3, 8),))
    return [
        centred_frame(
            faded(_billows(spots, age, ("#3c3850", "#8c86a0"), 11), 0.75 - 0.6 * age**2),
            70,
            lift=LIFT,
        )
        for age in ramp(6)
    ]
