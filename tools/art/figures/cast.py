"""The stock costumes. Each has its own silhouette, and all but the hero's are mostly dyed."""

from art.figures import gear, head, styles, weapons
from art.figures.costume import (
    BLACK_HAIR,
    CHARCOAL,
    CLOTH,
    DARK_CLOTH,
    DEEP_CLOTH,
    GOLD,
    LEATHER,
    SKIN,
    TRIM,
    WHITE,
    Cape,
    Costume,
    Skirt,
    Sleeve,
    Streamer,
)
from art.figures.ogre import OGRE
from art.vec import Array, dyed

WHITE_HAIR = dyed("#f2f0f4")
SAFFRON = dyed("#f0ac3c")
LINEN = dyed("#e6dcc2")
SABLE = dyed("#8a6240")
SLATE = dyed("#4a4860")


def _sash_ends(color: Array, length: float) -> tuple[Streamer, ...]:
    widths = (0.022, 0.04, 0.046, 0.04, 0.012)
    return (
        Streamer("chest", (-0.05, -0.14, 0.14), length, widths, color),
        Streamer("chest", (0.06, -0.14, 0.14), length * 0.8, widths, color),
    )


def _long_hair(color: Array, length: float) -> tuple[Streamer, ...]:
    widths = (0.058, 0.056, 0.044, 0.03, 0.004)
    return tuple(
        Streamer("head", (right, -0.085, 0.02), length * share, widths, color, 0.9, 0.8, 0.7)
        for right, share in ((-0.045, 0.8), (0, 1), (0.045, 0.86))
    )


def _hair_ribbons(color: Array, length: float, height: float) -> tuple[Streamer, ...]:
    widths = (0.014, 0.022, 0.025, 0.01)
    return tuple(
        Streamer("head", (right, -0.12, height), length * share, widths, color, 1.45, ink=0.35)
        for right, share in ((-0.05, 1), (0.05, 0.82))
    )


def _tassel(color: Array, length: float = 0.26) -> Streamer:
    widths = (0.008, 0.012, 0.032, 0.016)
    return Streamer("weapon", (0, -0.16, 0), length, widths, color, 1.0, 0.9, 0.35)


SWORDSMAN = Costume(
    style=styles.THRUST,
    torso=CLOTH,
    collar=TRIM,
    sash=CHARCOAL,
    trousers=TRIM,
    sleeves=(Sleeve(CLOTH, TRIM, drop=0.22),) * 2,
    skirts=(Skirt(0.74, CLOTH, TRIM, fade=DEEP_CLOTH, opening=16),),
    fittings=(weapons.sword(), gear.scabbard(CHARCOAL)),
    headwear=(head.hair(BLACK_HAIR, 0.12), head.topknot(BLACK_HAIR, CLOTH)),
    streamers=(*_sash_ends(TRIM, 0.6), *_hair_ribbons(CLOTH, 0.45, 0.15)),
)

SABRE = Costume(
    style=styles.CHOP,
    torso=DEEP_CLOTH,
    collar=TRIM,
    sash=GOLD,
    trousers=SLATE,
    sleeves=(Sleeve(DEEP_CLOTH, CHARCOAL),) * 2,
    skirts=(Skirt(0.56, CLOTH, TRIM, opening=22),),
    fittings=(weapons.sabre, gear.muffler(CLOTH)),
    headwear=(head.hair(BLACK_HAIR), head.mask(TRIM), head.straw_hat(CLOTH)),
    streamers=(
        Streamer("chest", (0.07, -0.12, 0.55), 0.95, (0.04, 0.062, 0.066, 0.05, 0.012), CLOTH, 2.2),
        Streamer("chest", (-0.04, -0.13, 0.55), 0.6, (0.04, 0.055, 0.05, 0.012), CLOTH, 1.8),
        _tassel(CLOTH, 0.32),
    ),
    breadth=1.08,
    size=1.04,
)

ARCHER = Costume(
    style=styles.BOW,
    torso=CLOTH,
    collar=TRIM,
    sash=TRIM,
    trousers=TRIM,
    sleeves=(Sleeve(CLOTH, LEATHER),) * 2,
    skirts=(Skirt(0.52, CLOTH, TRIM, opening=12),),
    fittings=(weapons.bow, gear.cuirass(0.92), gear.quiver),
    headwear=(head.hair(BLACK_HAIR), head.fur_cap(CLOTH, SABLE)),
    streamers=(
        Streamer(
            "head", (0, -0.12, -0.02), 0.56, (0.035, 0.062, 0.05, 0.004), BLACK_HAIR, 1.2, 0.9
        ),
        *_sash_ends(CLOTH, 0.55),
    ),
    boots=(LEATHER, LEATHER),
    breadth=0.92,
)

MONK = Costume(
    style=styles.STAFF,
    torso=CLOTH,
    collar=TRIM,
    sash=TRIM,
    trousers=DEEP_CLOTH,
    sleeves=(Sleeve(CLOTH, TRIM, drop=0.16), Sleeve(SKIN, LEATHER)),
    skirts=(Skirt(0.56, CLOTH, SAFFRON, opening=14),),
    fittings=(weapons.staff, gear.kasaya(SAFFRON, 1.2), gear.prayer_beads),
    headwear=(),
    streamers=_sash_ends(SAFFRON, 0.6),
    boots=(LINEN, CHARCOAL),
    breadth=1.2,
    size=1.1,
)

HERO = Costume(
    style=styles.SWEEP,
    torso=WHITE,
    collar=CLOTH,
    sash=DARK_CLOTH,
    trousers=DARK_CLOTH,
    sleeves=(Sleeve(WHITE, CLOTH, drop=0.46),) * 2,
    skirts=(
        Skirt(0.66, WHITE, CLOTH, fade=CLOTH, opening=22, apron=True),
        Skirt(0.86, WHITE, CLOTH, opening=34, lightness=1.25),
    ),
    fittings=(weapons.sword(0.95), gear.scabbard(WHITE)),
    headwear=(head.hair(BLACK_HAIR, 0.28), head.crown(0.12)),
    streamers=(
        *_long_hair(BLACK_HAIR, 0.58),
        *_hair_ribbons(CLOTH, 1.0, 0.15),
        *_sash_ends(CLOTH, 1.05),
    ),
    breadth=1.1,
    size=1.02,
)

MASTER = Costume(
    style=styles.WHIRL,
    torso=DARK_CLOTH,
    collar=GOLD,
    sash=CLOTH,
    trousers=CHARCOAL,
    sleeves=(Sleeve(DARK_CLOTH, GOLD, drop=0.36),) * 2,
    skirts=(
        Skirt(0.82, TRIM, GOLD, opening=36, apron=True),
        Skirt(0.92, DARK_CLOTH, GOLD, opening=24, lightness=0.55),
    ),
    fittings=(weapons.sword(0.98, 0.04), gear.pauldrons(GOLD, GOLD, 0.37)),
    headwear=(head.hair(WHITE_HAIR, 0.28), head.beard(WHITE_HAIR, 0.26), head.crown(0.2)),
    streamers=_long_hair(WHITE_HAIR, 0.62),
    cape=Cape(1.36, CLOTH, TRIM),
    breadth=1.15,
    size=1.08,
)

CAST = {
    "swordsman": SWORDSMAN,
    "sabre": SABRE,
    "archer": ARCHER,
    "monk": MONK,
    "hero": HERO,
    "master": MASTER,
    "ogre": OGRE,
}
