"""Reads Tiled tilesets and writes isometric Tiled maps, in Tiled 1.8's JSON."""

import base64
import json
import os
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from art.scenery.tileset import TILE_HEIGHT, TILE_WIDTH, Json, typed_properties

Point = tuple[float, float]


@dataclass(frozen=True)
class Tile:
    """One tile of a tileset that the map uses."""

    gid: int
    width: int
    height: int
    properties: dict[str, Any]


def map_pixel(point: Point) -> Point:
    """Where a ground point, in tiles, lies in map pixels."""
    x, y = point
    return (x - y) * TILE_WIDTH / 2, (x + y) * TILE_HEIGHT / 2


def ground_point(pixel: Point) -> Point:
    """The inverse of `map_pixel`."""
    across, down = pixel[0] / TILE_WIDTH, pixel[1] / TILE_HEIGHT
    return down + across, down - across


def _family_of(name: str) -> str:
    return name.rstrip("0123456789").rstrip("_")


class TiledMap:
    """A square map under construction. Layers are added back to front."""

    def __init__(self, path: Path, size: int, tilesets: list[Path]) -> None:
        self.path = path
        self.size = size
        self.tiles: dict[str, Tile] = {}
        self.settings: Json = {}
        self._tilesets: list[Json] = []
        self._layers: list[Json] = []
        self._next_gid = 1
        self._next_object = 1
        for tileset in tilesets:
            self._use_tileset(tileset)

    def relative(self, path: Path) -> str:
        """How the map refers to another file."""
        return Path(os.path.relpath(path, self.path.parent)).as_posix()

    def variants(self, family: str) -> list[str]:
        """The names of the tiles called `family` or `family_NUMBER`."""
        names = [name for name in self.tiles if _family_of(name) == family]
        if not names and family not in self.tiles:
            raise KeyError(f"no tile is named {family}")
        return names or [family]

    def tiled_pixel(self, point: Point) -> Point:
        """A ground point in Tiled's pixels, which count from the map's left corner."""
        x, y = map_pixel(point)
        return x + self.size * TILE_WIDTH / 2, y

    def add_layer(self, kind: str, name: str, **fields: object) -> None:
        common = {"id": len(self._layers) + 1, "type": kind, "name": name, "x": 0, "y": 0}
        self._layers.append(common | {"opacity": 1, "visible": True} | fields)

    def add_tiles(self, name: str, gids: NDArray[np.int_], **fields: object) -> None:
        """Adds a tile layer from global tile ids indexed `[y, x]`. Packed, it loads faster."""
        data = base64.b64encode(zlib.compress(gids.astype("<u4").tobytes())).decode()
        packed = {"encoding": "base64", "compression": "zlib", "data": data}
        self.add_layer("tilelayer", name, width=self.size, height=self.size, **fields, **packed)

    def add_objects(self, name: str, placed: list[tuple[str, Point]], flat: bool = False) -> None:
        """Adds tile objects, each with its anchor on a ground point."""
        objects = [self._tile_object(self.tiles[tile], at) for tile, at in placed]
        if flat:
            fields = {"draworder": "index", "properties": typed_properties({"flat": True})}
        else:
            fields = {"draworder": "topdown"}
        self.add_layer("objectgroup", name, **fields, objects=objects)

    def add_points(self, name: str, points: dict[str, Point]) -> None:
        objects = [self._object(at, name=label, point=True) for label, at in points.items()]
        self.add_layer("objectgroup", name, draworder="topdown", objects=objects)

    def add_lights(self, lights: list[tuple[Point, str, float]]) -> None:
        objects = [
            self._object(
                at,
                point=True,
                properties=typed_properties({"light_color": color, "light_radius": float(radius)}),
            )
            for at, color, radius in lights
        ]
        self.add_layer("objectgroup", "lights", draworder="topdown", objects=objects)

    def save(self) -> None:
        document = {
            "type": "map",
            "version": "1.8",
            "orientation": "isometric",
            "renderorder": "right-down",
            "infinite": False,
            "width": self.size,
            "height": self.size,
            "tilewidth": TILE_WIDTH,
            "tileheight": TILE_HEIGHT,
            "nextlayerid": len(self._layers) + 1,
            "nextobjectid": self._next_object,
            **self.settings,
            "tilesets": self._tilesets,
            "layers": self._layers,
        }
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.path.write_text(self._format(document) + "\n", encoding="utf-8")

    def _use_tileset(self, path: Path) -> None:
        tileset = json.loads(path.read_text(encoding="utf-8"))
        self._tilesets.append({"firstgid": self._next_gid, "source": self.relative(path)})
        added = {}
        for tile in tileset["tiles"]:
            properties = {entry["name"]: entry["value"] for entry in tile["properties"]}
            added[properties["name"]] = Tile(
                self._next_gid + tile["id"],
                tile.get("imagewidth", tileset["tilewidth"]),
                tile.get("imageheight", tileset["tileheight"]),
                properties,
            )
        self._next_gid += tileset["tilecount"]
        replaced = {_family_of(name) for name in added}
        kept = {name: tile for name, tile in self.tiles.items() if _family_of(name) not in replaced}
        self.tiles = kept | added

    def _tile_object(self, tile: Tile, at: Point) -> Json:
        # Tiled places the middle of the image's bottom edge, not our anchor. Whole pixels keep
        # the pieces of a wall in line.
        x, y = map_pixel(at)
        x = round(x) + tile.width / 2 - tile.properties["anchor_x"]
        y = round(y) + tile.height - tile.properties["anchor_y"]
        foot = ground_point((x, y))
        return self._object(foot, gid=tile.gid)

    def _object(self, at: Point, **fields: object) -> Json:
        # An isometric map measures both axes in tile heights.
        x, y = (round(float(value) * TILE_HEIGHT, 2) for value in at)
        self._next_object += 1
        # With no size it takes its tile's, and with no `visible` it shows: half as much to read.
        return {"id": self._next_object - 1, "x": x, "y": y, **fields}

    def _format(self, value: object, indent: str = "") -> str:
        """JSON with a line for each object, so that diffs are readable."""
        inner = indent + " "
        if isinstance(value, dict) and any(isinstance(item, list) for item in value.values()):
            lines = [f'"{key}": {self._format(item, inner)}' for key, item in value.items()]
        elif isinstance(value, list) and value:
            lines = [self._format(item, inner) for item in value]
        else:
            return json.dumps(value)
        opening, closing = "{}" if isinstance(value, dict) else "[]"
        return f"{opening}\n{inner}" + f",\n{inner}".join(lines) + f"\n{indent}{closing}"
