"""The map: the allies' camp, the open plain below the wall, and the general's lines."""

from pathlib import Path

from art.maps.kit import Kit
from art.maps.level import grown
from art.regions.lowland.land import MIDDLE, Lowland, point

PLACES = {
    "start": point((-21, 62)),
    "plain": point((0, 71)),
    "breach": point((6, 57)),
    "general": point((26, 66)),
    "grave": point((12, 55)),
}
TURF = ("grass", "sedge")

# fmt: off
SKYLINE = [
    (-58, 63), (-42, 63), (-32, 61), (-25, 58), (-19, 55), (-11, 49), (-2, 44), (8, 48), (17, 54),
    (26, 57), (36, 59), (58, 61),
]
BOUNDS = [
    (-33, 63), (-20, 56), (-8, 55), (2, 50), (14, 52), (24, 57), (33, 60), (33, 71), (25, 80),
    (14, 91), (0, 98), (-14, 91), (-25, 80), (-33, 71),
]
ROAD = [(-50, 72), (-36, 70), (-24, 68), (-12, 70), (0, 71), (14, 70), (26, 67), (48, 70)]
FIELD = [(-15, 67), (-6, 63), (6, 61), (16, 64), (17, 74), (11, 84), (1, 86), (-14, 77)]
# fmt: on


def compose(assets: Path, kit: Kit) -> None:
    level = Lowland(assets, "battlefield", kit, SKYLINE, BOUNDS)
    level.places = PLACES
    level.paint("sedge", level.drifts(1, 4) + 0.9 * ~level.roam > 0.6)
    field = level.area(FIELD)
    level.clear |= field
    level.open_ground("dust", level.way(ROAD, 2.6) | field & (level.drifts(2, 3) > -0.9))
    level.paint("mud", field & (level.drifts(3, 2.2) > 0.7))
    for part in (_wall, _allied_camp, _plain, _enemy_camp):
        part(level)
    level.enclose(("hedge", "pampas", "hedge", "rubble"))
    _overgrow(level)
    level.save(MIDDLE)


def _wall(level: Lowland) -> None:
    level.build("beacon_tower", (21, 36))
    level.plant("beacon_smoke", (22.55, 37.55))
    level.plant("beacon_fire", (22.6, 37.6))
    level.build("great_wall_y", (21, 33), (21, 30), (21, 27))
    level.build("watch_tower", (21, 24))
    level.build("great_wall_x", (24, 24))
    level.build("falling_wall_x", (27, 24))
    level.build("rising_wall_x", (33, 24))
    level.build("falling_wall_x", (36, 24))
    level.open_ground("dust", level.way([(4, 63), (6.5, 57), (10, 54), (15, 56)], 2))
    level.plant("rubble", (30.4, 26.5), (32.8, 26.6), (24.6, 38.4), (20.2, 37.6), (39.6, 25.6))
    level.build("maple", (25, 28))
    level.build("poplar", (30, 20))
    level.build("cloud_banner", (24, 34), (24, 31))
    level.put("cairn", (14, 54))


def _allied_camp(level: Lowland) -> None:
    level.open_ground("dust", level.patch((-24, 67), 3.4) | level.patch((-21, 63), 1.8))
    level.put("cloud_tent", (-31, 66), (-37, 70), (-29, 86), (-40, 80))
    level.put("jade_tent", (-26, 78), (-33, 76))
    level.put("cloud_banner", (-24, 60), (-17, 77), (-15, 79))
    level.put("jade_banner", (-26, 62), (-19, 79), (-21, 81))
    level.put("campfire", (-26, 68))
    level.put("weapon_rack_x", (-28, 64))
    level.put("crates", (-29, 71))
    level.put("dead_tree", (-35, 63))


def _plain(level: Lowland) -> None:
    """Wreckage gathers round its edges, and leaves the middle to the armies."""
    level.spread("ruts", (-14, 70), (-2, 68), (3, 75), (13, 70), (-26, 69), (-6, 77))
    level.put("chariot", (-3, 62), (9, 83))
    for spot in ((-2.4, 63.8), (8.4, 83.6), (13, 65)):
        level.stand("smoke", spot)
        level.stand("wreck_fire", (spot[0], spot[1] + 0.2))
        level.spread("scorch", spot)
    pond = level.way([(-15, 84), (-10, 87), (-3, 90)], 3.4)
    level.paint("mud", grown(pond))
    level.paint("water", pond)
    level.put("dead_tree", (-17, 81), (1, 58), (15, 87))
    level.put("sandstone", (2, 91), (-19, 85), (13, 89))
    verge = grown(grown(level.area(FIELD))) & ~level.area(FIELD) & ~grown(level.taken)
    level.plant("spears", *level.scatter(verge & level.of(*TURF), 0.06))
    level.put("fire_banner", (5, 94), (7, 96))
    fought_over = grown(level.area(FIELD)) & ~level.of("water")
    level.lay("arrows", *level.scatter(fought_over, 0.02 + level.clumps(7, 2, 0.6) * 0.4))
    level.lay("lost_arms", *level.scatter(fought_over, 0.006 + verge * 0.05))


def _enemy_camp(level: Lowland) -> None:
    level.open_ground("dust", level.disc(PLACES["general"], 4.6))
    level.put("iron_tent", (31, 63), (36, 68))
    level.put("tent_x", (33, 73))
    level.put("iron_tent", (30, 80))
    level.put("trebuchet", (20, 61))
    level.put("iron_banner", (26, 60), (35, 63), (22, 64), (20, 76))
    level.put("fire_banner", (15, 61), (18, 78), (22, 78))
    level.put("war_drum", (25, 63), (32, 68))
    level.put("brazier", (28, 64), (30, 71))
    level.put("tent_y", (37, 79), (24, 86))
    level.put("earthwork_y", (18, 82), (22, 74))
    level.put("earthwork_x", (3, 97), (6, 100))
    level.put("stakes_x", (-6, 95), (9, 93))
    level.put("stakes_y", (15, 66), (16, 76))
    level.put("mantlets", (18, 65))
    level.put("poplar", (41, 64))


def _overgrow(level: Lowland) -> None:
    level.fringe("far_hedge", level.land & (level.drifts(8, 2) > 0))
    level.fringe("dry_tuft", level.land)
    turf = level.vacant(*TURF)
    wilds = turf & ~grown(level.roam) & (level.inland > 4)
    level.grove(
        ("poplar", "poplar", "maple", "dead_tree"), wilds & (level.drifts(9, 5) > 0.55), 2.8
    )
    level.grove(("sandstone",), wilds | turf & (level.inland < 2), 6)
    turf &= ~level.taken
    sheltered = 0.5 * grown(level.taken | level.of("water")) + 0.5 * ~level.roam + 0.1
    level.mix(
        ("pampas", "pampas", "hedge"), level.scatter(turf, level.clumps(4, 2.5, -0.2) * sheltered)
    )
    level.lay("dry_tuft", *level.scatter(turf, 0.15 + level.clumps(5, 3, -0.4) * 0.7, 0.5))
    level.sow("pebbles", level.of("dust", "mud"), 0.1)
