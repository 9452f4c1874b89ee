"""The parts that buildings share. Each faces -y."""

from itertools import pairwise, product

import numpy as np

from art.ink import Material, Mesh
from art.scenery import colors
from art.scenery.lettering import write
from art.vec import Array, Color, X, Y, Z, gradient, lerp, ramp, rgb, vec

COURSE = 0.25  # the height of a course of stone
SIDES = (-1, 1)


def ring(centre: Array, radius: float, start: float = 0.0, end: float = 2 * np.pi) -> Array:
    """Points on an upright circle, anticlockwise from its right."""
    angles = ramp(33, start, end)
    return centre + (np.outer(np.cos(angles), X) + np.outer(np.sin(angles), Z)) * radius


def masonry(
    mesh: Mesh,
    at: Array,
    half_size: tuple[float, float],
    courses: int,
    seed: int = 0,
    color: Color = colors.STONE,
) -> None:
    """A block of dressed stones with staggered joints."""
    rng = np.random.default_rng(seed)
    for course in range(courses):
        joints = [
            np.unique(np.arange(-half - rng.uniform(0.2, 0.5), half + 0.7, 0.7).clip(-half, half))
            for half in half_size
        ]
        for (left, right), (front, back) in product(pairwise(joints[0]), pairwise(joints[1])):
            middle = vec((left + right) / 2, (front + back) / 2, course * COURSE)
            size = (right - left - 0.02, back - front - 0.02, COURSE - 0.015)
            damp = lerp(vec(0.84, 0.92, 0.82), 1, min(1, course / 2 + rng.random() * 0.6))
            mesh.box(at + middle, size, rgb(color) * damp * rng.uniform(0.86, 1.04), ink=0.35)
    core = (2 * half_size[0] - 0.05, 2 * half_size[1] - 0.05, courses * COURSE - 0.03)
    mesh.box(at, core, "#6a706c", ink=0)


def pillar(mesh: Mesh, foot: Array, height: float, radius: float = 0.13) -> None:
    mesh.tube([foot, foot + Z * height], radius, colors.PILLAR, sides=12)
    drum = [(1.5 * radius, 0), (1.6 * radius, 0.1), (1.05 * radius, 0.2)]
    mesh.lathe(foot, drum, colors.STONE)


def brackets(mesh: Mesh, at: Array, half_size: tuple[float, float]) -> None:
    """A painted beam under two tiers of dougong blocks."""
    width, depth = half_size
    mesh.box(at, (2 * width + 0.2, 2 * depth + 0.2, 0.24), colors.BEAM)
    mesh.box(at + Z * 0.24, (2 * width + 0.1, 2 * depth + 0.1, 0.3), colors.WOOD)
    seats = [vec(x, side * depth, 0) for x in ramp(int(width * 5), -width, width) for side in SIDES]
    seats += [
        vec(side * width, y, 0) for y in ramp(int(depth * 5), -depth, depth) for side in SIDES
    ]
    for seat in seats:
        mesh.box(at + seat + Z * 0.08, (0.24, 0.24, 0.08), colors.GOLD, ink=0.2)
        mesh.box(at + seat + Z * 0.28, (0.2, 0.36, 0.1), "#5aa08c", ink=0.5)
        mesh.box(at + seat + Z * 0.4, (0.28, 0.5, 0.08), colors.LACQUER, ink=0.5)


def paper_lantern(mesh: Mesh, at: Array, size: float = 1.0) -> None:
    angles = ramp(9, 0.3, np.pi - 0.3)
    ribs = 1 - 0.14 * (np.arange(20) % 2)
    paper = gradient(["#b82a28", "#f0502f", "#ffa050"], np.sin(angles) ** 3)[:, None]
    profile = np.c_[np.sin(angles) * 0.21, -np.cos(angles) * 0.23] * size
    mesh.lathe(at, profile, paper * ribs[:, None], sides=20, material=Material.GLOW, ink=0.5)
    mesh.tube([at - Z * 0.26 * size, at + Z * 0.26 * size], 0.08 * size, colors.GOLD)
    cord = [at - Z * 0.55 * size, at, at + Z * 0.55 * size]
    mesh.tube(cord, (0.035, 0.012, 0.012), colors.LACQUER, ink=0.2)


