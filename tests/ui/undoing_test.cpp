#include "tests/support/app_window.h"
#include "tests/support/importing.h"
#include "tests/support/raw_database.h"

#include <QAbstractButton>
#include <QLineEdit>

namespace satchel::test {
namespace {

void restoreOldest(AppWindow& app, const QString& body) {
    app.choose("history");
    app.find("timeline");
    app.press(Qt::Key_End);
    EVENTUALLY_EQUAL(app.text("then"), body);
    app.click("restoreVersion");
    EVENTUALLY_EQUAL(app.body(), body);
}

struct TwoNotes {
    TwoNotes() {
        profile.create(u"other"_s, {}, {u"--notebook"_s, u"Home"_s});
        id = profile.create(u"Pay 1200 now"_s, u"Rent"_s);
        app.emplace(profile);
        waitUntil([this] { return app->titles().size() == 2 && app->body().startsWith("Pay"_L1); });
    }

    QString notebook() { return app->find<QAbstractButton>("noteNotebook").text(); }
    QString title() { return app->title(); }

    CliProfile profile;
    QString id;
    std::optional<AppWindow> app;
};

class UndoingTest : public QObject {
    Q_OBJECT

private slots:
    void aRestoreIsTheUsersOwnStep() {
        TwoNotes notes;
        AppWindow& app = *notes.app;
        app.fill("title", u"Lease"_s);
        app.retype(u"1200"_s, u"1350"_s);
        restoreOldest(app, u"Pay 1200 now"_s);
        QCOMPARE(notes.title(), u"Rent"_s);
        app.press(QKeySequence::Undo);
        EVENTUALLY_EQUAL(app.body(), u"Pay 1350 now"_s);
        QCOMPARE(notes.title(), u"Lease"_s);
        app.press(QKeySequence::Undo);
        QCOMPARE(app.body(), u"Pay 1200 now"_s);
        app.press(QKeySequence::Redo);
        EVENTUALLY_EQUAL(notes.profile.show(notes.id), u"Pay 1350 now"_s);
    }

    void aRestoreIsUndoneAfterLaterTypingAndAfterTheCommandLinesRevert() {
        TwoNotes notes;
        AppWindow& app = *notes.app;
        const QString first = notes.profile.json({u"history"_s, notes.id})[0]["revision"_L1].toString();
        app.fill("title", u"Lease"_s);
        app.retype(u"1200"_s, u"1350"_s);
        EVENTUALLY_EQUAL(notes.profile.show(notes.id), u"Pay 1350 now"_s);
        notes.profile.ok({u"revert"_s, notes.id, first});
        EVENTUALLY_EQUAL(app.body(), u"Pay 1200 now"_s);
        app.retype(u"now"_s, u"soon"_s);
        app.press(QKeySequence::Undo);
        app.press(QKeySequence::Undo);
        QCOMPARE(app.body(), u"Pay 1350 now"_s);
        app.click("title");
        app.press(QKeySequence::Undo);
        QCOMPARE(notes.title(), u"Lease"_s);
    }

    void anotherDevicesOvertypingStays() {
        TwoWindows both(u"Pay 1200 now"_s);
        const auto titleOf = [](AppWindow& app) { return app.title(); };
        both.laptop->fill("title", u"1350"_s);
        both.laptop->retype(u"1200"_s, u"1350"_s);
        EVENTUALLY_EQUAL(both.phone->body(), u"Pay 1350 now"_s);
        both.phone->fill("title", u"1475"_s);
        both.phone->retype(u"1350"_s, u"1475"_s);
        EVENTUALLY_EQUAL(both.laptop->body(), u"Pay 1475 now"_s);
        for (const char* field : {"body", "title"}) {
            both.laptop->click(field);
            both.laptop->press(QKeySequence::Undo);
            both.laptop->press(QKeySequence::Undo);
        }
        QCOMPARE(both.laptop->body(), u"Pay 1475 now"_s);
        QCOMPARE(titleOf(*both.laptop), u"1475"_s);
    }

    void anotherDevicesOvertypingOfARestoreStays() {
        TwoWindows both(u"Pay 1200 now"_s);
        both.laptop->retype(u"1200"_s, u"1350"_s);
        restoreOldest(*both.laptop, u"Pay 1200 now"_s);
        EVENTUALLY(both.phoneProfile.json({u"history"_s, both.id})[0]["origin"_L1] == "restore"_L1);
        both.phoneProfile.write(both.id, u"Pay 1475 now"_s);
        EVENTUALLY_EQUAL(both.laptop->body(), u"Pay 1475 now"_s);
        both.laptop->press(QKeySequence::Undo);
        both.laptop->close();
        QCOMPARE(both.laptopProfile.show(both.id), u"Pay 1475 now"_s);
    }

    void theNoticeOfARestoreNamesItsNoteAndGoesWithIt() {
        TwoNotes notes;
        AppWindow& app = *notes.app;
        app.retype(u"1200"_s, u"1350"_s);
        restoreOldest(app, u"Pay 1200 now"_s);
        QCOMPARE(app.banner("notice"), u"An earlier version of “Rent” was restored."_s);
        app.clickRow("noteList", 1);
        EVENTUALLY_EQUAL(app.body(), u"other"_s);
        QCOMPARE(app.banner("notice"), QString());
        app.choose("undoChange0");
        EVENTUALLY_EQUAL(notes.profile.show(notes.id), u"Pay 1350 now"_s);
    }

