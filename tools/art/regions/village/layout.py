"""The map: from the mill, over the bridge and through the market, to the wishing tree."""

from itertools import product
from pathlib import Path

from art.maps.kit import Kit
from art.maps.level import grown
from art.regions.lowland.land import MIDDLE, SIZE, Lowland, Spot

PLACES = {
    "start": (19.5, 43.5),
    "lane": (28.5, 45.5),
    "market": (30.5, 30.5),
    "orchard": (42.5, 51.5),
    "threshing floor": (44.5, 35.5),
    "wishing tree": (44.5, 21.5),
    "shrine": (46.5, 15.5),
}
TURF = ("grass", "meadow", "forest")
PLOT = (6, 5)  # tiles, with its bund

# fmt: off
SKYLINE = [
    (-58, 63), (-44, 64), (-35, 63), (-29, 58), (-23, 53), (-13, 47), (0, 40), (9, 44), (15, 53),
    (22, 57), (29, 55), (38, 56), (58, 60),
]
BOUNDS = [
    (-33, 62), (-22, 56), (-10, 53), (0, 49), (12, 53), (22, 57), (33, 55), (34, 69), (25, 80),
    (14, 91), (0, 100), (-13, 92), (-24, 81), (-33, 70),
]
STREAM = [(17, 40.5), (20, 40.5), (26, 40.5), (32, 40.5), (38, 42), (43, 45), (48, 51), (52, 62)]
ROADS: list[list[Spot]] = [
    [(-46, 66), (-34, 67), (-25, 65), (-19, 69), (-12, 77), (-6, 83), (-2, 79), (3, 76), (9, 79)],
    [(-8, 82), (-11, 87), (-7, 92), (-2, 94)],
    [(-19, 69), (-14.5, 66.5), (-10, 62), (-4, 60)],
    [(4, 62), (11, 65), (17, 66), (23, 66), (29, 64), (32, 60)],
    [(2, 65), (4, 72), (9, 79), (17, 78), (22, 72), (23, 66)],
]
# fmt: on


def compose(assets: Path, kit: Kit) -> None:
    level = Lowland(assets, "village", kit, SKYLINE, BOUNDS)
    level.places = PLACES
    level.paint("meadow", level.drifts(1, 5) > 0.3)
    for road in ROADS:
        level.open_ground("dirt", level.way(road, 2.0))
    for part in (_market, _wishing_tree, _farm, _orchard, _stream, _mill, _fields):
        part(level)
    level.enclose(("hedge", "hedge", "hedge", "shrub"))
    _overgrow(level)
    level.save(MIDDLE)


def _stream(level: Lowland) -> None:
    """A stone bridge and a footbridge cross it, and make a loop."""
    crossings = level.rectangle((25, 37), (26, 43)) | level.rectangle((38, 39), (38, 45))
    level.paint("water", level.trail(STREAM, 3.0) & ~crossings)
    level.open_ground("dirt", crossings)
    level.lay("stone_bridge", (26, 40.5))
    level.plant("far_parapet", (24.9, 40.5))
    level.plant("near_parapet", (27.1, 40.5))
    level.lay("footbridge", (38.5, 42.2))
    level.plant("footbridge_rail", (37.9, 42.2), (39.1, 42.2))
    level.build("willow", (34, 43), (37, 38), (45, 43))
    level.build("lantern_post", (24, 43))
    level.lay("ducks", (22.8, 41), (33, 41))
    level.lay("lotus", (29.5, 40.6), (31, 41), (35.5, 41.4), (42, 44.4))
    level.lay("koi", (28.4, 40.8))


def _mill(level: Lowland) -> None:
    level.build("mill", (18, 36))
    level.plant("mill_wheel", (19.7, 39.55))
    level.build("baskets", (22, 38))
    level.build("rock", (15, 41), (16, 42), (16, 38))
    level.put("willow", (-35, 67))
    level.put("haystack", (-27, 72), (-25, 73))
    level.build("wattle_x", (15, 46), (17, 49), (19, 49))
    level.open_ground("dirt", level.disc(PLACES["lane"], 2.6))
    level.clear |= level.disc(PLACES["start"], 1.5)
    level.build("hay_cart", (27, 49))
    level.stand("azalea", (-17, 60), (-29, 62.5))
    for terrain, first, last in (("rapeseed", (17, 50), (22, 53)), ("paddy", (24, 51), (29, 54))):
        level.paint(terrain, level.rectangle(first, last))


