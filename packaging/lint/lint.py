"""Every check but the tests. Run it through `packaging/dev lint` or `packaging/dev format`."""

import argparse
import doctest
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import catalogues
import definitions
import layers
import sources
import tidy
import writes

_PYTHON_FOLDERS = ("packaging/lint", "packaging/unicode", "tests/bench", "tests/sim")


def _run(*command: str | Path) -> list[str]:
    run = subprocess.run(command, cwd=sources.ROOT, capture_output=True, text=True, check=False)
    return [] if run.returncode == 0 else [f"{command[0]} failed:\n{run.stdout}{run.stderr}"]


def _shell_scripts() -> list[Path]:
    files = (path for folder in (".ci", "packaging", "tests", "web") for path in (sources.ROOT / folder).rglob("*") if path.is_file())
    return [path for path in files if re.match(rb"#!.*sh\n|# shellcheck", path.read_bytes())]


def _check_scripts(build: Path) -> list[str]:
    """The build has type-checked them. ESLint gets a copy, so that nothing is installed among the sources."""
    work = shutil.copytree(sources.ROOT / "app/typeset/scripts", build / "scripts-lint", dirs_exist_ok=True)
    return _run("npm", "--prefix", work, "ci", "--prefer-offline") or _run("npm", "--prefix", work, "run", "lint")


def _format_web(build: Path) -> list[str]:
    web = sources.ROOT / "web"
    return _run("web/run", build, "format", web / "src", web / "tests", *web.glob("*.ts"), *web.glob("*.mjs"))


def _check_examples() -> list[str]:
    checks = (catalogues, definitions, layers, writes)
    return [f"{check.__name__} fails its own examples" for check in checks if doctest.testmod(check).failed]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--format", action="store_true", help="mend what can be mended, and check nothing")
    parser.add_argument("--windows", action="store_true", help="check only the code for Windows, in a cross-build")
    parser.add_argument("build", type=Path)
    arguments = parser.parse_args()

    steps: dict[str, Callable[[], list[str]]]
    if arguments.format:
        steps = {
            "clang-format": lambda: _run("clang-format-19", "-i", *sources.cpp_files()),
            "prettier": lambda: _format_web(arguments.build),
            "catalogues": catalogues.update,
        }
    elif arguments.windows:
        steps = {"clang-tidy": lambda: tidy.check(arguments.build, sources.differing_on_windows())}
    else:
        steps = {
            "clang-format": lambda: _run("clang-format-19", "--dry-run", "--Werror", *sources.cpp_files()),
            "examples": _check_examples,
            "layers": layers.check,
            "writes": writes.check,
            "definitions": definitions.check,
            "breaks": lambda: _run(sys.executable, "tests/sim/break_engine.py", "--check"),
            "catalogues": catalogues.check,
            "shellcheck": lambda: _run("shellcheck", *_shell_scripts()),
            "eslint": lambda: _check_scripts(arguments.build),
            "web": lambda: _run("web/run", arguments.build, "lint"),
            "mypy": lambda: _run("mypy", "--strict", "--cache-dir", arguments.build / "mypy", *_PYTHON_FOLDERS),
            "clang-tidy": lambda: tidy.check(arguments.build, sources.compiled_on_linux()),
        }
    failed = False
    for name, step in steps.items():
        problems = step()
        print(*problems, f"{name}: {'FAILED' if problems else 'ok'}", sep="\n", flush=True)
        failed = failed or bool(problems)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
