"""What a great building is stacked from: terraces, stairs and latticed storeys. Each faces -y."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from art.ink import Material, Mesh
from art.scenery import colors
from art.scenery.fittings import COURSE, SIDES, balustrade, brackets, masonry, paper_lantern
from art.scenery.roofs import Tiling, hip_roof
from art.vec import Array, X, Y, Z, ramp, rgb, rotation, vec

WINDOW_LIGHT = "#f7c478"
TREAD = 0.22
FRIEZE = 0.42  # the height of the brackets between a storey and its eaves


@dataclass(frozen=True)
class Livery:
    """A building's colours."""

    tiling: Tiling
    wall: str = colors.PLASTER
    timber: str = colors.PILLAR


def terrace(
    mesh: Mesh, half_size: tuple[float, float], courses: int, stair: float, stone: str
) -> Array:
    """A railed platform with a stair `stair` metres to each side of its middle. Gives its floor."""
    width, depth = half_size
    floor = Z * courses * COURSE
    masonry(mesh, Z * 0, half_size, courses, color=stone)
    foot = stairs(mesh, floor - Y * depth, stair, stone)
    for side in SIDES:
        head = floor + (side * stair, 0.1 - depth, 0)
        corner = floor + (side * (width - 0.12), 0.1 - depth, 0)
        balustrade(mesh, head, corner)
        balustrade(mesh, head, foot + X * side * stair)
        balustrade(mesh, corner, corner + Y * (2 * depth - 0.2))
    return floor


def stairs(mesh: Mesh, head: Array, half_width: float, stone: str) -> Array:
    """Steps from `head` down to the ground. Gives the middle of their foot."""
    steps = round(head[2] / 0.14)
    for step in range(1, steps):
        size = (2 * half_width, TREAD, head[2] * (1 - step / steps))
        at = (head[0], head[1] - (step - 0.5) * TREAD, 0)
        mesh.box(at, size, rgb(stone) * (1 + 0.04 * (step % 2)), ink=0.8)
    return vec(head[0], head[1] - (steps - 1) * TREAD, 0)


def facade(half_width: float, height: float, livery: Livery, door: bool = False) -> Mesh:
    """Pillars and lit lattices, to lay on a wall at y = 0."""
    mesh = Mesh(Material.WORN)
    posts = ramp(2 * int(half_width / 1.35) + 2, -half_width, half_width)
    for x in posts:
        mesh.tube([(x, -0.06, 0), (x, -0.06, height)], 0.06 + height / 36, livery.timber, sides=10)
    for left, right in pairwise(posts):
        middle, half = (left + right) / 2, (right - left) / 2
        if door and abs(middle) < 0.1:
            _door(mesh, half - 0.14, height - 0.4, livery.timber)
        else:
            _lattice(mesh, vec(middle, 0, height * 0.34), half * 0.62, height * 0.46, livery.timber)
    return mesh


def _lattice(mesh: Mesh, sill: Array, half_width: float, height: float, timber: str) -> None:
    bars = rgb(timber) * 0.7
    mesh.box(sill - Z * 0.06, (2 * half_width + 0.12, 0.06, height + 0.12), bars, ink=0.5)
    mesh.box(sill, (2 * half_width, 0.08, height), WINDOW_LIGHT, material=Material.GLOW, ink=0)
    for x in ramp(int(half_width * 11) + 2, -half_width, half_width)[1:-1]:
        mesh.box(sill + X * x, (0.035, 0.1, height), bars, ink=0)
    for z in ramp(int(height * 4.5) + 2, 0, height)[1:-1]:
        mesh.box(sill + Z * z, (2 * half_width, 0.1, 0.03), bars, ink=0)


def _door(mesh: Mesh, half_width: float, height: float, timber: str) -> None:
    for side in SIDES:
        mesh.box(X * side * half_width / 2, (half_width - 0.03, 0.1, height), rgb(timber) * 0.8)
        for x in ramp(3, 0.25, 0.8) * half_width * side:
            for z in ramp(6, 0.15, 0.9) * height:
                mesh.ball((x, -0.06, z), 0.034, colors.GOLD, ink=0, material=Material.GLOW)


def storey(
    mesh: Mesh,
    floor: Array,
    half_size: tuple[float, float],
    height: float,
    livery: Livery,
    door: bool = False,
) -> Array:
    """Walls and brackets, dressed on the two sides that the camera sees. Gives the eaves' level."""
    width, depth = half_size
    mesh.box(floor - Z * 0.4, (2 * width, 2 * depth, height + 0.4), livery.wall)
    mesh.merge(facade(width, height, livery, door), floor - Y * depth)
    mesh.merge(facade(depth, height, livery), floor + X * width, turn=rotation(Z, np.pi / 2))
    brackets(mesh, floor + Z * (height - 0.1), half_size)
    if door:
        for x in vec(-0.85, -0.42, 0.42, 0.85) * width:
            paper_lantern(mesh, floor + (x, -depth - 0.62, height - 0.5), 0.95)
    return floor + Z * (height + FRIEZE - 0.1)


def octagonal_storey(
    mesh: Mesh, floor: Array, radius: float, height: float, livery: Livery, door: bool = False
) -> None:
    """`radius` is to the middle of a wall."""
    half_width = radius * np.tan(np.pi / 8)
    for side in range(8):
        wall = facade(half_width, height, livery, door and side == 0)
        wall.box((0, 0.05, -0.3), (2 * half_width, 0.1, height + 0.3), livery.wall, ink=0)
        turn = rotation(Z, side * np.pi / 4)
        mesh.merge(wall, floor - turn @ Y * radius, turn=turn)


def skirt(
    mesh: Mesh, eaves: Array, half_size: tuple[float, float], run: float, tiling: Tiling
) -> Array:
    """A roof that climbs `run` metres inward, to the next storey. Gives that storey's floor."""
    reach = run / half_size[1]
    rise = half_size[1] * 0.8
    hip_roof(mesh, eaves, half_size, rise, reach, tiling)
    return eaves + Z * rise * (0.38 * reach + 0.62 * reach**2.2)
