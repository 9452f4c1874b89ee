"""Hangs a costume's cloth on the skeleton, and plays it through the animations."""

import copy
from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil, radians, tau

import numpy as np

from art.figures.cloth import GRAVITY, Cloth, Spheres, Strands
from art.figures.costume import Cape, Costume, Skirt, Streamer
from art.figures.pose import Clip
from art.figures.skeleton import Bone, Limb, Skeleton, solve
from art.vec import Array, Z, lerp, ramp, rotation, unit, vec

STEP_MILLISECONDS = 16
SETTLING_MILLISECONDS = 900
SKIRT_STRANDS = 32
APRON_STRANDS = 11
CAPE_STRANDS = 17
INTANGIBLE = -1.0


@dataclass(frozen=True)
class Figure:
    """One frame of a dressed figure. Sheets of cloth are (joints, strands, 3) points."""

    skeleton: Skeleton
    skirts: list[Array]
    sleeves: list[Array]  # the direction in which each hangs
    streamers: list[Array]
    cape: Array | None


def perform(costume: Costume, clips: dict[str, Clip]) -> dict[str, list[Figure]]:
    """Every frame of every clip. Those that do not loop begin with the cloth of `idle`."""
    settled = {name: _settle(costume, clip) for name, clip in clips.items() if clip.loops}
    return {
        name: list(_play(costume, clip, copy.deepcopy(settled.get(name, settled["idle"]))))
        for name, clip in clips.items()
    }


def _pose(costume: Costume, clip: Clip, frame: float) -> Skeleton:
    return solve(clip.motion(frame), costume.build)


def _settle(costume: Costume, clip: Clip) -> Cloth:
    cloth = Cloth(Strands.join(_hang(costume, _pose(costume, clip, -1))))
    for _ in range(ceil(SETTLING_MILLISECONDS / sum(clip.durations))):
        list(_play(costume, clip, cloth))
    return cloth


def _play(costume: Costume, clip: Clip, cloth: Cloth) -> Iterator[Figure]:
    flutters = 1 if sum(clip.durations) > 1000 else 2  # whole numbers, so that loops close
    spin = clip.motion(-1).spin
    for frame, duration in enumerate(clip.durations):
        steps = ceil(duration / STEP_MILLISECONDS)
        for time in ramp(steps + 1, frame - 1, frame)[1:]:
            skeleton = _pose(costume, clip, time)
            groups = _hang(costume, skeleton)
            # Left behind in a fast spin, a skirt would wind itself up around the waist.
            spun, spin = skeleton.pose.spin - spin, skeleton.pose.spin
            cloth.turn(skeleton.pelvis.origin, rotation(Z, radians(spun) * 0.9))
            phase = tau * flutters * time / len(clip.durations)
            body, wind = _body(skeleton), vec(*skeleton.pose.wind)
            cloth.step(Strands.join(groups), body, wind, phase, duration / steps / 1000)
        ends = np.cumsum([len(group.roots) for group in groups])
        yield _figure(costume, skeleton, iter(np.split(cloth.points, ends[:-1], axis=1)))


def _hang(costume: Costume, skeleton: Skeleton) -> list[Strands]:
    """The groups of strands, in the order that `_figure` reads them."""
    return [
        *(_skirt(s, layer, skeleton) for layer, s in enumerate(costume.skirts)),
        *(_sleeve(arm, skeleton.chest) for arm in skeleton.arms),
        *(_streamer(s, index, skeleton) for index, s in enumerate(costume.streamers)),
        *([_cape(costume.cape, skeleton)] if costume.cape else []),
    ]


def _figure(costume: Costume, skeleton: Skeleton, sheets: Iterator[Array]) -> Figure:
    skirts = [next(sheets) for _ in costume.skirts]
    pendulums = [next(sheets)[:, 0] for _ in skeleton.arms]
    streamers = [next(sheets)[:, 0] for _ in costume.streamers]
    swings = [unit(pendulum[-1] - pendulum[0]) for pendulum in pendulums]
    sleeves = [unit(lerp(swing, -Z, skeleton.pose.droop)) for swing in swings]
    return Figure(skeleton, skirts, sleeves, streamers, next(sheets, None))


def _body(skeleton: Skeleton) -> Spheres:
    build = skeleton.build
    centres = [skeleton.chest.at(0, 0, up) for up in (0.3, 0.43)]
    centres += [skeleton.pelvis.origin]
    radii = [0.12 * build.waist, 0.125 * build.shoulders, 0.125 * build.waist]
    for leg in skeleton.legs:
        centres += list(lerp(leg.root, leg.joint, ramp(5, 0.2, 1)[:, None]))
        centres += list(lerp(leg.joint, leg.end, ramp(5, 0.2, 1)[:, None]))
        radii += [0.095 * build.limbs] * 6 + [0.08] * 4
    return Spheres(np.array(centres), np.array(radii) * skeleton.chest.scale)


