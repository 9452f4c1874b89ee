"""Drums, blocks, gongs and bells."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.random import Generator

from art.sound import waves
from art.sound.instruments import note as marks
from art.sound.instruments.note import Note, Sounding
from art.sound.waves import Mode, Wave, burst, layered, peaked, ringing

# The modes of a round skin, over its lowest.
SKIN = (1, 1.59, 2.14, 2.3, 2.65, 2.92, 3.16, 3.5, 3.6, 4.06, 4.15, 4.6, 5.1, 5.7)
TOUCHES = 5


@dataclass(frozen=True)
class Struck:
    # From a stream, the hertz and the force. One that has a pitch of its own ignores the hertz.
    strike: Callable[[Generator, float, float], Wave]
    pan: float

    def play(self, notes: Sequence[Note], random: Generator) -> Iterator[Sounding]:
        for note in notes:
            touch = int(np.clip(note.force * TOUCHES + random.uniform(-1.3, 0.7), 0, TOUCHES - 1))
            wave = stroke(self, note.pitch, touch)
            if marks.SHORT in note.marks:
                wave = waves.faded(wave[: waves.samples(0.16)], 0, 0.1)
            yield Sounding(note.start, note.force * wave, self.pan)


@lru_cache(maxsize=128)
def stroke(struck: Struck, pitch: int, touch: int) -> Wave:
    random = waves.chance(struck.strike.__name__, pitch, touch)
    return peaked(struck.strike(random, waves.hertz(pitch), (touch + 1) / TOUCHES))


def drum(random: Generator, lowest: float, seconds: float, force: float) -> Wave:
    modes = [(lowest, 1.0, seconds)]
    for ratio in SKIN[1:]:
        amplitude = random.uniform(0.45, 1) * (0.5 + 0.5 * force) / ratio**0.7
        modes.append((lowest * ratio * random.uniform(0.99, 1.01), amplitude, seconds / ratio**0.9))
    skin = peaked(ringing(modes, seconds, 0.12 + 0.25 * force, 0.03))
    slap = burst(random, 0.09, lowest * 3, 900 + 2200 * force) * (0.25 + 0.4 * force)
    barrel = burst(random, seconds / 2, lowest, lowest * 5) * 0.35
    return waves.overdriven(layered(skin, slap, barrel), 1 + force)


def big_drum(random: Generator, _: float, force: float) -> Wave:
    return drum(random, 68, 1.05, force)


def hall_drum(random: Generator, _: float, force: float) -> Wave:
    return drum(random, 148, 0.42, force)


def wood(random: Generator, lowest: float, seconds: float) -> Wave:
    """A hollow block, or a length of bamboo."""
    modes = [
        (lowest * ratio * random.uniform(0.99, 1.01), amplitude, seconds / ratio)
        for ratio, amplitude in ((1, 1), (1.52, 0.35), (2.63, 0.3), (3.9, 0.14), (5.4, 0.07))
    ]
    return peaked(layered(ringing(modes, seconds), 0.55 * burst(random, 0.012, lowest, 7000)))


def woodblock(random: Generator, _: float, force: float) -> Wave:
    return wood(random, 1080, 0.07 + 0.04 * force)


def wooden_fish(random: Generator, _: float, force: float) -> Wave:
    return wood(random, 440, 0.12 + 0.06 * force)


def plate(random: Generator, low: float, high: float, seconds: float, count: int) -> list[Mode]:
    """The crowded modes of a sheet of metal."""
    return [
        (at, random.uniform(-1, 1) * (low / at) ** 0.3, seconds * (low / at) ** 0.35)
        for at in np.geomspace(low, high, count) * random.uniform(0.96, 1.04, count)
    ]


def great_gong(random: Generator, _: float, force: float) -> Wave:
    hum = peaked(
        ringing([(73, 1, 6), (111, 0.7, 5), *plate(random, 140, 700, 6, 22)], 6, 0.02, 0.4)
    )
    # The energy climbs into the high modes only after the blow.
    bloom = waves.faded(peaked(ringing(plate(random, 500, 6000, 5.5, 130), 5)), 0.35, 0)
    return layered(waves.faded(hum, 0.004, 0), bloom * 1.3 * force, burst(random, 0.1, 60, 500) / 3)


def opera_gong(random: Generator, _: float, force: float) -> Wave:
    """Its pitch falls after the blow."""
    modes = [(245, 2.5, 1.8), (492, 1.5, 1.4), *plate(random, 380, 5200, 1.7, 50)]
    return layered(
        peaked(ringing(modes, 1.9, 0.13 * force, 0.22)), burst(random, 0.3, 900, 6000) / 4
    )


def hand_gong(random: Generator, _: float, force: float) -> Wave:
    """Its pitch rises after the blow."""
    modes = [(700, 3.5, 1.0), (1405, 1.2, 0.7), *plate(random, 1100, 6500, 0.6, 18)]
    return layered(peaked(ringing(modes, 1.1, -0.15 * force, 0.09)), wood(random, 1500, 0.03) / 4)


def cymbals(random: Generator, _: float, force: float) -> Wave:
    seconds = 0.25 + 1.5 * force**3
    metal = peaked(ringing(plate(random, 520, 10000, seconds * 1.3, 110), seconds))
    return layered(metal, 0.6 * burst(random, seconds * 0.8, 2500, 9000, 0.003))


def bell(random: Generator, first: float, seconds: float, shape: dict[float, float]) -> Wave:
    """No bell is quite round, so each of its modes is a pair that beats."""
    modes: list[Mode] = []
    for ratio, amplitude in shape.items():
        length, beat = seconds / ratio**0.75, random.uniform(0.5, 1.6) * ratio**0.5
        modes += [(first * ratio, amplitude, length), (first * ratio + beat, amplitude / 3, length)]
    tone = waves.faded(peaked(ringing(modes, min(seconds, 9))), 0.001, 0)
    return layered(tone, 0.18 * burst(random, 0.03, first, min(first * 9, 12000)))


def bronze_bell(random: Generator, first: float, force: float) -> Wave:
    shape = {1: 1, 1.19: 0.08, 2.4: 0.35 * force, 3.0: 0.4 * force, 4.2: 0.2, 5.43: 0.12, 6.8: 0.06}
    return bell(random, first, 3.2 * (440 / first) ** 0.4, shape)


def temple_bell(random: Generator, first: float, force: float) -> Wave:
    shape = {1: 1, 2: 0.6, 2.98: 0.7, 4.1: 0.35, 5.4: 0.4 * force, 6.9: 0.25, 8.9: 0.16, 11.3: 0.1}
    return bell(random, first, 11, shape)


def chime(random: Generator, first: float, force: float) -> Wave:
    return bell(random, first, 2.6, {1: 1, 2.76: 0.3 * force, 5.4: 0.1 * force})


def stone_chime(random: Generator, first: float, force: float) -> Wave:
    return bell(random, first, 1.1, {1: 1, 2.3: 0.3 * force, 3.9: 0.2 * force, 6.2: 0.06})


BIG_DRUM = Struck(big_drum, 0)
HALL_DRUM = Struck(hall_drum, -0.35)
WOODBLOCK = Struck(woodblock, 0.55)
WOODEN_FISH = Struck(wooden_fish, 0.4)
GREAT_GONG = Struck(great_gong, -0.15)
OPERA_GONG = Struck(opera_gong, -0.45)
HAND_GONG = Struck(hand_gong, 0.5)
CYMBALS = Struck(cymbals, 0.3)
BELLS = Struck(bronze_bell, 0.3)
TEMPLE_BELL = Struck(temple_bell, -0.1)
CHIMES = Struck(chime, 0.5)
STONES = Struck(stone_chime, 0.4)
