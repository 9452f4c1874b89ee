"""Blue Clouds: the hero's theme, from one flute to the whole band. B yu."""

from art.sound import room
from art.sound.instruments.drones import FIDDLES, SHENG
from art.sound.instruments.plucked import GUZHENG, PIPA, RUAN
from art.sound.instruments.struck import BIG_DRUM, CHIMES, CYMBALS, GREAT_GONG, HALL_DRUM
from art.sound.instruments.sustained import DIZI, ERHU, XIAO
from art.sound.music import theme
from art.sound.music.score import ONCE, Piece, Section, figure, rhythm, tune

RIPPLE = "(1 2 3 4 5 4 3 2)"
BRIDGE = """1'* - 6* 5* | 6* - - (5 3) | 5* - 3* 2* | 3* - - (2 3) |
            2* - (3 5) 6* | 1'* - (6 1') 2'* | 3'* - 2'* 1'* | 2'* - - -"""
BAND = [
    figure(FIDDLES, "1+2+3 - - -", -7),
    figure(GUZHENG, "((1 2 3 4 5 6 7 6)) (5 4 3 2)", -7),
    figure(RUAN, "1. (1) 2 1", -9),
    rhythm(BIG_DRUM, "X..oX... | X..oX.xo", -6),
    rhythm(HALL_DRUM, "..x...xo | ..x.oox. | ..x...xo | ..x.rrrr", -13),
    rhythm(GREAT_GONG, ONCE, -10),
]

PIECE = Piece(62, tempo=84, bar_beats=4, room=room.HALL, loudness=-19, sections=[
    Section("intro", "6 6 4 5", (-4, -4), slowing=0.1, parts=[
        tune(GUZHENG, "6@~ - - (5 3) | 6/~ - 3 - | 1'@~ - (6 5) 3 | 2/~ - - -", -1),
        figure(GUZHENG, "1+2 - 3 -", -8),
        figure(FIDDLES, "1+2 - - -", -11),
        rhythm(GREAT_GONG, "x|.|.|.", -10),
    ]),
    Section("theme", theme.THEME_ROOTS, (-3, -3), [
        tune(DIZI, theme.THEME, 0, octave=1),
        figure(GUZHENG, RIPPLE, -5),
        figure(FIDDLES, "1 - - -", -13),
    ]),
    Section("answer", theme.ANSWER_ROOTS, (-2, -1), [
        tune(ERHU, theme.ANSWER),
        tune(XIAO, theme.UNDER_ANSWER, -6, octave=1),
        figure(GUZHENG, "(1 2 3 5 6 5 4 3)", -6),
        figure(FIDDLES, "1+2 - - -", -9),
        rhythm(BIG_DRUM, "x... | x..o", -12),
    ]),
    Section("bridge", "4 2 5 6 2 4 1 5", (-4, 1), [
        tune(PIPA, BRIDGE),
        figure(SHENG, "1+2+3 - - -", -9, octave=1),
        figure(RUAN, "(1 1 2 1 3 1 2 1)", -7),
        rhythm(BIG_DRUM, "x...|x...|x...|x..o|x.o.|x.o.|x.x.x.xx|rrrrrrrr", -7),
        rhythm(CYMBALS, ".|.|.|.|.|.|.|rrrr", -17),
    ]),
    Section("variation", theme.THEME_ROOTS, (1, 1), [
        tune(ERHU, theme.THEME, -1),
        tune(DIZI, theme.THEME, -2, octave=1),
        tune(SHENG, theme.UNDER_THEME, -8),
        *BAND,
    ]),
    Section("return", theme.ANSWER_ROOTS, (2, 1), slowing=0.15, parts=[
        tune(DIZI, theme.ANSWER, -1, octave=1),
        tune(FIDDLES, theme.ANSWER, -5, octave=-1),
        tune(ERHU, theme.UNDER_ANSWER, -4),
        rhythm(CYMBALS, "X|.|.|.", -15),
        *BAND,
    ]),
    Section("coda", "6 6 45 6", (-4, -6), slowing=0.15, parts=[
        tune(XIAO, "6,. (1) 3^ (2 3) | 6/~ - - 0 | 1'. (6) 5^ (3 5) | 6~ - - -", -1),
        figure(GUZHENG, "(1 2) 3 5 0", -6),
        tune(CHIMES, "0 0 0 0 | 0 0 3 6 | 0 0 0 0 | 0 3 6 0", -14, octave=2),
    ]),
])  # fmt: skip
