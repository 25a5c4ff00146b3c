#include "sync/store/blobs.h"

#include "sync/store/blob_files.h"

#include <QDirIterator>

namespace satchel {
namespace {

// Stored, so the numbers never change.
enum class BlobState { Missing = 0, Unsent = 1, Transferred = 2, LeftOnRemote = 3 };

// So often the remote is asked whether it still has a blob, which also stops it from dropping one.
constexpr Duration recheckInterval = std::chrono::days(7);

bool isUsed(Transaction& sql, const BlobId& id) {
    return sql
        .value<bool>("SELECT 1 FROM blob_records JOIN blob_uses ON record = blob_records.document "
                     "WHERE blob = ? LIMIT 1",
                     id)
        .has_value();
}

// Starts the file's time of grace, or ends it.
void retire(StoreTransaction& store, const BlobId& id, const QFileInfo& file) {
    if (isUsed(store.sql, id)) {
        return;
    }
    store.sql.run("INSERT INTO blobs (id, size, state, unused_since) VALUES (?, ?, ?, ?) ON CONFLICT DO "
                  "UPDATE SET unused_since = coalesce(unused_since, excluded.unused_since)",
                  id, file.size(), BlobState::Missing, store.now());
    if (store.sql.run(
            "UPDATE blobs SET state = ?, unused_since = NULL, retired = 1 WHERE id = ? AND unused_since < ?",
            BlobState::Missing, id, Time(store.now() - unusedBlobLifetime)) > 0) {
        if (const Status removed = removeFile(file.filePath()); !removed) {
            throw Rollback(removed.error());
        }
    }
}

std::vector<SpareBlob> spareBlobsIn(Rows&& rows) {
    std::vector<SpareBlob> found;
    for (SpareBlob next; rows.nextInto(next.id, next.mayBePlain, next.keyVersion);) {
        found.push_back(next);
    }
    return found;
}

} // namespace

void Blobs::createTables(Transaction& sql) {
    sql.run(R"(CREATE TABLE blobs (
        id TEXT PRIMARY KEY,
        size INTEGER NOT NULL,
        state INTEGER NOT NULL,
        in_head INTEGER NOT NULL DEFAULT 0, -- whether a present version uses it
        due INTEGER,            -- when to compare it with the remote; NULL for never
        attempts INTEGER NOT NULL DEFAULT 0,
        last_error TEXT NOT NULL DEFAULT '',
        unused_since INTEGER,
        plain INTEGER NOT NULL DEFAULT 0,   -- whether the remote may hold it unencrypted
        retired INTEGER NOT NULL DEFAULT 0  -- removed here for want of use, and not yet on the remote
    ) WITHOUT ROWID)");
    sql.run("CREATE INDEX blobs_by_due ON blobs (due) WHERE due IS NOT NULL");
    sql.run(
        "CREATE INDEX blobs_in_transit ON blobs (state, attempts, last_error) WHERE in_head AND state < 2");
    sql.run("CREATE INDEX blobs_retired ON blobs (id) WHERE retired");
    sql.run("CREATE TABLE blob_records (document BLOB PRIMARY KEY, blob TEXT NOT NULL) WITHOUT ROWID");
    sql.run("CREATE INDEX blob_records_by_blob ON blob_records (blob)");
    sql.run(R"(CREATE TABLE blob_uses (
        document BLOB NOT NULL,
        revision BLOB NOT NULL,
        record BLOB NOT NULL,   -- which may not have arrived yet
        PRIMARY KEY (document, revision, record),
        FOREIGN KEY (document, revision) REFERENCES history (document, revision) ON DELETE CASCADE
    ) WITHOUT ROWID)");
    sql.run("CREATE INDEX blob_uses_by_record ON blob_uses (record)");
}

BlobFiles Blobs::files() const {
    return BlobFiles(store_.databasePath);
}

void Blobs::add(const BlobDraft& finished) {
    const Blob blob = finished.blob();
    // Within the transaction, so that no clean-up can come between the file and its row.
    if (const Status adopted = files().adopt(finished.path(), blob.id); !adopted) {
        throw Rollback(adopted.error());
    }
    store_.sql.run("INSERT INTO blobs (id, size, state) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET "
                   "size = excluded.size, state = excluded.state, due = ?, unused_since = NULL",
                   blob.id, blob.size, BlobState::Unsent, store_.now());
}

