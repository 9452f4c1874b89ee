"""Rough building: logs, planks, rope and thatch."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike

from art.ink import Mesh
from art.scenery.fittings import SIDES
from art.vec import Array, Color, X, Y, Z, gradient, lerp, ramp, rgb, rotation, vec

BARK = ("#74523e", "#987050", "#b89064")
PLANK = ("#8a6844", "#ac8758", "#c8a672")
CUT = "#e6c890"
ROPE = "#d8c08c"


def log(
    mesh: Mesh,
    start: ArrayLike,
    end: ArrayLike,
    radius: float,
    rng: Generator,
    point: float = 0.0,
    tones: Sequence[str] = BARK,
) -> None:
    """Sawn square, or sharpened over the last `point` metres."""
    path = lerp(np.asarray(start, float), end, ramp(5)[:, None])
    heading = (path[-1] - path[0]) / np.linalg.norm(path[-1] - path[0])
    path[1:-1] += rng.normal(size=(3, 3)) * radius * 0.12
    bark = gradient(tones, rng.random()) * rng.uniform(0.86, 1.12, (1, 8, 1))
    mesh.tube(path, radius, bark, sides=8, ink=0.8)
    mesh.tube([path[-1], path[-1] + heading * (point + 0.01)], (radius, 0), CUT, sides=8, ink=0.5)
    mesh.tube([path[0], path[0] - heading * 0.01], (radius, 0), CUT, sides=8, ink=0.5)


def deck(mesh: Mesh, at: Array, half_size: tuple[float, float], rng: Generator) -> None:
    """Uneven planks, laid side by side along x, whose tops are level with `at`."""
    count = round(half_size[0] * 2 / 0.27)
    for x in ramp(count, 0.13 - half_size[0], half_size[0] - 0.13):
        size = (0.25, 2 * half_size[1] * rng.uniform(0.94, 1.06), 0.07)
        seat = at + (x, rng.normal() * 0.03, rng.uniform(-0.09, -0.06))
        turn = rotation(Z, rng.normal() * 0.015)
        mesh.box(seat, size, gradient(PLANK, rng.random()), turn=turn, ink=0.7)
    mesh.box(at - Z * 0.2, (2 * half_size[0], 1.8 * half_size[1], 0.1), BARK[0])


def rope(mesh: Mesh, start: ArrayLike, end: ArrayLike, sag: float, color: Color = ROPE) -> Array:
    """Returns the points that it hangs through."""
    share = ramp(13)[:, None]
    path = lerp(np.asarray(start, float), end, share) - Z * sag * 4 * share * (1 - share)
    mesh.tube(path, 0.024, color, sides=4, ink=0.4)
    return path


def ladder(mesh: Mesh, foot: Array, top: Array, color: Color = PLANK[1]) -> None:
    for side in SIDES:
        mesh.tube([foot + X * side * 0.26, top + X * side * 0.26], 0.04, color, ink=0.7)
    for rung in lerp(foot, top, ramp(round(top[2] / 0.3) + 2)[1:-1, None]):
        mesh.tube([rung - X * 0.32, rung + X * 0.32], 0.03, color, ink=0.6)


def thatch(
    mesh: Mesh,
    at: Array,
    half_size: tuple[float, float],
    rise: float,
    tones: Sequence[str],
    rng: Generator,
) -> None:
    """A hipped roof in shaggy courses, with its eaves level with `at` and its corners lifted."""
    ridge = half_size[0] - half_size[1] * 0.8
    courses = max(2, round(half_size[1] * 2.6))
    for quarter in range(4):
        length, depth = half_size[:: 1 if quarter % 2 == 0 else -1]
        top_length, top_depth = (ridge, 0.0)[:: 1 if quarter % 2 == 0 else -1]
        across = ramp(int(length * 34), -1, 1)
        for course in range(courses):
            ragged = rng.uniform(1.1, 1.4, len(across))
            down = (course + ramp(3)[:, None] * ragged) / (courses + 0.25)
            height = rise * (1 - down).clip(0) ** 1.25 + 0.16 * (across * down) ** 4
            x, y = across * lerp(top_length, length, down), -lerp(top_depth, depth, down)
            points = np.stack([x, y, height + ramp(3)[:, None] * 0.11], -1)
            tone = rng.normal(0.3, 0.14, len(across)) + ramp(3)[:, None] * 0.45
            turned = points @ rotation(Z, quarter * np.pi / 2).T
            mesh.grid(at + turned, gradient(tones, tone), ink=0.55)
    crest = at + Z * (rise + 0.05)
    log(mesh, crest - X * (ridge + 0.25), crest + X * (ridge + 0.25), 0.1, rng)
    for x in ramp(2 + int(ridge * 1.5), -ridge, ridge):
        for side in SIDES:
            foot = crest + vec(x, side * 0.42, -0.2)
            mesh.tube([foot, crest + X * x - Y * side * 0.22 + Z * 0.36], 0.04, rgb(BARK[1]))


def jar(mesh: Mesh, at: ArrayLike, size: float, color: Color) -> None:
    """A wine jar with a red cloth tied over its mouth, and a paper label."""
    belly = [(0.2, 0), (0.36, 0.25), (0.43, 0.55), (0.36, 0.78), (0.2, 0.9), (0.2, 0.98)]
    mesh.lathe(at, belly, color, scale=size)
    mesh.lathe(at, [(0.3, 0.86), (0.21, 0.94), (0.24, 1.05), (0, 1.1)], "#c8382c", scale=size)
    label = np.array(
        [[(0, -0.4, 0.76), (0.17, -0.43, 0.55)], [(-0.17, -0.43, 0.55), (0, -0.4, 0.32)]]
    )
    mesh.grid(np.asarray(at) + (label - Y * 0.04) * size, "#e04a34", ink=0.3)
