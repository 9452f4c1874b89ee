"""A four-legged species, and its mesh in any frame."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from art.beasts import trails
from art.beasts.head import Head
from art.beasts.motion import Clip
from art.beasts.quadruped import LEGS, Build, Pose, carry, solve
from art.beasts.sculpt import MIRROR, Skin
from art.figures.publish import FACINGS
from art.ink import Mesh
from art.vec import Array, Color, Y

MOST_SLIP = 0.01  # metres, or half a pixel


@dataclass(frozen=True)
class Species:
    build: Build
    skins: Sequence[Skin]
    head: Head
    clips: Mapping[str, Clip[Pose]]
    trails: Mapping[str, list[Array]]  # the paths of the streaks that the clips name
    trail_color: Color

    def mesh(self, animation: str, frame: int) -> Mesh:
        motion = self.clips[animation].motion
        pose, bones = motion(frame), solve(self.build, motion, frame)
        mesh = Mesh()
        for skin in self.skins:
            skin.add_to(mesh, bones)
        at = carry(bones["head"], self.build.head)
        self.head.add_to(mesh, at, bones["head"][:, :3], pose.jaw, pose.asleep)
        return mesh

    def facings(self, animation: str) -> Sequence[Array]:
        """It dies on whichever side turns its belly to the viewer, so that its legs show."""
        mirrored = [turn * MIRROR if turn[0, 1] > 0.1 else turn for turn in FACINGS]
        return mirrored if animation == "die" else FACINGS

    def trail(self, animation: str, frame: int) -> Mesh | None:
        if animation not in self.trails or frame not in trails.SHOWN:
            return None
        radius = 0.066 * self.build.height
        return trails.streaks(self.trails[animation], radius, self.trail_color, frame)

    def check_footing(self) -> None:
        """Fails if a paw that bears weight is out of its leg's reach, or moves over the ground."""
        for name, clip in self.clips.items():
            count = len(clip.durations)
            for leg in LEGS:
                rest, before = self.build.leg(leg)[3, :3], None
                for frame in range(count + 1):
                    pose = clip.motion(frame)
                    if getattr(pose, leg)[2] > 1e-6 or pose.limp > 0:
                        before = None
                        continue
                    paw = carry(solve(self.build, clip.motion, frame)[f"{leg}3"], rest)
                    paw += Y * clip.stride * frame / count
                    slip = 0 if before is None else np.linalg.norm(paw - before)
                    if max(slip, abs(paw[2] - rest[2])) > MOST_SLIP:
                        raise ValueError(f"the {leg} paw slips in frame {frame} of {name}")
                    before = paw
