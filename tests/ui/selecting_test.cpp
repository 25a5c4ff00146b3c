#include "app/index/collections.h"
#include "app/library/library.h"
#include "app/service/note_kinds.h"
#include "tests/support/app_window.h"
#include "tests/support/dropping.h"
#include "tests/support/importing.h"
#include "tests/support/raw_database.h"
#include "ui/widgets/progress_banner.h"

#include <QListWidget>
#include <QMimeData>
#include <QSemaphore>

namespace satchel::test {
namespace {

// While it lives, the library's thread does nothing that is asked of it afterwards.
class Busy {
public:
    explicit Busy(AppWindow& app) {
        app.workspace().library().runOnThread([held = held_] { return held->tryAcquire(1, 60'000); }, nullptr,
                                              [](bool /*released*/) {});
    }
    ~Busy() { held_->release(); }
    Q_DISABLE_COPY_MOVE(Busy)

private:
    std::shared_ptr<QSemaphore> held_ = std::make_shared<QSemaphore>();
};

// More notes than two pages of the list hold, all in the notebook Work, which has an empty one inside it.
struct Crowded {
    static constexpr int notes = 450;

    Crowded() {
        profile.ok({u"list"_s});
        must(must(Store::open(profile.database(), noteKinds())).write([](StoreTransaction& store) {
            const auto work = Notebooks(store).findOrCreate(u"Work"_s);
            Notebooks(store).findOrCreate(u"Empty"_s, work);
            for (int note = 0; note < notes; ++note) {
                Library(store).create({QString::number(note), note % 3 == 0 ? u"third"_s : u"other"_s},
                                      {work});
            }
        }));
        app.emplace(profile);
        waitUntil([this] { return !app->body().isEmpty(); });
        app->clickRow("noteList", 0);
    }

    // In one transaction, as a sync would.
    void changeElsewhere(const std::function<void(StoreTransaction&)>& work) {
        bool isDone = false;
        app->workspace().library().write(work, &app->window(),
                                         [&](const Status& done) { isDone = static_cast<bool>(done); });
        waitUntil([&] { return isDone; });
    }
    void addNotes(int count) {
        changeElsewhere([count](StoreTransaction& store) {
            for (int note = 0; note < count; ++note) {
                Library(store).create({u"late"_s, {}});
            }
        });
        waitUntil([this] { return app->titles().contains("late"_L1); });
    }
    // Presses Cancel as soon as the library has been written to so many times.
    void cancelAfter(int writes, const char* banner) {
        QObject::connect(
            &app->workspace().library(), &LibraryService::written, &app->window(),
            [this, writes, banner]() mutable {
                if (--writes == 0) {
                    app->window().findChild<ProgressBanner*>(QString::fromLatin1(banner))->cancelAll();
                }
            });
    }
    QStringList listed(const QStringList& command) const {
        QStringList titles;
        for (const auto found = profile.json(command).toArray(); const auto& note : found) {
            titles += note["title"_L1].toString();
        }
        titles.sort();
        return titles;
    }
    QStringList trashed() const { return listed({u"list"_s, u"--trash"_s}); }

    CliProfile profile;
    std::optional<AppWindow> app;
};

class SelectingTest : public QObject {
    Q_OBJECT

private slots:
    void aCommandRightAfterSelectAllTakesEveryNote() {
        Crowded library;
        AppWindow& app = *library.app;
        {
            const Busy busy(app);
            app.press(QKeySequence::SelectAll);
            QCOMPARE(app.label("listHeading"), u"Selecting all…"_s);
            app.press(Qt::Key_Delete);
            app.clickCollection(u"Pinned"_s);
        }
        EVENTUALLY_EQUAL(app.banner("notice"), u"450 notes moved to the trash."_s);
        QCOMPARE(library.trashed().size(), Crowded::notes);
    }

    void selectAllTakesWhatASearchFindsThoughItsRowsHaveNotCome() {
        Crowded library;
        AppWindow& app = *library.app;
        {
            const Busy busy(app);
            app.fill("search", u"third"_s);
            app.find("noteList").setFocus();
            app.press(QKeySequence::SelectAll);
            app.choose("pin");
        }
        EVENTUALLY_EQUAL(app.banner("notice"), u"150 notes pinned."_s);
        EVENTUALLY_EQUAL(app.label("listHeading"), u"150 selected"_s);
    }

    void whatASearchFoundReturnsToItWithUndo() {
        Crowded library;
        AppWindow& app = *library.app;
        app.fill("search", u"third"_s);
        app.find("noteList").setFocus();
        app.press(QKeySequence::SelectAll);
        EVENTUALLY_EQUAL(app.label("listHeading"), u"150 selected"_s);
        app.press(Qt::Key_Delete);
        EVENTUALLY_EQUAL(app.banner("notice"), u"150 notes moved to the trash."_s);
        EVENTUALLY(app.titles().isEmpty());
        app.click("noticeAction");
        EVENTUALLY(app.titles().size() >= 40);
    }

    void aDragThatBeganBeforeAllRowsHadComeTakesThemAll() {
        Crowded library;
        AppWindow& app = *library.app;
        const auto& list = app.find<QListView>("noteList");
        app.press(QKeySequence::SelectAll);
        const std::unique_ptr<QMimeData> data(
            list.model()->mimeData(list.selectionModel()->selectedIndexes()));
        auto& sidebar = app.find<QListWidget>("sections");
        const QRect target = sidebar.visualItemRect(sidebar.findItems(u"Empty"_s, Qt::MatchExactly).first());
        QVERIFY(dropOn(*sidebar.viewport(), target.center(), *data).taken);
        EVENTUALLY_EQUAL(app.banner("notice"), u"450 notes moved to “Empty”."_s);
    }

    void allStaySelectedThroughPinningAndArrivals() {
        Crowded library;
        AppWindow& app = *library.app;
        app.press(QKeySequence::SelectAll);
        EVENTUALLY_EQUAL(app.label("listHeading"), u"450 selected"_s);
        app.choose("pin");
        EVENTUALLY_EQUAL(app.banner("notice"), u"450 notes pinned."_s);
        EVENTUALLY_EQUAL(app.window().findChild<QAction*>(u"pin"_s)->text(), u"Un&pin"_s);
        app.choose("pin");
        EVENTUALLY_EQUAL(app.banner("notice"), u"450 notes unpinned."_s);
        library.addNotes(300);
        QCOMPARE(app.label("listHeading"), u"450 selected"_s);
        app.choose("trash");
        EVENTUALLY_EQUAL(app.banner("notice"), u"450 notes moved to the trash."_s);
        QCOMPARE(library.listed({u"list"_s}), QStringList(300, u"late"_s));
    }

    void aFewStaySelectedWhenArrivalsPushThemOffThePageOrTheOrderChanges() {
        Crowded library;
        AppWindow& app = *library.app;
        app.press(Qt::SHIFT | Qt::Key_Down);
        app.press(Qt::SHIFT | Qt::Key_Down);
        QStringList chosen = app.titles().first(3);
        chosen.sort();
        library.addNotes(300);
        QCOMPARE(app.label("listHeading"), u"3 selected"_s);
        app.choose("commands");
        app.type(u"sort title\n"_s);
        EVENTUALLY_EQUAL(app.titles().first(), u"0"_s);
        app.choose("trash");
        EVENTUALLY_EQUAL(library.trashed(), chosen);
    }

    void aCancelledChangeIsUndoneAsFarAsItGot() {
        Crowded library;
        AppWindow& app = *library.app;
        app.press(QKeySequence::SelectAll);
        EVENTUALLY_EQUAL(app.label("listHeading"), u"450 selected"_s);
        library.cancelAfter(2, "placing");
        app.choose("trash");
        EVENTUALLY(app.banner("notice").endsWith("The others were not changed. Cancelled."_L1));
        const qsizetype trashed = library.trashed().size();
        QVERIFY(trashed > 100 && trashed < Crowded::notes);
        QVERIFY(app.banner("notice").startsWith(u"%1 notes moved to the trash."_s.arg(trashed)));
        app.click("noticeAction");
        EVENTUALLY(library.trashed().isEmpty());
    }

    void undoingAPartlyFailedDeletionOfANotebookBringsBackThoseWithinIt() {
        Crowded library;
        AppWindow& app = *library.app;
        app.clickCollection(u"Work"_s);
        const RawDatabase raw(library.profile.database());
        raw.run(u"CREATE TRIGGER broken BEFORE INSERT ON notes WHEN (SELECT sum(trashed) FROM notes) > 250 "
                "BEGIN SELECT RAISE(ABORT, 'no space left'); END"_s);
        app.choose("removeCollection");
        EVENTUALLY(app.banner("notice").contains("no space left"_L1));
        QCOMPARE(library.trashed().size(), 200);
        EVENTUALLY(!app.rows("sections").contains("Empty"_L1));
        raw.mendSaving();
        app.click("noticeAction");
        EVENTUALLY(app.rows("sections").contains("Empty"_L1));
        QCOMPARE(library.trashed(), QStringList());
    }

    void undoIsForTheTypingThatWasDoneWhileAnImportRan() {
        Crowded library;
        AppWindow& app = *library.app;
        const QString body = app.body();
        const Tree tree({{u"a.md"_s, "imported"}});
        {
            const Busy busy(app);
            app.choose("importFolder");
            app.chooseFile(tree.path());
            app.importInto();
            app.fill("body", u"typed"_s);
        }
        EVENTUALLY_EQUAL(app.banner("imported"), u"Imported 1 note."_s);
        app.press(QKeySequence::Undo);
        QCOMPARE(app.body(), body);
    }

    void anImportThatStoppedPartWayIsUndoneWhole() {
        Crowded library;
        AppWindow& app = *library.app;
        Files files;
        for (int note = 0; note < 600; ++note) {
            files[u"Vault/%1.md"_s.arg(note)] = "imported";
        }
        const Tree tree(files);
        const RawDatabase raw(library.profile.database());
        raw.run(u"CREATE TRIGGER broken BEFORE INSERT ON notes WHEN (SELECT count(*) FROM notes) > 1000 "
                "BEGIN SELECT RAISE(ABORT, 'no space left'); END"_s);
        app.choose("importFolder");
        app.chooseFile(tree.path());
        app.importInto();
        EVENTUALLY(app.banner("imported").contains("no space left"_L1));
        QVERIFY(library.listed({u"list"_s}).size() > Crowded::notes);
        raw.mendSaving();
        app.press(QKeySequence::Undo);
        EVENTUALLY(app.banner("imported").startsWith("Removed"_L1));
        QCOMPARE(library.listed({u"list"_s}).size(), Crowded::notes);
        EVENTUALLY(!app.rows("sections").contains("Vault"_L1));
    }
};

const bool hasSelectingTest = registerSuite<SelectingTest>("selecting");

} // namespace
} // namespace satchel::test

#include "selecting_test.moc"
