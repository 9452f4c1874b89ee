"""The classical garden: scholar's rocks, magnolias, wisteria, peonies and a zigzag bridge."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise, product

import numpy as np
from numpy.random import Generator

from art.beasts.sculpt import Lump, sculpt
from art.ink import Material, Mesh
from art.ink.mesh import circle
from art.scenery import colors
from art.scenery.fittings import pillar
from art.scenery.foliage import bush, directions, dome, leaves
from art.scenery.piece import AXIS_YAW, TILE_METRES, Piece, flattened, photograph
from art.scenery.rocks import boulder
from art.scenery.trees import DARK_BARK, forked, pine
from art.vec import Array, Z, gradient, ramp, rgb, rotation, spline, unit, vec

WHITE_MAGNOLIA = ("#e6c0cc", "#fbeee6", "#fffdf4")
PURPLE_MAGNOLIA = ("#b0407c", "#e488b4", "#fcdce6")
WISTERIA = ("#5c44a8", "#8868d0", "#b094ec", "#dcccf8")
PEONIES = (("#b82850", "#ee6c8c", "#ffc4cc"), ("#e0a8b8", "#fce6e4", "#fffaf0"))
ENLARGEMENT = 3.5
# The cells that the bridge covers, from the first.
ZIGZAG = list(
    zip((0, 1, 2, 2, 2, 3, 4, 5, 5, 5, 6, 7), (0, 0, 0, 1, 2, 2, 2, 2, 1, 0, 0, 0), strict=True)
)


def standing() -> Iterator[Piece]:
    for family, tones in (("magnolia", WHITE_MAGNOLIA), ("purple_magnolia", PURPLE_MAGNOLIA)):
        for index, size in enumerate((1.1, 0.95)):
            mesh = forked(len(family) + 5 * index, size, partial(_cups, tones))
            tree = photograph(f"{family}_{index}", mesh, blocks="feet", contact=0.6)
            yield tree.marked(sway=2)
    for index, height in enumerate((2.9, 1.9, 1.2, 2.2)):
        mesh = _scholars_rock(index, height)
        yield photograph(f"scholars_rock_{index}", mesh, blocks="feet", contact=0.7, line=1.1)
    for index in range(4):
        yield photograph(f"peony_{index}", _peony(index), contact=0.6).marked(sway=1)
    for index in range(2):
        yield photograph(f"penjing_{index}", _penjing(index), blocks="feet", contact=0.5)
    yield photograph("wisteria", _pergola(), yaw=AXIS_YAW["x"], blocks="feet", footprint=(3, 2))


def zigzag_bridge() -> Piece:
    """Slabs with a kerb too low to hide a foot, so it lies flat. Its anchor is its first cell."""
    mesh = Mesh(Material.WORN)
    half = TILE_METRES / 2 + 0.12
    # The bridge goes on at both ends, as far as its rails are concerned.
    deck = {*ZIGZAG, (-1, 0), (ZIGZAG[-1][0] + 1, 0)}
    for number, (x, y) in enumerate(ZIGZAG):
        middle = vec(x, -y, 0) * TILE_METRES
        stone = rgb(colors.MARBLE) * (0.93 + 0.05 * (number % 2))
        mesh.box(middle, (2 * half, 2 * half, 0.16 + 0.002 * number), stone, ink=0.4)
        for quarter, (dx, dy) in enumerate(((0, 1), (1, 0), (0, -1), (-1, 0))):
            if (x + dx, y + dy) in deck:
                continue
            turn = rotation(Z, quarter * np.pi / 2)
            ends = [middle + turn @ vec(side, -1, 0) * TILE_METRES / 2 for side in (-1, 1)]
            for height in (0.3, 0.48):
                mesh.tube([end + Z * height for end in ends], 0.04, colors.PILLAR, ink=0.5)
            for end in ends:
                mesh.box(end, (0.12, 0.12, 0.56), colors.PILLAR, ink=0.6)
                mesh.ball(end + Z * 0.6, 0.07, colors.GOLD, ink=0.5)
    return flattened(photograph("zigzag_bridge", mesh, yaw=AXIS_YAW["x"]))


def _flower(mesh: Mesh, at: Array, size: float, tones: Sequence[str], rng: Generator) -> None:
    """A cup of petals, deepest in colour at its foot."""
    cup = np.array([(0.15, 0), (0.6, 0.3), (0.75, 0.8), (0.9, 1.3)]) * size
    tilt = rotation(directions(1, rng)[0], 0.6)
    petals = gradient(tones, ramp(4) + rng.uniform(-0.1, 0.3))[:, None]
    mesh.lathe(at, cup, petals, sides=5, turn=tilt, ink=0.12, material=Material.SKIN)


def _cups(tones: Sequence[str], mesh: Mesh, at: Array, rng: Generator) -> None:
    for offset in directions(8, rng) * rng.uniform(0.1, 0.42, (8, 1)):
        _flower(mesh, at + offset * (1, 1, 0.8), rng.uniform(0.07, 0.11), tones, rng)


def _peony(seed: int) -> Mesh:
    mesh = Mesh()
    rng = np.random.default_rng(seed)
    for at in rng.uniform(-1, 1, (4, 3)) * (0.5, 0.35, 0):
        radius = rng.uniform(0.36, 0.52)
        bush(mesh, at, radius, rng)
        for head in at + unit(dome(5, rng) + vec(0, -0.3, 0.4)) * (radius + 0.04):
            for size in (0.11, 0.07):
                _flower(mesh, head - Z * size * 0.6, size, PEONIES[seed == 1], rng)
    return mesh


def _scholars_rock(seed: int, height: float) -> Mesh:
    """Lake stone: strands that part and meet again, which leaves holes between them."""
    rng = np.random.default_rng(seed + 3)
    tiers = round(height / 0.95)
    waists = np.c_[rng.normal(0, 0.16, tiers + 1), np.zeros(tiers + 1), ramp(tiers + 1, 0, height)]
    strands = []
    for low, high in pairwise(waists):
        for side in (-1, 1):
            elbow = (low + high) / 2 + rng.normal(0, 0.08, 3)
            elbow[0] += side * rng.uniform(0.42, 0.6)
            knob = (*elbow, rng.uniform(0.15, 0.26))
            horn = elbow + unit(directions(1, rng)[0] + vec(side, 0, 0.6)) * 0.3
            strands += [((*low, 0.17), knob), ((*high, 0.17), knob), (knob, (*horn, 0.07))]
    # The sculptor's fillets suit small things, so it is modelled small.
    lumps = [Lump(*(np.array(strand) / ENLARGEMENT)) for strand in strands]
    skin = sculpt(lumps, 0.045 / ENLARGEMENT, lambda points, _: points)
    points = skin.points * ENLARGEMENT
    pits = np.sin(points @ rng.normal(0, 9, (3, 5))).mean(1, keepdims=True)
    mesh = Mesh(Material.WORN)
    stone = gradient(["#8c98a0", "#c4c8c4", "#e2dfd2"], 0.6 + pits[:, 0])
    mesh.add(points + skin.normals * pits * 0.07, skin.triangles, stone)
    for angle in circle(4) + seed:
        at = vec(np.cos(angle) * 0.4, np.sin(angle) * 0.3, 0.05)
        boulder(mesh, at, rng.uniform(0.2, 0.38, 3), rng, "#b4b8b4")
    bush(mesh, vec(0.5, -0.25, 0), 0.28, rng)
    return mesh


def _penjing(seed: int) -> Mesh:
    """A dwarf pine in a glazed pot."""
    mesh = Mesh(Material.WORN)
    mesh.lathe(Z * 0, [(0.36, 0), (0.26, 0.14), (0.26, 0.3), (0.36, 0.4)], colors.MARBLE)
    mesh.lathe(Z * 0.4, [(0.28, 0), (0.45, 0.2), (0.48, 0.32), (0.42, 0.32)], "#3f74a8")
    mesh.lathe(Z * 0.69, [(0.43, 0), (0, 0.05)], "#5c7c50", ink=0)
    return mesh.merge(pine(30 + seed, (-1) ** seed * 1.2, 2.0), Z * 0.7, scale=0.62)


def _pergola() -> Mesh:
    mesh = Mesh(Material.WORN)
    rng = np.random.default_rng(5)
    top = 2.6
    for x, y in product((-1.8, 1.8), (-1.1, 1.1)):
        pillar(mesh, vec(x, y, 0), top, 0.09)
        turns = ramp(30, 0, 12)
        vine = np.c_[x + 0.14 * np.cos(turns), y + 0.14 * np.sin(turns), ramp(30, 0, top)]
        mesh.tube(vine, (0.07, 0.04), DARK_BARK, ink=0.6)
    for x in ramp(7, -1.8, 1.8):
        mesh.box((x, 0, top), (0.08, 2.9, 0.1), colors.LACQUER, ink=0.5)
    for y in (-1.1, 1.1):
        mesh.box((0, y, top - 0.12), (4.3, 0.1, 0.12), colors.LACQUER, ink=0.5)
    table = spline([(0.25, 0), (0.15, 0.3), (0.2, 0.62), (0.55, 0.7)], 6)
    mesh.lathe(Z * 0, [*table, (0, 0.71)], colors.MARBLE)
    for x in (-0.95, 0.95):
        mesh.lathe((x, 0, 0), [(0.16, 0), (0.23, 0.2), (0.16, 0.42), (0, 0.43)], "#5c8cb8")
    for at in rng.uniform(-1, 1, (30, 3)) * (1.9, 1.2, 0) + Z * top:
        bush(mesh, at, rng.uniform(0.25, 0.42), rng, WISTERIA[1:3])
    for at in rng.uniform(-1.3, 1.3, (230, 3)).clip(-1, 1) * (2.15, 1.45, 0) + Z * (top + 0.15):
        down = rng.random(46)
        stalks = at - np.outer(down * rng.uniform(0.45, 1.05), Z)
        stalks += rng.normal(size=(46, 3)) * 0.055 * (1.1 - down[:, None])
        tones = gradient(WISTERIA, 0.95 - 0.6 * down + rng.normal(0, 0.12))
        leaves(mesh, stalks, directions(46, rng) * 0.08, 0.03, tones, vec(-0.3, -0.4, 0.8), rng)
    return mesh
