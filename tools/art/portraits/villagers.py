"""The elder, the farmer and the merchant."""

from art.paint import GOLD
from art.portraits import dress, face, hair
from art.portraits.curves import band, oval, spaced, tufted
from art.portraits.dress import CHARCOAL, JADE, LEATHER, RED, STRAW
from art.portraits.face import FLESH_LINE, NECK_TOP, SHUT, Brows, Eyes, Face, Mouth
from art.portraits.hair import BLACK, GREY
from art.portraits.silk import Silk

HEMP, INDIGO = "#c9ae86", "#5f7fa0"


def _staff_and_gourd(silk: Silk) -> None:
    dress.pole(silk, "414,520 422,380 410,270 424,190 456,168 470,196 448,210", 19)
    silk.line("416,250 446,262 456,290", 3, RED, (1, 1))
    gourd = "450,286! 462,286! 476,312 468,334! 490,364 458,396 424,366 444,334! 436,312"
    silk.shape(gourd, "#e8a448", depth=12, tint=dress.GOLD_SHADE)
    silk.line("442,334 456,338 470,334", 6, RED, (1, 1))
    silk.line("444,348 436,360 438,374", 4, "#fff0c8")


def elder(silk: Silk) -> None:
    eyes, brows = Eyes(5.5, -3, smile=0.9, lashes=2.8), Brows((24, 30, 22), 6, "#f4f2f4")
    looks = Face(
        face.GAUNT, face.BROAD, "#efcba6", eyes, brows, Mouth(0.9, (4, 3), 0.7, height=315), 0.3, 1
    )
    _staff_and_gourd(silk)
    with silk.placed((245, 512), scale=(0.92, 1.08)):
        face.neck(silk, looks)
        dress.robe(silk, HEMP, INDIGO, plain=True)
    with silk.placed(NECK_TOP, 4, shift=(0, 4)):
        dress.pole(silk, "160,92 284,66", 7)
        with silk.placed((0, 0), shift=(-4, 12)):
            hair.knot(silk, hair.WHITE)
        face.head(silk, looks)
        silk.wash(oval(258, 128, 28, 11), "#ffffff", 0.45, 4)
        fringe = "192,300 156,262 138,200 152,136 204,96 | 204,236 196,190 192,140 220,97"
        hair.tress(silk, fringe, hair.WHITE)
        face.ear(silk, looks, 14)
        hair.locks(
            silk,
            "196,236 206,320 230,390 226,450 | 340,272 332,340 322,390 330,440",
            32,
            hair.WHITE,
            (0.2, 0.8, 1, 0.6, 0.02),
        )
        beard = (
            "218,306 220,380 252,450 262,524 | 288,332 286,400 284,460 266,528"
            " | 330,308 330,380 306,456 270,524"
        )
        hair.tress(silk, beard, hair.WHITE)
        hair.moustache(silk, hair.WHITE, 16, 60)
        hair.locks(
            silk,
            "270,204 236,196 206,214 194,262 | 302,204 328,196 350,214 358,256",
            15,
            hair.WHITE,
        )


def _straw_cape(silk: Silk) -> None:
    for hem in ("470,540 380,560 240,560 100,560 24,540", "446,462 360,492 250,484 130,490 40,456"):
        tier = f"170,350! 262,424! 306,368! 390,398 {tufted(hem, 13, 20)} 84,388"
        silk.shape(tier, "#c8a05c", 1.8, 9, 12, dress.GOLD_SHADE)
        hair.pelt(silk, tier, (245, 290), "#f4dc9c", 44, 12)
        hair.pelt(silk, tier, (245, 290), "#70481f", 44, 13)
    silk.shape(
        "180,340! 214,384 262,412! 288,362! 312,384! 266,446! 190,406 162,362!", INDIGO, depth=5
    )
    silk.line("262,412 244,432", 2)
    dress.ribbons(silk, "266,442 246,466 250,500 | 266,442 286,462 290,494", 8, LEATHER)


