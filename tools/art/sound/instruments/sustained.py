"""Flutes, fiddles and reeds that play one line. A phrase is one unbroken tone, steered."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.random import Generator

from art.sound import waves
from art.sound.instruments import note as marks
from art.sound.instruments.body import Body, resonated
from art.sound.instruments.note import Note, Sounding
from art.sound.waves import RATE, TAU, Wave

# Pitch and force are worked out once in this many samples.
STRIDE = 42
STEPS_A_SECOND = RATE / STRIDE
CYCLE = 8192
RELEASE_SECONDS = 0.14
BREATH_SECONDS = 0.13


@dataclass(frozen=True)
class Sustained:
    body: Body
    overtones: tuple[float, ...]
    air: float  # the hiss of breath or bow
    air_band: tuple[float, float]
    chiff: float  # how much more of that there is as a note starts
    attack: float
    glide: float  # seconds from one pitch to the next
    vibrato: float  # semitones
    vibrato_hertz: float
    flutter: float  # how far the force follows the vibrato
    pan: float

    def play(self, notes: Sequence[Note], random: Generator) -> Iterator[Sounding]:
        for phrase in phrases(notes):
            yield Sounding(phrase[0].start, self.tone(phrase, random), self.pan)

    def tone(self, phrase: Sequence[Note], random: Generator) -> Wave:
        pitch, force, onsets = self.steer(phrase, random)
        frequencies = 440 * 2 ** ((pitch - 69) / 12)
        phase = waves.angle(spread_out(frequencies))
        places = (phase * (CYCLE / TAU)).astype(np.int32)
        count = min(len(self.overtones), int(waves.HIGHEST_HERTZ / frequencies.max()))
        wave = np.zeros_like(phase)
        # The higher overtones come later and leave sooner, and each group wavers on its own.
        for group, cycle in enumerate(cycles(self.overtones[:count])):
            waver = waves.wander(random, len(force), len(force) / STEPS_A_SECOND * 9)
            strength = force ** (1 + 0.45 * group) * (1 + (0.03 + 0.09 * group) * waver)
            wave += cycle.take(places, mode="wrap") * spread_out(strength)
        offset = int(random.integers(RATE))
        span = np.arange(offset, offset + len(wave))
        air = spread_out(self.air * (force**0.7 + self.chiff * onsets))
        # Air comes in puffs, one a cycle, and the pipe or string rings with some of it.
        wave += air * hiss(*self.air_band).take(span, mode="wrap") * (1 + 0.6 * np.sin(phase))
        wave += (
            air * hiss(15, 110).take(span, mode="wrap") * (np.cos(phase) + np.sin(2 * phase) / 2)
        )
        return resonated(self.body, waves.faded(wave, 0.006, 0.03))

    def evenness(self, pitch: int) -> float:
        """A player leans on the notes that the body passes poorly."""
        at = waves.hertz(pitch) * np.arange(1, len(self.overtones) + 1)
        passed = np.linalg.norm(self.body.response(at) * self.overtones)
        return float(passed / np.linalg.norm(self.overtones)) ** -0.55

    def steer(self, phrase: Sequence[Note], random: Generator) -> tuple[Wave, Wave, Wave]:
        """The pitch, the force and the fresh starts along a phrase."""
        seconds = phrase[-1].end - phrase[0].start - breath(phrase[-1])
        time = np.arange(int((seconds + RELEASE_SECONDS) * STEPS_A_SECOND)) / STEPS_A_SECOND
        pitch, force, depth, onsets = np.zeros((4, len(time)))
        before = None
        for note in phrase:
            span = time >= note.start - phrase[0].start
            since = time[span] - (note.start - phrase[0].start)
            pitch[span] = note.pitch + ornament(note, since) + random.normal(0, 0.025)
            force[span] = note.force * swell(note, since) * self.evenness(note.pitch)
            wide = 1.35 if marks.VIBRATO in note.marks else 0.8
            depth[span] = (
                wide * waves.ease((since - 0.16) / 0.55) * (marks.TREMOLO not in note.marks)
            )
            afresh = before is None or before == note.pitch or marks.ACCENT in note.marks
            onsets[span] = np.exp(-since / 0.035) * (1 if afresh else 0.3)
            before = note.pitch
        onsets = smoothed(onsets, 0.016)
        rate = self.vibrato_hertz * (1 + 0.09 * waves.wander(random, len(time), seconds * 1.5))
        shake = smoothed(depth, 0.06) * np.sin(TAU * np.cumsum(rate) / STEPS_A_SECOND)
        pitch = smoothed(pitch, self.glide) + self.vibrato * shake
        pitch += 0.035 * waves.wander(random, len(time), seconds * 4) - 0.2 * onsets
        pitch += 0.025 * waves.wander(random, len(time), seconds * 45)
        force = smoothed(force, 0.04) * (1 + self.flutter * shake) * (1 - 0.8 * onsets)
        force *= waves.ease(time / self.attack) * waves.ease((time[-1] - time) / RELEASE_SECONDS)
        return pitch, force, onsets * phrase[0].force


def breath(note: Note) -> float:
    """The time that the player takes from the end of a note."""
    if marks.SHORT in note.marks:
        return max(note.seconds * 0.6, note.seconds - 0.08)
    return BREATH_SECONDS if note.seconds > 1.1 and marks.VIBRATO in note.marks else 0


def phrases(notes: Sequence[Note]) -> Iterator[Sequence[Note]]:
    first = 0
    for index, note in enumerate(notes, 1):
        if index == len(notes) or breath(note) or notes[index].start > note.end + 0.08:
            yield notes[first:index]
            first = index


def ornament(note: Note, since: np.ndarray) -> np.ndarray:
    semitones = np.zeros_like(since)
    arrived = waves.ease(since / min(0.2, note.seconds / 2))
    if marks.SLIDE_UP in note.marks:
        semitones += note.interval(-1) * (1 - arrived)
    if marks.SLIDE_DOWN in note.marks:
        semitones += note.interval(1) * (1 - arrived)
    if marks.GRACE in note.marks:
        semitones += note.interval(1) * (since < min(0.065, note.seconds / 3))
    if marks.TREMOLO in note.marks:
        trilling = since < note.seconds * 0.7
        semitones += note.interval(1) * trilling * (np.sin(TAU * (6 + since) * since) < 0)
    return semitones


def swell(note: Note, since: np.ndarray) -> np.ndarray:
    """A long note grows and then tapers. A short one has no time to."""
    length = min(1, note.seconds / 1.6)
    return 1 + length * np.interp(
        since / note.seconds, (0, 0.4, 0.7, 1), (-0.2, 0.08, -0.05, -0.45)
    )


def smoothed(steps: np.ndarray, seconds: float) -> np.ndarray:
    reach = max(1, round(seconds * STEPS_A_SECOND / 2))
    window = np.hanning(2 * reach + 3)[1:-1]
    return np.convolve(np.pad(steps, reach, mode="edge"), window / window.sum(), "valid")


def spread_out(steps: np.ndarray) -> Wave:
    steps = steps.astype(np.float32)
    ramp = np.arange(STRIDE, dtype=np.float32) / STRIDE
    return (steps[:-1, None] + np.diff(steps)[:, None] * ramp).ravel()


@cache
def hiss(low: float, high: float) -> Wave:
    return waves.noise(waves.chance("hiss"), 6, waves.band(low, high))


@cache
def cycles(overtones: tuple[float, ...]) -> Wave:
    """One cycle each of the fundamental, the next three overtones, and the rest."""
    turn = np.arange(CYCLE) * TAU / CYCLE
    groups = np.zeros((3, CYCLE), np.float32)
    for number, amplitude in enumerate(overtones, 1):
        groups[(number > 1) + (number > 4)] += amplitude * np.sin(number * turn + 0.4 * number**2)
    return groups


def sawtooth(count: int, slope: float) -> tuple[float, ...]:
    return tuple(number**-slope for number in range(1, count + 1))


# The reed membrane over one of the dizi's holes buzzes, which lifts the high odd overtones.
DIZI = Sustained(
    Body(280, 9000, ((4200, 1.5),), 0.012),
    (1, 0.36, 0.4, 0.13, 0.2, 0.07, 0.11, 0.04, 0.055, 0.02, 0.025, 0.01, 0.012),
    air=0.04, air_band=(1400, 7000), chiff=3, attack=0.05, glide=0.022,
    vibrato=0.16, vibrato_hertz=5.6, flutter=0.13, pan=0.15,
)  # fmt: skip
XIAO = Sustained(
    Body(180, 6000, ((900, 1.2),), 0.012),
    (1, 0.22, 0.2, 0.05, 0.04, 0.012, 0.008),
    air=0.055, air_band=(600, 3600), chiff=2, attack=0.13, glide=0.04,
    vibrato=0.13, vibrato_hertz=4.7, flutter=0.17, pan=0.22,
)  # fmt: skip
XUN = Sustained(
    Body(160, 3500, (), 0.012),
    (1, 0.07, 0.06, 0.012),
    air=0.06, air_band=(350, 1900), chiff=1.5, attack=0.18, glide=0.1,
    vibrato=0.17, vibrato_hertz=4.2, flutter=0.15, pan=0.25,
)  # fmt: skip
# The erhu's small drum of snakeskin passes little of the fundamental, and sings through its nose.
ERHU = Sustained(
    Body(380, 4600, ((620, 1.7), (1100, 2.1), (1650, 0.6), (2350, 1.7), (3500, 1.2)), 0.035),
    sawtooth(30, 1.12),
    air=0.018, air_band=(1500, 6000), chiff=3.5, attack=0.09, glide=0.075,
    vibrato=0.27, vibrato_hertz=6.0, flutter=0.07, pan=-0.14,
)  # fmt: skip
SUONA = Sustained(
    Body(480, 5200, ((1350, 2.2), (2700, 1.6)), 0.014),
    sawtooth(22, 0.8),
    air=0.03, air_band=(1500, 6000), chiff=2, attack=0.035, glide=0.04,
    vibrato=0.24, vibrato_hertz=6.3, flutter=0.06, pan=0.1,
)  # fmt: skip
