"""What monks and miners left behind."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.random import default_rng

from art.ink import Material, Mesh
from art.ink.mesh import circle
from art.regions.cave.glows import AMETHYST, JADE, crystal
from art.regions.wilderness.geology import grounded
from art.regions.wilderness.timber import BARK, PLANK, deck, ladder, log, rope
from art.scenery import colors
from art.scenery.fittings import SIDES, masonry, paper_lantern, plaque
from art.scenery.foliage import bush, ivy
from art.scenery.piece import AXIS_YAW, Piece, lit, photograph
from art.scenery.roofs import hip_roof
from art.vec import Array, X, Y, Z, gradient, ramp, rotation, vec

CARVED = "#a8a4bc"
CANDLELIGHT = ("#ffd070", "#d86c38", "#4c2438")


def pieces() -> Iterator[Piece]:
    yaw = AXIS_YAW["x"]
    yield lit(photograph("ruined_gate", _gate(), yaw=yaw, footprint=(4, 1), shines=True), 3, 0, -90)
    yield lit(grounded(photograph("niches", _niches(), yaw=-12, shines=True)), 4, 0, -70)
    yield lit(grounded(photograph("adit", _adit(), yaw=-14, shines=True)), 3.4, 0, -50)
    cart = photograph("ore_cart", _cart(), yaw=yaw, blocks="feet", contact=0.8, shines=True)
    yield lit(cart, 1.4, color=JADE[4])
    lamp = photograph("miners_lamp", _lamp(), blocks="feet", contact=0.3, shines=True)
    yield lit(lamp, 3.0, 22, -70)
    yield replace(photograph("plank_walk", _plank_walk()), shadow=None)
    footway = Mesh(Material.WORN)
    deck(footway, Z * 0.15, (2.2, 1.0), default_rng(8))
    yield grounded(photograph("footway", footway, yaw=20))
    rail = photograph("rope_rail", _rope_rail(), shines=True)
    yield lit(replace(rail, shadow=None), 2.0, 0, -40, "#e8c0a0")
    yield photograph("fallen_pillar", _fallen_pillar(), yaw=20, blocks="feet", contact=0.9)


def _gate() -> Mesh:
    """A shrine's gate. One wing has lost its roof."""
    mesh, rng = Mesh(Material.WORN), default_rng(1)
    for x, height in ((-1.5, 3.5), (1.5, 3.5), (-2.9, 2.4), (2.9, 1.3)):
        masonry(mesh, X * x, (0.36, 0.42), 2, color=colors.STONE)
        mesh.tube([(x, 0, 0), (x, 0, height)], 0.19, "#b8503c", sides=12)
    for z in (2.6, 3.3):
        mesh.box(Z * z, (3.7, 0.26, 0.24), colors.BEAM)
    mesh.box((-2.2, 0, 2.1), (1.8, 0.22, 0.22), colors.BEAM)
    mesh.box((2.3, -0.1, 1.6), (1.9, 0.22, 0.22), colors.BEAM, turn=rotation(Y, 0.75))
    plaque(mesh, vec(0, -0.25, 2.95), "玉门", 0.42)
    hip_roof(mesh, Z * 3.6, (2.2, 0.8), 0.7)
    hip_roof(mesh, vec(-2.5, 0, 2.45), (0.95, 0.6), 0.45)
    for knot in rope(mesh, (-1.5, -0.2, 2.55), (1.5, -0.2, 2.55), 0.25)[2:-1:2]:
        mesh.box(knot - Z * 0.38, (0.14, 0.02, 0.36), "#f8d860", ink=0.4, material=Material.GLOW)
    for x in SIDES:
        paper_lantern(mesh, vec(x * 1.95, -0.6, 3.1))
    for x, z in ((-1.2, 3.65), (-2.8, 2.5), (1.6, 3.6)):
        ivy(mesh, vec(x, -0.7, z), 0.25, 1.1, rng)
        bush(mesh, vec(x, -0.45, z + 0.1), 0.3, rng)
    return mesh


