#include "sync/server/storage/storage_copies.h"

#include <QDir>
#include <QTemporaryDir>

namespace satchel::server {
namespace {

using Number = qint64;
using Text = QString;
using Bytes = QByteArray;

struct Copier {
    Transaction& from;
    Transaction& to;

    template <class... Column>
    void copy(Sql select, Sql insert) const {
        std::tuple<Column...> row;
        Rows rows = from.query(select);
        while (std::apply([&](Column&... cells) { return rows.nextInto(cells...); }, row)) {
            std::apply([&](const Column&... cells) { to.run(insert, cells...); }, row);
        }
    }
};

// Tokens, marks and idempotency results go along, so devices cannot tell the copy from the original.
void copyEverything(Transaction& from, Transaction& to) {
    if (to.value<bool>("SELECT 1 FROM users LIMIT 1")) {
        throw Rollback({Cause::Invalid, Message::tr("The destination has users already, and was left as it "
                                                    "is. Choose a new folder or an empty database.")});
    }
    if (to.dialect() == Dialect::Postgres) {
        to.run("SELECT set_config('idle_in_transaction_session_timeout', '0', true)");
    }
    const Copier tables{from, to};
    tables.copy<Number, Text, Text, Number, std::optional<Number>>(
        "SELECT * FROM users", "INSERT INTO users VALUES (?, ?, ?, ?, ?)");
    tables.copy<Bytes, Number, Bytes, Text, Number, Number>("SELECT * FROM sessions",
                                                            "INSERT INTO sessions VALUES (?, ?, ?, ?, ?, ?)");
    tables.copy<Number, Number, Text>("SELECT * FROM commits", "INSERT INTO commits VALUES (?, ?, ?)");
    tables.copy<Number, Bytes, Number, Number, Text, Bytes, Bytes>(
        "SELECT * FROM documents", "INSERT INTO documents VALUES (?, ?, ?, ?, ?, ?, ?)");
    tables.copy<Number, Number, Bytes, Bytes, Number, Text>(
        "SELECT * FROM revisions", "INSERT INTO revisions VALUES (?, ?, ?, ?, ?, ?)");
    tables.copy<Number, Text, Bytes, Number, Bytes, Number>(
        "SELECT * FROM operations", "INSERT INTO operations VALUES (?, ?, ?, ?, ?, ?)");
    tables.copy<Number, Text>("SELECT * FROM key_files", "INSERT INTO key_files VALUES (?, ?)");
    tables.copy<Number, Text, Number, Number>("SELECT * FROM blobs", "INSERT INTO blobs VALUES (?, ?, ?, ?)");
    tables.copy<Number, Text, Number, Bytes, Bytes>("SELECT * FROM chunks",
                                                    "INSERT INTO chunks VALUES (?, ?, ?, ?, ?)");
    tables.copy<Number, Bytes, Text>("SELECT * FROM blob_uses", "INSERT INTO blob_uses VALUES (?, ?, ?)");
    if (to.dialect() == Dialect::Postgres) {
        to.run("SELECT setval(pg_get_serial_sequence('users', 'id'), max(id)) FROM users");
    }
}

// Within the source's transaction, which a failure ends too.
void copyInto(Database& destination, Transaction& from) {
    if (const Status copied = destination.write([&](Transaction& to) { copyEverything(from, to); });
        !copied) {
        throw Rollback(copied.error());
    }
}

Result<std::unique_ptr<SqliteDatabase>> openExisting(const StoragePlace& place) {
    const Status exists = requireFile(place);
    return exists ? openStorageFile(place.sqliteFile()) : exists.error();
}

// An empty one would replace the last good backup.
void requireUsers(Transaction& sql) {
    refuseIfMoved(sql);
    if (!sql.value<bool>("SELECT 1 FROM users LIMIT 1")) {
        throw Rollback(
            {Cause::Invalid, Message::tr("The database holds no users, so there is nothing to back up.")});
    }
}

Status backUpPostgres(const StoragePlace& place, const QString& file) {
    const auto source = openStorage(place);
    if (Status usable = source ? (*source)->read(&requireUsers) : source.error(); !usable) {
        return usable;
    }
    const QTemporaryDir scratch(file + ".XXXXXX"_L1);
    if (!scratch.isValid()) {
        return Error{Cause::Storage,
                     Message::tr("Cannot write beside %1: %2").arg(file, scratch.errorString())};
    }
    const auto copy = openStorageFile(scratch.filePath(u"server.db"_s));
    const Status copied =
        copy ? (*source)->read([&](Transaction& from) { copyInto(**copy, from); }) : copy.error();
    return copied ? (*copy)->copyTo(file) : copied;
}

} // namespace

Status backUp(const StoragePlace& place, const QString& file) {
    const QFileInfo target(file);
    const bool isInDataFolder = !place.dataFolder.isEmpty() && target.dir() == QDir(place.dataFolder);
    if (target.isDir() || (isInDataFolder && target.fileName().startsWith("server.db"_L1))) {
        return Error{Cause::Invalid, Message::tr("Name a file for the backup, and not the server's own.")};
    }
    if (place.dialect() == Dialect::Postgres) {
        return backUpPostgres(place, file);
    }
    const auto source = openExisting(place);
    const Status current = source ? (*source)->read(&requireUsers) : source.error();
    return current ? (*source)->copyTo(file) : current;
}

Status restore(const StoragePlace& place, const QString& file) {
    if (QFileInfo(file + "-wal"_L1).size() > 0) {
        return Error{Cause::Invalid,
                     Message::tr("%1 is a server's own database, and part of it is in another file. Make a "
                                 "backup of it with “backup”, and restore that.")
                         .arg(file)};
    }
    // Opening a file changes it, so a copy is opened.
    const QTemporaryDir scratch;
    const QString copy = scratch.filePath(u"backup"_s);
    if (QFile original(file);
        !original.copy(copy) || !QFile::setPermissions(copy, QFile::ReadOwner | QFile::WriteOwner)) {
        return Error{
            Cause::Storage,
            Message::tr("Cannot copy %1 to %2: %3").arg(file, QDir::tempPath(), original.errorString())};
    }
    const auto source = openStorageFile(copy);
    const Status sound = source ? (*source)->checkIntegrity() : source.error();
    if (!sound) {
        return Error{sound.error().cause,
                     sound.error().cause == Cause::Damaged
                         ? Message::tr("%1 is damaged, or is not a backup.").arg(file)
                         : QString(sound.error().message).replace(QDir::toNativeSeparators(copy), file)};
    }
    return (*source)->read([&](Transaction& from) {
        if (!from.value<bool>("SELECT 1 FROM users LIMIT 1")) {
            throw Rollback({Cause::Invalid,
                            Message::tr("%1 holds no users, so there is nothing to restore.").arg(file)});
        }
        const auto destination = openStorage(place);
        if (!destination) {
            throw Rollback(destination.error());
        }
        copyInto(**destination, from);
    });
}

Status moveToPostgres(const StoragePlace& place) {
    const auto source = openExisting(place);
    const auto destination = source ? openStorage(place) : source.error();
    if (!destination) {
        return destination.error();
    }
    // As a write, so that a server that still runs can acknowledge nothing that the copy lacks.
    return (*source)->write([&](Transaction& from) {
        if (from.value<bool>("SELECT 1 FROM moved")) {
            throw Rollback({Cause::Invalid, Message::tr("This folder's data has been moved already.")});
        }
        from.run("INSERT INTO moved (created) VALUES (?)", Environment::system().clock->now());
        copyInto(**destination, from);
    });
}

} // namespace satchel::server
