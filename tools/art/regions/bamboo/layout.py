"""From the hermit's pool, by the lake or by the ridge, to the Buddha."""

from pathlib import Path

from art.maps.kit import Kit
from art.maps.level import grown
from art.regions.wilderness.plan import Plan
from art.vec import smoothstep

PLACES = {
    "start": (-28, 4),
    "ford": (-16, 4),
    "glade": (7, 11),
    "lookout": (2, -20),
    "buddha": (27, -7),
    "go_table": (37, 9),
}

# fmt: off
LAND = [
    (-70, 10), (-48, 8), (-43, 4), (-39, 0), (-36, -2), (-33, -7), (-29, -12), (-20, -21),
    (-10, -26), (-5, -23), (2, -23.5), (8, -23), (13, -26), (22, -26), (32, -22), (38, -14),
    (44, -11), (70, 0), (90, 20), (0, 110), (-90, 20),
]
LAKE = [
    (-60, 24), (-40, 16), (-31, 11), (-22, 12), (-14, 12), (-7, 16), (0, 19), (10, 20), (19, 16),
    (27, 12), (33, 14), (41, 15), (52, 22), (56, 50), (0, 70), (-56, 50),
]
BROOK = [(-22, -5), (-22.5, -1), (-22, 4), (-21, 8), (-23, 14)]
LAKE_PATH = [
    (-38, 9), (-33, 5), (-27, 4), (-17, 4), (-10, 7), (-3, 11), (7, 11), (14, 6), (21, -1),
    (27, -7),
]
RIDGE_PATH = [
    (-16, 4), (-12, -2), (-11, -10), (-7, -18), (2, -20), (11, -18), (15, -12), (19, -8), (27, -7),
]
HIDDEN_PATH = [(28, -5), (33, 0), (34, 5), (37, 9)]
FOREGROUND = ((-41.5, 13), (-44, 15), (-3, 16), (21, 13), (44, 14))
GROVE = (
    (-7, 1), (-7.5, -3), (-3, 3), (1, 1), (8, 1), (12, 0), (14, -2), (-16, -2),
    (-28, -8), (-42, 6), (-44, 8),
)
ISLETS = ((-33, 22), (-9, 27), (18, 29), (36, 26))
# fmt: on


def compose(assets: Path, kit: Kit) -> None:
    plan = Plan(assets, "bamboo", kit)
    _shape_land(plan)
    for part in (_hermitage, _lake_path, _lookout, _buddha, _lake):
        part(plan)
    _forest(plan)
    _undergrowth(plan)
    plan.finish(PLACES)


def _shape_land(plan: Plan) -> None:
    plan.terrain[plan.area(LAND)] = "moss"
    glades = plan.around(PLACES["ford"], 5) | plan.around(PLACES["glade"], 6)
    glades |= plan.around((27, -6), 7.5) | plan.around((-30, 3), 4.5)
    glades |= plan.around(PLACES["lookout"], 3.6) | plan.around(PLACES["go_table"], 3)
    paths = plan.way(LAKE_PATH, 4.6) | plan.way(RIDGE_PATH, 4)
    plan.open = grown(glades) | paths | plan.way(HIDDEN_PATH, 3)
    plan.paint("litter", glades | paths | (plan.drifts(1, 2.5) > 0.75) & ~grown(plan.rim))
    worn = plan.drifts(2, 1.6) > -0.7
    plan.paint("flags", plan.way(LAKE_PATH, 2) & worn | plan.around((27, -8), 4.8))
    plan.paint("flags", plan.around(PLACES["lookout"], 2.6))
    water = plan.area(LAKE) | plan.way(BROOK, 3.4) | plan.around((-22, -3), 4.2)
    water |= plan.way([(-3, -11), (2, -12), (8, -11)], 6)
    for islet in ISLETS:
        water &= ~plan.around(islet, 2.8)
    plan.paint("water", water)
    plan.open &= plan.land


def _hermitage(plan: Plan) -> None:
    plan.stand("hut", (-30, -3))
    plan.wall("falls_rock", (-22, -6.5))
    plan.veil("upper_fall", (-21.7, -10.2))
    plan.veil("lower_fall", (-22, -5.6))
    plan.wall("bluff_1", (-26.5, -9))
    plan.wall("bluff_0", (-17, -9.5))
    plan.stand("cane_fence_y", (-35, 0), (-37, 2))
    plan.stand("plum_0", (-38, 1.5))
    plan.stand("azalea", (-26.6, -0.6), (-33.8, 0.2), (-17.6, -3.4))
    plan.stand("stone_lantern", (-26, 1), (-18, 1))
    plan.stand("little_monks", (-14.5, -4))
    plan.veil("sunbeams_0", (-17, 4))
    plan.strew("koi", (-22.5, -1.5))
    plan.paint("shallows", plan.way([(-26, 4), (-18, 4)], 2.6) & plan.of("water"))
    plan.strew("ford_stone", (-22.7, 3.1), (-21, 3.3), (-23.4, 4.7), (-21.8, 4.8), (-20.3, 4.7))


