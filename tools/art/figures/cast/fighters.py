"""The fighters. Each wears enough dye to show its sect, set off by colours that never change."""

from art.figures import baggage, gear, hats, head, weapons
from art.figures.cast.streamers import hair_ribbons, long_hair, sash_ends, tassel
from art.figures.costume import (
    BLACK_HAIR,
    CHARCOAL,
    CLOTH,
    DARK_CLOTH,
    DEEP_CLOTH,
    GOLD,
    IRON,
    LEATHER,
    LINEN,
    PALE_CLOTH,
    SCARLET,
    SKIN,
    STEEL,
    TANNED,
    TRIM,
    WHITE,
    Costume,
    Skirt,
    Sleeve,
    Streamer,
)
from art.figures.garments import lames, piping, waves
from art.figures.skeleton import Build
from art.figures.styles import blades, hands, polearms
from art.vec import dyed

SAFFRON = dyed("#f8b03c")
ROSE = dyed("#f888a8")
FUR = dyed("#a07448")
SLATE = dyed("#4a4860")
RUSTY_HAIR = dyed("#40302c")

HERO = Costume(
    style=blades.HERO,
    torso=WHITE,
    collar=CLOTH,
    sash=DARK_CLOTH,
    trousers=DARK_CLOTH,
    sleeves=(Sleeve(WHITE, DEEP_CLOTH, drop=0.44, fade=PALE_CLOTH),) * 2,
    skirts=(
        Skirt(0.62, CLOTH, DEEP_CLOTH, opening=22, apron=True),
        Skirt(0.8, WHITE, DEEP_CLOTH, fade=PALE_CLOTH, opening=34, tails=0.14, lightness=1.25),
    ),
    fittings=(weapons.sword(0.95), gear.scabbard(WHITE)),
    headwear=(head.hair(BLACK_HAIR, 0.28), hats.crown(0.12)),
    streamers=(
        *long_hair(BLACK_HAIR, 0.6),
        *hair_ribbons(CLOTH, 0.95, 0.15),
        *sash_ends(DEEP_CLOTH, 1.0),
        tassel(SCARLET),
    ),
    build=Build(shoulders=1.12, waist=1.04, limbs=1.05),
    size=1.05,
)

SWORDSMAN = Costume(
    style=blades.DISCIPLE,
    torso=CLOTH,
    collar=WHITE,
    sash=CHARCOAL,
    trousers=LINEN,
    sleeves=(Sleeve(WHITE, CLOTH, drop=0.16),) * 2,
    skirts=(
        Skirt(
            0.66, CLOTH, TRIM, opening=24, tails=0.2, lightness=1.15, pattern=piping, accent=WHITE
        ),
    ),
    fittings=(weapons.sword(), gear.scabbard(CHARCOAL), gear.pauldrons(CLOTH, TRIM, 0.29)),
    headwear=(head.hair(BLACK_HAIR, 0.12), head.topknot(BLACK_HAIR, GOLD)),
    streamers=(*sash_ends(GOLD, 0.6), *hair_ribbons(CLOTH, 0.5, 0.15)),
    build=Build(shoulders=1.04),
)

SABRE = Costume(
    style=blades.RAIDER,
    torso=TRIM,
    collar=LINEN,
    sash=GOLD,
    trousers=SLATE,
    sleeves=(Sleeve(CLOTH, LINEN),) * 2,
    skirts=(Skirt(0.62, CLOTH, GOLD, opening=24, tails=0.25, lightness=1.05),),
    fittings=(weapons.sabre(), gear.muffler(CLOTH)),
    headwear=(head.hair(BLACK_HAIR), hats.mask(TRIM), hats.straw_hat(CLOTH)),
    streamers=(
        Streamer("chest", (0.07, -0.12, 0.55), 0.9, (0.04, 0.062, 0.066, 0.05, 0.012), CLOTH, 2),
        Streamer("chest", (-0.04, -0.13, 0.55), 0.6, (0.04, 0.055, 0.05, 0.012), CLOTH, 1.7),
        tassel(CLOTH, 0.32),
    ),
    boots=(LINEN, CHARCOAL),
    build=Build(shoulders=1.1, waist=1.05, limbs=1.08),
    size=1.03,
)

SPEAR = Costume(
    style=polearms.SPEARMAN,
    torso=CLOTH,
    collar=CLOTH,
    sash=LEATHER,
    trousers=TRIM,
    sleeves=(Sleeve(CLOTH, IRON),) * 2,
    skirts=(
        Skirt(0.58, CLOTH, WHITE, opening=20, tails=0.15),
        Skirt(0.4, STEEL, GOLD, opening=16, lightness=0.25, pattern=lames, accent=SLATE),
    ),
    fittings=(
        weapons.spear,
        gear.cuirass(STEEL, SLATE),
        gear.pauldrons(STEEL, GOLD, 0.34),
        gear.muffler(CLOTH),
    ),
    headwear=(hats.helmet(STEEL, TRIM), hats.horsehair_crest(SCARLET)),
    streamers=(Streamer("head", (0, -0.22, 0.36), 0.36, (0.05, 0.055, 0.006), SCARLET, 1.1, 0.9),),
    build=Build(shoulders=1.12, waist=1.08, limbs=1.08),
    size=1.02,
)

