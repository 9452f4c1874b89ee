"""Hats, crowns and helmets."""

import numpy as np

from art.figures.costume import GOLD, SCARLET, STRAW, WHITE, Fitting
from art.figures.skeleton import SIDES, Skeleton
from art.ink import Mesh
from art.vec import IDENTITY, Array, X, Z, lerp, ramp, rotation, smoothstep, spline, vec


def crown(height: float, metal: Array = GOLD) -> Fitting:
    """A guan: a small cap over the topknot, held by a long pin."""

    def add(mesh: Mesh, skeleton: Skeleton) -> None:
        head = skeleton.head
        profile = ((0.058, 0), (0.046, 0.25 * height), (0.06, 0.6 * height), (0, height))
        mesh.lathe(head.at(0, -0.025, 0.125), profile, metal, turn=head.turn, ink=0.7)
        pin = [head.at(side * 0.14, -0.025, 0.175) for side in SIDES]
        mesh.tube(pin, (0.016, 0.009), metal, sides=4, ink=0.4)

    return add


def mask(color: Array) -> Fitting:
    def add(mesh: Mesh, skeleton: Skeleton) -> None:
        head, veil = skeleton.head, ((0.05, -0.21), (0.102, -0.12), (0.126, -0.034))
        mesh.lathe(head.at(0, 0.012, 0), veil, color, turn=head.turn, ink=0.6)

    return add


def straw_hat(band: Array) -> Fitting:
    def add(mesh: Mesh, skeleton: Skeleton) -> None:
        head, off = skeleton.head, skeleton.pose.hat_off
        at = lerp(head.at(0, -0.01, 0.085), vec(0.3, -1.3, 0.03), off)
        at = at + Z * 0.55 * np.sin(np.pi * off)
        turn = lerp(head.turn @ rotation(X, 0.16), IDENTITY, smoothstep(0.2, 1, off))
        cone = ((0.37, -0.012), (0.34, 0.006), (0.16, 0.07), (0.04, 0.15), (0, 0.185))
        ribs = 1 - 0.16 * (np.arange(32) % 2)[:, None]
        rings = vec(0.68, 1, 1.02, 1.08, 0.7)[:, None, None]
        mesh.lathe(at, cone, STRAW * ribs * rings, sides=32, turn=turn)
        mesh.lathe(at, ((0.145, 0.086), (0.095, 0.122)), band, turn=turn, ink=0.2)

    return add


def headband(color: Array) -> Fitting:
    def add(mesh: Mesh, skeleton: Skeleton) -> None:
        head, band = skeleton.head, ((0.13, 0.035), (0.142, 0.06), (0.124, 0.095))
        mesh.lathe(head.origin, band, color, turn=head.turn @ rotation(X, 0.15), ink=0.4)

    return add


def headscarf(color: Array, dots: Array) -> Fitting:
    """Drawn over a bun, and knotted on top in two ears."""

    def add(mesh: Mesh, skeleton: Skeleton) -> None:
        head, turn = skeleton.head, skeleton.head.turn @ rotation(X, 0.75)
        hood = ((0.148, 0.02), (0.15, 0.05), (0.148, 0.055), (0.125, 0.14), (0.08, 0.2), (0, 0.22))
        colors = np.array([dots, dots, color, color, color, color])[:, None]
        mesh.lathe(head.origin, hood, colors, turn=turn)
        for side in SIDES:
            ear = np.array(
                [(0, -0.02, 0.17), (side * 0.08, -0.02, 0.22), (side * 0.17, -0.03, 0.22)]
            )
            mesh.tube(head.place(ear), (0.02, 0.046, 0.006), color, ink=0.6)

    return add


def peak_hat(mesh: Mesh, skeleton: Skeleton) -> None:
    """A peasant's, of leaves: steep and small, where the raider's is flat and wide."""
    head, cone = skeleton.head, ((0.215, 0.04), (0.19, 0.065), (0.07, 0.2), (0.025, 0.3), (0, 0.31))
    ribs = 1 - 0.18 * (np.arange(20) % 2)[:, None]
    mesh.lathe(head.origin, cone, STRAW * ribs, sides=20, turn=head.turn @ rotation(X, 0.25))


