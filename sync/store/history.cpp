#include "sync/store/history.h"

#include "sync/store/remote_binding.h"
#include "sync/store/revision_log.h"

namespace satchel {
namespace {

bool holds(const RevisionIds& ids, const RevisionId& id) {
    return std::ranges::find(ids, id) != ids.end();
}

} // namespace

std::vector<Version> History::stored() {
    Rows rows = store_.sql.query(
        "SELECT revision, device, authors, origin, time, keep, exposure <> ?, length(payload) FROM history "
        "JOIN revisions ON revisions.document = history.document AND id = revision "
        "WHERE history.document = ? AND origin IS NOT NULL ORDER BY time DESC, position DESC",
        UploadState::Private, document_);
    std::vector<Version> all;
    for (Version next; rows.nextInto(next.id, next.device, next.authors, next.origin, next.time, next.keep,
                                     next.wasSent, next.bytes);) {
        all.push_back(next);
    }
    return all;
}

std::vector<Version> History::versions() {
    std::vector<Version> all = stored();
    // Whatever the clocks said.
    const auto head = store_.sql.value<RevisionId>("SELECT head FROM documents WHERE id = ?", document_);
    std::ranges::stable_partition(all, [&](const Version& version) { return version.id == head; });
    return all;
}

std::optional<RevisionId> History::versionAt(Time moment) {
    return store_.sql.value<RevisionId>(
        "SELECT revision FROM history WHERE document = ? AND origin IS NOT NULL AND time <= ? "
        "ORDER BY time DESC, position DESC LIMIT 1",
        document_, moment);
}

void History::keep(const RevisionId& id, Keep keep) {
    store_.sql.run("UPDATE history SET keep = ? WHERE document = ? AND revision = ? AND keep < ?", keep,
                   document_, id, keep);
}

void History::hold(qint64 holder, const RevisionIds& ids) {
    store_.sql.run("DELETE FROM held_versions WHERE document = ? AND holder = ?", document_, holder);
    for (const RevisionId& id : ids) {
        store_.sql.run("INSERT OR IGNORE INTO held_versions VALUES (?, ?, ?)", document_, holder, id);
    }
}

bool History::isHeld(const RevisionId& id) {
    return holds(held(), id);
}

RevisionIds History::held() {
    return store_.sql.column<RevisionId>("SELECT revision FROM held_versions WHERE document = ?", document_);
}

void releaseHeldVersions(Transaction& sql, qint64 holder) {
    sql.run("DELETE FROM held_versions WHERE holder = ?", holder);
}

void History::placeAfter(const RevisionId& id, const RevisionId& former) {
    store_.sql.run("UPDATE history SET time = ? WHERE document = ? AND revision = ? "
                   "AND time < (SELECT time FROM history WHERE document = ? AND revision = ?)",
                   store_.now(), document_, id, document_, former);
}

void History::drop(const RevisionIds& ids, const RevisionIds& needed) {
    for (const RevisionId& id : ids) {
        if (!holds(needed, id)) {
            store_.sql.run("DELETE FROM history WHERE document = ? AND revision = ?", document_, id);
        }
    }
}

void History::thin(const RevisionIds& needed) {
    const std::vector<Version> all = stored();
    const bool keepsMore = std::ssize(all) > recentVersions && isBoundToFiles(store_.sql);
    drop(obsoleteVersions(all, store_.now(), keepsMore ? recentVersionsWithFiles : recentVersions), needed);
    // The longer it has rested, the less often anything changes.
    makeDue(all.size() > 1
                ? std::optional(store_.now() + std::max<Duration>(1h, store_.now() - all.front().time))
                : std::nullopt);
}

bool History::erase(const RevisionIds& needed) {
    RevisionIds ids =
        store_.sql.column<RevisionId>("SELECT revision FROM history WHERE document = ?", document_);
    std::erase_if(ids, [&needed](const RevisionId& id) { return holds(needed, id); });
    for (const RevisionId& id : ids) {
        store_.sql.run(
            "INSERT OR IGNORE INTO released_records SELECT record FROM blob_uses WHERE document = ? "
            "AND revision = ?",
            document_, id);
    }
    drop(ids, {});
    makeDue(std::nullopt);
    return !ids.empty();
}

bool History::hasSecrecy() {
    return store_.sql
        .value<bool>("SELECT 1 FROM history WHERE document = ? AND secrecy > 0 LIMIT 1", document_)
        .has_value();
}

Secrecy History::secrecyOf(const RevisionId& id) {
    return store_.sql
        .value<Secrecy>("SELECT secrecy FROM history WHERE document = ? AND revision = ?", document_, id)
        .value_or(Secrecy::Plain);
}

void History::setSecrecy(const RevisionId& id, Secrecy secrecy) {
    store_.sql.run("UPDATE history SET secrecy = ? WHERE document = ? AND revision = ? AND secrecy <> ?",
                   secrecy, document_, id, secrecy);
}

RevisionIds History::plainVersions() {
    return store_.sql.column<RevisionId>(
        "SELECT revision FROM history WHERE document = ? AND origin IS NOT NULL AND position NOT IN "
        "(SELECT position FROM history WHERE document = ? AND secrecy > 0)",
        document_, document_);
}

std::optional<RevisionId> History::lastOpened() {
    return store_.sql.value<RevisionId>("SELECT revision FROM history WHERE document = ? AND secrecy > 0 AND "
                                        "secrecy = ? ORDER BY position DESC LIMIT 1",
                                        document_, Secrecy::Opened);
}

void History::makeDue(std::optional<Time> when) {
    if (when) {
        store_.sql.run("INSERT OR REPLACE INTO thinning (document, due) VALUES (?, ?)", document_, *when);
    } else {
        store_.sql.run("DELETE FROM thinning WHERE document = ?", document_);
    }
}

std::vector<DocumentId> dueHistories(StoreTransaction& store, int limit) {
    return store.sql.column<DocumentId>("SELECT document FROM thinning WHERE due <= ? LIMIT ?", store.now(),
                                        limit);
}

std::vector<DocumentId> changedSince(Transaction& sql, Time moment, const std::optional<DocumentId>& after,
                                     int limit) {
    return sql.column<DocumentId>(
        "SELECT id FROM documents JOIN history ON document = id AND revision = head "
        "WHERE id > ? AND time > ? ORDER BY id LIMIT ?",
        after ? after->bytes() : QByteArray(), moment, limit);
}

} // namespace satchel
