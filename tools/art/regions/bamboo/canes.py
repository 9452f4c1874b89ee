"""Giant bamboo. It grows a cane or three at a time, bare below a light crown, so each one reads."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

import numpy as np
from numpy.random import Generator, default_rng

from art.ink import Mesh
from art.paint import layer, wash
from art.scenery.foliage import leaves
from art.scenery.piece import Piece, photograph, tinted
from art.vec import Array, X, Z, gradient, lerp, ramp, smoothstep, unit, vec

CANE = ("#2f8468", "#4fa060", "#86bc5c", "#cfcb68")
LEAF = ("#16444a", "#246c58", "#48945c", "#88b864", "#cadc88")
MIST = "#d9e8d0"
JOINTS = 15
# The radius of each cane of each variant.
STANDS = (
    (0.12, 0.07),
    (0.09, 0.06, 0.105),
    (0.135,),
    (0.06, 0.11, 0.05),
    (0.1, 0.085),
    (0.075, 0.125, 0.055),
    (0.07, 0.095),
)


def pieces() -> Iterator[Piece]:
    for index, radii in enumerate(STANDS):
        piece = photograph(f"canes_{index}", _stand(index, radii), blocks="feet", contact=0.4)
        # A whole shadow would be a screen long, and fall on the mist.
        piece = replace(piece, shadow=piece.shadow * smoothstep(330, 20, piece.offsets()[0]))
        yield piece.marked(sway=5 + index % 3)
        if index in (0, 2, 4):
            # Dark against the pale ground, for the foreground.
            yield tinted(piece, "#123c44", 0.5).named(f"dark_canes_{index}").marked(sway=6)
    for index in range(3):
        mesh = _stand(10 + index, (0.03, 0.04, 0.028, 0.035), bare=3)
        yield photograph(f"sapling_{index}", mesh, contact=0.4).marked(sway=4)
    # For flat layers, in order of distance.
    for index in range(4):
        radii = STANDS[index] + STANDS[index + 3][:1]
        middle = photograph(f"misty_canes_{index}", _stand(30 + index, radii), line=0.6)
        yield replace(_hazed(middle, "#80b8a4", 0.52, 0.4), shadow=None)
        far = photograph(f"far_canes_{index}", _stand(40 + index, (0.06, 0.05, 0.075, 0.045)))
        yield replace(_hazed(far, "#a0c8b4", 0.82, 1.0), shadow=None)


def cane(mesh: Mesh, joints: Array, radius: float, color: Array, taper: float = 0.0) -> None:
    shading = vec(0.5, 0.95, 1.05, 1.1, 1.6)[:, None, None]  # a dark scar above each pale node
    for index, (low, high) in enumerate(pairwise(joints)):
        path = lerp(low, high, vec(0, 0.1, 0.5, 0.88, 1)[:, None])
        girth = radius * (1 - taper * (index / len(joints)) ** 1.7)
        mesh.tube(path, vec(1.18, 1, 0.96, 1, 1.18) * girth, color * shading, sides=8, ink=0.6)


def _hazed(piece: Piece, color: str, strength: float, ground_mist: float) -> Piece:
    low = smoothstep(-130, 0, piece.offsets()[1]) * ground_mist
    colors = wash(wash(piece.picture[..., :3], color, strength), MIST, 0.7 * low)
    return replace(piece, picture=layer(colors, piece.picture[..., 3] * (1 - low**3)))


def _stand(seed: int, radii: tuple[float, ...], bare: int = 9) -> Mesh:
    mesh, rng = Mesh(), default_rng(seed)
    spread = max(radii) ** 0.5 * 0.85 * (len(radii) - 1)
    for x, radius in zip(ramp(len(radii), -spread, spread), radii, strict=True):
        height = (radius * 100) ** 0.62 * rng.uniform(1.9, 2.15) * (0.7 if bare < 9 else 1)
        foot = vec(x, rng.uniform(-0.45, 0.45), 0)
        up = ramp(JOINTS + 1)[:, None] ** 1.12
        lean = X * (x * 0.5 + rng.normal() * 0.22)
        joints = foot + (Z * height + lean) * up + X * rng.uniform(0.1, 0.8) * up**4
        cane(mesh, joints, radius, gradient(CANE, rng.random()), taper=1.0)
        for index in range(bare, JOINTS + 1):
            for _ in range(1 + (bare > 3) * ((index > bare + 1) + (radius > 0.08))):
                seat = lerp(joints[index], joints[index - 1], rng.random() * 0.6)
                _bough(mesh, seat, (index - bare) / (JOINTS - bare), height / 8, rng)
    for x in rng.uniform(-0.7, 0.7, seed % 2):
        shoot = vec(x, -0.5, 0) + np.outer(ramp(5), Z) * rng.uniform(0.2, 0.5)
        husk = gradient(["#6c6040", "#c8b470", "#8c7c48", "#b8d078"], ramp(5))[:, None]
        mesh.tube(shoot, (0.08, 0.05, 0.004), husk, ink=0.6)
    return mesh


def _bough(mesh: Mesh, joint: Array, height: float, size: float, rng: Generator) -> None:
    """An arching twig. Its leaves hang in fans of four, as a painter's do."""
    side, depth = rng.choice([-1, 1]), rng.uniform(-0.7, 0.7)
    reach = vec(side, depth, 0) * size * rng.uniform(0.6, 1.15) * (1.1 - 0.5 * height)
    share = ramp(6)[:, None]
    twig = joint + reach * share + Z * size * (0.9 * share - 0.65 * share**2)
    mesh.tube(twig, 0.009, "#3c6c48", sides=3, ink=0)
    for stalk in twig[[2, 4, 5]]:
        angles = side * (rng.uniform(0.5, 1.2) + vec(-0.8, -0.25, 0.25, 0.8))
        spans = np.c_[np.sin(angles), np.full(4, -0.3), -np.cos(angles)]
        spans *= rng.uniform(0.3, 0.5, (4, 1)) * size**0.4
        light = 0.32 + 0.35 * height - 0.35 * depth + rng.normal(size=4) * 0.07
        normal = unit(vec(-0.3, -0.3, 1))
        leaves(mesh, stalk + spans * 0.08, spans, 0.042, gradient(LEAF, light), normal, rng)
