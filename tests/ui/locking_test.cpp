#include "tests/support/app_window.h"
#include "tests/support/fleet.h"
#include "tests/support/ui_suite.h"
#include "ui/locks/auto_lock.h"

#include <QAction>
#include <QBuffer>
#include <QMimeData>

namespace satchel::test {
namespace {

constexpr QLatin1StringView lockPassphrase = "plum kettle orbit"_L1;

void lockFromCommandLine(const CliProfile& profile, const QString& id) {
    profile.ok({u"lock"_s, id, u"--password-stdin"_s}, QByteArray(lockPassphrase.data()) + '\n');
}

void openLockedNote(AppWindow& app) {
    app.click("openLockedNote");
    app.fill("passphrase", lockPassphrase + u'\n');
    waitUntil([&app] { return !app.shows("submitLock") && app.shows("body"); });
}

struct LockedWindow {
    LockedWindow() {
        lockFromCommandLine(profile, id);
        app.emplace(profile);
    }

    CliProfile profile;
    QString id = profile.create(u"The code is zebra."_s, u"Plans"_s);
    std::optional<AppWindow> app;
};

class LockingTest : public QObject {
    Q_OBJECT

private slots:
    void aNoteIsLockedShutAndOpenedAgain() {
        const CliProfile profile;
        AppWindow app(profile);
        app.type(u"The code is zebra."_s);
        app.choose("lockNote");
        app.choosePassphrase(lockPassphrase);
        const QString recoveryKey = app.keepRecoveryKey();
        EVENTUALLY(app.banner("notice").contains("locked"_L1));
        QVERIFY(!folderHolds(profile.path(), "zebra"));
        EVENTUALLY_EQUAL(app.titles(), QStringList{u"Locked note"_s});

        // What is typed just before is saved, sealed.
        app.click("body");
        app.press(QKeySequence::MoveToEndOfDocument);
        app.type(u" And gerenuk."_s);
        app.click("shutButton");
        app.find("lockCover");
        QVERIFY(!app.shows("body"));
        QVERIFY(!folderHolds(profile.path(), "gerenuk"));
        QVERIFY(!app.window().findChild<QAction*>(u"bold"_s)->isEnabled());
        QVERIFY(!app.window().findChild<QAction*>(u"print"_s)->isEnabled());

        app.click("openLockedNote");
        app.fill("passphrase", u"plum kettle\n"_s);
        EVENTUALLY(app.banner("submitLockFailure").contains("neither"_L1));
        app.fill("passphrase", recoveryKey + u'\n');
        QCOMPARE(app.body(), u"The code is zebra. And gerenuk."_s);
        app.press(QKeySequence::Undo);
        QCOMPARE(app.body(), u"The code is zebra. And gerenuk."_s);

        app.choose("lockNote");
        EVENTUALLY_EQUAL(app.titles(), QStringList{u"The code is zebra. And gerenuk."_s});
    }

    void searchFindsALockedNoteOnlyWhileItIsOpen() {
        LockedWindow locked;
        AppWindow& app = *locked.app;
        app.fill("search", u"zebra"_s);
        EVENTUALLY(app.titles().isEmpty());
        openLockedNote(app);
        EVENTUALLY_EQUAL(app.titles(), QStringList{u"Plans"_s});
        app.choose("shutLocked");
        EVENTUALLY(app.titles().isEmpty());
    }

    void idleMinutesShutThem() {
        LockedWindow locked;
        AppWindow& app = *locked.app;
        FakeClock clock;
        const AutoLock watch(app.workspace(), nullptr, clock);
        openLockedNote(app);
        clock.advance(9min);
        app.click("body");
        clock.advance(9min);
        app.type(u"Still here. "_s);
        EVENTUALLY(!app.workspace().library().isBusy());
        QVERIFY(app.workspace().locks().isOpen());
        clock.advance(10min);
        app.find("lockCover");
        openLockedNote(app);
        QVERIFY(app.body().contains("Still here."_L1));
    }