std::vector<DocumentId> Blobs::recordsOf(const BlobId& id) {
    return store_.sql.column<DocumentId>("SELECT document FROM blob_records WHERE blob = ?", id);
}

std::vector<BlobId> Blobs::usedBy(const DocumentId& document, const RevisionId& revision) {
    // SQLite would make a table to sort them in, even where there are none.
    auto blobs = store_.sql.column<BlobId>(
        "SELECT blob FROM blob_uses JOIN blob_records ON record = blob_records.document "
        "WHERE blob_uses.document = ? AND revision = ?",
        document, revision);
    std::ranges::sort(blobs, {}, &BlobId::text);
    blobs.erase(std::ranges::unique(blobs).begin(), blobs.end());
    return blobs;
}

void Blobs::followVersion(const DocumentId& document, const Revision& version) {
    for (const DocumentId& record : store_.kinds.recordsUsedBy(version.content)) {
        store_.sql.run("INSERT OR IGNORE INTO blob_uses VALUES (?, ?, ?)", document, version.id, record);
        store_.sql.run("UPDATE blobs SET unused_since = NULL, due = coalesce(due, ?) "
                       "WHERE id = (SELECT blob FROM blob_records WHERE document = ?) "
                       "AND (unused_since IS NOT NULL OR due IS NULL)",
                       store_.now(), record);
    }
}

void Blobs::followHead(const DocumentId& document, const std::optional<Content>& former,
                       const Content& head) {
    std::vector<DocumentId> changed;
    if (const auto blob = store_.kinds.blobOf(head)) {
        store_.sql.run("INSERT OR REPLACE INTO blob_records VALUES (?, ?)", document, blob->id);
        store_.sql.run("INSERT INTO blobs (id, size, state) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET "
                       "size = excluded.size WHERE state = excluded.state",
                       blob->id, blob->size, BlobState::Missing);
        changed.push_back(document);
        const auto replaced = former ? store_.kinds.blobOf(*former) : std::nullopt;
        if (replaced && replaced->id != blob->id) {
            store_.sql.run("INSERT OR REPLACE INTO spent_blobs VALUES (?, ?)", replaced->id, document);
            reassess(replaced->id);
        } else if (replaced) {
            // The device that changed it may have had the remote drop its bytes.
            store_.sql.run("UPDATE blobs SET due = ? WHERE id = ? AND in_head", store_.now(), blob->id);
        }
    }
    std::ranges::set_symmetric_difference(store_.kinds.recordsUsedBy(former.value_or(Content())),
                                          store_.kinds.recordsUsedBy(head), std::back_inserter(changed));
    for (const DocumentId& record : changed) {
        reassess(record);
    }
}

void Blobs::reassess(const DocumentId& record) {
    if (const auto id =
            store_.sql.value<BlobId>("SELECT blob FROM blob_records WHERE document = ?", record)) {
        reassess(*id);
    }
}

void Blobs::reassess(const BlobId& id) {
    const bool isInHead =
        store_.sql
            .value<bool>(
                "SELECT 1 FROM blob_records JOIN blob_uses ON record = blob_records.document "
                "JOIN documents ON id = blob_uses.document AND head = revision WHERE blob = ? LIMIT 1",
                id)
            .has_value();
    // While nothing used it, the remote may have dropped it.
    store_.sql.run("UPDATE blobs SET state = iif(state IN (?, ?), ?, ?), retired = 0, in_head = ?, due = ?, "
                   "attempts = 0, last_error = '' WHERE id = ? AND NOT (in_head AND ?)",
                   BlobState::Unsent, BlobState::Transferred, BlobState::Unsent, BlobState::Missing, isInHead,
                   store_.now(), id, isInHead);
}

std::vector<DueBlob> Blobs::takeDue(int limit, qint64 largest) {
    const BlobFiles onDisk = files();
    const bool wantsAll = fetching() == Fetching::AtOnce;
    std::vector<DueBlob> due;
    while (due.empty()) {
        std::vector<BlobId> needless;
        // A time too far ahead was set before the clock stepped back.
        Rows rows = store_.sql.query("SELECT id, size, in_head, plain, wanted, key_version FROM blobs "
                                     "WHERE (due <= ? OR due > ?) "
                                     "AND size <= ? ORDER BY attempts, in_head DESC, size LIMIT ?",
                                     store_.now(), Time(store_.now() + recheckInterval), largest, limit);
        bool isInHead = false;
        bool mayBePlain = false;
        bool isWanted = false;
        int keyVersion = 0;
        for (Blob blob; rows.nextInto(blob.id, blob.size, isInHead, mayBePlain, isWanted, keyVersion);) {
            // What only the history uses is fetched, but not sent.
            if (const bool isHere = onDisk.has(blob); isInHead || (!isHere && isUsed(store_.sql, blob.id))) {
                due.push_back({blob, isHere, mayBePlain, wantsAll || isWanted, keyVersion});
            } else {
                needless.push_back(blob.id);
            }
        }
        if (needless.empty()) {
            break;
        }
        for (const BlobId& id : needless) {
            store_.sql.run("UPDATE blobs SET due = NULL WHERE id = ?", id);
        }
    }
    return due;
}

