"""The villagers."""

from art.figures import baggage, gear, hats, head, weapons
from art.figures.cast.streamers import long_hair, sash_ends
from art.figures.costume import (
    BLACK_HAIR,
    CHARCOAL,
    CLOTH,
    GOLD,
    LINEN,
    PALE_CLOTH,
    SCARLET,
    STRAW,
    TANNED,
    TRIM,
    WHITE,
    WHITE_HAIR,
    Costume,
    Skirt,
    Sleeve,
)
from art.figures.garments import piping, waves
from art.figures.skeleton import Build
from art.figures.styles import folk
from art.vec import dyed

INDIGO = dyed("#4870ac")
PEACH = dyed("#f8a0a0")
PLUM = dyed("#a83c58")
# They seldom fight. The counts are even, so that blows and casts land on the middle frame.
_FRAME_COUNTS = {"attack": 8, "attack2": 8, "cast": 4, "run": 8}

ELDER = Costume(
    style=folk.ELDER,
    torso=CLOTH,
    collar=TRIM,
    sash=TRIM,
    trousers=LINEN,
    sleeves=(Sleeve(CLOTH, WHITE, drop=0.3),) * 2,
    skirts=(
        Skirt(0.78, WHITE, TRIM, opening=6, lightness=0.6),
        Skirt(0.6, CLOTH, TRIM, opening=32, lightness=0.7),
    ),
    fittings=(weapons.walking_stick, gear.vest(TRIM, WHITE, 0.5)),
    headwear=(head.fringe(WHITE_HAIR), head.beard(WHITE_HAIR, 0.46)),
    build=Build(shoulders=0.95, limbs=0.9, belly=0.015, stoop=32),
    size=0.96,
    frame_counts=_FRAME_COUNTS,
)

FARMER = Costume(
    style=folk.FARMER,
    torso=CLOTH,
    collar=LINEN,
    sash=LINEN,
    trousers=TRIM,
    sleeves=(Sleeve(CLOTH, TANNED),) * 2,
    skirts=(Skirt(0.3, CLOTH, LINEN, opening=14, lightness=0.6),),
    fittings=(
        weapons.hoe,
        gear.thatch(STRAW * 0.9, ((0.54, 0.36), (0.38, 0.34), (0.2, 0.32)), 0.9),
    ),
    headwear=(head.hair(BLACK_HAIR, 0.08), hats.peak_hat),
    boots=(TANNED, STRAW),
    skin=TANNED,
    build=Build(stoop=4),
    size=0.98,
    frame_counts=_FRAME_COUNTS,
)

MAIDEN = Costume(
    style=folk.MAIDEN,
    torso=PEACH,
    collar=WHITE,
    sash=INDIGO,
    trousers=LINEN,
    sleeves=(Sleeve(PEACH, WHITE, drop=0.1),) * 2,
    skirts=(
        Skirt(0.86, PALE_CLOTH, TRIM, opening=2, lightness=0.8, pattern=piping, accent=WHITE),
        Skirt(0.56, INDIGO, WHITE, opening=52, apron=True, lightness=0.8),
    ),
    fittings=(baggage.basket,),
    headwear=(head.hair(BLACK_HAIR, 0.26), head.rouge, hats.headscarf(INDIGO, WHITE)),
    streamers=(*long_hair(BLACK_HAIR, 0.46, 0.7), *sash_ends(INDIGO, 0.45)),
    boots=(LINEN, SCARLET),
    build=Build(shoulders=0.84, waist=0.78, limbs=0.8, bust=0.05),
    size=0.95,
    voice="woman",
    frame_counts=_FRAME_COUNTS,
)

MERCHANT = Costume(
    style=folk.MERCHANT,
    torso=PLUM,
    collar=GOLD,
    sash=TRIM,
    trousers=LINEN,
    sleeves=(Sleeve(CLOTH, WHITE, drop=0.2),) * 2,
    skirts=(Skirt(0.7, CLOTH, PLUM, opening=6, lightness=0.5, pattern=waves),),
    fittings=(weapons.abacus, baggage.pedlar_pack(TRIM)),
    headwear=(
        head.hair(BLACK_HAIR, 0.06),
        head.jowls,
        head.moustache(BLACK_HAIR),
        hats.round_cap(CHARCOAL, GOLD),
    ),
    build=Build(shoulders=1.4, waist=1.4, limbs=1.2, belly=0.13),
    size=0.94,
    frame_counts=_FRAME_COUNTS,
)
