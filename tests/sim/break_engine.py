#!/usr/bin/env python3
"""Shows that the simulator can fail: breaks a copy of the source in one way after another, and runs it."""

import argparse
import collections
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]


class Break(NamedTuple):
    name: str
    file: str
    sound: str
    broken: str


BREAKS = (
    Break(
        "the server ignores If-Match",
        "sync/server/documents.cpp",
        "return problem(Problem::StaleBase);",
        "",
    ),
    Break(
        "a new key on each retry",
        "sync/store/outbox.cpp",
        "operation->strikes = candidate.strikes;",
        "operation->strikes = candidate.strikes;"
        "operation->id = OperationId::generate(*store_.environment.random);"
        'store_.sql.run("UPDATE outbox SET operation = ? WHERE position = ?", operation->id, candidate.position);',
    ),
    Break(
        "an acknowledgement clears later edits",
        "sync/store/document.cpp",
        "advanceBase(revision, etag);",
        "advanceBase(revision, etag); reconcile(); Outbox(store_).remove(id_); return;",
    ),
    Break(
        "a pulled version replaces a concurrent one",
        "sync/store/document.cpp",
        "if (toOwn == Order::Newer) {",
        "if (toOwn == Order::Concurrent) { head_ = revision; return; } if (toOwn == Order::Newer) {",
    ),
    Break(
        "a restored server goes unnoticed",
        "sync/server/documents.cpp",
        "return mark == origin() ||",
        "return true ||",
    ),
    Break(
        "a tombstone beats a concurrent edit",
        "app/library/note_merge.cpp",
        "return isKept ? survivor.content() : tombstone;",
        "return isKept && false ? survivor.content() : tombstone;",
    ),
)


def failures(copy: Path, seeds: int) -> collections.Counter[str]:
    """Builds the simulator, and counts its failures by the check that caught them."""
    subprocess.run(["cmake", "--build", "--preset", "release", "--target", "satchel_sim"],
                   cwd=copy, check=True, stdout=subprocess.DEVNULL)
    run = subprocess.run([copy / "build/release/bin/satchel_sim", "--count", str(seeds)],
                         capture_output=True, text=True, check=False)
    if not re.search(r"^\d+ passed, \d+ failed$", run.stdout, re.MULTILINE):
        sys.exit(f"The simulator crashed:\n{run.stderr}")
    return collections.Counter(re.findall(r"^Seed \d+: (?:\S+:\d+: )?([^:\n]*)", run.stdout, re.MULTILINE))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=100)
    parser.add_argument("--check", action="store_true", help="only check that each break still fits the source")
    arguments = parser.parse_args()
    for each in BREAKS:
        if (ROOT / each.file).read_text(encoding="utf-8").count(each.sound) != 1:
            sys.exit(f"{each.file} does not hold this exactly once: {each.sound}")
    if arguments.check:
        return 0
    seeds: int = arguments.seeds
    missed = 0
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(shutil.copytree(ROOT, Path(folder) / "satchel", ignore=shutil.ignore_patterns("build", ".git")))
        subprocess.run(["cmake", "--preset", "release"], cwd=copy, check=True, stdout=subprocess.DEVNULL)
        if failures(copy, seeds):
            sys.exit("The simulator fails with nothing broken")
        for each in BREAKS:
            path = copy / each.file
            source = path.read_text(encoding="utf-8")
            path.write_text(source.replace(each.sound, each.broken), encoding="utf-8")
            caught = failures(copy, seeds)
            path.write_text(source, encoding="utf-8")
            print(f"{each.name}: caught in {caught.total()} of {seeds} seeds: {dict(caught)}", flush=True)
            missed += not caught
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
