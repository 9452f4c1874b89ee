"""The great hall, and a hall for each sect, which its roof alone would tell from the others."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from art.ink import Material, Mesh
from art.scenery import colors
from art.scenery.fittings import SIDES, balustrade, masonry, paper_lantern, plaque
from art.scenery.piece import AXIS_YAW, Piece, lit, photograph
from art.scenery.roofs import Tiling, hip_roof, octagonal_roof
from art.scenery.storeys import Livery, facade, octagonal_storey, skirt, stairs, storey, terrace
from art.vec import X, Y, Z, ramp, rotation, spline, vec

VERMILION = "#c4483a"
GOLDEN = Tiling("#dc9a30", "#ffdc74", "#f0c45c", "#ffe9a0")
IMPERIAL = Livery(GOLDEN, VERMILION)
CLOUD = Livery(Tiling("#35609c", "#84b4dc", "#f2f0e8", "#dce8f0"), "#f6f3ea", "#3f7cb0")
JADE = Livery(Tiling("#2a8464", "#7ccca0", "#f0e6bc", "#e6f0c8"), "#f3ecc8", "#3a9474")
FIRE = Livery(Tiling("#443c4c", "#7c7080", "#d83c30", "#f0a848"), "#544a5c", "#d0342c")
IRON = Livery(Tiling("#56606e", "#a0aab4", "#eea030", "#d0d4d4"), "#eea840", "#565e6e")


def pieces() -> Iterator[Piece]:
    hall = partial(photograph, yaw=AXIS_YAW["x"], blocks="all", shines=True)
    yield lit(hall("great_hall", great_hall(), footprint=(7, 5)), 6, -80, -30)
    yield lit(hall("cloud_hall", cloud_hall(), footprint=(4, 4)), 4, -60, -30)
    yield lit(hall("jade_hall", _jade_hall(), footprint=(4, 4)), 4, -60, -30)
    yield lit(hall("fire_hall", _fire_hall(), footprint=(6, 3)), 4, -50, -30)
    yield lit(hall("iron_hall", _iron_hall(), footprint=(5, 3)), 4, -50, -30)


def great_hall() -> Mesh:
    mesh = Mesh(Material.WORN)
    floor = terrace(mesh, (4.9, 2.9), 4, 1.7, colors.MARBLE)
    # No foot treads the carved slab up the middle of the stair.
    slab = np.array([[(x, -2.85, 1.04), (x, -4.3, 0.08)] for x in (-0.5, 0.5)])
    mesh.grid(slab, "#b4442f")
    mesh.tube(slab[0], 0.06, colors.MARBLE, ink=0.6)
    mesh.tube(slab[1], 0.06, colors.MARBLE, ink=0.6)
    turns, radii = ramp(30, 0, 11), ramp(30, 0.34, 0.03)
    fall = (slab[0, 1] - slab[0, 0]) * 0.55
    for middle in ramp(2, 0.27, 0.73) / 0.55:
        scroll = np.outer(np.cos(turns) * radii, X) + np.outer(middle + np.sin(turns) * radii, fall)
        mesh.tube(scroll + (0, -2.85, 1.06), 0.035, colors.GOLD, ink=0.3)
    eaves = storey(mesh, floor + Y * 0.2, (3.8, 1.75), 2.3, IMPERIAL, door=True)
    floor = skirt(mesh, eaves, (4.65, 2.6), 1.45, GOLDEN)
    eaves = storey(mesh, floor, (3.15, 1.15), 0.85, IMPERIAL)
    plaque(mesh, floor + (0, -2.0, 0.35), "武林", 0.52)
    floor = skirt(mesh, eaves, (3.9, 1.9), 1.25, GOLDEN)
    eaves = storey(mesh, floor, (2.4, 0.7), 0.7, IMPERIAL)
    hip_roof(mesh, eaves, (3.15, 1.45), 1.15, tiling=GOLDEN)
    return Mesh().merge(mesh, Y * 0.62)


def cloud_hall() -> Mesh:
    """A tower with a balcony from which to watch the clouds."""
    mesh = Mesh(Material.WORN)
    floor = terrace(mesh, (2.8, 2.45), 2, 1.0, colors.MARBLE)
    eaves = storey(mesh, floor + Y * 0.15, (1.9, 1.6), 2.2, CLOUD, door=True)
    floor = skirt(mesh, eaves, (2.7, 2.4), 1.1, CLOUD.tiling)
    plaque(mesh, eaves + (0, -2.3, -0.3), "云", 0.5)
    mesh.box(floor - Z * 0.1, (3.4, 2.9, 0.16), CLOUD.timber)
    corner = floor + (1.62, -1.37, 0.05)
    balustrade(mesh, corner - X * 3.24, corner)
    balustrade(mesh, corner, corner + Y * 2.74)
    eaves = storey(mesh, floor, (1.0, 0.9), 1.55, CLOUD)
    hip_roof(mesh, eaves, (1.75, 1.75), 1.5, tiling=CLOUD.tiling)
    return Mesh().merge(mesh, Y * 0.3)


def _jade_hall() -> Mesh:
    """Eight-sided, like an open lotus."""
    mesh = Mesh(Material.WORN)
    flat = rotation(Z, np.pi / 8)
    plinth = [(3.0, 0), (3.0, 0.24), (2.99, 0.25), (2.72, 0.25), (2.7, 0.26), (2.7, 0.5)]
    mesh.lathe(Z * 0, plinth, colors.STONE, sides=8, turn=flat)
    mesh.lathe(Z * 0.5, [(2.7, 0), (0, 0.01)], colors.MARBLE, sides=8, turn=flat, ink=0.5)
    stairs(mesh, vec(0, -2.45, 0.5), 0.8, colors.MARBLE)
    octagonal_storey(mesh, Z * 0.5, 1.75, 2.5, JADE, door=True)
    octagonal_storey(mesh, Z * 3.55, 1.0, 1.1, JADE)
    for side in range(5):
        paper_lantern(mesh, rotation(Z, (side - 1.5) * np.pi / 4) @ vec(0, -2.55, 2.5), 0.8)
    octagonal_roof(mesh, Z * 2.95, 2.55, 1.9, 0.62, JADE.tiling)
    octagonal_roof(mesh, Z * 4.65, 1.75, 1.5, 1, JADE.tiling)
    plaque(mesh, vec(0, -2.5, 2.62), "玉", 0.46)
    bud = [(0.3, 0), (0.12, 0.2), (0.26, 0.42), (0.2, 0.62), (0, 0.9)]
    mesh.lathe(Z * 6.05, bud, "#f6b8c0")
    return mesh


def _fire_hall() -> Mesh:
    """A steep roof crested with flames, between two low wings."""
    mesh = Mesh(Material.WORN)
    floor = terrace(mesh, (4.2, 1.7), 3, 1.2, "#9c9498")
    for side in SIDES:
        eaves = storey(mesh, floor + (side * 2.7, 0.3, 0), (0.95, 0.85), 1.7, FIRE)
        hip_roof(mesh, eaves, (1.55, 1.35), 1.0, tiling=FIRE.tiling)
    eaves = storey(mesh, floor + Y * 0.2, (1.7, 1.1), 3.2, FIRE, door=True)
    hip_roof(mesh, eaves, (2.9, 1.75), 1.9, tiling=FIRE.tiling)
    plaque(mesh, eaves + (0, -1.7, -0.4), "火", 0.55)
    for x in ramp(7, -0.95, 0.95):
        tall = 1.1 - 0.65 * abs(x)
        tongue = spline([(0, 0, 0), (0.08, 0, 0.4), (-0.05, 0, 0.7), (0.1, 0, 1)], 9) * tall
        mesh.tube(eaves + (x, 0, 2.05) + tongue, (0.13, 0.16, 0.08, 0), "#f5a038", ink=0.7)
    return Mesh().merge(mesh, Y * 0.42)


def _iron_hall() -> Mesh:
    """A keep: a low hall on a battlemented base."""
    mesh = Mesh(Material.WORN)
    stone, top = "#a4a8ac", Z * 2.25
    masonry(mesh, Z * 0, (3.45, 2.05), 9, 3, stone)
    merlons = [(x, y) for x in ramp(9, -3.2, 3.2) for y in (-1.85, 1.85)]
    merlons += [(x, y) for x in (-3.2, 3.2) for y in ramp(4, -1.1, 1.1)]
    for x, y in merlons:
        mesh.box(top + (x, y, 0), (0.48, 0.42, 0.42), "#b8bab8", ink=0.8)
    mesh.box(Y * -2.05, (2.0, 0.24, 2.05), IRON.wall)
    mesh.merge(facade(0.85, 2.2, IRON, door=True), Y * -2.17)
    for side in SIDES:
        shield = vec(side * 2.25, -2.08, 1.3)
        mesh.ball(shield, (0.42, 0.08, 0.42), IRON.wall)
        mesh.ball(shield, (0.16, 0.16, 0.16), IRON.timber)
    eaves = storey(mesh, top + Y * 0.1, (2.4, 1.0), 1.5, IRON)
    hip_roof(mesh, eaves, (3.15, 1.6), 0.9, tiling=IRON.tiling)
    plaque(mesh, top + (0, -2.25, 0.3), "铁", 0.55)
    return mesh
