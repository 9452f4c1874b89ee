"""The Whispering Bamboo, in morning mist."""

from art.regions.bamboo import buddha, canes, ground, hermitage, layout, rock, sky
from art.regions.wilderness import Region

REGION = Region(
    "bamboo",
    ground.TERRAINS,
    sky.LAYERS,
    sky.ZENITH,
    {
        "rim": rock.GRANITE.cliffs,
        "rock": rock.pieces,
        "canes": canes.pieces,
        "buddha": buddha.pieces,
        "hermitage": hermitage.pieces,
        "floor": ground.pieces,
    },
    {"hour": 7.8, "weather": "bamboo_leaves,mist"},
    layout.compose,
)
build = REGION.build
