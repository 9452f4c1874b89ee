"""Moving air: sword wind, a shout, and the cloud that a dash leaves."""

import numpy as np

from art.effects.frames import centred_frame, offsets
from art.effects.light import ground_line
from art.paint import INK, Canvas, Size, blur, faded, layer, noise, outlined, over
from art.sheet import Frame
from art.vec import Array, ramp, smoothstep, vec

PIXELS_PER_TILE = 48 * np.sqrt(2)  # of a radius on the ground, measured across the screen
WHIRL_RADIUS = 2.5 * PIXELS_PER_TILE
SHOUT_RADIUS = 3 * PIXELS_PER_TILE


def _ground_polar(size: Size) -> tuple[Array, Array]:
    """Each pixel's radius on the ground, and its bearing in turns."""
    x, y = offsets(size)
    return np.hypot(x, 2 * y), np.arctan2(2 * y, x) / (2 * np.pi)


def whirl() -> list[Frame]:
    """Three crescents that chase one another outward, with three fainter ones inside."""
    radius, bearing = _ground_polar((368, 196))
    hairs = noise(np.random.default_rng(10), (256, 256), (3.4, 110), 2)
    frames = []
    for age in ramp(7):
        alpha, dye = np.zeros_like(radius), np.zeros_like(radius)
        spread = WHIRL_RADIUS * (0.62 + 0.38 * smoothstep(-0.15, 0.5, age))
        for share, thickness, lag, strength in ((1, 40, 0, 1), (0.62, 17, 0.5, 0.75)):
            along = (3 * (-bearing - 0.55 * age**0.8) + lag) % 1
            inward = spread * share * (0.86 + 0.14 * along**0.7) - radius
            body = thickness * (1 - 0.35 * age**2) * np.sin(np.pi * along**1.8).clip(0) + 1e-3
            streaks = hairs[(along * 255).astype(int), (inward * 0.8).astype(int) % 256]
            depth = inward / body
            cover = smoothstep(-1.5, 1.5, inward) * smoothstep(1.05, 0.35, depth + 0.2 * streaks)
            cover *= smoothstep(0, 0.3, along) * smoothstep(0, 2.5, body) * strength
            cover *= smoothstep(-0.4, 0.4, streaks + 2.4 - 2.6 * age**2 * (1.2 - 0.5 * along))
            dye += cover * smoothstep(0.1, 0.7, depth + 0.09 * streaks + 0.3 * (1 - along) ** 2)
            alpha += cover
        halo = 0.9 * blur(alpha, 3) * (1 - alpha).clip(0)
        dye = ((dye + halo) / (alpha + halo + 1e-6)).clip(0, 1)
        picture = layer("#ffffff", (alpha + halo) * (1 - 0.55 * age**3))
        frames.append(centred_frame(picture, 55, 0.88 * dye))
    return frames


def shout() -> list[Frame]:
    size = (432, 224)
    radius, bearing = _ground_polar(size)
    rng = np.random.default_rng(11)
    hairs, swell = noise(rng, (512, 64), (44, 2.6), 2), noise(rng, (512, 8), (26, 0.5), 1)
    column = (bearing * 512).astype(int) % 512
    frames = []
    for age in ramp(8, 0.08, 1):
        rings = []
        for order, delay in enumerate((0, 0.2, 0.4)):
            if age <= delay:
                continue
            reach = SHOUT_RADIUS * (age - delay) ** 0.75
            # Three brush strokes make each ring.
            press = np.sin(np.pi * ((3 * bearing + 0.4 * order) % 1) ** 0.6).clip(0)
            width = (4.6 - order) * press * (1 + 0.15 * swell[3 * order, column]) - 0.6
            streaks = hairs[(radius - reach + 20 * order).astype(int) % 64, column]
            wet = smoothstep(-0.3, 0.3, streaks + 1.3 - 1.3 * age)
            ink = ground_line(radius, reach - 6, width) * wet
            gold = ground_line(radius, reach, 0.5 + 0.3 * width)
            rings += [layer(INK, 0.62 * ink), layer("#e09420", blur(gold, 1.3))]
            rings += [layer("#ffdc78", gold)]
        frames.append(centred_frame(faded(over(*rings), 1 - 0.7 * age**4), 65))
    return frames


def afterimage() -> list[Frame]:
    """A curled cloud with a tail to each side, so that it suits a dash in any direction."""
    size = (120, 64)
    erosion = noise(np.random.default_rng(12), size, (26, 3), 2)
    curl = ramp(14)
    spiral = np.c_[np.cos(8 * curl + 1.4), np.sin(8 * curl + 1.4)] * (0.78 - 0.68 * curl[:, None])
    frames = []
    for age in ramp(6):
        canvas = Canvas(size)
        centre, stretch = vec(60, 36 - 6 * age), vec(1 + 0.3 * age, 1 - 0.15 * age)
        for tail in ([(-4, 4), (-22, 6), (-31, 2), (-42, 3)], [(4, 5), (20, 4), (29, 7), (41, 5)]):
            canvas.stroke(centre + stretch * tail, (4, 3.4, 1.8, 0), "#e4e8f6")
        for x, y, radius in ((0, -4, 9.5), (-13, 1, 7), (12, 1, 6.5)):
            at, radii = centre + stretch * (x, y), stretch * radius
            canvas.ellipse(at, radii, "#c4cce6")
            canvas.ellipse(at - (0.4, 1), radii * 0.9, "#fffaf0")
            canvas.stroke(at + spiral * radii * (-1 if x > 0 else 1, 1), (0.2, 0.7, 0.5), "#7f98c4")
        # It frays instead of fading, as the palette has few translucent whites.
        left = smoothstep(-0.2, 0.2, erosion + 2.8 - 3.7 * age**0.8)
        picture = faded(outlined(canvas.picture(), "#7f98c4", 0.55), left)
        frames.append(centred_frame(picture, 65, lift=8))
    return frames
