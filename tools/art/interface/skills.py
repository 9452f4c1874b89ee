"""Skill icons: an emblem on a disc of enamel, in a ring of gold and ink."""

from collections.abc import Callable

import numpy as np

from art.interface import glyphs
from art.interface.ornaments import gilt
from art.interface.pen import Pen
from art.paint import INK, Canvas, blur, coordinates, faded, layer, noise, over, wash
from art.vec import Array, gradient, smoothstep, vec

ICON_SIZE = (168, 168)
ZOOM = 1.5  # pixels to a point of an emblem
ENAMEL_RADIUS = 47

# Each skill's emblem, and its enamel in the light and in the shade.
SKILLS: dict[str, tuple[Callable[[Pen], None], str, str]] = {
    "fireball": (glyphs.fireball, "#d84c1c", "#5c1414"),
    "taunt": (glyphs.taunt, "#c82c4c", "#4c0e28"),
    "feign_death": (glyphs.feign_death, "#787484", "#24222e"),
    "meditate": (glyphs.meditate, "#2ca4c0", "#0e3a54"),
    "cleave": (glyphs.cleave, "#a85c34", "#3a1c18"),
    "whirlwind": (glyphs.whirlwind, "#249488", "#0c343c"),
    "cloud_step": (glyphs.cloud_step, "#5c9ce4", "#1e3c80"),
    "healing_palm": (glyphs.healing_palm, "#3cb070", "#10442e"),
    "iron_shirt": (glyphs.iron_shirt, "#b88820", "#462c10"),
    "pressure_point": (glyphs.pressure_point, "#9450c8", "#32165c"),
    "venom_dart": (glyphs.venom_dart, "#688c20", "#1c2c12"),
    "rising_flame": (glyphs.rising_flame, "#e07018", "#641c10"),
    "earthshaker": (glyphs.earthshaker, "#8c7050", "#30241c"),
    "reaping_circle": (glyphs.reaping_circle, "#60748c", "#1c2430"),
    "miasma": (glyphs.miasma, "#6c58a8", "#1c3024"),
    "plain": (glyphs.plain, "#48749c", "#16243c"),
    "insight": (glyphs.insight, "#5450bc", "#18164a"),
}


def icon(name: str) -> Array:
    draw, lit, shaded = SKILLS[name]
    centre = vec(*ICON_SIZE) / 2
    x, y = (np.array(coordinates(ICON_SIZE)) - centre[:, None, None]) / ZOOM
    outward = np.hypot(x, y) - ENAMEL_RADIUS

    grain = noise(np.random.default_rng(8), ICON_SIZE, (39, 7), 2)
    enamel = gradient([lit, shaded], smoothstep(4, 62, np.hypot(x + 7, y + 11)) + 0.03 * grain)
    canvas = Canvas(ICON_SIZE, 4)
    draw(Pen(canvas, centre, ZOOM * np.eye(2)))
    emblem = canvas.picture()
    cover = emblem[..., 3]
    # A little of the enamel shows in the emblem's lower half, which gives it body.
    emblem = layer(wash(emblem[..., :3], lit, 0.2 * smoothstep(-10, 45, y + 0.4 * x)), cover)
    shadow = layer(shaded, 1.2 * blur(np.roll(cover, (3, 2), (0, 1)), 2.2))
    return over(
        layer(enamel, smoothstep(2, 1, outward)),
        shadow,
        emblem,
        faded(layer(INK, smoothstep(-1, 0, outward)), smoothstep(8.6, 7.6, outward)),
        layer(gilt(ICON_SIZE), smoothstep(2, 1, abs(outward - 2.6))),
    )