std::optional<Duration> Blobs::nextDue() {
    const auto due = store_.sql.value<Time>("SELECT min(due) FROM blobs WHERE due IS NOT NULL");
    return due ? std::optional(std::clamp<Duration>(*due - store_.now(), 0s, recheckInterval)) : std::nullopt;
}

void Blobs::markUnsent(const BlobId& id) {
    store_.sql.run("UPDATE blobs SET state = ? WHERE id = ?", BlobState::Unsent, id);
}

void Blobs::markTransferred(const BlobId& id) {
    markCompared(id, true);
}

void Blobs::markLeftOnRemote(const BlobId& id) {
    // It may have been asked for while the remote was answering.
    if (fetching() == Fetching::WhenWanted &&
        store_.sql.value<bool>("SELECT 1 FROM blobs WHERE id = ? AND NOT wanted", id)) {
        markCompared(id, false);
    }
}

void Blobs::markCompared(const BlobId& id, bool isHere) {
    // A day short, so that a clock that is set back by a little makes nothing due.
    store_.sql.run("UPDATE blobs SET state = ?, due = ?, attempts = 0, last_error = '' WHERE id = ?",
                   isHere ? BlobState::Transferred : BlobState::LeftOnRemote,
                   Time(store_.now() + recheckInterval - 24h), id);
}

void Blobs::want(const BlobId& id) {
    store_.sql.run("UPDATE blobs SET wanted = 1 WHERE id = ? AND NOT wanted", id);
    markMissing(id);
}

bool Blobs::isLeftOnRemote(const BlobId& id) {
    return store_.sql.value<BlobState>("SELECT state FROM blobs WHERE id = ?", id) == BlobState::LeftOnRemote;
}

int Blobs::countLeftOnRemote() {
    return *store_.sql.value<int>("SELECT count(*) FROM blobs WHERE in_head AND state = 3");
}

int Blobs::countUnfetched() {
    return *store_.sql.value<int>(
        "SELECT count(*) FROM blobs WHERE due IS NOT NULL AND (state = ? OR (state = ? AND (wanted OR ?)))",
        BlobState::LeftOnRemote, BlobState::Missing, fetching() == Fetching::WhenWanted);
}

Fetching Blobs::fetching() {
    return store_.sql.value<Fetching>("SELECT fetching FROM profile").value_or(Fetching::AtOnce);
}

void Blobs::setFetching(Fetching fetching) {
    if (fetching == Fetching::WhenWanted &&
        store_.sql.value<bool>("SELECT 1 FROM folder_links WHERE active AND note IS NULL")) {
        throw Rollback(
            {Cause::Invalid, Message::tr("A linked folder needs every attachment. Unlink it first.")});
    }
    store_.sql.run("UPDATE profile SET fetching = ?", fetching);
    if (fetching == Fetching::AtOnce) {
        store_.sql.run("UPDATE blobs SET state = ?, due = ?, wanted = 1 WHERE state = ?", BlobState::Missing,
                       store_.now(), BlobState::LeftOnRemote);
    }
}

void Blobs::markMissing(const BlobId& id) {
    store_.sql.run("UPDATE blobs SET state = ?, due = ? WHERE id = ? AND state <> ?", BlobState::Missing,
                   store_.now(), id, BlobState::Missing);
}

int Blobs::countAttempt(const BlobId& id, const QString& error) {
    store_.sql.run("UPDATE blobs SET attempts = attempts + 1, last_error = ? WHERE id = ?", error, id);
    return store_.sql.value<int>("SELECT attempts FROM blobs WHERE id = ?", id).value_or(1);
}

void Blobs::noteError(const BlobId& id, const QString& error) {
    store_.sql.run("UPDATE blobs SET last_error = ? WHERE id = ?", error, id);
}

