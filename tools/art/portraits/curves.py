"""The notation that the portraits are drawn in.

A curve is written as the points it passes through, in pixels: "10,20 40,5! 60,30". A point that
ends in "!" is a corner. Several curves in one string are parted by "|".
"""

import numpy as np
from numpy.typing import ArrayLike

from art.paint import arc, normals, pressure
from art.vec import Array, ramp, unit

STEPS = 8  # samples from one point to the next
LEAF = (0.05, 0.8, 1, 0.7, 0.02)  # the width of a leaf or a lock of hair, along its length


def points(curve: str) -> Array:
    return np.array([word.rstrip("!").split(",") for word in curve.split()], float)


def written(path: ArrayLike, mark: str = "") -> str:
    return " ".join(f"{x:.2f},{y:.2f}{mark}" for x, y in np.asarray(path))


def runs(curve: str, closed: bool = False) -> list[Array]:
    """The curve's samples, from each corner to the next: a brush draws each run in one stroke."""
    knots = points(curve)
    corners = np.array([word.endswith("!") for word in curve.split()])
    if closed:
        first = int(corners.argmax())
        order = (np.arange(len(knots) + 1) + first) % len(knots)
        knots, corners = knots[order], corners[order]
    chords = np.diff(knots, axis=0)
    heading = unit(chords)
    through = unit(heading + np.roll(heading, 1, 0))
    leaving, arriving = through.copy(), np.roll(through, -1, 0)
    if not closed:
        corners[[0, -1]] = True
    # At a corner the tangent mirrors the one at the span's other end, which makes it an arc.
    starts, ends = corners[:-1], corners[1:]
    leaving[starts & ends] = arriving[starts & ends] = heading[starts & ends]
    leaving[starts] = _mirrored(arriving, heading)[starts]
    arriving[ends] = _mirrored(leaving, heading)[ends]

    t = ramp(STEPS + 1)[None, :, None]
    bow = (1 - t) * leaving[:, None] - t * arriving[:, None]
    spans = knots[:-1, None] + chords[:, None] * t * t * (3 - 2 * t)
    spans += np.hypot(*chords.T)[:, None, None] * t * (1 - t) * bow
    groups = np.split(spans, np.flatnonzero(corners[1:-1]) + 1)
    return [np.vstack([group[:, :-1].reshape(-1, 2), group[-1, -1]]) for group in groups]


def _mirrored(tangents: Array, chords: Array) -> Array:
    return 2 * (tangents * chords).sum(1, keepdims=True) * chords - tangents


def length(path: Array) -> float:
    return float(np.hypot(*np.diff(path, axis=0).T).sum())


def spaced(curve: str, count: int) -> Array:
    """`count` points at even distances along a curve."""
    path = np.vstack(runs(curve))
    covered = np.r_[0, np.hypot(*np.diff(path, axis=0).T).cumsum()]
    return np.stack([np.interp(ramp(count, 0, covered[-1]), covered, axis) for axis in path.T], -1)


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    return written(arc((x, y), (across, down or across), 0, 2 * np.pi * 31 / 32)[::4])


def banks(curve: str, width: float, profile: ArrayLike = LEAF) -> tuple[Array, Array]:
    """The two edges of a stroke along the curve."""
    path = spaced(curve, 18)
    side = normals(path) * pressure(profile, len(path))[:, None] * width / 2
    return path + side, path - side


def band(curve: str, width: float, profile: ArrayLike = (1, 1)) -> str:
    """The outline of a ribbon along the curve."""
    edges = banks(curve, width, profile)
    sides = (edges[0], edges[1][::-1])
    return " ".join(f"{written(side[:1], '!')} {written(side[1:])}!" for side in sides)


def tufted(curve: str, step: float, depth: float, flow: tuple[float, float] = (0, 0)) -> str:
    """The curve broken into points of fur, which stand out to its left and lean with `flow`."""
    random = np.random.default_rng(len(curve))
    count = max(2, round(length(spaced(curve, 30)) / step))
    path = spaced(curve, 200)
    marks = np.r_[0, random.uniform(0.55, 1.45, count).cumsum()]
    roots = path[(marks / marks[-1] * 199).astype(int)]
    words = []
    for start, end in zip(roots, roots[1:], strict=False):
        out = normals(np.array([start, end]))[0] * depth
        size, lean = random.uniform(0.65, 1.3), np.asarray(flow) * depth
        tip = (start + end) / 2 + (out + lean) * size
        curl = (out - lean) * size * 0.13
        flanks = ((start + tip) / 2 + curl, (end + tip) / 2 + curl)
        words += [written([start], "!"), written(flanks[:1]), written([tip], "!")]
        words.append(written(flanks[1:]))
    return " ".join([*words, written(roots[-1:], "!")])
