"""The animations. Only the stance and the attack differ much between fighting styles."""

from dataclasses import dataclass, replace
from math import cos, sin, tau

import numpy as np

from art.figures.pose import Clip, Motion, Point, Pose, ease_through, point, through
from art.vec import vec

IDLE_FRAMES = 8
RUN_FRAMES = 12
ATTACK_FRAMES = 12
HIT_FRAME = 6
CAST_FRAMES = 8
RELEASE_FRAME = CAST_FRAMES // 2
MEDITATE_FRAMES = 4
STRIDE = 3.2  # metres covered by two steps
FOOTFALL = 0.32  # how far ahead of the hip a foot lands
GROUNDED = 0.25  # the share of the cycle that a foot bears weight

# A foot's way back to the front: the share of the cycle, then forward and up.
_SWING = np.array(
    [
        (GROUNDED, FOOTFALL - GROUNDED * STRIDE, 0.07),
        (0.36, -0.68, 0.30),
        (0.50, -0.52, 0.50),
        (0.66, -0.02, 0.40),
        (0.82, 0.50, 0.27),
        (0.92, 0.52, 0.10),
        (1.00, FOOTFALL, 0.0),
    ]
)


# Cross-legged, with a blade across the knees.
SEATED = Pose(
    hip=(0, -0.1, 0.15),
    left_foot=(0.1, 0.24, 0),
    right_foot=(-0.1, 0.17, 0),
    left_hand=(-0.33, 0.3, 0.16),
    right_hand=(0.35, 0.3, 0.16),
    nod=8,
    aim=(-86, 3),
    wind=(0, -0.3, 0),
)


@dataclass(frozen=True)
class Style:
    stance: Pose
    carry: Pose  # the arms and the weapon while running
    attack: Motion  # over ATTACK_FRAMES, landing on HIT_FRAME
    arm_swing: tuple[float, float] = (0.26, 0.08)  # of the left and right hands while running
    gait: Point = (1, 1, 1)  # scales the width, length and height of a running step
    seated: Pose = SEATED
    left_armed: bool = False  # the weapon is in the left hand, so the right one casts


def clips(style: Style) -> dict[str, Clip]:
    return {
        "idle": Clip(lambda frame: _idle(style.stance, frame), [140] * IDLE_FRAMES, loops=True),
        "run": Clip(lambda frame: _run(style, frame), [55] * RUN_FRAMES, loops=True),
        "attack": Clip(style.attack, [50] * ATTACK_FRAMES),
        "cast": Clip(_cast(style), [70] * CAST_FRAMES),
        "meditate": Clip(
            lambda frame: _meditate(style.seated, frame), [400] * MEDITATE_FRAMES, loops=True
        ),
        "hurt": Clip(_hurt(style.stance), [70, 100, 80]),
        "die": Clip(_die(style.stance), [70, 80, 80, 70, 70, 80, 100, 140, 400]),
    }


def _shift(origin: Point, right: float, forward: float, up: float) -> Point:
    return point(vec(right, forward, up) + origin)


def _idle(stance: Pose, frame: float) -> Pose:
    angle = tau * frame / IDLE_FRAMES
    breath, late = sin(angle), sin(angle - 0.9)  # the hands trail the chest
    return replace(
        stance,
        hip=_shift(stance.hip, 0, 0, 0.014 * breath),
        lean=stance.lean - 1.2 * breath,
        left_hand=_shift(stance.left_hand, 0, 0, 0.012 * late),
        right_hand=_shift(stance.right_hand, 0, 0, 0.008 * late),
        aim=(stance.aim[0], stance.aim[1] + 1.5 * late),
        wind=_shift(stance.wind, 0.12 * cos(angle), -0.16 * breath, 0),
    )


def _running_foot(side: int, phase: float) -> Point:
    phase %= 1
    if phase < GROUNDED:  # it moves back exactly as fast as the ground
        heel = 0.07 * (phase / GROUNDED) ** 4
        return side * 0.09, FOOTFALL - phase * STRIDE, heel
    forward, up = ease_through(_SWING[:, 0], _SWING[:, 1:], phase)
    return side * 0.1, forward, up


def _run(style: Style, frame: float) -> Pose:
    phase = frame / RUN_FRAMES
    lead = cos(tau * (phase + 0.1))  # 1 with the right leg farthest forward
    bounce = -cos(2 * tau * (phase - GROUNDED * 0.45))
    carry, (left, right) = style.carry, style.arm_swing
    return replace(
        carry,
        hip=(0, 0.02, carry.hip[2] - 0.05 + 0.04 * bounce),
        left_foot=point(vec(*_running_foot(-1, phase + 0.5)) * style.gait),
        right_foot=point(vec(*_running_foot(1, phase)) * style.gait),
        lean=carry.lean - 1.5 * bounce,
        twist=carry.twist - 13 * lead,
        left_hand=_shift(carry.left_hand, 0, left * lead, left * 0.35 * lead),
        right_hand=_shift(carry.right_hand, 0, -right * lead, 0),
        aim=(carry.aim[0], carry.aim[1] + 3 * lead),
        wind=(0.35 * lead, -2.7, 0.12),
    )


