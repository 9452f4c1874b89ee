"""A human face in three-quarter view, looking out at the viewer from a head turned to the right."""

from dataclasses import dataclass

import numpy as np

from art.portraits.curves import band, oval, spaced, written
from art.portraits.silk import LINE, NAIL, SWELL, WARM_SHADE, Silk, mixed
from art.vec import Color, unit, vec

NECK_TOP = (245, 320)  # where the head turns
FLESH_LINE = "#6a3430"
SHUT = 2  # the smile that closes the eyes
ROUGE = "#ec7868"
SKULL = "160,235 147,195 158,138 200,104 250,97 298,109 329,141"

# Jaws, from the far temple round the chin to the near ear.
FINE = (
    "340,178 342,206 338,227 341,252 333,287 317,323 304,348 290,356 268,352 230,333 199,305"
    " 184,268"
)
SQUARE = (
    "340,178 345,206 340,227 346,254 339,290 331,324 317,351 296,361 264,360 222,344 190,317"
    " 180,268"
)
OVAL = (
    "339,178 340,208 337,232 340,258 332,288 315,318 300,338 287,344 269,340 234,322 204,295"
    " 186,262"
)
ROUND = (
    "339,178 341,208 338,231 343,260 337,291 320,321 303,340 286,346 264,342 228,325 200,298"
    " 184,264"
)
GAUNT = (
    "340,178 345,206 337,227 345,254 331,287 324,322 312,352 294,362 270,358 232,336 197,309"
    " 183,268"
)
JOWLED = (
    "338,178 342,206 342,228 356,266 359,306 346,342 318,369 280,380 238,374 200,352 176,314"
    " 174,268"
)


@dataclass(frozen=True)
class Nose:
    ridge: str
    wing: str
    nostril: str


STRAIGHT = Nose(
    "297,212 293,232 300,257 308,276 305,284 297,288",
    "277,273 272,280 277,286",
    "279,285 285,283 292,287",
)
SMALL = Nose(
    "292,246 296,262 302,274 300,281 295,284", "279,274 276,279 280,283", "281,282 285,281 290,284"
)
BROAD = Nose(
    "298,214 294,232 302,254 314,273 311,285 299,291",
    "272,267 263,278 270,289",
    "272,287 281,283 292,290",
)
HOOKED = Nose(
    "298,210 295,226 307,248 315,274 311,286 299,290",
    "276,270 269,279 275,287",
    "277,285 285,283 294,289",
)


@dataclass(frozen=True)
class Eyes:
    opening: float = 9  # pixels from the line of the corners up to the lid
    slant: float = 6  # and that the outer corner is above the inner
    glare: float = 0  # 1 presses the lid down toward the nose
    smile: float = 0  # 1 pushes the lower lid up level
    lashes: float = 3.6
    size: float = 1
    drop: float = 0  # low eyes, under a high forehead, look young
    iris: Color = "#5a3828"
    shadow: Color = "#c08068"


@dataclass(frozen=True)
class Brows:
    heights: tuple[float, float, float] = (21, 31, 35)  # above the eyes: inner, middle and outer
    width: float = 8
    color: Color = "#24202e"
    profile: tuple[float, ...] = (0.5, 0.85, 1, 0.8, 0.05)


@dataclass(frozen=True)
class Mouth:
    width: float = 1
    smile: tuple[float, float] = (0, 0)  # how far the near and far corners rise
    lips: float = 1  # their fullness
    gape: float = 0
    color: Color = "#d88878"
    height: float = 311


@dataclass(frozen=True)
class Face:
    jaw: str
    nose: Nose
    skin: Color
    eyes: Eyes
    brows: Brows
    mouth: Mouth
    blush: float = 0.15
    age: float = 0  # 0.4 creases the cheeks, and 1 the brow and the eyes too

    @property
    def outline(self) -> str:
        return f"{self.jaw} {SKULL}"


def neck(silk: Silk, face: Face, girth: float = 0) -> None:
    back, front = 190 - girth, 284 + girth
    outline = (
        f"{back},260! {back},335 {back - 22},385! 150,470! 340,470! {front + 22},398!"
        f" {front},372 {front + 4},300!"
    )
    silk.shape(outline, face.skin, cast=0, tint=WARM_SHADE)
    with silk.inside(outline):
        silk.shade("170,270! 205,335 250,372 320,392! 330,290!", WARM_SHADE, 0.9, 1)
    if face.age:
        silk.line("218,344 234,378 256,408", 1.3, FLESH_LINE, opacity=0.6)


