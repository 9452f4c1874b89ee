"""Morning Drill: bronze bells, and a bright tune for a hundred disciples. D gong."""

from art.sound import room
from art.sound.instruments.drones import FIDDLES, SHENG
from art.sound.instruments.plucked import GUZHENG, PIPA, RUAN
from art.sound.instruments.struck import BELLS, BIG_DRUM, CYMBALS, HALL_DRUM, HAND_GONG, WOODBLOCK
from art.sound.instruments.sustained import DIZI, ERHU
from art.sound.music import theme
from art.sound.music.score import ONCE, Piece, Section, figure, rhythm, tune

TUNE_ROOTS = "1 5 6 1 4 1 25 1"
TUNE = """1 (1 3) 5^. (6) | 5 (3 2) 5~ - | (6 1') (6 5) 3^ (5 6) | 5~ - - (3 5) |
          6. (1') 2'^ (1' 6) | (5 6) (5 3) 1~ - | (2 3) (5 6) 3^ 2 | 1~ - - 0"""
FLOWERED = """(1! (1 2)) (3! 1!) (5 (6 5)) (3! 6!) | (5 (6 5)) (3! 2!) 5* - |
              ((6 1' 2' 1')) (6! 5!) (3 (2 3)) (5! 6!) | 5* - (5! 2!) (3! 5!) |
              (6 (5 6)) (1'! 6!) 2'^ ((1' 2' 1' 6)) | ((5 6 1' 6)) (5! 3!) 1* - |
              (2 (1 2)) (3! 5!) ((6 5 3 5)) (2 3) | 1*~ - - 0"""
UNDER_TUNE = """3~ - 1 - | 2 - (2 1) (6, 5,) | 1 - 6, - | 1 (2 3) 2 1 |
                1~ - 6, - | 5, - (3 2) (3 5) | 6, - 5, - | 1 (3 2) 1~ -"""
ANSWER_ROOTS = "6 6 2 5 6 4 2 5"
ANSWER = """3'* - (2' 3') (1' 2') | 6* - - (5 6) | 2'* - (1' 2') (6 1') | 5* - - (3 5) |
            6 (1' 6) (5 6) (3 5) | 6, (1 2) 3* - | (2 3) (5 6) (1' 6) (5 3) | 2* - 5* -"""
STEP = [
    figure(RUAN, "1 (3! 2) 1 (3! 2)", -7),
    rhythm(HALL_DRUM, "X..ox.o. | x.oox.x.", -12),
    rhythm(WOODBLOCK, "..x...x. | ..x..oxo", -19),
]

PIECE = Piece(62, tempo=104, bar_beats=4, room=room.HALL, looseness=0.008, sections=[
    Section("intro", "1 6 46 5", (-2, -1), [
        tune(BELLS, "1 5 1' - | 6 3 6 - | 1' 6 5 3 | 2 - 5 -", -1),
        figure(SHENG, "1+2+3 - - -", -8, octave=1),
        rhythm(BIG_DRUM, "X... | x... | x.x. | x.rr", -8),
    ]),
    Section("theme", TUNE_ROOTS, (-1, 0), [
        tune(DIZI, TUNE, 0, octave=1),
        tune(SHENG, TUNE, -9),
        figure(GUZHENG, "(0 3 5 6 0 3 5 6)", -9),
        *STEP,
    ]),
    Section("answer", ANSWER_ROOTS, (-1, 0), [
        tune(PIPA, ANSWER),
        figure(SHENG, "(0 2+3! 0 2+3! 0 2+3! 0 2+3!)", -11, octave=1),
        figure(BELLS, "3 - - - | 0 0 0 0", -11, octave=1),
        *STEP,
    ]),
    Section("variation", TUNE_ROOTS, (0, 1), [
        tune(DIZI, FLOWERED, 0, octave=1),
        tune(ERHU, UNDER_TUNE, -5),
        rhythm(HAND_GONG, ". | ...o", -19),
        *STEP,
    ]),
    Section("bridge", theme.THEME_ROOTS, (-4, -2), [
        tune(GUZHENG, theme.THEME, 0, octave=1),
        tune(SHENG, theme.UNDER_THEME, -8),
        figure(GUZHENG, "1 2 3 2", -7),
    ]),
    Section("ascent", theme.ANSWER_ROOTS, (-2, 1), [
        tune(ERHU, theme.ANSWER),
        figure(GUZHENG, "(1 2 3 4 5 6 5 3)", -6),
        figure(FIDDLES, "1+2 - - -", -9),
        rhythm(HALL_DRUM, ".|.|.|.|x...|x.o.|x.o.x.oo|rrrrrrrr", -11),
    ]),
    Section("return", TUNE_ROOTS, (2, 2), [
        tune(DIZI, TUNE, -1, octave=1),
        tune(PIPA, FLOWERED, -5),
        tune(ERHU, UNDER_TUNE, -5),
        figure(BELLS, "3 - 2 -", -10, octave=1),
        figure(FIDDLES, "1+2 - - -", -10),
        rhythm(BIG_DRUM, "X...x...", -8),
        rhythm(CYMBALS, ONCE, -14),
        *STEP,
    ]),
    Section("coda", "4 1 25 1", (-1, -4), slowing=0.12, parts=[
        tune(GUZHENG, "6@. (1') 2' (1' 6) | (5 6) (5 3) 1~ - | (2 3) (5 6) 3/ 2 | 1~ - - -"),
        figure(SHENG, "1+2 - - -", -10, octave=1),
        figure(RUAN, "1 - 2 -", -9),
    ]),
])  # fmt: skip
