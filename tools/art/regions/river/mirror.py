"""Reflections, which lie flat on the water under what casts them."""

import numpy as np

from art.ink import Mesh
from art.paint import layer, noise, wash
from art.scenery.piece import PIXELS_PER_METRE_UP, Piece, photograph
from art.vec import Z, smoothstep

DEPTHS = "#24525c"
FADED_AT = 190  # pixels below the anchor


def reflection(name: str, mesh: Mesh, yaw: float, level: float = 0.0) -> Piece:
    """Named `NAME_reflection`. `level` is the height of the water in the mesh."""
    upturned = Mesh().merge(mesh, Z * 2 * level, turn=np.diag([1.0, 1.0, -1.0]))
    piece = photograph(f"{name}_reflection", upturned, yaw=yaw, line=0.3)
    height, width, _ = piece.picture.shape
    swell = noise(np.random.default_rng(1), (width, height), (46, 3.4), 2)
    columns = (np.arange(width) + np.rint(swell * 3).astype(int)).clip(0, width - 1)
    picture = piece.picture[np.arange(height)[:, None], columns]
    fading = smoothstep(FADED_AT, 40, piece.offsets()[1] + level * PIXELS_PER_METRE_UP + 12 * swell)
    colors = wash(picture[..., :3], DEPTHS, 0.55)
    return Piece(piece.name, layer(colors, picture[..., 3] * 0.55 * fading), piece.anchor)