def _lake_path(plan: Plan) -> None:
    plan.stand("cane_fence_x", (-9, 2), (-7, 4), (-5, 6), (-12, 9), (-10, 11), (-8, 13))
    plan.stand("wayside_shrine", (4, 4))
    plan.stand("stone_lantern", (-2, 7), (11, 3))
    plan.stand("little_monks", (11, 16))
    plan.stand("cane_gate", (17, 3))
    plan.close(plan.around((15.5, 1.5), 0.9) | plan.around((18.5, 4.5), 0.9))
    plan.stand("cane_fence_x", (20, 6), (22, 8))
    plan.stand("plum_1", (28, 9))
    plan.stand("azalea", (5.8, 4.2), (2.2, 4.8), (20, 7.6))
    plan.veil("sunbeams_1", (8, 11))
    plan.stand("go_table", (38, 8))
    plan.stand("blossom_1", (41, 6))
    plan.stand("lantern_post", (35, 11))
    plan.strew("petals", (39, 8), (37, 10), (41, 9))


def _lookout(plan: Plan) -> None:
    plan.stand("pine_2", (-4.5, -22))
    plan.stand("wayside_shrine", (7, -21.5))
    plan.stand("stone_lantern", (-2, -22), (-9, -20))
    plan.stand("rock", (4.5, -23))
    plan.stand("little_monks", (14.5, -18))
    plan.stand("azalea", (9, -21.5), (-6, -21.5))
    plan.strew("lotus", (-2, -12.5), (0, -13.5), (6.5, -12.5))
    plan.strew("koi", (3, -13))


def _buddha(plan: Plan) -> None:
    plan.stand("buddha", (27, -12))
    plan.stand("buddha_hand", (20.5, -11))
    plan.stand("stone_lantern", (23, -8.5), (31.5, -8))
    plan.stand("little_monks", (34.5, -6))
    plan.stand("jasmine", (22.4, -12.5), (33.4, -10))
    plan.wall("shaded_bluff", (21.5, -15), (25, -17), (34, -14))
    plan.strew("gloom", (22, -13), (33, -12))
    plan.veil("sunbeams_1", (27, -6))


def _lake(plan: Plan) -> None:
    plan.strew("raft", (-19, 14.5), (14, 23))
    plan.strew("lotus", (-33, 13.5), (-31, 15), (-25, 14), (-14, 15.5), (-2, 21), (1, 22), (21, 18))
    plan.strew("lotus", (23, 16.5), (35, 16.5), (38, 17), (-11, 22), (30, 21))
    plan.strew("koi", (-22, 12), (5, 22), (28, 16))
    for right, near in ISLETS:
        plan.painted("bluff_2" if right > 0 else "rock", (right + 0.8, near))
        plan.stand("dark_canes", (right - 1.2, near + 0.6))
    open_water = plan.of("water") & plan.seen() & (plan.distance(plan.open) > 9)
    plan.veil("mist", *plan.spots(open_water, apart=11))


def _forest(plan: Plan) -> None:
    """Sunlit canes stand by the paths. Behind them each rank is paler, until the mist has them."""
    depth = plan.distance(plan.open)
    vista = plan.around((1, -24), 9) | plan.around((-39, -3), 7)
    built = plan.taken | plan.around((-22, -5), 5) | plan.around((27, -13), 6)
    woods = plan.of("moss", "litter") & plan.seen() & ~plan.open & ~built & ~vista
    clear = woods & ~plan.before(plan.open, 15, 1) & ~plan.before(plan.around((27, -7), 3), 18)
    misty = (depth > 3) & ~plan.around((28, -14), 10) & ~plan.area(LAKE) & (clear | (plan.near < 2))
    plan.paint("litter", woods & misty & ~plan.rim)
    plan.stand("canes", *GROVE, *plan.spots(clear & (depth <= 3), apart=2.2))
    plan.stand("dark_canes", *FOREGROUND)
    plan.stand(
        "sapling", *plan.spots(woods & (depth < 3) & ~plan.before(plan.open, 6), 0.3, apart=8)
    )
    plan.painted("misty_canes", *plan.spots(clear & plan.around((28, -14), 10), apart=2.6))
    plan.painted("misty_canes", *plan.spots(clear & misty & (depth < 8), apart=2.7))
    plan.painted("far_canes", *plan.spots(clear & misty & (depth > 7), apart=2.8))
    plan.painted("mist", *plan.spots(woods & misty & (depth > 4.2), apart=3))
    plan.strew("gloom", *plan.spots(woods & ~misty & (depth > 1.5), apart=4))


def _undergrowth(plan: Plan) -> None:
    green = plan.of("moss", "litter") & plan.seen() & ~plan.taken
    verge = green & grown(plan.open) & ~plan.open
    shore = green & grown(plan.of("water")) & ~plan.way(LAKE_PATH, 4)
    shore &= plan.area(LAKE) | (plan.distance(plan.open) < 5)
    lush = smoothstep(-0.6, 0.8, plan.drifts(5, 2.5))
    plan.stand("shrub", *plan.spots(verge & ~shore, 0.35 * lush))
    plan.stand("juniper", *plan.spots(verge, 0.25))
    plan.stand("rock", *plan.spots((verge | shore) & ~plan.open, 0.3, apart=5))
    plan.stand("stones", *plan.spots(shore, 0.45))
    plan.stand("reeds", *plan.spots(shore, 0.25 * lush))
    plan.strew("iris", *plan.spots(shore, 0.4))
    plan.strew(
        "dapple",
        *plan.spots(verge & (plan.distance(plan.of("water")) > 3.5), apart=7),
    )
    plan.sow("fern", plan.of("moss"), 0.25 + 0.6 * lush)
    plan.sow("tuft", plan.of("moss") & grown(plan.of("litter")), 0.5)
    plan.sow("flowers", plan.of("moss") & plan.open, 0.2 * lush)
