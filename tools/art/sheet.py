"""Writes sprite sheets: a packed PNG beside JSON in Aseprite's array format (docs/assets.md)."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from art.palette import CLEAR_BELOW, quantise
from art.vec import Array

MAX_WIDTH = 2048
MAX_HEIGHT = 4096  # a sheet that would be taller is made twice as wide instead
GAP = 1  # clear pixels between frames, so that filtering does not mix them


@dataclass(frozen=True)
class Frame:
    """One picture of an animation. Frames may differ in size: their anchors line them up."""

    image: Image.Image
    anchor: tuple[int, int]
    duration: int = 100  # milliseconds
    dyes: Array | None = None  # (height, width, 2) bytes; only an indexed sheet keeps them


@dataclass(frozen=True)
class _Cutout:
    pixels: Array  # (height, width, 6) bytes: RGBA, cloth, trim
    left: int  # from the anchor
    top: int
    duration: int

    @property
    def width(self) -> int:
        return self.pixels.shape[1]

    @property
    def height(self) -> int:
        return self.pixels.shape[0]


def write_sheet(
    path: Path,
    animations: Mapping[str, Sequence[Frame]],
    *,
    indexed: bool = False,
    properties: Mapping[str, object] | None = None,
) -> None:
    """Write `path` as .png and .json, with a tag for each animation.

    `properties` join the anchor in `meta.wulin`.
    """
    cutouts = [_trim(frame) for frames in animations.values() for frame in frames]
    atlas, places = _pack(cutouts, MAX_WIDTH)
    if len(atlas) > MAX_HEIGHT:
        atlas, places = _pack(cutouts, 2 * MAX_WIDTH)
    frames, anchor = _describe_frames(cutouts, places)
    wulin = {"anchor": anchor, **(properties or {})}

    path.parent.mkdir(parents=True, exist_ok=True)
    image_path = path.with_suffix(".png")
    if indexed:
        indices, palette = quantise(atlas)
        image = Image.fromarray(indices)
        image.putpalette(palette.colors[:, :3].tobytes())
        image.save(image_path, optimize=True, transparency=palette.colors[:, 3].tobytes())
        if palette.dyes.any():
            wulin["dyes"] = {
                f"#{alpha:02x}{red:02x}{green:02x}{blue:02x}": weights.tolist()
                for (red, green, blue, alpha), weights in zip(
                    palette.colors.tolist(), palette.dyes, strict=True
                )
                if weights.any()
            }
    else:
        Image.fromarray(atlas[..., :4].copy()).save(image_path, optimize=True)

    meta = {
        "image": image_path.name,
        "format": "I8" if indexed else "RGBA8888",
        "size": {"w": atlas.shape[1], "h": atlas.shape[0]},
        "frameTags": _describe_tags(animations),
        "wulin": wulin,
    }
    about = json.dumps(meta, separators=(",", ":"))
    text = f'{{"frames":{{"data":[\n{frames}\n]}},"meta":{about}}}\n'
    path.with_suffix(".json").write_text(text)


def _trim(frame: Frame) -> _Cutout:
    rgba = np.asarray(frame.image.convert("RGBA"))
    dyes = np.zeros_like(rgba[..., :2]) if frame.dyes is None else frame.dyes
    visible = rgba[..., 3] >= CLEAR_BELOW
    if not visible.any():
        return _Cutout(np.zeros((1, 1, 6), np.uint8), 0, 0, frame.duration)
    rows, columns = np.nonzero(visible)
    top, left = int(rows.min()), int(columns.min())
    pixels = np.dstack([rgba, dyes])[top : rows.max() + 1, left : columns.max() + 1]
    return _Cutout(pixels, left - frame.anchor[0], top - frame.anchor[1], frame.duration)


def _pack(cutouts: Sequence[_Cutout], max_width: int) -> tuple[Array, list[tuple[int, int]]]:
    """Fill shelves, tallest frames first, each going on the first shelf with room."""
    area = sum((cutout.width + GAP) * (cutout.height + GAP) for cutout in cutouts)
    widest = max(cutout.width for cutout in cutouts)
    if widest > max_width:
        raise ValueError(f"a frame is {widest} pixels wide, and a sheet at most {max_width}")
    width = min(max_width, max(widest, int(1.3 * area**0.5)))
    shelves: dict[int, int] = {}  # the top of each, and how much of it is used
    places = [(0, 0)] * len(cutouts)
    bottom = 0
    for index, cutout in sorted(enumerate(cutouts), key=lambda item: -item[1].height):
        top = next((y for y, used in shelves.items() if used + cutout.width <= width), bottom)
        if top == bottom:
            shelves[top] = 0
            bottom += cutout.height + GAP
        places[index] = (shelves[top], top)
        shelves[top] += cutout.width + GAP

    atlas = np.zeros((bottom - GAP, max(shelves.values()) - GAP, 6), np.uint8)
    for cutout, (x, y) in zip(cutouts, places, strict=True):
        atlas[y : y + cutout.height, x : x + cutout.width] = cutout.pixels
    return atlas, places


def _describe_frames(
    cutouts: Sequence[_Cutout], places: Sequence[tuple[int, int]]
) -> tuple[str, list[int]]:
    """A line of numbers for each frame, and the anchor, on a canvas that holds them all."""
    left = min(0, *(cutout.left for cutout in cutouts))
    top = min(0, *(cutout.top for cutout in cutouts))
    rows = [
        (x, y, cutout.width, cutout.height, cutout.left - left, cutout.top - top, cutout.duration)
        for cutout, (x, y) in zip(cutouts, places, strict=True)
    ]
    return ",\n".join(",".join(map(str, row)) for row in rows), [-left, -top]


def _describe_tags(animations: Mapping[str, Sequence[Frame]]) -> list[dict[str, object]]:
    tags: list[dict[str, object]] = []
    first = 0
    for name, frames in animations.items():
        last = first + len(frames) - 1
        tags.append({"name": name, "from": first, "to": last, "direction": "forward"})
        first = last + 1
    return tags
