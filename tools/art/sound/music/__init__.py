"""The pieces, each a module of pieces/ with its PIECE."""

import importlib
from pathlib import Path

from art.sound import master, waves
from art.sound.music.notation import ScoreError
from art.sound.music.perform import perform

NAMES = (
    *("title", "village", "bamboo", "fort", "river", "cave", "halls", "temple", "battlefield"),
    *("combat", "boss"),
)
SHORTEST_SECONDS = 120
QUALITY = 1.0


def write(folder: Path, name: str) -> None:
    piece = importlib.import_module(f"art.sound.music.pieces.{name}").PIECE
    loop = perform(name, piece)
    if loop.shape[-1] < waves.samples(SHORTEST_SECONDS):
        raise ScoreError(f"{name} is shorter than {SHORTEST_SECONDS} seconds")
    master.write_loop(folder / f"{name}.ogg", loop, piece.loudness, QUALITY)
