"""A lean grey wolf, with a ruff and a brush."""

from dataclasses import replace

import numpy as np

from art.beasts import gaits, head, strikes, trails
from art.beasts.head import BLACK, GULLET, Head
from art.beasts.motion import ATTACK_TIMES, CAST_TIMES, Clip, through
from art.beasts.quadruped import Build, Pose
from art.beasts.sculpt import Lump, Skin, coat, patch, sculpt, tufts
from art.beasts.species import Species
from art.vec import Array, X, vec

GREY, SADDLE, CREAM, TAWNY = "#a0a6ba", "#444864", "#f4eee0", "#c4b49c"

BUILD = Build(
    waist=(0, -0.08, 0.74),
    neck=(0, 0.36, 0.74),
    head=(0, 0.67, 0.93),
    fore=[(0.1, 0.35, 0.66, 0.11), (0.11, 0.26, 0.43, 0.055), (0.09, 0.3, 0.15, 0.032),
          (0.09, 0.32, 0.036, 0.034)],
    hind=[(0.085, -0.45, 0.68, 0.135), (0.12, -0.33, 0.44, 0.066), (0.105, -0.55, 0.24, 0.032),
          (0.105, -0.52, 0.036, 0.033)],
    tail=[(0, -0.56, 0.76, 0.04), (0, -0.69, 0.71, 0.05), (0, -0.8, 0.61, 0.068),
          (0, -0.89, 0.5, 0.07), (0, -0.98, 0.41, 0.052), (0, -1.08, 0.36, 0.014)],
)  # fmt: skip
STAND = replace(gaits.STAND, neck=4, chin=6, jaw=7, tail=4)


def _paint_body(points: Array, normals: Array) -> Array:
    x, y, z = points.T
    ragged = 0.018 * np.sin(y * 46) + 0.01 * np.sin(y * 83 + x * 40)
    return coat(
        GREY,
        (TAWNY, np.minimum(0.42 + ragged - z, y + 0.7)),
        (CREAM, np.minimum(0.22 - z, y + 0.7)),
        (CREAM, (-0.45 - normals[:, 2]) / 10),
        (CREAM, patch(points, (0, 0.52, 0.56, 0.15), (0, 0.68, 0.78, 0.15)) + ragged),
        (SADDLE, patch(points, (0, 0.24, 0.98, 0.22), (0, -0.5, 0.88, 0.14)) + ragged),
        (SADDLE, patch(points, (0, -0.66, 0.8, 0.06), (0, -0.96, 0.54, 0.07))),
        (BLACK, -0.98 - y),
    )


def _body() -> list[Skin]:
    trunk = [
        Lump((0, 0.28, 0.65, 0.205), (0, 0.05, 0.67, 0.18), "chest", 0.78),
        Lump((0, 0.0, 0.7, 0.145), (0, -0.24, 0.735, 0.1), "waist", 0.9),
        Lump((0, -0.3, 0.735, 0.1), (0, -0.47, 0.71, 0.11), "hips"),
        Lump((0, 0.38, 0.74, 0.17), (0, 0.6, 0.89, 0.115), "neck", 0.92),
    ]
    skin = sculpt(trunk + BUILD.limbs(), 0.018, _paint_body)
    _, y, z = skin.points.T
    ruff = (y + 0.5 * (z - 0.7) > 0.3) & (z > 0.56)
    belly = (abs(y - 0.02) < 0.2) & (skin.normals[:, 2] < -0.8) & (z > 0.4)
    return [
        skin,
        tufts(skin, ruff, (0, -1, -0.55), (0.17, 0.045), lift=0.62),
        tufts(skin, belly, (0, -1, -0.2), (0.1, 0.035)),
        tufts(skin, y < -0.72, (0, -1, -0.8), (0.13, 0.036), lift=0.35, ink=0.6),
    ]


