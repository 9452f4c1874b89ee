"""Solves a pose into joints."""

from dataclasses import dataclass
from math import radians

import numpy as np

from art.figures.pose import Pose
from art.vec import Array, X, Y, Z, cross, lerp, rotation, smoothstep, unit, vec

LEG_BONE = 0.455
ARM_BONE = 0.285
ANKLE_HEIGHT = 0.07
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


@dataclass(frozen=True)
class Skeleton:
    pose: Pose
    pelvis: Bone
    chest: Bone  # pivots at the hip, like the pelvis
    head: Bone
    weapon: Bone  # in the right hand: forward is along the blade, up its back
    legs: tuple[Limb, ...]  # in the order of SIDES
    feet: tuple[Bone, ...]
    arms: tuple[Limb, ...]


def solve(pose: Pose, breadth: float, bulk: float = 1.0) -> Skeleton:
    """`breadth` widens the shoulders, and `bulk` enlarges everything above the legs."""
    spin = _turn(yaw=pose.spin)
    hip = vec(*pose.hip)
    trunk = spin @ _turn(pitch=-pose.topple)
    pelvis = Bone(hip, trunk @ _turn(pose.lean * 0.4, 0, pose.twist * 0.55), bulk)
    chest = Bone(hip, trunk @ _turn(pose.lean, pose.sway, pose.twist), bulk)
    # The eyes stay on the enemy, whatever the shoulders do.
    gaze = trunk @ _turn(pose.nod + pose.lean * 0.2, pose.sway / 2, pose.look + pose.twist * 0.12)
    head = Bone(chest.at(0, 0.015, 0.58) + gaze @ vec(0, 0.015, 0.135), gaze, bulk)

    aim = spin @ _turn(yaw=-pose.aim[0]) @ _turn(pitch=-pose.aim[1]) @ _turn(roll=pose.roll)
    right_arm = _arm(chest, 1, breadth, hip + spin @ pose.right_hand * bulk)
    on_shaft = right_arm.end + aim @ Y * HAND_SPACING
    left_hand = lerp(hip + spin @ pose.left_hand * bulk, on_shaft, pose.two_handed)
    arms = (_arm(chest, -1, breadth, left_hand), right_arm)

    ground = hip * (1, 1, 0)  # a spin turns about the hip
    soles = [ground + spin @ (sole - ground) for sole in (pose.left_foot, pose.right_foot)]
    knees = [pelvis.forward + spin @ Y + pelvis.right * side * 0.45 for side in SIDES]
    legs = tuple(
        _reach(pelvis.at(side * 0.085, 0, 0), sole + Z * ANKLE_HEIGHT, LEG_BONE, knee)
        for side, sole, knee in zip(SIDES, soles, knees, strict=True)
    )
    feet = tuple(_foot(leg, knee, pose) for leg, knee in zip(legs, knees, strict=True))
    return Skeleton(pose, pelvis, chest, head, Bone(right_arm.end, aim), legs, feet, arms)


def _turn(pitch: float = 0, roll: float = 0, yaw: float = 0) -> Array:
    return rotation(X, -radians(pitch)) @ rotation(Y, radians(roll)) @ rotation(Z, radians(yaw))


def _reach(root: Array, target: Array, bone: float, bend: Array) -> Limb:
    """Two equal bones, bent toward `bend`. They stop short of a target that is too far."""
    direction = unit(target - root)
    half = min(float(np.linalg.norm(target - root)) / 2, bone * 0.995)
    outward = unit(bend - direction * (bend @ direction))
    joint = root + direction * half + outward * np.sqrt(bone**2 - half**2)
    joint[2] = max(joint[2], 0.06)
    return Limb(root, joint, root + direction * half * 2)


def _arm(chest: Bone, side: int, breadth: float, hand: Array) -> Limb:
    shoulder = chest.at(side * 0.165 * breadth, 0, 0.455)
    raised = smoothstep(-0.1, 0.1, (hand - shoulder) @ chest.up)
    elbow = lerp(vec(side * 0.4, -0.6, -0.9), vec(side, -0.3, -0.2), raised)
    return _reach(shoulder, hand, ARM_BONE * chest.scale, chest.turn @ elbow)


def _foot(leg: Limb, toward: Array, pose: Pose) -> Bone:
    """Flat on the ground; in the air it follows the shin."""
    free = max(float(smoothstep(0.08, 0.22, leg.end[2])), pose.topple / 90)
    up = unit(lerp(Z, unit(leg.joint - leg.end), min(free, 1)))
    forward = unit(cross(up, cross(toward, Z)))
    return Bone(leg.end, np.stack([cross(forward, up), forward, up], -1))
