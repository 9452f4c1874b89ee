"""Cloth and hair, simulated as strands that hang from the body in thick air."""

from dataclasses import dataclass, fields

import numpy as np

from art.vec import Array, Z, ramp, unit

JOINTS = 10  # along each strand
DRAG = 8.0  # per second; far more than real air, so that silk floats
GRAVITY = 9.0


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
    weave: Array  # how firmly it is drawn between the strands before and after it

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

    def step(
        self, strands: Strands, body: Spheres, wind: Array, phase: float, seconds: float
    ) -> None:
        """`phase` drives the flutter: cloth loops whenever it and the body do."""
        air = _gusts(wind, strands.ripple - phase) * strands.lightness[:, None]
        pull = strands.shaping - Z * GRAVITY + DRAG * (air - self.velocities)
        moved = self.points + (self.velocities + pull * seconds) * seconds
        between = (np.roll(moved, 1, axis=1) + np.roll(moved, -1, axis=1)) / 2
        moved += (between - moved) * strands.weave[:, None]

        # Each joint follows the one above it, so one pass from the root settles every length.
        moved[0] = strands.roots
        link = strands.lengths[:, None] / (JOINTS - 1)
        floor = 0.02 + np.maximum(strands.clearance, 0) / 2
        free = moved.copy()
        for joint in range(1, JOINTS):
            above = moved[joint - 1]
            point = above + unit(moved[joint] - above) * link
            point = above + unit(_push_out(point, strands, body) - above) * link
            point = _push_out(point, strands, body)
            point[:, 2] = np.maximum(point[:, 2], floor)
            moved[joint] = point

        # A joint feels the tug that it gave the next one; without this the tips crack like whips.
        self.velocities = (moved - self.points) / seconds
        self.velocities[:-1] -= 0.6 * (moved - free)[1:] / seconds
        self.velocities[moved[..., 2] <= floor] *= 0.3
        self.points = moved


def _gusts(wind: Array, ripple: Array) -> Array:
    """The wind at each joint, with waves across it that run down the strands."""
    along = ramp(JOINTS)[:, None]
    across = np.array([-wind[1], wind[0], 0])
    speed = np.linalg.norm(across)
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
