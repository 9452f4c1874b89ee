"""Flagstones, laid in courses along the ground's x axis."""

from dataclasses import dataclass

import numpy as np

from art.paint import coordinates, layer, noise, wash
from art.terrain.turf import SIZE
from art.vec import Array, gradient, smoothstep

# Courses in one repeat. Crossing the texture either way moves this many course widths along both
# ground axes, so the pattern loops if a course repeats after twice that.
COURSES = 20
STONES_IN_A_COURSE = 27


@dataclass(frozen=True)
class Stones:
    """Fields that tell of the stone under each pixel. Distances are in course widths."""

    number: Array
    to_lit_edge: Array  # the two edges toward the top of the screen
    to_shaded_edge: Array
    to_joint: Array  # to any edge, with the corners rounded


def _cuts(rng: np.random.Generator, count: int, length: float, spread: float) -> Array:
    gaps = rng.uniform(1 - spread, 1 + spread, count)
    return np.r_[0, np.cumsum(gaps)] * length / gaps.sum()


def _lay_stones(rng: np.random.Generator) -> Stones:
    x, y = coordinates(SIZE)
    scale = COURSES / SIZE[0]
    along = (2 * y + x) * scale + 0.018 * noise(rng, SIZE, (26, 13))
    across = (2 * y - x) * scale + 0.018 * noise(rng, SIZE, (30, 15))
    repeats = np.floor(across / COURSES) * COURSES
    along, across = along - repeats, across - repeats

    borders = _cuts(rng, COURSES, COURSES, 0.22)
    course = (np.searchsorted(borders, across, "right") - 1).clip(0, COURSES - 1)
    along = (along + rng.uniform(0, 9, COURSES)[course]) % (2 * COURSES)
    # All the courses end to end, so that one search finds every pixel's stone.
    ends = [_cuts(rng, STONES_IN_A_COURSE, 2 * COURSES, 0.45)[:-1] for _ in range(COURSES)]
    joints = np.r_[
        np.ravel(ends + 2 * COURSES * np.arange(COURSES)[:, None]), 2 * COURSES**2 + 1e-3
    ]
    along = along + 2 * COURSES * course
    number = np.searchsorted(joints, along, "right") - 1

    lit = (along - joints[number], across - borders[course])
    shaded = (joints[number + 1] - along, borders[course + 1] - across)
    rounding = rng.uniform(11, 26, len(joints))[number]
    to_joint = -np.log(np.sum(np.exp(-np.array([*lit, *shaded]) * rounding), 0)) / rounding
    return Stones(number, np.minimum(*lit), np.minimum(*shaded), to_joint)


def _stone_faces(rng: np.random.Generator, stones: Stones) -> Array:
    tone, warmth, damage = rng.random((3, stones.number.max() + 1))[:, stones.number]
    # Each stone shows its own part of the noise, so that stains stop at the joints.
    x, y = (axis.astype(int) for axis in coordinates(SIZE))
    own = ((y + stones.number * 37) % SIZE[1], (x + stones.number * 101) % SIZE[0])
    stains, grit = noise(rng, SIZE, (24, 11), 4)[own], noise(rng, SIZE, (1.8, 1.2), 1)

    shade = 0.34 + 0.5 * tone + 0.05 * stains + 0.022 * grit
    face = gradient(["#aab0a8", "#c3c2ae", "#d8d0b4", "#e8debe"], shade)
    face = wash(face, "#b4bcba", 0.4 * smoothstep(0.8, 1, warmth))
    face = wash(face, "#a5a596", 0.16 * smoothstep(0.9, 1.1, stains + 0.2 * grit))
    face = wash(face, "#8b8c84", 0.3 * smoothstep(2.3, 3, grit + 0.3 * stains))
    bevel = smoothstep(0.14, 0.06, stones.to_joint)
    face = wash(face, "#faf2da", 0.55 * bevel * (stones.to_lit_edge < stones.to_shaded_edge))
    face = wash(face, "#868e94", 0.36 * bevel * (stones.to_lit_edge >= stones.to_shaded_edge))

    veins = noise(rng, SIZE, (44, 26), 4)
    crack = smoothstep(0.8, 0.1, abs(veins) / (np.hypot(*np.gradient(veins)) + 1e-4))
    return wash(face, "#74786f", 0.45 * crack * (damage > 0.84))


def paving() -> Array:
    rng = np.random.default_rng(51)
    stones = _lay_stones(rng)
    chips = noise(rng, SIZE, (5, 3), 2)
    moss = smoothstep(0.3, 1.6, noise(rng, SIZE, (70, 35)))
    gap = 0.014 + 0.005 * chips + moss * (0.035 + 0.018 * chips)
    solid = smoothstep(-0.018, 0.022, stones.to_joint - gap)

    joint = wash("#8f8d82", gradient(["#5f7c5a", "#94a668"], 0.5 + 0.25 * chips), moss)
    face = wash(_stone_faces(rng, stones), "#a9b482", 0.3 * moss * (stones.to_joint < 3 * gap))
    # Stones stand at different heights and the joints lie deep, so where the paving ends the
    # grass takes the joints first and then the stones one by one.
    height = rng.uniform(0.3, 1, stones.number.max() + 1)[stones.number]
    relief = height * smoothstep(-0.02, 0.16, stones.to_joint - gap)
    return layer(wash(joint, face, solid), relief)
