"""The picture of each wide layer. All loop sideways; their widths differ to hide the repeat."""

import numpy as np

from art.backdrops import details
from art.backdrops.clouds import CloudStyle, bank
from art.backdrops.peaks import Peak, PeakStyle, paint_peak, ridge
from art.paint import blank, coordinates, faded, layer, noise, over, stamp, wash
from art.vec import Array, gradient, smoothstep

ZENITH = "#e2c4b2"


def _sunk_in_mist(band: Array, depth: float) -> Array:
    """Fades out the lowest rows, so that the band's edge never shows."""
    return faded(band, smoothstep(0, depth, np.arange(len(band))[::-1, None]))


def sky() -> Array:
    """Opaque: dawn above the horizon, and below it the blue depths that show between clouds."""
    rng = np.random.default_rng(1)
    size = (1536, 1200)
    _, y = coordinates(size)
    colors = [ZENITH, "#ebceb2", "#f4dab8", "#f9e4c0", "#f6e0c6", "#dcd2d2", "#c0c2d2"]
    colors += ["#adb6cc", "#a0aec6", "#96a6c2", "#8c9eba"]
    color = gradient(colors, y / size[1] + 0.004 * noise(rng, size, (200, 30)))
    wisps = noise(rng, size, (170, 13)) + 0.6 * noise(rng, size, (260, 70), 1)
    aloft = smoothstep(470, 380, y)
    color = wash(color, "#e6b8a8", 0.2 * smoothstep(1.3, 1.6, np.roll(wisps, 4, 0)) * aloft)
    color = wash(color, "#fff3da", 0.55 * smoothstep(1.3, 1.55, wisps) * aloft)
    return layer(color, np.ones_like(y))


def ranges() -> Array:
    rng = np.random.default_rng(2)
    size = (1792, 190)
    band = over(ridge(rng, size, 52, 30, "#d0bfc2"), ridge(rng, size, 80, 28, "#b0b0c2"))
    style = PeakStyle(("#a6b4c4", "#bcc2c4", "#eedcc8"), "#8e9cb4", "#e6d6cc")
    for x, y in ((70, 62), (250, 84), (560, 30), (660, 70), (980, 78), (1230, 20), (1520, 66)):
        paint_peak(band, rng, style, Peak(x, y, 28 + 0.12 * (200 - y), 200 - y))
    return _sunk_in_mist(band, 50)


def peaks() -> Array:
    rng = np.random.default_rng(3)
    band = blank((2304, 350))
    distant = PeakStyle(("#6894ac", "#82a8b0", "#aec0b4", "#d8d4c4"), "#4e6c8c", "#ece0d4")
    grand = PeakStyle(("#2f668c", "#428694", "#80aca0", "#c8c8b0"), "#223c5c", "#e8dfd6")
    for x, y, half_width in ((420, 150, 44), (1130, 132, 50), (1560, 158, 42), (2080, 120, 52)):
        paint_peak(band, rng, distant, Peak(x, y, half_width, 345 - y))
    # The pagoda goes on first, so that the summit's pines stand before it.
    stamp(band, details.pagoda(), 760 - details.PAGODA_SIZE[0] / 2, 44)
    paint_peak(band, rng, distant, Peak(760, 128, 64, 225))
    for x, y, half_width in ((560, 30, 70), (1380, 52, 66), (1830, 20, 76), (120, 84, 60)):
        paint_peak(band, rng, grand, Peak(x, y, half_width, 375 - y))
    return _sunk_in_mist(band, 30)


def crags() -> Array:
    """The nearest summits, which break through the clouds below the land."""
    rng = np.random.default_rng(4)
    band = blank((2176, 265))
    style = PeakStyle(("#34627e", "#447c88", "#729c98", "#a8b6b4"), "#203852", "#c4c8d8")
    for x, y, half_width in ((490, 20, 66), (1560, 36, 72), (1980, 84, 54)):
        paint_peak(band, rng, style, Peak(x, y, half_width, 288 - y))
    return _sunk_in_mist(band, 40)


def far_clouds() -> Array:
    return bank(5, (1664, 160), CloudStyle(15, "#fff4de", "#ead6cc", "#cdc4d0", "#b498a4", 0.4))


def middle_clouds() -> Array:
    return bank(6, (1920, 250), CloudStyle(26, "#fff5e2", "#dcd2d6", "#aeb6cc", "#8688ac", 0.55))


def near_clouds() -> Array:
    return bank(7, (2048, 460), CloudStyle(42, "#fcf2e4", "#cdcad8", "#94a4c0", "#66749e", 0.62))
