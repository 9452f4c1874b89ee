"""Writes pieces as a Tiled image-collection tileset, with a folder of trimmed PNGs."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from art.indexed import save_translucent
from art.scenery.piece import Piece
from art.vec import Array

TILE_WIDTH, TILE_HEIGHT = 96, 48
FAINT = 0.02  # alpha that is trimmed away
SHADOW_LEVELS = 32

Json = dict[str, Any]


@dataclass(frozen=True)
class Box:
    """A rectangle of pixels, measured from a piece's anchor."""

    left: int
    top: int
    right: int
    bottom: int


def typed_properties(properties: Mapping[str, object]) -> list[Json]:
    """Custom properties as Tiled stores them. A `Path` is a file."""
    kinds = {bool: "bool", int: "int", float: "float", str: "string"}
    return [
        {"name": name, "type": "file", "value": value.as_posix()}
        if isinstance(value, Path)
        else {"name": name, "type": kinds[type(value)], "value": value}
        for name, value in sorted(properties.items())
    ]


def write_tileset(path: Path, pieces: Iterable[Piece], frame: Box | None = None) -> None:
    """Writes `path` and a folder of the same name.

    A tile layer ignores anchors, so pieces meant for one share a `frame`, which the tileset's
    offset centres on the cell.
    """
    folder = path.with_suffix("")
    folder.mkdir(parents=True, exist_ok=True)
    for stale in folder.glob("*.png"):
        stale.unlink()
    tiles = [{"id": at} | _write_tile(folder, piece, frame) for at, piece in enumerate(pieces)]
    tileset: Json = {
        "type": "tileset",
        "version": "1.8",
        "name": path.stem,
        "columns": 0,
        "margin": 0,
        "spacing": 0,
        "grid": {"orientation": "orthogonal", "width": 1, "height": 1},
        "tilecount": len(tiles),
        "tilewidth": max(tile["imagewidth"] for tile in tiles),
        "tileheight": max(tile["imageheight"] for tile in tiles),
    }
    if frame:
        offset = {"x": frame.left + TILE_WIDTH // 2, "y": frame.bottom - TILE_HEIGHT // 2}
        if any(offset.values()):
            tileset["tileoffset"] = offset
    lines = ",\n".join(json.dumps(tile) for tile in tiles)
    path.write_text(f'{json.dumps(tileset)[:-1]}, "tiles": [\n{lines}\n]}}\n', encoding="utf-8")


def _write_tile(folder: Path, piece: Piece, frame: Box | None) -> Json:
    box = frame or _bounds(piece.picture[..., 3], piece.anchor)
    picture = _crop(piece.picture, piece.anchor, box)
    picture[picture[..., 3] < FAINT] = 0
    image = Path(folder.name, f"{piece.name}.png")
    save_translucent(picture, folder.parent / image, grain=0.002)
    properties = {"name": piece.name, "anchor_x": -box.left, "anchor_y": -box.top}
    if piece.shadow is not None:
        shade = _bounds(piece.shadow, piece.anchor)
        shadow = Path(folder.name, f"{piece.name}_shadow.png")
        _save_shadow(_crop(piece.shadow, piece.anchor, shade), folder.parent / shadow)
        properties |= {"shadow_x": shade.left - box.left, "shadow_y": shade.top - box.top}
        properties["shadow"] = shadow
    return {
        "image": image.as_posix(),
        "imagewidth": box.right - box.left,
        "imageheight": box.bottom - box.top,
        "properties": typed_properties(properties | piece.properties),
    }


def _bounds(alpha: Array, anchor: tuple[int, int]) -> Box:
    rows, columns = np.nonzero(alpha >= FAINT)
    left, top = int(columns.min()) - anchor[0], int(rows.min()) - anchor[1]
    width, height = int(np.ptp(columns)) + 1, int(np.ptp(rows)) + 1
    # Tiled centres an object, so an odd width would put it on half a pixel.
    return Box(left, top, left + width + width % 2, top + height)


def _crop(pixels: Array, anchor: tuple[int, int], box: Box) -> Array:
    """Cuts out `box`, which may reach beyond the canvas."""
    reach = max(-box.left, -box.top, box.right, box.bottom)
    padded = np.pad(pixels, [(reach, reach)] * 2 + [(0, 0)] * (pixels.ndim - 2))
    x, y = anchor[0] + reach, anchor[1] + reach
    return padded[y + box.top : y + box.bottom, x + box.left : x + box.right]


def _save_shadow(shadow: Array, path: Path) -> None:
    image = Image.fromarray(np.rint(shadow * (SHADOW_LEVELS - 1)).astype(np.uint8), "P")
    image.putpalette(bytes(3 * SHADOW_LEVELS))
    alphas = np.linspace(0, 255, SHADOW_LEVELS).astype(np.uint8)
    image.save(path, optimize=True, transparency=alphas.tobytes())
