"""Solves a pose into joints."""

from dataclasses import dataclass
from math import radians

import numpy as np

from art.figures.pose import Pose
from art.vec import IDENTITY, Array, X, Y, Z, cross, lerp, rotation, smoothstep, unit, vec

LEG_BONE = 0.455
ARM_BONE = 0.285
ANKLE_HEIGHT = 0.07
HIP_WIDTH = 0.085
HAND_SPACING = 0.5  # along a shaft held in both hands
SIDES = (-1, 1)  # left, then right


@dataclass(frozen=True)
class Bone:
    """A place and an orientation, whose columns are right, forward and up."""

    origin: Array
    turn: Array
    scale: float = 1.0  # of whatever is placed on it

    def at(self, right: float, forward: float, up: float) -> Array:
        return self.origin + self.turn @ vec(right, forward, up) * self.scale

    def place(self, points: Array) -> Array:
        return self.origin + points @ self.turn.T * self.scale

    @property
    def right(self) -> Array:
        return self.turn[:, 0]

    @property
    def forward(self) -> Array:
        return self.turn[:, 1]

    @property
    def up(self) -> Array:
        return self.turn[:, 2]


@dataclass(frozen=True)
class Limb:
    root: Array
    joint: Array
    end: Array

    def extremity(self) -> Bone:
        """The hand or the foot. Its forward goes on along the limb."""
        forward = unit(self.end - self.root)
        right = unit(cross(forward, Z))
        return Bone(self.end, np.stack([right, forward, cross(right, forward)], -1))


@dataclass(frozen=True)
class Build:
    shoulders: float = 1.0  # each of these scales a width
    waist: float = 1.0
    limbs: float = 1.0
    belly: float = 0.0  # metres that it swells by
    bust: float = 0.0
    stoop: float = 0.0  # degrees
    bulk: float = 1.0  # of the trunk, head and arms, against the legs


@dataclass(frozen=True)
class Skeleton:
    pose: Pose
    build: Build
    pelvis: Bone
    chest: Bone  # pivots at the hip, like the pelvis
    head: Bone
    weapon: Bone  # in the right hand: forward is along the blade, up its back
    legs: tuple[Limb, ...]  # in the order of SIDES
    feet: tuple[Bone, ...]
    arms: tuple[Limb, ...]

    @property
    def left_hand(self) -> Bone:
        return self.arms[0].extremity()

    @property
    def right_hand(self) -> Bone:
        return self.arms[1].extremity()

    @property
    def right_foot(self) -> Bone:
        return self.legs[1].extremity()


def solve(pose: Pose, build: Build) -> Skeleton:
    spin, bulk = _turn(yaw=pose.spin), build.bulk
    ground = vec(*pose.hip) * (1, 1, 0)  # a spin turns about the hip
    soles = [ground + spin @ (sole - ground) for sole in (pose.left_foot, pose.right_foot)]
    trunk = spin @ _turn(pitch=-pose.topple)
    hips = trunk @ _turn(pose.lean * 0.4, 0, pose.twist * 0.55)
    hip = _within_reach(Bone(vec(*pose.hip), hips, bulk), soles)
    pelvis = Bone(hip, hips, bulk)
    lean = pose.lean + build.stoop * (1 - abs(pose.topple) / 90)
    chest = Bone(hip, trunk @ _turn(lean, pose.sway, pose.twist), bulk)
    # The eyes stay on the enemy, whatever the shoulders do.
    gaze = trunk @ _turn(pose.nod + pose.lean * 0.2, pose.sway / 2, pose.look + pose.twist * 0.12)
    head = Bone(chest.at(0, 0.015, 0.58) + gaze @ vec(0, 0.015, 0.135), gaze, bulk)

    aim = spin @ _turn(yaw=-pose.aim[0]) @ _turn(pitch=-pose.aim[1]) @ _turn(roll=pose.roll)
    shoulders = [chest.at(side * 0.165 * build.shoulders, 0, 0.455) for side in SIDES]
    right_arm = _arm(chest, 1, shoulders[1], hip + spin @ pose.right_hand * bulk)
    on_shaft = _grasp(Bone(right_arm.end, aim), shoulders[0], 2 * ARM_BONE * bulk)
    left_hand = lerp(hip + spin @ pose.left_hand * bulk, on_shaft, pose.two_handed)
    arms = (_arm(chest, -1, shoulders[0], left_hand), right_arm)
    weapon = Bone(right_arm.end + aim @ Y * pose.slide, aim)

    splay = lerp(0.25, 0.9, smoothstep(0.84, 0.74, pose.hip[2]))  # a deep stance opens the knees
    knees = [pelvis.forward + spin @ Y + pelvis.right * side * splay for side in SIDES]
    legs = tuple(
        _reach(pelvis.at(side * HIP_WIDTH, 0, 0), sole + Z * ANKLE_HEIGHT, LEG_BONE, knee)
        for side, sole, knee in zip(SIDES, soles, knees, strict=True)
    )
    feet = tuple(_foot(leg, knee, pose) for leg, knee in zip(legs, knees, strict=True))
    return Skeleton(pose, build, pelvis, chest, head, weapon, legs, feet, arms)


