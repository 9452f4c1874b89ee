"""The people's sprite sheets: every costume, in every animation, from eight sides."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path

from art.figures.body import build_body
from art.figures.cast import CAST
from art.figures.costume import Costume
from art.figures.drapery import Figure, perform
from art.figures.footwork import check_footwork
from art.figures.head import build_head
from art.figures.moves import clips
from art.figures.pose import Clip, Pose
from art.figures.publish import FACINGS, Traits, figure_camera, publish
from art.figures.skeleton import solve
from art.figures.style import ATTACK_FRAMES, HIT_FRAME
from art.figures.trails import Sweep, sweep, with_trail
from art.ink import Mesh, render
from art.sheet import Frame
from art.vec import Array, X, Z, rotation, vec

HEAD_TILT = math.radians(15)
HEADROOM = 0.34  # metres over the middle of the head, which clear a hat


def build(assets: Path) -> None:
    for name, costume in CAST.items():
        write_figure(assets, name, costume)


def write_figure(assets: Path, name: str, costume: Costume) -> None:
    moves = clips(costume.style)
    moves |= {move: moves[move].thinned(count) for move, count in costume.frame_counts.items()}
    for move, clip in moves.items():
        if move != "die":
            check_footwork(f"{name}, {move}", clip, costume.build)

    # Measured from the skeleton, since a raised weapon or a plume is no part of its height.
    camera = figure_camera(costume.size)
    head = solve(costume.style.stroll, costume.build).head
    top = (head.origin[2] + HEADROOM) * math.cos(math.radians(camera.elevation))
    traits = Traits(
        weapon=costume.style.weapon,
        voice=costume.voice,
        hit_frame=HIT_FRAME * len(moves["attack"].durations) // ATTACK_FRAMES,
        strides={move: clip.stride for move, clip in moves.items()},
        size=costume.size,
        height=round(top * camera.pixels_per_metre),
    )
    figures = perform(costume, moves)
    frames = {move: _film(costume, clip, figures[move]) for move, clip in moves.items()}
    publish(assets, name, frames, traits)


def _standing_facings(stance: Pose) -> Sequence[Array]:
    """Each is turned a little toward profile, or one leg would hide the other."""
    ahead = 15 if stance.left_foot[1] > stance.right_foot[1] else -15
    turns = (ahead, 10, 0, -10) * 2
    return [f @ rotation(Z, math.radians(turn)) for f, turn in zip(FACINGS, turns, strict=True)]


def _film(costume: Costume, clip: Clip, figures: list[Figure]) -> Iterator[list[Frame]]:
    facings = FACINGS if clip.stride else _standing_facings(costume.style.stance)
    for index, (figure, duration) in enumerate(zip(figures, clip.durations, strict=True)):
        yield list(_views(costume, figure, sweep(clip, costume.build, index), duration, facings))


def _views(
    costume: Costume, figure: Figure, trail: Sweep | None, duration: int, facings: Sequence[Array]
) -> Iterator[Frame]:
    """The camera is the map's, so feet keep to the ground; the head tips back to show its face."""
    skeleton, camera = figure.skeleton, figure_camera(costume.size)
    body = Mesh().merge(build_body(costume, figure))
    head, centre = Mesh().merge(build_head(costume, skeleton)), skeleton.head.origin
    tilt = rotation(X, -HEAD_TILT * (1 - abs(skeleton.pose.topple) / 90))
    elevation = math.radians(camera.elevation)
    for facing in facings:
        eye = vec(0, -math.cos(elevation), math.sin(elevation)) @ facing
        mesh = Mesh().merge(body, turn=facing)
        mesh.merge(head, facing @ centre - tilt @ facing @ centre, turn=tilt @ facing)
        if costume.flourish:
            flourish = Mesh()
            costume.flourish(flourish, skeleton, eye)
            mesh.merge(flourish, turn=facing)
        sprite = render(mesh, camera)
        frame = Frame(sprite.image, sprite.anchor, duration, sprite.dyes)
        yield with_trail(frame, trail, facing, eye, camera) if trail else frame
