"""What the game says to the player: menus, goals and endings, Flight and Duel."""

from collections.abc import Callable

from numpy.random import Generator

from art.sound import room, throat
from art.sound.effects.stuff import Effect, chimes, fluttering, hum, steel, thud, whoosh
from art.sound.instruments import struck
from art.sound.instruments.drones import FIDDLES, SHENG
from art.sound.instruments.plucked import GUQIN, GUZHENG, PIPA
from art.sound.instruments.sustained import DIZI, ERHU
from art.sound.music.perform import Passage
from art.sound.music.score import Part, Piece, Section, figure, rhythm, tune
from art.sound.waves import Wave, burst, layered


def phrase(tempo: float, roots: str, *parts: Part) -> Callable[[Generator], Wave]:
    """A bar or two of music, in the title's key."""
    section = Section("phrase", roots, (0, 0), list(parts))
    piece = Piece(62, tempo, 4, room.COURTYARD, [section], looseness=0.004)
    return lambda random: room.heard_in(piece.room, Passage(piece, section).play(random))


def menu_move(random: Generator) -> Wave:
    return layered(struck.wood(random, 1175, 0.07), 0.15 * burst(random, 0.05, 2000, 7000, 0.006))


def insight_on(random: Generator) -> Wave:
    sinking = layered(
        whoosh(random, 0.9, {0: 3200, 1: 260}, 0.5, 0.15), hum(1.1, {0: 294, 0.5: 147, 1: 147}, 0.2)
    )
    return room.heard_in(room.HALL, layered(0.6 * sinking, chimes(random, (81,), 0, 1.8)))


def insight_off(random: Generator) -> Wave:
    rising = layered(
        whoosh(random, 0.35, {0: 300, 1: 3400}, 0.5, 0.7), hum(0.35, {0: 147, 1: 294}, 0.6) / 2
    )
    return layered(rising, (0.26, 0.5 * struck.wood(random, 880, 0.09)))


def flight_start(random: Generator) -> Wave:
    wind = whoosh(random, 1.5, {0: 250, 0.35: 1900, 1: 900}, 0.6)
    return layered(
        wind, 0.4 * steel(random, 1760, 1.3), (0.2, 0.3 * chimes(random, (81, 86, 93), 0.1))
    )


def flight_lantern(random: Generator) -> Wave:
    return room.heard_in(room.OPEN_AIR, chimes(random, (81,), 0, 0.8))


def flight_charm(random: Generator) -> Wave:
    sparkle = chimes(random, (86, 88, 90, 93, 95, 98), 0.04, 0.9)
    return layered(
        sparkle, 0.5 * whoosh(random, 0.6, {0: 900, 1: 5200}), 0.4 * hum(0.8, {0: 294, 1: 587}, 0.3)
    )


def flight_pecked(random: Generator) -> Wave:
    cry = throat.EAGLE.cry(random, 0.45, {0: 0.9, 0.15: 1.2, 1: 0.8}, "e a", throat.HELD)
    return layered(0.5 * thud(random, 120, 0.2), burst(random, 0.08, 900, 5000), (0.03, 0.4 * cry))


def flight_bird_struck(random: Generator) -> Wave:
    wings = fluttering(whoosh(random, 0.6, {0: 1400, 1: 500}, 0.9, 0.1), 17, 10, 0.95)
    squawk = throat.CROW.cry(random, 0.2, {0: 2, 0.3: 2.5, 1: 1.6}, "e a")
    return layered(0.6 * steel(random, 1950, 0.4), wings, (0.04, 0.6 * squawk))


def duel_turn(random: Generator) -> Wave:
    return layered(struck.wood(random, 587, 0.12), (0.1, struck.wood(random, 880, 0.14)))


VICTORY = phrase(
    132, "45 1",
    tune(DIZI, "(3 5) 6^ (5 6) (1' 2') | 1'~ - - -", 0, octave=1),
    tune(GUZHENG, "0 0 0 0 | 1'@ - - -", -2, octave=1),
    figure(PIPA, "3* - 3* - | 5* - - 0", -6, octave=1),
    figure(SHENG, "1+2+3 - - -", -6, octave=1),
    rhythm(struck.BIG_DRUM, "X..ox.xx | X", -3),
    rhythm(struck.GREAT_GONG, ". | X", -7),
)  # fmt: skip
DEFEAT = phrase(
    92, "42 6",
    tune(ERHU, "6v (5 3) 2^ 1 | 6,~ - - 0"),
    figure(GUQIN, "1 - 1 - | 1+2 - - -", -3),
    figure(FIDDLES, "1+2 - - -", -7),
    rhythm(struck.GREAT_GONG, "x | o", -5),
)  # fmt: skip
GOAL = phrase(
    150, "1",
    tune(GUZHENG, "((5, 6, 1 2)) (3 5) 1'~ -", 0, octave=1),
    tune(struck.CHIMES, "0 0 1+5 -", -6, octave=2),
)  # fmt: skip
DUEL_START = phrase(
    140, "6",
    rhythm(struck.BIG_DRUM, "x.o.xoxxX.......", 0),
    rhythm(struck.OPERA_GONG, "..X.", -2),
    rhythm(struck.CYMBALS, "..X.", -7),
)  # fmt: skip
EFFECTS = {
    "menu_move": Effect(menu_move, -29),
    "menu_confirm": Effect(phrase(200, "1", tune(GUZHENG, "((5! 1'!)) (0) 0 0 0", 0, 1)), -23),
    "menu_back": Effect(phrase(200, "1", tune(GUQIN, "((5! 2!)) (0) 0 0 0")), -24),
    "goal": Effect(GOAL, -17),
    "victory": Effect(VICTORY, -14),
    "defeat": Effect(DEFEAT, -16),
    "insight_on": Effect(insight_on, -21),
    "insight_off": Effect(insight_off, -24),
    "flight_start": Effect(flight_start, -20),
    "flight_lantern": Effect(flight_lantern, -23),
    "flight_charm": Effect(flight_charm, -19),
    "flight_peach": Effect(phrase(200, "1", tune(GUZHENG, "((1 3 5 6)) 1'~ 0 0", 0, 1)), -18),
    "flight_pecked": Effect(flight_pecked, -18),
    "flight_bird_struck": Effect(flight_bird_struck, -20),
    "duel_start": Effect(DUEL_START, -16),
    "duel_turn": Effect(duel_turn, -27),
    "duel_cut_off": Effect(
        phrase(160, "6", tune(PIPA, "(3! 2!) 6,v 0 0"), rhythm(struck.OPERA_GONG, ".o..", -5)), -19
    ),
}
