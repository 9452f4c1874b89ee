"""A beast's head: a rigid skull and a hinged jaw, modelled about the skull's centre."""

from collections.abc import Sequence
from dataclasses import dataclass

from numpy.typing import ArrayLike

from art.beasts.motion import Point, turned
from art.beasts.sculpt import MIRROR, Painter, Skin, coat
from art.ink import Material, Mesh
from art.vec import Array, Color, spline, vec

IVORY = "#fff8e4"
GULLET = "#b8343c"
BLACK = "#1e1a26"
STEP = 0.011  # between the vertices of a face, whose markings are a pixel wide
SIDES = (MIRROR, vec(1, 1, 1))


@dataclass(frozen=True)
class Head:
    skull: Mesh
    jaw: Mesh
    eyes: Mesh
    hinge: Point
    scale: float  # larger than life, so that a face reads at a distance

    def add_to(self, mesh: Mesh, at: Array, turn: Array, gape: float, asleep: float) -> None:
        mesh.merge(self.skull, at, turn=turn, scale=self.scale)
        if asleep < 0.5:
            mesh.merge(self.eyes, at, turn=turn, scale=self.scale)
        opened, hinge = turn @ turned(-gape), vec(*self.hinge) * self.scale
        mesh.merge(self.jaw, at + turn @ hinge - opened @ hinge, turn=opened, scale=self.scale)


def rigid(*skins: Skin) -> Mesh:
    mesh = Mesh()
    for skin in skins:
        skin.add_to(mesh)
    return mesh


def eyes(skull: Skin, near: Point, radius: float, color: Color) -> Mesh:
    mesh = Mesh(Material.GLOW)
    for side in SIDES:
        slant = turned(0, 32 * side[0], -22 * side[0]).T
        radii = (radius * 1.25, radius, radius * 0.72)
        mesh.ball(skull.nearest(side * near), radii, color, turn=slant, ink=0)
    return mesh


def spikes(
    mesh: Mesh, path: Sequence[Point], radii: ArrayLike, color: Color = IVORY, ink: float = 0.4
) -> None:
    """A pair of fangs, tusks or horns, given the right one."""
    for side in SIDES:
        mesh.tube(spline(path, 3 * len(path)) * side, radii, color, sides=6, ink=ink)


def ears(mesh: Mesh, root: Point, tip: Point, widths: Point, colors: Sequence[Color]) -> None:
    """`colors` are the outside and the lining, which faces forward."""
    outline = [(0, -0.2), *zip(widths, (0, 0.4, 0.8), strict=True), (0, 1)]
    along = vec(*tip) - root
    for side in SIDES:
        turn = turned(-along[1] / along[2] * 50, 0, along[0] * side[0] / along[2] * 50)
        turn = turn @ turned(0, -25 * side[0])
        at = side * root
        mesh.lathe(at, outline, colors[0], sides=8, turn=turn, scale=(1, 0.5, along[2]))
        lining, scale = at + turn @ (0, 0.014, 0), (0.62, 0.4, along[2] * 0.8)
        mesh.lathe(lining, outline, colors[1], sides=8, turn=turn, scale=scale, ink=0)


def jaw_painter(color: Color) -> Painter:
    """A jaw of one colour, with the tongue on top."""
    return lambda _, normals: coat(color, (GULLET, (normals[:, 2] - 0.6) / 10))
