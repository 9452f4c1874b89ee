"""The cave's floor, from black bedrock to pale silt, and its water."""

from numpy.random import default_rng

from art import terrain
from art.paint import noise, wash
from art.regions.wilderness import surfaces
from art.regions.wilderness.surfaces import SMALL, littered, mottled, with_relief
from art.terrain import Terrain
from art.terrain.turf import SIZE
from art.vec import Array, smoothstep

CHIPS = ("#5c5c88", "#a8a4c0", "#e4dcdc")


def _bedrock() -> Array:
    rng = default_rng(1)
    dark = mottled(rng, ("#242040", "#34305c"), SMALL)
    return surfaces.paved(dark, surfaces.plates(rng, SMALL, 128), ("#2c2850", "#484878"), 2.5)


def _shelves() -> Array:
    rng = default_rng(2)
    grit = mottled(rng, ("#585c88", "#6c7098", "#5c9498"))
    joint = 0.4 + 2.2 * smoothstep(0, 1.6, noise(rng, SIZE, (50, 25)))
    return surfaces.paved(
        grit, surfaces.plates(rng, SIZE, 64), ("#68708c", "#848ca0", "#a4a4b0"), joint
    )


def _silt() -> Array:
    rng = default_rng(3)
    ground = mottled(rng, ("#a8a4a8", "#bcb8b0", "#d0c8b8", "#e0d8c0", "#ece4cc"))
    # The ripples of an old flood.
    ripples = (noise(rng, SIZE, (110, 44), 3) * 1.6) % 1
    drifts = smoothstep(-0.3, 1, noise(rng, SIZE, (90, 40)))
    ground = wash(ground, "#7c789c", 0.4 * smoothstep(0.3, 0, ripples) * drifts)
    return with_relief(rng, littered(rng, ground, CHIPS, 4500, (3.6, 3)))


def _water() -> Array:
    return surfaces.still_water(4, ("#14487c", "#186494", "#2084a8", "#38a8b8", "#70d4cc"))


TERRAINS = (
    Terrain("shelves", _shelves, "#ff8488ac", 0.1, 0.7, 0.8),
    Terrain("bedrock", _bedrock, "#ff34305c", 0.3, 0.6, 0.5),
    Terrain("silt", _silt, "#ffc4bcc4", 0.12, 0.7, 0.6),
    terrain.STOCK["grass"],
    terrain.STOCK["paving"],
    *surfaces.waters(_water, "#ff40c8d4", "#e078f0e4"),
)