def balustrade(mesh: Mesh, start: Array, end: Array) -> None:
    """Marble rails between posts with lotus-bud caps."""
    bays = max(1, round(float(np.linalg.norm(end - start)) / 1.1))
    bud = [(0.04, 0), (0.09, 0.07), (0.06, 0.15), (0, 0.22)]
    for post in lerp(start, end, ramp(bays + 1)[:, None]):
        mesh.box(post, (0.16, 0.16, 0.68), colors.MARBLE, ink=0.8)
        mesh.lathe(post + Z * 0.68, bud, colors.MARBLE, ink=0.8)
    rail = rgb(colors.MARBLE) * 0.97
    for height, radius in ((0.55, 0.055), (0.3, 0.04), (0.06, 0.07)):
        mesh.tube([start + Z * height, end + Z * height], radius, rail, ink=0.55)
    vase = [(0.03, 0.05), (0.06, 0.16), (0.03, 0.3), (0.045, 0.42), (0.03, 0.55)]
    for foot in lerp(start, end, ramp(bays * 4 + 1)[:, None]):
        mesh.lathe(foot, vase, rail, sides=6, ink=0.35)


def round_window(mesh: Mesh, centre: Array, radius: float, pane: Color, frame: Color) -> None:
    mesh.ball(centre, (radius, 0.02, radius), pane, material=Material.GLOW)
    mesh.tube(ring(centre, radius), 0.045, frame, ink=0.6)
    for offset in ramp(4, -0.57, 0.57) * radius:
        half = np.sqrt(radius**2 - offset**2)
        for across, along in ((X, Z), (Z, X)):
            middle = centre + across * offset - Y * 0.03
            mesh.tube([middle - along * half, middle + along * half], 0.016, frame, ink=0)


def plaque(mesh: Mesh, centre: Array, text: str, letter: float = 0.42) -> None:
    """Gold characters, each `letter` metres square, on a framed blue board."""
    pitch = letter * 1.25
    width, height = pitch * len(text) + 0.12, letter + 0.22
    mesh.box(centre - Z * (height / 2 + 0.06), (width + 0.12, 0.08, height + 0.12), colors.GOLD)
    mesh.box(centre - Z * height / 2 - Y * 0.03, (width, 0.08, height), "#1f3350")
    for index, glyph in enumerate(text):
        middle = centre + X * pitch * (index - (len(text) - 1) / 2) - Y * 0.09

        def board(x: Array, y: Array, middle: Array = middle) -> Array:
            return middle + (np.outer(x - 0.5, X) + np.outer(0.5 - y, Z)) * letter

        write(mesh, glyph, board, "#ffe08a", letter * 0.055)


def guardian_lion(mesh: Mesh, at: Array) -> None:
    """A seated lion on a plinth, one paw on a ball."""
    stone = "#b4bab2"
    mesh.box(at, (0.72, 0.92, 0.14), colors.STONE)
    mesh.box(at, (0.58, 0.78, 0.42), colors.STONE)
    mesh.box(at + Z * 0.42, (0.7, 0.9, 0.1), colors.MARBLE)
    seat = at + Z * 0.52
    mesh.ball(seat + (0, 0.14, 0.2), (0.27, 0.28, 0.24), stone)
    mesh.ball(seat + (0, -0.04, 0.44), (0.22, 0.22, 0.32), stone)
    mesh.tube([seat + (0, 0.38, 0.15), seat + (0, 0.4, 0.65)], (0.06, 0.1, 0.02), stone)
    head = seat + (0, -0.16, 0.78)
    mesh.ball(head, (0.2, 0.2, 0.19), stone)
    mesh.ball(head + (0, -0.18, -0.02), (0.13, 0.1, 0.07), stone)
    mesh.ball(head + (0, -0.16, -0.11), (0.1, 0.08, 0.04), colors.IRON)
    for curl in ring(head + Y * 0.05, 0.21, -0.9, np.pi + 0.9)[::3]:
        mesh.ball(curl, 0.075, rgb(stone) * 0.85, ink=0.6)
    for side in SIDES:
        mesh.ball(head + (side * 0.08, -0.17, 0.07), 0.028, colors.IRON, ink=0)
        mesh.tube([seat + (side * 0.15, -0.16, 0.5), seat + (side * 0.16, -0.3, 0)], 0.07, stone)
    mesh.ball(seat + (0.16, -0.32, 0.09), 0.11, colors.MARBLE)
    mesh.ball(head + (0, -0.12, -0.28), (0.1, 0.06, 0.08), colors.LACQUER, ink=0.4)
