"""The box, skin or bell that colours an instrument."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from art.sound import waves
from art.sound.waves import Wave


@dataclass(frozen=True)
class Body:
    low: float  # it is too small to radiate what is below this
    high: float
    resonances: tuple[tuple[float, float], ...]  # hertz, and the gain there
    seconds: float = 0.06

    def response(self, at: np.ndarray) -> np.ndarray:
        gains = waves.band(self.low, self.high)(at) + 1e-4
        for centre, height in self.resonances:
            gains *= 1 + (height - 1) * waves.hill(at, centre, 0.22)
        return gains


@cache
def impulse(body: Body) -> Wave:
    """A few broad resonances, and the many narrow ones that make each overtone differ."""
    size = 4096
    at = np.fft.rfftfreq(size, 1 / waves.RATE)
    # Folding the cepstrum gives the minimum phase, so that nothing sounds before the attack.
    cepstrum = np.fft.irfft(np.log(body.response(at)))
    cepstrum[1 : size // 2] *= 2
    cepstrum[size // 2 + 1 :] = 0
    broad = np.fft.irfft(np.exp(np.fft.rfft(cepstrum)))[: size // 2]
    narrow = waves.burst(waves.chance(body), body.seconds, 250, 12000)
    narrow *= 0.3 / np.linalg.norm(narrow)
    narrow[0] += 1
    return waves.convolved(broad, narrow)


def resonated(body: Body, wave: Wave) -> Wave:
    return waves.convolved(wave, impulse(body))
