"""Red sandstone in level beds, and the little that grows on it."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.random import Generator, default_rng

from art.ink import Material, Mesh
from art.paint import layer, noise, wash
from art.regions.wilderness.falls import waterfall
from art.regions.wilderness.geology import Geology
from art.regions.wilderness.surfaces import blot
from art.scenery.foliage import dome, leaves
from art.scenery.piece import Piece, flattened, photograph
from art.vec import Array, Z, gradient, lerp, ramp, smoothstep, unit, vec

BEDS = ("#96483c", "#bc6444", "#d4845a", "#e4ac7c", "#f0d0a0")
SAGE = ("#3c5450", "#647c58", "#a4ac74")
STRAW = ("#8c7448", "#c8a860", "#f0dc98")
HAZE = "#a894a8"


def bed_color(height: Array | float) -> Array:
    """The same at one height everywhere, so that the beds run on from rock to rock."""
    return gradient(BEDS, 0.42 + 0.2 * np.sin(height * 2.3 + 4) + 0.17 * np.sin(height * 5.9))


def pillar(mesh: Mesh, foot: Array, radius: float, height: float, rng: Generator) -> None:
    """A stack of slabs, cut by the same upright joints."""
    angles = (np.arange(7) + rng.uniform(-0.3, 0.3, 7) + rng.random()) * 2 * np.pi / 7
    corners = np.c_[np.cos(angles), np.sin(angles), 0 * angles] * rng.uniform(0.95, 1.2, (7, 1))
    level = 0.0
    while level < height - 1e-6:
        thick = rng.choice([0.16, 0.3, 0.6, 1.2, 1.7, 2.3]) * min(1, radius * 1.4)
        thick = height - level if level + thick > height - 0.12 else thick
        girth = radius * (1.08 - 0.3 * ((level + thick) / height) ** 2) * rng.uniform(0.93, 1.05)
        slab = corners * rng.uniform(0.88, 1.1, (7, 1)) * girth
        # Three points a side keep the faces flat and the corners worn.
        ring = lerp(
            slab[:, None], np.roll(slab, -1, 0)[:, None], vec(0.02, 0.3, 0.7, 0.98)[:, None]
        )
        bevel = min(0.05, thick * 0.3)
        heights = level + np.r_[0, ramp(5, bevel, thick - bevel), thick, thick + 0.01, thick + 0.03]
        spread = vec(0.96, 1.02, 1.02, 1, 0.98, 0.97, 0.95, 0.86, 0)[:, None, None]
        points = foot + ring.reshape(-1, 3) * spread + np.outer(heights, Z)[:, None]
        points[:-1] += rng.normal(size=(1, 28, 3)) * (0.04, 0.04, 0.02) * radius
        points[:-2] += rng.normal(size=(7, 28, 3)) * 0.018 * radius
        color = bed_color(points[..., 2]) * rng.uniform(0.86, 1.08, (1, 28, 1))
        color[-3:] = lerp(color[-3:], gradient(BEDS, 0.8), 0.5)
        mesh.grid(points, color, closed=True, ink=0.75, material=Material.WORN)
        level += thick


def scrub(mesh: Mesh, at: Array, radius: float, rng: Generator) -> None:
    points = dome(int(1500 * radius**2) + 30, rng)
    spans = unit(points + Z * 0.4 + rng.normal(size=points.shape) * 0.4) * 0.17
    colors = gradient(SAGE, points[:, 2] * 0.8 + rng.random(len(points)) * 0.3)
    leaves(mesh, at + points * radius * (1, 1, 0.7), spans, 0.024, colors, unit(points + Z), rng)


def _dry_tuft(mesh: Mesh, at: Array, rng: Generator) -> None:
    lengths = rng.uniform(0.2, 0.6, 26)
    spans = unit(rng.normal(size=(26, 3)) * 0.42 + vec(0.2, 0, 1)) * lengths[:, None]
    colors = gradient(STRAW, lengths * 1.3 + rng.normal(size=26) * 0.2)
    leaves(mesh, at + rng.normal(size=(26, 3)) * (0.07, 0.05, 0), spans, 0.015, colors, Z, rng)


def _growth(mesh: Mesh, at: Array, radius: float, rng: Generator) -> None:
    seat = at + rng.normal(size=3) * (0.3, 0.3, 0) * radius
    if rng.random() < 0.5:
        scrub(mesh, seat, min(0.6, radius * 0.5), rng)
    else:
        _dry_tuft(mesh, seat, rng)


def weathered(piece: Piece) -> Piece:
    """Dry strokes along the beds, and dark varnish down them."""
    size = (piece.picture.shape[1], piece.picture.shape[0])
    rng = default_rng(size)
    beds = noise(rng, size, (14, 2.2), 2) + 0.6 * noise(rng, size, (30, 22), 1)
    runs = noise(rng, size, (3, 26), 2) + noise(rng, size, (34, 40), 1)
    bare = 1 if piece.glow is None else 1 - piece.glow
    dark = (0.22 * smoothstep(1.2, 1.8, beds) + 0.12 * smoothstep(1.2, 2.0, runs)) * bare
    color = wash(piece.picture[..., :3], "#4c2838", dark)
    color = wash(color, BEDS[4], 0.2 * smoothstep(-1.2, -1.8, beds) * bare)
    return replace(piece, picture=layer(color, piece.picture[..., 3]))


SANDSTONE = Geology(pillar, _growth, "#6c4868", HAZE, weathered)


def pieces() -> Iterator[Piece]:
    yield from SANDSTONE.walls("crag", 2.9, 7.4, 6.2, 5.2)
    yield from SANDSTONE.walls("bluff", 2.1, 3.4, 2.3, 2.8)
    for index, height in enumerate((3.0, 2.2)):
        knoll = SANDSTONE.photograph(f"knoll_{index}", SANDSTONE.mass(index, 2.5, height), 2.4)
        yield knoll.marked(blocks="all", footprint_x=3, footprint_y=3)
    yield from SANDSTONE.buttresses()
    yield from SANDSTONE.boulders()
    yield waterfall("spring", 30, 128, ("#4c88a8", "#84bcd0", "#c4e4ec", "#fbfff8"))
    yield blot("cleft", (70, 80), "#28141e", 1.0)
    for index in range(4):
        mesh, rng = Mesh(), default_rng(index)
        for at in rng.uniform(-1, 1, (2 + index, 3)) * (0.7, 0.6, 0):
            _dry_tuft(mesh, at, rng)
        yield flattened(photograph(f"dry_grass_{index}", mesh))
        scrub(mesh, Z * 0, 0.45 + 0.08 * index, rng)
        scrub(mesh, vec(0.5 * (-1) ** index, -0.2, 0), 0.35, rng)
        yield photograph(f"scrub_{index}", mesh, contact=0.6).marked(sway=1)
