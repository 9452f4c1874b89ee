"""The animations that every style shares, and the list of them all."""

from dataclasses import replace
from math import cos, sin, tau

from art.figures import falls
from art.figures.gaits import FLEE, RUN, WALK
from art.figures.pose import Clip, Pose, mirrored, shifted, through
from art.figures.style import ATTACK_FRAMES, Style

IDLE_FRAMES = 8
CAST_FRAMES = 8
RELEASE_FRAME = CAST_FRAMES // 2
MEDITATE_FRAMES = 4


def clips(style: Style) -> dict[str, Clip]:
    attack, attack2 = (Clip(a.motion, [60] * ATTACK_FRAMES, trail=a.trail) for a in style.attacks)
    return {
        "idle": Clip(lambda frame: _idle(style.stance, frame), [130] * IDLE_FRAMES, loops=True),
        "walk": WALK.clip(style),
        "run": RUN.clip(style),
        "attack": attack,
        "attack2": attack2,
        "cast": _cast(style),
        "hurt": falls.hurt(style.stance),
        "flee": FLEE.clip(style),
        "meditate": Clip(
            lambda frame: _meditate(style.seated, frame), [300] * MEDITATE_FRAMES, loops=True
        ),
        "die": (falls.crumple if style.crumples else falls.thrown)(style.stance),
    }


def _idle(stance: Pose, frame: float) -> Pose:
    angle = tau * frame / IDLE_FRAMES
    breath, late = sin(angle), sin(angle - 0.9)  # the hands trail the chest
    gust = 1 + 0.25 * breath
    return replace(
        stance,
        hip=shifted(stance.hip, 0, 0.012 * cos(angle), 0.018 * breath),
        lean=stance.lean - 1.5 * breath,
        left_hand=shifted(stance.left_hand, 0, 0, 0.014 * late),
        right_hand=shifted(stance.right_hand, 0, 0, -0.008 * late),
        aim=(stance.aim[0], stance.aim[1] + 1.5 * late),
        wind=(stance.wind[0] + 0.15 * cos(angle), stance.wind[1] * gust, stance.wind[2]),
    )


def _cast(style: Style) -> Clip:
    """Gathers qi in the raised free hand, then drives the palm out with the weapon swept back."""
    stance = style.stance
    gathered = Pose(
        hip=(0.06, -0.2, 0.92),
        lean=-9,
        twist=26,
        left_foot=(-0.1, 0.14, 0.36),
        right_foot=stance.left_foot if style.left_armed else stance.right_foot,
        left_hand=(-0.42, -0.22, 0.9),
        right_hand=(0.52, 0.06, 0.2),
        aim=(84, 14),
        wind=(0, 0.3, 0.9),
        droop=0.65,
        flare=0.6,
    )
    released = Pose(
        hip=(0, 0.2, 0.68),
        lean=15,
        twist=-52,
        left_foot=(-0.18, 0.7, 0),
        right_foot=(0.13, -0.5, 0),
        left_hand=(-0.06, 0.92, 0.5),
        right_hand=(0.36, -0.4, 0.34),
        aim=(148, 16),
        wind=(0, -3.4, 0.4),
        droop=0.65,
        flare=0.6,
    )
    if style.left_armed:
        planted = replace(mirrored(gathered), left_foot=stance.left_foot)
        gathered = replace(planted, aim=(-50, -20), roll=stance.roll)
        released = replace(mirrored(released), aim=(-170, -62), roll=stance.roll)
    spent = replace(released, hip=(0, 0.23, 0.65), lean=18, wind=(0, -1.8, 0.3), flare=0.3)
    keys = (2.1, gathered), (RELEASE_FRAME, released), (5.4, spent)
    motion = through((-0.8, stance), *keys, (CAST_FRAMES - 0.3, stance))
    return Clip(motion, [70] * CAST_FRAMES)


def _meditate(seated: Pose, frame: float) -> Pose:
    breath = sin(tau * frame / MEDITATE_FRAMES)
    return replace(
        seated,
        hip=shifted(seated.hip, 0, 0, 0.008 * breath),
        lean=seated.lean - 2 * breath,
        nod=seated.nod - 2 * breath,
    )
