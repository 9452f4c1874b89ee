"""Willow Village: white walls, paddies and a water mill in the late afternoon."""

from art.regions import Region, Tileset
from art.regions.lowland.growth import banks
from art.regions.village import crops, farmyard, ground, houses, landmarks, layout, vista

REGION = Region(
    "village",
    ground.TERRAINS,
    vista.LAYERS,
    vista.ZENITH,
    [
        banks("#a8a088"),
        Tileset("pieces", houses.pieces, landmarks.pieces, farmyard.pieces, crops.pieces),
    ],
    {"hour": 16.8, "weather": "leaves"},
    layout.compose,
)
build = REGION.build
