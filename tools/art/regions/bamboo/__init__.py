"""The Whispering Bamboo, in morning mist."""

from art.regions import Region, Tileset
from art.regions.bamboo import buddha, canes, ground, hermitage, layout, rock, sky
from art.regions.wilderness.geology import CLIFF_FRAME

REGION = Region(
    "bamboo",
    ground.TERRAINS,
    sky.LAYERS,
    sky.ZENITH,
    [
        Tileset("rim", rock.GRANITE.cliffs, frame=CLIFF_FRAME),
        Tileset("rock", rock.pieces),
        Tileset("canes", canes.pieces),
        Tileset("buddha", buddha.pieces),
        Tileset("hermitage", hermitage.pieces),
        Tileset("floor", ground.pieces),
    ],
    {"hour": 7.8, "weather": "bamboo_leaves,mist"},
    layout.compose,
)
build = REGION.build
