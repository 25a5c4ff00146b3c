"""Checks that includes point one way between all folders, and that the interface leaves the store alone."""

import re
from pathlib import Path

import sources

# From the bottom up. A folder may include those before it in its own list, and those in the lists that it stands on.
_SHARED = ("sync/support", "sync/protocol")
_SERVER = ("sync/server/storage", "sync/server/api", "sync/server/http", "sync/server/admin")
_SYNC = ("sync/diff", "sync/merge", "sync/crypto", "sync/store", "sync/engine", "sync/remotes/base", "sync/remotes/satchel",
         "sync/remotes/files", "sync/remotes/folder", "sync/remotes/webdav", "sync/remotes/s3", "sync/remotes", "sync/service")
_APP = ("app/text", "app/profile", "app/markdown", "app/typeset", "app/notes", "app/index", "app/library", "app/search", "app/versions",
        "app/service", "app/locks", "app/editing", "app/formats", "app/import", "app/export", "app/folder", "app/account", "app/backup",
        "app/workspace")
_UI = ("ui/theme", "ui/widgets", "ui/commands", "ui/page", "ui/editor", "ui/writing", "ui/context", "ui/compare", "ui/list", "ui/sidebar",
       "ui/organise", "ui/navigate", "ui/planning", "ui/search", "ui/attach", "ui/preview", "ui/account", "ui/locks", "ui/conflict",
       "ui/history", "ui/transfer", "ui/backup", "ui/window", "ui/desktop", "ui")
_SEEN_FROM_UI = ("sync/diff", "sync/merge", "sync/remotes", "sync/service")
_STACKS = (("sync/diff", "sync/merge", "sync/wasm"), _SHARED + _SERVER, _SHARED + _SYNC + _APP + ("app/cli",), _SHARED + _SEEN_FROM_UI + _APP + _UI)

# Below ui/ these modules are not on the include path, so only a header's full name could reach them.
_INTERFACE_HEADER = re.compile(r"<Qt(Widgets|Gui)\b")
_STORE_IN_UI = re.compile(r"(?<![\w:])(?:Store|StoreTransaction|Transaction|Document|Revision|Outbox\w*|Blob[A-Z]\w*|RemoteBinding)\b"
                          r"|library(?:\(\)|_)?\.(?:read|write)\b")
_NOT_CODE = re.compile(r'//.*|"(?:[^"\\\n]|\\.)*"')


def problems_in(path: Path, text: str) -> list[str]:
    """What is wrong with one file.

    >>> problems_in(Path("ui/list/a.cpp"), '#include "app/notes/note.h"\\n#include <QtWidgets/QLabel>')
    []
    >>> problems_in(Path("app/notes/a.cpp"), '#include "app/index/b.h"\\n#include <QtWidgets/QLabel>')
    ['app/notes/a.cpp must not include app/index/b.h', 'app/notes/a.cpp must not include QtWidgets/QLabel']
    >>> problems_in(Path("sync/server/api/a.cpp"), '#include <sync/store/store.h>')
    ['sync/server/api/a.cpp must not include sync/store/store.h']
    >>> problems_in(Path("sync/store/a.cpp"), '#include "sync/store/../../app/b.h"')
    ['sync/store/a.cpp must not include sync/store/../../app/b.h']
    >>> problems_in(Path("ui/list/a.cpp"), '#include "sync/store/store.h"\\nvoid f(StoreTransaction&); // Store')
    ['ui/list/a.cpp must not include sync/store/store.h', 'ui/list/a.cpp must not use StoreTransaction']
    """
    name = path.as_posix()
    folder = path.parent.as_posix()
    stack = next((stack for stack in _STACKS if folder in stack), None)
    if stack is None:
        return [f"{name} is in no layer; add its folder to packaging/lint/layers.py"]
    allowed = stack[:stack.index(folder) + 1]

    def is_allowed(include: str) -> bool:
        header = include[1:]
        if include.startswith('"') or header.startswith((*sources.PRODUCT_FOLDERS, "tests/")):
            return header.rpartition("/")[0] in allowed
        return folder in _UI or not _INTERFACE_HEADER.match(include)

    wrong = (include for include in sources.includes_in(text) if not is_allowed(include))
    used = sorted(set(_STORE_IN_UI.findall(_NOT_CODE.sub("", text)))) if folder in _UI else []
    return [*(f"{name} must not include {include[1:]}" for include in wrong), *(f"{name} must not use {word}" for word in used)]


def check() -> list[str]:
    files = sources.cpp_files(sources.PRODUCT_FOLDERS)
    return [problem for path in files for problem in problems_in(path, sources.read(path))]
