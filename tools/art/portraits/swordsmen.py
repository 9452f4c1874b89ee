"""The men who live by the sword."""

from art.paint import GOLD
from art.portraits import dress, face, hair
from art.portraits.curves import band, oval
from art.portraits.dress import AZURE, CHARCOAL, RED, SKY, WHITE
from art.portraits.face import NECK_TOP, Brows, Eyes, Face, Mouth
from art.portraits.hair import BLACK
from art.portraits.silk import Silk


def hero(silk: Silk) -> None:
    looks = Face(
        face.FINE,
        face.STRAIGHT,
        "#fadfc2",
        Eyes(glare=0.4, drop=2),
        Brows((20, 29, 32), 7),
        Mouth(0.92, (3, 1), 0.85),
    )
    dress.sword_hilt(silk, AZURE, RED)
    dress.ribbons(
        silk, "205,84 140,92 96,150 56,176 16,168 | 205,88 150,130 112,220 62,262 24,300", 19, SKY
    )
    hair.tress(
        silk,
        "190,110 136,190 112,300 70,430 | 230,120 200,220 180,330 150,450"
        " | 310,150 330,250 326,340 344,430",
        BLACK,
    )
    hair.locks(silk, "150,190 116,280 76,330 26,352", 22, BLACK)
    face.neck(silk, looks)
    dress.robe(silk, WHITE, SKY)
    for x, y in ((74, 486), (124, 452), (356, 478)):
        dress.cloud_scroll(silk, x, y, 12, SKY)
    with silk.placed(NECK_TOP, 2):
        face.head(silk, looks)
        hair.swept_up(silk, BLACK)
        face.ear(silk, looks)
        dress.crown(silk, SKY)
        hair.tress(
            silk,
            "290,132 250,124 206,160 186,215 190,262 | 292,146 262,156 228,180 206,218 193,262",
            BLACK,
        )
        hair.tress(
            silk,
            "290,132 322,124 350,160 354,215 346,262 | 292,146 314,156 333,182 343,220 345,262",
            BLACK,
        )
        hair.locks(
            silk,
            "226,156 200,215 198,310 186,400 200,470 | 338,160 353,230 349,310 360,390",
            16,
            BLACK,
        )
        hair.locks(silk, "291,140 272,160 258,190 262,216", 7, BLACK)
        silk.line("300,144 340,190 362,270 376,320", 1.2)


def swordsman(silk: Silk) -> None:
    eyes, brows = Eyes(10.5, 2, 0.3, lashes=3, drop=2), Brows((21, 29, 30), 11)
    looks = Face(
        face.FINE, face.STRAIGHT, "#f0c8a0", eyes, brows, Mouth(0.95, (4, 3), 0.75, 0, "#cc8870")
    )
    dress.sword_hilt(silk, dress.LEATHER, SKY)
    dress.ribbons(silk, "205,90 156,98 120,140 84,150 | 205,92 160,124 128,190 98,222", 17, SKY)
    face.neck(silk, looks, 3)
    dress.robe(silk, SKY, WHITE, AZURE)
    with silk.placed(NECK_TOP, -3, (1.05, 0.94), (4, 2)):
        face.head(silk, looks)
        hair.swept_up(silk, BLACK)
        face.ear(silk, looks)
        hair.knot(silk, BLACK)
        dress.gilt(silk, "195,82! 224,84 252,74! 255,92! 226,103 197,100!")
        silk.line("200,91 226,93 250,84", 1.3)
        hair.locks(
            silk,
            "286,130 240,150 212,206 | 290,130 262,152 248,188 | 296,130 332,152 348,206",
            17,
            BLACK,
        )


