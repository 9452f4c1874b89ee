"""Poses, and the curves through them.

A figure faces +y with its right hand toward +x. Lengths are metres and angles degrees.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, Literal

import numpy as np

from art.vec import Array, Z, ramp, vec

Point = tuple[float, float, float]
STEP_HEIGHT = 0.13


@dataclass(frozen=True)
class Pose:
    hip: Point = (0, 0, 0.95)
    left_foot: Point = (-0.14, 0.1, 0)  # the sole
    right_foot: Point = (0.14, -0.1, 0)
    left_hand: Point = (-0.28, 0.05, 0)  # from the hip
    right_hand: Point = (0.28, 0.05, 0)
    lean: float = 0  # of the chest, forward
    twist: float = 0  # of the chest, bringing the right shoulder forward
    sway: float = 0  # of the chest, to the right
    nod: float = 0  # of the head, down
    look: float = 0  # of the head, to the left
    topple: float = 0  # of the whole trunk, backward: 90 lies on its back, -90 on its face
    spin: float = 0  # of the whole pose, to the left
    aim: tuple[float, float] = (0, 0)  # of the weapon: to the right of forward, and upward
    roll: float = 0  # of the weapon about its aim; at 0 the edge is underneath
    slide: float = 0  # how far the weapon has slid forward through the hands
    two_handed: float = 0  # 1 puts the left hand on the weapon's shaft
    nocked: float = 0  # above one half, the right hand holds an arrow on the bowstring
    hat_off: float = 0  # 1 lays the hat on the ground
    wind: Point = (0.25, -0.45, 0)  # metres a second
    flare: float = 0  # throws the skirts outward
    droop: float = 0  # 1 hangs the sleeves straight down, where a fast arm would flip them up


Motion = Callable[[float], Pose]


@dataclass(frozen=True)
class Trail:
    """The ribbon of light that a blow leaves in the air."""

    reach: float  # of its outer edge, along the bone
    width: float
    bone: Literal["weapon", "right_hand", "right_foot"] = "weapon"
    straight: bool = False  # a thrust's streak, where a cut leaves a crescent
    start: float = 0.27  # shares of the clip
    end: float = 0.65


@dataclass(frozen=True)
class Clip:
    motion: Motion  # the pose at a frame number, which may be fractional
    durations: Sequence[int]  # of each frame, in milliseconds
    loops: bool = False
    stride: float = 0  # metres of ground that pass under it
    trail: Trail | None = None

    def thinned(self, count: int) -> "Clip":
        """The same motion over the same time, in `count` frames."""
        full = len(self.durations)
        starts = np.interp(ramp(count + 1), ramp(full + 1), np.cumsum([0, *self.durations]))
        durations = np.diff(starts.round()).astype(int).tolist()
        return replace(
            self, motion=lambda frame: self.motion(frame * full / count), durations=durations
        )


def through(*keys: tuple[float, Pose]) -> Motion:
    """The motion through poses, each given with its frame number.

    A foot that stands in different places in two of them steps from one to the other.
    """
    frames = np.array([frame for frame, _ in keys], float)
    values = np.array([_flatten(pose) for _, pose in keys])

    def motion(frame: float) -> Pose:
        pose = _unflatten(ease_through(frames, values, frame))
        span = int(np.clip(np.searchsorted(frames, frame) - 1, 0, len(keys) - 2))
        (start, before), (end, after) = keys[span : span + 2]
        arc = np.sin(np.pi * np.clip((frame - start) / (end - start), 0, 1))
        turned = abs(after.spin - before.spin) / 90
        left = _step_height(before.left_foot, after.left_foot, turned)
        right = _step_height(before.right_foot, after.right_foot, turned)
        return replace(
            pose,
            left_foot=point(Z * arc * left + pose.left_foot),
            right_foot=point(Z * arc * right + pose.right_foot),
        )

    return motion


def _step_height(before: Point, after: Point, turned: float) -> float:
    distance = np.hypot(after[0] - before[0], after[1] - before[1]) + turned
    wanted = min(STEP_HEIGHT, 0.03 + 0.3 * distance) if distance else 0
    return max(wanted - (before[2] + after[2]) / 2, 0)


def mirrored(pose: Pose) -> Pose:
    """With left and right exchanged, but for the weapon's aim."""

    def flipped(end: Point) -> Point:
        return -end[0], end[1], end[2]

    return replace(
        pose,
        hip=flipped(pose.hip),
        left_foot=flipped(pose.right_foot),
        right_foot=flipped(pose.left_foot),
        left_hand=flipped(pose.right_hand),
        right_hand=flipped(pose.left_hand),
        twist=-pose.twist,
        wind=flipped(pose.wind),
    )


def shifted(origin: Point, right: float, forward: float, up: float) -> Point:
    return point(vec(right, forward, up) + origin)


def ease_through(times: Array, values: Array, time: float) -> Array:
    """A cubic through rows of `values` that never overshoots, so a planted foot stays planted."""
    slopes = np.diff(values, axis=0) / np.diff(times)[:, None]
    before, after = slopes[:-1], slopes[1:]
    steady = before * after > 0
    tangents = np.zeros_like(values)
    tangents[1:-1] = np.where(steady, 2 * before * after / np.where(steady, before + after, 1), 0)

    span = int(np.clip(np.searchsorted(times, time) - 1, 0, len(times) - 2))
    length = times[span + 1] - times[span]
    t = np.clip((time - times[span]) / length, 0, 1)
    eased = values[span] + (values[span + 1] - values[span]) * t * t * (3 - 2 * t)
    return eased + length * t * (1 - t) * (tangents[span] * (1 - t) - tangents[span + 1] * t)


def point(values: Array) -> Point:
    return float(values[0]), float(values[1]), float(values[2])


def _flatten(pose: Pose) -> Array:
    return np.hstack([getattr(pose, field.name) for field in fields(Pose)]).astype(float)


def _unflatten(values: Array) -> Pose:
    numbers = iter(values.tolist())
    members: dict[str, Any] = {}
    for field in fields(Pose):
        if isinstance(field.default, tuple):
            members[field.name] = tuple(next(numbers) for _ in field.default)
        else:
            members[field.name] = next(numbers)
    return Pose(**members)