def _fallen_pillar() -> Mesh:
    mesh, rng = Mesh(Material.WORN), default_rng(2)
    log(mesh, (-0.9, 0, 0.2), (0.6, 0.1, 0.3), 0.2, rng, tones=("#b8503c", "#b8503c"))
    for at in rng.normal(size=(6, 3)) * (0.55, 0.35, 0):
        tilt = rotation(Z, rng.random() * 3) @ rotation(X, rng.normal() * 0.25)
        mesh.box(at, rng.uniform(0.2, 0.5, 3), colors.STONE, turn=tilt)
    return mesh


def _niche(mesh: Mesh, sill: Array, size: float) -> None:
    """A seated Buddha in a pointed arch, between candles."""
    up = ramp(12)
    half = 0.5 * (1 - up**4) ** 0.7
    arch = sill + np.stack([np.c_[half * side, 0 * up, up * 1.4] for side in (-1, 0, 1)], 1) * size
    mesh.grid(
        arch, gradient(CANDLELIGHT, up[:, None] * 0.85 + vec(0.3, 0, 0.3)), material=Material.GLOW
    )
    mesh.tube(np.vstack([arch[:, 0], arch[::-1, 2]]), 0.07 * size, CARVED)
    mesh.box(sill - Z * 0.14 * size, vec(1.25, 0.6, 0.14) * size, CARVED)
    figure = Mesh()
    figure.ball(Z * 0.12, (0.38, 0.2, 0.13), colors.GOLD)
    figure.lathe(
        Z * 0, [(0.2, 0.1), (0.24, 0.5), (0.2, 0.62), (0.05, 0.7)], colors.GOLD, scale=(1, 0.6, 1)
    )
    figure.ball(Z * 0.8, 0.135, colors.GOLD)
    figure.ball(Z * 0.95, 0.06, colors.BEAM)
    figure.tube(
        [
            (-0.24, -0.05, 0.55),
            (-0.27, -0.12, 0.3),
            (0, -0.2, 0.24),
            (0.27, -0.12, 0.3),
            (0.24, -0.05, 0.55),
        ],
        0.06,
        colors.GOLD,
    )
    mesh.merge(figure, sill - Y * 0.12 * size, scale=size)


def _niches() -> Mesh:
    mesh = Mesh(Material.WORN)
    masonry(mesh, Y * 0.45, (2.7, 0.4), 14, color="#8884a8")
    _niche(mesh, vec(0, 0, 0.5), 1.9)
    for side in SIDES:
        for z in (0.5, 2.0):
            _niche(mesh, vec(side * 1.85, 0, z), 0.88)
    mesh.box(Y * -0.6, (3.4, 0.7, 0.25), CARVED)
    for x in ramp(9, -1.5, 1.5):
        tall = 0.4 + 0.1 * np.sin(x * 9)
        mesh.tube([(x, -0.75, 0.25), (x, -0.75, tall + 0.1)], 0.045, colors.LACQUER)
        mesh.ball(
            (x, -0.75, tall + 0.18), (0.04, 0.04, 0.09), "#fff0a0", ink=0, material=Material.GLOW
        )
    return mesh


