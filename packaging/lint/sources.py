"""The project's C++ files, and what they include."""

import functools
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PRODUCT_FOLDERS = ("sync", "app", "ui")

_INCLUDE = re.compile(r'^\s*#\s*include\s*([<"][^>"]+)[>"]', re.MULTILINE)


def cpp_files(folders: tuple[str, ...] = (*PRODUCT_FOLDERS, "tests")) -> list[Path]:
    """Every source and header, relative to the root."""
    paths = (path for folder in folders for path in (ROOT / folder).rglob("*"))
    return sorted(path.relative_to(ROOT) for path in paths if path.suffix in (".cpp", ".h"))


def compiled_on_linux() -> list[Path]:
    return [path for path in cpp_files() if path.suffix == ".cpp" and not path.stem.endswith("_windows")]


def differing_on_windows() -> list[Path]:
    files = (path for path in cpp_files() if path.suffix == ".cpp")
    return [path for path in files if path.stem.endswith("_windows") or "#ifdef Q_OS_WIN" in read(path)]


def includes_in(text: str) -> list[str]:
    """Each included name, with its opening quote or bracket."""
    return _INCLUDE.findall(text)


@functools.cache
def read(path: Path) -> str:
    return (ROOT / path).read_text(encoding="utf-8")


def with_headers(source: Path) -> list[Path]:
    """The file, and every project header that it reaches."""
    found = {source}
    waiting = [source]
    while waiting:
        for name in includes_in(read(waiting.pop())):
            header = Path(name[1:])
            if header not in found and (ROOT / header).is_file():
                found.add(header)
                waiting.append(header)
    return sorted(found)
