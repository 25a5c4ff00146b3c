"""Every check but the tests. Run it through `packaging/dev lint` or `packaging/dev format`."""

import argparse
import doctest
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import layers
import sources
import tidy

_CATALOGUE = Path("translations/satchel_en.ts")
_PYTHON_FOLDERS = ("packaging/lint", "tests/sim")
_SHELL_SCRIPTS = (".ci/run", "packaging/dev", "packaging/demo")


def _run(*command: str | Path) -> list[str]:
    run = subprocess.run(command, cwd=sources.ROOT, capture_output=True, text=True, check=False)
    return [] if run.returncode == 0 else [f"{command[0]} failed:\n{run.stdout}{run.stderr}"]


def _update_catalogue(catalogue: Path) -> list[str]:
    options = ("-pluralonly", "-no-obsolete", "-locations", "none", "-I", ".")
    return _run("/usr/lib/qt6/bin/lupdate", *options, *sources.PRODUCT_FOLDERS, "-ts", catalogue)


def _check_catalogue() -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        fresh = Path(shutil.copy(sources.ROOT / _CATALOGUE, folder))
        problems = _update_catalogue(fresh)
        text = fresh.read_text(encoding="utf-8")
    if text != sources.read(_CATALOGUE) or 'type="unfinished"' in text:
        problems.append(f"Run `packaging/dev format`, and fill in the plural forms in {_CATALOGUE}")
    return problems


def _check_layers() -> list[str]:
    return ["The layer check fails its own examples"] if doctest.testmod(layers).failed else layers.check()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--format", action="store_true", help="mend what can be mended, and check nothing")
    parser.add_argument("build", type=Path)
    arguments = parser.parse_args()

    steps: dict[str, Callable[[], list[str]]]
    if arguments.format:
        steps = {
            "clang-format": lambda: _run("clang-format-19", "-i", *sources.cpp_files()),
            "catalogue": lambda: _update_catalogue(_CATALOGUE),
        }
    else:
        steps = {
            "clang-format": lambda: _run("clang-format-19", "--dry-run", "--Werror", *sources.cpp_files()),
            "layers": _check_layers,
            "catalogue": _check_catalogue,
            "shellcheck": lambda: _run("shellcheck", *_SHELL_SCRIPTS),
            "mypy": lambda: _run("mypy", "--strict", "--cache-dir", arguments.build / "mypy", *_PYTHON_FOLDERS),
            "clang-tidy": lambda: tidy.check(arguments.build),
        }
    failed = False
    for name, step in steps.items():
        problems = step()
        print(*problems, f"{name}: {'FAILED' if problems else 'ok'}", sep="\n", flush=True)
        failed = failed or bool(problems)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
