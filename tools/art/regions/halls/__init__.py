"""The Halls of the Four Sects: a palace on a terrace, on a spring morning."""

from itertools import chain
from pathlib import Path

from art.backdrops import write_layers
from art.regions.halls import buildings, courts, garden, ground, inlays, layout, vista
from art.scenery.tileset import write_tileset
from art.terrain import write_terrains


def build(assets: Path) -> None:
    folder = assets / layout.KIT.folder
    write_terrains(assets, folder, ground.TERRAINS)
    write_layers(assets, folder, vista.LAYERS)
    write_tileset(folder / "rampart.tsj", courts.ramparts(), courts.RAMPART_FRAME)
    flat = [courts.ring(), garden.zigzag_bridge(), *vista.treetops(), *vista.mists()]
    flat.append(inlays.lotus("jade_lotus", 150, ("#7c9c88", "#b4c4a4", "#e0d8b8", "#f4ead0")))
    flat.append(inlays.seal("iron_seal", 230, ("#7c8490", "#b4b4ac", "#d0c8b0", "#e0b870")))
    standing = chain(buildings.pieces(), courts.standing(), garden.standing())
    write_tileset(folder / "palace.tsj", chain(flat, standing))
    layout.build(assets)
