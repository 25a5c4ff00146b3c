#include "app/index/collections.h"
#include "app/library/library.h"
#include "tests/support/app_window.h"
#include "tests/support/raw_database.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QListView>
#include <QScrollBar>

namespace satchel::test {
namespace {

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void opensReadyToTypeAndSavesUnasked() {
        const CliProfile profile;
        AppWindow app(profile);
        QVERIFY(app.find("emptyState").isVisible());
        QCOMPARE(app.status(), u"Sign in to sync"_s);
        app.type(u"First thought"_s);
        EVENTUALLY_EQUAL(app.titles(), QStringList{u"First thought"_s});
        QCOMPARE(profile.show(profile.onlyNote()), u"First thought"_s);
        QCOMPARE(profile.status("pending"_L1), 1);
    }

    void newNoteTakesTypingAtOnce() {
        const CliProfile profile;
        AppWindow app(profile);
        app.type(u"one"_s);
        app.press(QKeySequence::New);
        app.press(QKeySequence::New);
        app.type(u"two"_s);
        app.fill("title", u"<b>Named</b>"_s);
        app.type(u"\n more"_s);
        EVENTUALLY_EQUAL(app.titles(), (QStringList{u"<b>Named</b>"_s, u"one"_s}));
        QCOMPARE(app.body(), u"two more"_s);
        app.clickRow("noteList", 1);
        EVENTUALLY_EQUAL(app.body(), u"one"_s);
    }

    void textRoundTripsExactly() {
        const CliProfile profile;
        const QString id = profile.create(awkwardText());
        AppWindow app(profile);
        EVENTUALLY_EQUAL(app.body(), awkwardText());
        app.press(QKeySequence::SelectAll);
        app.press(QKeySequence::Copy);
        app.press(QKeySequence::MoveToEndOfDocument);
        app.press(QKeySequence::Paste);
        app.type(u"a\u00a0b 🎉"_s);
        app.press(Qt::SHIFT | Qt::Key_Return);
        app.type(u"  "_s);
        app.close();
        QCOMPARE(profile.show(id), awkwardText() + awkwardText() + u"a\u00a0b 🎉\n  "_s);
    }

    void d17_lookingAtANoteWritesNothing() {
        const CliProfile profile;
        profile.create(u"# One\r\ntwo\rthree"_s, u"a\nb"_s);
        const RawDatabase raw(profile.database());
        const QVariant before = raw.run(u"PRAGMA data_version"_s);
        AppWindow app(profile);
        EVENTUALLY_EQUAL(app.body(), u"# One\ntwo\nthree"_s);
        app.click("title");
        app.click("body");
        app.press(Qt::Key_Up);
        app.close();
        QCOMPARE(raw.run(u"PRAGMA data_version"_s), before);
    }

    void remembersTheOpenNoteAndTheWindow() {
        const CliProfile profile;
        profile.create(u"older"_s);
        profile.create(u"newer"_s);
        std::optional<AppWindow> app(profile);
        app->window().resize(780, 500);
        app->clickRow("noteList", 1);
        EVENTUALLY_EQUAL(app->body(), u"older"_s);
        app->close();
        app.emplace(profile);
        EVENTUALLY_EQUAL(app->body(), u"older"_s);
        QCOMPARE(app->window().size(), QSize(780, 500));
    }

    void typingGoesOnWhileTheDiskIsBusy() {
        const CliProfile profile;
        AppWindow app(profile);
        const RawDatabase blocker(profile.database());
        blocker.run(u"BEGIN IMMEDIATE"_s);
        app.type(u"first"_s);
        app.press(QKeySequence::New);
        app.type(u"second"_s);
        app.window().close();
        QVERIFY(!app.window().isVisible());
        QVERIFY(!app.hasFinished());
        blocker.run(u"ROLLBACK"_s);
        EVENTUALLY(app.hasFinished());
        QCOMPARE(profile.json({u"list"_s}).toArray().size(), 2);
    }

    void d13_aFailedSaveKeepsTheTextUnderAWarning() {
        const CliProfile profile;
        AppWindow app(profile);
        const RawDatabase raw(profile.database());
        raw.breakSaving();
        app.type(u"precious"_s);
        EVENTUALLY(app.banner("saveBanner").contains("no space left"_L1));
        app.click("saveBannerAction");
        QCOMPARE(QApplication::clipboard()->text(), u"precious"_s);
        app.window().close();
        app.find("confirm");
        app.press(Qt::Key_Escape);
        QVERIFY(app.window().isVisible() && !app.hasFinished());
        raw.mendSaving();
        EVENTUALLY(app.banner("saveBanner").isEmpty());
        QCOMPARE(profile.show(profile.onlyNote()), u"precious"_s);
    }

