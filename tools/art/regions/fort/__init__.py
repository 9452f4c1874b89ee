"""Black Wind Fort, by night."""

from art.regions import Region, Tileset
from art.regions.fort import camp, defences, fires, ground, halls, layout, rock, sky, tiger
from art.regions.wilderness.geology import CLIFF_FRAME

REGION = Region(
    "fort",
    ground.TERRAINS,
    sky.LAYERS,
    sky.ZENITH,
    [
        Tileset("rim", rock.SANDSTONE.cliffs, frame=CLIFF_FRAME),
        Tileset("rock", rock.pieces),
        Tileset("tiger", tiger.pieces),
        Tileset("defences", defences.pieces),
        Tileset("halls", halls.pieces),
        Tileset("camp", camp.pieces),
        Tileset("fires", fires.pieces),
    ],
    {"hour": 22.0, "weather": "embers,fireflies"},
    layout.compose,
)
build = REGION.build
