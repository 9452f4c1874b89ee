"""Red Dust Plain: two armies under a ruined wall at sunset."""

from art.regions import Region, Tileset
from art.regions.battlefield import engines, ground, layout, litter, steppe, vista, wall
from art.regions.lowland.growth import banks

REGION = Region(
    "battlefield",
    ground.TERRAINS,
    vista.LAYERS,
    vista.ZENITH,
    [
        banks(steppe.SANDSTONE),
        Tileset("pieces", wall.pieces, engines.pieces, litter.pieces, steppe.pieces),
    ],
    {"hour": 18.2, "weather": "embers"},
    layout.compose,
)
build = REGION.build
