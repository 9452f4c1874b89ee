"""The compound's plan: the great court, and a ring of four lesser ones round two of its sides.

Each hall stands on the far side of its court, and each left-hand edge is open to the view.
"""

from pathlib import Path

from art.maps.kit import Kit
from art.maps.level import Cell, Level, cells, grown, shifted
from art.maps.wilds import overgrow
from art.regions.halls.garden import ZIGZAG

SIZE = 54
MIDDLE = (22.0, 24.0)
PLACES = {
    "start": (19.5, 20.5),
    "ring": (24.0, 25.0),
    "cloud court": (13.5, 41.5),
    "garden": (36.5, 42.5),
    "iron court": (39.5, 27.5),
    "fire court": (38.5, 10.5),
    "scholar's corner": (40.5, 46.5),
}
# The first and last cells of each ward.
WARDS = {
    "great": ((16, 13), (32, 32)),
    "cloud": ((8, 33), (20, 46)),
    "garden": ((20, 32), (43, 49)),
    "iron": ((32, 17), (47, 32)),
    "fire": ((32, 3), (45, 17)),
}
BRIDGE = (25, 42)


def compose(assets: Path, kit: Kit) -> None:
    level = Level(assets, "halls", SIZE, kit)
    level.places = PLACES
    for corners in WARDS.values():
        level.terrain[level.rectangle(*corners)] = "grass"
    level.paint("meadow", level.drifts(1, 4) > 0.6)
    for part in (_great_court, _cloud_court, _garden, _iron_court, _fire_court, _walls):
        part(level)
    level.paint("court", level.rim)
    _rail_the_rim(level)
    _dress_the_rampart(level)
    overgrow(level, grown(level.of("mosaic")) | level.disc(PLACES["garden"], 3), level.rim)
    level.save(MIDDLE)


def _run(level: Level, axis: str, start: Cell, *families: str) -> None:
    """Stands pieces end to end along an axis. A gate has only its middle cell open."""
    x, y = start
    dx, dy = (1, 0) if axis == "x" else (0, 1)
    for family in families:
        name = family if family.endswith("pier") else f"{family}_{axis}"
        length = level.map.tiles[name].properties.get(f"footprint_{axis}", 1)
        level.build(name, (x, y))
        if family.endswith("gate"):
            level.block((x, y), (x + 2 * dx, y + 2 * dy))
        x, y = x + dx * length, y + dy * length


def _walls(level: Level) -> None:
    red, gate, pier = "red_wall", "red_gate", "red_pier"
    _run(level, "x", (27, 14), red, red, red)
    _run(level, "y", (32, 15), red, red, pier, red, red, gate, red, red, red)
    _run(level, "x", (16, 32), pier, gate, red)
    _run(level, "x", (27, 32), "gallery", "gallery", pier)
    level.build("golden_arch", (22, 32))
    level.block((22, 32), (26, 32))
    _run(level, "y", (20, 33), "wall", "window_wall", "ivy_wall", "moon_gate", "window_wall")
    _run(level, "x", (33, 32), "wall", "window_wall", "ivy_wall", "moon_gate", "wall")
    _run(level, "x", (33, 17), gate, red, red, pier)
    _run(level, "x", (42, 3), red, red)
    _run(level, "x", (41, 17), red, red, red, pier)


def _rail_the_rim(level: Level) -> None:
    """A balustrade joins each two cells of the rim, unless a building stands there."""
    free = level.rim & ~level.taken
    level.build("balustrade_x", *cells(free & shifted(free, 1, 0)))
    level.build("balustrade_y", *cells(free & shifted(free, 0, 1)))


def _dress_the_rampart(level: Level) -> None:
    facing = level.land & ~shifted(level.land, 1, 1)
    for out, chance in ((0.5, 0.8), (1.5, 0.6)):
        level.hang("treetop", *((x + out, y + out) for x, y in level.scatter(facing, chance, 0.3)))
    for dx, dy in ((1, 0), (0, 1)):
        brink = level.land & ~shifted(level.land, dx, dy)
        level.lay(
            "creeper", *((x + dx * 0.6, y + dy * 0.6) for x, y in level.scatter(brink, 0.22, 0.05))
        )


