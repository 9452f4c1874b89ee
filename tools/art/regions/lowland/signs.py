"""The flags that hang outside a tea house and an inn."""

import numpy as np

from art.ink import Mesh
from art.ink.mesh import circle
from art.paint import Canvas
from art.regions.lowland.carpentry import TIMBER, pole
from art.scenery import banners, colors
from art.scenery.lettering import DOT, LEVEL, PRESS, SWEEP
from art.scenery.piece import Piece, animated, photograph
from art.vec import ORIGIN, spline, vec

# As the strokes of `lettering.GLYPHS`.
# fmt: off
SIGNS: dict[str, list[tuple[list[tuple[float, float]], tuple[float, ...]]]] = {
    "茶": [
        ([(0.5, 1.1), (7.5, 1)], LEVEL), ([(2.6, 0), (2.8, 2)], DOT), ([(5.4, 0), (5.2, 2)], DOT),
        ([(4, 2), (2.4, 3.7), (0, 4.8)], SWEEP), ([(4, 2), (5.6, 3.7), (8, 4.6)], PRESS),
        ([(2, 5.2), (6, 5.1)], LEVEL), ([(4, 4), (4, 8.2)], LEVEL),
        ([(2.6, 6.3), (1.3, 7.7)], DOT), ([(5.4, 6.3), (6.8, 7.7)], DOT),
    ],
    "酒": [
        ([(0.4, 0.6), (1.4, 1.6)], DOT), ([(0, 3), (1, 4)], DOT), ([(0.2, 8), (1.5, 5.4)], SWEEP),
        ([(2.4, 0.8), (8, 0.6)], LEVEL), ([(2.8, 2.7), (2.8, 8)], LEVEL),
        ([(2.8, 2.7), (7.6, 2.6)], LEVEL), ([(7.6, 2.6), (7.6, 8)], LEVEL),
        ([(4.4, 0.8), (4.4, 3.4), (3.6, 5)], SWEEP), ([(6, 0.8), (6, 4.2), (7, 4.7)], LEVEL),
        ([(2.8, 6.1), (7.6, 6.1)], SWEEP), ([(2.8, 7.7), (7.6, 7.7)], LEVEL),
    ],
}
# fmt: on


def shop_flag(name: str, glyph: str, border: str) -> Piece:
    design = Canvas((96, 180))
    design.polygon([(0, 0), (96, 0), (96, 140), (0, 140)], border)
    for x in (0, 32, 64):
        design.polygon(np.add((x, 138), [(0, 0), (32, 0), (16, 42)]), border)
    design.polygon([(9, 14), (87, 14), (87, 128), (9, 128)], "#fff6e0")
    for points, pressure in SIGNS[glyph]:
        design.stroke(spline(points, 4) * (7.6, 9) + (17, 34), vec(*pressure) * 3.4, "#22283a")
    frames = []
    for phase in circle(banners.FRAMES):
        mesh = Mesh()
        mesh.lathe(ORIGIN, [(0.25, 0), (0.2, 0.22), (0, 0.24)], colors.STONE)
        mesh.tube(spline([(0, 0, 0), (0, 0, 2.4), (0.1, 0, 4.3)], 10), (0.055, 0.03), TIMBER)
        pole(mesh, (-0.1, 0, 3.9), (1.2, 0, 3.9), 0.03, TIMBER)
        banners.cloth(mesh, design.picture(), banners.hanging(vec(0.16, 0, 3.88), phase))
        frames.append(photograph(name, mesh, blocks="feet", contact=0.3, line=0.7))
    return animated(frames, banners.FRAME_MILLISECONDS)
