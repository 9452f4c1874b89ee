"""The forest's floor, and the light and mist that lie on it."""

from collections.abc import Iterator

from numpy.random import default_rng

from art.paint import coordinates, layer, noise, wash
from art.regions.bamboo.canes import MIST
from art.regions.wilderness import surfaces
from art.regions.wilderness.surfaces import SMALL, littered, mottled, with_relief
from art.scenery.piece import Piece
from art.terrain import Terrain
from art.vec import Array, smoothstep

FALLEN = ("#8c9c58", "#c4b46c", "#f0e4ac")


def _moss() -> Array:
    rng = default_rng(1)
    ground = mottled(rng, ("#3c7464", "#54886a", "#70a070", "#92b478", "#b4c888"))
    ground = littered(rng, ground, ("#4c8860", "#b0cc78"), 12000, (2.2, 1.6))
    return with_relief(rng, littered(rng, ground, FALLEN, 2600, (6.5, 1.3)))


def _litter() -> Array:
    rng = default_rng(2)
    ground = mottled(rng, ("#a4b080", "#bcbe8c", "#d0ca9a", "#ded6aa", "#eae2bc"))
    return with_relief(rng, littered(rng, ground, FALLEN, 8000, (7, 1.4)))


def _flags() -> Array:
    rng = default_rng(3)
    stones = surfaces.plates(rng, SMALL, 64)
    moss = mottled(rng, ("#6c9464", "#94b070", "#c0c48c"), SMALL)
    joint = 1.2 + 1.8 * smoothstep(-0.5, 1.5, noise(rng, SMALL, (60, 30)))
    return surfaces.paved(moss, stones, ("#98aca4", "#bcc4b4", "#dcdac0", "#ece6cc"), joint)


def _water() -> Array:
    return surfaces.still_water(4, ("#348488", "#449c98", "#5cb0a4", "#80c4b0", "#b0dcc4"))


TERRAINS = (
    Terrain("moss", _moss, "#ff6c9c74", 0.2, 0.6, 0.9),
    Terrain("litter", _litter, "#ffd4cc9c", 0.16, 0.7, 0.3),
    Terrain("flags", _flags, "#ffdcdcc8", 0.025, 0.8, 0.3, "#70506c50", 0.06),
    *surfaces.waters(_water, "#ff5cb0a4", "#b0286058"),
)


def pieces() -> Iterator[Piece]:
    for index in range(2):
        yield surfaces.blot(f"mist_{index}", (520 + 90 * index, 170), MIST, 0.8, rise=20)
        yield surfaces.sunbeams(f"sunbeams_{index}", (440 + 60 * index, 460), 0.55, "#fffbd0", 0.58)
        yield _dapple(index)
    yield surfaces.blot("gloom", (360, 180), "#174850", 0.4)


def _dapple(seed: int) -> Piece:
    """Shade, with flecks of sun."""
    size = (380, 190)
    x, y = coordinates(size)
    reach = (2 * x / size[0] - 1) ** 2 + (2 * y / size[1] - 1) ** 2
    flecks = smoothstep(0.1, 1.3, noise(default_rng(seed), size, (13, 6), 1) + 0.2 - 1.2 * reach)
    color = wash("#2c6068", "#fff8c0", flecks)
    alpha = (0.17 + 0.4 * flecks) * smoothstep(1, 0.3, reach)
    return Piece(f"dapple_{seed}", layer(color, alpha), (size[0] // 2, size[1] // 2))
