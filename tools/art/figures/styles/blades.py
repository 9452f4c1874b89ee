"""Swords, sabres and the axe."""

from art.figures.pose import Pose, Trail
from art.figures.style import Attack, Style
from art.figures.styles.keys import LEFT, RIGHT, UPRIGHT, WHIRL, blow, key

_STROLL = key(UPRIGHT, (2, 0), (-0.29, 0.04, 0), (0.34, 0.02, 0.02), (24, -36))
_TRAILING = key(UPRIGHT, (24, 0), (-0.27, 0.2, 0.12), (0.42, -0.2, 0.2), (150, -4), roll=180)


def _level_cut(stance: Pose, trail: Trail) -> Attack:
    """Rises on one leg like a crane, then falls into a wide cut from right to left."""
    return blow(
        stance,
        trail,
        key(LEFT.crane, (-9, -58), (-0.2, 0.54, 0.52), (0.36, -0.44, 0.7), (168, 24), roll=60),
        key(RIGHT.drop, (10, -4), (-0.56, 0.14, 0.5), (0.66, 0.24, 0.48), (84, 8), roll=70),
        key(RIGHT.lunge, (20, 50), (-0.3, -0.5, 0.56), (0.14, 0.78, 0.4), (2, 0), roll=70),
        key(RIGHT.sunk, (24, 84), (-0.12, -0.46, 0.62), (-0.42, 0.54, 0.32), (-84, 2), roll=70),
    )


def _whirling_cut(stance: Pose, trail: Trail) -> Attack:
    """Cuts at the end of a full turn in the air."""
    return blow(
        stance,
        trail,
        key(LEFT.coil, (12, -44), (0, 0.4, 0.36), (0.46, -0.3, 0.26), (130, -6), roll=70),
        key(WHIRL, (0, -16), (-0.64, 0.1, 0.5), (0.7, -0.04, 0.44), (96, -8), roll=70, spin=215),
        key(
            RIGHT.lunge, (18, 46), (-0.3, -0.5, 0.56), (0.16, 0.76, 0.46), (4, 8), roll=70, spin=360
        ),
        key(
            RIGHT.sunk, (14, 80), (-0.1, -0.5, 0.4), (-0.38, 0.5, 0.6), (-76, 26), roll=70, spin=360
        ),
    )


def _leaping_chop(stance: Pose, trail: Trail) -> Attack:
    """Springs up and brings the blade down over the shoulder, on a slant."""
    return blow(
        stance,
        trail,
        key(LEFT.leap, (-16, -34), (-0.44, 0.36, 0.5), (0.28, -0.32, 0.94), (-8, 160)),
        key(RIGHT.drop, (10, 12), (-0.54, 0, 0.44), (0.26, 0.42, 0.9), (6, 70)),
        key(RIGHT.lunge, (26, 44), (-0.34, -0.42, 0.54), (0.12, 0.8, 0.36), (-2, 2)),
        key(RIGHT.sunk, (38, 62), (-0.26, -0.3, 0.62), (0, 0.66, 0.02), (-12, -28)),
    )


def _backhand(stance: Pose, trail: Trail) -> Attack:
    """Wraps the sword arm round the body, and flings it open."""
    return blow(
        stance,
        trail,
        key(RIGHT.coil, (20, 76), (-0.3, -0.3, 0.3), (-0.3, 0.16, 0.44), (-152, 10), roll=-110),
        key(RIGHT.step, (20, 62), (-0.36, -0.34, 0.4), (-0.26, 0.6, 0.4), (-70, 4), roll=-110),
        key(RIGHT.lunge, (16, 40), (-0.4, -0.44, 0.44), (0.14, 0.78, 0.44), (2, 2), roll=-110),
        key(RIGHT.sunk, (0, -6), (-0.62, -0.1, 0.36), (0.66, 0.3, 0.5), (84, 8), roll=-110),
    )


def _thrust(stance: Pose, trail: Trail) -> Attack:
    """Draws the point back beside the ear, then drives it home."""
    return blow(
        stance,
        trail,
        key(LEFT.coil, (-8, -56), (-0.1, 0.52, 0.46), (0.3, -0.46, 0.56), (-6, 2)),
        key(RIGHT.drop, (10, -10), (-0.4, 0.2, 0.44), (0.3, 0, 0.44), (-5, -4)),
        key(RIGHT.lunge, (24, 62), (-0.26, -0.5, 0.6), (0.06, 0.86, 0.46), (-2, 2)),
        key(RIGHT.sunk, (27, 66), (-0.22, -0.46, 0.7), (0.04, 0.84, 0.44), (-4, 6)),
    )


