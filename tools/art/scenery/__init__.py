"""The scenery kit: everything that stands or lies on the ground, as Tiled tilesets."""

from itertools import chain
from pathlib import Path

from art.scenery import (
    bamboo,
    bridge,
    buildings,
    camp,
    cliffs,
    decals,
    furniture,
    plants,
    rocks,
    trees,
    walls,
)
from art.scenery.tileset import write_tileset


def build(assets: Path) -> None:
    folder = assets / "scenery"
    built = (buildings.pieces(), walls.pieces(), furniture.pieces(), camp.pieces(), [bridge.rail()])
    grown = (trees.pieces(), bamboo.pieces(), rocks.pieces(), plants.standing())
    flat = (decals.pieces(), cliffs.ornaments(), [bridge.deck()])
    write_tileset(folder / "buildings.tsj", chain(*built))
    write_tileset(folder / "nature.tsj", chain(*grown))
    write_tileset(folder / "decals.tsj", chain(*flat))
    write_tileset(folder / "plants.tsj", plants.small(), plants.SMALL_FRAME)
    write_tileset(folder / "blocks.tsj", walls.blocks(), walls.BLOCK_FRAME)
    write_tileset(folder / "cliffs.tsj", cliffs.tiles(), cliffs.FRAME)
