"""The Temple Above the Clouds: pinnacles under snow, at dawn."""

from itertools import chain
from pathlib import Path

from art.backdrops import write_layers
from art.regions.temple import buildings, ground, layout, mountain, props, vista
from art.scenery import cliffs
from art.scenery.tileset import write_tileset
from art.terrain import write_terrains


def build(assets: Path) -> None:
    folder = assets / layout.KIT.folder
    write_terrains(assets, folder, ground.TERRAINS)
    write_layers(assets, folder, vista.LAYERS)
    write_tileset(folder / "cliffs.tsj", mountain.cliff_tiles(), cliffs.FRAME)
    wild = chain(
        ground.decals(),
        mountain.ornaments(),
        mountain.fringes(),
        mountain.cornices(),
        mountain.standing(),
    )
    write_tileset(folder / "mountain.tsj", wild)
    built = chain(props.decks(), props.standing(), buildings.pieces())
    write_tileset(folder / "monastery.tsj", built)
    layout.build(assets)
