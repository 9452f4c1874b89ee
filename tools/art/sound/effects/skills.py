"""A sound for each kind of skill effect, and for each look that needs its own."""

from numpy.random import Generator

from art.sound import room, throat, waves
from art.sound.effects.blows import fall, outdoors
from art.sound.effects.stuff import (
    Effect,
    chimes,
    crackle,
    flames,
    fluttering,
    hum,
    steel,
    thud,
    whoosh,
)
from art.sound.instruments import struck
from art.sound.waves import Wave, burst, layered, peaked


def cast(random: Generator) -> Wave:
    return layered(
        whoosh(random, 0.4, {0: 500, 1: 2400}, 0.5, 0.6), 0.5 * hum(0.4, {0: 220, 1: 370}, 0.6)
    )


def effect_strike(random: Generator) -> Wave:
    return layered(
        0.6 * thud(random, 85, 0.3),
        burst(random, 0.3, 600, 4000),
        hum(0.4, {0: 330, 1: 150}, 0.05) / 2,
    )


def effect_missile(random: Generator) -> Wave:
    return layered(
        whoosh(random, 0.5, {0: 3000, 1: 800}, 0.4, 0.12), hum(0.45, {0: 700, 1: 330}, 0.1) / 2
    )


def effect_area(random: Generator) -> Wave:
    wave = whoosh(random, 0.8, {0: 1800, 1: 160}, 0.8, 0.08)
    return layered(struck.big_drum(random, 0, 1), wave, 0.3 * crackle(random, 0.6, 24, 500, 3500))


def effect_dash(random: Generator) -> Wave:
    return fluttering(whoosh(random, 0.4, {0: 400, 0.3: 1700, 1: 600}, 0.7), 40, 22, 0.45)


def effect_heal(random: Generator) -> Wave:
    glow = hum(1.2, {0: 293.7, 1: 293.7}, 0.3)
    return room.heard_in(
        room.HALL, layered(chimes(random, (74, 78, 81, 86, 90), 0.075, 1.3), glow / 3)
    )


def effect_buff(random: Generator) -> Wave:
    bell = peaked(struck.bronze_bell(random, 220, 1))[: waves.samples(1.5)]
    rise = hum(0.5, {0: 110, 1: 220}, 0.6)
    return layered(
        0.5 * rise, (0.16, waves.faded(bell, 0, 1)), (0.16, 0.4 * steel(random, 880, 0.8))
    )


def effect_stun(random: Generator) -> Wave:
    stars = fluttering(chimes(random, (95, 90, 93, 88, 90), 0.11, 0.6), 11, 7, 0.6)
    return layered(struck.wood(random, 620, 0.12), (0.04, 0.6 * stars))


def effect_poison(random: Generator) -> Wave:
    bubbles = [
        (at, throat.whistle(0.05, {0: pitch, 1: pitch * 1.9}) * (1 - at))
        for at, pitch in random.uniform((0, 280), (0.65, 850), (15, 2))
    ]
    return layered(0.5 * whoosh(random, 0.8, {0: 5200, 1: 3000}, 0.5, 0.12), *bubbles)


def poison_bite(random: Generator) -> Wave:
    bubbles = [(0.06 * n, throat.whistle(0.06, {0: 300 + 90 * n, 1: 680})) for n in range(3)]
    return layered(0.3 * burst(random, 0.25, 2500, 7000, 0.02), *bubbles)


def effect_taunt(random: Generator) -> Wave:
    shout = throat.MAN.cry(random, 0.36, {0: 1.3, 0.3: 1.75, 1: 1.2}, "e e i", throat.HELD)
    return layered(0.5 * struck.hall_drum(random, 0, 1), (0.02, shout))


def look_shout(random: Generator) -> Wave:
    shout = throat.MAN.cry(random, 0.42, {0: 1.4, 0.2: 1.9, 1: 1.25}, "uh a a", throat.HELD)
    gong = peaked(struck.opera_gong(random, 0, 0.8))
    return room.heard_in(
        room.COURTYARD, layered(0.3 * burst(random, 0.1, 600, 3000, 0.03), (0.04, shout), gong / 3)
    )


def effect_feign_death(random: Generator) -> Wave:
    sigh = whoosh(random, 0.6, {0: 1400, 1: 600}, 0.4, 0.15)
    return layered(0.4 * sigh, 0.3 * hum(0.7, {0: 440, 1: 165}, 0.1), (0.35, fall(random)))


def effect_meditate(random: Generator) -> Wave:
    bowl = struck.bell(random, 293.7, 3.5, {1: 1, 2.71: 0.5, 5.1: 0.15})
    return layered(waves.faded(bowl, 0.012, 0), 0.12 * whoosh(random, 1.4, {0: 700, 1: 1200}, 0.6))