def _turn(pitch: float = 0, roll: float = 0, yaw: float = 0) -> Array:
    turn = IDENTITY
    for axis, degrees in ((X, -pitch), (Y, roll), (Z, yaw)):
        if degrees:
            turn = turn @ rotation(axis, radians(degrees))
    return turn


def _within_reach(pelvis: Bone, soles: list[Array]) -> Array:
    """The hip, lowered until the legs reach every foot that is on the ground."""
    sink = 0.0
    for side, sole in zip(SIDES, soles, strict=True):
        right, forward, up = pelvis.at(side * HIP_WIDTH, 0, 0) - sole - Z * ANKLE_HEIGHT
        highest = np.sqrt(max((2 * LEG_BONE * 0.99) ** 2 - right**2 - forward**2, 0))
        sink = max(sink, (up - highest) * smoothstep(0.2, 0.05, sole[2]))
    return pelvis.origin - Z * sink


def _grasp(shaft: Bone, shoulder: Array, reach: float) -> Array:
    """The place for the left hand: HAND_SPACING along the shaft, or as far as the arm goes."""
    offset = shoulder - shaft.origin
    nearest = offset @ shaft.forward
    spare = np.sqrt(max(reach**2 - offset @ offset + nearest**2, 0))
    return shaft.at(0, min(HAND_SPACING, nearest + spare), 0)


def _reach(root: Array, target: Array, bone: float, bend: Array) -> Limb:
    """Two equal bones, bent toward `bend`. They stop short of a target that is too far."""
    direction = unit(target - root)
    half = min(float(np.linalg.norm(target - root)) / 2, bone * 0.995)
    outward = unit(bend - direction * (bend @ direction))
    joint = root + direction * half + outward * np.sqrt(bone**2 - half**2)
    joint[2] = max(joint[2], 0.06)
    return Limb(root, joint, root + direction * half * 2)


def _arm(chest: Bone, side: int, shoulder: Array, hand: Array) -> Limb:
    raised = smoothstep(0, 0.22, (hand - shoulder) @ chest.up)
    elbow = lerp(vec(side * 0.4, -0.6, -0.9), vec(side, -0.3, -0.2), raised)
    return _reach(shoulder, hand, ARM_BONE * chest.scale, chest.turn @ elbow)


def _foot(leg: Limb, toward: Array, pose: Pose) -> Bone:
    """Flat on the ground; in the air it follows the shin."""
    free = max(float(smoothstep(0.08, 0.22, leg.end[2])), abs(pose.topple) / 90)
    up = unit(lerp(Z, unit(leg.joint - leg.end), min(free, 1)))
    forward = unit(cross(up, cross(toward, Z)))
    return Bone(leg.end, np.stack([cross(forward, up), forward, up], -1))
