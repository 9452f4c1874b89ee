"""Emblems set into the paving, which give a court its middle."""

from collections.abc import Sequence

import numpy as np

from art.paint import layer, noise, wash
from art.scenery.decals import centred, disc
from art.scenery.piece import Piece
from art.vec import Array, gradient, smoothstep


def _laid(name: str, fields: Sequence[tuple[Array, float]], tones: Sequence[str]) -> Piece:
    """Each field is a stone's depth inside its outline, in pixels, and its tone."""
    height, width = fields[0][0].shape
    wear = 0.045 * noise(np.random.default_rng(1), (width, height), (30, 15), 5)
    color = gradient(tones, wear)
    for inside, tone in fields:
        color = wash(color, gradient(tones, tone + wear), smoothstep(-1, 1, inside))
        color = wash(color, gradient(tones, 0) * 0.8, 0.55 * smoothstep(1.8, 0.4, abs(inside)))
    return centred(name, layer(color, smoothstep(-2, 0, fields[0][0])))


def lotus(name: str, radius: int, tones: Sequence[str]) -> Piece:
    _, x, y = disc(radius)
    distance, angle = np.hypot(x, y), np.arctan2(y, x)
    fields = [((1 - distance) * radius, 0.6), ((0.92 - distance) * radius, 0.08)]
    for reach, turn, tone in ((0.9, 0, 0.5), (0.74, 0.5, 0.95), (0.5, 0, 0.68)):
        off_tip = abs((angle * 4 / np.pi + turn) % 1 - 0.5) * 2
        outline = reach * (1 - 0.16 * off_tip**0.8 - 0.24 * off_tip**4)
        fields.append(((outline - distance) * radius * 0.8, tone))
    return _laid(name, [*fields, ((0.17 - distance) * radius, 0.25)], tones)


def seal(name: str, radius: int, tones: Sequence[str]) -> Piece:
    """Squares within squares, with a key pattern round them."""
    _, x, y = disc(radius)
    along, across = abs(y + x), abs(y - x)
    distance = np.maximum(along, across)
    keys = np.sin(np.minimum(along, across) * 26)
    outlines = (1, 0.94, 0.8 + 0.045 * np.tanh(keys * 4), 0.66, 0.6, 0.26, 0.14)
    shades = (0.1, 0.45, 0.95, 0.1, 0.55, 0.95, 0.1)
    fields = [
        ((edge - distance) * radius * 0.6, shade)
        for edge, shade in zip(outlines, shades, strict=True)
    ]
    return _laid(name, fields, tones)
