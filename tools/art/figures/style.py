"""How a figure stands, carries its weapon and strikes. The styles package holds the stock ones."""

from dataclasses import dataclass

from art.figures.pose import Motion, Point, Pose, Trail

ATTACK_FRAMES = 10
HIT_FRAME = 5

# Cross-legged, with a blade across the knees.
SEATED = Pose(
    hip=(0, -0.1, 0.15),
    left_foot=(0.1, 0.24, 0),
    right_foot=(-0.1, 0.17, 0),
    left_hand=(-0.33, 0.3, 0.16),
    right_hand=(0.35, 0.3, 0.16),
    nod=8,
    aim=(-86, 3),
    wind=(0, -0.3, 0),
)


@dataclass(frozen=True)
class Attack:
    motion: Motion  # over ATTACK_FRAMES, landing on HIT_FRAME
    trail: Trail | None = None


@dataclass(frozen=True)
class Style:
    weapon: str  # the word that chooses its sounds
    stance: Pose
    stroll: Pose  # the trunk, the arms and the weapon while walking
    carry: Pose  # and while running
    attacks: tuple[Attack, Attack]
    arm_swing: tuple[float, float] = (0.26, 0.08)  # of the left and right hands while running
    gait: Point = (1, 1, 1)  # scales the width, length and height of a step
    seated: Pose = SEATED
    left_armed: bool = False  # the weapon is in the left hand, so the right one casts
    crumples: bool = False  # it dies on its knees and falls forward, instead of being thrown
