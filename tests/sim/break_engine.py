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
    # The simulator's options.
    scenario: str = ""
    # A second pair of sound and broken text, where two places keep the rule.
    also: tuple[str, str] = ("", "")


BREAKS = (
    Break(
        "the server ignores If-Match",
        "sync/server/api/documents.cpp",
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
        "sync/server/api/documents.cpp",
        "return mark == origin() ||",
        "return true ||",
    ),
    Break(
        "a tombstone beats a concurrent edit",
        "app/versions/note_merge.cpp",
        "return isKept ? survivor.content() : tombstone;",
        "return isKept && false ? survivor.content() : tombstone;",
    ),
    Break(
        "unsent saves never fold",
        "sync/store/folding.cpp",
        "if (!latest) {",
        "if (true) {",
    ),
    Break(
        "a backup's head is folded away",
        "sync/store/folding.cpp",
        "AND length(parents) > 0 AND",
        "AND length(parents) < 0 AND",
    ),
    Break(
        "a long past goes in one request",
        "sync/remotes/satchel/satchel_remote.cpp",
        "if (sent.front().hasLongAncestry()) {",
        "if (false) {",
    ),
    Break(
        "the server drops ancestry that was sent ahead",
        "sync/server/api/documents.cpp",
        "readAncestryBlobs(chunks, write.ancestryBlobs, add)",
        "false",
    ),
    Break(
        "a restored server is not sent its attachments",
        "sync/store/blobs.cpp",
        "void Blobs::doubtRemote() {",
        "void Blobs::doubtRemote() { return;",
        also=("void Blobs::recheckUsedBy(const DocumentId& document) {",
              "void Blobs::recheckUsedBy(const DocumentId& document) { return;"),
    ),
    Break(
        "notebooks of one name are not joined",
        "app/index/notebook_tree.cpp",
        "nameKey(notebook.name)}, id).first->second;",
        "nameKey(notebook.name)}, id).first->second = id;",
    ),
    Break(
        "a device does not pause for another",
        "sync/engine/reply_handling.cpp",
        "if (accepted->pause > 0s) {",
        "if (false) {",
        "--typists",
    ),
    Break(
        "one of several ancestors is taken for the base",
        "sync/store/merge_bases.cpp",
        "if (revisions.size() == 1) {",
        "if (true) {",
        "--typists --webdav",
    ),
    Break(
        "every merge is sent at once",
        "sync/store/document.cpp",
        "deferMerge(store_.sql, id_);",
        "outbox.put(id_, EntryState::Open, head_);",
        "--typists --webdav",
    ),
    Break(
        "libsodium is not seeded",
        "tests/sim/main.cpp",
        "seedLibsodium(seed);",
        "",
        "--replay --webdav --encrypt",
    ),
)


def failures(copy: Path, scenario: str, seeds: int) -> collections.Counter[str]:
    """Builds the simulator, and counts its failures by the check that caught them."""
    subprocess.run(["cmake", "--build", "--preset", "release", "--target", "satchel_sim"],
                   cwd=copy, check=True, stdout=subprocess.DEVNULL)
    run = subprocess.run([copy / "build/release/bin/satchel_sim", *scenario.split(), "--count", str(seeds)],
                         capture_output=True, text=True, check=False)
    if not re.search(r"^\d+ passed, \d+ failed$", run.stdout, re.MULTILINE):
        sys.exit(f"The simulator crashed:\n{run.stderr}")
    return collections.Counter(re.findall(r"^Seed \d+: (?:\S+:\d+: )?([^:\n]*)", run.stdout, re.MULTILINE))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=100, help="a run with options is slower, and takes 1 in 25 of them")
    parser.add_argument("--check", action="store_true", help="only check that each break still fits the source")
    parser.add_argument("words", nargs="*", help="run only the breaks whose names hold one of these")
    arguments = parser.parse_args()
    breaks = [each for each in BREAKS if any(word in each.name for word in arguments.words or [""])]
    for each in BREAKS:
        for sound in filter(None, (each.sound, each.also[0])):
            if (ROOT / each.file).read_text(encoding="utf-8").count(sound) != 1:
                sys.exit(f"{each.file} does not hold this exactly once: {sound}")
    if arguments.check:
        return 0
    seeds: int = arguments.seeds
    missed = 0
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(shutil.copytree(ROOT, Path(folder) / "satchel", ignore=shutil.ignore_patterns("build", ".git")))
        subprocess.run(["cmake", "--preset", "release"], cwd=copy, check=True, stdout=subprocess.DEVNULL)
        counts = {each.scenario: max(1, seeds // 25) if each.scenario else seeds for each in breaks}
        if any(failures(copy, scenario, count) for scenario, count in counts.items()):
            sys.exit("The simulator fails with nothing broken")
        for each in breaks:
            path = copy / each.file
            source = path.read_text(encoding="utf-8")
            path.write_text(source.replace(each.sound, each.broken).replace(*each.also), encoding="utf-8")
            caught = failures(copy, each.scenario, counts[each.scenario])
            path.write_text(source, encoding="utf-8")
            print(f"{each.name}: caught in {caught.total()} of {counts[each.scenario]} seeds: {dict(caught)}", flush=True)
            missed += not caught
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