def _great_court(level: Level) -> None:
    level.paint("court", level.rectangle((16, 17), (31, 32)) | level.rectangle((20, 13), (26, 17)))
    level.paint("brick", level.rectangle((22, 18), (25, 33)) | level.rectangle((26, 24), (33, 26)))
    for bed in (((17, 14), (19, 17)), ((28, 15), (31, 19)), ((17, 28), (19, 30))):
        level.paint("grass", level.rectangle(*bed))
    level.paint("grass", level.rectangle((28, 29), (31, 31)))
    level.build("great_hall", (20, 14))
    level.lay("ring", PLACES["ring"])
    level.build("drum_1", (20, 27))
    level.build("drum_0", (27, 21), (27, 28))
    level.build("bronze_crane", (21, 19), (25, 19))
    level.build("cloud_column", (17, 19), (29, 20))
    level.build("cloud_banner", (17, 25))
    level.build("jade_banner", (17, 27))
    level.build("iron_banner", (30, 22))
    level.build("fire_banner", (30, 28))
    level.build("magnolia_0", (18, 16))
    level.build("purple_magnolia_0", (28, 16))
    level.build("pine_1", (30, 17))
    level.build("young_pine_0", (30, 30))
    level.build("scholars_rock_2", (18, 29), (29, 18))
    level.build("stone_lantern", (20, 31), (27, 19))
    level.build("lion", (21, 31), (27, 31))
    level.build("penjing", (17, 22), (31, 23), (31, 27))
    level.plant("peony", (17.7, 17.4), (19.2, 17.5), (28.6, 19.3), (30.7, 19.3), (19.2, 28.8))
    level.plant("peony", (17.7, 30.2), (28.7, 29.8))
    level.lay("petals", (18.5, 18.8), (20, 20), (28, 20.5), (27, 30))


def _cloud_court(level: Level) -> None:
    level.paint("paving", level.rectangle((8, 37), (18, 44)) | level.rectangle((17, 33), (18, 37)))
    level.paint("paving", level.rectangle((19, 40), (20, 40)))
    level.build("cloud_hall", (11, 34))
    level.lay("taiji_ring", PLACES["cloud court"])
    level.build("cloud_banner", (9, 38), (16, 38))
    level.build("pine_0", (9, 36))
    level.build("blossom_0", (15, 34))
    level.build("stone_lantern", (11, 44), (18, 44))
    level.build("weapon_rack_y", (9, 40))
    level.build("training_dummy", (9, 42))
    level.build("scholars_rock_1", (19, 37))
    level.build("plum_0", (19, 45))
    level.build("penjing", (11, 38), (14, 38))
    level.build("purple_magnolia_1", (9, 45))
    level.lay("petals", (11, 43.5), (16.5, 39.5))
    level.plant("azalea", (11.5, 45.4), (15.7, 36.6), (16.5, 45.4))
    level.plant("jasmine", (13.4, 45.5), (19.4, 35.5))


