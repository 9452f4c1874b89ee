"""The map: from the landing, over the great bridge to the inn, and back by the fishers' planks."""

from pathlib import Path

import numpy as np

from art.maps.kit import Kit
from art.maps.level import grown
from art.maps.tiled import Point
from art.regions.lowland.land import MIDDLE, Lowland, point

PLACES = {
    "start": (38.0, 27.0),
    "strand": (45.5, 29.5),
    "bridge": (33.0, 32.5),
    "inn": (22.5, 33.5),
    "lookout": (17.5, 42.5),
    "planks": (36.5, 47.0),
    "shrine": (49.5, 18.5),
}
TURF = ("grass", "forest")
BRIDGE = (33.0, 32.5)

# fmt: off
SKYLINE = [
    (-58, 62), (-42, 62), (-33, 59), (-25, 53), (-15, 46), (-6, 45), (1, 51), (9, 57), (22, 59),
    (38, 60), (58, 61),
]
BOUNDS = [
    (-33, 60), (-20, 53), (-6, 51), (10, 58), (33, 63), (33, 71), (25, 80), (14, 91), (0, 98),
    (-14, 90), (-25, 80), (-33, 71),
]
RIVER = [
    (28, 10), (28, 38), (27, 42), (30, 47), (33, 53), (37, 60), (40, 72), (53, 72), (48, 60),
    (44, 53), (41, 47), (39, 41), (38, 37), (38, 30), (41, 29), (41, 26), (45, 24), (47, 21),
    (47, 17), (52, 15), (60, 7), (60, 0), (28, 0),
]
BACKWATERS = [
    [(-6, 104), (8, 98), (20, 89), (30, 81), (42, 78), (60, 76)],
    [(-18, 92), (-27, 85), (-35, 76), (-44, 73), (-60, 73)],
]
ROADS = [
    [(7, 71), (12, 74), (20, 75), (28, 72), (31, 68)],
    [(10, 73), (6, 80), (0, 86), (-4, 89)],
    [(-12, 57), (-19, 60), (-22, 67), (-20, 73), (-17, 77)],
    [(-19, 60), (-26, 60), (-34, 63), (-46, 66)],
]
# fmt: on


def compose(assets: Path, kit: Kit) -> None:
    level = Lowland(assets, "river", kit, SKYLINE, BOUNDS)
    level.places = PLACES
    water = level.outline(RIVER)
    for backwater in BACKWATERS:
        water |= level.way(backwater, 5.0) | level.way(backwater, 7.5) & (level.drifts(7, 3) > 0)
    level.paint("forest", level.drifts(1, 5) + 1.2 * ~level.roam > 1.3)
    for road in ROADS:
        level.open_ground("dirt", level.way(road, 2.0))
    level.paint("shingle", grown(water) | grown(grown(water)) & (level.drifts(2, 4) > -0.3))
    level.open_ground("shingle", level.disc(PLACES["strand"], 3.8) | level.disc((41, 31), 2))
    level.paint("water", water)
    for part in (_upper_reach, _bridge, _landing, _inn, _fishers, _backwaters):
        part(level)
    level.enclose(("hedge", "hedge", "reed_bed"))
    _overgrow(level)
    level.save(MIDDLE)


def _float(level: Lowland, name: str, at: Point) -> None:
    level.lay(f"{name}_reflection", at)
    level.plant(name, at)


def _raise(level: Lowland, house: str, x: int, y: int) -> None:
    level.lay(f"{house}_reflection", (x + 1.5, y + 1.5))
    level.build(house, (x, y))


def _jetty(level: Lowland, first: int, last: int, y: int) -> None:
    """Planks two cells wide, along x."""
    level.open_ground("shingle", level.rectangle((first, y), (last, y + 1)))
    level.lay("jetty", *((x + 1, y + 1) for x in range(first, last, 2)))


def _upper_reach(level: Lowland) -> None:
    for across in np.arange(6, 58, 1.5):
        level.spread("mist", (across, np.interp(across, *level.skyline.T)))
    _float(level, "junk", point((18.5, 62)))
    _float(level, "raft", point((27.5, 62)))


def _bridge(level: Lowland) -> None:
    x, y = BRIDGE
    level.open_ground("paving", level.rectangle((26, 31), (40, 33)))
    level.open_ground("paving", level.rectangle((26, 28), (27, 36)))
    level.open_ground("paving", level.rectangle((38, 30), (40, 36)))
    level.lay("quay", (28, 26.5), (28, 29.5), (28, 35.5))
    level.lay("bridge_reflection", BRIDGE)
    level.lay("bridge", BRIDGE)
    level.lay("kerb", (38.2, 35.7))
    level.plant("bridge_rail", (x, y - 1.5), (x, y + 1.55))
    level.plant("bridge_pillars", (x, y - 1.45), (x, y + 1.48))
    level.plant("bridge_tower", (x, y + 1.5))
    level.plant("bridge_gate", (x - 5.8, y))
    level.block((27, 30), (27, 34), (38, 30), (38, 34))
    level.build("lion", (39, 30), (39, 34))
    level.build("willow", (26, 27), (42, 40))
    level.build("jade_banner", (39, 37))


