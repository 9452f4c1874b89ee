"""Where a sound stands, and the space that answers it."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from art.sound import waves
from art.sound.waves import Wave


@dataclass(frozen=True)
class Room:
    seconds: float  # to die away, in the middle of the range
    wet: float  # the echo's amplitude, beside the sound's own


OPEN_AIR = Room(0.7, 0.16)
YARD = Room(1.2, 0.33)
COURTYARD = Room(1.6, 0.4)
HALL = Room(2.3, 0.5)
VALLEY = Room(3.2, 0.6)
CAVERN = Room(4.5, 0.85)

# Air and walls take the treble first: a band's limits, and its share of the room's time.
BANDS = ((90, 350, 1.05), (350, 1500, 1.0), (1500, 4000, 0.72), (4000, 9000, 0.4))


def placed(wave: Wave, pan: float) -> Wave:
    """From -1 at the left to 1 at the right, at an even power."""
    turn = (np.clip(pan, -1, 1) + 1) * np.pi / 4
    return np.array([[np.cos(turn)], [np.sin(turn)]], np.float32) * wave


@cache
def impulse(room: Room, ear: int) -> Wave:
    random = waves.chance(room, ear)
    time = waves.clock(room.seconds)
    white = random.standard_normal(len(time))
    tail = np.zeros_like(time)
    for low, high, share in BANDS:
        dying = np.exp(-waves.DIED_AWAY * time / (room.seconds * share))
        tail += waves.filtered(white, waves.band(low, high, 3)) * dying
    echo = tail * waves.ease((time - 0.018) / 0.05)
    # The nearest walls answer one by one, before the rest merges.
    for delay in random.uniform(0.011, 0.07, 9):
        tap = waves.burst(random, 0.003, 200, 5000, 0.0002)
        waves.add(echo, delay, tap * float(np.abs(tail).max() * 0.02 / delay))
    at = np.fft.rfftfreq(len(echo), 1 / waves.RATE)
    middle = np.abs(np.fft.rfft(echo))[(at > 300) & (at < 2000)]
    return echo * (room.wet / waves.rms(middle))


def heard_in(room: Room, wave: Wave) -> Wave:
    """With the room's echo and its tail. Mono stays mono."""
    if wave.ndim == 1:
        return waves.layered(wave, waves.convolved(wave, impulse(room, 0)))
    # Each wall hears both sides.
    sent = 0.75 * wave + 0.3 * wave[::-1]
    ears = np.stack([impulse(room, 0), impulse(room, 1)])
    return waves.layered(wave, waves.convolved(sent, ears))
