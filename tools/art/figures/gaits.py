"""Walking, running and fleeing. A planted foot moves back exactly as fast as the ground."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import cos, pi, sin, tau

import numpy as np

from art.figures.pose import Clip, Point, Pose, ease_through, point, shifted
from art.figures.style import Style
from art.vec import vec


@dataclass(frozen=True)
class Gait:
    durations: list[int]
    stride: float  # metres covered by two steps
    grounded: float  # the share of the cycle that a foot bears weight
    footfall: float  # how far ahead of the hip it lands
    swing: tuple[Point, ...]  # its way back to the front: the share of the cycle, forward and up
    hip: float
    bounce: float
    # Given the phase, and `lead`, which is 1 with the right leg farthest forward.
    upper_body: Callable[[Style, float, float], Pose]

    def clip(self, style: Style) -> Clip:
        return Clip(
            lambda frame: self._pose(style, frame / len(self.durations)),
            self.durations,
            loops=True,
            stride=self.stride * style.gait[1],
        )

    def _pose(self, style: Style, phase: float) -> Pose:
        pose = self.upper_body(style, phase, cos(tau * (phase + 0.08)))
        rise = -cos(2 * tau * (phase - self.grounded * 0.45))
        return replace(
            pose,
            hip=(0, 0.02, pose.hip[2] + self.hip + self.bounce * rise),
            left_foot=point(vec(*self._foot(-1, phase + 0.5)) * style.gait),
            right_foot=point(vec(*self._foot(1, phase)) * style.gait),
        )

    def _foot(self, side: int, phase: float) -> Point:
        phase %= 1
        if phase < self.grounded:
            return side * 0.1, self.footfall - phase * self.stride, 0
        toe_off = self.grounded, self.footfall - self.grounded * self.stride, 0
        keys = np.array([toe_off, *self.swing, (1, self.footfall, 0)])
        forward, up = ease_through(keys[:, 0], keys[:, 1:], phase)
        # The eased curve would skim the ground at both ends.
        clearance = 0.03 * sin(pi * (phase - self.grounded) / (1 - self.grounded)) ** 0.5
        return side * 0.1, forward, up + clearance


def _swinging(pose: Pose, style: Style, lead: float) -> Pose:
    left, right = style.arm_swing
    return replace(
        pose,
        twist=pose.twist - 13 * lead,
        left_hand=shifted(pose.left_hand, 0, left * lead, left * 0.35 * lead),
        right_hand=shifted(pose.right_hand, 0, -right * lead, 0),
        aim=(pose.aim[0], pose.aim[1] + 3 * lead),
    )


def _walking(style: Style, phase: float, lead: float) -> Pose:
    pose = _swinging(style.stroll, style, lead * 0.6)
    return replace(pose, sway=2.5 * sin(tau * phase), wind=(0.2 + 0.2 * lead, -1.2, 0.05))


def _running(style: Style, phase: float, lead: float) -> Pose:
    return replace(_swinging(style.carry, style, lead), wind=(0.35 * lead, -3, 0.25), flare=0.15)


def _fleeing(style: Style, phase: float, lead: float) -> Pose:
    """Chest thrown back, arms flailing overhead, and a look over the shoulder."""
    flail = sin(tau * phase)
    return Pose(
        hip=style.carry.hip,
        lean=-9,
        twist=-18 * lead,
        sway=9 * flail,
        nod=-10,
        look=55 + 45 * flail,
        left_hand=(-0.42 + 0.1 * flail, 0.08 + 0.2 * lead, 0.84 + 0.14 * lead),
        right_hand=(0.42 + 0.1 * flail, 0.08 - 0.2 * lead, 0.84 - 0.14 * lead),
        aim=(-25 + 14 * flail, 140 + 14 * lead),
        wind=(0.7 * lead, -2.6, 0.5),
        flare=0.3,
        droop=0.4,
    )


WALK = Gait(
    durations=[85] * 10,
    stride=1.5,
    grounded=0.53,
    footfall=0.37,
    swing=((0.64, -0.36, 0.15), (0.78, 0.02, 0.11), (0.92, 0.38, 0.06)),
    hip=-0.035,
    bounce=-0.02,
    upper_body=_walking,
)
RUN = Gait(
    durations=[64] * 10,
    stride=3.0,
    grounded=0.26,
    footfall=0.32,
    swing=(
        (0.37, -0.7, 0.3),
        (0.5, -0.54, 0.5),
        (0.66, 0, 0.4),
        (0.82, 0.54, 0.3),
        (0.92, 0.54, 0.1),
    ),
    hip=-0.1,
    bounce=0.04,
    upper_body=_running,
)
FLEE = Gait(
    durations=[62] * 8,
    stride=2.3,
    grounded=0.28,
    footfall=0.34,
    swing=((0.42, -0.44, 0.3), (0.6, 0.05, 0.48), (0.78, 0.46, 0.5), (0.92, 0.48, 0.16)),
    hip=-0.06,
    bounce=0.055,
    upper_body=_fleeing,
)