def sabre(silk: Silk) -> None:
    eyes, brows = Eyes(7, 8, 1, iris="#8a5420", shadow="#804840"), Brows((13, 24, 31), 10)
    looks = Face(face.GAUNT, face.HOOKED, "#e4b48c", eyes, brows, Mouth())
    dress.pole(silk, "372,420 418,296", 20, CHARCOAL)
    silk.line("402,312 420,324 | 396,328 414,340 | 390,344 408,356", 4, RED)
    silk.line(oval(425, 278, 19) + " 444,278", 10, profile=(1, 1))
    silk.line(oval(425, 278, 19) + " 444,278", 5.5, GOLD, (1, 1))
    dress.gilt(silk, band("352,368 384,384 418,390", 13))
    dress.ribbons(silk, "190,370 130,340 70,344 10,300", 46, RED)
    hair.locks(
        silk,
        "170,200 140,280 104,318 | 180,210 164,290 146,350 | 330,200 350,270 346,330",
        36,
        BLACK,
    )
    face.neck(silk, looks, 3)
    dress.robe(silk, CHARCOAL, "#e6dcc2", RED, plain=True)
    dress.scarf(silk, RED)
    with silk.placed(NECK_TOP, 5):
        face.head(silk, looks)
        hair.swept_up(silk, BLACK)
        face.ear(silk, looks)
        silk.line("226,196 234,218 | 238,240 243,262", 4, "#b05850")
        mask = "184,250! 240,262 297,250! 344,254! 338,300 318,358 288,398! 236,366 188,316"
        silk.shape(mask, CHARCOAL, depth=12)
        silk.line(
            "298,256 311,284 304,330 292,380 | 200,270 244,296 292,298 | 204,300 240,332 284,346",
            3,
            "#6c6684",
        )
        hair.locks(silk, "214,170 204,230 210,290", 14, BLACK)
        silk.shade("120,150! 380,150! 370,214! 130,222!", strength=0.8, soft=4)
        dress.straw_hat(silk, (236, 56), "16,184 120,192 250,184 380,188 474,178", RED)


def _red_cloak(silk: Silk) -> None:
    cloak = (
        "160,374! 80,396 30,450 12,540! 200,540! 176,450"
        " | 326,384! 410,402 458,456 476,540! 312,540! 332,460"
    )
    silk.shape(cloak, RED, depth=18)
    silk.folds("152,440 150,480 160,520 | 112,460 104,490 108,520 | 358,450 360,486 352,520")
    silk.line("160,376 176,450 198,530 | 326,386 332,460 314,530", 6, GOLD, (1, 1))
    for flip in (1, -0.86):
        with silk.placed((252, 400), scale=(flip, 1)):
            dress.gilt(silk, "120,430! 40,430! 32,466 14,490! 76,482", 2.4)
            dress.gilt(silk, "134,410! 44,406! 32,438 10,456! 84,456", 2.4)
            dress.gilt(silk, "156,384! 110,376 60,378 22,352! 34,398 74,426 130,426", 2.6)
            flame = "136,402! 116,416 84,412 54,388! 80,394! 76,385! 104,392 122,390"
            silk.shape(flame, RED, 1.5, 0, 4)
            dress.bead(silk, 156, 402, 10, GOLD)


def master(silk: Silk) -> None:
    eyes = Eyes(7, 9, 0.9, lashes=4, iris="#b8641c", shadow="#b04848")
    brows, mouth = Brows((15, 29, 40), 5, "#8c88a0"), Mouth(0.95, (-1, 3), 0.6, color="#b87068")
    looks = Face(face.GAUNT, face.HOOKED, "#eccaa8", eyes, brows, mouth, 0.05, 0.7)
    hair.mane(silk, "180,280 170,200 200,130", "40,400 10,270 50,130", 9, 44, hair.WHITE)
    hair.mane(silk, "310,260 320,200 300,140", "420,390 450,300 420,210", 5, 40, hair.WHITE)
    collar = "150,420! 128,340 92,268! 180,290 330,290 396,272! 374,340 356,420!"
    silk.shape(collar, "#7c1c28", depth=20)
    silk.line("150,420 128,340 94,270 | 394,274 374,340 356,420", 7, GOLD, (1, 1))
    hair.tress(
        silk, "190,130 150,220 156,330 150,420 | 310,150 340,250 334,340 340,420", hair.WHITE
    )
    face.neck(silk, looks)
    dress.robe(silk, CHARCOAL, GOLD, RED)
    _red_cloak(silk)
    with silk.placed(NECK_TOP, -3, shift=(4, 0)):
        face.head(silk, looks)
        silk.wash("287,162! 292,180 287,198! 281,182", RED, 0.9)
        hair.swept_up(silk, hair.WHITE)
        face.ear(silk, looks)
        dress.crown(silk, RED)
        hair.locks(
            silk,
            "270,138 212,168 196,260 186,360 200,450 | 312,142 350,190 352,290 362,380",
            21,
            hair.WHITE,
        )
        hair.locks(
            silk,
            "280,338 278,380 270,424 | 302,338 304,380 300,420 | 291,330 294,390 284,464",
            24,
            hair.WHITE,
        )
        hair.moustache(silk, hair.WHITE, 9, 52)
        hair.locks(silk, "274,216 236,202 190,176 | 298,216 326,200 356,174", 12, hair.WHITE)
