"""The interface in ink, paper and gold. All but the cursors are twice their size at 1280 x 720."""

from pathlib import Path

from art.interface import plates, pointers, portrait, skills, title
from art.paint import save


def build(assets: Path) -> None:
    pictures = {
        "stroke": plates.stroke(),
        "band": plates.band(),
        "band_lit": plates.band_lit(),
        "bar": plates.bar(),
        "ring": plates.ring(),
        "panel": plates.panel(),
        "card": plates.card(),
        "seal": plates.seal(),
        "portrait_hero": portrait.portrait(),
        "title": title.title(),
        "icon": title.icon(),
        "pointer": pointers.pointer(),
        "cursor": pointers.cursor(),
        "cursor_attack": pointers.cursor_attack(),
    }
    pictures |= {f"skills/{name}": skills.icon(name) for name in skills.SKILLS}
    for name, picture in pictures.items():
        save(picture, assets / "ui" / f"{name}.png")
