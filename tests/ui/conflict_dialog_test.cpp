#include "app/library/library.h"
#include "app/library/notebooks.h"
#include "app/service/note_kinds.h"
#include "tests/support/app_window.h"
#include "tests/support/raw_database.h"
#include "ui/compare/ribbons.h"

#include <QLineEdit>
#include <QScrollBar>

namespace satchel::test {
namespace {

// Both have changed the time and the day, and the phone the drink too. The laptop has the dialog open.
struct Conflicted : TwoWindows {
    explicit Conflicted(const QString& after = {})
        : TwoWindows(u"Meet at noon on Friday. Bring tea."_s + after) {
        editApart([&] {
            laptop->retype(u"noon"_s, u"ten"_s);
            laptop->retype(u"Friday"_s, u"Monday"_s);
            phoneProfile.write(id, theirs + after);
        });
        laptop->click("noteBannerAction");
    }

    QString text(const char* field) { return laptop->text(field); }
    QString progress() { return laptop->label("progress"); }
    void checkBothShow(const QString& expected) {
        EVENTUALLY(!laptop->shows("result"));
        EVENTUALLY_EQUAL(laptop->body(), expected);
        EVENTUALLY_EQUAL(phone->body(), expected);
        laptop->waitUntilSynced();
        QCOMPARE(laptop->banner("noteBanner"), QString());
    }

    const QString mine = u"Meet at ten on Monday. Bring tea."_s;
    const QString theirs = u"Meet at two on Sunday. Bring cake."_s;
};

class ConflictDialogTest : public QObject {
    Q_OBJECT

private slots:
    void showsBothVersionsSideBySideWithTheDifferencesMarked() {
        Conflicted both;
        auto& mine = both.laptop->find<VersionPane>("mine");
        auto& theirs = both.laptop->find<VersionPane>("theirs");
        QCOMPARE(mine.text(), both.mine);
        QCOMPARE(theirs.text(), both.theirs);
        QCOMPARE(mine.markedWords(), (QStringList{u"ten"_s, u"Monday"_s, u"tea"_s}));
        QCOMPARE(theirs.markedWords(), (QStringList{u"two"_s, u"Sunday"_s, u"cake"_s}));
        QVERIFY(mine.geometry().right() < theirs.geometry().left() && mine.y() == theirs.y());
        QVERIFY(theirs.accessibleName().contains("Phone"_L1));
        QCOMPARE(both.text("result"), u"Meet at ten on Monday. Bring cake."_s);
        QCOMPARE(both.laptop->status(), u"1 conflict to resolve"_s);
    }

    void mergeSavesTheEditedResultOnceNoOverlapIsOpen() {
        Conflicted both;
        QCOMPARE(both.progress(), u"2 overlaps left"_s);
        both.laptop->click("useTheirs");
        QCOMPARE(both.progress(), u"1 overlap left"_s);
        QVERIFY(!both.laptop->find("merge").isEnabled());
        both.laptop->retype(u"Monday"_s, u"Tuesday"_s, "result");
        both.laptop->click("merge");
        both.checkBothShow(u"Meet at two on Tuesday. Bring cake."_s);
    }

    void worksByKeyboardAndUndoReopensAnOverlap() {
        Conflicted both;
        both.laptop->find("result");
        both.laptop->press(Qt::ALT | Qt::Key_B);
        EVENTUALLY_EQUAL(both.text("result"), u"Meet at ten two on Monday. Bring cake."_s);
        both.laptop->press(QKeySequence::Undo);
        QCOMPARE(both.progress(), u"2 overlaps left"_s);
        both.laptop->press(Qt::ALT | Qt::Key_I);
        EVENTUALLY_EQUAL(both.progress(), u"1 overlap left"_s);
        both.laptop->press(Qt::ALT | Qt::Key_T);
        EVENTUALLY(both.laptop->find("merge").isEnabled());
        both.laptop->press(Qt::CTRL | Qt::Key_Return);
        both.checkBothShow(u"Meet at ten on Sunday. Bring cake."_s);
    }

    void undoingADeletionPutsTheOverlapsBack() {
        Conflicted both;
        both.laptop->click("result");
        both.laptop->press(QKeySequence::SelectAll);
        both.laptop->press(Qt::Key_Backspace);
        both.laptop->press(QKeySequence::Undo);
        QCOMPARE(both.progress(), u"2 overlaps left"_s);
        both.laptop->click("useTheirs");
        both.laptop->click("useTheirs");
        QCOMPARE(both.text("result"), both.theirs);
        both.laptop->click("result");
        both.laptop->press(QKeySequence::Undo);
        QCOMPARE(both.progress(), u"1 overlap left"_s);
        both.laptop->press(QKeySequence::Redo);
        QVERIFY(both.laptop->find("merge").isEnabled());
    }

