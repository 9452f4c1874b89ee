"""Checks that includes under src/ run only down the layers of docs/architecture.md."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

MAY_USE = {
    "base": set[str](),
    "sim": {"base"},
    "content": {"sim", "base"},
    "platform": {"base"},
    "ui": {"platform", "base"},
    "view": {"ui", "platform", "content", "sim", "base"},
    "app": {"view", "ui", "platform", "content", "sim", "base"},
}

# Outside headers that only some layers may include, by how their names begin.
RESERVED = {
    "SDL": {"platform"},
    "platform/sdl.h": {"platform"},
    "png.h": {"platform"},
    "vorbis/": {"platform"},
    "platform/audio_": {"platform"},
    "physfs": {"base"},
    "cJSON": {"content", "app"},
    "expat.h": {"content"},
    "linebreak": {"ui"},
    "config.h": {"app"},
}

# The simulation has no files or clock.
SIMULATION_MAY_INCLUDE = {
    "assert.h",
    "float.h",
    "stdbool.h",
    "stddef.h",
    "stdint.h",
    "stdlib.h",
    "string.h",
    "xxhash.h",
}

INCLUDE = re.compile(r'\s*#\s*include\s*([<"])(.+?)[>"]')


def is_allowed(layer: str, header: str, is_ours: bool) -> bool:
    for beginning, layers in RESERVED.items():
        if header.startswith(beginning):
            return layer in layers
    if header == "base/files.h":
        return layer != "sim"
    if is_ours:
        return ".." not in header and header.split("/")[0] in {layer, *MAY_USE[layer]}
    return layer != "sim" or header in SIMULATION_MAY_INCLUDE


def find_faults(source: Path) -> Iterator[str]:
    for path in sorted(source.glob("*/**/*.[ch]")):
        layer = path.relative_to(source).parts[0]
        if layer not in MAY_USE:
            yield f"{path}:1:1: error: {layer} is not a layer"
            continue
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            include = INCLUDE.match(line)
            if include and not is_allowed(layer, include[2], include[1] == '"'):
                yield f"{path}:{number}:1: error: {layer} may not include {include[2]}"


def main() -> int:
    source = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent.parent / "src"
    faults = list(find_faults(source))
    print("\n".join(faults) or "Includes run only down the layers.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
