"""Cloud Gate, the first level: a ridge above the clouds, from a lookout to the raiders' camp.

Tall things stand on the far side (low x and y) of where people fight, so they hide no one.
"""

from pathlib import Path

from art.maps.kit import Kit
from art.maps.level import Level, grown
from art.maps.wilds import overgrow
from art.vec import Array, spline

SIZE = 64
MIDDLE = (29.0, 33.0)
PLACES = {
    "start": (8.5, 55.5),
    "skirmish": (22.5, 53.5),
    "pond": (33.5, 52.5),
    "grove": (45.5, 43.5),
    "court": (22.5, 26.5),
    "gate": (20.5, 21.5),
    "pass": (33.5, 15.5),
    "camp": (46.5, 7.5),
}

# fmt: off
RIDGE = [
    # The far rim, from the lookout to the garden behind the hall.
    (5, 59), (5, 53), (7.5, 53), (8, 51), (12, 51), (14, 52.5), (16, 52), (17, 49), (20, 47),
    (24, 47), (26, 50), (28.5, 50), (30, 48), (30, 45), (32, 44), (32, 40), (33, 36), (30, 33),
    (25, 32), (22, 33), (20, 30.5), (17, 31), (15, 29), (15, 23), (15, 20), (17, 19), (17, 16),
    (19, 13), (23, 12), (27, 13), (28, 16), (30, 18), (30, 19),
    # The pass and the camp's spur.
    (31, 19), (31, 12), (32, 8.5), (35, 7), (38, 6.5), (39, 3.5), (42, 1), (49, 1), (53, 2),
    (56, 3), (57, 6), (54, 8), (54, 11), (50, 14), (46, 14), (44, 12.5), (41, 13), (38, 12),
    (36, 13.5),
    # The near rim, back to the lookout.
    (36, 22), (37, 25), (36, 28), (39, 31), (43, 32), (47, 34), (51, 36), (52, 40), (51, 43),
    (51.5, 47), (49, 50), (46, 50), (44, 53), (40, 53.5), (38, 57), (34, 57), (32, 55), (29, 56),
    (26, 58.5), (21, 59), (18, 57.5), (15, 57), (12, 59), (8, 60),
]
ROAD = [
    (11, 55), (15, 55), (19, 54), (23, 53), (28, 52.5), (33, 53), (38, 52), (42.5, 48),
    (46, 44), (45, 39), (41, 35.5), (37.5, 32), (32, 29), (27, 27),
]
SHORT_CUT = [(35.5, 52), (35.5, 48), (35.5, 44), (35.5, 41), (35, 37), (35, 33), (32, 29)]
STEPPING_STONES = [(35.5, 45.2), (35.5, 42), (35.2, 38.6), (35, 35.3), (35.2, 32.2)]
CAMP_ROAD = [(33.5, 13), (35, 10.5), (39, 9.5), (44, 8)]
COURT = [
    (18, 20), (24, 20), (26, 23), (32, 23), (32, 19), (35, 19), (35, 25), (29, 26), (28, 29),
    (24, 30), (19, 29), (16, 27), (16, 23),
]
# fmt: on


def build(assets: Path) -> None:
    level = Level(assets, "cloud_gate", SIZE, Kit(properties={"hour": 8.5, "weather": "petals"}))
    level.places = PLACES
    ways = _shape_land(level)
    for compose in (_lookout, _skirmish_ground, _pond, _grove, _court, _garden, _pass, _camp):
        compose(level)
    overgrow(level, ways, barren=level.disc(PLACES["camp"], 10))
    level.save(MIDDLE)


def _shape_land(level: Level) -> Array:
    """Lays the terrain. Returns the paths and fighting grounds, which are kept clear."""
    level.terrain[level.outline(RIDGE) | level.disc((43, 24), 2.7)] = "grass"
    level.paint("meadow", (level.drifts(1, 5) > 0.55) | level.disc((23, 55), 4))
    woods = level.disc((43, 41), 8.5) | level.rectangle((13, 10), (30, 17))
    level.paint("forest", woods | level.trail([(33, 41), (35, 38), (39, 38)], 5))
    for copse in ((20, 48), (33, 9), (27, 20), (6, 59), (26, 57.5), (31, 33), (36.5, 29)):
        level.paint("forest", level.disc(copse, 2.4))
    level.paint("meadow", level.disc(PLACES["camp"], 9))

    paths = level.trail(ROAD, 2.1) | level.trail(CAMP_ROAD, 2.2)
    glade = level.disc(PLACES["grove"], 2.8)
    level.paint("grass", grown(glade))
    level.paint("dirt", paths | level.disc((22.5, 53), 2.6) | level.disc((47, 7), 5))
    level.paint("dirt", grown(level.outline(COURT)) & (level.drifts(2, 3) > 0.7) & ~level.rim)
    level.paint("paving", level.outline(COURT) | level.rectangle((31, 13), (35, 19)))
    level.paint("paving", level.rectangle((5, 53), (10, 56)))
    # What is left of an older floor.
    level.paint("paving", level.disc((22, 52.5), 2.4) & (level.drifts(8, 1.4) > -0.35))

    grounds = level.disc(PLACES["skirmish"], 4) | level.disc(PLACES["camp"], 4.6) | glade
    short_cut = level.trail(SHORT_CUT, 1.7) | level.rectangle((34, 42), (36, 50))
    return paths | grounds | short_cut | level.outline(COURT)


