#include "ui/writing/format_commands.h"

#include "app/editing/block_edits.h"
#include "app/editing/markdown_edits.h"
#include "app/editing/property_edits.h"
#include "app/editing/table_edits.h"
#include "ui/commands/commands.h"
#include "ui/editor/note_editor.h"

#include <QKeyEvent>

namespace satchel {
namespace {

std::optional<Rewrite> indent(const Draft& draft) {
    const auto items = draft.enclosing(markdown::Kind::CodeBlock) ? std::nullopt : indentItems(draft);
    return items ? items : onSelectedLines(draft, indentLines);
}

std::optional<Rewrite> outdent(const Draft& draft) {
    const auto items = draft.enclosing(markdown::Kind::CodeBlock) ? std::nullopt : outdentItems(draft);
    return items ? items : onSelectedLines(draft, outdentLines);
}

std::optional<Rewrite> pressEnter(const Draft& draft) {
    if (cellAt(draft)) {
        return editTable(draft, TableEdit::CellBelow);
    }
    for (const auto edit : {closeFence, continueCode, continueList}) {
        if (auto rewrite = edit(draft)) {
            return rewrite;
        }
    }
    return std::nullopt;
}

// None where it types a tab.
std::optional<Rewrite> pressTab(const Draft& draft, Direction direction) {
    const bool goesForward = direction == Direction::Forward;
    if (draft.enclosing(markdown::Kind::Table) && !slice(draft.text, draft.selection).contains(u'\n')) {
        return editTable(draft, goesForward ? TableEdit::NextCell : TableEdit::PreviousCell);
    }
    if (auto property = stepThroughProperties(draft, direction)) {
        return property;
    }
    const bool isInItem =
        draft.enclosing(markdown::Kind::Item) && !draft.enclosing(markdown::Kind::CodeBlock);
    return !goesForward                             ? outdent(draft)
           : isInItem || draft.selection.size() > 0 ? indent(draft)
                                                    : std::nullopt;
}

} // namespace

FormatCommands::FormatCommands(Commands& commands, NoteEditor& editor)
    : QObject(&editor), commands_(commands), editor_(editor) {
    const auto emphasis = [](const QString& marker) {
        return [marker](const Passage& lines) { return toggleEmphasis(lines, marker); };
    };
    addForLines(u"bold"_s, tr("&Bold"), QKeySequence::Bold, emphasis(u"**"_s));
    addForLines(u"italic"_s, tr("&Italic"), QKeySequence::Italic, emphasis(u"*"_s));
    addForLines(u"strike"_s, tr("&Strikethrough"), Qt::CTRL | Qt::SHIFT | Qt::Key_X, emphasis(u"~~"_s));
    addForLines(u"highlight"_s, tr("&Highlight"), Qt::CTRL | Qt::SHIFT | Qt::Key_Y, emphasis(u"=="_s));
    addForLines(u"code"_s, tr("&Code"), Qt::CTRL | Qt::Key_E, emphasis(u"`"_s));
    addForLines(u"link"_s, tr("&Link"), Qt::CTRL | Qt::Key_K, makeLink);
    addBlockCommands();
    addInsertions();
    editor.installEventFilter(this);
}

void FormatCommands::addBlockCommands() {
    // A marker at the start of a row would take it out of its table.
    const auto isRow = [](const Draft& draft) {
        return draft.enclosing(markdown::Kind::Table) || draft.enclosing(markdown::Kind::FrontMatter);
    };
    const auto addForBlock = [&](const QString& id, const QString& text, const QKeySequence& keys,
                                 const std::function<Passage(const Passage&)>& edit) {
        add(id, text, keys, [=](const Draft& draft) {
            return isRow(draft) ? std::nullopt : std::optional(onSelectedLines(draft, edit));
        });
    };
    for (const auto& [level, key] :
         {std::pair(1, Qt::Key_1), std::pair(2, Qt::Key_2), std::pair(3, Qt::Key_3)}) {
        addForBlock(u"heading%1"_s.arg(level), tr("Heading &%1").arg(level), Qt::CTRL | key,
                    [to = level](const Passage& lines) { return toggleHeading(lines, to); });
    }
    addForBlock(u"bulletedList"_s, tr("B&ulleted List"), Qt::CTRL | Qt::Key_8,
                [](const Passage& lines) { return toggleList(lines, ListKind::Bulleted); });
    addForBlock(u"numberedList"_s, tr("Nu&mbered List"), Qt::CTRL | Qt::Key_7,
                [](const Passage& lines) { return toggleList(lines, ListKind::Numbered); });
    addForBlock(u"task"_s, tr("Make or Tick a &Task"), Qt::CTRL | Qt::Key_Return, toggleTask);
    addForBlock(u"quotation"_s, tr("&Quotation"), Qt::CTRL | Qt::Key_9, toggleQuote);
    add(u"codeBlock"_s, tr("Code Bloc&k"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, [isRow](const Draft& draft) {
        return isRow(draft) ? std::nullopt : std::optional(toggleCodeBlock(draft));
    });
    add(u"indent"_s, tr("I&ndent"), Qt::CTRL | Qt::Key_BracketRight, indent);
    add(u"outdent"_s, tr("&Outdent"), Qt::CTRL | Qt::Key_BracketLeft, outdent);
    add(u"moveUp"_s, tr("Move U&p"), Qt::ALT | Qt::Key_Up,
        [](const Draft& draft) { return moveBlock(draft, Direction::Backward); });
    add(u"moveDown"_s, tr("Move &Down"), Qt::ALT | Qt::Key_Down,
        [](const Draft& draft) { return moveBlock(draft, Direction::Forward); });
}

// What is selected stays, and the new block comes after it.
void FormatCommands::addInsertions() {
    const auto block = [](const QString& lines, Span selected) {
        return [=](const Draft& draft) {
            const auto table = draft.enclosing(markdown::Kind::Table);
            const auto rows = table ? table : draft.enclosing(markdown::Kind::FrontMatter);
            const qsizetype at = rows ? rows->range.end : draft.selection.end;
            return insertBlock({draft.text, draft.tree, {at, at}}, lines, selected);
        };
    };
    add(u"insertTable"_s, tr("&Table"), {}, block(tableOf({{{}, {}}, {{}, {}}}), {2, 2}));
    add(u"insertFormula"_s, tr("&Formula"), {}, block(u"$$\nx\n$$"_s, {3, 4}));
    add(u"insertCallout"_s, tr("&Callout"), {}, block(u"> [!note]\n> "_s, {12, 12}));
    add(u"insertRule"_s, tr("&Rule"), {}, block(u"---"_s, {4, 4}));
    add(u"insertDate"_s, tr("Today's &Date"), {}, [](const Draft& draft) {
        return replaceAndRenumber({draft.text, draft.tree, {draft.selection.end, draft.selection.end}},
                                  QDate::currentDate().toString(Qt::ISODate));
    });
    add(u"insertProperty"_s, tr("&Property"), {},
        [](const Draft& draft) { return addProperty(draft, tr("name")); });
}

void FormatCommands::add(const QString& id, const QString& text, const QKeySequence& keys, const Edit& edit) {
    commands_.add({id, text, keys.isEmpty() ? QList<QKeySequence>() : QList{keys}, Context::NoteText}, this,
                  [this, edit] {
                      editor_.setFocus();
                      apply(edit);
                  });
}

void FormatCommands::addForLines(const QString& id, const QString& text, const QKeySequence& keys,
                                 const std::function<Passage(const Passage&)>& edit) {
    add(id, text, keys, [edit](const Draft& draft) { return onSelectedLines(draft, edit); });
}

bool FormatCommands::apply(const Edit& edit) {
    const auto rewrite = edit(editor_.draft());
    if (rewrite) {
        editor_.apply(*rewrite);
    }
    return rewrite.has_value();
}

bool FormatCommands::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress || editor_.isReadOnly()) {
        return false;
    }
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (key.matches(QKeySequence::InsertParagraphSeparator)) {
        return apply(pressEnter);
    }
    const bool goesBack = key.key() == Qt::Key_Backtab;
    return (goesBack || (key.key() == Qt::Key_Tab && key.modifiers() == Qt::NoModifier)) &&
           apply([goesBack](const Draft& draft) {
               return pressTab(draft, goesBack ? Direction::Backward : Direction::Forward);
           });
}

} // namespace satchel
