"""What the mountain itself provides: icicled cliffs, rocks, pines, red plum and drifts."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.random import Generator

from art.ink import Material, Mesh
from art.ink.mesh import circle
from art.paint import blur, coordinates, layer, wash
from art.regions.temple.winter import SNOW, icicles, snowed
from art.scenery import cliffs
from art.scenery.foliage import bush, directions, leaves
from art.scenery.piece import AXIS_YAW, Blocks, Piece, photograph
from art.scenery.rocks import cluster, crag
from art.scenery.trees import PINE_BARK, forked, pine
from art.vec import Array, Z, gradient, ramp, smoothstep, unit, vec

RED_PLUM = ("#9c1830", "#dc2c40", "#f45c64", "#ffb0a8")
FIR = ("#142c38", "#1f4a4c", "#3c7060")
COLD = vec(0.8, 0.82, 1.02)


def cliff_tiles() -> Iterator[Piece]:
    for index in range(9):
        mesh = snowed(cliffs.rim_cell(index), 0.11)
        rng = np.random.default_rng(index)
        for angle in rng.uniform(1.1 * np.pi, 1.9 * np.pi, 1 + index % 2):
            spread = angle + rng.normal(0, 0.22, 7)
            roots = np.c_[np.cos(spread) * 1.28, np.sin(spread) * 1.28, np.full(7, -0.22)]
            for root in roots:
                mesh.ball(root * (0.92, 0.92, 1), (0.26, 0.26, 0.13), SNOW, ink=0.2)
            icicles(mesh, roots, 1.9, rng)
        yield _crag_in_mist(f"cliff_{index}", mesh, index, 0)


def ornaments() -> Iterator[Piece]:
    for index in range(3):
        yield _crag_in_mist(f"buttress_{index}", snowed(cliffs.buttress(index), 0.12), index, 0)
    for index in range(2):
        yield _crag_in_mist(f"spire_{index}", snowed(cliffs.spire(index), 0.12), index, 60)


def fringes() -> Iterator[Piece]:
    """Icicles to hang from a brink that runs along x or y."""
    for index in range(3):
        rng = np.random.default_rng(index)
        mesh = Mesh()
        icicles(mesh, rng.uniform((-0.6, -0.1, -0.1), (0.6, 0, 0), (11, 3)), 1.8, rng)
        for axis, yaw in AXIS_YAW.items():
            fringe = photograph(f"icicles_{axis}_{index}", mesh, yaw=yaw, line=0.6)
            yield replace(fringe, shadow=None)


def cornices() -> Iterator[Piece]:
    """Pillows of snow to lay along the brink, which the ground would end with a line of ink."""
    size = (120, 70)
    x, y = coordinates(size)
    for index in range(5):
        rng = np.random.default_rng(index)
        lobes = np.c_[rng.normal((60, 34), (13, 4), (5, 2)), rng.uniform(14, 25, 5)]
        squares = [r**2 - (x - cx) ** 2 - (1.7 * (y - cy)) ** 2 for cx, cy, r in lobes]
        swell = np.sqrt(np.max(squares, 0).clip(0))
        rise_down, rise_right = np.gradient(blur(swell, 2))
        light = smoothstep(-1.5, -0.3, rise_down + 0.7 * rise_right)
        color = gradient(["#88a8e4", "#bcd8fc", "#e0f0ff", "#f0faff"], light * (0.7 + swell / 70))
        # Only the far side is inked, to part it from the clouds.
        brim = smoothstep(8, 4, blur(swell, 0.6)) * smoothstep(0, 0.6, rise_down)
        color = wash(color, "#7084bc", 0.6 * brim)
        yield Piece(f"cornice_{index}", layer(color, smoothstep(0, 5, blur(swell, 0.6))), (60, 36))


def standing() -> Iterator[Piece]:
    trees = {
        "pine": [pine(*shape) for shape in ((3, -1.25, 3.8), (8, 1.15, 3.7), (12, 0.6, 4.7))],
        "red_plum": [
            forked(seed, size, _blossom) for seed, size in ((4, 1), (9, 0.85), (17, 1.05))
        ],
    }
    for family, meshes in trees.items():
        for index, mesh in enumerate(meshes):
            snowed(mesh, 0.05, on_leaves=family == "pine")
            yield photograph(f"{family}_{index}", mesh, blocks="feet", contact=0.4).marked(sway=2)
    for index, height in enumerate((4.6, 3.7, 5.3, 2.2)):
        name = f"fir_{index}" if height > 3 else "young_fir"
        yield photograph(name, _fir(index, height), blocks="feet", contact=0.6).marked(sway=2)
    for family, sizes in (("rock", (0.8, 0.95, 0.72, 1.05)), ("stones", (0.38, 0.5, 0.44))):
        for index, size in enumerate(sizes):
            mesh = snowed(cluster(index + 20 * (size < 0.6), size))
            blocks: Blocks = "feet" if family == "rock" else None
            yield _chilled(photograph(f"{family}_{index}", mesh, blocks=blocks, contact=size * 0.7))
    for index, height in enumerate((2.4, 3.2)):
        mesh = snowed(crag(index, height), 0.12)
        yield _chilled(photograph(f"crag_{index}", mesh, blocks="all", footprint=(2, 2), line=1.1))
    for index in range(3):
        yield _chilled(photograph(f"shrub_{index}", _holly(index), contact=0.5))
        yield photograph(f"dry_grass_{index}", _dry_grass(index), contact=0.15).marked(sway=3)


def _chilled(piece: Piece) -> Piece:
    """Turns summer's warm stone and leaves blue, and leaves the snow as it is."""
    color = piece.picture[..., :3]
    whiteness = color.min(-1, keepdims=True) ** 4
    return replace(
        piece, picture=layer(color * (COLD + (1 - COLD) * whiteness), piece.picture[..., 3])
    )


