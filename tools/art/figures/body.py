"""Puts a dressed figure's mesh together, from the neck down."""

import numpy as np

from art.figures import garments
from art.figures.costume import GOLD, SKIN, WHITE, Costume
from art.figures.drapery import Figure
from art.figures.skeleton import Bone, Limb
from art.ink import Material, Mesh
from art.vec import Array, lerp, spline, vec

# (radius, height above the hip), before it is flattened from front to back.
TORSO = ((0.13, -0.04), (0.128, 0.18), (0.16, 0.31), (0.178, 0.43), (0.145, 0.51), (0.05, 0.565))
TORSO_DEPTH = 0.76


def torso_scale(breadth: float) -> Array:
    return vec(breadth, breadth * TORSO_DEPTH, 1)


def build_body(costume: Costume, figure: Figure) -> Mesh:
    mesh, skeleton = Mesh(), figure.skeleton
    if costume.anatomy:
        costume.anatomy.body(mesh, costume, skeleton)
    else:
        _add_human(mesh, costume, figure)
    for skirt, strands in zip(costume.skirts, figure.skirts, strict=True):
        garments.add_skirt(mesh, skirt, strands)
    for streamer, strand in zip(costume.streamers, figure.streamers, strict=True):
        garments.add_streamer(mesh, streamer, strand, skeleton.chest)
    if costume.cape and figure.cape is not None:
        garments.add_cape(mesh, costume.cape, figure.cape)
    for fitting in costume.fittings:
        fitting(mesh, skeleton)
    return mesh


def _add_human(mesh: Mesh, costume: Costume, figure: Figure) -> None:
    skeleton = figure.skeleton
    _add_torso(mesh, costume, skeleton.chest)
    for leg, foot in zip(skeleton.legs, skeleton.feet, strict=True):
        _add_leg(mesh, costume, leg, foot)
    for sleeve, arm, hang in zip(costume.sleeves, skeleton.arms, figure.sleeves, strict=True):
        garments.add_arm(mesh, sleeve, arm, hang, costume.breadth)


def _add_torso(mesh: Mesh, costume: Costume, chest: Bone) -> None:
    scale = torso_scale(costume.breadth)
    mesh.lathe(chest.origin, TORSO, costume.torso, turn=chest.turn, scale=scale)
    neck = [chest.at(0, 0, 0.5), chest.at(0, 0.02, 0.65)]
    mesh.tube(neck, 0.045, SKIN * 0.94, material=Material.SKIN)

    sash = ((0.13, 0.06), (0.156, 0.07), (0.15, 0.2), (0.12, 0.215))
    mesh.lathe(chest.origin, sash, costume.sash, turn=chest.turn, scale=scale * (1, 1.1, 1))
    buckle = chest.at(0, 0.128 * costume.breadth, 0.135)
    mesh.ball(buckle, (0.042, 0.022, 0.038), GOLD, turn=chest.turn, ink=0.3)

    # The left lapel crosses over the right: the other way round is for the dead.
    for side, end in ((1, (-0.01, 0.16, 0.37)), (-1, (0.08, 0.115, 0.21))):
        lapel = np.array(
            [(0, -0.08, 0.56), (side * 0.075, 0.03, 0.55), (side * 0.045, 0.16, 0.44), end]
        )
        mesh.tube(chest.place(spline(lapel * scale, 10)), 0.027, costume.collar, sides=6, ink=0.3)


def _add_leg(mesh: Mesh, costume: Costume, leg: Limb, foot: Bone) -> None:
    """Loose trousers, gathered into a boot with a pale sole."""
    calf = lerp(leg.joint, leg.end, 0.42)
    thigh = lerp(leg.root, leg.joint, 0.55)
    trousers = spline([leg.root, thigh, leg.joint, calf], 10)
    mesh.tube(trousers, (0.07, 0.08, 0.082, 0.078, 0.076, 0.05), costume.trousers, sides=9, ink=0.8)
    shin, shoe = costume.boots
    mesh.tube([lerp(leg.joint, leg.end, 0.34), leg.end], (0.062, 0.046), shin)
    mesh.ball(foot.at(0, 0.05, -0.012), (0.052, 0.12, 0.052), shoe, turn=foot.turn)
    mesh.ball(foot.at(0, 0.05, -0.048), (0.054, 0.125, 0.02), WHITE * 0.8, turn=foot.turn, ink=0.8)
