"""Six pinnacles, chained from the pilgrims' ledge past the pagoda to the Buddha hall."""

from pathlib import Path

import numpy as np

from art.maps.kit import Kit
from art.maps.level import Cell, Level, cells, grown, shifted
from art.maps.wilds import gather_clouds
from art.regions.temple.props import BRIDGE_TILES
from art.vec import Array, smoothstep

SIZE = 66
MIDDLE = (29.0, 38.0)
PLACES = {
    "start": (12.0, 53.0),
    "pagoda": (22.5, 55.5),
    "spring": (29.5, 40.5),
    "bell": (46.5, 36.5),
    "hermitage": (30.5, 22.5),
    "court": (47.5, 17.5),
}

# fmt: off
PINNACLES = (
    [(5, 60), (5.5, 56), (7, 53), (10, 51), (12.6, 51), (14, 53), (14, 57), (13, 60), (10, 63),
     (6.5, 63)],
    [(18, 57), (18, 54), (17, 54), (17, 50), (21, 49.5), (24, 49.5), (26, 48), (30, 48), (31, 52),
     (29, 57), (26, 60.5), (21, 61), (18.5, 59)],
    [(25, 44), (22.5, 42), (22, 37), (24, 33), (28, 32), (33, 32), (36, 31.5), (39, 34), (39, 38),
     (37, 42), (33, 44.5)],
    [(43, 38), (43, 33), (44, 30), (50, 30), (52, 33), (52, 38), (49, 41), (45, 41)],
    [(27, 25), (26.5, 21), (28, 18), (32, 17), (35, 19), (36, 21), (36, 24), (34, 28), (29, 28)],
    [(40, 24), (40, 13), (41.5, 9), (45, 8), (53, 8), (56, 10), (57, 15), (56, 21), (53, 25),
     (50, 26), (43, 26)],
)
BRIDGES = (
    ("x", (14, 55)), ("y", (28, 44)), ("x", (39, 36)), ("y", (49, 26)), ("y", (32, 28)),
    ("x", (36, 22)),
)
PATHS = (
    [(7.5, 60), (9.5, 56.5), (13.5, 55.5)],
    [(18, 55.5), (23, 55), (27.5, 52.5), (28.5, 48)],
    [(28.5, 44), (30, 41), (34, 38.5), (39, 36.5)],
    [(34, 38.5), (33, 35), (32.5, 32)],
    [(43, 36.5), (47, 36.5), (49.5, 34), (49.5, 30)],
    [(32.5, 28), (32, 24), (36, 22.5)],
)
# fmt: on


class _Heights(Level):
    """A level with bridges, which are land that has no cliff under it."""

    def __init__(self, assets: Path, kit: Kit) -> None:
        super().__init__(assets, "temple", SIZE, kit)
        self.spans = np.zeros((SIZE, SIZE), bool)

    @property
    def land(self) -> Array:
        return super().land & ~self.spans

    def reachable(self, start: tuple[float, float]) -> Array:
        spans, self.spans = self.spans, np.zeros_like(self.spans)
        reached = super().reachable(start)
        self.spans = spans
        return reached

    def bridge(self, axis: str, first: Cell) -> None:
        along, across = np.eye(2, dtype=int)[:: 1 if axis == "x" else -1]
        span = self.rectangle(first, tuple(first + along * (BRIDGE_TILES - 1)))
        self.terrain[span] = "trodden"
        self.spans |= span
        middle = first + along * BRIDGE_TILES / 2 + across / 2
        self.lay(f"deck_{axis}", tuple(middle))
        self.plant(f"chain_{axis}", *(tuple(middle + across * side) for side in (-0.66, 0.66)))


def compose(assets: Path, kit: Kit) -> None:
    level = _Heights(assets, kit)
    level.places = PLACES
    for outline in PINNACLES:
        level.terrain[level.outline(outline)] = "snow"
    level.paint("drift", (level.drifts(1, 3) + 2 * level.rim > 0.7))
    for path in PATHS:
        level.paint("trodden", level.trail(path, 2.0))
    for part in (_ledge, _pagoda, _spring, _belfry, _hermitage, _court):
        part(level)
    _weather(level)
    _dress_brinks(level)
    for axis, first in BRIDGES:
        level.bridge(axis, first)
    level.save(MIDDLE)


def _weather(level: Level) -> None:
    """Drifts in the open, and what pokes through the snow at edges and at the feet of things."""
    lying = level.of("snow", "drift") & ~level.taken
    deep = ~grown(~level.of("snow", "drift"))
    level.flat[:0] = [(level.pick("snowbank"), at) for at in level.scatter(deep, 0.2)]
    edges = lying & (level.rim | grown(level.taken)) & ~grown(level.of("trodden"))
    thick = smoothstep(-0.2, 0.9, level.drifts(3, 2.5))
    level.plant("shrub", *level.scatter(edges, 0.24 * thick, 0.2))
    level.plant("stones", *level.scatter(edges, 0.1, 0.2))
    level.plant("dry_grass", *level.scatter(lying, 0.04 + 0.22 * edges * (1 - thick), 0.25))


def _dress_brinks(level: Level) -> None:
    brinks = [
        (x + 0.5 + dx * 0.42 + dy * slide, y + 0.5 + dy * 0.42 + dx * slide)
        for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1))
        for x, y in cells(level.land & ~shifted(level.land, dx, dy))
        for slide in level.rng.normal((-0.22, 0.22), 0.05)
    ]
    level.lay("cornice", *sorted(brinks, key=sum))
    for axis, dx, dy in (("x", 0, 1), ("y", 1, 0)):
        brink = level.scatter(level.land & ~shifted(level.land, dx, dy), 0.5, 0.05)
        level.hang(f"icicles_{axis}", *((x + dx * 0.72, y + dy * 0.72) for x, y in brink))
    gather_clouds(level)


