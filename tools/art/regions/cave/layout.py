"""From the daylight, through the gate and the mine, over the chasm to the dragon's pool."""

from pathlib import Path

from art.maps.kit import Kit
from art.maps.level import grown
from art.regions.wilderness.plan import Plan, along

PLACES = {
    "start": (-32, 2),
    "mine": (-17, -2),
    "crossing": (-3, 1),
    "crystals": (10, 3),
    "pool": (27, -2),
    "niches": (37, 9),
}

# fmt: off
LAND = [
    (-80, 14), (-50, 6), (-43, -2), (-38, -5), (-32, -6), (-29, -12), (-18, -15), (-11, -12),
    (-8, -6), (-7, -0.5), (1, -0.5), (2, -6), (6, -11), (13, -16), (20, -22), (34, -22), (46, -8),
    (80, 10), (60, 50), (12, 50), (6, 22), (3, 12), (1, 2.5), (-7, 2.5), (-9, 10), (-13, 20),
    (-18, 50), (-60, 50),
]
FLOOR = [
    (-41, 4), (-38, -3), (-31, -4), (-27, -7), (-18, -9), (-11, -8), (-7, -1), (1, -1), (4, -6),
    (11, -8), (16, -9), (20, -15), (34, -15), (37, -6), (36, 1), (36, 5), (42, 6), (42, 12),
    (35, 14), (29, 9), (22, 10), (15, 14), (6, 12), (1, 3), (-7, 3), (-10, 8), (-16, 12), (-24, 10),
    (-31, 10), (-38, 9),
]
WAY = [
    (-33, 3), (-27, 1), (-22, -2), (-15, -2), (-8, 1), (2, 1), (10, 3), (18, 1), (27, -1), (32, 3),
    (37, 9),
]
POOL = [
    (17, -10), (19, -16), (27, -18), (36, -15), (37, -9), (35, -4), (31, -4), (27, -6), (22, -5),
]
STREAM = [(20, -9), (17, -4), (18, 2), (20, 8), (17, 15), (19, 24), (15, 36)]
COLONIES = {
    "jade_shards": ((-22, -5), (-12, 6), (-27, 8), (35, 0), (26, 7)),
    "amethyst_shards": ((-40, 2), (7, -3), (4, 7)),
    "azure_fungi": ((-37, 9), (31, 9), (16, 11), (22, 4), (-27, -6)),
    "amber_fungi": ((10, 11), (-20, 10)),
}
# High on the walls, and far out in the dark.
VEINS = {
    "jade": ((-24, -14), (37.5, -13), (-52, 9), (50, 12), (-24, 20), (28, 21)),
    "amethyst": ((-13.5, -14), (11, -14), (47, 3), (-42, 19), (40, 21)),
    "jade_shards": ((-22.5, -13.5), (-27, -17), (36, -16), (-50.5, 10), (29.5, 21.5), (9, 20)),
    "amethyst_shards": ((-15, -13.5), (-17, -18), (12.5, -17), (48.5, 4), (-40.5, 19.5)),
    "azure_fungi": ((-33, 18), (-17, 18), (21.5, 19), (46, 17), (-48, 15)),
}
# fmt: on


def compose(assets: Path, kit: Kit) -> None:
    plan = Plan(assets, "cave", kit)
    _shape_land(plan)
    for part in (_entrance, _mine, _crossing, _crystal_hall, _pool, _walls, _growths):
        part(plan)
    plan.finish(PLACES)


def _shape_land(plan: Plan) -> None:
    plan.terrain[plan.area(LAND)] = "shelves"
    plan.open = plan.area(FLOOR) & plan.land
    plan.paint("bedrock", plan.distance(plan.open) > 3.5)
    grounds = plan.around((-17, -1), 5) | plan.around((10, 3), 5) | plan.around((27, -2), 6.5)
    plan.paint("silt", grounds | plan.way(WAY, 3.2) | plan.open & (plan.drifts(1, 2.5) > 0.9))
    plan.paint("grass", plan.around((-33, 2), 4.6))
    worn = plan.drifts(2, 1.5) > -0.6
    plan.paint("paving", (plan.way(WAY[:3], 3) | plan.around((38, 9), 3.2)) & worn)
    plan.paint("water", plan.area(POOL) | plan.way(STREAM, 2.8))
    plan.paint("shallows", plan.of("water") & plan.way([(15, 2), (21, 0)], 2.4))
    for spot in plan.spots(plan.of("water") & plan.seen(), apart=3.5):
        plan.shine("#b8e8f8", 3.0, spot)


