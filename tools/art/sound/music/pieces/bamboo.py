"""Mist among the Stems: the xiao and the guqin talk, and leave silences. D shang."""

from art.sound import room
from art.sound.instruments.drones import SHENG
from art.sound.instruments.plucked import GUQIN, GUZHENG
from art.sound.instruments.struck import STONES, WOODEN_FISH
from art.sound.instruments.sustained import XIAO
from art.sound.music import theme
from art.sound.music.score import Piece, Section, figure, rhythm, tune

TUNE_ROOTS = "2 2 1 6 5 2"
TUNE = """2/ - (5 6) 1'^ | 6~ - - 0 | (5 6) (1' 2') 3'^. (1') | 6v~ - - (5 3) |
          5. (6) (3^ 2) 1 | 2~ - - 0"""
REPLIES = """2, - 6, - | 2, (0 2) (1 6,) 5,/~ | 1, - 5, - | 6,, (0 3) (2 1) 6,/~ |
             5,, - 2, 5, | 2, (6, 1) 2/~ 2o"""
ANSWER_ROOTS = "5 5 6 1 6 2"
ANSWER = """5/~ - (6 5) (2 3) | 5v (2 1) 2~ - | 6,/ (1 2) 3/~ (5 3) | 2v 1~ - (5, 6,) |
            1/. (2) (6,v 5,) (6, 1) | 2/~ - 2, -"""

PIECE = Piece(60, tempo=58, bar_beats=4, room=room.VALLEY, loudness=-22, looseness=0.02, sections=[
    Section("intro", "2 2 2", (-4, -3), [
        tune(GUQIN, "2'o 6o (1'o 2'o) 5o | 6o - (5o 3o) 2o | 2, 6,/~ - (1 6,)", -1),
        figure(SHENG, "1+2 - - -", -16, octave=1),
    ]),
    Section("theme", TUNE_ROOTS, (-1, -1), [tune(XIAO, TUNE), tune(GUQIN, REPLIES, -3)]),
    Section("answer", ANSWER_ROOTS, (-2, -1), [
        tune(GUQIN, ANSWER),
        figure(GUQIN, "1 - - 2", -7),
        tune(XIAO, "0 0 0 0 | 0 0 5 6 | 1'~ - - - | 0 0 5 3 | 6~ - - - | 0 0 0 0", -7),
        rhythm(WOODEN_FISH, "o... | ......oo | . ", -22),
    ]),
    Section("variation", TUNE_ROOTS, (0, 2), [
        tune(XIAO, """2'^ (1' 6) (5 6) 1'* | 2'/~ - - (1' 2') | 3'^. (5') (3' 2') (1' 2') |
                      6*~ - - (5 6) | (1' 6) (5^ 6) (3 (5 3)) (2 1) | 2/~ - - 0"""),
        figure(GUZHENG, "((1 2 3 4)) (5 6) (7 6) (5 3)", -6),
        figure(SHENG, "1+2 - - -", -13, octave=1),
    ]),
    Section("bridge", theme.OPENING_ROOTS, (-3, -3), slowing=0.1, parts=[
        tune(GUQIN, theme.OPENING),
        figure(GUQIN, "1 - 2 -", -7),
        tune(STONES, "0 0 0 0 | 0 3 6 0 | 0 0 0 0 | 0 5 3 0", -13, octave=1),
    ]),
    Section("return", TUNE_ROOTS, (0, -3), slowing=0.15, parts=[
        tune(XIAO, TUNE),
        tune(GUQIN, REPLIES, -3),
        figure(GUZHENG, "0 (5 6) 7 0 | 0 0 0 0", -12),
        figure(SHENG, "2+3 - - -", -15, octave=1),
    ]),
])  # fmt: skip
