"""The Fire sect's camp."""

from collections.abc import Iterator

import numpy as np

from art.ink import Material, Mesh
from art.ink.mesh import circle
from art.scenery import colors
from art.scenery.fittings import SIDES, paper_lantern
from art.scenery.flames import FIRELIGHT, burning, flames
from art.scenery.lettering import write
from art.scenery.piece import (
    AXIS_YAW,
    TILE_METRES,
    Piece,
    along_both_axes,
    lit,
    photograph,
)
from art.scenery.rocks import boulder
from art.vec import ORIGIN, Array, X, Y, Z, gradient, lerp, ramp, rgb, rotation, spline, vec

CANVAS = "#c4ae8c"


def pieces() -> Iterator[Piece]:
    yaw = AXIS_YAW["x"]
    marquee = _tent(2.0, 1.9, colors.IRON, "#9c3434", colors.GOLD)
    for side in SIDES:
        paper_lantern(marquee, vec(side * 1.3, -2.2, 1.3), 0.8)
    master = photograph(
        "master_tent", marquee, yaw=yaw, blocks="all", footprint=(3, 3), shines=True
    )
    yield lit(master, 3.5, -72, -10, FIRELIGHT)
    tent = _tent(1.3, 1.25, CANVAS, CANVAS, "#a02c2c")
    for axis, turned in AXIS_YAW.items():
        yield photograph(
            f"tent_{axis}", tent, yaw=turned, blocks="all", footprint=(2, 2), shines=True
        )
    yield burning("brazier", _brazier, 1.2, 40, contact=0.4)
    yield burning("campfire", _campfire, 0.45, 46, contact=0.75)
    yield photograph("war_drum", war_drum("火"), yaw=-25, blocks="feet", contact=0.6)
    yield photograph("crates", _crates(), yaw=yaw, blocks="feet", contact=0.75)
    yield from along_both_axes("weapon_rack", _weapon_rack(), 1, "feet")
    yield from along_both_axes("stakes", _stakes(), 2, "feet")


def _tent(half: float, eave: float, wall_color: str, roof_color: str, emblem: str) -> Mesh:
    """A square marquee with a sagging roof, a scalloped valance and its door tied back."""
    mesh = Mesh(Material.WORN)
    across, down = np.meshgrid(ramp(49, -1, 1), ramp(10))
    peak = eave + half * 0.85
    for quarter in range(4):
        turn = rotation(Z, quarter * np.pi / 2)
        folds = 0.04 * np.sin(across * half * 11) * (0.3 + down)
        spread = half * (0.9 + 0.1 * down)
        wall = np.stack([across * spread, folds - spread, eave * (1 - down)], -1)
        hem = np.where(down[..., None] > 0.85, rgb(colors.FIRE_SECT) * 0.8, rgb(wall_color))
        mesh.grid(wall @ turn.T, hem)

        sag = 0.14 * (1 - across**2) * down
        height = eave + (peak - eave) * (1 - down) ** 1.6 - sag + 0.1
        roof = np.stack([across * down * half, -down * half, height], -1) @ turn.T
        panels = 1 - 0.05 * (np.floor(across * 3.5 + 0.5) % 2)
        mesh.grid(roof, rgb(roof_color) * panels[..., None])
        scallops = np.outer(0.16 + 0.12 * abs(np.sin(across[0] * np.pi * 3)), Z)
        mesh.grid(np.stack([roof[-1], roof[-1] - scallops]), colors.FIRE_SECT, ink=0.6)
        for seam in (roof[-1], roof[:, 0]):
            mesh.tube(seam, 0.03, colors.GOLD, ink=0.3)
        corner = roof[-1, 0]
        mesh.tube([corner * (1, 1, 0), corner + Z * 0.3], 0.045, colors.WOOD)
        mesh.ball(corner + Z * 0.33, 0.07, colors.GOLD)
    _tent_door(mesh, half, eave)

    def front_slope(x: Array, y: Array) -> Array:
        down = 0.48 + 0.38 * y
        height = eave + (peak - eave) * (1 - down) ** 1.6 - 0.14 * down + 0.15
        return np.c_[(x - 0.5) * half * 0.5, -down * half, height]

    write(mesh, "火", front_slope, emblem, half * 0.028)
    mesh.tube([Z * peak, Z * (peak + 0.95)], 0.03, colors.WOOD)
    mesh.ball(Z * (peak + 0.12), 0.12, colors.GOLD)
    pennant = spline([(0, 0, 0.8), (0.3, 0.05, 0.84), (0.6, -0.05, 0.74), (0.95, 0, 0.8)], 10)
    taper = np.outer(ramp(10, 0.16, 0), Z)
    mesh.grid(np.stack([pennant + taper, pennant - taper]) + Z * peak, colors.FIRE_SECT)
    return mesh


def _tent_door(mesh: Mesh, half: float, eave: float) -> None:
    down = ramp(10)
    edge = np.c_[half * 0.42 * down**0.7, -half * (0.9 + 0.1 * down) - 0.07, eave * (1 - down)]
    inside = gradient(["#1f1a26", "#3a2228", "#a8542c"], down)
    mesh.grid(np.stack([edge, edge * (-1, 1, 1)]), inside, material=Material.GLOW)
    for side in SIDES:
        mesh.tube(edge * (side, 1, 1), (0.04, 0.12, 0.05, 0.11), colors.FIRE_SECT, ink=0.7)


