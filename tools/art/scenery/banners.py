"""The sects' banners. Each has its own shape and emblem, and ripples in a loop."""

from collections.abc import Callable, Iterator

import numpy as np

from art.ink import Mesh
from art.ink.mesh import circle, grid_triangles
from art.paint import Canvas, arc
from art.scenery import colors
from art.scenery.lettering import brush
from art.scenery.piece import Piece, animated, photograph
from art.vec import ORIGIN, Array, X, Z, ramp, rotation, vec

FRAMES = 8
FRAME_MILLISECONDS = 120
THREADS = 100  # of a cloth's design, in a metre
POLE = 3.5


def pieces() -> Iterator[Piece]:
    sects: dict[str, Callable[[float], Mesh]] = {
        "cloud": _cloud_banner,
        "fire": _fire_banner,
        "jade": _jade_banner,
        "iron": _iron_banner,
    }
    for sect, banner in sects.items():
        meshes = [banner(phase) for phase in circle(FRAMES)]
        frames = [photograph("", mesh, blocks="feet", contact=0.3, line=0.7) for mesh in meshes]
        # The variants are out of step, so that neighbours don't wave as one.
        for index, start in enumerate((0, 3)):
            loop = animated(frames[start:] + frames[:start], FRAME_MILLISECONDS + 15 * index)
            yield loop.named(f"{sect}_banner_{index}")


def cloth(mesh: Mesh, design: Array, surface: Callable[[Array, Array], Array]) -> None:
    """Cuts out the opaque part of `design`. `surface` turns metres across and down into points."""
    rows, columns = design.shape[:2]
    points = surface(*np.meshgrid(np.arange(columns) / THREADS, np.arange(rows) / THREADS))
    triangles = grid_triangles(rows, columns)
    woven = (design[..., 3].ravel()[triangles] > 0.5).all(1)
    mesh.add(points, triangles[woven], design[..., :3], ink=0.8)


def hanging(corner: Array, phase: float) -> Callable[[Array, Array], Array]:
    """Cloth that hangs from a yard, with waves that run down it."""

    def surface(across: Array, down: Array) -> Array:
        wave = down * 4.2 + across * 2.2 - phase
        x = across + 0.085 * down**2 + 0.035 * down * np.sin(wave + 1)
        return corner + np.stack([x, 0.085 * down * np.sin(wave), -down], -1)

    return surface


def flying(corner: Array, phase: float) -> Callable[[Array, Array], Array]:
    """Cloth that flies from a pole, with waves that run out along it."""

    def surface(across: Array, down: Array) -> Array:
        wave = across * 5.5 + down * 1.6 - phase
        z = -down - 0.07 * across**2 + 0.02 * across * np.sin(wave + 2)
        return corner + np.stack([across * 0.95, 0.11 * across * np.sin(wave), z], -1)

    return surface


def _pole() -> Mesh:
    mesh = Mesh()
    for size in ((0.42, 0.42, 0.12), (0.24, 0.24, 0.36)):
        mesh.box(ORIGIN, size, colors.STONE, turn=rotation(Z, np.pi / 4), ink=0.8)
    mesh.tube([ORIGIN, Z * POLE], 0.035, colors.WOOD)
    mesh.tube(np.outer(ramp(3, POLE, POLE + 0.38), Z), (0.02, 0.06, 0), colors.GOLD)
    return mesh


def _streamer(mesh: Mesh, root: Array, span: Array, color: str, phase: float) -> None:
    along = ramp(18)[:, None]
    across = vec(span[2], 0, -span[0])
    path = root + span * along + across * 0.09 * along * np.sin(along * 7 - phase)
    mesh.tube(path, (0.02, 0.035, 0.008), color, ink=0.3)


def _cloud_banner(phase: float) -> Mesh:
    """A long swallowtail over a cloud scroll."""
    blue, white = "#2f6c9e", "#f6f3ea"
    design = Canvas((76, 215))
    design.polygon([(0, 0), (76, 0), (76, 215), (38, 168), (0, 215)], blue)
    design.polygon([(8, 12), (68, 12), (68, 188), (38, 155), (8, 188)], white)
    brush(design, "云", vec(15, 26), 46, blue)
    turns = ramp(14, 0, 8)
    for side in (-1, 1):
        scroll = np.c_[side * np.sin(turns), np.cos(turns)] * ramp(14, 15, 2)[:, None]
        design.stroke(scroll + (38 + side * 12, 112), (3, 2.6, 2), "#5f9cc8")
    design.stroke([(14, 138), (38, 134), (62, 138)], (0.5, 3, 0.5), "#5f9cc8")
    mesh = _pole()
    mesh.tube([(-0.1, 0, 3.35), (0.88, 0, 3.35)], 0.025, colors.WOOD)
    cloth(mesh, design.picture(), hanging(vec(0.06, 0, 3.33), phase))
    _streamer(mesh, Z * POLE, vec(1.05, 0, 0.08), blue, phase)
    return mesh


