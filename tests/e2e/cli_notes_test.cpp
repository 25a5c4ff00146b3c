#include "app/notes/note.h"
#include "app/profile/installation.h"
#include "tests/support/catch.h"
#include "tests/support/processes.h"
#include "tests/support/raw_database.h"

#include <QDir>

#include <list>

namespace satchel::test {
namespace {

void checkFails(const Output& output, int code, QLatin1StringView words) {
    CAPTURE(output.errors);
    CHECK(output.code == code);
    CHECK(output.errors.contains(words));
    CHECK(output.out.isEmpty());
}

TEST_CASE("Notes are made, changed, listed, deleted and restored", "[e2e]") {
    const CliProfile cli;
    const QString text = awkwardText() + u"crlf\r\nno final newline"_s;
    const QString id = cli.create(text, u"--Tïtle 'x'"_s);
    CHECK(cli.ok({u"show"_s, id}) == text.toUtf8());
    const QJsonValue shown = cli.json({u"show"_s, u"--"_s, id.toUpper()});
    CHECK(shown["body"_L1] == text);
    CHECK(shown["title"_L1] == u"--Tïtle 'x'"_s);
    CHECK(QDateTime::fromString(shown["modified"_L1].toString(), Qt::ISODate).timeSpec() == Qt::UTC);

    cli.write(id, u"second"_s);
    CHECK(cli.show(id) == u"second"_s);
    cli.ok({u"delete"_s, id});
    CHECK(cli.json({u"list"_s}) == QJsonArray());
    CHECK(cli.json({u"list"_s, u"--trash"_s})[0]["id"_L1] == id);
    cli.json({u"restore"_s, id});
    CHECK(cli.onlyNote() == id);
    CHECK(cli.status("state"_L1) == u"local"_s);
    // Windows has access lists in place of these bits.
    if (!isWindows) {
        CHECK((QFile::permissions(cli.path()) & (QFile::ReadGroup | QFile::ReadOther)) == 0);
    }
}

TEST_CASE("A title cannot drive the terminal", "[e2e]") {
    const CliProfile cli;
    cli.create({}, u"a\x1b[2Jb\nc"_s);
    CHECK(cli.ok({u"list"_s}).endsWith("a [2Jb c\n"));
}

TEST_CASE("Many commands can create and use one profile at once", "[e2e]") {
    const CliProfile cli;
    std::list<Daemon> writers;
    for (int count = 0; count < 12; ++count) {
        writers.emplace_back(builtProgram(u"satchel-cli"_s),
                             QStringList{u"--profile"_s, cli.path(), u"new"_s}, "text");
    }
    for (Daemon& writer : writers) {
        waitUntil([&] { return writer.process().state() == QProcess::NotRunning; });
        CAPTURE(writer.process().readAll());
        CHECK(writer.process().exitCode() == 0);
    }
    CHECK(cli.json({u"list"_s}).toArray().size() == 12);
}

TEST_CASE("Wrong usage exits with 2, and a failure with 1", "[e2e]") {
    const CliProfile cli;
    const QString id = cli.create(u"kept"_s);
    checkFails(cli({}), 2, "No command"_L1);
    checkFails(cli({u"frobnicate"_s}), 2, "frobnicate"_L1);
    checkFails(cli({u"show"_s}), 2, "show ID"_L1);
    checkFails(cli({u"list"_s, u"--mine"_s}), 2, "--mine"_L1);
    checkFails(cli({u"resolve"_s, id, u"--mine"_s, u"--theirs"_s}), 2, "one of"_L1);
    checkFails(cli({u"--profile="_s, u"list"_s}), 2, "--profile"_L1);
    checkFails(cli({u"show"_s, u"'; DROP TABLE notes"_s}), 1, "no note"_L1);
    checkFails(cli({u"resolve"_s, id, u"--mine"_s}), 1, "no conflict"_L1);
    checkFails(cli({u"write"_s, id}, "caf\xe9"), 1, "not UTF-8"_L1);
    checkFails(cli({u"write"_s, id}, QByteArray(maxNoteBytes + 1, 'x')), 1, "16 MiB"_L1);
    checkFails(cli({u"new"_s, u"--title"_s, QString(1001, u'x')}), 1, "1,000"_L1);
    CHECK(cli.show(cli.onlyNote()) == u"kept"_s);
}

TEST_CASE("A profile that cannot be used is named with the cause, and left as it is", "[e2e]") {
    const CliProfile cli;
    SECTION("a file in the folder's place") {
        writeFile(cli.path(), "mine");
        checkFails(cli({u"new"_s}), 1, "not a folder"_L1);
        checkFails(cli({u"--profile"_s, cli.path() + "/below"_L1, u"new"_s}), 1, "Cannot write"_L1);
    }
    SECTION("a database that cannot be written") {
        REQUIRE(QDir().mkpath(cli.database()));
        checkFails(cli({u"new"_s}), 1, "Cannot write"_L1);
    }
    SECTION("damaged within") {
        cli.create(u"text"_s);
        const QByteArray whole = readFile(cli.database());
        const QByteArray damaged = whole.left(4096) + QByteArray(whole.size() - 4096, '\xa5');
        writeFile(cli.database(), damaged);
        checkFails(cli({u"new"_s}), 1, "damaged"_L1);
        CHECK(readFile(cli.database()) == damaged);
    }
    SECTION("newer") {
        cli.create(u"text"_s);
        RawDatabase(cli.database()).run(u"PRAGMA user_version = 99"_s);
        checkFails(cli({u"list"_s}), 1, "newer version"_L1);
    }
}

} // namespace
} // namespace satchel::test
