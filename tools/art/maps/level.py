"""What a level is composed with: terrain shapes, placed pieces and seeded scattering.

Points are in tiles. A whole-numbered cell `(x, y)` has its middle at `(x + 0.5, y + 0.5)`.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from art.maps.kit import Kit
from art.maps.tiled import Point, TiledMap
from art.paint import noise
from art.scenery.tileset import typed_properties
from art.vec import Array, spline

Cell = tuple[int, int]
Placed = list[tuple[str, Point]]

SKY = ""


def shifted(grid: Array, x: int, y: int) -> Array:
    """For each cell, the value of the cell `(x, y)` away; zero beyond the map."""
    reach = max(abs(x), abs(y), 1)
    size = len(grid)
    return np.pad(grid, reach)[reach + y : reach + y + size, reach + x : reach + x + size]


def grown(mask: Array) -> Array:
    """A mask and the eight neighbours of its cells."""
    return np.any([shifted(mask, x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)], 0)


def cells(mask: Array) -> Iterator[Cell]:
    for y, x in np.argwhere(mask).tolist():
        yield x, y


class Level:
    """Grids are indexed `[y, x]`. Pieces are named exactly, or by family for any variant."""

    def __init__(self, assets: Path, name: str, size: int, kit: Kit | None = None) -> None:
        self.kit = kit or Kit()
        self.assets = assets
        self.map = TiledMap(assets / f"maps/{name}.tmj", size, self.kit.tileset_paths(assets))
        self.rng = np.random.default_rng(1)
        self.y, self.x = np.mgrid[:size, :size] + 0.5
        self.terrain = np.full((size, size), SKY, object)
        self.plants = np.zeros((size, size), int)
        self.blocks = np.zeros((size, size), int)
        self.blockers = np.zeros((size, size), int)
        self.taken = np.zeros((size, size), bool)  # under something that blocks
        self.standing: Placed = []
        self.flat: Placed = []
        self.hanging: Placed = []  # on the cliff face
        self.places: dict[str, Point] = {}
        self.lights: list[tuple[Point, str, float]] = []
        self._dealt: dict[str, int] = {}

    @property
    def land(self) -> Array:
        return self.terrain != SKY

    @property
    def rim(self) -> Array:
        return self.land & (grown(~self.land) | ~self._inside_border())

    def of(self, *terrains: str) -> Array:
        return np.isin(self.terrain, terrains)

    def outline(self, points: Sequence[Point]) -> Array:
        """The cells inside a polygon."""
        inside = np.zeros(self.x.shape, bool)
        for (x0, y0), (x1, y1) in zip(points, [*points[1:], points[0]], strict=True):
            if y0 != y1:
                crossing = x0 + (self.y - y0) * (x1 - x0) / (y1 - y0)
                inside ^= ((y0 > self.y) != (y1 > self.y)) & (self.x < crossing)
        return inside

    def rectangle(self, first: Cell, last: Cell) -> Array:
        across = (self.x > first[0]) & (self.x < last[0] + 1)
        return across & (self.y > first[1]) & (self.y < last[1] + 1)

    def disc(self, centre: Point, radius: float) -> Array:
        return np.hypot(self.x - centre[0], self.y - centre[1]) < radius

    def trail(self, points: Sequence[Point], width: float) -> Array:
        """The cells along a smooth curve."""
        return np.any([self.disc(at, width / 2) for at in spline(points, 24 * len(points))], 0)

    def drifts(self, seed: int, cell: float) -> Array:
        """Noise of deviation 1 for each cell, in blots about `cell` tiles across."""
        return noise(np.random.default_rng(seed), self.x.shape, (cell, cell), 2)

    def paint(self, terrain: str, mask: Array) -> None:
        """Changes the terrain of land; it never makes more."""
        self.terrain[mask & self.land] = terrain

    def pick(self, name: str) -> str:
        """Deals a family's variants in turn, so that neighbours differ."""
        if name in self.map.tiles:
            return name
        variants = self.map.variants(name)
        self._dealt[name] = self._dealt.get(name, -1) + 1
        return variants[self._dealt[name] % len(variants)]

    def build(self, name: str, *corners: Cell) -> None:
        """Stands a piece on whole cells, each corner being its footprint's least x and y."""
        for x, y in corners:
            tile = self.pick(name)
            properties = self.map.tiles[tile].properties
            length, depth = properties.get("footprint_x", 1), properties.get("footprint_y", 1)
            footprint = np.s_[y : y + depth, x : x + length]
            if not self.land[footprint].all():
                raise ValueError(f"{tile} at {x}, {y} would stand on the sky")
            self.taken[footprint] |= "blocks" in properties
            self.standing.append((tile, (x + length / 2, y + depth / 2)))

    def block(self, *hidden: Cell) -> None:
        """Closes cells under the solid parts of a piece that can be walked through."""
        for x, y in hidden:
            self.blockers[y, x] = self.map.tiles["blocker"].gid
            self.taken[y, x] = True

    def plant(self, name: str, *points: Point) -> None:
        """Stands something that does not block anywhere at all."""
        self.standing += [(self.pick(name), at) for at in points]

    def lay(self, name: str, *points: Point) -> None:
        self.flat += [(self.pick(name), at) for at in points]

    def hang(self, name: str, *points: Point) -> None:
        self.hanging += [(self.pick(name), at) for at in points]

    def light(self, color: str, radius: float, *points: Point) -> None:
        """Pools of light, `radius` tiles wide, with no lamp of their own."""
        self.lights += [(at, color, radius) for at in points]

    def scatter(self, mask: Array, chance: ArrayLike, jitter: float = 0.35) -> list[Point]:
        """Points near the middles of some cells of a mask, back to front."""
        chosen = sorted(cells(mask & (self.rng.random(mask.shape) < np.asarray(chance))), key=sum)
        nudges = self.rng.uniform(0.5 - jitter, 0.5 + jitter, (len(chosen), 2))
        return [(x + dx, y + dy) for (x, y), (dx, dy) in zip(chosen, nudges, strict=True)]

    def sow(self, family: str, mask: Array, chance: ArrayLike) -> None:
        """Fills some cells of the plants' tile layer."""
        gids = [self.map.tiles[name].gid for name in self.map.variants(family)]
        chosen = mask & (self.rng.random(mask.shape) < np.asarray(chance))
        self.plants[chosen] = self.rng.choice(gids, chosen.sum())

    def reachable(self, start: Point) -> Array:
        """Where feet can go. With no cutting of corners, diagonal steps add nothing."""
        tiles = self.map.tiles
        wet = [name for name in set(self.terrain[self.land]) if "blocks" in tiles[name].properties]
        free = self.land & ~self.of(*wet) & ~self.taken
        reached = np.zeros_like(free)
        reached[int(start[1]), int(start[0])] = True
        while True:
            steps = [shifted(reached, x, y) for x, y in ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1))]
            further = np.any(steps, 0) & free
            if (further == reached).all():
                return reached
            reached = further

    def save(self, middle: Point) -> None:
        """`middle` is the point from which the backdrop is seen as it was painted.

        It fails unless every place can be reached from the first.
        """
        self._check_places()
        tiled = self.map
        self._add_backdrop(middle)
        tiled.add_tiles("cliffs", self._cliffs())
        tiled.add_objects("cliff face", self.hanging, flat=True)
        ground = [tiled.tiles[name].gid if name else 0 for name in self.terrain.ravel()]
        tiled.add_tiles("ground", np.array(ground))
        tiled.add_tiles("plants", self.plants)
        tiled.add_objects("decals", self.flat, flat=True)
        tiled.add_tiles("blocks", self.blocks, properties=typed_properties({"standing": True}))
        tiled.add_objects("scenery", self.standing)
        tiled.add_tiles("blockers", self.blockers, visible=False)
        tiled.add_points("places", self.places)
        tiled.add_lights(self.lights)
        tiled.save()

    def _check_places(self) -> None:
        if not self.places:
            return
        reached = self.reachable(next(iter(self.places.values())))
        for name, (x, y) in self.places.items():
            if not reached[int(y), int(x)]:
                raise ValueError(f"{name} cannot be reached from the start")

    def _inside_border(self) -> Array:
        return np.pad(np.ones(np.subtract(self.x.shape, 2), bool), 1)

    def _add_backdrop(self, middle: Point) -> None:
        origin_x, origin_y = map(round, self.map.tiled_pixel(middle))
        kit = self.kit
        files = {
            "wash": "terrain/wash.png",
            "music": f"sound/music/{kit.sound}.ogg",
            "ambience": f"sound/ambience/{kit.sound}.ogg",
        }
        named = {name: Path(self.map.relative(self.assets / file)) for name, file in files.items()}
        self.map.settings = {
            "backgroundcolor": kit.background,
            "parallaxoriginx": origin_x,
            "parallaxoriginy": origin_y,
            "properties": typed_properties({**named, **kit.properties}),
        }
        for layer in kit.backdrop:
            given = {"drift": layer.drift, "shown": layer.shown}
            self.map.add_layer(
                "imagelayer",
                layer.name,
                image=self.map.relative(layer.image(self.assets / kit.folder, self.assets)),
                offsetx=origin_x + layer.offset[0],
                offsety=origin_y + layer.offset[1],
                parallaxx=layer.parallax[0],
                parallaxy=layer.parallax[1],
                repeatx=layer.repeat_x,
                properties=typed_properties({key: it for key, it in given.items() if it}),
            )

    def _cliffs(self) -> Array:
        """A cliff under each cell of the rim, never the same one twice within two cells."""
        choices = [self.map.tiles[name].gid for name in self.map.variants("cliff")]
        gids = np.zeros_like(self.plants)
        for x, y in cells(self.rim):
            near = gids[max(0, y - 2) : y + 3, max(0, x - 2) : x + 3]
            gids[y, x] = self.rng.choice([gid for gid in choices if gid not in near] or choices)
        return gids
