"""A level composed as the camera sees it.

A spot is in metres on the ground, to the right of and nearer than the level's heart. A view of
1280 x 720 is 27 metres wide and 30 deep, and a thing hides 1.7 metres of ground for each of height.
"""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from art.maps.kit import Kit
from art.maps.level import Level, cells, grown, shifted
from art.maps.tiled import Point
from art.vec import Array, spline

SIZE = 72
HEART = 28  # tiles along both axes; the near sides need the more room, for scenery to run on
HALF_VIEW = (24, 30)  # metres, with room for what stands outside the widest view and leans in

Spot = tuple[float, float]


def point(spot: Spot) -> Point:
    right, near = spot
    return HEART + (near + right) / 2, HEART + (near - right) / 2


def along(spots: Sequence[Spot], spacing: float) -> list[Spot]:
    """Evenly spaced spots on a smooth curve."""
    curve = spline(spots, 40 * len(spots))
    run = np.r_[0, np.hypot(*np.diff(curve, axis=0).T).cumsum()]
    steps = np.linspace(0, run[-1], round(run[-1] / spacing) + 1)
    return list(zip(*(np.interp(steps, run, axis).tolist() for axis in curve.T), strict=True))


class Plan(Level):
    """Feet keep to `open`. Scenery that nobody can get behind is `painted` flat, which is free."""

    def __init__(self, assets: Path, name: str, kit: Kit) -> None:
        super().__init__(assets, name, SIZE, kit)
        self.right, self.near = self.x - self.y, self.x + self.y - 2 * HEART
        self.open = np.zeros_like(self.taken)
        self.spanned = np.zeros_like(self.taken)  # land under a bridge, which has no cliff
        self._painted: list[tuple[str, Spot]] = []
        self._veils: list[tuple[str, Spot]] = []

    def area(self, spots: Sequence[Spot]) -> Array:
        return self.outline([point(spot) for spot in spots])

    def around(self, spot: Spot, radius: float) -> Array:
        return self.disc(point(spot), radius / math.sqrt(2))

    def way(self, spots: Sequence[Spot], width: float) -> Array:
        return np.any([self.around(spot, width / 2) for spot in along(spots, 0.3)], 0)

    def distance(self, mask: Array) -> Array:
        """Metres from each cell to the nearest of a mask."""
        right, near = self.right[..., None] - self.right[mask], self.near[..., None]
        return np.hypot(right, near - self.near[mask]).min(-1)

    def before(self, mask: Array, depth: int, half_width: float = 1.5) -> Array:
        """The cells where a thing would hide some of a mask, if it hides `depth` metres."""
        right = self.right[..., None] - self.right[mask]
        near = self.near[..., None] - self.near[mask]
        return ((abs(right) <= half_width) & (near > 0) & (near <= depth)).any(-1)

    def seen(self) -> Array:
        right = abs(self.right[..., None] - self.right[self.open]) < HALF_VIEW[0]
        return (right & (abs(self.near[..., None] - self.near[self.open]) < HALF_VIEW[1])).any(-1)

    def spots(self, mask: Array, chance: ArrayLike = 1.0, apart: float = 0.0) -> list[Spot]:
        """Some spots in a mask, none closer to another than `apart`."""
        found = [(x - y, x + y - 2 * HEART) for x, y in self.scatter(mask, chance)]
        kept: list[Spot] = []
        for index in self.rng.permutation(len(found)):
            if not apart or all(math.dist(found[index], other) >= apart for other in kept):
                kept.append(found[index])
        return kept

    def stand(self, name: str, *spots: Spot) -> None:
        for spot in spots:
            tile, (x, y) = self.pick(name), point(spot)
            properties = self.map.tiles[tile].properties
            if "blocks" in properties:
                # Off the cells' borders, where rounding would decide which of two it blocks.
                x, y = x + 0.03, y + 0.03
                inside = abs(self.x - x) <= properties.get("footprint_x", 1) / 2
                self.taken |= inside & (abs(self.y - y) <= properties.get("footprint_y", 1) / 2)
            self.standing.append((tile, (x, y)))

    def strew(self, name: str, *spots: Spot) -> None:
        """Lays it on the ground, under all that is painted."""
        self.lay(name, *map(point, spots))

    def painted(self, name: str, *spots: Spot) -> None:
        self._painted += [(self.pick(name), spot) for spot in spots]

    def wall(self, name: str, *spots: Spot) -> None:
        """Paints something solid, and keeps feet and standing things off the ground it hides."""
        self.painted(name, *spots)
        for tile, (right, near) in self._painted[-len(spots) :]:
            anchor = self.map.tiles[tile].properties
            across = (self.right - right) * 48 / anchor["anchor_x"]
            up = (near - self.near) * 24
            hidden = (abs(across) < 0.9) & (up > -30 * (1 - across**2)) & (up < anchor["anchor_y"])
            self.taken |= hidden
            self.open &= ~hidden

    def veil(self, name: str, *spots: Spot) -> None:
        """Lays it over all that is painted."""
        self._veils += [(self.pick(name), spot) for spot in spots]

    def below(self, name: str, *spots: Spot) -> None:
        """Hangs it on the cliff face."""
        self.hang(name, *map(point, sorted(spots, key=lambda spot: spot[1])))

    def shine(self, color: str, radius: float, *spots: Spot) -> None:
        self.light(color, radius, *map(point, spots))

    def close(self, mask: Array) -> None:
        self.block(*cells(mask & self.land))

    def brink(self) -> Array:
        """The rim where its cliff faces the viewer."""
        return self.land & ~shifted(self.land, 1, 1) & self.seen()

    def finish(self, places: Mapping[str, Spot]) -> None:
        self.close(grown(self.open) & ~self.open & ~self.of("water"))
        for tile, spot in [*sorted(self._painted, key=lambda it: it[1][1]), *self._veils]:
            self.lay(tile, point(spot))
        self.places = {name: point(spot) for name, spot in places.items()}
        self.save(self.places["start"])

    def _cliffs(self) -> Array:
        return super()._cliffs() * ~self.spanned
