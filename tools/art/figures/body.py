"""Puts a dressed figure's mesh together, from the neck down."""

import numpy as np
from numpy.typing import ArrayLike

from art.figures import garments
from art.figures.costume import GOLD, WHITE, Costume
from art.figures.drapery import Figure
from art.figures.skeleton import Bone, Limb, Skeleton
from art.ink import Material, Mesh
from art.ink.mesh import circle
from art.vec import Array, lerp, ramp, smoothstep, spline, vec

# (radius, height above the hip), before it is flattened from front to back.
TORSO = ((0.13, -0.04), (0.128, 0.18), (0.16, 0.31), (0.178, 0.43), (0.145, 0.51), (0.05, 0.565))
TORSO_DEPTH = 0.76


def around_torso(skeleton: Skeleton, heights: Array, angles: Array, lift: ArrayLike = 0) -> Array:
    """Points `lift` off the trunk. Angles go from the front to the right; all three broadcast."""
    build, (radii, levels) = skeleton.build, np.array(TORSO).T
    width = lerp(build.waist, build.shoulders, smoothstep(0.18, 0.43, heights))
    radius = np.interp(heights, levels, radii) * lerp(width, 1, smoothstep(0.5, 0.57, heights))
    front = np.cos(angles)
    belly = build.belly * np.exp(-(((heights - 0.17) / 0.2) ** 2)) * (1 + 0.45 * front)
    bust = build.bust * np.exp(-(((heights - 0.35) / 0.07) ** 2)) * np.maximum(front, 0)
    right = (radius + belly + lift) * np.sin(angles)
    forward = (radius * TORSO_DEPTH + belly + bust + lift) * front
    return skeleton.chest.place(np.stack(np.broadcast_arrays(right, forward, heights), -1))


def build_body(costume: Costume, figure: Figure) -> Mesh:
    mesh, skeleton = Mesh(Material.SILK), figure.skeleton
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
    _add_torso(mesh, costume, skeleton)
    for leg, foot in zip(skeleton.legs, skeleton.feet, strict=True):
        _add_leg(mesh, costume, leg, foot)
    for sleeve, arm, hang in zip(costume.sleeves, skeleton.arms, figure.sleeves, strict=True):
        garments.add_arm(mesh, sleeve, arm, hang, costume.build.limbs, costume.skin)


def _add_torso(mesh: Mesh, costume: Costume, skeleton: Skeleton) -> None:
    chest, around = skeleton.chest, circle(16)
    bare = np.array_equal(costume.torso, costume.skin)
    trunk = around_torso(skeleton, ramp(14, -0.04, 0.565)[:, None], around)
    mesh.grid(trunk, costume.torso, closed=True, material=Material.SKIN if bare else None)
    neck = [chest.at(0, 0, 0.5), chest.at(0, 0.02, 0.65)]
    mesh.tube(neck, 0.045 * costume.build.limbs, costume.skin * 0.94, material=Material.SKIN)

    heights, lifts = np.array([(0.06, 0), (0.07, 0.028), (0.2, 0.024), (0.215, 0)]).T[..., None]
    mesh.grid(around_torso(skeleton, heights, around, lifts), costume.sash, closed=True, ink=0.6)
    buckle = around_torso(skeleton, vec(0.135), vec(0), 0.03)[0]
    mesh.ball(buckle, (0.042, 0.022, 0.038), GOLD, turn=chest.turn, ink=0.3)
    if bare:
        return
    # The left lapel crosses over the right: the other way round is for the dead.
    for side, end in ((1, (0.37, -0.05)), (-1, (0.21, 0.6))):
        lapel = [(0.555, side * np.pi), (0.545, side * 1.2), (0.45, side * 0.3), end]
        heights, angles = spline(lapel, 12).T
        path = around_torso(skeleton, heights, angles, 0.012)
        mesh.tube(path, 0.03, costume.collar, sides=6, ink=0.25)


def _add_leg(mesh: Mesh, costume: Costume, leg: Limb, foot: Bone) -> None:
    """Loose trousers, gathered into a boot with a pale sole."""
    calf = lerp(leg.joint, leg.end, 0.42)
    thigh = lerp(leg.root, leg.joint, 0.55)
    trousers = spline([leg.root, thigh, leg.joint, calf], 10)
    radii = vec(0.074, 0.084, 0.086, 0.082, 0.08, 0.05) * costume.build.limbs
    mesh.tube(trousers, radii, costume.trousers, sides=9, ink=0.8)
    shin, shoe = costume.boots
    mesh.tube([lerp(leg.joint, leg.end, 0.34), leg.end], (0.062, 0.046), shin)
    mesh.ball(foot.at(0, 0.05, -0.012), (0.052, 0.12, 0.052), shoe, turn=foot.turn)
    mesh.ball(foot.at(0, 0.05, -0.048), (0.054, 0.125, 0.02), WHITE * 0.8, turn=foot.turn, ink=0.8)
