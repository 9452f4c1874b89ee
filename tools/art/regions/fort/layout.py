"""Over the moat and through the gate, round the feast or past the cages, to the tiger's mouth."""

from pathlib import Path

from art.maps.kit import Kit
from art.maps.level import grown
from art.regions.wilderness.plan import Plan, along
from art.vec import smoothstep

MOONLIGHT = "#a8bcec"
PLACES = {
    "start": (-32, 5),
    "gate": (-24, -1),
    "feast": (-11, -6),
    "cages": (7, 10),
    "court": (23, -6),
    "hoard": (36, 7),
}

# fmt: off
LAND = [
    (-47, 16), (-44, 8), (-39, 3), (-38, -2), (-34, -5), (-33, -11), (-27, -15), (-16, -21),
    (-5, -21), (-1, -16), (5, -14), (10, -17), (14, -23), (28, -25), (40, -15), (44, -4), (44, 6),
    (40, 12), (33, 12), (29, 7), (26, 3), (21, 5), (18, 12), (12, 17), (3, 18), (-4, 14), (-9, 15),
    (-14, 16), (-21, 15), (-27, 12), (-33, 12), (-38, 17), (-43, 20),
]
BACK = [
    (-60, -6), (-31, -6), (-27, -11), (-17, -15), (-7, -15), (-2, -17), (10, -15), (15, -15),
    (25, -15), (33, -14), (38, -6), (41, 2), (60, 2), (60, -40), (-60, -40),
]
ROAD = [(-42, 14), (-35, 8), (-30, 5), (-24, -1), (-18, -5), (-9, -5), (1, -8), (11, -7), (23, -6)]
LOWER_ROAD = [(-12, -4), (-7, 4), (0, 9), (8, 10), (14, 5), (19, -2), (23, -6)]
HOARD_PATH = [(26, -6), (31, -1), (34, 3), (36, 7)]
MOAT = [(-32, -3), (-27, 2), (-21, 8), (-18, 11)]
# fmt: on


def compose(assets: Path, kit: Kit) -> None:
    plan = Plan(assets, "fort", kit)
    _shape_land(plan)
    for part in (_gate, _feast, _cages, _court, _crags, _scrub):
        part(plan)
    plan.finish(PLACES)


def _shape_land(plan: Plan) -> None:
    plan.terrain[plan.area(LAND)] = "earth"
    plan.open = plan.land & ~plan.area(BACK)
    yards = plan.around((-11, -6), 6) | plan.around((7, 10), 5) | plan.around((23, -8), 7.5)
    roads = plan.way(ROAD, 3.6) | plan.way(LOWER_ROAD, 3.2) | plan.way(HOARD_PATH, 2)
    plan.paint("dust", yards | roads | plan.around((-32, 5), 3.5) | (plan.drifts(1, 2.5) > 1))
    worn = plan.drifts(2, 1.6) > -0.5
    plan.paint("slabs", plan.around((23, -7), 5.5) | plan.around((-22, -3), 3.5) & worn)
    plan.paint("slabs", plan.around((36, 7), 3) & worn)
    plan.paint("water", (plan.way(MOAT, 3) | plan.around((-32, -4), 2.5)) & ~plan.rim)
    plan.paint("shallows", plan.of("water") & plan.way([(-31, 6), (-24, -1)], 3.4))


def _gate(plan: Plan) -> None:
    plan.stand("gatehouse", (-24, -1))
    plan.close(plan.around((-26, -3), 0.5) | plan.around((-22, 1), 0.5))
    wall = [-5.5, -3.5, 3.5, 5.5, 10.5, 12.5, 14.5]
    plan.stand("palisade_x", *((-24 + step, -1 + step) for step in wall))
    plan.stand("watchtower", (-16, 7))
    plan.strew("drawbridge", (-27, 2))
    plan.stand("torch", (-31, 1), (-27, 7), (-38, 8), (-40, 15))
    plan.stand("black_banner", (-34, 0), (-23.5, 10.5))
    plan.wall("bluff_0", (-31, -8))
    plan.veil("cleft", (-31.6, -10.6))
    plan.veil("spring", (-31.6, -5.2))
    plan.shine(MOONLIGHT, 3.0, (-32, -5))
    plan.stand("pine_2", (-37, 1))
    plan.stand("stakes_x", (-21, 12))
    plan.stand("dead_tree", (-43, 11))
    plan.stand("stakes_y", (-40, 6))


