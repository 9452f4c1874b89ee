"""The stock costumes, by the name of their sheet. Each has a silhouette of its own."""

from art.figures.cast import bosses, fighters, folk

CAST = {
    "hero": fighters.HERO,
    "swordsman": fighters.SWORDSMAN,
    "sabre": fighters.SABRE,
    "spear": fighters.SPEAR,
    "monk": fighters.MONK,
    "archer": fighters.ARCHER,
    "fan": fighters.FAN,
    "boxer": fighters.BOXER,
    "bandit": fighters.BANDIT,
    "elder": folk.ELDER,
    "farmer": folk.FARMER,
    "maiden": folk.MAIDEN,
    "merchant": folk.MERCHANT,
    "master": bosses.MASTER,
    "general": bosses.GENERAL,
    "ogre": bosses.OGRE,
}
