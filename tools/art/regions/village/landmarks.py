"""The water mill, the stone bridge and the wishing tree."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from art.ink import Material, Mesh
from art.ink.mesh import circle
from art.regions.lowland.carpentry import BOARDS, FLAGSTONE, TIMBER, facing, pole, wheel
from art.regions.lowland.growth import boughs, clump, limb
from art.scenery import colors
from art.scenery.fittings import SIDES, masonry, paper_lantern, ring
from art.scenery.foliage import directions
from art.scenery.piece import AXIS_YAW, TILE_METRES, Piece, animated, flattened, photograph
from art.vec import ORIGIN, Array, X, Y, Z, gradient, ramp, rgb, rotation, vec

WHEEL_RADIUS = 1.75
PADDLES = 16
FRAMES = 8
BRIDGE_TILES = 5
BANYAN = ("#1f4644", "#38704e", "#74a452", "#cfd878")
RIBBON = ("#b81e24", "#e8382c", "#ff6a48")


def pieces() -> Iterator[Piece]:
    turns = [facing("mill_wheel", _mill_wheel(n / FRAMES), "x", (3, 1)) for n in range(FRAMES)]
    yield animated(turns, 90)
    yield flattened(photograph("stone_bridge", _bridge_deck(), yaw=AXIS_YAW["y"]))
    for name, arched in (("far_parapet", False), ("near_parapet", True)):
        yield facing(name, _parapet(arched), "y", (BRIDGE_TILES, 1), None)
    tree = photograph(
        "wishing_tree", _wishing_tree(), blocks="all", footprint=(3, 3), contact=2.2, shines=True
    )
    yield tree


def _mill_wheel(phase: float) -> Mesh:
    """Over a loop it turns by one paddle."""
    rotor = Mesh(Material.WORN)
    for y in (-0.3, 0.3):
        rotor.merge(wheel(WHEEL_RADIUS - 0.1, PADDLES, BOARDS[1]), Y * y)
        rotor.tube(ring(Y * y, WHEEL_RADIUS * 0.68), 0.055, BOARDS[0], ink=0.6)
    for angle in circle(PADDLES):
        turn = rotation(Y, angle)
        rotor.box(turn @ Z * (WHEEL_RADIUS - 0.4), (0.07, 0.7, 0.52), BOARDS[2], turn=turn, ink=0.7)
    hub = Z * (WHEEL_RADIUS - 0.05)
    mesh = Mesh().merge(rotor, hub, turn=rotation(Y, -phase * 2 * np.pi / PADDLES))
    pole(mesh, hub - Y * 0.6, hub + Y * 1.0, 0.12, TIMBER)
    for side in SIDES:
        pole(mesh, (side * 0.6, -0.55, 0), hub + (-side * 0.08, -0.55, 0.2), 0.07, TIMBER)
    _spray(mesh, phase)
    return mesh


def _spray(mesh: Mesh, phase: float) -> None:
    """Water that the rising paddles spill, and foam at the wheel's foot."""
    rng = np.random.default_rng(1)
    for start, x, y in rng.random((46, 3)):
        fall = (start + phase) % 1
        drop = vec(1.45 + 0.4 * x + 0.15 * fall, y * 0.7 - 0.45, 1.5 * (1 - fall**1.6))
        mesh.ball(drop, (0.022, 0.022, 0.11), "#e4f6f2", ink=0, material=Material.LEAF)
    for start, x, y in rng.random((110, 3)):
        age = (start + phase) % 1
        size = 0.11 * np.sin(age * np.pi) + 0.01
        foam = vec(x * 2.6 - 0.9 + age * 0.5, y * 1.1 - 0.7, 0)
        mesh.ball(foam, vec(1.2, 1, 0.5) * size, "#f4fcf4", ink=0, material=Material.LEAF)


def _bridge_deck() -> Mesh:
    mesh = Mesh(Material.WORN)
    masonry(mesh, Z * -0.25, (BRIDGE_TILES * TILE_METRES / 2, 1.65), 1, 3, FLAGSTONE)
    return mesh


