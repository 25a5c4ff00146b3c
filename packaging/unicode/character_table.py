"""Writes sync/diff/character_table.h from the Unicode Character Database 15.0, which Debian 12 has as unicode-data.

The table is fixed on purpose: another one changes what merges, and so needs a new version of the merge.
"""

import sys
import textwrap
from pathlib import Path

# As CharacterClass in sync/diff/unicode.h numbers them.
_OTHER, _SPACE, _LETTER, _DIGIT, _NUMBER, _MARK, _VIRAMA, _FORMAT, _PUNCTUATION = range(9)
_CLASSES = {"Z": _SPACE, "L": _LETTER, "Nd": _DIGIT, "N": _NUMBER, "M": _MARK, "Cf": _FORMAT, "P": _PUNCTUATION}
_CODE_POINTS = 0x110000
_VIRAMA_CLASS = "9"


def _classes(database: Path) -> list[int]:
    # What is not yet assigned will be a letter, or among the pictographs an emoji.
    classes = [_OTHER if 0x1F000 <= code < 0x20000 else _LETTER for code in range(_CODE_POINTS)]
    previous = 0
    for line in database.read_text(encoding="utf-8").splitlines():
        number, name, category, combining = line.split(";")[:4]
        code = int(number, 16)
        found = _VIRAMA if combining == _VIRAMA_CLASS else _CLASSES.get(category, _CLASSES.get(category[0], _OTHER))
        for each in range(previous if name.endswith("Last>") else code, code + 1):
            classes[each] = found
        previous = code
    for code in (*range(0x9, 0xE), 0x85):
        classes[code] = _SPACE
    for code in (*range(0xFDD0, 0xFDF0), 0xFFFE, 0xFFFF):
        classes[code] = _OTHER
    return classes


def main() -> None:
    classes = _classes(Path(sys.argv[1]))
    runs = [f"{code << 4 | found:#x}," for code, found in enumerate(classes) if code == 0 or found != classes[code - 1]]
    rows = textwrap.fill(" ".join(runs), 110, initial_indent="    ", subsequent_indent="    ")
    print(f"""#pragma once

#include <array>
#include <cstdint>

// Made by packaging/unicode/character_table.py from the Unicode Character Database 15.0, © Unicode, Inc.
namespace satchel {{

// Each is the first code point of a run, and in its last four bits the CharacterClass of that run.
// clang-format off
inline constexpr std::array<std::uint32_t, {len(runs)}> characterRuns{{
{rows}
}};
// clang-format on

}} // namespace satchel""")


if __name__ == "__main__":
    main()