def _hero() -> Style:
    stance = key(LEFT.guard, (5, -32), (-0.2, 0.52, 0.44), (0.42, -0.36, 0.34), (140, -6), roll=40)
    trail = Trail(1.08, 0.56)
    attacks = _level_cut(stance, trail), _whirling_cut(stance, trail)
    return Style("sword", stance, _STROLL, _TRAILING, attacks)


def _disciple() -> Style:
    stance = key(LEFT.guard, (4, -46), (-0.14, 0.56, 0.42), (0.3, -0.22, 0.98), (-18, 24))
    thrust = _thrust(stance, Trail(1.0, 0.46, straight=True, end=0.52))
    return Style("sword", stance, _STROLL, _TRAILING, (thrust, _backhand(stance, Trail(1.0, 0.52))))


def _raider() -> Style:
    stance = key(RIGHT.guard, (18, 26), (-0.52, -0.06, 0.36), (0.42, 0.44, 0.34), (30, 68))
    trail = Trail(0.96, 0.5)
    low_sweep = blow(
        stance,
        trail,
        key(RIGHT.coil, (20, -52), (-0.1, 0.46, 0.3), (0.46, -0.36, 0.3), (160, 8), roll=70),
        key(RIGHT.step, (26, -6), (-0.54, 0.2, 0.36), (0.66, 0.32, 0.2), (80, -8), roll=70),
        key(RIGHT.sunk, (34, 48), (-0.4, -0.3, 0.56), (0.12, 0.86, 0.26), (0, -2), roll=70),
        key(RIGHT.lunge, (20, 86), (-0.1, -0.46, 0.5), (-0.42, 0.48, 0.46), (-88, 20), roll=70),
    )
    return Style("sabre", stance, _STROLL, _TRAILING, (_leaping_chop(stance, trail), low_sweep))


def _master() -> Style:
    stance = key(LEFT.guard, (2, -24), (-0.36, 0.44, 0.4), (0.52, 0.26, 0.26), (62, -16), roll=30)
    trail = Trail(1.14, 0.6)
    attacks = _leaping_chop(stance, trail), _whirling_cut(stance, trail)
    return Style("sabre", stance, _STROLL, _TRAILING, attacks, gait=(1, 0.85, 0.85), crumples=True)


def _axeman() -> Style:
    """All weight and no art: each swing drags him after it."""
    stance = key(LEFT.guard, (20, -12), (-0.46, 0.36, 0.14), (0.46, -0.24, 0.56), (0, 100))
    trail = Trail(0.9, 0.44)
    split = blow(
        stance,
        trail,
        key(LEFT.crane, (-20, -26), (-0.4, 0.3, 0.7), (0.3, -0.3, 0.96), (-6, 178)),
        key(LEFT.step, (10, 4), (-0.52, 0.1, 0.5), (0.26, 0.36, 0.92), (4, 76)),
        key(LEFT.lunge, (34, 34), (-0.5, -0.14, 0.36), (0.12, 0.84, 0.3), (-4, 0)),
        key(LEFT.sunk, (50, 40), (-0.5, 0, 0.46), (0, 0.7, -0.1), (-16, -26)),
    )
    haymaker = blow(
        stance,
        trail,
        key(LEFT.coil, (-6, -74), (0, 0.46, 0.4), (0.3, -0.56, 0.56), (178, 22), roll=75),
        key(LEFT.step, (12, -14), (-0.5, 0.26, 0.36), (0.72, 0.14, 0.46), (92, 10), roll=75),
        key(LEFT.lunge, (26, 44), (-0.46, -0.3, 0.3), (0.16, 0.84, 0.36), (4, 0), roll=75),
        key(LEFT.sunk, (36, 92), (-0.1, -0.4, 0.5), (-0.46, 0.5, 0.14), (-96, -14), roll=75),
    )
    shouldered = key(UPRIGHT, (10, 0), (-0.38, 0.08, 0.02), (0.32, 0.3, 0.32), (-14, 142), roll=180)
    charging = key(UPRIGHT, (22, -8), (-0.34, 0.22, 0.14), (0.46, 0.06, 0.66), (-10, 122))
    return Style("club", stance, shouldered, charging, (split, haymaker), gait=(1.4, 0.95, 0.9))


HERO = _hero()
DISCIPLE = _disciple()
RAIDER = _raider()
MASTER = _master()
AXEMAN = _axeman()