def head(silk: Silk, face: Face) -> None:
    """All but the ear, which goes on after the hair."""
    silk.shape(
        face.outline, face.skin, 2.5, cast=0, depth=9, tint=mixed(WARM_SHADE, "#ffffff", 0.2)
    )
    with silk.inside(face.outline):
        silk.wash(f"{oval(232, 266, 30, 18)} | {oval(332, 262, 14, 17)}", ROUGE, face.blush, 10)
        silk.wash(f"{oval(280, 178, 32, 16)} | {oval(288, 338, 12, 6)}", "#fff8ec", 0.3, 8)
        silk.shade("190,235! 208,275 240,318 270,356! 170,330!", WARM_SHADE, 0.4, 7)
        _wrinkles(silk, face.age)
        _nose(silk, face.nose)
    with silk.placed((0, 0), shift=(0, face.eyes.drop)):
        _eye(silk, face.eyes, 263, -46)
        _eye(silk, face.eyes, 303, 29)
        _brow(silk, face.brows, 271, -66)
        _brow(silk, face.brows, 300, 40)
    _mouth(silk, face.mouth)


def ear(silk: Silk, face: Face, lobe: float = 0) -> None:
    bottom = 276 + lobe
    outline = f"190,232! 180,216 167,216 162,234 168,258 176,{bottom - 4} 185,{bottom} 192,266!"
    silk.shape(outline, face.skin, 0, cast=0, depth=4, tint=WARM_SHADE)
    silk.line(outline, 2.4)
    silk.shade("184,238 175,236 175,250 184,260", WARM_SHADE, 1, 1)
    silk.line("184,232 175,223 168,231 172,250 | 186,241 182,248 186,257 179,259", 1.5, FLESH_LINE)


def _nose(silk: Silk, nose: Nose) -> None:
    silk.shade("272,210 279,228 276,246 262,222", WARM_SHADE, 0.5, 4)
    silk.shade(f"{nose.ridge} 309,287 312,273 304,254", WARM_SHADE, 0.4, 2)
    silk.shade("275,285! 292,283 307,282! 299,294 286,294", WARM_SHADE, 0.8, 1)
    silk.wash(oval(296, 275, 10, 7), ROUGE, 0.2, 4)
    silk.line("288,236 292,256 298,273", 4, "#fffaf0", opacity=0.5)
    silk.line(nose.ridge, 2.1, FLESH_LINE, (0.05, 0.45, 0.7, 1.1, 0.5))
    silk.line(nose.wing, 1.6, FLESH_LINE)
    silk.line(nose.nostril, 2.6, FLESH_LINE)


def _eye(silk: Silk, eyes: Eyes, inner: float, span: float) -> None:
    """`span` is the distance to the outer corner: less for the far eye, which is turned away."""
    span *= eyes.size

    def curve(*places: tuple[float, float]) -> str:
        return written([(inner + u * span, 232 - u * eyes.slant - up) for u, up in places])

    top, low = eyes.opening, -abs(eyes.opening) * 0.48 * (1 - eyes.smile)
    arch = (
        (0.16, top * (0.68 - 0.3 * eyes.glare)),
        (0.44, top),
        (0.76, top * (0.74 + 0.2 * eyes.glare)),
    )
    lid, under = curve((0, 0), *arch), curve((0.7, low), (0.3, low * 0.7))
    silk.wash(curve((0, 2), (0.4, top + 9), (1.15, 9), (1.05, -3), (0.5, -3)), eyes.shadow, 0.5, 3)
    if top > 0 and eyes.smile < SHUT:
        white = f"{curve((0, 0))}! {curve(*arch, (1, 0))}! {under}"
        silk.wash(white, "#fbf5ec")
        with silk.inside(white):
            x, y = inner + span * (0.5 if span < 0 else 0.42), 232 - eyes.slant / 2 - top * 0.38
            _iris(silk, x, y, (10 if span < 0 else 8.2) * eyes.size, 10.4 * eyes.size, eyes.iris)
            silk.line(f"{lid} {curve((1, 0))}", 9, "#40283c", opacity=0.3)
            silk.wash(oval(x - 3.6, y - 1.5, 2.1), "#ffffff")
        silk.line(f"{curve((1, 0))} {under} {curve((0.04, -0.5))}", 1.7, FLESH_LINE, NAIL)
    flick = curve((1, 0.8), (1.14, eyes.lashes * 0.45 - 1))
    silk.line(f"{lid} {flick}", eyes.lashes, "#1c1420", (0.25, 0.7, 1, 1.25, 0.1))
    crease = abs(top) + 5
    fold = curve((0.08, crease * 0.5), (0.44, crease), (0.8, crease * 0.8), (1.04, crease * 0.4))
    silk.line(fold, 1.2, FLESH_LINE, opacity=0.75)


