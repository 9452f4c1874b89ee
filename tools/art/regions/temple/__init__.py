"""The Temple Above the Clouds: pinnacles under snow, at dawn."""

from art.regions import Region, Tileset
from art.regions.temple import buildings, ground, layout, mountain, props, vista
from art.scenery import cliffs

REGION = Region(
    "temple",
    ground.TERRAINS,
    vista.LAYERS,
    vista.ZENITH,
    [
        Tileset("cliffs", mountain.cliff_tiles, frame=cliffs.FRAME),
        Tileset(
            "mountain",
            ground.decals,
            mountain.ornaments,
            mountain.fringes,
            mountain.cornices,
            mountain.standing,
        ),
        Tileset("monastery", props.decks, props.standing, buildings.pieces),
    ],
    {"hour": 6.8, "weather": "snow"},
    layout.compose,
)
build = REGION.build
