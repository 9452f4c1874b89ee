"""Models flesh as lumps that melt into one skin, which then follows the lumps' bones."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from art.ink import Mesh
from art.vec import IDENTITY, Array, Color, cross, lerp, rgb, smoothstep, unit

MIRROR = np.array([-1.0, 1.0, 1.0])
SKIN_GIVE = 0.022  # metres over which the skin passes from one bone to the next
EDGE = 0.004  # half the width of a marking's edge

Bones = Mapping[str, Array]  # (3, 4) matrices that carry the resting beast into a pose
Painter = Callable[[Array, Array], Array]  # colours, given points and their normals


@dataclass(frozen=True)
class Lump:
    """A cone with round ends. Each end is x, y, z and a radius."""

    start: Sequence[float]
    end: Sequence[float]
    bone: str = ""
    width: float = 1.0  # scales it along x
    melt: float = 0.04  # the size of the fillet where it meets the lumps before it

    def distance(self, points: Array) -> Array:
        start, end = (np.asarray(tip, np.float32) for tip in (self.start, self.end))
        axis, offsets = (end - start)[:3], points - start[:3]
        share = (offsets @ axis / (axis @ axis + 1e-9)).clip(0, 1)
        offsets -= share[..., None] * axis
        offsets[..., 0] /= self.width
        return np.linalg.norm(offsets, axis=-1) - start[3] - share * (end[3] - start[3])

    def paired(self) -> list["Lump"]:
        """This lump and its twin on the left."""
        start, end = ((-tip[0], *tip[1:]) for tip in (self.start, self.end))
        return [self, replace(self, start=start, end=end)]


@dataclass(frozen=True)
class Skin:
    points: Array
    normals: Array
    triangles: Array
    colors: Array
    bones: Sequence[str]
    weights: Array  # (points, bones)
    ink: float = 1.0

    def add_to(self, mesh: Mesh, bones: Bones | None = None) -> None:
        points, normals = self.points, self.normals
        if bones is not None:
            matrices = np.array([bones[name].ravel() for name in self.bones], np.float32)
            blended = (self.weights @ matrices).reshape(-1, 3, 4)
            points = np.einsum("nij,nj->ni", blended[..., :3], points) + blended[..., 3]
            normals = np.einsum("nij,nj->ni", blended[..., :3], normals)
        mesh.add(points, self.triangles, self.colors, normal=normals, ink=self.ink)

    def nearest(self, point: ArrayLike) -> Array:
        return self.points[np.linalg.norm(self.points - np.asarray(point), axis=1).argmin()]


def sculpt(lumps: Sequence[Lump], step: float, paint: Painter) -> Skin:
    """`step` is the spacing of the vertices."""
    tips = np.array([tip for lump in lumps for tip in (lump.start, lump.end)])
    margins = tips[:, 3:] * max(lump.width for lump in lumps) + 0.04
    low, high = (tips[:, :3] - margins).min(0), (tips[:, :3] + margins).max(0)
    axes = [np.arange(a, b, step, dtype=np.float32) for a, b in zip(low, high, strict=True)]
    cells, triangles = _surface(_field(lumps, np.stack(np.meshgrid(*axes, indexing="ij"), -1)))
    points = low + cells * step
    slopes = [_field(lumps, points + d) - _field(lumps, points - d) for d in IDENTITY * step]
    normals = unit(np.stack(slopes, -1))

    bones = sorted({lump.bone for lump in lumps})
    weights = np.zeros((len(points), len(bones)), np.float32)
    for lump in lumps:
        weights[:, bones.index(lump.bone)] += np.exp(-lump.distance(points) / SKIN_GIVE)
    weights /= weights.sum(1, keepdims=True)
    return Skin(points, normals, triangles, paint(points, normals), bones, weights)


def _field(lumps: Sequence[Lump], points: Array) -> Array:
    field = lumps[0].distance(points)
    for lump in lumps[1:]:
        distance = lump.distance(points)
        overlap = np.maximum(lump.melt - abs(field - distance), 0)
        field = np.minimum(field, distance) - overlap**2 / (4 * lump.melt)
    return field


def _surface(field: Array) -> tuple[Array, Array]:
    """Surface nets: a quad across each grid edge that changes sign, and a vertex in each cell."""
    quads, crossings = [], []
    steps = np.eye(3, dtype=int)
    for axis in range(3):
        along, u, v = np.roll(steps, -axis, 0)
        starts = np.argwhere(np.diff(field < 0, axis=axis))
        near, far = field[tuple(starts.T)], field[tuple((starts + along).T)]
        crossings.append(starts + along * (near / (near - far))[:, None])
        around = starts[:, None] - np.array([0 * u, u, u + v, v])
        quads.append(np.ravel_multi_index(tuple(around.T), field.shape).T)
    corners = np.unique(np.vstack(quads).ravel(), return_inverse=True)[1]
    sums = [np.bincount(corners, column) for column in np.vstack(crossings).repeat(4, 0).T]
    triangles = corners.reshape(-1, 4)[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3)
    return np.stack(sums, -1) / np.bincount(corners)[:, None], triangles


def tufts(
    skin: Skin,
    where: Array,
    flow: ArrayLike,
    size: tuple[float, float],
    *,
    lift: float = 0.5,
    tip: Color | None = None,
    ink: float = 0.75,
) -> Skin:
    """Pointed locks of fur of `size` (length, half width), spaced evenly over a mask of the skin.

    They borrow the normal and the bones of their roots, so they are lit and moved as one coat.
    """
    random = np.random.default_rng(1)
    length, width = size
    free, roots = random.permutation(np.flatnonzero(where)), []
    while len(free):
        roots.append(free[0])
        free = free[np.linalg.norm(skin.points[free] - skin.points[free[0]], axis=1) > width * 1.6]
    normals = skin.normals[roots]
    heading = unit(unit(np.asarray(flow, float)) + normals * lift)
    across = unit(cross(heading, normals + 0.01)) * width
    through = cross(across, heading) * 0.6
    point = heading * length * random.uniform(0.7, 1.2, (len(roots), 1))
    corners = np.stack([across, through, -across, -through, point], 1)
    points = (skin.points[roots] - normals * width * 0.3)[:, None] + corners
    faces = np.array([(side, (side + 1) % 4, 4) for side in range(4)])
    triangles = (faces + 5 * np.arange(len(roots))[:, None, None]).reshape(-1, 3)
    each = np.repeat(roots, 5)
    colors = skin.colors[each]
    if tip is not None:
        colors[4::5] = rgb(tip)
    lit = skin.normals[each]
    return Skin(points.reshape(-1, 3), lit, triangles, colors, skin.bones, skin.weights[each], ink)


def coat(ground: Color, *markings: tuple[Color, Array]) -> Array:
    """Colours laid one on another. Each covers the points where its measure is above 0."""
    colors = rgb(ground)
    for color, measure in markings:
        colors = lerp(colors, rgb(color), smoothstep(-EDGE, EDGE, measure)[..., None])
    return colors


def patch(points: Array, start: Sequence[float], end: Sequence[float] | None = None) -> Array:
    """How deep the points lie in a lump or its twin on the left: a measure for `coat`."""
    return -Lump(start, end or start).distance(np.c_[abs(points[:, 0]), points[:, 1:]])
