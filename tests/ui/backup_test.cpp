#include "tests/support/app_window.h"

#include <QDir>

namespace satchel::test {
namespace {

class BackupTest : public QObject {
    Q_OBJECT

private slots:
    void choosingAFolderBacksUpWhatWasJustTyped() {
        const QTemporaryDir folder;
        const CliProfile profile;
        AppWindow app(profile);
        app.type(u"Just typed"_s);
        app.choose("backups");
        QVERIFY(!app.shows("backUpNow"));
        app.click("chooseBackupFolder");
        app.chooseFile(folder.path());
        EVENTUALLY(app.banner("backupOutcome").startsWith("Backed up 1 note"_L1));
        QCOMPARE(app.label("backupFolder"), QDir::toNativeSeparators(folder.path()));
        const CliProfile empty;
        empty.ok({u"recover"_s, u"--from"_s, folder.path()});
        QCOMPARE(empty.bodies(), QStringList{u"Just typed"_s});

        app.click("backUpNow");
        EVENTUALLY_EQUAL(
            profile.json({u"backups"_s, u"--from"_s, folder.path()})["backups"_L1].toArray().size(), 2);
        app.click("stopBackups");
        EVENTUALLY(!app.shows("backupFolder"));
        QVERIFY(profile.json({u"backups"_s})["dailyFolder"_L1].isNull());
    }

    void aFolderThatIsMissingIsNamed() {
        const QTemporaryDir disk;
        const QString folder = disk.filePath(u"backups"_s);
        const CliProfile profile;
        profile.create(u"text"_s);
        profile.ok({u"backup"_s, folder, u"--daily"_s});
        QVERIFY(QDir(folder).removeRecursively());
        AppWindow app(profile);
        app.choose("backups");
        app.click("backUpNow");
        EVENTUALLY(app.banner("backupOutcome").contains(QDir::toNativeSeparators(folder) + " is missing"_L1));
        QVERIFY(!QFile::exists(folder));
        app.click("backupOutcomeAction");
        EVENTUALLY(app.banner("backupOutcome").startsWith("Backed up 1 note"_L1));
    }
};

const bool hasBackupTest = registerSuite<BackupTest>("backup");

} // namespace
} // namespace satchel::test

#include "backup_test.moc"
