"""A duelling ring on a mountain top, at twice the scale of a map. The ring is its middle."""

from math import radians, sin
from pathlib import Path

import numpy as np
from PIL import Image

from art.ink import Camera, Mesh, render
from art.paint import blur, coordinates, layer, noise, over, wash
from art.scenery import cliffs, furniture, rocks, trees
from art.scenery.foliage import bush
from art.scenery.piece import PIXELS_PER_METRE, Piece
from art.scenery.plants import AZALEA, JASMINE
from art.vec import Array, Z, gradient, ramp, rotation, smoothstep, vec

SIZE = (1640, 1300)
MIDDLE = (SIZE[0] // 2, SIZE[1] // 2)
CAMERA = Camera(0, 18, 2 * PIXELS_PER_METRE, line=1.5)
TURF, PAVING, INLAY = 6.3, 4.7, 2.3  # radii, in metres
COURSE = 0.8  # the width of a ring of flagstones
FLAGSTONES = ("#b4b0a0", "#d6ccb0", "#e8dec4")


def _photograph(mesh: Mesh) -> tuple[Array, Array]:
    """Its picture and its shadow, each on the whole canvas."""
    sprite = render(mesh, CAMERA)
    box = (*np.subtract(sprite.anchor, MIDDLE), *np.subtract(sprite.anchor, MIDDLE) + SIZE)
    return np.asarray(sprite.image.crop(box)) / 255, np.asarray(sprite.shadow.crop(box)) / 255


def _on_rim(turn: float, radius: float) -> Array:
    """A turn of 0 is to the right, and a quarter is at the back."""
    return rotation(Z, 2 * np.pi * turn) @ vec(radius, 0, 0)


def _crag() -> Array:
    mesh = Mesh()
    for index in range(26):
        mesh.merge(cliffs.rim_cell(index * 5 % 12), _on_rim(index / 26, TURF - 0.7))
    crag = Piece("crag", _photograph(mesh)[0], MIDDLE)
    return cliffs.sunk_in_mist(crag, 1, MIDDLE[1]).picture


def _furnishings() -> Mesh:
    mesh, rng = Mesh(), np.random.default_rng(2)
    mesh.merge(trees.broadleaf(9, trees.BLOSSOM, 0.9), _on_rim(0.075, 5.7))
    mesh.merge(trees.pine(5, -0.7, 3.7), _on_rim(0.44, 5.8))
    for turn in (0.125, 0.375):
        mesh.merge(furniture.stone_lantern(), _on_rim(turn, 5.3), turn=rotation(Z, 0.6))
    for seed, (turn, size) in enumerate(((0.01, 0.7), (0.21, 0.4), (0.56, 0.45), (0.3, 0.36))):
        mesh.merge(rocks.cluster(seed, size), _on_rim(turn, 5.8))
    for turn, flowers in ((0.33, AZALEA), (0.27, JASMINE), (0.94, AZALEA), (0.51, ()), (0.17, ())):
        bush(mesh, _on_rim(turn, 5.8), rng.uniform(0.4, 0.55), rng, flowers)
    for turn in ramp(34)[1:]:
        bush(mesh, _on_rim(turn + rng.normal(0, 0.008), 6.1), rng.uniform(0.14, 0.28), rng)
    return mesh


def _paving(rng: np.random.Generator, x: Array, y: Array) -> Array:
    """Rings of flagstones round a taiji. `x` and `y` are metres."""
    out, turn = np.hypot(x, y), np.arctan2(y, x) / (2 * np.pi) + 0.5
    course = (out - INLAY) / COURSE
    ring = course.clip(0, 3).astype(int)
    along = (turn * (20 + 6 * ring) + 0.5 * ring) % (20 + 6 * ring)
    tone = np.where(course > 0, rng.uniform(0.35, 0.9, (4, 40))[ring, along.astype(int)], 0.85)
    wear = noise(rng, SIZE, (120, 36), 4)
    color = gradient(FLAGSTONES, tone + 0.07 * wear + 0.04 * noise(rng, SIZE, (5, 2), 1))

    dark, light = np.hypot(x - INLAY / 2, y), np.hypot(x + INLAY / 2, y)
    yin = ((y > 0) | (dark < INLAY / 2)) & (light > INLAY / 2)
    yin = (yin ^ (np.minimum(dark, light) < 0.3)) & (course < 0)
    color = wash(color, "#566470", blur(yin * 0.8, 0.7))
    for field, shown in ((course, course > -0.5), (along, course > 0)):
        off = abs(field - field.round())
        pixels = off / (np.hypot(*np.gradient(off)).clip(2e-3) + 1e-6)
        color = wash(color, "#5c6c64", 0.75 * smoothstep(2, 0.7, pixels) * shown * (off < 0.15))
    return layer(color, smoothstep(PAVING, PAVING - 0.03, out + 0.04 * wear))


def _ground(assets: Path) -> Array:
    rng = np.random.default_rng(4)
    across, down = coordinates(SIZE)
    x = (across - MIDDLE[0]) / CAMERA.pixels_per_metre
    y = (down - MIDDLE[1]) / CAMERA.pixels_per_metre / sin(radians(CAMERA.elevation))
    tile = np.asarray(Image.open(assets / "terrain/grass.png").convert("RGBA"))[..., :3] / 255
    grass = tile[down.astype(int) % tile.shape[0], across.astype(int) % tile.shape[1]]
    reach = np.hypot(x, y) / TURF + 0.015 * noise(rng, SIZE, (40, 18), 4)
    grass = wash(grass, "#3c5a44", 0.45 * smoothstep(0.93, 1, reach))
    return over(layer(grass, smoothstep(1, 0.993, reach)), _paving(rng, x, y))


def paint(assets: Path) -> Array:
    ground = _ground(assets)
    standing, shadow = _photograph(_furnishings())
    shaded = layer(wash(ground[..., :3], "#24404c", 0.35 * blur(shadow, 2)), ground[..., 3])
    return over(_crag(), shaded, standing)