def _lookout(level: Level) -> None:
    level.build("pavilion", (8, 52))
    level.build("balustrade_y", (5, 53), (5, 54), (5, 55), (5, 56))
    level.build("balustrade_x", (5, 53), (6, 53))
    level.plant("cloud_banner", (5.85, 53.85))
    level.build("pine_2", (5, 58))
    level.build("blossom_1", (12, 52))
    level.build("stone_lantern", (11, 53), (11, 57))
    level.build("stele", (14, 53))
    level.build("rock", (7, 58), (14, 56))
    level.plant("azalea", (10.6, 52.2), (8.5, 58.6), (8.3, 59.3))
    level.lay("petals", (9.5, 55.5), (12, 55.5))
    level.hang("buttress", (10.5, 59.7), (13.6, 58.6))
    level.lay("spire", (10.5, 66), (19.5, 65))


def _skirmish_ground(level: Level) -> None:
    """A practice field, where the raiders have planted their flag."""
    level.build("crag_1", (19, 47))
    level.build("pine_1", (18, 49))
    level.build("plum_0", (24, 49))
    level.build("young_pine", (21, 58))
    level.build("training_poles", (21, 48))
    level.build("training_dummy", (18, 51), (20, 50))
    level.build("weapon_rack_y", (16, 52))
    level.build("fire_banner", (27, 50))
    level.build("lantern_post", (17, 56), (30, 54))
    level.build("rock", (20, 57), (26, 56), (27, 56))
    level.plant("jasmine", (25.4, 57.3))
    level.plant("azalea", (28.6, 50.4))
    level.lay("scorch", (25.3, 52))
    level.lay("petals", (24, 51))
    level.hang("buttress", (19, 58.8), (24.5, 59.2), (30.5, 56))
    level.lay("spire", (33, 64))


def _pond(level: Level) -> None:
    """The road skirts it. A footbridge and a moon gate are the short cut past the grove."""
    level.paint("grass", level.disc((35, 47.5), 5) & level.of("forest"))
    water = level.rectangle((32, 46), (38, 49)) | level.rectangle((31, 47), (39, 48))
    water |= level.rectangle((32, 50), (33, 50)) | level.rectangle((37, 45), (38, 45))
    level.paint("water", water & ~level.rectangle((35, 0), (35, SIZE)))
    level.lay("footbridge", (35.5, 48))
    level.plant("footbridge_rail", (34.9, 48), (36.1, 48))
    level.build("moon_gate_x", (34, 43))
    level.block((34, 43), (36, 43))
    level.build("ivy_wall_x", (32, 43))
    level.build("window_wall_x", (37, 43))
    level.build("willow", (30, 46))
    level.build("stone_lantern", (34, 51))
    level.build("rock", (33, 45), (39, 49), (30, 49), (37, 54))
    level.build("plum_1", (36, 56))
    level.plant("azalea", (32.4, 44.6), (37.4, 44.3), (39.6, 45.6), (36.6, 55.4))
    level.lay("lotus", (32, 48), (33, 46.9), (37.9, 46.4), (32.9, 50), (38.6, 47.6))
    level.lay("koi", (33.6, 48.4), (37.7, 48.7))
    level.lay("stepping_stone", (35.5, 50.8), (35.6, 51.5))
    level.hang("buttress", (39.6, 55.6))


def _grove(level: Level) -> None:
    """The road loops round a thicket: hazy canes at the back, shaded within, sunlit at the edge."""
    level.build("hazy_bamboo", (33, 38), (45, 34))
    level.build("shaded_bamboo", (39, 41), (48, 37))
    level.build("bamboo", (32, 41), (40, 44), (41, 42), (42, 40), (41, 38))
    level.build("bamboo", (47, 38), (50, 39), (50, 42))
    level.build("young_bamboo", (39, 43), (48, 49), (50, 45))
    level.build("stone_lantern", (41, 47), (43, 41), (38, 31))
    level.build("shrine", (42, 43))
    level.build("rock", (49, 44), (45, 49), (43, 52), (38, 36))
    level.build("ginkgo_1", (42, 32))
    level.paint("paving", level.trail(ROAD[8:12], 1.6) & (level.drifts(9, 1.6) > -0.1))
    level.plant("jasmine", (48.6, 42.3), (46.3, 49.4), (42.6, 38.8), (36.7, 40.4), (45.6, 36.4))
    level.plant("azalea", (41.6, 44.6), (43.9, 51.8), (38.6, 37.2), (37.6, 35.2), (33.8, 40.4))
    level.plant("stones", (37.4, 38.6), (39.6, 36.6), (43.4, 34.4), (47.2, 40.4))
    level.lay("iris", (36.4, 37.2), (36.6, 36.4), (34.2, 36.6), (43.3, 39.4), (47.4, 41.2))
    level.lay("ginkgo_leaves", (41, 34), (39.8, 33))
    level.lay("cloud_shadow", (44, 38.5), (38, 36.5))
    level.lay("bamboo_leaves", (44, 45), (45.5, 42), (44.5, 39), (42.5, 47.5))
    level.lay("stepping_stone", *map(tuple, spline(STEPPING_STONES, 18)))
    level.hang("buttress", (45.5, 52), (51.6, 43.5))
    level.lay("spire", (58, 42))


