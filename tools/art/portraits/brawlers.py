"""The big men: the monk, the boxer and the bandit."""

from art.paint import GOLD
from art.portraits import dress, face, hair
from art.portraits.curves import band, oval, tufted
from art.portraits.dress import CHARCOAL, RED, SAFFRON
from art.portraits.face import NECK_TOP, Brows, Eyes, Face, Mouth
from art.portraits.hair import BLACK, BROWN
from art.portraits.silk import LINE, WARM_SHADE, Silk


def _bare_chest(silk: Silk, looks: Face) -> None:
    trunk = (
        "180,260! 176,330 140,366 96,386! 48,402 20,452 12,540! 484,540! 470,456 440,414 390,396!"
        " 330,376 298,354! 300,290!"
    )
    silk.shape(trunk, looks.skin, 2.8, 0, 18, WARM_SHADE)
    with silk.inside(trunk):
        silk.shade("170,270! 200,336 250,378 318,392! 330,290!", WARM_SHADE, 0.9, 1)
        silk.wash(oval(64, 440, 26, 18), "#fff4e0", 0.4, 7)
    muscles = (
        "246,424 190,408 124,404 | 366,408 320,414 282,424 | 96,392 116,450 98,520"
        " | 262,444 266,480 262,520 | 388,402 384,460 400,520 | 204,334 226,380 254,414"
    )
    silk.folds(muscles, 1.4, WARM_SHADE)


def monk(silk: Silk) -> None:
    eyes, brows = Eyes(-4, 3, lashes=3.4), Brows((25, 33, 25), 10)
    looks = Face(
        face.ROUND,
        face.BROAD,
        "#f0c49a",
        eyes,
        brows,
        Mouth(0.95, (4, 3), 0.9, height=312),
        0.2,
        0.3,
    )
    dress.pole(silk, "408,440 440,120", 18, "#b8482c")
    dress.gilt(silk, f"{band('434,180 441,112', 23)} | {band('433,190 434,178', 28)}")
    _bare_chest(silk, looks)
    kasaya = "300,362! 350,378 428,400 474,456 490,540! 90,540! 200,486 276,420"
    silk.shape(kasaya, SAFFRON, depth=18)
    silk.folds("356,400 310,470 236,520 | 396,416 374,474 330,520 | 436,440 430,484 436,520")
    silk.shape(band("312,368 286,426 210,490 100,546", 26), "#b8402c", depth=5)
    dress.beads(silk, "304,366 318,410 300,462 256,486", 6, 14, "#7c3828")
    dress.beads(silk, "168,346 170,400 200,458 254,488", 8, 15, "#7c3828")
    dress.bead(silk, 256, 490, 19, GOLD)
    with silk.placed(NECK_TOP, 4, 1.04, (-2, 4)):
        face.head(silk, looks)
        with silk.inside(looks.outline):
            silk.wash("130,260 130,90 340,80 330,146 250,142 212,176 196,236", "#6c7490", 0.22, 6)
            silk.wash(oval(226, 126, 26, 11), "#ffffff", 0.5, 4)
        for x, y in ((262, 114), (268, 126), (273, 139), (283, 114), (290, 126), (295, 139)):
            silk.wash(oval(x, y, 2.8), "#a05848", 0.85)
        face.ear(silk, looks, 18)


