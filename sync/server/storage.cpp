#include "sync/server/storage.h"

#include <QDir>

namespace satchel::server {
namespace {

constexpr qint32 applicationId = 0x53617453; // "SatS"

void createBlobTables(Transaction& sql) {
    sql.run(R"(CREATE TABLE blobs (
        owner INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
        id TEXT NOT NULL,
        wanted INTEGER NOT NULL, -- when it was last written, asked about, or let go by a document
        PRIMARY KEY (owner, id)
    ) WITHOUT ROWID)");
    sql.run(R"(CREATE TABLE chunks (
        owner INTEGER NOT NULL,
        blob TEXT NOT NULL,
        number INTEGER NOT NULL,
        sha256 BLOB NOT NULL,
        bytes BLOB NOT NULL,
        PRIMARY KEY (owner, blob, number),
        FOREIGN KEY (owner, blob) REFERENCES blobs ON DELETE CASCADE
    ))");
    sql.run(R"(CREATE TABLE blob_uses (
        owner INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
        document BLOB NOT NULL,
        blob TEXT NOT NULL,
        PRIMARY KEY (owner, document, blob)
    ) WITHOUT ROWID)");
    sql.run("CREATE INDEX blob_uses_by_blob ON blob_uses (owner, blob)");
}

void createFirstVersion(Transaction& sql) {
    // AUTOINCREMENT: a removed user's id must never pass to another while a request holds it.
    sql.run(R"(CREATE TABLE users (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL UNIQUE,
        password_hash TEXT NOT NULL
    ))");
    sql.run(R"(CREATE TABLE sessions (
        id BLOB PRIMARY KEY,
        owner INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
        token_hash BLOB NOT NULL UNIQUE,
        device_name TEXT NOT NULL,
        created INTEGER NOT NULL
    ))");
    sql.run(R"(CREATE TABLE commits (
        owner INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
        sequence INTEGER NOT NULL,
        stamp TEXT NOT NULL,
        PRIMARY KEY (owner, sequence)
    ) WITHOUT ROWID)");
    sql.run(R"(CREATE TABLE documents (
        owner INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
        id BLOB NOT NULL,
        sequence INTEGER NOT NULL,
        stamp TEXT NOT NULL,
        envelope BLOB NOT NULL, -- without its ancestry
        PRIMARY KEY (owner, id),
        UNIQUE (owner, sequence)
    ))");
    sql.run(R"(CREATE TABLE revisions (
        owner INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
        document BLOB NOT NULL,
        id BLOB NOT NULL,
        parents BLOB NOT NULL,
        sequence INTEGER NOT NULL, -- the commit that first named it, or last sealed it
        seal TEXT NOT NULL,
        PRIMARY KEY (owner, document, id)
    ) WITHOUT ROWID)");
    sql.run("CREATE INDEX revisions_by_commit ON revisions (owner, document, sequence)");
    sql.run(R"(CREATE TABLE operations (
        owner INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
        idempotency_key TEXT NOT NULL,
        fingerprint BLOB NOT NULL,
        status INTEGER NOT NULL,
        result BLOB NOT NULL,
        created INTEGER NOT NULL,
        PRIMARY KEY (owner, idempotency_key)
    ) WITHOUT ROWID)");
    sql.run("CREATE INDEX operations_by_age ON operations (created)");
    sql.run(R"(CREATE TABLE key_files (
        owner INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
        file TEXT NOT NULL,
        PRIMARY KEY (owner, file)
    ) WITHOUT ROWID)");
    createBlobTables(sql);
}

} // namespace

Result<std::unique_ptr<Database>> openStorage(const QString& dataFolder) {
    if (const Status made = makePrivateFolder(dataFolder); !made) {
        return made.error();
    }
    return Database::open(QDir(dataFolder).absoluteFilePath(u"server.db"_s),
                          {applicationId, {createFirstVersion}, Deletion::Overwrites});
}

} // namespace satchel::server