void Blobs::postpone(const BlobId& id, Duration delay) {
    store_.sql.run("UPDATE blobs SET due = ? WHERE id = ?", Time(store_.now() + delay), id);
}

void Blobs::cancelDelays() {
    // Someone who asks for a sync may be missing a file.
    const BlobFiles onDisk = files();
    for (const BlobId& id : store_.sql.column<BlobId>("SELECT id FROM blobs WHERE in_head AND state = ?",
                                                      BlobState::Transferred)) {
        if (!QFile::exists(onDisk.path(id))) {
            markMissing(id);
        }
    }
    // A blob that was just sent is due for one more question. The routine checks lie much further ahead.
    constexpr Duration soon = 1h;
    store_.sql.run("UPDATE blobs SET due = ? WHERE in_head AND (state < 2 OR due < ?)", store_.now(),
                   Time(store_.now() + soon));
}

void Blobs::doubtRemote() {
    store_.sql.run(
        "UPDATE blobs SET state = iif(state IN (?, ?), ?, ?), due = ?, attempts = 0, last_error = ''",
        BlobState::Unsent, BlobState::Transferred, BlobState::Unsent, BlobState::Missing, store_.now());
}

void Blobs::recheckRemote() {
    store_.sql.run("UPDATE blobs SET due = ? WHERE in_head AND state = ?", store_.now(),
                   BlobState::Transferred);
}

void Blobs::recheckUsedBy(const DocumentId& document) {
    store_.sql.run("UPDATE blobs SET due = ? WHERE state = ? AND id IN (SELECT blob FROM documents "
                   "JOIN blob_uses ON blob_uses.document = documents.id AND revision = head "
                   "JOIN blob_records ON record = blob_records.document WHERE documents.id = ?)",
                   store_.now(), BlobState::Transferred, document);
}

void Blobs::markPlain(const BlobId& id) {
    store_.sql.run("UPDATE blobs SET plain = 1 WHERE id = ? AND NOT plain", id);
}

void Blobs::suspectPlainCopies() {
    store_.sql.run("UPDATE blobs SET plain = 1 WHERE state IN (?, ?)", BlobState::Missing,
                   BlobState::LeftOnRemote);
}

void Blobs::forgetCopies() {
    store_.sql.run("UPDATE blobs SET plain = 0, retired = 0, key_version = 0");
}

std::optional<std::vector<BlobId>> Blobs::onlyPlain() {
    if (store_.sql.value<bool>("SELECT 1 FROM blobs WHERE in_head AND state = ? AND NOT plain LIMIT 1",
                               BlobState::Missing)) {
        return std::nullopt;
    }
    return store_.sql.column<BlobId>("SELECT id FROM blobs WHERE plain AND state <> ? AND due IS NOT NULL",
                                     BlobState::Transferred);
}

bool Blobs::markSealed(const BlobId& id) {
    return store_.sql.run("UPDATE blobs SET plain = 0 WHERE id = ? AND plain", id) > 0;
}

std::vector<SpareBlob> Blobs::retired(int limit) {
    // One that has been replaced stays until the remote has its successor.
    return spareBlobsIn(store_.sql.query(
        "SELECT id, plain, key_version FROM blobs WHERE retired AND NOT in_head AND id NOT IN (SELECT "
        "spent_blobs.blob FROM spent_blobs JOIN blob_records ON document = record JOIN blobs AS successor ON "
        "successor.id = blob_records.blob WHERE successor.in_head AND successor.state < 2) LIMIT ?",
        limit));
}

void Blobs::release(const DocumentId& record) {
    store_.sql.run(
        "INSERT OR REPLACE INTO spent_blobs SELECT blob, NULL FROM blob_records WHERE document = ?", record);
}

bool Blobs::hasSuccessor(const DocumentId& record) {
    Blob blob;
    BlobState state = BlobState::Missing;
    bool isInHead = false;
    store_.sql
        .query("SELECT id, size, state, in_head FROM blob_records JOIN blobs ON id = blob WHERE document = ?",
               record)
        .nextInto(blob.id, blob.size, state, isInHead);
    // One that only a history uses is never sent.
    return !isInHead || state == BlobState::LeftOnRemote || files().has(blob);
}