def _feast(plan: Plan) -> None:
    plan.stand("bonfire", (-11, -8))
    plan.strew("scorch", (-11, -8), (-17, -9))
    plan.stand("spit", (-17, -9))
    plan.stand("barracks_y", (-21, -11))
    plan.stand("hide_tent", (-14, -14), (-4, -13), (-8, 11))
    plan.stand("lantern_line", (-9, -13.5))
    plan.stand("feast", (-5, -9), (-12, 0))
    plan.stand("wine", (-9, -14), (-1.5, -11), (-14.5, 1), (-18, -13))
    plan.stand("pelt_frame", (-7, -15))
    plan.stand("weapon_rack_y", (-25, -7))
    plan.stand("torch", (-20, 0), (-6, 7), (10.5, -11))
    plan.shine(MOONLIGHT, 5, (4, -8), (-28, -14), (38, -12))
    plan.stand("watchtower", (8, -13))
    plan.stand("pine_0", (1, -14))


def _cages(plan: Plan) -> None:
    """A knot of rock parts the two roads, and the prison is built against it."""
    plan.stand("knoll", (3, 1), (8, 0))
    plan.stand("young_pine", (11.5, 0))
    plan.stand("cage", (2, 5), (10, 4))
    plan.stand("torch", (15, 9), (15.5, -1))
    plan.stand("campfire", (6, 7))
    plan.shine("#ffcc90", 4.4, (6, 8))
    plan.stand("palisade_y", (13.5, -1.5), (15.5, -3.5), (12.5, 14.5), (14.5, 12.5), (16.5, 10.5))
    plan.stand("pine_2", (-2, 1))
    plan.stand("wine", (12, 12))
    plan.stand("crates", (-1, 3), (13, 2))
    plan.stand("stakes_x", (-2, 13))
    plan.stand("black_banner", (18, 6))
    plan.stand("young_pine", (2, 16))


def _court(plan: Plan) -> None:
    plan.wall("tiger_crag", (20.5, -13))
    plan.shine("#e8c8b8", 4.6, (20.3, -20))
    plan.shine("#ffd8b0", 2.2, (20.3, -15))
    plan.shine("#ffc890", 4.4, (22, -7))
    plan.stand("chief_hall", (30.5, -11))
    plan.stand("brazier", (17.5, -10), (23.5, -10))
    plan.stand("torch", (29, -1), (33, 5))
    plan.stand("young_pine", (23, 3))
    plan.stand("black_banner", (15.5, -10), (33, -3))
    plan.stand("bandit_drum", (31, -4))
    plan.strew("tiger_rug", (26, -6.5))
    plan.stand("barracks_x", (37, -4))
    plan.stand("loot", (38, 5))
    plan.stand("pelt_frame", (34.5, 9.5))
    plan.stand("wine", (35, 1), (39.5, 3))
    plan.stand("crates", (41, 5))
    plan.stand("pine_1", (42, 8))


def _crags(plan: Plan) -> None:
    plan.wall("crag", *along([(-27, -13.5), (-18, -18), (-8, -19)], 4))
    plan.wall("crag", *along([(27, -19), (34, -16), (40, -9), (42, -2)], 3.8))
    plan.wall("bluff", (-3.5, -17), (12.5, -16.5), (-28, -10), (42, 1))
    brink = plan.spots(plan.brink(), apart=6)
    plan.below("buttress", *((right, near + 1.6) for right, near in brink))
    plan.below("buttress", (-29, 22), (-2, 25), (26, 16), (-52, 8), (48, 16))


def _scrub(plan: Plan) -> None:
    wild = plan.of("earth") & ~plan.taken
    edges = wild & (plan.rim | grown(plan.taken) | grown(~plan.open & plan.land))
    thick = smoothstep(-0.5, 0.9, plan.drifts(3, 2.5))
    plan.stand("scrub", *plan.spots(edges, 0.4 * thick))
    plan.stand("rock", *plan.spots(wild & plan.rim, 0.4, apart=5))
    plan.stand("stones", *plan.spots(edges, 0.14))
    bank = (
        ~plan.of("water", "shallows") & grown(plan.of("water")) & ~plan.way(ROAD, 6) & ~plan.taken
    )
    plan.stand("reeds", *plan.spots(bank & plan.land, 0.4))
    plan.strew("dry_grass", *plan.spots(wild, 0.12 + 0.6 * thick), *plan.spots(edges, 0.5))
