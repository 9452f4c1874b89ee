"""The Serpent's Grotto, lit by its crystals."""

from art.regions import Region, Tileset
from art.regions.cave import dragon, glows, ground, layout, relics, rock, sky
from art.regions.wilderness.geology import CLIFF_FRAME

REGION = Region(
    "cave",
    ground.TERRAINS,
    sky.LAYERS,
    sky.ROOF,
    [
        Tileset("rim", rock.LIMESTONE.cliffs, frame=CLIFF_FRAME),
        Tileset("rock", rock.pieces),
        Tileset("glows", glows.pieces),
        Tileset("relics", relics.pieces),
        Tileset("dragon", dragon.pieces),
    ],
    {"hour": 12.0, "light": "#7884bc", "weather": "motes,fireflies"},
    layout.compose,
)
build = REGION.build
