#include "tests/support/app_window.h"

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
        QCOMPARE(app.body(), u"- [ ] pack\n    - [ ] socks\n- [ ] leave\nDone"_s);
        app.clickText(u"[ ]"_s);
        app.press(Qt::Key_Tab);
        EVENTUALLY_EQUAL(profile.bodies(),
                         QStringList{u"- [x] pack\n    - [ ] socks\n- [ ] leave\nDone\t"_s});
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

    void theOutlineAndTheWordCountFollowTheText() {
        const CliProfile profile;
        AppWindow app(profile);
        app.choose("showOutline");
        app.type(u"# One\nsome words\n## Two"_s);
        EVENTUALLY_EQUAL(app.rows("outline"), (QStringList{u"One"_s, u"\u2003Two"_s}));
        QCOMPARE(app.label("wordCount"), u"4 words"_s);
        app.clickRow("outline", 0);
        QCOMPARE(app.find<ExactTextEdit>("body").textCursor().position(), 0);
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

const bool registered = registerSuite<WritingTest>("writing");

} // namespace
} // namespace satchel::test

#include "writing_test.moc"
