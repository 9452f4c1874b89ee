"""Effects are painted about the middle of their picture."""

import numpy as np

from art.paint import Amount, Size, coordinates, to_image
from art.sheet import Frame
from art.vec import Array, to_bytes, vec


def offsets(size: Size) -> Array:
    """The x and the y of every pixel, from the picture's middle."""
    return np.array(coordinates(size)) - vec(*size)[:, None, None] / 2


def centred_frame(picture: Array, duration: int = 100, dye: Amount = 0, lift: int = 0) -> Frame:
    """A frame whose middle is `lift` pixels above its origin. `dye` is the cloth colour's share."""
    height, width = picture.shape[:2]
    dyes = np.zeros((height, width, 2))
    dyes[..., 0] = dye
    return Frame(to_image(picture), (width // 2, height // 2 + lift), duration, to_bytes(dyes))
