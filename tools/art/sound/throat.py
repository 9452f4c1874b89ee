"""Cries of people and beasts: the overtones of the vocal folds, through a mouth that moves."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from art.sound import waves
from art.sound.waves import Contour, Wave

# A man's first three formants, in hertz.
VOWELS = {
    "a": (760, 1220, 2600),
    "e": (560, 1800, 2550),
    "i": (320, 2200, 2950),
    "o": (500, 850, 2500),
    "u": (340, 780, 2300),
    "uh": (620, 1180, 2450),
}
UPPER_FORMANTS = (3500, 4400, 5300)
WIDTHS = (110, 130, 190, 280, 380, 500)
BARK = {0: 0.3, 0.12: 1, 0.45: 0.75, 1: 0}
HELD = {0: 0.2, 0.1: 1, 0.65: 0.8, 1: 0}


@dataclass(frozen=True)
class Throat:
    hertz: float
    size: float  # of the mouth and throat, beside a man's
    rough: float  # 0 sings, and 1 roars
    breath: float

    def cry(
        self, random: Generator, seconds: float, tune: Contour, vowels: str, force: Contour = BARK
    ) -> Wave:
        """`tune` is in multiples of its own pitch, and the vowels share the time evenly."""
        seconds *= random.uniform(0.9, 1.1)
        count = waves.samples(seconds)
        pitch = self.hertz * random.uniform(0.93, 1.07) * waves.contour(seconds, tune)
        pitch *= 1 + 0.025 * waves.wander(random, count, seconds * 16)
        pitch *= 1 + (0.012 + 0.1 * self.rough) * waves.wander(random, count, seconds * 170)
        effort = waves.contour(seconds, force)
        formants = np.array([VOWELS[vowel] for vowel in vowels.split()]) / self.size
        voiced = self.folds(pitch, effort, moving(formants, seconds))
        # A strained throat skips beats, which sounds an octave down, and rattles.
        voiced *= 1 + 0.7 * self.rough * np.sin(waves.angle(pitch / 2))
        voiced *= 1 + 0.6 * self.rough * waves.wander(random, count, seconds * 75)
        mouth = list(formants.mean(axis=0))
        air = waves.noise(
            random, seconds, lambda at: self.tract(at, mouth) * waves.band(500, 6e3, 1)(at)
        )
        air *= 1 + 0.6 * np.sin(waves.angle(pitch))
        wave = voiced / waves.rms(voiced) * effort**1.3 + self.breath * air * effort**0.6
        return waves.overdriven(waves.faded(wave, 0.008, 0.03), 1 + 1.5 * self.rough)

    def folds(self, pitch: Wave, effort: Wave, formants: list[Wave]) -> Wave:
        phase = waves.angle(pitch)
        wave = np.zeros_like(pitch)
        for number in range(1, int(5200 / self.size / np.median(pitch)) + 2):
            # A shout is brighter than a sigh.
            strength = number ** (0.7 * effort - 1.25) * self.tract(pitch * number, formants)
            wave += strength * np.sin(number * phase)
        return wave

    def tract(self, at: np.ndarray, formants: list[Wave]) -> np.ndarray:
        response = np.ones_like(at)
        centres = [*formants, *np.array(UPPER_FORMANTS) / self.size]
        for centre, width in zip(centres, WIDTHS, strict=True):
            response /= np.hypot(1 - (at / centre) ** 2, at * width / self.size / centre**2)
        return response


def moving(formants: np.ndarray, seconds: float) -> list[Wave]:
    shares = np.linspace(0, 1, len(formants))
    return [waves.contour(seconds, dict(zip(shares, track, strict=True))) for track in formants.T]


def whistle(seconds: float, tune: Contour, overtone: float = 0.08) -> Wave:
    """A bird's note. `tune` is in hertz."""
    phase = waves.angle(waves.contour(seconds, tune))
    return waves.faded(np.sin(phase) + overtone * np.sin(2 * phase), seconds / 4, seconds / 2)


MAN = Throat(155, 1, 0.22, 0.2)
WOMAN = Throat(320, 0.85, 0.07, 0.2)
OGRE = Throat(72, 1.55, 0.9, 0.35)
WOLF = Throat(430, 0.95, 0.06, 0.06)
SNARL = Throat(105, 1.05, 0.9, 0.45)
TIGER = Throat(88, 1.45, 1, 0.7)
BOAR = Throat(95, 1.15, 0.85, 0.5)
SQUEAL = Throat(880, 0.6, 0.45, 0.25)
CROW = Throat(380, 0.62, 0.8, 0.4)
EAGLE = Throat(2300, 0.3, 0.25, 0.15)
