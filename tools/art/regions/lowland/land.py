"""A level with no drop: its far edge opens on the backdrop, and its near side runs out of sight.

It is composed as it is seen. A spot is `(across, down)`, in half tiles of 48 by 24 pixels: the
point `(x, y)` is the spot `(x - y, x + y)`.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from art.maps.kit import Kit
from art.maps.level import Level, cells, grown, shifted
from art.maps.tiled import Point
from art.vec import Array, smoothstep, spline

Spot = tuple[float, float]

SIZE = 72
MIDDLE = (30.0, 30.0)  # the point from which the backdrop is seen as it was painted
HALF_VIEW = (20, 18)  # of the largest view, as a spot


def point(spot: Spot) -> Point:
    across, down = spot
    return (down + across) / 2, (down - across) / 2


class Lowland(Level):
    """`skyline` is the far edge, from left to right. Feet stay within the polygon `bounds`."""

    def __init__(
        self, assets: Path, name: str, kit: Kit, skyline: Sequence[Spot], bounds: Sequence[Spot]
    ) -> None:
        super().__init__(assets, name, SIZE, kit)
        self.across, self.down = self.x - self.y, self.x + self.y
        self.skyline = spline(skyline, 400)
        self.inland = self.down - np.interp(self.across, *self.skyline.T)
        self.terrain[self.inland > 0] = "grass"
        self.roam = self.area(bounds) & (self.inland > 2)
        self.clear = np.zeros_like(self.roam)  # roads and fighting grounds
        self.seen = np.zeros_like(self.roam)
        for x, y in cells(self.roam):
            beside = abs(self.across - self.across[y, x]) < HALF_VIEW[0] + 3
            self.seen |= beside & (self.down < self.down[y, x] + HALF_VIEW[1] + 8)
        self.seen &= self.land

    def area(self, spots: Sequence[Spot]) -> Array:
        return self.outline([point(spot) for spot in spots])

    def patch(self, spot: Spot, radius: float) -> Array:
        return self.disc(point(spot), radius)

    def way(self, spots: Sequence[Spot], width: float) -> Array:
        return self.trail([point(spot) for spot in spots], width)

    def open_ground(self, terrain: str, mask: Array) -> None:
        """Paints ground that undergrowth must leave alone."""
        self.paint(terrain, mask)
        self.clear |= mask

    def put(self, name: str, *spots: Spot) -> None:
        """Builds on the cells nearest to each spot."""
        for x, y in map(point, spots):
            tile = self.pick(name)
            given = self.map.tiles[tile].properties
            length, depth = given.get("footprint_x", 1), given.get("footprint_y", 1)
            self.build(tile, (int(x - length / 2 + 0.5), int(y - depth / 2 + 0.5)))

    def stand(self, name: str, *spots: Spot) -> None:
        self.plant(name, *map(point, spots))

    def spread(self, name: str, *spots: Spot) -> None:
        self.lay(name, *map(point, spots))

    def vacant(self, *terrains: str) -> Array:
        return self.of(*terrains) & self.seen & ~self.taken & ~self.clear

    def clumps(self, seed: int, cell: float, above: float) -> Array:
        """A chance for each cell, which is nil except in blots."""
        return smoothstep(above, above + 0.8, self.drifts(seed, cell))

    def mix(self, families: Sequence[str], points: Sequence[Point]) -> None:
        for at in points:
            self.plant(str(self.rng.choice(families)), at)

    def grove(self, families: Sequence[str], mask: Array, spacing: float) -> None:
        """Fills a mask with things that block, no two nearer than `spacing` tiles."""
        crowded = grown(self.taken)
        for x, y in self.rng.permutation(list(cells(mask))).tolist():
            if not crowded[y, x]:
                self.build(str(self.rng.choice(families)), (x, y))
                crowded |= self.disc((x + 0.5, y + 0.5), spacing)

    def fringe(self, family: str, dry: Array) -> None:
        """Lays growth along the far edge, to hide its line."""
        for across in np.arange(self.skyline[0, 0], self.skyline[-1, 0], 1.25):
            down = np.interp(across, *self.skyline.T) + self.rng.uniform(0.3, 1.2)
            if (self.patch((across, down), 1) & dry).any():
                self.spread(family, (across, down))

    def enclose(self, families: Sequence[str]) -> None:
        """Closes every way out of bounds, with one of `families` to show for it."""
        taken = self.taken.copy()
        start = next(iter(self.places.values()))
        free = self.reachable(start)
        self.taken |= ~self.roam
        inside = self.reachable(start)
        self.taken = taken
        steps = [shifted(inside, x, y) for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1))]
        gaps = np.any(steps, 0) & free & ~inside
        self.block(*cells(gaps))
        self.mix(families, self.scatter(gaps, 1.0, 0.2))
        reach = abs(self.across) + HALF_VIEW[0] + self.down + HALF_VIEW[1] - SIZE
        if (reach[inside] >= SIZE).any():
            raise ValueError("the near edge of the map can be seen from within bounds")
