"""Portraits for dialogue and the HUD, painted in fine line and wash."""

from pathlib import Path

from art.indexed import save_translucent
from art.portraits import animals, brawlers, monsters, soldiers, swordsmen, villagers, women
from art.portraits.silk import Silk

# Each is named after its sprite sheet.
SITTERS = (
    *(swordsmen.hero, swordsmen.swordsman, swordsmen.sabre, swordsmen.master),
    *(soldiers.spear, soldiers.general),
    *(brawlers.monk, brawlers.boxer, brawlers.bandit),
    *(women.archer, women.fan, women.maiden),
    *(villagers.elder, villagers.farmer, villagers.merchant),
    *(monsters.ogre, monsters.serpent),
    *(animals.wolf, animals.tiger, animals.boar),
)


def build(assets: Path) -> None:
    for paint in SITTERS:
        silk = Silk()
        paint(silk)
        name, picture = paint.__name__, silk.picture()
        if max(edge[:, 3].max() for edge in (picture[0], picture[:, 0], picture[:, -1])) > 0.5:
            raise ValueError(f"the portrait of {name} is cut off at the top or at a side")
        save_translucent(picture, assets / "portraits" / f"{name}.png", grain=0)
