"""Brings a sound to its level, writes it as Ogg Vorbis, and checks what a decoder makes of that."""

import subprocess
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from art.sound import meter, waves
from art.sound.waves import RATE, Wave

# The encoder overshoots, so leave it room.
CEILING = 0.79
EFFECT_QUALITY = 3.0
SEAM_ATTEMPTS = 16


class SoundError(Exception):
    pass


def limited(wave: Wave, reach: int) -> Wave:
    """Ducks smoothly under each peak, from `reach` blocks before it to as many after."""
    block = 32
    count = wave.shape[-1]
    peaks = np.maximum.reduceat(np.abs(wave).max(axis=0), np.arange(0, count, block))
    allowed = np.pad(CEILING / np.maximum(peaks, CEILING), 2 * reach + 1, mode="wrap")
    held = sliding_window_view(allowed, 2 * reach + 3).min(axis=1)
    window = np.hanning(2 * reach + 1)
    gains = np.convolve(held, window / window.sum(), "valid")
    return wave * np.interp(np.arange(count) / block - 0.5, np.arange(len(gains)), gains)


def levelled(wave: Wave, target: float, measure: Callable[[Wave], float], reach: int) -> Wave:
    for _ in range(3):
        wave = wave * waves.gain(target - measure(wave))
        if np.abs(wave).max() <= CEILING:
            break
        wave = limited(wave, reach)
        if measure(wave) > target - 0.3:
            break
    return wave


def through_vorbis(path: Path, wave: Wave, quality: float) -> Wave:
    path.parent.mkdir(parents=True, exist_ok=True)
    layout = ["--raw", f"--raw-chan={len(wave)}", f"--raw-rate={RATE}"]
    # The serial number would otherwise be random.
    options = ["--quiet", "--serial=1", f"--quality={quality:g}", f"--output={path}"]
    raw = np.round(wave.T * 32767).astype("<i2").tobytes()
    subprocess.run(["oggenc", *layout, *options, "-"], input=raw, check=True)
    command = ["oggdec", "--quiet", "--raw", "--output=-", str(path)]
    decoded = subprocess.run(command, capture_output=True, check=True).stdout
    result = np.frombuffer(decoded, "<i2").reshape(-1, len(wave)).T / np.float32(32767)
    if result.shape != wave.shape:
        raise SoundError(f"{path}: it decodes to another length")
    return result


def check(path: Path, decoded: Wave, loops: bool, off_target: float) -> None:
    faults = list(meter.faults(decoded, loops, off_target))
    if faults:
        raise SoundError(f"{path}: {'; '.join(faults)}")


def without_rumble(wave: Wave) -> Wave:
    """Takes out all that is too slow to hear. The wave is taken as a loop."""
    count, reach = wave.shape[-1], 2048
    spike = np.zeros(2 * reach)
    spike[reach] = 1
    kernel = waves.filtered(spike, waves.band(32, 1e6, 3))
    return np.roll(waves.wrapped(waves.convolved(wave, kernel), count), -reach, axis=-1)


def write_loop(path: Path, loop: Wave, target: float, quality: float) -> None:
    wave = levelled(without_rumble(loop), target, meter.loudness, 16)
    # The encoder errs differently at the two ends, which may leave a step: try a moment sooner.
    for attempt in range(SEAM_ATTEMPTS):
        decoded = through_vorbis(path, np.roll(wave, 331 * attempt, axis=1), quality)
        if meter.seam_jolt(decoded) <= meter.SHARPEST_SEAM:
            break
    check(path, decoded, True, meter.loudness(decoded) - target)


def write_effect(path: Path, sound: Wave, target: float) -> None:
    # The encoder smears an attack backward, so it gets a moment of silence to smear into.
    lead = waves.samples(0.008)
    wave = without_rumble(np.pad(np.atleast_2d(sound), ((0, 0), (lead, 4096))))
    heights = np.abs(wave).max(axis=0)
    first = np.flatnonzero(heights > heights.max() * waves.gain(-40))[0]
    last = np.flatnonzero(heights[:-2048] > heights.max() * waves.gain(-48))[-1]
    wave = waves.faded(wave[:, max(0, first - lead) : last], 0.007, (last - first) / RATE / 6)
    decoded = through_vorbis(path, levelled(wave, target, meter.loudest, 3), EFFECT_QUALITY)
    check(path, decoded, False, meter.loudest(decoded) - target)
