"""A heavy striped tiger, with the character for king on its brow."""

from dataclasses import replace

import numpy as np

from art.beasts import gaits, head, strikes, trails
from art.beasts.head import GULLET, Head
from art.beasts.motion import ATTACK_TIMES, CAST_TIMES, Clip, through
from art.beasts.quadruped import Build, Pose
from art.beasts.sculpt import Lump, Skin, coat, patch, sculpt, tufts
from art.beasts.species import Species
from art.vec import Array, X, gradient, lerp, smoothstep, vec

ORANGE, RUSSET, BUFF, WHITE, STRIPE = "#f0922c", "#dc6c20", "#f8bc60", "#fcf4e4", "#2c2028"

BUILD = Build(
    waist=(0, -0.1, 0.84),
    neck=(0, 0.5, 0.84),
    head=(0, 0.88, 0.97),
    fore=[(0.165, 0.46, 0.82, 0.185), (0.185, 0.35, 0.48, 0.112), (0.155, 0.42, 0.17, 0.07),
          (0.155, 0.45, 0.06, 0.07)],
    hind=[(0.13, -0.64, 0.78, 0.205), (0.175, -0.49, 0.48, 0.11), (0.16, -0.76, 0.26, 0.056),
          (0.16, -0.72, 0.056, 0.062)],
    tail=[(0, -0.79, 0.87, 0.06), (0, -0.96, 0.76, 0.046), (0, -1.08, 0.6, 0.044),
          (0, -1.22, 0.48, 0.044), (0, -1.38, 0.47, 0.044), (0, -1.5, 0.58, 0.046),
          (0, -1.52, 0.73, 0.042)],
)  # fmt: skip
STAND = replace(gaits.STAND, neck=4, chin=13, jaw=5)


def _stripes(points: Array, normals: Array) -> Array:
    """They ring the trunk and the tail, turn level on the legs, and taper toward the belly."""
    x, y, z = points.T
    leg = smoothstep(0.62, 0.42, z) * smoothstep(0.12, 0.26, abs(y + 0.08)) * (y > -0.9)
    trunk = y + 0.28 * (0.95 - z) * np.tanh(3 * (y + 0.1)) + 0.016 * np.sin(z * 21 + y * 9)
    trunk = np.where(y < -1.44, -1.44 + 0.52 - z, trunk)
    rings, bars = trunk / 0.155, (z + 0.25 * y) / 0.125
    broken = np.sin(np.floor(rings) * 2.4 + z * 10 + np.sign(x))
    width = 0.021 + 0.014 * broken * (y > -0.9) + 0.008 * normals[:, 2] + 0.008 * (y < -0.9)
    on_trunk = width - abs(rings % 1 - 0.5) * 0.155
    on_legs = 0.016 * np.sin(np.floor(bars) * 2 + y * 16) + 0.01 - abs(bars % 1 - 0.5) * 0.125
    return np.where(leg > 0.5, on_legs, on_trunk) - 0.03 * smoothstep(0.2, 0.12, z)


def _paint_body(points: Array, normals: Array) -> Array:
    x, y, z = points.T
    inward = -normals[:, 0] * np.sign(x) * (z < 0.6) * (y > -0.9)
    return coat(
        gradient([BUFF, ORANGE, ORANGE, RUSSET], lerp(z, normals[:, 2] / 2 + 0.5, 0.3)),
        (WHITE, np.maximum(-0.42 - normals[:, 2], inward - 0.6) / 10),
        (WHITE, patch(points, (0, 0.62, 0.56, 0.18), (0, 0.88, 0.76, 0.17))),
        (WHITE, 0.085 - z),
        (STRIPE, _stripes(points, normals)),
        (STRIPE, patch(points, (0, -1.52, 0.75, 0.08))),
    )


def _body() -> list[Skin]:
    trunk = [
        Lump((0, 0.4, 0.75, 0.28), (0, 0.1, 0.74, 0.255), "chest", 0.86),
        Lump((0, 0, 0.745, 0.235), (0, -0.3, 0.765, 0.2), "waist", 0.9),
        Lump((0, -0.42, 0.79, 0.18), (0, -0.66, 0.8, 0.175), "hips"),
        Lump((0, 0.54, 0.83, 0.215), (0, 0.78, 0.93, 0.165), "neck"),
        *Lump((0.09, 0.38, 0.96, 0.095), (0.12, 0.44, 0.88, 0.1), "chest").paired(),
    ]
    skin = sculpt(trunk + BUILD.limbs(), 0.018, _paint_body)
    _, y, z = skin.points.T
    underside = (skin.normals[:, 2] < -0.7) & (z > 0.42) & (y > -0.35)
    return [skin, tufts(skin, underside, (0, -1, -0.5), (0.1, 0.04), ink=0.6)]