def _garden(level: Level) -> None:
    level.paint("mosaic", level.trail([(24.5, 33), (24.5, 37), (23.5, 40.5), (24, 42.5)], 2))
    level.paint("mosaic", level.trail([(21, 40.5), (23.5, 40.5)], 1.6) | level.disc((36.5, 42), 3))
    level.paint("mosaic", level.trail([(33, 42.5), (38, 40), (40.5, 36), (40.5, 32)], 2))
    pond = level.disc((28.5, 42), 3.7) | level.disc((27.5, 45), 2.8) | level.disc((31, 45), 2.6)
    level.paint("water", pond | level.disc((29, 39), 2.3))
    for x, y in ZIGZAG:
        level.terrain[BRIDGE[1] + y, BRIDGE[0] + x] = "mosaic"
    level.lay("lotus", (26.6, 40.6), (28.5, 38.4), (30.4, 40.2), (26.2, 45.2), (28.2, 46.5))
    level.lay("lotus", (32.2, 45), (31, 46.4), (29.6, 38.9))
    level.lay("koi", (28.9, 42.4), (28.4, 40.5), (29.6, 46))
    level.lay("zigzag_bridge", (BRIDGE[0] + 0.5, BRIDGE[1] + 0.5))
    level.lay("jade_lotus", (36.5, 42))
    level.build("jade_hall", (34, 35))
    level.build("jade_banner", (33, 39), (39, 38))
    level.plant(
        "stones", *level.scatter(grown(level.of("water")) & level.of("grass", "meadow"), 0.3)
    )
    level.build("wisteria", (21, 43))
    level.build("willow", (26, 38))
    level.build("scholars_rock_0", (31, 37))
    level.build("scholars_rock_2", (32, 39), (24, 46))
    level.build("scholars_rock_3", (41, 44), (22, 37))
    level.build("purple_magnolia_1", (29, 35))
    level.build("magnolia_1", (42, 40))
    level.build("scholars_rock_1", (38, 34))
    level.plant("peony", (38.8, 35.8), (42, 35.6), (40, 43.4), (23, 36))
    level.build("young_bamboo", (21, 34), (22, 35), (42, 34), (42, 42))
    level.build("stone_lantern", (24, 44), (33, 44))
    level.build("shrine", (39, 46))
    level.build("young_pine_1", (34, 47))
    level.lay("stepping_stone", (38.6, 44.6), (39.3, 45), (40, 45.4), (40.5, 46))
    level.build("rock", (36, 48), (22, 47), (42, 48))
    level.plant("peony", (26.6, 35), (27.5, 36.2), (34.6, 46), (36.6, 46.4), (41.8, 37.6))
    level.plant("azalea", (23.2, 47.6), (38, 47.7), (32.4, 36.4))


def _iron_court(level: Level) -> None:
    level.paint("brick", level.rectangle((33, 22), (46, 31)) | level.rectangle((34, 17), (35, 22)))
    for bed in (((44, 29), (46, 31)), ((33, 22), (33, 23))):
        level.paint("grass", level.rectangle(*bed))
    level.lay("iron_seal", (40.5, 27.5))
    _run(level, "y", (33, 28), "gallery", "gallery")
    level.build("iron_hall", (41, 21))
    level.build("iron_banner", (40, 24), (46, 24))
    level.build("ginkgo_1", (33, 20))
    level.build("training_poles", (45, 27))
    level.build("training_dummy", (35, 28), (35, 30))
    level.build("weapon_rack_x", (39, 22))
    level.build("scholars_rock_1", (33, 23))
    level.build("young_pine", (45, 30))
    level.build("brazier", (41, 25), (45, 25))
    level.plant("azalea", (39.6, 21.2), (44.6, 30.6), (46.2, 29.4))
    level.lay("ginkgo_leaves", (35, 21), (35.5, 23.5))
    level.build("bell", (37, 22))


def _fire_court(level: Level) -> None:
    level.paint("court", level.rectangle((32, 7), (42, 14)) | level.rectangle((33, 14), (35, 17)))
    level.build("fire_hall", (35, 4))
    level.lay("fire_carpet", (38, 10.5))
    level.build("fire_banner", (33, 8), (42, 7))
    level.build("brazier", (35, 8), (40, 8), (33, 13), (41, 13))
    level.build("war_drum", (33, 10))
    level.build("weapon_rack_y", (33, 11))
    level.build("penjing", (34, 7), (41, 7))
    level.lay("scorch", (41, 11.5))
    level.lay("petals", (34, 8.5), (35.5, 9.5))
    level.build("purple_magnolia_0", (33, 5))
    level.build("pine_2", (42, 5))
    _run(level, "y", (44, 7), "gallery", "gallery", "gallery", "gallery")
    level.plant("peony", (37.4, 15.6), (39.4, 15.6), (41.2, 15.7))
