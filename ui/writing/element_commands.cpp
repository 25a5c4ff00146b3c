#include "ui/writing/element_commands.h"

#include "app/editing/table_edits.h"
#include "app/library/attachments.h"
#include "app/markdown/pictures.h"
#include "ui/commands/commands.h"
#include "ui/commands/menu_layout.h"
#include "ui/editor/note_editor.h"
#include "ui/editor/page_controls.h"

#include <QMenu>

namespace satchel {
namespace {

std::optional<markdown::Element> pictureAtCaret(const NoteEditor& editor) {
    const auto elements = editor.elementsIn({editor.caret(), editor.caret()});
    const auto found = std::ranges::find_if(elements, [&](const auto& each) {
        return markdown::pictureOf(each, editor.text()) ||
               (each.kind == markdown::Kind::Embed && Attachment{.name = each.value}.isNamedAsPicture());
    });
    return found == elements.end() ? std::nullopt : std::optional(*found);
}

} // namespace

ElementCommands::ElementCommands(Commands& commands, NoteEditor& editor, PageControls& controls)
    : QObject(&editor), commands_(commands), editor_(editor), controls_(controls) {
    addTableCommands();
    addPictureCommands();
    commands.add({u"copyCode"_s, tr("Copy the Code Bloc&k"), {}, Context::CodeBlock}, this, [this] {
        if (const auto code = editor_.draft().enclosing(markdown::Kind::CodeBlock)) {
            controls_.copyCode(code->range);
        }
    });
    commands.add({u"toggleFold"_s, tr("Fol&d or Unfold"), {Qt::CTRL | Qt::Key_Semicolon}}, this,
                 [this] { controls_.toggleFoldAtCaret(); });
    commands.add({u"unfoldAll"_s, tr("Unfold &All")}, this, [this] { controls_.unfoldAll(); });
    connect(&editor, &NoteEditor::selectionChanged, this, &ElementCommands::followCaret);
    connect(&editor, &NoteEditor::menuOpening, this, [this](QMenu* menu) {
        if (commands_.action(u"deleteRow"_s)->isEnabled()) {
            menu->addSeparator();
            addCommands(*menu->addMenu(tr("Ta&ble")), commands_, tableLayout);
        }
    });
    connect(&controls, &PageControls::tableMenuRequested, this, [this](QPoint point) {
        auto* menu = new QMenu(&editor_);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        addCommands(*menu, commands_, tableLayout);
        menu->popup(point);
    });
    followCaret();
}

void ElementCommands::followCaret() {
    const Draft draft = editor_.draft();
    commands_.setActive(Context::Table, !editor_.isReadOnly() && draft.enclosing(markdown::Kind::Table));
    commands_.setActive(Context::Picture, !editor_.isReadOnly() && pictureAtCaret(editor_));
    commands_.setActive(Context::CodeBlock, draft.enclosing(markdown::Kind::CodeBlock).has_value());
}

void ElementCommands::addTableCommands() {
    const auto add = [this](const QString& id, const QString& text, TableEdit edit) {
        commands_.add({id, text, {}, Context::Table}, this, [this, edit] {
            if (const auto rewrite = editTable(editor_.draft(), edit)) {
                editor_.setFocus();
                editor_.apply(*rewrite);
            }
        });
    };
    add(u"addRowAbove"_s, tr("Add a Row Above"), TableEdit::AddRowAbove);
    add(u"addRowBelow"_s, tr("Add a Row Below"), TableEdit::AddRowBelow);
    add(u"addColumnBefore"_s, tr("Add a Column to the Left"), TableEdit::AddColumnBefore);
    add(u"addColumnAfter"_s, tr("Add a Column to the Right"), TableEdit::AddColumnAfter);
    add(u"moveRowUp"_s, tr("Move the Row Up"), TableEdit::MoveRowUp);
    add(u"moveRowDown"_s, tr("Move the Row Down"), TableEdit::MoveRowDown);
    add(u"moveColumnBack"_s, tr("Move the Column Left"), TableEdit::MoveColumnBack);
    add(u"moveColumnForward"_s, tr("Move the Column Right"), TableEdit::MoveColumnForward);
    add(u"sortAscending"_s, tr("Sort Ascending"), TableEdit::SortAscending);
    add(u"sortDescending"_s, tr("Sort Descending"), TableEdit::SortDescending);
    add(u"alignLeft"_s, tr("Align Left"), TableEdit::AlignLeft);
    add(u"alignCentre"_s, tr("Centre"), TableEdit::AlignCentre);
    add(u"alignRight"_s, tr("Align Right"), TableEdit::AlignRight);
    add(u"deleteRow"_s, tr("Delete the Row"), TableEdit::DeleteRow);
    add(u"deleteColumn"_s, tr("Delete the Column"), TableEdit::DeleteColumn);
}

void ElementCommands::addPictureCommands() {
    commands_.add({u"largerPicture"_s, tr("&Larger"), {}, Context::Picture}, this,
                  [this] { resizePicture(1.25); });
    commands_.add({u"smallerPicture"_s, tr("&Smaller"), {}, Context::Picture}, this,
                  [this] { resizePicture(0.8); });
    commands_.add({u"originalPicture"_s, tr("&Original Size"), {}, Context::Picture}, this,
                  [this] { resizePicture(std::nullopt); });
}

void ElementCommands::resizePicture(std::optional<qreal> factor) {
    constexpr int narrowest = 24;
    const auto found = pictureAtCaret(editor_);
    if (!found) {
        return;
    }
    const markdown::Element& picture = *found;
    const auto shown = picture.kind == markdown::Kind::Embed
                           ? markdown::embeddedPictureOf(picture, editor_.text())
                           : markdown::pictureOf(picture, editor_.text());
    qreal width = shown->width.value_or(qRound(editor_.page().look().width));
    for (const auto& [rect, figure] : controls_.visibleFigures()) {
        width = figure.source == picture.range ? rect.width() : width;
    }
    const QString resized = markdown::withWidth(
        picture, editor_.text(),
        factor ? std::optional(std::max(qRound(width * *factor), narrowest)) : std::nullopt);
    editor_.apply({{picture.range, resized}, {picture.range.begin, picture.range.begin}});
}

} // namespace satchel
