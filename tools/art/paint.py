"""Painting in two dimensions: looping noise, washes and a pressure brush.

A field is an array of rows; a picture adds a last axis of RGB, or of RGBA with straight alpha.
All values run from 0 to 1, and sizes are (width, height).
"""

from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw

from art.vec import Array, Color, lerp, rgb, smoothstep, spline, to_bytes

Size = tuple[int, int]
Amount = float | Array

INK = "#1a1724"
PAPER = "#f4ead6"
GOLD = "#e2b659"
CINNABAR = "#c8402e"


def coordinates(size: Size) -> tuple[Array, Array]:
    """The x and the y of every pixel's centre."""
    y, x = np.mgrid[: size[1], : size[0]].astype(np.float32) + 0.5
    return x, y


def _stretch_rows(grid: Array, count: int, phase: float) -> Array:
    """Resamples looping rows with a cubic B-spline."""
    position = np.arange(count) * len(grid) / count + phase
    first = position.astype(int)
    t = (position - first).astype(np.float32)[:, None]
    weights = ((1 - t) ** 3, 4 + t * t * (3 * t - 6), 1 + 3 * t * (1 + t - t * t), t**3)
    return np.sum([grid[(first + i) % len(grid)] * w for i, w in enumerate(weights)], 0) / 6


def noise(
    rng: np.random.Generator, size: Size, cell: tuple[float, float], octaves: int = 3
) -> Array:
    """Fractal noise that loops both ways, of mean 0 and deviation 1, with blots of about `cell`."""
    total = np.zeros(size[::-1], np.float32)
    for octave in range(octaves):
        columns, rows = (max(1, round(size[i] / cell[i] * 2**octave)) for i in (0, 1))
        grid = rng.standard_normal((columns, rows), np.float32)
        across = _stretch_rows(grid, size[0], rng.random()).T
        total += _stretch_rows(across, size[1], rng.random()) / 2**octave
    return (total - total.mean()) / (total.std() + 1e-9)


def blur(field: Array, radius: float) -> Array:
    """A Gaussian blur that loops, so a field that must not needs an empty margin."""
    down, across = np.fft.fftfreq(field.shape[0])[:, None], np.fft.rfftfreq(field.shape[1])
    kernel = np.exp(-2 * (np.pi * radius) ** 2 * (across**2 + down**2))
    return np.fft.irfft2(np.fft.rfft2(field) * kernel, field.shape).astype(np.float32)


def terrace(field: Array, levels: int, softness: float = 0.15) -> Array:
    """Steps a field, as thin coats of paint do where each one dries to an edge."""
    scaled = field * levels
    return (np.floor(scaled) + smoothstep(0.5 - softness, 0.5 + softness, scaled % 1)) / levels


def wash(under: Color, color: Color, strength: Amount) -> Array:
    """A thin coat of `color` on an RGB picture, or on one colour."""
    return lerp(rgb(under), rgb(color), np.asarray(strength)[..., None])


def layer(color: Color, alpha: Array) -> Array:
    """An RGBA picture."""
    colors = np.broadcast_to(rgb(color), (*alpha.shape, 3))
    return np.dstack([colors, alpha]).clip(0, 1).astype(np.float32)


def blank(size: Size) -> Array:
    return np.zeros((size[1], size[0], 4), np.float32)


def over(bottom: Array, *tops: Array) -> Array:
    """RGBA pictures of one size, laid one on another."""
    for top in tops:
        showing = bottom[..., 3] * (1 - top[..., 3])
        alpha = top[..., 3] + showing
        bottom = layer(wash(top[..., :3], bottom[..., :3], showing / (alpha + 1e-9)), alpha)
    return bottom


def faded(picture: Array, opacity: Amount) -> Array:
    return layer(picture[..., :3], picture[..., 3] * opacity)


def outlined(picture: Array, color: Color, width: float) -> Array:
    """The picture with a line around it, for which it needs a margin."""
    return over(layer(color, smoothstep(0.02, 0.26, blur(picture[..., 3], width))), picture)


def stamp(band: Array, picture: Array, left: float, top: float) -> None:
    """Lays `picture` on `band`, which loops sideways and clips above and below."""
    rows = np.arange(len(picture)) + round(top)
    inside = (rows >= 0) & (rows < len(band))
    place = np.ix_(rows[inside], (np.arange(picture.shape[1]) + round(left)) % band.shape[1])
    band[place] = over(band[place], picture[inside])


def to_image(picture: Array) -> Image.Image:
    return Image.fromarray(to_bytes(picture))


def save(picture: Array, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # Hidden colour would only cost bytes.
    to_image(picture * (picture[..., 3:] > 0.002)).save(path, optimize=True)


def arc(centre: ArrayLike, radii: ArrayLike, start: float, end: float) -> Array:
    """Points along an ellipse, clockwise on the screen from its right end."""
    angles = np.linspace(start, end, 32)
    return np.asarray(centre) + np.c_[np.cos(angles), np.sin(angles)] * np.asarray(radii)


def pressure(widths: ArrayLike, count: int) -> Array:
    """A smooth run of `count` values through a stroke's few widths."""
    return spline(np.asarray(widths, float)[:, None], count)[:, 0].clip(0)


def normals(path: Array) -> Array:
    """Unit vectors square to a path."""
    heading = np.gradient(path, axis=0)
    return heading[:, ::-1] * (1, -1) / (np.hypot(*heading.T)[:, None] + 1e-9)


class Canvas:
    """Flat shapes with smooth edges. On a looping canvas they carry on across the borders."""

    def __init__(self, size: Size, oversample: int = 4, looping: bool = False) -> None:
        self.size = size
        self._oversample = oversample
        self._looping = looping
        self._image = Image.new("RGBA", (size[0] * oversample, size[1] * oversample))
        self._draw = ImageDraw.Draw(self._image)

    def polygon(self, points: ArrayLike, color: Color, opacity: float = 1) -> None:
        """Replaces what is under it, so an opacity of 0 erases."""
        corners = np.asarray(points, float)
        fill = tuple(int(min(max(value, 0), 1) * 255) for value in (*rgb(color), opacity))
        shifts = [(0, 0)]
        if self._looping:
            low, high = corners.min(0) // self.size, corners.max(0) // self.size
            shifts = [(x, y) for x in {low[0], high[0]} for y in {low[1], high[1]}]
        for shift in shifts:
            moved = (corners - np.multiply(shift, self.size)) * self._oversample
            self._draw.polygon(np.floor(moved).ravel().tolist(), fill)

    def blob(self, points: ArrayLike, color: Color, opacity: float = 1) -> None:
        """A smooth closed shape through the points. Giving a point twice makes it a corner."""
        ring = np.asarray(points, float)
        curve = spline(np.vstack([ring[-1:], ring, ring[:2]]), 12 * (len(ring) + 2) + 1)
        self.polygon(curve[12:-12], color, opacity)

    def ellipse(
        self, centre: ArrayLike, radii: ArrayLike, color: Color, opacity: float = 1
    ) -> None:
        self.polygon(arc(centre, radii, 0, 2 * np.pi), color, opacity)

    def stroke(
        self, points: ArrayLike, widths: ArrayLike, color: Color, opacity: float = 1
    ) -> None:
        """One brush stroke through the points. `widths` are half widths, from start to end."""
        through = np.asarray(points, float)
        path = spline(through, 12 * len(through))
        side = normals(path) * pressure(widths, len(path))[:, None]
        self.polygon(np.vstack([path + side, (path - side)[::-1]]), color, opacity)

    def picture(self) -> Array:
        return np.asarray(self._image.reduce(self._oversample), np.float32) / 255
