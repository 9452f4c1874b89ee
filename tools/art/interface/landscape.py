"""Mountains and clouds for the paper of the interface. Lengths are in its units."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from art.interface.pen import SCALE, Pen, spiral
from art.paint import Canvas, blank, coordinates, faded, layer, noise, outlined, stamp, wash
from art.vec import Array, gradient, smoothstep, vec

LINE = "#22303c"
MIST = "#ecdfc0"
# From summit to foot: azurite, malachite and the ochre of bare earth.
AZURITE = ("#1f5590", "#2f80a4", "#55a692", "#a8bc84", "#d8bc84")
MALACHITE = ("#25776e", "#3f9a7c", "#7cb482", "#bcc088", "#d8bc84")
HEADROOM = 8


@dataclass(frozen=True)
class Mountain:
    x: float
    y: float  # of the summit
    half_width: float
    height: float
    haze: float = 0.0
    bluntness: float = 1.7  # 1 is a spike, and 4 a table


def lay(picture: Array, piece: Array, left: float, top: float) -> None:
    """Like `stamp`, but what passes the sides is cut off."""
    start = round(left * SCALE)
    kept = piece[:, max(-start, 0) : max(picture.shape[1] - start, 0)]
    stamp(picture, kept, max(start, 0), top * SCALE)


def sketch(
    picture: Array, foot: tuple[float, float], reach: tuple[int, int], draw: Callable[[Pen], None]
) -> None:
    """Lays a drawing that reaches so far to each side and upward, with a fine line round it."""
    below = 26
    canvas = Canvas((2 * reach[0] * SCALE, (reach[1] + below) * SCALE), 3)
    draw(Pen(canvas, vec(*reach) * SCALE, SCALE * np.eye(2)))
    lay(picture, outlined(canvas.picture(), LINE, 1.2), foot[0] - reach[0], foot[1] - reach[1])


def _fold(
    picture: Array, rng: np.random.Generator, rock: Mountain, colors: tuple[str, ...]
) -> None:
    """One rounded mass, outlined and coloured from its crest down."""
    reach = 1.5 * rock.half_width
    size = (int(2 * reach * SCALE), int((rock.height + HEADROOM) * SCALE))
    x, y = np.array(coordinates(size)) / SCALE - vec(reach, HEADROOM)[:, None, None]
    knobs = noise(rng, size, (16 * SCALE, 20 * SCALE), 3)
    across = (x + rng.normal(0, 0.1) * y + 0.055 * rock.half_width * knobs) / rock.half_width
    down = y / rock.height
    below = down + 0.62 * np.tanh(-(abs(across) ** rock.bluntness)) - 0.22 * abs(across) ** 1.2
    inside = below / (np.hypot(*np.gradient(below)) + 1e-6) / SCALE

    color = gradient(colors, 0.75 * down + 0.5 * below.clip(0) + 0.025 * knobs)
    color = wash(color, "#f0e4a8", 0.2 * smoothstep(-0.1, -0.6, across))
    color = wash(color, "#1c3c5c", 0.2 * smoothstep(0.1, 0.3, across + 0.12 * knobs) * (1 - down))
    # Long "hemp fibre" strokes fan out from the crest, and moss gathers along it.
    fan = across / (down.clip(0) + 0.3) + 0.1 * knobs
    off = abs((2.2 * fan) % 1 - 0.5) / (2.2 * np.hypot(*np.gradient(fan)) + 1e-6) / SCALE
    load = smoothstep(-0.3, 0.9, noise(rng, size, (7 * SCALE, 16 * SCALE), 2))
    color = wash(color, LINE, 0.42 * smoothstep(0.6, 0.2, off) * load)
    moss = noise(rng, size, (2.6 * SCALE, 1.7 * SCALE), 1) + 0.6 * knobs - 0.1 * inside - 2 * down
    color = wash(color, "#183c3c", 0.8 * smoothstep(0.9, 1.15, moss))
    color = wash(color, LINE, 0.85 * smoothstep(1.15, 0.7, inside + 0.15 * knobs))
    cover = smoothstep(-0.2, 0.2, inside) * smoothstep(0.98, 0.56, down + 0.02 * knobs)
    cover = cover * smoothstep(reach, 0.85 * reach, abs(x))
    lay(picture, layer(wash(color, MIST, rock.haze), cover), rock.x - reach, rock.y - HEADROOM)


def massif(picture: Array, rng: np.random.Generator, main: Mountain, folds: int = 7) -> None:
    """A summit, and lesser folds that step down before it on alternate sides."""
    _fold(picture, rng, main, AZURITE)
    side = rng.choice([-1, 1])
    for step in range(1, folds + 1):
        share = step / folds
        side = -side
        drop = main.height * (0.06 + 0.56 * share + rng.normal(0, 0.02))
        rock = Mountain(
            main.x + side * main.half_width * (0.3 + share * rng.uniform(0.05, 0.95)),
            main.y + drop,
            main.half_width * rng.uniform(0.5, 0.72),
            1.05 * main.height - drop,
            main.haze,
        )
        _fold(picture, rng, rock, MALACHITE if step % 3 or share > 0.7 else AZURITE)


def cloud_bank(picture: Array, rng: np.random.Generator, x: float, y: float, length: int) -> None:
    """Curled heads on a long tail, in fine outline."""

    def draw(pen: Pen) -> None:
        pen.stroke([(-length, 2), (-length / 3, 4), (length / 3, 1), (length, 4)], (0, 4, 5, 3, 0))
        for along in np.arange(-0.55 * length, 0.55 * length, 11):
            radius = rng.uniform(6, 11) * (1 - 0.8 * (along / length) ** 2 * 2)
            centre = (along, 2 - 0.6 * radius)
            pen.disc(centre, radius + 0.55, "#8496a8")
            pen.disc(centre, radius)
            pen.stroke(spiral(centre, (0.75 * radius, 1), (3.4, 9.6)), (0, 0.4, 0.3), "#8496a8")
        pen.stroke([(-0.8 * length, 4), (0, 6), (0.8 * length, 5)], (0, 3.6, 3.6, 0))

    canvas = Canvas((2 * (length + 4) * SCALE, 44 * SCALE), 3)
    draw(Pen(canvas, vec(length + 4, 26) * SCALE, SCALE * np.eye(2)))
    lay(picture, outlined(canvas.picture(), "#8496a8", 1.1), x - length - 4, y - 26)


def far_hills() -> Array:
    """For the foot of a sheet: pale enough for words, and lowest in the middle."""
    rng = np.random.default_rng(3)
    size = (1020 * SCALE, 170 * SCALE)
    picture = blank(size)
    for x, y, half_width, haze in (
        *((x, rng.uniform(112, 136), 70, 0.6) for x in range(210, 860, 105)),
        (160, 76, 56, 0.4),
        (868, 70, 56, 0.4),
        (50, 34, 56, 0.15),
        (976, 14, 56, 0.15),
    ):
        massif(picture, rng, Mountain(x, y, half_width, 200 - y, haze), 4)
    return faded(picture, 0.36)
