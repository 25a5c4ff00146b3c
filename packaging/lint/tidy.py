"""Runs clang-tidy on every unit that the build compiles, skipping those that passed before with the same inputs."""

import hashlib
import json
import os
import re
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import sources

# From 22 on it skips the libraries' headers, which takes a quarter of the time.
_TIDY = "clang-tidy-22"
_CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "satchel" / "clang-tidy"
# Clang cannot read the compiler's precompiled header, and its own warnings are not this check's business.
_UNWANTED_FLAGS = re.compile(r"( -Xclang)? -include(-pch)?( -Xclang)? \S*cmake_pch\S*| -W\S+")


def _tools_fingerprint() -> str:
    packages = [_TIDY, "qt6-base-dev", "libboost-dev", "catch2", "g++"]
    versions = subprocess.run(["dpkg-query", "-W", *packages], capture_output=True, text=True, check=False)
    return versions.stdout + sources.read(Path(".clang-tidy")) + sources.read(Path("tests/.clang-tidy"))


def _sources_of(unit: Path) -> list[Path]:
    """The project's sources in what the compiler is given: one of them, a folder of them, or generated code."""
    paths = [Path(name[1:]) for name in sources.includes_in(unit.read_text(encoding="utf-8"))] if unit.parent.name == "Unity" else [unit]
    return [path.relative_to(sources.ROOT) for path in paths if not path.is_relative_to(sources.ROOT / "build")]


def _stamp(members: list[Path], command: str, tools: str) -> Path:
    read = sorted({path for source in members for path in sources.with_headers(source)})
    inputs = [tools, command.replace(str(sources.ROOT), ""), *map(sources.read, read)]
    return _CACHE / hashlib.sha256("\0".join(inputs).encode()).hexdigest()


def check(build: Path, files: list[Path]) -> list[str]:
    entries = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    for entry in entries:
        entry["command"] = _UNWANTED_FLAGS.sub("", entry["command"])
        # For the reason that sync/CMakeLists.txt gives.
        if entry["file"].endswith("sync/merge/diff.cpp"):
            entry["command"] += " -fdelayed-template-parsing"
    commands = {Path(entry["file"]): entry["command"] for entry in entries}
    units = {unit: members for unit in commands if set(members := _sources_of(unit)) & set(files)}
    compiled = {source for members in units.values() for source in members}
    tools = _tools_fingerprint()
    _CACHE.mkdir(parents=True, exist_ok=True)

    with tempfile.TemporaryDirectory() as database, ThreadPoolExecutor(os.cpu_count()) as pool:
        (Path(database) / "compile_commands.json").write_text(json.dumps(entries), encoding="utf-8")

        def problem_with(unit: Path) -> str:
            stamp = _stamp(units[unit], commands[unit], tools)
            if stamp.exists():
                return ""
            config = sources.ROOT / ("tests/.clang-tidy" if units[unit][0].is_relative_to("tests") else ".clang-tidy")
            run = subprocess.run([_TIDY, "--quiet", f"--config-file={config}", "-p", database, unit],
                                 capture_output=True, text=True, check=False)
            if run.returncode != 0:
                return run.stdout or run.stderr or f"{_TIDY} failed on {unit}"
            stamp.touch()
            return ""

        largest_first = sorted(units, key=lambda unit: -len(units[unit]))
        return [*(f"{source} is in no CMake target" for source in files if source not in compiled),
                *filter(None, pool.map(problem_with, largest_first))]
