"""Weapons. All are far thicker than life, or they would be thinner than a pixel."""

import numpy as np

from art.figures.costume import CHARCOAL, GOLD, IRON, SCARLET, Fitting
from art.figures.skeleton import Bone, Skeleton
from art.ink import Material, Mesh
from art.vec import Array, Z, cross, dyed, lerp, ramp, rgb, smoothstep, spline, unit, vec

BRIGHT_STEEL = rgb("#f8fdff")
DULL_STEEL = rgb("#8ea9c2")
WOOD = "#8a4a2a"
FLETCHING = "#f8f2e4"
_OXTAIL = np.interp(ramp(12), (0, 0.45, 0.8, 1), (0.5, 0.68, 1, 0.05))


def sword(length: float = 0.88, width: float = 0.028) -> Fitting:
    """A jian: straight and double-edged."""

    def add(mesh: Mesh, skeleton: Skeleton) -> None:
        grip = skeleton.weapon
        widths = np.interp(ramp(12), (0, 0.9, 1), (width, width * 0.8, 0.002))
        _add_blade(mesh, grip, length, widths, curve=0)
        _add_hilt(mesh, grip)
        guard = [grip.at(0, 0.065, -0.08), grip.at(0, 0.09, 0), grip.at(0, 0.065, 0.08)]
        mesh.tube(guard, (0.014, 0.034, 0.014), GOLD, ink=0.6)

    return add


def sabre(length: float = 0.84, width: float = 0.066) -> Fitting:
    """An oxtail dao, which widens toward the point."""

    def add(mesh: Mesh, skeleton: Skeleton) -> None:
        grip = skeleton.weapon
        _add_blade(mesh, grip, length, _OXTAIL * width, curve=0.14)
        _add_hilt(mesh, grip)
        mesh.ball(grip.at(0, 0.075, 0), (0.06, 0.02, 0.07), GOLD, turn=grip.turn, ink=0.6)

    return add


def _add_blade(mesh: Mesh, grip: Bone, length: float, widths: Array, curve: float) -> None:
    """Unlit, with a bright edge and a duller back, so that it gleams from every side."""
    share = ramp(len(widths))
    spine = np.stack([0 * share, 0.08 + share * length, curve * share**2], -1)
    thickness = np.minimum(widths, 0.022)
    section = np.array([(0, 0, -1), (1, 0, 0), (0, 0, 1), (-1, 0, 0)])
    sizes = np.stack([thickness, 0 * share, widths], -1)
    points = grip.place(spine[:, None] + section * sizes[:, None])
    colors = np.array([BRIGHT_STEEL, BRIGHT_STEEL, DULL_STEEL, BRIGHT_STEEL])
    mesh.grid(points, colors, closed=True, ink=0.8, material=Material.GLOW)


def _add_hilt(mesh: Mesh, grip: Bone) -> None:
    mesh.tube([grip.at(0, -0.14, 0), grip.at(0, 0.08, 0)], 0.02, CHARCOAL)
    mesh.ball(grip.at(0, -0.15, 0), 0.03, GOLD, ink=0.6)


def staff(mesh: Mesh, skeleton: Skeleton) -> None:
    grip, butt, tip = skeleton.weapon, -0.6, 1.25
    mesh.tube([grip.at(0, butt, 0), grip.at(0, tip, 0)], 0.026, "#a8482c", ink=0.75)
    for end, inward in ((butt, 1), (tip, -1)):
        ferrule = [grip.at(0, end + inward * along, 0) for along in (0, 0.17)]
        mesh.tube(ferrule, 0.036, GOLD, ink=0.7)
        mesh.ball(ferrule[0], 0.044, GOLD, ink=0.7)


def spear(mesh: Mesh, skeleton: Skeleton) -> None:
    grip = skeleton.weapon
    mesh.tube([grip.at(0, -0.5, 0), grip.at(0, 1.3, 0)], 0.022, WOOD, ink=0.7)
    mesh.ball(grip.at(0, -0.5, 0), 0.034, GOLD, ink=0.6)
    tuft = [grip.at(0, along, 0) for along in (1.08, 1.16, 1.3)]
    mesh.tube(tuft, (0.02, 0.072, 0.03), SCARLET, ink=0.4)
    leaf = [grip.at(0, along, 0) for along in (1.29, 1.4, 1.51, 1.64)]
    colors = np.array([BRIGHT_STEEL, DULL_STEEL] * 2)
    mesh.tube(leaf, (0.02, 0.06, 0.04, 0.002), colors, sides=4, ink=0.8, material=Material.GLOW)


def glaive(mesh: Mesh, skeleton: Skeleton) -> None:
    """A guandao: a broad crescent that issues from a gilt dragon's mouth."""
    grip = skeleton.weapon
    mesh.tube([grip.at(0, -0.6, 0), grip.at(0, 0.9, 0)], 0.025, "#7c2424", ink=0.8)
    mesh.tube([grip.at(0, -0.58, 0), grip.at(0, -0.76, 0)], (0.04, 0.003), GOLD, ink=0.7)
    socket = Bone(grip.at(0, 0.8, 0), grip.turn)
    _add_blade(mesh, socket, 0.68, _OXTAIL * 0.115, curve=0.2)
    mesh.ball(socket.at(0, 0.07, 0), (0.05, 0.11, 0.075), GOLD, turn=grip.turn, ink=0.7)
    mesh.ball(socket.at(0, -0.07, 0), 0.058, SCARLET, ink=0.4)
    mesh.tube([socket.at(0, 0.3, 0.05), socket.at(0, 0.36, 0.24)], (0.04, 0.003), GOLD, ink=0.6)


