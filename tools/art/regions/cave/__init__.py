"""The Serpent's Grotto, lit by its crystals."""

from art.regions.cave import dragon, glows, ground, layout, relics, rock, sky
from art.regions.wilderness import Region

REGION = Region(
    "cave",
    ground.TERRAINS,
    sky.LAYERS,
    sky.ROOF,
    {
        "rim": rock.LIMESTONE.cliffs,
        "rock": rock.pieces,
        "glows": glows.pieces,
        "relics": relics.pieces,
        "dragon": dragon.pieces,
    },
    {"hour": 12.0, "light": "#7884bc", "weather": "motes,fireflies"},
    layout.compose,
)
build = REGION.build
