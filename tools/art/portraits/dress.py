"""Clothes and ornaments that more than one sitter wears."""

import numpy as np

from art.paint import GOLD
from art.portraits.curves import band, oval, points, spaced, written
from art.portraits.hair import pelt
from art.portraits.silk import LINE, Silk, mixed
from art.vec import Color, lerp, rgb

WHITE, CHARCOAL, LEATHER, STRAW = "#f8f5ec", "#403a50", "#8a5634", "#e2bf74"
SKY, AZURE, RED, JADE, SAFFRON = "#7cb4d8", "#2f6c9e", "#c8342f", "#48ac88", "#f0a434"
GOLD_SHADE = "#c89060"
NEAR_SHOULDER = "184,352! 138,384 68,412 30,458 14,540! 330,540! 262,432! 212,392"
FAR_SHOULDER = "288,368! 334,392 402,416 440,462 458,540! 150,540! 250,440! 280,404"


def robe(
    silk: Silk, color: Color, collar: Color, lining: Color = WHITE, plain: bool = False
) -> None:
    """The wearer's left lapel crosses over the right."""
    silk.shape(NEAR_SHOULDER, color, depth=18)
    silk.folds("84,412 100,458 98,520 | 136,402 152,448 184,500 | 52,452 60,484 54,520")
    silk.shape("186,334! 214,384 290,440! 280,460! 200,404 176,350!", lining, 1.8, 4, 3)
    silk.shape("180,342! 206,392 284,450! 262,474! 188,418 160,370!", collar, 2.2, 5, 6)
    silk.shape(FAR_SHOULDER, color, depth=18)
    silk.folds("392,420 384,468 394,520 | 344,418 324,470 286,520 | 422,460 420,490 428,520")
    silk.shape("283,356! 279,394 244,438 150,526! 170,530! 292,420 295,368!", lining, 1.8, 3, 3)
    lapel = "290,362! 287,402 252,446 164,530! 206,532! 280,460 313,410 312,382!"
    silk.shape(lapel, collar, 2.2, 5, 6)
    if not plain:
        thread = mixed(collar, "#fff4d0" if rgb(collar).mean() < 0.75 else "#706088", 0.45)
        for x, y in (*spaced("180,376 198,404 228,430", 4), *spaced("298,408 262,456 204,512", 6)):
            cloud_scroll(silk, x, y, 5.5, thread)


def crown(silk: Silk, jewel: Color) -> None:
    """A small ridged cap over the topknot, held by a pin."""
    gilt(silk, band("160,86 225,76 292,66", 8, (0.2, 1, 1)))
    gilt(silk, "197,98! 190,68 198,44 222,32 248,38 259,62 256,92! 228,102")
    silk.line("208,96 203,64 216,36 | 222,98 220,64 230,34 | 246,92 250,64 242,40", 1.5, "#8a5424")
    silk.line("198,72 199,56 208,43 | 213,70 214,56 220,43", 3, "#fff4c8")
    gilt(silk, "194,86! 226,89 258,80! 258,94! 228,104 196,100!")
    gilt(silk, "238,58! 251,78 240,98! 226,80", 1.5)
    bead(silk, 239, 80, 6, jewel)
    bead(silk, 294, 65, 7, jewel)


def ribbons(silk: Silk, curves: str, width: float, color: Color) -> None:
    """They narrow where they twist."""
    for curve in curves.split("|"):
        silk.shape(band(curve, width, (0.5, 1, 0.35, 1.1, 0.9, 0.1)), color, 1.8, 3, 4)


def gilt(silk: Silk, outlines: str, line: float = 2) -> None:
    silk.shape(outlines, "#f0c868", line, 3, 5, GOLD_SHADE)


def bead(silk: Silk, x: float, y: float, radius: float, color: Color) -> None:
    silk.shape(oval(x, y, radius), color, min(2, 0.8 + radius / 8), radius / 3, radius / 2.5)
    silk.wash(oval(x - radius * 0.35, y - radius * 0.4, radius * 0.24), "#fffaf0", 0.75)


def beads(silk: Silk, curve: str, count: int, radius: float, color: Color) -> None:
    for x, y in spaced(curve, count):
        bead(silk, x, y, radius, color)


def cloud_scroll(silk: Silk, x: float, y: float, size: float, color: Color) -> None:
    scroll = "1,2 -3,0 0,-5 7,-3 7,5 -2,9 -11,3 -9,-8 2,-12 | 7,5 14,6 22,0 | -11,3 -17,6 -24,3"
    with silk.placed((0, 0), scale=size / 12, shift=(x, y)):
        silk.line(scroll, 1.9, color, (0.4, 1, 1, 0.3))


def sword_hilt(silk: Silk, grip: Color, tassel: Color) -> None:
    """Over the far shoulder."""
    with silk.placed((0, 0), 20, shift=(384, 392)):
        silk.shape("-13,0! 13,0! 13,110! -13,110!", CHARCOAL, depth=5)
        silk.shape("-9,-96! 9,-96! 10,0! -10,0!", grip, depth=5)
        silk.line("|".join(f"-9,{y} 0,{y - 3} 9,{y - 9}" for y in range(-80, 0, 10)), 1.8)
        gilt(silk, "-32,-14! -14,-9 0,-16! 14,-9 32,-14! 24,6 0,16! -24,6")
        gilt(silk, "-9,-92! -16,-106 0,-122! 16,-106 9,-92!")
        bead(silk, 0, 1, 5, tassel)
    silk.line("423,288 438,300 442,330", 3, tassel, (1, 1))
    silk.shape("442,330! 451,356 456,398! 432,400! 434,358", tassel, 1.8, depth=5)
    silk.line("440,346 438,398 | 444,346 447,398", 1.1)
    bead(silk, 442, 331, 7, GOLD)