def _paint_face(points: Array, normals: Array) -> Array:
    _, y, z = points.T
    return coat(
        GREY,
        (CREAM, -0.002 - 0.08 * y - z),
        (SADDLE, patch(points, (0, -0.03, 0.1, 0.05), (0, 0.16, 0.03, 0.02))),
        (CREAM, patch(points, (0.04, 0.07, 0.066, 0.017))),
        (BLACK, patch(points, (0.036, 0.094, 0.026, 0.017), (0.078, 0.045, 0.042, 0.015))),
        (GULLET, np.minimum((-0.75 - normals[:, 2]) / 10, y - 0.05)),
        (BLACK, patch(points, (0, 0.25, -0.002, 0.03))),
    )


def _head() -> Head:
    lumps = [
        Lump((0, -0.01, 0.005, 0.088), (0, 0.035, 0.012, 0.072), width=1.08),
        Lump((0, 0.08, -0.012, 0.046), (0, 0.215, -0.018, 0.028), width=1.1, melt=0.025),
        *Lump((0.05, 0, -0.03, 0.05), (0.07, -0.03, -0.035, 0.045)).paired(),
    ]
    face = sculpt(lumps, head.STEP, _paint_face)
    cheeks = (abs(face.points[:, 0]) > 0.085) & (face.points[:, 2] < 0.01)
    skull = head.rigid(face, tufts(face, cheeks, (0, -0.7, -0.4), (0.085, 0.028), lift=1))
    head.ears(
        skull, (0.055, -0.03, 0.06), (0.082, -0.03, 0.185), (0.044, 0.04, 0.017), (SADDLE, TAWNY)
    )
    head.spikes(skull, [(0.024, 0.195, -0.03), (0.025, 0.195, -0.076)], (0.012, 0.002))
    chin = Lump((0, 0.02, -0.062, 0.04), (0, 0.195, -0.058, 0.018), width=1.15)
    jaw = head.rigid(sculpt([chin], head.STEP, head.jaw_painter(CREAM)))
    head.spikes(jaw, [(0.016, 0.18, -0.05), (0.018, 0.183, -0.016)], (0.01, 0.002))
    eyes = head.eyes(face, (0.054, 0.078, 0.034), 0.013, "#ffd23c")
    return Head(skull, jaw, eyes, (0, 0, -0.05), 1.42)


def _howl() -> Clip[Pose]:
    breath = replace(STAND, body=(0, -0.06, -0.12), neck=-22, chin=-22, jaw=0)
    howl = replace(
        STAND, body=(0, -0.06, -0.1), pitch=15, neck=32, chin=64, jaw=30, tail=-12, asleep=1
    )
    held = replace(howl, chin=70, jaw=22, neck=36)
    return Clip(through((-1, STAND), (1.5, breath), (4, howl), (6, held), (8, STAND)), CAST_TIMES)


def species() -> Species:
    snap = replace(STAND, body=(0, 0.36, -0.17), arch=-5, neck=-14, chin=10, jaw=48, tail=50)
    shake = replace(snap, jaw=2, chin=-8, look=16, tilt=28)
    clips = gaits.clips(gaits.Manner(STAND, 3.9, 15, 38, 0.68, 0.78), BUILD.height) | {
        "attack": Clip(strikes.lunge(STAND, strikes.crouch(STAND), snap, shake), ATTACK_TIMES),
        "attack2": Clip(strikes.pounce(STAND, 0.55), ATTACK_TIMES),
        "cast": _howl(),
    }
    slash = np.array([(0, 0.6, 1.55), (0, 1.2, 1.45), (0, 1.55, 0.95), (0, 1.5, 0.35)])
    paths = {
        "attack": trails.bite(vec(0, 1.25, 0.7), 0.44),
        "attack2": trails.rake(slash, X * 0.13 + (0, 0.07, 0.03), 3),
    }
    return Species(BUILD, _body(), _head(), clips, paths, "#5890e8")
