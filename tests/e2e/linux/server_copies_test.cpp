#include "tests/support/catch.h"
#include "tests/support/raw_database.h"
#include "tests/support/served.h"

#include <QDir>

namespace satchel::test {
namespace {

// A server with something in every table, and a device that has synced with it.
struct Stocked : Served {
    explicit Stocked(Dialect dialect) : Served(std::make_shared<ServerStorage>(dialect)) {
        laptop.signIn(server.address());
        note = laptop.create(awkwardText());
        writeFile(scratch.filePath(u"scan.bin"_s), noise(1'500'000));
        laptop.ok({u"attach"_s, note, scratch.filePath(u"scan.bin"_s)});
        laptop.ok({u"sync"_s});
        server.addUser(u"bob"_s);
        ensure(server.command({u"user"_s, u"quota"_s, u"bob"_s, u"1GB"_s}).code == 0, u"no quota"_s);
        token = RawRequest(server.port(), signingIn(password, {}, u"bob"_s))
                    .json()
                    .value("token"_L1)
                    .toString()
                    .toLatin1();
        receipt = RawRequest(server.port(), creation("key")).json();
        ensure(send("POST", "keys", {}, R"({"add":["wrapped"]})").status() == 200, u"no key"_s);
        envelope = envelope.chopped(1) + R"(,"key":"k"})";
    }

    // Serves other storage at the same address. The laptop must not notice.
    void checkSuccessor(const std::shared_ptr<ServerStorage>& storage) {
        server.stop();
        ServerProcess successor(storage, {u"--listen=127.0.0.1:%1"_s.arg(server.port())});
        CHECK(send("GET", "keys").json().value("keys"_L1)[0] == u"wrapped"_s);
        CHECK(send("GET", document).json().value("etag"_L1) == receipt.value("etag"_L1));
        CHECK(RawRequest(server.port(), creation("key")).status() == 422);
        laptop.write(note, laptop.show(note) + "More"_L1);
        laptop.ok({u"sync"_s});
        CHECK(successor.metric(R"(satchel_requests_total{route="PUT /documents/{id}",status="200"})") == 1);
        CHECK_FALSE(successor.metrics().contains(R"(status="410")"));
        CHECK_FALSE(successor.metrics().contains("PUT /blobs"));

        successor.addUser(u"eve"_s);
        const CliProfile phone;
        phone.signIn(server.address());
        phone.ok({u"sync"_s});
        CHECK(phone.show(note) == laptop.show(note));
        CHECK(folderHolds(phone.path(), noise(1'500'000)));
    }

    CliProfile laptop;
    QTemporaryDir scratch;
    QString note;
    QJsonObject receipt;
};

Output runOn(const ServerStorage& storage, const QStringList& arguments) {
    return run(builtProgram(u"satchel-server"_s), storage.arguments() + arguments);
}

// A table that the schema has and the copy leaves out shows here.
QStringList rowCounts(const ServerStorage& storage) {
    const ServerStorage fresh(Dialect::Sqlite);
    const QStringList tables = must(must(server::openStorage(fresh.place()))->read([](Transaction& sql) {
        const auto names = sql.column<QString>("SELECT name FROM sqlite_master WHERE type = 'table' AND name "
                                               "NOT IN ('sqlite_sequence', 'moved', 'failed_sign_ins', "
                                               "'waiting_writers', 'invitations', 'checkpoints')");
        return QStringList(names.begin(), names.end());
    }));
    const RawDatabase raw(storage.address());
    QStringList counts;
    for (const QString& table : tables) {
        const int count = raw.run("SELECT count(*) FROM "_L1 + table).toInt();
        ensure(count > 0, table + " is empty"_L1);
        counts += table + QString::number(count);
    }
    return counts;
}

TEST_CASE("A backup made while serving is restored whole, into either kind of database", "[e2e]") {
    Stocked stocked(GENERATE(Dialect::Sqlite, Dialect::Postgres));
    const auto restored = std::make_shared<ServerStorage>(GENERATE(Dialect::Sqlite, Dialect::Postgres));
    const QString file = stocked.scratch.filePath(u"backup.db"_s);
    {
        const RawDatabase writer(stocked.server.storage()->address());
        writer.run(u"BEGIN"_s);
        writer.run(u"DELETE FROM documents"_s);
        REQUIRE(stocked.server.command({u"backup"_s, file}).errors.isEmpty());
    }
    CHECK(QDir(stocked.scratch.path()).entryList({u"backup*"_s}) == QStringList{u"backup.db"_s});
    CHECK_FALSE(QFile::permissions(file).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));

