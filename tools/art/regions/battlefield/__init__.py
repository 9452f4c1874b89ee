"""Red Dust Plain: two armies under a ruined wall at sunset."""

from itertools import chain
from pathlib import Path

from art.regions.battlefield import engines, ground, layout, litter, steppe, wall
from art.regions.lowland.kit import write_kit


def build(assets: Path) -> None:
    pieces = chain(wall.pieces(), engines.pieces(), litter.pieces(), steppe.pieces())
    write_kit(assets, layout.KIT, ground.TERRAINS, pieces, steppe.SANDSTONE)
    layout.compose(assets)
