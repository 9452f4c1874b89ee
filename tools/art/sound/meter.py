"""Measures sounds, and says what is wrong with one."""

from collections.abc import Iterator

import numpy as np

from art.sound import waves
from art.sound.waves import RATE, Wave

BLOCK = 4410
HIGHEST_PEAK = 0.97
LARGEST_OFFSET = 0.002
LOUDEST_END = 0.01
LOUDNESS_BAND = 1.5
SHARPEST_SEAM = 1.5


def hearing(at: np.ndarray) -> np.ndarray:
    """Close to the K weighting of ITU-R BS.1770: deaf to rumble, and 4 dB up in the treble."""
    shelf = np.sqrt((1 + 2.51 * (at / 1680) ** 4) / (1 + (at / 1680) ** 4))
    return shelf * at**2 / (at**2 + 38.0**2)


def powers(wave: Wave) -> np.ndarray:
    """As heard, over each 0.4 seconds, ten times a second."""
    channels = np.atleast_2d(wave)
    padded = np.pad(channels, ((0, 0), (0, -channels.shape[1] % BLOCK)))
    spectra = np.fft.rfft(padded.reshape(len(channels), -1, BLOCK))
    weights = hearing(np.fft.rfftfreq(BLOCK, 1 / RATE)) ** 2
    blocks = ((spectra.real**2 + spectra.imag**2) * weights).sum(axis=(0, 2)) * 2 / BLOCK**2
    return np.convolve(blocks, np.full(4, 0.25))


def lufs(power: float) -> float:
    return float(10 * np.log10(power + 1e-12) - 0.691)


def loudness(wave: Wave) -> float:
    """Of the whole, leaving out the lulls."""
    heard = powers(wave)
    return lufs(heard[heard > heard.mean() / 10].mean())


def presence(wave: Wave) -> float:
    """The loudness of the louder moments, by which one gong compares with a long tune."""
    heard = powers(wave)
    return lufs(heard[heard > heard.max() / 6].mean())


def loudest(wave: Wave) -> float:
    return lufs(powers(wave).max())


def cents_off(wave: Wave, pitch: float) -> float:
    """How far from `pitch` the energy within three semitones of it is centred."""
    power = np.abs(np.fft.rfft(wave * np.hanning(len(wave)))) ** 2
    cents = 1200 * np.log2(np.fft.rfftfreq(len(wave), 1 / RATE)[1:] / waves.hertz(pitch))
    near = np.abs(cents) < 300
    if power[1:][near].sum() < power.sum() / 200:
        return float("inf")
    return float(np.average(cents[near], weights=power[1:][near]))


def seam_jolt(loop: Wave) -> float:
    """The sharpest corner where the end meets the start, over the sharpest in 20 ms around."""
    reach = waves.samples(0.01)
    corners = np.abs(np.diff(np.concatenate([loop[:, -reach:], loop[:, :reach]], axis=1), 2))
    seam = np.arange(reach - 3, reach + 1)
    # A step of a thousandth can't be heard, however smooth the rest is.
    return float(corners[:, seam].max() / max(np.delete(corners, seam, axis=1).max(), 0.001))


def faults(wave: Wave, loops: bool, off_target: float) -> Iterator[str]:
    if np.abs(wave).max() > HIGHEST_PEAK:
        yield f"it clips: its peak is {np.abs(wave).max():.3f}"
    if np.abs(wave.mean(axis=-1)).max() > LARGEST_OFFSET:
        yield f"it has a DC offset of {np.abs(wave.mean(axis=-1)).max():.4f}"
    if not abs(off_target) <= LOUDNESS_BAND:
        yield f"its loudness is {off_target:+.1f} dB from the target"
    if not loops:
        if np.abs(wave[:, [0, -1]]).max() > LOUDEST_END:
            yield "it clicks at an end"
        return
    if seam_jolt(wave) > SHARPEST_SEAM:
        yield f"it clicks at the seam, {seam_jolt(wave):.1f} times as sharply as nearby"
    edge = waves.samples(0.02)
    if min(waves.rms(wave[:, :edge]), waves.rms(wave[:, -edge:])) < waves.rms(wave) / 30:
        yield "it has a gap at the seam"
