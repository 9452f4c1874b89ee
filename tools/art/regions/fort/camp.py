"""The bandits' plunder and trophies."""

from collections.abc import Iterator

import numpy as np
from numpy.random import default_rng

from art.ink import Material, Mesh
from art.ink.mesh import circle
from art.paint import Canvas
from art.regions.wilderness.timber import PLANK, deck, jar, log, rope
from art.scenery.banners import cloth, hanging
from art.scenery.camp import war_drum
from art.scenery.colors import GOLD, IRON, LACQUER
from art.scenery.fittings import SIDES, paper_lantern
from art.scenery.foliage import dome
from art.scenery.piece import AXIS_YAW, Piece, animated, flattened, lit, photograph
from art.vec import Array, X, Y, Z, gradient, ramp, rgb, rotation, spline, vec

BONE = "#f2e8d0"
SOOT = "#2c2430"


def pieces() -> Iterator[Piece]:
    yaw = AXIS_YAW["x"]
    yield photograph("cage", _cage(), yaw=yaw + 12, blocks="feet", footprint=(2, 2))
    loot = photograph("loot", _loot(), yaw=-20, blocks="feet", contact=1.1, shines=True)
    yield lit(loot, 1.8, color="#ffe090")
    for index in range(2):
        yield photograph(f"wine_{index}", _wine(index), blocks="feet", contact=0.9)
    yield photograph("feast", _feast(), yaw=yaw, blocks="feet", footprint=(2, 1))
    yield photograph("pelt_frame", _pelt_frame(), yaw=-20, blocks="feet", contact=0.5)
    yield lit(photograph("lantern_line", _lantern_line(), shines=True), 3.2, 0, -60, "#ffa868")
    yield photograph("bandit_drum", war_drum("山"), yaw=-25, blocks="feet", contact=0.6)
    frames = [photograph("black_banner", _banner(phase), blocks="feet") for phase in circle(8)]
    yield animated(frames, 120)
    rug = Mesh()
    pelt(rug, Z * 0.02, X, Y, 1.35)
    yield flattened(photograph("tiger_rug", rug, yaw=45))


def ox_skull(mesh: Mesh, at: Array, size: float) -> None:
    skull = Mesh()
    profile = [(0, -0.55), (0.11, -0.5), (0.14, -0.25), (0.27, 0), (0.25, 0.17), (0, 0.24)]
    skull.lathe(Z * 0, profile, BONE, scale=(1, 0.6, 1))
    horn = spline([(0.2, 0, 0.12), (0.55, 0, 0.14), (0.78, -0.05, 0.4), (0.68, -0.1, 0.72)], 12)
    for side in SIDES:
        skull.tube(horn * (side, 1, 1), (0.1, 0.08, 0.05, 0), BONE)
        skull.ball((side * 0.13, -0.13, -0.02), (0.065, 0.04, 0.085), SOOT, ink=0)
    mesh.merge(skull, at, turn=rotation(X, -0.3), scale=size)


def pelt(mesh: Mesh, at: Array, across: Array, along: Array, size: float) -> None:
    """A tiger's skin, stretched flat."""
    x, y = np.meshgrid(ramp(31, -1, 1), ramp(81, -1, 1))
    outline = (
        (-1, -0.8, -0.72, -0.55, -0.35, 0.25, 0.48, 0.6, 0.68, 0.88, 1),
        (0.03, 0.1, 0.8, 0.75, 0.42, 0.42, 0.85, 0.75, 0.22, 0.26, 0.08),
    )
    color = gradient(["#e88830", "#e8983c", "#f8e8c8"], abs(x))
    color[np.sin(y * 30 + abs(x) * 5 + np.sin(x * 7)) > 0.35 + 0.5 * abs(x)] = rgb(SOOT)
    width = np.interp(y, *outline)
    mesh.grid(at + (across * (x * width)[..., None] + along * y[..., None]) * size, color)


def _pelt_frame() -> Mesh:
    mesh, rng = Mesh(Material.WORN), default_rng(1)
    for side in SIDES:
        log(mesh, (side * 0.85, -0.2, 0), (side * 0.8, 0.2, 2.1), 0.055, rng)
    for y, z in ((-0.15, 0.25), (0.15, 1.9)):
        log(mesh, (-1.05, y, z), (1.05, y, z), 0.045, rng)
    pelt(mesh, vec(0, -0.08, 1.05), X, vec(0, 0.2, 0.95), 0.92)
    return mesh


def _cage() -> Mesh:
    mesh, rng = Mesh(Material.WORN), default_rng(2)
    deck(mesh, Z * 0.22, (1.05, 1.05), rng)
    for quarter in range(4):
        turn = rotation(Z, quarter * np.pi / 2)
        for x in ramp(6, -1, 1)[:-1]:
            log(
                mesh,
                turn @ vec(x, -1, 0),
                turn @ vec(x, -1, 1.95),
                0.09 if x == -1 else 0.045,
                rng,
                0.2,
                PLANK,
            )
        for z in (0.35, 1.75):
            log(mesh, turn @ vec(-1.2, -1.03, z), turn @ vec(1.2, -1.03, z), 0.06, rng)
    for x in ramp(3, -0.5, 0.5):
        log(mesh, (x, -1.1, 1.85), (x, 1.1, 1.85), 0.035, rng)
    mesh.ball((0.2, 0.2, 0.25), (0.7, 0.6, 0.16), "#dcc070", ink=0.3)
    mesh.box((0.15, -1.1, 0.9), (0.24, 0.1, 0.2), GOLD)
    return mesh


