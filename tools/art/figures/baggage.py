"""What figures carry on their backs and arms."""

import numpy as np

from art.figures.costume import GOLD, LEATHER, LINEN, SCARLET, STRAW, WHITE, Fitting
from art.figures.skeleton import SIDES, Skeleton
from art.figures.weapons import FLETCHING, WOOD
from art.ink import Mesh
from art.ink.mesh import circle
from art.vec import Array, Z, lerp, ramp, unit, vec


def quiver(mesh: Mesh, skeleton: Skeleton) -> None:
    chest = skeleton.chest
    bottom, mouth = chest.at(-0.14, -0.17, 0.04), chest.at(0.14, -0.19, 0.56)
    stops = vec(-0.02, 0, 0.84, 0.85, 1)[:, None]
    colors = np.array([LEATHER, LEATHER, LEATHER, GOLD, GOLD])[:, None]
    mesh.tube(lerp(bottom, mouth, stops), (0.01, 0.055, 0.064, 0.068, 0.068), colors)
    for spread in (-0.2, 0, 0.2):
        direction = unit(unit(mouth - bottom) + chest.right * spread - chest.forward * abs(spread))
        arrow = mouth + direction * ramp(4, 0, 0.27)[:, None]
        mesh.tube(arrow, (0.012, 0.012, 0.032, 0.02), FLETCHING, sides=5, ink=0.5)


def basket(mesh: Mesh, skeleton: Skeleton) -> None:
    """Of herbs and flowers, hanging from the left hand."""
    hand, across = skeleton.left_hand.origin, skeleton.chest.forward
    rim = hand - Z * 0.2
    rim[2] = max(rim[2], 0.17)
    weave = 1 - 0.25 * ((np.arange(5)[:, None] + np.arange(16)) % 2)[..., None]
    bowl = ((0, -0.17), (0.13, -0.16), (0.18, -0.09), (0.2, -0.02), (0.21, 0.01))
    mesh.lathe(rim, bowl, STRAW * weave * 0.92, sides=16)
    arch = ramp(9, 0, np.pi)[:, None]
    mesh.tube(rim + across * 0.19 * np.cos(arch) + Z * 0.22 * np.sin(arch), 0.016, WOOD, ink=0.5)
    for index, angle in enumerate(circle(6)):
        color = ("#5ca048", "#f490a8", "#84bc54")[index % 3]
        mesh.ball(rim + vec(np.sin(angle), np.cos(angle), 0.2) * 0.1, 0.07, color, ink=0.3)


def pedlar_pack(cloth: Array) -> Fitting:
    """A frame of boxes and bolts that towers over the head, under a small awning."""

    def add(mesh: Mesh, skeleton: Skeleton) -> None:
        chest = skeleton.chest
        for up, size, color in (
            (0.05, (0.5, 0.3, 0.36), LEATHER * 1.25),
            (0.41, (0.44, 0.28, 0.26), SCARLET * 0.85),
            (0.67, (0.48, 0.26, 0.2), STRAW),
        ):
            at = chest.at(0, -0.36, up)
            mesh.box(at, size, color, turn=chest.turn, ink=0.7)
            mesh.box(at, vec(0.07, size[1] + 0.02, size[2]), GOLD, turn=chest.turn, ink=0.2)
        bolt = [chest.at(right, -0.36, 0.95) for right in (-0.34, -0.33, 0.33, 0.34)]
        mesh.tube(bolt, (0.01, 0.085, 0.085, 0.01), cloth, ink=0.7)
        for side in SIDES:
            post = [chest.at(side * 0.24, -0.22, up) for up in (-0.05, 1.2)]
            mesh.tube(post, 0.02, WOOD, ink=0.6)
            mesh.ball(chest.at(side * 0.32, -0.36, 0.42 + side * 0.12), 0.08, "#78b4a4", ink=0.7)
        awning = ((0.34, 1.12), (0.33, 1.17), (0.14, 1.25), (0, 1.31))
        stripes = np.where(np.arange(24)[:, None] % 4 < 2, SCARLET, LINEN)
        mesh.lathe(chest.at(0, -0.3, 0), awning, stripes, sides=24, turn=chest.turn, ink=0.8)

    return add


def back_flags(color: Array, edge: Array) -> Fitting:
    """Four pennants that fan out behind the shoulders, as a general of the opera wears."""

    def add(mesh: Mesh, skeleton: Skeleton) -> None:
        chest, wind = skeleton.chest, vec(*skeleton.pose.wind)
        out, down = ramp(7)[:, None, None], ramp(7, -1, 1)[:, None]
        for spread in (-1, -0.38, 0.38, 1):
            foot = chest.at(spread * 0.08, -0.2, 0.25)
            top = chest.at(spread * 0.6, -0.36, 1.16 - 0.24 * abs(spread))
            mesh.tube([foot, top], 0.014, GOLD, sides=5, ink=0.5)
            mesh.ball(top, 0.03, WHITE, ink=0.4)
            pole = unit(top - foot)
            fly = unit(chest.right * np.sign(spread) - chest.forward * 0.7 + wind * 0.1) * 0.42
            ripple = np.sin(out * 6 + 5 * wind[0] + 4 * wind[1] + spread * 3) * out * 0.04
            points = top - pole * (0.23 + 0.2 * down * (1 - out)) + fly * out + Z * ripple
            colors = np.where(np.abs(down) + 0 * out > 0.9, edge, color)
            mesh.grid(points, colors, ink=0.7)

    return add
