"""Timber, tile and thatch: the parts of plain buildings. Each faces -y."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike

from art.ink import Material, Mesh
from art.ink.mesh import circle
from art.scenery.fittings import SIDES, ring
from art.scenery.piece import AXIS_YAW, Blocks, Piece, photograph
from art.scenery.roofs import Tiling
from art.vec import ORIGIN, Array, Color, X, Y, Z, gradient, lerp, ramp, rgb, vec

TIMBER = "#63432f"
BOARDS = ("#7c5538", "#9c7248", "#b88e5c")
GREY_BOARDS = ("#857058", "#a38c6c", "#bfaa86")
CANE = "#c2ac6c"
DARK_TILES = ("#39414f", "#556070", "#848e96")
STRAW = ("#8a6638", "#b98f48", "#dcb866", "#f2dc98")
FLAGSTONE = "#f4dcd6"  # rosy, against the green damp of masonry's lowest course
SLATE = Tiling("#444e5e", "#8490a0", "#8c949c", "#b4b6ac")
LIT_PAPER = "#f9c878"


def facing(
    name: str, mesh: Mesh, axis: str, size: tuple[int, int], blocks: Blocks = "all"
) -> Piece:
    """A built thing whose front runs along `axis`. `size` is its length and depth in tiles."""
    footprint = size if axis == "x" else (size[1], size[0])
    shines = bool((mesh.arrays()[0][:, -1] == Material.GLOW).any())
    yaw = AXIS_YAW[axis]
    return photograph(name, mesh, yaw=yaw, blocks=blocks, footprint=footprint, shines=shines)


def pole(mesh: Mesh, start: ArrayLike, end: ArrayLike, radius: float, color: Color) -> None:
    mesh.tube([start, end], radius, color, ink=min(1.0, radius * 12))


def boarding(
    mesh: Mesh, at: Array, size: ArrayLike, rng: Generator, tones: Sequence[str] = BOARDS
) -> None:
    """A box of upright boards."""
    length, depth, height = np.asarray(size, float)
    for along, span, through in ((X, length, Y * depth), (Y, depth, X * length)):
        count = max(1, round(span / 0.22))
        for offset in ((np.arange(count) + 0.5) / count - 0.5) * span:
            board = along * (span / count - 0.02) + through + Z * height
            mesh.box(at + along * offset, board, gradient(tones, rng.random()), ink=0.25)


def decking(mesh: Mesh, at: Array, length: float, width: float, rng: Generator) -> None:
    """Planks laid across x, with their tops level with `at`."""
    count = round(length / 0.24)
    for x in ((np.arange(count) + 0.5) / count - 0.5) * length:
        size = (length / count - 0.015, width + rng.uniform(0, 0.14), 0.08)
        wood = gradient(GREY_BOARDS, rng.uniform(0.25, 1))
        mesh.box(at + (x, 0, rng.uniform(-0.09, -0.07)), size, wood, ink=0.45)


def railing(mesh: Mesh, start: Array, end: Array, color: Color, height: float = 0.75) -> None:
    bars = round(float(np.linalg.norm(end - start)) / 0.2)
    for level, radius in ((height, 0.05), (height * 0.72, 0.03), (0.1, 0.04)):
        pole(mesh, start + Z * level, end + Z * level, radius, color)
    for foot in lerp(start, end, ramp(bars + 1)[:, None]):
        pole(mesh, foot + Z * 0.1, foot + Z * height * 0.72, 0.022, color)


def lattice(mesh: Mesh, sill: Array, width: float, height: float, along: Array = X) -> None:
    """A lit paper window that shows on both sides of `sill`."""
    through = X + Y - along
    frame = along * (width + 0.14) + through * 0.1 + Z * (height + 0.14)
    mesh.box(sill - Z * 0.07, frame, TIMBER, ink=0.6)
    paper = along * width + through * 0.13 + Z * height
    mesh.box(sill, paper, LIT_PAPER, material=Material.GLOW, ink=0)
    for offset in ramp(round(width / 0.17) + 1, -0.5, 0.5)[1:-1] * width:
        mesh.box(sill + along * offset, along * 0.035 + through * 0.16 + Z * height, TIMBER, ink=0)
    for level in ramp(round(height / 0.22) + 1)[1:-1] * height:
        mesh.box(sill + Z * level, along * width + through * 0.16 + Z * 0.03, TIMBER, ink=0)


def tiled_roof(
    mesh: Mesh, at: Array, half_size: tuple[float, float], rise: float, lift: float = 0.0
) -> None:
    """Two sagging slopes of dark tiles. `lift` turns up the ends of the ridge and the eaves."""
    half, depth = half_size
    rng = np.random.default_rng(2)
    down = ramp(max(4, round(depth / 0.12)))
    section = np.outer(rise * (0.55 * (1 - down) + 0.45 * (1 - down) ** 2), Z)
    along = ramp(max(3, round(half / 0.095)), -1, 1)
    spine = at + np.outer(along * half, X) + np.outer(lift * along**4, Z)
    for side in SIDES:
        slope = spine[:, None] + section + np.outer(side * depth * down, Y)
        mesh.grid(slope, rgb(DARK_TILES[0]) * 0.7, ink=0.6)
        for rib in slope:
            weathering = 0.15 + 0.35 * down + rng.random(len(down)) * 0.4 + rng.normal() * 0.07
            mesh.tube(rib, 0.058, gradient(DARK_TILES, weathering)[:, None], sides=6, ink=0.3)
            mesh.ball(rib[-1], 0.06, "#b4b6ac", ink=0.2)
    ridge = spine + Z * (rise + 0.09)
    horn = vec(0.16, 0, 0.1), vec(0.24, 0, 0.3)
    ends = [[ridge[end] + step * (side, 1, 1) for step in horn] for end, side in ((0, -1), (-1, 1))]
    path = np.vstack([ends[0][::-1], ridge, ends[1]])
    mesh.tube(path, np.r_[0.02, np.full(len(path) - 2, 0.085), 0.02], "#6d7680", ink=0.8)


def gable(mesh: Mesh, at: Array, half_size: tuple[float, float], rise: float, color: Color) -> None:
    """The wedge of wall under a `tiled_roof`."""
    half, depth = half_size
    for x in (-half, half):
        corners = at + np.array([(x, -depth, 0), (x, depth, 0), (x, 0, rise)])
        mesh.add(corners, np.array([[0, 1, 2]]), color, ink=0.3)


def thatch(
    mesh: Mesh, at: Array, half_size: tuple[float, float], rise: float, rng: Generator
) -> None:
    """A hipped roof in shaggy courses. It is a round stack if it is no longer than it is deep."""
    half, depth = half_size
    angles = circle(int(60 * (half + depth)))
    plan = np.c_[np.cos(angles), np.sin(angles)]
    if half > depth:
        plan /= (plan**6).sum(1, keepdims=True) ** (1 / 6)
    courses = max(3, round(rise / 0.36))
    for course in range(courses):
        ragged = rng.normal(0, 0.1, len(angles)) * vec(1, 1, 0.3, 0)[:, None]
        up = (course + vec(-0.12, -0.1, 0.5, 1.15)[:, None] + ragged).clip(None, courses) / courses
        inset = up * depth
        flat = plan * np.stack([half - inset * (0.7 if half > depth else 1), depth - inset], -1)
        height = rise * (1.25 * up - 0.25 * up**2) + vec(-0.08, 0.1, 0.06, 0)[:, None]
        tone = vec(0.1, 0.72, 0.6, 0.3)[:, None] + rng.normal(0, 0.15, len(angles))
        mesh.grid(at + np.dstack([flat, height]), gradient(STRAW, tone), closed=True, ink=0.45)
    if half > depth:
        ridge = half - depth * 0.7
        pole(mesh, at + (-ridge, 0, rise), at + (ridge, 0, rise), 0.16, STRAW[1])
        for x in ramp(5, 0.1 - ridge, ridge - 0.1):
            for side in SIDES:
                foot = at + (x, side * 0.45, rise - 0.18)
                pole(mesh, foot, at + (x, -side * 0.18, rise + 0.36), 0.035, TIMBER)


def wheel(radius: float, spokes: int, color: Color, broken: float = 0.0) -> Mesh:
    """Upright about the origin. `broken` is the share of its rim that is gone."""
    mesh = Mesh(Material.WORN)
    mesh.tube(ring(ORIGIN, radius, 1.2, 1.2 + 2 * np.pi * (1 - broken)), 0.06, color, ink=0.7)
    for angle in circle(spokes):
        pole(mesh, ORIGIN, vec(np.cos(angle), 0, np.sin(angle)) * radius, 0.03, color)
    mesh.ball(ORIGIN, (0.13, 0.18, 0.13), "#c9a85c")
    return mesh


def basket(mesh: Mesh, at: Array, radius: float, goods: Color, rng: Generator) -> None:
    """Heaped with round things."""
    weave = gradient(STRAW, 0.45 + 0.3 * (np.arange(5) % 2))[:, None]
    mesh.lathe(at, np.c_[ramp(5, 0.7, 1), ramp(5, 0, 0.9)] * radius, weave, ink=0.7)
    for x, y in rng.uniform(-0.6, 0.6, (14, 2)):
        seat = at + vec(x, y, 1.25 - 0.5 * np.hypot(x, y)) * radius
        mesh.ball(seat, radius * 0.3, rgb(goods) * rng.uniform(0.85, 1.1), ink=0.3)
