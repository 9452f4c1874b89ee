"""What the bamboo forest, the fort and the cave share: rock, timber, water and a way to plan."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from art.backdrops import Layer, write_layers
from art.maps.kit import STOCK_TILESETS, Kit
from art.regions.wilderness.geology import CLIFF_FRAME
from art.regions.wilderness.plan import Plan
from art.scenery.piece import Piece
from art.scenery.tileset import write_tileset
from art.terrain import Terrain, write_terrains


@dataclass(frozen=True)
class Region:
    name: str
    terrains: Sequence[Terrain]
    backdrop: Sequence[Layer]
    background: str
    tilesets: Mapping[str, Callable[[], Iterable[Piece]]]
    properties: Mapping[str, object]
    compose: Callable[[Plan], None]

    def build(self, assets: Path) -> None:
        folder = assets / "regions" / self.name
        write_terrains(assets, folder, self.terrains)
        write_layers(assets, folder, self.backdrop)
        for name, pieces in self.tilesets.items():
            write_tileset(folder / f"{name}.tsj", pieces(), CLIFF_FRAME if name == "rim" else None)
        self.write_map(assets)

    def write_map(self, assets: Path) -> None:
        folder = f"regions/{self.name}"
        tilesets = (*STOCK_TILESETS, *(f"{folder}/{name}.tsj" for name in self.tilesets))
        kit = Kit(folder, tilesets, self.backdrop, self.background, self.name, self.properties)
        self.compose(Plan(assets, self.name, kit))
