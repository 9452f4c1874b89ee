"""A duelling ring on a mountain top, put together from the scenery kit. The ring is its middle."""

import json
from math import cos, sin, tau
from pathlib import Path

import numpy as np
from PIL import Image

from art.paint import blank, coordinates, layer, noise, over, stamp, wash
from art.scenery.cliffs import FRAME
from art.vec import Array, smoothstep

SIZE = (900, 760)
TURF = (310, 96)  # radii, in pixels
PAVING = (225, 68)
STANDING = (
    ("blossom_1", 252, -40),
    ("pine_1", -264, -34),
    ("stone_lantern", -200, -52),
    ("stone_lantern", 200, -52),
    ("azalea_0", -150, -74),
    ("jasmine_0", -70, -84),
    ("stones_1", 62, -84),
    ("rock_2", 282, -8),
    ("azalea_1", 262, 34),
    ("shrub_1", -284, 14),
    ("stones_2", -236, 52),
)


class _Kit:
    """The pieces that the scenery group has written, each with its anchor and shadow."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.tiles = {
            Path(tile["image"]).stem: {"image": tile["image"]}
            | {entry["name"]: entry["value"] for entry in tile.get("properties", [])}
            for name in ("nature", "buildings", "decals", "plants")
            for tile in json.loads((folder / f"{name}.tsj").read_text())["tiles"]
        }

    def place(self, picture: Array, name: str, x: float, y: float, shadow: bool = False) -> None:
        tile = self.tiles[name]
        piece = _read(self.folder / tile["shadow" if shadow else "image"])
        left = SIZE[0] / 2 + x - tile.get("anchor_x", piece.shape[1] / 2)
        top = SIZE[1] / 2 + y - tile.get("anchor_y", piece.shape[0] / 2)
        if shadow:
            left, top = left + tile["shadow_x"], top + tile["shadow_y"]
        stamp(picture, piece, left, top)


def _read(path: Path) -> Array:
    return np.asarray(Image.open(path).convert("RGBA"), np.float32) / 255


def _oval(texture: Path, radii: tuple[int, int], roughness: float) -> Array:
    x, y = coordinates(SIZE)
    tile = _read(texture)
    color = tile[y.astype(int) % tile.shape[0], x.astype(int) % tile.shape[1], :3]
    reach = np.hypot((x - SIZE[0] / 2) / radii[0], (y - SIZE[1] / 2) / radii[1])
    reach = reach + roughness * noise(np.random.default_rng(radii[0]), SIZE, (26, 12))
    color = wash(color, "#3c5a44", 0.45 * smoothstep(0.95, 1, reach))
    return layer(color, smoothstep(1, 0.988, reach))


def _rim(count: int, inset: float) -> list[tuple[float, float]]:
    """Points round the turf, from the back to the front."""
    angles = (tau * (index + 0.3) / count for index in range(count))
    points = [(cos(angle) * TURF[0] * inset, sin(angle) * TURF[1] * inset) for angle in angles]
    return sorted(points, key=lambda point: point[1])


def paint(assets: Path) -> Array:
    kit, picture, rng = _Kit(assets / "scenery"), blank(SIZE), np.random.default_rng(2)
    for index, (x, y) in enumerate(_rim(26, 0.88)):
        cliff = _read(assets / f"scenery/cliffs/cliff_{index * 5 % 12}.png")
        stamp(picture, cliff, SIZE[0] / 2 + x + FRAME.left, SIZE[1] / 2 + y + FRAME.top)
    terrain = assets / "terrain"
    ground = over(
        _oval(terrain / "grass.png", TURF, 0.02), _oval(terrain / "paving.png", PAVING, 0.012)
    )
    ring = Image.open(assets / "scenery/decals/taiji_ring.png").convert("RGBA").resize((340, 104))
    stamp(ground, np.asarray(ring) / 255, SIZE[0] / 2 - 170, SIZE[1] / 2 - 52)
    shade = blank(SIZE)
    for name, x, y in STANDING:
        kit.place(shade, name, x, y, shadow=True)
    shaded = wash(ground[..., :3], "#24404c", 0.35 * shade[..., 3])
    picture = over(picture, layer(shaded, ground[..., 3]))
    for x, y in _rim(44, 0.88):
        plant = rng.choice(["tuft_0", "tuft_2", "tuft_4", "flowers_0", "flowers_2"])
        kit.place(picture, plant, x + rng.normal(0, 10), y + rng.normal(0, 4))
    for name, x, y in sorted(STANDING, key=lambda piece: piece[2]):
        kit.place(picture, name, x, y)
    return picture