def _market(level: Lowland) -> None:
    square = level.rectangle((25, 25), (34, 33)) | level.rectangle((25, 33), (27, 37))
    level.open_ground("dirt", grown(square) & (level.drifts(2, 3) > -0.3))
    level.open_ground("paving", square)
    level.build("tall_house_x", (22, 32), (32, 21))
    level.build("house_y", (22, 26))
    level.build("tea_house", (26, 22))
    level.build("tall_house_y", (21, 21))
    level.build("house_x", (17, 29), (27, 18))
    level.build("yard_wall_y", (24, 30), (24, 24))
    level.build("yard_wall_x", (35, 23))
    level.build("persimmon", (22, 30), (36, 21))
    level.build("elm", (19, 26), (24, 19), (32, 19))
    level.build("blossom", (20, 33))
    level.build("tea_flag", (31, 25))
    level.build("tea_table", (26, 26), (29, 26))
    level.build("stall_x", (33, 25), (36, 27))
    level.build("stall_y", (25, 31))
    level.build("well", (34, 34))
    level.build("baskets", (35, 25), (25, 30), (38, 28))
    level.build("jars", (25, 25), (31, 24), (35, 35))
    level.build("dye_rack", (30, 37))
    level.plant("hens", (29.5, 35.4))
    level.plant("festoon", (26.6, 36))
    level.lay("ginkgo_leaves", (26, 30), (34.5, 27.5), (33, 33), (27, 28))
    level.plant("azalea", (35.5, 24.4), (24.4, 35.6), (33, 35.6))


def _wishing_tree(level: Lowland) -> None:
    level.open_ground("dirt", level.patch((22, 64), 4.6))
    level.open_ground("paving", level.patch((22, 64), 3.7))
    level.put("wishing_tree", (22, 62))
    level.put("stone_lantern", (16, 63), (28, 63))
    level.put("censer", (19, 65))
    level.put("shrine", (32, 59))
    level.put("blossom", (35, 60))
    level.put("rock", (29, 58), (14, 59))
    level.stand("azalea", (30, 58.5), (34.5, 61), (15.5, 59.5))
    level.spread("petals", (33, 60), (31, 61))


def _farm(level: Lowland) -> None:
    level.open_ground("dirt", level.disc(PLACES["threshing floor"], 3.4))
    level.build("cottage_x", (42, 28))
    level.plant("hearth_smoke", (43.4, 29.2))
    level.build("cottage_y", (50, 21))
    level.build("drying_rack", (45, 30))
    level.build("persimmon", (40, 29), (50, 19))
    level.build("haystack", (40, 33), (48, 38), (49, 37), (49, 35))
    level.build("wattle_x", (44, 40), (51, 26))
    level.build("wattle_y", (50, 33), (50, 31))
    level.build("baskets", (41, 31))
    level.lay("trays", (43.4, 32.4), (46, 32.2))
    level.plant("hens", (47.5, 34), (51.5, 24.8))


def _orchard(level: Lowland) -> None:
    """Off the road, down by the stream."""
    level.open_ground("dirt", level.patch((-8, 91), 2.2))
    level.build("house_y", (34, 50))
    level.build("persimmon", (34, 55), (38, 49), (44, 54))
    level.build("drying_rack", (41, 49))
    level.build("baskets", (37, 53))
    level.lay("trays", (39, 53.6))
    level.plant("hens", (41.5, 53))
    for terrain, first, last in (("paddy", (47, 41), (51, 44)), ("rapeseed", (52, 35), (55, 39))):
        level.paint(terrain, level.rectangle(first, last))
    level.plant("scarecrow", (49.5, 43))


def _fields(level: Lowland) -> None:
    """Plots fill the land out of bounds, and reach a little way in."""
    heart = ~grown(~level.roam)
    spare = level.vacant(*TURF) & ~heart & ~grown(level.of("water", "paddy", "rapeseed"))
    spare &= (level.inland > 4) & ~grown(level.taken)
    length, depth = PLOT
    for column, row in product(range(SIZE // length + 1), range(SIZE // depth)):
        x, y = column * length - row % 2 * 2, row * depth
        plot = level.rectangle((x, y), (x + length - 2, y + depth - 2)) & spare
        if plot.sum() < 11:
            continue
        crop = ("paddy", "rapeseed", "paddy", "rapeseed", "forest")[(column + row * 2) % 5]
        if crop == "forest" and (plot & grown(grown(level.roam))).any():
            crop = "paddy"  # trees would hide the village
        level.paint(crop, plot)
        if crop == "forest":
            level.grove(("elm", "persimmon", "elm"), plot, 2.4)
        elif plot.sum() == 20 and level.rng.random() < 0.3:
            level.plant("scarecrow", (x + 2.5, y + 2))


def _overgrow(level: Lowland) -> None:
    turf = level.vacant(*TURF)
    level.fringe("far_hedge", level.land)
    level.grove(("far_elm",), turf & (level.inland < 4) & (abs(level.across) > 38), 2.6)
    level.lay("rape", *level.scatter(level.of("rapeseed") & level.seen, 0.9, 0.3))
    wet = turf & grown(level.of("water"))
    level.mix(("rushes", "stones", "rushes"), level.scatter(wet, 0.6, 0.3))
    level.lay("iris", *level.scatter(wet, 0.5))
    shallows = level.of("water") & grown(turf) & ~grown(level.clear | level.taken)
    level.mix(("stones", "rushes"), level.scatter(shallows, 0.22, 0.4))
    feet = turf & grown(level.taken)
    level.mix(("hedge", "shrub", "jasmine"), level.scatter(feet, level.clumps(3, 2.5, 0) * 0.4))
    level.sow("tuft", level.of(*TURF), 0.25 + level.clumps(5, 3, -0.5) * 0.7)
    level.sow("flowers", turf, level.clumps(6, 2.5, 0.3) * 0.8)
    level.sow("pebbles", level.of("dirt"), 0.14)
