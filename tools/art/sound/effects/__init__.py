"""The short sounds. data/sounds.json names their files."""

from pathlib import Path

from art.sound import master, waves
from art.sound.effects import blows, signals, skills, voices

EFFECTS = blows.EFFECTS | voices.EFFECTS | skills.EFFECTS | signals.EFFECTS


def write(folder: Path, name: str) -> None:
    effect = EFFECTS[name]
    for take in range(1, effect.takes + 1):
        path = folder / (f"{name}_{take}.ogg" if effect.takes > 1 else f"{name}.ogg")
        master.write_effect(path, effect.make(waves.chance(name, take)), effect.loudness)
