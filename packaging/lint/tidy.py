"""Runs clang-tidy on every source, skipping those that passed before with the same inputs."""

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


def _stamp(source: Path, command: str, tools: str) -> Path:
    inputs = [tools, command.replace(str(sources.ROOT), ""), *map(sources.read, sources.with_headers(source))]
    return _CACHE / hashlib.sha256("\0".join(inputs).encode()).hexdigest()


def check(build: Path, files: list[Path]) -> list[str]:
    entries = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    for entry in entries:
        entry["command"] = _UNWANTED_FLAGS.sub("", entry["command"])
        # For the reason that sync/CMakeLists.txt gives.
        if entry["file"].endswith("sync/merge/diff.cpp"):
            entry["command"] += " -fdelayed-template-parsing"
    commands = {Path(entry["file"]): entry["command"] for entry in entries}
    tools = _tools_fingerprint()
    _CACHE.mkdir(parents=True, exist_ok=True)

    with tempfile.TemporaryDirectory() as database, ThreadPoolExecutor(os.cpu_count()) as pool:
        (Path(database) / "compile_commands.json").write_text(json.dumps(entries), encoding="utf-8")

        def problem_with(source: Path) -> str:
            path = sources.ROOT / source
            if path not in commands:
                return f"{source} is in no CMake target"
            stamp = _stamp(source, commands[path], tools)
            if stamp.exists():
                return ""
            run = subprocess.run([_TIDY, "--quiet", "-p", database, path], capture_output=True, text=True, check=False)
            if run.returncode != 0:
                return run.stdout or run.stderr or f"{_TIDY} failed on {source}"
            stamp.touch()
            return ""

        return list(filter(None, pool.map(problem_with, files)))
