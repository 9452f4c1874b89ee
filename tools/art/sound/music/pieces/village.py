"""Smoke from the Kitchens: a folk tune, passed from flute to fiddle to lute. F gong."""

from art.sound import room
from art.sound.instruments.drones import SHENG
from art.sound.instruments.plucked import GUZHENG, PIPA, RUAN
from art.sound.instruments.struck import CHIMES, HALL_DRUM, WOODBLOCK, WOODEN_FISH
from art.sound.instruments.sustained import DIZI, ERHU, XIAO
from art.sound.music import theme
from art.sound.music.score import Piece, Section, figure, rhythm, tune

TUNE_ROOTS = "1 1 62 5 1 6 25 1"
TUNE = """5, (1 2) 3^. (5) | (3 2) (1 2) 3~ - | (6 5) (3 5) (2. (3)) (1 6,) | 2~ - - 0 |
          5, (1 2) 3^. (5) | (6 1') (6^ 5) 3~ - | (2 3) (5 3) (2^ 1) (6, 2) | 1~ - - 0"""
FLOWERED = """(5, 6,) (1 2) (3 (2 3)) (5 6) | ((3 5 3 2)) (1 2) 3* - |
              (6 (1' 6)) (5 (3 5)) ((2 3 2 1)) (6, 1) | 2* - (2 3) (1 6,) |
              (5, 6,) (1 2) (3 (2 3)) (5 3) | ((6 1' 2' 1')) (6 5) 3* - |
              (2 (1 2)) (3 5) ((2 3 2 1)) (6, 2) | 1* - - 0"""
UNDER_TUNE = """3~ - - - | 5, - (1 6,) (5, 6,) | 1 - 6, - | 5, (6, 1) 2 5, |
                1~ - - - | 3 - (1 2) (3 1) | 6, - 5, - | 1 (2 3) 5~ -"""
ANSWER_ROOTS = "4 1 6 5 6 6 25 1"
ANSWER = """6/. (1') 2' (1' 6) | 5^ (6 5) 3~ - | (5 6) (1' 6) (5 3) (2 3) | 5/~ - - (3 5) |
            6^. (5) (3 5) (2 1) | 6, (1 2) 3/~ - | (2 3) (2^ 1) 6, (5, 6,) | 1~ - - 0"""
STROLL = [figure(RUAN, "1 (0 2) 3 2", -7), rhythm(WOODEN_FISH, "x...o... | x...o.o.", -20)]

PIECE = Piece(65, tempo=88, bar_beats=4, room=room.COURTYARD, sections=[
    Section("intro", "1 6 2 5", (-3, -2), [
        tune(GUZHENG, "5@~ - (3 5) (2 3) | 1 (6, 1) 3/~ - | 2 (3 2) (1 6,) 1 | 5,~ - - -", -1),
        figure(RUAN, "1 - 2 -", -8),
    ]),
    Section("theme", TUNE_ROOTS, (-1, -1), [
        tune(DIZI, TUNE, 0, octave=1),
        figure(GUZHENG, "(0 3 5 3 0 3 6 3)", -8),
        *STROLL,
    ]),
    Section("answer", ANSWER_ROOTS, (0, 0), [
        tune(ERHU, ANSWER),
        figure(GUZHENG, "(3 4 5 6 7 6 5 4)", -8),
        figure(SHENG, "1+2 - - -", -14, octave=1),
        *STROLL,
    ]),
    Section("variation", TUNE_ROOTS, (0, 1), [
        tune(PIPA, FLOWERED),
        tune(XIAO, UNDER_TUNE, -6),
        figure(RUAN, "(1 3! 2 3! 1 3! 2 3!)", -7),
        rhythm(WOODBLOCK, "x.oox.o.x.oox.o. | x.oox.o.x.o.x...", -18),
        rhythm(HALL_DRUM, "x..ox...", -14),
    ]),
    Section("bridge", theme.THEME_ROOTS, (-4, -3), slowing=0.12, parts=[
        tune(XIAO, theme.THEME),
        figure(GUZHENG, "(1 2) 3 (5 4) 3", -6),
        figure(SHENG, "2+3 - - -", -15, octave=1),
    ]),
    Section("return", TUNE_ROOTS, (1, 1), [
        tune(DIZI, TUNE, 0, octave=1),
        tune(ERHU, UNDER_TUNE, -4),
        tune(PIPA, FLOWERED, -8),
        figure(GUZHENG, "(1 2 3 5 6 5 3 2)", -8),
        rhythm(HALL_DRUM, "x..ox... | x..ox.oo", -14),
        *STROLL,
    ]),
    Section("coda", "6 25 1 1", (-2, -5), slowing=0.1, parts=[
        tune(ERHU, "6, (1 2) 3/~ - | (2 3) (2^ 1) 6, (5, 6,) | 1~ - - - | 0 0 0 0", -1),
        figure(GUZHENG, "(1 2 3 4) 5 6", -5),
        tune(CHIMES, "0 0 0 0 | 0 0 0 0 | 0 0 5 3 | 1' - - -", -14, octave=1),
    ]),
])  # fmt: skip
