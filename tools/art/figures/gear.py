"""Armour, ornaments and baggage worn on the trunk."""

import numpy as np

from art.figures.body import torso_scale
from art.figures.costume import GOLD, LEATHER, Fitting
from art.figures.skeleton import SIDES, Skeleton
from art.figures.weapons import FLETCHING
from art.ink import Mesh
from art.ink.mesh import circle
from art.vec import Array, lerp, ramp, spline, unit, vec


def scabbard(color: Array) -> Fitting:
    """At the left hip."""

    def add(mesh: Mesh, skeleton: Skeleton) -> None:
        mouth, tip = skeleton.pelvis.at(-0.19, 0.14, 0.12), skeleton.pelvis.at(-0.36, -0.56, -0.26)
        tip[2] = max(tip[2], 0.03)
        stops = vec(0, 0.1, 0.11, 0.87, 0.88, 1)[:, None]
        colors = np.array([GOLD, GOLD, color, color, GOLD, GOLD])[:, None]
        mesh.tube(lerp(mouth, tip, stops), (0.03, 0.024), colors, ink=0.8)

    return add


def muffler(color: Array) -> Fitting:
    """The turns of a scarf around the neck; its ends are streamers."""

    def add(mesh: Mesh, skeleton: Skeleton) -> None:
        chest = skeleton.chest
        mesh.ball(chest.at(0, 0.01, 0.535), (0.155, 0.14, 0.07), color, turn=chest.turn)

    return add


def pauldrons(color: Array, rim: Array, reach: float) -> Fitting:
    """Shoulder pieces that turn up at the tips, like eaves."""

    def add(mesh: Mesh, skeleton: Skeleton) -> None:
        colors = np.array([color] * 6 + [rim] * 3)[:, None]
        for side in SIDES:
            wing = np.array([(0.07, 0, 0.52), (reach * 0.66, 0, 0.495), (reach, 0, 0.545)])
            path = skeleton.chest.place(spline(wing * (side, 1, 1), 9))
            mesh.tube(path, (0.045, 0.085, 0.075, 0.008), colors, sides=9, ink=0.7)

    return add


def cuirass(breadth: float) -> Fitting:
    """Rows of leather lames."""

    def add(mesh: Mesh, skeleton: Skeleton) -> None:
        chest, scale = skeleton.chest, torso_scale(breadth) * (1, 1.12, 1)
        for radius, height in ((0.158, 0.2), (0.178, 0.28), (0.19, 0.36)):
            lame = (
                (radius, height),
                (radius + 0.002, height + 0.03),
                (radius - 0.004, height + 0.09),
            )
            colors = np.array([LEATHER * 1.45, LEATHER, LEATHER])[:, None]
            mesh.lathe(chest.origin, lame, colors, turn=chest.turn, scale=scale, ink=0.4)

    return add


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


def kasaya(color: Array, breadth: float) -> Fitting:
    """A monk's mantle, from the left shoulder to the right hip."""

    def add(mesh: Mesh, skeleton: Skeleton) -> None:
        around = circle(20)
        middle = 0.35 - 0.17 * np.sin(around)
        heights = middle + vec(-0.085, -0.04, 0.03, 0.065)[:, None]
        radii = np.interp(heights, (0.1, 0.31, 0.45, 0.53, 0.6), (0.165, 0.19, 0.215, 0.185, 0.1))
        band = np.stack([radii * np.sin(around), radii * np.cos(around), heights], -1)
        mesh.grid(skeleton.chest.place(band * torso_scale(breadth)), color, closed=True, ink=0.7)

    return add


def prayer_beads(mesh: Mesh, skeleton: Skeleton) -> None:
    for angle in circle(13):
        front = np.cos(angle)
        at = skeleton.chest.at(0.135 * np.sin(angle), 0.045 + 0.15 * front, 0.485 - 0.1 * front)
        mesh.ball(at, 0.036, "#5c2c22", ink=0.35)
