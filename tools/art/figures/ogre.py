"""The shanxiao, a mountain demon: how it dresses and how it fights."""

from dataclasses import replace

from art.figures import ogre_anatomy
from art.figures.costume import (
    CHARCOAL,
    CLOTH,
    DEEP_CLOTH,
    TRIM,
    Anatomy,
    Costume,
    Skirt,
    Sleeve,
    Streamer,
)
from art.figures.moves import ATTACK_FRAMES, HIT_FRAME, SEATED, Style
from art.figures.ogre_anatomy import HIDE, MANE
from art.figures.pose import Pose, through
from art.vec import dyed

TAWNY = dyed("#e8942c")
PALE_FUR = dyed("#f0bc68")


def _smash() -> Style:
    """Rears up with the club behind its back, and brings it down on the ground."""
    stance = Pose(
        hip=(0, -0.04, 0.8),
        lean=14,
        twist=-6,
        left_foot=(-0.36, 0.12, 0),
        right_foot=(0.36, -0.12, 0),
        left_hand=(-0.46, 0.16, -0.04),
        right_hand=(0.47, 0.2, 0.04),
        aim=(52, 56),
    )
    reared = replace(
        stance,
        hip=(0, -0.14, 0.9),
        lean=-14,
        twist=-30,
        left_foot=(-0.32, 0.26, 0.26),
        left_hand=(-0.44, 0.32, 0.42),
        right_hand=(0.36, -0.22, 0.86),
        aim=(14, 165),
        flare=0.4,
    )
    falling = replace(
        reared,
        hip=(0, 0.02, 0.84),
        lean=8,
        twist=4,
        left_foot=(-0.34, 0.42, 0.12),
        left_hand=(-0.54, 0.1, 0.34),
        right_hand=(0.3, 0.34, 0.8),
        aim=(0, 70),
    )
    struck = replace(
        stance,
        hip=(0, 0.12, 0.66),
        lean=32,
        twist=30,
        left_foot=(-0.36, 0.46, 0),
        left_hand=(-0.52, -0.14, 0.16),
        right_hand=(0.14, 0.62, 0.02),
        aim=(-8, -30),
        wind=(0, -2, 0.8),
        flare=0.5,
    )
    buried = replace(
        struck, hip=(0, 0.14, 0.6), lean=38, right_hand=(0.14, 0.6, -0.04), wind=(0, -0.6, 0)
    )
    keys = (3.2, reared), (4.7, falling), (HIT_FRAME, struck), (8, buried)
    attack = through((-0.8, stance), *keys, (ATTACK_FRAMES - 0.5, stance))
    carry = replace(
        stance, hip=(0, 0, 0.88), lean=22, twist=0, right_hand=(0.46, 0.26, 0.16), aim=(-6, 128)
    )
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
    return Style(stance, carry, attack, (0.2, 0.04), gait=(2.5, 0.6, 0.55), seated=seated)


OGRE = Costume(
    style=_smash(),
    torso=HIDE,
    collar=CLOTH,
    sash=CLOTH,
    trousers=DEEP_CLOTH,
    sleeves=(Sleeve(HIDE, CHARCOAL),) * 2,
    skirts=(
        Skirt(0.64, CLOTH, TRIM, opening=17, apron=True),
        Skirt(0.46, TAWNY, TAWNY, fade=PALE_FUR, opening=26, lightness=0.5, stripes=CHARCOAL),
    ),
    fittings=(ogre_anatomy.club,),
    headwear=(),
    streamers=tuple(
        Streamer("head", (right, -0.12, 0.05), length, (0.1, 0.11, 0.08, 0.005), MANE, 0.8, 0.7)
        for right, length in ((-0.08, 0.5), (0, 0.66), (0.08, 0.54))
    ),
    breadth=1.5,
    size=1.7,
    bulk=1.42,
    anatomy=Anatomy(ogre_anatomy.add_body, ogre_anatomy.add_face),
    # With every frame, the sheet would outgrow a texture of 4096 pixels. The attack and the cast
    # keep even counts, so that they still land on their middle frames.
    frame_counts={"idle": 5, "run": 8, "attack": 8, "cast": 4, "meditate": 3, "hurt": 2, "die": 5},
)
