"""The fighters' sprite sheets: every costume, in every animation, from eight sides."""

import math
from pathlib import Path

from art.figures.body import build_body
from art.figures.cast import CAST
from art.figures.costume import Costume
from art.figures.drapery import Figure, perform
from art.figures.head import build_head
from art.figures.moves import ATTACK_FRAMES, HIT_FRAME, STRIDE, clips
from art.ink import Camera, Mesh, Sprite, render
from art.sheet import Frame, write_sheet
from art.vec import X, Z, rotation

DIRECTIONS = ("s", "se", "e", "ne", "n", "nw", "w", "sw")
PIXELS_PER_METRE = 52  # a little more than the scenery's, as befits heroes
PIXELS_PER_TILE = 48 * math.sqrt(2)  # along a tile's side, before foreshortening
HEAD_TILT = math.radians(15)


def build(assets: Path) -> None:
    for name, costume in CAST.items():
        write_figure(assets / "figures" / name, costume)


def write_figure(path: Path, costume: Costume) -> None:
    animations: dict[str, list[Frame]] = {}
    moves = clips(costume.style)
    moves |= {name: moves[name].thinned(count) for name, count in costume.frame_counts.items()}
    for name, figures in perform(costume, moves).items():
        for figure, duration in zip(figures, moves[name].durations, strict=True):
            for direction, sprite in zip(DIRECTIONS, _render_around(costume, figure), strict=True):
                frame = Frame(sprite.image, sprite.anchor, duration, sprite.dyes)
                animations.setdefault(f"{name}_{direction}", []).append(frame)

    standing = animations["idle_s"][0]
    _, top, _, _ = standing.image.getbbox() or (0, 0, 0, 0)
    stride = STRIDE * costume.style.gait[1]
    properties = {
        "height": standing.anchor[1] - top,
        "stride": round(stride * PIXELS_PER_METRE * costume.size / PIXELS_PER_TILE, 3),
        "hit_frame": HIT_FRAME * len(animations["attack_s"]) // ATTACK_FRAMES,
    }
    write_sheet(path, animations, indexed=True, properties=properties)


def _render_around(costume: Costume, figure: Figure) -> list[Sprite]:
    """The camera is the map's, so feet keep to the ground; the head tips back to show its face."""
    body, head = build_body(costume, figure), build_head(costume, figure.skeleton)
    centre = figure.skeleton.head.origin
    tilt = rotation(X, -HEAD_TILT * (1 - figure.skeleton.pose.topple / 90))
    scale = PIXELS_PER_METRE * costume.size
    camera = Camera(pixels_per_metre=scale, supersample=3, line=0.6, outline=0.85)
    sprites = []
    for index in range(len(DIRECTIONS)):
        facing = rotation(Z, math.pi + math.tau * index / len(DIRECTIONS))
        mesh = Mesh().merge(body, turn=facing)
        mesh.merge(head, facing @ centre - tilt @ facing @ centre, turn=tilt @ facing)
        sprites.append(render(mesh, camera))
    return sprites
