"""The template of open fields, which take its backdrop, wash and tilesets but not its tiles."""

from pathlib import Path

from art.maps.level import Level, cells

SIZE = 8


def build(assets: Path) -> None:
    level = Level(assets, "field", SIZE)
    level.terrain[:] = "grass"
    level.paint("meadow", level.disc((2, 5.5), 2))
    level.paint("dirt", level.disc((5.5, 5), 1.6))
    level.sow("tuft", level.of("grass"), 0.3)
    level.sow("flowers", level.of("meadow"), 0.4)
    for x, y in cells(level.rectangle((2, 1), (5, 1)) | level.rectangle((2, 2), (2, 3))):
        level.blocks[y, x] = level.map.tiles[level.pick("block")].gid
    level.save((SIZE / 2, SIZE / 2))
