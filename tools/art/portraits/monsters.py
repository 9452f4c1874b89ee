"""The mountain ogre and the white serpent."""

from art.paint import GOLD
from art.portraits import dress, hair
from art.portraits.curves import band, oval, points, spaced, tufted, written
from art.portraits.hair import Hair
from art.portraits.silk import NAIL, Silk
from art.portraits.wild import MAW, fangs, wild_eye
from art.vec import lerp, vec

HIDE, SCARLET, HORN = "#8496a4", "#dc4430", "#644450"
MANE = Hair("#f0e8d8", "#a89890", "#ffffff")
PEARL, JADE, DEEP_JADE, BELLY = "#f8f8f0", "#4cbc98", "#1e7868", "#f4dc9c"
PEARL_SHADE = "#a8c4cc"


def _ogre_mane(silk: Silk) -> None:
    silk.shape("150,300! 60,350 18,430 8,540! 500,540! 488,430 440,356 350,310!", HIDE, depth=22)
    silk.folds("84,400 104,460 90,520 | 420,410 408,460 418,520")
    silk.shape(band("420,360 330,470 190,550", 56), "#b0784a")
    for side in ("150,490 30,360 20,200 90,70 230,14", "400,490 480,350 490,200 430,80 290,14"):
        root = "240,330 200,240 240,150" if side.startswith("150") else "300,330 320,240 280,150"
        hair.mane(silk, root, side, 15, 50, MANE)
    hair.mane(silk, "180,270 210,330 270,350", "90,350 160,450 260,496", 7, 40, MANE)
    hair.mane(silk, "350,280 330,330 290,350", "430,360 380,450 300,500", 6, 40, MANE)


def _ogre_maw(silk: Silk) -> None:
    silk.shape("206,300! 290,286 366,294! 362,350 330,392 272,396 222,362", "#b4bcb8", cast=5)
    maw = "218,308! 250,314 296,320 334,312 360,302! 346,346 298,366 244,352"
    silk.shape(maw, MAW, 4, 0, 0)
    with silk.inside(maw):
        silk.wash(oval(296, 362, 32, 16), "#cc5860")
        fangs(silk, "|".join(f"{x},308 {x},324 {x},338" for x in range(266, 330, 15)), 15)
    fangs(silk, "248,360 228,322 230,270 | 340,354 360,318 362,272", 23)


def ogre(silk: Silk) -> None:
    _ogre_mane(silk)
    fangs(silk, "314,150 366,116 388,66 366,16", 42, HORN)
    head = "160,210 180,146 250,116 322,130 358,180 356,216 372,262 356,320 290,360 206,336 168,280"
    silk.shape(head, HIDE, cast=9, depth=16)
    silk.shape("172,216! 132,196 96,168! 110,230 140,266 174,276!", HIDE)
    silk.line("164,244 134,226 116,200", 2.4)
    dress.gilt(silk, band(oval(146, 284, 17) + " 163,284", 7))
    fangs(silk, "208,158 160,126 136,72 160,16", 48, HORN)
    silk.line(
        "166,150 182,138 190,120 | 142,120 160,114 172,100 | 130,84 146,84 158,78"
        " | 346,112 354,128 366,134 | 362,84 376,94 390,94",
        2,
    )
    silk.shape(
        "268,240! 222,238 192,256 208,288 262,290! | 318,238! 352,232 370,254 360,282 326,288!",
        "#58a0d8",
        2,
        3,
        7,
    )
    silk.line(
        "260,252 230,250 204,260 | 260,266 234,266 210,274 | 326,250 346,244 364,252"
        " | 328,264 346,260 364,266",
        3,
        "#28588c",
    )
    _ogre_maw(silk)
    silk.shade("190,190! 290,200 360,180! 356,228 290,236 200,232", soft=4)
    wild_eye(silk, (268, 220), (210, 200), 14, "#ffdc40", 0.34)
    wild_eye(silk, (312, 218), (352, 196), 11, "#ffdc40", 0.34)
    nose = "278,204! 302,204! 312,258 336,282 326,302 298,308 266,304 256,284 276,258"
    silk.shape(nose, SCARLET, depth=8)
    silk.line("286,220 290,256 292,282", 5, "#ffb090", opacity=0.8)
    silk.line("268,294 278,289 288,298 | 308,298 318,288 327,291", 7, "#481820")
    for brow in ("288,214 240,184 186,164", "292,214 332,180 372,158"):
        silk.shape(band(brow, 24, (0.6, 1, 0.8, 0.05)), SCARLET, depth=5)
    silk.line("250,158 280,164 312,154 | 278,172 284,186 286,198", 2)
    hair.locks(
        silk,
        "246,140 220,96 190,60 | 292,140 310,100 330,66 | 258,146 240,90 244,36"
        " | 280,146 288,92 280,40 | 270,158 262,104 268,60",
        30,
        MANE,
    )


def _frill(silk: Silk, root: tuple[float, float], edge: str, ribs: int) -> None:
    tips = spaced(edge, ribs)
    for first, second in zip(tips, tips[1:], strict=False):
        slack = lerp((first + second) / 2, root, 0.17)
        web = f"{written([vec(*root), first], '!')} {written([slack])} {written([second], '!')}"
        silk.shape(web, JADE, 2, 0, 9)
        with silk.inside(web):
            silk.line(written([first, slack, second]), 34, DEEP_JADE, (1, 1), 0.6)
            silk.wash(oval(*root, 74), "#e4f8e4", 0.9, 16)
    fangs(silk, "|".join(written(lerp(root, tip, vec(0, 1.12)[:, None])) for tip in tips), 8, GOLD)


