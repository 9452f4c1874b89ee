"""The spear, the staff, the glaive and the ogre's club."""

from dataclasses import replace

from art.figures.pose import Pose, Trail
from art.figures.style import SEATED, Attack, Style
from art.figures.styles.keys import LEFT, RIGHT, UPRIGHT, WHIRL, blow, held, key

_SHOULDERED = key(UPRIGHT, (1, 0), (-0.31, 0.04, 0), (0.34, 0.2, 0.16), (0, 94), slide=-0.2)
_TRAILED = key(UPRIGHT, (20, 0), (-0.29, 0.2, 0.12), (0.4, -0.05, 0.12), (168, 22), roll=180)


def _slam(stance: Pose, trail: Trail) -> Attack:
    """Up over the shoulder from one leg, and down on a slant."""
    return blow(
        stance,
        trail,
        held(LEFT.crane, (-12, -24), (0.26, 0.14, 0.8), (-6, 156)),
        held(LEFT.step, (8, -30), (0.22, 0.26, 0.54), (2, 70)),
        held(LEFT.lunge, (24, -36), (0.14, 0.36, 0.28), (-4, 4), slide=0.15),
        held(LEFT.sunk, (32, -20), (0.12, 0.32, 0.16), (-10, -18), slide=0.15),
    )


def _wheel(stance: Pose, trail: Trail) -> Attack:
    """A full turn with the shaft at arm's length."""
    return blow(
        stance,
        trail,
        key(LEFT.coil, (12, -60), (0.1, 0.3, 0.3), (0.42, -0.24, 0.3), (112, 8), roll=70),
        key(WHIRL, (0, -14), (-0.64, 0.1, 0.5), (0.6, 0, 0.42), (94, 2), roll=70, spin=215),
        key(
            RIGHT.lunge,
            (20, 44),
            (-0.36, -0.46, 0.54),
            (0.16, 0.66, 0.34),
            (2, 0),
            roll=70,
            spin=360,
        ),
        key(
            RIGHT.sunk,
            (24, 76),
            (-0.1, -0.5, 0.5),
            (-0.26, 0.5, 0.26),
            (-66, -4),
            roll=70,
            spin=360,
        ),
    )


def _spearman() -> Style:
    stance = held(LEFT.guard, (8, -52), (0.26, -0.16, 0.14), (-14, 17))
    thrust = blow(
        stance,
        Trail(1.62, 0.46, straight=True, end=0.52),
        held(LEFT.coil, (-6, -74), (0.22, -0.48, 0.32), (-6, 4), slide=-0.2),
        held(LEFT.step, (12, -56), (0.2, -0.14, 0.3), (-5, 2), slide=-0.1),
        held(LEFT.lunge, (26, -30), (0.1, 0.44, 0.36), (-2, 3), slide=0.1),
        held(LEFT.sunk, (29, -28), (0.1, 0.46, 0.34), (-3, 6), slide=0.1),
    )
    sweep = blow(
        stance,
        Trail(1.62, 0.56),
        held(LEFT.coil, (-4, -84), (0.14, -0.12, 0.36), (138, 14), slide=-0.2),
        held(LEFT.step, (10, -56), (0.2, 0.1, 0.3), (62, 10), slide=-0.1),
        held(LEFT.lunge, (22, -24), (0.14, 0.34, 0.3), (-2, 2)),
        held(LEFT.sunk, (24, 24), (0.14, 0.36, 0.24), (-68, -6)),
    )
    charging = held(UPRIGHT, (18, -32), (0.26, -0.04, 0.14), (-14, 22))
    return Style("spear", stance, _SHOULDERED, charging, (thrust, sweep), arm_swing=(0.2, 0.05))


def _monk() -> Style:
    stance = key(
        LEFT.guard, (4, -30), (-0.16, 0.5, 0.46), (0.36, -0.34, 0.3), (165, 72), slide=-0.15
    )
    trail = Trail(1.28, 0.52)
    praying = replace(SEATED, left_hand=(-0.02, 0.24, 0.4), aim=(-90, 0))
    attacks = _slam(stance, trail), _wheel(stance, trail)
    return Style("staff", stance, _SHOULDERED, _TRAILED, attacks, seated=praying)


def _general() -> Style:
    wide = replace(LEFT.guard, hip=(0, 0, 0.8))
    stance = key(wide, (-2, -16), (-0.34, 0.34, 0.3), (0.6, 0.04, 0.24), (60, 80), roll=0)
    trail = Trail(1.56, 0.62)
    attacks = _slam(stance, trail), _wheel(stance, trail)
    return Style(
        "spear", stance, _SHOULDERED, _TRAILED, attacks, gait=(1.5, 0.72, 0.7), crumples=True
    )


def _ogre() -> Style:
    squat = Pose(hip=(0, -0.04, 0.78), left_foot=(-0.38, 0.12, 0), right_foot=(0.38, -0.12, 0))
    reared = replace(squat, hip=(0.08, -0.14, 0.9), left_foot=(-0.32, 0.26, 0.3), flare=0.4)
    falling = replace(reared, hip=(0, 0.02, 0.84), left_foot=(-0.34, 0.42, 0.12))
    stamped = replace(squat, hip=(0, 0.12, 0.66), left_foot=(-0.36, 0.46, 0), wind=(0, -2, 0.8))
    sunk = replace(stamped, hip=(0, 0.14, 0.6), wind=(0, -0.6, 0), flare=0.5)
    stance = key(squat, (16, -6), (-0.48, 0.18, -0.02), (0.52, 0.18, 0.1), (70, 72))
    trail = Trail(1.04, 0.46)
    smash = blow(
        stance,
        trail,
        key(reared, (-14, -30), (-0.44, 0.32, 0.42), (0.36, -0.22, 0.86), (-4, 165)),
        key(falling, (8, 4), (-0.54, 0.1, 0.34), (0.32, 0.34, 0.8), (4, 70)),
        key(stamped, (32, 30), (-0.52, -0.14, 0.16), (0.14, 0.66, 0.04), (-8, -28)),
        key(sunk, (38, 32), (-0.52, -0.1, 0.24), (0.14, 0.6, -0.04), (-8, -30)),
    )
    swipe = blow(
        stance,
        trail,
        key(reared, (0, -62), (-0.16, 0.46, 0.3), (0.4, -0.4, 0.42), (156, 24)),
        key(falling, (14, -14), (-0.5, 0.24, 0.26), (0.66, 0.16, 0.3), (82, 4)),
        key(stamped, (26, 36), (-0.52, -0.2, 0.24), (0.16, 0.74, 0.18), (2, -8)),
        key(sunk, (28, 72), (-0.3, -0.36, 0.3), (-0.28, 0.56, 0.2), (-72, 0)),
    )
    low = replace(UPRIGHT, hip=(0, 0, 0.9))
    stroll = key(low, (14, 0), (-0.46, 0.12, -0.04), (0.46, 0.26, 0.16), (-6, 132))
    seated = replace(
        SEATED,
        hip=(0, -0.16, 0.22),
        left_foot=(0.04, 0.42, 0),
        right_foot=(-0.04, 0.3, 0),
        left_hand=(-0.36, 0.3, 0.1),
        right_hand=(0.4, 0.32, 0.1),
        lean=8,
        aim=(-78, 4),
    )
    carry, gait = replace(stroll, lean=24), (2.3, 0.62, 0.55)
    return Style(
        "club", stance, stroll, carry, (smash, swipe), (0.2, 0.04), gait, seated, crumples=True
    )


SPEARMAN = _spearman()
MONK = _monk()
GENERAL = _general()
OGRE = _ogre()