def _brazier(phase: float) -> Mesh:
    mesh = Mesh(Material.WORN)
    for angle in circle(3) + 0.5:
        outward = vec(np.cos(angle), np.sin(angle), 0)
        leg = [outward * 0.4, outward * 0.14 + Z * 0.45, outward * 0.3 + Z * 0.85]
        mesh.tube(spline(leg, 8), 0.04, colors.IRON)
    mesh.lathe(ORIGIN, [(0, 0.68), (0.26, 0.74), (0.38, 0.95), (0.33, 0.95)], colors.IRON)
    mesh.lathe(ORIGIN, [(0.38, 0.9), (0.41, 0.97), (0.34, 0.97)], colors.GOLD, ink=0.4)
    mesh.lathe(ORIGIN, [(0.34, 0.94), (0, 0.98)], "#e0562c", material=Material.GLOW, ink=0)
    flames(mesh, Z * 0.95, 0.7, phase)
    return mesh


def _campfire(phase: float) -> Mesh:
    mesh = Mesh(Material.WORN)
    rng = np.random.default_rng(3)
    for index, angle in enumerate(circle(12)):
        outward = vec(np.cos(angle), np.sin(angle), 0)
        boulder(mesh, outward * 0.6 + Z * 0.06, rng.uniform(0.13, 0.2, 3), rng, "#7c7c84")
        if index % 2:
            mesh.tube([outward * 0.48 + Z * 0.05, Z * 0.36], 0.06, colors.WOOD)
    mesh.lathe(Z * 0.02, [(0.5, 0), (0, 0.08)], "#b8442a", material=Material.GLOW, ink=0)
    flames(mesh, Z * 0.15, 1.0, phase)
    return mesh


def war_drum(glyph: str) -> Mesh:
    mesh = Mesh(Material.WORN)
    centre = Z * 1.15
    for x in SIDES:
        for y in SIDES:
            leg = [(x * 0.55, y * 0.3, 0), (x * 0.42, y * 0.22, 0.85)]
            mesh.tube(leg, 0.05, colors.WOOD)
        mesh.tube([(-0.55, x * 0.28, 0.3), (0.55, x * 0.28, 0.3)], 0.04, colors.WOOD)
    forward = rotation(X, np.pi / 2)
    barrel = [(0.5, -0.32), (0.58, -0.15), (0.58, 0.15), (0.5, 0.32)]
    mesh.lathe(centre, barrel, colors.FIRE_SECT, sides=24, turn=forward)
    mesh.lathe(centre, [(0.5, 0.32), (0, 0.325)], "#f4e2b8", sides=24, turn=forward)
    for angle in circle(22):
        stud = vec(np.cos(angle) * 0.54, -0.26, np.sin(angle) * 0.54)
        mesh.ball(centre + stud, 0.028, colors.GOLD, ink=0)

    def skin(x: Array, y: Array) -> Array:
        return centre - Y * 0.34 + (np.outer(x - 0.5, X) + np.outer(0.5 - y, Z)) * 0.56

    write(mesh, glyph, skin, "#a82828", 0.036)
    return mesh


def _crates() -> Mesh:
    mesh = Mesh(Material.WORN)
    for at, size, angle in (
        (vec(-0.3, 0.2, 0), 0.66, 0.0),
        (vec(0.38, 0.1, 0), 0.56, 0.2),
        (vec(-0.12, 0.2, 0.66), 0.48, -0.3),
    ):
        turn = rotation(Z, angle)
        for plank in range(3):
            wood = rgb(colors.PALE_WOOD) * (1.15 + 0.1 * (plank % 2))
            mesh.box(at + Z * size * plank / 3, (size, size, size / 3.2), wood, turn=turn, ink=0.6)
        for side in SIDES:
            strap = at + turn @ X * side * size * 0.3
            mesh.box(strap, (0.05, size + 0.03, size), colors.IRON, turn=turn, ink=0)
    for x in (-0.3, 0.18):
        mesh.ball((x, -0.42, 0.16), (0.28, 0.2, 0.18), CANVAS)
    return mesh


def _weapon_rack() -> Mesh:
    mesh = Mesh(Material.WORN)
    for side in SIDES:
        mesh.box(X * side * 0.62, (0.09, 0.09, 1.3), colors.WOOD)
        mesh.box(X * side * 0.62, (0.12, 0.6, 0.1), colors.WOOD)
    for height in (0.3, 1.1):
        mesh.box(Z * height, (1.45, 0.08, 0.08), colors.LACQUER)
    for index, x in enumerate(ramp(5, -0.44, 0.44)):
        head = vec(x, 0, 1.6 + 0.14 * (index % 2))
        mesh.tube([(x, -0.14, 0), head], 0.024, colors.PALE_WOOD, ink=0.5)
        mesh.ball(head - Z * 0.04, (0.055, 0.055, 0.09), colors.FIRE_SECT, ink=0.3)
        glaive = index % 2
        blade = spline([head, head + (0.03 * glaive, 0, 0.2), head + (0.12 * glaive, 0, 0.45)], 6)
        mesh.tube(blade, (0.025, 0.055 + 0.03 * glaive, 0.04, 0), colors.STEEL, ink=0.6)
    return mesh


def _stakes() -> Mesh:
    """A barricade of crossed, sharpened poles."""
    mesh = Mesh(Material.WORN)
    rng = np.random.default_rng(4)
    half = TILE_METRES * 0.92
    mesh.tube([(-half, 0, 0.5), (half, 0, 0.5)], 0.08, colors.WOOD)
    wood = gradient(["#5f4030", colors.PALE_WOOD, colors.PALE_WOOD, "#f0dcae"], ramp(7))[:, None]
    for index, x in enumerate(ramp(10, 0.12 - half, half - 0.12)):
        side = SIDES[index % 2]
        tip = vec(x, side * 0.5, 1.1) + rng.normal(0, 0.05, 3)
        pole = lerp(vec(x, -side * 0.42, 0), tip, ramp(7)[:, None])
        mesh.tube(pole, (0.06,) * 6 + (0.005,), wood, ink=0.8)
    return mesh
