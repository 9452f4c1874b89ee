"""The sound of each place: beds, and calls scattered over them. Levels are in decibels."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.random import Generator

from art.sound import master, room, waves
from art.sound.ambience import beds, calls
from art.sound.waves import Wave

QUALITY = 0.0


@dataclass(frozen=True)
class Place:
    room: room.Room
    loudness: float
    # From a stream and the wind's strength: loops, and the RMS of each.
    beds: Callable[[Generator, Wave], list[tuple[Wave, float]]]
    # How many times each is heard, and its peak when nearest.
    calls: dict[Callable[[Generator], Wave], tuple[int, float]]


PLACES = {
    "village": Place(
        room.COURTYARD, -33,
        lambda random, gusts: [
            (beds.wind(random, gusts, 380), -3), (beds.leaves(random, gusts, 1700), -10),
            (beds.crickets(random, 3), -13),
        ],
        {calls.sparrow: (9, 13), calls.dog: (2, 15), calls.hen: (4, 14), calls.creak: (2, 13)},
    ),
    "bamboo": Place(
        room.VALLEY, -33,
        lambda random, gusts: [
            (beds.wind(random, gusts, 450), -6), (beds.leaves(random, gusts, 2300), -3),
        ],
        {
            calls.warbler: (6, 11), calls.cuckoo: (3, 9), calls.knocking_stems: (7, 21),
            calls.creak: (3, 15),
        },
    ),
    "fort": Place(
        room.COURTYARD, -33,
        lambda random, gusts: [
            (beds.fire(random), 0), (beds.crickets(random, 6), -9),
            (beds.wind(random, gusts, 260), -7), (beds.banners(random, gusts), -10),
        ],
        {calls.owl: (2, 12), calls.creak: (3, 15), calls.dog: (1, 10)},
    ),
    "river": Place(
        room.COURTYARD, -31,
        lambda random, _: [(beds.rain(random), -1), (beds.stream(random), -1)],
        {calls.thunder: (2, 17), calls.frog: (6, 14)},
    ),
    "cave": Place(
        room.CAVERN, -35,
        lambda random, gusts: [
            (beds.wind(random, gusts, 105, 0.6), 0), (beds.wind(random, gusts, 310, 0.12), -13),
            (beds.stream(random), -17),
        ],
        {calls.drip: (44, 24), calls.pebbles: (2, 18), calls.bats: (1, 17)},
    ),
    "halls": Place(
        room.VALLEY, -34,
        lambda random, gusts: [
            (beds.wind(random, gusts, 520), -5), (beds.leaves(random, gusts, 1500), -10),
            (beds.stream(random), -12), (beds.banners(random, gusts), -12),
        ],
        {calls.warbler: (7, 11), calls.sparrow: (8, 12), calls.drill: (2, 13)},
    ),
    "temple": Place(
        room.VALLEY, -32,
        lambda random, gusts: [
            (beds.wind(random, gusts, 420), 0), (beds.wind(random, gusts, 760, 0.07), -6),
            (beds.leaves(random, gusts, 3200), -16), (beds.banners(random, gusts), -10),
        ],
        {calls.wind_chimes: (6, 10), calls.eagle: (1, 7)},
    ),
    "battlefield": Place(
        room.VALLEY, -32,
        lambda random, gusts: [
            (beds.wind(random, gusts, 300), 0), (beds.banners(random, gusts), -3),
            (beds.fire(random), -8), (beds.leaves(random, gusts, 1300), -13),
        ],
        {calls.crow: (5, 15), calls.far_drums: (2, 14)},
    ),
}  # fmt: skip


def scattered(random: Generator, place: Place) -> Wave:
    track = np.zeros((2, beds.COUNT + waves.samples(10)), np.float32)
    for call, (count, decibels) in place.calls.items():
        first = random.random()
        for turn in range(count):
            start = (first + (turn + random.uniform(0, 0.8)) / count) % 1 * beds.SECONDS
            wave = waves.peaked(call(random)) * waves.gain(decibels - random.uniform(0, 7))
            waves.add(track, start, room.placed(wave, random.uniform(-0.85, 0.85)))
    return waves.wrapped(room.heard_in(place.room, track), beds.COUNT)


def write(folder: Path, name: str) -> None:
    place, random = PLACES[name], waves.chance("ambience", name)
    loop = scattered(random, place)
    for bed, decibels in place.beds(random, beds.gusts(random)):
        loop += bed * waves.gain(decibels)
    master.write_loop(folder / f"{name}.ogg", loop, place.loudness, QUALITY)