    void replacePutsMineEverywhere() {
        Conflicted both;
        both.laptop->click("replace");
        both.checkBothShow(both.mine);
    }

    void discardPutsTheirsEverywhere() {
        Conflicted both;
        both.laptop->click("discard");
        both.checkBothShow(both.theirs);
    }

    void keepBothMakesTwoNotes() {
        Conflicted both;
        both.laptop->click("keepBoth");
        both.checkBothShow(both.theirs);
        EVENTUALLY(both.phone->titles().contains(both.mine + u" (from Laptop)"_s));
    }

    void escapeChangesNothingAndTheConflictSurvivesARestart() {
        Conflicted both;
        both.laptop->click("useTheirs");
        both.laptop->press(Qt::Key_Escape);
        both.laptop->press(QKeySequence::New);
        both.laptop->type(u"Another note"_s);
        EVENTUALLY(both.phone->titles().contains(u"Another note"_s));
        both.laptop->close();

        both.laptop.emplace(both.laptopProfile);
        both.laptop->clickCollection(u"Conflicts"_s);
        EVENTUALLY(both.laptop->banner("noteBanner").contains("Phone"_L1));
        both.laptop->choose("resolve");
        QCOMPARE(both.text("mine"), both.mine);
        QCOMPARE(both.phone->body(), both.theirs);
    }

    void escapeAsksBeforeDroppingATypedResult() {
        Conflicted both;
        both.laptop->fill("result", u"Carefully rewritten."_s);
        both.laptop->press(Qt::Key_Escape);
        both.laptop->find("confirm");
        both.laptop->press(Qt::Key_Escape);
        QCOMPARE(both.text("result"), u"Carefully rewritten."_s);
        both.laptop->click("discard");
        both.laptop->find("confirm");
        both.laptop->press(Qt::Key_Escape);
        both.laptop->click("later");
        both.laptop->click("confirm");
        EVENTUALLY(!both.laptop->shows("result"));
        QCOMPARE(both.laptop->body(), both.mine);
    }

    void aChangeThatArrivesWhileItIsOpenIsKept() {
        Conflicted both;
        both.laptop->find("result");
        both.phoneProfile.write(both.id, u"Plan\n\n"_s + both.theirs);
        EVENTUALLY(both.laptop->banner("conflictNotice").contains("changed again"_L1));
        QCOMPARE(both.text("theirs"), both.theirs);
        both.laptop->click("replace");
        both.checkBothShow(u"Plan\n\n"_s + both.mine);
    }

    void aChangeThatArrivesCanBeShownAndOneThatOverlapsIsAskedAgain() {
        Conflicted both;
        both.laptop->find("result");
        both.phoneProfile.write(both.id, u"Meet at three."_s);
        both.laptop->click("conflictNoticeAction");
        EVENTUALLY_EQUAL(both.text("theirs"), u"Meet at three."_s);
        both.phoneProfile.write(both.id, u"Meet at four."_s);
        EVENTUALLY(both.laptop->banner("conflictNotice").contains("changed again"_L1));
        both.laptop->click("replace");
        EVENTUALLY_EQUAL(both.text("theirs"), u"Meet at four."_s);
        QVERIFY(both.laptop->banner("conflictNotice").contains("once more"_L1));
        QCOMPARE(both.phone->body(), u"Meet at four."_s);
    }

    void m8AConflictStaysUpToDateThroughARestartAndMoreTyping() {
        Conflicted both;
        both.laptop->click("later");
        both.laptop->close();
        both.laptop.emplace(both.laptopProfile);
        EVENTUALLY_EQUAL(both.laptop->body(), both.mine);
        both.laptop->retype(u"tea"_s, u"tea for two"_s);
        both.phoneProfile.write(both.id, u"Plan\n\n"_s + both.theirs);
        both.phoneProfile.create(u"Another note"_s);
        EVENTUALLY(both.laptop->titles().contains(u"Another note"_s));
        both.laptop->choose("resolve");
        QCOMPARE(both.text("mine"), u"Meet at ten on Monday. Bring tea for two."_s);
        QCOMPARE(both.text("theirs"), u"Plan\n\n"_s + both.theirs);
    }

    void theOriginalIsOneClickAway() {
        Conflicted both;
        both.laptop->click("useTheirs");
        QVERIFY(!both.laptop->shows("ancestor"));
        both.laptop->click("showAncestor");
        QCOMPARE(both.text("ancestor"), u"Meet at noon on Friday. Bring tea."_s);
        QCOMPARE(both.laptop->find<VersionPane>("mine").markedWords(), (QStringList{u"ten"_s, u"Monday"_s}));
        both.laptop->press(Qt::CTRL | Qt::Key_0);
        QVERIFY(!both.laptop->shows("ancestor"));
        QCOMPARE(both.progress(), u"1 overlap left"_s);
    }

