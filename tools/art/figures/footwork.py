"""Measures, on the solved skeleton, that planted feet keep their place on the ground."""

import numpy as np

from art.figures.pose import Clip
from art.figures.skeleton import ANKLE_HEIGHT, Build, solve
from art.vec import Y, ramp

SAMPLES_A_FRAME = 3
TOUCHING = 0.002  # metres
TOLERANCE = 0.004  # a fifth of a pixel


def check_footwork(name: str, clip: Clip, build: Build) -> None:
    """Raise ValueError if a foot slips, or if one never bears weight in a gait."""
    count = len(clip.durations)
    frames = ramp(count * SAMPLES_A_FRAME + 1, 0, count)
    ankles = np.array([[leg.end for leg in solve(clip.motion(f), build).legs] for f in frames])
    on_ground = ankles + Y * (clip.stride * frames / count)[:, None, None]
    down = ankles[..., 2] < ANKLE_HEIGHT + TOUCHING
    planted = down[1:] & down[:-1]
    if clip.stride and not planted.any(0).all():
        raise ValueError(f"{name}: a foot never bears weight")
    slips = np.linalg.norm(np.diff(on_ground, axis=0), axis=-1) * planted
    if slips.max() > TOLERANCE:
        frame = frames[slips.max(1).argmax()]
        raise ValueError(f"{name}: a planted foot slips {slips.max():.3f} m at frame {frame:.1f}")