MONK = Costume(
    style=polearms.MONK,
    torso=SKIN,
    collar=TRIM,
    sash=CLOTH,
    trousers=LINEN,
    sleeves=(Sleeve(CLOTH, TRIM, drop=0.36), Sleeve(SKIN, LEATHER)),
    skirts=(
        Skirt(0.62, CLOTH, TRIM, opening=20, tails=0.12),
        Skirt(0.42, SAFFRON, SCARLET, opening=30, lightness=1.4),
    ),
    fittings=(weapons.staff, gear.kasaya(SAFFRON, SCARLET), gear.prayer_beads),
    headwear=(),
    streamers=sash_ends(CLOTH, 0.65),
    boots=(WHITE, CHARCOAL),
    build=Build(shoulders=1.2, waist=1.18, limbs=1.15),
    size=1.05,
)

ARCHER = Costume(
    style=hands.ARCHER,
    torso=CLOTH,
    collar=WHITE,
    sash=LEATHER,
    trousers=TRIM,
    sleeves=(Sleeve(WHITE, LEATHER),) * 2,
    skirts=(Skirt(0.5, CLOTH, WHITE, opening=14, tails=0.25, lightness=1.3, pattern=piping),),
    fittings=(weapons.bow, baggage.quiver),
    headwear=(head.hair(BLACK_HAIR, 0.24), head.rouge, hats.headband(SCARLET), hats.feather),
    streamers=(
        Streamer(
            "head", (0, -0.13, 0.06), 0.9, (0.06, 0.032) * 5 + (0.056, 0.004), BLACK_HAIR, 1, 1
        ),
        *sash_ends(SCARLET, 0.5),
    ),
    boots=(LEATHER, LEATHER),
    build=Build(shoulders=0.86, waist=0.76, limbs=0.82, bust=0.05),
    voice="woman",
)

FAN = Costume(
    style=hands.DANCER,
    torso=WHITE,
    collar=CLOTH,
    sash=ROSE,
    trousers=WHITE,
    sleeves=(Sleeve(WHITE, CLOTH, drop=0.34, fade=CLOTH),) * 2,
    skirts=(
        Skirt(0.84, WHITE, ROSE, opening=44, apron=True),
        Skirt(0.92, PALE_CLOTH, TRIM, fade=CLOTH, opening=14, pattern=waves, accent=WHITE),
        Skirt(0.36, CLOTH, GOLD, opening=24, lightness=1.2),
    ),
    fittings=(gear.floating_ribbon(ROSE),),
    flourish=weapons.fan,
    headwear=(head.hair(BLACK_HAIR, 0.3), head.rouge, head.hair_loops(BLACK_HAIR, ROSE)),
    streamers=(
        *long_hair(BLACK_HAIR, 0.56, 0.8),
        *sash_ends(ROSE, 0.95),
        *(
            Streamer(
                hand, (0, -0.08, 0), 0.8, (0.05, 0.07, 0.08, 0.06), WHITE, 1.1, 0.3, 0.5, PALE_CLOTH
            )
            for hand in ("left_hand", "right_hand")
        ),
    ),
    boots=(WHITE, ROSE),
    build=Build(shoulders=0.84, waist=0.74, limbs=0.8, bust=0.05),
    size=0.98,
    voice="woman",
)

BOXER = Costume(
    style=hands.BOXER,
    torso=TANNED,
    collar=TRIM,
    sash=TRIM,
    trousers=CLOTH,
    sleeves=(Sleeve(TANNED, WHITE),) * 2,
    skirts=(Skirt(0.46, WHITE, TRIM, opening=24, apron=True),),
    fittings=(gear.vest(CLOTH, TRIM, 0.4),),
    headwear=(head.hair(BLACK_HAIR, 0.06), head.shag(BLACK_HAIR, 0.06), hats.headband(SCARLET)),
    streamers=(*hair_ribbons(SCARLET, 0.6, 0.05), *sash_ends(TRIM, 0.6)),
    boots=(WHITE, CHARCOAL),
    skin=TANNED,
    build=Build(shoulders=1.5, waist=1.15, limbs=1.45),
    size=1.04,
)

BANDIT = Costume(
    style=blades.AXEMAN,
    torso=CLOTH,
    collar=TRIM,
    sash=SCARLET * 0.8,
    trousers=DEEP_CLOTH,
    sleeves=(Sleeve(CLOTH, LEATHER), Sleeve(TANNED, LEATHER)),
    skirts=(Skirt(0.42, CLOTH, TRIM, opening=22, tails=0.1),),
    fittings=(
        weapons.axe,
        gear.vest(FUR, LINEN, 0.7),
        gear.thatch(FUR * 1.2, ((0.53, 0.24), (0.36, 0.14)), 0.8),
    ),
    headwear=(head.hair(RUSTY_HAIR), head.shag(RUSTY_HAIR, 0.17, jaw=True), head.eye_patch),
    streamers=sash_ends(SCARLET * 0.8, 0.5),
    boots=(FUR * 1.2, LEATHER),
    skin=TANNED,
    build=Build(shoulders=1.25, waist=1.2, limbs=1.2, belly=0.02, stoop=6),
)
