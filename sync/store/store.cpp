#include "sync/store/store.h"

#include "sync/store/blobs.h"
#include "sync/store/document.h"
#include "sync/store/folding.h"
#include "sync/store/migrations.h"
#include "sync/store/purges.h"
#include "sync/store/remote_index.h"
#include "sync/store/store_file.h"

#include <QDir>
#include <QSysInfo>

namespace satchel {
namespace {

constexpr qint32 applicationId = 0x53617463; // "Satc"

void createDocumentTables(Transaction& sql) {
    sql.run(R"(CREATE TABLE documents (
        id BLOB PRIMARY KEY,
        head BLOB,              -- this device's version; NULL if only an unreadable one has arrived
        base BLOB,              -- the version that the remote is known to hold
        base_etag TEXT,
        changed INTEGER NOT NULL -- rises with every change, so that views can catch up
    ) WITHOUT ROWID)");
    sql.run("CREATE INDEX documents_by_change ON documents (changed)");
    sql.run(R"(CREATE TABLE revisions (
        document BLOB NOT NULL,
        id BLOB NOT NULL,
        parents BLOB NOT NULL,
        exposure INTEGER NOT NULL,
        PRIMARY KEY (document, id)
    ) WITHOUT ROWID)");
    // Revisions that came before the part of the graph that says how they stand to the heads.
    sql.run(R"(CREATE TABLE early_revisions (
        document BLOB NOT NULL,
        revision BLOB NOT NULL,
        since INTEGER NOT NULL,
        PRIMARY KEY (document, revision)
    ) WITHOUT ROWID)");
    // Heads that are concurrent with the document's own and do not merge with it.
    sql.run(R"(CREATE TABLE conflicts (
        document BLOB NOT NULL,
        revision BLOB NOT NULL,
        PRIMARY KEY (document, revision)
    ) WITHOUT ROWID)");
}

void createHistoryTables(Transaction& sql) {
    sql.run(R"(CREATE TABLE history (
        position INTEGER PRIMARY KEY,
        document BLOB NOT NULL,
        revision BLOB NOT NULL,
        device BLOB,
        authors TEXT NOT NULL,
        origin INTEGER,         -- NULL if the payload cannot be read
        time INTEGER NOT NULL,
        keep INTEGER NOT NULL DEFAULT 0,
        key_id TEXT,            -- set while the payload is encrypted
        compressed INTEGER NOT NULL DEFAULT 0,
        payload BLOB NOT NULL,  -- last, so that the other columns are read without it
        UNIQUE (document, revision)
    ))");
    sql.run("CREATE TABLE thinning (document BLOB PRIMARY KEY, due INTEGER NOT NULL) WITHOUT ROWID");
    sql.run(R"(CREATE TABLE merge_marks (
        document BLOB PRIMARY KEY,
        merged BLOB NOT NULL,
        mine BLOB NOT NULL,
        theirs BLOB NOT NULL,
        other_device TEXT NOT NULL,
        time INTEGER NOT NULL
    ) WITHOUT ROWID)");
}

void createSyncTables(Transaction& sql) {
    sql.run(R"(CREATE TABLE outbox (
        position INTEGER PRIMARY KEY AUTOINCREMENT,
        document BLOB NOT NULL UNIQUE,
        account TEXT,           -- NULL until the first sign-in
        state INTEGER NOT NULL,
        revision BLOB,
        operation BLOB,
        base_etag TEXT,
        attempts INTEGER NOT NULL DEFAULT 0,
        strikes INTEGER NOT NULL DEFAULT 0, -- failures while the remote answered other requests
        last_error TEXT,
        first_attempt INTEGER,
        next_attempt INTEGER,
        lease_owner BLOB,
        lease_expiry INTEGER
    ))");
    sql.run("CREATE INDEX outbox_by_state ON outbox (state)");
    sql.run("CREATE INDEX outbox_in_order ON outbox (strikes, position) WHERE state IN (0, 1)");
    // Apart from the entry, so that counting an attempt does not rewrite a large note.
    sql.run(R"(CREATE TABLE outbox_payloads (
        position INTEGER PRIMARY KEY REFERENCES outbox ON DELETE CASCADE,
        envelope BLOB NOT NULL, -- as JSON, with an empty payload
        payload BLOB NOT NULL
    ))");
    sql.run(R"(CREATE TABLE link (
        id INTEGER PRIMARY KEY CHECK (id = 1),
        address TEXT NOT NULL,
        user TEXT NOT NULL,
        fingerprint TEXT NOT NULL, -- of a certificate that the user trusts for this address
        credential TEXT,        -- where the token is kept, never the token; NULL after signing out
        epoch INTEGER NOT NULL,
        key_lifetime INTEGER NOT NULL,
        cursor TEXT,
        seen TEXT,
        libraries TEXT NOT NULL,
        encryption INTEGER NOT NULL,
        key_ring TEXT,          -- where the keys are kept, never the keys
        keys_in_use TEXT NOT NULL,
        replacing_plain INTEGER NOT NULL,
        contact INTEGER NOT NULL,
        last_error TEXT NOT NULL,
        failed_rounds INTEGER NOT NULL,
        fault TEXT NOT NULL,
        warning TEXT NOT NULL
    ))");
    sql.run("CREATE TABLE key_files (file TEXT PRIMARY KEY) WITHOUT ROWID");
}