def _crag_in_mist(name: str, mesh: Mesh, seed: int, shorter: int) -> Piece:
    piece = _chilled(photograph(name, mesh, line=1.15))
    return cliffs.sunk_in_mist(piece, seed, cliffs.FRAME.bottom - shorter)


def _blossom(mesh: Mesh, at: Array, rng: Generator) -> None:
    """Plum flowers along straight shoots, before any leaf."""
    for heading in unit(directions(3, rng) + Z * 0.7):
        tip = at + heading * rng.uniform(0.3, 0.6)
        mesh.tube([at, tip], (0.014, 0.006), "#48303c", sides=3, ink=0)
        flowers = np.linspace(at, tip, 4).repeat(4, 0) + rng.normal(0, 0.035, (16, 3))
        colors = gradient(RED_PLUM, rng.normal(0.45, 0.22, 16))
        leaves(mesh, flowers, directions(16, rng) * 0.09, 0.036, colors, vec(-0.4, -0.4, 0.8), rng)


def _fir(seed: int, height: float) -> Mesh:
    """Whorls of boughs, each bent under its own pillow of snow."""
    mesh = Mesh()
    rng = np.random.default_rng(seed)
    mesh.tube([Z * 0, Z * height], (0.035 * height, 0.02), PINE_BARK)
    along = ramp(8)[:, None]
    for share in ramp(int(height * 1.7) + 1, 0.3, 0.97):
        for angle in circle(int(9 - 4 * share)) + rng.random() * 6:
            reach = (height * 0.34 * (1 - share) + 0.16) * rng.uniform(0.75, 1.15)
            outward = vec(np.cos(angle), np.sin(angle), 0)
            bough = Z * height * share + (outward * along - Z * 0.55 * along**1.3) * reach
            stalks = bough[2:].repeat(16, 0) + rng.normal(0, 0.06 * reach, (96, 3)) - Z * 0.04
            spans = unit(outward - Z * 0.8 + directions(96, rng) * 0.8) * 0.22
            leaves(mesh, stalks, spans, 0.028, gradient(FIR, rng.random(96)), outward + Z, rng)
            if rng.random() < 0.85:
                pillow = vec(0.05, 0.16, 0.22, 0.21, 0.05) * reach**0.6
                mesh.tube(bough + Z * 0.09, pillow, SNOW, ink=0.2)
    mesh.tube([Z * (height - 0.1), Z * (height + 0.25)], (0.1, 0.01), SNOW, ink=0.3)
    return mesh


def _holly(seed: int) -> Mesh:
    mesh = Mesh()
    rng = np.random.default_rng(seed)
    clumps = rng.uniform(-1, 1, (4, 3)) * (0.55, 0.35, 0)
    for at in clumps:
        bush(mesh, at, rng.uniform(0.3, 0.5), rng)
    snowed(mesh)
    for berry in clumps.repeat(5, 0) + rng.normal((0, -0.36, 0.14), (0.14, 0.03, 0.05), (20, 3)):
        mesh.ball(berry, 0.035, "#f83c30", ink=0, material=Material.GLOW)
    return mesh


def _dry_grass(seed: int) -> Mesh:
    mesh = Mesh()
    rng = np.random.default_rng(seed)
    for root in rng.normal(0, (0.3, 0.2, 0), (3, 3)):
        spans = unit(rng.normal((0.2, 0, 1), 0.3, (14, 3))) * rng.uniform(0.25, 0.7, (14, 1))
        straw = gradient(["#7c5840", "#c8a068"], rng.random(14))
        leaves(mesh, root + rng.normal(0, (0.05, 0.03, 0), (14, 3)), spans, 0.012, straw, Z, rng)
    return mesh
