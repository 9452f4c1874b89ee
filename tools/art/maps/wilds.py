"""Undergrowth by rule: it gathers at edges and at the feet of things, and leaves clearings open."""

import math

from art.maps.level import Level, cells, grown, shifted
from art.maps.tiled import Point
from art.vec import Array, smoothstep

CLOUD_SPACING = 3.0  # tiles
TURF = ("grass", "meadow", "forest")
# What falls from each kind of tree.
LITTER = {
    "blossom": "petals",
    "plum": "petals",
    "ginkgo": "ginkgo_leaves",
    "bamboo": "bamboo_leaves",
    "shaded_bamboo": "bamboo_leaves",
}


def overgrow(level: Level, clearings: Array, barren: Array) -> None:
    """Call it last. Nothing that it adds blocks, and nothing flowers where it is `barren`."""
    _drop_leaves(level)
    _plant_thickets(level, clearings, barren)
    _line_banks(level, clearings)
    _sow_small_plants(level, barren)
    _dress_brink(level)
    gather_clouds(level)


def _drop_leaves(level: Level) -> None:
    for tile, (x, y) in list(level.standing):
        litter = LITTER.get(tile.rpartition("_")[0])
        if litter is None:
            continue
        if litter == "bamboo_leaves" and not (level.disc((x, y), 2.2) & ~level.land).any():
            level.flat.insert(0, (level.pick("deep_shade"), (x, y)))
        # The wind and the shadows both run to the right.
        for at in ((x + 0.3, y + 0.3), (x + 1.4, y - 0.2))[: 1 + (litter != "bamboo_leaves")]:
            if not (level.disc(at, 1.5) & ~level.land).any():
                level.lay(litter, at)


def _plant_thickets(level: Level, clearings: Array, barren: Array) -> None:
    free = level.of(*TURF) & ~level.taken & ~clearings
    edges = free & (level.rim | grown(level.taken))
    thick = smoothstep(-0.1, 0.8, level.drifts(3, 2.5))
    # Few bright shrubs in the woods, where trunks and canes need a quiet floor to show against.
    wooded = level.of("forest")
    level.plant("shrub", *level.scatter(edges & ~barren, thick * (0.45 - 0.35 * wooded), 0.25))
    level.plant("juniper", *level.scatter(edges & ~barren, 0.04 + thick * 0.25, 0.15))
    open_rim = free & level.rim & ~wooded
    level.plant("reeds", *level.scatter(open_rim, (1 - thick) * 0.16, 0.25))
    level.plant("reeds", *level.scatter(edges & barren, 0.17, 0.3))
    level.plant("stones", *level.scatter(edges & level.rim, 0.08 + barren * 0.15, 0.25))


def _line_banks(level: Level, clearings: Array) -> None:
    """Stones and irises along the water's edge, which hide the steps of its cells."""
    water = level.of("water")
    for x, y in cells(level.of(*TURF) & ~level.taken & ~clearings):
        for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            if not shifted(water, dx, dy)[y, x]:
                continue
            slide, roll = level.rng.uniform(-0.3, 0.3), level.rng.random()
            at = (x + 0.5 + dx * 0.45 + dy * slide, y + 0.5 + dy * 0.45 + dx * slide)
            if roll < 0.45:
                level.plant("stones", at)
            elif roll < 0.62:
                level.plant("reeds", at)
            else:
                level.lay("iris", (at[0] - dx * 0.3, at[1] - dy * 0.3))


def _sow_small_plants(level: Level, barren: Array) -> None:
    turf = level.of("grass", "meadow")
    lush = smoothstep(-0.6, 0.8, level.drifts(5, 3))
    level.sow("tuft", turf, 0.12 + lush * 0.75)
    level.sow("tuft", turf & (level.rim | grown(level.taken)), 0.85)
    level.sow("fern", level.of("forest"), 0.25 + lush * 0.5)
    bloom = level.drifts(6, 2.5) + level.of("meadow") * 1.1
    level.sow("flowers", turf & ~barren, smoothstep(0.8, 1.8, bloom) * 0.8)
    level.sow("heath", turf & ~barren & grown(level.of("forest")), 0.12)
    level.sow("outcrop", turf & grown(level.rim), 0.03 + barren * 0.06)
    level.sow("pebbles", level.of("dirt"), 0.14)
    # A second coat off the grid, where the grass meets a path or the drop.
    verge = turf & (level.rim | grown(level.of("dirt", "paving")))
    level.lay("tuft", *level.scatter(verge, 0.25 + lush * 0.5, 0.3))


def _dress_brink(level: Level) -> None:
    """Slabs and creepers on the edges that face the viewer."""
    facing = level.land & ~shifted(level.land, 1, 1)
    for dx, dy in ((1, 0), (0, 1)):
        brink = facing & level.of(*TURF) & ~shifted(level.land, dx, dy)
        for x, y in level.scatter(brink, 0.3, 0.14):
            level.lay("ledge", (x + dx * 0.42, y + dy * 0.42))
        for x, y in level.scatter(brink, 0.1, 0.1):
            level.hang("creeper", (x + dx * 0.6, y + dy * 0.6))


def gather_clouds(level: Level) -> None:
    """Billows along the cliff's foot, except where they would climb a nearer cliff."""
    clouds: list[Point] = []
    for at in level.scatter(level.land & ~shifted(level.land, 1, 1), 1.0, 0.5):
        x, y = level.x - at[0], level.y - at[1]
        nearer = level.land & (abs(x - y) < 4) & (x + y > 3.5) & (x + y < 12)
        if not nearer.any() and all(math.dist(at, other) > CLOUD_SPACING for other in clouds):
            clouds.append(at)
    level.hang("cloud", *clouds)
