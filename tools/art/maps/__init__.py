"""The stock maps, laid out from the terrain, backdrop and scenery that are already built."""

from pathlib import Path

from art.maps import cloud_gate, field, training_yard


def build(assets: Path) -> None:
    field.build(assets)
    cloud_gate.build(assets)
    training_yard.build(assets)