    void ribbonsJoinEachBlockToItsCounterpart() {
        TwoWindows both(u"noon\nsame\nalike\nend"_s);
        both.editApart([&] {
            both.laptopProfile.write(both.id, u"ten\nsame\nnew\nlines\nalike\nend"_s);
            both.phoneProfile.write(both.id, u"two\nsame\nalike\nEND"_s);
        });
        both.laptop->click("noteBannerAction");
        const auto bands = both.laptop->find<Ribbons>("ribbons").visibleBands();
        const auto topOf = [&](const char* name, const QString& word) {
            const auto& pane = both.laptop->find<VersionPane>(name);
            return pane.cursorRect(pane.document()->find(word)).top();
        };
        QCOMPARE(bands.size(), 3);
        QCOMPARE(bands[1].leftTop, topOf("mine", u"new"_s));
        QCOMPARE(bands[1].leftBottom, topOf("mine", u"alike"_s));
        QCOMPARE(bands[1].rightTop, topOf("theirs", u"alike"_s));
        QCOMPARE(bands[2].leftTop, topOf("mine", u"end"_s));
        QCOMPARE(bands[2].rightTop, topOf("theirs", u"END"_s));
    }

    void coloursOnlyWhatHasToBeChosen() {
        Conflicted both;
        QCOMPARE(both.laptop->find<VersionPane>("mine").colouredWords(),
                 (QStringList{u"ten"_s, u"Monday"_s}));
        QCOMPARE(both.laptop->find<VersionPane>("theirs").colouredWords(),
                 (QStringList{u"two"_s, u"Sunday"_s}));
        QVERIFY(both.laptop->shows("legend") && !both.laptop->shows("overlapSubject"));
    }

    void showsAMoveAsAMoveWithTheOverlapInIt() {
        const QString rest = u"Bring tea.\n\nBring cake.\n\nWalk home."_s;
        TwoWindows both(u"We meet at noon on the pier.\n\n"_s + rest);
        both.editApart([&] {
            both.laptopProfile.write(both.id, rest + u"\n\nWe meet at ten on the pier."_s);
            both.phoneProfile.write(both.id, u"We meet at two on the pier.\n\n"_s +
                                                 QString(rest).replace("cake"_L1, "buns"_L1));
        });
        both.laptop->click("noteBannerAction");
        const auto& ribbons = both.laptop->find<Ribbons>("ribbons");
        QCOMPARE(ribbons.visibleMoves().size(), 1);
        QVERIFY(ribbons.visibleMoves().front().leftTop > ribbons.visibleMoves().front().rightBottom);
        QCOMPARE(ribbons.visibleBands().size(), 1);
        QVERIFY(!ribbons.visibleBands().front().isColoured);
        QCOMPARE(both.laptop->find<VersionPane>("theirs").markedWords(), (QStringList{u"two"_s, u"buns"_s}));
        QCOMPARE(both.laptop->find<VersionPane>("theirs").colouredWords(), QStringList{u"two"_s});
        both.laptop->click("useTheirs");
        QCOMPARE(both.laptop->text("result"),
                 u"Bring tea.\n\nBring buns.\n\nWalk home.\n\nWe meet at two on the pier."_s);
    }

    void namesTheKeyTheCellAndTheOrderThatOverlap() {
        const QString note = u"---\ndue: %1\n---\n\n| Room | Seats |\n|---|---|\n| Hall | %2 |\n\n%3"_s;
        TwoWindows both(note.arg("April"_L1, "80"_L1, "- a\n- b\n- c\n- d"_L1));
        both.editApart([&] {
            both.laptopProfile.write(both.id, note.arg("May"_L1, "90"_L1, "- b\n- c\n- a\n- d"_L1));
            both.phoneProfile.write(both.id, note.arg("June"_L1, "70"_L1, "- b\n- c\n- d\n- a"_L1));
        });
        both.laptop->click("noteBannerAction");
        EVENTUALLY_EQUAL(both.laptop->label("overlapSubject"), u"Both changed the property “due”."_s);
        both.laptop->click("useTheirs");
        QCOMPARE(both.laptop->label("overlapSubject"),
                 u"Both changed the cell in row “Hall”, column “Seats”."_s);
        both.laptop->click("useMine");
        QCOMPARE(both.laptop->label("overlapSubject"), u"Both moved the same text, to different places."_s);
        QVERIFY(!both.laptop->find("useBoth").isEnabled());
        both.laptop->click("useTheirs");
        both.laptop->click("merge");
        EVENTUALLY_EQUAL(both.phone->body(), note.arg("June"_L1, "90"_L1, "- b\n- c\n- d\n- a"_L1));
    }

