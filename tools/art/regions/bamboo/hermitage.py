"""What people have built in the forest, nearly all of it from the forest."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator, default_rng
from numpy.typing import ArrayLike

from art.ink import Material, Mesh
from art.regions.bamboo.canes import cane
from art.regions.wilderness.timber import ROPE, jar, ladder, rope, thatch
from art.scenery.colors import LAMPLIGHT
from art.scenery.fittings import SIDES, paper_lantern, round_window
from art.scenery.foliage import bush
from art.scenery.piece import AXIS_YAW, TILE_METRES, Piece, along_both_axes, flattened, photograph
from art.scenery.rocks import boulder
from art.vec import Array, X, Y, Z, gradient, lerp, ramp, vec

DRIED = ("#a88444", "#ccac5c", "#e4d088")
STRAW = ("#8a6a3c", "#c09c54", "#e4c87c", "#f4e2a4")
STATUE = "#b8bcb0"
BIB = "#d8402e"


def pieces() -> Iterator[Piece]:
    yaw = AXIS_YAW["x"]
    yield photograph("hut", _hut(), yaw=yaw, blocks="all", footprint=(3, 3), shines=True)
    yield from along_both_axes("cane_fence", _fence(), 2, "feet")
    yield photograph("cane_gate", _gate(), yaw=yaw, footprint=(3, 1), shines=True)
    yield photograph("wayside_shrine", _shrine(), yaw=-25, blocks="feet", contact=0.8)
    yield photograph("little_monks", _little_monks(), yaw=-20, blocks="feet", contact=0.7)
    yield photograph("go_table", _go_table(), yaw=yaw, blocks="feet", contact=0.9)
    yield flattened(photograph("raft", _raft(), yaw=18))


def _pole(mesh: Mesh, start: ArrayLike, end: ArrayLike, radius: float, rng: Generator) -> None:
    count = 2 + int(np.linalg.norm(np.subtract(end, start)) / 0.7)
    joints = lerp(np.asarray(start, float), end, ramp(count)[:, None])
    cane(mesh, joints, radius, gradient(DRIED, rng.random()))


def _railing(mesh: Mesh, start: Array, end: Array, rng: Generator) -> None:
    for height in (0.3, 0.62):
        _pole(mesh, start + Z * height, end + Z * height, 0.035, rng)
    for foot in lerp(start, end, ramp(2 + int(np.linalg.norm(end - start) / 0.6))[:, None]):
        _pole(mesh, foot, foot + Z * 0.72, 0.035, rng)


def _hut() -> Mesh:
    """On stilts, with a veranda before the door."""
    mesh, rng = Mesh(Material.WORN), default_rng(1)
    floor, eaves = 1.0, 3.0
    for x in ramp(4, -1.9, 1.9):
        for y in (-1.9, -0.5, 1.8):
            _pole(mesh, (x, y, 0), (x, y, floor if y < -1 else eaves), 0.085, rng)
    for y in ramp(28, -2.05, 2):
        _pole(mesh, (-2.1, y, floor), (2.1 + rng.normal() * 0.05, y, floor), 0.07, rng)
    for start, end in (((1.9, -1.9, 0.1), (1.9, -0.5, 0.9)), ((1.9, 1.8, 0.1), (1.9, -0.5, 0.9))):
        _pole(mesh, start, end, 0.045, rng)
    mesh.box((0, 0.65, floor), (3.7, 2.2, eaves - floor), "#f0e4c4")
    for share in ramp(30):
        for foot in (vec(share * 3.8 - 1.9, -0.5, floor), vec(1.9, share * 2.3 - 0.5, floor)):
            _pole(mesh, foot, foot + Z * 0.6, 0.055, rng)
    mesh.box((0, -0.58, floor), (0.95, 0.06, 1.6), "#3a2c30")
    for x in SIDES:
        mesh.box((x * 0.25, -0.63, floor + 0.85), (0.45, 0.03, 0.75), "#4474a0")
        round_window(mesh, vec(x * 1.25, -0.52, floor + 1.1), 0.38, LAMPLIGHT, "#5c4030")
        _railing(mesh, vec(x * 0.5, -1.95, floor), vec(x * 2, -1.95, floor), rng)
        _railing(mesh, vec(x * 2, -1.95, floor), vec(x * 2, -0.55, floor), rng)
    mesh.box((1.87, 0.65, floor + 0.8), (0.05, 1.2, 0.7), LAMPLIGHT, material=Material.GLOW)
    for y in ramp(7, 0.05, 1.25):
        _pole(mesh, (1.92, y, floor + 0.75), (1.92, y, floor + 1.55), 0.025, rng)
    thatch(mesh, vec(0, 0.7, eaves), (2.55, 1.75), 1.5, STRAW, rng)
    ladder(mesh, vec(0, -2.8, 0), vec(0, -2.05, floor + 0.1), DRIED[1])
    for x in (-2.3, 2.3):
        paper_lantern(mesh, vec(x, -0.95, eaves - 0.4), 0.9)
    jar(mesh, (1.5, -1.1, floor), 0.6, "#5c7c74")
    jar(mesh, (-1.2, -2.3, 0), 0.7, "#7c5440")
    bush(mesh, vec(-1.5, -1.2, floor + 0.1), 0.35, rng, ("#d8608a", "#ffdce0"))
    return mesh


def _fence() -> Mesh:
    """A lattice of crossed canes."""
    mesh, rng = Mesh(Material.WORN), default_rng(2)
    half = TILE_METRES
    for x in (-half, 0, half):
        _pole(mesh, X * x, (x, 0, 1.1), 0.065, rng)
    for height in (0.25, 0.8):
        _pole(mesh, (-half, 0, height), (half, 0, height), 0.04, rng)
    for x in ramp(7, 0.3 - half, half - 0.3):
        for side in SIDES:
            top = (x + side * 0.3, side * 0.04, rng.uniform(0.92, 1.05))
            _pole(mesh, (x - side * 0.3, side * 0.04, 0), top, 0.024, rng)
    return mesh


def _gate() -> Mesh:
    mesh, rng = Mesh(Material.WORN), default_rng(3)
    for side in SIDES:
        for y in (-0.13, 0.13):
            _pole(mesh, (side * 1.6, y, 0), (side * 1.6, y, 2.9), 0.09, rng)
        _pole(mesh, (side * 1.6, 0, 1.9), (side * 0.9, 0, 2.6), 0.045, rng)
        paper_lantern(mesh, vec(side * 1.95, -0.5, 2.35))
    _pole(mesh, (-2, 0, 2.6), (2, 0, 2.6), 0.075, rng)
    thatch(mesh, Z * 2.85, (2.25, 0.8), 0.65, STRAW, rng)
    return mesh


def _monk(mesh: Mesh, at: Array, size: float) -> None:
    """A little stone figure in a red bib."""
    mesh.lathe(at, [(0.3, 0), (0.32, 0.25), (0.25, 0.58), (0.1, 0.7)], STATUE, scale=size)
    mesh.ball(at + Z * 0.85 * size, 0.2 * size, STATUE)
    mesh.ball(at + vec(0, -0.17, 0.48) * size, vec(0.21, 0.15, 0.2) * size, BIB, ink=0.5)
    for side in SIDES:
        eye = at + np.array([(side * 0.04, -0.2, 0.89), (side * 0.12, -0.17, 0.89)]) * size
        mesh.tube(eye, 0.012, "#3c484c", ink=0)


def _little_monks() -> Mesh:
    mesh, rng = Mesh(Material.WORN), default_rng(4)
    boulder(mesh, Z * 0, vec(1.05, 0.5, 0.22), rng, upright=0.6)
    for x, size in ((-0.55, 0.8), (0, 1.0), (0.52, 0.68)):
        _monk(mesh, vec(x, 0, 0.15), size)
    mesh.lathe((0, 0, 1.12), [(0.36, 0), (0, 0.2)], STRAW[2])
    bush(mesh, vec(0.9, 0.3, 0), 0.35, rng)
    return mesh


def _shrine() -> Mesh:
    mesh, rng = Mesh(Material.WORN), default_rng(5)
    boulder(mesh, Z * 0.1, vec(0.95, 0.8, 0.55), rng, upright=0.7)
    mesh.box((0, 0.35, 0.4), (1.1, 0.08, 1.5), "#7c3430")
    for x in SIDES:
        for y in SIDES:
            mesh.tube([(x * 0.55, y * 0.38, 0.3), (x * 0.55, y * 0.38, 2)], 0.055, BIB)
        mesh.ball((x * 0.3, -0.5, 0.58), 0.09, "#f0a038")
    _monk(mesh, vec(0, -0.1, 0.5), 0.95)
    thatch(mesh, Z * 1.95, (0.95, 0.7), 0.55, ("#3c644c", "#6c9050", "#b0bc6c"), rng)
    for knot in rope(mesh, (-0.55, -0.45, 1.75), (0.55, -0.45, 1.75), 0.12)[[1, 11]]:
        mesh.box(knot - Z * 0.35, (0.1, 0.02, 0.33), "#fff4d8", ink=0.4)
    return mesh


def _go_table() -> Mesh:
    mesh, rng = Mesh(Material.WORN), default_rng(6)
    mesh.lathe(Z * 0, [(0.4, 0), (0.26, 0.25), (0.36, 0.55)], STATUE)
    mesh.box(Z * 0.55, (1, 1, 0.12), "#e0c488")
    for offset in ramp(6, -0.4, 0.4):
        for size, at in (((0.8, 0.015, 0.01), Y * offset), ((0.015, 0.8, 0.01), X * offset)):
            mesh.box(at + Z * 0.67, size, "#5c4030", ink=0)
    for index, (x, y) in enumerate(rng.choice(ramp(6, -0.4, 0.4), (14, 2))):
        mesh.ball((x, y, 0.7), (0.06, 0.06, 0.03), ("#20202c", "#fffcf0")[index % 2], ink=0)
    for side in SIDES:
        mesh.lathe(X * side, [(0.2, 0), (0.28, 0.2), (0.22, 0.4), (0, 0.4)], STATUE)
    return mesh


def _raft() -> Mesh:
    mesh, rng = Mesh(Material.WORN), default_rng(7)
    x = ramp(8, -2, 2)
    for y in ramp(8, -0.55, 0.55):
        joints = np.c_[x + rng.normal() * 0.07, 0 * x + y, 0.08 + 0.4 * (x.clip(0) / 2) ** 4]
        cane(mesh, joints, 0.08, gradient(DRIED, rng.random()))
    for tie in (-1.5, 0, 1.2):
        mesh.tube([(tie, -0.68, 0.2), (tie, 0.68, 0.2)], 0.04, "#6c4c34")
    mesh.lathe((-0.8, 0.1, 0.15), [(0.2, 0), (0.32, 0.25), (0.16, 0.5), (0.22, 0.6)], ROPE)
    mesh.lathe((0.5, -0.1, 0.2), [(0.42, 0), (0, 0.22)], STRAW[2])
    _pole(mesh, (-1.7, 0.5, 0), (-2.1, 0.5, 2.4), 0.03, rng)
    paper_lantern(mesh, vec(-2.2, 0.4, 1.9), 0.8)
    return mesh
