"""What each kind of throat does when it is hurt, dies, or sees a foe."""

from numpy.random import Generator

from art.sound import room, throat, waves
from art.sound.effects.blows import outdoors
from art.sound.effects.stuff import Effect, fluttering, whoosh
from art.sound.instruments import struck
from art.sound.throat import BOAR, HELD, MAN, OGRE, SNARL, SQUEAL, TIGER, WOLF, WOMAN
from art.sound.waves import Wave, layered

WINCE = {0: 1.05, 0.2: 1.3, 1: 0.75}
SINKING = {0: 1.2, 0.12: 1.55, 0.5: 1.15, 1: 0.55}
ROAR = {0: 0.8, 0.25: 1.4, 0.6: 1.25, 1: 0.7}
FADING = {0: 0.3, 0.08: 1, 0.4: 0.75, 0.8: 0.25, 1: 0}
GRUNTS = ("uh uh u", "a uh", "o uh u", "e uh")


def hurt_man(random: Generator) -> Wave:
    return MAN.cry(random, 0.2, WINCE, GRUNTS[random.integers(len(GRUNTS))])


def death_man(random: Generator) -> Wave:
    return MAN.cry(random, 0.7, SINKING, "uh a a uh o", FADING)


def hurt_woman(random: Generator) -> Wave:
    return WOMAN.cry(random, 0.19, WINCE, GRUNTS[random.integers(len(GRUNTS))])


def death_woman(random: Generator) -> Wave:
    return WOMAN.cry(random, 0.65, {0: 1.2, 0.12: 1.5, 0.5: 1.2, 1: 0.7}, "a a uh", FADING)


def hurt_ogre(random: Generator) -> Wave:
    return OGRE.cry(random, 0.4, WINCE, "o a uh")


def death_ogre(random: Generator) -> Wave:
    return OGRE.cry(random, 1.6, SINKING, "o a a o u", FADING)


def alarm_ogre(random: Generator) -> Wave:
    return OGRE.cry(random, 1.1, ROAR, "u o a a o", HELD)


def hiss(random: Generator, seconds: float, highest: float, crest: float) -> Wave:
    teeth = whoosh(random, seconds, {0: highest * 0.8, crest: highest, 1: highest / 2}, 0.45, crest)
    gullet = whoosh(random, seconds, {0: highest / 3.5, 1: highest / 6}, 0.3, crest)
    return layered(teeth, 0.55 * fluttering(gullet, 60, 30, 0.7))


def hurt_serpent(random: Generator) -> Wave:
    return hiss(random, 0.42, 5200, 0.12)


def death_serpent(random: Generator) -> Wave:
    shriek = SQUEAL.cry(random, 0.9, {0: 1.2, 0.15: 1.5, 1: 0.5}, "i e a", FADING)
    return layered(fluttering(hiss(random, 1.8, 4600, 0.1), 22, 6, 0.5), 0.25 * shriek)


def alarm_serpent(random: Generator) -> Wave:
    return hiss(random, 1.1, 5800, 0.55)


def hurt_wolf(random: Generator) -> Wave:
    return WOLF.cry(random, 0.17, {0: 1.7, 0.25: 2.6, 1: 1.5}, "i a u")


def death_wolf(random: Generator) -> Wave:
    whine = WOLF.cry(random, 0.7, {0: 2, 0.2: 2.2, 1: 1.1}, "e u u", FADING)
    return layered(hurt_wolf(random), (0.2, 0.6 * whine))


def alarm_wolf(random: Generator) -> Wave:
    growl = fluttering(SNARL.cry(random, 0.6, ROAR, "u uh e", HELD), 26, 32, 0.6)
    return layered(0.6 * growl, (0.5, SNARL.cry(random, 0.16, {0: 3, 0.3: 4, 1: 2.4}, "o a u")))


def call_wolf(random: Generator) -> Wave:
    tune = {0: 0.7, 0.15: 1.1, 0.3: 1.2, 0.75: 1.12, 1: 0.8}
    return room.heard_in(room.COURTYARD, WOLF.cry(random, 1.7, tune, "o u u u", HELD))


def hurt_tiger(random: Generator) -> Wave:
    return fluttering(TIGER.cry(random, 0.42, {0: 1.6, 0.2: 2.2, 1: 1}, "e a o"), 36, 24, 0.45)


def death_tiger(random: Generator) -> Wave:
    return fluttering(TIGER.cry(random, 1.4, SINKING, "e a o u", FADING), 32, 12, 0.55)


def alarm_tiger(random: Generator) -> Wave:
    return fluttering(TIGER.cry(random, 1.2, ROAR, "u a a o u", HELD), 30, 18, 0.5)


def hurt_boar(random: Generator) -> Wave:
    return SQUEAL.cry(random, 0.28, {0: 0.7, 0.3: 1.25, 1: 0.85}, "u i e")


def death_boar(random: Generator) -> Wave:
    squeal = SQUEAL.cry(random, 0.75, {0: 0.8, 0.15: 1.4, 0.6: 1.1, 1: 0.45}, "e i e uh", FADING)
    return layered(squeal, (0.68, 0.5 * BOAR.cry(random, 0.3, WINCE, "o u")))


def alarm_boar(random: Generator) -> Wave:
    snorts = [(at, BOAR.cry(random, 0.15, WINCE, "u o e")) for at in (0, 0.19, 0.42)]
    return fluttering(layered(*snorts), 45, 38, 0.6)


def alarm(random: Generator) -> Wave:
    """The clapper and small gong with which the opera marks a start."""
    gong = waves.faded(waves.peaked(struck.hand_gong(random, 0, 1))[: waves.samples(0.5)], 0, 0.3)
    return layered(struck.wood(random, 1250, 0.07), (0.07, 0.7 * gong))


def call(random: Generator) -> Wave:
    long_note = throat.whistle(0.42, {0: 1900, 0.35: 3100, 0.7: 3000, 1: 2200})
    notes = layered(throat.whistle(0.14, {0: 2000, 1: 2900}), (0.17, long_note))
    air = whoosh(random, 0.55, {0: 2300, 1: 2900}, 0.3)
    return room.heard_in(room.COURTYARD, layered(notes, 0.2 * air))


def rage(random: Generator) -> Wave:
    bellow = SNARL.cry(random, 0.7, {0: 1, 0.4: 1.7, 1: 1.4}, "u uh a a", HELD)
    return layered(
        bellow, struck.big_drum(random, 0, 1), (0.14, 0.7 * struck.big_drum(random, 0, 1))
    )


def flee(random: Generator) -> Wave:
    patter = [
        (0.065 * n, struck.wood(random, 760 + 130 * (n % 2), 0.05) * 0.8**n) for n in range(7)
    ]
    return layered(0.6 * whoosh(random, 0.45, {0: 700, 1: 2600}), *patter)


CRIES = (
    *(hurt_ogre, hurt_serpent, hurt_wolf, hurt_tiger, hurt_boar),
    *(death_man, death_woman),
)
LONE_CRIES = (
    *(death_ogre, death_serpent, death_wolf, death_tiger, death_boar),
    *(alarm_ogre, alarm_serpent, alarm_wolf, alarm_tiger, alarm_boar, rage),
)
EFFECTS = {
    **{make.__name__: Effect(outdoors(make), -23, 4) for make in (hurt_man, hurt_woman)},
    **{make.__name__: Effect(outdoors(make), -21, 2) for make in CRIES},
    **{make.__name__: Effect(outdoors(make), -19) for make in LONE_CRIES},
    **{make.__name__: Effect(make, -23) for make in (alarm, call, call_wolf, flee)},
}
