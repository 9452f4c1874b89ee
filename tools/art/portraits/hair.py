"""Hair and fur: a flat mass of colour, combed through with fine lines."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from art.portraits.curves import LEAF, banks, length, points, spaced, written
from art.portraits.silk import LINE, SWELL, Silk
from art.vec import Array, Color, spline, unit, vec

ROOTED = (1, 0.95, 0.6, 0.02)  # a lock that is widest where it grows
SAMPLES = 36  # along a strand
# Guides from the hairline to the crown, going round from the nape to the far temple.
SWEPT_UP = (
    "192,304 160,262 139,205 150,140 200,97 | 176,226 163,185 174,135 210,96"
    "| 203,212 192,178 194,135 217,94 | 222,166 211,140 212,114 222,93"
    "| 254,146 247,120 238,102 226,92 | 292,145 282,115 260,97 230,90"
    "| 326,150 316,118 280,94 234,88 | 342,190 346,150 321,107 280,87 232,86"
)


@dataclass(frozen=True)
class Hair:
    color: Color
    strand: Color
    sheen: Color


BLACK = Hair("#282638", "#121019", "#5c6688")
BROWN = Hair("#46302e", "#1e1418", "#86604c")
GREY = Hair("#66646e", "#34303c", "#b4b2b8")
WHITE = Hair("#f6f4f2", "#a8a6b8", "#ffffff")


def tress(silk: Silk, guides: str, hair: Hair, shine: float = 0.4, line: float = 1.8) -> None:
    """Hair that fills the space between guides, which all run from root to tip.

    `shine` is how far along the light catches it.
    """
    _comb(
        silk, np.array([spaced(guide, SAMPLES) for guide in guides.split("|")]), hair, shine, line
    )


def locks(silk: Silk, curves: str, width: float, hair: Hair, profile: ArrayLike = LEAF) -> None:
    for curve in curves.split("|"):
        edges = [spline(edge, SAMPLES) for edge in banks(curve, width, profile)]
        _comb(silk, np.array(edges), hair, 0.35, 1.5)


def _comb(silk: Silk, guides: Array, hair: Hair, shine: float, line: float) -> None:
    breadth = max(length(guides[:, sample]) for sample in range(0, SAMPLES, 5))
    count = max(4, int(breadth / 3.4))
    strands = spline(guides.reshape(len(guides), -1), count).reshape(count, SAMPLES, 2)
    sides = (strands[0, ::2], strands[::2, -1], strands[-1, ::-2], strands[::-2, 0])
    outline = " ".join(written(side, "!") for side in sides)
    silk.shape(outline, hair.color, 0, 5, min(12, breadth / 5), "#d0ccdc")
    random = silk.random
    for index, strand in enumerate(strands[1:-1]):
        middle = (shine + 0.04 * np.sin(index * 0.6) + random.normal(0, 0.025)) * SAMPLES
        reach = random.uniform(2.5, 7)
        gleam = strand[max(0, int(middle - reach)) : int(middle + reach) + 2]
        silk.stroke(gleam, 2.6, hair.sheen, SWELL, random.uniform(0.35, 0.9))
    for strand in (strands[1:] + strands[:-1]) / 2:
        part = strand[random.integers(4) : SAMPLES - random.integers(8)]
        silk.stroke(part, random.choice((0.6, 0.8, 1.7)), hair.strand, SWELL, 0.85)
    for edge in (strands[0], strands[-1]):
        silk.stroke(edge, line, LINE, SWELL)


def mane(silk: Silk, roots: str, tips: str, count: int, width: float, hair: Hair) -> None:
    """Wild locks that wave like flames, from along one curve to along another."""
    for root, tip in zip(spaced(roots, count), spaced(tips, count), strict=True):
        reach = (tip - root) * silk.random.uniform(0.8, 1.02)
        wave = reach[::-1] * (1, -1) * np.sign(reach[0]) * silk.random.uniform(0.05, 0.11)
        path = root + np.array([0 * reach, reach * 0.36 + wave, reach * 0.72 - wave * 0.6, reach])
        locks(silk, written(path), width, hair, (0.8, 1, 0.8, 0.4, 0.02))


def swept_up(silk: Silk, hair: Hair) -> None:
    """Hair drawn back to the crown, with the fine roots showing at the hairline."""
    hairline = "200,232 205,208 222,167 254,147 292,146 326,151 340,180"
    silk.line(hairline, 9, hair.color, opacity=0.16)
    for root in spaced(hairline, 76):
        toward = unit(vec(228, 70) - root)
        path = np.array([root - toward * silk.random.uniform(2, 7), root, root + toward * 9])
        silk.stroke(path, 1.1, hair.color, SWELL)
    locks(silk, "190,196 194,228 199,262", 25, hair, ROOTED)
    tress(silk, SWEPT_UP, hair)


def knot(silk: Silk, hair: Hair) -> None:
    guides = (
        "198,98 186,70 196,46 222,38 | 222,100 214,72 218,50 228,39 | 248,90 256,64 248,45 228,38"
    )
    tress(silk, guides, hair, 0.55)


def braid(silk: Silk, curve: str, width: float, hair: Hair) -> None:
    path = spaced(curve, int(length(spaced(curve, 20)) / (width * 0.36)))
    for index in range(len(path) - 3, -1, -1):
        start, end = path[index], path[index + 2]
        side = unit(end - start)[::-1] * (1, -1) * width * (-1) ** index
        plait = [start + side * 0.3 - (end - start) * 0.3, (start + end) / 2 + side * 0.25]
        locks(silk, written([*plait, end - side * 0.16]), width * 0.56, hair)


def pelt(
    silk: Silk, outline: str, source: tuple[float, float], color: Color, size: float, gap: float
) -> None:
    """Short strokes about `gap` apart within the outline, lying away from `source`."""
    low, high = points(outline).min(0), points(outline).max(0)
    grid = np.mgrid[low[0] : high[0] : gap, low[1] : high[1] : gap].reshape(2, -1).T
    with silk.inside(outline):
        for root in grid + silk.random.uniform(-0.5, 0.5, grid.shape) * gap:
            lie = unit(root - source) * size * silk.random.uniform(0.6, 1.3)
            curl = silk.random.normal(0, size * 0.08, 2) + (0, size * 0.2)
            path = root + np.array([0 * lie, lie * 0.65, lie * 1.3 + curl])
            silk.stroke(spline(path, 7), 0.8 + size / 28, color, SWELL, 0.55)


def moustache(silk: Silk, hair: Hair, width: float, droop: float) -> None:
    near = f"290,298 268,301 252,{308 + droop * 0.3} {243 - droop * 0.1},{310 + droop}"
    far = f"296,298 311,300 320,{306 + droop * 0.3} {326 + droop * 0.05},{308 + droop}"
    locks(silk, f"{near} | {far}", width, hair)


def stubble(silk: Silk, face_outline: str, color: Color) -> None:
    jaw = "186,262 222,296 256,300 292,294 322,298 346,280! 340,380! 180,380!"
    with silk.inside(face_outline):
        silk.wash(jaw, color, 0.16, 5)
        pelt(silk, "200,296 246,322 290,334 340,312! 340,380! 180,380!", (280, 200), color, 4, 6)
