"""Attacks that more than one species makes. Each lands on HIT_FRAME."""

from collections.abc import Callable
from dataclasses import replace

from art.beasts.motion import through
from art.beasts.quadruped import Pose


def crouch(stand: Pose) -> Pose:
    """Gathered over the hind legs, with the head low."""
    return replace(
        stand,
        body=(0, -0.2, -0.22),
        pitch=-7,
        arch=9,
        neck=-8,
        chin=2,
        jaw=18,
        tail=stand.tail + 25,
    )


def pounce(stand: Pose, distance: float) -> Callable[[float], Pose]:
    """A leap with both forepaws out, and a bound back."""
    rising = replace(
        stand, body=(0, 0.1, 0.1), pitch=30, arch=-6, neck=-14, chin=12, jaw=30, reach=0.7,
        fore_left=(-0.06, 0.4, 0.85), fore_right=(0.06, 0.3, 0.75),
    )  # fmt: skip
    flying = replace(
        rising, body=(0, distance, 0.24), pitch=8, arch=-9, neck=-8, chin=2, jaw=46, reach=1,
        tail=stand.tail + 45,
        fore_left=(-0.16, distance + 0.85, 0.9), fore_right=(0.16, distance + 0.8, 0.7),
        hind_left=(0, distance - 0.6, 0.36), hind_right=(0, distance - 0.7, 0.42),
    )  # fmt: skip
    landed = replace(
        stand, body=(0, distance * 0.9, -0.08), pitch=-12, arch=12, chin=-14, tail=stand.tail + 70,
        fore_left=(0, distance + 0.2, 0), fore_right=(0, distance + 0.1, 0),
        hind_left=(0, distance, 0.2), hind_right=(0, distance - 0.1, 0.24),
    )  # fmt: skip
    bounding = replace(
        stand, body=(0, distance * 0.3, 0.02), pitch=8, arch=6,
        fore_left=(0, distance * 0.5, 0.2), fore_right=(0, distance * 0.4, 0.24),
    )  # fmt: skip
    settled = replace(stand, body=(0, -0.04, -0.09))
    return through(
        (-1, stand), (2, crouch(stand)), (3, rising), (4, flying), (5, landed), (6, bounding),
        (7, settled), (8, stand),
    )  # fmt: skip


def lunge(stand: Pose, ready: Pose, blow: Pose, after: Pose) -> Callable[[float], Pose]:
    """A long step of the right forepaw carries the body from `ready` into `blow` and `after`."""
    stepping, planted = (0, 0.3, 0.2), (0, 0.62, 0)
    midway = through((0, ready), (1, blow))(0.45)
    return through(
        (-1, stand),
        (2, ready),
        (3, replace(midway, fore_right=stepping)),
        (4, replace(blow, fore_right=planted)),
        (5, replace(after, fore_right=planted)),
        (6, replace(stand, body=(0, 0.16, -0.07), fore_right=stepping)),
        (7, replace(stand, body=(0, 0.03, -0.05))),
        (8, stand),
    )
