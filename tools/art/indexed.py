"""Saves paintings as indexed PNGs, which are a third of the size and decode much faster."""

from pathlib import Path

import numpy as np
from PIL import Image

from art.palette import quantise
from art.vec import Array, to_bytes

# Relief only nudges an edge, so the palette is better spent on colour.
RELIEF_WEIGHT = 0.3


def _write(indices: Array, colors: Array, path: Path) -> None:
    image = Image.fromarray(indices)
    image.putpalette(colors[:, :3].tobytes())
    path.parent.mkdir(parents=True, exist_ok=True)
    if colors[indices, 3].min() < 255:
        image.info["transparency"] = colors[:, 3].tobytes()
    image.save(path, optimize=True)


def save_texture(texture: Array, path: Path) -> None:
    """For a picture whose alpha is relief: its colour matters however low the alpha is."""
    relief = texture[..., 3]
    # The relief goes through the quantiser in the place of a dye, under an opaque alpha.
    channels = [texture[..., :3], np.ones_like(relief), relief * RELIEF_WEIGHT, 0 * relief]
    indices, palette = quantise(to_bytes(np.dstack(channels)))
    alpha = to_bytes(palette.dyes[:, 0] / 255 / RELIEF_WEIGHT)
    _write(indices, np.c_[palette.colors[:, :3], alpha], path)


def save_translucent(picture: Array, path: Path, grain: float = 0.006) -> None:
    """For a picture whose alpha is opacity. `grain` is the paper tooth that breaks up banding."""
    tone, tooth = np.random.default_rng(0).normal(0, grain, (2, *picture.shape[:2], 1))
    alpha = picture[..., 3:]
    alpha = alpha + 2 * tooth * ((alpha > 0.005) & (alpha < 0.97))
    channels = [picture[..., :3] + tone, alpha, 0 * alpha, 0 * alpha]
    indices, palette = quantise(to_bytes(np.dstack(channels)))
    _write(indices, palette.colors, path)
