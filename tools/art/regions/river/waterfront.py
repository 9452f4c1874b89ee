"""The ferry inn, houses on stilts, jetties and nets."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

import numpy as np
from numpy.random import Generator

from art.ink import Material, Mesh
from art.regions.lowland.carpentry import (
    BOARDS,
    CANE,
    GREY_BOARDS,
    SLATE,
    TIMBER,
    basket,
    boarding,
    decking,
    facing,
    gable,
    lattice,
    pole,
    railing,
    thatch,
    tiled_roof,
)
from art.regions.lowland.signs import shop_flag
from art.regions.river.mirror import reflection
from art.scenery import colors
from art.scenery.fittings import SIDES, masonry, paper_lantern
from art.scenery.piece import AXIS_YAW, TILE_METRES, Piece, lit, photograph
from art.scenery.roofs import hip_roof
from art.vec import ORIGIN, Array, X, Y, Z, lerp, ramp, spline, vec

TWINE = "#dcd8c0"


def pieces() -> Iterator[Piece]:
    yield lit(facing("ferry_inn", _inn(), "x", (5, 3)), 5, -70, 20)
    yield shop_flag("wine_flag", "酒", "#c3402f")
    for axis, yaw in AXIS_YAW.items():
        house = _stilt_house(ord(axis), tiled=axis == "y")
        yield facing(f"stilt_house_{axis}", house, axis, (3, 3))
        yield reflection(f"stilt_house_{axis}", house, yaw)
    for index in range(2):
        jetty = photograph(f"jetty_{index}", _jetty(index), yaw=AXIS_YAW["x"])
        yield replace(jetty, shadow=None)
    yield facing("net_rack", _net_rack(), "x", (2, 1), "feet")
    yield photograph("lift_net", _lift_net(), yaw=10)
    yield photograph("creels", _creels(), blocks="feet", contact=0.6)


def _storey(mesh: Mesh, floor: Array, half: float, depth: float, rng: Generator) -> None:
    """Boarded walls with lit windows, behind a veranda."""
    boarding(mesh, floor, (2 * half, 2 * depth, 2.1), rng)
    for x in ramp(round(half * 1.5), 0.7 - half, half - 0.7):
        lattice(mesh, floor + (x, -depth, 0.75), 0.85, 0.85)
    for side in SIDES:
        lattice(mesh, floor + (side * half, 0, 0.8), 1.1, 0.75, Y)
    edge = floor - Y * (depth + 0.6)
    railing(mesh, edge - X * half, edge + X * half, TIMBER, 0.6)
    for x in ramp(round(half) + 1, -half, half):
        pole(mesh, edge + X * x, edge + (x, 0, 2.1), 0.07, TIMBER)


def _inn() -> Mesh:
    mesh = Mesh(Material.WORN)
    rng = np.random.default_rng(2)
    masonry(mesh, ORIGIN, (3.4, 2.0), 1, color="#b4bcb0")
    mesh.box(Y * 0.3, (6.0, 2.8, 2.7), colors.PLASTER)
    for x in ramp(4, -3, 3):
        pole(mesh, (x, -1.12, 0), (x, -1.12, 2.7), 0.11, TIMBER)
        for z in (2.0, 1.55):
            paper_lantern(mesh, vec(x, -2.1, z), 0.9)
    for x in (-2.0, 0, 2.0):
        lattice(mesh, vec(x, -1.1, 0.9 if x else 0.3), 1.35, 1.0 if x else 1.7)
    lattice(mesh, vec(3.0, 0.3, 0.9), 1.4, 1.0, Y)
    for x in ramp(4, -0.54, 0.54):
        mesh.box((x, -1.24, 1.3), (0.33, 0.03, 0.75), "#35609c", ink=0.4)
    hip_roof(mesh, vec(0, 0.1, 2.5), (3.55, 2.05), 1.3, 0.4, SLATE)
    _storey(mesh, vec(0, 0.5, 2.95), 2.6, 1.0, rng)
    gable(mesh, vec(0, 0.3, 5.0), (2.6, 1.3), 1.0, colors.PLASTER)
    tiled_roof(mesh, vec(0, 0.3, 4.95), (3.1, 1.7), 1.25, 0.4)
    for x in (-2.8, 2.8):
        paper_lantern(mesh, vec(x, -1.4, 4.6), 0.9)
    return mesh


def _stilt_house(seed: int, tiled: bool) -> Mesh:
    mesh = Mesh(Material.WORN)
    rng = np.random.default_rng(seed)
    floor = Z * 1.3
    for x, y in product(ramp(4, -1.8, 1.8), (-1.6, 0, 1.4)):
        pole(mesh, (x + rng.normal(0, 0.08), y, 0), floor + (x, y, -0.1), 0.075, BOARDS[0])
    for side in SIDES:
        pole(mesh, (side * 1.8, -1.65, 0.25), (side * 0.6, -1.65, 1.2), 0.04, CANE)
        pole(mesh, (side * 1.85, -1.6, 0.25), (side * 1.85, 0, 1.2), 0.04, CANE)
    decking(mesh, floor - Y * 0.1, 4.0, 3.3, rng)
    _storey(mesh, floor + Y * 0.2, 1.7, 1.2, rng)
    if tiled:
        gable(mesh, Z * 3.35, (1.7, 1.4), 0.95, colors.PLASTER)
        tiled_roof(mesh, Z * 3.3, (2.15, 1.8), 1.15, 0.3)
    else:
        thatch(mesh, Z * 3.35, (2.3, 1.8), 1.4, rng)
    for x in (-1.9, 1.9):
        paper_lantern(mesh, vec(x, -1.85, 2.75), 0.85)
    mesh.box((0.6, -1.68, 1.35), (0.5, 0.04, 0.6), "#4f86b8", ink=0.4)
    return mesh


def _jetty(seed: int) -> Mesh:
    """Two tiles each way, to cover the strip of land that makes it walkable."""
    mesh = Mesh(Material.WORN)
    rng = np.random.default_rng(seed)
    edge = TILE_METRES + 0.25
    for x, y in product((-0.7, 0.7), SIDES):
        top = 0.3 + 0.2 * rng.random() if x < 0 else -0.1
        mesh.lathe((x, y * edge, 0), [(0.1, -0.65), (0.1, top), (0, top)], GREY_BOARDS[0])
    mesh.box(Z * -0.26, (2 * TILE_METRES, 2 * edge - 0.1, 0.16), TIMBER)
    decking(mesh, ORIGIN, 2 * TILE_METRES, 2 * edge, rng)
    return mesh


def _net(mesh: Mesh, knots: Array) -> None:
    for cord in (*knots, *knots.swapaxes(0, 1)):
        mesh.tube(cord, 0.011, TWINE, sides=3, ink=0, material=Material.LEAF)


def _net_rack() -> Mesh:
    mesh = Mesh(Material.WORN)
    for x in (-1.3, 0, 1.3):
        pole(mesh, X * x, (x * 1.05, 0, 2.2), 0.045, BOARDS[0])
    across, down = np.meshgrid(ramp(23, -1, 1), ramp(12))
    sag = 0.3 * abs(np.sin(across * np.pi))
    knots = np.stack([across * (1.35 - 0.15 * down), -0.45 * down**2, 2.05 - sag - 1.5 * down], -1)
    _net(mesh, knots)
    mesh.tube(knots[0], 0.025, TIMBER, ink=0.2)
    for cork in knots[-1, ::2]:
        mesh.ball(cork, 0.06, "#e8843c", ink=0.3)
    return mesh


def _lift_net() -> Mesh:
    """A square net, hung over the water from a bamboo boom."""
    mesh = Mesh(Material.WORN)
    hook = vec(-0.4, 0, 2.7)
    mesh.tube(spline([X * 2.8, vec(1.5, 0, 1.9), hook], 10), (0.06, 0.03), CANE)
    for side in SIDES:
        pole(mesh, (1.7, side * 0.5, 0), (1.7, 0, 1.75), 0.04, BOARDS[0])
    u, v = np.meshgrid(ramp(15, -1, 1), ramp(15, -1, 1))
    knots = np.stack([(u + v * 0.4) * 1.1 - 0.4, v - u * 0.4, 0.25 + 0.4 * (u**2 + v**2)], -1)
    _net(mesh, knots)
    for corner in knots[::14, ::14].reshape(4, 3):
        mesh.tube(
            spline([hook, lerp(hook, corner, 0.6) + Z * 0.45, corner], 8), 0.025, CANE, ink=0.4
        )
    return mesh


def _creels() -> Mesh:
    mesh = Mesh(Material.WORN)
    rng = np.random.default_rng(4)
    basket(mesh, vec(-0.3, -0.25, 0), 0.34, "#c4d8e0", rng)
    basket(mesh, vec(0.4, -0.3, 0), 0.26, "#e8845c", rng)
    trap = [(0.26, 0), (0.36, 0.35), (0.3, 0.7), (0.12, 0.9), (0.2, 1.05)]
    for start in range(4):
        mesh.lathe((0.1, 0.3, 0), trap[start : start + 2], CANE, ink=0.4)
    return mesh
