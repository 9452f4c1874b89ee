"""Full-crowned trees, hedges, tall grass and earth banks, in whatever colours a region gives."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from numpy.random import Generator

from art.ink import Material, Mesh
from art.regions import Tileset
from art.scenery.foliage import directions, dome, leaves
from art.scenery.piece import Piece, flattened, photograph, tinted
from art.scenery.rocks import boulder
from art.scenery.tileset import Box
from art.vec import Array, X, Z, gradient, lerp, ramp, rgb, spline, unit, vec

BARK = "#6a4e42"
GOLDEN_ANGLE = 2.4
BANK_FRAME = Box(-72, -48, 72, 132)

Tones = Sequence[str]


def clump(mesh: Mesh, at: Array, radius: float, tones: Tones, light: float, rng: Generator) -> None:
    """A cushion of leaves, pale on its crown and dark beneath."""
    count = int(1500 * radius**2) + 30
    points = dome(count, rng) - Z * 0.25
    points *= 1 + 0.16 * np.sin(points @ rng.normal(size=(3, 3)) * 4)
    shade = light + points[:, 2] * 0.5 - points[:, 0] * 0.12 + rng.normal(size=count) * 0.08
    spans = unit(points + rng.normal(size=(count, 3)) * 0.7) * 0.16
    stalks = at + points * vec(1, 1, 0.72) * radius
    leaves(mesh, stalks, spans, 0.045, gradient(tones, shade), unit(points + Z * 0.5), rng)


def limb(mesh: Mesh, knots: Sequence[Array], radii: Sequence[float], rng: Generator) -> None:
    bark = rgb(BARK) * rng.uniform(0.75, 1.3, (1, 9, 1)) * rng.uniform(0.88, 1.12, (14, 9, 1))
    mesh.tube(spline(knots, 14), radii, bark, sides=9, ink=0.7)


def boughs(mesh: Mesh, radii: Array, height: float, count: int, rng: Generator) -> Array:
    """A trunk that forks at `height`. Returns the ends of its boughs, which lie on a dome."""
    girth = 0.105 * radii[0]
    fork = vec(rng.choice([-1, 1]) * 0.14 * height, 0, height * 0.72)
    trunk = [Z * -0.05, fork * (-0.2, 0, 0.4), fork]
    limb(mesh, trunk, vec(1.7, 1.05, 0.9, 0.85, 0.8) * girth, rng)
    up = ramp(count, 0.02, 0.99)
    angles = np.arange(count) * GOLDEN_ANGLE + rng.random() * 6
    level = np.sqrt(1 - up**2)
    ends = np.c_[np.cos(angles) * level, np.sin(angles) * level, up] * radii
    ends = ends * rng.uniform(0.75, 1.1, (count, 1)) + fork * X + Z * height
    for end in ends[:: 1 + count // 16]:
        elbow = lerp(fork, end, 0.5) + rng.normal(size=3) * girth
        limb(mesh, [fork - Z * girth, elbow, end], vec(0.62, 0.3, 0.1) * girth, rng)
    return ends


def tree(seed: int, size: float, tones: Tones, fullness: float = 1.0, fruit: str = "") -> Mesh:
    mesh = Mesh(Material.WORN)
    rng = np.random.default_rng(seed)
    for end in boughs(mesh, vec(1.75, 1.4, 1.9) * size, 2.1 * size, 24, rng):
        radius = rng.uniform(0.45, 0.75) * size * fullness
        light = 0.12 + 0.1 * end[2] / size - 0.06 * end[0] + rng.normal() * 0.06
        clump(mesh, end, radius, tones, light, rng)
        for offset in directions(7 if fruit else 0, rng) * vec(1.1, 1.1, 0.7) * radius:
            mesh.ball(end + offset, 0.075, fruit, ink=0.15, material=Material.SKIN)
    return mesh


def willow(seed: int, size: float, tones: Tones) -> Mesh:
    """Fountains of shoots that fall from the end of each bough."""
    mesh = Mesh(Material.WORN)
    rng = np.random.default_rng(seed)
    down = ramp(40)[:, None]
    for end in boughs(mesh, vec(1.6, 1.2, 1.9) * size, 2.7 * size, 14, rng):
        light = 0.42 + 0.09 * end[2] / size - 0.07 * end[0] + rng.normal() * 0.07
        for outward in directions(15, rng) * (1, 1, 0):
            length = rng.uniform(1.0, 2.3) * size
            arch = outward * 0.62 * down**0.45 + Z * (0.3 * np.sin(down**0.5 * np.pi))
            stalks = end + arch - Z * length * down**1.6 + X * 0.25 * down**2
            shade = light - 0.42 * down[:, 0] - 0.15 * outward[0] + rng.normal() * 0.08
            spans = unit(directions(40, rng) * 0.5 - Z) * 0.19
            leaves(mesh, stalks, spans, 0.022, gradient(tones, shade), unit(outward + Z), rng)
    return mesh


def trees(family: str, meshes: Sequence[Mesh]) -> Iterator[Piece]:
    for index, mesh in enumerate(meshes):
        yield photograph(f"{family}_{index}", mesh, blocks="feet", contact=0.6).marked(sway=2)


def hedges(tones: Tones, haze: str) -> Iterator[Piece]:
    """`hedge` stands. `far_hedge` is hazy, and lies along the far edge of the land."""
    for index in range(4):
        mesh = Mesh()
        rng = np.random.default_rng(index)
        for at in rng.uniform(-1, 1, (5 + index, 3)) * (0.7, 0.45, 0):
            radius = rng.uniform(0.32, 0.62) * (1.1 - 0.4 * abs(at[0]))
            clump(mesh, at + Z * radius * 0.6, radius, tones, rng.uniform(0.25, 0.5), rng)
        yield photograph(f"hedge_{index}", mesh, contact=0.8)
        yield flattened(tinted(photograph(f"far_hedge_{index}", mesh), haze, 0.2), 0.2)


def grasses(seed: int, height: float, tones: Tones, plume: Tones = ()) -> Mesh:
    """A tussock bowed by the wind, and its seed heads if it has a `plume`."""
    mesh = Mesh()
    rng = np.random.default_rng(seed)
    for root in rng.uniform(-1, 1, (3 + seed % 3, 3)) * (0.5, 0.4, 0):
        lengths = rng.uniform(0.4, 1, 42)
        spans = unit(rng.normal(size=(42, 3)) * 0.24 + vec(0.2, 0, 1)) * lengths[:, None] * height
        shade = gradient(tones, lengths * 0.7 + rng.random(42) * 0.45 - 0.15)
        stalks = root + rng.normal(size=(42, 3)) * (0.1, 0.07, 0)
        leaves(mesh, stalks, spans, 0.012 + 0.008 * height, shade, Z, rng)
        for head in root + spans[np.argsort(-lengths)[: 5 if plume else 0]]:
            stalks = head + np.outer(ramp(12) - 0.3, (0.14, 0, 0.28)) * height**0.5
            fluff = unit(directions(12, rng) * 0.5 + vec(1, 0, 0.2)) * 0.15
            leaves(mesh, stalks, fluff, 0.02, gradient(plume, rng.random(12)), Z, rng)
    return mesh


def banks(color: str) -> Tileset:
    """The lowland's cliff: a man's height of soft rock, for a tile layer."""
    return Tileset("banks", lambda: _bank_tiles(color), frame=BANK_FRAME)


def _bank_tiles(color: str) -> Iterator[Piece]:
    for index in range(4):
        mesh = Mesh()
        rng = np.random.default_rng(index)
        for at in vec(-0.5, 0.5, 0)[:, None] * X + rng.normal((0, -0.2, -1.15), 0.08, (3, 3)):
            boulder(mesh, at, vec(0.62, 0.62, 1.2), rng, color, upright=0.6, floor=-2.0)
        yield replace(photograph(f"cliff_{index}", mesh), shadow=None)