def _landing(level: Lowland) -> None:
    _jetty(level, 37, 42, 26)
    level.plant("lantern_post", (37.2, 26.1))
    _float(level, "sampan_0", (35.0, 27.4))
    level.build("creels", (43, 25), (49, 30))
    level.build("net_rack", (47, 24))
    level.build("tallow_tree", (51, 25), (47, 38))
    level.build("shrine", (49, 16))
    level.build("willow", (52, 16))
    level.build("rock", (47, 18), (48, 36), (46, 39))
    level.plant("heron", (43.6, 23.9), (45.9, 21.2), (38.6, 42))
    level.lay("lotus", (39.6, 28.9), (45.8, 18.8), (37.4, 39), (38, 40.5))


def _inn(level: Lowland) -> None:
    level.open_ground("paving", level.rectangle((19, 30), (26, 35)) | level.disc((22, 35), 3))
    level.build("ferry_inn", (20, 27))
    level.build("wine_flag", (18, 31))
    level.build("jars", (19, 30), (25, 30))
    level.build("crates", (25, 28), (18, 33))
    level.build("tallow_tree", (17, 32))
    level.build("bamboo", (19, 28), (21, 26), (18, 30))
    level.build("alder", (22, 26))
    level.build("fire_banner", (19, 35), (24, 36))
    level.open_ground("paving", level.disc(PLACES["lookout"], 1.8))
    level.build("pavilion", (16, 39))
    level.build("stone_lantern", (19, 40), (15, 45))


def _fishers(level: Lowland) -> None:
    _raise(level, "stilt_house_y", 27, 38)
    _raise(level, "stilt_house_x", 33, 52)
    _jetty(level, 29, 42, 46)
    level.plant("lantern_post", (33, 46.1), (39, 46.1))
    _float(level, "sampan_1", (33.5, 43.5))
    _float(level, "sampan_0", (39.5, 52.0))
    level.plant("lift_net", (37.5, 43.5))
    level.build("net_rack", (24, 42), (43, 43))
    level.build("creels", (26, 43), (45, 44))
    level.build("willow", (28, 52))
    level.plant("heron", (30.6, 44.2), (35.5, 49.6))


def _backwaters(level: Lowland) -> None:
    """Fishers live along them, among the lotus."""
    _raise(level, "stilt_house_x", 19, 53)
    _raise(level, "stilt_house_y", 54, 29)
    _raise(level, "stilt_house_x", 52, 40)
    _float(level, "sampan_1", point((20, 89)))
    _float(level, "sampan_0", point((38, 79)))
    _float(level, "raft", point((-28, 84)))
    level.put("beached_boat", (-27, 71), (6, 87), (21, 79))
    level.put("net_rack", (-28, 68))
    level.put("creels", (-24, 73), (10, 84))
    level.put("tallow_tree", (-31, 65))
    level.put("bamboo", (-36, 63), (-34, 64))
    level.stand("heron", (14, 91), (-37, 73), (29, 79))
    still = level.of("water") & ~level.outline(RIVER) & level.seen & ~grown(~level.of("water"))
    level.lay("lotus", *level.scatter(still, level.clumps(8, 2.5, 0.2) * 0.7))


def _overgrow(level: Lowland) -> None:
    water = level.of("water")
    level.fringe("far_hedge", ~grown(water) & level.land)
    woods = level.vacant("forest") & ~grown(grown(level.roam)) & (level.inland > 1)
    level.grove(("alder", "alder", "bamboo", "willow"), woods, 3.2)
    quays = level.rectangle((25, 24), (41, 37)) | grown(level.clear)
    margin = grown(water) & grown(~water & level.land) & ~quays & level.seen & ~level.taken
    level.plant("reed_bed", *level.scatter(margin, level.clumps(3, 2.5, -0.2) * 0.8, 0.45))
    level.plant("stones", *level.scatter(margin, 0.14))
    turf = level.vacant(*TURF)
    thick = level.clumps(4, 2.5, 0.1) * (0.45 * grown(level.taken) + 0.4 * ~level.roam)
    level.mix(("hedge", "reed_bed", "juniper", "jasmine"), level.scatter(turf, thick))
    level.sow("tuft", level.of("grass"), 0.25 + level.clumps(5, 3, -0.5) * 0.7)
    level.sow("fern", level.of("forest"), 0.6)
    level.sow("iris", turf, level.clumps(6, 2.5, 0.4) * 0.8)
    level.sow("pebbles", level.of("dirt"), 0.14)
