#include "tests/support/app_window.h"

#include <QAbstractButton>

namespace satchel::test {
namespace {

// Three notes are in conflict, and the laptop has the dialog open at the newest.
struct ThreeConflicts : TwoWindows {
    ThreeConflicts() {
        for (const QString& title : {u"C"_s, u"B"_s, u"A"_s}) {
            ids[title] = laptopProfile.create(u"noon"_s, title);
        }
        waitUntil([this] { return phone->titles().size() == 4; });
        editApart([this] {
            for (const QString& title : {u"C"_s, u"B"_s, u"A"_s}) {
                laptopProfile.write(ids[title], u"mine"_s);
                phoneProfile.write(ids[title], u"theirs"_s);
            }
        });
        waitUntil([this] { return laptop->status() == "3 conflicts to resolve"_L1; });
        laptop->choose("resolve");
    }

    QString shown() { return laptop->label("headline").sliced(1, 1); }

    std::map<QString, QString> ids;
};

class ConflictQueueTest : public QObject {
    Q_OBJECT

private slots:
    void twinNotebooksAreOneRowAndTwoRenamesAreAskedAbout() {
        TwoWindows both;
        AppWindow& app = *both.laptop;
        both.editApart([&] {
            both.laptopProfile.create(u"mine"_s, {}, {u"--notebook"_s, u"Work"_s});
            both.phoneProfile.create(u"theirs"_s, {}, {u"--notebook"_s, u"Work"_s});
        });
        EVENTUALLY_EQUAL(app.titles().size(), 3);
        EVENTUALLY_EQUAL(both.phone->titles().size(), 3);
        QCOMPARE(app.rows("sections").count("Work"_L1), 1);
        app.clickCollection(u"Work"_s);
        EVENTUALLY_EQUAL(app.titles().size(), 2);
        for (const int row : {0, 1}) {
            app.clickRow("noteList", row);
            EVENTUALLY_EQUAL(app.body(), app.titles().at(row));
            EVENTUALLY_EQUAL(app.find<QAbstractButton>("noteNotebook").text(), u"Work"_s);
        }

        both.editApart([&] {
            both.laptopProfile.ok({u"rename-notebook"_s, u"Work"_s, u"Job"_s});
            both.phoneProfile.ok({u"rename-notebook"_s, u"Work"_s, u"Office"_s});
        });
        EVENTUALLY_EQUAL(app.banner("notice"), u"The notebook “Job” is “Office” on another device."_s);
        app.click("noticeAction");
        QCOMPARE(app.label("myPath") + app.label("theirPath"), u"JobOffice"_s);
        app.click("later");
        app.choose("resolve");
        app.click("discard");
        EVENTUALLY_EQUAL(app.label("listHeading"), u"Office"_s);
        app.waitUntilSynced();
        QCOMPARE(app.titles().size(), 2);
    }

    void eachChoiceLeadsToTheNextConflict() {
        ThreeConflicts both;
        QCOMPARE(both.shown(), u"A"_s);
        QCOMPARE(both.laptop->label("conflictPlace"), u"1 of 3"_s);
        both.laptop->click("replace");
        EVENTUALLY_EQUAL(both.shown(), u"B"_s);
        QCOMPARE(both.laptop->label("conflictPlace"), u"1 of 2"_s);
        both.laptop->press(Qt::CTRL | Qt::Key_3);
        both.laptop->press(Qt::CTRL | Qt::Key_Return);
        EVENTUALLY_EQUAL(both.shown(), u"C"_s);
        both.laptop->press(Qt::ALT | Qt::Key_D);
        EVENTUALLY(!both.laptop->shows("result"));
        both.laptop->waitUntilSynced();
        EVENTUALLY_EQUAL(both.phoneProfile.show(both.ids[u"B"_s]), u"mine theirs"_s);
        QCOMPARE(both.phoneProfile.show(both.ids[u"A"_s]), u"mine"_s);
        QCOMPARE(both.laptopProfile.show(both.ids[u"C"_s]), u"theirs"_s);
    }

    void conflictsCanBeSkippedButNotWithTypedText() {
        ThreeConflicts both;
        both.laptop->click("previousConflict");
        EVENTUALLY_EQUAL(both.shown(), u"C"_s);
        both.laptop->fill("result", u"typed"_s);
        both.laptop->press(Qt::CTRL | Qt::Key_PageDown);
        both.laptop->click("confirm");
        EVENTUALLY_EQUAL(both.shown(), u"A"_s);
        QCOMPARE(both.laptop->status(), u"3 conflicts to resolve"_s);
    }

    void theSecondHalfOfADoubleClickChoosesNothing() {
        ThreeConflicts both;
        both.laptop->click("discard");
        EVENTUALLY_EQUAL(both.shown(), u"B"_s);
        QWidget& discard = both.laptop->find("discard");
        QTest::mouseDClick(&discard, Qt::LeftButton);
        QTest::mouseRelease(&discard, Qt::LeftButton);
        both.laptop->click("nextConflict");
        EVENTUALLY_EQUAL(both.shown(), u"C"_s);
        QCOMPARE(both.laptop->label("conflictPlace"), u"2 of 2"_s);
    }

    void oneThatIsResolvedElsewhereSaysSo() {
        ThreeConflicts both;
        QCOMPARE(both.shown(), u"A"_s);
        both.laptopProfile.ok({u"resolve"_s, both.ids[u"A"_s], u"--mine"_s});
        EVENTUALLY(both.laptop->banner("conflictNotice").contains("resolved elsewhere"_L1));
        both.laptop->click("conflictNoticeAction");
        EVENTUALLY_EQUAL(both.shown(), u"B"_s);
    }
};

const bool hasConflictQueueTest = registerSuite<ConflictQueueTest>("conflict_queue");

} // namespace
} // namespace satchel::test

#include "conflict_queue_test.moc"
