"""The shanxiao's meshes. As in the old bestiaries, it is part ape, with a mandrill's face."""

import functools

import numpy as np

from art.figures.costume import GOLD, SCARLET, Costume, Sleeve
from art.figures.skeleton import SIDES, Bone, Limb, Skeleton
from art.ink import Material, Mesh
from art.ink.mesh import circle
from art.vec import Array, X, Y, Z, dyed, lerp, ramp, rotation, spline, unit, vec

HIDE = dyed("#788894")
BELLY = dyed("#b0b8b0")
MANE = dyed("#f0e8d8")
IVORY = "#fff4d8"
MAW = "#38141c"
IRON = "#4c4c5c"
# (radius, height above the hip), before it is flattened from front to back.
TRUNK = ((0.1, -0.1), (0.19, 0), (0.21, 0.14), (0.225, 0.28), (0.26, 0.42), (0.2, 0.54), (0, 0.62))


def _attach(mesh: Mesh, part: Mesh, bone: Bone) -> None:
    mesh.merge(part, bone.origin, turn=bone.turn, scale=bone.scale)


def _spike(mesh: Mesh, points: Array, radius: float, color: Array | str, ink: float = 0.7) -> None:
    """A horn, a claw or a tuft."""
    mesh.tube(spline(points, 7), vec(1, 0.9, 0.55, 0.04) * radius, color, ink=ink)


def add_body(mesh: Mesh, costume: Costume, skeleton: Skeleton) -> None:
    _attach(mesh, _trunk(costume), skeleton.chest)
    for side, sleeve, arm in zip(SIDES, costume.sleeves, skeleton.arms, strict=True):
        _add_arm(mesh, sleeve, arm, skeleton.chest, side)
    for leg, foot in zip(skeleton.legs, skeleton.feet, strict=True):
        _add_leg(mesh, costume, leg, foot)


def _trunk(costume: Costume) -> Mesh:
    mesh = Mesh()
    mesh.lathe((0, 0, 0), spline(TRUNK, 14), costume.torso, sides=18, scale=(1, 0.78, 1))
    mesh.ball((0, 0.075, 0.2), (0.165, 0.135, 0.15), BELLY, ink=0.6)
    for side in SIDES:
        mesh.ball((side * 0.105, 0.13, 0.385), (0.125, 0.09, 0.095), lerp(HIDE, BELLY, 0.6))
        mesh.ball((side * 0.11, -0.11, 0.41), (0.13, 0.11, 0.15), costume.torso, ink=0.7)

    around = np.append(circle(20), 0)
    ring = np.stack([np.sin(around), np.cos(around), 0 * around], -1)
    for height in (0.05, 0.1):
        mesh.tube(ring * (0.212, 0.19, 0) + (0, 0.012, height), 0.034, costume.sash, ink=0.7)
    mesh.ball((0, 0.225, 0.07), (0.07, 0.03, 0.062), GOLD)
    mesh.ball((0, 0.25, 0.07), 0.026, SCARLET, ink=0.5)
    # A baldric of cloth shows its sect from behind and above.
    baldric = (ring * (0.29, 0.228, 0)) @ rotation(Y, 0.85).T + (0, 0.005, 0.35)
    mesh.tube(baldric, 0.05, costume.collar, ink=0.8)
    return mesh


def _add_arm(mesh: Mesh, sleeve: Sleeve, arm: Limb, chest: Bone, side: int) -> None:
    mesh.ball(arm.root, 0.175, sleeve.color, ink=0.7)
    upper = lerp(arm.root, arm.joint, ramp(7)[:, None])
    mesh.tube(upper, (0.12, 0.145, 0.14, 0.1), sleeve.color, sides=12, ink=0.7)
    mesh.ball(arm.joint, 0.112, sleeve.color, ink=0.2)
    lower = lerp(arm.joint, arm.end, ramp(7)[:, None])
    mesh.tube(lower, (0.105, 0.135, 0.11, 0.085), sleeve.color, sides=12, ink=0.6)
    bracer = lerp(arm.joint, arm.end, vec(0.46, 0.54, 0.55, 0.76, 0.77, 0.85)[:, None])
    colors = np.array([GOLD, GOLD, sleeve.cuff, sleeve.cuff, GOLD, GOLD])[:, None]
    mesh.tube(bracer, (0.142, 0.12), colors, sides=12)

    along = unit(arm.end - arm.joint)
    across = unit(chest.forward - along * (along @ chest.forward) + 0.3 * chest.up)
    mesh.ball(arm.end + along * 0.03, 0.118, sleeve.color)
    for finger in (-1.5, -0.5, 0.5, 1.5):
        mesh.ball(arm.end + along * 0.115 + across * finger * 0.05, 0.045, sleeve.color, ink=0.7)

    if side < 0:
        shoulder = Bone(arm.root, chest.turn @ rotation(Y, -0.6))
        _attach(mesh, _pauldron(), shoulder)


@functools.cache
def _pauldron() -> Mesh:
    mesh = Mesh()
    mesh.lathe((0, 0, 0), ((0.21, 0.03), (0.185, 0.12), (0.11, 0.19), (0, 0.215)), IRON)
    mesh.lathe((0, 0, 0), ((0.2, 0), (0.228, 0.015), (0.21, 0.055)), GOLD, ink=0.6)
    for forward in (-0.11, 0, 0.11):
        root = vec(0, forward, 0.2 - 0.4 * abs(forward))
        _spike(mesh, root * vec(1, 1.4, 1.8)[:, None], 0.045, IVORY)
    return mesh


