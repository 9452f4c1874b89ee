"""One score a file. docs/sound.md gives the notation."""
