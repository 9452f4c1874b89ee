"""Sampans, a fisherman's raft and a junk. Their bows point along x."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from art.ink import Material, Mesh
from art.regions.lowland.carpentry import (
    BOARDS,
    CANE,
    GREY_BOARDS,
    STRAW,
    TIMBER,
    basket,
    boarding,
    facing,
    lattice,
    pole,
    railing,
)
from art.regions.river.mirror import reflection
from art.scenery import colors
from art.scenery.fittings import SIDES, paper_lantern
from art.scenery.piece import Piece, photograph
from art.vec import Array, X, Y, Z, gradient, lerp, ramp, rgb, rotation, spline, vec

SAIL = ("#8c3424", "#c45a34", "#e08a50")
BATTENS = 7


def pieces() -> Iterator[Piece]:
    fleet = {
        "junk": (Mesh().merge(_junk(), scale=0.85), -168.0),
        "sampan_0": (_sampan(1), 40.0),
        "sampan_1": (_sampan(2), -25.0),
        "raft": (_raft(), 15.0),
    }
    for name, (mesh, yaw) in fleet.items():
        boat = photograph(name, mesh, yaw=yaw, shines=True)
        yield replace(boat, shadow=None).marked(sway=2)
        yield reflection(name, mesh, yaw)
    beached = Mesh(Material.WORN)
    _hull(beached, 1.6, 0.6, 0.5, 0.35, "#3f78a4")
    heeled = Mesh().merge(beached, Z * 0.1, turn=rotation(X, -0.2))
    yield facing("beached_boat", heeled, "x", (2, 1), "feet")


def _hull(mesh: Mesh, half: float, beam: float, side: float, sheer: float, trim: str) -> None:
    """Strakes that sweep up to a square bow and stern."""
    along = ramp(21, -1, 1)
    top = side + sheer * abs(along) ** 2.4

    def line(up: float, y: float) -> Array:
        width = beam * (1 - 0.62 * abs(along) ** 2.4) * (0.72 + 0.28 * up**0.6)
        return np.c_[along * half * (0.76 + 0.24 * up), y * width, top * up]

    for y in SIDES:
        for strake in range(4):
            color = trim if strake == 3 else BOARDS[strake % 2]
            mesh.grid(np.stack([line(strake / 4, y), line((strake + 1) / 4, y)]), color, ink=0.5)
        mesh.tube(line(1, y), 0.05, BOARDS[2], ink=0.7)
    for end in (0, -1):
        mesh.grid(np.array([[line(up, y)[end] for y in SIDES] for up in (0, 1)]), BOARDS[0])
    for plank in range(20):
        deck = np.stack([line(0.78, y)[plank : plank + 2] for y in SIDES])
        mesh.grid(deck, GREY_BOARDS[1 + plank % 2], ink=0.2)


def _awning(mesh: Mesh, at: Array, half: float, radius: float, tones: tuple[str, ...]) -> None:
    """A barrel of woven matting over hoops."""
    angles = ramp(19, 0, np.pi)
    hoop = (np.outer(np.cos(angles), Y) + np.outer(np.sin(angles) * 1.25, Z)) * radius
    weave = 0.3 + 0.35 * (np.add.outer(np.arange(16), np.arange(19)) % 2)
    mesh.grid(at + hoop + ramp(16, -half, half)[:, None, None] * X, gradient(tones, weave))
    for x in ramp(4, -half, half):
        mesh.tube(at + hoop * 1.02 + X * x, 0.028, CANE, ink=0.3)


def _sampan(seed: int) -> Mesh:
    mesh = Mesh(Material.WORN)
    _hull(mesh, 2.1, 0.62, 0.36, 0.35, BOARDS[0])
    _awning(mesh, vec(-0.2, 0, 0.36), 0.7, 0.58, STRAW if seed % 2 else ("#343c48", "#5c6670"))
    basket(mesh, vec(1.0, 0, 0.3), 0.25, "#c8d8dc", np.random.default_rng(seed))
    mesh.tube(spline([(1.6, 0, 0.5), (1.65, 0, 1.5), (2.0, 0, 1.9)], 8), 0.025, TIMBER)
    paper_lantern(mesh, vec(2.0, 0, 1.5), 0.7)
    pole(mesh, (-1.3, 0, 1.0), (-2.7, -0.3, 0), 0.035, BOARDS[2])
    return mesh


def _raft() -> Mesh:
    """An old man in a rain cape, and his cormorants."""
    mesh = Mesh(Material.WORN)
    along = ramp(12, -1, 1)
    for y in ramp(6, -0.35, 0.35):
        cane = np.c_[along * 2, 0 * along + y, 0.06 + 0.35 * abs(along) ** 5]
        mesh.tube(cane, 0.07, CANE, ink=0.5)
    cape = gradient(STRAW, np.random.default_rng(1).uniform(0, 0.6, 40))
    mesh.lathe(X * -0.5, [(0.42, 0.12), (0.34, 0.6), (0.26, 0.85), (0.08, 1)], cape, sides=40)
    mesh.ball((-0.45, 0, 1.03), 0.12, "#e8b890", material=Material.SKIN)
    mesh.lathe(X * -0.47, [(0.44, 1.1), (0, 1.36)], STRAW[3])
    mesh.tube(spline([(-0.3, -0.2, 0.6), (0.8, -0.3, 1.4), (1.7, -0.3, 1.6)], 8), 0.018, TIMBER)
    paper_lantern(mesh, vec(1.7, -0.3, 1.2), 0.7)
    for x in (-1.4, 0.7):
        bird = [(x - 0.2, 0, 0.15), (x, 0, 0.4), (x + 0.05, 0, 0.7), (x + 0.25, 0, 0.74)]
        mesh.tube(spline(bird, 12), (0.03, 0.14, 0.09, 0.04, 0.05, 0.01), "#2c3040")
    return mesh


def _junk() -> Mesh:
    mesh = Mesh(Material.WORN)
    rng = np.random.default_rng(3)
    _hull(mesh, 3.7, 1.15, 0.8, 0.85, colors.LACQUER)
    boarding(mesh, vec(-2.3, 0, 0.8), (1.6, 1.4, 1.15), rng)
    _awning(mesh, vec(-2.3, 0, 1.85), 0.95, 0.72, STRAW)
    for side in SIDES:
        lattice(mesh, vec(-2.3, side * 0.7, 1.35), 1.1, 0.38)
        railing(mesh, vec(-1.4, side * 1.05, 0.85), vec(1.4, side * 1.05, 0.85), TIMBER, 0.35)
        mesh.ball((2.65, side * 0.8, 0.75), (0.22, 0.1, 0.14), "#fff8e8")
        mesh.ball((2.7, side * 0.86, 0.75), 0.085, "#20242c", ink=0)
    pole(mesh, (-3.5, 0, 1.5), (-4.0, 0, 2.9), 0.035, TIMBER)
    paper_lantern(mesh, vec(-4.0, 0, 2.45))
    _battened_sail(mesh, vec(0.3, 0, 0.7), 5.0)
    _battened_sail(mesh, vec(2.7, 0.2, 1.0), 3.2)
    return mesh


def _battened_sail(mesh: Mesh, step: Array, height: float) -> None:
    """Panels that belly between battens, which fan up to a high peak."""
    pole(mesh, step, step + Z * height, 0.07, TIMBER)
    up = ramp(BATTENS)
    luff = step + np.c_[0.13 - 0.05 * up, 0 * up + 0.04, 0.2 + 0.56 * up] * height
    reach = -0.42 - 0.17 * np.sin(up * 2.6) + 0.14 * up**3
    leech = step + np.c_[reach, 0 * up + 0.1, 0.23 + 0.83 * up] * height
    across, within = ramp(12)[:, None], ramp(6)[:, None, None]
    battens = [
        lerp(a, b, across) + Y * 0.3 * np.sin(across * np.pi)
        for a, b in zip(luff, leech, strict=True)
    ]
    for index, batten in enumerate(battens):
        mesh.tube(batten, 0.035, "#4a2c28", ink=0.4)
        if index:
            belly = np.sin(within * np.pi) * (Y * 0.08 + X * 0.12 * across**4)
            tone = 0.25 + 0.6 * within[..., 0] + 0.1 * (index % 2)
            panel = lerp(batten, battens[index - 1], within) + belly
            mesh.grid(panel, gradient(SAIL, tone), material=Material.SKIN, ink=0.5)
            mesh.tube([batten[-1], step + (-0.6 * height, 0, 0.9)], 0.008, "#504440", ink=0)
    pennant = spline([(0, 0, 0), (0.4, 0, 0.06), (0.9, 0, -0.05)], 8)
    mesh.tube(step + Z * height + pennant, (0.09, 0.01), rgb("#3fa882"), ink=0.3)
