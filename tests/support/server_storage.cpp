#include "tests/support/server_storage.h"

#include "sync/server/storage/storage_copies.h"
#include "tests/support/postgres_server.h"

namespace satchel::test {

Dialect testedDialect() {
    return qgetenv("SATCHEL_TEST_DATABASE") == "postgres" ? Dialect::Postgres : Dialect::Sqlite;
}

ServerStorage::ServerStorage(Dialect dialect)
    : ServerStorage(dialect == Dialect::Postgres ? PostgresServer::shared().createDatabase() : QString()) {}

QStringList ServerStorage::arguments() const {
    return place_.dialect() == Dialect::Postgres ? QStringList{u"--database"_s, place_.postgresUrl}
                                                 : QStringList{u"--data"_s, place_.dataFolder};
}

QByteArray ServerStorage::backUp() const {
    if (place_.dialect() == Dialect::Sqlite) {
        return readFile(place_.sqliteFile());
    }
    must(server::backUp(place_, folder_.filePath(u"backup"_s)));
    return readFile(folder_.filePath(u"backup"_s));
}

void ServerStorage::restore(const QByteArray& backup) {
    writeFile(place_.sqliteFile(), backup);
    if (place_.dialect() == Dialect::Postgres) {
        place_.postgresUrl = PostgresServer::shared().createDatabase();
        must(backup.isEmpty() ? Done{} : server::restore(place_, place_.sqliteFile()));
    }
}

} // namespace satchel::test
