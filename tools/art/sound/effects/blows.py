"""Weapons and feet. A swing is cued as its blow lands, so it is loudest early."""

from collections.abc import Callable

from numpy.random import Generator

from art.sound import room, waves
from art.sound.effects.stuff import Effect, crackle, fluttering, steel, thud, whoosh
from art.sound.instruments.struck import wood
from art.sound.waves import Wave, burst, layered, ringing


def swing_sword(random: Generator) -> Wave:
    edge = whoosh(random, 0.26, {0: 1800, 0.25: 4200, 1: 1500}, 0.3, 0.22)
    air = whoosh(random, 0.22, {0: 700, 0.3: 1300, 1: 500}, 0.6, 0.25)
    return layered(edge, 0.55 * air, 0.1 * waves.faded(steel(random, 2900, 0.5), 0.05, 0))


def swing_sabre(random: Generator) -> Wave:
    edge = whoosh(random, 0.32, {0: 900, 0.25: 2100, 1: 650}, 0.35, 0.22)
    air = whoosh(random, 0.3, {0: 300, 0.3: 620, 1: 240}, 0.6, 0.25)
    # The rings on its back jingle.
    rings = [(at, 0.07 * steel(random, 3600, 0.12)) for at in random.uniform(0.03, 0.18, 3)]
    return layered(edge, 0.8 * air, *rings)


def swing_spear(random: Generator) -> Wave:
    thrust = whoosh(random, 0.17, {0: 700, 1: 2900}, 0.35, 0.4)
    shaft = fluttering(whoosh(random, 0.3, {0: 520, 1: 330}, 0.3, 0.2), 34, 24, 0.8)
    return layered(thrust, (0.03, 0.6 * shaft))


def swing_staff(random: Generator) -> Wave:
    tone = whoosh(random, 0.34, {0: 330, 0.25: 720, 1: 260}, 0.16, 0.22)
    return layered(tone, 0.4 * whoosh(random, 0.26, {0: 800, 0.3: 1600, 1: 600}, 0.6, 0.25))


def swing_bow(random: Generator) -> Wave:
    first = random.uniform(135, 155)
    string = ringing(
        [(first * n, 1 / n**0.8, 0.36 / n**0.6) for n in range(1, 14)], 0.36, 0.4, 0.02
    )
    return layered(waves.peaked(string), 0.7 * wood(random, 520, 0.05))


def swing_fan(random: Generator) -> Wave:
    silk = fluttering(whoosh(random, 0.32, {0: 1300, 0.3: 2800, 1: 1100}, 0.8, 0.25), 55, 28, 0.6)
    ribs = [(0.009 * rib, (0.2 + 0.05 * rib) * wood(random, 1900, 0.02)) for rib in range(7)]
    return layered(silk, *ribs)


def swing_fists(random: Generator) -> Wave:
    sleeve = whoosh(random, 0.16, {0: 420, 0.35: 1100, 1: 380}, 0.7, 0.3)
    return layered(sleeve, (0.04, 0.4 * burst(random, 0.04, 900, 3800, 0.003)))


def swing_club(random: Generator) -> Wave:
    air = whoosh(random, 0.42, {0: 150, 0.25: 380, 1: 120}, 0.5, 0.2)
    return layered(air, 0.3 * whoosh(random, 0.3, {0: 500, 0.3: 950, 1: 350}, 0.6, 0.25))


def swing_claw(random: Generator) -> Wave:
    tune: waves.Contour = {0: 2600, 1: 900}
    return layered(*((0.03 * claw, whoosh(random, 0.15, tune, 0.45)) for claw in range(3)))


def arrow(random: Generator) -> Wave:
    return fluttering(whoosh(random, 0.42, {0: 4300, 1: 2000}, 0.14, 0.18), 70, 45, 0.4)


def cut(random: Generator, seconds: float, highest: float) -> Wave:
    return whoosh(random, seconds, {0: highest, 1: highest / 3}, 0.7, 0.06)