def _iris(silk: Silk, x: float, y: float, across: float, down: float, color: Color) -> None:
    silk.wash(oval(x, y, across, down), "#20141c")
    silk.wash(oval(x, y + 1, across - 1.4, down - 2.2), color)
    silk.wash(oval(x + 1, y + 6, across * 0.55, 2.6), mixed(color, "#ffd8a0", 0.5), 0.7, 1)
    silk.wash(oval(x, y - 0.5, across * 0.48, down * 0.5), "#140e16")


def _brow(silk: Silk, brows: Brows, inner: float, span: float) -> None:
    curve = written(np.c_[inner + span * vec(0, 0.6, 1), 230 - vec(*brows.heights)])
    silk.line(curve, brows.width + 3, brows.color, brows.profile, 0.2)
    silk.line(curve, brows.width, brows.color, brows.profile, 0.92)
    path = spaced(curve, 16)
    for index, (root, onward) in enumerate(zip(path[:-3], path[1:], strict=False)):
        lie = unit(onward - root) * brows.width + (0, -brows.width * (0.85 - index * 0.04))
        bristle = root + (0, brows.width * 0.25) + lie * vec(0, 0.5, 1.05)[:, None]
        silk.stroke(bristle, 1.2, brows.color, SWELL)


def _mouth(silk: Silk, mouth: Mouth) -> None:
    def curve(*places: tuple[float, float]) -> str:
        """From -1 at the near corner to 1 at the far one."""
        u, down = np.array(places).T
        x = 290 + u * np.where(u < 0, 30, 20) * mouth.width
        return written(np.c_[x, mouth.height + down - u * u * np.where(u < 0, *mouth.smile)])

    full, gape = mouth.lips, mouth.gape
    near, far = curve((-1, 0)), curve((1, -1))
    parting = curve((-0.6, 0), (-0.22, -1), (0.02, 0.6), (0.32, -1.2))
    bow = curve((-0.55, -3 * full), (-0.2, -5.8 * full), (0.03, -4 * full), (0.35, -5.8 * full))
    lower = curve(
        (0.6, gape * 0.8 + 6 * full), (0, gape + 9 * full), (-0.52, gape * 0.8 + 6 * full)
    )
    silk.shade(oval(288, mouth.height + gape + 9 * full + 4, 12, 3.5), WARM_SHADE, 0.9, 1.5)
    silk.wash(f"{near}! {parting} {far}! {lower}", mouth.color, 0.85, 0.7)
    silk.wash(
        f"{near}! {bow} {far}! {curve((0, 1))}", mixed(mouth.color, "#70282c", 0.25), 0.9, 0.5
    )
    silk.line(curve((-0.3, gape + 4 * full), (0.2, gape + 4 * full)), 2.4, "#fff0e4", opacity=0.5)
    if gape:
        opening = (
            f"{near}! {parting} {far}! {curve((0.55, gape * 0.85), (0, gape), (-0.6, gape * 0.7))}"
        )
        silk.wash(opening, "#5c2028")
        with silk.inside(opening):
            silk.wash(band(curve((-0.9, 0), (-0.4, 0), (0.1, 0), (0.9, 0)), 17), "#fcf6ea")
        silk.contour(opening, 1.4, FLESH_LINE)
    silk.line(f"{near} {parting} {far}", 2.1, "#582226", (1, 0.6, 1, 0.7, 0.8))
    if mouth.smile[0] > 6:
        silk.line(curve((-1, -4), (-1.1, 1), (-1.1, 6)), 1.4, FLESH_LINE)


def _wrinkles(silk: Silk, age: float) -> None:
    creases = (
        (0.3, "266,274 252,290 245,312 | 316,280 322,292 322,306"),
        (0.5, "258,242 242,247 222,241 | 308,241 320,245 332,239"),
        (0.7, "212,228 204,229 196,234 | 213,233 207,238 202,245 | 240,174 282,169 324,174"),
        (0.9, "248,160 282,155 318,161 | 254,185 282,182 312,185 | 214,262 222,284 226,308"),
    )
    for onset, curves in creases:
        if age >= onset:
            silk.line(curves, 6, mixed(WARM_SHADE, LINE, 0.3), opacity=0.18)
            silk.line(curves, 1.4, FLESH_LINE, opacity=0.75)
