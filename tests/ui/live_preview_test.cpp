#include "tests/support/app_window.h"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QMimeData>
#include <QScrollBar>

namespace satchel::test {
namespace {

// The window on a note with this text, and the caret at its end.
struct OpenNote : private CliProfile, AppWindow {
    explicit OpenNote(const QString& text) : AppWindow(static_cast<const CliProfile&>(*this)) {
        editor().insert(text);
    }

    const CliProfile& profile() const { return *this; }
    void putCaretAfter(const QString& text) { editor().select(spanOf(text).end, spanOf(text).end); }
    qreal leftOf(const QString& text) { return editor().page().caretRect(spanOf(text).begin).x(); }
};

void turnWheel(NoteEditor& editor, QPointF at, QPoint pixels) {
    QWheelEvent wheel(at, at, pixels, pixels, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(editor.viewport(), &wheel);
}

class LivePreviewTest : public QObject {
    Q_OBJECT

private slots:
    void marksShowOnlyWhereTheCaretIs() {
        OpenNote app(
            u"# Title\n**bold** [link](https://example.com) ==hi== \\* &amp; <u>u</u> %%aside%% ^id\n> quote\n- item\n\n---\nend"_s);
        QCOMPARE(app.shown(), u"Title\nbold link hi * & u %%aside%% \nquote\nitem\n\n\nend"_s);
        app.putCaretAfter(u"lin"_s);
        QVERIFY(app.shown().contains("bold [link](https://example.com) hi"_L1));
        app.choose("showSource");
        QCOMPARE(app.shown(), app.body());
        app.choose("previewAlone");
        QCOMPARE(app.shown(), u"Title\nbold link hi * & u  \nquote\nitem\n\n\nend"_s);
    }

    void noLineMovesWhenItsMarksAppear() {
        const QStringList words{u"Heading"_s, u"Quoted"_s, u"Item"_s, u"Task"_s,
                                u"Code"_s,    u"Cell"_s,   u"Last"_s};
        OpenNote app(
            u"## Heading\n> Quoted\n\n1. Item\n- [ ] Task\n\n```\nCode\n```\n| Cell |\n|-|\n\nLast `x` **y**\n"_s);
        const auto places = [&] {
            QList<QPointF> all;
            for (const QString& word : words) {
                all += app.editor().page().caretRect(app.spanOf(word).begin).topLeft();
            }
            return all;
        };
        const QList<QPointF> resting = places();
        for (const QString& word : words + QStringList{u"`x"_s, u"- ["_s}) {
            app.putCaretAfter(word);
            QCOMPARE(places(), resting);
        }
        QVERIFY(app.shown().contains("- [ ] Task"_L1));
    }

    void wrappedItemsHangAndRightToLeftOnesAreMirrored() {
        OpenNote app(u"plain\n- first "_s + u"word "_s.repeated(40) + u"\n- שלום עולם\n\n"_s);
        const auto item = app.editor().page().placed(app.spanOf(u"first"_s).begin).box;
        QVERIFY(app.leftOf(u"first"_s) > app.leftOf(u"plain"_s));
        QCOMPARE(item->fields.back().rows().at(1).left(), item->fields.back().rows().at(0).left());
        const auto hebrew = app.editor().page().placed(app.spanOf(u"שלום"_s).begin).box;
        QVERIFY(hebrew->ornaments.front().rect.left() > hebrew->fields.back().rect().right());
        QVERIFY(app.leftOf(u"שלום"_s) > app.editor().width() / 2.0);
        app.putCaretAfter(u"של"_s);
        const qreal x = app.editor().caretRect().x();
        app.press(Qt::Key_Left);
        QVERIFY(app.editor().caretRect().x() < x);
    }

    void upAndDownPassThroughEveryLine() {
        OpenNote app(u"top\n\n$$\nx\n$$\n\n|a|b|\n|-|-|\n|1|2|\n\n```\nc\n```\nend"_s);
        EVENTUALLY(app.shown().startsWith(u"top\n\n▯\n\n"_s));
        const auto walk = [&app](Qt::Key key) {
            QList<qsizetype> lines;
            for (int step = 0; step < 12; ++step) {
                app.press(key);
                lines += app.editor().page().lines().indexAt(app.editor().caret());
            }
            return lines;
        };
        QCOMPARE(walk(Qt::Key_Up), (QList<qsizetype>{12, 11, 10, 9, 8, 6, 5, 4, 3, 2, 1, 0}));
        QCOMPARE(walk(Qt::Key_Down), (QList<qsizetype>{1, 2, 3, 4, 5, 6, 8, 9, 10, 11, 12, 13}));
    }

    void aTableIsEditedInItsGrid() {
        OpenNote app(u"- item\n- "_s);
        app.type(u"\n|Fruit|Price|\n|-|-|\n|pear|3|"_s);
        app.press(Qt::Key_Tab);
        app.type(u"red apple"_s);
        app.press(Qt::Key_Tab);
        app.type(u"1|2"_s);
        QCOMPARE(app.shown(), u"item\n\nFruit¦Price\npear¦3\nred apple¦1|2"_s);
        for (int count = 0; count < 6; ++count) {
            app.press(Qt::Key_Backspace);
        }
        app.press(Qt::Key_Left);
        app.type(u"s"_s);
        app.choose("sortDescending");
        QCOMPARE(app.body(), u"- item\n\n|Fruit|Price|\n|-|-|\n| red apples |  |\n|pear|3|"_s);
        app.type(u"\n\nAfter"_s);
        QVERIFY(app.body().endsWith("|pear|3|\n\nAfter"_L1));
        app.clickControl(Control::Action::TableMenu, 1);
        QVERIFY(QApplication::activePopupWidget() != nullptr);
        QApplication::activePopupWidget()->close();
        app.choose("deleteRow");
        QCOMPARE(app.shown(), u"item\n\nFruit¦Price\npear¦3\n\nAfter"_s);
    }

    void copiedCellsBecomeATableWhichScrollsByItself() {
        OpenNote app(u"text"_s);
        auto* cells = new QMimeData;
        cells->setText(u"first\t%1last\n1\t%1end\n"_s.arg(u"a wide column\t"_s.repeated(10)));
        app.paste(cells);
        const qreal text = app.leftOf(u"text"_s);
        QVERIFY(app.leftOf(u"last"_s) > app.editor().width());
        turnWheel(app.editor(), app.editor().page().caretRect(app.spanOf(u"first"_s).end).center(),
                  {-5000, 0});
        QVERIFY(app.leftOf(u"last"_s) < app.editor().width() && app.leftOf(u"first"_s) < 0);
        app.putCaretAfter(u"first"_s);
        QVERIFY(app.leftOf(u"first"_s) > 0);
        QCOMPARE(app.leftOf(u"text"_s), text);
    }

    void mathsIsTypesetAndAnErrorKeepsItsSource() {
        OpenNote app(u"$a\\,b$ costs $5 and $10\n$\\frac{1$\n"_s);
        EVENTUALLY_EQUAL(app.shown(), u"▯ costs $5 and $10\n$\\frac{1$  Missing close brace\n"_s);
        app.putCaretAfter(u"$a"_s);
        QVERIFY(app.shown().startsWith("$a\\,b$ costs"_L1));
    }

    void codeIsColouredAndCopied() {
        OpenNote app(u"- item\n  ```js\n  const a = 'text';\n    more\n  ```\n"_s);
        EVENTUALLY_EQUAL(app.styleOf(u"const"_s).ink, colors().purple.rgba());
        QCOMPARE(app.styleOf(u"'text"_s).ink, colors().green.rgba());
        app.clickControl(Control::Action::CopyCode);
        QCOMPARE(QApplication::clipboard()->text(), u"const a = 'text';\n  more"_s);
    }

    void calloutsDetailsSectionsAndItemsFold() {
        const QString text =
            u"> [!tip]-\n> hint\n\n<details>\n<summary>More</summary>\nless\n</details>\n\n# One\n- a\n    - b\n# Two\n"_s;
        OpenNote app(text);
        QCOMPARE(app.shown(), u"Tip\n\nMore\n\nOne\na\nb\nTwo\n"_s);
        app.clickControl(Control::Action::Disclose, 0);
        app.clickControl(Control::Action::Disclose, 1);
        app.clickControl(Control::Action::Fold, 1);
        QCOMPARE(app.shown(), u"Tip\nhint\n\nMore\nless\n\nOne\na\nTwo\n"_s);
        app.putCaretAfter(u"One"_s);
        app.choose("toggleFold");
        app.type(u"!"_s);
        app.press(Qt::Key_Down);
        QVERIFY(app.shown().endsWith("One!\n# Two\n"_L1));
        app.putCaretAfter(u"    - b"_s);
        QVERIFY(app.shown().endsWith("One!\na\nb\nTwo\n"_L1));
        QCOMPARE(app.body().remove(u"One!"_s), QString(text).remove(u"One"_s));
    }

    void propertiesAreATable() {
        const CliProfile profile;
        profile.create(u"---\nby: \"[[Ada]]\"\ntopics:\n  - one\n  - two\ndone: false\n---\nText"_s);
        AppWindow app(profile);
        EVENTUALLY_EQUAL(app.shown().simplified(), u"by¦Ada topics¦ one two done¦ Text"_s);
        app.type(u"My "_s);
        app.clickControl(Control::Action::SwitchFlag);
        app.choose("insertProperty");
        app.type(u"year"_s);
        app.press(Qt::Key_Tab);
        app.type(u"1843"_s);
        QVERIFY(app.body().endsWith("  - two\ndone: true\nyear: 1843\n---\nMy Text"_L1));
    }

    void keysAtTheEdgeOfThePropertiesOrOfATableLeaveThemWhole() {
        const QString text = u"---\nby: \"Ada\"\n---\nabove\n|a|b|\n|-|-|\n|1|2|3|\n\nbelow"_s;
        OpenNote app(text);
        QVERIFY(app.shown().contains(u"1¦2|3"_s));
        for (const auto& [before, key] :
             {std::pair("Ada\"\n---\n", Qt::Key_Backspace), std::pair("above", Qt::Key_Delete),
              std::pair("3|\n", Qt::Key_Backspace), std::pair("3|\n\n", Qt::Key_Backspace)}) {
            app.putCaretAfter(QString::fromLatin1(before));
            app.press(key);
            QCOMPARE(app.body(), text);
        }
        app.press(QKeySequence::MoveToStartOfDocument);
        app.press(Qt::Key_Backspace);
        app.press(Qt::Key_Left);
        app.type(u"made "_s);
        app.press(Qt::Key_Tab);
        app.press(Qt::Key_End);
        app.type(u" L."_s);
        app.putCaretAfter(u"|a"_s);
        app.choose("heading1");
        QCOMPARE(app.body(), QString(text).replace(u"by: \"Ada"_s, u"made by: \"Ada L."_s));
    }

    void notesAreEmbeddedAndACircleEnds() {
        const CliProfile profile;
        const QString other = profile.create(u"# Part\ninside ^b\n# Rest\n![[Host]]"_s, u"Other"_s);
        profile.create(u"\n![[Other#^b]]\n![[Other]]\n![[Other#Nowhere]]\n[[Other#Part]] [[Nobody]]"_s,
                       u"Host"_s);
        AppWindow app(profile);
        EVENTUALLY_EQUAL(app.shown(), u"\n▯\n▯\n![[Other#Nowhere]]\nOther › Part Nobody"_s);
        QCOMPARE(app.styleOf(u"Nobody"_s).ink, colors().quietText.rgba());
        QCOMPARE(app.styleOf(u"Other#Part"_s).ink, colors().accent.rgba());
        const auto blockHeight = [&app] { return app.editor().page().box(1)->height; };
        const qreal oneLine = blockHeight();
        QVERIFY(app.editor().page().box(2)->height > oneLine);
        profile.write(other, u"# Part\ninside\nand more ^b"_s);
        EVENTUALLY(blockHeight() > oneLine);

        QTest::mouseMove(
            app.editor().viewport(),
            app.editor().page().caretRect(app.spanOf(u"Other#Part"_s).begin + 1).center().toPoint());
        QCOMPARE(app.find("linkPreview").accessibleName(), u"Other"_s);
        app.press(QKeySequence::MoveToEndOfDocument);
        QVERIFY(!app.shows("linkPreview"));
        app.type(u" [[Other#"_s);
        EVENTUALLY(QApplication::activePopupWidget() != nullptr);
        app.type(u"\n"_s);
        QVERIFY(app.body().endsWith(" [[Other#Part]]"_L1));
    }

    void aLinkToABlockIsCopiedAndFollowed() {
        OpenNote app(u"Plan\n\n"_s + u"filler\n\n"_s.repeated(50) + u"The point."_s);
        app.choose("copyBlockLink");
        EVENTUALLY(QApplication::clipboard()->text().startsWith("[[Plan#^"_L1));
        app.press(QKeySequence::New);
        app.type(u"See\n"_s);
        app.press(QKeySequence::Paste);
        app.choose("followLink");
        EVENTUALLY(app.body().startsWith("Plan"_L1) && app.shown().contains("The point."_L1));
    }

    void itScrollsByPixelsAndTheTopStaysPut() {
        OpenNote app(u"line\n"_s.repeated(100) + u"middle\n"_s + u"line\n"_s.repeated(100));
        NoteEditor& editor = app.editor();
        const auto middle = [&] { return editor.page().caretRect(app.spanOf(u"middle"_s).begin).top(); };
        editor.page().scrollTo({app.spanOf(u"middle"_s).begin, 100});
        const qreal before = middle();
        turnWheel(editor, {50, 50}, {0, -7});
        QCOMPARE(middle(), before - 7);
        editor.replace({{0, 0}, u"# Tall\n$$\n\\frac12\n$$\n"_s});
        QCOMPARE(middle(), before - 7);
        editor.verticalScrollBar()->setValue(0);
        QVERIFY(app.shown().startsWith("Tall"_L1));
    }

    void theMouseSelectsWordsAndDropsText() {
        OpenNote app(u"one **two** three\nfour"_s);
        NoteEditor& editor = app.editor();
        const auto at = [&](const QString& text) {
            return editor.page().caretRect(app.spanOf(text).begin).center().toPoint();
        };
        QTest::mouseDClick(editor.viewport(), Qt::LeftButton, {}, at(u"hree"_s));
        QTest::mouseRelease(editor.viewport(), Qt::LeftButton, {}, at(u"hree"_s));
        QCOMPARE(editor.selectedText(), u"three"_s);
        QTest::mousePress(editor.viewport(), Qt::LeftButton, {}, at(u"ne"_s));
        QTest::mouseMove(editor.viewport(), at(u"ur"_s));
        QCOMPARE(app.shown(), u"one two three\nfour"_s);
        QTest::mouseRelease(editor.viewport(), Qt::LeftButton, {}, at(u"ur"_s));
        QCOMPARE(editor.selectedText(), u"ne **two** three\nfo"_s);
        QMimeData dropped;
        dropped.setText(u" five"_s);
        app.drop("body", dropped);
        QCOMPARE(app.body(), u"one **two** three\nfour five"_s);
    }

    void aScreenReaderReadsAndEditsTheText() {
        OpenNote app(u"# One\ntwo words"_s);
        QAccessibleInterface& editor = *QAccessible::queryAccessibleInterface(&app.editor());
        QCOMPARE(editor.role(), QAccessible::EditableText);
        QAccessibleTextInterface& text = *editor.textInterface();
        int start = 0;
        int end = 0;
        QCOMPARE(text.textAtOffset(11, QAccessible::WordBoundary, &start, &end), u"words"_s);
        QCOMPARE(text.offsetAtPoint(text.characterRect(11).topLeft() + QPoint(1, 5)), 11);
        editor.editableTextInterface()->replaceText(start, end, u"more"_s);
        QCOMPARE(editor.text(QAccessible::Value), u"# One\ntwo more"_s);
        QCOMPARE(text.cursorPosition(), 14);
    }

    void whatIsTooLargeToDrawIsShownAsItsSource() {
        OpenNote app(u"|a"_s.repeated(500) + u"|\n"_s + u"|-"_s.repeated(500) + u"|\n\n"_s);
        app.press(QKeySequence::MoveToStartOfDocument);
        QVERIFY(app.shown().startsWith("|a|a|a"_L1));
        app.press(QKeySequence::SelectAll);
        app.editor().insert(u"|n|\n|-|\n"_s + u"|1|\n"_s.repeated(15'000) + u"|2|\n"_s);
        EVENTUALLY(app.shown().endsWith("1\n2\n"_L1));
        app.editor().insert(u"\n$$\n"_s + u"a+b+c\n"_s.repeated(20'000) + u"$$\n"_s);
        EVENTUALLY(app.shown().endsWith("a+b+c\n$$  This formula is too large to typeset.\n"_L1));
    }
};

const bool hasLivePreviewTest = registerSuite<LivePreviewTest>("live_preview");

} // namespace
} // namespace satchel::test

#include "live_preview_test.moc"
