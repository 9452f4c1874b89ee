"""Zithers and lutes: stiff strings, summed overtone by overtone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
from numpy.random import Generator

from art.sound import waves
from art.sound.instruments import note as marks
from art.sound.instruments.body import Body, resonated
from art.sound.instruments.note import Note, Sounding
from art.sound.waves import Mode, Wave

TOUCHES = 4
TREMOLO_HERTZ = 13.5
SWEEP_STRINGS = 9


@dataclass(frozen=True)
class Plucked:
    body: Body
    sustain: float  # seconds, of the A below middle C
    loss: float  # how much sooner the overtones die
    stiffness: float
    place: float  # where it is plucked, as a share of the string
    brightness: float  # hertz: a nail gives more than a fingertip
    click: float
    rings_on: float  # seconds past a note's written end
    slide_seconds: float
    pan: float
    spread: float = 0  # how far apart its lowest and highest strings sound

    def play(self, notes: Sequence[Note], random: Generator) -> Iterator[Sounding]:
        for written in notes:
            for note, rings_on in strokes(written, self.rings_on, random):
                pan = self.pan + self.spread * (note.pitch - 64) / 24
                yield Sounding(note.start, self.pluck(note, rings_on, random), pan)

    def pluck(self, note: Note, rings_on: float, random: Generator) -> Wave:
        touch = int(np.clip(note.force * TOUCHES + random.uniform(-1.2, 0.6), 0, TOUCHES - 1))
        wave = string(self, note.pitch, touch, marks.HARMONIC in note.marks)
        wave = wave[: waves.samples(note.seconds + rings_on)]
        if set(note.marks) & {marks.VIBRATO, marks.SLIDE_UP, marks.SLIDE_DOWN}:
            wave = waves.replayed(wave, self.bend(note, len(wave) / waves.RATE, random))
        return note.force * waves.faded(wave, 0, max(0.03, rings_on * 0.8))

    def bend(self, note: Note, seconds: float, random: Generator) -> Wave:
        """What the left hand does to the string once it sounds, in semitones."""
        time = waves.clock(seconds)
        semitones = np.zeros_like(time)
        taken = min(self.slide_seconds, note.seconds * 0.45)
        for mark, steps in ((marks.SLIDE_UP, -1), (marks.SLIDE_DOWN, 1)):
            if mark in note.marks:
                semitones += note.interval(steps) * (1 - waves.ease(time / taken - 0.4))
        if marks.VIBRATO in note.marks:
            depth = 0.3 * waves.ease((time - 0.15) / 0.3) * np.exp(-time / 2.5)
            # Pressing behind the bridge mostly sharpens.
            semitones += depth * (0.25 + np.sin(waves.TAU * random.uniform(4.4, 5.4) * time))
        return semitones


def strokes(note: Note, rings_on: float, random: Generator) -> Iterator[tuple[Note, float]]:
    """The plucks that a written note takes, and how long each is left to ring."""
    if marks.SWEEP in note.marks:
        for steps in range(1, SWEEP_STRINGS + 1):
            start = note.start - 0.036 * steps**1.08
            force = note.force * (0.55 - 0.03 * steps)
            yield Note(start, 0.1, note.pitch + note.interval(-steps), force), rings_on * 0.7
    if marks.GRACE in note.marks:
        yield Note(note.start - 0.07, 0.07, note.pitch + note.interval(1), note.force * 0.55), 0.08
    if marks.TREMOLO not in note.marks:
        if marks.SHORT in note.marks:
            yield replace(note, seconds=min(note.seconds, 0.1)), 0.09
        else:
            yield note, rings_on
        return
    count = max(2, round(note.seconds * TREMOLO_HERTZ))
    apart = note.seconds / count
    for index in range(count):
        # Five fingers take turns, and the thumb is the strongest.
        finger = (0.66, 0.56, 0.6, 0.5, 0.7)[index % 5]
        swell = 0.8 + 0.25 * np.sin(np.pi * index / count)
        force = note.force * (finger * swell * random.uniform(0.88, 1.1) if index else 0.95)
        start = note.start + apart * (index + random.uniform(-0.07, 0.07))
        yield Note(start, apart, note.pitch, force), 0.1 if index < count - 1 else rings_on / 2


def overtones(strings: Plucked, pitch: int, touch: int, harmonic: bool) -> Iterator[Mode]:
    random = waves.chance(strings, pitch, touch)
    first = waves.hertz(pitch)
    place = strings.place * random.uniform(0.85, 1.15)
    cutoff = 1.3 * first if harmonic else strings.brightness * (0.5 + 0.22 * touch)
    for number in range(1, min(56, int(12000 / first)) + 1):
        stretch = np.sqrt((1 + strings.stiffness * number**2) / (1 + strings.stiffness))
        at = first * number * stretch
        amplitude = np.sin(np.pi * number * place) / number / (1 + (at / cutoff) ** 2)
        rate = waves.DIED_AWAY / strings.sustain * (first / 220) ** 0.45
        rate += strings.loss * ((at - first) * 1.3e-3 + at**2 * 1.6e-7)
        # The swing toward the soundboard is loud and brief. The one along it lasts, and beats.
        yield at, 0.62 * amplitude, waves.DIED_AWAY / (2 * rate + 0.8)
        yield at * (1 + random.uniform(2e-4, 9e-4)), 0.38 * amplitude, waves.DIED_AWAY / rate


@lru_cache(maxsize=512)
def string(strings: Plucked, pitch: int, touch: int, harmonic: bool) -> Wave:
    modes = list(overtones(strings, pitch, touch, harmonic))
    seconds = min(5.5, max(length for _, _, length in modes))
    tone = waves.peaked(waves.ringing(modes, seconds, 0.0015 * (touch + 1), 0.06))
    random = waves.chance("nail", pitch, touch)
    nail = waves.burst(random, 0.012, 1500, strings.brightness * 1.5) * strings.click
    knock = waves.burst(random, 0.07, 110, 520) * strings.click * 0.5
    wave = resonated(strings.body, waves.layered(waves.faded(tone, 0.0012, 0), nail, knock))
    return wave * (0.2 / waves.rms(wave[: waves.samples(0.3)]))


GUZHENG = Plucked(
    Body(85, 9000, ((180, 1.5), (420, 1.6), (950, 1.3), (2600, 1.5)), 0.11),
    sustain=7, loss=0.9, stiffness=5e-5, place=0.13, brightness=5200, click=0.3,
    rings_on=1.5, slide_seconds=0.16, pan=-0.3, spread=0.35,
)  # fmt: skip
GUQIN = Plucked(
    Body(60, 4500, ((125, 1.6), (290, 1.7), (640, 1.4), (1500, 1.2)), 0.09),
    sustain=8, loss=1.5, stiffness=2.5e-5, place=0.11, brightness=2100, click=0.16,
    rings_on=1.3, slide_seconds=0.3, pan=-0.2, spread=0.1,
)  # fmt: skip
PIPA = Plucked(
    Body(190, 9500, ((480, 1.8), (1150, 1.5), (2900, 1.7))),
    sustain=2.8, loss=1.4, stiffness=9e-5, place=0.1, brightness=5000, click=0.4,
    rings_on=0.45, slide_seconds=0.1, pan=0.35,
)  # fmt: skip
RUAN = Plucked(
    Body(55, 3800, ((105, 1.6), (230, 1.6), (560, 1.3))),
    sustain=2.6, loss=3, stiffness=4e-5, place=0.19, brightness=1500, click=0.2,
    rings_on=0.2, slide_seconds=0.1, pan=0.08,
)  # fmt: skip
