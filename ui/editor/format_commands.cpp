#include "ui/editor/format_commands.h"

#include "ui/commands/commands.h"
#include "ui/editor/note_editor.h"

namespace satchel {

FormatCommands::FormatCommands(Commands& commands, NoteEditor& editor) : QObject(&editor), editor_(editor) {
    const auto add = [&](const QString& text, const QString& id, const QKeySequence& keys, const Edit& edit) {
        commands.add({id, text, {keys}, Context::NoteText}, this, [this, edit] {
            editor_.setFocus();
            apply(edit);
        });
    };
    const auto emphasis = [](const QString& marker) {
        return [marker](const Passage& lines) { return toggleEmphasis(lines, marker); };
    };
    add(tr("&Bold"), u"bold"_s, QKeySequence::Bold, emphasis(u"**"_s));
    add(tr("&Italic"), u"italic"_s, QKeySequence::Italic, emphasis(u"*"_s));
    add(tr("&Strikethrough"), u"strike"_s, Qt::CTRL | Qt::SHIFT | Qt::Key_X, emphasis(u"~~"_s));
    add(tr("&Code"), u"code"_s, Qt::CTRL | Qt::Key_E, emphasis(u"`"_s));
    add(tr("&Link"), u"link"_s, Qt::CTRL | Qt::Key_K, makeLink);
    for (const auto& [level, key] :
         {std::pair(1, Qt::Key_1), std::pair(2, Qt::Key_2), std::pair(3, Qt::Key_3)}) {
        add(tr("Heading &%1").arg(level), u"heading%1"_s.arg(level), Qt::CTRL | key,
            [to = level](const Passage& lines) { return toggleHeading(lines, to); });
    }
    add(tr("Make or Tick a &Task"), u"task"_s, Qt::CTRL | Qt::Key_Return, toggleTask);
    add(tr("I&ndent"), u"indent"_s, Qt::CTRL | Qt::Key_BracketRight, indent);
    add(tr("&Outdent"), u"outdent"_s, Qt::CTRL | Qt::Key_BracketLeft, outdent);
    editor.installEventFilter(this);
}

bool FormatCommands::apply(const Edit& edit) {
    const QTextCursor selection = editor_.textCursor();
    // A selection that ends at the start of a line does not touch that line.
    const int end =
        selection.selectionEnd() -
        (selection.hasSelection() &&
                 editor_.cursorOver({selection.selectionEnd(), selection.selectionEnd()}).atBlockStart()
             ? 1
             : 0);
    const QTextBlock last = editor_.document()->findBlock(end);
    const qsizetype start = editor_.document()->findBlock(selection.selectionStart()).position();
    const Passage lines{
        ExactTextEdit::selectedText(editor_.cursorOver({start, last.position() + last.length() - 1})),
        {selection.selectionStart() - start, end - start}};
    const auto edited = edit(lines);
    if (edited) {
        const Hunk change = differingCharacters(lines.text, edited->text);
        editor_.cursorOver({start + change.before.begin, start + change.before.end})
            .insertText(slice(edited->text, change.after).toString());
        editor_.setTextCursor(
            editor_.cursorOver({start + edited->selection.begin, start + edited->selection.end}));
    }
    return edited.has_value();
}

bool FormatCommands::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (key.matches(QKeySequence::InsertParagraphSeparator)) {
        return !editor_.isCode(editor_.textCursor().block()) && apply(continueList);
    }
    return (key.key() == Qt::Key_Tab && key.modifiers() == Qt::NoModifier && apply(indent)) ||
           (key.key() == Qt::Key_Backtab && apply(outdent));
}

} // namespace satchel
