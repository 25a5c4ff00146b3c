#include "app/backup/backup_reader.h"
#include "app/backup/backups.h"
#include "app/backup/recovery.h"
#include "app/locks/lock_keys.h"
#include "app/profile/settings.h"
#include "app/service/open_store.h"
#include "sync/support/output_file.h"
#include "sync/support/sqlite_database.h"
#include "tests/support/catch.h"
#include "tests/support/importing.h"
#include "tests/support/library_contents.h"
#include "tests/support/long_past.h"
#include "tests/support/processes.h"
#include "tests/support/raw_database.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QScopeGuard>

#include <csignal>
#include <filesystem>

#include <sys/resource.h>

namespace satchel::test {
namespace {

enum class Fault { Once, Lasting };

// Flushes cost nothing in memory, and these tests run each command about a hundred times.
QString scratchTemplate() {
    return (QFileInfo(u"/dev/shm"_s).isWritable() ? u"/dev/shm"_s : QDir::tempPath()) + "/satchel-XXXXXX"_L1;
}

void replaceFolder(const QString& from, const QString& to) {
    namespace fs = std::filesystem;
    fs::remove_all(to.toStdString());
    fs::copy(from.toStdString(), to.toStdString(), fs::copy_options::recursive);
}

// A profile with one note and its attachment, and a folder "out" with a file that must not be harmed.
struct World {
    struct State {
        QStringList notes;
        // Whatever else the command is there to change.
        QStringList effect;
        Files out;
    };