def _fire_banner(phase: float) -> Mesh:
    """A war pennant edged with tongues of flame."""
    design = Canvas((165, 185))
    tip, foot = vec(150, 62), vec(0, 165)
    for start, outward in ((vec(0, 14), vec(15, -13)), (foot, vec(22, 12))):
        for root in np.linspace(start, tip, 8)[:-1]:
            inward = (vec(50, 75) - root) * 0.1
            tongue = [root + inward, root + (tip - start) / 14, root + (tip - start) / 14 + outward]
            design.stroke(tongue, (10, 8, 0), "#f0b848")
    design.polygon([vec(0, 14), tip, foot], "#b8262c")
    design.polygon([(0, 10), (9, 10), (9, 168), (0, 168)], colors.IRON)
    brush(design, "火", vec(19, 44), 58, "#f8d878")
    mesh = _pole()
    cloth(mesh, design.picture(), flying(vec(0.02, 0, POLE), phase))
    mesh.lathe(Z * (POLE - 0.2), [(0.1, 0), (0.11, 0.14), (0, 0.26)], colors.FIRE_SECT, ink=0.4)
    return mesh


def _jade_banner(phase: float) -> Mesh:
    """A petal of silk under a parasol, between two ribbons."""
    green, cream = "#2f8f6e", "#f3ecc8"
    design = Canvas((70, 195))
    for inset, color in ((0, cream), (7, green)):
        side = np.array([(35 - inset, inset), (35 - inset, 140), (26 - inset, 165 - inset / 2)])
        outline = np.vstack([side, (0, 195 - 2 * inset), side[::-1] * (-1, 1)])
        design.polygon(outline + (35, 0), color)
    brush(design, "玉", vec(15, 32), 40, cream)
    for petal in arc((35, 134), (24, 36), np.pi + 0.25, 2 * np.pi - 0.25)[[0, 31, 8, 23, 15]]:
        design.stroke([(35, 136), petal], (1, 6, 5, 0), green)
        design.stroke([(35, 136), petal], (0.5, 4.5, 3.6, 0), "#fbd8d8")
    mesh = _pole()
    hook = vec(0.5, 0, 3.2)
    mesh.tube([Z * 3.2, (0.2, 0, 3.5), hook + Z * 0.3], 0.025, colors.WOOD)
    cloth(mesh, design.picture(), hanging(hook - X * 0.35, phase))
    mesh.lathe(hook, [(0.44, 0.02), (0.2, 0.12), (0, 0.3)], green, scale=(1, 0.5, 1))
    mesh.lathe(hook, [(0.44, -0.08), (0.44, 0.03)], colors.GOLD, scale=(1, 0.5, 1), ink=0.4)
    _streamer(mesh, hook + X * 0.44, vec(0.45, 0, -1.3), cream, phase)
    return mesh


def _iron_banner(phase: float) -> Mesh:
    """A square seal with a battlemented hem, under a trident."""
    saffron, grey = "#eea030", "#3f4654"
    design = Canvas((128, 128))
    square = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
    for step in range(5):
        for tab in ((118, 10 + step * 24), (10 + step * 24, 118)):
            design.polygon(square * 8 + tab, grey)
    for half, color in ((57, grey), (49, saffron), (42, grey), (39, saffron)):
        design.polygon(square * half + 57, color)
    brush(design, "铁", vec(27, 27), 60, "#262a36", 0.05)
    mesh = _pole()
    cloth(mesh, design.picture(), flying(vec(0.02, 0, 3.35), phase))
    for side in (-1, 1):
        prong = np.array([(0, 0, 0), (side * 0.14, 0, 0.05), (side * 0.16, 0, 0.28)]) + Z * POLE
        mesh.tube(prong, (0.03, 0.03, 0.005), colors.STEEL, ink=0.7)
    return mesh
