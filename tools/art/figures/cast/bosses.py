"""The bosses that walk on two legs."""

from art.figures import baggage, gear, hats, head, ogre_anatomy, weapons
from art.figures.cast.streamers import long_hair, tassel
from art.figures.costume import (
    BLACK_HAIR,
    CHARCOAL,
    CLOTH,
    DEEP_CLOTH,
    GOLD,
    IRON,
    SCARLET,
    TRIM,
    WHITE_HAIR,
    Anatomy,
    Cape,
    Costume,
    Skirt,
    Sleeve,
    Streamer,
)
from art.figures.garments import lames, tiger_stripes, waves
from art.figures.ogre_anatomy import HIDE, MANE
from art.figures.skeleton import Build
from art.figures.styles import blades, polearms
from art.vec import dyed

CRIMSON = dyed("#d42c30")
TAWNY = dyed("#e8942c")
PALE_FUR = dyed("#f0bc68")
# Their frames are large, so they have fewer. Blows and casts keep even counts, so that they still
# land on the middle frame.
_FRAME_COUNTS = {"idle": 6, "walk": 8, "run": 8, "cast": 6, "flee": 6, "meditate": 2}

MASTER = Costume(
    style=blades.MASTER,
    torso=CHARCOAL * 1.3,
    collar=GOLD,
    sash=CRIMSON,
    trousers=CHARCOAL,
    sleeves=(Sleeve(CLOTH, GOLD, drop=0.38),) * 2,
    skirts=(
        Skirt(0.7, CLOTH, GOLD, opening=30, apron=True),
        Skirt(
            0.84, TRIM, GOLD, fade=DEEP_CLOTH, opening=28, tails=0.05, lightness=0.7, pattern=waves
        ),
    ),
    fittings=(
        weapons.sabre(1.02, 0.09),
        gear.pauldrons(GOLD, GOLD, 0.42),
        gear.high_collar(CRIMSON, GOLD),
    ),
    headwear=(
        head.hair(WHITE_HAIR, 0.3),
        head.shag(WHITE_HAIR, 0.12),
        head.beard(WHITE_HAIR, 0.18),
        hats.crown(0.22),
    ),
    streamers=(*long_hair(WHITE_HAIR, 0.7, 1.3), tassel(GOLD, 0.32)),
    cape=Cape(1.3, CRIMSON, GOLD),
    build=Build(shoulders=1.25, waist=1.12, limbs=1.12),
    size=1.3,
    frame_counts=_FRAME_COUNTS,
)

GENERAL = Costume(
    style=polearms.GENERAL,
    torso=CLOTH,
    collar=SCARLET,
    sash=SCARLET,
    trousers=TRIM,
    sleeves=(Sleeve(TRIM, SCARLET),) * 2,
    skirts=(
        Skirt(0.7, CLOTH, SCARLET, opening=22, tails=0.12, lightness=0.7),
        Skirt(0.52, IRON, GOLD, opening=22, lightness=0.2, pattern=lames),
        Skirt(0.6, SCARLET, GOLD, opening=18, apron=True, lightness=0.4),
    ),
    fittings=(
        weapons.glaive,
        gear.cuirass(IRON, GOLD),
        gear.pauldrons(IRON, GOLD, 0.48),
        baggage.back_flags(CLOTH, SCARLET),
    ),
    headwear=(hats.helmet(GOLD, SCARLET), hats.pheasant_plumes, head.beard(BLACK_HAIR, 0.42)),
    skin=dyed("#e8986c"),
    build=Build(shoulders=1.5, waist=1.35, limbs=1.3, belly=0.02),
    size=1.45,
    frame_counts=_FRAME_COUNTS | {"attack": 8, "attack2": 8},
)

# The shanxiao, a mountain demon.
OGRE = Costume(
    style=polearms.OGRE,
    torso=HIDE,
    collar=CLOTH,
    sash=CLOTH,
    trousers=DEEP_CLOTH,
    sleeves=(Sleeve(HIDE, CHARCOAL),) * 2,
    skirts=(
        Skirt(0.64, CLOTH, TRIM, opening=17, apron=True),
        Skirt(
            0.46, TAWNY, TAWNY, PALE_FUR, 26, lightness=0.5, pattern=tiger_stripes, accent=CHARCOAL
        ),
    ),
    fittings=(ogre_anatomy.club,),
    headwear=(),
    streamers=tuple(
        Streamer("head", (right, -0.12, 0.05), length, (0.1, 0.11, 0.08, 0.005), MANE, 0.8, 0.7)
        for right, length in ((-0.08, 0.5), (0, 0.66), (0.08, 0.54))
    ),
    build=Build(shoulders=1.5, waist=1.5, bulk=1.42),
    size=1.6,
    voice="ogre",
    anatomy=Anatomy(ogre_anatomy.add_body, ogre_anatomy.add_face),
    frame_counts=_FRAME_COUNTS
    | {"idle": 5, "attack": 8, "attack2": 8, "cast": 4, "flee": 5, "die": 6},
)
