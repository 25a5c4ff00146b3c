#include "app/backup/backups.h"
#include "app/backup/daily_backup.h"
#include "app/library/library.h"
#include "app/service/open_store.h"
#include "tests/support/catch.h"
#include "tests/support/two_profiles.h"

#include <QDir>

namespace satchel::test {
namespace {

// Commands back up under today's date, so the days that a test makes up must come after it.
QDate firstDay() {
    static const QDate day = QDate::currentDate().addDays(7);
    return day;
}

// The header stays, so that the file still looks like a database.
QByteArray damage(const QString& path) {
    const QByteArray whole = readFile(path);
    QByteArray damaged = whole.left(4096) + QByteArray(whole.size() - 4096, '\xa5');
    writeFile(path, damaged);
    return damaged;
}

TEST_CASE("There is one backup a day, and the newest seven are kept, whatever the clock does") {
    const CliProfile cli;
    const Profile profile(cli.path());
    cli.create(u"text"_s);
    for (const int day : {0, 0, 1, 2, 3, 4, 5, 6, 7, -400, -400}) {
        must(backUpIfDue(profile, firstDay().addDays(day)));
    }
    const auto backups = listBackups(profile);
    REQUIRE(backups.size() == keptBackups);
    CHECK(backups.front().day == firstDay().addDays(-400));
    CHECK(backups.back().day == firstDay().addDays(2));
    const CliProfile other;
    other.ok({u"recover"_s, u"--from"_s, profile.backups()});
    CHECK(other.bodies() == QStringList{u"text"_s});

    damage(cli.database());
    CHECK_FALSE(backUpIfDue(profile, firstDay().addDays(20)));
    CHECK(listBackups(profile).front().number == backups.front().number);
}

TEST_CASE("A copy of the daily backups is restored, whatever its folder is called") {
    const CliProfile cli;
    const Profile profile(cli.path());
    cli.create(u"text"_s);
    must(backUpIfDue(profile, firstDay()));
    const QTemporaryDir elsewhere;
    const QString copy = elsewhere.filePath(GENERATE(u"laptop"_s, u"damaged-laptop"_s, u"replaced-laptop"_s));
    REQUIRE(QDir().rename(profile.backups(), copy));
    const CliProfile other;
    other.ok({u"recover"_s, u"--from"_s, copy});
    CHECK(other.bodies() == QStringList{u"text"_s});
}

struct ManyNotes {
    ManyNotes() {
        must(profile.prepare());
        must(must(openStore(cli.database())).write([this](StoreTransaction& store) {
            for (int note = 0; note < 400; ++note) {
                last = Library(store).create(
                    {QString::number(note), QString::fromLatin1(noise(2000 + note).toHex())});
            }
        }));
        must(backUpIfDue(profile, firstDay()));
    }
    QFileInfoList parts() const {
        return QDir(profile.backups() + "/parts"_L1).entryInfoList(QDir::Files, QDir::Size);
    }
    qint64 partBytes() const {
        const QFileInfoList files = parts();
        return std::transform_reduce(files.begin(), files.end(), qint64{0}, std::plus(),
                                     std::mem_fn(&QFileInfo::size));
    }
    QString restored(int number) const {
        const CliProfile other;
        other.ok({u"recover"_s, u"--from"_s, profile.backups(), u"--number=%1"_s.arg(number)});
        return other.show(last.text());
    }

    CliProfile cli;
    Profile profile{cli.path()};
    DocumentId last;
};

TEST_CASE_METHOD(ManyNotes,
                 "Daily backups share what has not changed, and let go of what none of them needs") {
    const qint64 first = partBytes();
    for (int day = 1; day <= 20; ++day) {
        cli.write(last.text(), u"day %1"_s.arg(day));
        must(backUpIfDue(profile, firstDay().addDays(day)));
    }
    CHECK(partBytes() < 3 * first);
    CHECK(must(DailyBackup::partsBeyond(profile, DailyBackup::allIn(profile))).isEmpty());
    CHECK(restored(21) == "day 20"_L1);
    CHECK(restored(15) == "day 14"_L1);
}

TEST_CASE_METHOD(ManyNotes,
                 "A damaged part is named, and the next day's backup mends it for the earlier ones") {
    const QString part = parts().front().filePath();
    damage(part);
    const Output refused = CliProfile()({u"recover"_s, u"--from"_s, profile.backups()});
    CHECK(refused.errors.contains(QFileInfo(part).fileName()));
    must(backUpIfDue(profile, firstDay().addDays(1)));
    CHECK(restored(1) == cli.show(last.text()));
}

TEST_CASE("The whole copies of Satchel 0.1.0 are restored, and give way like the others") {
    const CliProfile cli;
    const Profile profile(cli.path());
    const QString id = cli.create(u"earlier"_s);
    must(makePrivateFolder(profile.backups()));
    must(must(openStore(cli.database())).copyTo(profile.backups() + "/daily-4-2026-01-02.db"_L1));
    cli.write(id, u"later"_s);
    must(backUpIfDue(profile, firstDay()));
    const CliProfile other;
    other.ok({u"recover"_s, u"--from"_s, profile.backups(), u"--number=4"_s});
    CHECK(other.show(id) == "earlier"_L1);
    for (int day = 1; day < keptBackups; ++day) {
        must(backUpIfDue(profile, firstDay().addDays(day)));
    }
    CHECK(listBackups(profile).back().number == 5);
}

TEST_CASE_METHOD(TwoProfiles, "A damaged database is set aside whole, and the newest sound backup restored",
                 "[e2e]") {
    const Profile profile(laptop.path());
    REQUIRE(listBackups(profile).size() == 1);
    laptop.create(u"unsent, but backed up"_s);
    must(backUpIfDue(profile, firstDay()));
    must(backUpIfDue(profile, firstDay().addDays(1)));
    writeFile(listBackups(profile).front().path,
              readFile(listBackups(profile).front().path).replace("documents", "documenps"));
    phone.write(id, u"synced since"_s);
    phone.ok({u"sync"_s});
    CHECK(laptop({u"recover"_s}).errors.contains("not damaged"_L1));

    const QByteArray damaged = damage(laptop.database());
    CHECK(laptop({u"list"_s}).errors.contains("satchel-cli recover"_L1));
    const QJsonValue recovery = laptop.json({u"recover"_s});
    CHECK(recovery["restored"_L1] == firstDay().toString(Qt::ISODate));
    CHECK(readFile(recovery["setAsideIn"_L1].toString() + "/satchel.db"_L1) == damaged);
    syncBoth();
    CHECK(laptop.bodies() == QStringList{u"synced since"_s, u"unsent, but backed up"_s});
    CHECK(phone.bodies() == laptop.bodies());
}

} // namespace
} // namespace satchel::test
