"""Fire and incense smoke, which loop as their phase runs from 0 to 1."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from art.ink import Material, Mesh
from art.paint import layer, over
from art.scenery import colors
from art.scenery.piece import PIXELS_PER_METRE_UP, Piece, animated, glowing, photograph
from art.vec import Array, X, Z, gradient, ramp, smoothstep, vec

PHASES = np.arange(8) / 8
FIRELIGHT = "#ffae58"


def flames(mesh: Mesh, at: Array, size: float, phase: float) -> None:
    rng = np.random.default_rng(2)
    rise = ramp(12)
    # Red tongues behind, then smaller and paler ones in front.
    for heat in ramp(13):
        beat = 2 * np.pi * (phase + rng.random())
        root = vec(rng.uniform(-0.22, 0.22) * (1.1 - heat), 0.15 - heat * 0.35, 0)
        height = rng.uniform(0.75, 1.1) * (1 - 0.55 * heat) * (1 + 0.22 * np.sin(beat))
        sway = 0.1 * np.sin(rise * 6 - beat) * rise + 0.14 * rise**2
        tongue = root + np.outer(sway, X) + np.outer(rise * height, Z)
        color = gradient(["#d8382a", "#f5762e", "#ffc050", "#fff2b8"], heat + 0.15 - rise * 0.25)
        radii = vec(0.1, 0.15, 0.07, 0) * size
        mesh.tube(at + tongue * size, radii, color[:, None], ink=0, material=Material.GLOW)
    for start, drift in rng.random((6, 2)):
        age = (start + phase) % 1
        spark = vec((drift - 0.4) * 0.4 + 0.25 * age**2, -0.1, 0.7 + age * 0.9)
        radius = 0.028 * (1.1 - age)
        mesh.ball(at + spark * size, radius, colors.LAMPLIGHT, ink=0, material=Material.GLOW)


def burning(
    name: str,
    model: Callable[[float], Mesh],
    height: float,
    halo: float,
    *,
    strength: float = 0.5,
    milliseconds: int = 85,
    contact: float = 0.0,
) -> Piece:
    """A loop of `model` at each phase, with a halo of `halo` pixels `height` metres up."""
    frames = [
        photograph(name, model(phase), blocks="feet", contact=contact, shines=True)
        for phase in PHASES
    ]
    frames = [glowing(frame, height, halo, FIRELIGHT, strength) for frame in frames]
    return animated(frames, milliseconds)


def smoking(piece: Piece, height: float, phase: float) -> Piece:
    """Threads of smoke that rise from `height` metres above the anchor."""
    reach = 56  # pixels
    room = ((reach, 0), (0, 0))
    piece = replace(
        piece,
        picture=np.pad(piece.picture, (*room, (0, 0))),
        anchor=(piece.anchor[0], piece.anchor[1] + reach),
        shadow=None if piece.shadow is None else np.pad(piece.shadow, room),
        glow=None if piece.glow is None else np.pad(piece.glow, room),
    )
    x, y = piece.offsets()
    up = (-(y + height * PIXELS_PER_METRE_UP) / reach).clip(0, 1)
    smoke = np.zeros_like(up)
    for root in (-7, 0, 7):
        path = root * (1 - up) + 12 * up**2 + 7 * up * np.sin(up * 9 - 2 * np.pi * phase + root)
        smoke = np.maximum(smoke, smoothstep(1 + 3.5 * up, 0, abs(x - path)))
    veil = layer("#f4f2f4", 0.85 * smoke * smoothstep(0, 0.08, up) * (1 - up))
    return replace(piece, picture=over(piece.picture, veil))
