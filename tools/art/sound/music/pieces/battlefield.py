"""Banners at Sundown: a lament that becomes a slow march. G shang."""

from art.sound import room
from art.sound.instruments.drones import FIDDLES
from art.sound.instruments.plucked import GUZHENG, PIPA, RUAN
from art.sound.instruments.struck import BIG_DRUM, CYMBALS, GREAT_GONG, HALL_DRUM
from art.sound.instruments.sustained import ERHU, SUONA, XUN
from art.sound.music import theme
from art.sound.music.score import ONCE, Piece, Section, figure, rhythm, tune

LAMENT_ROOTS = "2 2 4 1 5 6 2"
LAMENT = """2. (2) 6/~ - | (5 6) (4 5) 2~ - | 1'/. (6) 5^ (4 5) | 5v~ - - (2 4) |
            5. (6) 2'/ 1' | 6^ (5 3) 1. (6,) | 2/~ - - 0"""
UNDER_LAMENT = """6,~ - - - | 2 - 6, (1 2) | 4 - 1 - | 1 (2 3) 1 - |
                  2~ - - - | 3 - 6, - | 6, (1 6,) 2~ -"""
ANSWER_ROOTS = "4 1 5 2 4 6"
ANSWER = """6* - 1'* 2'* | 3'* - (2' 1') 5* | 2'* - (1' 6) 5* | 6* - - (5 6) |
            1'* - 6* (5 4) | 3* - - -"""
TREAD = [
    rhythm(BIG_DRUM, "X...x..o | X...x.oo", -5),
    rhythm(HALL_DRUM, "..x..oo...x.rrrr | ..x..oo...x.o.o.", -13),
]

PIECE = Piece(65, tempo=66, bar_beats=4, room=room.VALLEY, sections=[
    Section("intro", "2 2 2", (-3, -3), [
        tune(SUONA, "0 0 (2. (2)) 6/ | - - (5 6) 2'/ | 6v~ - - 0", -7),
        figure(FIDDLES, "1+2 - - -", -7),
        rhythm(BIG_DRUM, "X... | x..o | x...", -5),
        rhythm(GREAT_GONG, "x|.|.", -8),
    ]),
    Section("theme", LAMENT_ROOTS, (-3, -2), [
        tune(ERHU, LAMENT),
        figure(FIDDLES, "1+2 - - -", -9),
        figure(GUZHENG, "1 (2 3) 0 0", -8),
        rhythm(BIG_DRUM, "x... | o..o", -10),
    ]),
    Section("answer", ANSWER_ROOTS, (-2, 1), [
        tune(PIPA, ANSWER),
        figure(FIDDLES, "1+2+3 - - -", -7),
        figure(RUAN, "1 (1. (1)) 2 1", -7),
        *TREAD,
    ]),
    Section("variation", LAMENT_ROOTS, (2, 2), [
        tune(SUONA, LAMENT, -1),
        tune(ERHU, UNDER_LAMENT, -4),
        figure(FIDDLES, "1+2! (1+2!. (1!)) 1+2! 1+2!", -6),
        figure(GUZHENG, "(1 2 3 4 5 4 3 2)", -8),
        rhythm(GREAT_GONG, ONCE, -8),
        rhythm(CYMBALS, "X|.|.|.", -15),
        *TREAD,
    ]),
    Section("bridge", theme.OPENING_ROOTS, (-5, -4), slowing=0.1, parts=[
        tune(XUN, theme.OPENING),
        figure(GUZHENG, "1 2 3 5", -6),
    ]),
    Section("return", LAMENT_ROOTS, (0, -3), slowing=0.12, parts=[
        tune(ERHU, LAMENT),
        tune(FIDDLES, UNDER_LAMENT, -6, octave=-1),
        figure(PIPA, "2* - - -", -12, octave=1),
        figure(RUAN, "1 - 2 -", -8),
        rhythm(BIG_DRUM, "x...o..o", -8),
    ]),
])  # fmt: skip
