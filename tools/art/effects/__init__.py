"""The sheet of effects. Each one's anchor is its origin."""

from pathlib import Path

import numpy as np

from art.effects import combat, marks
from art.sheet import write_sheet

CLOCKWISE = ("e", "se", "s", "sw", "w", "nw", "n", "ne")


def build(assets: Path) -> None:
    animations = {
        f"slash_{direction}": combat.slash(eighths * np.pi / 4)
        for eighths, direction in enumerate(CLOCKWISE)
    }
    animations |= {
        "spark": combat.spark(),
        "dust": combat.dust(),
        "shadow": marks.shadow(),
        "ring": marks.ring(),
        "focus": marks.focus(),
        "marker": marks.marker(),
        "arrow": marks.arrow(),
        "petal": marks.petal(),
        "alarm": marks.alarm(),
        "flee": marks.flee(),
    }
    write_sheet(assets / "effects" / "effects", animations, indexed=True)
