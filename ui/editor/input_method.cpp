#include "app/text/line_breaks.h"
#include "ui/editor/note_editor.h"

#include <QInputMethodEvent>

// How a NoteEditor takes text from an input method. What is being composed is shown, but is not in the note.
namespace satchel {

void NoteEditor::inputMethodEvent(QInputMethodEvent* event) {
    if (isReadOnly() || buffer_ == nullptr) {
        return;
    }
    const QString& preedit = event->preeditString();
    page_.changeState([&](ViewState& state) { state.preedit = preedit; });
    caretInPreedit_ = static_cast<int>(preedit.size());
    const auto within = [this](qsizetype position) {
        return std::clamp<qsizetype>(position, 0, text().size());
    };
    if (event->replacementLength() > 0) {
        const qsizetype start = within(caret_ + event->replacementStart());
        select(start, within(start + event->replacementLength()));
    }
    if (!event->commitString().isEmpty() || !preedit.isEmpty() || event->replacementLength() > 0) {
        insert(withPlainBreaks(event->commitString()));
    }
    for (const QInputMethodEvent::Attribute& each : event->attributes()) {
        if (each.type == QInputMethodEvent::Cursor) {
            caretInPreedit_ = std::max(each.start, 0);
        } else if (each.type == QInputMethodEvent::Selection) {
            const qsizetype start = page_.lines().startOf(page_.lines().indexAt(caret_)) + each.start;
            select(within(start), within(start + each.length));
        }
    }
    refresh();
}

QVariant NoteEditor::inputMethodQuery(Qt::InputMethodQuery query) const {
    const Span line = page_.lines().spanOf(page_.lines().indexAt(caret_), text());
    const auto inLine = [line](qsizetype position) {
        return static_cast<int>(std::clamp(position, line.begin, line.end) - line.begin);
    };
    switch (query) {
    case Qt::ImCursorRectangle:
    case Qt::ImAnchorRectangle:
        // Laying the caret's line out changes nothing that can be seen.
        return const_cast<NoteEditor*>(this)->caretRect().translated(viewport()->pos());
    case Qt::ImSurroundingText:
        return slice(text(), line).toString();
    case Qt::ImTextBeforeCursor:
        return slice(text(), {line.begin, caret_}).toString();
    case Qt::ImTextAfterCursor:
        return slice(text(), {caret_, line.end}).toString();
    case Qt::ImCursorPosition:
        return inLine(caret_);
    case Qt::ImAnchorPosition:
        return inLine(anchor_);
    case Qt::ImAbsolutePosition:
        return static_cast<int>(caret_);
    case Qt::ImCurrentSelection:
        return slice(text(), selection()).left(Lines::longestStyled).toString();
    case Qt::ImReadOnly:
        return isReadOnly();
    default:
        return QAbstractScrollArea::inputMethodQuery(query);
    }
}

} // namespace satchel
