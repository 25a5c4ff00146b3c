"""What is measured, and what it should be. The names are those that the benchmarks print."""

from collections.abc import Callable
from dataclasses import dataclass

Figures = dict[str, float]

SMALL = 10_000
# How much longer work may take with ten times the notes. "Unchanged" leaves room for the noise between runs.
_IN_PROPORTION = 11.0
_UNCHANGED = 1.25


@dataclass(frozen=True)
class Target:
    words: str
    limit: float
    holds: Callable[[float], bool]


def _at_most(limit: float) -> Target:
    return Target("at most", limit, lambda value: value <= limit)


def _at_least(limit: float) -> Target:
    return Target("at least", limit, lambda value: value >= limit)


@dataclass(frozen=True)
class Row:
    what: str
    figure: str | Callable[[Figures], float]
    unit: str
    target: Target | None = None
    floor: str | None = None
    growth: float | None = None
    is_bulk: bool = False

    def value(self, figures: Figures) -> float:
        return figures[self.figure] if isinstance(self.figure, str) else self.figure(figures)


def _ratio(over: str, under: str) -> Callable[[Figures], float]:
    return lambda figures: figures[over] / figures[under]


def _largest(*names: str) -> Callable[[Figures], float]:
    return lambda figures: max(figures[name] for name in names)


def _sum(*names: str) -> Callable[[Figures], float]:
    return lambda figures: sum(figures[name] for name in names)


def _peer_cpu(program: str) -> Callable[[Figures], float]:
    return lambda figures: sum(figures[f"{program}.{step}.cpu.s"] for step in ("import", "up", "down"))


def _until_searchable(figures: Figures) -> float:
    return figures["import.cpu.s"] + figures["import.index.cpu.s"]


def _long_run_rows(process: str, name: str) -> list[Row]:
    def after_a_day(unit: str) -> Callable[[Figures], float]:
        return _ratio(f"day.{name}.late.{unit}", f"day.{name}.early.{unit}")

    return [
        Row(f"{process}: memory in hours 19 to 24", f"day.{name}.late.MiB", " MiB"),
        Row("That, against hours 7 to 12", after_a_day("MiB"), "×", _at_most(1.05)),
        Row("The same for open files", after_a_day("files"), "×", _at_most(1.05)),
    ]


def _cost_of_sealing(figures: Figures) -> float:
    plain, sealed = (figures[f"{name}.up.s"] + figures[f"{name}.down.s"] for name in ("webdav", "sealed"))
    return 100 * (sealed / plain - 1)


def _sync_rows(remote: str, name: str, seconds: Target | None, idle_bytes: Target | None) -> list[Row]:
    rows = []
    for way in ("up", "down"):
        rows += [
            Row(f"{remote}: first sync {way}", f"{name}.{way}.s", " s", seconds, growth=_IN_PROPORTION, is_bulk=True),
            Row(f"{remote}: requests {way}", f"{name}.{way}.requests", "", _at_most(100), is_bulk=True),
        ]
    return rows + [
        Row(f"{remote}: indexing for search after that", f"{name}.index.s", " s", growth=_IN_PROPORTION, is_bulk=True),
        Row(f"{remote}: a new device shows its newest note", f"newest.{name}.ms", " ms", _at_most(1000)),
        Row(f"{remote}: requests with nothing to do", f"{name}.idle.requests", "", _at_most(2)),
        Row(f"{remote}: traffic with nothing to do", f"{name}.idle.bytes", " B", idle_bytes),
        Row(f"{remote}: CPU, open and idle", f"idle.{name}.cpu.percent", "%", _at_most(0.1)),
        Row(f"{remote}: disk writes in an idle minute", f"idle.{name}.written.bytes", " B", _at_most(0)),
    ]


def _load_rows(database: str, name: str, writes: Target | None) -> list[Row]:
    on = f"Server on {database}"
    return [
        Row(f"{on}: memory with 10,000 long-polls", f"{name}polls.MiB", " MiB", _at_most(150)),
        Row(f"{on}: a write to its device among those, p99", f"{name}polls.news.p99.ms", " ms", _at_most(50)),
        Row(f"{on}: durable writes a second", f"{name}writes.per-second", "", writes, f"{name}writes.bare.per-second"),
        Row(f"{on}: a feed page among 10,000 documents", f"{name}feed.10000.p50.ms", " ms"),
        Row(
            f"{on}: among 1,000,000, against that",
            _ratio(f"{name}feed.1000000.p50.ms", f"{name}feed.10000.p50.ms"),
            "×",
            _at_most(_UNCHANGED),
        ),
    ]


