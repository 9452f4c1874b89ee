"""Falling water, painted frame by frame."""

from collections.abc import Sequence

import numpy as np
from numpy.random import default_rng

from art.paint import Canvas, arc, coordinates, layer, noise, over, terrace
from art.scenery.piece import Piece, animated
from art.vec import Array, gradient, smoothstep, vec

FRAMES = 8
MARGIN = 44  # pixels beside and below the sheet, for its foam


def waterfall(name: str, width: int, drop: int, colors: Sequence[str]) -> Piece:
    """Its anchor is where it lands. `colors` run from deep water to foam."""
    size = (width + 2 * MARGIN, drop + MARGIN)
    frames = [
        over(_sheet(size, colors, frame / FRAMES), _foam(size, colors, frame / FRAMES))
        for frame in range(FRAMES)
    ]
    return animated([Piece(name, frame, (size[0] // 2, drop)) for frame in frames], 85)


def _sheet(size: tuple[int, int], colors: Sequence[str], time: float) -> Array:
    rng = default_rng(size)
    x, y = coordinates(size)
    half = size[0] / 2 - MARGIN
    down = ((y - 6 + 5 * ((x - size[0] / 2) / half) ** 2) / (size[1] - MARGIN - 6)).clip(-1, 2)
    across = (x - size[0] / 2) / (half * (0.8 + 0.3 * down.clip(0)))
    # The streaks stretch as the water gathers speed.
    rows = ((down.clip(0) ** 0.65 * 1.5 - time) * 128).astype(int) % 128
    columns = (across * half + 128).astype(int) % 256
    streaks = noise(rng, (256, 128), (3.5, 34), 2)[rows, columns]
    ropes = noise(rng, (256, 128), (9, 128), 1)[0, columns]
    tone = 0.36 + 0.4 * down + 0.2 * streaks + 0.12 * ropes - 0.14 * across
    tone += 0.4 * np.exp(-(((down - 0.07) / 0.04) ** 2))
    alpha = smoothstep(1.0, 0.92, abs(across) + 0.07 * streaks) * smoothstep(-0.02, 0.02, down)
    return layer(gradient(colors, terrace(tone, 4)), alpha * smoothstep(1.04, 0.98, down))


def _foam(size: tuple[int, int], colors: Sequence[str], time: float) -> Array:
    rng = default_rng(size)
    canvas = Canvas(size, 3)
    half, foot = size[0] / 2 - MARGIN, vec(size[0] / 2, size[1] - MARGIN)
    for age in ((time + ring) / 2 for ring in range(2)):
        radii = vec(half + 8 + 32 * age, 10 + 26 * age)
        for start in (-0.2, 0.95, 2.2):
            ripple = arc(foot, radii, start, start + 1)[::6]
            canvas.stroke(ripple, (0, 1.3, 0), colors[-1], 0.9 * (1 - age))
    for across, phase, depth in sorted(
        rng.random((int(half * 1.6), 3)).tolist(), key=lambda it: it[2]
    ):
        age = (phase + time) % 1
        centre = foot + ((across * 2 - 1) * (half + 6 + 12 * age), depth * 16 - 4 - 13 * age)
        radius = (3 + 6 * np.sin(across * np.pi)) * np.sin(age * np.pi)
        canvas.ellipse(centre + (1, 1.5), (radius, radius * 0.8), colors[-2])
        canvas.ellipse(centre, (radius * 0.9, radius * 0.7), colors[-1])
        canvas.ellipse(centre + (across * 20 - 10, -26 * age), (1.1 - age,) * 2, colors[-1])
    return canvas.picture()
