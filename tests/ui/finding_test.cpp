#include "tests/support/app_window.h"
#include "ui/editor/note_editor.h"

namespace satchel::test {
namespace {

QStringList markedWords(AppWindow& app) {
    auto& editor = app.editor();
    QStringList words;
    std::ranges::transform(editor.decorations(NoteEditor::Decoration::Found), std::back_inserter(words),
                           [&](Span span) { return slice(editor.text(), span).toString(); });
    return words;
}

class FindingTest : public QObject {
    Q_OBJECT

private slots:
    void searchFollowsTheTypingAndMarksTheNote() {
        const CliProfile profile;
        profile.create(u"A café in the Cafeteria"_s, u"Lunch"_s);
        profile.create(u"Camping gear"_s, u"Trip"_s);
        profile.create(u"Unrelated"_s, u"Zzz"_s);
        AppWindow app(profile);
        app.press(Qt::CTRL | Qt::SHIFT | Qt::Key_F);
        app.type(u"ca"_s);
        EVENTUALLY_EQUAL(app.titles().size(), 2);
        app.type(u"fe"_s);
        EVENTUALLY_EQUAL(app.titles(), QStringList{u"Lunch"_s});
        app.press(Qt::Key_Return);
        EVENTUALLY_EQUAL(markedWords(app), (QStringList{u"café"_s, u"Cafeteria"_s}));
        app.choose("findNext");
        QCOMPARE(app.editor().selectedText(), u"café"_s);

        app.fill("search", u"nowhere"_s);
        EVENTUALLY(app.label("emptyState").startsWith("Nothing was found"_L1));
        app.press(Qt::Key_Escape);
        EVENTUALLY_EQUAL(app.titles().size(), 3);
        QCOMPARE(markedWords(app), QStringList());
        QVERIFY(app.body().contains("Cafeteria"_L1));
    }

    void whatWasJustTypedInALargeNoteIsFound() {
        const CliProfile profile;
        profile.create(u"\nline"_s.repeated(30'000), u"Large"_s);
        AppWindow app(profile);
        EVENTUALLY(!app.body().isEmpty());
        app.type(u"needle"_s);
        EVENTUALLY(profile.show(profile.onlyNote()).startsWith("needle"_L1));
        app.fill("search", u"needle"_s);
        EVENTUALLY(app.label("listHeading").startsWith("Search"_L1) &&
                   app.titles() == QStringList{u"Large"_s});
    }

    void quickOpenFindsATitleOrMakesTheNote() {
        const CliProfile profile;
        profile.create(u"the plan"_s, u"Project Plan"_s);
        profile.create(u"other"_s);
        AppWindow app(profile);
        app.press(Qt::CTRL | Qt::Key_P);
        app.find("picker");
        app.type(u"pl pro\n"_s);
        EVENTUALLY_EQUAL(app.body(), u"the plan"_s);
        app.choose("quickOpen");
        app.find("picker");
        app.type(u"C# basics\n"_s);
        EVENTUALLY(app.titles().contains("C# basics"_L1) && app.body().isEmpty());
    }

    void thePaletteRunsACommandOnTheEditor() {
        const CliProfile profile;
        AppWindow app(profile);
        app.type(u"word"_s);
        app.press(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
        app.find("picker");
        app.type(u"bol\n"_s);
        EVENTUALLY_EQUAL(app.body(), u"**word**"_s);
    }

    void findStepsThroughMatchesAndReplaceAllIsUndoneAtOnce() {
        const CliProfile profile;
        profile.create(u"cat Cat cat dog"_s);
        AppWindow app(profile);
        EVENTUALLY(!app.body().isEmpty());
        app.choose("findAndReplace");
        app.type(u"cat\n"_s);
        QCOMPARE(app.label("findCount"), u"2 of 3"_s);
        app.click("matchCase");
        QCOMPARE(markedWords(app), (QStringList{u"cat"_s, u"cat"_s}));
        app.fill("replaceText", u"\\1 cats\n"_s);
        QCOMPARE(app.body(), u"cat Cat \\1 cats dog"_s);
        app.fill("replaceText", u"ox"_s);
        app.click("replaceAll");
        QCOMPARE(app.body(), u"ox Cat \\1 oxs dog"_s);
        app.press(Qt::Key_Escape);
        QVERIFY(!app.shows("findText"));
        app.press(QKeySequence::Undo);
        QCOMPARE(app.body(), u"cat Cat \\1 cats dog"_s);
    }
};

const bool hasFindingTest = registerSuite<FindingTest>("finding");

} // namespace
} // namespace satchel::test

#include "finding_test.moc"