def _mirrored(pose: Pose) -> Pose:
    """With left and right exchanged, but for the weapon's aim."""
    left_foot, right_foot, left_hand, right_hand = (
        point(vec(-1, 1, 1) * end)
        for end in (pose.right_foot, pose.left_foot, pose.right_hand, pose.left_hand)
    )
    return replace(
        pose,
        left_foot=left_foot,
        right_foot=right_foot,
        left_hand=left_hand,
        right_hand=right_hand,
        twist=-pose.twist,
    )


def _cast(style: Style) -> Motion:
    """Gathers qi in the raised free hand, then drives the palm out with the weapon swept back."""
    stance = style.stance
    gathered = Pose(
        hip=_shift(stance.hip, 0, -0.1, 0.02),
        lean=-9,
        twist=26,
        left_foot=_shift(stance.left_foot, 0, 0, 0.12),
        right_foot=stance.right_foot,
        left_hand=(-0.36, -0.1, 0.86),
        right_hand=(0.48, 0.06, 0.14),
        aim=(84, -8),
        wind=(0, 0.3, 0.5),
        droop=0.65,
        flare=0.5,
    )
    released = Pose(
        hip=(0, 0.14, 0.76),
        lean=13,
        twist=-52,
        left_foot=(-0.16, 0.54, 0),
        right_foot=(0.2, -0.4, 0),
        left_hand=(-0.06, 0.92, 0.5),
        right_hand=(0.36, -0.4, 0.3),
        aim=(148, -14),
        wind=(0, -2.6, 0.6),
        droop=0.65,
        flare=0.6,
    )
    if style.left_armed:
        gathered = replace(_mirrored(gathered), aim=(-50, -20), roll=stance.roll)
        released = replace(_mirrored(released), aim=(-170, -62), roll=stance.roll)
    spent = replace(released, hip=(0, 0.17, 0.74), lean=16, wind=(0, -1.4, 0.3), flare=0.2)
    keys = (2.1, gathered), (RELEASE_FRAME, released), (5.2, spent)
    return through((-0.8, stance), *keys, (CAST_FRAMES - 0.3, stance))


def _meditate(seated: Pose, frame: float) -> Pose:
    breath = sin(tau * frame / MEDITATE_FRAMES)
    return replace(
        seated,
        hip=_shift(seated.hip, 0, 0, 0.008 * breath),
        lean=seated.lean - 2 * breath,
        nod=seated.nod - 2 * breath,
    )


def _hurt(stance: Pose) -> Motion:
    reeling = replace(
        stance,
        hip=_shift(stance.hip, 0, -0.17, -0.04),
        lean=-24,
        twist=stance.twist - 18,
        sway=8,
        nod=-20,
        left_hand=(-0.42, 0.16, 0.5),
        right_hand=(0.5, 0.05, 0.3),
        aim=(stance.aim[0] + 15, stance.aim[1] + 22),
        two_handed=0,
        wind=(0, 1.4, 0.8),
        flare=0.4,
    )
    doubled = replace(
        reeling,
        hip=_shift(stance.hip, 0, -0.2, -0.1),
        lean=4,
        nod=16,
        left_hand=(-0.06, 0.2, 0.3),
        right_hand=(0.45, 0.12, 0.14),
        wind=(0, 0.3, 0),
    )
    return through((-1, stance), (0, reeling), (1.2, doubled), (2.9, stance))


def _die(stance: Pose) -> Motion:
    """Thrown off the feet: the back arches, the shoulders land, and the legs drop last."""
    struck = _hurt(stance)(0)
    airborne = Pose(
        hip=(0, -0.24, 0.98),
        topple=34,
        lean=-20,
        twist=-22,
        nod=-24,
        left_foot=(-0.16, 0.42, 0.36),
        right_foot=(0.16, 0.0, 0.12),
        left_hand=(-0.5, -0.1, 0.66),
        right_hand=(0.56, -0.05, 0.55),
        aim=(70, 40),
        hat_off=0.3,
        wind=(0, 1.2, 0.6),
    )
    landing = Pose(
        hip=(0, -0.3, 0.2),
        topple=88,
        spin=-16,
        lean=4,
        nod=20,
        left_foot=(-0.16, 0.36, 0.62),
        right_foot=(0.2, 0.42, 0.36),
        left_hand=(-0.52, -0.3, 0.36),
        right_hand=(0.58, -0.35, 0.3),
        aim=(70, 25),
        hat_off=0.75,
        wind=(0, 0.8, 0),
        flare=0.4,
    )
    lying = Pose(
        hip=(0, -0.3, 0.12),
        topple=90,
        spin=-22,  # so that no direction shows the body end-on
        sway=-8,
        look=40,
        left_foot=(-0.2, 0.6, 0),
        right_foot=(0.3, 0.55, 0),
        left_hand=(-0.6, -0.72, -0.06),
        right_hand=(0.6, -0.25, -0.06),
        aim=(55, 0),
        roll=90,
        hat_off=1,
        wind=(0, 0.6, -1),
    )
    bouncing = replace(
        lying,
        hip=(0, -0.3, 0.19),
        lean=10,
        look=10,
        left_foot=(-0.18, 0.5, 0.26),
        left_hand=(-0.62, -0.55, 0.06),
        aim=(60, 6),
        hat_off=0.95,
    )
    return through(
        (-1, stance), (0, struck), (1.8, airborne), (4, landing), (5.2, bouncing), (7, lying)
    )
