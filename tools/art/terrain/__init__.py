"""The ground: a seamless texture for each terrain, and the tileset that names them."""

import json
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from pathlib import Path

import numpy as np
from PIL import Image

from art.indexed import save_texture
from art.paint import coordinates, layer, save, to_image
from art.scenery.tileset import typed_properties
from art.terrain import bare, paving, ripples, turf
from art.vec import Array

TILE_SIZE = (96, 48)


@dataclass(frozen=True)
class Terrain:
    """Each field but `paint` is the tile property of that name in docs/assets.md."""

    name: str
    paint: Callable[[], Array]
    map_color: str
    softness: float
    roughness: float
    variation: float
    edge_color: str | None = None
    edge_width: float | None = None
    field: str | None = None
    blocks: str | None = None
    ripple: float | None = None
    flow_x: float | None = None
    flow_y: float | None = None


# Later ones lie on top. Colours are #AARRGGBB, as Tiled writes them.
TERRAINS = (
    Terrain("grass", turf.grass, "#ff9fb48a", 0.2, 0.5, 1.0, field="ground"),
    Terrain("meadow", turf.meadow, "#ffbcc492", 0.3, 0.62, 0.9, field="patch"),
    Terrain("forest", turf.forest, "#ff628670", 0.3, 0.62, 0.7),
    Terrain("dirt", bare.dirt, "#ffd8c49a", 0.07, 0.42, 0.5, "#60a09c70", 0.4, field="patch"),
    Terrain("paving", paving.paving, "#ffe4dac0", 0.025, 0.76, 0.5, "#88566856", 0.06),
    Terrain(
        "water",
        bare.water,
        "#ff6fa6aa",
        0.04,
        0.36,
        0.4,
        "#c0335a58",
        0.55,
        blocks="feet",
        field="water",
        ripple=0.7,
    ),
)
STOCK = {terrain.name: terrain for terrain in TERRAINS}


def _properties(terrain: Terrain, texture: Path) -> list[dict[str, object]]:
    given = {field.name: getattr(terrain, field.name) for field in fields(terrain)}
    kept = {name: value for name, value in given.items() if name != "paint" and value is not None}
    return typed_properties(kept | {"texture": texture})


def _tileset(tiles: list[dict[str, object]]) -> dict[str, object]:
    width, height = TILE_SIZE
    return {
        "type": "tileset",
        "version": "1.8",
        "name": "terrain",
        "image": "swatches.png",
        "imagewidth": width * len(tiles),
        "imageheight": height,
        "tilewidth": width,
        "tileheight": height,
        "tilecount": len(tiles),
        "columns": len(tiles),
        "margin": 0,
        "spacing": 0,
        "grid": {"orientation": "isometric", "width": width, "height": height},
        "tiles": tiles,
    }


def _swatch(texture: Array) -> Array:
    """The diamond that stands for a terrain in Tiled. The game never draws it."""
    width, height = TILE_SIZE
    x, y = coordinates(TILE_SIZE)
    diamond = abs(2 * x / width - 1) + abs(2 * y / height - 1) <= 1
    return layer(texture[:height, :width, :3], diamond)


def write_terrains(assets: Path, folder: Path, terrains: Sequence[Terrain]) -> None:
    """Writes `terrain.tsj` in `folder`. One painted as a stock terrain is shares that texture."""
    stock = {terrain.paint: assets / f"terrain/{terrain.name}.png" for terrain in TERRAINS}
    swatches = []
    tiles: list[dict[str, object]] = []
    for number, terrain in enumerate(terrains):
        path = stock.get(terrain.paint, folder / f"{terrain.name}.png")
        if path.parent == folder:
            save_texture(terrain.paint(), path)
        swatches.append(_swatch(np.asarray(Image.open(path).convert("RGBA")) / 255))
        texture = Path(os.path.relpath(path, folder))
        tiles.append({"id": number, "properties": _properties(terrain, texture)})
    save(np.hstack(swatches), folder / "swatches.png")
    (folder / "terrain.tsj").write_text(json.dumps(_tileset(tiles), indent=1) + "\n")


def build(assets: Path) -> None:
    folder = assets / "terrain"
    write_terrains(assets, folder, TERRAINS)
    to_image(ripples.pattern()).save(folder / "ripples.png", optimize=True)
    to_image(bare.broad_wash()[..., :3]).save(folder / "wash.png", optimize=True)
