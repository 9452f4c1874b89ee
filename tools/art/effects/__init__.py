"""The sheets of effects and of weather. Each one's anchor is its origin."""

from pathlib import Path

import numpy as np

from art.effects import areas, auras, combat, impacts, marks, missiles, rings, signs, weather, winds
from art.sheet import write_sheet

CLOCKWISE = ("e", "se", "s", "sw", "w", "nw", "n", "ne")
AIMED = {"slash": combat.slash, "fireball": missiles.fireball, "dart": missiles.dart}


def build(assets: Path) -> None:
    animations = {
        f"{name}_{direction}": paint(eighths * np.pi / 4)
        for name, paint in AIMED.items()
        for eighths, direction in enumerate(CLOCKWISE)
    }
    animations |= {
        "spark": combat.spark(0.85),
        "clash": combat.spark(1.5),
        "glint": combat.glint(),
        "dust": combat.dust(1.15),
        "puff": combat.dust(0.5),
        "shadow": marks.shadow(),
        **rings.animations(),
        "marker": marks.marker(),
        "arrow": marks.arrow(),
        "alarm": marks.alarm(),
        "flee": marks.flee(),
        "blast": impacts.blast(),
        "cleave": impacts.cleave(),
        "point": impacts.point(),
        "venom": impacts.venom(),
        "heal": auras.heal(),
        "buff": auras.buff(),
        "meditating": auras.meditating(),
        "poisoned": auras.poisoned(),
        "warded": auras.warded(),
        "enraged": auras.enraged(),
        "whirl": winds.whirl(),
        "eruption": areas.eruption(),
        "quake": areas.quake(),
        "miasma": areas.miasma(),
        "feint": areas.feint(),
        "shout": winds.shout(),
        "afterimage": winds.afterimage(),
        "stunned": signs.stunned(),
        "rage": signs.rage(),
        "call": signs.call(),
        "search": signs.search(),
        "home": signs.home(),
        "scorn": signs.scorn(),
    }
    write_sheet(assets / "effects" / "effects", animations, indexed=True)
    write_sheet(assets / "effects" / "weather", weather.animations(), indexed=True)
