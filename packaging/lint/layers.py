"""Checks that includes point one way."""

import re
from pathlib import Path

import sources

_SHARED = ("sync/support/", "sync/protocol/")

# What each folder may include beside itself. The first that matches applies.
_MAY_INCLUDE: dict[str, tuple[str, ...]] = {
    "sync/support/": (),
    "sync/protocol/": ("sync/support/",),
    "sync/server/": _SHARED,
    "sync/merge/": ("sync/support/",),
    "sync/store/": _SHARED,
    "sync/crypto/": _SHARED,
    "sync/engine/": (*_SHARED, "sync/crypto/", "sync/store/"),
    "sync/remotes/": (*_SHARED, "sync/crypto/", "sync/store/", "sync/engine/"),
    "sync/service/": (*_SHARED, "sync/crypto/", "sync/store/", "sync/engine/", "sync/remotes/"),
    "app/": (*_SHARED, "sync/merge/", "sync/crypto/", "sync/store/", "sync/engine/", "sync/remotes/", "sync/service/"),
    "ui/": (*_SHARED, "sync/merge/", "sync/store/", "sync/service/", "app/"),
}

# Below ui/ these modules are not on the include path, so only a header's full name could reach them.
_INTERFACE_HEADER = re.compile(r"<Qt(Widgets|Gui)\b")


def problems_in(path: Path, text: str) -> list[str]:
    """What is wrong with one file's includes.

    >>> problems_in(Path("ui/a.cpp"), '#include "app/library/note.h"\\n#include <QtWidgets/QLabel>')
    []
    >>> problems_in(Path("app/a.cpp"), '#include "ui/b.h"\\n#include <QtWidgets/QLabel>')
    ['app/a.cpp must not include ui/b.h', 'app/a.cpp must not include QtWidgets/QLabel']
    >>> problems_in(Path("sync/server/a.cpp"), '#include <sync/store/store.h>')
    ['sync/server/a.cpp must not include sync/store/store.h']
    >>> problems_in(Path("sync/store/a.cpp"), '#include "sync/store/../../app/b.h"')
    ['sync/store/a.cpp must not include sync/store/../../app/b.h']
    """
    name = path.as_posix()
    folder = next((folder for folder in _MAY_INCLUDE if name.startswith(folder)), "")
    if not folder:
        return [f"{name} is in no layer; add its folder to packaging/lint/layers.py"]

    def is_allowed(include: str) -> bool:
        header = include[1:]
        if include.startswith('"') or header.startswith((*sources.PRODUCT_FOLDERS, "tests/")):
            return header.startswith((folder, *_MAY_INCLUDE[folder])) and ".." not in header
        return folder == "ui/" or not _INTERFACE_HEADER.match(include)

    wrong = (include for include in sources.includes_in(text) if not is_allowed(include))
    return [f"{name} must not include {include[1:]}" for include in wrong]


def check() -> list[str]:
    files = sources.cpp_files(sources.PRODUCT_FOLDERS)
    return [problem for path in files for problem in problems_in(path, sources.read(path))]
