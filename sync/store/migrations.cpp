#include "sync/store/migrations.h"

#include "sync/store/compression.h"
#include "sync/store/history.h"
#include "sync/store/outbox.h"
#include "sync/store/revision_log.h"

namespace satchel {
namespace {

void createTables(Transaction& sql) {
    sql.run(R"(CREATE TABLE merge_bases (
        position INTEGER PRIMARY KEY,
        document BLOB NOT NULL,
        id BLOB NOT NULL,       -- made from the revisions that it combines, as an automatic merge's is
        time INTEGER NOT NULL,
        payload BLOB NOT NULL,  -- compressed
        UNIQUE (document, id)
    ))");
    sql.run("CREATE TABLE deferred_merges (document BLOB PRIMARY KEY) WITHOUT ROWID");
    sql.run(R"(CREATE TABLE graph_cuts (
        document BLOB PRIMARY KEY,
        version BLOB NOT NULL,
        stage INTEGER NOT NULL,
        time INTEGER NOT NULL
    ) WITHOUT ROWID)");
    // Documents that another device is waiting to write, or that have been sent very often.
    sql.run("CREATE TABLE write_pauses (document BLOB PRIMARY KEY, until INTEGER NOT NULL) WITHOUT ROWID");
}

void createFolderTables(Transaction& sql) {
    sql.run("CREATE TABLE held_versions (document BLOB NOT NULL, holder INTEGER NOT NULL, revision BLOB NOT "
            "NULL, PRIMARY KEY (document, holder, revision)) WITHOUT ROWID");
    sql.run(R"(CREATE TABLE folder_links (
        id INTEGER PRIMARY KEY,
        path TEXT NOT NULL,
        note BLOB,              -- set for the folder of one note that another program edits
        active INTEGER NOT NULL,
        seen INTEGER NOT NULL   -- the latest change that has gone into folder_queue
    ))");
    sql.run("CREATE TABLE folder_queue (link INTEGER NOT NULL, document BLOB NOT NULL, "
            "PRIMARY KEY (link, document)) WITHOUT ROWID");
    sql.run(R"(CREATE TABLE folder_files (
        link INTEGER NOT NULL,
        document BLOB NOT NULL,
        state INTEGER NOT NULL,
        path TEXT NOT NULL,
        path_key TEXT NOT NULL,
        stamp INTEGER NOT NULL,
        digest TEXT NOT NULL,
        revision BLOB,
        wanted TEXT NOT NULL,
        shown TEXT NOT NULL,
        encoding INTEGER NOT NULL,
        line_end INTEGER NOT NULL,
        next_digest TEXT NOT NULL,
        next_revision BLOB,
        past TEXT NOT NULL,
        PRIMARY KEY (link, document)
    ) WITHOUT ROWID)");
    sql.run("CREATE INDEX folder_files_by_path ON folder_files (link, state, path, stamp)");
    sql.run("CREATE INDEX folder_files_by_key ON folder_files (link, path_key)");
}

void addKeyVersions(Transaction& sql) {
    sql.run("ALTER TABLE link ADD COLUMN former_keys TEXT NOT NULL DEFAULT ''");
    // The id of a batch's key, where it is known.
    sql.run("ALTER TABLE remote_files ADD COLUMN key TEXT NOT NULL DEFAULT ''");
    // The earliest version of a key under which the remote may hold it; 0 for none.
    sql.run("ALTER TABLE blobs ADD COLUMN key_version INTEGER NOT NULL DEFAULT 0");
    sql.run("UPDATE blobs SET key_version = 1 WHERE EXISTS (SELECT 1 FROM link WHERE encryption <> 0)");
}

