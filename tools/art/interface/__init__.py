"""The interface in ink, paper and gold. All but the cursors are as large as a 4K screen shows."""

from pathlib import Path

from art.indexed import save_translucent
from art.interface import journey, landscape, ornaments, pointers, skills, title
from art.paint import save


def build(assets: Path) -> None:
    cloud = ornaments.cloud()
    pictures = {
        "swash": ornaments.swash(),
        "cloud_left": cloud,
        "cloud_right": cloud[:, ::-1],
        "seal": ornaments.seal(),
        "icon": title.icon(),
        "pointer": pointers.pointer(),
        "cursor": pointers.cursor(),
        "cursor_attack": pointers.cursor_attack(),
    }
    pictures |= {f"skills/{name}": skills.icon(name) for name in skills.SKILLS}
    for name, picture in pictures.items():
        save(picture, assets / "ui" / f"{name}.png")
    paintings = {"name": title.name, "hills": landscape.far_hills, "journey": journey.paint}
    for name, paint in paintings.items():
        save_translucent(paint(), assets / "ui" / f"{name}.png", grain=0.003)
