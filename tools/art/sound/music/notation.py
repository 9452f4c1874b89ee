"""Reads scores in a form of jianpu, the numbered notation. docs/sound.md gives the signs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

SIGN = re.compile(r"[0-7][',]*(?:\+[1-7][',]*)*[.~/v^*@o>!]*|\S")
FORCES = {"X": 1.0, "x": 0.62, "o": 0.34}
ROLL_STROKES = 3


class ScoreError(Exception):
    pass


@dataclass(frozen=True)
class Written:
    beat: float
    beats: float
    degree: int
    octave: int = 0
    marks: str = ""
    force: float = 0.8


def read_line(text: str, bar_beats: float) -> list[Written]:
    notes: list[Written] = []
    for bar, signs in enumerate(text.split("|")):
        beat, unit = bar * bar_beats, 1.0
        for sign in SIGN.findall(signs):
            if sign in "()":
                unit *= 0.5 if sign == "(" else 2
            elif sign == "-":
                notes = [
                    replace(note, beats=note.beats + unit) if note.beat == notes[-1].beat else note
                    for note in notes
                ]
                beat += unit
            elif sign[0] in "01234567":
                beats = unit * (1.5 if "." in sign else 1)
                marks = re.sub(r"[\d',.+]", "", sign)
                for note in sign.split("+"):
                    octave = note.count("'") - note.count(",")
                    notes.append(Written(beat, beats, int(note[0]), octave, marks))
                beat += beats
            else:
                raise ScoreError(f"{sign!r} means nothing, in {signs!r}")
        if beat != (bar + 1) * bar_beats or unit != 1:
            raise ScoreError(f"{signs!r} has {beat - bar * bar_beats} beats, not {bar_beats}")
    return [note for note in notes if note.degree]


def read_grid(text: str, bar_beats: float) -> Iterator[Written]:
    """Percussion: each bar is shared evenly among its signs."""
    for bar, signs in enumerate(text.replace(" ", "").split("|")):
        step = bar_beats / len(signs)
        for index, sign in enumerate(signs):
            beat = bar * bar_beats + index * step
            if sign in FORCES:
                yield Written(beat, step, 1, force=FORCES[sign])
            elif sign == "r":
                # A roll grows through its bar.
                for stroke in range(ROLL_STROKES):
                    late = step * stroke / ROLL_STROKES
                    force = 0.2 + 0.5 * (index * step + late) / bar_beats
                    yield Written(beat + late, step / ROLL_STROKES, 1, force=force)
            elif sign != ".":
                raise ScoreError(f"{sign!r} means nothing, in {signs!r}")
