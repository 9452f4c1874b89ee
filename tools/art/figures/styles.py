"""Fighting styles: a stance, a way to carry the weapon, and the key poses of an attack."""

from dataclasses import replace

from art.figures.moves import ATTACK_FRAMES, HIT_FRAME, SEATED, Style
from art.figures.pose import Pose, through

_RECOVERED = ATTACK_FRAMES - 0.3  # the last frame is almost, but not quite, the stance

_BLADE_TRAILING = Pose(
    lean=20, left_hand=(-0.27, 0.16, 0.1), right_hand=(0.4, -0.2, 0.16), aim=(152, -8), roll=180
)
# The right foot is thrown forward and the left arm back, in one line with the blade.
_LUNGE = Pose(
    hip=(0, 0.22, 0.72),
    lean=18,
    twist=58,
    left_foot=(-0.16, -0.42, 0),
    right_foot=(0.12, 0.66, 0),
    left_hand=(-0.28, -0.48, 0.56),
    right_hand=(0.08, 0.72, 0.42),
    aim=(-3, 2),
    wind=(0, -2.6, 0.9),
    flare=0.5,
)


def _thrust() -> Style:
    """Draws the point back beside the ear, then drives it home."""
    stance = Pose(
        hip=(0, 0, 0.92),
        twist=20,
        lean=3,
        left_foot=(-0.17, -0.2, 0),
        right_foot=(0.17, 0.22, 0),
        left_hand=(-0.24, 0.12, 0.12),
        right_hand=(0.3, 0.3, 0.14),
        aim=(16, 68),
    )
    coiled = replace(
        stance,
        hip=(0, -0.14, 0.84),
        twist=-48,
        lean=-8,
        left_hand=(-0.1, 0.48, 0.46),
        right_hand=(0.34, -0.4, 0.6),
        aim=(-6, 4),
        wind=(0.4, 0.2, 0),
    )
    stepping = replace(
        coiled,
        hip=(0, 0, 0.86),
        twist=-20,
        lean=6,
        left_foot=(-0.16, -0.3, 0.05),
        right_foot=(0.15, 0.42, 0.2),
        right_hand=(0.33, -0.12, 0.54),
        wind=(0, -1.8, 0.5),
    )
    spent = replace(_LUNGE, hip=(0, 0.25, 0.69), lean=22, aim=(-6, 7), wind=(0, -1.2, 0.2))
    rising = replace(
        stance,
        hip=(0, 0.1, 0.86),
        twist=36,
        right_foot=(0.15, 0.42, 0.1),
        left_hand=(-0.42, -0.2, 0.3),
        right_hand=(0.22, 0.44, 0.26),
        aim=(6, 26),
    )
    keys = (3, coiled), (4.6, stepping), (HIT_FRAME, _LUNGE), (8, spent), (10, rising)
    return Style(stance, _BLADE_TRAILING, through((-0.5, stance), *keys, (_RECOVERED, stance)))


def _sweep() -> Style:
    """Rises on one leg like a crane, then falls into a wide cut from right to left."""
    stance = Pose(
        hip=(0, 0, 0.945),
        twist=-14,
        left_foot=(-0.19, 0.16, 0),
        right_foot=(0.21, -0.14, 0),
        left_hand=(-0.12, 0.36, 0.26),
        right_hand=(0.46, 0.04, 0.1),
        aim=(68, -24),
        wind=(0.4, -0.6, 0),
    )
    crane = Pose(
        hip=(0, -0.08, 1.02),
        twist=-58,
        lean=-9,
        sway=-6,
        left_foot=(-0.1, 0.2, 0.5),
        right_foot=(0.15, -0.15, 0.05),
        left_hand=(-0.2, 0.54, 0.52),
        right_hand=(0.36, -0.44, 0.74),
        aim=(165, 34),
        roll=60,
        wind=(-0.4, -0.6, 0.9),
        flare=0.5,
    )
    falling = replace(
        _LUNGE,
        hip=(0, 0.1, 0.88),
        twist=-4,
        lean=8,
        left_foot=(-0.14, -0.15, 0.16),
        right_foot=(0.15, 0.4, 0.16),
        left_hand=(-0.56, 0.14, 0.5),
        right_hand=(0.62, 0.26, 0.62),
        aim=(88, 26),
        roll=70,
    )
    cut = replace(_LUNGE, twist=46, right_hand=(0.16, 0.7, 0.42), aim=(4, 3), roll=75)
    swept = replace(
        cut,
        hip=(0, 0.25, 0.69),
        twist=82,
        lean=24,
        sway=-8,
        right_hand=(-0.4, 0.52, 0.24),
        left_hand=(-0.12, -0.46, 0.62),
        aim=(-78, -12),
        wind=(1.2, -1.4, 0.4),
        flare=0.9,
    )
    rising = replace(
        stance,
        hip=(0, 0.1, 0.87),
        twist=24,
        lean=9,
        left_foot=(-0.15, -0.08, 0.08),
        right_foot=(0.15, 0.2, 0.06),
        left_hand=(-0.4, 0.02, 0.34),
        right_hand=(0.18, 0.42, 0.1),
        aim=(0, -24),
    )
    keys = (3.3, crane), (5, falling), (HIT_FRAME, cut), (7.8, swept), (10, rising)
    return Style(stance, _BLADE_TRAILING, through((-0.5, stance), *keys, (_RECOVERED, stance)))


