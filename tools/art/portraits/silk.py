"""The surface that a portrait is painted on, from back to front, in washes and tapered lines."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from art.paint import INK, coordinates, layer, noise, normals, outlined, pressure, wash
from art.portraits.curves import length, runs
from art.vec import Array, Color, Z, lerp, rgb, rotation, smoothstep, to_bytes

SIZE = 512
OVERSAMPLE = 3
LINE = "#2c1e26"
COOL_SHADE = "#b9b4d2"
WARM_SHADE = "#e2b8ac"
SWELL = (0.12, 0.85, 1, 0.75, 0.08)  # a line that starts and ends on the tip of the brush
NAIL = (0.7, 1, 0.75, 0.45, 0.05)  # "nail head, rat tail": pressed down, then drawn away
CONTOUR = (0.35, 1.5, 0.65, 1.3, 0.3)
AWAY_FROM_SUN = np.array([0.6, 0.8])

Box = tuple[int, int, int, int]


def mixed(color: Color, other: Color, share: float) -> Array:
    return lerp(rgb(color), rgb(other), share)


class Silk:
    """Curves are in the notation of `curves`, and a "|" repeats a call for each of them."""

    def __init__(self) -> None:
        self.random = np.random.default_rng(0)
        self._color = Image.new("RGB", (SIZE * OVERSAMPLE,) * 2, LINE)
        self._alpha = Image.new("L", self._color.size)
        self._clip: Image.Image | None = None
        self._placing = np.diag([OVERSAMPLE, OVERSAMPLE, 1.0])

    @contextmanager
    def placed(
        self, about: ArrayLike, turn: float = 0, scale: ArrayLike = 1, shift: ArrayLike = 0
    ) -> Iterator[None]:
        """Scales and turns (degrees clockwise) what is painted meanwhile, then shifts it."""
        before, change = self._placing, rotation(Z, np.radians(turn))
        change[:2, :2] *= np.asarray(scale)
        change[:2, 2] = np.add(about, shift) - change[:2, :2] @ np.asarray(about)
        self._placing = before @ change
        yield
        self._placing = before

    @contextmanager
    def inside(self, outline: str) -> Iterator[None]:
        before, clip = self._clip, Image.new("L", self._color.size)
        mask, box = self._mask(_ring(outline))
        clip.paste(self._clipped(mask, box), box)
        self._clip = clip
        yield
        self._clip = before

    def wash(self, outlines: str, color: Color, opacity: float = 1, soft: float = 0) -> None:
        """A flat coat. A soft or thin one only tints what is already painted."""
        for outline in outlines.split("|"):
            mask, box = self._mask(_ring(outline), soft)
            self._coat(mask, box, color, opacity, covers=opacity == 1 and not soft)

    def shade(
        self, outlines: str, tint: Color = COOL_SHADE, strength: float = 1, soft: float = 0
    ) -> None:
        for outline in outlines.split("|"):
            self._darken(*self._mask(_ring(outline), soft), tint, strength)

    def stroke(
        self, path: Array, width: float, color: Color, profile: ArrayLike, opacity: float = 1
    ) -> None:
        side = normals(path) * pressure(profile, len(path))[:, None] * width / 2
        mask, box = self._mask(np.vstack([path + side, (path - side)[::-1]]))
        self._coat(mask, box, color, opacity, covers=opacity == 1)

    def line(
        self,
        curves: str,
        width: float = 2,
        color: Color = LINE,
        profile: ArrayLike = SWELL,
        opacity: float = 1,
    ) -> None:
        for curve in curves.split("|"):
            self.stroke(np.vstack(runs(curve)), width, color, profile, opacity)

    def contour(self, outline: str, width: float, color: Color = LINE) -> None:
        for run in runs(outline, closed=True):
            self.stroke(run, width * min(1, 0.55 + length(run) / 110), color, CONTOUR)

    def shape(
        self,
        outlines: str,
        color: Color,
        line: float = 2.4,
        cast: float = 6,
        depth: float = 9,
        tint: Color = COOL_SHADE,
    ) -> None:
        """A lined form. It casts a shadow `cast` pixels long, and is shaded `depth` pixels in."""
        for outline in outlines.split("|"):
            ring = _ring(outline)
            if cast:
                self._darken(*self._mask(ring + AWAY_FROM_SUN * cast, 0.6), "#c8aab4", 0.75)
            mask, box = self._mask(ring)
            self._coat(mask, box, color)
            if depth:
                self._model(mask, box, depth, tint)
            if line:
                self.contour(outline, line)

    def folds(self, curves: str, width: float = 2, tint: Color = COOL_SHADE) -> None:
        """Creases in cloth: each a line, with a wash drawn off one side of it."""
        for curve in curves.split("|"):
            path = np.vstack(runs(curve))
            side = normals(path) * pressure(SWELL, len(path))[:, None] * 11
            self._darken(*self._mask(np.vstack([path, (path + side)[::-1]]), 1.2), tint, 0.6)
            self.stroke(path, width * 1.4, LINE, NAIL)

    def picture(self) -> Array:
        color, alpha = (
            np.asarray(image.reduce(OVERSAMPLE), np.float32) / 255
            for image in (self._color, self._alpha)
        )
        # Pigment pools where it is thick, so pale skin stays clear.
        blots = noise(self.random, (SIZE, SIZE), (30, 30), 4)[..., None]
        pooling = 1 + blots * (0.004 + 0.06 * (1 - color))
        # Mineral colours are a little grey and warm, and the bust sinks into shade below the face.
        color = lerp(color * pooling, color.mean(-1, keepdims=True) * (1.06, 1, 0.9), 0.1)
        x, y = coordinates((SIZE, SIZE))
        color *= wash("#ffffff", COOL_SHADE, 0.45 * smoothstep(470, 680, y + 0.2 * x))
        # The blur that finds the outline loops, so it needs a margin.
        margin = ((8, 8), (8, 8), (0, 0))
        return outlined(np.pad(layer(color, alpha), margin, "edge"), INK, 0.7)[8:-8, 8:-8]

    def _mask(self, ring: Array, soft: float = 0) -> tuple[Image.Image, Box]:
        corners = ring @ self._placing[:2, :2].T + self._placing[:2, 2]
        margin = 2 + 3 * soft * OVERSAMPLE
        low, high = (corners.min(0) - margin).astype(int), (corners.max(0) + margin).astype(int)
        mask = Image.new("L", tuple(high - low))
        ImageDraw.Draw(mask).polygon((corners - low).ravel().tolist(), 255)
        if soft:
            mask = mask.filter(ImageFilter.GaussianBlur(soft * OVERSAMPLE))
        return mask, (low[0], low[1], high[0], high[1])

    def _clipped(self, mask: Image.Image, box: Box, opacity: float = 1) -> Image.Image:
        if opacity < 1:
            mask = mask.point([round(level * opacity) for level in range(256)])
        return ImageChops.multiply(mask, self._clip.crop(box)) if self._clip else mask

    def _coat(
        self, mask: Image.Image, box: Box, color: Color, opacity: float = 1, covers: bool = True
    ) -> None:
        mask = self._clipped(mask, box, opacity)
        self._color.paste(tuple(to_bytes(rgb(color)).tolist()), box, mask)
        if covers:
            self._alpha.paste(255, box, mask)

    def _darken(self, mask: Image.Image, box: Box, tint: Color, strength: float) -> None:
        glaze = Image.new("RGB", mask.size, tuple(to_bytes(rgb(tint)).tolist()))
        darker = ImageChops.multiply(self._color.crop(box), glaze)
        self._color.paste(darker, box, self._clipped(mask, box, strength))

    def _model(self, mask: Image.Image, box: Box, depth: float, tint: Color) -> None:
        """Pigment gathers toward the edges, and a flat band of shade lies away from the sun."""
        reach = depth * OVERSAMPLE
        x, y = AWAY_FROM_SUN[::-1] * reach
        lit = mask.crop((int(x), int(y), int(x) + mask.width, int(y) + mask.height))
        self._darken(ImageChops.subtract(mask, lit), box, tint, 0.5)
        pad = int(reach * 2)
        wide = mask.crop((-pad, -pad, mask.width + pad, mask.height + pad))
        core = wide.filter(ImageFilter.BoxBlur(reach)).crop(
            (pad, pad, pad + mask.width, pad + mask.height)
        )
        self._darken(ImageChops.subtract(mask, core), box, tint, 0.8)


def _ring(outline: str) -> Array:
    return np.vstack(runs(outline, closed=True))
