"""What all sounds are made of: curves, filters, noise and ringing. Time is the last axis."""

import zlib
from collections.abc import Callable, Iterable, Mapping

import numpy as np
from numpy.random import Generator

RATE = 44100
HIGHEST_HERTZ = 17000.0
TAU = 2 * np.pi
# Nepers in 60 dB: a ring's length is the time that it takes to fall so far.
DIED_AWAY = 6.91

Wave = np.ndarray
Response = Callable[[np.ndarray], np.ndarray]
# Values along a sound, by the share of its length.
Contour = Mapping[float, float]
# A way of ringing: hertz, amplitude and seconds.
Mode = tuple[float, float, float]


def chance(*names: object) -> Generator:
    """A stream for each thing, so that changing one leaves the bytes of the others alone."""
    return np.random.default_rng(zlib.crc32(" ".join(map(str, names)).encode()))


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(samples(seconds), dtype=np.float32) / np.float32(RATE)


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def hertz(pitch: float) -> float:
    """Pitches are numbered as in MIDI."""
    return float(440 * 2 ** ((pitch - 69) / 12))


def contour(seconds: float, points: Contour) -> Wave:
    shares = np.linspace(0, 1, samples(seconds))
    return np.interp(shares, list(points), list(points.values())).astype(np.float32)


def ease(share: np.ndarray) -> np.ndarray:
    return 0.5 - 0.5 * np.cos(np.pi * np.clip(share, 0, 1))


def faded(wave: Wave, rise: float, fall: float) -> Wave:
    wave = wave.copy()
    count = wave.shape[-1]
    rising, falling = min(samples(rise), count), min(samples(fall), count)
    wave[..., :rising] *= ease(np.linspace(0, 1, rising))
    wave[..., count - falling :] *= ease(np.linspace(1, 0, falling))
    return wave


def rms(wave: Wave) -> float:
    return float(np.sqrt(np.mean(np.square(wave, dtype=np.float64))))


def peaked(wave: Wave) -> Wave:
    return wave / np.abs(wave).max()


def overdriven(wave: Wave, drive: float) -> Wave:
    """Adds overtones, by which a small speaker conveys a deep sound."""
    return peaked(np.tanh(drive * peaked(wave)))


def band(low: float, high: float, order: float = 2) -> Response:
    def response(at: np.ndarray) -> np.ndarray:
        at = np.maximum(at, 1e-3)
        return ((1 + (low / at) ** (2 * order)) * (1 + (at / high) ** (2 * order))) ** -0.5

    return response


def hill(at: np.ndarray, centre: float | np.ndarray, octaves: float) -> np.ndarray:
    return np.exp(-0.5 * (np.log2(np.maximum(at, 1e-3) / centre) / octaves) ** 2)


