#include "tests/support/app_window.h"

#include <QApplication>
#include <QLineEdit>
#include <QListView>

namespace satchel::test {
namespace {

class LinkingTest : public QObject {
    Q_OBJECT

private slots:
    void aLinkIsCompletedFollowedAndLeftAgain() {
        const CliProfile profile;
        profile.create(u"the plan"_s, u"Project Plan"_s);
        profile.create({}, u"Diary"_s);
        AppWindow app(profile);
        EVENTUALLY_EQUAL(app.title(), u"Diary"_s);
        app.type(u"See [[proj"_s);
        EVENTUALLY(QApplication::activePopupWidget() != nullptr &&
                   qobject_cast<QListView*>(QApplication::activePopupWidget())->model()->rowCount() == 1);
        app.type(u"\n"_s);
        QCOMPARE(app.body(), u"See [[Project Plan]]"_s);
        app.choose("followLink");
        EVENTUALLY_EQUAL(app.body(), u"the plan"_s);
        app.choose("showOutline");
        EVENTUALLY_EQUAL(app.rows("backlinks"), QStringList{u"Diary"_s});
        app.fill("title", u"Roadmap"_s);
        app.choose("back");
        EVENTUALLY_EQUAL(app.body(), u"See [[Project Plan]]"_s);
        app.choose("forward");
        EVENTUALLY_EQUAL(app.body(), u"the plan"_s);
        EVENTUALLY_EQUAL(app.rows("backlinks"), QStringList{u"Diary"_s});
        app.clickRow("backlinks", 0);
        EVENTUALLY(app.body().startsWith("See"_L1));
        app.clickText(u"Project"_s, Qt::ControlModifier);
        EVENTUALLY_EQUAL(app.title(), u"Roadmap"_s);
    }

    void anOldAndANewLinkOfOneNameEachLeadToTheirNote() {
        const CliProfile profile;
        const QString first = profile.create(u"first"_s, u"Plan"_s);
        const QString diary = profile.create(u"old [[Plan]]\n"_s, u"Diary"_s);
        profile.ok({u"edit"_s, first, u"--title"_s, u"Roadmap"_s});
        profile.create(u"second"_s, u"Plan"_s);
        profile.ok({u"edit"_s, diary, u"--pin"_s});
        AppWindow app(profile);
        EVENTUALLY(app.body().startsWith("old"_L1));
        app.press(QKeySequence::MoveToEndOfDocument);
        app.type(u"new [[Pla"_s);
        EVENTUALLY(QApplication::activePopupWidget() != nullptr);
        app.type(u"\n"_s);
        QCOMPARE(app.body(), u"old [[Plan]]\nnew [[Plan]]"_s);
        app.choose("followLink");
        EVENTUALLY_EQUAL(app.body(), u"second"_s);
        app.choose("back");
        EVENTUALLY(app.body().startsWith("old"_L1));
        app.clickText(u"Plan"_s, Qt::ControlModifier);
        EVENTUALLY_EQUAL(app.body(), u"first"_s);
    }

    void eachOfTwoNotesOfOneTitleCanBeCompleted() {
        const CliProfile profile;
        profile.create(u"first"_s, u"Plan"_s);
        profile.create(u"second"_s, u"Plan"_s);
        profile.create({}, u"Diary"_s);
        AppWindow app(profile);
        EVENTUALLY_EQUAL(app.title(), u"Diary"_s);
        app.type(u"[[Pla"_s);
        EVENTUALLY(QApplication::activePopupWidget() != nullptr);
        app.type(u"\n"_s);
        QCOMPARE(app.body(), u"[[Plan (2)]]"_s);
        app.choose("followLink");
        EVENTUALLY_EQUAL(app.body(), u"second"_s);
    }

    void followingALinkToNothingMakesTheNoteAndOneToAHeadingGoesThere() {
        const CliProfile profile;
        profile.create(u"intro\n# Costs\nmuch"_s, u"Trip"_s);
        profile.create(u"top\n[[Fresh]]\n[[Trip#costs]]"_s, {}, {u"--notebook"_s, u"Work"_s});
        AppWindow app(profile);
        EVENTUALLY(app.body().startsWith("top"_L1));
        app.clickText(u"Fresh"_s);
        EVENTUALLY_EQUAL(app.title(), u"Fresh"_s);
        QCOMPARE(profile.json({u"list"_s})[0]["notebook"_L1].toString(), u"Work"_s);
        app.choose("back");
        EVENTUALLY(app.body().startsWith("top"_L1));
        app.clickText(u"Trip"_s);
        EVENTUALLY_EQUAL(app.body().mid(app.editor().caret(), 7), u"# Costs"_s);
    }

    void completingInsideALinkReplacesItsTitle() {
        const CliProfile profile;
        profile.create({}, u"Beta"_s);
        profile.create(u"[[Bta|shown]]"_s, u"Diary"_s);
        AppWindow app(profile);
        EVENTUALLY(!app.body().isEmpty());
        app.retype(u"B"_s, u"Be"_s);
        EVENTUALLY(QApplication::activePopupWidget() != nullptr);
        app.type(u"\n"_s);
        QCOMPARE(app.body(), u"[[Beta|shown]]"_s);
    }

    void backPassesOverANoteThatIsGone() {
        const CliProfile profile;
        for (const QString& body : {u"last"_s, u"gone"_s, u"first"_s}) {
            profile.create(body);
        }
        AppWindow app(profile);
        EVENTUALLY_EQUAL(app.body(), u"first"_s);
        app.clickRow("noteList", 1);
        EVENTUALLY_EQUAL(app.body(), u"gone"_s);
        app.choose("trash");
        EVENTUALLY_EQUAL(app.body(), u"last"_s);
        app.choose("emptyTrashAction");
        EVENTUALLY(app.banner("notice").contains("deleted"_L1));
        app.choose("back");
        EVENTUALLY_EQUAL(app.body(), u"first"_s);
    }

    void l7_onlyWebLinksOpenUnasked() {
        OpenedAddresses opened;
        const CliProfile profile;
        profile.create(
            u"top\n[web](https://example.com/a_(b))\n[script](javascript:run())\n[local](file:///nowhere)"_s);
        AppWindow app(profile);
        EVENTUALLY(!app.body().isEmpty());
        app.clickText(u"web"_s);
        app.clickText(u"script"_s);
        QVERIFY(app.banner("notice").contains("opens only"_L1));
        app.clickText(u"local"_s);
        QCOMPARE(opened.all, QStringList{u"https://example.com/a_(b)"_s});
        app.click("confirm");
        QCOMPARE(opened.all.last(), u"file:///nowhere"_s);
    }
};

const bool hasLinkingTest = registerSuite<LinkingTest>("linking");

} // namespace
} // namespace satchel::test

#include "linking_test.moc"