    void steppingThroughOverlapsBringsEachIntoViewEverywhere() {
        const QString filler = u"\nline"_s.repeated(200) + u'\n';
        TwoWindows both(u"first"_s + filler + u"last"_s);
        both.editApart([&] {
            both.laptopProfile.write(both.id, u"one"_s + filler + u"omega"_s);
            both.phoneProfile.write(both.id, u"uno"_s + filler + u"added\n\nfinal"_s);
        });
        both.laptop->click("noteBannerAction");
        QCOMPARE(both.laptop->find<VersionPane>("mine").markedWords(), QStringList{u"one"_s});
        both.laptop->press(QKeySequence::FindNext);
        QCOMPARE(both.laptop->find<VersionPane>("mine").markedWords(), QStringList{u"omega"_s});
        QVERIFY(both.laptop->find<VersionPane>("theirs").markedWords().join(u' ').contains("added"_L1));
        both.laptop->press(Qt::CTRL | Qt::Key_1);
        QCOMPARE(both.laptop->label("progress"), u"1 overlap left"_s);
        both.laptop->press(QKeySequence::Undo);
        QCOMPARE(both.laptop->label("progress"), u"2 overlaps left"_s);
    }

    void differingNotebooksAndTagsAreShownAndTheNotebookIsChosen() {
        TwoWindows both;
        const auto file = [&](const CliProfile& profile, const QString& name) {
            must(must(Store::open(profile.database(), noteKinds())).write([&](StoreTransaction& store) {
                Library(store).place(*DocumentId::parse(both.id), [&](Placement& note) {
                    note.filing = {Notebooks(store).findOrCreate(name), {name.toLower()}};
                });
            }));
        };
        both.editApart([&] {
            file(both.laptopProfile, u"Work"_s);
            file(both.phoneProfile, u"Home"_s);
        });
        both.laptop->click("noteBannerAction");
        QCOMPARE(both.laptop->label("mineDetails"), u"Notebook: Work · Tags: work"_s);
        QCOMPARE(both.laptop->label("theirsDetails"), u"Notebook: Home · Tags: home"_s);
        QVERIFY(!both.laptop->find("merge").isEnabled());
        both.laptop->click("resultNotebookTheirs");
        both.laptop->click("merge");
        const auto shown = [&] { return both.phoneProfile.json({u"show"_s, both.id}); };
        EVENTUALLY_EQUAL(shown()["tags"_L1].toArray(), (QJsonArray{u"home"_s, u"work"_s}));
        QCOMPARE(shown()["notebook"_L1].toString(), u"Home"_s);
    }

    void aFailedSaveKeepsTheDialogAndItsResult() {
        Conflicted both;
        both.laptop->fill("result", u"All rewritten."_s);
        const RawDatabase raw(both.laptopProfile.database());
        raw.breakSaving();
        both.laptop->click("merge");
        EVENTUALLY(both.laptop->banner("conflictNotice").contains("no space left"_L1));
        raw.mendSaving();
        both.laptop->click("merge");
        both.checkBothShow(u"All rewritten."_s);
    }

    void theVersionsScrollTogether() {
        Conflicted both(u"\nline"_s.repeated(300));
        both.laptop->find<VersionPane>("mine").verticalScrollBar()->setValue(150);
        QCOMPARE(both.laptop->find<VersionPane>("theirs").verticalScrollBar()->value(), 150);
    }

    void differingTitlesAreShownAndEditable() {
        TwoWindows both;
        both.laptop->choose("workOffline");
        both.laptop->fill("title", u"Lunch"_s);
        both.phone->fill("title", u"Dinner"_s);
        EVENTUALLY_EQUAL(both.phone->titles(), QStringList{u"Dinner"_s});
        both.phoneProfile.ok({u"sync"_s});
        both.laptop->choose("workOffline");
        both.laptop->click("noteBannerAction");
        QCOMPARE(both.laptop->find<QLineEdit>("resultTitle").text(), u"Lunch"_s);
        QCOMPARE(both.laptop->label("progress"), u"1 overlap left"_s);
        both.laptop->click("resultTitleTheirs");
        QCOMPARE(both.laptop->find<QLineEdit>("resultTitle").text(), u"Dinner"_s);
        both.laptop->fill("resultTitle", u"Brunch"_s);
        both.laptop->click("merge");
        EVENTUALLY_EQUAL(both.phone->title(), u"Brunch"_s);
    }
};

const bool hasConflictDialogTest = registerSuite<ConflictDialogTest>("conflict_dialog");

} // namespace
} // namespace satchel::test

#include "conflict_dialog_test.moc"
