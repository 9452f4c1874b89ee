"""The four-legged skeleton. A beast faces +y, with its right side toward +x."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from art.beasts.motion import Point, turned
from art.beasts.sculpt import MIRROR, Bones, Lump
from art.vec import Array, X, Z, cross, lerp, unit, vec

LEGS = ("fore_left", "fore_right", "hind_left", "hind_right")
TAIL_LAG = 0.42  # frames by which each bone of the tail trails the one before
SHOULDER_GIVE = 0.2  # how far a leg's root may slide under the skin, as a share of its height

Joint = tuple[float, float, float, float]  # x, y, z, and the radius of the flesh there


@dataclass(frozen=True)
class Pose:
    """Angles are degrees. Lengths are shares of the height of the back, from the resting place."""

    body: Point = (0, 0, 0)
    pitch: float = 0  # raises the chest
    yaw: float = 0
    roll: float = 0
    arch: float = 0  # humps the spine
    bend: float = 0  # curls the spine to the left
    neck: float = 0  # raises it
    chin: float = 0  # of the head, from level
    look: float = 0  # to the left
    tilt: float = 0
    jaw: float = 0
    tail: float = 0  # raises it
    wag: float = 0
    fore_left: Point = (0, 0, 0)
    fore_right: Point = (0, 0, 0)
    hind_left: Point = (0, 0, 0)
    hind_right: Point = (0, 0, 0)
    reach: float = 0  # 1 throws lifted forepaws out, claws first, where they would dangle
    couch: float = 0  # 1 lays the lower legs along the ground
    limp: float = 0  # 1 carries the paws round with the body
    asleep: float = 0  # above one half, the eyes are shut


@dataclass(frozen=True)
class Build:
    """Where the joints rest, in metres. The legs are the right ones, from root to paw."""

    waist: Point
    neck: Point
    head: Point
    fore: Sequence[Joint]
    hind: Sequence[Joint]
    tail: Sequence[Joint]

    @property
    def height(self) -> float:
        return self.waist[2]

    def leg(self, name: str) -> Array:
        joints = np.array(self.fore if name.startswith("fore") else self.hind)
        return joints * (*MIRROR, 1) if name.endswith("left") else joints

    def limbs(self) -> list[Lump]:
        """The flesh of the legs and the tail."""
        lumps = []
        for name in LEGS:
            joints = self.leg(name).tolist()
            for bone, (width, melt) in enumerate(((0.68, 0.04), (0.85, 0.02), (1, 0.01))):
                lumps.append(Lump(joints[bone], joints[bone + 1], f"{name}{bone}", width, melt))
            x, y, z, radius = joints[3]
            lumps.append(Lump(joints[3], (x, y + radius, z, z), f"{name}3", 1.2, 0.01))
        for bone in range(len(self.tail) - 1):
            lumps.append(Lump(self.tail[bone], self.tail[bone + 1], f"tail{bone}", melt=0.005))
        return lumps


def carry(bone: Array, point: Point | Array) -> Array:
    return bone[:, :3] @ np.asarray(point) + bone[:, 3]


def _bone(turn: Array, rest: Point | Array, posed: Array) -> Array:
    return np.c_[turn, posed - turn @ np.asarray(rest)]


def solve(build: Build, motion: Callable[[float], Pose], frame: float) -> Bones:
    pose = motion(frame)
    waist = vec(*pose.body) * build.height + build.waist
    trunk = turned(pose.pitch, pose.yaw, pose.roll)
    chest = trunk @ turned(-pose.arch * 0.7, pose.bend)
    bones = {
        "waist": _bone(trunk, build.waist, waist),
        "chest": _bone(chest, build.waist, waist),
        "hips": _bone(trunk @ turned(pose.arch * 1.3, -pose.bend), build.waist, waist),
    }
    neck = chest @ turned(pose.neck, pose.look / 2)
    bones["neck"] = _bone(neck, build.neck, carry(bones["chest"], build.neck))
    gaze = turned(0, pose.yaw, pose.roll) @ turned(pose.chin, pose.look + pose.bend, pose.tilt)
    bones["head"] = _bone(gaze, build.head, carry(bones["neck"], build.head))
    for name in LEGS:
        bones |= _leg(build, pose, name, bones["chest" if name.startswith("fore") else "hips"])
    return bones | _tail(build, motion, frame, bones["hips"])


def _leg(build: Build, pose: Pose, name: str, girdle: Array) -> dict[str, Array]:
    rest, fore = build.leg(name)[:, :3], name.startswith("fore")
    upper, lower, cannon = np.linalg.norm(np.diff(rest, axis=0), axis=1)
    step = vec(*getattr(pose, name))
    paw = rest[3] + step * build.height
    paw = lerp(paw, carry(girdle, paw), pose.limp)
    paw[2] = max(paw[2], rest[3, 2])
    root, right = carry(girdle, rest[0]), girdle[:, 0]
    # The shoulder blade swings with the leg, which is much of a stride's length.
    root += girdle[:, 1] * ((paw - root) @ girdle[:, 1] * (0.22 if fore else 0.08))

    lifted = min(1, step[2] / 0.16)
    swing = np.degrees(np.arctan2(paw[1] - root[1], max(root[2] - paw[2], 0.05)))
    fold = lifted * (lerp(-75, 10, max(pose.reach, np.clip(swing / 45, 0, 1))) if fore else -12)
    lean = lerp(swing * 0.85 + fold, 84 if fore else 72, pose.couch)
    ground = turned(0, pose.yaw, pose.roll * pose.limp)
    ankle = paw + ground @ turned(float(lean)) @ (rest[2] - rest[3])

    span = upper + lower
    if np.linalg.norm(ankle - root) > span:
        ankle = paw + unit(lerp(unit(ankle - paw), unit(root - paw), 0.7)) * cannon
    toward, excess = unit(ankle - root), np.linalg.norm(ankle - root) - span * 0.99
    give = float(np.clip(excess, 0, SHOULDER_GIVE * build.height))
    root += toward * give
    shortfall = toward * max(0, excess - give)
    ankle, paw = ankle - shortfall, paw - shortfall

    distance = max(float(np.linalg.norm(ankle - root)), abs(upper - lower) + 0.01)
    along = (upper**2 - lower**2 + distance**2) / (2 * distance)
    outward = unit(cross(right, toward)) * (-1 if fore else 1)
    knee = root + toward * along + outward * np.sqrt(max(upper**2 - along**2, 0))
    knee[2] = max(knee[2], build.leg(name)[1, 3])

    posed, bones = (root, knee, ankle, paw), {}
    for bone in range(3):
        turn = _aim(posed[bone + 1] - posed[bone], right) @ _aim(rest[bone + 1] - rest[bone], X).T
        bones[f"{name}{bone}"] = _bone(turn, rest[bone], posed[bone])
    bones[f"{name}3"] = _bone(ground @ turned(float(lifted * (lean - 35))), rest[3], paw)
    return bones


def _aim(along: Array, right: Array) -> Array:
    forward = unit(along)
    up = unit(cross(right, forward))
    return np.stack([cross(forward, up), forward, up], -1)


def _tail(
    build: Build, motion: Callable[[float], Pose], frame: float, hips: Array
) -> dict[str, Array]:
    """Each bone points as the tail did a moment before, so a move runs down it as a wave."""
    rest = np.array(build.tail)
    at, bones = carry(hips, rest[0, :3]), {}
    for bone in range(len(rest) - 1):
        past = motion(frame - bone * TAIL_LAG)
        share = 0.6 + 0.6 * bone / (len(rest) - 2)
        pitch = past.pitch + past.arch - past.tail * share
        turn = turned(0, past.yaw - past.bend, past.roll) @ turned(0, past.wag * share)
        turn = turn @ turned(pitch)
        segment = rest[bone + 1, :3] - rest[bone, :3]
        end = at + turn @ segment
        if end[2] < rest[bone + 1, 3]:  # it lies along the ground
            end += Z * (rest[bone + 1, 3] - end[2])
            end = at + unit(end - at) * np.linalg.norm(segment)
            turn = _aim(end - at, turn[:, 0]) @ _aim(segment, X).T
        bones[f"tail{bone}"] = _bone(turn, rest[bone, :3], at)
        at = end
    return bones
