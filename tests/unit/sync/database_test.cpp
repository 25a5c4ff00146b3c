#include "app/library/library.h"
#include "app/service/note_kinds.h"
#include "tests/support/catch.h"
#include "tests/support/fleet.h"
#include "tests/support/raw_database.h"

namespace satchel::test {
namespace {

struct ProfileFile {
    ProfileFile() {
        Store store = must(Store::open(path, noteKinds()));
        must(
            store.write([](StoreTransaction& transaction) { Library(transaction).create({{}, u"text"_s}); }));
    }

    void checkRefusedUntouched(Cause cause, QLatin1StringView words) const {
        const QByteArray before = readFile(path);
        const auto store = Store::open(path, noteKinds());
        REQUIRE_FALSE(store);
        CHECK(store.error().cause == cause);
        CHECK(store.error().message.contains(words));
        CHECK(readFile(path) == before);
    }

    QTemporaryDir folder;
    QString path = folder.filePath(u"satchel.db"_s);
};

TEST_CASE_METHOD(ProfileFile, "A database that cannot be used is refused with the cause, and left as it is") {
    SECTION("garbage") {
        writeFile(path, QByteArray(8192, 'x'));
        checkRefusedUntouched(Cause::Damaged, "damaged"_L1);
    }
    SECTION("cut short") {
        writeFile(path, readFile(path).left(10'000));
        checkRefusedUntouched(Cause::Damaged, "damaged"_L1);
    }
    SECTION("emptied, with its log still there") {
        writeFile(path, {});
        writeFile(path + "-wal"_L1, "the last edits");
        checkRefusedUntouched(Cause::Damaged, "damaged"_L1);
        CHECK(readFile(path + "-wal"_L1) == "the last edits");
    }
    SECTION("from a newer version") {
        RawDatabase(path).run(u"PRAGMA user_version = 99"_s);
        checkRefusedUntouched(Cause::NewerVersion, "Update Satchel"_L1);
    }
    SECTION("another program's") {
        writeFile(path, {});
        RawDatabase(path).run(u"CREATE TABLE recipes (name)"_s);
        checkRefusedUntouched(Cause::Storage, "another program"_L1);
    }
}

TEST_CASE_METHOD(ProfileFile, "A process that finds the schema upgraded under it stops writing") {
    Store store = must(Store::open(path, noteKinds()));
    RawDatabase(path).run(u"PRAGMA user_version = 99"_s);
    const auto written =
        store.write([](StoreTransaction& transaction) { return Library(transaction).create({}); });
    REQUIRE_FALSE(written);
    CHECK(written.error().cause == Cause::NewerVersion);
}

TEST_CASE_METHOD(ProfileFile, "Commits are durable") {
    Store store = must(Store::open(path, noteKinds()));
    must(store.read([](StoreTransaction& transaction) {
        CHECK(transaction.sql.value<QString>("PRAGMA journal_mode") == u"wal"_s);
        CHECK(transaction.sql.value<int>("PRAGMA synchronous") == 2);
    }));
}

TEST_CASE("Migrations run after a backup, in order, once, and all or not at all") {
    const QTemporaryDir folder;
    const QString path = folder.filePath(u"test.db"_s);
    Schema schema{1, {[](Transaction& sql) { sql.run("CREATE TABLE steps (number)"); }}};
    must(SqliteDatabase::open(path, schema));
    schema.migrations.emplace_back([](Transaction& sql) { sql.run("INSERT INTO steps VALUES (2)"); });
    schema.migrations.emplace_back([](Transaction& sql) { sql.run("INSERT INTO missing VALUES (3)"); });
    CHECK_FALSE(SqliteDatabase::open(path, schema));
    CHECK(RawDatabase(path + ".before-v3"_L1).run(u"PRAGMA user_version"_s) == 1);
    schema.migrations.back() = [](Transaction& sql) { sql.run("INSERT INTO steps VALUES (3)"); };
    must(SqliteDatabase::open(path, schema));
    const auto database = must(SqliteDatabase::open(path, schema));
    CHECK(must(database->read([](Transaction& sql) {
              return sql.column<int>("SELECT number FROM steps");
          })) == std::vector{2, 3});
}

TEST_CASE("D13: A full disk fails the whole save, and names the cause") {
    TwoDevices both;
    Store& store = both.laptop.store();
    const auto write = [&](StoreTransaction& transaction) {
        Library(transaction).writeBody(both.id, QString(1'000'000, u'x'));
    };
    must(store.read([](StoreTransaction& transaction) { transaction.sql.run("PRAGMA max_page_count = 1"); }));
    const Status failed = store.write(write);
    REQUIRE_FALSE(failed);
    CHECK(failed.error().message.contains("full"_L1));
    CHECK(both.laptop.body(both.id) == u"Meet at noon on Friday.\n"_s);
    CHECK_FALSE(both.laptop.entry(both.id));

    must(store.read(
        [](StoreTransaction& transaction) { transaction.sql.run("PRAGMA max_page_count = 100000"); }));
    CHECK(store.write(write));
    CHECK(both.laptop.entry(both.id));
}

} // namespace
} // namespace satchel::test
