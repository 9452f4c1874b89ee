"""Weapons. All are far thicker than life, or they would be thinner than a pixel."""

import numpy as np

from art.figures.costume import CHARCOAL, GOLD, Fitting
from art.figures.skeleton import Bone, Skeleton
from art.ink import Material, Mesh
from art.vec import Array, ramp, rgb, unit

BRIGHT_STEEL = rgb("#f8fdff")
DULL_STEEL = rgb("#8ea9c2")
WOOD = "#8a4a2a"
FLETCHING = "#f8f2e4"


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


def sabre(mesh: Mesh, skeleton: Skeleton) -> None:
    """An oxtail dao, which widens toward the point."""
    grip = skeleton.weapon
    widths = np.interp(ramp(12), (0, 0.45, 0.8, 1), (0.03, 0.042, 0.062, 0.003))
    _add_blade(mesh, grip, 0.84, widths, curve=0.14)
    _add_hilt(mesh, grip)
    mesh.ball(grip.at(0, 0.075, 0), (0.06, 0.02, 0.07), GOLD, turn=grip.turn, ink=0.6)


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


def bow(mesh: Mesh, skeleton: Skeleton) -> None:
    """A recurve, in the left hand. Its limbs bend as the right hand draws."""
    left, right = skeleton.arms
    grip, nocked = Bone(left.end, skeleton.weapon.turn), skeleton.pose.nocked > 0.5
    draw = max(float((left.end - right.end) @ grip.forward) - 0.2, 0) if nocked else 0
    along = ramp(21, -1, 1)
    bend = (0.3 + 0.26 * draw) * along**2 - 0.15 * along**8 - 0.04 * np.sin(np.pi * along) ** 2
    limbs = grip.place(np.stack([0 * along, -bend, along * (0.64 - 0.1 * draw)], -1))
    bound = (np.abs(along) < 0.15) | (np.abs(along) > 0.85)
    colors = np.where(bound[:, None], GOLD[:3], rgb(WOOD))[:, None]
    mesh.tube(limbs, (0.015, 0.027, 0.03, 0.027, 0.015), colors, ink=0.8)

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
