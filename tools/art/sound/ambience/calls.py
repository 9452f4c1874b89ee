"""What sounds now and then."""

import numpy as np
from numpy.random import Generator

from art.sound import throat, waves
from art.sound.ambience.beds import bubble
from art.sound.effects.stuff import chimes, crackle, fluttering, whoosh
from art.sound.instruments import struck
from art.sound.throat import whistle
from art.sound.waves import Wave, layered


def sparrow(random: Generator) -> Wave:
    pitch = random.uniform(3400, 4400)
    starts = np.cumsum(random.uniform(0.13, 0.3, random.integers(2, 6)))
    tune = {0: pitch * 0.8, 0.3: pitch * 1.2, 0.6: pitch * 0.9, 1: pitch}
    return layered(*((at, whistle(random.uniform(0.05, 0.09), tune, 0.2)) for at in starts))


def warbler(random: Generator) -> Wave:
    """A few slurs, and then a trill."""
    notes, at = [], 0.0
    for seconds, *pitches in random.uniform((0.09, 2e3, 2e3, 2e3), (0.24, 4e3, 4e3, 4e3), (4, 4)):
        notes.append((at, whistle(seconds, dict(zip((0, 0.4, 1), pitches, strict=True)))))
        at += seconds + 0.05
    pitch = random.uniform(3600, 5000)
    for index in range(random.integers(4, 11)):
        notes.append((at + 0.062 * index, 0.9**index * whistle(0.045, {0: pitch, 1: pitch * 0.65})))
    return layered(*notes)


def cuckoo(random: Generator) -> Wave:
    """The four-note cuckoo of the south."""
    pitches = np.array((1480, 1320, 1400, 1080)) * random.uniform(0.98, 1.02)
    notes = [whistle(0.17, {0: pitch * 0.96, 0.3: pitch, 1: pitch * 0.94}) for pitch in pitches]
    return layered(*((0.23 * index, note) for index, note in enumerate(notes)))


def owl(random: Generator) -> Wave:
    pitch = random.uniform(370, 400)
    tune = {0: pitch * 0.93, 0.3: pitch, 1: pitch * 0.9}
    return layered(whistle(0.35, tune), (0.75, whistle(0.14, tune)), (0.98, whistle(0.55, tune)))


def repeated(random: Generator, voice: throat.Throat, seconds: float, vowels: str) -> Wave:
    starts = np.cumsum(random.uniform(1.7, 2.3, random.integers(2, 5))) * seconds
    tune = {0: 0.9, 0.25: 1.15, 1: 0.8}
    return layered(*((at, voice.cry(random, seconds, tune, vowels)) for at in starts))


def crow(random: Generator) -> Wave:
    return repeated(random, throat.CROW, 0.3, "uh a a")


def dog(random: Generator) -> Wave:
    return repeated(random, throat.Throat(360, 1.05, 0.55, 0.3), 0.16, "o a u")


def hen(random: Generator) -> Wave:
    return repeated(random, throat.Throat(430, 0.7, 0.3, 0.1), 0.09, "u o")


def frog(random: Generator) -> Wave:
    return fluttering(repeated(random, throat.Throat(240, 0.8, 0.3, 0.05), 0.2, "o e"), 36, 36, 1)


def eagle(random: Generator) -> Wave:
    return throat.EAGLE.cry(random, 1, {0: 0.9, 0.1: 1.2, 1: 0.8}, "e a", throat.HELD)


def drill(random: Generator) -> Wave:
    """Disciples shout together as they strike."""
    shouts = [
        (1.15 * blow + late, throat.MAN.cry(random, 0.24, {0: 1.2, 0.3: pitch, 1: 1.1}, vowels))
        for blow, vowels in enumerate(("e i", "o u", "a a"))
        for late, pitch in random.uniform((0, 1.25), (0.08, 1.8), (6, 2))
    ]
    return layered(*shouts)


def knocking_stems(random: Generator) -> Wave:
    starts = np.cumsum(random.uniform(0.07, 0.4, random.integers(2, 6)))
    pitches = random.uniform(380, 950, 2)
    knocks = [struck.wood(random, random.choice(pitches), 0.16) * random.random() for _ in starts]
    return layered(*zip(starts, knocks, strict=True))


def creak(random: Generator) -> Wave:
    """Wood sticks and slips."""
    seconds = random.uniform(0.5, 1)
    slips = (
        np.diff(waves.angle(waves.contour(seconds, {0: 22, 0.6: random.uniform(50, 90), 1: 35})))
        < 0
    )
    wave = waves.convolved(
        slips.astype(np.float32), struck.wood(random, random.uniform(420, 700), 0.04)
    )
    return waves.faded(wave, seconds / 3, seconds / 3)


def wind_chimes(random: Generator) -> Wave:
    """Tuned to the key of the temple's music."""
    starts = np.cumsum(random.uniform(0.1, 0.55, random.integers(3, 7)))
    notes = [chimes(random, (random.choice((89, 91, 96, 101)),), 0, 2.4) for _ in starts]
    return layered(
        *((at, note * random.uniform(0.3, 1)) for at, note in zip(starts, notes, strict=True))
    )


def drip(random: Generator) -> Wave:
    return layered(0.2 * waves.burst(random, 0.006, 2000, 7000), (0.008, bubble(random, 650, 1900)))


def pebbles(random: Generator) -> Wave:
    return crackle(random, 1.1, 14, 700, 3200)


def bats(random: Generator) -> Wave:
    wings = fluttering(whoosh(random, 1.5, {0: 700, 1: 1100}, 0.7, 0.4), 15, 12, 1)
    squeaks = [(at, whistle(0.025, {0: 8000, 1: 5500}) / 3) for at in random.uniform(0.2, 1.1, 6)]
    return layered(wings, *squeaks)


def thunder(random: Generator) -> Wave:
    roll = whoosh(random, 7, {0: 170, 0.3: 95, 1: 55}, 0.8, 0.14)
    return roll * (1 + 0.8 * waves.wander(random, len(roll), 36))


def far_drums(random: Generator) -> Wave:
    beats = (0, 0.9, 1.8, 2.25, 2.7)
    return layered(*((at, struck.big_drum(random, 0, 0.4)) for at in beats))
