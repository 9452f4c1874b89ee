"""Triangle meshes, built from lofts. Metres: x to the right, y away from the viewer, z up.

A colour is "#rrggbb" or an array that broadcasts over the points, with three channels, or five
when it carries dye weights (see `art.vec.dyed`).
"""

import functools
from collections.abc import Sequence
from enum import IntEnum
from typing import TypedDict, Unpack

import numpy as np
from numpy.typing import ArrayLike

from art.vec import IDENTITY, Array, Color, Z, cross, ramp, rgb, unit

# The columns of a vertex, as in ink.h.
POSITION, NORMAL = slice(0, 3), slice(3, 6)
COLOR, INK, PART, MATERIAL, VERTEX_SIZE = 6, 11, 12, 13, 14


class Material(IntEnum):
    CLOTH = 0  # clean, with a cool rim light
    ROCK = 1  # brush strokes, cracks, and moss on top
    WORN = 2  # stained by weather
    GLOW = 3  # unlit
    LEAF = 4  # not shadowed by close neighbours
    SKIN = 5  # light, warm shade
    SILK = 6  # cloth with a pale shade and a sheen, which keep a dark dye lively


class Finish(TypedDict, total=False):
    """The options of `Mesh.add` that every shape passes on."""

    ink: float
    material: Material | None


class Mesh:
    """A growing list of parts. Ink lines are drawn where one part overlaps another."""

    def __init__(self, material: Material = Material.CLOTH) -> None:
        self.material = material
        self._vertices: list[Array] = []
        self._triangles: list[Array] = []
        self._vertex_count = 0

    def arrays(self) -> tuple[Array, Array]:
        """Fresh copies of all vertices and triangles, laid out for the renderer."""
        return np.vstack(self._vertices), np.vstack(self._triangles).astype(np.int32)

    def add(
        self,
        points: Array,
        triangles: Array,
        color: Color,
        *,
        normal: ArrayLike = 0.0,
        ink: float = 1.0,
        material: Material | None = None,
    ) -> None:
        """Add one part; `triangles` index the flattened `points`.

        Without `normal` it is smooth and two-sided. Give leaves the normal of their clump.
        """
        channels = rgb(color)
        vertices = np.zeros((*points.shape[:-1], VERTEX_SIZE), np.float32)
        vertices[..., POSITION] = points
        vertices[..., NORMAL] = normal
        vertices[..., COLOR : COLOR + channels.shape[-1]] = channels
        vertices[..., INK] = ink
        vertices[..., MATERIAL] = self.material if material is None else material
        self._append(vertices.reshape(-1, VERTEX_SIZE), triangles)

    def grid(
        self, points: Array, color: Color, *, closed: bool = False, **finish: Unpack[Finish]
    ) -> None:
        """A sheet through (rows, columns, 3) points; `closed` joins its first and last columns."""
        self.add(points, grid_triangles(points.shape[0], points.shape[1], closed), color, **finish)

    def tube(
        self,
        path: Array | Sequence[ArrayLike],
        radius: ArrayLike,
        color: Color,
        *,
        sides: int = 7,
        flatten: float = 1.0,
        **finish: Unpack[Finish],
    ) -> None:
        """Sweep a ring along `path`. `radius` is a number, or a profile spread over the length."""
        centres = np.asarray(path, float)
        profile = np.atleast_1d(np.asarray(radius, float))
        radii = np.interp(ramp(len(centres)), ramp(len(profile)), profile)
        along = unit(np.gradient(centres, axis=0))
        # The axis that the path follows least keeps the rings from twisting.
        across = unit(cross(along, IDENTITY[np.abs(along).max(0).argmin()]))
        through = cross(along, across) * flatten
        angles = circle(sides)[:, None]
        rings = across[:, None] * np.cos(angles) + through[:, None] * np.sin(angles)
        self.grid(centres[:, None] + radii[:, None, None] * rings, color, closed=True, **finish)

    def lathe(
        self,
        at: ArrayLike,
        profile: ArrayLike,
        color: Color,
        *,
        sides: int = 14,
        turn: Array = IDENTITY,
        scale: ArrayLike = 1.0,
        **finish: Unpack[Finish],
    ) -> None:
        """Revolve (radius, height) pairs about z, then scale, turn and move the result."""
        radii, heights = np.asarray(profile, float).T[:, :, None]
        angles = circle(sides)
        axes = np.broadcast_arrays(radii * np.cos(angles), radii * np.sin(angles), heights)
        points = (np.stack(axes, -1) * np.asarray(scale)) @ turn.T + np.asarray(at)
        self.grid(points, color, closed=True, **finish)

    def ball(
        self,
        at: ArrayLike,
        radius: ArrayLike,
        color: Color,
        *,
        turn: Array = IDENTITY,
        **finish: Unpack[Finish],
    ) -> None:
        """A sphere, or an ellipsoid if given three radii."""
        self.lathe(at, _HALF_CIRCLE, color, sides=10, turn=turn, scale=radius, **finish)

    def box(
        self,
        at: ArrayLike,
        size: ArrayLike,
        color: Color,
        *,
        turn: Array = IDENTITY,
        **finish: Unpack[Finish],
    ) -> None:
        """`at` is the middle of the bottom face."""
        points = ((_CUBE + Z / 2) * np.asarray(size)) @ turn.T + np.asarray(at)
        self.add(points, _CUBE_TRIANGLES, color, **finish)

    def merge(
        self, other: "Mesh", at: ArrayLike = 0.0, *, turn: Array = IDENTITY, scale: float = 1.0
    ) -> "Mesh":
        """Add a scaled, turned and moved copy of `other`. Returns this mesh."""
        vertices, triangles = other.arrays()
        vertices[:, POSITION] = vertices[:, POSITION] @ turn.T * scale + np.asarray(at)
        vertices[:, NORMAL] = vertices[:, NORMAL] @ turn.T
        self._append(vertices, triangles)
        return self

    def _append(self, vertices: Array, triangles: Array) -> None:
        vertices[:, PART] += self._vertex_count  # a part is named after its first vertex
        self._vertices.append(vertices)
        self._triangles.append(triangles + self._vertex_count)
        self._vertex_count += len(vertices)


def circle(count: int) -> Array:
    """`count` evenly spaced angles, without repeating the first."""
    return np.arange(count) * (2 * np.pi / count)


@functools.cache
def grid_triangles(rows: int, columns: int, closed: bool = False) -> Array:
    row, column = np.mgrid[: rows - 1, : columns if closed else columns - 1]
    left, right = row * columns + column, row * columns + (column + 1) % columns
    corners = [left, right, right + columns, left, right + columns, left + columns]
    return np.stack(corners, -1).reshape(-1, 3)


_HALF_CIRCLE = np.stack([np.sin(ramp(8, 0, np.pi)), -np.cos(ramp(8, 0, np.pi))], -1)
# Each face has its own corners, so that the edges stay sharp.
_SIDES = (-0.5, 0.5)
_CUBE = np.array(
    [
        np.roll([face, u, v], axis)
        for axis in range(3)
        for face in _SIDES
        for u in _SIDES
        for v in _SIDES
    ]
)
_CUBE_TRIANGLES = np.vstack([grid_triangles(2, 2) + 4 * face for face in range(6)])
