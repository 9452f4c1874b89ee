"""Faces, hair and beards."""

import numpy as np

from art.figures.costume import GOLD, SKIN, Costume, Fitting
from art.figures.skeleton import SIDES, Bone, Skeleton
from art.ink import Material, Mesh
from art.ink.mesh import circle
from art.vec import Array, Y, ramp, rotation, smoothstep, spline, unit, vec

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


def build_head(costume: Costume, skeleton: Skeleton) -> Mesh:
    mesh = Mesh(Material.SILK)
    face = costume.anatomy.face if costume.anatomy else _human_face(costume.skin)
    for fitting in (face, *costume.headwear):
        fitting(mesh, skeleton)
    return mesh


def _human_face(skin: Array) -> Fitting:
    def add(mesh: Mesh, skeleton: Skeleton) -> None:
        head = skeleton.head
        mesh.lathe(head.origin, SKULL, skin, turn=head.turn, material=Material.SKIN, ink=0.8)
        nose = head.at(0, 0.112, -0.035)
        mesh.ball(nose, (0.014, 0.018, 0.024), skin, material=Material.SKIN, ink=0)
        for side in SIDES:
            eye = _mirrored(
                head, side, (0.028, 0.114, -0.008), (0.052, 0.106, 0), (0.086, 0.082, 0.014)
            )
            mesh.tube(eye, (0.009, 0.016, 0.006), EYE, sides=4, ink=0, material=Material.GLOW)
            brow = _mirrored(head, side, (0.024, 0.116, 0.026), (0.088, 0.084, 0.052))
            mesh.tube(brow, (0.009, 0.005), EYE, sides=4, ink=0, material=Material.GLOW)
            ear = head.at(side * 0.116, 0, -0.02)
            mesh.ball(ear, (0.018, 0.022, 0.034), skin, material=Material.SKIN, ink=0.4)

    return add


def rouge(mesh: Mesh, skeleton: Skeleton) -> None:
    head = skeleton.head
    lips = head.at(0, 0.088, -0.082)
    mesh.ball(lips, (0.026, 0.016, 0.014), "#dc3444", turn=head.turn, ink=0, material=Material.GLOW)
    for side in SIDES:
        mesh.ball(
            head.at(side * 0.06, 0.068, -0.045), 0.026, "#f8aca0", ink=0, material=Material.SKIN
        )


def eye_patch(mesh: Mesh, skeleton: Skeleton) -> None:
    head = skeleton.head
    mesh.ball(head.at(0.052, 0.1, 0), (0.042, 0.024, 0.038), EYE, turn=head.turn, ink=0)
    strap = head.turn @ rotation(Y, 0.45)
    mesh.lathe(head.origin, ((0.121, 0.012), (0.121, 0.036)), EYE, turn=strap, ink=0)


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


def moustache(color: Array) -> Fitting:
    def add(mesh: Mesh, skeleton: Skeleton) -> None:
        for side in SIDES:
            whisker = (0.008, 0.115, -0.062), (0.055, 0.11, -0.075), (0.1, 0.1, -0.125)
            mesh.tube(_mirrored(skeleton.head, side, *whisker), (0.012, 0.016, 0.005), color, ink=0)

    return add


def jowls(mesh: Mesh, skeleton: Skeleton) -> None:
    head = skeleton.head
    at = head.at(0, 0, -0.07)
    mesh.ball(at, (0.134, 0.108, 0.09), SKIN, turn=head.turn, material=Material.SKIN, ink=0.3)


def shag(color: Array, length: float, jaw: bool = False) -> Fitting:
    """Wild locks that stand out round the face; with `jaw`, under it as well."""

    def add(mesh: Mesh, skeleton: Skeleton) -> None:
        for back, count in ((0.15, 11), (0.9, 8), (2.2, 5)):
            for index, angle in enumerate(circle(count)):
                way = unit(vec(np.sin(angle), -back, np.cos(angle)))
                chin = way[2] < -0.55
                if chin and not jaw:
                    continue
                reach = length * (0.5 if chin else 0.75 + 0.25 * (index % 2))
                tip = way * (0.12 + reach) + (
                    vec(0, 0.1, 0) if chin else vec(0, -0.3, -0.2) * reach
                )
                lock = np.array([way * 0.08, way * (0.12 + reach * 0.45), tip])
                path = skeleton.head.place(spline(lock, 5))
                mesh.tube(path, (0.06, 0.048, 0.004), color, sides=5, ink=0.5)

    return add


def hair_loops(color: Array, flower: Array) -> Fitting:
    """Two tall loops, as the flying immortals wear, with pins and a blossom."""

    def add(mesh: Mesh, skeleton: Skeleton) -> None:
        head, around = skeleton.head, ramp(13, 0, 2 * np.pi)
        rise = (1 - np.cos(around)) / 2
        for side in SIDES:
            # Each is turned on a diagonal, so that its hole shows from the side too.
            across = 0.07 * np.sin(around)
            right = side * (0.03 + 0.1 * rise + across)
            loop = np.stack([right, -0.03 - 0.05 * rise + across * 0.8, 0.12 + 0.22 * rise], -1)
            mesh.tube(head.place(loop), 0.024, color, sides=5, ink=0.5)
            pin = _mirrored(head, side, (0.05, -0.02, 0.12), (0.21, -0.02, 0.1), (0.215, -0.02, 0))
            mesh.tube(pin, 0.012, GOLD, sides=4, ink=0.2)
            mesh.ball(head.at(side * 0.105, 0.045, 0.1), 0.042, flower, ink=0.2)
        mesh.ball(head.at(0, 0.04, 0.15), 0.04, GOLD, ink=0.3)

    return add


def fringe(color: Array) -> Fitting:
    """What is left round a bald crown, and a thin knot of it at the back."""

    def add(mesh: Mesh, skeleton: Skeleton) -> None:
        head, around = skeleton.head, ramp(11, 1.3, 2 * np.pi - 1.3)
        ring = np.stack([0.112 * np.sin(around), 0.112 * np.cos(around), 0 * around], -1)
        mesh.tube(head.place(ring), (0.025, 0.05, 0.055, 0.05, 0.025), color, ink=0.5)
        mesh.ball(head.at(0, -0.11, 0.12), 0.05, color, ink=0.7)

    return add
