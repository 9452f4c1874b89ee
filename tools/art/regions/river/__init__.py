"""Heron Crossing: a wide river in the rain, and the great bridge over it."""

from art.regions import Region, Tileset
from art.regions.lowland.growth import banks
from art.regions.river import boats, bridge, ground, layout, shore, vista, waterfront

REGION = Region(
    "river",
    ground.TERRAINS,
    vista.LAYERS,
    vista.ZENITH,
    [
        banks("#8c9a9c"),
        Tileset("pieces", bridge.pieces, waterfront.pieces, boats.pieces, shore.pieces),
    ],
    {"hour": 12.0, "light": "#dce8f0", "weather": "rain,mist"},
    layout.compose,
)
build = REGION.build
