"""What the Stone Remembers: a clay flute and stone chimes, in a slow five. C yu."""

from art.sound import room
from art.sound.instruments.drones import FIDDLES
from art.sound.instruments.plucked import GUQIN
from art.sound.instruments.struck import BIG_DRUM, GREAT_GONG, STONES
from art.sound.instruments.sustained import XIAO, XUN
from art.sound.music.score import Piece, Section, figure, rhythm, tune

TUNE_ROOTS = "6 6 4 2 6"
TUNE = """6, - 1/ 2 (1 2) | 3/~ - - - 0 | 5v 3 - 2 1 | 2/~ - - (1 5,) 1v | 6,~ - - - 0"""
ANSWER = """3/ - 5 6/~ - | 5v (3 2) 3~ - 0 | 1/ - 6, 1 (2 3) | 2v~ - 1 5,/ - | 6,~ - - 6o -"""
UNDER_TUNE = "0 0 0 0 0 | 0 0 6 5 6 | 1'~ - - 6 - | 6~ - - - 0 | 0 3 2 3~ -"
DRIPS = tune(
    STONES, "0 0 0 (6 3') 0 | 0 0 1' 0 (0 6) | 0 0 0 0 3' | 0 (2' 6) 0 0 0 | 0 0 3 6 0", -9
)
DEPTH = figure(FIDDLES, "1 - - - -", -9)
HEART = rhythm(BIG_DRUM, "xo........", -10)

PIECE = Piece(63, tempo=64, bar_beats=5, room=room.CAVERN, loudness=-23, looseness=0.02, sections=[
    Section("intro", "6 6 6", (-4, -3), [
        tune(STONES, "6 0 (3' 2') 0 6 | 0 1' 0 (5 6) 0 | 3 0 0 (6 3') 0", -5),
        rhythm(GREAT_GONG, "o|.|.", -8),
        DEPTH,
    ]),
    Section("theme", TUNE_ROOTS, (-1, -1), [tune(XUN, TUNE), DRIPS, DEPTH]),
    Section("answer", TUNE_ROOTS, (-1, 0), [
        tune(GUQIN, ANSWER, 0, octave=-1),
        figure(FIDDLES, "2+3 - - - -", -11),
        HEART,
    ]),
    Section("variation", TUNE_ROOTS, (0, 2), [
        tune(XUN, ANSWER),
        figure(STONES, "(1 2 3 2 4 3 5 3 2 3)", -8, octave=2),
        figure(FIDDLES, "1+2 - - - -", -7),
        HEART,
    ]),
    Section("bridge", "6 6 4 3", (-3, -3), [
        tune(GUQIN, "6,o - 1o 3o (2o 3o) | 6o - - 0 (5o 6o) | 1'o - 6o 5o (3o 5o) | 3o - - - -"),
        figure(GUQIN, "1 - - 2/~ -", -4),
        rhythm(GREAT_GONG, "o|.|.|.", -11),
    ]),
    Section("return", TUNE_ROOTS, (1, -3), slowing=0.1, parts=[
        tune(XUN, TUNE),
        tune(XIAO, UNDER_TUNE, -6),
        figure(GUQIN, "1 - 2 3 -", -6),
        DRIPS,
        DEPTH,
    ]),
])  # fmt: skip
