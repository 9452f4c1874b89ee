"""The view from the terrace: green mountains, and palace roofs among misty woods in flower."""

import functools
from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from art.backdrops import STOCK, Layer
from art.backdrops.peaks import Peak, PeakStyle, paint_peak, ridge
from art.ink import Camera, Material, Mesh, render
from art.paint import Size, coordinates, faded, layer, noise, over, stamp, wash
from art.regions.halls.buildings import GOLDEN, IMPERIAL, cloud_hall, great_hall
from art.scenery.piece import Piece
from art.scenery.roofs import hip_roof
from art.scenery.storeys import storey
from art.scenery.trees import BLOSSOM, CAMPHOR, WHITE_PLUM, WILLOW, broadleaf
from art.vec import Array, Z, gradient, smoothstep

ZENITH = "#8fc0d8"
MIST = "#e0ebe2"
SHADE = "#74a4b0"
CROWNS = (WILLOW, CAMPHOR, CAMPHOR, CAMPHOR, WILLOW, WHITE_PLUM, BLOSSOM)
TREETOP_DROP = 92  # pixels below the terrace


def _sky() -> Array:
    rng = np.random.default_rng(1)
    size = (1024, 1200)
    _, y = coordinates(size)
    colors = [ZENITH, "#94c4da", "#a8d0dc", "#e4ecdc", MIST, MIST, MIST, "#c4d8d0", "#b4ccc8"]
    color = gradient(colors, y / size[1] + 0.004 * noise(rng, size, (200, 30)))
    wisps = noise(rng, size, (150, 20), 4) + 0.7 * noise(rng, size, (280, 80), 1)
    color = wash(color, "#fffaea", 0.7 * smoothstep(1.0, 1.35, wisps) * smoothstep(470, 380, y))
    return layer(color, np.ones_like(y))


def _hazed(picture: Array, haze: float, sinks_from: float, depths: str = MIST) -> Array:
    """Paled by distance, and lost in the `depths` from `sinks_from` of the way down."""
    down = np.linspace(0, 1, len(picture))[:, None] + np.zeros(picture.shape[:2])
    sunk = smoothstep(sinks_from, 1, down)
    color = wash(wash(picture[..., :3], "#a4c8d4", haze), depths, 0.9 * sunk)
    return layer(color, picture[..., 3] * smoothstep(1, 0.55, sunk))


def _afar(mesh: Mesh, scale: float, elevation: float, yaw: float = -45) -> Array:
    camera = Camera(yaw=yaw, elevation=elevation, pixels_per_metre=scale, supersample=3, line=0.4)
    return np.asarray(render(mesh, camera).image) / 255


@functools.cache
def _crowns(scale: float) -> list[Array]:
    """Trees without their trunks."""
    crowns = []
    for seed, tones in enumerate(CROWNS):
        picture = _afar(broadleaf(seed + 2, tones, 1.0, 2.0), scale, 30, 0)
        rows, columns = np.nonzero(picture[..., 3] > 0.1)
        foot = rows.min() + int(np.ptp(rows) * 0.8)
        crowns.append(picture[rows.min() : foot, columns.min() : columns.max()])
    return crowns


def _palaces(scale: float, elevation: float) -> list[Array]:
    wing = Mesh(Material.WORN)
    hip_roof(wing, storey(wing, Z * 0.4, (3.8, 1.3), 2.2, IMPERIAL), (4.6, 2.0), 1.5, 1, GOLDEN)
    views = ((great_hall(), -25), (wing, -25), (cloud_hall(), -25), (wing, 50))
    return [_afar(mesh, scale, elevation, yaw) for mesh, yaw in views]


