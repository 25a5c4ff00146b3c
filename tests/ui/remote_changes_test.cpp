#include "tests/support/app_window.h"
#include "tests/support/two_profiles.h"

#include <QScrollBar>

namespace satchel::test {
namespace {

QString filler(int lines) {
    return u"filler\n"_s.repeated(lines);
}

void compose(QWidget& field, const QString& preedit, const QString& committed = {}) {
    QInputMethodEvent event(preedit, {});
    event.setCommitString(committed);
    QCoreApplication::sendEvent(&field, &event);
}

class RemoteChangesTest : public QObject {
    Q_OBJECT

private slots:
    void m6TypingGoesOnUndisturbedWhileRepliesAreSlowAndChangesArriveAbove() {
        ProxiedProfiles both;
        const QString rest = filler(200) + u"here: %1\n"_s + filler(100);
        both.laptop.write(both.id, u"top\n"_s + rest.arg(QString()));
        both.syncBoth();
        AppWindow app(both.laptop);
        app.waitUntilSynced();
        EVENTUALLY(app.body().contains("here"_L1));
        auto& editor = app.editor();
        editor.select(app.spanOf(u"here: "_s));
        app.press(Qt::Key_Right);
        const qreal caretTop = editor.page().pin(editor.caret()).top;

        both.proxy.rule = onEverything({.held = true});
        QTimer slowReplies;
        connect(&slowReplies, &QTimer::timeout, this, [&] { both.proxy.release(); });
        slowReplies.start(2s);
        QString typed;
        QString above = u"top\n"_s;
        for (int change = 0; change < 2; ++change) {
            above += u"# Heading %1\n"_s.arg(change) + u"long "_s.repeated(60) + u'\n';
            both.phone.ok({u"sync"_s});
            both.phone.write(both.id, above + both.phone.show(both.id).sliced(
                                                  both.phone.show(both.id).indexOf("filler"_L1)));
            both.phone.ok({u"sync"_s});
            // A key at each look, and the last ones once the change is there.
            const qsizetype goal = typed.size() + 100;
            EVENTUALLY(([&] {
                const bool hasArrived = app.body().startsWith(above);
                if (typed.size() < goal - (hasArrived ? 0 : 30)) {
                    const QChar key =
                        typed.size() % 40 == 39 ? u' ' : QChar(u'a' + static_cast<int>(typed.size() % 26));
                    typed += key;
                    app.type(key);
                }
                return typed.size() == goal;
            }()));
        }
        QCOMPARE(app.body(), above + rest.arg(typed));
        QCOMPARE(editor.page().pin(editor.caret()).top, caretTop);

        app.press(QKeySequence::Undo);
        QCOMPARE(app.body(), above + rest.arg(QString()));
        app.press(QKeySequence::Undo);
        QCOMPARE(app.body(), above + rest.arg(QString()));
        app.press(QKeySequence::Redo);
        slowReplies.start(0s);
        EVENTUALLY((both.phone.sync(), both.phone.show(both.id) == above + rest.arg(typed)));
    }

    void m6TheSelectionAndTheViewStayOnTheSameWords() {
        TwoWindows both(u"start\n"_s + filler(5) + u"chosen words\n"_s + filler(200));
        auto& editor = both.phone->editor();
        editor.select(both.phone->spanOf(u"chosen words"_s));
        const QRect caret = editor.caretRect();
        both.laptopProfile.write(both.id, u"three\nnew\nlines\n"_s + filler(5) + u"my chosen words too\n"_s +
                                              filler(200));
        EVENTUALLY(both.phone->body().startsWith("three"_L1));
        QCOMPARE(editor.selectedText(), u"chosen words"_s);
        QCOMPARE(editor.caretRect().top(), caret.top());
    }

    void theViewStaysWhereItWasScrolledAwayFromTheCaret() {
        TwoWindows both(u"start\n"_s + filler(200) + u"reading\n"_s + filler(200));
        auto& editor = both.phone->editor();
        editor.page().scrollTo({both.phone->spanOf(u"reading"_s).begin, 107});
        const auto place = [&] { return editor.page().caretRect(both.phone->spanOf(u"reading"_s).begin); };
        const QRectF before = place();
        both.laptop->retype(u"start"_s, u"three\nnew\nlines"_s);
        EVENTUALLY(both.phone->body().startsWith("three\nnew\nlines"_L1));
        QCOMPARE(place(), before);
    }

    void aLineAddedAtTheCaretDoesNotTakeItAlong() {
        TwoWindows both(u"- milk"_s);
        both.phone->press(QKeySequence::MoveToEndOfDocument);
        both.laptopProfile.write(both.id, u"- milk\n- eggs"_s);
        EVENTUALLY(both.phone->body().endsWith("eggs"_L1));
        both.phone->type(u", two pints"_s);
        QCOMPARE(both.phone->body(), u"- milk, two pints\n- eggs"_s);
    }

    void bothMenusUndoOnlyTheUsersOwnTyping() {
        TwoWindows both;
        both.phone->retype(u"noon"_s, u"ten"_s);
        EVENTUALLY(both.laptop->body().contains("ten"_L1));
        both.laptop->retype(u"Friday"_s, u"Monday"_s);
        EVENTUALLY(both.phone->body().contains("Monday"_L1));
        both.phone->choose("undo");
        QCOMPARE(both.phone->body(), u"Meet at noon on Monday."_s);
        EVENTUALLY_EQUAL(both.laptop->body(), u"Meet at noon on Monday."_s);

        auto& editor = both.phone->editor();
        QContextMenuEvent click(QContextMenuEvent::Mouse, {5, 5}, {5, 5});
        QCoreApplication::sendEvent(editor.viewport(), &click);
        QVERIFY(!editor.findChild<QAction*>(u"edit-undo"_s)->isEnabled());
        editor.findChild<QAction*>(u"edit-redo"_s)->trigger();
        QCOMPARE(editor.text(), u"Meet at ten on Monday."_s);
    }

    void m7ACompositionOutlastsASaveAndARemoteChange() {
        TwoWindows both(u"top\n\n今日は"_s);
        both.phone->press(QKeySequence::MoveToEndOfDocument);
        auto& editor = both.phone->editor();
        compose(editor, {}, u"、"_s);
        compose(editor, u"てん"_s);
        EVENTUALLY_EQUAL(both.laptop->body(), u"top\n\n今日は、"_s);
        both.laptopProfile.write(both.id, u"TOP\n\n今日は、"_s);
        EVENTUALLY_EQUAL(both.phone->titles(), QStringList{u"TOP"_s});
        compose(editor, u"てんき"_s);
        QCOMPARE(both.phone->shown(), u"top\n\n今日は、てんき"_s);
        QCOMPARE(editor.text(), u"top\n\n今日は、"_s);

        compose(editor, {}, u"天気"_s);
        EVENTUALLY_EQUAL(both.phone->body(), u"TOP\n\n今日は、天気"_s);
        EVENTUALLY_EQUAL(both.laptop->body(), u"TOP\n\n今日は、天気"_s);
        both.phone->press(QKeySequence::Undo);
        QCOMPARE(editor.text(), u"TOP\n\n今日は"_s);
    }
};

const bool hasRemoteChangesTest = registerSuite<RemoteChangesTest>("remote_changes");

} // namespace
} // namespace satchel::test

#include "remote_changes_test.moc"
