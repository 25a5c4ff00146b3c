"""Checks for definitions that compile and link, and then corrupt memory."""

import re
from collections import defaultdict
from pathlib import Path

import sources

_NAMESPACE = re.compile(r"namespace ?([\w:]*) ?\{")
_TYPE = re.compile(r"(?:struct|class|enum class) (?:\[\[\w+\]\] )?(\w+)(?: final)?(?: :[^;]*$| \{)")


def linked_types_in(text: str) -> list[str]:
    r"""The types that the linker knows by their names.

    >>> linked_types_in("namespace a {\nclass B;\nnamespace {\nstruct C {};\n} // namespace\nclass D : B {\n")
    ['a::D']
    """
    namespaces: list[str] = []
    types = []
    for line in text.splitlines():
        if opened := _NAMESPACE.fullmatch(line):
            namespaces.append(opened[1])
        elif line.startswith("} // namespace"):
            namespaces.pop()
        elif (defined := _TYPE.match(line)) and "" not in namespaces:
            types.append("::".join([*namespaces, defined[1]]))
    return types


def check() -> list[str]:
    places: defaultdict[str, set[Path]] = defaultdict(set)
    for path in sources.cpp_files():
        for name in linked_types_in(sources.read(path)):
            places[name].add(path)
    # The linker keeps one copy of std::vector<T>, and uses it for both.
    twins = [f"{name} is defined in {' and '.join(map(str, sorted(paths)))}" for name, paths in places.items() if len(paths) > 1]
    # MinGW frees a thread's variables before their destructors run.
    shipped = sources.cpp_files(sources.PRODUCT_FOLDERS)
    return twins + [f"{path}: use QThreadStorage, not thread_local" for path in shipped if "thread_local" in sources.read(path)]