def _strands(
    roots: Array,
    length: Array | float,
    shaping: Array,
    outward: Array,
    clearance: float,
    lightness: Array | float,
    ripple: Array | float,
) -> Strands:
    """Spread single values over the strands, and weave them into one sheet."""
    each = np.ones(len(roots))
    return Strands(
        roots=roots,
        lengths=each * length,
        shaping=each[:, None] * shaping,
        outward=each[:, None] * outward,
        clearance=each * clearance,
        lightness=each * lightness,
        ripple=each * ripple,
        woven=np.append(each[1:], 0),
    )


def _skirt(skirt: Skirt, layer: int, skeleton: Skeleton) -> Strands:
    pelvis, gap = skeleton.pelvis, radians(skirt.opening)
    angles = ramp(APRON_STRANDS, -gap, gap) if skirt.apron else ramp(SKIRT_STRANDS, gap, tau - gap)
    ring = np.stack([-np.sin(angles), np.cos(angles), np.zeros_like(angles)], -1)
    girth = vec(0.132, 0.108, 0) * (skeleton.build.waist + 0.06 * layer)
    waist = ring * (girth + skeleton.build.belly * 0.8) + Z * 0.1
    outward = ring @ pelvis.turn.T
    # Part of its weight acts along the legs, so that it still covers them when they lie flat.
    along_legs = (Z - pelvis.up) * GRAVITY * 0.8
    spread = GRAVITY * (0.1 if skirt.apron else 0.12 + 0.1 * layer + 0.6 * skeleton.pose.flare)
    parted = pelvis.right * np.sign(ring[:, :1])
    # The edges of the opening slide off to the sides, which lets a knee come through it.
    parting = ring.copy()
    if not skirt.apron:
        parting[:, 1] = np.minimum(ring[:, 1], ring[:, 1] * 0.45)
    belt = Bone(pelvis.origin, lerp(pelvis.turn, skeleton.chest.turn, 0.5), pelvis.scale)
    lee = 0.5 + outward @ unit(vec(*skeleton.pose.wind)) / 2
    behind = (1 - np.cos(angles)) / 2
    strands = _strands(
        roots=belt.place(waist),
        length=skirt.length * (1 + skirt.tails * (2 * behind**2 - 1)),
        shaping=outward * spread + along_legs + parted * GRAVITY * skirt.tails * 0.5,
        outward=unit(unit(parting) @ pelvis.turn.T + pelvis.up * 0.3),
        clearance=0.048 + 0.02 * layer if skirt.apron else 0.035 + 0.025 * layer,
        lightness=skirt.lightness * (0.25 + 0.6 * lee**2),
        ripple=angles * 2,
    )
    if skirt.tails:
        strands.woven[SKIRT_STRANDS // 2 - 1] = 0
    return strands


def _sleeve(arm: Limb, chest: Bone) -> Strands:
    return _strands(arm.end[None], 0.4, chest.forward * GRAVITY * -0.15, Z, INTANGIBLE, 0.35, 0)


def _streamer(streamer: Streamer, index: int, skeleton: Skeleton) -> Strands:
    bone: Bone = getattr(skeleton, streamer.bone)
    right, forward, _ = streamer.root
    outward = skeleton.chest.forward * (1 if forward > 0 else -1)
    in_hand = streamer.bone not in ("head", "chest")
    return _strands(
        roots=bone.at(*streamer.root)[None],
        length=streamer.length,
        shaping=Z * 0 if in_hand else (outward * 0.1 + bone.right * right * 1.6) * GRAVITY,
        outward=outward,
        clearance=INTANGIBLE if in_hand else 0.04 if streamer.bone == "head" else 0.1,
        lightness=streamer.lightness,
        ripple=index * 1.9,
    )


def _cape(cape: Cape, skeleton: Skeleton) -> Strands:
    chest, angles = skeleton.chest, ramp(CAPE_STRANDS, -1.25, 1.25)
    ring = np.stack([np.sin(angles), -np.cos(angles), np.zeros_like(angles)], -1)
    outward = ring @ chest.turn.T
    return _strands(
        roots=chest.place(
            ring * vec(0.2, 0.11, 0) * skeleton.build.shoulders + vec(0, -0.02, 0.52)
        ),
        length=cape.length,
        shaping=(outward * (0.27 + 0.5 * skeleton.pose.flare) + (Z - chest.up) * 0.3) * GRAVITY,
        outward=unit(outward - chest.forward),
        clearance=0.17,
        lightness=0.4 + 0.3 * np.cos(angles),
        ripple=angles * 2,
    )