def _chop() -> Style:
    """Springs from a crouch and brings the blade down over the head."""
    stance = Pose(
        hip=(0, 0, 0.86),
        twist=-20,
        lean=10,
        left_foot=(-0.22, 0.25, 0),
        right_foot=(0.25, -0.24, 0),
        left_hand=(-0.2, 0.38, 0.26),
        right_hand=(0.44, 0.16, 0.1),
        aim=(22, 64),
    )
    crouched = replace(
        stance, hip=(0, -0.06, 0.78), twist=-42, right_hand=(0.5, -0.16, 0.5), aim=(30, 95)
    )
    aloft = Pose(
        hip=(0, 0.04, 1.16),
        twist=-30,
        lean=-14,
        left_foot=(-0.14, 0.32, 0.52),
        right_foot=(0.16, -0.3, 0.26),
        left_hand=(-0.44, 0.36, 0.5),
        right_hand=(0.3, -0.34, 0.96),
        aim=(8, 148),
        wind=(0, -1.2, 0),
        flare=0.5,
    )
    falling = replace(
        _LUNGE,
        hip=(0, 0.14, 0.96),
        twist=12,
        lean=8,
        left_foot=(-0.16, -0.2, 0.26),
        right_foot=(0.14, 0.46, 0.22),
        left_hand=(-0.54, 0, 0.44),
        right_hand=(0.34, 0.42, 0.86),
        aim=(4, 80),
    )
    cut = replace(_LUNGE, twist=42, lean=24, right_hand=(0.12, 0.72, 0.4), aim=(-4, 6))
    buried = replace(
        cut, hip=(0, 0.24, 0.62), lean=36, twist=56, right_hand=(0.02, 0.62, 0.02), aim=(-8, -32)
    )
    rising = replace(
        stance,
        hip=(0, 0.1, 0.8),
        twist=12,
        lean=20,
        left_foot=(-0.2, 0, 0.08),
        right_foot=(0.2, 0.14, 0.06),
        left_hand=(-0.42, 0.08, 0.28),
        right_hand=(0.28, 0.42, 0.06),
        aim=(14, -2),
    )
    keys = (1.4, crouched), (3.7, aloft), (5, falling), (HIT_FRAME, cut), (7.7, buried)
    attack = through((-0.5, stance), *keys, (10, rising), (_RECOVERED, stance))
    return Style(stance, _BLADE_TRAILING, attack)


def _whirl() -> Style:
    """Stands with a hand behind the back, and cuts at the end of a full turn."""
    stance = Pose(
        hip=(0, 0, 0.96),
        lean=-3,
        twist=8,
        left_foot=(-0.19, -0.06, 0),
        right_foot=(0.19, 0.1, 0),
        left_hand=(-0.27, 0.1, 0.13),
        right_hand=(0.42, 0.14, 0.04),
        aim=(66, -30),
    )
    coiled = replace(
        stance,
        hip=(0, 0, 0.84),
        lean=10,
        twist=-40,
        right_hand=(0.46, -0.3, 0.26),
        left_hand=(0, 0.36, 0.36),
        aim=(130, 0),
        roll=90,
    )
    turning = replace(
        coiled,
        hip=(0, 0.08, 1.06),
        spin=190,
        lean=0,
        twist=-20,
        left_foot=(-0.1, 0.1, 0.14),
        right_foot=(0.12, 0.05, 0.36),
        left_hand=(-0.62, 0.1, 0.5),
        right_hand=(0.68, -0.08, 0.5),
        aim=(100, 14),
        wind=(0, 0, 1),
        flare=1,
    )
    cut = replace(_LUNGE, spin=360, twist=40, right_hand=(0.18, 0.66, 0.4), aim=(5, 2), roll=90)
    swept = replace(
        cut, twist=78, lean=22, right_hand=(-0.36, 0.52, 0.36), aim=(-72, 6), wind=(0.6, -1.6, 0.3)
    )
    settled = replace(stance, spin=360)
    rising = replace(
        settled,
        hip=(0, 0.1, 0.88),
        twist=30,
        lean=8,
        right_foot=(0.16, 0.34, 0.08),
        right_hand=(0.18, 0.44, 0.12),
        aim=(-4, -22),
    )
    keys = (1.2, coiled), (3.8, turning), (HIT_FRAME, cut), (7.8, swept), (10, rising)
    carry = replace(_BLADE_TRAILING, lean=15)
    return Style(stance, carry, through((-0.5, stance), *keys, (_RECOVERED, settled)))


