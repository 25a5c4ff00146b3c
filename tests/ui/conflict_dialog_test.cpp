#include "tests/support/app_window.h"
#include "tests/support/raw_database.h"
#include "ui/compare/ribbons.h"

#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>

namespace satchel::test {
namespace {

// Both have changed the time and the day, and the phone the drink too. The laptop has the dialog open.
struct Conflicted : TwoWindows {
    explicit Conflicted(const QString& after = {})
        : TwoWindows(u"Meet at noon on Friday. Bring tea."_s + after) {
        laptop->choose("workOffline");
        laptop->retype(u"noon"_s, u"ten"_s);
        laptop->retype(u"Friday"_s, u"Monday"_s);
        phoneProfile.write(id, theirs + after);
        waitUntil([&] { return phone->body() == theirs + after; });
        phone->waitUntilSynced();
        laptop->choose("workOffline");
        laptop->click("noteBannerAction");
    }

    QString text(const char* field) { return laptop->find<ExactTextEdit>(field).text(); }
    QString progress() { return laptop->find<QLabel>("progress").text(); }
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
        both.laptop->clickRow("sections", 1);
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
        both.laptop->click("later");
        both.laptop->click("confirm");
        EVENTUALLY(!both.laptop->shows("result"));
        QCOMPARE(both.laptop->body(), both.mine);
    }

    void aChangeThatArrivesWhileItIsOpenIsKept() {
        Conflicted both;
        both.laptop->find("result");
        both.phoneProfile.write(both.id, u"Plan\n\n"_s + both.theirs);
        EVENTUALLY(
            both.laptopProfile.json({u"conflicts"_s})[0]["theirs"_L1].toString().startsWith("Plan"_L1));
        both.laptop->click("replace");
        both.checkBothShow(u"Plan\n\n"_s + both.mine);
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
        both.laptop->fill("resultTitle", u"Brunch"_s);
        both.laptop->click("merge");
        EVENTUALLY_EQUAL(both.phone->find<QLineEdit>("title").text(), u"Brunch"_s);
    }
};

const bool registered = registerSuite<ConflictDialogTest>("conflict_dialog");

} // namespace
} // namespace satchel::test

#include "conflict_dialog_test.moc"
