"""Limestone: broken walls, and the flowstone that water has hung on them."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.random import Generator, default_rng

from art.ink import Material, Mesh
from art.ink.mesh import circle
from art.paint import layer, wash
from art.regions.wilderness.geology import Geology, grounded
from art.regions.wilderness.surfaces import blot
from art.scenery.piece import Piece, tinted
from art.scenery.rocks import boulder
from art.vec import Array, Z, gradient, ramp, smoothstep, vec

TONES = ("#12142a", "#2e3458", "#5c688c", "#989cb0", "#d0c8c0", "#f8f0d8")
LICHEN = "#4cb0a4"
DARK = "#161c3c"
DEPTHS = "#58a0c8"


def in_cave_colors(piece: Piece) -> Piece:
    """Grey rock turns violet and its moss to lichen. What shines keeps its colour."""
    color = piece.picture[..., :3]
    moss = smoothstep(0.02, 0.12, color[..., 1] - np.maximum(color[..., 0], color[..., 2]))
    toned = wash(gradient(TONES, color @ (0.34, 0.5, 0.24)), LICHEN, 0.55 * moss)
    if piece.glow is not None:
        toned = wash(toned, color, piece.glow)
    return replace(piece, picture=layer(toned, piece.picture[..., 3]))


def flowstone(mesh: Mesh, foot: Array, radii: Array, height: float, rng: Generator) -> None:
    """Tier on tier of fluted skirts. `radii` are a profile from the foot up."""
    turns = circle(44)
    level = 0.0
    while level < height:
        girth = np.interp(level / height, ramp(len(radii)), radii)
        tall = min(rng.uniform(0.8, 2.0) * (0.2 + girth * 0.8), height - level + 0.02)
        up = ramp(7)[:, None]
        upper = np.interp((level + tall) / height, ramp(len(radii)), radii)
        ribs = abs(np.sin(turns * rng.integers(4, 8) + np.sin(turns * 2 + rng.random() * 6)))
        radius = (girth + (upper * 0.8 - girth) * up**2.5) * (0.9 + 0.2 * ribs * (1 - 0.6 * up))
        drips = ribs**2 * (1 - up) * min(level, 0.45 * girth + 0.05)
        points = np.stack(
            [np.cos(turns) * radius, np.sin(turns) * radius, level + up * tall * 1.1 - drips], -1
        )
        color = gradient(["#8c8884", "#d0c8bc"], 0.2 + 0.45 * up + 0.3 * ribs + rng.normal() * 0.08)
        mesh.grid(foot + points, color, closed=True, ink=0.7, material=Material.WORN)
        level += tall
    mesh.ball(
        foot + Z * (level + tall * 0.1),
        vec(1, 1, 0.6) * max(upper, 0.03) * 0.85,
        "#d0c8bc",
        ink=0.3,
    )


def _pillar(mesh: Mesh, foot: Array, radius: float, height: float, rng: Generator) -> None:
    if foot[2] >= 0 and height > 2 * radius and rng.random() < 0.45:
        flowstone(mesh, foot, vec(1.05, 0.85, 0.6, 0.12) * radius, height * 1.1, rng)
        return
    count = max(1, round(height / radius / 3.4))
    half = height / count / 2
    for block in range(count):
        centre = foot + Z * half * (2 * block + 1) + rng.normal(size=3) * (0.1, 0.1, 0) * radius
        radii = vec(radius * 1.15, radius * 1.15, half / 0.72)
        boulder(
            mesh,
            centre,
            radii,
            rng,
            vec(1, 1, 1) * rng.uniform(0.5, 0.68),
            upright=0.6,
            floor=foot[2],
        )


def _stubs(mesh: Mesh, at: Array, radius: float, rng: Generator) -> None:
    for offset in rng.normal(size=(2, 3)) * (0.25, 0.15, 0) * radius:
        size = radius * rng.uniform(0.12, 0.26)
        flowstone(mesh, at + offset - Z * 0.3, vec(1, 0.6, 0.1) * size, size * 5, rng)


LIMESTONE = Geology(_pillar, _stubs, "#2c2c5c", DEPTHS, in_cave_colors)


def pieces() -> Iterator[Piece]:
    for wall in LIMESTONE.walls("cave_wall", 3.0, 9.5, 8.0, 8.8):
        yield _into_the_dark(wall, 170, 480, 0.8)
    for bank in LIMESTONE.walls("bank", 2.2, 2.6, 1.7, 2.1):
        yield bank
        yield tinted(bank, DARK, 0.55).named(f"dark_{bank.name}")
    yield from LIMESTONE.buttresses()
    yield from LIMESTONE.boulders()
    yield blot("cleft", (110, 130), "#080a1c", 1.0)
    for index, height in enumerate((2.5, 1.5, 2.0, 1.1)):
        piece = LIMESTONE.photograph(f"stalagmites_{index}", _stalagmites(index, height), 0.8)
        yield piece.marked(blocks="feet")
    for index in range(2):
        mesh, rng = _stalagmites(5 + index, 2.6), default_rng(index)
        flowstone(mesh, vec(0, 0.7, 0), vec(1.25, 0.75, 0.5, 0.55, 0.8, 1.2, 1.7), 13, rng)
        column = _into_the_dark(LIMESTONE.photograph(f"column_{index}", mesh), 220, 520, 0.9)
        yield grounded(column)


def _into_the_dark(piece: Piece, start: int, end: int, strength: float) -> Piece:
    """It darkens toward the roof, between two heights in pixels, and is lost above them."""
    up = -piece.offsets()[1]
    color = wash(piece.picture[..., :3], DARK, smoothstep(start, end, up) * strength)
    return replace(
        piece, picture=layer(color, piece.picture[..., 3] * smoothstep(end + 20, end - 70, up))
    )


def _stalagmites(seed: int, height: float) -> Mesh:
    mesh, rng = Mesh(), default_rng(seed)
    for x, y, share in (
        (0, 0.2, 1),
        (0.55, 0, 0.6),
        (-0.5, -0.1, 0.45),
        (0.15, -0.45, 0.28),
        (-0.85, -0.3, 0.16),
    ):
        profile = vec(1, 0.66, 0.42, 0.1) * (0.12 + 0.17 * height * share)
        flowstone(mesh, vec(x * (-1) ** seed, y, 0), profile, height * share, rng)
    return mesh
