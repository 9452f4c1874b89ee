"""Regenerates the stock art. The same sources always give the same pictures."""

import argparse
import importlib
import time
from pathlib import Path

# In order of building: the maps are laid out from the tilesets of the groups before them.
GROUPS = ("figures", "backdrops", "terrain", "effects", "interface", "scenery", "maps", "flight")
ASSETS = Path(__file__).resolve().parents[2] / "assets"


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/make-art", description=__doc__)
    parser.add_argument(
        "groups", nargs="*", metavar="GROUP", help=f"{', '.join(GROUPS)} (default: all)"
    )
    parser.add_argument(
        "--assets", type=Path, default=ASSETS, metavar="DIR", help="where to write (assets/)"
    )
    arguments = parser.parse_args()
    for group in arguments.groups:
        if group not in GROUPS:
            parser.error(f"no group is called {group!r}; choose from {', '.join(GROUPS)}")
    for group in GROUPS:
        if arguments.groups and group not in arguments.groups:
            continue
        started = time.monotonic()
        importlib.import_module(f"art.{group}").build(arguments.assets)
        print(f"{group}: {time.monotonic() - started:.1f} s", flush=True)


if __name__ == "__main__":
    main()
