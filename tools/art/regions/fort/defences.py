"""Palisades, towers, the gatehouse and its bridge."""

from collections.abc import Iterator

from numpy.random import Generator, default_rng

from art.ink import Material, Mesh
from art.regions.fort.camp import ox_skull
from art.regions.fort.halls import BLACK_TILES
from art.regions.wilderness.timber import PLANK, ROPE, deck, ladder, log, rope
from art.scenery.fittings import SIDES, paper_lantern
from art.scenery.piece import AXIS_YAW, TILE_METRES, Piece, flattened, lit, photograph
from art.scenery.roofs import hip_roof
from art.vec import Array, X, Z, gradient, ramp, rotation, vec


def pieces() -> Iterator[Piece]:
    for axis, footprint in (("x", (2, 1)), ("y", (1, 2))):
        for index in range(3):
            name, yaw = f"palisade_{axis}_{index}", AXIS_YAW[axis]
            yield photograph(name, _palisade(index), yaw=yaw, blocks="all", footprint=footprint)
    yaw = AXIS_YAW["x"]
    gate = photograph("gatehouse", _gatehouse(), yaw=yaw, footprint=(5, 1), shines=True)
    yield lit(gate, 3.4, -20, -110)
    tower = photograph("watchtower", _tower(), yaw=yaw, blocks="all", footprint=(2, 2), shines=True)
    yield lit(tower, 2.2, 0, -170)
    yield flattened(photograph("drawbridge", _bridge(), yaw=AXIS_YAW["y"]))


def _stockade(mesh: Mesh, start: Array, end: Array, height: float, rng: Generator) -> None:
    count = round(float(((end - start) ** 2).sum() ** 0.5) / 0.29)
    for share in (ramp(count + 1)[:-1]) + 0.5 / count:
        foot = start + (end - start) * share
        top = foot + Z * height * rng.uniform(0.84, 1.06) + rng.normal(size=3) * 0.03
        log(mesh, foot, top, rng.uniform(0.13, 0.17), rng, point=0.42)


def _palisade(seed: int) -> Mesh:
    mesh, rng = Mesh(Material.WORN), default_rng(seed)
    half = TILE_METRES
    _stockade(mesh, X * -half, X * half, 1.9, rng)
    for height in (0.5, 1.35):
        log(mesh, (-half, -0.18, height), (half, -0.18, height + rng.normal() * 0.05), 0.06, rng)
        for x in (-0.9, 0.1, 1.0):
            mesh.ball((x, -0.2, height), (0.06, 0.1, 0.11), ROPE, ink=0.4)
    if seed == 0:
        ox_skull(mesh, vec(0, -0.3, 1.45), 0.6)
    if seed == 1:
        for x in ramp(4, -1, 1):
            log(mesh, (x, 0, 0.1), (x + rng.normal() * 0.1, -0.6, 0.7), 0.07, rng, point=0.3)
    return mesh


def _gallery(mesh: Mesh, at: Array, half_size: tuple[float, float], rng: Generator) -> None:
    """A fighting floor with a breastwork, under a roof."""
    deck(mesh, at, half_size, rng)
    width, depth = half_size
    corners = [
        at + (x, y, 0)
        for x, y in ((-width, -depth), (width, -depth), (width, depth), (-width, depth))
    ]
    for corner, following in zip(corners, [*corners[1:], corners[0]], strict=True):
        log(mesh, corner, corner + Z * 1.75, 0.09, rng)
        for height in (0.1, 0.32, 0.54):
            spare = (following - corner) * 0.06
            log(mesh, corner - spare + Z * height, following + spare + Z * height, 0.1, rng)
    hip_roof(mesh, at + Z * 1.7, (width + 0.45, depth + 0.45), 0.85, tiling=BLACK_TILES)


def _tower() -> Mesh:
    mesh, rng = Mesh(Material.WORN), default_rng(5)
    floor = 3.1
    for quarter in range(4):
        turn = rotation(Z, quarter * 1.5708)
        log(mesh, turn @ vec(1.15, -1.15, 0), turn @ vec(0.85, -0.85, floor), 0.13, rng)
        for side in SIDES:
            brace = vec(side * 1.1, -1.15, 0.4), vec(-side * 0.9, -0.95, floor - 0.4)
            log(mesh, turn @ brace[0], turn @ brace[1], 0.06, rng)
    _gallery(mesh, Z * floor, (1.0, 1.0), rng)
    ladder(mesh, vec(0.3, -1.7, 0), vec(0.3, -1.1, floor))
    for x in SIDES:
        paper_lantern(mesh, vec(x * 1.3, -1.3, floor + 1.25))
    return mesh


def _gatehouse() -> Mesh:
    """A gallery on two bastions. The three middle tiles are the way through."""
    mesh, rng = Mesh(Material.WORN), default_rng(6)
    floor = 3.0
    for side in SIDES:
        inner, outer = side * 2.1, side * 3.55
        for start, end in (
            ((inner, -0.7), (outer, -0.7)),
            ((outer, -0.7), (outer, 0.7)),
            ((inner, -0.7), (inner, 0.7)),
        ):
            _stockade(mesh, vec(*start, 0), vec(*end, 0), floor, rng)
        log(mesh, (inner, -0.85, 0), (inner, -0.85, floor), 0.22, rng)
        log(mesh, (inner, -0.85, floor - 0.9), (side * 1.2, -0.85, floor), 0.1, rng)
        for y in ramp(5, 0.85, 1.9):
            mesh.box((inner, y, 0.1), (0.1, 0.25, 2.4), gradient(PLANK, rng.random()), ink=0.7)
        for drop in range(2):
            paper_lantern(mesh, vec(side * 2.9, -1.25, floor - 0.45 - 0.52 * drop), 1.1)
        paper_lantern(mesh, vec(side * 2.6, -1.2, floor + 1.25))
    log(mesh, (-3.9, -0.9, floor - 0.1), (3.9, -0.9, floor - 0.1), 0.2, rng)
    _gallery(mesh, Z * (floor + 0.1), (2.5, 0.85), rng)
    ox_skull(mesh, vec(0, -1.2, floor + 0.3), 1.3)
    return mesh


def _bridge() -> Mesh:
    mesh, rng = Mesh(Material.WORN), default_rng(7)
    deck(mesh, Z * 0.05, (3.0, 2.1), rng)
    for y in (-2.1, 2.1):
        log(mesh, (-3.1, y, 0.1), (3.1, y, 0.1), 0.14, rng)
        for x in (-2.9, 0, 2.9):
            log(mesh, (x, y, -0.2), (x, y, 0.55), 0.1, rng)
        for side in SIDES:
            rope(mesh, (0, y, 0.5), (side * 2.9, y, 0.5), 0.15)
    return mesh
