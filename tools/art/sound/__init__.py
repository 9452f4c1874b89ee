"""Music, ambience and effects, all synthesised. docs/sound.md describes them."""

from pathlib import Path

from art.sound import ambience, effects, instruments, music
from art.sound.master import SoundError

MOST_BYTES = 17_000_000
MOST_CENTS_OFF = 12


def build(assets: Path) -> None:
    cents = instruments.worst_tuning()
    if cents > MOST_CENTS_OFF:
        raise SoundError(f"an instrument is {cents:.0f} cents out of tune")
    folder = assets / "sound"
    for name in effects.EFFECTS:
        effects.write(folder / "effects", name)
    for name in ambience.PLACES:
        ambience.write(folder / "ambience", name)
    for name in music.NAMES:
        music.write(folder / "music", name)
    size = sum(path.stat().st_size for path in folder.rglob("*.ogg"))
    if size > MOST_BYTES:
        raise SoundError(f"{folder} holds {size} bytes, past its budget of {MOST_BYTES}")
