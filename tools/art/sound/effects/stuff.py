"""What effects are built from: air, flesh, steel and sparkle. Each comes with a peak of 1."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from art.sound import waves
from art.sound.instruments import struck
from art.sound.waves import Contour, Wave, burst, layered, peaked, ringing


class Effect(NamedTuple):
    make: Callable[[Generator], Wave]
    loudness: float  # LUFS, at its loudest
    takes: int = 1


def whoosh(
    random: Generator, seconds: float, tune: Contour, octaves: float = 0.5, crest: float = 0.3
) -> Wave:
    """Something passing through the air. `tune` is in hertz, and it is loudest at `crest`."""
    centres = waves.contour(seconds, tune) * random.uniform(0.9, 1.1)
    shape = waves.ease(waves.contour(seconds, {0: 0, crest: 1, 1: 0})) ** 1.6
    return peaked(waves.swept_noise(random, centres, octaves) * shape)


def fluttering(wave: Wave, first: float, last: float, depth: float) -> Wave:
    """It beats from `first` to `last` times a second."""
    return wave * (
        1 - depth * (0.5 + 0.5 * np.sin(waves.angle(np.linspace(first, last, len(wave)))))
    )


def thud(random: Generator, lowest: float, seconds: float) -> Wave:
    lowest *= random.uniform(0.92, 1.08)
    body = ringing([(lowest, 1, seconds), (lowest * 1.7, 0.4, seconds / 2)], seconds, 1.4, 0.018)
    return waves.overdriven(layered(body, 0.6 * burst(random, seconds * 0.7, lowest, 700)), 2.2)


def steel(random: Generator, lowest: float, seconds: float) -> Wave:
    """A blade rings as a free bar does, both flatwise and edgewise."""
    lowest *= random.uniform(0.92, 1.08)
    modes = [
        (lowest * ratio * detune, random.uniform(0.4, 1), seconds / ratio**0.35)
        for ratio in (1, 1.23, 1.47, 1.81, 2.09, 2.76, 3.17, 3.62, 4.4, 5.4)
        for detune in (1, random.uniform(1.002, 1.012))
    ]
    return peaked(ringing(modes, seconds))


def crackle(random: Generator, seconds: float, count: int, low: float, high: float) -> Wave:
    """Small snaps that thin out: splinters, grit or sparks."""
    snaps = [
        (share**1.6 * seconds, burst(random, 0.012, low, high, 0.0003) * (1 - 0.85 * share) * force)
        for share, force in random.uniform((0, 0.3), 1, (count, 2))
    ]
    return peaked(layered(*snaps))


def chimes(random: Generator, pitches: tuple[int, ...], apart: float, seconds: float = 1) -> Wave:
    shape = {1: 1, 2.76: 0.2, 5.4: 0.05}
    notes = [struck.bell(random, waves.hertz(pitch), seconds, shape) for pitch in pitches]
    return peaked(layered(*((index * apart, note) for index, note in enumerate(notes))))


def hum(seconds: float, tune: Contour, crest: float) -> Wave:
    """The sound of qi: a tone that beats against its neighbours."""
    pitch = waves.contour(seconds, tune)
    partials = ((1, 1), (1.012, 0.7), (1.5, 0.35), (2.006, 0.4), (3.01, 0.15))
    wave = np.sum([size * np.sin(waves.angle(pitch * ratio)) for ratio, size in partials], axis=0)
    return peaked(wave * waves.ease(waves.contour(seconds, {0: 0, crest: 1, 1: 0})) ** 1.5)


def flames(random: Generator, seconds: float, tune: Contour, crest: float) -> Wave:
    roar = whoosh(random, seconds, tune, 1.1, crest)
    roar *= 1 + 0.6 * waves.wander(random, len(roar), seconds * 45)
    return peaked(layered(roar, (0.05, 0.3 * crackle(random, seconds, 22, 1200, 7000))))