def _adit() -> Mesh:
    """A propped tunnel, and a staging beside it."""
    mesh, rng = Mesh(Material.WORN), default_rng(3)
    mesh.box(Y * 0.3, (2.1, 0.05, 2.4), "#100c20", material=Material.GLOW)
    for y in (0.15, -0.5):
        for side in SIDES:
            log(mesh, (side * 1.15, y, 0), (side * 1.05, y, 2.4), 0.14, rng, tones=PLANK)
            log(mesh, (side * 1.05, y, 1.7), (side * 0.45, y, 2.4), 0.07, rng, tones=PLANK)
        log(mesh, (-1.45, y, 2.45), (1.45, y, 2.45), 0.15, rng, tones=PLANK)
    paper_lantern(mesh, vec(-0.75, -0.75, 1.95))
    deck(mesh, vec(2.6, -0.3, 1.9), (1.2, 0.55), rng)
    for x in (1.6, 3.6):
        log(mesh, (x, -0.8, 0), (x, -0.8, 2.5), 0.07, rng)
    log(mesh, (1.6, -0.8, 0.2), (3.6, -0.8, 1.7), 0.05, rng)
    ladder(mesh, vec(3, -1.4, 0), vec(3, -0.85, 2.1))
    mesh.lathe((2.1, -0.3, 1.9), [(0.22, 0), (0.34, 0.4), (0, 0.3)], PLANK[2])
    for lean in (-0.5, 0.1, 0.5):
        crystal(mesh, vec(2.1, -0.3, 2.1), rotation(Y, lean), 0.55, AMETHYST)
    for y in ramp(6, -2.6, 0):
        mesh.box(Y * y, (1.3, 0.18, 0.05), BARK[2], ink=0.6)
    for side in SIDES:
        mesh.box((side * 0.42, -1.3, 0.05), (0.07, 3, 0.06), colors.IRON)
    return mesh


def _cart() -> Mesh:
    mesh, rng = Mesh(Material.WORN), default_rng(4)
    for course in range(3):
        size = (1.15 + 0.1 * course, 0.75 + 0.07 * course, 0.17)
        mesh.box(Z * (0.3 + 0.18 * course), size, gradient(PLANK, rng.random()))
    for x in (-0.4, 0.4):
        wheel = [(0, -0.04), (0.26, -0.04), (0.26, 0.04), (0, 0.07)]
        mesh.lathe((x, -0.48, 0.26), wheel, colors.IRON, turn=rotation(X, np.pi / 2))
    for angle in circle(9):
        root = vec(np.cos(angle) * 0.35, np.sin(angle) * 0.2, 0.75)
        crystal(
            mesh, root, rotation(Z, angle) @ rotation(Y, rng.random()), rng.uniform(0.3, 0.6), JADE
        )
    log(mesh, (1.1, -0.3, 0), (0.75, -0.2, 1.05), 0.03, rng, tones=PLANK)
    mesh.tube(
        [(0.75, -0.6, 0.9), (0.75, -0.2, 1.05), (0.75, 0.2, 0.9)], (0, 0.055, 0), colors.STEEL
    )
    return mesh


def _lamp() -> Mesh:
    mesh, rng = Mesh(Material.WORN), default_rng(5)
    log(mesh, Z * 0, (0.05, 0, 2.3), 0.07, rng)
    log(mesh, (-0.15, 0, 2.05), (0.65, 0, 2.2), 0.04, rng)
    cage = vec(0.5, 0, 1.55)
    mesh.lathe(cage, [(0.1, 0), (0.17, 0.18), (0.12, 0.36)], "#ffdc88", material=Material.GLOW)
    mesh.lathe(cage, [(0.22, 0.34), (0.03, 0.48), (0.01, 0.62)], colors.IRON)
    return mesh


def _plank_walk() -> Mesh:
    mesh, rng = Mesh(Material.WORN), default_rng(6)
    deck(mesh, Z * 0.05, (2.2, 1.9), rng)
    for x in (-1.8, 0, 1.8):
        log(mesh, (x, 2.1, -0.15), (x, -2.15, -0.15), 0.1, rng)
    log(mesh, (-2.3, -1.9, -0.3), (2.3, -1.9, -0.3), 0.13, rng)
    rope(mesh, (-2.2, -2, -0.3), (2.2, -2, -0.3), 0.6)
    return mesh


def _rope_rail() -> Mesh:
    mesh, rng = Mesh(Material.WORN), default_rng(7)
    for x in (-2.2, 0, 2.2):
        log(mesh, (x, 0, -0.2), (x, 0, 0.9), 0.07, rng)
    for side in SIDES:
        for z in (0.45, 0.82):
            rope(mesh, Z * z, (side * 2.2, 0, z), 0.14)
    paper_lantern(mesh, Z * 1.1, 0.7)
    return mesh
