"""Writes a lowland region's kit."""

from collections.abc import Iterable
from pathlib import Path

from art import backdrops, terrain
from art.maps.kit import STOCK_TILESETS, Kit
from art.regions.lowland.growth import BANK_FRAME, banks
from art.scenery.piece import Piece
from art.scenery.tileset import write_tileset


def tilesets(region: str) -> tuple[str, ...]:
    return (*STOCK_TILESETS, f"regions/{region}/banks.tsj", f"regions/{region}/pieces.tsj")


def write_kit(
    assets: Path, kit: Kit, terrains: list[terrain.Terrain], pieces: Iterable[Piece], rock: str
) -> None:
    folder = assets / kit.folder
    folder.mkdir(parents=True, exist_ok=True)
    terrain.write_terrains(assets, folder, terrains)
    backdrops.write_layers(assets, folder, kit.backdrop)
    write_tileset(folder / "banks.tsj", banks(rock), BANK_FRAME)
    write_tileset(folder / "pieces.tsj", pieces)
