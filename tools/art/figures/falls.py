"""Being hurt, and two ways to die."""

from dataclasses import replace

from art.figures.pose import Clip, Pose, shifted, through

_DYING = [80, 90, 90, 80, 80, 90, 120, 400]

# Sprawled askew, so that no direction shows the body end-on.
_ON_BACK = Pose(
    hip=(0, -0.3, 0.12),
    topple=90,
    spin=-22,
    sway=-14,
    look=48,
    left_foot=(-0.26, 0.52, 0),
    right_foot=(0.34, 0.6, 0),
    left_hand=(-0.5, -0.86, -0.06),
    right_hand=(0.62, -0.2, -0.06),
    aim=(55, 0),
    roll=90,
    hat_off=1,
    wind=(0, 0.6, -1),
)
_ON_FACE = Pose(
    hip=(0, 0.1, 0.16),
    topple=-88,
    spin=20,
    sway=10,
    look=-55,
    left_foot=(-0.4, -0.5, 0),
    right_foot=(0.2, -0.74, 0),
    left_hand=(-0.4, 0.9, -0.08),
    right_hand=(0.56, 0.24, -0.08),
    aim=(24, 0),
    roll=90,
    wind=(0, -0.5, -1),
)


def _reeling(stance: Pose) -> Pose:
    return replace(
        stance,
        hip=shifted(stance.hip, 0, -0.17, -0.02),
        lean=-26,
        twist=stance.twist / 2 - 18,
        sway=8,
        nod=-22,
        left_hand=(-0.42, 0.16, 0.5),
        right_hand=(0.5, 0.05, 0.34),
        aim=(48, 52),
        two_handed=0,
        wind=(0, 1.4, 0.8),
        flare=0.5,
    )


def _doubled(stance: Pose) -> Pose:
    return replace(
        _reeling(stance),
        hip=shifted(stance.hip, 0, -0.2, -0.08),
        lean=20,
        nod=18,
        left_hand=(-0.02, 0.26, 0.26),
        right_hand=(0.45, 0.16, 0.16),
        aim=(40, 30),
        wind=(0, 0.3, 0),
    )


def hurt(stance: Pose) -> Clip:
    keys = (0, _reeling(stance)), (1.2, _doubled(stance))
    return Clip(through((-1, stance), *keys, (2.9, stance)), [70, 100, 80])


def thrown(stance: Pose) -> Clip:
    """Off the feet: the back arches, the shoulders land, and the legs drop last."""
    airborne = Pose(
        hip=(0, -0.24, 1.0),
        topple=38,
        lean=-24,
        twist=-30,
        nod=-28,
        left_foot=(-0.16, 0.46, 0.5),
        right_foot=(0.16, -0.1, 0.26),
        left_hand=(-0.46, 0.1, 0.72),
        right_hand=(0.56, -0.05, 0.55),
        aim=(70, 40),
        hat_off=0.3,
        wind=(0, 1.2, 0.6),
    )
    landing = replace(
        _ON_BACK,
        hip=(0, -0.3, 0.22),
        spin=-16,
        lean=4,
        nod=20,
        look=0,
        left_foot=(-0.16, 0.3, 0.7),
        right_foot=(0.2, 0.42, 0.4),
        left_hand=(-0.52, -0.3, 0.4),
        right_hand=(0.58, -0.35, 0.3),
        aim=(70, 25),
        hat_off=0.75,
        wind=(0, 0.8, 0),
        flare=0.4,
    )
    bouncing = replace(
        _ON_BACK,
        hip=(0, -0.3, 0.17),
        lean=16,
        look=10,
        left_foot=(-0.18, 0.42, 0.3),
        left_hand=(-0.62, -0.55, 0.16),
        aim=(60, 8),
        hat_off=0.95,
    )
    keys = (0, _reeling(stance)), (1.7, airborne), (3.8, landing), (5, bouncing), (6.8, _ON_BACK)
    return Clip(through((-1, stance), *keys), _DYING)


def crumple(stance: Pose) -> Clip:
    """Clutches the wound, sinks to the knees, hangs there, and pitches forward."""
    kneeling = replace(
        _doubled(stance),
        hip=(0, -0.12, 0.48),
        left_foot=(-0.2, -0.48, 0),
        right_foot=(0.2, -0.52, 0),
        lean=-10,
        twist=-10,
        nod=-26,
        right_hand=(0.46, 0.1, 0),
        aim=(36, 4),
    )
    tipping = replace(
        kneeling,
        hip=(0, 0, 0.44),
        topple=-36,
        spin=8,
        lean=12,
        nod=24,
        left_hand=(-0.34, 0.4, -0.06),
        aim=(30, -4),
        wind=(0, -1, 0.6),
    )
    landing = replace(
        _ON_FACE,
        hip=(0, 0.08, 0.22),
        look=-20,
        left_foot=(-0.3, -0.5, 0.3),
        right_foot=(0.2, -0.62, 0.16),
        wind=(0, -0.6, 0.6),
        flare=0.4,
    )
    keys = (0, _reeling(stance)), (1.1, _doubled(stance)), (2.7, kneeling), (4.1, tipping)
    return Clip(through((-1, stance), *keys, (5.4, landing), (6.8, _ON_FACE)), _DYING)
