"""What a figure is made of. The cast package holds the stock costumes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from art.figures.skeleton import Build, Skeleton
from art.figures.style import Style
from art.ink import Mesh
from art.vec import Array, dyed

# Dyed cloth is a little short of white, which leaves room for highlights.
CLOTH = dyed("#f4f4f4", cloth=1)
PALE_CLOTH = dyed("#faf6ee", cloth=0.45)
DEEP_CLOTH = dyed("#a0a2b8", cloth=1)
DARK_CLOTH = dyed("#666884", cloth=0.8)
TRIM = dyed("#f8f8f8", trim=1)
WHITE = dyed("#f8f6ef")
GOLD = dyed("#e8bc58")
LEATHER = dyed("#7c4c30")
CHARCOAL = dyed("#33313f")
BLACK_HAIR = dyed("#252433")
WHITE_HAIR = dyed("#f2f0f4")
LINEN = dyed("#ece2c8")
STRAW = dyed("#e0bc70")
SCARLET = dyed("#e0402c")
IRON = dyed("#6c7488")
STEEL = dyed("#b8c4d4")
SKIN = dyed("#f8d6b2")
TANNED = dyed("#e8b080")

# Adds something rigid to a posed figure's mesh.
Fitting = Callable[[Mesh, Skeleton], None]
# Given shares down and around a skirt, how much of its accent colour shows there.
Pattern = Callable[[Array, Array], Array]


@dataclass(frozen=True)
class Skirt:
    length: float
    color: Array
    border: Array  # along the hem and the opening
    fade: Array | None = None  # the colour that it shades into toward the hem
    opening: float = 0.0  # degrees to each side of the front
    apron: bool = False  # it fills the opening instead of leaving it
    tails: float = 0.0  # with any, it is slit up the back, and longer there by this share
    lightness: float = 1.0  # how readily the wind takes it
    pattern: Pattern | None = None
    accent: Array = field(default_factory=GOLD.copy)


@dataclass(frozen=True)
class Sleeve:
    color: Array
    cuff: Array
    drop: float = 0.0  # how far it hangs below the wrist; with none, the cuff is a bracer
    fade: Array | None = None


@dataclass(frozen=True)
class Streamer:
    """A ribbon, a sash end or a lock of hair."""

    bone: Literal["head", "chest", "weapon", "left_hand", "right_hand"]
    root: tuple[float, float, float]
    length: float
    widths: tuple[float, ...]  # half-widths, from root to tip
    color: Array
    lightness: float = 1.6
    thickness: float = 0.4  # as a share of the width
    ink: float = 0.6
    fade: Array | None = None  # the colour of its tip


@dataclass(frozen=True)
class Cape:
    length: float
    color: Array
    border: Array


@dataclass(frozen=True)
class Anatomy:
    body: Callable[[Mesh, "Costume", Skeleton], None]  # trunk and limbs, in the costume's colours
    face: Fitting


@dataclass(frozen=True)
class Costume:
    style: Style
    torso: Array
    collar: Array
    sash: Array
    trousers: Array
    sleeves: tuple[Sleeve, Sleeve]  # left, right
    skirts: tuple[Skirt, ...]  # innermost first
    fittings: tuple[Fitting, ...]  # the weapon, armour and baggage
    headwear: tuple[Fitting, ...]  # hair, hats and masks
    streamers: tuple[Streamer, ...] = ()
    cape: Cape | None = None
    boots: tuple[Array, Array] = (CHARCOAL, CHARCOAL)  # shin, foot
    skin: Array = field(default_factory=SKIN.copy)  # a torso or a sleeve of this colour is bare
    build: Build = Build()
    size: float = 1.0
    voice: str = "man"
    # A flat thing, which is turned to each view: it is also given the way to the eye.
    flourish: Callable[[Mesh, Skeleton, Array], None] | None = None
    anatomy: Anatomy | None = None  # for one that is not human
    frame_counts: Mapping[str, int] = field(default_factory=dict)  # of the clips to be thinned