def _woods(rng: Generator, size: Size, scale: float, haze: float, roofs: list[Array]) -> Array:
    """Rolling rows of crowns. The `roofs` stand in the first, in two groups."""
    width, height = size
    down = coordinates(size)[1] / height
    # Gaps between the crowns show shade, not sky.
    band = layer(wash(SHADE, MIST, haze), smoothstep(6 * scale, 8 * scale, down * height))
    crowns = _crowns(scale)
    for row, level in enumerate(np.arange(scale * 4.6, height - scale * 2.6, scale * 1.7)):
        swell = noise(rng, (width, 1), (scale * 16, 1), 2)[0]
        for slot, roof in enumerate(roofs + roofs[:0:-1] if row == 1 else []):
            left = width * (0.27 + slot // len(roofs) * 0.47) + slot % len(roofs) * scale * 7.5
            stamp(band, _hazed(roof, haze * 0.75, 0.75), left, level + scale * 1.2 - len(roof))
        # Trees of a kind grow together, so that the blossom comes in drifts and not as confetti.
        kinds = noise(rng, (width, 1), (scale * 9, 1), 2)[0] + rng.normal(0, 0.4, width)
        for x in rng.integers(0, width, int(width / scale / 1.25)):
            crown = crowns[np.digitize(kinds[x], (-1.3, -0.6, -0.1, 0.3, 0.55, 0.9))]
            top = level - swell[x] * scale * 0.8 + rng.normal() * scale * 0.25
            stamp(band, _hazed(crown, haze + rng.random() * 0.08, 0.45, SHADE), x, top)
    veils = smoothstep(-0.1, 1.3, noise(rng, size, (scale * 18, scale * 2.4), 3))
    mist = np.maximum(
        0.9 * veils * smoothstep(5 * scale, 8 * scale, down * height), smoothstep(0.62, 0.95, down)
    )
    return layer(wash(band[..., :3], MIST, mist), band[..., 3] * smoothstep(1, 0.85, down))


def _mountains() -> Array:
    rng = np.random.default_rng(3)
    size = (2304, 300)
    band = over(ridge(rng, size, 95, 34, "#a4c0cc"), ridge(rng, size, 135, 26, "#8cb4b8"))
    far = PeakStyle(("#6ca4a8", "#88b8a8", "#b4d0b4", MIST), "#4c8088", MIST, "#e8f0b8")
    near = PeakStyle(("#2f7c78", "#4c9c78", "#94c08c", MIST), "#1f5058", MIST, "#e4ec9c")
    for x, y in ((130, 96), (480, 110), (850, 84), (1250, 104), (1660, 90), (2000, 112)):
        paint_peak(band, rng, far, Peak(x, y, 105, 300 - y))
    for x, y, half_width in ((640, 40, 135), (1450, 66, 120), (2180, 50, 130)):
        paint_peak(band, rng, near, Peak(x, y, half_width, 330 - y))
    return faded(band, smoothstep(300, 260, coordinates(size)[1]))


def _far_palaces() -> Array:
    return _woods(np.random.default_rng(4), (1792, 190), 10, 0.5, _palaces(10, 14))


def _middle_woods() -> Array:
    return _woods(np.random.default_rng(5), (1920, 270), 16, 0.44, _palaces(12, 20)[1:3])


def _near_woods() -> Array:
    return _woods(np.random.default_rng(6), (1664, 520), 25, 0.36, [])


def treetops() -> Iterator[Piece]:
    """They hang below the rim, and hide the foot of the rampart."""
    for index, crown in enumerate(_crowns(44)):
        picture = _hazed(crown, 0.22, 0.45, SHADE)
        yield Piece(f"treetop_{index}", picture, (picture.shape[1] // 2, -TREETOP_DROP))


def mists() -> Iterator[Piece]:
    """They take the place of the billows that lap a cliff's foot."""
    size = (480, 150)
    x, y = coordinates(size)
    reach = np.hypot(x / size[0] * 2 - 1, y / size[1] * 2 - 1)
    for index in range(2):
        wisps = noise(np.random.default_rng(index), size, (130, 16), 2)
        cover = smoothstep(1, 0.2, reach) * smoothstep(-2, 1, wisps)
        yield Piece(f"cloud_{index}", layer(MIST, 0.8 * cover), (size[0] // 2, -175))


LAYERS = (
    Layer("sky", _sky, (-768, -600), (0.01, 0.0)),
    STOCK["stars"],
    STOCK["moon"],
    Layer("mountains", _mountains, (-1152, -370), (0.06, 0.02)),
    STOCK["cranes"],
    Layer("far_palaces", _far_palaces, (-1000, -205), (0.12, 0.03)),
    Layer("middle_woods", _middle_woods, (-960, -105), (0.18, 0.04)),
    Layer("near_woods", _near_woods, (-1024, -20), (0.28, 0.06)),
)
