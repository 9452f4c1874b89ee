"""What sounds all the time. Each is a stereo loop with an RMS of 1."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from art.sound import room, throat, waves
from art.sound.waves import RATE, Wave

COUNT = 2**21
SECONDS = COUNT / RATE


def even(loop: Wave) -> Wave:
    return loop / waves.rms(loop)


def gusts(random: Generator) -> Wave:
    """From 0 to 1."""
    return 0.5 + 0.36 * waves.wander(random, COUNT, 11) + 0.14 * waves.wander(random, COUNT, 47)


def passing(strength: Wave) -> Wave:
    """A gust reaches one ear before the other."""
    return np.stack([strength, np.roll(strength, RATE // 2)])


def hush(random: Generator, low: float, high: float, order: float = 1) -> Wave:
    return even(waves.filtered(random.standard_normal((2, COUNT)), waves.band(low, high, order)))


def wind(random: Generator, strength: Wave, centre: float, octaves: float = 0.9) -> Wave:
    """A narrow band howls."""
    ears = passing(strength)
    air = np.stack([waves.swept_noise(random, centre * (0.5 + ear), octaves, 512) for ear in ears])
    return even(air * (0.2 + ears**2))


def leaves(random: Generator, strength: Wave, low: float) -> Wave:
    shiver = np.stack([waves.wander(random, COUNT, SECONDS * 28) for _ in range(2)])
    return even(
        hush(random, low, low * 3, 2) * (0.06 + passing(strength) ** 3) * (1 + 0.4 * shiver)
    )


def grains(random: Generator, make: Callable[[], Wave], a_second: float, unevenness: float) -> Wave:
    """A great many small sounds, a few near and most far."""
    kinds = [make() for _ in range(48)]
    track = np.zeros((2, COUNT + RATE), np.float32)
    for start, near, pan in random.uniform(
        (0, 0.1, -1), (SECONDS, 1, 1), (int(a_second * SECONDS), 3)
    ):
        kind = kinds[random.integers(len(kinds))]
        waves.add(track, start, room.placed(kind * near**unevenness, pan))
    return even(waves.wrapped(track, COUNT))


def bubble(random: Generator, low: float, high: float) -> Wave:
    """It rings, and its pitch rises as it nears the surface."""
    pitch = low * (high / low) ** random.random()
    seconds = 0.02 + 45 / pitch
    return waves.faded(
        waves.ringing([(pitch * 1.6, 1, seconds)], seconds, -0.4, seconds / 2), 0.001, 0
    )


def stream(random: Generator) -> Wave:
    babble = grains(random, lambda: bubble(random, 320, 2200), 150, 2.5)
    return even(babble + 0.8 * hush(random, 220, 1100) * (0.8 + 0.4 * gusts(random)))


def rain(random: Generator) -> Wave:
    drops = grains(
        random, lambda: waves.burst(random, 0.02, 900, random.uniform(1800, 6500)), 130, 4
    )
    return even(0.8 * drops + hush(random, 900, 4200, 1.5) * (0.75 + 0.5 * gusts(random)))


def fire(random: Generator) -> Wave:
    snaps = grains(random, lambda: waves.burst(random, 0.014, 700, random.uniform(2e3, 7e3)), 20, 5)
    licks = 1 + 0.5 * waves.wander(random, COUNT, SECONDS * 7)
    return even(0.5 * snaps + hush(random, 70, 320, 1.5) * licks)


def crickets(random: Generator, count: int) -> Wave:
    loop = np.zeros((2, COUNT + RATE), np.float32)
    for pitch, apart, pan in random.uniform((3700, 0.38, -0.9), (5000, 0.8, 0.9), (count, 3)):
        pulse = throat.whistle(0.022, {0: pitch, 1: pitch * 0.96}, 0)
        chirp = room.placed(waves.layered(*((0.032 * n, pulse) for n in range(4))), pan)
        starts = np.arange(0, SECONDS, apart)
        # Each sings in bouts.
        for start, mood in zip(starts, waves.wander(random, len(starts), 9), strict=True):
            waves.add(loop, start + random.uniform(0, 0.03), chirp * max(0, mood + 0.4))
    return even(waves.wrapped(loop, COUNT))


def banners(random: Generator, strength: Wave) -> Wave:
    flaps = (
        0.5 + 0.5 * np.stack([waves.wander(random, COUNT, SECONDS * 19) for _ in range(2)])
    ) ** 5
    return even(hush(random, 160, 1100, 1.5) * flaps * passing(strength) ** 1.5)
