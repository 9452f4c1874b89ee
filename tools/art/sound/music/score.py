"""A piece is sections, and a section is parts over a line of roots."""

from dataclasses import dataclass
from typing import Literal

from art.sound.instruments.note import Instrument
from art.sound.room import Room

# For percussion: on the first beat of every eight bars.
ONCE = "X" + "|." * 7
# A looseness for fast pieces.
TIGHT = 0.005


@dataclass(frozen=True)
class Part:
    """It repeats until its section ends."""

    kind: Literal["tune", "figure", "rhythm"]
    instrument: Instrument
    text: str
    decibels: float
    octave: int = 0


def tune(instrument: Instrument, text: str, decibels: float = 0, octave: int = 0) -> Part:
    """Its numbers are degrees of the scale."""
    return Part("tune", instrument, text, decibels, octave)


def figure(instrument: Instrument, text: str, decibels: float, octave: int = 0) -> Part:
    """Its numbers count up the chord of the moment: the root, its fifth, its octave and so on."""
    return Part("figure", instrument, text, decibels, octave)


def rhythm(instrument: Instrument, text: str, decibels: float) -> Part:
    return Part("rhythm", instrument, text, decibels)


@dataclass(frozen=True)
class Section:
    name: str
    roots: str  # a word for each bar, which its digits share evenly
    decibels: tuple[float, float]  # at its start and its end
    parts: list[Part]
    slowing: float = 0  # the share by which its last bar is drawn out
    bar_beats: float | None = None  # if not the piece's


@dataclass(frozen=True)
class Piece:
    key: int  # the pitch of degree 1
    tempo: float
    bar_beats: float
    room: Room
    sections: list[Section]
    loudness: float = -20
    looseness: float = 0.011  # seconds by which the players miss the beat