def _ledge(level: Level) -> None:
    level.paint("swept", level.disc((11, 55), 2.6))
    level.build("red_plum_0", (7, 55))
    level.build("stupa", (9, 52), (10, 61))
    level.build("snowy_lantern", (12, 57))
    level.build("fir", (5, 60))
    level.build("rock", (12, 59), (11, 51))
    level.build("prayer_flags_y", (6, 56))
    level.lay("petals", (8.6, 55), (10, 54.5))
    level.lay("footprints_y", (9.5, 60))
    level.hang("buttress", (10, 63.4), (13.8, 59.5))


def _pagoda(level: Level) -> None:
    level.paint("swept", level.rectangle((18, 54), (25, 58)) | level.rectangle((21, 52), (26, 55)))
    level.build("golden_pagoda", (17, 50))
    level.build("snowy_lantern", (18, 57), (21, 51), (26, 57))
    level.build("red_plum_1", (24, 50))
    level.build("prayer_wheels_x", (20, 59))
    level.build("stupa", (30, 50), (29, 53))
    level.build("young_fir", (27, 58))
    level.build("rock", (24, 59), (28, 55))
    level.build("snowy_post", (26, 48))
    level.lay("petals", (25, 51.6))
    level.hang("buttress", (22, 61.4), (28.6, 59), (31.4, 53))
    level.lay("spire", (21, 68), (38, 56))


def _spring(level: Level) -> None:
    pool = level.disc((27, 37.5), 2.5) | level.disc((29.2, 36), 2.0)
    level.paint("thawed", grown(pool))
    level.paint("spring", pool)
    level.plant("steam", (26, 38), (27.6, 36.2), (29.6, 36), (28, 38.6), (25.4, 36.6), (29.4, 37.4))
    level.plant("macaque", (26.2, 37.0), (26.6, 36.2), (29.4, 35.4))
    level.build("crag_1", (25, 33))
    level.build("red_plum_2", (29, 32))
    level.build("pine_0", (23, 39))
    level.build("rock", (23, 36), (27, 33), (31, 35), (25, 40))
    for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        bank = level.scatter(~pool & shifted(pool, dx, dy), 0.75, 0.12)
        level.plant("stones", *((x + dx * 0.4, y + dy * 0.4) for x, y in bank))
    level.build("snowy_lantern", (29, 43), (35, 35))
    level.build("fir", (35, 32), (37, 33))
    level.build("young_fir", (34, 43))
    level.build("stupa", (24, 41))
    level.build("rock", (31, 43), (35, 42))
    level.build("prayer_flags_y", (36, 38))
    level.lay("petals", (29.5, 34.5), (31, 33.8))
    level.hang("buttress", (34.6, 44.6), (38.6, 41))


def _belfry(level: Level) -> None:
    level.paint("swept", level.rectangle((44, 34), (49, 38)))
    level.build("bell_tower", (44, 31))
    level.build("snowy_post", (43, 34))
    level.build("iron_banner", (48, 31))
    level.build("pine_1", (51, 34))
    level.build("stupa", (45, 40))
    level.build("rock", (49, 39))
    level.lay("footprints_y", (50.3, 37))
    level.hang("buttress", (48, 41.4), (52.4, 37))
    level.lay("spire", (58, 42))


def _hermitage(level: Level) -> None:
    """Off the main way, and the back door to the court."""
    level.paint("swept", level.disc((31, 22.5), 2.2))
    level.build("great_stupa", (29, 19))
    level.build("snowy_shrine", (33, 19))
    level.build("prayer_flags_y", (27, 20))
    level.build("fir", (31, 17))
    level.build("young_fir", (29, 26))
    level.build("rock", (27, 24))
    level.lay("footprints_x", (30.4, 25.5))
    # From the belfry this cliff is seen above the horizon, so it needs cloud to stand in.
    level.hang("cloud", (35, 27), (36.5, 26), (37, 28.5))


def _court(level: Level) -> None:
    level.paint("swept", level.rectangle((42, 13), (53, 21)) | level.rectangle((48, 21), (50, 25)))
    level.paint("trodden", level.trail([(40, 22.5), (42.5, 21.5)], 2))
    level.build("buddha_hall", (44, 9))
    level.build("ochre_wall_x", (50, 11), (52, 11))
    level.build("ochre_pier", (54, 11))
    level.build("ochre_wall_y", (54, 12), (54, 14))
    level.build("snowy_rail_y", *((40, y) for y in range(14, 20)))
    level.build("sky_gate", (47, 24))
    level.block((47, 24), (51, 24))
    level.build("snowy_lion", (44, 13), (49, 13))
    level.build("snowy_lantern", (42, 14), (44, 21), (52, 14), (53, 20))
    level.lay("mandala", (47, 17.5))
    level.build("censer", (43, 16))
    level.build("red_plum_0", (41, 12))
    level.build("fir", (43, 8), (51, 9), (53, 9))
    level.build("iron_banner", (51, 13), (41, 18))
    level.build("prayer_flags_y", (55, 17))
    level.build("young_fir", (44, 24))
    level.build("pine_2", (55, 10))
    level.build("prayer_wheels_y", (41, 19))
    level.lay("footprints_across", (45, 23.4))
    level.build("rock", (42, 24), (53, 23))
    level.lay("petals", (42.5, 13.6), (43, 15))
    level.hang("buttress", (44, 26.4), (55.4, 23.4), (57.4, 16))
