"""The pattern that src/view/water.c runs waves through."""

import numpy as np

from art.paint import coordinates, noise
from art.vec import Array, smoothstep

SIZE = (512, 256)
WAVES = 22  # down the pattern; a whole number, so that it loops


def pattern() -> Array:
    """Red is the phase of the wave, green the strength of its gleam, blue the phase of the foam."""
    rng = np.random.default_rng(51)
    _, y = coordinates(SIZE)
    bends = 0.5 * noise(rng, SIZE, (64, 32), 1) + 0.1 * noise(rng, SIZE, (14, 9), 1)
    phase = (bends - y * WAVES / SIZE[1]) % 1
    patches = noise(rng, SIZE, (17, 5), 1) + 0.45 * noise(rng, SIZE, (90, 40), 1)
    surge = 0.35 * noise(rng, SIZE, (60, 30), 1) + 0.05 * noise(rng, SIZE, (8, 5), 1)
    return np.dstack([phase, smoothstep(-0.3, 2.4, patches), surge % 1])
