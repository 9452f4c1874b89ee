"""Sashes, hair and tassels that several costumes share."""

from art.figures.costume import Streamer
from art.vec import Array


def sash_ends(color: Array, length: float) -> tuple[Streamer, ...]:
    widths = (0.022, 0.04, 0.046, 0.04, 0.012)
    return (
        Streamer("chest", (-0.05, -0.14, 0.14), length, widths, color),
        Streamer("chest", (0.06, -0.14, 0.14), length * 0.8, widths, color),
    )


def long_hair(color: Array, length: float, fullness: float = 1) -> tuple[Streamer, ...]:
    widths = tuple(width * fullness for width in (0.058, 0.056, 0.044, 0.03, 0.004))
    return tuple(
        Streamer("head", (right * fullness, -0.085, 0.02), length * share, widths, color, 0.9, 0.8)
        for right, share in ((-0.045, 0.8), (0, 1), (0.045, 0.86))
    )


def hair_ribbons(color: Array, length: float, height: float) -> tuple[Streamer, ...]:
    widths = (0.014, 0.024, 0.028, 0.01)
    return tuple(
        Streamer("head", (right, -0.12, height), length * share, widths, color, 1.45, ink=0.35)
        for right, share in ((-0.05, 1), (0.05, 0.82))
    )


def tassel(color: Array, length: float = 0.26) -> Streamer:
    widths = (0.008, 0.012, 0.032, 0.016)
    return Streamer("weapon", (0, -0.16, 0), length, widths, color, 1.0, 0.9, 0.35)