def _parapet(arched: bool) -> Mesh:
    """It rises to the middle over an arch, so that the level deck seems humped."""
    mesh = Mesh(Material.WORN)
    half = BRIDGE_TILES * TILE_METRES / 2 - 0.25
    along = ramp(25, -1, 1)
    hump = np.outer(along * half, X) + np.outer(0.62 * np.cos(along * np.pi / 2) ** 1.2 + 0.01, Z)
    rng = np.random.default_rng(2)
    for at in hump:
        opening = arched * max(0.0, 0.72 * np.sqrt(max(0, 1 - (at[0] / 1.7) ** 2)) - 0.25)
        stone = rgb(colors.STONE) * rng.uniform(0.9, 1.05)
        size = (half / 12, 0.26, at[2] + 0.15 - opening)
        mesh.box((at[0], 0, opening), size, stone, ink=0.25)
        if opening:
            mesh.box((at[0], 0, -0.2), (half / 12, 0.1, opening + 0.2), "#3c6870", ink=0)
    for height in (0.18, 0.55):
        mesh.tube(hump + Z * height, 0.075, colors.MARBLE, ink=0.7)
    for at in hump[::4]:
        mesh.box(at, (0.19, 0.22, 0.72), colors.MARBLE, ink=0.8)
        mesh.ball(at + Z * 0.8, 0.1, colors.MARBLE, ink=0.8)
    return mesh


def _wishing_tree() -> Mesh:
    """A banyan in a ring of stone, hung with the villagers' wishes."""
    mesh = Mesh(Material.WORN)
    rng = np.random.default_rng(8)
    for angle in circle(22):
        turn = rotation(Z, angle)
        stone = rgb(colors.STONE) * rng.uniform(0.88, 1.05)
        mesh.box(turn @ X * 1.95, (0.4, 0.56, 0.42), stone, turn=turn, ink=0.6)
    mesh.lathe(ORIGIN, [(1.8, 0.34), (0, 0.5)], "#6f8c54")
    for angle in circle(11):
        out, twisted = (vec(np.cos(a), np.sin(a), 0) for a in (angle, angle + 0.7))
        root = [out * 1.6 + Z * 0.3, out * 0.75 + Z * 0.75, twisted * 0.5 + Z * 2.0]
        limb(
            mesh,
            [*root, twisted * 0.8 + Z * 3.2, twisted * 2 + Z * 4.3],
            (0.1, 0.3, 0.26, 0.1),
            rng,
        )
    for height in (1.5, 1.62, 1.74):
        mesh.lathe(Z * height, [(0.84, 0), (0.88, 0.06), (0.82, 0.12)], RIBBON[1], ink=0.4)
    for end in boughs(mesh, vec(4.5, 2.7, 2.7), 4.3, 64, rng):
        radius = rng.uniform(0.65, 1.05)
        light = 0.1 * end[2] - 0.1 - 0.035 * end[0] + rng.normal() * 0.06
        clump(mesh, end, radius, BANYAN, light, rng)
        for offset in directions(9 if end[2] < 5.6 else 3, rng) * vec(1, 1, 0.1) * radius:
            _ribbon(mesh, end + offset, rng.uniform(0.6, 1.7 if end[2] < 5.2 else 0.9), rng)
    for x, y in ((-3.4, -1.4), (-1.7, -2.3), (1.9, -2.2), (3.5, -1.2)):
        paper_lantern(mesh, vec(x, y, 3.2), 1.15)
    return mesh


def _ribbon(mesh: Mesh, knot: Array, length: float, rng: Generator) -> None:
    down = ramp(8)
    drift = 0.22 * down**2 + 0.05 * np.sin(down * 7 + rng.random() * 6)
    path = knot + np.outer(drift, X) - np.outer(down * length, Z)
    silk = gradient(RIBBON, rng.random())
    mesh.grid(np.stack([path - X * 0.035, path + X * 0.035]), silk, ink=0.1, material=Material.GLOW)
    if rng.random() < 0.2:
        mesh.box(path[-1] - Z * 0.18, (0.13, 0.03, 0.2), colors.GOLD, ink=0.3)
