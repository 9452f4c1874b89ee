"""What lights the cave: crystals, fungi, bright water and one shaft of day."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from numpy.random import Generator, default_rng

from art.ink import Material, Mesh
from art.ink.mesh import circle
from art.paint import blur, layer, over
from art.regions.wilderness.falls import waterfall
from art.regions.wilderness.surfaces import sunbeams
from art.scenery.piece import Piece, flattened, lit, photograph
from art.scenery.rocks import boulder
from art.vec import Array, X, Y, Z, gradient, ramp, rotation, spline, vec

# From the root to the tip, and then the colour of its light.
JADE = ("#0c5058", "#18a080", "#58e8b0", "#e0ffe0", "#a0f4d0")
AMETHYST = ("#34207c", "#7c3cd0", "#c880f8", "#ffe4ff", "#d8acf4")
AZURE = ("#1c4c9c", "#2c98e0", "#70e0f8", "#e8ffff", "#98d4f4")
AMBER = ("#8c2c48", "#e8643c", "#ffb454", "#fff4c0", "#ffc088")
WATER = ("#1c7cb0", "#40c0d4", "#a8f4f0", "#f4fffc")


def pieces() -> Iterator[Piece]:
    for family, tones in (("jade", JADE), ("amethyst", AMETHYST)):
        for index, size in enumerate((1.3, 1.0)):
            piece = _shining(f"{family}_{index}", _cluster(index, size, tones), tones, 2.6)
            yield piece.marked(blocks="feet")
            shards = _cluster(5 + index, 0.42, tones)
            yield _shining(f"{family}_shards_{index}", shards, tones, 1.2)
        great = _shining(f"great_{family}", _cluster(len(family), 2.9, tones), tones, 4.6)
        yield great.marked(blocks="all", footprint_x=2, footprint_y=2)
    for family, tones in (("azure", AZURE), ("amber", AMBER)):
        for index in range(2):
            yield _shining(f"{family}_fungi_{index}", _fungi(index, 0.5, tones), tones, 1.4)
        great = _shining(
            f"great_{family}_fungi", _fungi(len(family) + ord(family[1]), 2.0, tones), tones, 3.2
        )
        yield great.marked(blocks="feet", sway=1)
    terraces = photograph("rimstone", _rimstone(), shines=True)
    yield lit(flattened(terraces), 3.6, 0, -30, "#d0e8f0")
    fall = waterfall("cascade", 52, 230, WATER)
    frames = [_self_lit(frame) for frame in (fall, *fall.later_frames)]
    yield lit(replace(frames[0], later_frames=tuple(frames[1:])), 3.2, 0, -90, AZURE[4])
    yield _self_lit(sunbeams("daylight", (440, 600), 0.34, "#fffbe0", 0.6), 2)


def _self_lit(piece: Piece, strength: float = 0.8) -> Piece:
    return replace(piece, glow=(piece.picture[..., 3] * strength).clip(0, 1))


def haloed(piece: Piece, color: str) -> Piece:
    """A bloom round whatever shines."""
    assert piece.glow is not None
    bloom = (blur(piece.glow, 8) * 1.1).clip(0, 0.55)
    picture = over(layer(color, bloom), piece.picture)
    return replace(piece, picture=picture, glow=np.maximum(piece.glow, bloom))


def _shining(name: str, mesh: Mesh, tones: Sequence[str], reach: float) -> Piece:
    piece = haloed(photograph(name, mesh, shines=True, line=0.7), tones[4])
    return lit(replace(piece, shadow=None), reach, 0, -round(reach * 12), tones[4])


def crystal(mesh: Mesh, root: Array, turn: Array, length: float, tones: Sequence[str]) -> None:
    """A six-sided prism. Each facet has its own light, and a bright edge."""
    radius = 0.04 + length * 0.14
    for angle in circle(6) + length * 9:
        edges = angle + vec(0, 0.14, 0.15, np.pi / 3)
        ring = np.c_[np.cos(edges), np.sin(edges), 0 * edges] * radius
        facing = (turn @ ring.mean(0) / radius) @ vec(-0.8, -0.3, 0.4)
        gleam = vec(0.25, 0.25, 0, 0)
        for rows, tone in (
            ([ring * 0.7, ring + Z * length * 0.76], vec(0.1, 0.6)),
            ([ring + Z * length * 0.76, ring * 0 + Z * length], vec(0.72, 0.9)),
        ):
            color = gradient(tones[:4], tone[:, None] + 0.26 * facing + gleam)
            mesh.grid(root + np.array(rows) @ turn.T, color, ink=0.5, material=Material.GLOW)


def _cluster(seed: int, size: float, tones: Sequence[str]) -> Mesh:
    mesh, rng = Mesh(Material.WORN), default_rng(seed)
    crystal(mesh, Z * 0, rotation(Y, rng.normal() * 0.15), size * 1.25, tones)
    for index, angle in enumerate(circle(11) + rng.normal(size=11) * 0.2):
        tall = index % 2 == 0 and np.sin(angle) > -0.6
        turn = rotation(Z, angle) @ rotation(Y, rng.uniform(0.3, 0.55) + 0.35 * (not tall))
        root = vec(np.cos(angle), np.sin(angle), 0) * size * (0.2 if tall else 0.34)
        crystal(mesh, root, turn, size * rng.uniform(0.7, 1.0) * (1 if tall else 0.48), tones)
        if not tall:
            boulder(mesh, root * 1.15, rng.uniform(0.1, 0.2, 3) * size, rng, "#9c9cc0", upright=0.4)
    return mesh


def _fungi(seed: int, size: float, tones: Sequence[str]) -> Mesh:
    mesh, rng = Mesh(), default_rng(seed)
    for x, y, share in (
        (0, 0.2, 1),
        (0.5, 0, 0.62),
        (-0.42, -0.1, 0.45),
        (0.15, -0.35, 0.26),
        (-0.7, -0.2, 0.18),
    ):
        foot = vec(x * (-1) ** seed, y, 0) * size**0.6
        _toadstool(mesh, foot, size * share + 0.08, tones, rng)
    return mesh


def _toadstool(mesh: Mesh, foot: Array, tall: float, tones: Sequence[str], rng: Generator) -> None:
    head = foot + Z * tall + X * (foot[0] * 0.4 + rng.normal() * 0.08 * tall)
    stem = spline([foot, (foot + head) / 2 - X * 0.07 * tall, head], 9)
    mesh.tube(stem, vec(0.1, 0.055, 0.06) * tall, "#e8e0e8", ink=0.6)
    angles = ramp(8, 1.75, 0)
    profile = np.c_[np.sin(angles) * 0.44, np.cos(angles) * 0.26] * tall
    color = gradient(
        tones[:4],
        vec(1, 0.8, 0.62, 0.5, 0.42, 0.36, 0.3, 0.28)[:, None]
        + 0.05 * (np.arange(24) % 2)
        - 0.1 * np.cos(circle(24)),
    )
    mesh.lathe(head, profile, color, sides=24, ink=0.5, material=Material.GLOW)
    for turn, fall in rng.uniform((0, 0.2), (6.3, 1.15), (int(tall * 9), 2)):
        spot = vec(
            np.cos(turn) * np.sin(fall) * 0.44,
            np.sin(turn) * np.sin(fall) * 0.44,
            np.cos(fall) * 0.26,
        )
        mesh.ball(
            head + spot * tall,
            vec(1, 1, 0.6) * rng.uniform(0.03, 0.06),
            tones[3],
            ink=0,
            material=Material.GLOW,
        )


def _rimstone() -> Mesh:
    """Scalloped basins that spill one into the next."""
    mesh, rng = Mesh(Material.WORN), default_rng(3)
    turns = circle(120)
    for tier, count in enumerate((2, 2, 3, 2)):
        height = 1.55 - 0.44 * tier
        for x in (
            ramp(count, -0.8, 0.8) * (count - 1) + 0.75 * tier - 1 + rng.normal(size=count) * 0.3
        ):
            centre = vec(x, 1.9 - 1.15 * tier + 0.15 * x, height + rng.uniform(-0.16, 0.16))
            lobes = (
                1
                + 0.13 * abs(np.sin(turns * 3.5 + rng.random() * 6))
                + 0.08 * np.sin(turns * 2 + x)
            )
            ring = (
                np.c_[np.cos(turns) * 1.2, np.sin(turns), 0 * turns]
                * lobes[:, None]
                * rng.uniform(0.85, 1.35)
            )
            ribs = rng.uniform(0.96, 1.03, (120, 1))
            dam = [
                ring * 0.88 - Z * 0.04,
                ring * 0.93 + Z * 0.03,
                ring,
                ring * ribs * 1.03 - Z * 0.2,
                ring * ribs - Z * centre[2],
            ]
            stone = gradient(
                ["#fff4dc", "#e8d4b4", "#8c84a0"],
                vec(0, 0, 0.2, 0.55, 1)[:, None] + (ribs[:, 0] - 1) * 6,
            )
            mesh.grid(centre + np.array(dam), stone, closed=True, ink=0.7)
            water = centre + ring * vec(0, 0.55, 0.8, 0.9)[:, None, None] - Z * 0.03
            depth = gradient(WATER, vec(0.05, 0.2, 0.42, 0.75) + 0.04 * tier)[:, None]
            mesh.grid(water, depth, closed=True, ink=0, material=Material.GLOW)
    return mesh
