"""The Halls of the Four Sects: a palace on a terrace, on a spring morning."""

from itertools import chain
from pathlib import Path

from art.backdrops import write_layers
from art.regions.halls import buildings, courts, garden, ground, layout, vista
from art.scenery.tileset import write_tileset
from art.terrain import write_terrains


def build(assets: Path) -> None:
    folder = assets / layout.KIT.folder
    write_terrains(assets, folder, ground.TERRAINS)
    write_layers(assets, folder, vista.LAYERS)
    write_tileset(folder / "rampart.tsj", courts.ramparts(), courts.RAMPART_FRAME)
    flat = [courts.ring(), garden.zigzag_bridge(), *vista.treetops()]
    standing = chain(buildings.pieces(), courts.standing(), garden.standing())
    write_tileset(folder / "palace.tsj", chain(flat, standing))
    layout.build(assets)
