"""Willow Village: white walls, paddies and a water mill in the late afternoon."""

from itertools import chain
from pathlib import Path

from art.regions.lowland.kit import write_kit
from art.regions.village import crops, farmyard, ground, houses, landmarks, layout


def build(assets: Path) -> None:
    pieces = chain(houses.pieces(), landmarks.pieces(), farmyard.pieces(), crops.pieces())
    write_kit(assets, layout.KIT, ground.TERRAINS, pieces, "#a8a088")
    layout.compose(assets)
