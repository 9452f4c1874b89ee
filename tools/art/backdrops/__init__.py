"""What lies behind and below the land: sky, mountains and a sea of clouds, in parallax layers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from art.backdrops import bands, details, night
from art.indexed import save_translucent
from art.vec import Array

BACKGROUND_COLOR = bands.ZENITH


@dataclass(frozen=True)
class Layer:
    """A Tiled image layer."""

    name: str
    paint: Callable[[], Array]
    offset: tuple[int, int]  # of its top left corner from the map's parallax origin
    parallax: tuple[float, float]
    drift: float = 0.0  # pixels a second, to the right
    repeat_x: bool = True
    shown: str | None = None  # "day" or "night": only then, and in its own colours

    def image(self, folder: Path, assets: Path) -> Path:
        """One painted as a stock layer is shares that image."""
        stock = [layer.name for layer in LAYERS if layer.paint is self.paint]
        return assets / f"backdrops/{stock[0]}.png" if stock else folder / f"{self.name}.png"


# Back to front. Vertical parallax is slight, so that the stack fills a view 1000 pixels tall from
# anywhere within 1300 pixels of the origin. Blending is the software renderer's main cost, so the
# bands above the sky are cut as thin as they can be.
LAYERS = [
    Layer("sky", bands.sky, (-768, -600), (0.01, 0.0)),
    Layer("stars", night.stars, (-768, -600), (0.01, 0.0), shown="night"),
    Layer("moon", night.moon, (-350, -380), (0.01, 0.01), repeat_x=False, shown="night"),
    Layer("sun", details.sun, (-350, -362), (0.01, 0.01), repeat_x=False, shown="day"),
    Layer("ranges", bands.ranges, (-896, -270), (0.04, 0.015)),
    Layer("far_clouds", bands.far_clouds, (-832, -150), (0.06, 0.02), drift=-1.5),
    Layer("peaks", bands.peaks, (-1152, -310), (0.1, 0.03)),
    Layer("cranes", details.flock, (-240, -170), (0.12, 0.035), drift=-14.0),
    Layer("middle_clouds", bands.middle_clouds, (-960, -35), (0.14, 0.04), drift=-3.0),
    Layer("crags", bands.crags, (-1088, 20), (0.2, 0.05)),
    Layer("near_clouds", bands.near_clouds, (-1024, 165), (0.26, 0.06), drift=-6.0),
]
STOCK = {layer.name: layer for layer in LAYERS}


def write_layers(assets: Path, folder: Path, layers: Sequence[Layer]) -> None:
    for backdrop in layers:
        path = backdrop.image(folder, assets)
        if path.parent == folder:
            save_translucent(backdrop.paint(), path)


def build(assets: Path) -> None:
    write_layers(assets, assets / "backdrops", LAYERS)
