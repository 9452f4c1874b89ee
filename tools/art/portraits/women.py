"""The huntress, the lady with the fan and the village woman."""

import numpy as np

from art.paint import GOLD, arc
from art.portraits import dress, face, hair
from art.portraits.curves import LEAF, band, oval, points, spaced, written
from art.portraits.dress import JADE, LEATHER, RED, WHITE
from art.portraits.face import NECK_TOP, Brows, Eyes, Face, Mouth
from art.portraits.hair import BLACK
from art.portraits.silk import NAIL, Silk
from art.vec import Color

PINK, CREAM, INDIGO = "#f09cb0", "#f3ecc8", "#4c6c9c"
WILLOW_LEAF = (0.3, 1, 0.9, 0.55, 0.05)


def _slender_bust(silk: Silk, looks: Face, color: Color, collar: Color, lining: Color) -> None:
    with silk.placed((245, 512), scale=(0.86, 1)):
        face.neck(silk, looks, -4)
        dress.robe(silk, color, collar, lining, plain=collar == WHITE)


def _parted_hair(silk: Silk) -> None:
    near = "288,128 236,112 176,150 160,215 182,262 | 291,152 256,166 224,192 204,228 190,264"
    far = "288,128 326,122 354,160 356,205 342,250 | 291,152 314,164 332,188 340,220 341,250"
    hair.tress(silk, near, BLACK)
    hair.tress(silk, far, BLACK)


def _blossom(silk: Silk, x: float, y: float, size: float, color: Color, line: float = 1.3) -> None:
    for angle in np.arange(5) * np.pi * 0.4 + x:
        petal = oval(x + size * 0.58 * np.cos(angle), y + size * 0.58 * np.sin(angle), size * 0.44)
        silk.shape(petal, color, line, 0, size / 5 * line)
    silk.wash(oval(x, y, size * 0.24), GOLD)


def _feather(silk: Silk, quill: str) -> None:
    vane = band(quill, 28, (0.15, 0.85, 1, 0.8, 0.05))
    silk.shape(vane, WHITE, 2, 5, 8)
    with silk.inside(vane):
        x, y = points(quill)[-1]
        silk.wash(oval(x, y, 52), RED, 0.95, 4)
        for x, y in spaced(quill, 16):
            silk.line(f"{x - 20},{y + 12} {x},{y}! {x - 10},{y - 20}", 1.2, opacity=0.5)
    silk.line(quill, 2.4, profile=NAIL)


def archer(silk: Silk) -> None:
    eyes = Eyes(11, 8, 0.6, lashes=4.4, size=1.05, drop=5, iris="#7c5424")
    brows, mouth = (
        Brows((21, 32, 33), 5.5, profile=WILLOW_LEAF),
        Mouth(0.8, (5, 0), 1, 0, "#dc7868", 305),
    )
    looks = Face(face.OVAL, face.SMALL, "#f4cca4", eyes, brows, mouth, 0.3)
    for turn in (-30, -20, -10):
        with silk.placed((0, 0), turn, shift=(140, 440)):
            dress.pole(silk, "0,0 0,-200", 5, dress.STRAW)
            silk.shape("0,-130! -12,-150 -12,-204! 0,-192! 12,-204! 12,-150", WHITE, 1.8, 3, 5)
            silk.line("-11,-178 0,-166 11,-178", 7, RED, (1, 1))
            silk.line("0,-130 0,-196", 1.6)
    silk.shape("84,364! 150,340! 180,440! 110,450!", LEATHER)
    silk.line("372,250 388,470", 1.6, profile=(1, 1))
    silk.shape(
        band("362,228 376,262 414,320 428,400 412,480", 15, (0.4, 0.8, 1, 1)), LEATHER, depth=5
    )
    _slender_bust(silk, looks, JADE, WHITE, CREAM)
    silk.shape(band("112,392 200,460 290,530", 28), LEATHER, depth=5)
    dress.gilt(silk, oval(214, 471, 13))
    with silk.placed(NECK_TOP, 3, 0.97, (0, 6)):
        face.head(silk, looks)
        for x, y in ((232, 262), (244, 267), (254, 260), (240, 257), (322, 260), (329, 265)):
            silk.wash(oval(x, y, 1.2), "#a86040", 0.7)
        hair.swept_up(silk, BLACK)
        _parted_hair(silk)
        hair.locks(silk, "168,470 160,500 166,540", 30, BLACK)
        hair.braid(silk, "176,250 168,330 172,410 168,484", 44, BLACK)
        silk.shape(band("156,474 182,476", 11), RED, depth=3)
        hair.locks(
            silk,
            "280,146 246,176 232,208 | 214,190 204,260 216,326 | 336,176 350,240 340,306",
            11,
            BLACK,
        )
        _feather(silk, "170,192 122,146 74,126 28,134")
        silk.shape(
            "142,196! 204,156 284,140 348,152! 351,170! 284,158 208,174 141,216!", RED, depth=5
        )
        silk.line("146,203 206,165 284,149 348,161", 2, GOLD, (1, 1))
        dress.bead(silk, 164, 190, 11, JADE)


