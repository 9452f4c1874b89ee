"""Lanterns, banners and the other things that stand about the sect's grounds."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from art.ink import Material, Mesh
from art.ink.mesh import circle
from art.scenery import banners, colors
from art.scenery.fittings import SIDES, guardian_lion, masonry, paper_lantern, pillar, ring
from art.scenery.flames import PHASES, smoking
from art.scenery.lettering import write
from art.scenery.piece import AXIS_YAW, Piece, animated, glowing, lit, photograph
from art.scenery.roofs import CELADON, Tiling, hip_roof
from art.vec import ORIGIN, Array, X, Z, ramp, spline, vec


def pieces() -> Iterator[Piece]:
    yaw = AXIS_YAW["x"]
    lantern = photograph(
        "stone_lantern", stone_lantern(), yaw=yaw, blocks="feet", contact=0.45, shines=True
    )
    yield glowing(lantern, 1.08, 34, "#ffd58a", 0.55)
    post = photograph("lantern_post", lantern_post(), blocks="feet", contact=0.3, shines=True)
    yield lit(post, 3, 23, -76, "#ff9c60")
    yield from banners.pieces()
    lion = Mesh(Material.WORN)
    guardian_lion(lion, ORIGIN)
    yield photograph("lion", lion, yaw=yaw, blocks="feet", contact=0.6)
    censer = photograph("censer", _censer(), blocks="feet", contact=0.5, shines=True)
    yield animated([smoking(censer, 1.4, phase) for phase in PHASES], 170)
    yield photograph("stele", _stele(), yaw=yaw, blocks="feet", contact=0.6)
    yield photograph("training_dummy", _training_dummy(), yaw=yaw, blocks="feet", contact=0.3)
    yield photograph("training_poles", _training_poles(), yaw=yaw, blocks="feet", footprint=(2, 2))
    yield photograph("bell", _bell(), yaw=yaw, blocks="feet", footprint=(2, 1))
    lamp = photograph("shrine", shrine(), yaw=yaw, blocks="feet", contact=0.8, shines=True)
    yield lit(lamp, 2, -14, -26)
    yield photograph("jars", _jars(), blocks="feet", contact=0.6)


def stone_lantern() -> Mesh:
    mesh = Mesh(Material.WORN)
    mesh.box(ORIGIN, (0.58, 0.58, 0.14), colors.STONE)
    stem = [(0.22, 0.14), (0.11, 0.28), (0.1, 0.72), (0.27, 0.86), (0.27, 0.92), (0, 0.92)]
    mesh.lathe(ORIGIN, stem, colors.STONE, sides=8)
    mesh.box(Z * 0.92, (0.27, 0.27, 0.34), colors.LAMPLIGHT, material=Material.GLOW, ink=0)
    for x, y in product((-0.15, 0.15), repeat=2):
        mesh.box((x, y, 0.92), (0.06, 0.06, 0.34), colors.STONE, ink=0.4)
    angles, outward = circle(24), ramp(6)[:, None]
    square = 1 / np.maximum(abs(np.cos(angles)), abs(np.sin(angles)))
    radius = square * 0.31 * outward
    height = 1.28 + 0.28 * (1 - outward) ** 2 + (square - 1) * 0.25 * outward**3
    cap = np.stack([np.cos(angles) * radius, np.sin(angles) * radius, height], -1)
    mesh.grid(cap, "#6d8488", closed=True)
    mesh.ball(Z * 1.6, (0.06, 0.06, 0.09), colors.STONE)
    return mesh


def lantern_post() -> Mesh:
    mesh = Mesh(Material.WORN)
    mesh.lathe(ORIGIN, [(0.22, 0), (0.17, 0.2), (0, 0.22)], colors.STONE)
    mesh.tube([ORIGIN, Z * 2.65], 0.05, colors.WOOD)
    mesh.tube(spline([(-0.2, 0, 2.4), (0.3, 0, 2.42), (0.68, 0, 2.56)], 8), 0.035, colors.WOOD)
    mesh.tube([Z * 2.0, (0.3, 0, 2.42)], 0.022, colors.WOOD)
    for height in (2.05, 1.6):
        paper_lantern(mesh, vec(0.48, 0, height), 0.82)
    return mesh


def _censer() -> Mesh:
    """A bronze tripod with sticks of incense."""
    mesh = Mesh(Material.WORN)
    mesh.lathe(ORIGIN, [(0.6, 0), (0.6, 0.12), (0.56, 0.13), (0, 0.13)], colors.STONE, sides=8)
    for angle in circle(3) + np.pi / 2:
        outward = vec(np.cos(angle), np.sin(angle), 0)
        leg = [outward * 0.3 + Z * 0.6, outward * 0.33 + Z * 0.3, outward * 0.4 + Z * 0.12]
        mesh.tube(leg, (0.11, 0.05, 0.07), colors.BRONZE)
    bowl = [(0, 0.42), (0.34, 0.48), (0.47, 0.68), (0.38, 0.9), (0.46, 0.98), (0.36, 0.98)]
    mesh.lathe(ORIGIN, bowl, colors.BRONZE, sides=18)
    mesh.lathe(ORIGIN, [(0.47, 0.7), (0.45, 0.77)], colors.GOLD, sides=18, ink=0.2)
    mesh.lathe(ORIGIN, [(0.38, 0.94), (0, 0.97)], "#cfc8bc")
    for side in SIDES:
        mesh.tube(ring(vec(side * 0.46, 0, 1.06), 0.11), 0.035, colors.BRONZE, ink=0.6)
    for x in (-0.1, 0, 0.1):
        tip = vec(x * 1.6, 0, 1.4)
        mesh.tube([vec(x, 0, 0.95), tip], 0.014, colors.LACQUER, ink=0)
        mesh.ball(tip, 0.025, colors.LAMPLIGHT, material=Material.GLOW, ink=0)
    return mesh


def _stele() -> Mesh:
    """A boundary stone that names the mountain."""
    mesh = Mesh(Material.WORN)
    masonry(mesh, ORIGIN, (0.55, 0.35), 1)
    mesh.box(Z * 0.25, (0.78, 0.24, 1.45), "#b9bdb4")
    mesh.box(Z * 1.7, (0.94, 0.36, 0.1), "#6d8488")
    mesh.ball(Z * 1.8, (0.42, 0.15, 0.2), "#6d8488")
    for glyph, top in (("云", 1.55), ("山", 0.95)):

        def face(x: Array, y: Array, top: float = top) -> Array:
            return vec(-0.25, -0.13, top) + (np.outer(x, X) - np.outer(y, Z)) * 0.5

        write(mesh, glyph, face, "#a8342c", 0.028)
    return mesh


def _training_dummy() -> Mesh:
    mesh = Mesh(Material.WORN)
    masonry(mesh, ORIGIN, (0.3, 0.3), 1)
    mesh.lathe(ORIGIN, [(0.14, 0.2), (0.14, 1.6), (0.12, 1.65), (0, 1.66)], colors.PALE_WOOD)
    for x, height in ((-0.2, 1.32), (0.2, 1.32), (0, 1.0)):
        mesh.tube([Z * height, (x, -0.52, height + 0.04)], (0.05, 0.03), colors.PALE_WOOD)
    mesh.tube([Z * 0.7, (0, -0.4, 0.6), (0, -0.48, 0.25)], 0.045, colors.PALE_WOOD)
    for height in (1.45, 1.12):
        mesh.tube([Z * height, Z * (height + 0.1)], 0.155, "#e0cfa0", sides=12, ink=0.5)
    return mesh


def _jars() -> Mesh:
    """Wine jars, sealed with red cloth."""
    mesh = Mesh(Material.WORN)
    belly = [(0.16, 0), (0.29, 0.25), (0.32, 0.45), (0.24, 0.62), (0.13, 0.68)]
    seal = [(0.2, 0.62), (0.13, 0.7), (0.16, 0.76), (0, 0.8)]
    for at, size, glaze in (
        (vec(0.05, 0.25, 0), 1.2, "#7a4c36"),
        (vec(-0.36, -0.15, 0), 0.85, "#4c5c64"),
        (vec(0.32, -0.28, 0), 0.7, "#96683f"),
    ):
        mesh.lathe(at, belly, glaze, scale=size)
        mesh.lathe(at, seal, colors.FIRE_SECT, scale=size, ink=0.6)
        label = at + vec(0, -0.31, 0.4) * size
        mesh.ball(label, vec(0.1, 0.03, 0.12) * size, colors.PLASTER, ink=0.3)
    return mesh


def _training_poles() -> Mesh:
    """Plum-blossom poles, on which disciples practise their footwork."""
    mesh = Mesh(Material.WORN)
    rng = np.random.default_rng(2)
    for x, y in product((-1.0, 0, 1.0), repeat=2):
        foot = vec(x, y, 0) + rng.normal(size=3) * (0.16, 0.16, 0)
        height = 0.85 + 0.25 * (y - x) + rng.uniform(-0.15, 0.2)
        mesh.lathe(foot, [(0.19, 0), (0.16, 0.2), (0.16, height)], colors.PALE_WOOD)
        mesh.lathe(foot, [(0.16, height), (0, height + 0.01)], "#e6cfa0", ink=0.5)
        mesh.lathe(foot, [(0.175, height - 0.2), (0.175, height - 0.1)], colors.BEAM, ink=0.4)
    return mesh


def _bell() -> Mesh:
    """The alarm bell, under a roof of its own."""
    mesh = Mesh(Material.WORN)
    masonry(mesh, ORIGIN, (1.35, 0.62), 1)
    for side in SIDES:
        pillar(mesh, vec(side * 0.95, 0, 0.25), 2.4, 0.11)
    mesh.box(Z * 2.3, (2.4, 0.2, 0.24), colors.BEAM)
    hip_roof(mesh, Z * 2.65, (1.45, 0.66), 0.5)
    bell = [(0.56, 0.7), (0.46, 0.86), (0.42, 1.45), (0.32, 1.72), (0.05, 1.82), (0.04, 2.3)]
    mesh.lathe(ORIGIN, bell, "#a89050", sides=20)
    for radius, height in ((0.47, 0.9), (0.44, 1.38)):
        mesh.lathe(ORIGIN, [(radius, height), (radius, height + 0.07)], colors.BRONZE, ink=0.3)
    return mesh


def shrine(tiling: Tiling = CELADON) -> Mesh:
    """A wayside shrine to the mountain god, lit from within."""
    mesh = Mesh(Material.WORN)
    masonry(mesh, ORIGIN, (0.68, 0.62), 2, seed=3)
    mesh.box((0, 0.08, 0.5), (0.95, 0.7, 1.1), colors.PLASTER)
    mesh.box((0, -0.26, 0.52), (0.58, 0.06, 0.75), "#f7a850", material=Material.GLOW)
    for height, radius in ((0.68, 0.17), (0.94, 0.09)):
        mesh.ball((0, -0.33, height), (radius, 0.08, radius * 1.15), colors.WOOD, ink=0.3)
    for x, y in product((-0.48, 0.48), (-0.36, 0.42)):
        pillar(mesh, vec(x, y, 0.5), 1.15, 0.06)
    mesh.box(Z * 1.52, (1.1, 0.9, 0.16), colors.LACQUER)
    hip_roof(mesh, Z * 1.75, (0.85, 0.62), 0.5, tiling=tiling)
    return mesh
