"""Runs the benchmarks, and prints each figure beside its target and its floor. Run it through `packaging/dev bench`."""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from targets import ROWS, SMALL, Figures, Row

_LARGE = 10 * SMALL
_SERVER_LOADS = ("server-polls", "server-writes", "server-feed")

_Command = tuple[str | Path, ...]


def _parse(output: str, prefix: str = "") -> Figures:
    print(output, end="", file=sys.stderr, flush=True)
    return {prefix + name: float(value) for name, value in map(str.split, output.splitlines())}


def _figures_of(*command: str | Path) -> Figures:
    print("Running", Path(command[0]).name, *command[1:], file=sys.stderr, flush=True)
    output = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    return _parse(output, "postgres." if "--postgres" in command else "")


def _web_figures(programs: Path) -> Figures:
    with tempfile.NamedTemporaryFile("r") as figures:
        run = Path(__file__).parents[2] / "web/run"
        subprocess.run((run, programs.parent, "test"), env=os.environ | {"SATCHEL_BENCH": figures.name}, stdout=sys.stderr, check=True)
        return _parse(figures.read())


def _measure(programs: Path, joplin: Path, release: Path, wanted: list[str]) -> tuple[Figures, Figures]:
    bench, window = programs / "satchel_bench", programs / "satchel_window_bench"

    def run_all(commands: list[_Command]) -> Figures:
        return {name: value for command in commands for name, value in _figures_of(*command).items()}

    def chosen(*commands: _Command) -> list[_Command]:
        return [command for command in commands if not wanted or command[1] in wanted]

    def run_on(notes: int) -> Figures:
        with tempfile.TemporaryDirectory() as folder:
            library = Path(folder) / "profile"
            runs = f"--runs={3 if notes == SMALL else 1}"
            commands = chosen(
                (bench, "import-markdown", str(notes)),
                (bench, "server-sync", library, runs),
                (bench, "webdav", library, runs),
                (bench, "s3", library),
                (bench, "search", library),
                (bench, "backup", library),
                (bench, "size", library),
                (bench, "privacy", library),
                (bench, "export", str(notes)),
                (window, "folder", str(notes)),
                *((window, name, library) for name in ("start", "switch", "working", "first-sync", "newest", "idle")),
                *([(window, "long-run", library)] if notes == SMALL else []),
            )
            if any(library in command for command in commands):
                _figures_of(bench, "generate", library, str(notes))
            return run_all(commands)

    whatever_the_size = chosen(
        *((bench, name) for name in ("merge-speed", "history", "long-typing", *_SERVER_LOADS)),
        *((bench, name, "--postgres") for name in _SERVER_LOADS),
        (bench, "import-enex", "1000"),
        (bench, "joplin", joplin),
        (bench, "release", release),
        *((window, name) for name in ("type", "read", "echo", "file-echo", "traffic", "strain")),
    )
    small, large = run_all(whatever_the_size) | run_on(SMALL), run_on(_LARGE)
    if not wanted or "web" in wanted:
        small |= _web_figures(programs)
    if not small:
        sys.exit("There is no such benchmark. The --help of satchel_bench and satchel_window_bench lists them.")
    return small, large


def _number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


def _cell(row: Row, figures: Figures, has_target: bool) -> str:
    try:
        value = row.value(figures)
    except KeyError:
        return ""
    floor = f" ({_number(figures[row.floor])})" if row.floor else ""
    is_missed = has_target and row.target is not None and not row.target.holds(value)
    return f"{_number(value)}{row.unit}{floor}{' **missed**' if is_missed else ''}"


def _growth(row: Row, small: Figures, large: Figures) -> str:
    if row.growth is None or not _cell(row, large, False):
        return ""
    ratio = row.value(large) / row.value(small)
    return f"{ratio:.1f}×{'' if ratio <= row.growth else ' **missed**'}"


def _table(small: Figures, large: Figures) -> list[str]:
    lines = [f"| | Target | Measured (floor), at {SMALL:,} notes | At {_LARGE:,} | Growth |", "|---|---|---|---|---|"]
    for row in ROWS:
        # Bulk work has its target at the smaller size, and a limit on its growth.
        cells = [_cell(row, small, True), _cell(row, large, not row.is_bulk), _growth(row, small, large)]
        if any(cells):
            target = f"{row.target.words} {_number(row.target.limit)}{row.unit}" if row.target else ""
            lines.append(f"| {' | '.join([row.what, target, *cells])} |")
    return lines


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, help="the folder that holds satchel_bench")
    parser.add_argument("joplin", type=Path, help="Joplin's command line program")
    parser.add_argument("release", type=Path, help="the folder that holds the last release's programs")
    parser.add_argument("only", nargs="*", help="the names of the benchmarks to run, if not all")
    arguments = parser.parse_args()
    print(*_table(*_measure(arguments.programs, arguments.joplin, arguments.release, arguments.only)), sep="\n")


if __name__ == "__main__":
    main()
