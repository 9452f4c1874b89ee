"""The landmark: a stone Buddha sunk to the neck, held by a banyan's roots, and his raised hand."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator, default_rng

from art.beasts.sculpt import Lump, sculpt
from art.ink import Material, Mesh
from art.paint import noise, wash
from art.scenery.fittings import ring
from art.scenery.foliage import bush, ivy
from art.scenery.piece import Piece, photograph
from art.scenery.rocks import boulder
from art.vec import Array, X, Y, Z, gradient, ramp, rotation, smoothstep, spline, unit, vec

STONE = ("#9caca4", "#ccd0bc", "#f4ecd0")
MOSS = ("#47744c", "#7ca052", "#b4c468")
CARVED = "#4c5c60"
ROOT = ("#544a44", "#80705a", "#a89874")
HALF_SIZE = vec(2.15, 1.9, 2.55)
# He leans back, so that the camera looks him in the face, and a little to one side.
POSE = rotation(Z, -0.36) @ rotation(Y, 0.08) @ rotation(X, -0.42)
CENTRE = vec(0, 0.2, 2.55)
# Roots, as (turn, height) on the head: a turn of 0 is the nose, and heights run from -1 to 1.
ROOTS = (
    ((2.4, 0.9), (1.2, 0.88), (0.85, 0.6), (1.0, 0.2), (0.92, -0.3), (0.95, -0.8)),
    ((2.6, 0.8), (1.6, 0.7), (1.25, 0.4), (1.2, -0.1), (1.3, -0.75)),
    ((3.0, 0.85), (4.4, 0.8), (5.08, 0.5), (5.13, -0.7)),
    ((2.4, 0.7), (1.9, 0.4), (1.8, -0.1), (1.7, -0.7)),
)
BOUGHS = ((5.0, 1.2, 5.1), (3.8, 2.2, 6.0), (1.6, 2.9, 6.2), (-1.2, 3.4, 5.3), (5.4, 2.2, 3.9))


def pieces() -> Iterator[Piece]:
    yield photograph("buddha", _buddha(), blocks="all", footprint=(4, 4), contact=3.4, line=1.2)
    yield photograph("buddha_hand", _hand(), blocks="all", footprint=(2, 2), contact=1.4, line=1.2)


def _mound(x: Array, z: Array, at: tuple[float, float], radii: tuple[float, float]) -> Array:
    return np.exp(-(((x - at[0]) / radii[0]) ** 2) - ((z - at[1]) / radii[1]) ** 2)


def _brow(x: Array) -> Array:
    return 0.17 + 0.15 * np.sin(np.pi * ((x - 0.06) / 0.82).clip(0, 1) ** 0.75)


def _eye(x: Array) -> Array:
    share = (x - 0.17) / 0.48
    return 0.02 - 0.055 * np.sin(np.pi * share) + 0.045 * share


def _smile(x: Array) -> Array:
    return -0.5 + 0.5 * x**2 + 0.012 * np.sin(x * 22)


def _features(x: Array, z: Array) -> Array:
    """How far the face stands out, for x from the middle to the side."""
    socket = smoothstep(0.015, -0.05, z - _brow(x)) * smoothstep(-0.25, 0.1, z)
    relief = -0.075 * socket * smoothstep(0.04, 0.14, x) * smoothstep(0.9, 0.65, x)
    lid = smoothstep(-0.02, 0.01, z - _eye(x))
    relief += (0.04 + 0.06 * lid) * _mound(x, z, (0.41, 0.05), (0.22, 0.11))
    length = smoothstep(0.3, -0.3, z)
    bridge = np.exp(-((x / (0.065 + 0.06 * length)) ** 2.6))
    relief += 0.22 * length * bridge * smoothstep(-0.34, -0.26, z)
    relief += 0.1 * _mound(x, z, (0.14, -0.26), (0.07, 0.06))
    lips = (z - _smile(x)) / (0.075 * (1 - (x / 0.34) ** 2).clip(0.01))
    relief += 0.09 * abs(lips) ** 0.7 * np.exp(-(lips**2)) * smoothstep(0.34, 0.1, x)
    relief += 0.05 * _mound(x, z, (0, -0.48), (0.3, 0.16)) - 0.03 * _mound(
        x, z, (0.34, -0.44), (0.06, 0.07)
    )
    return (
        relief
        + 0.1 * _mound(x, z, (0, -0.78), (0.24, 0.12))
        + 0.06 * _mound(x, z, (0.5, -0.27), (0.28, 0.22))
    )


def _skin(turn: Array, z: Array, lift: float = 0.0) -> Array:
    """Points on the head, or `lift` metres off it."""
    girth = (1 - abs(z).clip(0, 1) ** 3.2) ** 0.5
    x, y = np.sin(turn) * girth, -np.cos(turn) * girth
    y = y - _features(abs(x), z) * smoothstep(0.1, 0.5, np.cos(turn))
    points = np.stack([x, y, z], -1) * HALF_SIZE
    return CENTRE + (points + unit(points) * lift) @ POSE.T


def _face(x: Array, z: Array) -> Array:
    return _skin(np.arcsin(x / (1 - abs(z) ** 3.2) ** 0.5), z, 0.02)


def _weathered(rng: Generator, damp: Array) -> Array:
    """Rain-streaked stone, with moss wherever `damp` and chance add up to 1."""
    size = (damp.shape[1], damp.shape[0])
    color = gradient(
        STONE, 0.66 + 0.11 * noise(rng, size, (5, 40)) + 0.08 * noise(rng, size, (20, 20))
    )
    growth = damp + 0.22 * noise(rng, size, (16, 20), 4)
    color = wash(color, "#8ca484", 0.5 * smoothstep(0.45, 1, growth))
    moss = gradient(MOSS, 0.55 + 0.2 * noise(rng, size, (3, 3)))
    return wash(color, moss, smoothstep(0.96, 1.04, growth))


def _buddha() -> Mesh:
    mesh, rng = Mesh(Material.WORN), default_rng(1)
    z, turn = np.meshgrid(np.sin(ramp(200, -1.57, 1.57)), ramp(260, -2.2, 2.2), indexing="ij")
    damp = 0.42 + 0.55 * smoothstep(0.3, 0.9, abs(turn - 0.08)) + 0.5 * smoothstep(0.2, 0.6, z)
    mesh.grid(_skin(turn, z), _weathered(rng, damp + 0.7 * smoothstep(-0.7, -1, z)))
    for side in (-1, 1):
        for line, start, end, widths in (
            (_brow, 0.09, 0.78, (0.012, 0.035, 0.025, 0.005)),
            (_eye, 0.17, 0.66, (0.012, 0.05, 0.05, 0.01)),
            (_smile, 0.0, 0.33, (0.03, 0.028, 0.014, 0.03)),
        ):
            across = ramp(20, start, end)
            mesh.tube(_face(side * across, line(across)), widths, CARVED, ink=0)
        _ear(mesh, side)
    mesh.ball(_face(vec(0), vec(0.34))[0], 0.13, "#e2b659")
    _curls(mesh, rng)
    for radius, height in ((1.75, 0.35), (2.05, 0.05)):
        mesh.ball((0, 0.5, height), (radius, radius * 0.85, 0.42), STONE[0], material=Material.ROCK)
    _banyan(mesh, rng)
    for x, y, size in ((-3.1, 0.4, 1.3), (3.2, 0.8, 1.4), (-2.2, -1.1, 0.6), (2.3, -1.4, 0.55)):
        boulder(mesh, vec(x, y, size * 0.3), vec(1, 0.9, 0.9) * size, rng)
        bush(mesh, vec(x * 1.2, y - 0.7, 0), 0.3 + size * 0.25, rng)
    return mesh


def _ear(mesh: Mesh, side: int) -> None:
    rim = [(0, 0.55), (0.3, 0.75), (0.5, 0.3), (0.34, -0.4), (0.36, -1.3), (0.15, -1.6), (0, -1.1)]
    x, z = spline(rim, 30).T
    path = np.c_[side * (HALF_SIZE[0] - 0.05 + x), x * 0.3 - 0.45, z]
    mesh.tube(CENTRE + path @ POSE.T, (0.16, 0.15, 0.13, 0.19, 0.14), STONE[1], sides=10)
    hollow = CENTRE + POSE @ vec(side * (HALF_SIZE[0] + 0.1), -0.3, -0.3)
    mesh.ball(hollow, (0.3, 0.14, 1.0), STONE[0], turn=POSE)


def _curls(mesh: Mesh, rng: Generator) -> None:
    seats = []
    for row, z in enumerate(np.sin(ramp(10, 0.2, 1.36))):
        count = int(36 * (1 - z**3.2) ** 0.5)
        turns = (np.arange(count) + row / 2) * 2 * np.pi / count
        turns = turns[(z > 0.52) | (np.cos(turns) < 0.75 * z + 0.05)]
        seats += list(_skin(turns, np.full(len(turns), z), 0.03))
    crown = CENTRE + POSE @ vec(0, -0.1, HALF_SIZE[2])
    mesh.ball(crown, 0.85, STONE[0])
    for rise, count in ((0.25, 14), (0.65, 12), (1.05, 8), (1.5, 2)):
        turns = ramp(count + 1, 0, 2 * np.pi)[1:] + rise
        ring = np.c_[np.cos(turns), np.sin(turns), 0 * turns] * np.cos(rise) + Z * np.sin(rise)
        seats += list(crown + 0.85 * ring @ POSE.T)
    for seat in seats:
        mossy = np.sin(seat[0] * 1.5 + 2.6) + np.sin(seat[2] * 2) * 0.5 + rng.normal() * 0.3 > 0.45
        color = wash(gradient(STONE, rng.uniform(0, 0.5)), MOSS[1], mossy * rng.uniform(0.4, 0.9))
        mesh.ball(seat, 0.225, color, ink=0.7)
        if mossy and rng.random() < 0.3:
            bush(mesh, seat + Z * 0.1, rng.uniform(0.18, 0.32), rng)


def _banyan(mesh: Mesh, rng: Generator) -> None:
    def limb(path: Array, radii: tuple[float, ...]) -> None:
        bark = gradient(ROOT, rng.uniform(0.2, 0.9, (1, 9)) + rng.normal(0, 0.08, (len(path), 9)))
        mesh.tube(path, radii, bark, sides=9, ink=0.9)

    fork = vec(2.3, 1.7, 4.9)
    for course in ROOTS:
        for strand, girth in enumerate((0.2, 0.1)):
            turn, z = (spline(course, 9) + rng.normal(0, 0.04 + 0.04 * strand, (9, 2))).T
            hug = _skin(turn, z.clip(-0.9, 0.95), 0.2)
            outward = unit((hug[-1] - CENTRE) * (1, 1, 0) + rng.normal(size=3) * (0.6, 0.3, 0) - Y)
            foot = hug[-1] * (1, 1, 0) + Z * 0.12
            toes = [foot + outward * 0.6, foot + outward * rng.uniform(1.3, 2) + X * 0.3 - Z * 0.12]
            limb(spline([fork, *hug, *toes], 70), (girth * 1.3, girth, girth, girth * 1.1, 0.03))
    for x in ramp(9, 1.8, 4.4):
        knots = np.linspace(vec(x, 1.3, 0), fork + X * (x - 3) * 0.25, 6)
        knots[1:] += rng.normal(size=(5, 3)) * 0.17 - np.outer(np.sin(ramp(5, 0.9, np.pi)), X) * 0.4
        limb(spline([(x * 1.25, 0, -0.1), *knots], 40), (0.05, 0.28, 0.2, 0.22, 0.24))
    for tip in np.array(BOUGHS):
        knots = np.linspace(fork, tip, 5) + rng.normal(size=(5, 3)) * 0.17
        limb(spline(knots, 20), (0.26, 0.15, 0.06))
        for offset in rng.normal(size=(20, 3)) * (0.85, 0.5, 0.14):
            bush(mesh, tip + offset - Z * 0.12 * offset[0] ** 2, rng.uniform(0.3, 0.55), rng)
        ivy(mesh, tip - Y * 0.5, 0.35, 1.9, rng)


def _hand() -> Mesh:
    """Raised, palm outward: have no fear."""
    mesh, hand, rng = Mesh(Material.WORN), Mesh(Material.WORN), default_rng(2)
    lumps = [Lump((0, 0, -0.2, 0.42), (0, 0, 0.7, 0.36), width=1.4)]
    for x, length in ((-0.63, 0.95), (-0.21, 1.3), (0.21, 1.45), (0.63, 1.25)):
        knuckle, joint = (x, 0, 1.85, 0.24), (x * 1.08, 0, 1.9 + length * 0.55, 0.2)
        lumps.append(Lump((x * 0.6, -0.05, 0.8, 0.34), knuckle, melt=0.2))
        lumps += [Lump(knuckle, joint), Lump(joint, (x * 1.1, -0.22, 1.85 + length, 0.16))]
    thumb = (1.0, -0.35, 1.35, 0.23)
    lumps.append(Lump((0.4, -0.2, 0.8, 0.36), thumb, melt=0.15))
    lumps.append(Lump(thumb, (1.25, -0.45, 1.85, 0.17)))
    stone = _weathered(rng, np.repeat(ramp(140, 1.3, 0.3)[:, None], 140, 1))

    def paint(points: Array, _: Array) -> Array:
        columns, _, rows = ((points + (1.5, 0, 0)) * 40).astype(int).clip(0, 139).T
        return stone[rows, columns]

    sculpt(lumps, 0.05, paint).add_to(hand)
    for radius in (0.3, 0.1):
        hand.tube(ring(vec(-0.08, -0.38, 1.35), radius), 0.028, "#d8ac50", ink=0)
    mesh.merge(hand, turn=rotation(Z, -0.4) @ rotation(Y, -0.1) @ rotation(X, -0.3))
    for x, y in ((-0.8, -0.2), (0.75, 0.1), (0.2, -0.6)):
        boulder(mesh, vec(x, y, 0.1), rng.uniform(0.35, 0.6, 3), rng)
        bush(mesh, vec(x * 1.4, y - 0.2, 0), 0.35, rng)
    return mesh
