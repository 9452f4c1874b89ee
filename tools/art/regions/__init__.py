"""A package for each region: it writes a kit in assets/regions, and a sample map."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from art.backdrops import Layer, write_layers
from art.maps.kit import STOCK_TILESETS, Kit
from art.scenery.piece import Piece
from art.scenery.tileset import Box, write_tileset
from art.terrain import Terrain, write_terrains


class Tileset:
    """The pieces of each source in turn. Those for a tile layer share a `frame`."""

    def __init__(
        self, name: str, *sources: Callable[[], Iterable[Piece]], frame: Box | None = None
    ) -> None:
        self.file = f"{name}.tsj"
        self.sources = sources
        self.frame = frame

    def write(self, folder: Path) -> None:
        pieces = (piece for source in self.sources for piece in source())
        write_tileset(folder / self.file, pieces, self.frame)


@dataclass(frozen=True)
class Region:
    name: str  # also that of its folder, its music and its ambience
    terrains: Sequence[Terrain]
    backdrop: Sequence[Layer]
    background: str
    tilesets: Sequence[Tileset]
    properties: Mapping[str, object]
    compose: Callable[[Path, Kit], None]  # writes the map, given the assets and the kit

    def build(self, assets: Path) -> None:
        kit = self.kit()
        folder = assets / kit.folder
        folder.mkdir(parents=True, exist_ok=True)
        write_terrains(assets, folder, self.terrains)
        write_layers(assets, folder, self.backdrop)
        for tileset in self.tilesets:
            tileset.write(folder)
        self.compose(assets, kit)

    def kit(self) -> Kit:
        folder = f"regions/{self.name}"
        tilesets = (*STOCK_TILESETS, *(f"{folder}/{tileset.file}" for tileset in self.tilesets))
        return Kit(folder, tilesets, self.backdrop, self.background, self.name, self.properties)
