"""Reduces RGBA pixels with dye weights to one palette of 256 entries."""

from dataclasses import dataclass

import numpy as np

from art.vec import Array, to_bytes

ENTRIES = 255  # entry 0 is kept for clear pixels
CLEAR_BELOW = 8  # fainter pixels are not worth an entry
ALPHA_WEIGHT = 0.7
DYE_WEIGHT = 1.1
TRAINING_PIXELS = 60_000
REFINEMENTS = 14


@dataclass(frozen=True)
class Palette:
    colors: Array  # (256, 4) bytes of RGBA
    dyes: Array  # (256, 2) bytes: cloth and trim weights


def quantise(pixels: Array) -> tuple[Array, Palette]:
    """Turn (height, width, 6) bytes of RGBA, cloth and trim into indices and their palette."""
    visible = pixels[..., 3] >= CLEAR_BELOW
    features = _features(pixels[visible] / np.float32(255))
    training = features[:: max(1, len(features) // TRAINING_PIXELS)]
    centres = _seed_centres(training)
    for _ in range(REFINEMENTS):
        centres = _means(training, _nearest(training, centres), centres)

    indices = np.zeros(visible.shape, np.uint8)
    indices[visible] = _nearest(features, centres) + 1
    entries = np.zeros((ENTRIES + 1, 6), np.uint8)
    entries[1 : len(centres) + 1] = to_bytes(_channels(centres))
    entries[entries[:, 3] > 245, 3] = 255  # or the ground would show through solid cloth
    if entries[:, 4:].any():
        _separate_twins(entries[1 : len(centres) + 1, :4])
    return indices, Palette(entries[:, :4], entries[:, 4:])


def _separate_twins(colors: Array) -> None:
    """The game dyes by colour, so entries that differ only in dye get colours a step apart."""
    seen: set[bytes] = set()
    for color in colors:
        step = -1 if color[2] > 127 else 1
        while color.tobytes() in seen:
            color[2] = int(color[2]) + step
        seen.add(color.tobytes())


def _features(channels: Array) -> Array:
    """A space whose distances are visible error: dye counts as far as the pixel is bright."""
    alpha = channels[:, 3:4]
    color = channels[:, :3] * alpha
    dyes = channels[:, 4:] * color.mean(1, keepdims=True)
    return np.hstack([color, alpha * ALPHA_WEIGHT, dyes * DYE_WEIGHT])


def _channels(features: Array) -> Array:
    """The inverse of `_features`."""
    color, alpha = features[:, :3], features[:, 3:4] / ALPHA_WEIGHT
    dyes = features[:, 4:] / DYE_WEIGHT / np.maximum(color.mean(1, keepdims=True), 1e-4)
    return np.hstack([color / alpha, alpha, dyes])


def _seed_centres(features: Array) -> Array:
    """k-means++, which favours outliers, so small accents such as a tassel keep their colour."""
    random = np.random.default_rng(0)
    centres = [features[0]]
    errors = np.full(len(features), np.inf)
    while len(centres) < ENTRIES:
        errors = np.minimum(errors, ((features - centres[-1]) ** 2).sum(1))
        if not errors.any():
            break
        centres.append(features[random.choice(len(features), p=errors / errors.sum())])
    return np.array(centres)


def _nearest(features: Array, centres: Array) -> Array:
    bias = (centres * centres).sum(1) / 2
    batches = np.array_split(features, len(features) // 4096 + 1)
    return np.concatenate([(batch @ centres.T - bias).argmax(1) for batch in batches])


def _means(features: Array, labels: Array, previous: Array) -> Array:
    counts = np.bincount(labels, minlength=len(previous))[:, None]
    sums = np.stack([np.bincount(labels, column, len(previous)) for column in features.T], -1)
    return np.where(counts > 0, sums / np.maximum(counts, 1), previous).astype(np.float32)
