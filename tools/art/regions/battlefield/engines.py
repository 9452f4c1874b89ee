"""What armies bring with them: a trebuchet, chariots, tents and mantlets."""

from collections.abc import Iterator

import numpy as np

from art.ink import Material, Mesh
from art.ink.mesh import circle
from art.regions.lowland.carpentry import (
    BOARDS,
    CANE,
    TIMBER,
    boarding,
    facing,
    pole,
    railing,
    wheel,
)
from art.scenery import colors
from art.scenery.fittings import SIDES
from art.scenery.piece import Piece, photograph
from art.scenery.rocks import boulder
from art.vec import ORIGIN, Array, X, Y, Z, lerp, ramp, rgb, rotation, spline, vec

TENTS = {
    "cloud": ("#f4f0e4", "#3f78ac"),
    "jade": ("#f3ecc8", "#2f8f6e"),
    "iron": ("#6c7482", "#eea030"),
}


def pieces() -> Iterator[Piece]:
    yield facing("trebuchet", _trebuchet(), "x", (3, 2))
    for index, yaw in enumerate((-20, 205)):
        mesh = _wrecked_chariot(index)
        yield photograph(f"chariot_{index}", mesh, yaw=yaw, blocks="feet", footprint=(2, 2))
    for sect, (canvas, trim) in TENTS.items():
        tent = _round_tent(canvas, trim)
        yaw = -25 if sect == "iron" else 20
        yield photograph(
            f"{sect}_tent", tent, yaw=yaw, blocks="all", footprint=(3, 3), contact=2, shines=True
        )
    yield facing("mantlets", _mantlets(), "x", (2, 1), "feet")


def _beam(mesh: Mesh, start: Array, end: Array, half: float = 0.13) -> None:
    mesh.tube([start, end], half, BOARDS[1], sides=4)
    for share in (0.12, 0.88):
        band = lerp(start, end, vec(share - 0.02, share + 0.02)[:, None])
        mesh.tube(band, half * 1.12, colors.IRON, sides=4, ink=0.2)


def _trebuchet() -> Mesh:
    """A traction engine on wheels, with its arm thrown high and its ropes hanging."""
    mesh = Mesh(Material.WORN)
    rng = np.random.default_rng(1)
    pivot = Z * 3.0
    for side in SIDES:
        _beam(mesh, vec(-2, side * 0.9, 0.5), vec(2, side * 0.9, 0.5), 0.17)
        _beam(mesh, vec(side * 1.6, -1, 0.55), vec(side * 1.6, 1, 0.55))
        _beam(mesh, vec(-0.85, side * 0.72, 1.6), vec(0.85, side * 0.72, 1.6), 0.09)
        for x in (-1.4, 1.4):
            _beam(mesh, vec(x, side * 0.9, 0.5), pivot + Y * side * 0.45)
            mesh.merge(wheel(0.5, 8, TIMBER), (x, side * 1.15, 0.52))
    pole(mesh, pivot - Y * 0.75, pivot + Y * 0.75, 0.11, colors.IRON)
    butt, tip = pivot + (-1.15, 0, -0.55), pivot + (3.0, 0, 2.6)
    mesh.tube([butt, pivot, tip], (0.17, 0.15, 0.06), BOARDS[2])
    for share in ramp(5, 0.35, 0.9):
        lashing = lerp(pivot, tip, vec(share, share + 0.03)[:, None])
        mesh.tube(lashing, 0.18 - 0.1 * share, colors.FIRE_SECT, ink=0.3)
    boarding(mesh, butt - Z * 1.15, (0.9, 0.8, 0.8), rng)
    for side in SIDES:
        pole(mesh, butt, butt + (side * 0.4, 0, -0.4), 0.04, colors.IRON)
        pole(mesh, tip, tip + (side * 0.2, 0, -1.3), 0.018, CANE)
    mesh.ball(tip - Z * 1.4, 0.26, "#8c8488")
    for x, y, z in ((1.9, -1.5, 0.2), (2.3, -1.2, 0.2), (1.7, -1.1, 0.2), (2, -1.3, 0.5)):
        boulder(mesh, vec(x, y, z), vec(0.28, 0.28, 0.28), rng, "#a89c94")
    return mesh