def _scales(silk: Silk, outline: str, size: int) -> None:
    low, high = points(outline).min(0).astype(int), points(outline).max(0).astype(int)
    for row, y in enumerate(range(low[1], high[1], size // 2 + 2)):
        for x in range(low[0] + row % 2 * size // 2, high[0], size):
            scale = f"{x},{y} {x + size / 2},{y + size * 0.45} {x + size},{y}"
            silk.line(scale, 1.5, "#5c8890", opacity=0.55)


def _diamond(silk: Silk, x: float, y: float, size: float) -> None:
    corners = points("0,-44 36,0 0,44 -36,0") * size
    for share, color in ((1, GOLD), (0.8, JADE), (0.36, DEEP_JADE)):
        silk.wash(written(corners * share + (x, y), "!"), color)


def _serpent_neck(silk: Silk) -> None:
    for coil in ("54,560 66,470 120,434 220,490", "300,490 380,436 436,470 452,560"):
        loop = band(coil, 76)
        silk.shape(loop, PEARL, depth=20, tint=PEARL_SHADE)
        with silk.inside(loop):
            for x, y in spaced(coil, 4):
                _diamond(silk, x, y, 0.7)
            _scales(silk, loop, 20)
    neck = "180,190! 128,270 132,370 176,460 170,540! 356,540! 344,440 290,350 290,260!"
    silk.shape(neck, PEARL, cast=14, depth=22, tint=PEARL_SHADE)
    with silk.inside(neck):
        for x, y in ((138, 310), (160, 394), (194, 474)):
            _diamond(silk, x, y, 1)
        _scales(silk, neck, 20)
        silk.shape("230,260! 222,350 268,450 274,540! 380,540! 380,260!", BELLY, 2, 0, 0)
        silk.line("228,270 222,350 268,450 274,540", 8, JADE, (1, 1))
        for x, y in spaced("226,310 230,376 268,450 276,520", 10):
            silk.folds(f"{x + 110},{y - 14} {x + 50},{y + 6} {x},{y + 2}", 1.8, dress.GOLD_SHADE)
        silk.shade("170,250 300,260 330,380 230,350", strength=0.7, soft=8)
    silk.contour(neck, 2.8)


def _serpent_jaws(silk: Silk) -> None:
    silk.shape(
        f"200,270! 330,320! {tufted('372,362 310,362 240,326 200,270', 20, 15, (-0.8, 0.4))}", JADE
    )
    silk.shape("200,250! 228,302 300,340 372,362 394,350 388,334!", PEARL, tint=PEARL_SHADE)
    silk.shape("228,262! 290,312 366,342 390,336! 366,300!", MAW, 2, 0, 0)
    silk.line("310,310 380,322 420,344 456,340 | 420,344 438,356 446,374", 7, SCARLET, NAIL)
    fangs(silk, "372,342 374,330 371,316 | 336,330 338,322 336,312", 9)
    fangs(silk, "356,288 358,316 346,346 | 400,284 404,306 396,328", 14)


def serpent(silk: Silk) -> None:
    _frill(silk, (290, 200), "330,70 410,110 440,190", 4)
    fangs(silk, "300,110 326,84 332,48 | 280,160 292,90 268,14", 20, GOLD)
    _serpent_neck(silk)
    _frill(silk, (206, 226), "130,84 56,150 42,250 100,344", 6)
    _serpent_jaws(silk)
    head = (
        "228,264! 190,262 170,220 190,164 250,138 308,148 338,180 362,212 406,238 420,266 404,288"
        " 356,296 290,284"
    )
    silk.shape(head, PEARL, 2.8, 6, 13, PEARL_SHADE)
    with silk.inside(head):
        _scales(silk, "160,160 230,270", 15)
        blaze = "236,130! 296,136! 330,196 392,242! 310,208"
        silk.wash(blaze, JADE)
        silk.contour(blaze, 5, GOLD)
        silk.wash("312,236! 270,192 196,172! 226,214 262,236", SCARLET, 0.9, 1.5)
    wild_eye(silk, (298, 226), (236, 198), 15, "#ffd838", 0.2)
    silk.line("308,216 276,186 226,172 | 416,276 356,296 290,284 228,264 214,250", 3.4)
    silk.line("378,256 388,256 394,266 | 410,254 414,258 414,266", 5, DEEP_JADE)
    fangs(
        silk,
        "196,112 212,76 206,40 | 166,80 132,76 106,56 | 232,166 186,106 146,58 142,16",
        23,
        GOLD,
    )
    for whisker in ("370,270 326,264 270,276 220,330 170,350", "416,266 450,244 464,200 492,176"):
        silk.shape(band(whisker, 6, NAIL), GOLD, 1.3, 3, 0)
    hair.locks(
        silk, "246,180 214,156 176,150 | 248,180 230,150 208,128", 20, Hair(JADE, DEEP_JADE, PEARL)
    )
    dress.bead(silk, 290, 168, 10, SCARLET)