def round_cap(color: Array, band: Array) -> Fitting:
    def add(mesh: Mesh, skeleton: Skeleton) -> None:
        at, turn = skeleton.head.origin, skeleton.head.turn @ rotation(X, 0.15)
        mesh.lathe(at, ((0.135, 0.05), (0.148, 0.07), (0.14, 0.105)), band, turn=turn, ink=0.5)
        mesh.lathe(at, ((0.135, 0.1), (0.13, 0.16), (0.08, 0.205), (0, 0.22)), color, turn=turn)
        mesh.ball(at + turn @ Z * 0.24, 0.036, SCARLET, ink=0.5)

    return add


def helmet(metal: Array, flap: Array) -> Fitting:
    """With a spike for the plume, wings at the temples and a flap round the neck."""

    def add(mesh: Mesh, skeleton: Skeleton) -> None:
        head = skeleton.head
        at, turn = head.origin, head.turn @ rotation(X, 0.24)
        mesh.lathe(at, ((0.14, 0.06), (0.125, 0.13), (0.06, 0.19), (0, 0.21)), metal, turn=turn)
        mesh.lathe(at, ((0.16, 0.04), (0.142, 0.08)), GOLD, turn=turn, ink=0.5)
        mesh.lathe(at, ((0.036, 0.19), (0.016, 0.25), (0, 0.36)), GOLD, turn=turn, ink=0.6)
        around = ramp(11, 1.5, 2 * np.pi - 1.5)
        ring = np.stack([np.sin(around), np.cos(around), 0 * around], -1)
        rows = [
            ring * radius + Z * up for radius, up in ((0.14, 0.05), (0.15, -0.05), (0.2, -0.13))
        ]
        mesh.grid(head.place(np.array(rows)), flap, ink=0.7)
        for side in SIDES:
            wing = np.array([(0.13, 0.06, 0.02), (0.18, 0.02, 0.08), (0.2, -0.04, 0.19)])
            mesh.tube(head.place(wing * (side, 1, 1)), (0.03, 0.034, 0.004), GOLD, ink=0.5)

    return add


def horsehair_crest(color: Array) -> Fitting:
    def add(mesh: Mesh, skeleton: Skeleton) -> None:
        tuft = np.array([(0, -0.03, 0.26), (0, -0.05, 0.38), (0, -0.15, 0.42), (0, -0.24, 0.34)])
        mesh.tube(skeleton.head.place(spline(tuft, 8)), (0.02, 0.06, 0.066, 0.04), color, ink=0.6)

    return add


def pheasant_plumes(mesh: Mesh, skeleton: Skeleton) -> None:
    """Two long barred tail feathers, which bow with the wind."""
    along = ramp(24)[:, None]
    bars = np.where(np.arange(24)[:, None] % 4 == 3, vec(0.35, 0.2, 0.14), vec(0.98, 0.74, 0.36))
    for side in SIDES:
        arch = [(0.05, 0.08, 0.12), (0.12, 0.06, 0.5), (0.3, -0.1, 0.78), (0.56, -0.36, 0.74)]
        path = skeleton.head.place(spline(np.array(arch) * (side, 1, 1), 24))
        path = path + along**2 * vec(*skeleton.pose.wind) * 0.09
        path[:, 2] = np.maximum(path[:, 2], 0.03)
        mesh.tube(path, (0.014, 0.024, 0.022, 0.006), bars[:, None], sides=5, ink=0.45)


def feather(mesh: Mesh, skeleton: Skeleton) -> None:
    """Stuck in a headband."""
    quill = np.array([(-0.12, 0, 0.06), (-0.16, -0.05, 0.2), (-0.19, -0.18, 0.3)])
    colors = lerp(WHITE, SCARLET, smoothstep(0.55, 0.8, ramp(7))[:, None, None])
    mesh.tube(skeleton.head.place(spline(quill, 7)), (0.012, 0.036, 0.034, 0.006), colors, ink=0.5)
