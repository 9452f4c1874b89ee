"""Cloth and hair, simulated as strands that hang from the body in thick air."""

from dataclasses import dataclass, fields

import numpy as np

from art.vec import Array, Z, ramp, unit

JOINTS = 10  # along each strand
DRAG = 18.0  # per second; far more than real air, so that silk floats
GRAVITY = 24.0  # more than life too, so that cloth has settled by the end of a blow
SLACK = (0.04, 0.13)  # the widest gap between woven strands, at the root and at the tip
FIERCEST_GUST = 1.7  # metres a second; a gale would crumple cloth instead of spreading it
CARRIED = 0.55  # the share of a root's motion that its strand follows at once


@dataclass(frozen=True)
class Strands:
    """Where some strands are rooted at one instant, and what acts on them: a row for each."""

    roots: Array
    lengths: Array
    shaping: Array  # an acceleration that stands in for the stiffness of the garment
    outward: Array  # the side of the body that a strand must stay on
    clearance: Array  # from the body; a large negative one passes through it
    lightness: Array  # multiplies the wind
    ripple: Array  # the phase of its flutter
    woven: Array  # 1 if it is joined to the next strand, else 0

    @staticmethod
    def join(groups: list["Strands"]) -> "Strands":
        names = [field.name for field in fields(Strands)]
        return Strands(*(np.concatenate([getattr(g, name) for g in groups]) for name in names))


@dataclass(frozen=True)
class Spheres:
    centres: Array
    radii: Array


class Cloth:
    """The moving strands. `points` is (JOINTS, strands, 3)."""

    def __init__(self, strands: Strands) -> None:
        drop = ramp(JOINTS)[:, None, None] * strands.lengths[:, None]
        self.points = strands.roots + drop * unit(strands.shaping - Z * GRAVITY)
        self.velocities = np.zeros_like(self.points)

    def turn(self, centre: Array, turn: Array) -> None:
        self.points = centre + (self.points - centre) @ turn.T
        self.velocities = self.velocities @ turn.T

    def step(
        self, strands: Strands, body: Spheres, wind: Array, phase: float, seconds: float
    ) -> None:
        """`phase` drives the flutter: cloth loops whenever it and the body do."""
        air = _gusts(wind, strands.ripple - phase) * strands.lightness[:, None]
        pull = strands.shaping - Z * GRAVITY + DRAG * (air - self.velocities)
        start = self.points + (strands.roots - self.points[0]) * CARRIED
        moved = start + (self.velocities + pull * seconds) * seconds
        _weave(moved, strands.woven)

        # Each joint follows the one above it, so one pass from the root settles every length.
        moved[0] = strands.roots
        link = strands.lengths[:, None] / (JOINTS - 1)
        floor = 0.02 + np.maximum(strands.clearance, 0) / 2
        tugs, shoves = np.zeros_like(moved), np.zeros_like(moved)
        for joint in range(1, JOINTS):
            above = moved[joint - 1]
            taut = above + unit(moved[joint] - above) * link
            point = above + unit(_push_out(taut, strands, body) - above) * link
            point = _push_out(point, strands, body)
            point[:, 2] = np.maximum(point[:, 2], floor)
            tugs[joint - 1], shoves[joint] = taut - moved[joint], point - taut
            moved[joint] = point

        # A joint feels the tug that it gave the next one; without this the tips crack like whips.
        # Shoves give little speed, or a knee would kick the skirt over the head.
        self.velocities = (moved - start - 0.6 * tugs - 0.8 * shoves) / seconds
        self.velocities[moved[..., 2] <= floor] *= 0.3
        self.points = moved


def _weave(points: Array, woven: Array) -> None:
    """Iron out kinks between neighbouring strands, and draw back those that have parted."""
    joined = woven[:-1, None]
    gaps = np.diff(points, axis=1)
    points[:, 1:-1] += np.diff(gaps, axis=1) * joined[1:] * joined[:-1] * 0.11
    slack = ramp(JOINTS, *SLACK)[:, None, None]
    for _ in range(4):
        gaps = np.diff(points, axis=1)
        widths = np.linalg.norm(gaps, axis=-1, keepdims=True)
        pull = unit(gaps) * np.maximum(widths - slack, 0) * joined * 0.45
        points[:, :-1] += pull
        points[:, 1:] -= pull


def _gusts(wind: Array, ripple: Array) -> Array:
    """The wind at each joint, with waves across it that run down the strands."""
    along = ramp(JOINTS)[:, None]
    speed = min(np.hypot(wind[0], wind[1]), FIERCEST_GUST)
    across = unit(np.array([-wind[1], wind[0], 0])) * speed
    sideways = np.sin(6 * along + ripple)[..., None] * across * 0.9
    upward = np.cos(7.5 * along + ripple)[..., None] * Z * speed * 1.1
    return wind + (sideways + upward) * along[..., None]


def _push_out(points: Array, strands: Strands, body: Spheres) -> Array:
    """Move points along `outward` until they clear the body.

    A point that is behind a sphere is moved as well as one inside it, so a fast leg can never
    get through a skirt.
    """
    offsets = body.centres - points[:, None]
    ahead = np.einsum("ijk,ik->ij", offsets, strands.outward)
    aside = np.einsum("ijk,ijk->ij", offsets, offsets) - ahead**2
    room = np.maximum(body.radii + strands.clearance[:, None], 0) ** 2 - aside
    depth = np.where(room > 1e-6, ahead + np.sqrt(np.abs(room)), 0).max(1)
    return points + strands.outward * np.maximum(depth, 0)[:, None]
