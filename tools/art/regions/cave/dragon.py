"""The landmark: the bones of a dragon, coiled through the pool, still guarding its pearl."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.random import default_rng

from art.beasts.sculpt import Lump, coat, patch, sculpt
from art.ink import Material, Mesh
from art.regions.cave.glows import JADE, crystal, haloed
from art.scenery.fittings import SIDES
from art.scenery.piece import Piece, photograph
from art.vec import Array, X, Y, Z, cross, gradient, ramp, rotation, spline, unit, vec

BONE = "#f4ead0"
OLD_BONE = "#c8b490"
HOLLOW = "#1c2440"
# From the nape to the tail. The water is at z = 0.
SPINE = (
    (-2.6, -0.2, 3.5), (-1.0, 0.6, 4.3), (0.8, 0.9, 3.9), (1.7, 0.6, 2.4), (2.7, 0.3, 1.3),
    (4.3, 0.4, 1.9), (5.4, 0.8, 3.4), (7.0, 0.9, 3.6), (8.0, 0.2, 1.9), (8.1, -1.0, -0.4),
    (7.4, -2.6, -0.6), (6.4, -3.4, 0.7), (5.2, -3.6, 0.9), (4.3, -3.4, -0.5),
)  # fmt: skip
SKULL = (
    Lump((0, 0.2, 0.2, 0.72), (0, -0.5, 0.15, 0.62), width=1.15),
    Lump((0, -0.7, 0.1, 0.48), (0, -2.3, 0.05, 0.3), width=1.4, melt=0.25),
    Lump((0, -2.35, 0.22, 0.3), (0, -2.6, 0.38, 0.2), width=1.6, melt=0.15),
)
PAIRED = (
    Lump((0.3, -1.05, 0.55, 0.14), (0.72, -0.1, 0.88, 0.22), melt=0.12),  # brow
    Lump((0.5, -1.2, -0.1, 0.15), (0.9, 0.1, -0.15, 0.22), melt=0.12),  # cheek
    Lump((0.7, 0.2, -0.45, 0.3), (0.45, -1.1, -1.0, 0.17)),  # jaw
    Lump((0.45, -1.1, -1.0, 0.17), (0.15, -2.25, -1.3, 0.17), melt=0.1),
)
# A radius and a path: the antler and its tines, the frill, a whisker and the beard.
HORNS = (
    (0.2, [(0.4, 0.1, 0.7), (0.7, 0.8, 1.3), (0.9, 1.7, 1.55), (1.1, 2.5, 2.2)]),
    (0.12, [(0.7, 0.8, 1.3), (0.8, 0.7, 1.8), (0.8, 0.85, 2.2)]),
    (0.1, [(0.9, 1.6, 1.5), (1.0, 1.55, 2.0), (1.0, 1.7, 2.4)]),
    (0.2, [(0.7, 0.1, 0.3), (1.15, 0.6, 0.4), (1.35, 1.3, 0.8)]),
    (0.2, [(0.7, 0.1, -0.1), (1.15, 0.6, -0.15), (1.35, 1.3, 0)]),
    (0.2, [(0.7, 0.1, -0.5), (1.15, 0.6, -0.65), (1.35, 1.3, -0.75)]),
    (0.06, [(0.4, -2.4, 0.1), (1.1, -2.6, 0.2), (1.6, -1.9, -0.7), (2.1, -1.1, -0.8)]),
    (0.1, [(0.1, -2.0, -1.35), (0.15, -1.8, -1.7), (0.1, -1.4, -1.95)]),
)


def pieces() -> Iterator[Piece]:
    mesh = Mesh(Material.WORN)
    _backbone(mesh)
    pose = rotation(Z, -0.95) @ rotation(X, -0.08)
    mesh.merge(_skull(), (-3.2, -0.7, 3.2), turn=pose, scale=1.3)
    _claw(mesh)
    piece = haloed(photograph("dragon", mesh, line=1.2, shines=True), JADE[4])
    assert piece.glow is not None
    # Old bone has a pale light of its own, so the landmark never sinks into the wall behind.
    yield replace(piece, glow=np.maximum(piece.glow, 0.5 * piece.picture[..., 3]), shadow=None)


def _bone(mesh: Mesh, knots: list[Array], radii: Array, sides: int = 7) -> None:
    """What lies under the water is left out."""
    path = spline(knots, 14)
    girths = np.interp(ramp(14), ramp(len(radii)), radii)
    dry = path[:, 2] > 0
    if dry.sum() > 1:
        stained = gradient(["#58b8b8", OLD_BONE, BONE, BONE], path[dry, 2] / 2.2)[:, None]
        mesh.tube(path[dry], girths[dry], stained, sides=sides, ink=0.85)


def _backbone(mesh: Mesh) -> None:
    rng = default_rng(1)
    curve = spline(SPINE, 600)
    run = np.r_[0, np.linalg.norm(np.diff(curve, axis=0), axis=1).cumsum()]
    joints = np.searchsorted(run, np.arange(0, run[-1], 0.56))
    for index, (at, heading) in enumerate(
        zip(curve[joints], unit(np.gradient(curve, axis=0))[joints], strict=True)
    ):
        share = index / len(joints)
        size = np.interp(share, (0, 0.15, 0.5, 1), (0.8, 1, 1, 0.5))
        side = unit(cross(Z, heading) * 0.2 + Y)
        back = unit(cross(heading, side)) * np.sign(heading[0] + 0.9 * (share < 0.7))
        _bone(mesh, [at - heading * 0.25, at + heading * 0.25], vec(0.38, 0.25, 0.38) * size, 10)
        fin = size * (1.0 if index % 2 else 0.7)
        _bone(
            mesh,
            [at, at + back * fin * 0.6 + heading * 0.05, at + back * fin + heading * 0.35],
            vec(0.18, 0.11, 0.01),
        )
        long = np.interp(share, (0, 0.1, 0.22, 0.55, 0.75, 1), (0.4, 0.7, 1.5, 1.25, 0.7, 0.4))
        for flank in SIDES:
            out = side * flank * long
            rib = [
                at,
                at + out * 0.5 - back * long * 0.15,
                at + out * 0.62 - back * long * 0.65,
                at + out * 0.3 - back * long * 1.1,
            ]
            _bone(
                mesh,
                [knot + heading * 0.06 * step for step, knot in enumerate(rib)],
                vec(0.14, 0.125, 0.09, 0.015) * size,
            )
        if index % 11 == 5 and at[2] > 0:
            for lean in (-0.6, 0.1, 0.7):
                crystal(mesh, at - Y * 0.25, rotation(Y, lean), rng.uniform(0.6, 1.2), JADE)


def _coat(points: Array, _: Array) -> Array:
    socket = patch(points, (0.62, -0.75, 0.32, 0.22), (0.75, -0.3, 0.42, 0.3))
    nostril = patch(points, (0.3, -2.6, 0.45, 0.13))
    window = patch(points, (0.5, -1.8, 0.14, 0.07), (0.55, -1.3, 0.17, 0.13))
    holes = np.max([socket, nostril, window], 0)
    return coat(BONE, (OLD_BONE, -points[:, 2] - 1.15), (HOLLOW, holes))


def _skull() -> Mesh:
    mesh = Mesh(Material.WORN)
    sculpt([*SKULL, *(twin for lump in PAIRED for twin in lump.paired())], 0.04, _coat).add_to(mesh)
    for side in SIDES:
        mirror = vec(side, 1, 1)
        eye = vec(0.7, -0.5, 0.38) * mirror
        mesh.ball(eye, (0.13, 0.19, 0.14), JADE[2], ink=0, material=Material.GLOW)
        for radius, knots in HORNS:
            mesh.tube(spline(knots, 16) * mirror, vec(1, 0.75, 0.5, 0.08) * radius, BONE, sides=8)
        for step, y in enumerate(ramp(7, -2.4, -0.95)):
            long = 0.62 if step == 1 else 0.28
            upper = vec(0.3 + 0.035 * step, y, -0.15)
            lower = vec(0.15 + 0.05 * step, y + 0.12, -1.2 + 0.055 * step)
            for root, tip in ((upper, -Z * long), (lower, Z * long * 0.8)):
                tooth = np.array([root, root + tip]) * mirror
                mesh.tube(tooth, (0.05 + 0.1 * long, 0.005), "#fffcf0", ink=0.7)
    return mesh


def _claw(mesh: Mesh) -> None:
    """A foreleg that reaches out of the water with the pearl."""
    shoulder, elbow, wrist = vec(1.2, 0.2, 3.0), vec(0.8, -1.4, 0.6), vec(-1.1, -2.3, 0.4)
    for start, end in ((shoulder, elbow), (elbow, wrist)):
        _bone(mesh, [start, end], vec(0.34, 0.17, 0.15, 0.17, 0.3), 10)
        mesh.ball(end, 0.32, BONE)
    pearl = wrist + vec(-0.7, -0.3, 0.65)
    angles = ramp(12, 0, np.pi)
    sheen = gradient(["#48c8d0", "#b8fff0", "#ffffff"], ramp(12) * 1.3)[:, None]
    mesh.lathe(
        pearl,
        np.c_[np.sin(angles), -np.cos(angles)] * 0.56,
        sheen,
        sides=24,
        ink=0,
        material=Material.GLOW,
    )
    for turn in (0.2, 1.9, 3.3, 4.9):
        out = vec(np.cos(turn), np.sin(turn), 0)
        talon = [
            wrist,
            pearl + out * 0.55 - Z * 0.55,
            pearl + out * 0.8,
            pearl + out * 0.5 + Z * 0.55,
        ]
        _bone(mesh, talon, vec(0.15, 0.1, 0.14, 0.09, 0.13, 0.01))