def boxer(silk: Silk) -> None:
    eyes, brows = Eyes(9.5, 4, 0.8, 0.4), Brows((16, 29, 30), 13, profile=(0.8, 1, 1, 0.9, 0.3))
    looks = Face(
        face.SQUARE,
        face.BROAD,
        "#e0a474",
        eyes,
        brows,
        Mouth(1.2, (10, 6), 0.5, 14, "#c07460", 313),
        0.2,
        0.3,
    )
    dress.ribbons(silk, "146,196 100,180 64,200 20,176 | 146,200 108,232 84,276 44,292", 26, RED)
    _bare_chest(silk, looks)
    vest = (
        "166,346! 108,378! 128,450 112,540! 236,540! 204,440"
        " | 306,360! 372,386! 372,460 392,540! 290,540! 314,450"
    )
    silk.shape(vest, SAFFRON, depth=12)
    silk.shape(
        f"{band('166,346 200,440 234,540', 19)} | {band('308,360 314,450 290,540', 17)}",
        "#4c5462",
        depth=4,
    )
    with silk.placed(NECK_TOP, -4, (1.06, 1), (4, 2)):
        face.head(silk, looks)
        hair.stubble(silk, looks.outline, "#403040")
        spikes = tufted("146,190 152,130 200,92 270,84 324,108 342,160", 25, 25, (-0.5, -0.3))
        silk.shape(f"{spikes} 240,170!", BLACK.color, depth=0)
        hair.swept_up(silk, BLACK)
        crest = (
            "320,150 318,110 296,72 | 290,146 280,100 250,62 | 256,148 238,104 204,72"
            " | 224,160 198,122 162,100 | 196,176 168,150 130,140"
        )
        hair.locks(silk, crest, 34, BLACK, hair.ROOTED)
        face.ear(silk, looks)
        silk.shape(
            "138,184! 204,156 284,144 344,152! 348,180! 284,172 208,184 138,210!", RED, depth=6
        )
        silk.line("150,192 206,168 260,160 | 280,164 314,162 340,168", 1.3)
        silk.shape(oval(138, 198, 13), RED, depth=5)
        silk.line("218,262 238,276 | 222,274 232,262", 2.4, "#a85848")


def _axe(silk: Silk) -> None:
    dress.pole(silk, "372,450 428,186", 17)
    blade = "408,214! 444,222 478,196! 496,256 470,328! 444,284 398,266!"
    silk.shape(blade, "#7c8698", depth=8)
    with silk.inside(blade):
        silk.line("474,190 490,256 462,334", 26, "#e8f0f4", (1, 1))
    silk.contour(blade, 2.6)
    dress.beads(silk, "420,230 415,254", 2, 4, GOLD)


def bandit(silk: Silk) -> None:
    eyes, brows = Eyes(10, 5, 1, 0.2), Brows((14, 34, 30), 12, BROWN.strand)
    looks = Face(
        face.SQUARE,
        face.BROAD,
        "#dca47c",
        eyes,
        brows,
        Mouth(1.15, (-2, 8), 0.6, 10, "#b06858", 314),
        0.3,
        0.5,
    )
    _axe(silk)
    mop = tufted(
        "150,340 118,250 124,150 190,84 280,78 346,122 366,210 352,300", 30, 24, (-0.2, 0.7)
    )
    dress.fur(silk, mop, BROWN.color, (260, 90))
    _bare_chest(silk, looks)
    silk.shape("190,440! 256,486! 320,430! 330,540! 180,540!", "#8a5f9e")
    near = tufted("220,540 110,540 60,480 62,400 160,346 196,420 220,540", 22, 12, (0, 0.7))
    far = tufted("300,540 310,440 306,362 410,392 430,470 410,540", 22, 12, (0, 0.7))
    for outline in (near, far):
        dress.fur(silk, outline, "#b89468", (245, 260))
    with silk.placed(NECK_TOP, 4, (1.04, 1)):
        face.head(silk, looks)
        hair.stubble(silk, looks.outline, BROWN.color)
        silk.wash("292,312! 299,311! 299,320! 292,321!", GOLD)
        beard = tufted("344,282 330,346 290,372 226,352 184,280", 15, 13, (0, 0.6))
        inner = tufted("192,236 214,302 256,338 296,340 326,322 344,282", 12, 5)
        dress.fur(silk, f"{beard} {inner}", BROWN.color, (280, 220))
        hair.moustache(silk, BROWN, 9, 20)
        silk.line("226,180 234,206 | 244,252 250,282", 4, "#a05048")
        silk.line("170,236 236,214 290,184 332,156", 6, LINE, (1, 1))
        silk.shape("212,220! 262,206! 266,232 246,251 220,246", CHARCOAL, 2.4, 3, 6)
        hair.swept_up(silk, BROWN)
        face.ear(silk, looks)
        silk.line(oval(180, 286, 11) + " 191,286", 4, GOLD, (1, 1))
        shag = (
            "236,96 176,126 140,200 | 250,96 208,140 196,214 | 270,100 334,126 358,196"
            " | 258,98 238,140 226,186 | 268,100 304,136 318,180 | 262,100 272,140 264,184"
        )
        hair.locks(silk, shag, 36, BROWN)
        hair.locks(silk, "262,102 240,72 204,62 | 262,102 274,74 304,64", 20, BROWN)
