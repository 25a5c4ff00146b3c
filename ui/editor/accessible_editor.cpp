#include "ui/editor/accessible_editor.h"

#include "app/text/line_breaks.h"
#include "ui/editor/note_editor.h"

#include <QAccessibleWidget>

namespace satchel {
namespace {

class AccessibleEditor final : public QAccessibleWidget,
                               public QAccessibleTextInterface,
                               public QAccessibleEditableTextInterface {
public:
    explicit AccessibleEditor(NoteEditor& editor)
        : QAccessibleWidget(&editor, QAccessible::EditableText), editor_(editor) {}

    void* interface_cast(QAccessible::InterfaceType type) override {
        if (type == QAccessible::TextInterface) {
            return static_cast<QAccessibleTextInterface*>(this);
        }
        return type == QAccessible::EditableTextInterface
                   ? static_cast<QAccessibleEditableTextInterface*>(this)
                   : QAccessibleWidget::interface_cast(type);
    }

    QAccessible::State state() const override {
        QAccessible::State state = QAccessibleWidget::state();
        state.multiLine = true;
        state.selectableText = true;
        state.readOnly = editor_.isReadOnly();
        state.editable = !editor_.isReadOnly();
        return state;
    }

    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Value ? editor_.text() : QAccessibleWidget::text(kind);
    }
    QString text(int start, int end) const override {
        return slice(editor_.text(), spanOf(start, end)).toString();
    }
    int characterCount() const override { return static_cast<int>(editor_.text().size()); }

    int cursorPosition() const override { return static_cast<int>(editor_.caret()); }
    void setCursorPosition(int position) override { editor_.select(spanOf(position, position)); }
    int selectionCount() const override { return editor_.selection().size() > 0 ? 1 : 0; }
    void selection(int /*index*/, int* start, int* end) const override {
        *start = static_cast<int>(editor_.selection().begin);
        *end = static_cast<int>(editor_.selection().end);
    }
    void addSelection(int start, int end) override { editor_.select(spanOf(start, end)); }
    void setSelection(int /*index*/, int start, int end) override { addSelection(start, end); }
    void removeSelection(int /*index*/) override { setCursorPosition(cursorPosition()); }

    QRect characterRect(int offset) const override {
        const Span character = spanOf(offset, offset + 1);
        const QRectF start = editor_.page().caretRect(character.begin);
        const QRectF end = editor_.page().caretRect(character.end);
        const QRectF rect(start.topLeft(),
                          end.top() == start.top() ? end.bottomRight() : start.bottomRight());
        return rect.normalized().toAlignedRect().translated(editor_.viewport()->mapToGlobal(QPoint()));
    }
    int offsetAtPoint(const QPoint& point) const override {
        return static_cast<int>(editor_.page().positionAt(editor_.viewport()->mapFromGlobal(point)));
    }
    void scrollToSubstring(int start, int end) override {
        editor_.page().reveal(spanOf(start, end).begin);
        editor_.refresh();
    }
    // The marks in the text say how it is styled.
    QString attributes(int /*offset*/, int* start, int* end) const override {
        *start = 0;
        *end = characterCount();
        return {};
    }

    void deleteText(int start, int end) override { replaceText(start, end, {}); }
    void insertText(int offset, const QString& text) override { replaceText(offset, offset, text); }
    void replaceText(int start, int end, const QString& text) override {
        if (!editor_.isReadOnly()) {
            editor_.replace({spanOf(start, end), withPlainBreaks(text)});
        }
    }

private:
    Span spanOf(int start, int end) const {
        const qsizetype begin = std::clamp(start, 0, characterCount());
        return {begin, std::clamp<qsizetype>(end < 0 ? characterCount() : end, begin, characterCount())};
    }

    NoteEditor& editor_;
};

QAccessibleInterface* accessibleFor(const QString& /*className*/, QObject* object) {
    auto* editor = qobject_cast<NoteEditor*>(object);
    return editor != nullptr ? new AccessibleEditor(*editor) : nullptr;
}

} // namespace

void makeAccessible(NoteEditor& editor) {
    QAccessible::installFactory(accessibleFor);
    QObject::connect(&editor, &NoteEditor::selectionChanged, &editor,
                     [&editor, hadSelection = false]() mutable {
                         const Span selected = editor.selection();
                         if (std::exchange(hadSelection, selected.size() > 0) || hadSelection) {
                             QAccessibleTextSelectionEvent event(&editor, static_cast<int>(selected.begin),
                                                                 static_cast<int>(selected.end));
                             QAccessible::updateAccessibility(&event);
                         }
                         QAccessibleTextCursorEvent event(&editor, static_cast<int>(editor.caret()));
                         QAccessible::updateAccessibility(&event);
                     });
}

void announceChange(NoteEditor& editor, const TextChange& change) {
    if (QAccessible::isActive()) {
        QAccessibleTextUpdateEvent event(&editor, static_cast<int>(change.stretch.after.begin),
                                         change.removed,
                                         slice(editor.text(), change.stretch.after).toString());
        QAccessible::updateAccessibility(&event);
    }
}

} // namespace satchel
