"""The coats that grounds are painted with, and soft shapes to lay over them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import product

import numpy as np
from numpy.random import Generator, default_rng

from art.paint import Canvas, Size, coordinates, layer, noise, terrace, wash
from art.scenery.piece import Piece
from art.terrain import Terrain
from art.terrain.turf import SIZE, scatter
from art.vec import Array, gradient, smoothstep

SMALL = (512, 512)  # for a ground that is never seen far at a stretch


@dataclass(frozen=True)
class Plates:
    """Crazed plates. Each field tells of the plate under a pixel."""

    luck: Array  # 0 to 1
    to_edge: Array  # pixels across the screen
    facing: Array  # 1 on its side toward the sun, -1 on the other


def plates(rng: Generator, size: Size, width: int) -> Plates:
    """`width` is a plate's, in pixels, and must divide the texture's."""
    x, y = coordinates(size)
    x = x / width + 0.05 * noise(rng, size, (width / 2, width / 4))
    y = 2 * y / width + 0.05 * noise(rng, size, (width / 2, width / 4))
    seeds = rng.random((2 * size[1] // width, size[0] // width, 3), np.float32)
    found = []
    for dx, dy in product((-1, 0, 1), repeat=2):
        column, row = np.floor(x) + dx, np.floor(y) + dy
        seed = seeds[row.astype(int) % seeds.shape[0], column.astype(int) % seeds.shape[1]]
        found.append((column + seed[..., 0] - x, row + seed[..., 1] - y, seed[..., 2]))
    right, down, luck = np.moveaxis(np.array(found), 1, 0)
    distances = np.hypot(right, down)
    nearest = distances.argmin(0)[None]
    own, toward, luck = (
        np.take_along_axis(field, nearest, 0)[0] for field in (distances, 0.6 * right + down, luck)
    )
    # A soft minimum over the neighbours rounds the corners.
    crowding = np.exp((own - distances) * 14).sum(0) - 1
    return Plates(luck, -np.log(crowding + 1e-6) / 28 * width, toward / (own + 0.05) / 1.17)


def mottled(rng: Generator, colors: Sequence[str], size: Size = SIZE) -> Array:
    """Thin coats, each dried to an edge."""
    grain = noise(rng, size, (3, 1.8), 1)
    tone = 0.5 + 0.1 * noise(rng, size, (110, 48)) + 0.07 * noise(rng, size, (26, 10))
    return gradient(colors, 0.35 * tone + 0.65 * terrace(tone + 0.02 * grain, 6) + 0.012 * grain)


def paved(under: Array, stones: Plates, colors: Sequence[str], joint: Array | float) -> Array:
    """Bevelled stones with joints `joint` pixels wide, through which `under` shows. RGBA."""
    inside = stones.to_edge - joint
    grain = noise(default_rng(5), inside.shape[::-1], (12, 6), 3)
    face = gradient(colors, 0.3 + 0.45 * stones.luck + 0.05 * grain)
    face = face * (1 + 0.16 * smoothstep(4.5, 1.5, inside) * stones.facing)[..., None]
    under = under * (1 - 0.28 * smoothstep(-3, 0, inside))[..., None]
    relief = 0.2 + (0.3 + 0.5 * stones.luck) * smoothstep(-1, 5, inside)
    return layer(wash(under, face, smoothstep(-0.6, 0.8, inside)), relief)


def littered(
    rng: Generator, ground: Array, colors: Sequence[str], count: int, half_size: tuple[float, float]
) -> Array:
    """Drifts of leaves, straws or chips, each with a shadow."""
    size = (ground.shape[1], ground.shape[0])
    canvas = Canvas(size, 3, looping=True)
    for spot in scatter(rng, 0.07 + smoothstep(0.1, 1.6, noise(rng, size, (56, 26))), count):
        turn, scale = rng.uniform(0, np.pi), rng.uniform(0.5, 1.2)
        axes = np.array([(np.cos(turn), np.sin(turn)), (-np.sin(turn), np.cos(turn))])
        long, short = axes * np.array(half_size)[:, None] * (scale, scale * 0.65)
        shape = spot + np.array([long, short + long * 0.2, -long, long * 0.2 - short])
        under = ground[spot[1], spot[0]]
        canvas.polygon(shape + (0.7, 0.9), under * (0.74, 0.76, 0.82))
        canvas.polygon(shape, wash(under, gradient(colors, rng.random()), rng.uniform(0.45, 0.95)))
    litter = canvas.picture()
    return wash(ground, litter[..., :3], litter[..., 3])


def with_relief(rng: Generator, ground: Array) -> Array:
    size = (ground.shape[1], ground.shape[0])
    return layer(ground, 0.5 + 0.16 * noise(rng, size, (18, 9)))


def still_water(seed: int, colors: Sequence[str]) -> Array:
    rng = default_rng(seed)
    tone = 0.5 + 0.13 * noise(rng, SMALL, (120, 44), 2) + 0.03 * noise(rng, SMALL, (40, 7), 2)
    color = gradient(colors, 0.5 * tone + 0.5 * terrace(tone, 7, 0.25))
    return layer(color, 0.5 + 0.1 * noise(rng, SMALL, (40, 20), 2))


def waters(paint: Callable[[], Array], map_color: str, bank: str) -> tuple[Terrain, Terrain]:
    """Water, and the same that feet may cross, to lie under a bridge or stepping stones."""
    shallows = Terrain(
        "shallows", paint, map_color, 0.04, 0.36, 0.4, ripple=0.6, flow_x=0.2, flow_y=0.2
    )
    return replace(shallows, name="water", edge_color=bank, edge_width=0.5, blocks="feet"), shallows


def blot(name: str, size: Size, color: str, opacity: float, rise: int = 0) -> Piece:
    """A soft, streaked patch of mist or shade, whose middle is `rise` pixels above its anchor."""
    x, y = coordinates(size)
    reach = np.hypot(2 * x / size[0] - 1, 2 * y / size[1] - 1)
    streaks = noise(default_rng(size), size, (size[0] / 4, size[1] / 9))
    cover = smoothstep(1, 0.15, reach + 0.12 * streaks * smoothstep(1, 0.7, reach))
    return Piece(name, layer(color, cover * opacity), (size[0] // 2, size[1] // 2 + rise))


def sunbeams(name: str, size: Size, slant: float, color: str, opacity: float) -> Piece:
    """Rays that fall to the right, `slant` pixels for each one down, and end at the anchor."""
    x, y = coordinates(size)
    half = (size[0] - slant * size[1]) / 2
    across, down = (x - slant * y) / half - 1, y / size[1]
    rays = noise(default_rng(size), (256, 1), (22, 1), 3)[0]
    strength = smoothstep(-1.2, 1.2, np.interp(across, np.linspace(-1, 1, 256), rays))
    fade = smoothstep(0, 0.4, down) * smoothstep(1, 0.78, down + 0.08 * across**2)
    alpha = (0.25 + 0.75 * strength) * smoothstep(1, 0.55, abs(across)) * fade * opacity
    return Piece(name, layer(color, alpha), (round(size[0] - half - 20 * slant), size[1] - 40))
