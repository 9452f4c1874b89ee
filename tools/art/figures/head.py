"""The face, and the hair and hats that go with it."""

import numpy as np

from art.figures.costume import GOLD, SKIN, Costume, Fitting
from art.figures.skeleton import SIDES, Bone, Skeleton
from art.ink import Material, Mesh
from art.ink.mesh import circle
from art.vec import IDENTITY, Array, X, Z, lerp, ramp, rgb, rotation, smoothstep, spline, vec

SKULL = (
    (0, -0.15),
    (0.052, -0.132),
    (0.098, -0.072),
    (0.117, 0),
    (0.113, 0.06),
    (0.075, 0.115),
    (0, 0.135),
)
EYE = "#2a2030"
STRAW = "#d9b56c"


def build_head(costume: Costume, skeleton: Skeleton) -> Mesh:
    mesh = Mesh()
    face = costume.anatomy.face if costume.anatomy else _human_face
    for fitting in (face, *costume.headwear):
        fitting(mesh, skeleton)
    return mesh


def _human_face(mesh: Mesh, skeleton: Skeleton) -> None:
    head = skeleton.head
    mesh.lathe(head.origin, SKULL, SKIN, turn=head.turn, material=Material.SKIN, ink=0.8)
    mesh.ball(head.at(0, 0.112, -0.035), (0.014, 0.018, 0.024), SKIN, material=Material.SKIN, ink=0)
    for side in SIDES:
        eye = _mirrored(
            head, side, (0.028, 0.114, -0.008), (0.052, 0.106, 0), (0.086, 0.082, 0.014)
        )
        mesh.tube(eye, (0.009, 0.016, 0.006), EYE, sides=4, ink=0, material=Material.GLOW)
        brow = _mirrored(head, side, (0.024, 0.116, 0.026), (0.088, 0.084, 0.052))
        mesh.tube(brow, (0.009, 0.005), EYE, sides=4, ink=0, material=Material.GLOW)
        ear = head.at(side * 0.116, 0, -0.02)
        mesh.ball(ear, (0.018, 0.022, 0.034), SKIN, material=Material.SKIN, ink=0.4)


def _mirrored(head: Bone, side: int, *points: tuple[float, float, float]) -> Array:
    return head.place(np.array(points) * (side, 1, 1))


def hair(color: Array, sidelocks: float = 0.2) -> Fitting:
    """A cap parted in the middle, with a band of sheen and a lock before each ear."""

    def add(mesh: Mesh, skeleton: Skeleton) -> None:
        head, around = skeleton.head, circle(24)
        from_front = np.minimum(around, 2 * np.pi - around)
        hairline = 1.0 + 0.3 * smoothstep(0, 0.7, from_front) + smoothstep(0.9, 2.0, from_front)
        down = ramp(9)[:, None] * hairline
        sphere = [np.sin(down) * np.sin(around), np.sin(down) * np.cos(around), np.cos(down)]
        sheen = smoothstep(0.25, 0.05, np.abs(down - 0.7))[..., None] * vec(0.1, 0.12, 0.17, 0, 0)
        cap = head.place(np.stack(sphere, -1) * (0.13, 0.134, 0.148))
        mesh.grid(cap, np.minimum(color + sheen, 1), closed=True)
        for side in SIDES:
            lock = (0.11, 0.03, 0.06), (0.126, 0.025, -0.05), (0.112, 0.04, -sidelocks)
            mesh.tube(spline(_mirrored(head, side, *lock), 6), (0.02, 0.016, 0.004), color, ink=0.4)

    return add


def topknot(color: Array, tie: Array) -> Fitting:
    def add(mesh: Mesh, skeleton: Skeleton) -> None:
        head = skeleton.head
        mesh.tube(
            [head.at(0, -0.03, 0.125), head.at(0, -0.04, 0.175)], (0.055, 0.044), tie, ink=0.6
        )
        mesh.ball(head.at(0, -0.045, 0.205), 0.055, color)

    return add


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


def beard(color: Array, length: float) -> Fitting:
    """With a moustache and long eyebrows."""

    def add(mesh: Mesh, skeleton: Skeleton) -> None:
        head = skeleton.head
        chin = _mirrored(head, 1, (0, 0.06, -0.1), (0, 0.125, -0.18), (0, 0.16, -0.12 - length))
        mesh.tube(spline(chin, 7), (0.05, 0.055, 0.036, 0.004), color, ink=0.6)
        for side in SIDES:
            whisker = (0.005, 0.115, -0.065), (0.05, 0.105, -0.085), (0.075, 0.11, -0.16)
            brow = (0.025, 0.116, 0.026), (0.08, 0.095, 0.045), (0.14, 0.07, 0.04)
            for tuft in (whisker, brow):
                mesh.tube(_mirrored(head, side, *tuft), (0.014, 0.018, 0.004), color, ink=0.25)

    return add


def fur_cap(color: Array, fur: Array) -> Fitting:
    """A hunter's pointed cap, with a gold spike."""

    def add(mesh: Mesh, skeleton: Skeleton) -> None:
        at, turn = skeleton.head.origin, skeleton.head.turn @ rotation(X, 0.2)
        brim = ((0.125, 0.03), (0.156, 0.045), (0.162, 0.08), (0.14, 0.108), (0.11, 0.11))
        mesh.lathe(at, brim, fur, turn=turn, ink=0.8)
        mesh.lathe(at, ((0.132, 0.09), (0.105, 0.16), (0.05, 0.215), (0, 0.25)), color, turn=turn)
        mesh.lathe(at, ((0.02, 0.22), (0.03, 0.255), (0, 0.32)), GOLD, turn=turn, ink=0.6)

    return add


def straw_hat(band: Array) -> Fitting:
    def add(mesh: Mesh, skeleton: Skeleton) -> None:
        head, off = skeleton.head, skeleton.pose.hat_off
        at = lerp(head.at(0, -0.01, 0.085), vec(0.15, -1.4, 0.03), off)
        at = at + Z * 0.55 * np.sin(np.pi * off)
        turn = lerp(head.turn @ rotation(X, 0.1), IDENTITY, smoothstep(0.2, 1, off))
        cone = ((0.33, -0.012), (0.305, 0.006), (0.16, 0.07), (0.04, 0.15), (0, 0.185))
        ribs = 1 - 0.16 * (np.arange(32) % 2)[:, None]
        rings = vec(0.68, 1, 1.02, 1.08, 0.7)[:, None, None]
        mesh.lathe(at, cone, rgb(STRAW) * ribs * rings, sides=32, turn=turn)
        mesh.lathe(at, ((0.145, 0.086), (0.095, 0.122)), band, turn=turn, ink=0.2)

    return add
