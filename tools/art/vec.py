"""Small vector, curve and colour helpers. Vectors and colours lie along an array's last axis."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array: TypeAlias = NDArray[Any]
Color: TypeAlias = str | Sequence[float] | Array

IDENTITY: Array = np.eye(3)
X: Array = IDENTITY[0]
Y: Array = IDENTITY[1]
Z: Array = IDENTITY[2]
ORIGIN: Array = np.zeros(3)


def vec(*components: float) -> Array:
    return np.array(components, float)


def unit(vectors: Array) -> Array:
    return vectors / (np.sqrt((vectors * vectors).sum(-1, keepdims=True)) + 1e-9)


def cross(a: Array, b: Array) -> Array:
    """Like `np.cross`, but several times faster on small arrays."""
    return a[..., [1, 2, 0]] * b[..., [2, 0, 1]] - a[..., [2, 0, 1]] * b[..., [1, 2, 0]]


def rotation(axis: Array, radians: float) -> Array:
    """The matrix of a right-handed turn about a unit axis."""
    x, y, z = axis
    skew = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    return IDENTITY + np.sin(radians) * skew + (1 - np.cos(radians)) * skew @ skew


def ramp(count: int, start: float = 0.0, end: float = 1.0) -> Array:
    """`count` even steps, with both ends."""
    return np.linspace(start, end, count)


def lerp(start: ArrayLike, end: ArrayLike, share: ArrayLike) -> Array:
    first = np.asarray(start)
    return first + (np.asarray(end) - first) * np.asarray(share)


def smoothstep(start: ArrayLike, end: ArrayLike, value: ArrayLike) -> Array:
    """0 at `start`, 1 at `end`, eased between. `start` may be the greater."""
    share = np.clip(np.subtract(value, start) / np.subtract(end, start), 0, 1)
    return share * share * (3 - 2 * share)


def spline(points: ArrayLike, count: int) -> Array:
    """`count` points on a Catmull-Rom curve through `points`."""
    knots = np.asarray(points, float)
    padded = np.vstack([2 * knots[0] - knots[1], knots, 2 * knots[-1] - knots[-2]])
    along = ramp(count, 0, len(knots) - 1)
    span = np.minimum(along.astype(int), len(knots) - 2)
    t = (along - span)[:, None]
    a, b, c, d = (padded[span + offset] for offset in range(4))
    return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))


def rgb(color: Color) -> Array:
    """Channels from 0 to 1, given "#rrggbb" or channels."""
    if isinstance(color, str):
        return np.array(list(bytes.fromhex(color.removeprefix("#")))) / 255
    return np.asarray(color, float)


def dyed(color: Color, cloth: float = 0.0, trim: float = 0.0) -> Array:
    """A colour followed by how much of a faction's two dyes it takes."""
    return np.append(rgb(color), [cloth, trim])


def gradient(colors: Sequence[Color], share: ArrayLike) -> Array:
    """The colours at `share` (0 to 1) along evenly spaced stops."""
    stops = np.array([rgb(color) for color in colors])
    along = np.asarray(share, float)
    return np.stack([np.interp(along, ramp(len(stops)), channel) for channel in stops.T], -1)


def to_bytes(values: Array) -> Array:
    """Round values from 0 to 1 into bytes."""
    return (np.clip(values, 0, 1) * 255 + 0.5).astype(np.uint8)