def quick_length(count: int) -> int:
    """The least length from `count` up that the Fourier transform is quick at."""
    return min(odd << (-(-count // odd) - 1).bit_length() for odd in (1, 3, 5, 9, 15, 25, 27, 45))


def filtered(wave: Wave, response: Response) -> Wave:
    """Takes the wave as a loop, so filter a short sound before giving it its envelope."""
    count = wave.shape[-1]
    spectrum = np.fft.rfft(wave) * response(np.fft.rfftfreq(count, 1 / RATE))
    return np.fft.irfft(spectrum, count).astype(np.float32)


def convolved(wave: Wave, impulse: Wave) -> Wave:
    count, reach = wave.shape[-1], impulse.shape[-1]
    size = quick_length(min(count + reach, 5 * reach))
    stride = size - reach
    response = np.fft.rfft(impulse, size)
    channels = np.broadcast_shapes(wave.shape[:-1], impulse.shape[:-1])
    result = np.zeros((*channels, count + size), np.float32)
    for start in range(0, count, stride):
        spectrum = np.fft.rfft(wave[..., start : start + stride], size)
        result[..., start : start + size] += np.fft.irfft(spectrum * response, size)
    return result[..., : count + reach]


def noise(random: Generator, seconds: float, response: Response) -> Wave:
    count = samples(seconds)
    wave = filtered(random.standard_normal(quick_length(count)), response)
    return wave[:count] / rms(wave)


def wander(random: Generator, count: int, turns: float) -> Wave:
    """A smooth curve about zero that changes course so many times, and ends where it began."""
    knots = max(2, round(turns))
    heights = random.uniform(-1, 1, knots).astype(np.float32)
    along = np.arange(count, dtype=np.float32) * np.float32(knots / count)
    before = along.astype(np.int32)
    start, end = (heights.take(index, mode="wrap") for index in (before, before + 1))
    return start + (end - start) * ease(along - before.astype(np.float32))


def swept_noise(random: Generator, centres: Wave, octaves: float, hop: int = 128) -> Wave:
    """A band of noise that follows `centres`, in hertz. It loops if `hop` divides their count."""
    count = len(centres)
    at = np.fft.rfftfreq(2 * hop, 1 / RATE)
    shape = hill(at, centres[::hop, None], octaves)
    shape /= np.sqrt(np.sum(shape**2, axis=1, keepdims=True)) + 1e-9
    grains = np.fft.irfft(shape * np.exp(1j * random.uniform(0, TAU, shape.shape)))
    grains *= np.sin(np.pi * (np.arange(2 * hop) + 0.5) / (2 * hop))
    wave = (grains[:, hop:] + np.roll(grains[:, :hop], -1, axis=0)).ravel()[:count]
    return (wave / rms(wave)).astype(np.float32)


def angle(frequencies: Wave) -> Wave:
    """The phase of a tone that follows these, kept within a turn for the sake of precision."""
    turns = np.cumsum(frequencies, dtype=np.float64) / RATE
    return (TAU * (turns - np.floor(turns))).astype(np.float32)


def ringing(modes: Iterable[Mode], seconds: float, glide: float = 0, settle: float = 0.05) -> Wave:
    """A struck thing. It starts sharp by the share `glide`, as whatever is stretched does."""
    time = clock(seconds)
    warped = time + glide * settle * (1 - np.exp(-time / settle))
    wave = np.zeros_like(time)
    for frequency, amplitude, length in modes:
        if frequency < HIGHEST_HERTZ:
            span = slice(samples(length * 1.2))
            dying = np.exp(time[span] * float(-DIED_AWAY / length))
            wave[span] += float(amplitude) * dying * np.sin(warped[span] * float(TAU * frequency))
    return faded(wave, 0, seconds / 5)


def burst(random: Generator, seconds: float, low: float, high: float, rise: float = 0.001) -> Wave:
    dying = np.exp(clock(seconds) * (-DIED_AWAY / seconds))
    return peaked(faded(noise(random, seconds, band(low, high)) * dying, rise, seconds / 5))


def add(track: Wave, start: float, wave: Wave) -> None:
    first = max(0, samples(start))
    span = track[..., first : first + wave.shape[-1]]
    span += wave[..., : span.shape[-1]]


def layered(*layers: Wave | tuple[float, Wave]) -> Wave:
    """Sums waves of any lengths. A layer may come with the second at which it starts."""
    timed = [layer if isinstance(layer, tuple) else (0.0, layer) for layer in layers]
    count = max(samples(start) + wave.shape[-1] for start, wave in timed)
    channels = np.broadcast_shapes(*(wave.shape[:-1] for _, wave in timed))
    track = np.zeros((*channels, count), np.float32)
    for start, wave in timed:
        add(track, start, wave)
    return track


def wrapped(track: Wave, count: int) -> Wave:
    """Makes a loop, by laying all that sounds after its end over its start."""
    loop = np.zeros((*track.shape[:-1], count), np.float32)
    for start in range(0, track.shape[-1], count):
        add(loop, 0, track[..., start : start + count])
    return loop


def replayed(wave: Wave, semitones: Wave) -> Wave:
    """Bends the pitch, sample by sample."""
    places = np.cumsum(2 ** (semitones / 12), dtype=np.float64)
    return np.interp(places - places[0], np.arange(len(wave)), wave, right=0).astype(np.float32)
