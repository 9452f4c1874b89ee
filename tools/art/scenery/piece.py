"""A finished piece of scenery, and the step from a mesh to one."""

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

Blocks = Literal["all", "feet"] | None
Properties = dict[str, str | int | float | bool]


@dataclass(frozen=True)
class Piece:
    name: str
    picture: Array  # RGBA from 0 to 1
    anchor: tuple[int, int]  # the pixel in the middle of its footprint
    shadow: Array | None = None  # on the same canvas as the picture
    properties: Properties = field(default_factory=dict)

    def marked(self, **properties: str | int | float | bool) -> "Piece":
        return replace(self, properties=self.properties | properties)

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
) -> Piece:
    """Renders a mesh. `contact` is the radius, in metres, of the dark ground at its foot."""
    sprite = render(mesh, Camera(yaw=yaw, line=line, supersample=3))
    picture = np.pad(np.asarray(sprite.image) / 255, ((MARGIN,), (MARGIN,), (0,)))
    picture[..., :3] = lerp(picture[..., :3], smoothstep(0, 1, picture[..., :3]), CONTRAST)
    piece = Piece(name, picture, (sprite.anchor[0] + MARGIN, sprite.anchor[1] + MARGIN))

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
    """Bakes in a halo of `radius` pixels, `height` metres above the anchor."""
    x, y = piece.offsets()
    distance = np.hypot(x, y + height * PIXELS_PER_METRE_UP) / radius
    halo = layer(color, smoothstep(1, 0, distance) ** 2 * strength)
    return replace(piece, picture=over(piece.picture, halo))


def flattened(piece: Piece, strength: float = 0.4) -> Piece:
    """Paints a piece's shadow into its picture, for small things that lie in a flat layer."""
    assert piece.shadow is not None
    under = layer(rgb("#24404c"), piece.shadow * strength)
    return replace(piece, picture=over(under, piece.picture), shadow=None)


def tinted(piece: Piece, color: str, strength: float) -> Piece:
    """Haze or deep shade, which sets a piece back from its neighbours."""
    colors = lerp(piece.picture[..., :3], rgb(color), strength)
    return replace(piece, picture=layer(colors, piece.picture[..., 3]))
