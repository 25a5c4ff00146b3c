#include "tests/support/app_window.h"
#include "ui/editor/note_editor.h"

#include <QMenu>

namespace satchel::test {
namespace {

class WritingTest : public QObject {
    Q_OBJECT

private slots:
    void listsContinueIndentAndEnd() {
        const CliProfile profile;
        AppWindow app(profile);
        app.type(u"- [ ] pack\n"_s);
        app.press(Qt::Key_Tab);
        app.type(u"socks\n\nleave\n\nDone"_s);
        QCOMPARE(app.body(), u"- [ ] pack\n    - [ ] socks\n- [ ] leave\n\nDone"_s);
        app.clickControl(Control::Action::Tick);
        app.press(Qt::Key_Tab);
        EVENTUALLY_EQUAL(profile.bodies(),
                         QStringList{u"- [x] pack\n    - [ ] socks\n- [ ] leave\n\nDone\t"_s});
    }

    void shortcutsWriteMarkdown() {
        const CliProfile profile;
        AppWindow app(profile);
        app.type(u"Title"_s);
        app.press(Qt::CTRL | Qt::Key_2);
        app.type(u"\nשלום"_s);
        app.press(QKeySequence::Italic);
        app.press(QKeySequence::MoveToEndOfDocument);
        app.type(u" x"_s);
        app.press(Qt::CTRL | Qt::Key_E);
        app.press(Qt::CTRL | Qt::Key_Return);
        app.press(QKeySequence::MoveToEndOfDocument);
        app.type(u" site"_s);
        app.press(Qt::CTRL | Qt::Key_K);
        app.type(u"url"_s);
        QCOMPARE(app.body(), u"## Title\n- [ ] *שלום* `x` [site](url)"_s);
    }

    void aNoteKeepsItsCaretAndUndoWhileAnotherIsOpenAndItChanges() {
        const CliProfile profile;
        profile.create(u"other"_s);
        const QString id = profile.create(u"one\nthree"_s);
        AppWindow app(profile);
        EVENTUALLY(app.body().startsWith("one"_L1));
        app.press(QKeySequence::MoveToEndOfLine);
        app.type(u" two"_s);
        app.clickRow("noteList", 1);
        EVENTUALLY_EQUAL(app.body(), u"other"_s);
        EVENTUALLY_EQUAL(profile.show(id), u"one two\nthree"_s);
        profile.write(id, u"zero\none two\nthree"_s);
        app.choose("back");
        EVENTUALLY(app.body().startsWith("zero"_L1));
        app.type(u"!"_s);
        QCOMPARE(app.body(), u"zero\none two!\nthree"_s);
        app.press(QKeySequence::Undo);
        QCOMPARE(app.body(), u"zero\none\nthree"_s);
    }

    void onlyProseIsSpellChecked() {
        QLocale::setDefault(QLocale(u"en_US"_s));
        const CliProfile profile;
        AppWindow app(profile);
        auto& editor = app.editor();
        editor.insert(u"[[wikki lnk]] $\\alphha$ `cde` #tagg [wrng](https://exampel.example) end."_s);
        EVENTUALLY_EQUAL(editor.decorations(NoteEditor::Decoration::Misspelt).size(), size_t{1});
        QCOMPARE(
            slice(editor.text(), editor.decorations(NoteEditor::Decoration::Misspelt).front()).toString(),
            u"wrng"_s);
    }

    void misspeltWordsAreMarkedCorrectedAndLearned() {
        QLocale::setDefault(QLocale(u"en_US"_s));
        const CliProfile profile;
        AppWindow app(profile);
        auto& editor = app.editor();
        const auto marked = [&] {
            QStringList words;
            for (const Span& span : editor.decorations(NoteEditor::Decoration::Misspelt)) {
                words += slice(editor.text(), span).toString();
            }
            return words.join(u' ');
        };
        const auto chooseFor = [&](const QString& word, const QString& entry) {
            const QPoint at = editor.page().caretRect(app.spanOf(word).end).center().toPoint();
            QContextMenuEvent click(QContextMenuEvent::Mouse, at, at);
            QCoreApplication::sendEvent(editor.viewport(), &click);
            waitUntil([&] { return editor.findChild<QAction*>(entry) != nullptr; });
            editor.findChild<QAction*>(entry)->trigger();
            delete editor.findChild<QMenu*>();
        };
        app.type(
            u"We don’t recieve Zorblat `qzx` https://qzx.example mp3 привет 世界\n```\nqzx\n```\nunfinis"_s);
        EVENTUALLY_EQUAL(marked(), u"recieve Zorblat"_s);
        chooseFor(u"recieve"_s, u"correction"_s);
        QVERIFY(app.body().startsWith(u"We don’t receive Zorblat"_s));
        chooseFor(u"Zorblat"_s, u"learnWord"_s);
        EVENTUALLY_EQUAL(marked(), u"unfinis"_s);
        app.choose("settings");
        app.find("dictionary").setFocus();
        app.press(Qt::Key_Down);
        QCOMPARE(marked(), QString());
    }

