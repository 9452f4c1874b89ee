"""The men in armour."""

from art.paint import GOLD
from art.portraits import dress, face, hair
from art.portraits.curves import band, spaced, tufted
from art.portraits.dress import CHARCOAL, RED, SAFFRON
from art.portraits.face import NECK_TOP, Brows, Eyes, Face, Mouth
from art.portraits.hair import BLACK, Hair
from art.portraits.silk import LINE, Silk

STEEL, IRON = "#b4c0cc", "#5c6074"
HORSEHAIR = Hair("#d43c30", "#801c24", "#f88860")
NAPE_GUARD = "138,196! 204,176! 200,250 196,326! 150,340 106,326! 126,270"


def _armour(silk: Silk, metal: str, cloth: str) -> None:
    dress.lamellar(silk, "180,360! 110,400! 90,540! 410,540! 380,410! 300,376!", metal, cloth)
    dress.pauldrons(silk, metal, cloth)
    dress.scarf(silk, cloth)


def _helmet(silk: Silk, metal: str, guard: str, lacing: str) -> None:
    dress.lamellar(silk, NAPE_GUARD, guard, lacing, 6)
    dress.gilt(silk, band("202,180 199,250 194,328", 9))
    dress.helmet(silk, metal, RED)


def spear(silk: Silk) -> None:
    eyes, brows = Eyes(8, 3, 0.5), Brows((19, 25, 24), 10)
    looks = Face(
        face.SQUARE, face.STRAIGHT, "#ecc098", eyes, brows, Mouth(0.95, (-2, -1), 0.8, height=315)
    )
    dress.pole(silk, "420,440 432,200", 13)
    hair.locks(
        silk,
        "432,196 414,236 408,280 | 432,196 452,232 454,276 | 432,196 432,240 428,292",
        24,
        HORSEHAIR,
    )
    silk.shape("433,190! 414,150 438,52! 453,152", "#e4ecf0", depth=14)
    silk.line("433,188 438,60", 1.6)
    dress.bead(silk, 432, 194, 10, GOLD)
    silk.shape("330,180! 356,180! 364,260 378,320! 310,336!", CHARCOAL)
    face.neck(silk, looks, 4)
    _armour(silk, "#98a4b4", SAFFRON)
    with silk.placed(NECK_TOP, 0, shift=(0, 4)):
        face.head(silk, looks)
        hair.moustache(silk, BLACK, 7, 8)
        plume = (
            "238,48 196,24 136,44 92,110 | 238,48 190,34 144,70 116,150"
            " | 238,48 200,46 164,74 146,120"
        )
        hair.locks(silk, plume, 32, HORSEHAIR)
        _helmet(silk, STEEL, IRON, SAFFRON)


def _pheasant_plume(silk: Silk, curve: str) -> None:
    outline = band(curve, 17, (0.5, 1, 1, 0.7, 0.05))
    silk.shape(outline, "#dca864", 1.8, 0, 4)
    path = spaced(curve, 48)
    with silk.inside(outline):
        for index in range(1, 46, 2):
            silk.stroke(path[index : index + 2], 30, "#50302c", (0.8, 1), 0.85)
    silk.line(curve, 1.6, "#fff0d0")


def _flag(silk: Silk, turn: float, flip: float) -> None:
    with silk.placed((0, 0), turn, (flip, 1), (250, 520)):
        silk.shape(f"0,-410! {tufted('0,-410 44,-330 104,-270', 18, 9)} 0,-230!", RED)
        silk.shape("0,-380! 0,-248! 76,-274! 34,-322", SAFFRON, 1.6, 0)
        dress.cloud_scroll(silk, 27, -288, 12, LINE)
        dress.pole(silk, "0,-100 0,-414", 7)
        dress.gilt(silk, "0,-408! -8,-422 0,-446! 8,-422")


def general(silk: Silk) -> None:
    eyes = Eyes(6.5, 10, 1, lashes=4.2, shadow="#803830")
    brows, mouth = Brows((12, 26, 38), 14), Mouth(1, (-4, -3), color="#a85850", height=315)
    looks = Face(face.SQUARE, face.BROAD, "#d89470", eyes, brows, mouth, 0.3, 0.5)
    for turn, flip in ((-27, -1), (27, 1)):
        _flag(silk, turn, flip)
    _pheasant_plume(silk, "236,90 190,32 110,20 44,56 16,120")
    _pheasant_plume(silk, "250,90 306,30 390,20 460,54 494,122")
    silk.shape("330,180! 360,180! 372,260 390,324! 310,336!", CHARCOAL)
    face.neck(silk, looks, 10)
    with silk.placed((245, 500), scale=(1.04, 1.1)):
        _armour(silk, IRON, RED)
    with silk.placed(NECK_TOP, -2, (1.05, 1), (2, 0)):
        beard = (
            "214,300 212,360 220,440 262,530 | 286,334 282,400 268,470 274,540"
            " | 334,308 334,370 322,450 286,530"
        )
        face.head(silk, looks)
        silk.line("281,200 284,214 | 293,199 291,212", 1.8, face.FLESH_LINE)
        hair.locks(
            silk,
            "200,220 206,310 232,400 236,480 | 340,268 334,340 322,410 326,470",
            36,
            BLACK,
            (0.2, 0.8, 1, 0.6, 0.02),
        )
        hair.tress(silk, beard, BLACK)
        hair.moustache(silk, BLACK, 16, 64)
        dress.gilt(silk, "346,170! 372,146 384,104! 392,150 374,190 350,206!")
        _helmet(silk, "#d09838", "#b8342f", GOLD)
        dress.gilt(
            silk,
            "196,196! 150,180 116,140 108,96! 134,126! 136,104! 160,140! 168,124! 184,156 206,170",
        )
        silk.line("190,184 150,160 122,124", 1.6, "#8a5424")
        dress.bead(silk, 196, 184, 11, RED)
        dress.bead(silk, 238, 42, 14, RED)
