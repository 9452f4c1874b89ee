"""The band."""

from art.sound import meter, waves
from art.sound.instruments.drones import FIDDLES, SHENG
from art.sound.instruments.note import Instrument, Note
from art.sound.instruments.plucked import GUQIN, GUZHENG, PIPA, RUAN
from art.sound.instruments.struck import BELLS, CHIMES, STONES, TEMPLE_BELL
from art.sound.instruments.sustained import DIZI, ERHU, SUONA, XIAO, XUN

# The lowest and highest pitch of each that has any.
RANGES: dict[Instrument, tuple[int, int]] = {
    GUZHENG: (38, 93), GUQIN: (36, 86), PIPA: (45, 88), RUAN: (36, 69),
    DIZI: (67, 96), XIAO: (57, 86), XUN: (55, 79), ERHU: (55, 88), SUONA: (60, 88),
    SHENG: (50, 86), FIDDLES: (36, 76),
    BELLS: (48, 88), TEMPLE_BELL: (38, 62), CHIMES: (72, 103), STONES: (60, 96),
}  # fmt: skip


def worst_tuning() -> float:
    """In cents, over the bottom, middle and top of every range."""
    worst = 0.0
    for instrument, (low, high) in RANGES.items():
        for pitch in (low, (low + high) // 2, high):
            played = next(instrument.play([Note(0, 2, pitch)], waves.chance("tuning")))
            worst = max(worst, abs(meter.cents_off(played.wave[: waves.samples(2)], pitch)))
    return worst