    void pastePastALimitIsRefusedWhole() {
        const CliProfile profile;
        AppWindow app(profile);
        app.type(u"kept"_s);
        QApplication::clipboard()->setText(QString(maxNoteBytes, u'x'));
        app.press(QKeySequence::Paste);
        QVERIFY(app.banner("notice").contains("16 MiB"_L1));
        QCOMPARE(app.body(), u"kept"_s);
        app.fill("title", u"mine"_s);
        app.press(QKeySequence::Paste);
        QVERIFY(app.banner("notice").contains("1,000"_L1));
        QCOMPARE(app.title(), u"mine"_s);
    }

    void trashOffersUndo() {
        const CliProfile profile;
        profile.create(u"stays"_s);
        profile.create(u"goes"_s);
        AppWindow app(profile);
        EVENTUALLY_EQUAL(app.body(), u"goes"_s);
        app.type(u"it "_s);
        app.choose("trash");
        EVENTUALLY_EQUAL(app.body(), u"stays"_s);
        EVENTUALLY_EQUAL(app.titles(), QStringList{u"stays"_s});
        app.click("noticeAction");
        EVENTUALLY_EQUAL(app.body(), u"it goes"_s);
        EVENTUALLY_EQUAL(app.titles().first(), u"it goes"_s);

        app.clickRow("noteList", 0);
        app.press(QKeySequence::Delete);
        EVENTUALLY_EQUAL(app.body(), u"stays"_s);
        app.clickCollection(u"Trash"_s);
        EVENTUALLY(app.banner("noteBanner").contains("in the trash"_L1));
        app.click("emptyTrash");
        EVENTUALLY_EQUAL(app.banner("notice"), u"“it goes” deleted."_s);
        QCOMPARE(profile.json({u"list"_s, u"--trash"_s}), QJsonArray());
        app.click("noticeAction");
        EVENTUALLY_EQUAL(app.titles(), QStringList{u"it goes"_s});
    }

    void commandLineChangesAppear() {
        const CliProfile profile;
        const QString id = profile.create(u"before"_s);
        AppWindow app(profile);
        EVENTUALLY_EQUAL(app.body(), u"before"_s);
        profile.write(id, u"after"_s);
        EVENTUALLY_EQUAL(app.body(), u"after"_s);
        profile.create(u"another"_s);
        EVENTUALLY_EQUAL(app.titles(), (QStringList{u"another"_s, u"after"_s}));
        QCOMPARE(app.body(), u"after"_s);
    }

    void listLoadsLazilyAndStaysStill() {
        const CliProfile profile;
        AppWindow app(profile);
        const auto fill = [](StoreTransaction& store) {
            for (int number = 0; number < 450; ++number) {
                Library(store).create({{}, u"note %1"_s.arg(number)});
            }
        };
        app.workspace().library().write(fill, this, [](const Status& filled) { must(filled); });
        EVENTUALLY_EQUAL(app.titles().size(), 200);
        auto& list = app.find<QListView>("noteList");
        EVENTUALLY((list.scrollToBottom(), app.titles().size() == 450));

        list.scrollTo(list.model()->index(300, 0), QAbstractItemView::PositionAtCenter);
        const QString title = app.titles()[300];
        const QRect place = list.visualRect(list.model()->index(300, 0));
        app.clickRow("noteList", 300);
        EVENTUALLY_EQUAL(app.body(), title);
        app.retype(u"note"_s, u"edited"_s);
        profile.create(u"arrives on top"_s);
        EVENTUALLY(app.titles().first() == "arrives on top"_L1 && app.titles()[301].startsWith("edited"_L1));
        QCOMPARE(list.visualRect(list.model()->index(301, 0)), place);
        QCOMPARE(list.currentIndex().row(), 301);
    }

    void d14_oneActionRestoresAllThatAnotherDeviceDeleted() {
        TwoWindows both;
        const auto create = [](StoreTransaction& store) {
            for (int number = 1; number < 100; ++number) {
                Library(store).create({{}, u"note %1"_s.arg(number)});
            }
        };
        const auto deleteMost = [](StoreTransaction& store) {
            for (const NoteSummary& note :
                 CollectionIndex(store.sql).page(Section::All, Sorting::Modified, std::nullopt, 95)) {
                Library(store).setTrashed(note.id, true);
            }
        };
        both.laptop->workspace().library().write(create, this, [](const Status& done) { must(done); });
        EVENTUALLY_EQUAL(both.phone->titles().size(), 100);
        both.phone->workspace().library().write(deleteMost, this, [](const Status& done) { must(done); });
        EVENTUALLY_EQUAL(both.laptop->titles().size(), 5);
        both.laptop->clickCollection(u"Trash"_s);
        EVENTUALLY_EQUAL(both.laptop->titles().size(), 95);
        both.laptop->click("restoreAll");
        EVENTUALLY_EQUAL(both.phone->titles().size(), 100);
    }
};

const bool hasEditingTest = registerSuite<EditingTest>("editing");

} // namespace
} // namespace satchel::test

#include "editing_test.moc"
