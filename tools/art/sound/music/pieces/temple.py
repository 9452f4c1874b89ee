"""Above the Clouds: a chant for low voices of the band, and the great bell. B flat zhi."""

from art.sound import room
from art.sound.instruments.drones import FIDDLES, SHENG
from art.sound.instruments.plucked import GUQIN, GUZHENG
from art.sound.instruments.struck import BELLS, CHIMES, TEMPLE_BELL, WOODEN_FISH
from art.sound.instruments.sustained import DIZI, XIAO
from art.sound.music import theme
from art.sound.music.score import Piece, Section, figure, rhythm, tune

CHANT_ROOTS = "5 1 6 2 5"
CHANT = "5, - 6, 1 | 2^ - 3 (2 1) | 6,~ - 1 (2 3) | 2. (1) 6,^ (1 6,) | 5,~ - - 0"
ANSWER_ROOTS = "1 6 4 2 5"
ANSWER = "5/ - 6 (5 3) | 6~ - - (5 6) | 1'^. (2') 1' 6 | 5 (3 2) 3^ (5 6) | 5~ - - 0"
OVER_CHANT = "2~ - - - | 5 - - (3 5) | 3~ - - - | 6 - 5 3 | 2~ - - -"
TOLL = tune(TEMPLE_BELL, "5, - - - | 0 0 0 0 | 0 0 0 0 | 0 0 0 0 | 0 0 0 0", -4, octave=-1)
FISH = rhythm(WOODEN_FISH, "xooo", -19)
HALO = figure(SHENG, "1+2+3 - - -", -10, octave=1)

PIECE = Piece(63, tempo=52, bar_beats=4, room=room.VALLEY, loudness=-22, looseness=0.016, sections=[
    Section("intro", "5 5 5", (-2, -3), [
        tune(TEMPLE_BELL, "5, - - - | 0 0 5, - | 0 0 0 0", -1, octave=-1),
        tune(CHIMES, "0 0 (0 5) 2 | 6 0 0 (3 5) | 2 0 0 0", -10, octave=1),
        rhythm(WOODEN_FISH, ". | . | x...o..o.o.ooo..", -15),
        HALO,
    ]),
    Section("theme", CHANT_ROOTS, (-2, -1), [
        tune(FIDDLES, CHANT, -2, octave=-1),
        tune(GUQIN, CHANT, -2),
        FISH,
        HALO,
    ]),
    Section("answer", ANSWER_ROOTS, (-1, 0), [
        tune(XIAO, ANSWER),
        figure(GUQIN, "1 2 3 2", -6),
        figure(FIDDLES, "1+2 - - -", -11),
        TOLL,
    ]),
    Section("variation", CHANT_ROOTS, (-2, -1), [
        tune(BELLS, CHANT, -1, octave=1),
        tune(XIAO, OVER_CHANT, -4),
        figure(GUZHENG, "(1 2 3 4 5 4 3 2)", -8),
        FISH,
    ]),
    Section("bridge", theme.OPENING_ROOTS, (0, 2), slowing=0.1, parts=[
        tune(DIZI, theme.OPENING, -1, octave=1),
        figure(GUZHENG, "((1 2 3 4 5 6 7 6)) (5 4 3 2)", -7),
        figure(FIDDLES, "1+2+3 - - -", -7),
    ]),
    Section("return", CHANT_ROOTS, (1, -3), slowing=0.15, parts=[
        tune(XIAO, CHANT, 0, octave=1),
        tune(FIDDLES, CHANT, -4, octave=-1),
        tune(GUQIN, OVER_CHANT, -6),
        TOLL,
        FISH,
        HALO,
    ]),
])  # fmt: skip
