"""Writes a figure's sheet, man or beast, as the game expects it (docs/assets.md)."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from art.ink import Camera
from art.sheet import Frame, write_sheet
from art.vec import Z, rotation

ANIMATIONS = ("idle", "walk", "run", "attack", "attack2", "cast", "hurt", "flee", "meditate", "die")
DIRECTIONS = ("s", "se", "e", "ne", "n", "nw", "w", "sw")
# For each direction, the turn that points a mesh facing +y that way.
FACINGS = tuple(rotation(Z, math.pi + math.tau * index / 8) for index in range(len(DIRECTIONS)))
PIXELS_PER_METRE = 52  # a little more than the scenery's, as befits heroes
PIXELS_PER_TILE = 48 * math.sqrt(2)  # along a tile's side, before foreshortening


@dataclass(frozen=True)
class Traits:
    weapon: str  # with `voice`, it chooses the sounds
    voice: str
    hit_frame: int  # of both attacks
    strides: Mapping[str, float]  # metres of the mesh that a cycle of walk, run and flee covers
    size: float = 1.0  # as given to `figure_camera`
    height: int | None = None  # pixels to the top of the head; by default, of the first idle frame


def figure_camera(size: float = 1.0) -> Camera:
    return Camera(pixels_per_metre=PIXELS_PER_METRE * size, supersample=3, line=0.6, outline=0.85)


def publish(
    assets: Path, name: str, clips: Mapping[str, Iterable[Sequence[Frame]]], traits: Traits
) -> None:
    """Write figures/`name`. Each of ANIMATIONS gives, for each moment, a frame per direction."""
    animations: dict[str, list[Frame]] = {}
    for animation in ANIMATIONS:
        for views in clips[animation]:
            for direction, frame in zip(DIRECTIONS, views, strict=True):
                animations.setdefault(f"{animation}_{direction}", []).append(frame)

    standing = animations["idle_s"][0]
    _, top, _, _ = standing.image.getbbox() or (0, 0, 0, 0)
    tiles_per_metre = PIXELS_PER_METRE * traits.size / PIXELS_PER_TILE
    properties = {
        "height": traits.height or standing.anchor[1] - top,
        "stride": round(traits.strides["run"] * tiles_per_metre, 3),
        "walk_stride": round(traits.strides["walk"] * tiles_per_metre, 3),
        "flee_stride": round(traits.strides["flee"] * tiles_per_metre, 3),
        "hit_frame": traits.hit_frame,
        "trail": "",
        "weapon": traits.weapon,
        "voice": traits.voice,
        "portrait": f"../portraits/{name}.png",
    }
    write_sheet(assets / "figures" / name, animations, indexed=True, properties=properties)