void Blobs::removeSpent() {
    std::vector<std::pair<BlobId, std::optional<DocumentId>>> spent;
    Rows rows =
        store_.sql.query("SELECT blob, record FROM spent_blobs JOIN blobs ON id = blob WHERE NOT retired");
    for (std::pair<BlobId, std::optional<DocumentId>> next; rows.nextInto(next.first, next.second);) {
        spent.push_back(next);
    }
    for (const auto& [id, record] : spent) {
        if (isUsed(store_.sql, id)) {
            store_.sql.run("DELETE FROM spent_blobs WHERE blob = ?", id);
        } else if (!record || hasSuccessor(*record)) {
            if (const Status removed = files().remove(id); !removed) {
                throw Rollback(removed.error());
            }
            store_.sql.run(
                "UPDATE blobs SET state = ?, due = NULL, unused_since = NULL, retired = 1 WHERE id = ?",
                BlobState::Missing, id);
        }
    }
}

void Blobs::markDropped(const BlobId& id) {
    store_.sql.run("DELETE FROM spent_blobs WHERE blob = ?", id);
    store_.sql.run("UPDATE blobs SET plain = 0, retired = 0, key_version = 0 WHERE id = ?", id);
}

void Blobs::markUnderKey(const BlobId& id, int keyVersion) {
    store_.sql.run("UPDATE blobs SET key_version = ? WHERE id = ? AND key_version = 0", keyVersion, id);
}

void Blobs::suspectRetiredCopies() {
    store_.sql.run("UPDATE blobs SET key_version = 1 WHERE key_version = 0 AND state IN (?, ?)",
                   BlobState::Missing, BlobState::LeftOnRemote);
}

std::vector<SpareBlob> Blobs::outdated(int keyVersion, int limit) {
    return spareBlobsIn(store_.sql.query("SELECT id, 0, key_version FROM blobs WHERE key_version > 0 AND "
                                         "key_version < ? AND (state IN (?, ?) OR due IS NULL) LIMIT ?",
                                         keyVersion, BlobState::Transferred, BlobState::LeftOnRemote, limit));
}

void Blobs::markOnlyUnderKey(const BlobId& id, int keyVersion) {
    store_.sql.run("UPDATE blobs SET key_version = ? WHERE id = ?", keyVersion, id);
}

BlobCounts Blobs::counts() {
    BlobCounts counts;
    store_.sql
        .query("SELECT total(state = ?), total(state = ?), total(last_error <> ''), "
               "total(last_error <> '' AND attempts >= 3) FROM blobs WHERE in_head AND state < 2",
               BlobState::Unsent, BlobState::Missing)
        .nextInto(counts.unsent, counts.awaited, counts.failed, counts.stuck);
    return counts;
}

std::vector<BlobInTransit> Blobs::inTransit(int limit) {
    Rows rows =
        store_.sql.query("SELECT id, state = ?, attempts, last_error, due FROM blobs WHERE in_head AND "
                         "state < 2 ORDER BY last_error = '', attempts DESC, id LIMIT ?",
                         BlobState::Unsent, limit);
    std::vector<BlobInTransit> found;
    for (BlobInTransit next;
         rows.nextInto(next.id, next.isUnsent, next.attempts, next.lastError, next.due);) {
        found.push_back(next);
    }
    return found;
}

QString Blobs::lastError() {
    const auto first = inTransit(1);
    return first.empty() ? QString() : first.front().lastError;
}

std::vector<DocumentId> Blobs::usersOf(const DocumentId& record) {
    return store_.sql.column<DocumentId>(
        "SELECT id FROM blob_uses JOIN documents ON id = document AND head = revision WHERE record = ?",
        record);
}

Status cleanUpBlobs(Store& store) {
    const Time now = store.environment().clock->now();
    for (QDirIterator folder(BlobFiles(store.path()).folder(), QDir::Files); folder.hasNext();) {
        const QFileInfo file = folder.nextFileInfo();
        const BlobId id{file.fileName()};
        Status done = Done{};
        if (!BlobFiles::isId(id.text)) {
            // Left by a transfer, or by a process that ended while it was attaching.
            const bool isLeftOver = id.text.endsWith(".part"_L1) || id.text.startsWith("new-"_L1);
            const Time changed = fromMilliseconds(file.lastModified().toMSecsSinceEpoch());
            done = isLeftOver && now - changed > unusedBlobLifetime ? removeFile(file.filePath()) : Done{};
        } else if (const auto used = store.read([&](StoreTransaction& open) { return isUsed(open.sql, id); });
                   !used || !*used) {
            done = store.write([&](StoreTransaction& open) { retire(open, id, file); });
        }
        if (!done) {
            return done;
        }
    }
    return Done{};
}

} // namespace satchel
