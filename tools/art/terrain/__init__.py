"""The ground: a seamless texture for each terrain, and the tileset that names them."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from art.indexed import save_texture
from art.paint import coordinates, layer, save, to_image
from art.terrain import bare, paving, turf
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
    ),
)


def _properties(terrain: Terrain) -> list[dict[str, object]]:
    typed = (
        ("blocks", "string", terrain.blocks),
        ("edge_color", "color", terrain.edge_color),
        ("edge_width", "float", terrain.edge_width),
        ("field", "string", terrain.field),
        ("map_color", "color", terrain.map_color),
        ("name", "string", terrain.name),
        ("roughness", "float", terrain.roughness),
        ("softness", "float", terrain.softness),
        ("texture", "file", f"{terrain.name}.png"),
        ("variation", "float", terrain.variation),
    )
    return [
        {"name": name, "type": kind, "value": value}
        for name, kind, value in typed
        if value is not None
    ]


def _tileset() -> dict[str, object]:
    width, height = TILE_SIZE
    return {
        "type": "tileset",
        "version": "1.8",
        "name": "terrain",
        "image": "swatches.png",
        "imagewidth": width * len(TERRAINS),
        "imageheight": height,
        "tilewidth": width,
        "tileheight": height,
        "tilecount": len(TERRAINS),
        "columns": len(TERRAINS),
        "margin": 0,
        "spacing": 0,
        "grid": {"orientation": "isometric", "width": width, "height": height},
        "tiles": [
            {"id": index, "properties": _properties(terrain)}
            for index, terrain in enumerate(TERRAINS)
        ],
    }


def _swatch(texture: Array) -> Array:
    """The diamond that stands for a terrain in Tiled. The game never draws it."""
    width, height = TILE_SIZE
    x, y = coordinates(TILE_SIZE)
    diamond = abs(2 * x / width - 1) + abs(2 * y / height - 1) <= 1
    return layer(texture[:height, :width, :3], diamond)


def build(assets: Path) -> None:
    folder = assets / "terrain"
    swatches = []
    for terrain in TERRAINS:
        texture = terrain.paint()
        save_texture(texture, folder / f"{terrain.name}.png")
        swatches.append(_swatch(texture))
    save(np.hstack(swatches), folder / "swatches.png")
    to_image(bare.broad_wash()[..., :3]).save(folder / "wash.png", optimize=True)
    (folder / "terrain.tsj").write_text(json.dumps(_tileset(), indent=1) + "\n")
