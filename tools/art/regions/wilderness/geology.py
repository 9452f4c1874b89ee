"""Cliffs, walls and boulders, all made of one region's kind of rock pillar."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator, default_rng

from art.ink import Material, Mesh
from art.ink.mesh import circle
from art.paint import blur, layer, noise, wash
from art.scenery.piece import Piece, flattened, photograph
from art.scenery.tileset import Box
from art.vec import Array, Z, ramp, smoothstep, vec

CLIFF_FRAME = Box(-84, -64, 84, 280)
CLIFF_DEPTH = 7.2  # metres: all is haze well before this


@dataclass(frozen=True)
class Geology:
    # Adds a pillar, given the middle of its foot, its radius and its height.
    pillar: Callable[[Mesh, Array, float, float, Generator], None]
    # Adds whatever grows on a ledge, given the ledge's middle and radius.
    growth: Callable[[Mesh, Array, float, Generator], None]
    shade: str  # what a cliff turns to on its way down
    haze: str  # and what it is lost in
    retouch: Callable[[Piece], Piece] = lambda piece: piece

    def photograph(self, name: str, mesh: Mesh, contact: float = 0.0) -> Piece:
        return self.retouch(photograph(name, mesh, line=1.15, contact=contact))

    def cliffs(self) -> Iterator[Piece]:
        """For the rim's tile layer."""
        for index in range(9):
            mesh, rng = Mesh(Material.WORN), default_rng([1, index])
            self._hanging(mesh, vec(0, 0.1, -0.12), 0.95, rng)
            for angle in ramp(3 + index % 2, np.pi, 2 * np.pi):
                top = vec(np.cos(angle) * 0.72, np.sin(angle) * 0.72, -(rng.random() ** 3) * 1.5)
                self._hanging(mesh, top, rng.uniform(0.48, 0.7), rng)
            yield self._sunk(f"cliff_{index}", mesh)

    def buttresses(self) -> Iterator[Piece]:
        """Pillars that stand off a cliff or alone, with their heads below the ground's level."""
        for index in range(4):
            mesh, rng = Mesh(Material.WORN), default_rng([2, index])
            side = (-1) ** index
            for x, y, drop, radius in ((0, 0, 0, 1.2), (1.2, -0.4, 1, 0.8), (-0.8, -0.9, 1.8, 0.7)):
                top = vec(x * side, y, -0.3 - 0.25 * index - drop)
                self._hanging(mesh, top, radius, rng)
                self.growth(mesh, top, radius, rng)
            yield self._sunk(f"buttress_{index}", mesh)

    def mass(self, seed: int, half_width: float, height: float) -> Mesh:
        """A knot of pillars that steps down toward the viewer."""
        mesh, rng = Mesh(Material.WORN), default_rng([3, seed])
        for y, share, girth, count in ((0.4, 1, 0.56, 2), (0, 0.68, 0.4, 3), (-0.42, 0.3, 0.27, 4)):
            for x in ramp(count, -1, 1) * (0.95 - girth):
                foot = (vec(x, y, 0) + rng.normal(size=3) * (0.08, 0.08, 0)) * half_width
                tall = height * share * rng.uniform(0.45 + 0.35 * share, 1.1)
                radius = girth * half_width * rng.uniform(0.85, 1.15)
                self.pillar(mesh, foot, radius, tall, rng)
                self.growth(mesh, foot + Z * tall, radius, rng)
        return mesh

    def walls(self, family: str, half_width: float, *heights: float) -> Iterator[Piece]:
        """For flat layers."""
        for index, height in enumerate(heights):
            mesh = self.mass(round(height * 10) + index, half_width, height)
            yield grounded(self.photograph(f"{family}_{index}", mesh))

    def boulders(self) -> Iterator[Piece]:
        for family, sizes in (("rock", (0.7, 0.85, 0.62, 0.95)), ("stones", (0.3, 0.42, 0.36))):
            for index, size in enumerate(sizes):
                mesh, rng = Mesh(Material.WORN), default_rng([4, index, len(family)])
                self.pillar(mesh, Z * 0, size * 0.8, size * rng.uniform(0.7, 1.3), rng)
                for angle in circle(4) + rng.normal(size=4) * 0.5:
                    foot = vec(np.cos(angle), np.sin(angle) * 0.8, 0) * size * 0.8
                    small = size * rng.uniform(0.22, 0.5)
                    self.pillar(mesh, foot, small, small * 1.2, rng)
                piece = self.photograph(f"{family}_{index}", mesh, size)
                yield piece.marked(blocks="feet") if family == "rock" else piece

    def _hanging(self, mesh: Mesh, top: Array, radius: float, rng: Generator) -> None:
        self.pillar(mesh, top * (1, 1, 0) - Z * CLIFF_DEPTH, radius, CLIFF_DEPTH + top[2], rng)

    def _sunk(self, name: str, mesh: Mesh) -> Piece:
        piece = self.photograph(name, mesh)
        down = piece.offsets()[1] / CLIFF_FRAME.bottom
        down += 0.025 * noise(default_rng(len(down)), down.shape[::-1], (120, 30)) * (down < 0.9)
        color = wash(piece.picture[..., :3], self.shade, 0.5 * smoothstep(0.05, 0.6, down))
        color = wash(color, self.haze, smoothstep(0.35, 0.9, down))
        alpha = piece.picture[..., 3] * smoothstep(0.98, 0.58, down)
        return replace(piece, picture=layer(color, alpha), shadow=None)


def grounded(piece: Piece) -> Piece:
    """For a flat layer. It keeps only the shade at its foot, since more would fall on the sky."""
    foot = piece.picture[..., 3] * smoothstep(-50, -10, piece.offsets()[1])
    shade = blur(np.roll(foot, (5, 6), (0, 1)), 6) * 1.4
    return flattened(replace(piece, shadow=shade.clip(0, 1)), 0.55)