def pole(silk: Silk, curve: str, width: float, color: Color = LEATHER) -> None:
    silk.shape(band(curve, width), color, depth=width / 3)
    silk.line(curve, 1.2, opacity=0.5)


def fur(silk: Silk, outline: str, color: Color, source: tuple[float, float]) -> None:
    silk.shape(outline, color, 2, depth=12)
    pelt(silk, outline, source, mixed(color, "#fff4dc", 0.5), 18, 12)
    pelt(silk, outline, source, mixed(color, "#201420", 0.6), 20, 13)


def lamellar(silk: Silk, outline: str, color: Color, lacing: Color, turn: float = 0) -> None:
    """Rows of small plates, each lapping the one below."""
    silk.wash(outline, LINE)
    low, high = points(outline).min(0) - 30, points(outline).max(0) + 30
    with silk.inside(outline):
        with silk.placed((low + high) / 2, turn):
            for row, y in enumerate(np.arange(high[1], low[1], -20)):
                for x in np.arange(low[0] + row % 2 * 9, high[0], 18):
                    plate = (
                        f"{x - 9},{y}! {x + 9},{y}! {x + 8},{y + 20} {x},{y + 27} {x - 8},{y + 20}"
                    )
                    silk.shape(plate, mixed(color, WHITE, silk.random.uniform(0, 0.2)), 1.5, 3, 0)
                    silk.line(f"{x},{y + 9} {x},{y + 19}", 3, lacing)
        silk.shade(written(points(outline) + (high - low) * (0.4, 0.3)), strength=0.6, soft=14)
    silk.contour(outline, 2.6)


def pauldrons(silk: Silk, color: Color, lacing: Color) -> None:
    plates = (
        ("132,388! 72,402 32,446 18,530! 112,530! 140,460", "134,386 146,450 114,530", -14),
        ("356,396! 420,406 464,452 482,530! 392,530! 376,460", "354,394 378,456 392,530", 14),
    )
    for outline, rim, turn in plates:
        lamellar(silk, outline, color, lacing, turn)
        gilt(silk, band(rim, 13))
        beads(silk, rim, 6, 3, GOLD)


def scarf(silk: Silk, color: Color) -> None:
    silk.shape("180,328! 222,362 292,362! 320,386 312,420 268,446 200,426 158,380 162,350", color)
    silk.folds("170,352 210,392 290,404 | 168,380 214,416 276,428 | 216,368 260,384 306,380")


def helmet(silk: Silk, metal: Color, jewel: Color) -> None:
    dome = "136,204! 142,140 184,90 240,72 300,88 342,132 354,182! 290,166 210,176"
    silk.shape(dome, metal, 2.6, 8, 20)
    with silk.inside(dome):
        silk.wash("176,150 190,110 226,88 208,120 196,156", "#ffffff", 0.5, 2)
        for seam in ("234,74 178,120 164,190", "238,74 226,120 226,176", "248,74 314,118 332,176"):
            silk.line(seam, 1.8)
            beads(silk, seam, 7, 2.6, GOLD)
    gilt(
        silk, "133,188! 206,158 290,148 355,164! 358,186! 322,178 292,190! 254,178 208,182 135,212!"
    )
    beads(silk, "146,194 206,170 250,164", 7, 2.8, GOLD)
    gilt(silk, "290,170! 262,148 258,120! 276,130! 286,98! 302,128! 316,118! 316,146")
    bead(silk, 289, 146, 9, jewel)
    gilt(silk, "216,80! 230,66 232,44! 244,44! 248,66 264,78! 240,85")


def straw_hat(
    silk: Silk, peak: tuple[float, float], brim: str, ribbon: Color | None = None
) -> None:
    edge = spaced(brim, 45)
    left, right = written(edge[:1], "!"), written(edge[-1:], "!")
    silk.shape(
        f"{left} {written(edge[[8, 22, 36]] + (0, 17))} {right} {written(edge[22:23] - (0, 30))}",
        "#8c6838",
    )
    slopes = lerp(peak, edge[[0, -1]], 0.5) + (0, 9)
    rim = f"{left} {written(edge[4:-4:4])} {right}"
    cone = f"{written([peak], '!')} {written(slopes[:1])} {rim} {written(slopes[1:])}"
    silk.shape(cone, STRAW, 2.8, 0, 8)
    with silk.inside(cone):
        silk.shade(written([peak, edge[30] + (0, 20), edge[-1] + (30, 0)], "!"), GOLD_SHADE, 0.5, 3)
        for index, end in enumerate(edge):
            silk.line(
                written([peak, end + (0, 6)]), 1 if index % 4 else 2.2, "#7c5428", opacity=0.8
            )
        for share in (0.66, 0.86):
            silk.line(written(lerp(peak, edge[::11], share) + (0, 4)), 2, "#7c5428")
        if ribbon is not None:
            hoop = lerp(peak, edge[::11], 0.38) + np.c_[[-12, 0, 0, 0, 12], [0, 6, 10, 6, 0]]
            silk.shape(band(written(hoop), 16), ribbon, 1.8, 3, 4)
    silk.shape(written(points("-15,16 0,-8 15,16 0,20") + peak, "!"), LEATHER, depth=4)
