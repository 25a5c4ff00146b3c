#include "sync/store/remote_index.h"

#include "sync/store/purges.h"
#include "sync/store/revision_log.h"

namespace satchel {

void RemoteIndex::createTables(Transaction& sql) {
    sql.run(R"(CREATE TABLE remote_folder (
        id INTEGER PRIMARY KEY CHECK (id = 1),
        packs_stamp TEXT NOT NULL,
        packs_listed INTEGER NOT NULL,
        blobs_stamp TEXT NOT NULL,
        owes_marker INTEGER NOT NULL,
        unjudged INTEGER NOT NULL
    ))");
    sql.run(R"(CREATE TABLE remote_files (
        id INTEGER PRIMARY KEY,
        path TEXT NOT NULL UNIQUE,
        kind INTEGER NOT NULL,
        size INTEGER NOT NULL,
        stamp TEXT NOT NULL,
        state INTEGER NOT NULL,
        note TEXT NOT NULL,
        since INTEGER NOT NULL,
        judged INTEGER NOT NULL DEFAULT 0 -- whether its losses have been noted since its state changed
    ))");
    sql.run(R"(CREATE TABLE remote_holdings (
        file INTEGER NOT NULL REFERENCES remote_files ON DELETE CASCADE,
        document BLOB NOT NULL,
        bytes INTEGER NOT NULL,
        bodies BLOB NOT NULL,
        nodes BLOB NOT NULL,
        UNIQUE (document, file)
    ))");
    sql.run("CREATE INDEX remote_holdings_by_file ON remote_holdings (file)");
    // Revisions that the remote should hold, and that no live file does.
    sql.run(R"(CREATE TABLE remote_losses (
        document BLOB NOT NULL,
        revision BLOB NOT NULL,
        has_body INTEGER NOT NULL,
        path TEXT NOT NULL,     -- of the damaged or plain file that has it, if there is one
        PRIMARY KEY (document, revision, path)
    ) WITHOUT ROWID)");
}

FolderMemory RemoteIndex::memory() {
    FolderMemory memory;
    store_.sql
        .query("SELECT packs_stamp, packs_listed, blobs_stamp, owes_marker, unjudged FROM remote_folder")
        .nextInto(memory.packsStamp, memory.packsListed, memory.blobsStamp, memory.owesMarker,
                  memory.isUnjudged);
    return memory;
}

void RemoteIndex::remember(const std::function<void(FolderMemory&)>& change) {
    const FolderMemory former = memory();
    FolderMemory now = former;
    change(now);
    if (now != former) {
        store_.sql.run("INSERT OR REPLACE INTO remote_folder VALUES (1, ?, ?, ?, ?, ?)", now.packsStamp,
                       now.packsListed, now.blobsStamp, now.owesMarker, now.isUnjudged);
    }
}

std::vector<RemoteFile> RemoteIndex::files() {
    Rows rows = store_.sql.query(
        "SELECT path, kind, size, stamp, state, note, since, key FROM remote_files ORDER BY path");
    std::vector<RemoteFile> all;
    for (RemoteFile file; rows.nextInto(file.path, file.kind, file.size, file.stamp, file.state, file.note,
                                        file.since, file.key);) {
        all.push_back(file);
    }
    return all;
}

void RemoteIndex::save(const RemoteFile& file) {
    const int changed = store_.sql.run(
        "INSERT INTO remote_files (path, kind, size, stamp, state, note, since) VALUES (?, ?, ?, ?, ?, ?, ?) "
        "ON CONFLICT (path) DO UPDATE SET size = excluded.size, stamp = excluded.stamp, state = "
        "excluded.state, "
        "note = excluded.note, judged = judged AND state = excluded.state "
        "WHERE (size, stamp, state, note) <> (excluded.size, excluded.stamp, excluded.state, excluded.note)",
        file.path, file.kind, file.size, file.stamp, file.state, file.note,
        file.since == Time() ? store_.now() : file.since);
    if (changed > 0) {
        remember([](FolderMemory& memory) { memory.isUnjudged = true; });
    }
}

void RemoteIndex::record(const RemoteFile& file, const std::vector<Holding>& holdings) {
    save(file);
    const auto id = store_.sql.value<qint64>("SELECT id FROM remote_files WHERE path = ?", file.path);
    store_.sql.run("UPDATE remote_files SET key = ? WHERE id = ? AND key <> ?", file.key, id, file.key);
    for (const Holding& holding : holdings) {
        store_.sql.run("INSERT OR REPLACE INTO remote_holdings (file, document, bytes, bodies, nodes) VALUES "
                       "(?, ?, ?, ?, ?)",
                       id, holding.document, holding.bodyBytes, holding.bodies, holding.nodes);
        for (const RevisionId& needed : file.isLive() ? holding.needs : RevisionIds()) {
            store_.sql.run(
                "INSERT OR IGNORE INTO remote_losses SELECT ?, ?, 0, '' WHERE NOT EXISTS (SELECT 1 FROM "
                "remote_holdings "
                "JOIN remote_files ON id = file WHERE document = ? AND state <= ? AND instr(nodes, ?))",
                holding.document, needed, holding.document, FileState::Read, needed);
        }
    }
    store_.sql.run("UPDATE purges SET on_remote = 1 WHERE NOT on_remote AND document IN "
                   "(SELECT document FROM remote_holdings WHERE file = ?)",
                   id);
}

