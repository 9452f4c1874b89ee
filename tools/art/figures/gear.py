"""Armour and ornaments worn on the trunk."""

import numpy as np

from art.figures.body import around_torso
from art.figures.costume import GOLD, Fitting
from art.figures.skeleton import SIDES, Skeleton
from art.ink import Mesh
from art.ink.mesh import circle
from art.vec import Array, lerp, ramp, spline, unit, vec


def scabbard(color: Array) -> Fitting:
    """At the left hip."""

    def add(mesh: Mesh, skeleton: Skeleton) -> None:
        mouth, tip = skeleton.pelvis.at(-0.2, 0.16, 0.16), skeleton.pelvis.at(-0.42, -0.54, 0.03)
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


def cuirass(plate: Array, lacing: Array) -> Fitting:
    """Rows of lames, with a round mirror over the heart."""

    def add(mesh: Mesh, skeleton: Skeleton) -> None:
        colors = np.array([lacing, plate, plate])[:, None]
        for height in (0.21, 0.3, 0.39):
            rows = height + vec(0, 0.035, 0.1)[:, None]
            lame = around_torso(skeleton, rows, circle(16), vec(0.036, 0.032, 0.018)[:, None])
            mesh.grid(lame, colors, closed=True, ink=0.4)
        for mirror in around_torso(skeleton, vec(0.36), vec(0, np.pi), 0.04):
            mesh.ball(mirror, (0.07, 0.025, 0.07), GOLD, turn=skeleton.chest.turn, ink=0.5)

    return add


def vest(color: Array, edge: Array, opening: float) -> Fitting:
    """Sleeveless, and open by `opening` radians to each side of the breastbone."""

    def add(mesh: Mesh, skeleton: Skeleton) -> None:
        heights = ramp(9, 0.2, 0.55)[:, None]
        gap = opening * (0.5 + 2 * heights)
        points = around_torso(skeleton, heights, lerp(gap, 2 * np.pi - gap, ramp(21)), 0.02)
        mesh.grid(points, color, ink=0.6)
        for column in (0, -1):
            mesh.tube(points[:, column], 0.024, edge, sides=5, ink=0.3)

    return add


def thatch(color: Array, tiers: tuple[tuple[float, float], ...], opening: float) -> Fitting:
    """Tufts of straw or fur. Each tier has the height of its roots and their length."""

    def add(mesh: Mesh, skeleton: Skeleton) -> None:
        chest = skeleton.chest
        for tier, (height, length) in enumerate(tiers):
            angles = ramp(14 + tier, opening, 2 * np.pi - opening)
            for index, root in enumerate(around_torso(skeleton, vec(height), angles, 0.01)):
                outward = unit(root - chest.at(0, 0, height))
                reach = length * (1 - 0.22 * (index % 3) / 2)
                arch = vec(0, 0.5, 0.82)[:, None] * outward - vec(0, 0.16, 0.72)[:, None] * chest.up
                path = root + spline(arch, 5) * reach
                path[:, 2] = np.maximum(path[:, 2], 0.03)
                shade = 1 - 0.14 * (index % 2) - 0.08 * tier
                mesh.tube(path, (0.045, 0.06, 0.046, 0.006), color * shade, sides=5, ink=0.45)

    return add


def high_collar(color: Array, rim: Array) -> Fitting:
    def add(mesh: Mesh, skeleton: Skeleton) -> None:
        around = ramp(13, 1.0, 2 * np.pi - 1.0)
        ring = np.stack([np.sin(around), np.cos(around) * 0.7, 0 * around], -1)
        tiers = ((0.17, 0.5), (0.2, 0.6), (0.26, 0.67), (0.29, 0.69))
        rows = np.array([ring * radius + (0, -0.02, up) for radius, up in tiers])
        mesh.grid(skeleton.chest.place(rows), np.array([color, color, color, rim])[:, None])

    return add


def floating_ribbon(color: Array) -> Fitting:
    """The arch that a long stole makes behind the head. Its ends are streamers."""

    def add(mesh: Mesh, skeleton: Skeleton) -> None:
        chest, (left, right) = skeleton.chest, skeleton.arms
        arch = np.array([(-0.42, -0.2, 0.62), (-0.26, -0.32, 0.94), (0, -0.36, 1.02)])
        knots = chest.place(np.vstack([arch, arch[1::-1] * (-1, 1, 1)]))
        path = spline([left.joint, *knots, right.joint], 25)
        path += np.sin(ramp(25, 0, np.pi))[:, None] * vec(*skeleton.pose.wind) * (0.08, 0.08, 0.04)
        path[:, 2] = np.maximum(path[:, 2], 0.03)
        mesh.tube(path, (0.018, 0.032, 0.02, 0.034, 0.02, 0.032, 0.018), color, sides=5, ink=0.35)

    return add


def kasaya(color: Array, hem: Array) -> Fitting:
    """A monk's mantle, from the left shoulder to the right hip."""

    def add(mesh: Mesh, skeleton: Skeleton) -> None:
        around = circle(20)
        top = np.minimum(0.46 - 0.16 * np.sin(around), 0.555)
        heights = lerp(0.18, top, vec(0, 0.3, 0.55, 0.75, 0.88, 0.89, 1)[:, None])
        colors = np.array([color] * 5 + [hem] * 2)[:, None]
        mesh.grid(around_torso(skeleton, heights, around, 0.022), colors, closed=True, ink=0.6)

    return add


def prayer_beads(mesh: Mesh, skeleton: Skeleton) -> None:
    around = circle(13)
    for bead in around_torso(
        skeleton, 0.47 - 0.075 * np.cos(around) - 0.06 * (np.cos(around) > 0.8), around, 0.035
    ):
        mesh.ball(bead, 0.04, "#6c2c22", ink=0.35)
