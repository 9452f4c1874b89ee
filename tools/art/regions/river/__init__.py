"""Heron Crossing: a wide river in the rain, and the great bridge over it."""

from itertools import chain
from pathlib import Path

from art.regions.lowland.kit import write_kit
from art.regions.river import boats, bridge, ground, layout, shore, waterfront


def build(assets: Path) -> None:
    pieces = chain(bridge.pieces(), waterfront.pieces(), boats.pieces(), shore.pieces())
    write_kit(assets, layout.KIT, ground.TERRAINS, pieces, "#8c9a9c")
    layout.compose(assets)
