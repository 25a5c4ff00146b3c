#pragma once

#include "sync/server/storage/storage.h"

#include <QTemporaryDir>

namespace satchel::test {

// SQLite, unless SATCHEL_TEST_DATABASE is "postgres".
Dialect testedDialect();

// A server's empty folder or database.
class ServerStorage {
public:
    explicit ServerStorage(Dialect dialect = testedDialect());
    explicit ServerStorage(const QString& postgresUrl) : place_{folder_.path(), postgresUrl} {}

    const server::StoragePlace& place() const { return place_; }
    // For RawDatabase.
    QString address() const {
        return place_.postgresUrl.isEmpty() ? place_.sqliteFile() : place_.postgresUrl;
    }
    QStringList arguments() const;

    // For these two, nothing may have SQLite's file open. An empty backup wipes it.
    QByteArray backUp() const;
    void restore(const QByteArray& backup);

private:
    QTemporaryDir folder_;
    server::StoragePlace place_;
};

} // namespace satchel::test
