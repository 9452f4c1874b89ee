"""Clips of poses, for any dataclass of numbers and tuples."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import radians
from typing import Generic, TypeVar

import numpy as np

from art.figures.pose import ease_through
from art.vec import Array, X, Y, Z, rotation

HIT_FRAME = 4
ATTACK_TIMES = (70, 80, 80, 40, 100, 70, 70, 70)
CAST_TIMES = (90, 90, 90, 70, 120, 120, 110, 90)  # the game releases on the middle frame
HURT_TIMES = (70, 100, 80)

Point = tuple[float, float, float]
AnyPose = TypeVar("AnyPose")


@dataclass(frozen=True)
class Clip(Generic[AnyPose]):
    motion: Callable[[float], AnyPose]  # the pose at a frame number, which may be fractional
    durations: Sequence[int]  # of each frame, in milliseconds
    stride: float = 0  # metres of ground that one cycle covers


def through(*keys: tuple[float, AnyPose]) -> Callable[[float], AnyPose]:
    """The motion through poses, each given with its frame number."""
    frames = np.array([frame for frame, _ in keys], float)
    first = keys[0][1]
    tracks = {name: np.array([vars(pose)[name] for _, pose in keys], float) for name in vars(first)}
    return lambda frame: type(first)(
        **{
            name: ease_through(frames, track.reshape(len(keys), -1), frame).reshape(track.shape[1:])
            for name, track in tracks.items()
        }
    )


def turned(pitch: float = 0, yaw: float = 0, roll: float = 0) -> Array:
    """Degrees: the nose up, the nose to the left, and the back toward the right."""
    return rotation(Z, radians(yaw)) @ rotation(X, radians(pitch)) @ rotation(Y, radians(roll))
