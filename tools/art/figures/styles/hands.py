"""The bow, the fan and bare fists."""

from dataclasses import replace

from art.figures.pose import Pose, Trail, through
from art.figures.style import ATTACK_FRAMES, HIT_FRAME, SEATED, Attack, Style
from art.figures.styles.keys import LEFT, RIGHT, UPRIGHT, WHIRL, blow, key


def _shot(stance: Pose, footing: Pose, lean: float, cant: float) -> Attack:
    """Takes an arrow from the quiver, nocks, draws to the cheek and looses."""
    reaching = key(stance, (2, -30), (-0.14, 0.46, 0.36), (0.2, -0.22, 0.72), (-10, -6))
    nocking = key(
        footing, (4, -44), (0, 0.56, 0.54), (0.08, 0.3, 0.56), (-6, 0), roll=cant, nocked=1
    )
    drawn = key(nocking, (lean, -76), (0.06, 0.68, 0.56), (0.15, -0.14, 0.57), (-2, 1))
    loosed = key(drawn, (lean - 4, -78), (0.06, 0.7, 0.56), (0.24, -0.46, 0.64), (-2, 1), nocked=0)
    opened = key(loosed, (lean, -76), (0.04, 0.66, 0.5), (0.3, -0.62, 0.56), (-4, -10))
    loosed = replace(loosed, wind=(0, -3.4, 0.5), flare=0.6)
    keys = (0.4, reaching), (2, nocking), (3.6, drawn), (4.3, drawn), (HIT_FRAME, loosed)
    return Attack(through((-0.8, stance), *keys, (6.8, opened), (ATTACK_FRAMES - 0.3, stance)))


def _archer() -> Style:
    guard = replace(LEFT.guard, hip=(0, 0.04, 0.8))
    stance = key(guard, (6, -40), (-0.22, 0.5, 0.26), (0.36, -0.16, 0.2), (-12, -14))
    braced = replace(LEFT.coil, hip=(0, -0.02, 0.82), wind=(0.3, -2, 0.4))
    kneeling = replace(braced, hip=(0.06, -0.08, 0.46))
    attacks = _shot(stance, braced, -7, 0), _shot(stance, kneeling, 4, 84)
    stroll = key(UPRIGHT, (2, 0), (-0.3, 0.1, 0.04), (0.27, 0.02, 0), (-8, -30), roll=-8)
    carry = key(UPRIGHT, (21, 0), (-0.36, 0.16, 0.12), (0.27, 0.16, 0.1), (-8, -52), roll=-8)
    seated = replace(SEATED, left_hand=(-0.06, 0.4, 0.18), aim=(0, 0), roll=90)
    return Style(
        "bow", stance, stroll, carry, attacks, (0.12, 0.26), seated=seated, left_armed=True
    )


def _dancer() -> Style:
    poised = Pose(
        hip=(0.05, 0, 0.9),
        left_foot=(-0.1, 0.3, 0),
        right_foot=(0.14, -0.2, 0),
        sway=-8,
        wind=(0.5, -1.4, 0.3),
        flare=0.45,
    )
    stance = key(poised, (-3, -18), (-0.52, 0.24, 0.34), (0.44, -0.44, 0.72), (160, 40))
    trail = Trail(0.86, 0.5)
    backhand = blow(
        stance,
        trail,
        key(RIGHT.crane, (-6, 70), (-0.5, -0.3, 0.3), (-0.3, 0.14, 0.5), (-146, 14)),
        key(RIGHT.step, (10, 60), (-0.46, -0.36, 0.5), (-0.26, 0.56, 0.46), (-66, 6)),
        key(RIGHT.lunge, (20, 44), (-0.36, -0.46, 0.7), (0.12, 0.8, 0.42), (4, 2)),
        key(RIGHT.sunk, (16, -14), (-0.56, 0, 0.72), (0.66, 0.3, 0.44), (86, 4)),
    )
    pirouette = blow(
        stance,
        trail,
        key(LEFT.coil, (12, -48), (0.1, 0.36, 0.4), (0.46, -0.3, 0.22), (126, -10)),
        key(WHIRL, (-6, -14), (-0.56, 0.1, 0.74), (0.7, 0, 0.42), (94, 0), spin=215),
        key(RIGHT.lunge, (14, 44), (-0.3, -0.46, 0.72), (0.14, 0.76, 0.5), (2, 12), spin=360),
        key(RIGHT.sunk, (-8, 70), (-0.2, -0.56, 0.3), (-0.24, 0.34, 0.86), (-60, 56), spin=360),
    )
    stroll = key(UPRIGHT, (-1, 0), (-0.32, 0.04, 0.08), (0.2, 0.28, 0.26), (30, 50))
    gliding = key(UPRIGHT, (20, 0), (-0.46, -0.22, 0.26), (0.46, -0.22, 0.26), (130, 14))
    seated = replace(SEATED, right_hand=(0.2, 0.3, 0.26), aim=(20, 50))
    return Style(
        "fan", stance, stroll, gliding, (backhand, pirouette), (0.1, 0.08), (0.7, 0.85, 0.6), seated
    )


def _boxer() -> Style:
    horse = replace(LEFT.guard, hip=(0, 0.1, 0.72))
    stance = key(horse, (8, -26), (-0.26, 0.56, 0.5), (0.36, -0.1, 0.22))
    punch = blow(
        stance,
        Trail(0.3, 0.6, "right_hand", straight=True, end=0.52),
        key(LEFT.coil, (-6, -64), (-0.1, 0.56, 0.46), (0.3, -0.44, 0.3)),
        key(LEFT.step, (12, -14), (-0.3, 0.34, 0.36), (0.32, 0.06, 0.34)),
        key(LEFT.lunge, (28, 58), (-0.3, -0.14, 0.2), (0.04, 0.95, 0.44)),
        key(LEFT.sunk, (32, 64), (-0.26, -0.2, 0.24), (0, 0.9, 0.4)),
    )
    pivot = Pose(hip=(-0.1, 0.38, 0.92), left_foot=horse.left_foot, wind=(0, -2.4, 0.6), flare=0.7)
    chambered = replace(horse, hip=(-0.04, 0.04, 0.78), right_foot=(0.36, -0.5, 0.4))
    kick = blow(
        stance,
        Trail(0.36, 0.5, "right_foot", end=0.62),
        key(chambered, (12, -56), (-0.1, 0.46, 0.5), (0.4, -0.36, 0.4)),
        key(
            replace(pivot, right_foot=(0.74, 0.6, 0.86)),
            (-8, 6),
            (-0.4, 0.2, 0.56),
            (0.5, -0.1, 0.4),
        ),
        key(
            replace(pivot, right_foot=(0, 1.3, 1.2)),
            (-30, 58),
            (-0.3, -0.1, 0.62),
            (0.44, -0.2, 0.2),
        ),
        key(
            replace(pivot, right_foot=(-0.56, 1.0, 0.9)),
            (-14, 76),
            (-0.3, -0.3, 0.5),
            (0.4, 0.1, 0.3),
        ),
    )
    stroll = key(UPRIGHT, (3, 0), (-0.4, 0.06, 0.02), (0.4, 0.06, 0.02))
    pumping = key(UPRIGHT, (20, 0), (-0.36, 0.22, 0.2), (0.36, 0.22, 0.2))
    return Style("fists", stance, stroll, pumping, (punch, kick), (0.26, 0.26), (1.3, 1, 1))


ARCHER = _archer()
DANCER = _dancer()
BOXER = _boxer()
