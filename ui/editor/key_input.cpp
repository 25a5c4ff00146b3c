#include "ui/editor/key_input.h"

#include "app/editing/table_edits.h"
#include "app/markdown/scanning.h"
#include "app/text/line_breaks.h"
#include "ui/editor/caret_moves.h"
#include "ui/editor/note_editor.h"

#include <QScrollBar>

namespace satchel {
namespace {

using Keys = QKeySequence;

enum class Unit { Character, Word, Row, RowEdge, LineEdge, Page, Note };

struct Motion {
    Keys::StandardKey moves;
    Keys::StandardKey selects;
    Unit unit;
    Direction direction;
};

constexpr std::array motions{
    Motion{Keys::MoveToNextChar, Keys::SelectNextChar, Unit::Character, Direction::Forward},
    Motion{Keys::MoveToPreviousChar, Keys::SelectPreviousChar, Unit::Character, Direction::Backward},
    Motion{Keys::MoveToNextWord, Keys::SelectNextWord, Unit::Word, Direction::Forward},
    Motion{Keys::MoveToPreviousWord, Keys::SelectPreviousWord, Unit::Word, Direction::Backward},
    Motion{Keys::MoveToNextLine, Keys::SelectNextLine, Unit::Row, Direction::Forward},
    Motion{Keys::MoveToPreviousLine, Keys::SelectPreviousLine, Unit::Row, Direction::Backward},
    Motion{Keys::MoveToEndOfLine, Keys::SelectEndOfLine, Unit::RowEdge, Direction::Forward},
    Motion{Keys::MoveToStartOfLine, Keys::SelectStartOfLine, Unit::RowEdge, Direction::Backward},
    Motion{Keys::MoveToEndOfBlock, Keys::SelectEndOfBlock, Unit::LineEdge, Direction::Forward},
    Motion{Keys::MoveToStartOfBlock, Keys::SelectStartOfBlock, Unit::LineEdge, Direction::Backward},
    Motion{Keys::MoveToNextPage, Keys::SelectNextPage, Unit::Page, Direction::Forward},
    Motion{Keys::MoveToPreviousPage, Keys::SelectPreviousPage, Unit::Page, Direction::Backward},
    Motion{Keys::MoveToEndOfDocument, Keys::SelectEndOfDocument, Unit::Note, Direction::Forward},
    Motion{Keys::MoveToStartOfDocument, Keys::SelectStartOfDocument, Unit::Note, Direction::Backward},
};

constexpr std::array<std::pair<Keys::StandardKey, void (NoteEditor::*)()>, 6> editKeys{
    {{Keys::Undo, &NoteEditor::undo},
     {Keys::Redo, &NoteEditor::redo},
     {Keys::Cut, &NoteEditor::cut},
     {Keys::Copy, &NoteEditor::copy},
     {Keys::Paste, &NoteEditor::paste},
     {Keys::SelectAll, &NoteEditor::selectAll}}};

const Motion* motionOf(const QKeyEvent& key) {
    const auto* found = std::ranges::find_if(
        motions, [&](const Motion& each) { return key.matches(each.moves) || key.matches(each.selects); });
    return found == motions.end() ? nullptr : found;
}

// Windows gives AltGr as Ctrl and Alt, and macOS types with Alt.
QString typedBy(const QKeyEvent& key) {
    if (key.matches(Keys::InsertParagraphSeparator) || key.matches(Keys::InsertLineSeparator)) {
        return u"\n"_s;
    }
    const QString text = key.text();
    const QChar first = text.isEmpty() ? QChar() : text.front();
    const Qt::KeyboardModifiers modifiers = key.modifiers() & ~(Qt::ShiftModifier | Qt::KeypadModifier);
    const bool isText = first.isPrint() || first.isSurrogate() || first == u'\t' ||
                        first.category() == QChar::Other_PrivateUse;
    return first.category() == QChar::Other_Format ||
                   (isText && modifiers != Qt::ControlModifier && modifiers != Qt::MetaModifier)
               ? withPlainBreaks(text)
               : QString();
}

std::optional<Span> deletedBy(const NoteEditor& editor, const QKeyEvent& key) {
    const QStringView text = editor.text();
    const qsizetype caret = editor.caret();
    if (key.matches(Keys::DeleteStartOfWord)) {
        return Span{afterWord(text, caret, Direction::Backward), caret};
    }
    if (key.matches(Keys::DeleteEndOfWord)) {
        return Span{caret, afterWord(text, caret, Direction::Forward)};
    }
    if (key.matches(Keys::DeleteEndOfLine)) {
        return Span{
            caret, std::max(markdown::lineEnd(text, caret), afterCharacter(text, caret, Direction::Forward))};
    }
    if (key.matches(Keys::Delete)) {
        return Span{caret, afterCharacter(text, caret, Direction::Forward)};
    }
    if (key.matches(Keys::Backspace) ||
        (key.key() == Qt::Key_Backspace && (key.modifiers() & ~Qt::ShiftModifier) == 0)) {
        return Span{beforeLastKey(text, caret), caret};
    }
    return std::nullopt;
}

// Where there are only hidden marks to delete, the caret steps over them.
void deleteSpan(NoteEditor& editor, Span span) {
    const qsizetype caret = editor.caret();
    const qsizetype length = editor.text().size();
    const bool hasSelection = editor.selection().size() > 0;
    // A key that is held down must not go on to empty the next cell.
    const bool leavesBlock = !hasSelection && span.begin < caret && !cellAt(editor.draft());
    const qsizetype stop =
        leavesBlock ? nextStop(editor.page(), span.begin, Direction::Backward).value_or(caret) : caret;
    editor.type(hasSelection ? editor.selection() : span, {});
    if (!hasSelection && editor.text().size() == length) {
        editor.select(stop, stop);
    }
}

qsizetype targetOf(NoteEditor& editor, const Motion& motion, bool selects, qreal x) {
    ScrolledPage& page = editor.page();
    const QStringView text = editor.text();
    const qsizetype caret = editor.caret();
    const bool goesForward = motion.direction == Direction::Forward;
    const qsizetype noteEdge = goesForward ? text.size()
                               : selects   ? 0
                                           : nextStop(page, 0, Direction::Forward).value_or(0);
    switch (motion.unit) {
    case Unit::Character:
        return nextStop(page, afterCharacter(text, caret, motion.direction), motion.direction)
            .value_or(caret);
    case Unit::Word:
        return nextStop(page, afterWord(text, caret, motion.direction), motion.direction).value_or(caret);
    case Unit::Row:
        return afterRow(page, caret, x, motion.direction)
            .value_or(goesForward ? markdown::lineEnd(text, caret) : noteEdge);
    case Unit::RowEdge:
        return rowEdge(page, caret, motion.direction);
    case Unit::LineEdge:
        return goesForward ? markdown::lineEnd(text, caret) : markdown::lineStart(text, caret);
    case Unit::Page: {
        const int height = editor.viewport()->height();
        const qreal y = std::clamp<qreal>(page.caretRect(caret).center().y(), 0, height - 1);
        const qreal before = page.scrolled();
        page.scrollBy((goesForward ? 0.9 : -0.9) * height);
        return page.scrolled() == before ? noteEdge : page.positionAt({x, y});
    }
    default:
        return noteEdge;
    }
}

void move(NoteEditor& editor, Motion motion, bool selects, std::optional<qreal>& goalX) {
    const auto line = editor.page().placed(editor.caret()).box;
    const Field* field = line->fieldFor(editor.caret());
    if (field != nullptr && line->fields.back().isRightToLeft() &&
        (motion.unit == Unit::Character || motion.unit == Unit::Word)) {
        motion.direction = motion.direction == Direction::Forward ? Direction::Backward : Direction::Forward;
    }
    const qreal x = goalX.value_or(editor.page().caretRect(editor.caret()).x());
    const Span selected = editor.selection();
    const bool collapses = !selects && selected.size() > 0 && motion.unit == Unit::Character;
    const qsizetype target = !collapses                               ? targetOf(editor, motion, selects, x)
                             : motion.direction == Direction::Forward ? selected.end
                                                                      : selected.begin;
    editor.select(selects ? editor.anchor() : target, target);
    if (motion.unit == Unit::Row || motion.unit == Unit::Page) {
        goalX = x;
    }
}

void scroll(NoteEditor& editor, const Motion& motion) {
    using Bar = QAbstractSlider;
    const bool goesForward = motion.direction == Direction::Forward;
    if (motion.unit == Unit::Row) {
        editor.verticalScrollBar()->triggerAction(goesForward ? Bar::SliderSingleStepAdd
                                                              : Bar::SliderSingleStepSub);
    } else if (motion.unit == Unit::Page) {
        editor.verticalScrollBar()->triggerAction(goesForward ? Bar::SliderPageStepAdd
                                                              : Bar::SliderPageStepSub);
    } else if (motion.unit == Unit::Note || motion.unit == Unit::RowEdge) {
        editor.verticalScrollBar()->triggerAction(goesForward ? Bar::SliderToMaximum : Bar::SliderToMinimum);
    }
}

} // namespace

bool isEditorKey(const NoteEditor& editor, const QKeyEvent& key) {
    const bool types = !typedBy(key).isEmpty() && key.modifiers() != Qt::AltModifier;
    return motionOf(key) != nullptr ||
           std::ranges::any_of(editKeys, [&](const auto& each) { return key.matches(each.first); }) ||
           (!editor.isReadOnly() && (types || deletedBy(editor, key)));
}

bool handleKey(NoteEditor& editor, const QKeyEvent& key, std::optional<qreal>& goalX) {
    for (const auto& [keys, slot] : editKeys) {
        if (key.matches(keys)) {
            (editor.*slot)();
            return true;
        }
    }
    const Motion* motion = motionOf(key);
    if (editor.isReadOnly() && (motion != nullptr || key.key() == Qt::Key_Space)) {
        scroll(editor, motion != nullptr ? *motion : Motion{{}, {}, Unit::Page, Direction::Forward});
    } else if (motion != nullptr) {
        move(editor, *motion, key.matches(motion->selects), goalX);
    } else if (const auto deleted = deletedBy(editor, key); deleted && !editor.isReadOnly()) {
        deleteSpan(editor, *deleted);
    } else if (const QString typed = typedBy(key); !typed.isEmpty() && !editor.isReadOnly()) {
        editor.insert(typed);
    } else {
        return false;
    }
    return true;
}

} // namespace satchel
