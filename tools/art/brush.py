"""A loaded hair brush: an angled tip that leaves bristle streaks as it runs dry."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from art.paint import Size, coordinates, noise, normals, pressure
from art.vec import Array, smoothstep, spline

TIP_ANGLE = 0.7  # the tip's long axis, in radians clockwise from the right
TIP_SLIMNESS = 0.74
BRISTLES = 256


@dataclass(frozen=True)
class Stroke:
    points: ArrayLike
    widths: ArrayLike  # half widths, from start to end
    dryness: ArrayLike = (0.0, 0.3)  # from start to end: 0 is solid and 1 leaves nothing


@dataclass(frozen=True)
class _Trace:
    """For each pixel, how the brush passed it."""

    inside: Array  # pixels within the stroke's outline
    along: Array  # 0 to 1
    across: Array  # -1 to 1


def _trace(size: Size, path: Array, widths: Array) -> _Trace:
    x, y = coordinates(size)
    inside, nearest = np.full(x.shape, -9.0), np.full(x.shape, np.inf)
    along, across = np.zeros(x.shape), np.zeros(x.shape)
    cos, sin = np.cos(TIP_ANGLE), np.sin(TIP_ANGLE)
    for index, (point, width, side) in enumerate(zip(path, widths, normals(path), strict=True)):
        low, high = (point - 1.3 * width - 6).astype(int).clip(0), point + 1.3 * width + 6
        patch = np.s_[low[1] : max(0, int(high[1])), low[0] : max(0, int(high[0]))]
        dx, dy = x[patch] - point[0], y[patch] - point[1]
        long, short = abs(dx * cos + dy * sin) / 1.16, abs(dy * cos - dx * sin) / TIP_SLIMNESS
        # Between an ellipse and a diamond, which gives a stroke its cut ends.
        inside[patch] = np.maximum(inside[patch], width - (long**1.5 + short**1.5) ** (1 / 1.5))
        distance = np.hypot(dx, dy)
        closer = distance < nearest[patch]
        nearest[patch][closer] = distance[closer]
        along[patch][closer] = index / (len(path) - 1)
        across[patch][closer] = ((dx * side[0] + dy * side[1]) / (width + 1))[closer]
    return _Trace(inside, along, across)


def ink_mask(rng: np.random.Generator, size: Size, stroke: Stroke) -> Array:
    """How much ink one stroke leaves on each pixel."""
    length = np.hypot(*np.diff(np.asarray(stroke.points, float), axis=0).T).sum()
    count = int(length * 1.5) + 2
    widths = pressure(stroke.widths, count)
    trace = _trace(size, spline(stroke.points, count), widths)

    # The same hairs run the stroke's whole length, so the noise is looked up along it.
    hair = BRISTLES / 2.4 / widths.max()
    hairs = noise(rng, (BRISTLES, BRISTLES), (3.6 * hair, BRISTLES * min(1, 130 / length)))
    column = ((0.5 + trace.across / 2.4) * BRISTLES).astype(int).clip(0, BRISTLES - 1)
    streaks = hairs[(trace.along * (BRISTLES - 1)).astype(int), column]
    tooth = noise(rng, size, (1.8, 1.8), 1)

    dry = np.asarray(stroke.dryness, float)
    dryness = np.interp(trace.along, np.linspace(0, 1, len(dry)), dry)
    load = 2.9 - 5 * dryness * (1 + 0.2 * trace.across**2) + streaks + 0.3 * tooth
    bleed = 0.5 * noise(rng, size, (7, 7)) + 1.5 * dryness * streaks
    outline = smoothstep(-0.7, 0.7, trace.inside + bleed * min(1, widths.max() / 14))
    return outline * smoothstep(-0.3, 0.35, load)
