"""Shrubs and reeds that stand, and the small plants that lie in flat layers."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.random import Generator

from art.ink import Material, Mesh
from art.ink.mesh import circle
from art.scenery.foliage import GREENS, bush, directions, leaves
from art.scenery.piece import Piece, flattened, photograph, tinted
from art.scenery.rocks import boulder
from art.scenery.tileset import Box
from art.vec import Array, X, Z, gradient, ramp, spline, unit, vec

# The cell's own width and foot, so that these serve as tiles and as objects alike.
SMALL_FRAME = Box(-48, -44, 48, 24)
GRASS = ("#3f6c58", "#7a9e64", "#d2d290")
AZALEA = ("#d8608a", "#f59db4", "#ffdce0")
JASMINE = ("#d8d4c4", "#f6f0dc", "#fffcf0")
BUTTERCUP = ("#dca83c", "#f6d860", "#fff0a8")
IRIS = ("#6c68b8", "#9a94dc", "#d0c8f4")


def standing() -> Iterator[Piece]:
    families = {"shrub": ((), 4), "azalea": (AZALEA, 3), "jasmine": (JASMINE, 2)}
    for family, (flowers, count) in families.items():
        for index in range(count):
            mesh = _shrub(index * 7 + count, 0.46 + 0.07 * index, flowers)
            yield photograph(f"{family}_{index}", mesh, contact=0.6).marked(sway=1)
    for index in range(3):
        piece = photograph(f"juniper_{index}", _juniper(index), contact=0.7)
        yield tinted(piece, "#2c5a5c", 0.3)
    for index in range(3):
        yield photograph(f"reeds_{index}", _reeds(index), contact=0.25).marked(sway=3)


def small() -> Iterator[Piece]:
    families: dict[str, list[Callable[[Mesh, Array, Generator], None]]] = {
        "tuft": [_tuft] * 6,
        "fern": [_fern] * 3,
        "flowers": [_flowering(tones) for tones in (JASMINE, BUTTERCUP, JASMINE, AZALEA)],
        "iris": [_flowering(IRIS)] * 2,
        "pebbles": [_pebbles] * 3,
        "heath": [_heath(tones) for tones in ((), AZALEA, (), JASMINE)],
        "outcrop": [_outcrop] * 2,
    }
    for seed, (family, growers) in enumerate(families.items()):
        for index, grow in enumerate(growers):
            mesh = Mesh()
            rng = np.random.default_rng([seed, index])
            # Off centre, so that a tile layer of them shows no grid.
            for at in rng.uniform(-1, 1, (2 + index % 3, 3)) * (0.5, 0.62, 0):
                grow(mesh, at, rng)
            piece = flattened(photograph(f"{family}_{index}", mesh, line=0.5))
            yield piece.marked(field="decor")


def _shrub(seed: int, size: float, flowers: Sequence[str]) -> Mesh:
    mesh = Mesh()
    rng = np.random.default_rng(seed)
    bush(mesh, Z * 0.1, size, rng, flowers)
    for angle in circle(4) + rng.normal(size=4) * 0.5:
        at = vec(np.cos(angle), np.sin(angle) * 0.7, 0) * size * rng.uniform(0.6, 1.05)
        bush(mesh, at, size * rng.uniform(0.45, 0.75), rng, flowers)
    for angle in rng.uniform(np.pi, 2 * np.pi, 4):
        _tuft(mesh, vec(np.cos(angle) * 1.5, np.sin(angle) * 1.25, 0) * size, rng)
    return mesh


def _juniper(seed: int) -> Mesh:
    """A low, dark mat that ties taller shrubs and rocks to the ground."""
    mesh = Mesh()
    rng = np.random.default_rng(seed)
    for at in rng.uniform(-1, 1, (13, 3)) * (0.85, 0.55, 0):
        bush(mesh, at, rng.uniform(0.2, 0.38) * (1.15 - 0.5 * abs(at[0])), rng)
    return mesh


def _reeds(seed: int) -> Mesh:
    """Silver grass, with plumes bowed by the wind."""
    mesh = Mesh()
    rng = np.random.default_rng(seed)
    for _ in range(4):
        _tuft(mesh, rng.normal(size=3) * (0.16, 0.1, 0), rng, 0.8)
    for _ in range(7 + 2 * seed):
        foot = rng.normal(size=3) * (0.14, 0.1, 0)
        head = foot * 2.6 + Z * rng.uniform(0.7, 1.15)
        stem = spline([foot, (foot + head) / 2 - X * 0.04, head, head + (0.2, 0, 0.12)], 24)
        mesh.tube(stem, 0.008, "#a9ae74", sides=3, ink=0)
        plume = np.repeat(stem[15:], 2, 0)
        spans = unit(directions(len(plume), rng) * 0.5 + vec(1, 0, -0.2)) * 0.14
        silver = gradient(["#dcc8a0", "#fff6e0"], rng.random(len(plume)))
        leaves(mesh, plume, spans, 0.014, silver, Z, rng)
    return mesh


def _tuft(mesh: Mesh, at: Array, rng: Generator, height: float = 0.42) -> None:
    count = 24
    lengths = rng.uniform(0.35, 1, count)
    spans = unit(rng.normal(size=(count, 3)) * 0.34 + vec(0.12, 0, 1)) * lengths[:, None] * height
    colors = gradient(GRASS, lengths * 0.6 + rng.random(count) * 0.5 - 0.15)
    leaves(mesh, at + rng.normal(size=(count, 3)) * (0.08, 0.05, 0), spans, 0.015, colors, Z, rng)


def _fern(mesh: Mesh, at: Array, rng: Generator) -> None:
    along = ramp(9, 0.15, 1)[:, None]
    for angle in circle(7) + rng.normal(size=7) * 0.3:
        outward = vec(np.cos(angle), np.sin(angle), 0)
        rib = at + outward * along * rng.uniform(0.28, 0.42) + Z * 0.3 * np.sin(along * 2.2)
        colors = gradient(GREENS, 0.45 + along[:, 0] * 0.4 + rng.normal() * 0.1)
        for side in (-1, 1):
            spans = (vec(-outward[1], outward[0], 0) * side + outward * 0.5) * (1.2 - along) * 0.11
            leaves(mesh, rib, spans, 0.018, colors, Z, rng)


def _flowering(tones: Sequence[str]) -> Callable[[Mesh, Array, Generator], None]:
    def grow(mesh: Mesh, at: Array, rng: Generator) -> None:
        _tuft(mesh, at, rng, 0.3)
        for head in at + rng.normal((0, 0, 0.26), (0.13, 0.1, 0.05), (5, 3)):
            color = gradient(tones, rng.uniform(0.3, 1))
            mesh.ball(head, (0.042, 0.042, 0.028), color, ink=0, material=Material.GLOW)

    return grow


def _pebbles(mesh: Mesh, at: Array, rng: Generator) -> None:
    radii = vec(1.2, 1, 0.7) * rng.uniform(0.04, 0.11)
    mesh.ball(at, radii, gradient(["#a8a89c", "#d8d0b8"], rng.random()), ink=0.4)


def _heath(flowers: Sequence[str]) -> Callable[[Mesh, Array, Generator], None]:
    """Ankle-high cushions: low enough that a fighter may be drawn over them."""

    def grow(mesh: Mesh, at: Array, rng: Generator) -> None:
        bush(mesh, at * 0.75, rng.uniform(0.22, 0.32), rng, flowers)
        _tuft(mesh, at, rng, 0.3)

    return grow


def _outcrop(mesh: Mesh, at: Array, rng: Generator) -> None:
    boulder(mesh, at * 0.7, vec(0.36, 0.3, 0.17) * rng.uniform(0.6, 1.1), rng)
    _tuft(mesh, at * 0.7 + (0.15, -0.2, 0), rng, 0.3)