def _staff() -> Style:
    """Swings the staff up over the shoulder and slams it down from a horse stance."""
    stance = Pose(
        hip=(0, 0, 0.85),
        twist=-38,
        lean=4,
        left_foot=(-0.2, 0.3, 0),
        right_foot=(0.26, -0.26, 0),
        left_hand=(-0.1, 0.4, 0.3),
        right_hand=(0.27, 0.02, 0.08),
        aim=(-36, 32),
        two_handed=1,
    )
    raised = replace(
        stance,
        hip=(0, -0.12, 0.99),
        twist=-20,
        lean=-12,
        left_foot=(-0.12, 0.2, 0.48),
        right_hand=(0.26, 0.14, 0.86),
        aim=(28, 156),
        wind=(0, -0.4, 0.6),
        flare=0.4,
    )
    falling = replace(
        raised,
        hip=(0, 0.08, 0.92),
        twist=-36,
        lean=6,
        left_foot=(-0.15, 0.52, 0.2),
        right_hand=(0.2, 0.26, 0.5),
        aim=(-8, 66),
        wind=(0, -2.2, 0.6),
    )
    struck = replace(
        falling,
        hip=(0, 0.24, 0.7),
        twist=-42,
        lean=22,
        left_foot=(-0.16, 0.68, 0),
        right_hand=(0.14, 0.26, 0.24),
        aim=(-6, 6),
    )
    low = replace(
        struck, hip=(0, 0.24, 0.63), lean=30, right_hand=(0.14, 0.24, 0.16), aim=(-8, -17)
    )
    rising = replace(
        stance, hip=(0, 0.1, 0.8), lean=12, left_foot=(-0.18, 0.46, 0.1), aim=(-24, 16)
    )
    keys = (3.5, raised), (5, falling), (HIT_FRAME, struck), (7.6, low), (10, rising)
    carry = replace(_BLADE_TRAILING, right_hand=(0.38, -0.05, 0.1), aim=(172, 24), lean=17)
    seated = replace(
        SEATED, left_hand=(-0.02, 0.24, 0.4), aim=(-90, 0)
    )  # one palm raised in prayer
    attack = through((-0.5, stance), *keys, (_RECOVERED, stance))
    return Style(stance, carry, attack, seated=seated)


def _bow() -> Style:
    """Takes an arrow from the quiver, nocks, draws to the cheek and looses."""
    stance = Pose(
        hip=(0, 0, 0.93),
        twist=-28,
        left_foot=(-0.16, 0.22, 0),
        right_foot=(0.2, -0.2, 0),
        left_hand=(-0.27, 0.36, 0.12),
        right_hand=(0.3, -0.06, 0.06),
        aim=(-22, -22),
        roll=18,
    )
    reaching = replace(
        stance, left_hand=(-0.14, 0.46, 0.36), right_hand=(0.2, -0.22, 0.72), aim=(-10, -6)
    )
    nocking = replace(
        stance,
        twist=-44,
        left_hand=(0, 0.56, 0.54),
        right_hand=(0.08, 0.3, 0.56),
        aim=(-6, 0),
        nocked=1,
    )
    drawn = replace(
        nocking,
        hip=(0, -0.05, 0.83),
        twist=-76,
        lean=-5,
        left_foot=(-0.14, 0.42, 0),
        left_hand=(0.06, 0.68, 0.56),
        right_hand=(0.15, -0.1, 0.57),
        aim=(-2, 1),
        roll=14,
        wind=(0.2, -1, 0.2),
    )
    held = replace(drawn, right_hand=(0.15, -0.14, 0.57))
    loosed = replace(
        drawn, lean=-8, right_hand=(0.24, -0.42, 0.62), nocked=0, wind=(0, -2.6, 1), flare=0.4
    )
    opened = replace(
        loosed, right_hand=(0.3, -0.6, 0.54), aim=(-4, -10), wind=(0, -1, 0.2), flare=0
    )
    keys = (0.9, reaching), (2.2, nocking), (4.2, drawn), (5.2, held), (HIT_FRAME, loosed)
    attack = through((-0.6, stance), *keys, (8.2, opened), (_RECOVERED, stance))
    carry = Pose(
        lean=19, left_hand=(-0.36, 0.16, 0.12), right_hand=(0.27, 0.16, 0.1), aim=(-8, -52), roll=-8
    )
    seated = replace(SEATED, left_hand=(-0.06, 0.4, 0.18), aim=(0, 0), roll=90)
    return Style(stance, carry, attack, arm_swing=(0.12, 0.26), seated=seated, left_armed=True)


THRUST = _thrust()
SWEEP = _sweep()
CHOP = _chop()
WHIRL = _whirl()
STAFF = _staff()
BOW = _bow()
