"""Tiled roofs that sag in the middle and fly at the corners."""

from dataclasses import dataclass

import numpy as np

from art.ink import Material, Mesh
from art.scenery import colors
from art.vec import Array, X, Z, lerp, ramp, rgb, rotation, spline, unit, vec

TILE_ROW = 0.19  # metres between the ribs of tiles


@dataclass(frozen=True)
class Tiling:
    """A roof's colours."""

    tile: str = colors.ROOF
    glaze: str = colors.ROOF_GLAZE  # where the sun has bleached it
    ridge: str = colors.ROOF_RIDGE
    tile_end: str = colors.TILE_END
    snow: str | None = None  # the colour of a blanket over its upper slopes


CELADON = Tiling()


@dataclass(frozen=True)
class _Slope:
    """One of a roof's sides."""

    at: Array
    turn: Array
    half_length: float  # of its eave
    eave_distance: float  # from the middle of the roof
    full_run: float  # from the eave to the ridge
    rise: float
    curl: float
    tiling: Tiling
    taper: float = 1.0  # how much each end draws in for a metre inward

    def half_length_at(self, inward: Array) -> Array:
        return self.half_length - inward * self.taper

    def points(self, along: Array, inward: Array) -> Array:
        along, inward = np.broadcast_arrays(along, inward)
        climb = inward / self.full_run
        to_corner = (self.half_length - np.abs(along)) / (self.full_run * self.taper * 1.25)
        corner = np.clip(1 - to_corner, 0, 1) ** 2.6 * (1 - climb).clip(0) ** 1.5
        flare = corner * self.curl * 0.4
        height = self.rise * (0.38 * climb + 0.62 * climb**2.2) + self.curl * corner
        local = [
            along + np.sign(along) * flare * self.taper,
            inward - self.eave_distance - flare,
            height,
        ]
        return self.at + np.stack(local, -1) @ self.turn.T


def hip_roof(
    mesh: Mesh,
    at: Array,
    half_size: tuple[float, float],
    rise: float,
    reach: float = 1.0,
    tiling: Tiling = CELADON,
) -> None:
    """A roof whose eaves are level with `at`. A `reach` below 1 stops short, to skirt a storey."""
    width, depth = half_size
    rng = np.random.default_rng(3)
    size = min(1.0, depth / 1.3)  # small roofs get small ornaments
    for side in range(4):
        length, distance = (depth, width) if side % 2 else (width, depth)
        turn = rotation(Z, side * np.pi / 2)
        slope = _Slope(at, turn, length, distance, depth, rise, 0.55 * size, tiling)
        _cover(mesh, slope, depth * reach, size, rng)
    if reach < 1:
        return
    if width > depth:
        _add_ridge(mesh, at + Z * rise, width - depth + 0.1, size, tiling)
    gourd = [(0.15, -0.1), (0.1, 0), (0.15, 0.12), (0.04, 0.24), (0.09, 0.32), (0, 0.55)]
    mesh.lathe(at + Z * (rise + 0.15 * size), gourd, colors.GOLD, scale=size)


def octagonal_roof(
    mesh: Mesh, at: Array, radius: float, rise: float, reach: float, tiling: Tiling
) -> None:
    """Like `hip_roof`, with no finial. `radius` is to the middle of an eave."""
    rng = np.random.default_rng(3)
    taper, size = np.tan(np.pi / 8), min(0.95, radius / 2)
    for side in range(8):
        turn = rotation(Z, side * np.pi / 4)
        slope = _Slope(at, turn, radius * taper, radius, radius, rise, 0.36 * size, tiling, taper)
        _cover(mesh, slope, radius * reach, size, rng)


def coping(
    mesh: Mesh, at: Array, length: float, tiling: Tiling = CELADON, breadth: float = 1.0
) -> None:
    """The narrow roof of a wall, cut square so that lengths join."""
    rng = np.random.default_rng(5)
    count = round(length / TILE_ROW)
    ends = X * length / 2
    for side in (-1, 1):
        section = (
            at + np.array([(0, 0, 0.27), (0, side * 0.22, 0.09), (0, side * 0.48, 0)]) * breadth
        )
        mesh.grid(np.stack([section - ends, section + ends]), rgb(tiling.tile) * 0.6, ink=0)
        for x in ((np.arange(count) + 0.5) / count - 0.5) * length:
            glaze = lerp(rgb(tiling.tile), rgb(tiling.glaze), rng.uniform(0.15, 0.6))
            mesh.tube(section + X * x, 0.055, glaze, ink=0.3)
            mesh.ball(section[-1] + X * x, 0.056, tiling.tile_end, ink=0.2)
    ridge = at + Z * (0.06 + 0.27 * breadth)
    mesh.tube([ridge - ends, ridge + ends], 0.08, tiling.ridge, ink=0.5)
    if tiling.snow:
        along, across = np.meshgrid(ramp(40, -0.5, 0.5), ramp(9, -1, 1))
        y = across * (0.36 + 0.04 * np.cos(along * 6 * np.pi) + 0.025 * np.cos(along * 14 * np.pi))
        z = 0.44 - 0.85 * abs(y) + 0.1 * np.sqrt(1 - across**2)
        points = at + np.stack([along * length, y * breadth, z * breadth], -1)
        mesh.grid(points, tiling.snow, material=Material.CLOTH, ink=0)


