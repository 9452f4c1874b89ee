"""The Third Watch: a pipa on tiptoe, and the watchman's clapper. E jue."""

from art.sound import room
from art.sound.instruments.drones import FIDDLES
from art.sound.instruments.plucked import GUZHENG, PIPA, RUAN
from art.sound.instruments.struck import BIG_DRUM, HALL_DRUM, HAND_GONG, OPERA_GONG, WOODBLOCK
from art.sound.instruments.sustained import ERHU, XIAO, XUN
from art.sound.music import theme
from art.sound.music.score import ONCE, Piece, Section, figure, rhythm, tune

TUNE_ROOTS = "3 3 4 3 6 6 2 3"
TUNE = """(3! 0 3! 5!) 6/ (5! 3!) | (2! 3!) 0 0 (6,! 2!) | (1! 0 1! 2!) 6/ (5! 6!) | 3* - - 0 |
          (6! 0 6! 1'!) 2'/ (1'! 6!) | (5! 6!) 0 0 (3! 5!) | 6^ (5 3) 2 (1 2) | 3* - - 0"""
ANSWER_ROOTS = "6 3 4 3 2 6 4 3"
ANSWER = """6/ - - (1' 6) | 5v 3~ - - | 6. (1') 2'^ 1' | 3'/~ - - 0 |
            2'. (1') 6^ 5 | 6 (5 3) 1~ - | 2 (1 6,) 1. (2) | 3/~ - - 0"""
UNDER_TUNE = """3~ - - - | 0 0 5 3 | 6,~ - - - | 0 3 2 3 |
                1~ - - - | 0 1 3 1 | 2 - 6, - | 3~ - - -"""
PROWL = figure(RUAN, "(1 0 1! 2! 0 1! 3! 2!)", -5)
WATCH = rhythm(WOODBLOCK, "X...x.x. | . | . | .", -16)
MARCH = [
    rhythm(BIG_DRUM, "X..o..x. | x..o....", -6),
    rhythm(HALL_DRUM, "..o.x..o | ..o.x.oo | ..o.x..o | ..o.rrrr", -13),
]

PIECE = Piece(60, tempo=96, bar_beats=4, room=room.COURTYARD, loudness=-21, sections=[
    Section("intro", "3 3 4 3", (-3, -2), [
        PROWL,
        WATCH,
        rhythm(OPERA_GONG, ". | o | . | .", -14),
        figure(FIDDLES, "1 - - -", -10),
    ]),
    Section("theme", TUNE_ROOTS, (-1, -1), [
        tune(PIPA, TUNE),
        PROWL,
        WATCH,
        rhythm(BIG_DRUM, "x..o.... | .", -9),
    ]),
    Section("answer", ANSWER_ROOTS, (-1, 0), [
        tune(XIAO, ANSWER),
        PROWL,
        figure(FIDDLES, "1+2 - - -", -9),
        figure(PIPA, "0 0 0 0 | 0 0 (3! 4! 5! 3!)", -9, octave=1),
        rhythm(BIG_DRUM, "x..o....", -9),
    ]),
    Section("variation", TUNE_ROOTS, (0, 1), [
        tune(GUZHENG, TUNE, 0, octave=-1),
        tune(ERHU, UNDER_TUNE, -3),
        figure(FIDDLES, "(1! 0 1! 1! 0 1! 1! 0)", -7),
        rhythm(HAND_GONG, ". | ..o.", -19),
        *MARCH,
    ]),
    Section("bridge", theme.BROAD_ROOTS, (-5, -2), [
        tune(XUN, theme.BROAD),
        figure(PIPA, "3* - - -", -10),
        figure(FIDDLES, "1+2 - - -", -8),
        rhythm(BIG_DRUM, "xo......", -9),
    ]),
    Section("return", TUNE_ROOTS, (1, 2), [
        tune(PIPA, TUNE),
        tune(XIAO, UNDER_TUNE, -4, octave=1),
        figure(FIDDLES, "(1! 0 1! 2! 0 1! 3! 2!)", -7),
        rhythm(OPERA_GONG, ONCE, -11),
        PROWL,
        *MARCH,
    ]),
    Section("close", ANSWER_ROOTS, (1, -4), [
        tune(ERHU, ANSWER, -1),
        figure(GUZHENG, "(1 2 3 2 4 3 2 3)", -7),
        figure(FIDDLES, "1 - - -", -10),
        rhythm(BIG_DRUM, "x..o....", -9),
    ]),
])  # fmt: skip
