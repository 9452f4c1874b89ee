"""Banks of cloud: scalloped billows with a flat shade and a thin ink line."""

from dataclasses import dataclass

import numpy as np

from art.paint import INK, Canvas, Size, coordinates, faded, layer, noise, stamp, wash
from art.vec import Array, gradient, smoothstep

SQUASH = 0.68  # a lobe's height over its width


@dataclass(frozen=True)
class CloudStyle:
    lobe: float  # the radius of a large lobe, in pixels
    light: str
    shade: str
    depths: str  # what a billow sinks into
    ink: str
    line: float  # the strength of the ink


def _lobes(rng: np.random.Generator, radius: float, half_width: float) -> Array:
    """Rows of (x, y, radius) along a hump: large at its crown, tiny at its tails."""
    lobes = []
    crown, rise = rng.uniform(-0.3, 0.3), rng.uniform(0.5, 1.1) * radius
    x = -half_width
    while x < half_width:
        swell = np.exp(-3.2 * (x / half_width - crown) ** 2)
        size = radius * (0.2 + 0.8 * swell) * rng.uniform(0.5, 1.1)
        lobes.append((x, -rise * swell + size * rng.uniform(0.1, 0.5), size))
        x += size * rng.uniform(0.85, 1.3)
    return np.array(lobes)


def _inside(lobes: Array, x: Array, y: Array) -> Array:
    """Roughly the distance inside the lobes' outline, in pixels."""
    return np.max([r - np.hypot(x - cx, (y - cy) / SQUASH) for cx, cy, r in lobes], 0) * 0.8


def _curls(rng: np.random.Generator, size: Size, lobes: Array) -> Array:
    """The outline of a large lobe carries on inward as a scroll, as painted clouds' do."""
    canvas = Canvas(size, 3)
    for index, (x, y, radius) in enumerate(lobes[lobes[:, 2].argsort()[::-1][:2]]):
        if radius < 11:
            continue
        side = rng.choice([-1, 1])
        scroll = index == 0 and rng.random() < 0.22
        turns = np.linspace(0, 7.6 if scroll else 1.0, 20)
        reach = radius * np.exp(-0.02 * turns - 0.028 * turns**2)
        offsets = np.c_[side * np.sin(turns + 0.7), -SQUASH * np.cos(turns + 0.7)] * reach[:, None]
        canvas.stroke(offsets + (x, y), (0.2, 0.6, 0.55, 0.1), INK)
    return canvas.picture()[..., 3]


def _billow(rng: np.random.Generator, style: CloudStyle, radius: float) -> Array:
    """One billow, whose tails lie two radii below the top of the picture."""
    half_width = radius * rng.uniform(2.6, 4.8)
    size = (int(2 * half_width + 5 * radius), int(4.6 * radius))
    origin = (size[0] / 2, 2 * radius)
    lobes = _lobes(rng, radius, half_width)
    x, y = coordinates(size)
    x, y = x - origin[0], y - origin[1]
    wobble = noise(rng, size, (radius / 3, radius / 4), 2) * radius * 0.014

    skirt = 1 - np.hypot(x / (half_width + 2.2 * radius), (y - 0.55 * radius) / (0.62 * radius))
    core = np.minimum(y + np.interp(x, lobes[:, 0], -lobes[:, 1]), half_width - abs(x))
    body = np.maximum(_inside(lobes, x, y), np.minimum(core, 0.5 * radius - y)) + wobble
    body = np.maximum(body, skirt * radius * 0.55 + wobble)
    lit = _inside(lobes * (1, 1, 1.04), x + 0.14 * radius, y + 0.1 * radius) + 2 * wobble
    streaks = noise(rng, size, (radius * 1.6, radius / 9), 2)

    color = gradient([style.light, style.shade, style.depths], 0.42 + 0.3 * y / radius)
    glow = np.maximum(smoothstep(-0.7, 0.7, lit), 0.7 * smoothstep(0.2 * radius, 0, body + streaks))
    color = wash(color, style.light, glow * smoothstep(1.3 * radius, -0.4 * radius, y))
    # A warm half tone under each lobe's lit cap rounds it.
    caps = _inside(lobes * (1, 1, 0.9), x + 0.2 * radius, y + 0.3 * radius) + 4 * wobble
    half_tone = smoothstep(0.8, -0.8, caps) * glow * smoothstep(1, 0.2 * radius + 1, body)
    color = wash(color, style.shade, 0.42 * half_tone)
    weight = noise(rng, size, (radius, radius), 1)
    line = smoothstep(1.5, 0.6, body - 0.3 * weight) * smoothstep(0.55 * radius, 0, y)
    line = np.maximum(line, 0.8 * _curls(rng, size, lobes + (*origin, 0)))
    color = wash(color, style.ink, line * style.line)

    sinking = smoothstep(2.2 * radius, 0.4 * radius, y + 0.07 * radius * streaks)
    underside = sinking * smoothstep(0.3, 0.7, y / radius) * smoothstep(1, 0.5, abs(x) / origin[0])
    solid = smoothstep(-0.6, 0.6, body) * smoothstep(1.0 * radius, 0.45 * radius, y)
    return layer(color, np.maximum(solid, underside))


def bank(seed: int, size: Size, style: CloudStyle) -> Array:
    """A looping band of billows that grow toward the viewer and thin out at its lower edge."""
    rng = np.random.default_rng(seed)
    width, height = size
    _, y = coordinates(size)
    haze = smoothstep(1.2 * style.lobe, 4 * style.lobe, y)
    band = layer(wash(style.shade, style.depths, 0.6), 0.85 * haze)
    level = 0.3 * style.lobe
    while level < height - 3.6 * style.lobe:
        radius = style.lobe * (0.85 + 0.35 * level / height)
        count = round(width / radius / 8)
        for slot in rng.permutation(count) + rng.random():
            billow = _billow(rng, style, radius * rng.uniform(0.65, 1.15))
            left = (slot + rng.uniform(-0.3, 0.3)) * width / count
            stamp(band, billow, left, level + rng.uniform(-0.3, 0.5) * radius)
        level += 0.8 * radius
    return faded(band, smoothstep(height, height - 2 * style.lobe, y))