def _entrance(plan: Plan) -> None:
    plan.veil("daylight", (-32, 3))
    plan.shine("#fff4d0", 4.6, (-32.5, 2), (-32.5, 1))
    plan.stand("ruined_gate", (-26, -1))
    plan.close(plan.around((-27.5, -2.5), 0.9) | plan.around((-24.2, 0.8), 0.9))
    plan.stand("fallen_pillar", (-23.5, 4))
    plan.stand("stone_lantern", (-31, -3))
    plan.stand("plum_1", (-35.5, 1))
    plan.shine("#f8e8d8", 2.6, (-35.5, -3.5))
    plan.stand("shrub", (-37, 2), (-34.5, 6))
    plan.stand("azalea", (-33, -1.5))
    plan.strew("petals", (-34, 1))
    plan.sow("fern", grown(plan.of("grass")) & ~plan.of("paving"), 0.6)
    plan.sow("flowers", plan.of("grass"), 0.4)
    plan.stand("great_amethyst", (-42, 1))
    plan.stand("amethyst", (-39.5, -2))
    plan.stand("jade", (-27, 9))
    plan.stand("great_azure_fungi", (-39, 9))


def _mine(plan: Plan) -> None:
    plan.wall("adit", (-18, -8))
    plan.close(plan.around((-15, -8), 1.8))
    plan.stand("ore_cart", (-19.8, -5))
    plan.stand("crates", (-12.5, -7), (-14.5, 8))
    plan.stand("miners_lamp", (-11.5, -5), (-16, 7))
    plan.stand("jade", (-22, -7), (-12, 6))
    plan.shine("#f0dcc0", 5, (-16.5, -2))
    plan.shine("#e0ccb8", 3.2, (-21.5, 1))
    plan.stand("stalagmites", (-21, 8), (-26, 7))


def _crossing(plan: Plan) -> None:
    plan.spanned = plan.area([(-6.5, -3), (0.5, -3), (0.5, 5), (-6.5, 5)])
    plan.strew("plank_walk", (-5.2, 1), (-0.8, 1))
    plan.strew("footway", (17.8, 1))
    plan.stand("rope_rail", (-5.2, -0.8), (-0.8, -0.8), (-5.2, 2.8), (-0.8, 2.8))
    plan.below("buttress", (-8, 12), (2, 11), (-10, 22), (4, 24))


def _crystal_hall(plan: Plan) -> None:
    plan.stand("great_amethyst", (7, -4))
    plan.stand("amethyst", (9.5, -3.5), (4, 7))
    plan.wall("rimstone", (13.5, -6.5))
    plan.close(plan.around((14, -6), 3))
    plan.shine("#d4c8f0", 5, (10, 2))
    plan.stand("great_amber_fungi", (10, 12))
    plan.stand("stalagmites", (4, -3), (15, 8), (23, 7))
    plan.stand("miners_lamp", (20, -2))
    plan.stand("fallen_pillar", (24, 5))


def _pool(plan: Plan) -> None:
    plan.painted("dragon", (26.6, -8.2))
    plan.veil("cleft", (17.9, -20.5))
    plan.veil("cascade", (17.9, -11))
    plan.taken |= plan.way([(17.9, -11), (17.9, -18)], 4)
    plan.shine("#c0e8e8", 5.5, (27, -1))
    plan.stand("great_jade", (37, -2))
    plan.stand("jade", (34.5, -1), (26, 8))
    plan.wall("bank", (35.5, -12))
    plan.stand("great_azure_fungi", (31, 10))
    plan.wall("niches", (39.5, 6))
    plan.wall("bank_1", (44, 7.5))
    plan.stand("amber_fungi", (42, 9))
    plan.stand("stalagmites_0", (36.6, 5.6))


def _walls(plan: Plan) -> None:
    plan.wall("cave_wall", *along([(-29, -9), (-21, -12), (-13, -11)], 3.6))
    plan.wall(
        "cave_wall",
        *along(
            [(9, -11), (16, -16), (27, -20), (37, -15), (41, -5), (43, 3), (50, 6), (62, 8)], 3.6
        ),
    )
    plan.wall("cave_wall", *along([(-64, 12), (-52, 8), (-47, 3)], 3.6))
    plan.wall("column", (-9.5, -9), (4.5, -8), (-44.5, -1), (-30.5, -6))
    depth = plan.distance(plan.open)
    rock = plan.of("shelves", "bedrock") & plan.seen() & (plan.near > 3) & ~plan.rim
    plan.painted(
        "bank",
        *plan.spots(rock & (depth > 3.5) & (depth < 6) & ~plan.before(plan.open, 5), apart=3.6),
    )
    plan.painted("dark_bank", *plan.spots(rock & (depth > 7.5), apart=4.4))
    for family, veins in VEINS.items():
        plan.veil(family, *veins)


def _growths(plan: Plan) -> None:
    dry = (
        plan.of("shelves", "silt") & ~plan.taken & ~plan.way(WAY, 4.5) & (abs(plan.right + 3) > 4.5)
    )
    verge = dry & grown(plan.open) & ~plan.open
    edges = dry & plan.open & (grown(~plan.open) | grown(plan.taken) | grown(plan.of("water")))
    plan.stand("stalagmites", *plan.spots(verge, 0.5, apart=4))
    plan.stand("rock", *plan.spots(verge & ~plan.taken, 0.6, apart=2.5))
    plan.stand("stones", *plan.spots(edges, 0.25))
    for family, colonies in COLONIES.items():
        for colony in colonies:
            plan.stand(family, *plan.spots(dry & ~plan.taken & plan.around(colony, 3), apart=2)[:3])
