"""People who are no fighters: they stand at ease, and swing whatever they hold with eyes shut."""

from dataclasses import replace

from art.figures.pose import Pose, Trail
from art.figures.style import SEATED, Attack, Style
from art.figures.styles.keys import UPRIGHT, blow, key

_AT_EASE = replace(UPRIGHT, hip=(0, 0, 0.93), left_foot=(-0.17, 0.1, 0), right_foot=(0.17, -0.1, 0))
_TEETERING = replace(_AT_EASE, hip=(0.08, -0.16, 0.92), left_foot=(-0.2, 0.2, 0.22), sway=10)
_LURCHING = replace(_AT_EASE, hip=(0, 0.1, 0.88), left_foot=(-0.2, 0.4, 0.1), wind=(0, -2, 0.4))
_OVERREACHED = replace(_LURCHING, hip=(-0.04, 0.28, 0.8), left_foot=(-0.18, 0.5, 0), flare=0.4)
_STUMBLING = replace(_OVERREACHED, hip=(-0.1, 0.4, 0.82), right_foot=(0.2, -0.24, 0.42), sway=-12)


def _flailing(stance: Pose, trail: Trail, slide: float = 0) -> tuple[Attack, Attack]:
    """A whack from overhead and a wild swipe, each of which nearly pulls the swinger over."""
    whack = blow(
        stance,
        trail,
        key(_TEETERING, (-20, -16), (-0.44, 0.2, 0.5), (0.28, -0.2, 0.94), (-6, 150), slide=slide),
        key(_LURCHING, (2, 4), (-0.5, 0.1, 0.4), (0.3, 0.34, 0.86), (4, 70), slide=slide),
        key(
            _OVERREACHED,
            (24, 26),
            (-0.46, -0.1, 0.3),
            (0.12, 0.76, 0.36),
            (-4, 2),
            slide=slide,
            look=40,
        ),
        key(
            _STUMBLING,
            (40, 30),
            (-0.56, 0.1, 0.56),
            (0.06, 0.64, 0),
            (-12, -24),
            slide=slide,
            nod=20,
        ),
    )
    swipe = blow(
        stance,
        trail,
        key(_TEETERING, (-8, -62), (-0.16, 0.36, 0.5), (0.36, -0.44, 0.44), (150, 22), slide=slide),
        key(_LURCHING, (6, -12), (-0.46, 0.2, 0.4), (0.64, 0.2, 0.44), (78, 10), slide=slide),
        key(
            _OVERREACHED,
            (18, 40),
            (-0.46, -0.2, 0.3),
            (0.12, 0.76, 0.4),
            (0, 2),
            slide=slide,
            look=50,
        ),
        key(
            _STUMBLING,
            (22, 92),
            (-0.1, -0.5, 0.6),
            (-0.44, 0.44, 0.3),
            (-92, -8),
            slide=slide,
            look=70,
        ),
    )
    return whack, swipe


def _elder() -> Style:
    bent = replace(_AT_EASE, hip=(0, -0.08, 0.86))
    stance = key(bent, (0, 0), (-0.14, -0.16, 0.12), (0.3, 0.46, 0.18), (0, 88))
    stroll = replace(stance, hip=(0, 0, 0.89), right_hand=(0.3, 0.44, 0.24))
    hobbling = replace(stroll, hip=(0, 0, 0.93), lean=6, left_hand=(-0.3, 0.1, 0.1), aim=(0, 56))
    attacks = _flailing(stance, Trail(0.66, 0.2), slide=0.55)
    seated = replace(SEATED, lean=-14, slide=0.4)
    gait = (1.1, 0.72, 0.5)
    return Style(
        "staff", stance, stroll, hobbling, attacks, (0.06, 0.1), gait, seated, crumples=True
    )


def _farmer() -> Style:
    stance = key(_AT_EASE, (5, 0), (-0.36, 0.06, 0.02), (0.3, 0.34, 0.36), (-20, 146), roll=180)
    carry = replace(stance, lean=17, left_hand=(-0.34, 0.18, 0.12))
    attacks = _flailing(stance, Trail(1.12, 0.24))
    return Style("staff", stance, stance, carry, attacks, (0.26, 0.03), (1.2, 0.9, 0.85))


def _maiden() -> Style:
    demure = replace(
        _AT_EASE, hip=(0.03, 0, 0.945), left_foot=(-0.08, 0.08, 0), sway=-4, flare=0.25
    )
    stance = key(demure, (0, 6), (-0.38, 0.14, 0.14), (0.1, 0.2, 0.14))
    stroll = replace(stance, right_hand=(0.29, 0.04, 0.02))
    carry = replace(stance, lean=12, right_hand=(0.28, 0.16, 0.24))
    attacks = _flailing(stance, Trail(0.12, 0.16, "right_hand"))
    return Style("fists", stance, stroll, carry, attacks, (0.06, 0.22), (0.7, 0.82, 0.6))


def _merchant() -> Style:
    planted = replace(_AT_EASE, left_foot=(-0.24, 0.06, 0), right_foot=(0.24, -0.06, 0))
    stance = key(planted, (-2, 0), (-0.2, 0.34, 0.2), (0.42, 0.24, 0.26), (40, 52), roll=40)
    stroll = replace(stance, lean=5, left_hand=(-0.44, 0.08, 0.08))
    attacks = _flailing(stance, Trail(0.44, 0.2))
    carry, gait = replace(stroll, lean=14), (1.7, 0.75, 0.6)
    return Style("fists", stance, stroll, carry, attacks, (0.2, 0.08), gait, crumples=True)


ELDER = _elder()
FARMER = _farmer()
MAIDEN = _maiden()
MERCHANT = _merchant()