    void aWordIsRightInAnyOfTheChosenLanguages() {
        QLocale::setDefault(QLocale(u"en_US"_s));
        const QTemporaryDir folder;
        writeFile(folder.filePath(u"de_XX.aff"_s), "SET UTF-8\n");
        writeFile(folder.filePath(u"de_XX.dic"_s), "1\nFrühstück\n");
        qputenv("DICPATH",
                QFile::encodeName(folder.path() + QDir::listSeparator() + qEnvironmentVariable("DICPATH")));
        const CliProfile profile;
        AppWindow app(profile);
        const auto marked = [&app] { return app.editor().decorations(NoteEditor::Decoration::Misspelt); };
        app.type(u"Frühstück and brekfast "_s);
        EVENTUALLY_EQUAL(marked().size(), size_t{2});
        app.choose("settings");
        app.find("moreDictionaries").findChild<QAction*>(u"de_XX"_s)->trigger();
        EVENTUALLY(marked() == std::vector{app.spanOf(u"brekfast"_s)});
    }

    void aSlashOffersThingsToInsertAndANumberSignTags() {
        const CliProfile profile;
        profile.create(u"#project/garden"_s);
        AppWindow app(profile);
        EVENTUALLY(app.rows("sections").contains("project/garden"_L1) &&
                   app.rows("sections").contains("project"_L1));
        app.press(QKeySequence::New);
        app.type(u"and/or #gar\n"_s);
        QCOMPARE(app.body(), u"and/or #project/garden "_s);
        app.type(u"/tab\nName"_s);
        QCOMPARE(app.body(), u"and/or #project/garden \n\n| Name |  |\n| --- | --- |\n|  |  |\n"_s);
        app.clickText(u"#project"_s);
        EVENTUALLY_EQUAL(app.label("listHeading"), u"project/garden"_s);
        EVENTUALLY_EQUAL(app.titles().size(), 2);
    }

    void aBarOnTheSelectionFormatsIt() {
        const CliProfile profile;
        AppWindow app(profile);
        app.type(u"\n\nsome words"_s);
        QVERIFY(!app.shows("selectionBar"));
        app.press(QKeySequence::SelectPreviousWord);
        app.click("highlightButton");
        QCOMPARE(app.body(), u"\n\nsome ==words=="_s);
        app.press(Qt::Key_End);
        QVERIFY(!app.shows("selectionBar"));
    }

    void aLongTitleWraps() {
        const CliProfile profile;
        AppWindow app(profile);
        const int oneRow = app.find("title").height();
        app.fill("title", u"A title that goes on "_s.repeated(4) + u"\nbody"_s);
        QVERIFY(app.find("title").height() > oneRow * 3 / 2);
        QCOMPARE(app.title(), u"A title that goes on "_s.repeated(4));
        QCOMPARE(app.body(), u"body"_s);
    }

    void theOutlineAndTheWordCountFollowTheText() {
        const CliProfile profile;
        AppWindow app(profile);
        app.choose("showOutline");
        app.type(u"# One\nsome words\n## Two"_s);
        EVENTUALLY_EQUAL(app.rows("outline"), (QStringList{u"One"_s, u"\u2003Two"_s}));
        EVENTUALLY_EQUAL(app.label("wordCount"), u"4 words"_s);
        app.clickRow("outline", 0);
        QCOMPARE(app.editor().caret(), 0);
    }

    void focusModeHidesThePanesAndTheZoomIsRemembered() {
        const CliProfile profile;
        std::optional<AppWindow> app(profile);
        const qreal size = app->find("body").font().pointSizeF();
        app->choose("focusMode");
        QVERIFY(!app->shows("noteList") && !app->shows("sections"));
        app->choose("searchNotes");
        QVERIFY(app->shows("noteList"));
        app->choose("zoomIn");
        app->choose("settings");
        app->find("noteZoom").setFocus();
        app->press(Qt::Key_Down);
        app->click("closeSettings");
        app->close();
        app.emplace(profile);
        QCOMPARE(app->find("body").font().pointSizeF(), size * 1.2);
    }
};

const bool hasWritingTest = registerSuite<WritingTest>("writing");

} // namespace
} // namespace satchel::test

#include "writing_test.moc"