def _folding_fan(silk: Silk) -> None:
    pivot = (372, 530)
    rim, heel = (arc(pivot, (radius, radius), -2.5, -0.75) for radius in (170, 62))
    leaf = f"{written(rim[::2], '!')} {written(heel[::-1][1::2], '!')}"
    silk.shape(leaf, "#fdf4e4", 2.2, 8, 0)
    with silk.inside(leaf):
        silk.line(written(rim), 40, PINK, (1, 1), 0.45)
        silk.line(written(rim), 10, GOLD, (1, 1))
        for pleat in range(0, 29, 4):
            silk.shade(written([pivot, rim[pleat], rim[pleat + 2]], "!"), strength=0.35)
        silk.line("290,466 340,432 384,428 440,400 | 350,430 362,398", 4, "#5c3c34")
        for x, y in ((326, 436), (362, 398), (388, 432), (428, 404)):
            _blossom(silk, x, y, 12, "#e86880", 0.8)
    for end in heel[::4]:
        silk.line(written([pivot, end]), 5, LEATHER, (1, 1))


def fan(silk: Silk) -> None:
    eyes = Eyes(10.5, 7, lashes=5, size=1.07, drop=6, shadow="#ec6c78")
    brows, mouth = (
        Brows((27, 36, 30), 3.6, profile=WILLOW_LEAF),
        Mouth(0.66, (3, 2), 1.1, 0, "#dc3848", 304),
    )
    looks = Face(face.OVAL, face.SMALL, "#fde8d6", eyes, brows, mouth, 0.34)
    floating = "96,480 40,380 58,260 130,200 250,170 380,170 452,240 440,350 390,440"
    silk.shape(band(floating, 30, (1, 0.9, 0.25, 1, 0.8, 1, 0.25, 1, 0.8)), PINK, 1.8, 0, 6)
    hair.tress(silk, "180,160 146,260 134,350 110,440 | 310,180 322,260 316,340 336,430", BLACK)
    _slender_bust(silk, looks, WHITE, JADE, PINK)
    with silk.placed(NECK_TOP, 5, 0.95, (-2, 10)):
        loops = "212,104 164,78 158,32 196,24 226,92 | 232,96 240,34 278,18 294,54 250,100"
        hair.locks(silk, loops, 26, BLACK, (0.8, 1, 1, 0.8))
        face.head(silk, looks)
        silk.wash(
            "287,172! 291,183 287,193! 283,183 | 284,194! 276,189 273,181! 281,185"
            " | 290,194! 293,185 299,181! 297,189",
            RED,
            0.9,
        )
        hair.swept_up(silk, BLACK)
        _parted_hair(silk)
        hair.locks(silk, "208,206 200,280 210,350 200,420", 10, BLACK)
        for petal in (
            "234,104 212,98 198,84",
            "234,104 256,96 268,78",
            "234,104 220,90 215,72",
            "234,104 247,88 251,69",
            "234,104 233,84 233,62",
        ):
            dress.gilt(silk, band(petal, 16, LEAF), 1.5)
        dress.bead(silk, 234, 101, 6, JADE)
        dress.gilt(silk, band("170,140 116,112", 6))
        for x, drop in ((116, 190), (128, 170)):
            dress.beads(silk, f"{x},122 {x + 4},{drop}", 7, 3.4, WHITE)
            dress.bead(silk, x + 4, drop + 8, 6, JADE)
        for x, y, size in ((160, 168, 15), (192, 122, 14), (168, 138, 23)):
            _blossom(silk, x, y, size, PINK)
        dress.beads(silk, "184,268 186,288", 3, 3, GOLD)
        dress.bead(silk, 186, 298, 6, JADE)
    _folding_fan(silk)


