"""The training yard: a paved mountain top for the lessons and the sandbox.

The lessons in data/lessons count on where its wall, pens, pond, pillar and landmarks are.
"""

from pathlib import Path

from art.maps.level import Level, grown
from art.maps.wilds import overgrow
from art.vec import Array

SIZE = 26
MIDDLE = (11.0, 13.0)
PLACES = {
    "ring": (13.5, 13.5),
    "narrow pen": (16.5, 4.5),
    "open pen": (22.5, 4.5),
    "censer": (22.5, 15.5),
    "stele": (5.5, 19.5),
    "far bank": (11.5, 22.5),
}

# fmt: off
SUMMIT = [
    (4, 21), (4, 13), (3, 11), (3, 7), (5, 6), (6, 3.5), (9, 2), (25, 2), (25, 10), (24, 12),
    (25, 15), (24.5, 18), (22, 20), (21, 22.5), (17, 24), (13, 25), (8, 24.5), (5, 23.5),
]
# fmt: on


def build(assets: Path) -> None:
    level = Level(assets, "training_yard", SIZE)
    level.places = PLACES
    floor = _shape_land(level)
    for compose in (_far_rim, _pens, _pond, _near_rim):
        compose(level)
    overgrow(level, floor, barren=level.rectangle((14, 2), (24, 7)))
    level.save(MIDDLE)


def _shape_land(level: Level) -> Array:
    """Lays the terrain. Returns the ground that is kept clear."""
    pillar = level.rectangle((0, 15), (1, 16))
    level.terrain[level.outline(SUMMIT) | pillar] = "grass"
    level.paint("meadow", level.drifts(4, 4) > 0.4)
    level.paint("forest", level.disc((5, 6), 3.2) | level.disc((11, 2), 2.4))
    court = level.rectangle((8, 8), (20, 17)) | level.rectangle((4, 14), (8, 17))
    court |= level.rectangle((20, 14), (23, 16)) | level.rectangle((8, 6), (9, 8))
    pens = level.rectangle((14, 3), (18, 7)) | level.rectangle((20, 3), (23, 9))
    level.paint("dirt", pens | (grown(court) & (level.drifts(2, 3) > 0.6) & ~level.rim))
    level.paint("paving", court | level.rectangle((16, 7), (16, 7)))
    return grown(court) | pens | pillar | level.disc(PLACES["far bank"], 2)


def _far_rim(level: Level) -> None:
    """The tall things, the wall to hide behind, and a terrace left open for the view."""
    level.build("pavilion", (8, 4))
    level.build("blossom_2", (5, 7))
    level.build("pine_3", (6, 4))
    level.build("plum_0", (3, 10))
    level.build("ginkgo_0", (11, 3))
    level.build("bell", (11, 5))
    level.build("stone_lantern", (7, 6), (10, 6), (4, 13))
    level.build("window_wall_y", (7, 9))
    level.build("ivy_wall_y", (7, 11))
    level.build("stele", (4, 19))
    level.plant("azalea", (4.4, 8.6), (6.6, 5.6), (5.4, 22.4))
    level.plant("jasmine", (12.4, 6.6), (3.7, 11.5))
    level.lay("taiji_ring", PLACES["ring"])
    level.lay("petals", (8.8, 8.2), (6.5, 17.5))
    level.lay("ginkgo_leaves", (12, 8.5))
    level.hang("cloud", (1, 17.5))


def _pens(level: Level) -> None:
    """One has a door a tile wide, and its neighbour a gap of three."""
    level.build("wall_y", (13, 2), (13, 6))
    level.build("window_wall_y", (13, 4))
    level.build("balustrade_x", (13, 7), (14, 7), (17, 7), (18, 7), (23, 7))
    level.build("balustrade_y", *((19, y) for y in range(2, 7)))
    level.build("stone_lantern", (15, 7), (17, 7), (23, 7))
    level.build("weapon_rack_x", (15, 2), (21, 2))
    level.build("cloud_banner", (14, 2), (20, 2))
    level.build("training_dummy", (17, 2), (22, 2))
    level.build("jars", (18, 2))
    level.build("pine_2", (24, 2))


def _pond(level: Level) -> None:
    level.paint("water", level.rectangle((8, 19), (15, 20)))
    level.lay("lotus", (8.9, 20.1), (12.4, 19.7), (14.9, 20.2))
    level.lay("koi", (10.6, 20), (13.7, 20.1))


def _near_rim(level: Level) -> None:
    level.build("censer", (23, 15))
    level.build("stone_lantern", (23, 13), (23, 17))
    level.build("rock", (24, 9), (20, 21), (14, 24), (7, 23))
    level.plant("azalea", (21.4, 20.4), (16.5, 23.4))
    level.plant("jasmine", (23.4, 18.4), (9.5, 24.2))
    level.hang("buttress", (9, 25), (16, 24.8), (21.6, 22), (25.2, 16), (25.4, 7))
    level.lay("spire", (15, 32), (32, 13))
