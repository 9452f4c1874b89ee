"""What a map is made of, and its air: tilesets, a backdrop, an hour, weather and sound."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from art import backdrops

# Below the assets. The first three serve tile layers.
STOCK_TILESETS = tuple(
    f"scenery/{name}.tsj"
    for name in ("cliffs", "blocks", "plants", "decals", "nature", "buildings")
)


@dataclass(frozen=True)
class Kit:
    """Where two tilesets name the same piece, the later wins, and with it the whole family."""

    folder: str = "terrain"  # below the assets: it holds terrain.tsj, and any backdrop of its own
    tilesets: Sequence[str] = STOCK_TILESETS
    backdrop: Sequence[backdrops.Layer] = tuple(backdrops.LAYERS)
    background: str = backdrops.BACKGROUND_COLOR
    sound: str = "halls"  # the name of its music and its ambience
    # The map's properties, as in docs/assets.md.
    properties: Mapping[str, object] = field(default_factory=lambda: {"weather": "petals"})

    def tileset_paths(self, assets: Path) -> list[Path]:
        return [assets / self.folder / "terrain.tsj", *(assets / name for name in self.tilesets)]
