"""The footings that blows are struck from, and a short way to write key poses on them."""

from dataclasses import dataclass, replace

from art.figures.pose import Point, Pose, Trail, mirrored, through
from art.figures.style import ATTACK_FRAMES, HIT_FRAME, Attack


@dataclass(frozen=True)
class Footings:
    """With the same foot in front. The other stays planted through all that are on the ground."""

    guard: Pose
    coil: Pose  # the weight drawn back
    crane: Pose  # on one leg
    step: Pose
    lunge: Pose
    sunk: Pose  # at the bottom of the lunge
    leap: Pose
    drop: Pose  # coming down from the leap


def _footing(hip: Point, left: Point, right: Point, wind: Point, flare: float) -> Pose:
    return Pose(hip=hip, left_foot=left, right_foot=right, wind=wind, flare=flare, droop=0.5)


_FRONT, _REAR, _FAR = (-0.14, 0.47, 0), (0.13, -0.5, 0), (-0.12, 0.8, 0)
LEFT = Footings(
    guard=_footing((0, 0.1, 0.75), _FRONT, _REAR, (0.1, -1.3, 0), 0.35),
    coil=_footing((0.04, -0.18, 0.7), _FRONT, _REAR, (0.6, -0.4, 0.3), 0.5),
    crane=_footing((0.08, -0.34, 0.95), (0, 0.1, 0.52), _REAR, (-0.4, -0.9, 0.8), 0.5),
    step=_footing((0.04, 0.08, 0.8), (-0.2, 0.6, 0.2), _REAR, (0, -3, 0.3), 0.3),
    lunge=_footing((0, 0.24, 0.64), _FAR, _REAR, (-0.6, -4.6, 0), 0.3),
    sunk=_footing((0, 0.27, 0.58), _FAR, _REAR, (-0.4, -3.4, 0.1), 0.4),
    leap=_footing((0, 0, 1.2), (-0.14, 0.32, 0.62), (0.16, -0.4, 0.42), (0, -1.6, 0), 0.6),
    drop=_footing((0, 0.16, 0.98), (-0.18, 0.62, 0.28), (0.24, -0.4, 0.3), (0, -3.6, -1), 0.2),
)
RIGHT = Footings(*(mirrored(footing) for footing in vars(LEFT).values()))
UPRIGHT = Pose(wind=(0.3, -0.6, 0), flare=0.1)
WHIRL = _footing((0, 0.1, 1.08), (-0.1, 0.12, 0.22), (0.12, 0.02, 0.42), (0, 0, 1), 1)


def key(
    footing: Pose,
    trunk: tuple[float, float],
    left_hand: Point,
    right_hand: Point,
    aim: tuple[float, float] = (0, 0),
    **rest: float,
) -> Pose:
    """`trunk` is the lean and the twist, and `rest` any other number of a Pose."""
    posed = replace(footing, lean=trunk[0], twist=trunk[1], aim=aim, **rest)  # type: ignore[arg-type]
    return replace(posed, left_hand=left_hand, right_hand=right_hand)


def held(
    footing: Pose, trunk: tuple[float, float], hand: Point, aim: tuple[float, float], **rest: float
) -> Pose:
    """A key with both hands on the shaft."""
    return key(footing, trunk, (-0.2, 0.3, 0.3), hand, aim, two_handed=1, **rest)


def blow(
    stance: Pose, trail: Trail | None, wound: Pose, passing: Pose, hit: Pose, spent: Pose
) -> Attack:
    """The wind-up hangs, the strike takes two frames, and the follow-through eases back."""
    turns = round(spent.spin / 360) * 360
    # A blow that turns right round needs longer, and the trail shows only its last half turn.
    wound_at, passing_at = (1.4, 3.4) if turns else (2.5, 4.1)
    if trail and turns:
        trail = replace(trail, start=0.32, end=0.62)
    keys = (wound_at, wound), (passing_at, passing), (HIT_FRAME, hit), (6.6, spent)
    recovered = ATTACK_FRAMES - 0.3, replace(stance, spin=turns)
    return Attack(through((-0.8, stance), *keys, recovered), trail)
