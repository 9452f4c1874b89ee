"""The binding to the C renderer, which is compiled on first use."""

import ctypes
import functools
import math
import os
import shlex
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from art.ink.mesh import COLOR, MATERIAL, POSITION, Material, Mesh
from art.vec import Array, Z, rotation, to_bytes

MARGIN = 6  # pixels around the mesh, for its outline
SHADOW_SLANT = (0.84, 0.36)  # how far a shadow falls along x and y for each metre of height
COMPILER_FLAGS = ["-std=c17", "-O2", "-fno-math-errno", "-ffinite-math-only", "-shared", "-fPIC"]


@dataclass(frozen=True)
class Camera:
    """An orthographic view. The sun stays at the screen's upper left, whatever the yaw."""

    yaw: float = 0.0  # degrees that the mesh is turned, anticlockwise from above
    elevation: float = 30.0  # degrees; 30 matches the 2:1 tiles
    pixels_per_metre: float = 48.0
    supersample: int = 2
    line: float = 0.9  # pixels of ink inside an edge
    outline: float = 0.0  # pixels of ink outside the silhouette, at most 2
    marks_glow: bool = False  # the cloth dye tells where `Material.GLOW` shows instead


@dataclass(frozen=True)
class Sprite:
    """A rendered mesh. All layers have the same size."""

    image: Image.Image  # RGBA, not premultiplied
    shadow: Image.Image  # L: the shadow cast on the ground
    dyes: Array  # (height, width, 2) bytes: the cloth and trim weights
    anchor: tuple[int, int]  # the pixel where the mesh's origin stands


class _Mesh(ctypes.Structure):
    _fields_ = [
        ("vertices", ctypes.c_void_p),
        ("corners", ctypes.c_void_p),
        ("vertex_count", ctypes.c_int),
        ("triangle_count", ctypes.c_int),
    ]


class _View(ctypes.Structure):
    _fields_ = [
        ("yaw", ctypes.c_float),
        ("elevation", ctypes.c_float),
        ("pixels_per_metre", ctypes.c_float),
        ("anchor_x", ctypes.c_float),
        ("anchor_y", ctypes.c_float),
        ("line", ctypes.c_float),
        ("outline", ctypes.c_float),
        ("width", ctypes.c_int),
        ("height", ctypes.c_int),
        ("supersample", ctypes.c_int),
    ]


def render(mesh: Mesh, camera: Camera | None = None) -> Sprite:
    """Draw `mesh` on a canvas just large enough for it and its shadow."""
    camera = camera or Camera()
    vertices, triangles = mesh.arrays()
    if not np.isfinite(vertices).all():
        raise ValueError("the mesh has a vertex that is not finite")
    if triangles.min() < 0 or triangles.max() >= len(vertices):
        raise ValueError("the mesh has a triangle whose corner is not a vertex")
    if camera.marks_glow:
        vertices[:, COLOR + 3] = vertices[:, MATERIAL] == Material.GLOW
    view = _frame(vertices[:, POSITION], camera)
    pixels = np.zeros((view.height, view.width, 7), np.float32)
    raw = _Mesh(vertices.ctypes.data, triangles.ctypes.data, len(vertices), len(triangles))
    output = ctypes.c_void_p(pixels.ctypes.data)
    if not _library().ink_render(ctypes.byref(raw), ctypes.byref(view), output):
        raise MemoryError(f"cannot render {view.width} x {view.height} pixels")

    color, alpha, dyes, shadow = np.split(pixels, [3, 4, 6], axis=-1)
    image = np.dstack([color / np.maximum(alpha, 1e-4), alpha])
    return Sprite(
        image=Image.fromarray(to_bytes(image)),
        shadow=Image.fromarray(to_bytes(shadow[..., 0])),
        dyes=to_bytes(dyes / np.maximum(color.sum(-1, keepdims=True), 1e-4)),
        anchor=(int(view.anchor_x), int(view.anchor_y)),
    )


def _frame(points: Array, camera: Camera) -> _View:
    yaw, elevation = math.radians(camera.yaw), math.radians(camera.elevation)
    x, y, z = rotation(Z, yaw) @ points.T * camera.pixels_per_metre
    height = np.maximum(z, 0)
    columns = np.concatenate([x, x + height * SHADOW_SLANT[0]])
    mesh_rows = -y * math.sin(elevation) - z * math.cos(elevation)
    shadow_rows = -(y + height * SHADOW_SLANT[1]) * math.sin(elevation)
    rows = np.concatenate([mesh_rows, shadow_rows])
    anchor_x, anchor_y = MARGIN - int(columns.min()), MARGIN - int(rows.min())
    return _View(
        yaw=yaw,
        elevation=elevation,
        pixels_per_metre=camera.pixels_per_metre,
        anchor_x=anchor_x,
        anchor_y=anchor_y,
        line=camera.line,
        outline=camera.outline,
        width=anchor_x + int(columns.max()) + MARGIN,
        height=anchor_y + int(rows.max()) + MARGIN,
        supersample=camera.supersample,
    )


@functools.cache
def _library() -> ctypes.CDLL:
    """Compiling takes about a second, too little to be worth a cache that can go stale."""
    sources = sorted(Path(__file__).parent.glob("*.c"))
    compiler = shlex.split(os.environ.get("CC", "cc"))
    with tempfile.TemporaryDirectory() as directory:
        path = Path(directory) / "ink.so"
        subprocess.run([*compiler, *COMPILER_FLAGS, *sources, "-o", path, "-lm"], check=True)
        library = ctypes.CDLL(str(path))
    library.ink_render.restype = ctypes.c_bool
    return library
