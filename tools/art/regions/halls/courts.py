"""What encloses and furnishes the courts: red walls, galleries, the ring and the rampart."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from art.ink import Material, Mesh
from art.ink.mesh import circle
from art.regions.halls.buildings import GOLDEN, VERMILION
from art.scenery import colors
from art.scenery.buildings import arch
from art.scenery.camp import war_drum
from art.scenery.fittings import SIDES, masonry, paper_lantern, pillar
from art.scenery.lettering import write
from art.scenery.piece import (
    AXIS_YAW,
    TILE_METRES,
    Piece,
    along_both_axes,
    flattened,
    lit,
    photograph,
)
from art.scenery.roofs import Tiling, coping
from art.scenery.storeys import stairs
from art.scenery.tileset import Box
from art.scenery.walls import moon_gate, wall, wall_pier
from art.vec import Array, X, Y, Z, ramp, rgb, rotation, spline, vec

RAMPART_FRAME = Box(-52, -28, 52, 176)
RING_TILES = 6
GALLERY_TILING = Tiling("#3c7c68", "#84b898", "#f0c45c", "#ffe9a0")


def standing() -> Iterator[Piece]:
    yaw = AXIS_YAW["x"]
    yield from along_both_axes("red_wall", wall(VERMILION, GOLDEN), 2, "all")
    yield from along_both_axes("red_gate", moon_gate(VERMILION, GOLDEN), 3, None)
    pier = wall_pier(VERMILION, GOLDEN)
    yield lit(photograph("red_pier", pier, yaw=yaw, blocks="all", shines=True), 1.6, -22, -48)
    gate = photograph("golden_arch", arch("武林", GOLDEN), yaw=yaw, footprint=(5, 1), shines=True)
    yield lit(gate, 4, 0, -60)
    for axis, footprint in (("x", (2, 1)), ("y", (1, 2))):
        bay = photograph(
            f"gallery_{axis}",
            _gallery(),
            yaw=AXIS_YAW[axis],
            blocks="feet",
            footprint=footprint,
            shines=True,
        )
        yield lit(bay, 2, 0, -60)
    for index, turn in enumerate((-35, -8)):
        yield photograph(f"drum_{index}", war_drum("武"), yaw=turn, blocks="feet", contact=0.6)
    yield photograph("bronze_crane", _crane(), blocks="feet", contact=0.4)
    yield photograph("cloud_column", _cloud_column(), yaw=yaw, blocks="feet", contact=0.5)


def ring() -> Piece:
    """Its mat is at the level of the ground and its sides hang below, so feet stand on it truly."""
    mesh = Mesh(Material.WORN)
    half, rise = RING_TILES * TILE_METRES / 2, 0.5
    top = Z * rise
    masonry(mesh, Z * 0, (half, half), 2, color=colors.MARBLE)
    for inset, lift, color in (
        (0.25, 0.01, "#a8483e"),
        (0.62, 0.02, colors.GOLD),
        (0.72, 0.03, "#d8cab0"),
    ):
        mesh.box(top, (2 * (half - inset), 2 * (half - inset), lift), color, ink=0)
    for outer, inner, color in ((2.6, 2.3, "#c4584a"), (2.18, 2.12, "#c4584a")):
        mesh.lathe(top + Z * 0.04, [(outer, 0), (inner, 0)], color, sides=64, ink=0)
    upright = rotation(Z, np.pi / 4)

    def mat(x: Array, y: Array) -> Array:
        return top + (np.outer(x - 0.5, X) + np.outer(0.5 - y, Y)) @ upright.T * 2.5 - Z * 0.04

    write(mesh, "武", mat, "#c48068", 0.15)
    for quarter in range(4):
        edge = Mesh(Material.WORN)
        _ring_edge(edge, half, rise)
        mesh.merge(edge, turn=rotation(Z, quarter * np.pi / 2))
    piece = flattened(photograph("ring", mesh, yaw=AXIS_YAW["x"]), 0.45)
    return replace(piece, anchor=(piece.anchor[0], piece.anchor[1] - 14))


def _ring_edge(mesh: Mesh, half: float, rise: float) -> None:
    """Steps, swags of red silk, and a scroll in the corner of the mat."""
    stairs(mesh, vec(0, -half, rise), 1.1, colors.MARBLE)
    for side in SIDES:
        for start in ramp(3, 1.2, half - 1):
            along = ramp(9)
            sag = rise - 0.04 - 0.24 * np.sin(along * np.pi)
            swag = np.c_[side * (start + along), np.full(9, -half - 0.04), sag]
            mesh.tube(swag, (0.04, 0.1, 0.04), colors.FIRE_SECT, ink=0.5)
            mesh.ball(swag[-1], 0.09, colors.GOLD, ink=0.5)
    turns, radii = ramp(24, 0, 10), ramp(24, 0.6, 0.06)
    scroll = np.c_[np.cos(turns) * radii, np.sin(turns) * radii, 0 * turns]
    mesh.tube(scroll + (half - 1.5, half - 1.5, rise), 0.06, "#d0a460", ink=0)


def ramparts() -> Iterator[Piece]:
    """The terrace's retaining wall, which takes the place of a cliff."""
    half, courses = TILE_METRES / 2 + 0.02, 14
    for index in range(6):
        mesh = Mesh(Material.WORN)
        masonry(mesh, Z * -3.6, (half - 0.02, half - 0.02), courses, index, "#d0c8b8")
        mesh.box(Z * -0.62, (2 * half, 2 * half, 0.42), "#b85c4c", ink=0)
        for level in (-0.2, -0.72):
            mesh.box(Z * level, (2 * half + 0.04, 2 * half + 0.04, 0.17), colors.MARBLE, ink=0)
        yield replace(photograph(f"cliff_{index}", mesh, yaw=AXIS_YAW["x"], line=0.5), shadow=None)