_SEARCHES = {
    "letter": "one letter",
    "everywhere": "a word in every note, as typed",
    "word": "one word",
    "keystrokes": "each keystroke of three words",
    "phrase": "a phrase",
    "filters": "a word, a tag, a notebook and an exclusion",
    "signs": "a word with signs",
    "inside": "the inside of a word",
    "alternatives": "three words with OR and brackets",
    "dates": "a word and a date",
    "near-miss": "a word that no note has, and its near miss",
}
_AS_TYPED = ("letter", "everywhere", "word", "keystrokes")
_MERGES = ("10-edits", "1000-edits", "5000-edits", "one-line", "one-sentence", "repeated-lines", "chinese")
_STALLS = {
    "columns": "a table of 500 columns",
    "properties": "8,000 items of a property",
    "callout": "a folded callout of 20,000 lines",
    "formula": "a formula of 2,000 terms",
    "picture": "a picture of 100 million pixels",
    "binary": "5 MB of binary data",
    "long-line": "a line of 200 KB",
    "long-word": "a word of 200 KB, with the preview",
    "prose": "1 MB of prose, with the preview",
    "table": "a table of 5,000 rows, with the preview",
}

ROWS = [
    Row("Start to notes painted", "start.p50.ms", " ms", floor="start.bare.p50.ms", growth=_UNCHANGED),
    Row("That, against a bare Qt window", _ratio("start.p50.ms", "start.bare.p50.ms"), "×", _at_most(1.6)),
    Row("Memory, idle", "memory.MiB", " MiB", _at_most(55), floor="memory.bare.MiB"),
    Row("Open the next note, median", "switch.p50.ms", " ms", _at_most(16), growth=_UNCHANGED),
    Row("Switch tabs, median", "tabs.p50.ms", " ms", _at_most(16)),
    Row("Start with 20 tabs, against one", _ratio("start.tabs.p50.ms", "start.tab.p50.ms"), "×", _at_most(1.05)),
    Row("Show the tasks, p95", "tasks.p95.ms", " ms", _at_most(50)),
    Row("Show 200 backlinks, p95", "backlinks.p95.ms", " ms", _at_most(50)),
    Row("List the words for search, in the background", "late-indexing.s", " s", growth=_IN_PROPORTION),
    Row("Save a note, median", "save.p50.ms", " ms", floor="bare-commit.ms", growth=_UNCHANGED),
    Row("Key to paint in a note of 1 MB, p99", "typing.p99.ms", " ms", _at_most(8)),
    Row("Open that note, to first paint, median", "open.p50.ms", " ms", _at_most(30)),
    Row("A frame while scrolling it, p99", "scroll.p99.ms", " ms", _at_most(16)),
    Row("Key on one device to paint on another, p95", "echo.p95.ms", " ms", _at_most(224)),
    Row("Sent in an hour of typing in a note of 20 KB, encrypted", "typing.hour.MB", " MB", _at_most(30)),
    *(Row(f"Search for {what}, p95", f"search.{name}.p95.ms", " ms", _at_most(16 if name in _AS_TYPED else 50))
      for name, what in _SEARCHES.items()),
    *(Row(f"Longest pause on pasting {what}", f"stall.{name}.ms", " ms", _at_most(100)) for name, what in _STALLS.items()),
    Row("Import Markdown, CPU", "import.cpu.s", " s", growth=_IN_PROPORTION, is_bulk=True),
    Row("With indexing for search", _until_searchable, " s", None, "import.bare.cpu.s", _IN_PROPORTION, is_bulk=True),
    Row("That, against bare inserts", lambda run: _until_searchable(run) / run["import.bare.cpu.s"], "×", _at_most(2)),
    Row("Import an ENEX of 1 GB, memory", "enex.MiB", " MiB", _at_most(200)),
    Row("Export notes of one title that link to it, CPU", "export.cpu.s", " s", growth=_IN_PROPORTION, is_bulk=True),
    Row("Link a folder", "folder.link.s", " s", growth=_IN_PROPORTION, is_bulk=True),
    Row("Link a folder, memory", "folder.link.MiB", " MiB", is_bulk=True),
    Row("Look for changes in a linked folder", "folder.scan.s", " s", _at_most(2)),
    Row("A file saved outside, to paint, p95", "folder.save.p95.ms", " ms", _at_most(300)),
    Row("Linked folder: CPU, open and idle", "idle.folder.cpu.percent", "%", _at_most(0.1)),
    Row("Linked folder: disk writes in an idle minute", "idle.folder.written.bytes", " B", _at_most(0)),
    Row("The profile with a week's backups", "size.profile.MiB", " MiB", is_bulk=True),
    Row("That, against the notes' text", _ratio("size.profile.MiB", "size.text.MiB"), "×", _at_most(3)),
    Row("First backup", "backup.first.s", " s", growth=_IN_PROPORTION, is_bulk=True),
    Row("A second with nothing changed, against that", _ratio("backup.unchanged.s", "backup.first.s"), "×", _at_most(0.1)),
    Row("What a backup adds after 20 notes were rewritten", "backup.edited.kB", " kB"),
    Row("Restore a backup", "backup.restore.s", " s", growth=_IN_PROPORTION, is_bulk=True),
    Row("Server: a new key, against the first upload", _ratio("key.server.replaced.s", "key.server.first.s"), "×", _at_most(1.5)),
    Row("Folder: a new key, against the first upload", _ratio("key.folder.replaced.s", "key.folder.first.s"), "×", _at_most(1.5)),
    Row("Open and search 1,000 locked notes, p95", "locks.searchable.p95.ms", " ms", _at_most(1000)),
    Row("Erase a note", "erase.s", " s", growth=_IN_PROPORTION, is_bulk=True),
    *_sync_rows("Server", "server", _at_most(5), _at_most(2048)),
    *(Row(f"Server: first sync {way}, against the release", _ratio(f"present.{way}.s", f"release.{way}.s"), "×", _at_most(0.5))
      for way in ("up", "down")),
    Row("Server: longest pause of the window in a first sync", _largest("stall.up.ms", "stall.down.ms"), " ms"),
    *_sync_rows("WebDAV", "webdav", None, _at_most(2048)),
    Row("WebDAV: CPU in the three minutes after work", "lingering.webdav.cpu.percent", "%"),
    *(Row(f"S3: requests {way}", f"s3.{way}.requests", "", _at_most(50), is_bulk=True) for way in ("up", "down")),
    Row("S3: requests with nothing to do", "s3.idle.requests", "", _at_most(2)),
    *(Row(f"{remote}: key to paint on another device, p99", f"echo.{name}.p99.ms", " ms", _at_most(5000))
      for remote, name in (("WebDAV", "apache"), ("S3", "minio"), ("Folder", "folder"))),
    Row("WebDAV: time that encryption adds", _cost_of_sealing, "%", _at_most(20)),
    Row("Import, upload and download 1,000 notes, CPU", _peer_cpu("satchel"), " s"),
    Row("Indexing them for search on both devices, CPU", "satchel.index.cpu.s", " s"),
    Row("Import, upload and download in Joplin", _peer_cpu("joplin"), " s"),
    Row("That, against Satchel", lambda run: _peer_cpu("joplin")(run) / _peer_cpu("satchel")(run), "×", _at_least(50)),
    Row("Merge 1 MB with 1,000 edits a side", "merge.1000-edits.ms", " ms", _at_most(50)),
    Row("Merge 1 MB, the slowest kind", _largest(*(f"merge.{name}.ms" for name in _MERGES)), " ms", _at_most(100)),
    Row("Merge wholly different notes of 16 MiB, memory", "merge.largest.MiB", " MiB"),
    Row("History after a day of typing in one note", "history.evening.kB", " kB"),
    Row("Sync 500,000 offline saves, up and down", _sum("week.up.s", "week.down.s"), " s", _at_most(5)),
    Row("The same, refused for their size by 0.1.0", _sum("refused.open.s", "refused.up.s", "refused.down.s"), " s"),
    Row("The same, sent before and so not folded", _sum("past.up.s", "past.down.s"), " s"),
    Row(
        "Their largest request, beyond the note",
        _largest("week.request.KiB", "refused.request.KiB", "past.request.KiB"),
        " KiB",
        _at_most(256),
    ),
    Row("Web app: the sign-in screen, compressed", "web.first-screen.kB", " kB", _at_most(250)),
    Row("Web app: all that it fetches to work offline", "web.installed.kB", " kB"),
    Row("Web app: first sync", "web.first-sync.s", " s"),
    Row("Web app: offline start to list painted, slowed, median", "web.start.slowed.ms", " ms", _at_most(1000), "web.start.ms"),
    Row("Web app: search, key to paint, slowed, p95", "web.search.slowed.ms", " ms", _at_most(100), "web.search.ms"),
    Row("Web app: a search typed at the very start, slowed", "web.first-search.slowed.ms", " ms", floor="web.first-search.ms"),
    *_load_rows("SQLite", "", _at_least(2000)),
    *_load_rows("PostgreSQL", "postgres.", None),
    Row("Writes on PostgreSQL, against SQLite", _ratio("postgres.writes.per-second", "writes.per-second"), "×", _at_least(0.6)),
    *_long_run_rows("The window, in a long run", "window"),
    *_long_run_rows("A device that follows it", "follower"),
    *_long_run_rows("Their server", "server"),
]