void createServiceTables(Transaction& sql) {
    sql.run(
        "CREATE TABLE tickets (issued INTEGER NOT NULL, urgent INTEGER NOT NULL, served INTEGER NOT NULL, "
        "pulses INTEGER NOT NULL)");
    sql.run("INSERT INTO tickets VALUES (0, 0, 0, 0)");
    sql.run(R"(CREATE TABLE sync_log (
        position INTEGER PRIMARY KEY,
        first INTEGER NOT NULL,
        last INTEGER NOT NULL,
        rounds INTEGER NOT NULL,
        contact INTEGER NOT NULL,
        sent INTEGER NOT NULL,
        received INTEGER NOT NULL,
        rejected INTEGER NOT NULL,
        error TEXT NOT NULL
    ))");
}

void createFirstVersion(Transaction& sql, Environment environment) {
    createDocumentTables(sql);
    createHistoryTables(sql);
    Blobs::createTables(sql);
    createSyncTables(sql);
    RemoteIndex::createTables(sql);
    createServiceTables(sql);
    sql.run(R"(CREATE TABLE profile (
        id INTEGER PRIMARY KEY CHECK (id = 1),
        device BLOB NOT NULL,
        device_name TEXT NOT NULL,
        paused INTEGER NOT NULL DEFAULT 0,
        paused_when_metered INTEGER NOT NULL DEFAULT 0,
        always_asks INTEGER NOT NULL DEFAULT 0,
        projection_version INTEGER
    ))");
    sql.run("INSERT INTO profile (id, device, device_name) VALUES (1, ?, ?)",
            DeviceId::generate(*environment.random), QSysInfo::machineHostName());
}

bool isProjectionCurrent(StoreTransaction& store) {
    return store.sql.value<int>("SELECT projection_version FROM profile") == store.kinds.projectionVersion();
}

void updateProjection(StoreTransaction& store) {
    if (isProjectionCurrent(store)) {
        return;
    }
    store.kinds.resetProjection(store.sql);
    for (Rows rows = store.sql.query("SELECT id FROM documents WHERE head IS NOT NULL"); rows.next();) {
        const auto id = rows.take<DocumentId>();
        const Revision head = *Document(store, id).head();
        store.kinds.project(store.sql, id, std::nullopt, head.content);
        // Satchel 0.1.0 kept such versions, and did not know what they ask.
        if (const Secrecy secrecy = store.kinds.sealing().secrecyOf(store.sql, head.content);
            secrecy != Secrecy::Plain && History(store, id).secrecyOf(head.id) == Secrecy::Plain) {
            History(store, id).setSecrecy(head.id, secrecy == Secrecy::Erasing ? secrecy : Secrecy::Sealed);
            Purges(store.sql).setUnfinished(id, true);
        }
    }
    store.kinds.finishProjection(store, DocumentKinds::Effort::Any);
    store.sql.run("UPDATE profile SET projection_version = ?", store.kinds.projectionVersion());
}

} // namespace

Device thisDevice(Transaction& sql) {
    Device device;
    sql.query("SELECT device, device_name FROM profile").nextInto(device.id, device.name);
    return device;
}

void renameThisDevice(Transaction& sql, const QString& name) {
    sql.run("UPDATE profile SET device_name = ?", name);
}

Pauses loadPauses(Transaction& sql) {
    Pauses pauses;
    sql.query("SELECT paused, paused_when_metered FROM profile").nextInto(pauses.byUser, pauses.whenMetered);
    return pauses;
}

void savePauses(Transaction& sql, const Pauses& pauses) {
    sql.run("UPDATE profile SET paused = ?, paused_when_metered = ?", pauses.byUser, pauses.whenMetered);
}

Schema storeSchema(Environment environment) {
    return {
        applicationId,
        {[environment](Transaction& sql) { createFirstVersion(sql, environment); }, migrateToSecondVersion}};
}

Result<Store> Store::open(const QString& path, const DocumentKinds& kinds, Environment environment) {
    if (isDatabaseLost(path)) {
        return Error{Cause::Damaged,
                     Message::tr("The database %1 is damaged: it is empty or gone. Restore it from a backup.")
                         .arg(QDir::toNativeSeparators(path))};
    }
    // The derived tables are part of the migration, so that a full disk leaves no file half done, and so that
    // the copy that is read instead has them.
    Schema schema = storeSchema(environment);
    schema.migrations.back() = [migrate = schema.migrations.back(), &kinds, environment,
                                path](Transaction& sql) {
        migrate(sql);
        StoreTransaction store{sql, kinds, environment, path};
        updateProjection(store);
    };
    auto database = SqliteDatabase::open(path, schema);
    if (!database) {
        return database.error();
    }
    Store store(*std::move(database), kinds, environment);
    if (const Status refreshed = store.refreshProjection(); !refreshed) {
        return refreshed.error();
    }
    return store;
}

Status Store::copyTo(const QString& path) {
    const Status kept = keepHeadsUnfolded(*this);
    return kept ? database_->copyTo(path) : kept;
}

Status Store::refreshProjection() {
    const auto current = read(&isProjectionCurrent);
    if (!current) {
        return current.error();
    }
    return *current ? Done{} : write(&updateProjection);
}

} // namespace satchel