void createPurgeTables(Transaction& sql) {
    sql.run("ALTER TABLE history ADD COLUMN secrecy INTEGER NOT NULL DEFAULT 0");
    sql.run("CREATE INDEX history_with_secrecy ON history (document, secrecy) WHERE secrecy > 0");
    sql.run(R"(CREATE TABLE purges (
        document BLOB PRIMARY KEY,
        revision BLOB,          -- all that is older has to leave the remote; NULL while there are several heads
        in_profile INTEGER NOT NULL DEFAULT 0, -- rises with each purge; 0 once its traces are gone
        on_remote INTEGER NOT NULL DEFAULT 0,
        unfinished INTEGER NOT NULL DEFAULT 0  -- a version has had to stay as it is for now
    ) WITHOUT ROWID)");
    sql.run("CREATE INDEX purges_in_profile ON purges (in_profile) WHERE in_profile > 0");
    sql.run("CREATE INDEX purges_on_remote ON purges (document) WHERE on_remote");
    sql.run("CREATE INDEX purges_unfinished ON purges (document) WHERE unfinished");
    // Those that erased versions have used.
    sql.run("CREATE TABLE released_records (record BLOB PRIMARY KEY) WITHOUT ROWID");
    // Sealed ones whose lock the user has removed on this device. No other device's word opens one.
    sql.run("CREATE TABLE records_to_open (record BLOB PRIMARY KEY) WITHOUT ROWID");
    // The key that this device seals for while it has none: the last that was opened here, or the first seen.
    sql.run("CREATE TABLE pinned_lock (only INTEGER PRIMARY KEY CHECK (only = 1), lock TEXT NOT NULL)");
    sql.run(R"(CREATE TABLE spent_blobs (
        blob TEXT PRIMARY KEY,
        record BLOB             -- which stands for other bytes now; NULL if the bytes were erased
    ) WITHOUT ROWID)");
    // The histories of these have been erased, but not yet their traces.
    sql.run(
        "INSERT OR IGNORE INTO thinning SELECT document, 0 FROM history JOIN documents ON id = document AND "
        "head = revision WHERE length(payload) < 1000 AND instr(payload, CAST('\"fields\":null' AS BLOB))");
}

// Version 1 had earlier versions in qCompress's form, the latest plain, and another copy of each frozen one.
void compressPayloads(Transaction& sql) {
    for (const qint64 position : sql.column<qint64>("SELECT position FROM history")) {
        bool isDeflated = false;
        QByteArray payload;
        sql.query("SELECT compressed, payload FROM history WHERE position = ?", position)
            .nextInto(isDeflated, payload);
        sql.run("UPDATE history SET payload = ? WHERE position = ?",
                compressed(isDeflated ? qUncompress(payload) : payload), position);
    }
    sql.run("ALTER TABLE history DROP COLUMN compressed");
    // Of a frozen write, as JSON. Its payload is in the history.
    sql.run("ALTER TABLE outbox ADD COLUMN envelope BLOB");
    sql.run("UPDATE outbox SET envelope = (SELECT envelope FROM outbox_payloads WHERE position = "
            "outbox.position)");
    sql.run("DROP TABLE outbox_payloads");
}

// Version 1 put all the ancestry into one write, which the remote refused for good once it was too large.
void retryOversizedWrites(Transaction& sql) {
    for (const DocumentId& document : sql.column<DocumentId>(
             "SELECT document FROM outbox WHERE (SELECT count(*) FROM revisions WHERE document = "
             "outbox.document AND exposure = ?) > ?",
             UploadState::MaybeSent, api::maxInlineAncestry)) {
        // Unless the device has had to forget what an earlier remote held, no other device stands at one of
        // these revisions, so they may be folded.
        if (sql.value<bool>("SELECT 1 FROM documents, link WHERE documents.id = ? AND (base IS NOT NULL OR "
                            "epoch <= 1)",
                            document)) {
            sql.run("UPDATE revisions SET exposure = ? WHERE document = ? AND exposure = ?",
                    UploadState::Private, document, UploadState::MaybeSent);
        }
        // A frozen write may have arrived, and then a merge needs its content.
        sql.run("UPDATE history SET keep = max(keep, ?) WHERE (document, revision) IN (SELECT document, "
                "revision FROM outbox WHERE document = ?)",
                Keep::Landmark, document);
        sql.run(
            "UPDATE outbox SET state = ?, revision = NULL, operation = NULL, envelope = NULL, strikes = 0, "
            "last_error = '', "
            "next_attempt = NULL, lease_owner = NULL, lease_expiry = NULL WHERE document = ? AND state IN "
            "(?, ?)",
            EntryState::Unverified, document, EntryState::Frozen, EntryState::Rejected);
    }
}

} // namespace

void migrateToSecondVersion(Transaction& sql) {
    createTables(sql);
    createFolderTables(sql);
    sql.run("ALTER TABLE link ADD COLUMN stores_files INTEGER NOT NULL DEFAULT 0");
    sql.run("UPDATE link SET stores_files = address NOT LIKE 'http%'");
    // Where the proxy's password is kept, never the password.
    sql.run("ALTER TABLE profile ADD COLUMN proxy_credential TEXT");
    sql.run("ALTER TABLE profile ADD COLUMN fetching INTEGER NOT NULL DEFAULT 0");
    // Whether someone has asked for it on this device.
    sql.run("ALTER TABLE blobs ADD COLUMN wanted INTEGER NOT NULL DEFAULT 0");
    sql.run("CREATE INDEX blobs_left_on_remote ON blobs (id) WHERE in_head AND state = 3");
    addKeyVersions(sql);
    createPurgeTables(sql);
    compressPayloads(sql);
    retryOversizedWrites(sql);
}

} // namespace satchel
