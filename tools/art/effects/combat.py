"""Blows and what they throw up."""

import numpy as np

from art.effects.frames import centred_frame, offsets
from art.effects.light import twinkle
from art.paint import Canvas, Size, blank, blur, faded, layer, noise, over, wash
from art.sheet import Frame
from art.vec import Array, smoothstep, vec

CHEST_HEIGHT = 42
REACH = 80
SWEEP = 1.8  # radians to each side of the blow's direction
# For each frame: where the trail's tail and head are along the sweep, its thickness as a share of
# the reach, how far it has dried to streaks, and its milliseconds.
SLASH_KEYS = (
    (0.0, 0.55, 0.3, 0.0, 35),
    (0.0, 0.88, 0.5, 0.0, 45),
    (0.14, 0.98, 0.46, 0.25, 50),
    (0.3, 1.02, 0.34, 0.5, 45),
    (0.52, 1.05, 0.22, 0.72, 45),
)


def _swing_plane(size: Size, heading: float) -> tuple[Array, Array]:
    """Each pixel's radius (1 at full reach) and its place along the sweep (0 to 1)."""
    cos, sin = np.cos(heading), np.sin(heading)
    # The cut slants downward, which also keeps a sideways crescent from looking flat.
    sideways = vec(-sin, 0.74 * cos) * (-1 if cos < -0.01 else 1)
    to_plane = np.linalg.inv(np.c_[vec(cos, sin / 2), sideways] * REACH)
    ahead, aside = np.tensordot(to_plane, offsets(size), 1)
    return np.hypot(ahead, aside), 0.5 + np.arctan2(aside, ahead) / (2 * SWEEP)


def slash(heading: float) -> list[Frame]:
    """`heading` is in radians on the ground, clockwise from the screen's right."""
    size = (208, 160)
    radius, sweep = _swing_plane(size, heading)
    hairs = noise(np.random.default_rng(1), (128, 128), (3.2, 60), 2)
    streaks = hairs[(sweep * 100).astype(int) % 128, (radius * 110).astype(int) % 128]
    frames = []
    for index, (tail, head, thickness, dryness, duration) in enumerate(SLASH_KEYS):
        along = ((sweep - tail) / (head - tail)).clip(0, 1)
        body = thickness * np.sin(np.pi * along**1.7).clip(0) + 1e-4
        inward = 0.95 + 0.022 * index - radius
        depth = inward / body
        alpha = smoothstep(-0.012, 0.008, inward) * smoothstep(1.05, 0.4, depth + 0.2 * streaks)
        alpha *= smoothstep(0, 0.35, along) * smoothstep(0, 0.02, body) * (1 - 0.35 * dryness)
        alpha *= smoothstep(-0.4, 0.4, streaks + 2.4 - 3.2 * dryness * (1.2 - 0.5 * along))
        dye = smoothstep(0.1, 0.72, depth + 0.09 * streaks + 0.3 * (1 - along) ** 2)
        # The dyed halo is what shows the white edge on pale ground.
        halo = 0.9 * blur(alpha, 4) * (1 - alpha)
        dye = (dye * alpha + halo) / (alpha + halo + 1e-6)
        picture = layer("#ffffff", alpha + halo)
        frames.append(centred_frame(picture, duration, 0.88 * dye, CHEST_HEIGHT))
    return frames


def spark(scale: float) -> list[Frame]:
    size = (96, 96)
    centre = vec(*size) / 2
    rng = np.random.default_rng(2)
    turns = (np.arange(9) + rng.uniform(-0.4, 0.4, 9)) * 2 * np.pi / 9
    lengths = scale * (rng.uniform(10, 16, 9) + 11 * (np.arange(9) % 3 == 1))
    distance = np.hypot(*offsets(size)) / scale
    frames = []
    for near, far, width, flash in (
        (0.0, 0.6, 1.9, 0.9),
        (0.06, 0.9, 1.5, 1.0),
        (0.42, 1.0, 1.1, 0.5),
        (0.74, 1.03, 0.9, 0.15),
        (0.94, 1.05, 0.7, 0.0),
    ):
        canvas = Canvas(size)
        for color, extra in (("#ff7a14", 0.5), ("#ffffff" if flash > 0.6 else "#ffe040", -0.2)):
            for turn, length in zip(turns, lengths, strict=True):
                ray = vec(np.cos(turn), 0.85 * np.sin(turn)) * length
                widths = vec(0.7, 1, 0.5, 0) * (width + extra)
                canvas.stroke([centre + ray * near, centre + ray * far], widths, color)
        glow = layer("#ffa820", 0.8 * flash * smoothstep(11, 2, distance))
        core = layer("#ffffff", smoothstep(4.5 * flash - 0.9, 3 * flash - 1, distance))
        frames.append(centred_frame(over(glow, canvas.picture(), core), 40))
    return frames


def glint() -> list[Frame]:
    """The warning that a dangerous blow is coming."""
    size = (72, 72)
    distance = np.hypot(*offsets(size))
    frames = []
    for reach in (12, 26, 32, 24, 14, 7):
        canvas = Canvas(size)
        twinkle(canvas, (36, 36), reach, "#ff4a2a")
        twinkle(canvas, (36, 36), 0.62 * reach, "#fff4d0")
        glow = layer("#ff5a30", 0.5 * smoothstep(0.6 * reach, 0, distance))
        frames.append(centred_frame(over(glow, canvas.picture()), 50))
    return frames


def dust(scale: float) -> list[Frame]:
    """Puffs that roll out from the feet, shaded like the clouds."""
    size = (80, 64)
    x, y = offsets(size) / scale
    erosion = noise(np.random.default_rng(3), size, (5, 4), 2)
    puffs = ((-0.3, -5, 6.5), (0.45, -4, 6), (-0.8, -1, 5), (1, 0, 4.4), (-1.2, 1, 3), (0.1, 1, 5))
    frames = []
    for age in np.linspace(0, 1, 5):
        picture = blank(size)
        for side, lift, radius in puffs:
            dx, dy = x - side * (7 + 14 * age**0.7), (y - lift + 2 + 6 * age) * 1.15
            grown = radius * (0.7 + 0.7 * age**0.6)
            inside = grown - np.hypot(dx, dy) + erosion * (0.3 + 1.3 * age) - 2.2 * age**2
            lit = smoothstep(-0.8, 0.8, grown - np.hypot(dx + 1.6, dy + 2.6))
            color = wash("#b4a898", "#f4ead2", lit)
            picture = over(picture, layer(color, smoothstep(-0.6, 0.8, inside)))
        frames.append(centred_frame(faded(picture, 0.85 - 0.65 * age**1.5), 70))
    return frames