def axe(mesh: Mesh, skeleton: Skeleton) -> None:
    grip = skeleton.weapon
    mesh.tube([grip.at(0, -0.2, 0), grip.at(0, 0.84, 0)], 0.027, WOOD, ink=0.8)
    out, along = ramp(6)[:, None], ramp(7, -1, 1)
    forward = 0.64 + along * (0.06 + 0.17 * out**2)
    up = 0.08 - out * (0.42 - 0.09 * along**2)
    colors = lerp(IRON[:3] * 1.3, BRIGHT_STEEL, smoothstep(0.6, 0.8, out))[:, None]
    for side in (-1, 1):
        cheek = np.broadcast_arrays(side * 0.05 * (1 - out) * (1 - along**6), forward, up)
        mesh.grid(grip.place(np.stack(cheek, -1)), colors, ink=0.9, material=Material.GLOW)


def hoe(mesh: Mesh, skeleton: Skeleton) -> None:
    grip = skeleton.weapon
    mesh.tube([grip.at(0, -0.3, 0), grip.at(0, 1.12, 0)], 0.022, "#b07c48", ink=0.7)
    mesh.box(grip.at(0, 1.08, -0.28), (0.17, 0.045, 0.32), IRON, turn=grip.turn, ink=0.8)


def walking_stick(mesh: Mesh, skeleton: Skeleton) -> None:
    """Gnarled, with a crook, from which a gourd hangs."""
    grip = skeleton.weapon
    knots = [(0, -1.02, 0), (0.02, -0.5, 0.02), (0, 0, 0), (-0.02, 0.4, 0.03), (0, 0.62, -0.02)]
    crook = grip.place(spline([*knots, (0.06, 0.66, -0.14), (0.1, 0.56, -0.2)], 19))
    crook[:, 2] = np.maximum(crook[:, 2], 0.02)
    mesh.tube(crook, (0.018, 0.022, 0.026, 0.04, 0.026), WOOD, ink=0.75)
    gourd = ((0, -0.3), (0.085, -0.27), (0.095, -0.2), (0.035, -0.14), (0.062, -0.09), (0, -0.02))
    at = np.maximum(crook[-1], (-np.inf, -np.inf, 0.3))
    mesh.lathe(at, gourd, "#f0a030", ink=0.7)
    mesh.ball(at - Z * 0.14, (0.05, 0.05, 0.018), SCARLET, ink=0)


def abacus(mesh: Mesh, skeleton: Skeleton) -> None:
    grip = skeleton.weapon
    mesh.box(grip.at(0, 0.2, -0.11), (0.04, 0.42, 0.22), "#4c2820", turn=grip.turn, ink=0.8)
    for rod in range(5):
        for up in (-0.06, -0.01 - 0.01 * (rod % 2), 0.065):
            mesh.ball(
                grip.at(0, 0.05 + 0.075 * rod, up),
                (0.036, 0.026, 0.022),
                GOLD,
                turn=grip.turn,
                ink=0,
            )


def fan(mesh: Mesh, skeleton: Skeleton, toward_eye: Array) -> None:
    """Always open toward the eye: edge-on it would vanish."""
    grip = skeleton.weapon
    pointing = grip.forward + Z * 0.25
    middle = unit(pointing - toward_eye * (pointing @ toward_eye))
    angles = ramp(17, -1.25, 1.25)[:, None]
    ribs = middle * np.cos(angles) + cross(middle, toward_eye) * np.sin(angles)
    radii = vec(0, 0.13, 0.14, 0.27, 0.37, 0.42)[:, None, None]
    paper, blush = dyed("#fffaf0"), dyed("#f4608c")
    colors = np.array([GOLD * 0.8, GOLD * 0.8, paper, paper, blush, blush])[:, None]
    pleats = 1 - 0.12 * (np.arange(17) % 2)[:, None]
    points = grip.origin + toward_eye * 0.06 + ribs * radii
    mesh.grid(points, colors * pleats, ink=0.8, material=Material.GLOW)


def bow(mesh: Mesh, skeleton: Skeleton) -> None:
    """A recurve, in the left hand. Its limbs bend as the right hand draws."""
    left, right = skeleton.arms
    grip, nocked = Bone(left.end, skeleton.weapon.turn), skeleton.pose.nocked > 0.5
    draw = max(float((left.end - right.end) @ grip.forward) - 0.2, 0) if nocked else 0
    along = ramp(21, -1, 1)
    bend = (0.3 + 0.26 * draw) * along**2 - 0.15 * along**8 - 0.04 * np.sin(np.pi * along) ** 2
    limbs = grip.place(np.stack([0 * along, -bend, along * (0.7 - 0.1 * draw)], -1))
    bound = (np.abs(along) < 0.15) | (np.abs(along) > 0.85)
    colors = np.where(bound[:, None], GOLD[:3], rgb(WOOD))[:, None]
    mesh.tube(limbs, (0.017, 0.031, 0.034, 0.031, 0.017), colors, ink=0.8)

    top, bottom = limbs[1], limbs[-2]
    nock = right.end if nocked else (top + bottom) / 2
    for end in (top, bottom):
        mesh.tube([end, nock], 0.007, FLETCHING, sides=4, ink=0.12, material=Material.GLOW)
    if nocked:
        flight = unit(left.end + grip.forward * 0.3 - nock)
        shaft = nock + flight * np.array([[0], [0.18], [0.92], [1.06]])
        mesh.tube(shaft[[0, 2]], 0.012, "#ecd9a8", ink=0.5, material=Material.GLOW)
        mesh.tube(shaft[:2], (0.036, 0.012), FLETCHING, ink=0.4)
        mesh.tube(shaft[2:], (0.032, 0.002), BRIGHT_STEEL, ink=0.6, material=Material.GLOW)
