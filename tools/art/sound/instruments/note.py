"""What a player is asked for, and what comes back."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from numpy.random import Generator

from art.sound.waves import Wave

PENTATONIC = (0, 2, 4, 7, 9)

VIBRATO, SLIDE_UP, SLIDE_DOWN, GRACE, TREMOLO, SWEEP, HARMONIC, ACCENT, SHORT = "~/v^*@o>!"


@dataclass(frozen=True)
class Note:
    start: float
    seconds: float
    pitch: int
    force: float = 0.8
    marks: str = ""
    key: int = 60  # the pitch of the scale's first degree

    @property
    def end(self) -> float:
        return self.start + self.seconds

    def interval(self, steps: int) -> int:
        """Semitones to the note so many steps along the scale, which ornaments keep to."""
        semitones = 0
        for _ in range(abs(steps)):
            semitones += 1 if steps > 0 else -1
            while (self.pitch + semitones - self.key) % 12 not in PENTATONIC:
                semitones += 1 if steps > 0 else -1
        return semitones


class Sounding(NamedTuple):
    start: float
    wave: Wave
    pan: float


class Instrument(Protocol):
    def play(self, notes: Sequence[Note], random: Generator) -> Iterator[Sounding]: ...