    void aPastedPictureIsSealedAndShown() {
        LockedWindow locked;
        AppWindow& app = *locked.app;
        openLockedNote(app);
        QImage picture(40, 30, QImage::Format_RGB32);
        picture.fill(Qt::red);
        auto* data = new QMimeData;
        data->setImageData(picture);
        app.click("body");
        app.paste(data);
        const auto isShown = [&app] {
            const auto figures = app.window().findChild<PageControls*>()->visibleFigures();
            return !figures.empty() && figures.front().second.kind == Figure::Kind::Picture;
        };
        EVENTUALLY(isShown());
        QVERIFY(!folderHolds(locked.profile.path(), "IHDR"));
        app.choose("shutLocked");
        openLockedNote(app);
        EVENTUALLY(isShown());
    }

    void aNotebookLocksTheNotesThatAreWrittenInIt() {
        const CliProfile profile;
        profile.create(u"The code is zebra."_s, u"Monday"_s, {u"--notebook=Diary"_s});
        AppWindow app(profile);
        app.clickCollection(u"Diary"_s);
        app.choose("lockNotebook");
        app.choosePassphrase(lockPassphrase);
        app.keepRecoveryKey();
        EVENTUALLY(app.banner("notice").contains("is locked"_L1));
        app.choose("newNote");
        app.type(u"A gerenuk."_s);
        app.choose("shutLocked");
        app.find("lockCover");
        QVERIFY(!folderHolds(profile.path(), "zebra") && !folderHolds(profile.path(), "gerenuk"));
        openLockedNote(app);
        QCOMPARE(app.body(), u"A gerenuk."_s);
    }

    void anExportAsks_data() {
        QTest::addColumn<bool>("includes");
        QTest::newRow("left out") << false;
        QTest::newRow("included") << true;
    }

    void anExportAsks() {
        QFETCH(bool, includes);
        LockedWindow locked;
        AppWindow& app = *locked.app;
        openLockedNote(app);
        const QTemporaryDir folder;
        app.choose("exportAll");
        app.click(includes ? "exportLocked" : "leaveLockedOut");
        app.chooseFile(folder.path());
        EVENTUALLY(!app.banner("notice").isEmpty());
        QCOMPARE(folderHolds(folder.path(), "zebra"), includes);
    }

    void theHistoryClosesWhenTheyAreShut() {
        LockedWindow locked;
        AppWindow& app = *locked.app;
        app.find("lockCover");
        app.choose("history");
        app.fill("passphrase", lockPassphrase + u'\n');
        app.find("timeline");
        app.workspace().shutLockedNotes();
        EVENTUALLY(!app.shows("timeline"));
    }

    void aConflictWaitsForThePassphraseAndKeepsWhatWasTypedInIt() {
        TwoWindows both;
        both.phone.reset();
        lockFromCommandLine(both.laptopProfile, both.id);
        AppWindow& app = *both.laptop;
        EVENTUALLY(both.phoneProfile.sync().code == 0 && both.phoneProfile({u"show"_s, both.id}).code == 4);
        const QTemporaryDir scratch;
        writeFile(scratch.filePath(u"secret"_s), lockPassphrase.data());
        openLockedNote(app);
        both.editApart([&] {
            app.retype(u"noon"_s, u"ten"_s);
            app.choose("shutLocked");
            both.phoneProfile.ok({u"--passphrase-file"_s, scratch.filePath(u"secret"_s), u"write"_s, both.id},
                                 "Meet at two on Friday.");
        });
        app.click("noteBannerAction");
        app.fill("passphrase", lockPassphrase + u'\n');
        app.retype(u"Friday"_s, u"Sunday"_s, "result");
        app.workspace().shutLockedNotes();
        EVENTUALLY(!app.shows("result"));
        openLockedNote(app);
        QVERIFY(app.text("result").contains("Sunday"_L1));
    }

    void erasingAsksAndLeavesNothing() {
        const CliProfile profile;
        profile.ok({u"delete"_s, profile.create(u"The code is zebra."_s)});
        AppWindow app(profile);
        app.clickCollection(u"Trash"_s);
        app.choose("erase");
        app.click("confirm");
        EVENTUALLY(app.banner("notice").contains("erased"_L1));
        QVERIFY(app.titles().isEmpty());
        app.close();
        QVERIFY(!folderHolds(profile.path(), "zebra"));
    }
};

const bool hasLockingTest = registerSuite<LockingTest>("locking");

} // namespace
} // namespace satchel::test

#include "locking_test.moc"