def _court(level: Level) -> None:
    level.build("gate_hall", (18, 18))
    level.build("wall_x", (23, 19), (29, 19))
    level.build("window_wall_x", (25, 19))
    level.build("ivy_wall_x", (27, 19))
    level.build("rock", (17, 19))
    level.lay("taiji_ring", (20.5, 25.5))
    level.build("blossom_0", (16, 20))
    level.build("balustrade_y", (15, 23), (15, 24), (15, 25), (15, 26))
    level.build("pine_0", (15, 28))
    level.build("stone_lantern", (17, 22), (23, 22), (30, 26), (27, 30))
    level.build("cloud_banner", (25, 21), (36, 25))
    level.build("fire_banner", (18, 29))
    level.build("bell", (28, 21))
    level.build("balustrade_x", (23, 31), (24, 31), (25, 31))
    level.build("rock", (17, 30), (21, 30), (34, 26), (31, 33), (32, 34))
    level.build("blossom_1", (36, 29))
    level.build("censer", (25, 30))
    level.plant("azalea", (15.6, 22.2), (26.6, 20.5), (22.4, 31.5), (35.3, 27.6))
    level.plant("jasmine", (23.8, 20.5), (16.5, 29.6), (30.4, 32.6))
    level.lay("petals", (17.5, 23.5), (19, 22.5), (17.5, 25.5))
    level.lay("petals", (21.5, 22.5), (18.5, 27), (33.5, 27.5))
    level.lay("scorch", (24.5, 27.5), (19.5, 28.4))
    level.lay("ginkgo_leaves", (25.5, 22), (26.5, 23.5))
    level.hang("buttress", (18, 31.6), (22.5, 33.3), (28, 33.4), (37.2, 25.5))
    # From the pond this cliff is seen above the horizon, so it needs cloud to stand in.
    level.hang("cloud", (16.5, 31.5))


def _garden(level: Level) -> None:
    """Seen but never entered: the trees behind the wall, and a pagoda on its own pillar."""
    level.build("pine_3", (18, 16))
    level.build("blossom_2", (22, 15))
    level.build("ginkgo_0", (25, 17))
    level.build("camphor", (25, 14))
    level.build("hazy_bamboo", (23, 13))
    level.build("shaded_bamboo", (27, 15))
    level.build("bamboo", (28, 17))
    level.build("pagoda", (42, 23))
    level.build("young_pine_1", (44, 22))
    level.build("plum_0", (41, 25))
    level.plant("azalea", (44.5, 25))
    level.hang("buttress", (45.6, 25.6))


def _pass(level: Level) -> None:
    level.build("arch", (31, 19))
    level.block((31, 19), (35, 19))
    for x in (31, 35):
        level.build("balustrade_y", *((x, y) for y in range(13, 18)))
        level.build("stone_lantern", (x, 12))
    level.build("lion", (31, 21), (35, 21))
    level.build("crag_0", (32, 8))
    level.build("pine_2", (35, 7))


def _camp(level: Level) -> None:
    level.build("master_tent", (45, 1))
    level.build("tent_x", (51, 2))
    level.build("tent_y", (40, 4))
    level.build("war_drum", (42, 3))
    level.build("fire_banner", (43, 2), (48, 1), (37, 7), (53, 9))
    level.build("weapon_rack_y", (40, 7))
    level.build("weapon_rack_x", (54, 3))
    level.build("crates", (49, 3), (55, 5))
    level.build("jars", (49, 4))
    level.build("stakes_x", (41, 12), (46, 13))
    level.build("stakes_y", (52, 10))
    level.build("dead_tree", (41, 2), (53, 2))
    level.build("rock", (44, 11), (56, 5), (49, 12), (50, 12))
    braziers = ((44, 4), (48, 4), (38, 7), (39, 11))
    level.build("brazier", *braziers)
    level.build("campfire", (52, 6))
    level.paint("paving", level.disc((46.5, 6), 3.4) & (level.drifts(10, 1.3) > -0.3))
    level.plant("stones", (41.4, 6.4), (50.6, 9.6), (43.4, 11.2), (37.6, 10.8))
    level.lay("fire_carpet", (46.5, 6.2))
    level.lay("scorch", (52.5, 6.5), (42.5, 9), (49, 10))
    level.lay("firelight", *((x + 0.5, y + 0.5) for x, y in (*braziers, (52, 6))))
    level.hang("buttress", (41, 13.4), (47.5, 14.4), (54.4, 9.6))
    level.lay("spire", (62, 6))
