"""The scenery kit: everything that stands or lies on the ground, as Tiled tilesets."""

from itertools import chain
from pathlib import Path

from art.scenery import (
    bamboo,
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
    built = chain(buildings.pieces(), walls.pieces(), furniture.pieces(), camp.pieces())
    grown = chain(trees.pieces(), bamboo.pieces(), rocks.pieces(), plants.standing())
    write_tileset(folder / "buildings.tsj", built)
    write_tileset(folder / "nature.tsj", grown)
    write_tileset(folder / "decals.tsj", chain(decals.pieces(), cliffs.ornaments()))
    write_tileset(folder / "plants.tsj", plants.small(), plants.SMALL_FRAME)
    write_tileset(folder / "blocks.tsj", walls.blocks(), walls.BLOCK_FRAME)
    write_tileset(folder / "cliffs.tsj", cliffs.tiles(), cliffs.FRAME)
