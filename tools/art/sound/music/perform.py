"""Plays a score: finds each note's time, pitch and force, and balances the parts."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator

from art.sound import meter, room, waves
from art.sound.instruments import RANGES
from art.sound.instruments.note import ACCENT, Note
from art.sound.music.notation import ScoreError, Written, read_grid, read_line
from art.sound.music.score import Part, Piece, Section
from art.sound.waves import Wave

SEMITONES = {1: 0, 2: 2, 3: 4, 4: 5, 5: 7, 6: 9, 7: 11}
# Open chords that keep as far as they can to the five notes, in semitones over each root.
CHORDS = {
    1: (0, 7, 12, 14, 16, 19, 24),
    2: (0, 7, 12, 17, 19, 22, 24),
    3: (0, 7, 12, 15, 17, 22, 24),
    4: (0, 7, 12, 14, 16, 19, 24),
    5: (0, 7, 12, 14, 19, 21, 24),
    6: (0, 7, 12, 15, 19, 22, 24),
}
LOWEST_ROOT = 39
# Time before a section's first beat, for sweeps and grace notes.
LEAD_SECONDS = 0.5
# The loop's seam comes this long before the first beat, and so not in the middle of an attack.
SEAM_SECONDS = 0.08
TAIL_SECONDS = 10


@dataclass(frozen=True)
class Passage:
    """A section, as a piece plays it."""

    piece: Piece
    section: Section

    @property
    def bar_beats(self) -> float:
        return self.section.bar_beats or self.piece.bar_beats

    @property
    def beats(self) -> float:
        return len(self.section.roots.split()) * self.bar_beats

    def second(self, beat: float) -> float:
        into_last_bar = max(0, beat - self.beats + self.bar_beats)
        held_back = self.section.slowing * into_last_bar**2 / self.bar_beats
        return (beat + held_back) * 60 / self.piece.tempo

    def written(self, part: Part) -> Iterator[Written]:
        read = read_grid if part.kind == "rhythm" else read_line
        once = list(read(part.text, self.bar_beats))
        for start in np.arange(0, self.beats, (part.text.count("|") + 1) * self.bar_beats):
            for note in once:
                if start + note.beat < self.beats:
                    timed = replace(note, beat=float(start + note.beat))
                    yield from self.following_roots(timed) if part.kind == "figure" else [timed]

    def root(self, beat: float) -> int:
        bar, share = divmod(beat / self.bar_beats, 1)
        roots = self.section.roots.split()[int(bar)]
        return int(roots[int(share * len(roots))])

    def following_roots(self, note: Written) -> Iterator[Written]:
        """A long note of a chord is taken afresh when the chord changes under it."""
        middle = note.beat + note.beats / 2
        if note.beats < self.bar_beats or self.root(middle) == self.root(note.beat):
            yield note
        else:
            yield from (replace(note, beat=at, beats=note.beats / 2) for at in (note.beat, middle))

    def pitch(self, part: Part, note: Written) -> int:
        octaves = 12 * (part.octave + note.octave)
        if part.kind == "rhythm":
            return 0
        if part.kind == "tune":
            return self.piece.key + SEMITONES[note.degree] + octaves
        root = self.root(note.beat)
        bass = LOWEST_ROOT + (self.piece.key + SEMITONES[root] - LOWEST_ROOT) % 12
        return bass + CHORDS[root][note.degree - 1] + octaves

    def notes(self, part: Part, random: Generator) -> Iterator[Note]:
        if part.kind == "tune" and self.beats % ((part.text.count("|") + 1) * self.bar_beats):
            raise ScoreError(f"{self.section.name}: the tune does not fit the bars: {part.text}")
        low, high = RANGES.get(part.instrument, (0, 0))
        drift, last_beat, strum = 0.0, -1.0, 0.0
        for note in self.written(part):
            pitch = self.pitch(part, note)
            if not low <= pitch <= high:
                raise ScoreError(f"{self.section.name}: pitch {pitch} is out of range: {part.text}")
            # A player who is late stays late for a while, and a chord is spread a little.
            drift = 0.6 * drift + 0.8 * random.normal(0, self.piece.looseness)
            strum = strum + self.piece.looseness * 1.4 if note.beat == last_beat else 0
            last_beat = note.beat
            start = self.second(note.beat)
            seconds = self.second(note.beat + note.beats) - start
            force = self.force(part, note) * random.uniform(0.93, 1.07)
            start += LEAD_SECONDS + drift + strum
            yield Note(start, seconds, pitch, force, note.marks, self.piece.key)

    def force(self, part: Part, note: Written) -> float:
        if part.kind == "rhythm":
            return note.force
        in_bar = note.beat % self.bar_beats
        stress = 1.08 if in_bar == 0 else 1 if in_bar % 1 == 0 else 0.88
        # Each four bars rise and fall, as a sentence does.
        arch = 0.88 + 0.18 * float(np.sin(np.pi * (note.beat / self.bar_beats % 4) / 4))
        return note.force * arch * (1.3 if ACCENT in note.marks else stress)

    def play(self, random: Generator) -> Wave:
        seconds = LEAD_SECONDS + self.second(self.beats)
        track = np.zeros((2, waves.samples(seconds + TAIL_SECONDS)), np.float32)
        for part in self.section.parts:
            played = part.instrument.play(list(self.notes(part, random)), random)
            stem = waves.layered(
                *((max(0, at), room.placed(wave, pan)) for at, wave, pan in played)
            )
            waves.add(track, 0, stem * waves.gain(part.decibels - meter.presence(stem)))
        levels = [waves.gain(decibels) for decibels in self.section.decibels]
        return track * np.interp(waves.clock(seconds + TAIL_SECONDS), (0, seconds), levels)


def perform(name: str, piece: Piece) -> Wave:
    """The piece as a loop."""
    sections, seconds = [], 0.0
    for index, section in enumerate(piece.sections):
        passage = Passage(piece, section)
        sections.append((seconds, passage.play(waves.chance(name, index))))
        seconds += passage.second(passage.beats)
    loop = waves.wrapped(
        room.heard_in(piece.room, waves.layered(*sections)), waves.samples(seconds)
    )
    return np.roll(loop, -waves.samples(LEAD_SECONDS - SEAM_SECONDS), axis=1)
