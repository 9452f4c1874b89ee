"""The Red Cloak: a suona over a limping seven, until the hero's theme straightens it. D jue."""

from art.sound import room
from art.sound.instruments.drones import FIDDLES, SHENG
from art.sound.instruments.plucked import GUZHENG, PIPA, RUAN
from art.sound.instruments.struck import (
    BELLS,
    BIG_DRUM,
    CYMBALS,
    GREAT_GONG,
    HALL_DRUM,
    OPERA_GONG,
)
from art.sound.instruments.sustained import DIZI, ERHU, SUONA
from art.sound.music import theme
from art.sound.music.score import ONCE, TIGHT, Piece, Section, figure, rhythm, tune

# A bar is seven half beats: two, two and three.
TAUNT_ROOTS = "3 3 4 3 3 6 42 3"
TAUNT = """3/> - (3 5 3) | 6^ 5 3. | 4/> - (6 4 2) | 3~ - (- 0 0) |
           3/> - (5 6 1') | 2'^ 1' 6. | (1' 6) (4 6) (4^ 2 4) | 3~ - (- 0 0)"""
ANSWER_ROOTS = "6 6 4 4 2 2 4 3"
ANSWER = """(6> 6 1' 6) (3'> 2' 1') | 6* - (5 6 1') | (6> 6 1' 6) (2'> 1' 6) | 4* - (2 4 6) |
            (2> 2 4 2) (6> 5 4) | 2* - (4 5 6) | (1'> 6 4 6) (1'> 2' 1') | 3'* - 3'*."""
UNDER_TAUNT = """7,~ - (- - -) | 3 2 7,. | 1~ - (- - -) | 7, 6, (7, 2 3) |
                 5~ - (- - -) | 3 - 1. | 6, - 2. | 7,~ - (- - 0)"""
LIMP = [
    figure(FIDDLES, "(1+2>! 1! 1+2>! 1! 1+2>! 1! 3!)", -5),
    figure(RUAN, "(1 1 2 1 3 2 1)", -8),
    rhythm(BIG_DRUM, "X.x.X.o | X.x.Xox", -4),
    rhythm(HALL_DRUM, ".o.o.xo | ..oo..oo..xoxo | .o.o.xo | x.oox.oorrrrrr", -10),
]
CLASH = [rhythm(OPERA_GONG, "X...... | ....x..", -11), rhythm(CYMBALS, "X.o.x.. | ..o.x.o", -15)]
STRIDE = [
    figure(FIDDLES, "(1+2>! 1! 1! 1+2>! 1! 1! 1+2>! 1!)", -6),
    figure(GUZHENG, "((1 2 3 4 5 6 7 6 5 4 3 2 3 4 5 6))", -8),
    rhythm(BIG_DRUM, "X..xX.x. | X..xX.xx", -4.5),
    rhythm(HALL_DRUM, "..oox.oo..oox.x.", -10),
    rhythm(CYMBALS, "X... | ..o.", -15),
]
DOOM = rhythm(GREAT_GONG, ONCE, -6)

PIECE = Piece(58, tempo=138, bar_beats=3.5, room=room.YARD, loudness=-19, looseness=TIGHT,
              sections=[
    Section("intro", "3 3 4 3", (0, 0), [figure(BELLS, "3 - (- - -)", -7), DOOM, *LIMP]),
    Section("theme", TAUNT_ROOTS, (0, 0), [tune(SUONA, TAUNT, -1, octave=1), *LIMP]),
    Section("answer", ANSWER_ROOTS, (0, 1), [tune(PIPA, ANSWER), *LIMP, *CLASH]),
    Section("variation", TAUNT_ROOTS, (1, 1), [
        tune(SUONA, TAUNT, -1, octave=1),
        tune(ERHU, UNDER_TAUNT, -4),
        figure(PIPA, "3* - (5 4 3)", -8, octave=1),
        DOOM,
        *LIMP,
    ]),
    Section("lull", TAUNT_ROOTS, (-5, -2), [
        tune(GUZHENG, TAUNT, 0, octave=-1),
        figure(SHENG, "2+3 - (- - -)", -9, octave=1),
        rhythm(BIG_DRUM, "xo..... | xo..o..", -5),
    ]),
    Section("bridge", ANSWER_ROOTS, (-2, 2), [
        tune(ERHU, ANSWER, -1),
        tune(GUZHENG, ANSWER, -4),
        *LIMP,
    ]),
    Section("hero", theme.THEME_ROOTS, (1, 1), bar_beats=4, parts=[
        tune(DIZI, theme.THEME, -2, octave=1),
        tune(ERHU, theme.THEME, -2),
        tune(SHENG, theme.UNDER_THEME, -8),
        DOOM,
        *STRIDE,
    ]),
    Section("defiance", theme.ANSWER_ROOTS, (2, 2), bar_beats=4, parts=[
        tune(SUONA, theme.ANSWER, -1, octave=1),
        tune(ERHU, theme.UNDER_ANSWER, -4),
        *STRIDE,
    ]),
    Section("drums", "3 3 3 3", (0, 1), [
        rhythm(BIG_DRUM, "X.X.X.. | X.X.Xxx | XoXoXoo | XxXxXxx", -1),
        rhythm(HALL_DRUM, "........xoxoxo | . | .x.x.xx | rrrrrrr", -5),
        *CLASH,
    ]),
    Section("return", TAUNT_ROOTS, (2, 2), [
        tune(SUONA, TAUNT, -1, octave=1),
        tune(FIDDLES, TAUNT, -5, octave=-1),
        tune(DIZI, UNDER_TAUNT, -6, octave=2),
        DOOM,
        *LIMP,
        *CLASH,
    ]),
    Section("close", ANSWER_ROOTS, (1, 1), [
        tune(PIPA, ANSWER, -1),
        tune(DIZI, ANSWER, -3, octave=1),
        figure(BELLS, "3 - (- - -)", -10),
        *LIMP,
    ]),
])  # fmt: skip