def _paint_face(points: Array, normals: Array) -> Array:
    _, y, z = points.T
    king = [
        ((0, 0.02, 0.135, 0.014), (0.07, 0.02, 0.12, 0.011)),
        ((0, 0.068, 0.122, 0.012), (0.042, 0.068, 0.115, 0.01)),
        ((0, 0.11, 0.098, 0.011), (0.035, 0.108, 0.094, 0.009)),
        ((0, 0.02, 0.135, 0.011), (0, 0.11, 0.1, 0.011)),
    ]
    cheeks = [
        ((0.125, 0.05, 0.04, 0.014), (0.155, 0.02, -0.06, 0.016)),
        ((0.11, -0.02, 0.095, 0.013), (0.165, -0.03, -0.01, 0.018)),
        ((0.048, 0.14, 0.03, 0.02), (0.102, 0.098, 0.052, 0.019)),
    ]
    return coat(
        ORANGE,
        (WHITE, -0.022 - z),
        (WHITE, patch(points, (0.072, 0.11, 0.055, 0.042))),
        *((STRIPE, patch(points, *line)) for line in king + cheeks),
        (GULLET, np.minimum((-0.8 - normals[:, 2]) / 10, y - 0.06)),
        ("#8c3c48", patch(points, (0, 0.245, -0.02, 0.022), (0.02, 0.235, -0.004, 0.018))),
    )


def _head() -> Head:
    lumps = [
        Lump((0, -0.01, 0.005, 0.128), (0, 0.045, 0.015, 0.108), width=1.1),
        Lump((0, 0.1, 0.01, 0.055), (0, 0.195, -0.016, 0.04), melt=0.025),
        *Lump((0.036, 0.13, -0.042, 0.046), (0.034, 0.185, -0.046, 0.04), melt=0.015).paired(),
        *Lump((0.08, 0.02, -0.04, 0.07), (0.1, -0.03, -0.05, 0.068)).paired(),
    ]
    face = sculpt(lumps, head.STEP, _paint_face)
    x, y, z = face.points.T
    ruff = (abs(x) > 0.12) & (z < 0) & (y < 0)
    skull = head.rigid(face, tufts(face, ruff, (0, -0.4, -0.6), (0.095, 0.032), lift=1, tip=WHITE))
    head.ears(
        skull, (0.098, -0.035, 0.085), (0.135, -0.035, 0.18), (0.04, 0.05, 0.036), (STRIPE, WHITE)
    )
    head.spikes(skull, [(0.042, 0.19, -0.07), (0.043, 0.188, -0.138)], (0.017, 0.003))
    chin = Lump((0, 0.02, -0.1, 0.055), (0, 0.17, -0.105, 0.033), width=1.35)
    jaw = head.rigid(sculpt([chin], head.STEP, head.jaw_painter(WHITE)))
    head.spikes(jaw, [(0.028, 0.17, -0.09), (0.03, 0.176, -0.04)], (0.014, 0.003))
    eyes = head.eyes(face, (0.072, 0.125, 0.04), 0.015, "#f4f060")
    return Head(skull, jaw, eyes, (0, 0, -0.08), 1.3)


def _swipe() -> Clip[Pose]:
    """It rears on its haunches, and brings the right paw across."""
    reared = replace(
        STAND, body=(0, -0.2, 0.14), pitch=48, roll=-12, bend=-9, neck=-26, jaw=36, tail=55,
        wag=-30, reach=1, fore_left=(-0.1, 0.05, 0.95), fore_right=(0.6, -0.3, 2),
    )  # fmt: skip
    falling = replace(reared, body=(0, 0, 0.1), pitch=36, fore_right=(0.55, 0.55, 1.6))
    blow = replace(
        reared, body=(0, 0.24, -0.02), pitch=16, roll=8, bend=8, neck=-4, look=-14, jaw=42, wag=35,
        fore_left=(0, 0.2, 0.3), fore_right=(-0.05, 1.15, 0.7),
    )  # fmt: skip
    after = replace(
        blow, pitch=-3, bend=15, jaw=20, fore_left=STAND.fore_left, fore_right=(-0.5, 0.75, 0.15)
    )
    back = replace(STAND, body=(0, 0.03, -0.06))
    keys = ((-1, STAND), (2, reared), (3, falling), (4, blow), (5, after), (7, back), (8, STAND))
    return Clip(through(*keys), ATTACK_TIMES)


def _roar() -> Clip[Pose]:
    breath = replace(STAND, body=(0, -0.14, -0.06), arch=7, neck=-14, chin=-24, look=-18, jaw=0)
    roar = replace(
        STAND, body=(0, 0.12, -0.08), pitch=6, arch=-7, neck=12, chin=32, jaw=58, tail=70
    )
    held = replace(roar, look=14, tilt=12, jaw=52, wag=30)
    return Clip(through((-1, STAND), (2, breath), (4, roar), (6, held), (8, STAND)), CAST_TIMES)


def species() -> Species:
    clips = gaits.clips(gaits.Manner(STAND, 3.9, 13, 30, 0.6, 0.7), BUILD.height) | {
        "attack": _swipe(),
        "attack2": Clip(strikes.pounce(STAND, 0.5), ATTACK_TIMES),
        "cast": _roar(),
    }
    across = np.array([(0.75, 0.5, 1.6), (0.7, 1.25, 1.3), (0.1, 1.7, 0.75), (-0.65, 1.4, 0.3)])
    down = np.array([(0, 0.9, 1.8), (0, 1.5, 1.65), (0, 1.85, 1.05), (0, 1.8, 0.35)])
    paths = {
        "attack": trails.rake(across, vec(-0.05, 0.08, 0.13), 3),
        "attack2": trails.rake(down, X * 0.17 + (0, 0.07, 0.03), 4),
    }
    return Species(BUILD, _body(), _head(), clips, paths, "#ff7c24")