def _add_leg(mesh: Mesh, costume: Costume, leg: Limb, foot: Bone) -> None:
    thigh = lerp(leg.root, leg.joint, ramp(6)[:, None])
    mesh.tube(thigh, (0.16, 0.17, 0.16, 0.135), costume.trousers, sides=12, ink=0.8)
    mesh.ball(leg.joint, 0.14, costume.trousers, ink=0.3)
    shin = lerp(leg.joint, leg.end, ramp(7)[:, None])
    mesh.tube(shin, (0.11, 0.135, 0.105, 0.09), costume.torso, sides=12, ink=0.7)
    mesh.tube(lerp(leg.joint, leg.end, vec(0.7, 0.82)[:, None]), 0.118, GOLD, sides=12)
    mesh.ball(foot.at(0, 0.06, 0), (0.125, 0.19, 0.08), costume.torso, turn=foot.turn)
    for toe in (-0.075, 0, 0.075):
        claw = np.array([(toe, 0.17, 0.01), (toe * 1.15, 0.25, 0), (toe * 1.25, 0.3, -0.05)])
        _spike(mesh, foot.place(claw), 0.036, IVORY)


def add_face(mesh: Mesh, skeleton: Skeleton) -> None:
    """The head juts forward from between the shoulders."""
    head = skeleton.head
    _attach(mesh, _head(), Bone(head.at(0, 0.09, -0.02), head.turn, head.scale * 1.12))


@functools.cache
def _head() -> Mesh:
    mesh = Mesh()
    mesh.ball((0, -0.04, 0.015), (0.14, 0.14, 0.145), MANE, ink=0.5)
    for back, reach, count in ((0.01, 0.215, 13), (-0.07, 0.2, 10)):
        for angle in circle(count):
            outward = vec(np.sin(angle), 0, -np.cos(angle))
            # The crest sweeps back, and the beard juts forward.
            swept = Y * (-0.18 if outward[2] < -0.8 else 0.12 * outward[2] + 0.056)
            root, tip = outward * 0.08 + Y * back, outward * reach + Y * back - swept
            _spike(mesh, np.array([root, lerp(root, tip, 0.55) + Y * 0.02, tip]), 0.055, MANE, 0.65)

    mesh.ball((0, 0.04, 0), (0.108, 0.1, 0.115), HIDE * 0.7)
    mesh.ball((0, 0.115, -0.075), (0.074, 0.055, 0.034), MAW, ink=0.3, material=Material.GLOW)
    mesh.ball((0, 0.105, -0.112), (0.078, 0.07, 0.03), HIDE, ink=0.7)
    ridge = [(0, 0.13, 0.04), (0, 0.15, 0), (0, 0.172, -0.03)]
    mesh.tube(ridge, (0.014, 0.02, 0.026), SCARLET, ink=0.3)
    mesh.ball((0, 0.165, -0.036), (0.042, 0.028, 0.022), SCARLET, ink=0.5)
    for side in SIDES:
        flip = vec(side, 1, 1)
        mesh.ball(flip * (0.055, 0.118, -0.026), (0.042, 0.036, 0.028), "#58a0d8", ink=0.4)
        eye = flip * [(0.026, 0.138, 0.016), (0.052, 0.13, 0.022), (0.084, 0.104, 0.04)]
        mesh.tube(eye, (0.008, 0.018, 0.007), "#ffe048", ink=0.2, material=Material.GLOW)
        brow = flip * [(0.012, 0.142, 0.034), (0.06, 0.128, 0.056), (0.125, 0.09, 0.09)]
        _spike(mesh, brow, 0.019, SCARLET, 0.5)
        tusk = flip * [(0.052, 0.15, -0.105), (0.074, 0.175, -0.07), (0.082, 0.175, -0.015)]
        _spike(mesh, tusk, 0.018, IVORY, 0.5)
        horn = [(0.06, 0.06, 0.085), (0.13, 0.11, 0.13), (0.16, 0.1, 0.2), (0.13, 0.03, 0.26)]
        _spike(mesh, flip * horn, 0.036, "#4a3640", 0.9)
    return mesh


def club(mesh: Mesh, skeleton: Skeleton) -> None:
    _attach(mesh, _club(), skeleton.weapon)


@functools.cache
def _club() -> Mesh:
    """A wolf's-tooth club: a trunk bound with iron, and studded."""
    mesh, level = Mesh(), rotation(X, -np.pi / 2)
    wood = ((0.045, -0.2), (0.048, 0.2), (0.09, 0.45), (0.14, 0.88), (0.12, 0.98), (0, 1.02))
    mesh.lathe((0, 0, 0), wood, "#8a5634", turn=level, material=Material.WORN)
    mesh.ball((0, -0.21, 0), 0.065, GOLD)
    for row, (along, radius) in enumerate(((0.5, 0.104), (0.69, 0.126), (0.88, 0.148))):
        mesh.lathe(
            Y * along, ((radius - 0.004, -0.035), (radius, 0.035)), IRON, turn=level, ink=0.5
        )
        for angle in circle(6) + row * np.pi / 6:
            outward = X * np.cos(angle) + Z * np.sin(angle)
            stud = Y * along + outward * vec(radius - 0.01, radius + 0.075)[:, None]
            mesh.tube(stud, (0.034, 0.003), "#d0d8e0", sides=5, ink=0.6)
    return mesh
