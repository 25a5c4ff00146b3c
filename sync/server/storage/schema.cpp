#include "sync/server/storage/schema.h"

namespace satchel::server {
namespace {

void createBlobTables(Transaction& sql) {
    sql.define(R"(CREATE TABLE blobs (
        owner INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
        id TEXT NOT NULL,
        wanted INTEGER NOT NULL, -- when it was last written, asked about, or let go by a document
        released INTEGER NOT NULL, -- 1 once a document has let it go
        PRIMARY KEY (owner, id)
    ) WITHOUT ROWID)");
    sql.define(R"(CREATE TABLE chunks (
        owner INTEGER NOT NULL,
        blob TEXT NOT NULL,
        number INTEGER NOT NULL,
        sha256 BLOB NOT NULL,
        bytes BLOB NOT NULL,
        PRIMARY KEY (owner, blob, number),
        FOREIGN KEY (owner, blob) REFERENCES blobs ON DELETE CASCADE
    ))");
    sql.define(R"(CREATE TABLE blob_uses (
        owner INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
        document BLOB NOT NULL,
        blob TEXT NOT NULL,
        PRIMARY KEY (owner, document, blob)
    ) WITHOUT ROWID)");
    sql.define("CREATE INDEX blob_uses_by_blob ON blob_uses (owner, blob)");
}

void createAccountTables(Transaction& sql) {
    // AUTOINCREMENT: a removed user's id must never pass to another while a request holds it.
    sql.define(R"(CREATE TABLE users (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL UNIQUE,
        password_hash TEXT NOT NULL,
        used_bytes INTEGER NOT NULL,
        quota_bytes INTEGER
    ))");
    sql.define(R"(CREATE TABLE sessions (
        id BLOB PRIMARY KEY,
        owner INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
        token_hash BLOB NOT NULL UNIQUE,
        device_name TEXT NOT NULL,
        created INTEGER NOT NULL,
        last_seen INTEGER NOT NULL
    ))");
    sql.define("CREATE INDEX sessions_by_owner ON sessions (owner)");
    sql.define(R"(CREATE TABLE failed_sign_ins (
        name_hash BLOB NOT NULL,
        address TEXT NOT NULL,
        created INTEGER NOT NULL
    ))");
    sql.define("CREATE INDEX failed_sign_ins_by_name ON failed_sign_ins (name_hash, created)");
    sql.define("CREATE INDEX failed_sign_ins_by_address ON failed_sign_ins (address, created)");
}

void createFirstVersion(Transaction& sql) {
    createAccountTables(sql);
    sql.define(R"(CREATE TABLE commits (
        owner INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
        sequence INTEGER NOT NULL,
        stamp TEXT NOT NULL,
        PRIMARY KEY (owner, sequence)
    ) WITHOUT ROWID)");
    sql.define(R"(CREATE TABLE documents (
        owner INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
        id BLOB NOT NULL,
        first_sequence INTEGER NOT NULL,
        sequence INTEGER NOT NULL,
        stamp TEXT NOT NULL,
        revision BLOB NOT NULL,
        envelope BLOB NOT NULL, -- without its ancestry
        PRIMARY KEY (owner, id),
        UNIQUE (owner, sequence)
    ))");
    sql.define(R"(CREATE TABLE revisions (
        owner INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
        document INTEGER NOT NULL, -- its first_sequence, which unlike its id keeps a page of the feed together
        id BLOB NOT NULL,
        parents BLOB NOT NULL,
        sequence INTEGER NOT NULL, -- the commit that first named it, or last sealed it
        seal TEXT NOT NULL,
        PRIMARY KEY (owner, document, id)
    ) WITHOUT ROWID)");
    sql.define("CREATE INDEX revisions_by_commit ON revisions (owner, document, sequence)");
    sql.define(R"(CREATE TABLE operations (
        owner INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
        idempotency_key TEXT NOT NULL,
        fingerprint BLOB NOT NULL,
        status INTEGER NOT NULL,
        result BLOB NOT NULL,
        created INTEGER NOT NULL,
        PRIMARY KEY (owner, idempotency_key)
    ) WITHOUT ROWID)");
    sql.define("CREATE INDEX operations_by_age ON operations (created)");
    sql.define(R"(CREATE TABLE key_files (
        owner INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
        file TEXT NOT NULL,
        PRIMARY KEY (owner, file)
    ) WITHOUT ROWID)");
    createBlobTables(sql);
    // It has a row once everything has been moved to PostgreSQL, and no more may be written here.
    sql.define("CREATE TABLE moved (created INTEGER NOT NULL)");
}

void migrateToSecondVersion(Transaction& sql) {
    sql.define(R"(CREATE TABLE invitations (
        session BLOB PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
        proof_hash BLOB NOT NULL UNIQUE,
        box TEXT NOT NULL,
        created INTEGER NOT NULL
    ))");
    // How far a user's commits had come at one time.
    sql.define(R"(CREATE TABLE checkpoints (
        owner INTEGER PRIMARY KEY REFERENCES users ON DELETE CASCADE,
        sequence INTEGER NOT NULL,
        created INTEGER NOT NULL
    ))");
    sql.define(R"(CREATE TABLE waiting_writers (
        owner INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
        document BLOB NOT NULL,
        writer BLOB NOT NULL, -- a session's id
        first_try INTEGER NOT NULL,
        last_try INTEGER NOT NULL,
        PRIMARY KEY (owner, document, writer)
    ) WITHOUT ROWID)");
}

} // namespace

Migrations storageMigrations() {
    return {createFirstVersion, migrateToSecondVersion};
}

} // namespace satchel::server
