"""What every four-legged beast does alike: stand, walk, gallop, flinch, lie down and die."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import cos, pi, sin, tau
from typing import Any

from art.beasts.motion import HURT_TIMES, Clip, Point, through
from art.beasts.quadruped import LEGS, Pose
from art.vec import lerp, smoothstep

STAND = Pose(body=(0, 0, -0.03), fore_left=(0, 0.07, 0), hind_right=(0, -0.14, 0))


@dataclass(frozen=True)
class Gait:
    stride: float  # in heights of the back
    grounded: float  # the share of the cycle that a paw bears weight
    footfalls: Sequence[float]  # when each of LEGS lands
    lift: float
    overreach: float = 0  # how far a paw swings past its footprints


@dataclass(frozen=True)
class Manner:
    """How a species carries itself."""

    stand: Pose
    gallop: float  # its stride, in heights of the back
    flex: float  # degrees that the spine arches at a gallop
    tail: float  # how high the tail streams at a gallop
    belly: float  # how far the body sinks to lie down
    flank: float  # and to lie on its side


def clips(manner: Manner, height: float) -> dict[str, Clip[Pose]]:
    stand = manner.stand
    walk = Gait(1.35, 0.62, (0.25, 0.75, 0, 0.5), 0.13)
    run = Gait(manner.gallop, 0.22, (0.6, 0.49, 0, 0.11), 0.32, manner.gallop * 0.085)
    flee = replace(run, stride=manner.gallop * 0.85, grounded=0.26, lift=0.22, overreach=0.16)
    charging = replace(stand, neck=-16, chin=-4, jaw=14, tail=manner.tail)
    cringing = replace(stand, body=(0, 0, -0.08), neck=-30, chin=-14, look=14, tail=-42)
    return {
        "idle": Clip(lambda frame: _idle(stand, frame / 6), [190] * 6),
        "walk": Clip(lambda frame: _walk(stand, walk, frame / 8), [110] * 8, walk.stride * height),
        "run": Clip(
            lambda frame: _gallop(charging, run, manner.flex, frame / 9),
            [55] * 9,
            run.stride * height,
        ),
        "flee": Clip(
            lambda frame: _gallop(cringing, flee, manner.flex * 0.7, frame / 7),
            [60] * 7,
            flee.stride * height,
        ),
        "hurt": Clip(_hurt(stand), HURT_TIMES),
        "meditate": Clip(lambda frame: _lie(manner, frame / 3), [520] * 3),
        "die": Clip(_die(manner), (70, 90, 90, 80, 80, 110, 400)),
    }


def _paw(gait: Gait, phase: float) -> Point:
    half = gait.stride * gait.grounded / 2
    if phase <= gait.grounded:  # it moves back exactly as fast as the ground
        return 0, half - phase * gait.stride, 0
    swung = (phase - gait.grounded) / (1 - gait.grounded)
    forward = float(lerp(-half, half, smoothstep(0.05, 0.95, swung)))
    return 0, forward - gait.overreach * sin(tau * swung), gait.lift * sin(pi * swung) ** 0.6


def _paws(gait: Gait, phase: float) -> dict[str, Any]:
    landings = zip(LEGS, gait.footfalls, strict=True)
    return {leg: _paw(gait, (phase - landing) % 1) for leg, landing in landings}


def _idle(stand: Pose, phase: float) -> Pose:
    breath, late = sin(tau * phase), sin(tau * phase - 1)
    return replace(
        stand,
        body=(0, 0, stand.body[2] + 0.012 * breath),
        neck=stand.neck + 2.5 * late,
        look=5 * cos(tau * phase),
        jaw=stand.jaw * (1 + 0.5 * breath),
        wag=18 * breath,
    )


def _walk(stand: Pose, gait: Gait, phase: float) -> Pose:
    """Four beats: each hind paw, then the forepaw on its side."""
    angle = tau * phase
    return replace(
        stand,
        body=(0, 0, -0.06 + 0.012 * cos(2 * angle)),
        roll=2.5 * sin(angle),
        bend=4 * cos(angle),
        neck=stand.neck - 10 + 2.5 * sin(2 * angle),
        look=-4 * cos(angle),
        wag=16 * sin(angle),
        **_paws(gait, phase),
    )


def _gallop(carriage: Pose, gait: Gait, flex: float, phase: float) -> Pose:
    """The spine stretches as the hind legs thrust, and bunches as they come forward."""
    gathered, rising = cos(tau * (phase - 0.9)), sin(tau * (phase + 0.06))
    return replace(
        carriage,
        body=(0, 0, carriage.body[2] - 0.04 + 0.04 * cos(2 * tau * (phase - 0.39))),
        pitch=7 * rising,
        arch=flex * (gathered + 0.25),
        neck=carriage.neck - 6 * rising + flex * 0.6 * gathered,
        tail=carriage.tail + 10 * gathered,
        wag=6 * rising,
        **_paws(gait, phase),
    )


def _flinch(stand: Pose) -> Pose:
    return replace(
        stand, body=(0.05, -0.17, -0.1), arch=10, bend=10, neck=18, chin=24, look=26, jaw=30,
        tail=-25, asleep=1,
    )  # fmt: skip


def _hurt(stand: Pose) -> Callable[[float], Pose]:
    return through((-0.8, stand), (0.6, _flinch(stand)), (3, stand))


def _lie(manner: Manner, phase: float) -> Pose:
    breath = sin(tau * phase)
    return Pose(
        body=(0, 0, 0.008 * breath - manner.belly),
        pitch=3, arch=4, bend=9, neck=4 + 2 * breath, chin=-6, look=8, tail=-10,
        wag=-62 + 8 * breath, couch=1, asleep=1,
        fore_left=(-0.04, 0.42, 0), fore_right=(-0.06, 0.52, 0),
        hind_left=(-0.16, 0.24, 0), hind_right=(0.1, 0.24, 0),
    )  # fmt: skip


def _die(manner: Manner) -> Callable[[float], Pose]:
    """It rears, its forelegs buckle, and it rolls onto its side."""
    stand, down = manner.stand, -manner.flank
    reared = replace(_flinch(stand), pitch=14, chin=42, fore_left=(0, 0, 0.3), jaw=36)
    buckled = replace(reared, body=(0.08, -0.1, down * 0.45), pitch=-12, roll=18, neck=0, chin=-5)
    dead = Pose(
        body=(0.25, -0.05, down), roll=78, arch=12, neck=-38, chin=-42, look=-6, jaw=16, tail=-20,
        limp=1, asleep=1, fore_left=(0.3, 0.5, 0.32), fore_right=(0, 0.3, 0.2),
        hind_left=(0.3, -0.52, 0.3), hind_right=(0, -0.36, 0.16),
    )  # fmt: skip
    bounced = replace(dead, body=(0.27, -0.05, down + 0.04), roll=104, look=14, tail=35)
    return through(
        (-1, stand), (0.8, reared), (2.2, replace(buckled, fore_left=stand.fore_left)),
        (3.8, replace(dead, look=20)), (4.8, bounced), (6, dead),
    )  # fmt: skip