def hit_sword(random: Generator) -> Wave:
    ring = steel(random, 1950, 1.1)
    return layered(cut(random, 0.18, 5200), 0.8 * ring, 0.4 * thud(random, 150, 0.13))


def hit_sabre(random: Generator) -> Wave:
    ring = steel(random, 1050, 0.8)
    return layered(cut(random, 0.22, 3200), 0.8 * ring, 0.5 * thud(random, 115, 0.18))


def hit_spear(random: Generator) -> Wave:
    point = layered(cut(random, 0.14, 2600), 0.6 * steel(random, 2500, 0.4))
    return layered(point, 0.45 * thud(random, 150, 0.15), (0.012, 0.6 * wood(random, 380, 0.22)))


def hit_staff(random: Generator) -> Wave:
    knock = wood(random, random.uniform(480, 600), 0.26)
    return layered(knock, 0.4 * thud(random, 120, 0.16), 0.6 * burst(random, 0.1, 900, 4500))


def hit_bow(random: Generator) -> Wave:
    quiver = fluttering(ringing([(210, 1, 0.4), (590, 0.6, 0.3)], 0.35), 42, 32, 0.9)
    return layered(0.5 * thud(random, 190, 0.1), wood(random, 900, 0.09), 0.4 * quiver)


def hit_fan(random: Generator) -> Wave:
    slap = layered(burst(random, 0.2, 1100, 6000), (0.014, 0.7 * wood(random, 1500, 0.07)))
    return layered(slap, 0.3 * thud(random, 180, 0.11), 0.3 * steel(random, 3300, 0.6))


def hit_fists(random: Generator) -> Wave:
    smack = layered(burst(random, 0.16, 600, 3200), (0.011, burst(random, 0.2, 300, 1800)))
    return layered(0.6 * thud(random, 115, 0.2), smack)


def hit_club(random: Generator) -> Wave:
    crunch = layered(crackle(random, 0.16, 22, 500, 3500), 0.8 * wood(random, 240, 0.25))
    return layered(0.6 * thud(random, 74, 0.36), crunch, burst(random, 0.26, 200, 1500))


def hit_claw(random: Generator) -> Wave:
    tear = fluttering(cut(random, 0.24, 3400), 130, 60, 0.85)
    return layered(tear, 0.35 * thud(random, 115, 0.14), 0.4 * crackle(random, 0.12, 9, 900, 4500))


def fall(random: Generator) -> Wave:
    cloth = 0.5 * burst(random, 0.35, 500, 2800, 0.02)
    bounce = 0.5 * thud(random, 95, 0.16)
    return layered(
        thud(random, 72, 0.26), cloth, (0.12, bounce), 0.15 * crackle(random, 0.3, 12, 900, 4000)
    )


def step(random: Generator) -> Wave:
    heel = burst(random, 0.08, 90, random.uniform(380, 520), 0.004)
    toe = 0.3 * burst(random, 0.11, 500, 2600, 0.012)
    return layered(heel, (0.03, toe), (0.01, 0.14 * crackle(random, 0.08, 7, 1500, 6000)))


def outdoors(make: Callable[[Generator], Wave]) -> Callable[[Generator], Wave]:
    return lambda random: room.heard_in(room.OPEN_AIR, make(random))


SWINGS = (
    *(swing_sword, swing_sabre, swing_spear, swing_staff, swing_bow),
    *(swing_fan, swing_fists, swing_club, swing_claw),
)
HITS = (
    *(hit_sword, hit_sabre, hit_spear, hit_staff, hit_bow),
    *(hit_fan, hit_fists, hit_club, hit_claw),
)
EFFECTS = {
    **{make.__name__: Effect(make, -23, 2) for make in SWINGS},
    **{make.__name__: Effect(outdoors(make), -20, 3) for make in HITS},
    "arrow": Effect(arrow, -26),
    "fall": Effect(fall, -23, 2),
    "step": Effect(step, -31, 4),
}
