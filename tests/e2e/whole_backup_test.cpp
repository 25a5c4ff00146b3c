#include "app/backup/backup_reader.h"
#include "app/backup/profile_maintenance.h"
#include "app/backup/recovery.h"
#include "app/backup/whole_backups.h"
#include "app/service/note_kinds.h"
#include "sync/store/store_file.h"
#include "sync/support/sqlite_rows.h"
#include "tests/support/catch.h"
#include "tests/support/fleet.h"
#include "tests/support/library_contents.h"
#include "tests/support/processes.h"

#include <QDirIterator>

#include <filesystem>

namespace satchel::test {
namespace {

QByteArray primaryRowsOf(const QString& database) {
    QByteArray all;
    must(dumpRows(database, must(primaryTables()),
                  [&all](const QString& table, const QByteArray& rows) -> Status {
                      all += table.toUtf8() + rows;
                      return Done{};
                  }));
    return all;
}

// A profile with one note, which has a history and an attachment.
struct BackingUp {
    BackingUp() {
        clock.skew = Environment::system().clock->now() - clock.now();
        cli.write(id, awkwardText());
        attach(u"picture.png"_s, picture);
    }

    void attach(const QString& name, const QByteArray& bytes) const {
        writeFile(scratch.filePath(name), bytes);
        cli.ok({u"attach"_s, id, scratch.filePath(name)});
    }
    Result<BackupReport> backUp(Repeat repeat = Repeat::Once) {
        return backUpTo(profile, folder, repeat, progress, environment);
    }
    Status passDay(int days = 1) {
        clock.advance(std::chrono::days(days));
        return maintainProfile(profile, progress, environment);
    }
    QString pictureInBackup() const {
        return BackupFolder(folder).pathOf(
            {QString::fromLatin1(QCryptographicHash::hash(picture, QCryptographicHash::Sha256).toHex())});
    }
    QStringList restoredElsewhere(const QStringList& options = {}) const {
        const CliProfile empty;
        empty.ok(QStringList{u"recover"_s, u"--from"_s, folder} + options);
        return contentsOf(empty.path());
    }

