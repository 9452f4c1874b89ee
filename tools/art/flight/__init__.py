"""The sprites of Flight, and the summit where it ends and the duel is fought."""

from pathlib import Path

from art.flight import birds, prizes, rider, summit
from art.indexed import save_translucent
from art.sheet import write_sheet


def build(assets: Path) -> None:
    animations = rider.animations() | birds.animations() | prizes.animations()
    properties = {"height": rider.HEIGHT}
    write_sheet(assets / "flight/flight", animations, indexed=True, properties=properties)
    save_translucent(summit.paint(assets), assets / "flight/summit.png")