def _loot() -> Mesh:
    mesh, rng = Mesh(Material.WORN), default_rng(3)
    for at, size in ((vec(-0.1, 0.3, 0), 1.0), (vec(0.95, 0.35, 0), 0.7)):
        mesh.box(at, vec(1.1, 0.7, 0.55) * size, LACQUER)
        lid = rotation(X, -0.25)
        mesh.box(at + vec(0, 0.4, 0.55) * size, vec(1.1, 0.12, 0.6) * size, "#7c2428", turn=lid)
        for x in (-0.4, 0.4):
            mesh.box(at + X * x * size, vec(0.09, 0.73, 0.56) * size, GOLD, ink=0.3)
    for heap, radii in (
        ((-0.1, 0.3, 0.52), (0.48, 0.3, 0.22)),
        ((0.95, 0.35, 0.38), (0.3, 0.2, 0.14)),
        ((0.2, -0.4, 0), (0.8, 0.45, 0.28)),
    ):
        mesh.ball(heap, radii, "#b87c28", ink=0.3)
        for coin in heap + dome(130, rng) * radii * 1.15:
            color = gradient(["#d8982c", "#f8cc50", "#fff4b0"], rng.random())
            mesh.ball(coin, (0.055, 0.055, 0.02), color, ink=0.2, material=Material.GLOW)
    vase = [(0.12, 0), (0.26, 0.4), (0.22, 0.6), (0.08, 0.75), (0.15, 0.95)]
    mesh.lathe((-1, -0.1, 0), vase, gradient(["#f4f4f0", "#3c64b0", "#f4f4f0"], ramp(5))[:, None])
    for y, silk in ((-0.5, "#3fa882"), (-0.25, "#c85c90")):
        mesh.tube([(0.8, y - 0.2, 0.12), (1.5, y + 0.1, 0.12)], 0.13, silk)
    return mesh


def _wine(seed: int) -> Mesh:
    mesh, rng = Mesh(Material.WORN), default_rng(seed)
    for x, y, size in ((-0.1, 0.4, 1.25), (0.7, 0.1, 0.9), (-0.7, -0.15, 0.8), (0.1, -0.45, 0.6)):
        glaze = gradient(["#4c3c48", "#8c5838", "#5c7068"], rng.random())
        jar(mesh, (x * (-1) ** seed, y, 0), size * rng.uniform(0.85, 1), glaze)
    return mesh


def _feast() -> Mesh:
    mesh, rng = Mesh(Material.WORN), default_rng(4)
    deck(mesh, Z * 0.75, (1.3, 0.45), rng)
    for side in SIDES:
        mesh.box(X * side, (0.14, 0.7, 0.6), PLANK[0])
        log(mesh, (-1.2, side * 0.85, 0.2), (1.2, side * 0.85, 0.2), 0.18, rng)
    for x in (-1.05, -0.6, 0.5, 1.05):
        mesh.lathe((x, rng.uniform(-0.25, 0.25), 0.75), [(0.06, 0), (0.15, 0.1), (0, 0.05)], BONE)
    mesh.ball((-0.1, 0, 0.86), (0.3, 0.2, 0.15), "#b85c2c")
    jar(mesh, (0.78, 0.15, 0.75), 0.42, IRON)
    return mesh


def _lantern_line() -> Mesh:
    mesh, rng = Mesh(Material.WORN), default_rng(5)
    for side in SIDES:
        log(mesh, X * side * 2.7, (side * 2.8, 0, 3.1), 0.07, rng, 0.2)
    for knot in rope(mesh, (-2.8, 0, 3), (2.8, 0, 3), 0.55)[2:-1:2]:
        paper_lantern(mesh, knot - Z * 0.35, 0.85)
    return mesh


def _banner(phase: float) -> Mesh:
    """Black rags, with a white whirlwind."""
    mesh, rng = Mesh(Material.WORN), default_rng(6)
    design = Canvas((90, 220))
    hem = np.c_[ramp(9, 90, 0), rng.uniform(185, 220, 9) - 42 * (np.arange(9) % 2)]
    design.polygon([(0, 0), (90, 0), (90, 96), (74, 112), (90, 110), *hem], "#b8302c")
    design.polygon(
        [(8, 10), (82, 10), (82, 94), (68, 114), *((hem - (45, 0)) * (0.84, 0.94) + (45, 0))],
        "#38324c",
    )
    turns = ramp(12, 0, 4.6)
    for start in circle(3):
        whirl = np.c_[np.cos(turns + start), np.sin(turns + start)] * ramp(12, 4, 33)[:, None]
        design.stroke(whirl + (45, 58), (1.5, 4.5, 0.5), BONE)
    design.ellipse((30, 135), (5, 9), SOOT, 0)
    log(mesh, Z * 0, Z * 3.6, 0.055, rng)
    log(mesh, (-0.6, -0.06, 3.3), (0.6, -0.06, 3.3), 0.035, rng)
    ox_skull(mesh, vec(0, -0.08, 3.65), 0.5)
    cloth(mesh, design.picture(), hanging(vec(-0.45, -0.2, 3.28), phase))
    return mesh
