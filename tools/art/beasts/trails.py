"""The streaks of claws, tusks and jaws, which are drawn behind the beast that makes them."""

import numpy as np

from art.beasts.motion import HIT_FRAME, turned
from art.ink import Material, Mesh
from art.vec import Array, Color, gradient, ramp, spline

SAMPLES = 20
# For each frame that shows a streak: where along it the streak starts, and its thickness.
SHOWN = {HIT_FRAME: (0.0, 1.0), HIT_FRAME + 1: (0.5, 0.55)}


def streaks(paths: list[Array], radius: float, color: Color, frame: int) -> Mesh:
    """Tapered strokes through the paths, white at their heads."""
    start, thickness = SHOWN[frame]
    mesh = Mesh(Material.GLOW)
    along = ramp(SAMPLES)
    colors = gradient([color, color, color, "#fff6dc", "#ffffff"], along)[:, None]
    radii = radius * thickness * (np.sin(np.pi * along**1.7).clip(0) ** 0.9 + 0.02)
    for path in paths:
        whole = spline(path, SAMPLES)
        mesh.tube(spline(whole[int(start * SAMPLES) :], SAMPLES), radii, colors, ink=0)
    return mesh


def bite(mouth: Array, size: float) -> list[Array]:
    """Arcs that close on a point ahead of the mouth, from above and from below."""
    arc = np.array([(0, -0.9, 0.72), (0, -0.1, 0.9), (0, 0.55, 0.58), (0, 0.85, 0.06)]) * size
    return [mouth + arc @ turned(roll=roll).T for roll in (-38, 0, 38, 150, 210)]


def rake(path: Array, spacing: Array, count: int) -> list[Array]:
    """Parallel copies of a path."""
    return [path + spacing * (claw - (count - 1) / 2) for claw in range(count)]
