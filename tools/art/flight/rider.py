"""The hero, standing on a flying sword. His anchor is the middle of his body."""

from dataclasses import replace
from math import pi, radians, sin, tau

import numpy as np

from art.figures import weapons
from art.figures.body import build_body
from art.figures.cast import CAST
from art.figures.drapery import Figure, perform
from art.figures.head import build_head
from art.figures.pose import Clip, Pose
from art.figures.skeleton import Bone
from art.ink import Camera, Mesh, render
from art.paint import Canvas, blur, coordinates, faded, layer, over, to_image
from art.sheet import Frame
from art.vec import IDENTITY, Array, Y, Z, rgb, rotation, smoothstep, vec

PIXELS_PER_METRE = 124
HEIGHT = round(1.75 * PIXELS_PER_METRE)
MIDDLE = 0.72  # metres above the blade
FRAMES = 8
MILLISECONDS = 60
WAKE = 260  # pixels of room behind the sword
DYES = (rgb("#4f94cc"), rgb("#f6f3ea"))  # deeper than the sect's, to stand out from the clouds
PITCHES = {"glide": 0, "climb": 11, "dive": -11}  # degrees

_hero = CAST["hero"]
COSTUME = replace(
    _hero,
    fittings=_hero.fittings[1:],  # the first is the sword in his hand
    streamers=tuple(streamer for streamer in _hero.streamers if streamer.bone != "weapon"),
)


def animations() -> dict[str, list[Frame]]:
    figures = perform(COSTUME, {"idle": Clip(_pose, [MILLISECONDS] * FRAMES, loops=True)})["idle"]
    return {
        name: [_frame(figure, radians(pitch), i / FRAMES) for i, figure in enumerate(figures)]
        for name, pitch in PITCHES.items()
    }


def _pose(frame: float) -> Pose:
    """One hand points the way, and the other trails for balance."""
    swell = sin(tau * frame / FRAMES)
    return Pose(
        hip=(0, 0, 0.84 + 0.012 * swell),
        lean=12,
        twist=-42,
        left_foot=(-0.02, 0.34, 0),
        right_foot=(0.03, -0.3, 0),
        left_hand=(-0.06, 0.72, 0.5 + 0.015 * swell),
        right_hand=(0.3, -0.48, 0.26),
        wind=(0.2 * swell, -3.6, 0.6 + 0.35 * swell),
        flare=0.25,
    )


def _frame(figure: Figure, pitch: float, phase: float) -> Frame:
    mesh = build_body(COSTUME, figure).merge(build_head(COSTUME, figure.skeleton))
    blade = Mesh()
    weapons.sword(1.0, 0.04)(blade, replace(figure.skeleton, weapon=Bone(vec(0, 0, 0), IDENTITY)))
    mesh.merge(blade, vec(0, -0.78, -0.09), scale=1.8)
    # Turned a little toward the camera, so that his face shows.
    turn = rotation(Y, -pitch) @ rotation(Z, -pi / 2 - 0.3)
    posed = Mesh().merge(mesh, turn @ (Z * -MIDDLE), turn=turn)
    sprite = render(posed, Camera(0, 6, PIXELS_PER_METRE, supersample=3, line=1.1, outline=1.8))

    picture = np.asarray(sprite.image) / 255
    for index, dye in enumerate(DYES):
        picture[..., :3] *= 1 + sprite.dyes[..., index, None] / 255 * (dye - 1)
    picture = np.pad(picture, ((40, 80), (WAKE, 40), (0, 0)))
    anchor = (sprite.anchor[0] + WAKE, sprite.anchor[1] + 40)
    wake = _wake((picture.shape[1], picture.shape[0]), anchor, pitch, phase)
    return Frame(to_image(over(wake, picture)), anchor, MILLISECONDS)


def _wake(size: tuple[int, int], anchor: tuple[int, int], pitch: float, phase: float) -> Array:
    """Ribbons of qi that stream from the blade."""
    canvas = Canvas(size, 2)
    ahead, down = vec(np.cos(pitch), -np.sin(pitch)), vec(np.sin(pitch), np.cos(pitch))
    keel = down * (MIDDLE + 0.08) * PIXELS_PER_METRE + anchor
    back = np.linspace(0, 1, 9)[:, None]
    for shift, width, color in ((0, 11, "#3fb4dc"), (0.4, 4, "#2f86c4"), (0, 4, "#f0ffff")):
        wave = 15 * back * np.sin(tau * (1.2 * back - phase + shift))
        path = keel + ahead * (110 - 450 * back) + down * wave
        canvas.stroke(path, np.multiply((0.3, 1, 1, 0.6, 0.05), width), color)
    ribbons = canvas.picture()
    x, _ = coordinates(size)
    glow = layer("#7fdcf4", blur(ribbons[..., 3], 7))
    return faded(over(glow, ribbons), 0.9 * smoothstep(anchor[0] - 360, anchor[0] - 120, x))
