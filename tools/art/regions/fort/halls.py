"""Where the bandits live: the chief's hall, log barracks and tents of hide."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator, default_rng

from art.ink import Material, Mesh
from art.ink.mesh import circle
from art.regions.fort.camp import ox_skull, pelt
from art.regions.wilderness.timber import BARK, deck, jar, log, rope, thatch
from art.scenery.colors import LACQUER
from art.scenery.fittings import SIDES, masonry, paper_lantern
from art.scenery.piece import AXIS_YAW, Piece, lit, photograph
from art.scenery.roofs import Tiling, hip_roof
from art.vec import Array, Y, Z, gradient, ramp, vec

BLACK_TILES = Tiling("#5c5868", "#98909c", "#a89888", "#c8b494")
REEDS = ("#5c4838", "#8c7048", "#b89860", "#d8bc80")
HIDES = ("#8c5c3c", "#b88c5c", "#dcc090", "#a87048")
HEARTH = ("#ffd878", "#f89440", "#8c3428")


def pieces() -> Iterator[Piece]:
    yaw = AXIS_YAW["x"]
    hall = photograph(
        "chief_hall", _chief_hall(), yaw=yaw, blocks="all", footprint=(5, 4), shines=True
    )
    yield lit(hall, 4.2, -70, -40)
    for axis, footprint, x in (("x", (4, 2), -40), ("y", (2, 4), 40)):
        name, yaw = f"barracks_{axis}", AXIS_YAW[axis]
        piece = photograph(
            name, _barracks(), yaw=yaw, blocks="all", footprint=footprint, shines=True
        )
        yield lit(piece, 2.4, x, 0)
    for index, yaw in enumerate((-30, 25)):
        name, mesh = f"hide_tent_{index}", _tent(index)
        tent = photograph(
            name, mesh, yaw=yaw, blocks="all", footprint=(2, 2), contact=1.6, shines=True
        )
        yield lit(tent, 1.5, yaw, 0)


def _log_walls(
    mesh: Mesh, at: Array, half_size: tuple[float, float], height: float, rng: Generator
) -> None:
    width, depth = half_size
    mesh.box(at, (2 * width, 2 * depth, height), BARK[0])
    for z in np.arange(0.13, height, 0.26):
        log(mesh, at + (-width - 0.3, -depth, z), at + (width + 0.3, -depth, z), 0.135, rng)
        for x in (-width, width):
            log(mesh, at + (x, -depth - 0.3, z + 0.1), at + (x, depth + 0.3, z + 0.1), 0.135, rng)


def _opening(
    mesh: Mesh, sill: Array, width: float, height: float, bars: int, rng: Generator
) -> None:
    """A door or a window, full of firelight."""
    x, z = np.meshgrid(ramp(2, -width / 2, width / 2), ramp(5))
    pane = sill + np.stack([x, 0 * x, z * height], -1)
    mesh.grid(pane, gradient(HEARTH, z * (0.5 if bars else 1)), material=Material.GLOW)
    for across in ramp(bars + 2, -width / 2, width / 2):
        foot = sill + (across, -0.03, 0)
        log(mesh, foot, foot + Z * height, 0.03 if bars else 0.09, rng)
    for left, right in (pane[0], pane[-1]):
        log(mesh, left - (0.15, 0.05, 0), right + (0.15, -0.05, 0), 0.06, rng)


def _chief_hall() -> Mesh:
    mesh, rng = Mesh(Material.WORN), default_rng(1)
    floor, eaves = 0.62, 3.35
    masonry(mesh, Y * 0.3, (3.4, 2.4), 2, color="#c88860")
    deck(mesh, vec(0, 0.3, floor), (3.4, 2.45), rng)
    for step in range(3):
        mesh.box((0, -2.3 - 0.28 * step, 0), (2.4, 0.32, floor - 0.18 * step - 0.1), "#d8a878")
        mesh.box(
            (0, -2.3 - 0.28 * step, 0), (1.2, 0.35, floor - 0.18 * step - 0.08), LACQUER, ink=0.3
        )
    mesh.box((0, -1.5, floor), (1.2, 1.4, 0.02), LACQUER, ink=0)
    _log_walls(mesh, vec(0, 0.7, floor), (2.8, 1.6), eaves - floor, rng)
    _opening(mesh, vec(0, -1.08, floor), 1.6, 1.9, 0, rng)
    for side in SIDES:
        _opening(mesh, vec(side * 1.9, -1.08, floor + 0.7), 0.95, 0.8, 4, rng)
        for x in (1.15, 3.1):
            log(
                mesh,
                (side * x, -1.85, floor),
                (side * x, -1.85, eaves),
                0.15,
                rng,
                tones=("#8c2c28", LACQUER),
            )
        for drop in range(3):
            paper_lantern(mesh, vec(side * 3.45, -2.3, eaves - 0.35 - 0.48 * drop))
        paper_lantern(mesh, vec(side * 1.5, -2.3, eaves - 0.5), 1.2)
        jar(mesh, (side * 2.3, -1.7, floor), 0.75, "#54404c")
    pelt(mesh, vec(2.98, 0.6, floor + 1.25), Y, Z, 0.95)
    hip_roof(mesh, vec(0, 0.4, eaves), (3.75, 2.65), 1.7, 0.5, BLACK_TILES)
    _log_walls(mesh, vec(0, 0.4, eaves + 0.4), (2.2, 1.2), 1.0, rng)
    hip_roof(mesh, vec(0, 0.4, eaves + 1.35), (2.85, 1.8), 1.15, tiling=BLACK_TILES)
    ox_skull(mesh, vec(0, -2.35, eaves + 0.25), 1.25)
    return mesh


def _barracks() -> Mesh:
    mesh, rng = Mesh(Material.WORN), default_rng(2)
    _log_walls(mesh, Z * 0, (2.4, 1.15), 2.2, rng)
    _opening(mesh, vec(0, -1.33, 0), 0.95, 1.65, 0, rng)
    for side in SIDES:
        _opening(mesh, vec(side * 1.5, -1.33, 0.8), 0.8, 0.65, 3, rng)
    thatch(mesh, Z * 2.2, (2.95, 1.65), 1.35, REEDS, rng)
    paper_lantern(mesh, vec(-2.7, -1.55, 1.8))
    return mesh


def _tent(seed: int) -> Mesh:
    """Hides of every colour, laced over a round frame."""
    mesh, rng = Mesh(Material.WORN), default_rng(seed)

    def cover(turn: Array, up: Array, lift: float) -> Array:
        radius = np.interp(up, (0, 0.5, 0.53, 1), (1.5, 1.45, 1.65, 0.15)) + lift
        radius -= 0.06 * abs(np.sin(turn * 4)) * (1 - up)
        height = np.interp(up, (0, 0.5, 0.53, 0.75, 1), (0, 1.5, 1.45, 1.85, 2.5)) + lift * (
            up > 0.5
        )
        return np.stack([np.sin(turn) * radius, -np.cos(turn) * radius, height], -1)

    for course, (low, high) in enumerate(((0, 0.5), (0.53, 0.78), (0.75, 1))):
        for start in circle(6) + course * 0.5:
            turn, up = np.meshgrid(ramp(12, start, start + 1.12), ramp(5, low, high))
            hide = cover(turn, up, 0.03 * course + 0.02 * (turn - start))
            mesh.grid(hide, gradient(HIDES, rng.random()), ink=0.8)
            for stitch in hide[:, -1]:
                mesh.ball(stitch, (0.05, 0.05, 0.018), BARK[0], ink=0)
    for turn in circle(8):
        rafter = cover(np.full(4, turn + 0.39), vec(0.53, 0.64, 0.75, 1), 0.1)
        mesh.tube(rafter, 0.035, BARK[0])
        log(mesh, rafter[0] * (1, 1, 0), rafter[0] + Z * 0.15, 0.045, rng, 0.2)
    for tassel in cover(circle(44), np.full(44, 0.53), 0.02):
        mesh.tube([tassel, tassel - Z * 0.28], (0.12, 0.01), LACQUER, ink=0.4)
    mesh.lathe(Z * 2.45, [(0.34, 0), (0.12, 0.3), (0, 0.75)], LACQUER)
    across, up = np.meshgrid(ramp(7, -1, 1), ramp(8, 0, 0.46))
    door = cover(across * 0.33 * (1 - up / 0.46) ** 0.4, up, 0.14)
    mesh.grid(door, gradient(HEARTH, up * 1.9 + 0.15), material=Material.GLOW)
    for edge in (door[:, 0], door[:, -1]):
        mesh.tube(edge, (0.12, 0.07, 0.1, 0.04), HIDES[2])
    ox_skull(mesh, door[-1, 0] + (0, -0.15, 0.3), 0.65)
    rope(mesh, (1.5, -0.6, 1.5), (2.1, -0.8, 0), 0.05)
    return mesh