def farmer(silk: Silk) -> None:
    eyes, brows = Eyes(7, -2, smile=0.6, lashes=3), Brows((29, 30, 20), 9, "#443c44")
    looks = Face(
        face.GAUNT,
        face.BROAD,
        "#d8a070",
        eyes,
        brows,
        Mouth(1.1, (6, 5), 0.7, 0, "#b87460", 314),
        0.3,
        0.9,
    )
    dress.pole(silk, "380,450 436,236", 15, "#b08850")
    silk.shape("418,230! 450,226! 478,260 496,332! 452,344! 448,280 416,258!", "#8890a0", depth=8)
    silk.line("455,338 493,328", 7, "#e8f0f4", (1, 1))
    face.neck(silk, looks, -2)
    _straw_cape(silk)
    with silk.placed(NECK_TOP, -3, (0.98, 1), (4, 2)):
        face.head(silk, looks)
        hair.stubble(silk, looks.outline, "#504850")
        hair.swept_up(silk, GREY)
        face.ear(silk, looks, 4)
        hair.moustache(silk, GREY, 8, 12)
        dress.straw_hat(silk, (226, 22), "96,200 160,176 270,152 350,152 404,166")
        silk.line("304,313 344,312 380,326", 3, "#c8b858", (1, 0.7))
        silk.shape(band("372,322 392,336 402,356", 11, hair.LEAF), STRAW, 1.3, 0, 3)


def _pack(silk: Silk) -> None:
    silk.shape("40,190! 170,176! 170,440! 44,440!", "#a87844", depth=12)
    silk.line("42,270 170,262 | 42,350 170,344", 2.4, profile=(1, 1))
    dress.beads(silk, "92,230 92,388", 3, 6, GOLD)
    dress.pole(silk, "42,440 36,120", 12, STRAW)
    silk.shape("44,128! 170,112! 170,180! 46,192!", INDIGO, depth=14)
    silk.shape(oval(44, 160, 20, 32), "#8ca8c4", depth=5)
    silk.line("44,160 50,152 42,142 33,160 46,180 57,160 | 100,122 110,154 102,186", 2.2)


def _abacus(silk: Silk) -> None:
    with silk.placed((0, 0), -16, shift=(334, 452)):
        silk.shape("0,0! 140,0! 140,96! 0,96!", "#6c3424", depth=4)
        silk.wash("9,9! 131,9! 131,88! 9,88!", "#30202c")
        for rod, x in enumerate(range(21, 130, 20)):
            silk.line(f"{x},8 {x},90", 2, GOLD, (1, 1))
            for y in (17, 46 + rod % 3 * 5, 57 + rod % 3 * 5, 79):
                silk.shape(oval(x, y, 9, 5.5), "#e8a858", 1.2, 0, 2)
        silk.line("4,32 136,32", 7, "#8c4830", (1, 1))


def merchant(silk: Silk) -> None:
    eyes, brows = Eyes(6.5, -1, smile=SHUT), Brows((28, 38, 27), 6)
    looks = Face(
        face.JOWLED,
        face.BROAD,
        "#f8d4ac",
        eyes,
        brows,
        Mouth(1.05, (9, 7), 0.7, 10, height=315),
        0.5,
        0.3,
    )
    _pack(silk)
    with silk.placed((245, 512), scale=(1.03, 1.04), shift=(6, 0)):
        face.neck(silk, looks, 12)
        dress.robe(silk, "#a03c58", GOLD)
    for x, y in (*spaced("50,490 124,440", 2), (140, 496), (376, 436)):
        silk.wash(oval(x, y, 14), GOLD, 0.85)
        silk.wash(f"{x - 4},{y - 4}! {x + 4},{y - 4}! {x + 4},{y + 4}! {x - 4},{y + 4}!", "#a03c58")
    with silk.placed(NECK_TOP, -4, (1.05, 1), (2, 0)):
        face.head(silk, looks)
        silk.line("250,350 288,361 322,348", 1.7, FLESH_LINE)
        hair.swept_up(silk, BLACK)
        face.ear(silk, looks, 16)
        hair.locks(
            silk, "286,298 262,298 240,314 224,304 | 300,298 320,297 336,310 348,300", 7, BLACK
        )
        hair.locks(silk, "291,338 293,356 289,378", 11, BLACK)
        silk.shape("140,176! 154,114 200,78 256,72 312,94 344,150!", CHARCOAL, depth=14)
        silk.line(
            "238,74 190,110 176,164 | 242,74 244,110 246,150 | 246,74 298,104 314,148", 2, GOLD
        )
        silk.shape(
            "136,170! 206,144 284,134 346,142! 348,168! 284,160 208,170 138,198!", GOLD, depth=5
        )
        silk.shape("278,137! 300,137! 301,160! 279,160!", JADE, 2, 3, 5)
        dress.bead(silk, 240, 66, 12, RED)
    _abacus(silk)
