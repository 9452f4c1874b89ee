"""The great white serpent's poses: coiled and rearing, or winding along with its head high."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import cos, sin, tau

import numpy as np

from art.beasts import trails
from art.beasts.motion import ATTACK_TIMES, CAST_TIMES, HURT_TIMES, Clip, Point, through, turned
from art.beasts.serpent_body import (
    GROUND_RINGS,
    HEAD_SCALE,
    NECK_RINGS,
    RADII,
    add_body,
    build_head,
    frill,
)
from art.figures.publish import FACINGS
from art.ink import Mesh
from art.vec import Array, lerp, ramp, smoothstep, spline, vec

WAVELENGTH = 2.2  # of its track, in metres: the ground that one cycle covers
TRACK_LENGTH = 3.6
TURNS = 1.72  # of the coil
VENOM = "#30c888"


@dataclass(frozen=True)
class Pose:
    """The neck runs from the coil through three points, in metres. Angles are degrees."""

    breast: Point = (0.1, 0.58, 1.25)
    nape: Point = (-0.12, -0.26, 2.45)
    head: Point = (0, 0.4, 3.12)
    chin: float = -4
    look: float = 0
    roll: float = 0
    jaw: float = 5
    frill: float = 0.6
    tail: float = 0.55  # the height of its tip
    lash: float = 0  # swings the tail round the coil, to the left
    fling: float = 0  # metres that the tail is thrown out of the coil
    asleep: float = 0
    travel: float = 0  # along its track, in cycles


REARED = Pose()
RECOILED = Pose(
    (0.1, 0.3, 1.2), (0.1, -0.6, 2.3), (0.2, -0.5, 3.05), 38, -25, 0, 42, 1, 0.9, asleep=1
)


def _coil(pose: Pose) -> Array:
    """From the tail inward and up, ending at the middle and heading forward."""
    share = ramp(GROUND_RINGS * 2)
    tip = smoothstep(0.42, -0.15, share) / 0.83
    angle = tau * TURNS * (1 - share) + np.radians(pose.lash) * tip
    radius = np.interp(share, (0, 0.3, 0.65, 1), (1.02, 0.88, 0.66, 0.3)) + pose.fling * tip
    height = 0.3 * smoothstep(0.5, 0.85, share) + pose.tail * smoothstep(0.14, -0.1, share) * 1.6
    shift = 0.3 * smoothstep(0.7, 1, share)
    return np.c_[shift - radius * np.cos(angle), radius * np.sin(angle), height]


def _track(pose: Pose) -> Array:
    """The wave stands still on the ground, so each ring slides along the path of the one before."""
    share = ramp(GROUND_RINGS * 2)
    y = lerp(-TRACK_LENGTH, 0, share) + 0.45
    x = 0.52 * np.sin(tau * (y / WAVELENGTH + pose.travel)) * smoothstep(1.04, 0.72, share)
    return np.c_[x, y, pose.tail * smoothstep(0.12, -0.1, share)]


def _evenly(path: Array, count: int) -> Array:
    lengths = np.r_[0, np.linalg.norm(np.diff(path, axis=0), axis=1).cumsum()]
    return np.stack([np.interp(ramp(count, 0, lengths[-1]), lengths, axis) for axis in path.T], -1)


def _spine(pose: Pose, moving: bool) -> Array:
    ground = _evenly(_track(pose) if moving else _coil(pose), GROUND_RINGS)
    ground[:, 2] += RADII[:GROUND_RINGS]
    poll = vec(*pose.head) - turned(pose.chin - 20 * (pose.head[2] < 1) + 24, pose.look)[:, 1] * 0.3
    neck = spline([ground[-1], pose.breast, pose.nape, poll, pose.head], 80)
    spine = np.vstack([ground, _evenly(neck, NECK_RINGS + 1)[1:]])
    for _ in range(60):  # rounds the corner where the neck leaves the ground
        spine[1:-1] = (spine[:-2] + spine[1:-1] + spine[2:]) / 3
    spine[:, 2] = np.maximum(spine[:, 2], RADII)
    return spine


def _sway(pose: Pose, phase: float, amount: float = 1) -> Pose:
    """A wave climbs the neck, and the head keeps its eyes on the prey."""
    breast, nape, head = (amount * sin(tau * phase - lag) for lag in (0, 1.3, 2.4))
    return replace(
        pose,
        breast=(pose.breast[0] + 0.08 * breast, *pose.breast[1:]),
        nape=(pose.nape[0] + 0.1 * nape, *pose.nape[1:]),
        head=(pose.head[0] + 0.06 * head, pose.head[1], pose.head[2] + 0.04 * nape),
        look=pose.look + 4 * head,
        frill=pose.frill + 0.12 * breast,
        lash=8 * amount * cos(tau * phase),
        travel=phase,
    )


def _cycle(pose: Pose, count: int, duration: int, stride: float = 0) -> Clip[Pose]:
    return Clip(lambda frame: _sway(pose, frame / count), [duration] * count, stride)


def _strike() -> Callable[[float], Pose]:
    drawn = Pose(
        (0, 0.45, 1.15), (0, -0.75, 2.15), (0, -0.35, 2.95), -8, jaw=26, frill=1.1, tail=0.8
    )
    darting = Pose((0, 0.4, 1.35), (0, 0.5, 2.35), (0, 1.35, 2.4), -14, jaw=50, frill=0.7)
    bite = Pose((0, 0.55, 1.25), (0, 1.3, 1.62), (0, 2.1, 1.25), -6, jaw=66, frill=1, tail=0.2)
    shut = replace(bite, head=(0, 2.1, 1.0), chin=-24, jaw=2, frill=0.4)
    return through((-1, REARED), (2, drawn), (3, darting), (4, bite), (5, shut), (7.8, REARED))


def _tail_sweep() -> Callable[[float], Pose]:
    wound = Pose(
        (0.15, 0.4, 1.2), (0.3, -0.2, 2.4), (0.3, 0.3, 2.95), look=-24, jaw=20, tail=1.2, lash=50,
        fling=0.4,
    )  # fmt: skip
    swept = Pose(
        (-0.1, 0.3, 1.2), (-0.25, -0.5, 2.3), (-0.2, -0.05, 2.9), -16, 10, jaw=40, frill=1.1,
        tail=0.4, lash=-150, fling=1.3,
    )  # fmt: skip
    after = replace(swept, lash=-185, fling=0.9, look=22, jaw=20)
    return through((-1, REARED), (2, wound), (4, swept), (5, after), (7.8, REARED))


def _spit() -> Callable[[float], Pose]:
    swollen = Pose((0, 0.6, 1.3), (0, -0.35, 2.45), (0, -0.3, 3.2), 42, jaw=0, frill=0.1, tail=0.9)
    spit = Pose((0, 0.3, 1.3), (0, 0.2, 2.35), (0, 1.05, 2.55), 2, jaw=62, frill=1.4, tail=1)
    held = replace(spit, head=(0, 0.95, 2.6), jaw=48, lash=14)
    return through((-1, REARED), (2.4, swollen), (4, spit), (5.6, held), (8, REARED))


def _die() -> Callable[[float], Pose]:
    scream = replace(RECOILED, head=(-0.1, -0.1, 3.3), nape=(0.2, -0.2, 2.4), chin=66, jaw=60)
    sagging = Pose((0.1, 0.5, 1.2), (0.45, 0.6, 1.9), (0.5, 1.3, 1.9), 14, -10, 25, 34, asleep=1)
    dead = Pose(
        (0.05, 0.6, 0.78), (0.3, 1.35, 0.3), (0.95, 1.6, 0.24), 0, -62, 40, 18, 0, 0, -20, 0.35, 1
    )
    bounced = replace(dead, head=(0.95, 1.6, 0.42), chin=14, tail=0.4)
    return through((-1, RECOILED), (1, scream), (2.7, sagging), (4, dead), (5, bounced), (6, dead))


class Serpent:
    def __init__(self) -> None:
        gliding = Pose((0, 1.0, 1.0), (0, 0.55, 2.15), (0, 1.05, 2.75))
        rushing = Pose((0, 1.0, 0.8), (0, 0.85, 1.7), (0, 1.45, 2.1), jaw=26, frill=0.9)
        slinking = Pose((0, 0.9, 0.4), (0, 1.25, 0.85), (0, 1.8, 1.0), -8, frill=0, tail=0)
        resting = Pose(
            (0, 0.25, 0.95), (0, -0.1, 1.35), (0, 0.45, 1.5), -20, 0, 0, 0, 0.15, 0.1, asleep=1
        )
        self.clips = {
            "idle": _cycle(REARED, 6, 180),
            "walk": _cycle(gliding, 6, 130, WAVELENGTH),
            "run": _cycle(rushing, 6, 80, WAVELENGTH),
            "flee": _cycle(slinking, 5, 80, WAVELENGTH),
            "attack": Clip(_strike(), ATTACK_TIMES),
            "attack2": Clip(_tail_sweep(), ATTACK_TIMES),
            "cast": Clip(_spit(), CAST_TIMES),
            "hurt": Clip(through((-0.7, REARED), (0.5, RECOILED), (2.8, REARED)), HURT_TIMES),
            "meditate": Clip(lambda frame: _sway(resting, frame / 3, 0.25), [560] * 3),
            "die": Clip(_die(), (90, 200, 110, 80, 80, 120, 400)),
        }

    def mesh(self, animation: str, frame: int) -> Mesh:
        clip = self.clips[animation]
        pose, mesh = clip.motion(frame), Mesh()
        # The tail follows through: it does what the pose asked a moment ago.
        spine = _spine(replace(pose, tail=clip.motion(frame - 0.8).tail), clip.stride > 0)
        add_body(mesh, spine, pose.roll)
        gaze = turned(pose.chin, pose.look, pose.roll)
        build_head().add_to(mesh, spine[-1], gaze, pose.jaw, pose.asleep)
        return mesh.merge(frill(pose.frill), spine[-1], turn=gaze, scale=HEAD_SCALE)

    def facings(self, _animation: str, /) -> Sequence[Array]:
        return FACINGS

    def trail(self, animation: str, frame: int) -> Mesh | None:
        if frame not in trails.SHOWN:
            return None
        if animation == "attack":
            return trails.streaks(trails.bite(vec(0, 2.45, 1.1), 0.72), 0.085, VENOM, frame)
        if animation == "attack2":
            angles = np.radians(ramp(8, -15, 100))
            arc = np.c_[np.cos(angles), np.sin(angles), 0.25 + 0 * angles]
            return trails.streaks([arc * reach for reach in (1.9, 2.2, 2.5)], 0.1, VENOM, frame)
        if animation == "cast":
            jet = np.array([(0, 0, 0), (0, 0.5, -0.14), (0, 1.0, -0.45)])
            jets = [jet @ turned(yaw / 2 % 17, yaw).T + (0, 1.3, 2.35) for yaw in (-22, 0, 22)]
            return trails.streaks(jets, 0.085, VENOM, frame)
        return None
