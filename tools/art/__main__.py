"""Regenerates the stock art and sound. The same sources always give the same files."""

import argparse
import importlib
import time
from pathlib import Path

REGIONS = ("village", "bamboo", "fort", "river", "cave", "halls", "temple", "battlefield")
# In order of building: maps and regions are laid out from the tilesets of the groups before them.
GROUPS = (
    *("figures", "beasts", "portraits", "effects", "interface", "flight", "sound", "samples"),
    *("backdrops", "terrain", "scenery", "maps", *REGIONS),
)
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
        package = "art.regions" if group in REGIONS else "art"
        importlib.import_module(f"{package}.{group}").build(arguments.assets)
        print(f"{group}: {time.monotonic() - started:.1f} s", flush=True)


if __name__ == "__main__":
    main()
