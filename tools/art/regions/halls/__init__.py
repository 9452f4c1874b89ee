"""The Halls of the Four Sects: a palace on a terrace, on a spring morning."""

from collections.abc import Iterator

from art.regions import Region, Tileset
from art.regions.halls import buildings, courts, garden, ground, inlays, layout, vista
from art.scenery.piece import Piece


def _flat() -> Iterator[Piece]:
    yield courts.ring()
    yield garden.zigzag_bridge()
    yield from vista.treetops()
    yield from vista.mists()
    yield inlays.lotus("jade_lotus", 150, ("#7c9c88", "#b4c4a4", "#e0d8b8", "#f4ead0"))
    yield inlays.seal("iron_seal", 230, ("#7c8490", "#b4b4ac", "#d0c8b0", "#e0b870"))


REGION = Region(
    "halls",
    ground.TERRAINS,
    vista.LAYERS,
    vista.ZENITH,
    [
        Tileset("rampart", courts.ramparts, frame=courts.RAMPART_FRAME),
        Tileset("palace", _flat, buildings.pieces, courts.standing, garden.standing),
    ],
    {"hour": 10.0, "weather": "petals"},
    layout.compose,
)
build = REGION.build
