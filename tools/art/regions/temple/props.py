"""Chain bridges, prayer flags, lanterns and the hot spring's steam and bathers."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from art.ink import Material, Mesh
from art.ink.mesh import circle
from art.paint import coordinates, layer, noise
from art.regions.temple.buildings import GRANITE, MAROON
from art.regions.temple.winter import SNOW, icicles, snowed
from art.scenery import colors
from art.scenery.fittings import SIDES, guardian_lion
from art.scenery.furniture import lantern_post, stone_lantern
from art.scenery.piece import AXIS_YAW, TILE_METRES, Piece, animated, glowing, lit, photograph
from art.vec import X, Y, Z, gradient, lerp, ramp, smoothstep, spline, vec

BRIDGE_TILES = 4
HALF_SPAN = (BRIDGE_TILES + 0.7) * TILE_METRES / 2  # it rests on both brinks
FLAG_COLORS = ("#3c74c4", "#f6f0e0", "#d83c34", "#3c9c64", "#f6c83c")
FLAG_FRAMES = 6
STEAM_FRAMES = 12


def standing() -> Iterator[Piece]:
    for axis, yaw in AXIS_YAW.items():
        span = (BRIDGE_TILES, 1) if axis == "x" else (1, BRIDGE_TILES)
        yield photograph(f"chain_{axis}", _chain(), yaw=yaw, footprint=span)
        frames = [
            photograph(f"prayer_flags_{axis}", _flags(phase), yaw=yaw, footprint=span)
            for phase in circle(FLAG_FRAMES)
        ]
        yield animated(frames, 130)
    yaw = AXIS_YAW["x"]
    lamp = snowed(stone_lantern())
    lantern = photograph("snowy_lantern", lamp, yaw=yaw, blocks="feet", contact=0.4, shines=True)
    yield glowing(lantern, 1.08, 34, "#ffb868", 0.6)
    post = photograph("snowy_post", snowed(lantern_post(), 0.03), blocks="feet", shines=True)
    yield lit(post, 2.6, 23, -76, "#ff9c60")
    lion = Mesh(Material.WORN)
    guardian_lion(lion, Z * 0)
    yield photograph("snowy_lion", snowed(lion, 0.05), yaw=yaw, blocks="feet", contact=0.6)
    for index in range(2):
        yield _steam(index)
        yield photograph(f"macaque_{index}", _macaque(), yaw=50 * index - 25, line=0.7)


def decks() -> Iterator[Piece]:
    for axis, yaw in AXIS_YAW.items():
        yield replace(photograph(f"deck_{axis}", _deck(), yaw=yaw), shadow=None)


def _deck() -> Mesh:
    """Wider than a tile, to cover the strip of land that makes it walkable."""
    mesh = Mesh(Material.WORN)
    rng = np.random.default_rng(1)
    mesh.box(Z * -0.12, (2 * HALF_SPAN, 1.8, 0.06), "#3c3448", ink=0)
    for x in ramp(21, -HALF_SPAN, HALF_SPAN):
        wood = gradient(["#8c6850", "#b8906c"], rng.random())
        mesh.box((x, rng.normal(0, 0.05), -0.06), (0.28, rng.uniform(2, 2.2), 0.07), wood, ink=0.6)
        for side in SIDES:
            size = (0.17, rng.uniform(0.14, 0.36), 0.07)
            mesh.ball((x, side * 0.82, 0.02), size, SNOW, ink=0.15, material=Material.CLOTH)
    along = ramp(15, -1, 1)
    for side in SIDES:
        cable = np.c_[along * HALF_SPAN, np.full(15, side * 0.95), 0.75 * along**2 - 0.85]
        mesh.tube(cable, 0.04, colors.IRON)
        for point in cable[1:-1:2]:
            mesh.tube([point, point * (1, 1, 0)], 0.02, colors.IRON, ink=0)
    icicles(mesh, np.c_[rng.uniform(-2.6, 2.6, 22), np.tile((-1.05, -0.06), (22, 1))], 0.7, rng)
    return mesh


def _chain() -> Mesh:
    """A bridge's handrail, tied with pilgrims' ribbons."""
    mesh = Mesh(Material.WORN)
    for side in SIDES:
        mesh.box(X * side * HALF_SPAN, (0.26, 0.26, 1.25), GRANITE)
        mesh.ball((side * HALF_SPAN, 0, 1.3), (0.2, 0.2, 0.13), SNOW, ink=0.4)
    along = ramp(41, -1, 1)
    chain = np.c_[along * HALF_SPAN, 0 * along, 0.62 + 0.5 * along**2]
    for number, link in enumerate(chain):
        radii = (0.11, 0.03, 0.055) if number % 2 else (0.11, 0.055, 0.025)
        mesh.ball(link, radii, "#585468", ink=0.5)
        if number % 4 == 0:
            mesh.tube([link, link * (1, 1, 0)], 0.016, colors.IRON, ink=0)
        if number % 6 == 2:
            ribbon = spline([link, link + (0.05, 0, -0.2), link + (0.2, 0, -0.4)], 6)
            mesh.tube(ribbon, (0.03, 0.045, 0.01), "#e0382c", ink=0.2)
    return mesh


def _flags(phase: float) -> Mesh:
    """Two strings between poles, which stand in the end cells of a span as long as a bridge."""
    mesh = Mesh()
    half = (BRIDGE_TILES - 1) * TILE_METRES / 2
    for side in SIDES:
        mesh.tube([(side * half, 0, 0), (side * half, 0, 3.0)], (0.05, 0.03), MAROON)
        mesh.ball((side * half, 0, 3.05), (0.06, 0.06, 0.1), colors.GOLD, ink=0.5)
        mesh.ball(X * side * half, (0.24, 0.24, 0.14), SNOW, ink=0.2)
    along = ramp(13, -1, 1)
    across, down = np.meshgrid(ramp(3), ramp(4))
    for string, (top, sag) in enumerate(((2.92, 0.4), (2.75, 0.95))):
        cord = np.c_[along * half, 0 * along, top - sag * (1 - along**2)]
        mesh.tube(cord, 0.012, colors.WOOD, ink=0)
        for number in range(12):
            gust = np.sin(phase - number * 0.9 - string * 2 - down * 2 + across)
            flag = lerp(cord[number], cord[number + 1], 0.1 + 0.8 * across[..., None])
            flag += down[..., None] * (X * 0.08 - Z * 0.34 + (X - Y * 0.6) * 0.1 * gust[..., None])
            color = FLAG_COLORS[(number + 2 * string) % len(FLAG_COLORS)]
            mesh.grid(flag, color, ink=0.3, material=Material.SKIN)
    return mesh


def _steam(seed: int) -> Piece:
    size = (150, 116)
    x, y = coordinates(size)
    up = 1 - y / size[1]
    billows = noise(np.random.default_rng(seed), (size[0], 96), (20, 20), 2)
    frames = []
    for frame in range(STEAM_FRAMES):
        risen = billows[(np.arange(size[1]) + frame * 96 // STEAM_FRAMES) % 96]
        bend = 9 * up * np.sin(up * 6 - 2 * np.pi * frame / STEAM_FRAMES) + 22 * up**2
        plume = smoothstep(58, 14, abs(x - 62 - bend)) * smoothstep(0, 0.22, up)
        plume *= smoothstep(1, 0.35, up)
        veil = layer("#fffaf6", 0.8 * plume * smoothstep(-1.8, 1.2, risen))
        frames.append(Piece(f"steam_{seed}", veil, (62, size[1] - 10)))
    return animated(frames, 150 + 20 * seed)


def _macaque() -> Mesh:
    """Up to its shoulders in the water, with snow on its head."""
    mesh = Mesh()
    fur, head = "#b8a088", vec(0, -0.04, 0.36)
    shoulders = spline([(0.3, 0), (0.25, 0.14), (0.1, 0.26)], 6)
    mesh.lathe(Z * 0, shoulders, fur, ink=0.7)
    mesh.lathe(Z * 0, [(0.42, 0), (0.37, 0)], "#e0f8f4", ink=0, material=Material.GLOW)
    mesh.ball(head, (0.2, 0.18, 0.18), fur)
    mesh.ball(head + (0, -0.12, 0.02), (0.115, 0.08, 0.125), "#ec7870", ink=0.2)
    mesh.ball(head + (0, 0.02, 0.16), (0.12, 0.11, 0.06), SNOW, ink=0.3)
    for side in SIDES:
        mesh.ball(head + (side * 0.048, -0.185, 0.07), (0.026, 0.015, 0.014), colors.IRON, ink=0)
    return mesh