    QTemporaryDir scratch;
    QString folder = scratch.filePath(u"backups"_s);
    CliProfile cli;
    Profile profile{cli.path()};
    QString id = cli.create(u"first"_s, u"Plan"_s, {u"--notebook=Work/Plans"_s, u"--tag=soon"_s});
    QByteArray picture = noise(50'000);
    FakeClock clock;
    Environment environment{&clock, QRandomGenerator::system()};
    Progress progress;
};

TEST_CASE_METHOD(BackingUp, "A backup restores notes, history and attachments into an empty profile",
                 "[e2e]") {
    cli.ok({u"delete"_s, cli.create({})});
    CHECK(cli.json({u"backup"_s, folder})["notes"_L1] == 1);
    const CliProfile empty;
    const QJsonValue recovery = empty.json({u"recover"_s, u"--from"_s, folder});
    CHECK(recovery["restored"_L1] == cli.json({u"backups"_s, u"--from"_s, folder})["backups"_L1][0]["path"_L1]
                                         .toString()
                                         .section(u'/', -1)
                                         .mid(2, 10));
    CHECK(recovery["setAsideIn"_L1].isNull());
    CHECK(contentsOf(empty.path()) == contentsOf(cli.path()));
    for (const QStringList& reading :
         {QStringList{u"show"_s, id}, {u"history"_s, id}, {u"search"_s, u"tag:soon"_s}}) {
        CHECK(empty.json(reading) == cli.json(reading));
    }
    empty.write(id, u"and on"_s);

    const Store unpacked =
        must(unpackDatabase(must(backupsIn(folder)).front(), scratch.filePath(u"unpacked.db"_s)));
    CHECK(primaryRowsOf(unpacked.path()) == primaryRowsOf(cli.database()));
}

TEST_CASE_METHOD(BackingUp, "A backup adds only what has changed", "[e2e]") {
    for (int note = 0; note < 12; ++note) {
        cli.create(QString::fromLatin1(noise(150'000 + note).toHex()));
    }
    const qint64 first = must(backUp()).addedBytes;
    CHECK(must(backUp()).addedBytes == 0);
    cli.write(id, u"changed"_s);
    CHECK(must(backUp()).addedBytes < first / 4);
    CHECK(restoredElsewhere() == contentsOf(cli.path()));
    CHECK(restoredElsewhere({u"--number=1"_s}).filter(u"changed"_s).isEmpty());
}

TEST_CASE("The last ten snapshots are kept, and those of seven days, five weeks and twelve months") {
    std::vector<Backup> series;
    for (QDate day(2027, 1, 1); day <= QDate(2028, 6, 30); day = day.addDays(1)) {
        series.insert(series.begin(), Backup{.day = day});
        for (const Backup& obsolete : obsoleteSnapshots(series)) {
            std::erase_if(series, [&](const Backup& backup) { return backup.day == obsolete.day; });
        }
    }
    QStringList days;
    std::ranges::transform(series, std::back_inserter(days),
                           [](const Backup& kept) { return kept.day.toString(u"MM-dd"); });
    CHECK(days.join(u' ') ==
          u"06-30 06-29 06-28 06-27 06-26 06-25 06-24 06-23 06-22 06-21 06-18 06-11 06-04 05-31 "
          "04-30 03-31 02-29 01-31 12-31 11-30 10-31 09-30 08-31 07-31"_s);
}

TEST_CASE_METHOD(BackingUp, "The chosen folder gets a backup each day, and thinning leaves the others whole",
                 "[e2e]") {
    must(backUp(Repeat::Daily));
    must(passDay(0));
    CHECK(BackupFolder(folder).list().size() == 1);
    for (int day = 1; day <= 16; ++day) {
        cli.write(id, u"day %1"_s.arg(day));
        must(passDay());
    }
    const std::vector<Backup> kept = BackupFolder(folder).list();
    CHECK(kept.front().number == 17);
    CHECK(kept.size() < 14);
    std::set<QString> needed;
    for (const Backup& backup : kept) {
        for (const auto& [file, stamp] : must(BackupFolder::read(backup)).files) {
            needed.insert(BackupFolder(folder).pathOf(file));
        }
    }
    std::set<QString> present;
    for (QDirIterator files(folder + "/satchel-backup/files"_L1, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        present.insert(files.next());
    }
    CHECK(present == needed);

    cli.ok({u"stop-backups"_s});
    must(passDay());
    CHECK(BackupFolder(folder).list().front().number == 17);
}

TEST_CASE_METHOD(BackingUp, "A backup folder that cannot be used is named, and a mount point stays empty",
                 "[e2e]") {
    const auto refuses = [this](const QStringList& arguments) {
        const Output output = cli(arguments);
        return output.code == 1 && output.errors.contains(QDir::toNativeSeparators(arguments.back()));
    };
    const QStringList before = contentsOf(cli.path());
    CHECK(refuses({u"backup"_s, scratch.filePath(u"no/such/disk"_s)}));
    CHECK(refuses({u"backup"_s, scratch.filePath(u"picture.png"_s)}));
    CHECK(refuses({u"backup"_s, cli.path() + "/inside"_L1}));
    CHECK(refuses({u"recover"_s, u"--from"_s, folder}));
    CHECK(refuses({u"recover"_s, u"--from"_s, scratch.path()}));
    CHECK(contentsOf(cli.path()) == before);

    must(backUp(Repeat::Daily));
    REQUIRE(QDir().rename(folder, folder + "-unplugged"_L1));
    CHECK(refuses({u"backup"_s, folder}));
    QDir().mkdir(folder);
    CHECK(passDay().error().message.contains(QDir::toNativeSeparators(folder)));
    const Output unplugged = cli({u"backup"_s, folder + u'/'});
    CHECK(unplugged.code == 1);
    CHECK(unplugged.errors.contains("--anew"_L1));
    CHECK(QDir(folder).isEmpty());
    cli.ok({u"backup"_s, folder, u"--anew"_s});
    CHECK(restoredElsewhere() == before);
}

TEST_CASE_METHOD(BackingUp, "No backup goes into the folder that the notes sync with", "[e2e]") {
    const QString remote = scratch.filePath(u"remote"_s);
    QDir().mkdir(remote);
    cli.ok(QStringList{u"login"_s, QUrl::fromLocalFile(remote).toString()} + inFile());
    REQUIRE(cli.encryption(u"enable"_s).code == 0);
    QStringList places{remote, remote + "/inner"_L1};
    if (!isWindows) {
        REQUIRE(QFile::link(remote, folder));
        places += folder;
    }
    const QStringList before = QDir(remote).entryList();
    for (const QString& place : places) {
        const Output output = cli({u"backup"_s, place, u"--daily"_s});
        CHECK(output.code == 1);
        CHECK(output.errors.contains("not encrypted"_L1));
    }
    CHECK(QDir(remote).entryList() == before);
}

TEST_CASE_METHOD(BackingUp, "Daily backups end when sync takes their folder", "[e2e]") {
    const QString remote = scratch.filePath(u"remote"_s);
    QDir().mkdir(remote);
    const CliProfile phone;
    phone.ok({u"login"_s, QUrl::fromLocalFile(remote).toString()});
    phone.ok({u"sync"_s});
    folder = remote + "/inner"_L1;
    must(backUp(Repeat::Daily));
    cli.ok({u"login"_s, QUrl::fromLocalFile(remote).toString()});
    CHECK(cli.sync().errors.contains("Move the earlier backups"_L1));
    CHECK_FALSE(passDay());
    CHECK(BackupFolder(folder).list().size() == 1);
}

TEST_CASE_METHOD(BackingUp, "A plain recover takes the newest backup of any folder, also after a move",
                 "[e2e]") {
    if (GENERATE(true, false)) {
        must(passDay(0));
    }
    cli.write(id, u"second"_s);
    cli.ok({u"backup"_s, folder});
    cli.write(id, u"third"_s);
    cli.ok({u"backup"_s, folder});
    const QString damaged = BackupFolder(folder).list().front().path;
    writeFile(damaged, readFile(damaged).chopped(3));
    const CliProfile other;
    other.create(u"another library"_s);
    other.ok({u"backup"_s, folder});
    writeFile(cli.database(), {});
    const CliProfile moved;
    REQUIRE(QDir().rename(cli.path(), moved.path()));
    const Output output = moved({u"recover"_s});
    CHECK(output.code == 0);
    CHECK(output.errors.contains(QDir::toNativeSeparators(damaged)));
    CHECK(moved.bodies() == QStringList{u"second"_s});
}

TEST_CASE_METHOD(BackingUp, "A plain recover names a backup folder that is unplugged", "[e2e]") {
    must(backUp(Repeat::Daily));
    REQUIRE(QDir().rename(folder, folder + "-unplugged"_L1));
    writeFile(cli.database(), {});
    const Output output = cli({u"recover"_s});
    CHECK(output.code == 1);
    CHECK(output.errors.contains(QDir::toNativeSeparators(folder)));
}

TEST_CASE_METHOD(BackingUp,
                 "A recover takes the copy from before a migration, and tidies up after a killed one",
                 "[e2e]") {
    const QStringList before = contentsOf(cli.path());
    REQUIRE(QFile::rename(cli.database(), cli.database() + ".before-v2"_L1));
    const QString abandoned = cli.path() + "/restoring-AbCdEf"_L1;
    QDir().mkdir(abandoned);
    writeFile(Profile(abandoned).database(), "half");
    cli.ok({u"recover"_s});
    CHECK(contentsOf(cli.path()) == before);
    CHECK_FALSE(QFile::exists(abandoned));
}

TEST_CASE_METHOD(BackingUp, "In a shared folder a profile gets its own backup, and an empty one the newest",
                 "[e2e]") {
    const QStringList before = contentsOf(cli.path());
    must(backUp());
    const CliProfile other;
    const bool isCopy = GENERATE(true, false);
    if (isCopy) {
        std::filesystem::copy(QDir(cli.path()).filesystemPath(), QDir(other.path()).filesystemPath(),
                              std::filesystem::copy_options::recursive);
    }
    other.create(u"another library"_s);
    other.ok({u"backup"_s, folder});
    const QString said = QString::fromUtf8(cli.ok({u"recover"_s, u"--from"_s, folder}));
    CHECK(said.contains("made on "_L1 + QSysInfo::machineHostName()));
    CHECK(contentsOf(cli.path()) == before);
    CHECK(restoredElsewhere() == contentsOf(other.path()));
    cli.ok({u"recover"_s, u"--from"_s, folder, u"--number=2"_s});
    // The picture that only the replaced library used is kept in a note of its own.
    QStringList restored = contentsOf(cli.path());
    const auto keptAside =
        restored.removeIf([](const QString& note) { return note.startsWith("Recovered attachments|"_L1); });
    CHECK(keptAside == (isCopy ? 0 : 1));
    CHECK(restored == contentsOf(other.path()));
}

TEST_CASE_METHOD(BackingUp,
                 "Another profile's daily copy brings its attachments, or says that they are missing",
                 "[e2e]") {
    must(passDay(0));
    folder = profile.backups();
    CHECK(restoredElsewhere() == contentsOf(cli.path()));
    const QString attachments = BlobFiles(cli.database()).folder();
    QDir(attachments).removeRecursively();
    const Output output = CliProfile()({u"recover"_s, u"--from"_s, folder});
    CHECK(output.code == 1);
    CHECK(output.errors.contains("1 attachment"_L1));
    CHECK(output.errors.contains(QDir::toNativeSeparators(attachments)));
}

TEST_CASE_METHOD(BackingUp, "Damage in a backup folder is named, and the next backup mends it", "[e2e]") {
    must(backUp());
    if (GENERATE(false, true)) {
        writeFile(pictureInBackup(), QByteArray(picture).replace(100, 4, "oops"));
    } else {
        QFile::remove(pictureInBackup());
    }
    const CliProfile empty;
    const Output partly = empty({u"recover"_s, u"--from"_s, folder});
    CHECK(partly.code == 1);
    CHECK(partly.errors.contains(QDir::toNativeSeparators(folder)));
    CHECK(empty.show(id) == cli.show(id));

    CHECK(must(backUp()).problems.join(u' ').contains(QDir::toNativeSeparators(folder)));
    CHECK(restoredElsewhere({u"--number=1"_s}) == contentsOf(cli.path()));
}

TEST_CASE_METHOD(BackingUp, "A damaged backup is passed over for an earlier one, and none changes nothing",
                 "[e2e]") {
    const Backup first = must(backUp()).backup;
    const QStringList earlier = contentsOf(cli.path());
    cli.write(id, u"later"_s);
    const Backup second = must(backUp()).backup;
    const auto parts = must(BackupFolder::read(second)).parts;
    const auto history = std::ranges::find(parts.rbegin(), parts.rend(), u"history"_s, &TablePart::table);
    const QString damaged = GENERATE(false, true) ? second.path : BackupFolder(folder).pathOf(history->file);
    writeFile(damaged, readFile(damaged).chopped(3));

    const CliProfile empty;
    const Output output = empty({u"recover"_s, u"--from"_s, folder});
    CHECK(output.code == 0);
    CHECK(output.errors.contains(QDir::toNativeSeparators(damaged)));
    CHECK(contentsOf(empty.path()) == earlier);

    writeFile(first.path, {});
    CHECK(cli({u"recover"_s, u"--from"_s, folder}).code == 1);
    CHECK(cli.show(id) == u"later"_s);
}

TEST_CASE_METHOD(BackingUp, "An attachment that this device has lost stays in the backups, and comes back",
                 "[e2e]") {
    const QStringList whole = contentsOf(cli.path());
    must(backUp());
    QDir(cli.path() + "/attachments"_L1).removeRecursively();
    clock.advance(8 * 24h);
    CHECK(must(backUp()).problems.isEmpty());
    CHECK(restoredElsewhere() == whole);
    folder += "-new"_L1;
    CHECK(must(backUp()).problems.size() == 1);
}

TEST_CASE_METHOD(BackingUp, "A database that is emptied or gone is damaged, and its backups stay", "[e2e]") {
    must(passDay());
    const QStringList before = contentsOf(cli.path());
    const int size = GENERATE(-1, 0, 1, 99);
    REQUIRE((size < 0 ? QFile::remove(cli.database()) : QFile::resize(cli.database(), size)));
    const Output output = cli({u"new"_s}, "text");
    CHECK(output.code == 1);
    CHECK(output.errors.contains("damaged"_L1));
    CHECK(output.errors.contains("satchel-cli recover"_L1));
    CHECK(passDay(40).error().cause == Cause::Damaged);
    CHECK(cli({u"backup"_s, folder}).code == 1);
    CHECK(QFileInfo(cli.database()).size() == std::max(size, 0));
    cli.ok({u"recover"_s});
    CHECK(contentsOf(cli.path()) == before);
}

TEST_CASE_METHOD(BackingUp, "A file that was attached after the backup is kept and offered", "[e2e]") {
    // With no backup, the profile starts empty.
    const bool hasBackup = GENERATE(true, false);
    if (hasBackup) {
        must(passDay(0));
    }
    const QByteArray paper = "%PDF-1.4\n" + noise(5'000);
    attach(u"paper.pdf"_s, paper);
    writeFile(cli.database(), "garbage");
    CHECK(cli.json({u"recover"_s})["recoveredAttachments"_L1] == (hasBackup ? 1 : 2));
    for (int month = 0; month < 3; ++month) {
        must(passDay(31));
    }
    const QJsonValue note =
        cli.json({u"show"_s, cli.json({u"search"_s, u"Recovered"_s})[0]["id"_L1].toString()});
    QByteArrayList offered;
    for (const QJsonArray files = note["attachments"_L1].toArray(); const QJsonValue file : files) {
        cli.ok({u"save-attachment"_s, file["id"_L1].toString(), scratch.filePath(u"saved"_s)});
        offered += readFile(scratch.filePath(u"saved"_s));
    }
    CHECK(offered.contains(paper));
    CHECK(note["body"_L1].toString().contains(".pdf"_L1));
}

TEST_CASE_METHOD(BackingUp, "What a restore replaces can be gone back to, and is never thinned out",
                 "[e2e]") {
    must(backUp(Repeat::Daily));
    cli.write(id, u"only in the second backup"_s);
    must(passDay());
    const QStringList later = contentsOf(cli.path());
    const QString aside =
        cli.json({u"recover"_s, u"--from"_s, folder, u"--number=1"_s})["setAsideIn"_L1].toString();
    CHECK(cli.show(id).contains("picture.png"_L1));
    for (int month = 0; month < 14; ++month) {
        must(passDay(31));
    }
    CHECK(restoredElsewhere({u"--number=2"_s}) == later);
    CHECK(listDatabaseCopies(aside).size() == 1);
    cli.ok({u"recover"_s, u"--from"_s, aside});
    CHECK(cli.show(id) == u"only in the second backup"_s);
}

TEST_CASE_METHOD(BackingUp, "A plain recover also knows the folder for daily backups", "[e2e]") {
    must(backUp(Repeat::Daily));
    const QStringList before = contentsOf(cli.path());
    QFile::remove(cli.database());
    QDir(cli.path() + "/attachments"_L1).removeRecursively();
    cli.ok({u"recover"_s});
    CHECK(contentsOf(cli.path()) == before);
}

TEST_CASE("Restoring rolls no other device back, and brings back what was synced since", "[e2e]") {
    const QTemporaryDir folder;
    const ServerProcess server;
    QDir().mkdir(folder.filePath(u"remote"_s));
    const bool usesServer = GENERATE(true, false);
    const auto link = [&](const CliProfile& profile) {
        if (usesServer) {
            profile.signIn(server.address());
        } else {
            profile.ok({u"login"_s, QUrl::fromLocalFile(folder.filePath(u"remote"_s)).toString()});
        }
    };
    const CliProfile laptop;
    const CliProfile phone;
    link(laptop);
    link(phone);
    const QString id = laptop.create(u"synced"_s);
    const QString doomed = laptop.create(u"deleted since"_s);
    laptop.ok({u"sync"_s});
    laptop.write(id, u"unsent when it was backed up"_s);
    laptop.ok({u"backup"_s, folder.path()});
    laptop.write(id, u"written since"_s);
    writeFile(folder.filePath(u"later.bin"_s), noise(100));
    laptop.ok({u"attach"_s, laptop.create(u"made since"_s), folder.filePath(u"later.bin"_s)});
    laptop.ok({u"sync"_s});
    phone.ok({u"sync"_s});
    phone.write(id, u"the newest"_s);
    phone.ok({u"delete"_s, doomed});
    phone.ok({u"sync"_s});
    const QStringList newest = phone.bodies();

    const CliProfile empty;
    for (const CliProfile* restored : {&laptop, &empty}) {
        const QByteArray said = restored->ok({u"recover"_s, u"--from"_s, folder.path()});
        REQUIRE(said.contains("Sign in again") == (usesServer && restored == &empty));
        if (said.contains("Sign in again")) {
            CHECK(restored->status("state"_L1) == u"signed-out"_s);
            link(*restored);
        }
        restored->ok({u"sync"_s});
        phone.ok({u"sync"_s});
        CHECK(phone.bodies() == newest);
        CHECK(restored->bodies() == newest);
    }
}

TEST_CASE_METHOD(BackingUp, "Old copies give way to what would then fit, but never the newest", "[e2e]") {
    for (int day = 0; day < 3; ++day) {
        must(passDay());
    }
    CHECK(makeRoom(profile));
    const auto capacity =
        static_cast<qint64>(std::filesystem::space(QDir(cli.path()).filesystemPath()).capacity);
    CHECK_FALSE(makeRoom(profile, capacity));
    CHECK(listBackups(profile).size() == 3);
    if (!isWindows) {
        // A sparse file promises the room, and does not give it.
        REQUIRE(QFile::resize(listBackups(profile).back().path, 2 * capacity));
        CHECK_FALSE(makeRoom(profile, capacity));
        REQUIRE(listBackups(profile).size() == 1);
        CHECK(listBackups(profile).front().number == 3);
    }
}

TEST_CASE_METHOD(BackingUp, "In a folder that others can enter, only the owner can read the notes", "[e2e]") {
    if (isWindows) {
        return;
    }
    must(passDay());
    must(backUp());
    const auto readableByOthers = [](const QString& top) {
        QStringList names;
        for (const auto entries = QDir(top).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot);
             const QFileInfo& entry : entries) {
            if (entry.permission(QFile::ReadOther) || entry.permission(QFile::ReadGroup)) {
                names += entry.fileName();
            }
        }
        return names;
    };
    const QString fresh = scratch.filePath(u"fresh"_s);
    QDir().mkdir(fresh);
    REQUIRE(run(u"chmod"_s, {u"755"_s, fresh, cli.path(), cli.database(), profile.backups()}).code == 0);
    const Store open = must(Store::open(Profile(fresh).database(), noteKinds()));
    CHECK(QDir(fresh).entryList(QDir::Files).size() == 3);
    CHECK(readableByOthers(fresh).isEmpty());
    cli.ok({u"list"_s});
    CHECK(readableByOthers(cli.path()).isEmpty());
    CHECK(readableByOthers(folder).isEmpty());
}

} // namespace
} // namespace satchel::test
