"""Things in flight. A heading is in radians on the ground, clockwise from the screen's right."""

import numpy as np

from art.effects.frames import centred_frame, offsets
from art.effects.light import flames, haloed
from art.paint import Canvas, blur, layer, noise, outlined, over
from art.sheet import Frame
from art.vec import Array, smoothstep, unit, vec

FIREBALL_FRAMES = 4
FIREBALL_RADIUS = 10


def _on_screen(heading: float) -> tuple[Array, float]:
    """The direction of flight, and how much of a length along it is left by foreshortening."""
    flight = vec(np.cos(heading), np.sin(heading) / 2)
    return unit(flight), float(np.linalg.norm(flight) ** 0.5)


def fireball(heading: float) -> list[Frame]:
    size = (128, 112)
    (cos, sin), shortening = _on_screen(heading)
    x, y = offsets(size)
    behind, aside = -x * cos - y * sin, y * cos - x * sin
    along = (behind / (50 * shortening)).clip(0)
    tongues = noise(np.random.default_rng(4), (256, 256), (64, 13), 2)
    frames = []
    for phase in np.arange(FIREBALL_FRAMES) / FIREBALL_FRAMES:
        swayed = aside + 3.2 * along * np.sin(7 * along - 2 * np.pi * phase)
        column = ((1.1 * along - phase) * 256).astype(int) % 256
        licks = tongues[(swayed * 4 + 128).astype(int) % 256, column]
        across = np.hypot(behind.clip(None, 0), swayed) / FIREBALL_RADIUS
        heat = 1.15 * (1 - across**2) - 1.15 * along**0.8 + 0.3 * licks * smoothstep(0, 0.4, along)
        heat = np.minimum(heat, 3 * (1 - along))
        fire = flames(heat)
        glow = layer("#ff9a38", 0.7 * blur(fire[..., 3], 3.5))
        frames.append(centred_frame(over(glow, fire), 55))
    return frames


def dart(heading: float) -> list[Frame]:
    size = (80, 64)
    ahead, shortening = _on_screen(heading)
    axes = np.array([ahead * shortening, (-ahead[1], ahead[0])])
    centre = vec(*size) / 2
    frames = []
    for sway in (-1, 1):
        needle, trail = Canvas(size), Canvas(size)
        for side in (-1, 1):
            vane = np.array([(-6, 0), (-14, 3.4 * side), (-12, 0)])
            needle.polygon(centre + vane @ axes, "#58b838")
        needle.stroke(centre + [(-12, 0), (16, 0)] @ axes, (0.7, 1.1, 1.5, 0), "#dcff9c")
        wake = np.array([(-12, 0), (-20, 1.2 * sway), (-31, -sway)])
        trail.stroke(centre + wake @ axes, (1.3, 0.9, 0), "#b4f060")
        trail.ellipse(centre + (-23 + 3 * sway, -3.5 * sway) @ axes, (1.1, 1.1), "#b4f060")
        picture = over(
            haloed(trail.picture(), "#2f8a34", 1.2), outlined(needle.picture(), "#173c26", 0.6)
        )
        frames.append(centred_frame(picture, 60))
    return frames
