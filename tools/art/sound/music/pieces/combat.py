"""Steel Rain: pipa and drums at a gallop, with the hero's theme riding over them. E yu."""

from art.sound import room
from art.sound.instruments.drones import FIDDLES, SHENG
from art.sound.instruments.plucked import GUZHENG, PIPA, RUAN
from art.sound.instruments.struck import (
    BIG_DRUM,
    CYMBALS,
    HALL_DRUM,
    HAND_GONG,
    OPERA_GONG,
    WOODBLOCK,
)
from art.sound.instruments.sustained import DIZI, ERHU
from art.sound.music import theme
from art.sound.music.score import ONCE, TIGHT, Piece, Section, figure, rhythm, tune

RIFF_ROOTS = "6 6 5 6 6 1 25 6"
RIFF = """(6,> (6, 6,)) (1 6,) (3> 2) (1 2) | (3> (3 3)) (5 3) 6* - |
          (5> (5 5)) (6 5) (2> 3) (5 2) | (3 2) (1 2) 6,* - |
          (6,> (6, 6,)) (1 6,) (3> 2) (3 5) | (6> (6 6)) (1' 6) 5* - |
          (6> 5) (3 2) (5> 3) (2 1) | (6,> 0 5, 6,>) 0 6,+3+6!"""
ANSWER_ROOTS = "4 5 6 6 4 5 3 3"
ANSWER = """6/. (1') - (6 5) | 5^. (6) - (3 2) | (3 5) (6 1') 6^ (5 3) | 6*~ - - 0 |
            1'/. (2') - (1' 6) | 2'^. (3') - (2' 1') | (6 1') (6 5) (3 5) (2 5) | 3*~ - - 0"""
OVER_RIFF = """6~ - - - | - - (5 6) 1' | 2'~ - - - | 1' 6~ - 0 |
               3'/~ - - - | - - 2' 1' | 2' - 5 - | 6~ - - 0"""
GALLOP = [
    figure(FIDDLES, "(1>! 1! 1! 1>! 1! 1! 2>! 1!)", -7),
    figure(RUAN, "(1 0 1 3 0 1 2 3)", -8),
    rhythm(BIG_DRUM, "X..x..X. | X..x..xo | X..x..X. | X.x.XoXx", -4.5),
    rhythm(HALL_DRUM, "..oox.o...oox.oo | ..oox.o.o.oox.x.", -10),
    rhythm(WOODBLOCK, "x.x.x.xx", -18),
]
CRASH = [rhythm(OPERA_GONG, ONCE, -9), rhythm(CYMBALS, "X... | ...o | ..o. | .o.x", -14)]
RUNS = figure(GUZHENG, "((3 4 5 6 7 6 5 4 3 4 5 6 7 6 5 4))", -8)
STABS = figure(PIPA, "(1+2+3>! 0 0 1+2+3>! 0 0 1+2+3>! 1+2!)", -6, octave=1)

PIECE = Piece(67, tempo=144, bar_beats=4, room=room.YARD, loudness=-19, looseness=TIGHT, sections=[
    Section("intro", "6 6 6 5", (0, 0), [STABS, *GALLOP, *CRASH]),
    Section("theme", RIFF_ROOTS, (-1, 0), [tune(PIPA, RIFF), *GALLOP]),
    Section("answer", ANSWER_ROOTS, (0, 0), [tune(DIZI, ANSWER, -1), STABS, *GALLOP, *CRASH]),
    Section("variation", RIFF_ROOTS, (0, 1), [
        tune(PIPA, RIFF, -2),
        tune(ERHU, OVER_RIFF, -2),
        *GALLOP,
    ]),
    Section("hero", theme.THEME_ROOTS, (1, 1), [
        tune(ERHU, theme.THEME),
        tune(SHENG, theme.UNDER_THEME, -8),
        RUNS,
        *GALLOP,
        *CRASH,
    ]),
    Section("drums", "6 6 6 6 6 6 6 6", (-2, 1), [
        rhythm(BIG_DRUM, "X..x..X. | . | X..x..Xx | . | XxXx | XoxoXoxo | XxXxXxXx | XX", -1),
        rhythm(HALL_DRUM, ".|XooxooXoxooxX.x.|.|XoxoxooxooXxX.X.|.x.x|.x.x|.|rrrrrrrr", -4),
        rhythm(HAND_GONG, "...x | . | ...x | . | .x.x | .x.x | xxxx | .", -12),
        rhythm(OPERA_GONG, "X | . | X | . | x.x. | x.x. | . | X", -9),
    ]),
    Section("bridge", theme.BROAD_ROOTS, (-4, 0), [
        tune(DIZI, theme.BROAD, -1, octave=1),
        figure(GUZHENG, "(1 2 3 1 2 3 4 3)", -4),
        figure(FIDDLES, "1+2 - - -", -7),
        rhythm(BIG_DRUM, "x..o..x.", -7),
        rhythm(WOODBLOCK, "xoxoxoxo", -17),
    ]),
    Section("return", RIFF_ROOTS, (0, 1), [
        tune(PIPA, RIFF, -1),
        tune(GUZHENG, RIFF, -4, octave=-1),
        tune(DIZI, OVER_RIFF, -3),
        *GALLOP,
        *CRASH,
    ]),
    Section("chase", ANSWER_ROOTS, (0, 1), [tune(ERHU, ANSWER), RUNS, STABS, *GALLOP]),
    Section("triumph", theme.ANSWER_ROOTS, (2, 2), [
        tune(DIZI, theme.ANSWER, -2, octave=1),
        tune(ERHU, theme.ANSWER, -2),
        tune(SHENG, theme.UNDER_ANSWER, -8),
        STABS,
        *GALLOP,
        *CRASH,
    ]),
])  # fmt: skip