    World() {
        QDir().mkpath(path("out"));
        writeFile(path("out/old"), "the old file");
        writeFile(path("picture.png"), noise(30'000));
        id = QString::fromLatin1(ok({u"new"_s, u"--title=Plan"_s}, "first").trimmed());
        ok({u"attach"_s, id, path("picture.png")});
    }

    QString path(const char* inner) const { return scratch.filePath("world/"_L1 + QLatin1StringView(inner)); }

    Output cli(const QStringList& arguments, const QByteArray& input = {},
               const QStringList& faults = {}) const {
        return run(u"env"_s,
                   faults + QStringList{builtProgram(u"satchel-cli"_s), u"--profile"_s, path("profile")} +
                       arguments,
                   input);
    }
    QByteArray ok(const QStringList& arguments, const QByteArray& input = {}) const {
        const Output output = cli(arguments, input);
        ensure(output.code == 0, output.errors);
        return output.out;
    }
    QString member(const QStringList& arguments, const QString& pattern) const {
        return QRegularExpression(pattern)
            .match(QString::fromUtf8(ok(arguments + QStringList{u"--json"_s})))
            .captured(1);
    }
    QString attachment() const { return member({u"show"_s, id}, u"attachment:([0-9a-f-]+)"_s); }

    QStringList faultAt(int number, Fault fault) const {
        return {"LD_PRELOAD="_L1 + builtProgram(u"libsatchel_write_faults.so"_s),
                u"ASAN_OPTIONS=verify_asan_link_order=0"_s, "SATCHEL_FAULT_UNDER="_L1 + under,
                u"SATCHEL_FAULT_AT=%1"_s.arg(number),
                "SATCHEL_FAULT_LASTS="_L1 + (fault == Fault::Lasting ? "1"_L1 : ""_L1)};
    }

    State state() const {
        State now{contentsOf(path("profile")), effect ? effect() : QStringList()};
        for (QDirIterator files(path("out"), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString file = files.next();
            now.out[file] = readFile(file);
        }
        return now;
    }

    void checkNothingIsLeftOver() const {
        const QStringList drafts{u".satchel-*"_s, u"new-*"_s, u"import-*"_s, u"restoring-*"_s,
                                 u"daily-*.db.*"_s};
        QDirIterator left(path(""), drafts, QDir::AllEntries | QDir::Hidden, QDirIterator::Subdirectories);
        CHECK((left.hasNext() ? left.next() : QString()) == QString());
    }

    void judge(const Output& output, const QString& call, const QString& file, const State& before,
               const State& after) const {
        static const QRegularExpression cause(
            u"No space left on device|is full|reported an error|disk I/O error"_s);
        // SQLite survives some failures, such as one to move its log into the database. A signal is a hint.
        static const QRegularExpression mayBeSurvived(
            uR"(satchel\.db|\.signal$|/profile(/restoring-\w+)?$)"_s);
        const bool isFolder = QFileInfo(file).isDir();
        const bool isKept =
            QFileInfo(file).isFile() && !file.contains(mayBeSurvived) && !file.endsWith(".part"_L1);
        CHECK((call != "write"_L1 || !isKept));
        checkNothingIsLeftOver();
        const State now = state();
        if (output.code == 0) {
            CHECK((file.contains(mayBeSurvived) || goesOn(file, output)));
            CHECK(now.notes == after.notes);
            CHECK(now.effect == after.effect);
            CHECK(now.out == after.out);
            return;
        }
        CHECK(output.errors.contains(cause));
        CHECK((now.notes == before.notes || now.notes == after.notes || isStepwise));
        CHECK((now.effect == before.effect || now.effect == after.effect || isStepwise));
        for (const auto& [name, bytes] : before.out) {
            // The folder is flushed after the whole new file has taken its place.
            CHECK((now.out.at(name) == bytes ||
                   ((isFolder || file == "stdout"_L1) && now.out.at(name) == after.out.at(name))));
        }
        for (const auto& [name, bytes] : now.out) {
            CHECK((before.out.contains(name) || (after.out.contains(name) && after.out.at(name) == bytes)));
        }
        if (isStepwise) {
            REQUIRE(cli(command).code == 0);
            CHECK(state().notes == after.notes);
            CHECK(state().effect == after.effect);
        }
    }

    // Fails each call in turn, starting from the same files each time. Returns the kinds of call that it met.
    QStringList failEach(const QStringList& arguments, const QByteArray& input = {},
                         Fault fault = Fault::Once) {
        static const QRegularExpression injected(u"^fault (\\w+) (.*)$"_s,
                                                 QRegularExpression::MultilineOption);
        command = arguments;
        const QString pristine = scratch.filePath(u"pristine"_s);
        replaceFolder(path(""), pristine);
        const State before = state();
        ok(arguments, input);
        const State after = state();
        std::set<QString> calls;
        for (int number = 1;; ++number) {
            replaceFolder(pristine, path(""));
            const Output output = cli(arguments, input, faultAt(number, fault));
            const auto match = injected.match(output.errors);
            if (!match.hasMatch()) {
                REQUIRE(output.code == 0);
                return {calls.begin(), calls.end()};
            }
            CAPTURE(arguments, number, output.code, output.errors);
            calls.insert(match.captured(1));
            judge(output, match.captured(1), match.captured(2), before, after);
        }
    }

    QTemporaryDir scratch{scratchTemplate()};
    QString under = path("");
    QString id;
    QStringList command;
    std::function<QStringList()> effect;
    // Whether the command may succeed although a call on that file failed.
    std::function<bool(const QString&, const Output&)> goesOn = [](const QString&, const Output&) {
        return false;
    };
    // For a command that keeps the steps that it has done, and finishes when it is run again.
    bool isStepwise = false;
};

QStringList everyCall() {
    return {u"flush"_s, u"rename"_s, u"write"_s};
}

TEST_CASE_METHOD(World, "No failed write of a file that the user asked for passes for success",
                 "[e2e][writes]") {
    const Fault fault = GENERATE(Fault::Once, Fault::Lasting);
    under = path("out");
    CHECK(failEach({u"save-attachment"_s, attachment(), path("out/old")}, {}, fault) == everyCall());
    CHECK(failEach({u"export-note"_s, id, path("out/note.md")}, {}, fault) == everyCall());
    CHECK(failEach({u"export-note"_s, id, path("out/note.html")}, {}, fault) == everyCall());
    ok({u"new"_s, u"--notebook=Work"_s}, "second");
    CHECK(failEach({u"export"_s, path("out/all")}, {}, fault) == everyCall());
    // So many are flushed together.
    for (int note = 0; note < 9; ++note) {
        ok({u"new"_s, u"--notebook=%1"_s.arg(note)}, "more");
    }
    CHECK(failEach({u"export"_s, path("out/many")}, {}, fault) == everyCall());
}

TEST_CASE_METHOD(World, "No failed write of the output passes for success", "[e2e][writes]") {
    under = path("out");
    for (const QStringList& reading :
         {QStringList{u"show"_s, id}, {u"list"_s, u"--json"_s}, {u"history"_s, id}, {u"--help"_s}}) {
        CHECK(failEach(reading) == QStringList{u"write"_s});
    }
}

TEST_CASE_METHOD(World, "No failed write of a change to the notes passes for success", "[e2e][writes]") {
    const QString first = member({u"history"_s, id}, uR"re(.*"revision":"([^"]+))re"_s);
    CHECK(failEach({u"new"_s}, "second").contains("flush"_L1));
    CHECK(failEach({u"write"_s, id}, "changed").contains("flush"_L1));
    CHECK(failEach({u"delete"_s, id}).contains("flush"_L1));
    CHECK(failEach({u"restore"_s, id}).contains("flush"_L1));
    CHECK(failEach({u"revert"_s, id, first}).contains("flush"_L1));
    writeFile(path("paper.pdf"), noise(1'200'000));
    CHECK(failEach({u"attach"_s, id, path("paper.pdf")}) == everyCall());
}

TEST_CASE_METHOD(World, "A kill at any write of locking loses nothing, and the next command finishes it",
                 "[e2e][writes]") {
    // The key is made beforehand with little effort, or each run would spend its time on the passphrase.
    KeyRing keys;
    keys.add(LibraryKey::fromBytes(noise(32)).value());
    const LockGrant grant{keys, must(wrapByPassphrase(keys, u"open sesame"_s, {}, {1, 8192}))};
    must(must(openStore(path("profile/satchel.db"))).write(op::keepLockFiles(grant).write));
    const QString note =
        QString::fromUtf8(ok({u"new"_s, u"--title=Plans"_s}, "The code is zebra.")).trimmed();
    writeFile(path("scan.pdf"), "a scanned quokka");
    ok({u"attach"_s, note, path("scan.pdf")});
    must(backUpIfDue(Profile(path("profile"))));
    writeFile(path("secret"), "open sesame");
    const QStringList opened{u"--passphrase-file"_s, path("secret")};
    const QByteArray body = ok({u"show"_s, note});
    const QString file = member({u"show"_s, note}, u"attachment:([0-9a-f-]+)"_s);

    const QString pristine = scratch.filePath(u"pristine"_s);
    replaceFolder(path(""), pristine);
    const QStringList lock = opened + QStringList{u"lock"_s, note};
    // Most calls write one more page of a file that does not count yet, so some of those are passed over.
    for (int number = 1;; number += number < 30 ? 1 : 7) {
        CAPTURE(number);
        replaceFolder(pristine, path(""));
        if (!cli(lock, {}, faultAt(number, Fault::Once) << u"SATCHEL_FAULT_KILLS=1"_s)
                 .errors.contains("fault "_L1)) {
            CHECK(number > 20);
            break;
        }
        CHECK(ok(opened + QStringList{u"show"_s, note}) == body);
        ok(lock);
        ok(opened + QStringList{u"save-attachment"_s, file, path("out/scan.pdf")});
        CHECK(readFile(path("out/scan.pdf")) == "a scanned quokka");
        CHECK_FALSE(folderHolds(path("profile"), "zebra"));
        CHECK_FALSE(folderHolds(path("profile"), "quokka"));
    }
}

TEST_CASE_METHOD(World, "No failed write of an import passes for success", "[e2e][writes]") {
    writeFile(path("notes.zip"),
              archiveOf({{u"a.md"_s, "![](b.png)"}, {u"b.png"_s, noise(20'000)}}, u"zip"_s));
    CHECK(failEach({u"import"_s, path("notes.zip")}) == everyCall());
    writeFile(path("notes.enex"), "<en-export><note><title>E</title><content>text</content><resource><data>" +
                                      noise(300).toBase64() + "</data></resource></note></en-export>");
    under = path("profile/attachments");
    CHECK(failEach({u"import"_s, path("notes.enex")}) == everyCall());
    under = path("");
    writeFile(path("c.md"), "imported");
    const QString import = member({u"import"_s, path("c.md")}, uR"re("id":"([^"]+))re"_s);
    CHECK(failEach({u"undo-import"_s, import}).contains("flush"_L1));
}

TEST_CASE_METHOD(World, "No failed write of a resolution or a sign-out passes for success", "[e2e][writes]") {
    QDir().mkpath(path("remote"));
    const QStringList login{u"login"_s, QUrl::fromLocalFile(path("remote")).toString()};
    const CliProfile other;
    other.ok(login);
    ok(login);
    ok({u"sync"_s});
    other.ok({u"sync"_s});
    other.write(id, u"theirs"_s);
    other.ok({u"sync"_s});
    ok({u"write"_s, id}, "mine");
    REQUIRE(cli({u"sync"_s}).code == 4);
    effect = [this] { return QStringList{member({u"status"_s}, uR"re("state":"([^"]+))re"_s)}; };
    CHECK(failEach({u"resolve"_s, id, u"--theirs"_s}).contains("flush"_L1));
    CHECK(failEach({u"logout"_s, u"--keep-unsent"_s}).contains("flush"_L1));
}

TEST_CASE_METHOD(World, "No failed write of a secret passes for success", "[e2e][writes]") {
    const ServerProcess server;
    under = path("profile/secrets");
    effect = [this] { return QStringList{member({u"status"_s}, uR"re("state":"([^"]+))re"_s)}; };
    CHECK(
        failEach(QStringList{u"login"_s, server.address(), u"--user=ada"_s, u"--password-stdin"_s} + inFile(),
                 QByteArray(password.data()) + '\n') == everyCall());
    effect = [this] { return QStringList{member({u"status"_s}, uR"re("encrypted":(\w+))re"_s)}; };
    CHECK(failEach({u"encryption"_s, u"enable"_s, u"--password-stdin"_s}, "open sesame\n") == everyCall());
}

TEST_CASE_METHOD(World, "No failed write to a folder remote, or of what comes from it, passes for success",
                 "[e2e][writes]") {
    QDir().mkpath(path("remote"));
    const QStringList login{u"login"_s, QUrl::fromLocalFile(path("remote")).toString()};
    // A round may try again.
    goesOn = [](const QString& /*file*/, const Output& /*output*/) { return true; };
    isStepwise = true;
    ok(login);
    SECTION("sending") {
        under = path("remote");
        effect = [&] {
            const CliProfile other;
            other.ok(login);
            other.sync();
            return other.bodies() << QString::number(
                       QDir(other.path() + "/attachments"_L1).entryList(QDir::Files).size());
        };
        CHECK(failEach({u"sync"_s}) == everyCall());
    }
    SECTION("receiving") {
        ok({u"sync"_s});
        QDir(path("profile")).removeRecursively();
        ok(login);
        under = path("profile/attachments");
        CHECK(failEach({u"sync"_s}) == everyCall());
    }
}

TEST_CASE_METHOD(World, "No failed write of the day's copy of the database goes unreported",
                 "[e2e][writes]") {
    QDir().mkpath(path("remote"));
    ok({u"login"_s, QUrl::fromLocalFile(path("remote")).toString()});
    ok({u"sync"_s});
    QDir(path("profile/backups")).removeRecursively();
    under = path("profile/backups");
    goesOn = [this](const QString& file, const Output& output) {
        const std::vector<Backup> copies = listBackups(Profile(path("profile")));
        return output.errors.contains("Today's backup failed"_L1)
                   ? copies.empty() || QFileInfo(file).isDir()
                   : QFileInfo(file).isDir() && copies.size() == 1;
    };
    CHECK(failEach({u"sync"_s}) == everyCall());
}

TEST_CASE_METHOD(World, "No failed write of a backup passes for success, and earlier ones stay whole",
                 "[e2e][writes]") {
    ok({u"backup"_s, path("backups")});
    writeFile(path("paper.pdf"), noise(20'000));
    ok({u"attach"_s, id, path("paper.pdf")});
    under = path("backups");
    effect = [this] {
        const QTemporaryDir empty(scratchTemplate());
        const Recovery recovery =
            must(restoreBackup(Profile(empty.path()), must(backupsIn(path("backups")))));
        return contentsOf(empty.path()) + problemsOf(recovery);
    };
    CHECK(failEach({u"backup"_s, path("backups")}, {}, GENERATE(Fault::Once, Fault::Lasting)) == everyCall());
}

TEST_CASE_METHOD(World, "No failed write of a restore passes for success, or harms the notes",
                 "[e2e][writes]") {
    ok({u"backup"_s, path("backups")});
    ok({u"write"_s, id}, "changed since");
    QDir(path("profile/attachments")).removeRecursively();
    CHECK(failEach({u"recover"_s, u"--from"_s, path("backups")}) == everyCall());
}

TEST_CASE_METHOD(World, "With no byte free on the profile's disk, notes can be read, exported and backed up",
                 "[e2e]") {
    under = path("profile");
    const QStringList full = faultAt(1, Fault::Lasting);
    const QStringList before = contentsOf(path("profile"));
    CHECK(cli({u"show"_s, id}, {}, full).out.startsWith("first"));
    CHECK(cli({u"list"_s}, {}, full).out.contains("Plan"));
    CHECK(cli({u"search"_s, u"first"_s}, {}, full).out.contains("Plan"));
    CHECK(cli({u"export"_s, path("out")}, {}, full).code == 0);
    CHECK(readFile(path("out/_attachments/picture.png")) == noise(30'000));
    CHECK(cli({u"backup"_s, path("backups")}, {}, full).code == 0);
    const Output refused = cli({u"write"_s, id}, "more", full);
    CHECK(refused.code == 1);
    CHECK(refused.errors.contains("is full"_L1));
    CHECK(contentsOf(path("profile")) == before);
}

// Leaves the profile with the tables of the first version, and an outdated search index.
void makeFirstVersion(const QString& database) {
    const RawDatabase raw(database);
    undoSecondVersion(raw);
    raw.run(u"UPDATE profile SET projection_version = 0"_s);
}

TEST_CASE_METHOD(World, "A profile that a full disk keeps from being migrated can be read, and takes no edit",
                 "[e2e]") {
    const QStringList before = contentsOf(path("profile"));
    makeFirstVersion(path("profile/satchel.db"));
    under = path("profile");
    const QStringList full = faultAt(1, Fault::Lasting);
    CHECK(cli({u"show"_s, id}, {}, full).out.startsWith("first"));
    CHECK(cli({u"search"_s, u"first"_s}, {}, full).out.contains("Plan"));
    CHECK(cli({u"export"_s, path("out")}, {}, full).code == 0);
    CHECK(readFile(path("out/_attachments/picture.png")) == noise(30'000));
    CHECK(cli({u"backup"_s, path("backups")}, {}, full).code == 0);
    const Output refused = cli({u"write"_s, id}, "more", full);
    CHECK(refused.code == 1);
    CHECK(refused.errors.contains("is full"_L1));
    CHECK(RawDatabase(path("profile/satchel.db")).run(u"PRAGMA user_version"_s) == 1);
    CHECK(contentsOf(path("profile")) == before);
    const CliProfile empty;
    empty.ok({u"recover"_s, u"--from"_s, path("backups")});
    CHECK(contentsOf(empty.path()) == before);
}

TEST_CASE("A database that is read from memory takes writes to its file once there is room") {
    const QTemporaryDir folder;
    const QString path = folder.filePath(u"test.db"_s);
    Schema schema{1, {[](Transaction& sql) { sql.run("CREATE TABLE old (text TEXT)"); }}};
    must(SqliteDatabase::open(path, schema));
    bool isFull = true;
    schema.migrations.emplace_back([&isFull](Transaction& sql) {
        if (isFull && sql.value<bool>("SELECT 1 FROM pragma_database_list WHERE file LIKE '%test.db'")) {
            throw Rollback({Cause::DiskFull, u"full"_s});
        }
        sql.run("CREATE TABLE added (text TEXT)");
    });
    const auto writer = must(SqliteDatabase::open(path, schema));
    const auto reader = must(SqliteDatabase::open(path, schema));
    const auto add = [](Transaction& sql) { sql.run("INSERT INTO added VALUES ('edit')"); };
    const auto count = [](Transaction& sql) { return sql.value<int>("SELECT count(*) FROM added"); };
    CHECK(writer->write(add).error().cause == Cause::DiskFull);
    CHECK(must(writer->read(count)) == 0);
    isFull = false;
    must(writer->write(add));
    CHECK(must(reader->read(count)) == 1);
    CHECK(RawDatabase(path).run(u"SELECT text FROM added"_s) == u"edit"_s);
}

TEST_CASE_METHOD(World, "A limit on the size of files is named, and the old file stays", "[e2e]") {
    writeFile(path("picture.png"), noise(900'000));
    ok({u"write"_s, id}, "second");
    ok({u"attach"_s, id, path("picture.png")});
    const Output output = cli({u"save-attachment"_s, attachment(), path("out/old")}, {},
                              {u"sh"_s, u"-c"_s, uR"(ulimit -f 400; exec "$@")"_s, u"sh"_s});
    CHECK(output.code == 1);
    CHECK(output.errors.contains("File too large"_L1));
    CHECK(state().out == Files{{path("out/old"), "the old file"}});
}

Status withFilesOfAtMost(rlim_t bytes, const std::function<Status()>& work) {
    rlimit former{};
    getrlimit(RLIMIT_FSIZE, &former);
    const rlimit small{bytes, former.rlim_max};
    const auto restore = qScopeGuard([&former, handler = std::signal(SIGXFSZ, SIG_IGN)] {
        setrlimit(RLIMIT_FSIZE, &former);
        std::signal(SIGXFSZ, handler);
    });
    setrlimit(RLIMIT_FSIZE, &small);
    return work();
}

TEST_CASE("Settings that are cut short at any byte do not replace the old ones") {
    const QTemporaryDir folder(scratchTemplate());
    const QString path = folder.filePath(u"settings.ini"_s);
    writeFile(path, "[later]\nunknown=kept\n");
    const Settings former{.ownWords = {u"Satchel"_s}};
    const Settings changed{.ownWords = {u"Satchel"_s, u"naïve"_s}};
    must(former.save(path));
    const QByteArray bytes = readFile(path);
    rlim_t limit = 0;
    for (; !withFilesOfAtMost(limit, [&] { return changed.save(path); }); ++limit) {
        REQUIRE(readFile(path) == bytes);
        REQUIRE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size() == 1);
    }
    CHECK(std::cmp_greater(limit, bytes.size()));
    CHECK(Settings::load(path) == changed);
    CHECK(readFile(path).contains("unknown=kept"));
}

TEST_CASE("A file that is replaced keeps its permissions and the links to it, and a device is written to") {
    const QTemporaryDir folder;
    const QString file = folder.filePath(QString(255, u'n'));
    const QString link = folder.filePath(u"link"_s);
    must(saveFile(file, "old", Readers::Owner));
    REQUIRE(QFile::link(file, link));
    must(saveFile(link, "new"));
    CHECK(QFileInfo(link).isSymLink());
    CHECK(readFile(file) == "new");
    CHECK_FALSE(QFileInfo(file).permission(QFile::ReadOther));
    CHECK(saveFile(u"/dev/full"_s, "bytes").error().message.contains("No space left"_L1));
    CHECK(saveFile(folder.path(), "bytes").error().message.contains("directory"_L1));
}

} // namespace
} // namespace satchel::test
