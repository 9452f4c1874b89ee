"""Mountains in the blue-green manner: inked crags, mineral colour, feet lost in mist."""

from dataclasses import dataclass

import numpy as np

from art.paint import Canvas, Size, coordinates, layer, noise, over, stamp, wash
from art.vec import Array, gradient, smoothstep, vec

HEADROOM = 16  # pixels above a crag, for its pines


@dataclass(frozen=True)
class PeakStyle:
    colors: tuple[str, ...]  # from the summit to the foot
    ink: str
    mist: str
    light: str = "#f2dcae"


@dataclass(frozen=True)
class Peak:
    x: float
    y: float  # of the summit
    half_width: float
    height: float


def _pines(rng: np.random.Generator, inside: Array, scale: float, color: Array) -> Array:
    """Little trees along the skyline."""
    canvas = Canvas((inside.shape[1], inside.shape[0]), 3)
    skyline = (inside > 0).argmax(0)
    ledges = np.flatnonzero((skyline > 0) & (skyline < 0.4 * len(inside)))
    ledges = ledges[abs(np.gradient(skyline))[ledges] < 1.6]
    for x in rng.choice(ledges, 3) if len(ledges) else []:
        tall, lean = scale * rng.uniform(0.5, 1.1), rng.normal(0, 0.15)
        foot = vec(x, skyline[x] + 2)
        canvas.stroke([foot, foot + (lean * tall, -tall)], (0.6, 0.35), color)
        for level in (0.45, 0.72, 1.0):
            centre = foot + (lean * tall * level + rng.normal(0, 0.07) * tall, -tall * level)
            spread = tall * (0.8 - 0.42 * level)
            canvas.polygon(centre + [(-spread, 1), (0, -0.14 * tall), (spread, 1)], color)
    return canvas.picture()


def _rock_face(
    rng: np.random.Generator, style: PeakStyle, across: Array, down: Array, half_width: float
) -> Array:
    """`across` runs from -1 at the crag's left edge to 1 at its right, `down` from 0 to 1."""
    size = (across.shape[1], across.shape[0])
    folds = noise(rng, size, (half_width * 0.3, half_width * 1.1), 4)
    facet = across + 0.3 * folds
    color = gradient(style.colors, 1.2 * down + 0.035 * folds)
    strength = (1.1 - down).clip(0, 1)
    color = wash(color, style.light, 0.24 * smoothstep(-0.32, -0.42, facet))
    shadow = 0.22 * smoothstep(0.08, 0.16, facet) + 0.15 * smoothstep(0.68, 0.76, facet)
    color = wash(color, style.ink, shadow * strength)

    # Ink follows the folds in broken lines, and dry "hemp fibre" strokes run down between them.
    steepness = np.hypot(*np.gradient(facet)) + 1e-4
    for fold in (-0.4, 0.1, 0.7):
        load = smoothstep(-0.7, 0.9, noise(rng, size, (12, 18), 2))
        line = smoothstep(0.3 + load, 0.1, abs(facet - fold) / steepness)
        color = wash(color, style.ink, 0.5 * line * load * strength)
    fibres = smoothstep(1.0, 1.7, noise(rng, size, (1.5, 11), 2) + 0.4 * facet.clip(-1, 1))
    color = wash(color, style.ink, 0.16 * fibres * strength)
    moss = 0.7 * noise(rng, size, (2.4, 1.7), 1) + 0.5 * noise(rng, size, (12, 7), 2)
    return wash(color, style.ink, 0.55 * smoothstep(1.1, 1.4, moss + 0.45 - 2.6 * down))


def _crag(rng: np.random.Generator, style: PeakStyle, half_width: float, height: float) -> Array:
    size = (int(4 * half_width), int(height) + HEADROOM)
    x, y = coordinates(size)
    x, y = x - size[0] / 2, y - HEADROOM
    down = y / height
    ledges = noise(rng, size, (half_width, half_width * 0.4), 4)
    x = x + 0.06 * half_width * ledges + rng.normal(0, 0.04) * y
    shoulder = rng.uniform(0.85, 1.25)
    widths = (-1, 0, 0.16 * shoulder, 0.31 * shoulder, 0.48 * shoulder, 0.74, 1.25)
    profile = np.interp(down, (-0.2, 0, 0.018, 0.07, 0.2, 0.5, 1), widths) * half_width
    inside = profile - abs(x)
    inside = inside / np.maximum(np.hypot(*np.gradient(inside)), 0.7)

    color = _rock_face(rng, style, x / np.maximum(profile, 4), down, half_width)
    contour = smoothstep(2.0, 0.7, inside + 0.5 * noise(rng, size, (9, 12), 2))
    color = wash(color, style.ink, 0.7 * contour * (1.1 - down).clip(0, 1))
    sunk = down + 0.03 * noise(rng, size, (60, 12), 2)
    color = wash(color, style.mist, 0.08 + 0.8 * smoothstep(0.2, 0.85, sunk))
    rock = layer(color, smoothstep(-0.6, 0.6, inside) * smoothstep(0.92, 0.55, sunk))
    if half_width < 20:
        return rock
    scale = min(13, 3 + half_width / 6)
    return over(rock, _pines(rng, inside, scale, wash(style.ink, style.colors[0], 0.4)))


def paint_peak(band: Array, rng: np.random.Generator, style: PeakStyle, peak: Peak) -> None:
    """A main crag with lesser ones stepping down before it on alternate sides."""
    crags = [peak]
    first_side = rng.choice([-1, 1])
    for step, side in enumerate((1, -1, 0.25, -0.6, 1.1, -1.1)):
        x = first_side * side * peak.half_width * (0.3 + 0.17 * step) * rng.uniform(0.8, 1.2)
        drop = peak.height * (0.1 + 0.075 * step) * rng.uniform(0.85, 1.15)
        half_width = peak.half_width * rng.uniform(0.45, 0.7)
        crags.append(Peak(peak.x + x, peak.y + drop, half_width, peak.height - drop))
    for crag in crags:
        picture = _crag(rng, style, crag.half_width, crag.height)
        stamp(band, picture, crag.x - picture.shape[1] / 2, crag.y - HEADROOM)


def ridge(rng: np.random.Generator, size: Size, top: float, relief: float, color: str) -> Array:
    """A far range: one wet wash, darkest at the crest."""
    line = (size[0], 1)
    crest = abs(noise(rng, line, (110, 1), 2)) + 0.2 * abs(noise(rng, line, (24, 1)))
    below = coordinates(size)[1] - top - relief * np.tanh(crest / 2) * 2
    density = np.exp(-below.clip(0) / 50) * (0.85 + 0.05 * noise(rng, size, (12, 30)))
    return layer(color, smoothstep(-0.8, 0.8, below) * density)
