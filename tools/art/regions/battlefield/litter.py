"""What a battle leaves behind: spears, arrows, shields and ruts."""

from collections.abc import Iterator

import numpy as np

from art.ink import Material, Mesh
from art.paint import Canvas, faded, noise
from art.regions.lowland.carpentry import BOARDS, pole
from art.scenery import colors
from art.scenery.piece import Piece, flattened, photograph
from art.scenery.rocks import boulder
from art.vec import ORIGIN, X, Y, Z, ramp, rotation, smoothstep, spline, unit, vec

COLORS = ("#b8342c", "#3f78ac", "#d88c2c")
RUTS_SIZE = (620, 200)


def pieces() -> Iterator[Piece]:
    for index in range(3):
        yield photograph(f"spears_{index}", _spears(index), contact=0.2, line=0.6).marked(sway=2)
        yield flattened(photograph(f"arrows_{index}", _arrows(index), line=0.4))
        yield flattened(
            photograph(f"lost_arms_{index}", _lost_arms(index), yaw=index * 70, line=0.6)
        )
    yield photograph("cairn", _cairn(), blocks="feet", contact=0.8)
    for index in range(2):
        yield _ruts(index)


def _spears(seed: int) -> Mesh:
    """Standing askew, one with the rags of a flag."""
    mesh = Mesh(Material.WORN)
    rng = np.random.default_rng(seed + 3)
    for index, foot in enumerate(rng.normal(0, 0.3, (3, 3)) * (1, 1, 0)):
        heading = unit(vec(0.2 - 0.27 * index + rng.normal(0, 0.08), 0, 1))
        head = foot + heading * (2.1 - 0.4 * index)
        pole(mesh, foot, head, 0.028, BOARDS[0])
        mesh.tube(
            head + np.outer(ramp(3, 0, 0.34), heading), (0.02, 0.06, 0), colors.STEEL, ink=0.6
        )
        mesh.ball(head - Z * 0.06, (0.06, 0.06, 0.1), colors.FIRE_SECT, ink=0.2)
        for strip in range(0 if index else 7):
            along = ramp(8, 0, rng.uniform(0.35, 0.9) * (1 - strip / 14))
            edge = np.c_[along, 0.1 * np.sin(along * 9), -0.5 * along**2] + head
            edge -= heading * (0.2 + strip * 0.1)
            mesh.grid(np.stack([edge, edge - Z * 0.115]), COLORS[seed], ink=0.1)
    return mesh


def _cairn() -> Mesh:
    """A swordsman's grave, with his blade for a headstone."""
    mesh = Mesh(Material.WORN)
    rng = np.random.default_rng(5)
    for x, y in rng.uniform(-0.55, 0.55, (22, 2)):
        boulder(mesh, vec(x, y, 0.55 - 0.7 * np.hypot(x, y)), vec(0.28, 0.26, 0.2), rng)
    mesh.box(Z * 0.5, (0.12, 0.04, 1.0), colors.STEEL, ink=0.7)
    mesh.box(Z * 1.5, (0.36, 0.08, 0.08), colors.GOLD, ink=0.6)
    pole(mesh, Z * 1.5, Z * 1.9, 0.035, colors.IRON)
    tassel = spline([(0, 0, 1.9), (0.3, 0, 1.85), (0.5, 0, 1.6), (0.85, 0, 1.55)], 12)
    mesh.tube(tassel, (0.02, 0.05, 0.01), colors.FIRE_SECT, ink=0.2)
    return mesh


def _arrows(seed: int) -> Mesh:
    mesh = Mesh()
    rng = np.random.default_rng(seed)
    for foot in rng.normal(0, 0.45, (4 + 2 * seed, 3)) * (1, 1, 0):
        shaft = unit(vec(0.45, 0, 1) + rng.normal(0, 0.14, 3)) * rng.uniform(0.42, 0.6)
        mesh.tube([foot, foot + shaft], 0.013, "#5c4030", ink=0)
        mesh.tube([foot + shaft * 0.72, foot + shaft], (0.015, 0.042), "#fcf4e4", ink=0.2)
    return mesh


def _lost_arms(seed: int) -> Mesh:
    mesh = Mesh(Material.WORN)
    tilt = rotation(X, 0.25)
    mesh.lathe(Z * 0.08, [(0.38, 0), (0.33, 0.05)], colors.IRON, turn=tilt, ink=0.5)
    mesh.lathe(Z * 0.08, [(0.33, 0.05), (0, 0.13)], COLORS[seed], turn=tilt, ink=0)
    mesh.ball(Z * 0.2, (0.09, 0.09, 0.05), colors.GOLD, ink=0.4)
    mesh.lathe(vec(0.7, 0.35, 0), [(0.21, 0), (0.16, 0.05), (0.14, 0.18), (0, 0.28)], "#7c8490")
    mesh.tube(
        spline([(0.7, 0.35, 0.28), (0.85, 0.3, 0.3), (1, 0.3, 0.05)], 6), 0.04, COLORS[0], ink=0.2
    )
    hilt = ORIGIN + (-0.6, -0.4, 0.04)
    mesh.tube([hilt, hilt + X * 0.7, hilt + X * 0.95], (0.04, 0.04, 0), colors.STEEL, ink=0.5)
    pole(mesh, hilt - X * 0.22, hilt, 0.03, colors.IRON)
    pole(mesh, hilt - Y * 0.1, hilt + Y * 0.1, 0.03, colors.GOLD)
    return mesh


def _ruts(seed: int) -> Piece:
    """Two wheel tracks, with hoofprints between them."""
    rng = np.random.default_rng(seed)
    canvas = Canvas(RUTS_SIZE, 3)
    course = spline(np.c_[ramp(4, 10, 610), ((50, 95, 105, 140), (140, 120, 70, 50))[seed]], 12)
    for offset in (-15, 15):
        canvas.stroke(course + (0, offset + 2.5), (0, 2.6, 3, 2.4, 0), "#f4d8a8", 0.7)
        canvas.stroke(course + (0, offset), (0, 2.2, 2.6, 2, 0), "#84543c", 0.7)
    for at in spline(course, 44) + rng.normal(0, 3.5, (44, 2)):
        canvas.ellipse(at, (3, 1.6), "#84543c", 0.5)
    worn = smoothstep(-1.6, 0.6, noise(rng, RUTS_SIZE, (30, 8)))
    return Piece(f"ruts_{seed}", faded(canvas.picture(), worn), (310, 100))
