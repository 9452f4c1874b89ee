"""A wild boar: all shoulder, with a crest of bristles and long tusks."""

from dataclasses import replace

import numpy as np

from art.beasts import gaits, head, strikes, trails
from art.beasts.head import BLACK, Head
from art.beasts.motion import ATTACK_TIMES, CAST_TIMES, Clip, through
from art.beasts.quadruped import Build, Pose
from art.beasts.sculpt import Lump, Skin, coat, patch, sculpt, tufts
from art.beasts.species import Species
from art.vec import Array, X, vec

BROWN, UMBER, DARK, GRIZZLE, SNOUT = "#9c7450", "#6c4c3a", "#3a2c30", "#d0b088", "#dc9c90"

BUILD = Build(
    waist=(0, -0.1, 0.64),
    neck=(0, 0.3, 0.66),
    head=(0, 0.6, 0.64),
    fore=[(0.16, 0.26, 0.58, 0.16), (0.165, 0.18, 0.34, 0.08), (0.14, 0.23, 0.14, 0.04),
          (0.14, 0.25, 0.036, 0.036)],
    hind=[(0.115, -0.46, 0.58, 0.17), (0.15, -0.36, 0.35, 0.085), (0.135, -0.53, 0.2, 0.04),
          (0.135, -0.5, 0.036, 0.035)],
    tail=[(0, -0.62, 0.68, 0.03), (0, -0.72, 0.67, 0.022), (0, -0.78, 0.58, 0.02),
          (0, -0.8, 0.47, 0.03)],
)  # fmt: skip
STAND = replace(gaits.STAND, chin=-8, tail=10)


def _paint_body(points: Array, normals: Array) -> Array:
    x, y, z = points.T
    ragged = 0.025 * np.sin(y * 50 + z * 22) + 0.012 * np.sin(y * 91 + x * 30)
    return coat(
        BROWN,
        (UMBER, 0.48 + ragged - z),
        (UMBER, patch(points, (0, 0.25, 0.98, 0.24), (0, -0.5, 0.82, 0.1)) + ragged),
        (DARK, 0.24 + ragged - z),
        (DARK, -0.76 - y),
        (BLACK, 0.07 - z),
    )


def _body() -> list[Skin]:
    trunk = [
        Lump((0, 0.22, 0.63, 0.31), (0, 0.03, 0.61, 0.285), "chest", 0.8),
        Lump((0, -0.06, 0.6, 0.26), (0, -0.26, 0.59, 0.215), "waist", 0.86),
        Lump((0, -0.34, 0.6, 0.19), (0, -0.47, 0.6, 0.175), "hips"),
        Lump((0, 0.34, 0.65, 0.25), (0, 0.5, 0.64, 0.195), "neck", 0.85),
    ]
    skin = sculpt(trunk + BUILD.limbs(), 0.018, _paint_body)
    x, y, z = skin.points.T
    ridge = (abs(x) < 0.06) & (z > 0.72)
    shag = (y > 0.02) & (z > 0.4) & ~ridge
    dark = replace(skin, colors=coat(UMBER, (DARK, z)))
    return [
        skin,
        tufts(skin, shag, (0, -1, -0.55), (0.16, 0.05), lift=0.4, tip=GRIZZLE, ink=0.6),
        tufts(dark, ridge & (y > -0.05), (0, -0.7, 0.4), (0.25, 0.036), lift=1, tip="#c88850"),
        tufts(dark, ridge & (y <= -0.05), (0, -1, 0.2), (0.14, 0.032), lift=0.9, tip=BROWN),
        tufts(skin, (y < -0.75) & (z < 0.52), (0, -0.2, -1), (0.11, 0.02)),
    ]


def _paint_face(points: Array, _normals: Array) -> Array:
    y = points[:, 1]
    return coat(
        BROWN,
        (GRIZZLE, patch(points, (0.14, -0.02, -0.09, 0.085), (0.07, 0.19, -0.06, 0.04))),
        (UMBER, patch(points, (0, -0.02, 0.17, 0.08), (0, 0.3, 0, 0.05))),
        (DARK, y - 0.27),
        (BLACK, patch(points, (0.075, 0.135, 0.035, 0.022), (0.115, 0.08, 0.066, 0.022))),
    )


