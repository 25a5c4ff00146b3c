#include "app/editing/hidden_marks.h"
#include "app/editing/table_edits.h"
#include "tests/support/app_window.h"

#include <QApplication>
#include <QClipboard>

namespace satchel::test {
namespace {

constexpr QStringView allPieces =
    u"word ¦é😀¦שלום ¦\n¦\n¦\n\n¦- ¦    - ¦1. ¦- [ ] ¦> ¦> [!tip]- ¦# "
    u"¦```c\n¦`¦*¦**¦==¦[¦](x)¦[[¦]]¦![[a]]¦[^1]¦[^1]: ¦$x$¦$$¦%%¦#t ¦"
    "|a|b|\n|-|-|\n|1|2|\n¦|¦---\n¦k: v\n¦  - i\n¦\\¦<u>¦</u>¦<br>¦<details>¦</details>¦&amp;¦ ^id";

// The same note in live preview and in source mode, and a text that gets the same edits.
class RandomEditor {
public:
    RandomEditor(AppWindow& live, AppWindow& source, int seed)
        : editors_{&live.editor(), &source.editor()}, random_(seed) {}

    void start() {
        model_ = (random_.bounded(4) == 0 ? u"---\nk: v\nl:\n  - i\n---\n"_s : QString()) + someMarkdown(30);
        for (NoteEditor* editor : editors_) {
            editor->replace({{}, model_});
        }
    }

    // Returns what is wrong.
    QString step() {
        const int kind = random_.bounded(10);
        if (kind < 3) {
            moveCaret();
        } else if (kind < 9) {
            edit(kind);
        } else {
            press(random_.bounded(3) == 0 ? QKeySequence::Redo : QKeySequence::Undo);
            model_ = live().text();
        }
        for (NoteEditor* editor : editors_) {
            editor->viewport()->repaint();
            if (editor->text() != model_) {
                return u"%1 instead of %2"_s.arg(QDebug::toString(editor->text()), QDebug::toString(model_));
            }
        }
        const auto caretLine = live().page().placed(live().caret()).box;
        const Field* field = caretLine->fieldFor(live().caret());
        return live().selection().size() > 0 ||
                       (field != nullptr && field->holds(live().caret()) && caretLine->height > 0)
                   ? QString()
                   : u"the caret at %1 is not shown in %2"_s.arg(live().caret())
                         .arg(QDebug::toString(model_));
    }

private:
    NoteEditor& live() { return *editors_.front(); }

    QString someMarkdown(int count) {
        static const QStringList pieces = allPieces.toString().split(u'¦');
        QString text;
        for (; count > 0; --count) {
            text += pieces[random_.bounded(pieces.size())];
        }
        return text;
    }

    void press(const QKeySequence& keys) {
        for (NoteEditor* editor : editors_) {
            QKeyEvent event(QEvent::KeyPress, keys[0].key(), keys[0].keyboardModifiers());
            QCoreApplication::sendEvent(editor, &event);
        }
    }

    // The two modes have other rows, so the one that shows the source follows the other.
    void moveCaret() {
        constexpr std::array keys{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up,
                                  Qt::Key_Down, Qt::Key_Home,  Qt::Key_End};
        const Qt::KeyboardModifiers shift = random_.bounded(3) == 0 ? Qt::ShiftModifier : Qt::NoModifier;
        if (random_.bounded(3) == 0) {
            const qsizetype clicked =
                live().page().positionAt(QPoint(random_.bounded(300), random_.bounded(400)));
            live().select(shift != Qt::NoModifier ? live().anchor() : clicked, clicked);
        }
        for (int count = random_.bounded(5); count > 0; --count) {
            // It repeats, since a fresh Up would leave for the title.
            QKeyEvent event(QEvent::KeyPress, keys.at(random_.bounded(static_cast<int>(keys.size()))), shift,
                            {}, true);
            QCoreApplication::sendEvent(&live(), &event);
        }
        editors_.back()->select(live().anchor(), live().caret());
    }

    // Edits that live preview makes otherwise on purpose, to spare the marks that it hides, have tests of
    // their own.
    void edit(int kind) {
        const Span selected = live().selection();
        const bool isPasted = kind < 6;
        const bool isCut = kind == 8 && selected.size() > 0;
        const QString text = isCut      ? QString()
                             : isPasted ? someMarkdown(1 + random_.bounded(3))
                                        : QString(u"ab *_`$[]~="_s[random_.bounded(11)]);
        const auto careful = replaceAroundHiddenMarks(live().draft(), selected, text);
        if ((careful && careful->edit.text != text) || (careful && careful->edit.replaced != selected)) {
            return;
        }
        const Rewrite expected = replaceAndRenumber({model_, markdown::Document(model_), selected}, text);
        model_.replace(expected.edit.replaced.begin, expected.edit.replaced.size(), expected.edit.text);
        QApplication::clipboard()->setText(text);
        if (isCut || isPasted) {
            press(isCut ? QKeySequence::Cut : QKeySequence::Paste);
            return;
        }
        for (NoteEditor* editor : editors_) {
            QKeyEvent event(QEvent::KeyPress, Qt::Key_unknown, {}, text);
            QCoreApplication::sendEvent(editor, &event);
        }
    }

    std::array<NoteEditor*, 2> editors_;
    QRandomGenerator random_;
    QString model_;
};

class RandomEditingTest : public QObject {
    Q_OBJECT

private slots:
    void livePreviewAndSourceModeWriteTheSameText() {
        const CliProfile one;
        const CliProfile other;
        AppWindow live(one);
        AppWindow source(other);
        source.choose("showSource");
        for (int seed = 1; seed <= std::max(40, qEnvironmentVariableIntValue("SATCHEL_SEEDS")); ++seed) {
            source.press(QKeySequence::New);
            live.press(QKeySequence::New);
            RandomEditor editor(live, source, seed);
            editor.start();
            for (int step = 0; step < 60; ++step) {
                const QString fault = editor.step();
                QVERIFY2(fault.isEmpty(),
                         qPrintable(u"seed %1, step %2: %3"_s.arg(seed).arg(step).arg(fault)));
            }
            for (AppWindow* app : {&live, &source}) {
                while (app->editor().buffer()->canUndo()) {
                    app->editor().undo();
                }
                QCOMPARE(app->body(), QString());
            }
        }
    }
};

const bool hasRandomEditingTest = registerSuite<RandomEditingTest>("random_editing");

} // namespace
} // namespace satchel::test

#include "random_editing_test.moc"
