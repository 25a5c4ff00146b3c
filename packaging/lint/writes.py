"""Checks that the programs write files only through sync/support/output_file.h."""

import re
from pathlib import Path

import sources

_WRITE = re.compile(
    r"\b(QSaveFile|QTemporaryFile|QFile::(?:copy|rename)|filesystem::(?:copy|copy_file|rename)|o?fstream|fopen"
    r"|WriteOnly|ReadWrite|NewOnly|QIODevice::Append|QFile::Append)\b"
)
# A QBuffer is memory.
_BUFFER = re.compile(r"\bbuffer\w*\.open\(")

_MAY_USE: dict[str, tuple[str, ...]] = {
    "sync/support/output_file.cpp": ("WriteOnly", "ReadWrite", "NewOnly"),
    "sync/support/durable_files.cpp": ("filesystem::rename",),
    # Standard output.
    "sync/support/command_line.cpp": ("WriteOnly",),
    # An empty file for SQLite to fill.
    "sync/support/sqlite_database.cpp": ("QTemporaryFile",),
    # An unpacked archive, which is read back and never kept.
    "app/import/import_source.cpp": ("QTemporaryFile", "ReadWrite"),
    "app/import/import_source.h": ("QTemporaryFile",),
}


def problems_in(path: Path, text: str) -> list[str]:
    """Each other way to write a file that the text uses.

    >>> problems_in(Path("app/a.cpp"), "QSaveFile file(path);\\nfile.open(QIODevice::WriteOnly);")
    ['app/a.cpp:1 must use OutputFile, not QSaveFile', 'app/a.cpp:2 must use OutputFile, not WriteOnly']
    >>> problems_in(Path("app/a.cpp"), "buffer.open(QIODevice::WriteOnly); // QSaveFile")
    []
    """
    name = path.as_posix()
    lines = (line.partition("//")[0] for line in text.splitlines())
    return [
        f"{name}:{number} must use OutputFile, not {way}"
        for number, line in enumerate(lines, 1)
        if not _BUFFER.search(line)
        for way in _WRITE.findall(line)
        if way not in _MAY_USE.get(name, ())
    ]


def check() -> list[str]:
    files = sources.cpp_files(sources.PRODUCT_FOLDERS)
    return [problem for path in files for problem in problems_in(path, sources.read(path))]
