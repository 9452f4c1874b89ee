"""Rain at the Ferry: an erhu's boat song over running water, in three. A zhi."""

from art.sound import room
from art.sound.instruments.drones import FIDDLES
from art.sound.instruments.plucked import GUZHENG, PIPA, RUAN
from art.sound.instruments.struck import CHIMES
from art.sound.instruments.sustained import ERHU, XIAO
from art.sound.music.score import Piece, Section, figure, tune

TUNE_ROOTS = "5 5 1 2 6 1 2 5"
TUNE = """5/. (6) (5 3) | 2~ - (3 5) | 1'/. (6) (5^ 3) | 2~ - 0 |
          3. (5) (6 1') | 5^ (3 2) 1 | 2. (3) (1^ 6,) | 5,~ - -"""
ANSWER_ROOTS = "1 6 2 5 6 4 2 5"
ANSWER = """1'/. (2') 3' | 2'^ (1' 6) 1' | 2'/~ - (1' 6) | 5~ - (3 5) |
            6/. (1') (6 5) | 6^ (5 3) 1 | 2 (3 5) 6^ | 5~ - -"""
UNDER_TUNE = """2~ - - | 5, 6, 2 | 3~ - - | 6 (5 3) 2 |
                1~ - - | 3 - 5 | 6~ - - | 5 (6 5) 2"""
FLOWERED = """5@ (5 6) ((5 6 5 3)) | 2* - (3 5) | 1'@ (2' 1') ((6 1' 5 3)) | 2/~ (6, 1) 2 |
              3* (3 5) (6 1') | ((5 6 5 3)) (2 3) 1~ | 2* (2 3) (1 6,) | 5,/~ - 5o"""
# The hero's theme, rocked into three.
RECALLED = """6,. (1) (3 2) | 6/~ - (5 6) | 1'. (6) (5 3) | 3~ - (2 3) |
              5. (3) (2^ 1) | 3 6,~ - | 1 (6, 1) (2 3) | 2~ - -"""
CURRENT = figure(GUZHENG, "((1 2 3 4 5 6 7 6 5 4 3 2))", -6)
OARS = figure(GUZHENG, "(1 2 3 5 4 3)", -5)

PIECE = Piece(62, tempo=78, bar_beats=3, room=room.HALL, sections=[
    Section("intro", "5 5 6 2", (-4, -2), [
        CURRENT,
        tune(CHIMES, "5 0 2 | 0 6 0 | 3 0 0 | 0 2 6,", -12, octave=2),
    ]),
    Section("theme", TUNE_ROOTS, (-2, -1), [tune(ERHU, TUNE), OARS]),
    Section("answer", ANSWER_ROOTS, (0, 1), [
        tune(ERHU, ANSWER),
        CURRENT,
        figure(FIDDLES, "1+2 - -", -10),
    ]),
    Section("variation", TUNE_ROOTS, (-2, -1), [
        tune(GUZHENG, FLOWERED, 0, octave=1),
        tune(XIAO, UNDER_TUNE, -5),
        figure(RUAN, "1 2 3", -7),
    ]),
    Section("bridge", "6 6 4 1 5 6 4 2", (-4, -1), slowing=0.15, parts=[
        tune(XIAO, RECALLED, 0, octave=0),
        figure(PIPA, "5* - -", -11),
        figure(GUZHENG, "1 (2 3) 4", -7),
        figure(FIDDLES, "1 - -", -11),
    ]),
    Section("return", TUNE_ROOTS, (1, 2), [
        tune(ERHU, TUNE),
        tune(XIAO, UNDER_TUNE, -5, octave=1),
        CURRENT,
        figure(FIDDLES, "1+2+3 - -", -9),
        figure(RUAN, "1 - 2", -10),
    ]),
    Section("close", ANSWER_ROOTS, (1, -4), slowing=0.15, parts=[
        tune(XIAO, ANSWER),
        tune(ERHU, "3~ - - | 3 - 1 | 6,~ - - | 2 1 2 | 3~ - - | 1~ - - | 6, - 1 | 2~ - -", -5),
        OARS,
    ]),
])  # fmt: skip