std::vector<QString> RemoteIndex::filesToPurge(const DocumentId& document) {
    const auto firstKept = Purges(store_.sql).firstKept(document);
    RevisionLog log(store_, document);
    const auto isPurged = [&](const RevisionId& body) {
        return firstKept && log.order(body, *firstKept) == Order::Older;
    };
    std::vector<QString> paths;
    Rows rows = store_.sql.query("SELECT path, bodies FROM remote_holdings JOIN remote_files ON id = file "
                                 "WHERE document = ? AND state <= ?",
                                 document, FileState::Read);
    QString path;
    for (RevisionIds bodies; rows.nextInto(path, bodies);) {
        if (std::ranges::any_of(bodies, isPurged)) {
            paths.push_back(path);
        }
    }
    return paths;
}

void RemoteIndex::forget(const QString& path) {
    store_.sql.run("DELETE FROM remote_files WHERE path = ?", path);
}

std::vector<Holding> RemoteIndex::holdingsOf(const QString& path) {
    Rows rows = store_.sql.query("SELECT document, nodes, bodies, bytes FROM remote_holdings JOIN "
                                 "remote_files ON id = file WHERE path = ?",
                                 path);
    std::vector<Holding> all;
    for (Holding next; rows.nextInto(next.document, next.nodes, next.bodies, next.bodyBytes);) {
        all.push_back(next);
    }
    return all;
}

bool RemoteIndex::hasHoldings(const QString& path) {
    return store_.sql
        .value<bool>("SELECT 1 FROM remote_holdings JOIN remote_files ON id = file WHERE path = ? LIMIT 1",
                     path)
        .has_value();
}

Holding RemoteIndex::liveHolding(const DocumentId& document) {
    Rows rows = store_.sql.query("SELECT nodes, bodies FROM remote_holdings JOIN remote_files ON id = file "
                                 "WHERE document = ? AND state <= ?",
                                 document, FileState::Read);
    Holding all{document};
    for (Holding next; rows.nextInto(next.nodes, next.bodies);) {
        std::ranges::copy(next.nodes, std::back_inserter(all.nodes));
        std::ranges::copy(next.bodies, std::back_inserter(all.bodies));
    }
    std::ranges::sort(all.nodes);
    return all;
}

std::vector<QString> RemoteIndex::unreadWitnessesOf(const QString& path) {
    return store_.sql.column<QString>("SELECT DISTINCT witness.path FROM remote_files AS own CROSS JOIN "
                                      "remote_holdings AS mine ON mine.file = own.id "
                                      "CROSS JOIN remote_holdings AS other USING (document) CROSS JOIN "
                                      "remote_files AS witness ON witness.id = other.file "
                                      "WHERE own.path = ? AND witness.state = ? ORDER BY 1",
                                      path, FileState::Written);
}

std::vector<std::pair<QString, qint64>> RemoteIndex::twinsOf(const QString& path) {
    Rows rows = store_.sql.query("SELECT twin.path, sum(mine.bytes) FROM remote_files AS own CROSS JOIN "
                                 "remote_holdings AS mine ON mine.file = own.id "
                                 "CROSS JOIN remote_holdings AS other USING (document, bodies) CROSS JOIN "
                                 "remote_files AS twin ON twin.id = other.file "
                                 "WHERE own.path = ? AND twin.id <> own.id AND twin.state <= ? AND "
                                 "mine.bytes > 0 GROUP BY 1 ORDER BY 2 DESC, 1",
                                 path, FileState::Read);
    std::vector<std::pair<QString, qint64>> twins;
    for (std::pair<QString, qint64> next; rows.nextInto(next.first, next.second);) {
        twins.push_back(next);
    }
    return twins;
}

std::vector<QString> RemoteIndex::mostlyOutdated() {
    return store_.sql.column<QString>(
        "SELECT path FROM remote_files JOIN remote_holdings ON file = remote_files.id JOIN documents ON "
        "documents.id = document "
        "WHERE state <= ? AND NOT instr(bodies, base) GROUP BY path HAVING 2 * sum(bytes) > size",
        FileState::Read);
}

} // namespace satchel
