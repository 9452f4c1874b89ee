"""Black Wind Fort, by night."""

from art.regions.fort import camp, defences, fires, ground, halls, layout, rock, sky, tiger
from art.regions.wilderness import Region

REGION = Region(
    "fort",
    ground.TERRAINS,
    sky.LAYERS,
    sky.ZENITH,
    {
        "rim": rock.SANDSTONE.cliffs,
        "rock": rock.pieces,
        "tiger": tiger.pieces,
        "defences": defences.pieces,
        "halls": halls.pieces,
        "camp": camp.pieces,
        "fires": fires.pieces,
    },
    {"hour": 22.0, "weather": "embers,fireflies"},
    layout.compose,
)
build = REGION.build
