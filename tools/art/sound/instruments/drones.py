"""What holds chords: the sheng's reeds, and a section of low fiddles."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.random import Generator

from art.sound import waves
from art.sound.instruments import note as marks
from art.sound.instruments.body import Body, resonated
from art.sound.instruments.note import Note, Sounding
from art.sound.instruments.sustained import CYCLE, cycles, hiss, sawtooth
from art.sound.waves import TAU, Wave

HELD_SECONDS = 9.0


@dataclass(frozen=True)
class Drone:
    body: Body
    overtones: tuple[float, ...]
    players: int
    unrest: float  # semitones that each strays by
    attack: float

    def play(self, notes: Sequence[Note], random: Generator) -> Iterator[Sounding]:
        for note in notes:
            short = marks.SHORT in note.marks
            release = 0.09 if short else min(0.5, note.seconds)
            seconds = min(note.seconds * (0.5 if short else 1) + release, HELD_SECONDS - 1)
            arch = waves.contour(seconds, {0: 1, 1: 0.6} if short else {0: 0.75, 0.5: 1, 1: 0.75})
            attack = 0.018 if short else min(self.attack, note.seconds / 3)
            shape = note.force * waves.faded(arch, attack, release)
            for side in (-1, 1):
                first = waves.samples(random.uniform(0.1, 0.9))
                wave = held(self, note.pitch, side)[first : first + len(shape)]
                yield Sounding(note.start - attack / 4, wave * shape, 0.55 * side)


@lru_cache(maxsize=96)
def held(drone: Drone, pitch: int, side: int) -> Wave:
    random = waves.chance(drone, pitch, side)
    time = waves.clock(HELD_SECONDS)
    count = min(len(drone.overtones), int(9000 / waves.hertz(pitch)))
    cycle = cycles(drone.overtones[:count]).sum(axis=0)
    wave = 0.012 * np.resize(hiss(700, 5000), len(time))
    for _ in range(drone.players):
        stray = waves.wander(random, len(time), HELD_SECONDS * 1.5)
        stray += 0.7 * np.sin(TAU * random.uniform(4.5, 6) * time + random.uniform(0, TAU))
        phase = waves.angle(waves.hertz(pitch) * (1 + drone.unrest * 0.058 * stray))
        places = (phase * (CYCLE / TAU)).astype(np.int32) + int(random.integers(CYCLE))
        wave += cycle.take(places, mode="wrap")
    wave = resonated(drone.body, wave)
    return wave * (0.2 / waves.rms(wave))


SHENG = Drone(
    Body(200, 4200, ((1300, 1.3), (2600, 1.3)), 0.015),
    (1, 0.55, 0.6, 0.28, 0.3, 0.14, 0.15, 0.07, 0.07, 0.04, 0.035, 0.02, 0.015),
    players=1, unrest=0.03, attack=0.45,
)  # fmt: skip
FIDDLES = Drone(
    Body(60, 2600, ((190, 1.5), (430, 1.5), (1100, 1.3)), 0.05),
    sawtooth(48, 1.1),
    players=3, unrest=0.1, attack=0.6,
)  # fmt: skip