def _gallery() -> Mesh:
    """Two tiles of a covered walk, with benches along its sides."""
    mesh = Mesh(Material.WORN)
    half, eaves = TILE_METRES, 2.35
    masonry(mesh, Z * 0, (half, 0.68), 1, color=colors.MARBLE)
    for y in (-0.55, 0.55):
        for x in (-half / 2, half / 2):
            pillar(mesh, vec(x, y, 0.25), eaves - 0.2, 0.085)
        mesh.box((0, y, eaves - 0.2), (2 * half, 0.12, 0.26), colors.BEAM, ink=0.3)
        for low, high, color in ((0.3, 0.66, colors.LACQUER), (1.88, 2.15, "#4c9c80")):
            for z in (low, high):
                mesh.box((0, y, z), (2 * half, 0.07, 0.05), color, ink=0.3)
            for x in ramp(14, 0.1 - half, half - 0.1):
                mesh.box((x, y, low), (0.04, 0.04, high - low), color, ink=0)
    paper_lantern(mesh, vec(0, -0.75, 1.85), 0.75)
    coping(mesh, Z * eaves, 2 * half, GALLERY_TILING, 1.9)
    return mesh


def _crane() -> Mesh:
    mesh = Mesh(Material.WORN)
    bronze = "#6f9c88"
    plinth = [(0.42, 0), (0.42, 0.12), (0.3, 0.2), (0.3, 0.36), (0.4, 0.46), (0, 0.47)]
    mesh.lathe(Z * 0, plinth, colors.MARBLE)
    for x in (-0.05, 0.08):
        mesh.tube([(x, x, 0.45), (x + 0.04, x, 0.8), (x, x, 1.15)], 0.025, bronze, ink=0.6)
    mesh.tube(spline([(-0.25, 0, 1.36), (0.05, 0, 1.25), (0.5, 0, 1.0)], 8), (0.06, 0.2, 0), bronze)
    neck = spline([(-0.2, 0, 1.3), (-0.32, 0, 1.55), (-0.16, 0, 1.85), (-0.26, 0, 2.05)], 12)
    mesh.tube(neck, (0.08, 0.045, 0.04, 0.065), bronze, ink=0.7)
    mesh.tube([neck[-1], neck[-1] + (-0.32, 0, 0.04)], (0.04, 0.005), colors.GOLD, ink=0.5)
    return mesh


def _cloud_column() -> Mesh:
    """A huabiao: a marble column with a dragon round it and a cloud through its head."""
    mesh = Mesh(Material.WORN)
    masonry(mesh, Z * 0, (0.45, 0.45), 2, color=colors.MARBLE)
    mesh.tube([Z * 0.5, Z * 3.3], (0.2, 0.16), colors.MARBLE, sides=8)
    turns = ramp(60, 0, 22)
    coil = np.c_[0.19 * np.cos(turns), 0.19 * np.sin(turns), ramp(60, 0.6, 2.6)]
    mesh.tube(coil, (0.03, 0.07, 0.08), rgb(colors.MARBLE) * 0.95, ink=0.7)
    for x, radius in ((-0.55, 0.11), (-0.32, 0.17), (0.3, 0.2), (0.58, 0.15), (0.78, 0.09)):
        mesh.ball((x, 0, 2.85 + x * 0.15), (radius * 1.3, 0.06, radius), colors.MARBLE, ink=0.7)
    mesh.lathe(Z * 3.25, [(0.16, 0), (0.32, 0.12), (0, 0.14)], colors.MARBLE)
    for angle in circle(5):
        mesh.ball((0.1 * np.cos(angle), 0.1 * np.sin(angle), 3.48), (0.08, 0.08, 0.14), colors.GOLD)
    return mesh