    const QByteArray bytes = readFile(file);
    REQUIRE(runOn(*restored, {u"restore"_s, file}).errors.isEmpty());
    CHECK((readFile(file) == bytes));
    CHECK(rowCounts(*restored) == rowCounts(*stocked.server.storage()));
    CHECK(runOn(*restored, {u"user"_s, u"usage"_s}).out ==
          stocked.server.command({u"user"_s, u"usage"_s}).out);
    CHECK(runOn(*restored, {u"restore"_s, file}).errors.contains("has users already"_L1));
    stocked.checkSuccessor(restored);
}

TEST_CASE("Backup and restore name each mistake, and harm nothing", "[e2e]") {
    const Served served(std::make_shared<ServerStorage>(Dialect::Sqlite));
    const ServerStorage empty(Dialect::Sqlite);
    const QTemporaryDir scratch;
    const QString file = scratch.filePath(u"backup.db"_s);
    const QString live = served.server.storage()->address();
    CHECK(runOn(empty, {u"backup"_s, file}).errors.contains("holds no server's data"_L1));
    CHECK(served.server.command({u"backup"_s, live}).errors.contains("not the server's own"_L1));
    CHECK(served.server.command({u"backup"_s, scratch.filePath(u"missing/backup.db"_s)})
              .errors.contains("Cannot write"_L1));
    CHECK(runOn(empty, {u"restore"_s, file}).errors.contains("Cannot copy"_L1));
    CHECK(runOn(empty, {u"restore"_s, live}).errors.contains("part of it is in another file"_L1));

    REQUIRE(served.server.command({u"backup"_s, file}).code == 0);
    writeFile(file, readFile(file).left(20'000));
    CHECK(runOn(empty, {u"restore"_s, file}).errors.contains("is damaged"_L1));
    writeFile(file, {});
    CHECK(runOn(empty, {u"restore"_s, file}).errors.contains("holds no users"_L1));
    CHECK_FALSE(QFile::exists(empty.address()));
}

TEST_CASE("An installation moves to PostgreSQL without devices noticing", "[e2e]") {
    Stocked stocked(Dialect::Sqlite);
    const auto moveTo = [&](const ServerStorage& storage) {
        return stocked.server.command(storage.arguments() << u"move-to-postgres"_s).errors;
    };
    const ServerProcess taken(std::make_shared<ServerStorage>(Dialect::Postgres));
    REQUIRE(taken.command({u"user"_s, u"add"_s, u"eve"_s, u"--password-stdin"_s}, "x\n").code == 0);
    CHECK(moveTo(*taken.storage()).contains("has users already"_L1));
    CHECK(stocked.send("GET", "health").status() == 200);

    const auto postgres = std::make_shared<ServerStorage>(Dialect::Postgres);
    REQUIRE(moveTo(*postgres).isEmpty());
    CHECK(rowCounts(*postgres) == rowCounts(*stocked.server.storage()));
    // The former server must acknowledge nothing that the new one lacks.
    CHECK(RawRequest(stocked.server.port(), stocked.creation("late", stocked.document.chopped(1) + '2'))
              .status() == 503);
    CHECK(stocked.server.command({u"serve"_s}).errors.contains("was moved to PostgreSQL"_L1));
    stocked.checkSuccessor(postgres);
}

} // namespace
} // namespace satchel::test