    void aMoveAndADeletionAreUndoneInTurnAfterTheirNoticesHaveGone_data() {
        QTest::addColumn<QByteArray>("focus");
        for (const char* focus : {"body", "title", "noteList", "sections"}) {
            QTest::newRow(focus) << QByteArray(focus);
        }
    }

    void aMoveAndADeletionAreUndoneInTurnAfterTheirNoticesHaveGone() {
        QFETCH(const QByteArray, focus);
        TwoNotes notes;
        AppWindow& app = *notes.app;
        app.type(u"Do "_s);
        app.choose("moveToNotebook");
        app.type(u"Flat/Bills\n"_s);
        EVENTUALLY_EQUAL(app.banner("notice"), u"“Rent” moved to “Flat/Bills”."_s);
        app.choose("trash");
        EVENTUALLY_EQUAL(app.banner("notice"), u"“Rent” moved to the trash."_s);
        EVENTUALLY_EQUAL(app.body(), u"other"_s);
        app.press(Qt::Key_Escape);
        QCOMPARE(app.banner("notice"), QString());

        app.find(focus.constData()).setFocus();
        app.press(QKeySequence::Undo);
        EVENTUALLY_EQUAL(app.banner("notice"), u"Undone: “Rent” moved to the trash."_s);
        EVENTUALLY_EQUAL(notes.notebook(), u"Flat/Bills"_s);
        app.press(QKeySequence::Undo);
        EVENTUALLY_EQUAL(notes.notebook(), u"No notebook"_s);
        EVENTUALLY(!app.rows("sections").contains("Flat"_L1));
        QCOMPARE(app.body(), u"Do Pay 1200 now"_s);
    }

    void aNotebooksRenameIsUndoneBeforeAnEarlierDeletion() {
        TwoNotes notes;
        AppWindow& app = *notes.app;
        app.choose("trash");
        EVENTUALLY_EQUAL(app.body(), u"other"_s);
        app.clickCollection(u"Home"_s);
        app.choose("renameCollection");
        app.find("askName");
        app.type(u"Flat\n"_s);
        EVENTUALLY(app.rows("sections").contains("Flat"_L1));
        app.choose("undoChange0");
        EVENTUALLY(app.rows("sections").contains("Home"_L1));
        QCOMPARE(notes.profile.json({u"list"_s, u"--trash"_s}).toArray().size(), 1);
    }

    void typingIsUndoneBeforeAnEarlierMoveWhichStaysInTheMenu() {
        TwoNotes notes;
        AppWindow& app = *notes.app;
        app.choose("moveToNotebook");
        app.type(u"home\n"_s);
        EVENTUALLY_EQUAL(notes.notebook(), u"Home"_s);
        app.retype(u"now"_s, u"soon"_s);
        app.press(QKeySequence::Undo);
        QCOMPARE(app.body(), u"Pay 1200 now"_s);
        QCOMPARE(app.window().findChild<QAction*>(u"undoChange0"_s)->text(), u"“Rent” moved to “Home”."_s);
        app.choose("undoChange0");
        EVENTUALLY_EQUAL(notes.notebook(), u"No notebook"_s);
    }

    void anUndoThatFailsCanBeTriedAgain() {
        TwoNotes notes;
        AppWindow& app = *notes.app;
        app.choose("trash");
        EVENTUALLY_EQUAL(app.body(), u"other"_s);
        const RawDatabase raw(notes.profile.database());
        raw.breakSaving();
        app.click("noticeAction");
        EVENTUALLY(app.banner("notice").contains("no space left"_L1));
        raw.mendSaving();
        app.press(Qt::Key_Escape);
        app.choose("undo");
        EVENTUALLY_EQUAL(app.titles().size(), 2);
    }

    void anImportsReportAndUndoOutlastEscape() {
        TwoNotes notes;
        AppWindow& app = *notes.app;
        const Tree tree({{u"good.md"_s, "good"}, {u"bad.md"_s, "caf\xe9!"}});
        app.choose("importFolder");
        app.chooseFile(tree.path());
        app.importInto();
        EVENTUALLY(app.banner("imported").startsWith("Imported 1 note."_L1));
        app.press(Qt::Key_Escape);
        QCOMPARE(app.banner("imported"), QString());

        app.choose("lastImportReport");
        QVERIFY(app.find<QPlainTextEdit>("problems").toPlainText().startsWith("bad.md"_L1));
        QVERIFY(app.shows("undoImport"));
        app.press(Qt::Key_Escape);
        app.choose("undoChange0");
        EVENTUALLY_EQUAL(app.banner("imported"), u"Removed 1 imported note."_s);
        EVENTUALLY_EQUAL(app.titles().size(), 2);
        app.choose("lastImportReport");
        app.find("problems");
        QVERIFY(!app.shows("undoImport"));
    }
};

const bool hasUndoingTest = registerSuite<UndoingTest>("undoing");

} // namespace
} // namespace satchel::test

#include "undoing_test.moc"
