"""Columns of smoke, painted as a chain of billows. Over a loop, each takes the next one's place."""

from collections.abc import Sequence

import numpy as np

from art.paint import blank, coordinates, layer, noise, over, wash
from art.scenery.piece import Piece, animated
from art.vec import Array, gradient, smoothstep

FRAMES = 8
BILLOWS = 11


def plume(name: str, height: int, lift: int, tones: Sequence[str], opacity: float) -> Piece:
    """It starts `lift` pixels above its anchor. `tones` run from its foot to its head."""
    stills = []
    for frame in range(FRAMES):
        picture = _column(height, frame / FRAMES, tones)
        picture[..., 3] *= opacity
        stills.append(Piece(name, picture, (height // 8, height + lift - 6)))
    return animated(stills, 140)


def _column(height: int, phase: float, tones: Sequence[str]) -> Array:
    size = (height, height)
    x, y = coordinates(size)
    fray = noise(np.random.default_rng(1), size, (height / 14, height / 18), 3)
    picture = blank(size)
    for age in (np.arange(BILLOWS)[::-1] + phase) / BILLOWS:
        radius = height * (0.04 + 0.17 * age) * (1 + 0.15 * np.sin(age * 23))
        dx = x - height * (0.125 + 0.5 * age**2 + 0.05 * np.sin(age * 12))
        dy = (y - height * (0.95 - 1.1 * age + 0.38 * age**2)) * 1.2
        lobes = 1 + 0.16 * abs(np.sin(np.arctan2(dy, dx) * 2.5 + age * 7)) + 0.08 * fray
        inside = radius * lobes - np.hypot(dx, dy)
        shade = np.hypot(dx + radius * 0.35, dy + radius * 0.35) - radius * lobes
        color = gradient(tones, np.full(x.shape, age))
        color = wash(color, color * (0.74, 0.74, 0.84), smoothstep(-2, 2, shade))
        solid = smoothstep(-0.7, 0.7 + 7 * age**2, inside) * smoothstep(1, 0.45, age)
        picture = over(picture, layer(color, solid * smoothstep(0, 0.05, age)))
    return picture