def _wrecked_chariot(seed: int) -> Mesh:
    """It has lost a wheel, and lies on the stump of its axle."""
    car = Mesh(Material.WORN)
    lacquer = (colors.LACQUER, "#35608c")[seed]
    car.box(ORIGIN, (1.3, 1.4, 0.1), BOARDS[2])
    for at, size in ((X * 0.62, (0.08, 1.4, 0.7)), (Y * 0.66, (1.3, 0.08, 0.55))):
        car.box(at, size, lacquer)
        car.box(at + Z * size[2], np.add(size, (0.05, 0.05, 0.06 - size[2])), colors.GOLD, ink=0.4)
    railing(car, vec(-0.2, -0.66, 0), vec(0.62, -0.66, 0), lacquer, 0.6)
    car.tube(spline([(0, 0, 0), (1.2, 0, -0.15), (2.3, 0, 0.1)], 8), 0.06, TIMBER)
    car.tube(spline([(2.1, -0.7, 0.25), (2.1, 0, 0.1), (2.1, 0.5, 0.25)], 8), 0.05, lacquer)
    car.merge(wheel(0.75, 14, BOARDS[0], 0.22), Y * (0.88 if seed else -0.88))
    pole(car, ORIGIN, (-0.5, 0, 1.7), 0.03, TIMBER)
    rags = 1 - 0.5 * np.random.default_rng(seed).random(22) ** 3
    rim = np.c_[np.cos(circle(22)) * rags, np.sin(circle(22)) * rags, -0.35 * rags] * 0.8
    car.grid(np.stack([rim * 0, rim]) @ rotation(Y, -0.4).T + (-0.5, 0, 1.7), lacquer, closed=True)
    tilt = rotation(X, 0.42 if seed else -0.42) @ rotation(Y, 0.16)
    mesh = Mesh().merge(car, Z * 0.42, turn=tilt)
    return mesh.merge(wheel(0.7, 14, BOARDS[1], 0.3), (-1.2, 0.6, 0.1), turn=rotation(X, 1.45))


def _round_tent(canvas: str, trim: str) -> Mesh:
    mesh = Mesh(Material.WORN)
    angles, down = np.meshgrid(circle(120), ramp(10))
    outward = np.stack([np.cos(angles), np.sin(angles), 0 * angles], -1)
    gore = abs(np.sin(angles * 6))

    def sheet(radius: Array, height: Array) -> Array:
        return outward * radius[..., None] + height[..., None] * Z

    wall = sheet(1.6 + 0.2 * down + 0.04 * np.sin(angles * 24), 1.6 * (1 - down))
    mesh.grid(wall, np.where(down[..., None] > 0.8, rgb(trim), rgb(canvas)), closed=True)
    roof = sheet(1.85 * down, 1.65 + 1.5 * (1 - down) ** 1.5 - 0.13 * gore * down)
    mesh.grid(roof, np.where(down[..., None] < 0.3, rgb(trim), rgb(canvas)), closed=True)
    valance = np.stack([roof[-1], roof[-1] - np.outer(0.18 + 0.14 * gore[0], Z)])
    mesh.grid(valance, trim, closed=True, ink=0.6)
    for seam in roof.swapaxes(0, 1)[::10]:
        mesh.tube(seam, 0.028, trim, ink=0.2)
        pole(mesh, seam[-1], seam[-1] * (1.25, 1.25, 0), 0.014, CANE)
    edge = np.c_[0.55 * ramp(8) ** 0.7, ramp(8, -1.68, -1.88), ramp(8, 1.45, 0)]
    mesh.grid(np.stack([edge, edge * (-1, 1, 1)]), "#e89848", material=Material.GLOW)
    for side in SIDES:
        mesh.tube(edge * (side, 1, 1), (0.04, 0.12, 0.05, 0.11), trim, ink=0.7)
    mesh.lathe(Z * 3.1, [(0.14, 0), (0.05, 0.15), (0.12, 0.27), (0, 0.6)], colors.GOLD)
    return mesh


def _mantlets() -> Mesh:
    """Tall shields with painted faces, propped in a row."""
    mesh = Mesh(Material.WORN)
    for index, x in enumerate((-0.9, 0, 0.9)):
        shield = Mesh(Material.WORN)
        shield.box(ORIGIN, (0.8, 0.08, 1.3), colors.IRON)
        shield.box(
            vec(0, -0.02, 0.08), (0.66, 0.08, 1.14), ("#b8342c", "#d88c2c")[index % 2], ink=0.2
        )
        shield.ball((0, -0.08, 0.6), (0.16, 0.08, 0.16), colors.GOLD)
        for side in SIDES:
            shield.ball((side * 0.17, -0.07, 0.95), (0.1, 0.03, 0.06), "#f8f0dc", ink=0.4)
        mesh.merge(shield, X * x, turn=rotation(X, -0.2 - 0.06 * index))
        pole(mesh, (x, 0.7, 0), (x + 0.4, -0.3, 2.1), 0.025, BOARDS[1])
        mesh.tube([(x + 0.4, -0.3, 2.1), (x + 0.46, -0.45, 2.42)], (0.055, 0), colors.STEEL)
    return mesh