def _cover(mesh: Mesh, slope: _Slope, run: float, size: float, rng: np.random.Generator) -> None:
    _lay_tiles(mesh, slope, run, rng)
    _add_hip(mesh, slope, run, size)
    if slope.tiling.snow:
        _blanket(mesh, slope, run, slope.tiling.snow, rng)


def _lay_tiles(mesh: Mesh, slope: _Slope, run: float, rng: np.random.Generator) -> None:
    half = slope.half_length
    inward = ramp(10, 0, run)[:, None]
    mesh.grid(
        slope.points(ramp(41, -1, 1) * slope.half_length_at(inward), inward),
        rgb(slope.tiling.tile) * 0.62,
    )
    eave = slope.points(ramp(41, -half, half), vec(0))
    mesh.tube(eave - Z * 0.05, 0.05, "#2b3a46", ink=0.5)
    mesh.tube(lerp(eave, slope.at, 0.03) - Z * 0.14, 0.045, colors.LACQUER, ink=0.4)
    for along in ramp(int(2 * half / TILE_ROW), 0.08 - half, half - 0.08):
        inward = ramp(12, 0, min(run, (half - abs(along)) / slope.taper))
        rib = slope.points(vec(along), inward) + Z * 0.02
        bleach = 0.3 * (1 - inward / slope.full_run) ** 2 + rng.random(12) * 0.4
        glaze = lerp(rgb(slope.tiling.tile), rgb(slope.tiling.glaze), bleach[:, None, None])
        mesh.tube(rib, 0.056, glaze * rng.uniform(0.98, 1.12), sides=6, ink=0.3)
        mesh.ball(rib[0], 0.058, slope.tiling.tile_end, ink=0.2)


def _blanket(mesh: Mesh, slope: _Slope, run: float, snow: str, rng: np.random.Generator) -> None:
    """Snow, whose rounded lip stops short of the eave in scallops."""
    across, up = ramp(61, -1, 1), ramp(12)[:, None] ** 2
    bare = run * spline(rng.uniform(0.1, 0.36, (int(slope.half_length * 3) + 3, 1)), 61)[:, 0]
    inward = lerp(bare, run, up)
    points = slope.points(across * slope.half_length_at(inward), inward)
    depth = 0.03 + 0.13 * np.minimum(up * 9, 1) ** 0.5 * (1 - 0.4 * across**8)
    mesh.grid(points + depth[..., None] * Z, snow, material=Material.CLOTH, ink=0.4)


def _add_hip(mesh: Mesh, slope: _Slope, run: float, size: float) -> None:
    """The ridge down to one corner, with its guardian beasts and wind bell."""
    inward = ramp(10, run, 0)
    hip = slope.points(slope.half_length_at(inward), inward) + Z * 0.09 * size
    outward = unit(slope.turn @ vec(slope.taper, -1, 0))
    tip = hip[-1] + np.array([outward * 0.16 + Z * 0.13, outward * 0.2 + Z * 0.33]) * size
    radii = vec(0.09, 0.09, 0.09, 0.085, 0.08, 0.02) * size**0.5
    mesh.tube(np.vstack([hip, tip]), radii, slope.tiling.ridge)
    if size < 0.9:
        return
    for seat in hip[-4:-1]:
        mesh.ball(seat + Z * 0.12, (0.045, 0.045, 0.09), colors.GOLD, ink=0.5)
    bell = [(0.065, 0), (0.045, 0.1), (0.008, 0.14), (0.008, 0.35)]
    mesh.lathe(hip[-1] - Z * 0.5, bell, colors.GOLD, ink=0.5)


def _add_ridge(mesh: Mesh, at: Array, half_length: float, size: float, tiling: Tiling) -> None:
    """The top ridge, ending in finned fish tails."""
    along = ramp(13, -1, 1)
    ridge = at + np.outer(along * half_length, X) + np.outer(0.1 + 0.14 * along**4, Z) * size
    mesh.tube(ridge, 0.12 * size, tiling.ridge)
    mesh.tube(ridge + Z * 0.13 * size, 0.05 * size, tiling.tile)
    for side, end in ((-1, ridge[0]), (1, ridge[-1])):
        mirror = vec(side, 1, 1) * size
        curve = np.array([(-0.25, 0, 0), (0.08, 0, 0.1), (0.16, 0, 0.34), (0.08, 0, 0.5)])
        tail = spline(end + curve * mirror, 10)
        mesh.tube(tail, vec(0.13, 0.16, 0.1, 0.04) * size, "#c9a85c")
        for root, angle in zip(tail[3:], ramp(7, 0, 2.5), strict=True):
            fin = vec(np.cos(angle), 0, np.sin(angle)) * 0.24 * mirror
            mesh.tube([root, root + fin], (0.06 * size, 0.005), colors.GOLD, ink=0.6)
