#include "tests/support/app_window.h"

#include <QAbstractButton>

namespace satchel::test {
namespace {

struct Independent : TwoWindows {
    void editBoth() {
        editApart([this] {
            laptop->retype(u"noon"_s, u"ten"_s);
            waitUntil([this] { return laptopProfile.show(id) == mine; });
            phoneProfile.write(id, theirs);
        });
    }
    void editAgainstDeletion() {
        editApart([this] {
            laptopProfile.write(id, mine);
            phoneProfile.ok({u"delete"_s, id});
        });
    }

    const QString mine = u"Meet at ten on Friday."_s;
    const QString theirs = u"Meet at noon on Monday."_s;
    const QString merged = u"Meet at ten on Monday."_s;
};

class MergeReviewTest : public QObject {
    Q_OBJECT

private slots:
    void aMergeLeavesAMarkThatTakesNoFocusAndCanBeDismissed() {
        Independent both;
        both.editBoth();
        QCOMPARE(both.laptop->find<QAbstractButton>("mergeMark").text(), u"Merged with changes from Phone"_s);
        QCOMPARE(both.phone->find<QAbstractButton>("mergeMark").text(), u"Merged with changes from Laptop"_s);
        QCOMPARE(both.laptop->window().focusWidget(), &both.laptop->find("body"));
        both.laptop->click("mergeMarkDismiss");
        EVENTUALLY(!both.laptop->shows("mergeMark"));
        QCOMPARE(both.laptop->body(), both.merged);
    }

    void theMarkOpensTheDialogWhereTheMergeIsUndone() {
        Independent both;
        both.editBoth();
        both.laptop->click("mergeMark");
        QCOMPARE(both.laptop->text("mine"), both.mine);
        QCOMPARE(both.laptop->text("theirs"), both.theirs);
        QCOMPARE(both.laptop->text("result"), both.merged);
        both.laptop->click("replace");
        EVENTUALLY(!both.laptop->shows("mergeMark"));
        EVENTUALLY_EQUAL(both.laptop->body(), both.mine);
        EVENTUALLY_EQUAL(both.phone->body(), both.mine);
    }

    void theOtherDeviceCanReviewAndAmendIt() {
        Independent both;
        both.editBoth();
        both.phone->choose("review");
        QCOMPARE(both.phone->text("mine"), both.theirs);
        QVERIFY(!both.phone->shows("discard"));
        both.phone->retype(u"ten"_s, u"eleven"_s, "result");
        both.phone->click("merge");
        EVENTUALLY_EQUAL(both.laptop->body(), u"Meet at eleven on Monday."_s);
    }

    void alwaysAskSendsIndependentEditsToTheDialogAndIsRemembered() {
        Independent both;
        both.laptop->choose("alwaysAsk");
        both.laptop->close();
        both.laptop.emplace(both.laptopProfile);
        EVENTUALLY(both.laptop->window().findChild<QAction*>(u"alwaysAsk"_s)->isChecked());
        EVENTUALLY(!both.laptop->body().isEmpty());
        both.editBoth();
        both.laptop->click("noteBannerAction");
        QCOMPARE(both.laptop->text("result"), both.merged);
        QCOMPARE(both.laptop->body(), both.mine);
        both.laptop->click("merge");
        EVENTUALLY_EQUAL(both.phone->body(), both.merged);
    }

    void anEditAgainstADeletionHasWordsOfItsOwn() {
        Independent both;
        both.laptop->choose("alwaysAsk");
        both.editAgainstDeletion();
        both.laptop->click("noteBannerAction");
        QVERIFY(both.laptop->label("headline").endsWith("was changed here, and deleted on Phone"_L1));
        QVERIFY(!both.laptop->shows("result"));
        both.laptop->click("keepNote");
        EVENTUALLY_EQUAL(both.phoneProfile.bodies(), QStringList{both.mine});
    }

    void aNoteThatTheMergeDeletedCanBeKept() {
        Independent both;
        const QString text = both.laptop->body();
        both.editApart([&] {
            both.laptopProfile.ok({u"delete"_s, both.id});
            both.laptopProfile.ok({u"restore"_s, both.id});
            both.phoneProfile.ok({u"delete"_s, both.id});
            both.phone->choose("emptyTrashAction");
            waitUntil([&] { return both.phone->banner("notice").contains("deleted"_L1); });
        });
        both.laptop->click("mergeMark");
        both.laptop->click("keepNote");
        EVENTUALLY_EQUAL(both.phoneProfile.bodies(), QStringList{text});
    }

    void aDeletionThatAnEditOverruledCanBeUpheld() {
        Independent both;
        both.editAgainstDeletion();
        both.laptop->click("mergeMark");
        both.laptop->click("deleteNote");
        EVENTUALLY(both.laptop->banner("noteBanner").contains("in the trash"_L1));
        both.laptop->waitUntilSynced();
        EVENTUALLY(both.phone->titles().isEmpty());
    }
};

const bool hasMergeReviewTest = registerSuite<MergeReviewTest>("merge_review");

} // namespace
} // namespace satchel::test

#include "merge_review_test.moc"
