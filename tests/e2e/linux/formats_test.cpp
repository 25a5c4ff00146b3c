#include "sync/support/json.h"
#include "tests/support/catch.h"
#include "tests/support/format_samples.h"
#include "tests/support/raw_database.h"

#include <QDir>
#include <QUrl>

namespace satchel::test {
namespace {

QStringList releases() {
    const QDir all(QStringLiteral(SATCHEL_FORMAT_SAMPLES));
    QStringList folders;
    for (const QStringList names = all.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
         const QString& name : names) {
        folders += all.filePath(name);
    }
    ensure(!folders.isEmpty(), u"there are no samples"_s);
    return folders;
}

// A later version may show more members, but nothing less and nothing else.
void checkHolds(const QJsonValue& shown, const QJsonValue& stored, const QString& path) {
    if (stored.isObject()) {
        for (const QStringList names = stored.toObject().keys(); const QString& name : names) {
            checkHolds(shown[name], stored[name], path + u'.' + name);
        }
    } else if (stored.isArray()) {
        CAPTURE(path);
        REQUIRE(shown.toArray().size() == stored.toArray().size());
        for (qsizetype index = 0; index < stored.toArray().size(); ++index) {
            checkHolds(shown[index], stored[index], path + u'.' + QString::number(index));
        }
    } else {
        CAPTURE(path);
        CHECK(shown == stored);
    }
}

QJsonObject readJson(const QString& path) {
    return parseObject(readFile(path)).value();
}

// A change to the tables that came with no migration shows here.
void checkSameTables(const QString& opened, const QString& fresh) {
    const QString tables =
        opened.startsWith("postgresql:"_L1)
            ? u"SELECT string_agg(table_name || '.' || column_name || ' ' || data_type, ', ' ORDER BY "
              u"table_name, "
              "column_name) FROM information_schema.columns WHERE table_schema = current_schema()"_s
            : u"SELECT group_concat(line, ', ') FROM (SELECT m.name || coalesce('.' || c.name || ' ' || "
              u"c.type, '') AS line "
              "FROM sqlite_master AS m LEFT JOIN pragma_table_info(m.name) AS c ORDER BY 1)"_s;
    const QString found = RawDatabase(opened).run(tables).toString();
    CHECK(found.contains("documents.id"_L1));
    CHECK(found.split(u',') == RawDatabase(fresh).run(tables).toString().split(u','));
}

void checkDevices(const SampleKind& kind, const QDir& sample, const QString& address) {
    const CliProfile laptop;
    copyFolder(sample.filePath(u"profile"_s), laptop.path());
    // The remote has another port now. To sign in again would hide whether the old sign-in still works.
    RawDatabase(laptop.database()).run(u"UPDATE link SET address = '%1'"_s.arg(address));
    RawDatabase(laptop.database()).run(u"UPDATE outbox SET account = 'ada %1'"_s.arg(address));
    const QJsonObject stored = readJson(sample.filePath(u"profile.json"_s));
    checkHolds(everythingIn(laptop), stored, u"profile"_s);
    CHECK(Settings::load(laptop.path() + "/settings.ini"_L1) == sampleSettings());

    const CliProfile newcomer;
    newcomer.signIn(address);
    REQUIRE((kind.isEncrypted ? newcomer.encryption(u"unlock"_s) : newcomer.sync()).code == 0);
    checkHolds(notesOf(newcomer), readJson(sample.filePath(u"remote.json"_s))["notes"_L1], u"remote"_s);
    checkSameTables(laptop.database(), newcomer.database());

    laptop.ok({u"resolve"_s, stored["conflicts"_L1][0]["id"_L1].toString(), u"--mine"_s});
    laptop.ok({u"sync"_s});
    CHECK(laptop.status("state"_L1) == "synced"_L1);
    newcomer.ok({u"sync"_s});
    const QStringList bodies = newcomer.bodies();
    CHECK(bodies.contains(unsentBody));
    CHECK(bodies.contains("Meet at ten.\n"_L1));
    CHECK(bodies.contains("Rye bread\nMilk\nGreen tea\n"_L1));
    CHECK(notesOf(newcomer) == notesOf(laptop));
}

void checkSample(const SampleKind& kind, const QDir& sample) {
    if (kind.host == SampleHost::WebDav) {
        const DavServer dav(DavKind::Apache);
        copyFolder(sample.filePath(u"folder"_s), dav.folder() + "/notes"_L1);
        REQUIRE(run(u"chmod"_s, {u"-R"_s, u"a+rwX"_s, dav.folder() + "/notes"_L1}).code == 0);
        checkDevices(kind, sample, dav.address());
        return;
    }
    for (const Dialect dialect : {Dialect::Sqlite, Dialect::Postgres}) {
        const auto storage = std::make_shared<ServerStorage>(dialect);
        if (dialect == Dialect::Sqlite) {
            storage->restore(readFile(sample.filePath(u"server.db"_s)));
        } else {
            const Output loaded = run(u"psql"_s, {u"--set=ON_ERROR_STOP=1"_s, storage->address()},
                                      readFile(sample.filePath(u"postgres.sql"_s)));
            ensure(loaded.code == 0, loaded.errors);
        }
        const ServerProcess server(storage);
        checkDevices(kind, sample, server.address());
        const ServerProcess fresh(std::make_shared<ServerStorage>(dialect));
        checkSameTables(storage->address(), fresh.storage()->address());
    }
}

void checkPrivateSample(const QDir& sample) {
    const QTemporaryDir scratch;
    copyFolder(sample.path(), scratch.filePath(u"copy"_s));
    const QJsonObject stored = readJson(sample.filePath(u"note.json"_s));
    REQUIRE(stored["locked"_L1] == true);

    const CliProfile newcomer;
    newcomer.signIn(QUrl::fromLocalFile(scratch.filePath(u"copy/folder"_s)).toString());
    CHECK(newcomer.encryption(u"unlock"_s, "the former one").code != 0);
    REQUIRE(newcomer.encryption(u"unlock"_s).code == 0);
    checkHolds(lockedNoteOf(newcomer), stored, u"folder"_s);

    const CliProfile restored;
    restored.ok({u"recover"_s, u"--from"_s, scratch.filePath(u"copy/backup"_s)});
    checkHolds(lockedNoteOf(restored), stored, u"backup"_s);
}

} // namespace

TEST_CASE("What a release stored opens whole, and goes on syncing", "[e2e][formats]") {
    const QString release = GENERATE(from_range(releases()));
    const SampleKind kind = GENERATE(from_range(sampleKinds));
    CAPTURE(release, kind.name());
    checkSample(kind, release + u'/' + kind.name());
}

TEST_CASE("A release's replaced key, locked note and backup folder open", "[e2e][formats]") {
    QStringList later = releases();
    later.removeIf([](const QString& release) { return release.endsWith("/0.1.0"_L1); });
    REQUIRE(!later.isEmpty());
    for (const QString& release : later) {
        CAPTURE(release);
        checkPrivateSample(release + u'/' + privateSampleName);
    }
}

TEST_CASE("This version's samples are written, and pass the same checks", "[e2e][samples]") {
    const QTemporaryDir scratch;
    const QString release = qEnvironmentVariable("SATCHEL_NEW_SAMPLES", scratch.path());
    for (const SampleKind& kind : sampleKinds) {
        writeSample(kind, release + u'/' + kind.name());
        checkSample(kind, release + u'/' + kind.name());
    }
    writePrivateSample(release + u'/' + privateSampleName);
    checkPrivateSample(release + u'/' + privateSampleName);
}

} // namespace satchel::test
