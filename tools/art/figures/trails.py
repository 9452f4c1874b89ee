"""The ribbon of light behind a blow, swept from the path of whatever strikes."""

from dataclasses import dataclass, replace

import numpy as np
from PIL import Image

from art.figures.pose import Clip, Trail
from art.figures.skeleton import Bone, Build, solve
from art.ink import Camera, Material, Mesh, render
from art.sheet import Frame
from art.vec import Array, cross, lerp, ramp, smoothstep, to_bytes, unit

LENGTH, BREADTH = 32, 17  # points along and across it
LINGERS = 0.1  # the share of the clip that it outlasts the swing by
LEAST_WIDTH = 0.32  # as a share of the width, when it is seen edge-on


@dataclass(frozen=True)
class Sweep:
    """A trail at one moment, from its tail to its head."""

    trail: Trail
    edge: Array  # the path of the weapon's tip
    inward: Array  # from there toward the hand
    strength: float


def sweep(clip: Clip, build: Build, frame: int) -> Sweep | None:
    trail, count = clip.trail, len(clip.durations)
    now = frame / count
    if not trail or not trail.start + 0.07 < now < trail.end + LINGERS:
        return None
    if trail.straight and now < 0.5:
        return None
    moments = ramp(24, trail.start, min(now, trail.end)) * count
    bones: list[Bone] = [getattr(solve(clip.motion(at), build), trail.bone) for at in moments]
    path = np.array([[*bone.at(0, trail.reach, 0), *-bone.forward] for bone in bones])
    # Once the blow has landed, the tail catches up with the head.
    age = float(np.clip((now - 0.5) / 0.25, 0, 1))
    steps = np.linalg.norm(np.diff(path[:, :3], axis=0), axis=1)
    along = np.append(0, steps.cumsum()) / steps.sum()
    # A polynomial irons out the corners that the path has at key poses.
    curve = np.polynomial.polynomial.polyfit(along, path, 1 if trail.straight else 5)
    smooth = np.polynomial.polynomial.polyval(ramp(LENGTH, 0.6 * age), curve).T
    return Sweep(trail, smooth[:, :3], unit(smooth[:, 3:]), 1 - 0.65 * age**2)


def with_trail(frame: Frame, sweep: Sweep, facing: Array, eye: Array, camera: Camera) -> Frame:
    """`frame` laid over the ribbon. `eye` is the way to the camera, before the turn `facing`."""
    flat = replace(camera, supersample=2, line=0, outline=0)
    sprite = render(Mesh().merge(_ribbon(sweep, eye), turn=facing), flat)
    coded = np.asarray(sprite.image) / 255
    opacity, dye = coded[..., 0] * coded[..., 3] * sweep.strength, coded[..., 1]
    # Few levels of each leave the palette to the figure, and read as the bands of a brush stroke.
    opacity = np.round(opacity * 6) / 6
    levels = np.where(opacity > 0.8, 4, np.where(opacity > 0.4, 2, 0))
    dye = 1 - np.round((1 - dye) * levels) / np.maximum(levels, 1)
    ribbon = np.dstack([np.ones((*dye.shape, 3)), opacity, dye, 0 * dye])
    body = np.dstack([np.asarray(frame.image), np.asarray(frame.dyes)]) / 255
    (front, back), anchor = _aligned([(body, frame.anchor), (ribbon, sprite.anchor)])

    shares = front[..., 3:4], back[..., 3:4] * (1 - front[..., 3:4])
    alpha = shares[0] + shares[1]
    light = front[..., :3] * shares[0], back[..., :3] * shares[1]
    color = light[0] + light[1]
    # Dyes multiply, so they mix by brightness.
    weights = light[0].sum(-1, keepdims=True), light[1].sum(-1, keepdims=True)
    dyes = (front[..., 4:] * weights[0] + back[..., 4:] * weights[1]) / (sum(weights) + 1e-6)
    image = Image.fromarray(to_bytes(np.dstack([color / (alpha + 1e-6), alpha])))
    return Frame(image, anchor, frame.duration, to_bytes(dyes))


def _ribbon(sweep: Sweep, eye: Array) -> Mesh:
    """Its red is opacity and its green the dye, since the renderer has no translucency."""
    along, across = ramp(LENGTH)[:, None, None], ramp(BREADTH)[:, None]
    heading = np.gradient(sweep.edge, axis=0)
    beside = unit(cross(heading, eye))[:, None]
    edge, inward = sweep.edge[:, None], sweep.inward[:, None]
    width = sweep.trail.width * sweep.strength * np.sin(np.pi * along**1.9 * 0.98) ** 0.85
    if sweep.trail.straight:
        edge = edge + unit(heading)[:, None] * 0.35 * along
        points = edge + beside * width * (across - 0.5)
        depth = np.abs(2 * across - 1)
        opacity, dye = 1 - 0.5 * depth**2, smoothstep(0.1, 0.55, depth)
    else:
        outward = beside * (-1 if (beside * inward).sum() > 0 else 1)
        points = edge + width * lerp(outward * LEAST_WIDTH, inward, across)
        # The inner side frays into streaks, like a dry brush.
        bristles = 1 - smoothstep(0.95, 0.3, along) * (np.arange(BREADTH)[:, None] % 6 == 4)
        opacity = smoothstep(1.15, 0.6, across) * bristles
        dye = np.interp(across, (0, 0.12, 0.24, 0.52), (0.8, 0, 0, 1))
    opacity = opacity * (0.35 + 0.65 * smoothstep(0, 0.4, along))
    dye = lerp(1, dye, smoothstep(0.05, 0.45, along))
    mesh = Mesh(Material.GLOW)
    mesh.grid(points, np.concatenate([opacity, dye, 0 * dye], -1), ink=0)
    return mesh


def _aligned(layers: list[tuple[Array, tuple[int, int]]]) -> tuple[list[Array], tuple[int, int]]:
    """The layers padded to one size, and the anchor that they then share."""
    before = np.array([anchor[::-1] for _, anchor in layers])
    after = np.array([pixels.shape[:2] for pixels, _ in layers]) - before
    margins = np.stack([before.max(0) - before, after.max(0) - after], -1)
    padded = [np.pad(p, [*margin, (0, 0)]) for (p, _), margin in zip(layers, margins, strict=True)]
    row, column = before.max(0).tolist()
    return padded, (column, row)
