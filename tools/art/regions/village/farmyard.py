"""The things of the market and the threshing floor."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from art.ink import Material, Mesh
from art.ink.mesh import circle
from art.regions.lowland.carpentry import (
    BOARDS,
    CANE,
    STRAW,
    TIMBER,
    basket,
    boarding,
    facing,
    pole,
    thatch,
    tiled_roof,
    wheel,
)
from art.scenery import colors
from art.scenery.fittings import SIDES, paper_lantern
from art.scenery.piece import TILE_METRES, Piece, along_both_axes, flattened, photograph
from art.vec import ORIGIN, X, Y, Z, gradient, ramp, rgb, rotation, vec

PRODUCE = ("#f08a30", "#8cba58", "#d23a28", "#f2cc50", "#f4ecd8")


def pieces() -> Iterator[Piece]:
    for index, (axis, cloth) in enumerate((("x", "#d8503c"), ("x", "#e8b040"), ("y", "#3f78a4"))):
        yield facing(f"stall_{axis}_{index}", _stall(cloth, index), axis, (2, 1), "feet")
    yield facing("festoon", _festoon(), "x", (4, 1), None)
    yield facing("well", _well(), "x", (1, 1), "feet")
    yield facing("drying_rack", _drying_rack(), "x", (2, 1), "feet")
    yield facing("dye_rack", _dye_rack(), "x", (2, 1), "feet")
    yield facing("hay_cart", _cart(), "y", (2, 1), "feet")
    yield from along_both_axes("wattle", _wattle(), 2, "feet")
    for index in range(2):
        yield photograph(f"haystack_{index}", _haystack(index), blocks="feet", contact=0.9)
        yield photograph(f"baskets_{index}", _baskets(index), blocks="feet", contact=0.5)
        yield flattened(photograph(f"trays_{index}", _trays(index)))
        yield photograph(f"hens_{index}", _fowl(index, ("#c8743c", "#f8f2e4")), line=0.6)
    yield flattened(photograph("ducks", _fowl(5, ("#fcf8ec",)), line=0.6))
    yield photograph("tea_table", _tea_table(), blocks="feet", contact=0.6)
    yield photograph("scarecrow", _scarecrow(), contact=0.2)


def _stall(cloth: str, seed: int) -> Mesh:
    mesh = Mesh(Material.WORN)
    rng = np.random.default_rng(seed)
    boarding(mesh, Y * -0.25, (2.3, 0.75, 0.7), rng)
    for index, x in enumerate(ramp(4, -0.85, 0.85)):
        basket(mesh, vec(x, -0.3, 0.7), 0.26, PRODUCE[(index + seed * 2) % 5], rng)
    for x, (y, height) in product((-1.25, 1.25), ((-0.6, 2.15), (0.6, 2.6))):
        pole(mesh, (x, y, 0), (x, y, height), 0.04, TIMBER)
    across, down = np.meshgrid(ramp(55, -1, 1), ramp(9))
    drape = 2.55 - 0.45 * down - 0.14 * np.sin(down * np.pi) - 0.08 * (1 - across**2)
    awning = np.stack([across * 1.35, 0.65 - 1.3 * down, drape], -1)
    stripes = np.where(np.arange(55)[:, None] // 5 % 2, rgb("#f8f0dc"), rgb(cloth))
    mesh.grid(awning, stripes, material=Material.CLOTH)
    scallops = np.outer(0.12 + 0.1 * abs(np.sin(ramp(55, 0, 11 * np.pi))), Z)
    mesh.grid(np.stack([awning[-1], awning[-1] - scallops]), stripes, ink=0.5)
    return mesh


def _festoon() -> Mesh:
    """Lanterns strung over a way four tiles wide."""
    mesh = Mesh(Material.WORN)
    half = 2 * TILE_METRES
    for side in SIDES:
        pole(mesh, X * side * half, (side * half, 0, 3.6), 0.05, TIMBER)
    along = ramp(15, -1, 1)
    cord = np.c_[along * half, 0 * along, 3.0 + 0.5 * along**2]
    mesh.tube(cord, 0.014, TIMBER, ink=0)
    for hook in cord[1::2]:
        paper_lantern(mesh, hook - Z * 0.3, 0.72)
    return mesh


def _well() -> Mesh:
    mesh = Mesh(Material.WORN)
    mesh.lathe(ORIGIN, [(0.95, 0), (0.95, 0.1), (0, 0.11)], "#b4b4a8", sides=8)
    curb = [(0.6, 0.1), (0.6, 0.7), (0.6, 0.72), (0.44, 0.72), (0.44, 0.4)]
    mesh.lathe(ORIGIN, curb, colors.STONE, sides=8)
    mesh.lathe(ORIGIN, [(0.45, 0.55), (0, 0.55)], "#2f5c6c")
    for side in SIDES:
        pole(mesh, X * side * 0.68, (side * 0.68, 0, 2.2), 0.06, TIMBER)
    pole(mesh, (-0.85, 0, 1.35), (0.85, 0, 1.35), 0.05, BOARDS[1])
    pole(mesh, (-0.25, 0, 1.35), (0.25, 0, 1.35), 0.12, CANE)
    mesh.lathe((0.5, -0.7, 0.1), [(0.14, 0), (0.18, 0.3), (0.14, 0.3), (0, 0.2)], BOARDS[2])
    tiled_roof(mesh, Z * 2.1, (0.9, 0.55), 0.35, 0.1)
    return mesh


def _frame(height: float) -> Mesh:
    mesh = Mesh(Material.WORN)
    for x, y in product((-1.25, 1.25), SIDES):
        pole(mesh, (x, y * 0.45, 0), (x, -y * 0.08, height + 0.25), 0.04, BOARDS[0])
    pole(mesh, (-1.45, 0, height), (1.45, 0, height), 0.04, CANE)
    return mesh


def _drying_rack() -> Mesh:
    """Strings of persimmons, peppers and maize."""
    mesh = _frame(1.9)
    rng = np.random.default_rng(1)
    for index, x in enumerate(ramp(11, -1.05, 1.05)):
        crop = ("#f08a30", "#f08a30", "#f2c040", "#d23a28")[index % 4]
        for z in np.arange(1.8, rng.uniform(0.5, 0.9), -0.13):
            mesh.ball(vec(x, 0, z) + rng.normal(0, 0.015, 3), 0.075, crop, ink=0.25)
    return mesh


def _dye_rack() -> Mesh:
    """Lengths of indigo cloth."""
    mesh = _frame(2.6)
    across, down = np.meshgrid(ramp(13), ramp(40))
    spots = np.sin(across * 9.4) * np.sin(down * 40) > 0.62
    for index, dye in enumerate(("#35609c", "#f4eedc", "#4f86b8", "#2c4c84")):
        wave = 0.14 * down * np.sin(down * 6 + index * 2)
        x = index * 0.56 - 1.1 + across * 0.48 + 0.12 * down**2
        cloth = np.stack([x, wave - 0.05, 2.62 - down * (2.1 - 0.2 * (index % 2))], -1)
        mesh.grid(cloth, np.where(spots[..., None], rgb("#dce8f0"), rgb(dye)), ink=0.6)
    return mesh


def _cart() -> Mesh:
    mesh = Mesh(Material.WORN)
    rng = np.random.default_rng(3)
    boarding(mesh, vec(0.35, 0, 0.55), (1.7, 1.0, 0.35), rng)
    thatch(mesh, vec(0.35, 0, 0.95), (0.7, 0.7), 0.75, rng)
    for side in SIDES:
        mesh.merge(wheel(0.52, 10, BOARDS[0]), (0.4, side * 0.62, 0.55))
        pole(mesh, (0, side * 0.4, 0.6), (-1.5, side * 0.35, 0.05), 0.045, BOARDS[1])
    return mesh


def _wattle() -> Mesh:
    mesh = Mesh(Material.WORN)
    rng = np.random.default_rng(5)
    for x in ramp(15, 0.1 - TILE_METRES, TILE_METRES - 0.1):
        top = vec(x + rng.normal(0, 0.04), 0, rng.uniform(0.75, 1.05))
        pole(mesh, X * x, top, 0.035, rgb(CANE) * rng.uniform(0.75, 1.1))
    for height in (0.28, 0.62):
        pole(mesh, (-TILE_METRES, -0.04, height), (TILE_METRES, -0.04, height), 0.035, BOARDS[0])
    return mesh


def _haystack(seed: int) -> Mesh:
    mesh = Mesh()
    rng = np.random.default_rng(seed)
    size = 1 - 0.22 * seed
    streaks = gradient(STRAW, rng.uniform(0.2, 0.8, 70))
    mesh.lathe(ORIGIN, [(0.72, 0), (0.82, 0.5), (0.8, 1.0)], streaks, sides=70, scale=size)
    thatch(mesh, Z * 0.85 * size, (0.92 * size, 0.92 * size), 1.15 * size, rng)
    pole(mesh, Z, Z * 2.4 * size, 0.04, TIMBER)
    return mesh


def _baskets(seed: int) -> Mesh:
    mesh = Mesh(Material.WORN)
    rng = np.random.default_rng(seed)
    for index, angle in enumerate(circle(3) + seed):
        at = vec(np.cos(angle), np.sin(angle), 0) * 0.36
        basket(mesh, at, 0.36 - 0.05 * index, PRODUCE[index + seed * 2], rng)
    return mesh


def _trays(seed: int) -> Mesh:
    """Round trays of the harvest, set out in the sun."""
    mesh = Mesh(Material.WORN)
    rng = np.random.default_rng(seed)
    for index, angle in enumerate(circle(3) + seed * 0.9):
        at = vec(np.cos(angle), np.sin(angle), 0) * 0.66
        mesh.lathe(at, [(0.5, 0), (0.55, 0.1), (0.48, 0.1), (0, 0.04)], CANE, sides=20, ink=0.6)
        grains = rng.uniform(0.75, 1.15, (7, 30, 1)) * rgb(PRODUCE[(0, 2, 3)[index]])
        mesh.lathe(at, np.c_[ramp(7, 0.46, 0), ramp(7, 0.1, 0.15)], grains, sides=30, ink=0)
    return mesh


def _fowl(seed: int, plumage: tuple[str, ...]) -> Mesh:
    flock = Mesh()
    rng = np.random.default_rng(seed)
    for index, angle in enumerate(circle(3) + seed):
        bird, color = Mesh(), plumage[index % len(plumage)]
        head = vec(0.19, 0, 0.42 if index else 0.2)
        bird.ball(Z * 0.17, (0.2, 0.13, 0.13), color)
        bird.tube([(-0.1, 0, 0.2), (-0.28, 0, 0.36)], (0.09, 0.02), color, ink=0.3)
        bird.tube([(0.1, 0, 0.2), head], (0.08, 0.05), color, ink=0.3)
        bird.ball(head, 0.062, color, ink=0.3)
        bird.tube([head, head + (0.15, 0, -0.02)], (0.04, 0.012), "#f0902c", ink=0.1)
        at = vec(np.cos(angle), np.sin(angle), 0) * rng.uniform(0.4, 0.7)
        flock.merge(bird, at, turn=rotation(Z, index * np.pi + rng.normal(0, 0.4)))
    return flock


def _tea_table() -> Mesh:
    """Under an oiled-paper parasol."""
    mesh = Mesh(Material.WORN)
    mesh.lathe(ORIGIN, [(0.2, 0), (0.1, 0.55), (0.5, 0.6), (0.5, 0.68), (0, 0.68)], BOARDS[1])
    mesh.ball((-0.2, -0.15, 0.77), (0.11, 0.11, 0.09), "#e8f0ec", ink=0.5)
    for x, y in ((-0.7, -0.2), (0.65, -0.35)):
        mesh.lathe((x, y, 0), [(0.13, 0), (0.18, 0.2), (0.15, 0.4), (0, 0.41)], "#5f8ca4")
    pole(mesh, ORIGIN, Z * 2.45, 0.03, CANE)
    ribs = rgb("#f0b860") * (1 - 0.2 * (np.arange(40) % 2))[:, None]
    canopy = ribs * vec(0.85, 1, 1.1, 0.8)[:, None, None] ** vec(0.2, 1, 1)
    mesh.lathe(ORIGIN, [(1.0, 2.0), (0.85, 2.08), (0.2, 2.32), (0, 2.38)], canopy, sides=40)
    return mesh


def _scarecrow() -> Mesh:
    mesh = Mesh(Material.WORN)
    pole(mesh, ORIGIN, Z * 1.6, 0.035, TIMBER)
    mesh.tube([(-0.7, 0, 1.3), Z * 1.35, (0.7, 0, 1.4)], (0.03, 0.06, 0.03), STRAW[2])
    mesh.tube([(-0.5, 0, 1.28), (0.5, 0, 1.36)], 0.11, "#5f7fa0")
    mesh.lathe(ORIGIN, [(0.3, 0.65), (0.17, 1.0), (0.2, 1.4)], "#5f7fa0", scale=(1, 0.5, 1))
    mesh.ball(Z * 1.56, 0.14, STRAW[3])
    mesh.lathe(ORIGIN, [(0.42, 1.66), (0, 1.9)], STRAW[2])
    return mesh