def _head() -> Head:
    lumps = [
        Lump((0, -0.02, 0, 0.17), (0, 0.08, -0.005, 0.125), width=0.88),
        Lump((0, 0.12, -0.02, 0.095), (0, 0.32, -0.06, 0.052)),
        *Lump((0.05, 0.21, -0.065, 0.04), (0.055, 0.24, -0.06, 0.035), melt=0.02).paired(),
    ]
    face = sculpt(lumps, head.STEP, _paint_face)
    x, y, z = face.points.T
    jowls = (abs(x) > 0.1) & (z < 0) & (y < 0.06)
    skull = head.rigid(face, tufts(face, jowls, (0, -1, -0.5), (0.11, 0.034), lift=0.8))
    skull.ball((0, 0.365, -0.064), (0.062, 0.024, 0.056), SNOUT)
    for side in head.SIDES:
        skull.ball(side * (0.024, 0.384, -0.06), (0.013, 0.008, 0.018), DARK, ink=0)
    head.ears(skull, (0.1, -0.04, 0.1), (0.18, -0.06, 0.24), (0.045, 0.055, 0.028), (DARK, SNOUT))
    chin = Lump((0, 0.04, -0.12, 0.065), (0, 0.29, -0.122, 0.028), width=1.25)
    jaw = head.rigid(sculpt([chin], head.STEP, head.jaw_painter(UMBER)))
    tusk = [(0.04, 0.24, -0.115), (0.115, 0.29, -0.085), (0.15, 0.31, 0.0), (0.13, 0.27, 0.095)]
    head.spikes(jaw, tusk, (0.026, 0.027, 0.019, 0.003), ink=0.8)
    eyes = head.eyes(face, (0.095, 0.11, 0.05), 0.014, "#ff6a38")
    return Head(skull, jaw, eyes, (0, 0.02, -0.1), 1.15)


def _paw_the_ground() -> Clip[Pose]:
    low = replace(STAND, body=(0, -0.08, -0.08), pitch=-6, neck=-10, chin=-24, tail=80)
    raised = replace(low, fore_right=(0.04, 0.36, 0.3), reach=0.4)
    dug = replace(low, fore_right=(0.04, 0.05, 0), look=-8)
    flung = replace(low, fore_right=(0.06, -0.5, 0.2), look=10, jaw=14, wag=35)
    snort = replace(flung, chin=6, neck=6, jaw=26)
    keys = (raised, dug, flung, raised, replace(snort, wag=-35), snort, raised, STAND)
    return Clip(through((-1, STAND), *enumerate(keys)), CAST_TIMES)


def species() -> Species:
    dipped = replace(strikes.crouch(STAND), neck=-12, chin=-34, jaw=0)
    toss = replace(STAND, body=(0, 0.38, -0.03), pitch=7, neck=22, chin=38, jaw=22, tail=80)
    gore = strikes.lunge(STAND, dipped, toss, replace(toss, chin=50, tilt=14, jaw=10))
    cocked = replace(dipped, bend=-14, look=-34, tilt=24, chin=-18)
    hook = replace(toss, body=(0, 0.36, -0.1), pitch=0, bend=9, look=22, tilt=-34, neck=8, chin=14)
    slash = strikes.lunge(STAND, cocked, hook, replace(hook, bend=14, look=40))
    clips = gaits.clips(gaits.Manner(STAND, 3.4, 7, 85, 0.48, 0.62), BUILD.height) | {
        "attack": Clip(gore, ATTACK_TIMES),
        "attack2": Clip(slash, ATTACK_TIMES),
        "cast": _paw_the_ground(),
    }
    up = np.array([(0, 0.85, 0.12), (0, 1.3, 0.4), (0, 1.42, 0.95), (0, 1.1, 1.5)])
    across = np.array([(0.75, 0.7, 0.3), (0.45, 1.25, 0.42), (-0.15, 1.45, 0.68), (-0.75, 1.1, 1)])
    paths = {
        "attack": trails.rake(up, X * 0.3 + (0, 0.1, 0), 2),
        "attack2": trails.rake(across, vec(0, 0.1, 0.1), 2),
    }
    return Species(BUILD, _body(), _head(), clips, paths, "#f09838")
