"""Writes pieces as a Tiled image-collection tileset, with a folder of trimmed PNGs."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from art.indexed import save_translucent
from art.scenery.piece import Piece
from art.vec import Array

TILE_WIDTH, TILE_HEIGHT = 96, 48
FAINT = 0.02  # alpha that is trimmed away
MASK_LEVELS = 32

Json = dict[str, Any]


@dataclass(frozen=True)
class Box:
    """A rectangle of pixels, measured from a piece's anchor."""

    left: int
    top: int
    right: int
    bottom: int


def typed_properties(properties: Mapping[str, object]) -> list[Json]:
    """Custom properties as Tiled stores them. A `Path` is a file, and "#..." a colour."""
    kinds = {bool: "bool", int: "int", float: "float", str: "string"}
    typed = []
    for name, value in sorted(properties.items()):
        if isinstance(value, Path):
            kind, value = "file", value.as_posix()
        else:
            kind = "color" if str(value).startswith("#") else kinds[type(value)]
        typed.append({"name": name, "type": kind, "value": value})
    return typed


def write_tileset(path: Path, pieces: Iterable[Piece], frame: Box | None = None) -> None:
    """Writes `path` and a folder of the same name.

    A tile layer ignores anchors, so pieces meant for one share a `frame`, which the tileset's
    offset centres on the cell.
    """
    folder = path.with_suffix("")
    folder.mkdir(parents=True, exist_ok=True)
    for stale in folder.glob("*.png"):
        stale.unlink()
    tiles: list[Json] = []
    for piece in pieces:
        tiles += _write_piece(folder, piece, frame, len(tiles))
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


def _write_piece(folder: Path, piece: Piece, frame: Box | None, first_id: int) -> list[Json]:
    """Its tile, then one for each later frame, all cut to one box so that they line up."""
    stills = [piece] + [
        replace(later, name=f"{piece.name}-{number}", shadow=None, properties={})
        for number, later in enumerate(piece.later_frames, 1)
    ]
    boxes = [_bounds(still.picture[..., 3], still.anchor) for still in stills]
    box = frame or _even_box(
        min(box.left for box in boxes),
        min(box.top for box in boxes),
        max(box.right for box in boxes),
        max(box.bottom for box in boxes),
    )
    tiles: list[Json] = [
        {"id": number} | _write_tile(folder, still, box)
        for number, still in enumerate(stills, first_id)
    ]
    if piece.later_frames:
        duration = piece.frame_milliseconds
        tiles[0]["animation"] = [{"tileid": tile["id"], "duration": duration} for tile in tiles]
    return tiles


def _write_tile(folder: Path, piece: Piece, box: Box) -> Json:
    picture = _crop(piece.picture, piece.anchor, box)
    picture[picture[..., 3] < FAINT] = 0
    image = Path(folder.name, f"{piece.name}.png")
    save_translucent(picture, folder.parent / image, grain=0.002)
    properties = {"name": piece.name, "anchor_x": -box.left, "anchor_y": -box.top}
    if piece.shadow is not None:
        shade = _bounds(piece.shadow, piece.anchor)
        shadow = Path(folder.name, f"{piece.name}_shadow.png")
        _save_mask(_crop(piece.shadow, piece.anchor, shade), folder.parent / shadow)
        properties |= {"shadow_x": shade.left - box.left, "shadow_y": shade.top - box.top}
        properties["shadow"] = shadow
    if piece.glow is not None:
        glow = Path(folder.name, f"{piece.name}_glow.png")
        _save_mask(_crop(piece.glow, piece.anchor, box), folder.parent / glow)
        properties["glow"] = glow
    return {
        "image": image.as_posix(),
        "imagewidth": box.right - box.left,
        "imageheight": box.bottom - box.top,
        "properties": typed_properties(properties | piece.properties),
    }


def _bounds(alpha: Array, anchor: tuple[int, int]) -> Box:
    rows, columns = np.nonzero(alpha >= FAINT)
    left, top = int(columns.min()) - anchor[0], int(rows.min()) - anchor[1]
    return _even_box(left, top, left + int(np.ptp(columns)) + 1, top + int(np.ptp(rows)) + 1)


def _even_box(left: int, top: int, right: int, bottom: int) -> Box:
    """Tiled centres an object, so an odd width would put it on half a pixel."""
    return Box(left, top, right + (right - left) % 2, bottom)


def _crop(pixels: Array, anchor: tuple[int, int], box: Box) -> Array:
    """Cuts out `box`, which may reach beyond the canvas."""
    reach = max(-box.left, -box.top, box.right, box.bottom)
    padded = np.pad(pixels, [(reach, reach)] * 2 + [(0, 0)] * (pixels.ndim - 2))
    x, y = anchor[0] + reach, anchor[1] + reach
    return padded[y + box.top : y + box.bottom, x + box.left : x + box.right]


def _save_mask(mask: Array, path: Path) -> None:
    image = Image.fromarray(np.rint(mask * (MASK_LEVELS - 1)).astype(np.uint8), "P")
    image.putpalette(bytes(3 * MASK_LEVELS))
    alphas = np.linspace(0, 255, MASK_LEVELS).astype(np.uint8)
    image.save(path, optimize=True, transparency=alphas.tobytes())