def _herb_basket(silk: Silk) -> None:
    for tip in spaced("344,330 390,290 450,306 486,360", 8):
        stem = written([(412, 420), (tip + (412, 400)) / 2 - (0, 12), tip])
        silk.shape(band(stem, 26, (0.1, 0.5, 1, 0.05)), "#6ca860", 1.6, 4, 6)
        silk.line(stem, 1.2, "#2a5e42")
    for x, y in ((392, 350), (440, 356), (418, 324)):
        _blossom(silk, x, y, 13, "#fff0b8")
    basket = "340,396! 486,396! 476,470 460,540! 350,540!"
    silk.shape(basket, dress.STRAW, depth=16)
    with silk.inside(basket):
        for row, y in enumerate(range(412, 520, 11)):
            weave = (
                f"{x},{y} {x + 11},{y + 3} {x + 22},{y}" for x in range(330 + row % 2 * 11, 490, 22)
            )
            silk.line("|".join(weave), 2.2, "#8a5c2c")
    silk.shape(band("334,394 414,402 490,392", 15), "#b88848", depth=4)


def maiden(silk: Silk) -> None:
    eyes = Eyes(12.5, 3, smile=0.25, lashes=4.4, size=1.05, drop=6)
    brows = Brows((29, 35, 27), 4.6, "#46302e", WILLOW_LEAF)
    looks = Face(
        face.ROUND,
        face.SMALL,
        "#f9d8b8",
        eyes,
        brows,
        Mouth(0.74, (6, 4), 0.95, 0, "#e87470", 304),
        0.45,
    )
    _herb_basket(silk)
    _slender_bust(silk, looks, "#f4a8a0", WHITE, CREAM)
    silk.shape(
        f"{band('146,386 164,450 170,520', 17)} | {band('350,398 342,450 338,520', 14)}",
        INDIGO,
        depth=4,
    )
    silk.shape("150,482! 250,490 352,480! 356,540! 148,540!", INDIGO)
    with silk.placed(NECK_TOP, -5, 0.96, (8, 8)):
        hair.tress(silk, "176,240 138,262 140,310 180,322 | 200,250 196,280 196,300 186,322", BLACK)
        face.head(silk, looks)
        hair.swept_up(silk, BLACK)
        _parted_hair(silk)
        face.ear(silk, looks, -4)
        hair.locks(
            silk,
            "286,146 262,168 254,198 | 290,146 282,170 284,194 | 294,146 312,168 316,196",
            15,
            BLACK,
        )
        hair.locks(silk, "208,200 202,260 214,312", 8, BLACK)
        dress.ribbons(silk, "142,232 104,250 76,300 | 142,236 122,290 126,346", 34, INDIGO)
        kerchief = "140,250! 126,190 142,124 196,82 262,76 322,100 348,150! 290,124 226,140 176,190"
        silk.shape(kerchief, INDIGO, depth=14)
        with silk.inside(kerchief):
            for x, y in (
                *spaced("140,206 168,140 236,102 320,116", 7),
                *spaced("138,150 190,96 270,80", 4),
            ):
                _blossom(silk, x, y, 8, WHITE, 0)
        silk.line("143,240 176,184 226,135 290,119 344,144", 3, WHITE)
        silk.shape(oval(138, 238, 14), INDIGO, depth=5)
