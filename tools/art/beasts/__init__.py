"""The beasts' sprite sheets: wolf, tiger, boar and the great serpent."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol

from PIL import Image

from art.beasts import boar, tiger, wolf
from art.beasts.motion import HIT_FRAME, Clip
from art.beasts.serpent import Serpent
from art.figures.publish import ANIMATIONS, Traits, figure_camera, publish
from art.ink import Camera, Mesh, Sprite, render
from art.sheet import Frame
from art.vec import Array

QUADRUPEDS = {"wolf": wolf.species, "tiger": tiger.species, "boar": boar.species}


class Beast(Protocol):
    @property
    def clips(self) -> Mapping[str, Clip[Any]]: ...

    def mesh(self, animation: str, frame: int) -> Mesh: ...

    def facings(self, animation: str, /) -> Sequence[Array]: ...

    def trail(self, animation: str, frame: int) -> Mesh | None: ...


def build(assets: Path) -> None:
    for name, make in QUADRUPEDS.items():
        species = make()
        species.check_footing()
        _write(assets, name, species)
    _write(assets, "serpent", Serpent())


def _write(assets: Path, name: str, beast: Beast) -> None:
    strides = {animation: clip.stride for animation, clip in beast.clips.items()}
    clips = {animation: _moments(beast, animation) for animation in ANIMATIONS}
    publish(assets, name, clips, Traits("claw", name, HIT_FRAME, strides))


def _moments(beast: Beast, animation: str) -> Iterator[list[Frame]]:
    for frame, duration in enumerate(beast.clips[animation].durations):
        body, trail = beast.mesh(animation, frame), beast.trail(animation, frame)
        yield [_view(body, trail, turn, duration) for turn in beast.facings(animation)]


def _view(body: Mesh, trail: Mesh | None, turn: Array, duration: int) -> Frame:
    camera = figure_camera()
    beast = render(Mesh().merge(body, turn=turn), camera)
    if trail is None:
        return Frame(beast.image, beast.anchor, duration)
    unlined = Camera(pixels_per_metre=camera.pixels_per_metre, supersample=3, line=0)
    return _stack([render(Mesh().merge(trail, turn=turn), unlined), beast], duration)


def _stack(sprites: list[Sprite], duration: int) -> Frame:
    """Lays the sprites one on another, with their anchors together."""
    left, top = (max(sprite.anchor[axis] for sprite in sprites) for axis in (0, 1))
    right, bottom = (
        max(sprite.image.size[axis] - sprite.anchor[axis] for sprite in sprites) for axis in (0, 1)
    )
    image = Image.new("RGBA", (left + right, top + bottom))
    for sprite in sprites:
        image.alpha_composite(sprite.image, (left - sprite.anchor[0], top - sprite.anchor[1]))
    return Frame(image, (left, top), duration)
