"""The ink-and-colour renderer: build a `Mesh`, then `render` it through a `Camera`."""

from art.ink.mesh import Material, Mesh
from art.ink.render import Camera, Sprite, render

__all__ = ["Camera", "Material", "Mesh", "Sprite", "render"]
