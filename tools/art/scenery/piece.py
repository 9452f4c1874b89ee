"""A finished piece of scenery, and the step from a mesh to one."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

import numpy as np

from art.ink import Camera, Mesh, render
from art.paint import blur, coordinates, layer, over
from art.vec import Array, lerp, rgb, smoothstep

TILE_METRES = 2**0.5
PIXELS_PER_METRE = 48
PIXELS_PER_METRE_UP = PIXELS_PER_METRE * 3**0.5 / 2
# Built things face -y in their mesh. These yaws lay the mesh's x along one of the map's axes.
AXIS_YAW = {"x": -45.0, "y": 45.0}
MARGIN = 24  # room for blurs and glows
CONTRAST = 0.22
HALO_PIXELS_A_TILE_LIT = 11

Blocks = Literal["all", "feet"] | None
Properties = dict[str, str | int | float | bool]


@dataclass(frozen=True)
class Piece:
    name: str
    picture: Array  # RGBA from 0 to 1
    anchor: tuple[int, int]  # the pixel in the middle of its footprint
    shadow: Array | None = None  # on the same canvas as the picture
    properties: Properties = field(default_factory=dict)
    glow: Array | None = None  # likewise: how much each pixel shines by its own light
    later_frames: tuple["Piece", ...] = ()
    frame_milliseconds: int = 100

    def marked(self, **properties: str | int | float | bool) -> "Piece":
        return replace(self, properties=self.properties | properties)

    def named(self, name: str) -> "Piece":
        return replace(self, name=name)

    def offsets(self) -> tuple[Array, Array]:
        """How far each pixel lies right of and below the anchor."""
        x, y = coordinates((self.picture.shape[1], self.picture.shape[0]))
        return x - self.anchor[0], y - self.anchor[1]


def photograph(
    name: str,
    mesh: Mesh,
    *,
    yaw: float = 0.0,
    blocks: Blocks = None,
    footprint: tuple[int, int] = (1, 1),
    contact: float = 0.0,
    line: float = 0.9,
    shines: bool = False,
) -> Piece:
    """Renders a mesh. `contact` is the radius, in metres, of the dark ground at its foot.

    If it `shines`, its parts of `Material.GLOW` stay bright at night.
    """
    sprite = render(mesh, Camera(yaw=yaw, line=line, supersample=3, marks_glow=shines))
    picture = np.pad(np.asarray(sprite.image) / 255, ((MARGIN,), (MARGIN,), (0,)))
    picture[..., :3] = lerp(picture[..., :3], smoothstep(0, 1, picture[..., :3]), CONTRAST)
    piece = Piece(name, picture, (sprite.anchor[0] + MARGIN, sprite.anchor[1] + MARGIN))

    if shines:
        piece = replace(piece, glow=np.pad(sprite.dyes[..., 0] / 255, MARGIN))

    cast = np.pad(np.asarray(sprite.shadow) / 255, MARGIN)
    shadow = 0.68 * blur(cast, 0.9) + 0.38 * blur(cast, 7)
    if contact:
        x, y = piece.offsets()
        distance = np.hypot(x, 2 * y) / (contact * PIXELS_PER_METRE)
        shadow = np.maximum(shadow, smoothstep(1.35, 0.5, distance) * 0.9)
    piece = replace(piece, shadow=shadow.clip(0, 1))
    if blocks:
        piece = piece.marked(blocks=blocks)
    if footprint != (1, 1):
        piece = piece.marked(footprint_x=footprint[0], footprint_y=footprint[1])
    return piece


def along_both_axes(family: str, mesh: Mesh, length: int, blocks: Blocks) -> list[Piece]:
    """A long thing as `FAMILY_x` and `FAMILY_y`: sprites cannot be mirrored."""
    footprints = {"x": (length, 1), "y": (1, length)}
    return [
        photograph(f"{family}_{axis}", mesh, yaw=yaw, blocks=blocks, footprint=footprints[axis])
        for axis, yaw in AXIS_YAW.items()
    ]


def glowing(piece: Piece, height: float, radius: float, color: str, strength: float) -> Piece:
    """A lamp `height` metres above the anchor: a halo of `radius` pixels, and light at night."""
    x, y = piece.offsets()
    distance = np.hypot(x, y + height * PIXELS_PER_METRE_UP) / radius
    halo = layer(color, smoothstep(1, 0, distance) ** 2 * strength)
    glow = np.maximum(smoothstep(1, 0.2, distance), 0 if piece.glow is None else piece.glow)
    return replace(piece, picture=over(piece.picture, halo), glow=glow).marked(
        light_color=color,
        light_radius=round(radius / HALO_PIXELS_A_TILE_LIT, 1),
        light_y=-round(height * PIXELS_PER_METRE_UP),
    )


def lit(piece: Piece, radius: float, x: int = 0, y: int = 0, color: str = "#ffc070") -> Piece:
    """Light at night, `radius` tiles wide, about the pixel `(x, y)` from the anchor."""
    return piece.marked(light_color=color, light_radius=float(radius), light_x=x, light_y=y)


def animated(frames: Sequence[Piece], milliseconds: int) -> Piece:
    """A loop of pieces, with the name, shadow and properties of the first."""
    return replace(frames[0], later_frames=tuple(frames[1:]), frame_milliseconds=milliseconds)


def flattened(piece: Piece, strength: float = 0.4) -> Piece:
    """Paints a piece's shadow into its picture, for small things that lie in a flat layer."""
    assert piece.shadow is not None
    under = layer(rgb("#24404c"), piece.shadow * strength)
    return replace(piece, picture=over(under, piece.picture), shadow=None)


def tinted(piece: Piece, color: str, strength: float) -> Piece:
    """Haze or deep shade, which sets a piece back from its neighbours."""
    colors = lerp(piece.picture[..., :3], rgb(color), strength)
    return replace(piece, picture=layer(colors, piece.picture[..., 3]))