def look_fireball(random: Generator) -> Wave:
    return layered(
        flames(random, 0.75, {0: 250, 0.2: 1100, 1: 380}, 0.16), thud(random, 90, 0.2) / 3
    )


def look_blast(random: Generator) -> Wave:
    fire = flames(random, 1.1, {0: 1500, 0.3: 420, 1: 140}, 0.04)
    return waves.overdriven(
        layered(thud(random, 54, 0.7), 1.3 * fire, burst(random, 0.1, 400, 6000)), 1.6
    )


def look_cleave(random: Generator) -> Wave:
    edge = layered(whoosh(random, 0.3, {0: 4500, 1: 700}, 0.6, 0.06), steel(random, 780, 1.7))
    return layered(
        edge, 0.6 * thud(random, 62, 0.55), (0.04, 0.4 * crackle(random, 0.45, 26, 400, 3500))
    )


def look_eruption(random: Generator) -> Wave:
    column = flames(random, 1.3, {0: 200, 0.25: 1300, 1: 2200}, 0.15)
    return layered(0.8 * thud(random, 62, 0.45), column, 0.4 * crackle(random, 0.3, 16, 400, 3000))


def look_quake(random: Generator) -> Wave:
    rumble = fluttering(whoosh(random, 1.4, {0: 260, 1: 70}, 0.8, 0.06), 19, 9, 0.6)
    rocks = 0.6 * crackle(random, 1, 45, 250, 2600)
    return waves.overdriven(
        layered(thud(random, 48, 0.8), rumble, rocks, 0.7 * struck.wood(random, 190, 0.25)), 1.8
    )


def look_miasma(random: Generator) -> Wave:
    cloud = fluttering(whoosh(random, 1.5, {0: 3600, 0.3: 1900, 1: 700}, 0.7, 0.15), 9, 5, 0.3)
    return layered(
        cloud, 0.35 * hum(1.4, {0: 156, 1: 131}, 0.25), (0.3, 0.3 * effect_poison(random))
    )


def look_feint(random: Generator) -> Wave:
    return layered(0.5 * burst(random, 0.35, 250, 1800, 0.015), (0.05, effect_feign_death(random)))


def look_whirl(random: Generator) -> Wave:
    turns = [
        (0.13 * turn, whoosh(random, 0.3, {0: 600, 0.35: 2100 + 600 * turn, 1: 700}, 0.4))
        for turn in range(4)
    ]
    ring = waves.faded(steel(random, 2300, 1), 0.25, 0)
    return layered(*turns, 0.7 * whoosh(random, 0.8, {0: 220, 0.5: 520, 1: 200}), 0.4 * ring)


def look_afterimage(random: Generator) -> Wave:
    echoes = [(0.07 * n, 0.55**n * effect_dash(random)) for n in range(3)]
    return layered(*echoes, (0.08, 0.14 * chimes(random, (90, 93, 98), 0.05, 0.5)))


def look_point(random: Generator) -> Wave:
    taps = [(0.06 * n, struck.wood(random, 900 + 260 * n, 0.05)) for n in range(3)]
    return layered(*taps, thud(random, 170, 0.1) / 2, (0.13, 0.6 * chimes(random, (95,), 0, 0.9)))


def look_dart(random: Generator) -> Wave:
    flight = whoosh(random, 0.26, {0: 6800, 1: 3200}, 0.12, 0.15)
    return layered(flight, 0.4 * steel(random, 4100, 0.12), 0.4 * burst(random, 0.04, 700, 2500))


def warning(random: Generator) -> Wave:
    """It must cut through a fight: two clacks, and a blade drawn on a rising discord."""
    rise = layered(hum(0.7, {0: 415, 1: 622}, 0.7), hum(0.7, {0: 440, 1: 659}, 0.7))
    scrape = whoosh(random, 0.7, {0: 2200, 1: 6000}, 0.2, 0.75)
    clacks = [(at, struck.wood(random, 1500, 0.08)) for at in (0, 0.09)]
    return layered(*clacks, 0.6 * struck.hall_drum(random, 0, 1), 0.35 * rise, 0.4 * scrape)


FIERCE = (effect_area, look_blast, look_cleave, look_whirl, look_eruption, look_quake, warning)
MIDDLING = (
    *(effect_strike, effect_missile, effect_dash, effect_buff, effect_stun, effect_poison),
    *(effect_taunt, effect_feign_death, look_fireball, look_afterimage, look_point),
    *(look_miasma, look_feint),
)
EFFECTS = {
    **{make.__name__: Effect(outdoors(make), -16) for make in FIERCE},
    **{make.__name__: Effect(outdoors(make), -20) for make in MIDDLING},
    **{make.__name__: Effect(make, -20) for make in (effect_heal, effect_meditate, look_shout)},
    **{make.__name__: Effect(make, -25) for make in (cast, poison_bite, look_dart)},
}
