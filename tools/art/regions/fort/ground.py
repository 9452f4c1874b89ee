"""Dry ground: red earth, trodden dust, cracked pans and the moat."""

from numpy.random import default_rng

from art.paint import noise, wash
from art.regions.wilderness import surfaces
from art.regions.wilderness.surfaces import SMALL, littered, mottled, with_relief
from art.terrain import Terrain
from art.terrain.turf import SIZE
from art.vec import Array, smoothstep

GRAVEL = ("#8c5444", "#c89068", "#f0d4a8")


def _earth() -> Array:
    rng = default_rng(1)
    ground = mottled(rng, ("#985844", "#ac6c4c", "#c08458", "#d09c68", "#dcb47c"))
    ground = littered(rng, ground, ("#8c8450", "#dcc47c"), 6000, (5, 0.8))
    return with_relief(rng, littered(rng, ground, GRAVEL, 5000, (3.2, 2.6)))


def _dust() -> Array:
    rng = default_rng(2)
    ground = mottled(rng, ("#c49c74", "#d4b084", "#e0c094", "#e8d0a4", "#f0dcb4"))
    cracks = smoothstep(1.1, 0.2, surfaces.plates(rng, SIZE, 32).to_edge)
    ground = wash(
        ground, "#946850", 0.6 * cracks * smoothstep(0.2, 1.2, noise(rng, SIZE, (80, 40)))
    )
    return with_relief(rng, littered(rng, ground, GRAVEL, 2400, (2.6, 2.2)))


def _slabs() -> Array:
    rng = default_rng(3)
    sand = mottled(rng, ("#a87454", "#c89c70"), SMALL)
    colors = ("#b87c60", "#d0a07c", "#e0bc94", "#ecd4ac")
    return surfaces.paved(sand, surfaces.plates(rng, SMALL, 64), colors, 1.1)


def _water() -> Array:
    return surfaces.still_water(4, ("#346880", "#42849c", "#58a0b0", "#7cbcc0", "#a8d4d0"))


TERRAINS = (
    Terrain("earth", _earth, "#ffb87c54", 0.2, 0.6, 0.9),
    Terrain("dust", _dust, "#ffe0c094", 0.16, 0.65, 0.6),
    Terrain("slabs", _slabs, "#ffd8b08c", 0.025, 0.8, 0.5, "#70704838", 0.06),
    *surfaces.waters(_water, "#ff58a0b0", "#c0443c4c"),
)
