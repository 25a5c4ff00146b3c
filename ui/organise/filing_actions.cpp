#include "ui/organise/filing_actions.h"

#include "ui/editor/editor_pane.h"
#include "ui/list/note_list_pane.h"
#include "ui/organise/filing_bar.h"
#include "ui/organise/sidebar.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/picker.h"

namespace satchel {

FilingActions::FilingActions(Workspace& workspace, EditorPane& editor, NoteListPane& list, Sidebar& sidebar)
    : LibraryActions(workspace, editor), list_(list), sidebar_(sidebar), bar_(new FilingBar),
      pin_(makeAction(this, tr("&Pin"), u"pin"_s, {Qt::CTRL | Qt::SHIFT | Qt::Key_I})),
      move_(makeAction(this, tr("&Move to Notebook…"), u"moveToNotebook"_s,
                       {Qt::CTRL | Qt::SHIFT | Qt::Key_B})),
      tag_(makeAction(this, tr("Add a Ta&g…"), u"addTagAction"_s, {Qt::CTRL | Qt::SHIFT | Qt::Key_T})) {
    editor.addBelowTitle(bar_);
    connect(pin_, &QAction::triggered, this, [this] {
        const bool pins = !editor_.session()->state().filing.isPinned;
        placeEach(targets(), [pins](Placement& note) { note.filing.isPinned = pins; });
    });
    connect(move_, &QAction::triggered, this, [this] { pickNotebook(targets()); });
    connect(tag_, &QAction::triggered, this, &FilingActions::pickTag);
    connect(bar_, &FilingBar::notebookRequested, this, [this] { pickNotebook({openNote()}); });
    connect(bar_, &FilingBar::tagsAdded, this, [this](const QStringList& tags) {
        placeEach({openNote()}, [tags](Placement& note) { note.filing.tags += tags; });
    });
    connect(bar_, &FilingBar::tagRemoved, this, [this](const QString& tag) {
        placeEach(
            {openNote()}, [tag](Placement& note) { note.filing.tags.removeAll(tag); },
            std::bind_front(&FilingActions::offerUndo, this, tr("The tag was removed.")));
    });
    connect(&sidebar, &Sidebar::notesDropped, this, &FilingActions::fileUnder);
    connect(&editor, &EditorPane::noteClosing, bar_, &FilingBar::addTyped);
    connect(&editor, &EditorPane::noteChanged, this, &FilingActions::follow);
    follow();
}

void FilingActions::follow() {
    const Filing& filing = editor_.session()->state().filing;
    pin_->setText(filing.isPinned ? tr("Un&pin") : tr("&Pin"));
    QStringList known;
    for (const Shelf& shelf : sidebar_.shelves()) {
        known += shelf.scope.section == Section::Tag ? QStringList{shelf.name} : QStringList();
    }
    bar_->setKnownTags(known);
    const auto paths = notebookPaths(sidebar_.shelves());
    const auto notebook = std::ranges::find(paths, filing.notebook, &NotebookPath::id);
    bar_->present(notebook == paths.end() ? QString() : notebook->path, filing.tags);
}

DocumentId FilingActions::openNote() const {
    // One that nothing was typed in yet has to exist first.
    if (editor_.session()->isUntouchedBlank()) {
        editor_.session()->edited();
    }
    return editor_.session()->id();
}

std::vector<DocumentId> FilingActions::targets() const {
    return list_.selectedOr(openNote());
}

void FilingActions::fileUnder(const std::vector<DocumentId>& notes, const Scope& scope) {
    const auto move = [scope](Placement& note) {
        const Filing wanted = scope.filing();
        note.isTrashed = scope.section == Section::Trash;
        note.filing.notebook = wanted.notebook ? wanted.notebook : note.filing.notebook;
        note.filing.tags += wanted.tags;
        note.filing.isPinned = note.filing.isPinned || wanted.isPinned;
    };
    placeEach(notes, move, [this, scope](const std::vector<Moved>& moves) {
        const auto count = static_cast<int>(moves.size());
        offerUndo(scope.section == Section::Tag      ? tr("%Ln note(s) tagged.", nullptr, count)
                  : scope.section == Section::Pinned ? tr("%Ln note(s) pinned.", nullptr, count)
                                                     : tr("%Ln note(s) moved.", nullptr, count),
                  moves);
    });
}

void FilingActions::pickNotebook(const std::vector<DocumentId>& notes) {
    const auto entriesFor = [this, notes](const QString& typed, const Picker::Answer& answer) {
        std::vector<Picker::Entry> entries;
        const auto paths = notebookPaths(sidebar_.shelves());
        entries.reserve(paths.size());
        for (const NotebookPath& notebook : paths) {
            entries.push_back({notebook.path, tr("%Ln note(s)", nullptr, notebook.count),
                               [this, notes, id = notebook.id] { fileUnder(notes, Scope::ofNotebook(id)); }});
        }
        entries.push_back({tr("No notebook"), tr("Listed under All notes alone"), [this, notes] {
                               placeEach(notes, [](Placement& note) { note.filing.notebook.reset(); });
                           }});
        entries = Picker::matching(entries, typed);
        const auto isTyped = [&](const NotebookPath& notebook) {
            return nameKey(notebook.path) == nameKey(typed);
        };
        if (!typed.trimmed().isEmpty() && std::ranges::none_of(paths, isTyped)) {
            const auto create = [this, notes, typed] {
                change([typed](StoreTransaction& store) { return Notebooks(store).findOrCreate(typed); },
                       [this, notes](const std::optional<DocumentId>& id) {
                           fileUnder(notes, id ? Scope::ofNotebook(*id) : Scope());
                       });
            };
            entries.push_back({typed, tr("A new notebook"), create});
        }
        answer(entries);
    };
    new Picker(tr("Move to notebook"), entriesFor, *editor_.window());
}

void FilingActions::pickTag() {
    const auto entriesFor = [this, notes = targets()](const QString& typed, const Picker::Answer& answer) {
        const auto entry = [&](const QString& tag, const QString& detail) {
            return Picker::Entry{tag, detail, [this, notes, tag] { fileUnder(notes, Scope::ofTag(tag)); }};
        };
        std::vector<Picker::Entry> entries;
        for (const Shelf& shelf : sidebar_.shelves()) {
            if (shelf.scope.section == Section::Tag) {
                entries.push_back(entry(shelf.name, tr("%Ln note(s)", nullptr, shelf.count)));
            }
        }
        entries = Picker::matching(entries, typed);
        if (!typed.trimmed().isEmpty() &&
            std::ranges::count(sidebar_.shelves(), Scope::ofTag(typed), &Shelf::scope) == 0) {
            entries.push_back(entry(typed, tr("A new tag")));
        }
        answer(entries);
    };
    new Picker(tr("Add a tag"), entriesFor, *editor_.window());
}

} // namespace satchel
