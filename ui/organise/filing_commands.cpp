#include "ui/organise/filing_commands.h"

#include "app/service/notebook_operations.h"
#include "ui/list/note_list_pane.h"
#include "ui/organise/filing_bar.h"
#include "ui/sidebar/sidebar.h"
#include "ui/widgets/picker.h"

namespace satchel {

FilingCommands::FilingCommands(WindowContext& context, Refiler& refiler, NoteListPane& list, Sidebar& sidebar)
    : QObject(&context), context_(context), refiler_(refiler), list_(list), bar_(new FilingBar) {
    context.editor().addBelowTitle(bar_);
    Commands& commands = context.commands();
    pin_ = commands.add({u"pin"_s, tr("&Pin"), {Qt::CTRL | Qt::SHIFT | Qt::Key_I}}, this,
                        [this] { withTargets(&FilingCommands::togglePin); });
    commands.add({u"moveToNotebook"_s, tr("&Move to Notebook…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_B}}, this,
                 [this] { withTargets(&FilingCommands::pickNotebook); });
    commands.add({u"addTagAction"_s, tr("Add a Ta&g…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_T}}, this,
                 [this] { withTargets(&FilingCommands::pickTag); });
    connect(bar_, &FilingBar::notebookRequested, this, [this] { pickNotebook({openNote()}); });
    connect(bar_, &FilingBar::tagsAdded, this, &FilingCommands::addTags);
    connect(bar_, &FilingBar::tagRemoved, this, &FilingCommands::removeTag);
    connect(&sidebar, &Sidebar::notesDropped, this, &FilingCommands::fileDropped);
    connect(&list, &NoteListPane::selectionChanged, this, &FilingCommands::followPin);
    connect(&context.editor(), &EditorPane::noteClosing, bar_, &FilingBar::addTyped);
    connect(&context.editor(), &EditorPane::noteChanged, this, &FilingCommands::follow);
    connect(&context.library(), &LibraryService::changed, this, [this](const LibraryChanges& changes) {
        if (!changes.notebooks.empty() || !changes.tags.empty()) {
            follow();
        }
    });
    follow();
}

void FilingCommands::follow() {
    const Filing& filing = context_.note().state().filing;
    followPin();
    QStringList known;
    for (const Collection& collection : context_.library().collections()) {
        known += collection.scope.section == Section::Tag ? QStringList{collection.name} : QStringList();
    }
    bar_->setKnownTags(known);
    const auto paths = notebookPaths(context_.library().collections());
    const auto notebook = std::ranges::find_if(
        paths, [&](const NotebookPath& each) { return each.standsFor(filing.notebook); });
    bar_->present(notebook == paths.end() ? QString() : notebook->path, filing.tags);
}

bool FilingCommands::arePinned() const {
    return list_.hasSelection() ? list_.isSelectionPinned() : context_.note().state().filing.isPinned;
}

void FilingCommands::followPin() {
    pin_->setText(arePinned() ? tr("Un&pin") : tr("&Pin"));
}

DocumentId FilingCommands::openNote() const {
    // One that nothing was typed in yet has to exist first.
    if (context_.note().isUntouchedBlank()) {
        context_.note().markUnsaved();
    }
    return context_.note().id();
}

void FilingCommands::withTargets(void (FilingCommands::*act)(const std::vector<DocumentId>&)) {
    list_.withSelectedOr(list_.hasSelection() ? context_.note().id() : openNote(),
                         std::bind_front(act, this));
}

Refiling FilingCommands::filingUnder(const std::vector<DocumentId>& notes, const Scope& scope,
                                     const QString& name) const {
    const auto move = [scope](Placement& note) {
        const Filing wanted = scope.filing();
        note.isTrashed = scope.section == Section::Trash;
        note.filing.notebook = wanted.notebook ? wanted.notebook : note.filing.notebook;
        note.filing.tags += wanted.tags;
        note.filing.isPinned = note.filing.isPinned || wanted.isPinned;
    };
    const auto describe = [section = scope.section,
                           collection = context_.shortName(name)](const Subject& moved) {
        const bool isOne = moved.count == 1;
        switch (section) {
        case Section::Notebook:
            return isOne ? tr("“%1” moved to “%2”.").arg(moved.name, collection)
                         : tr("%Ln note(s) moved to “%1”.", nullptr, moved.count).arg(collection);
        case Section::Tag:
            return isOne ? tr("“%1” tagged “%2”.").arg(moved.name, collection)
                         : tr("%Ln note(s) tagged “%1”.", nullptr, moved.count).arg(collection);
        case Section::Pinned:
            return isOne ? tr("“%1” pinned.").arg(moved.name)
                         : tr("%Ln note(s) pinned.", nullptr, moved.count);
        case Section::Trash:
            return Refiler::trashedWords(moved);
        default:
            return Refiler::restoredWords(moved);
        }
    };
    return {.notes = notes, .move = move, .describe = describe};
}

void FilingCommands::fileUnder(const std::vector<DocumentId>& notes, const Scope& scope,
                               const QString& name) {
    refiler_.refile(filingUnder(notes, scope, name));
}

void FilingCommands::fileDropped(const std::vector<DocumentId>& notes, const Scope& scope) {
    const auto collection = std::ranges::find(context_.library().collections(), scope, &Collection::scope);
    list_.withAllDragged(
        notes, [this, scope,
                name = collection == context_.library().collections().end() ? QString() : collection->name](
                   const std::vector<DocumentId>& all) { fileUnder(all, scope, name); });
}

void FilingCommands::fileUnderNew(const std::vector<DocumentId>& notes, const QString& path) {
    context_.change(op::findOrCreateNotebook(path), [this, notes, path](const op::MadeNotebook& notebook) {
        Refiling refiling = filingUnder(notes, notebook.id ? Scope::ofNotebook(*notebook.id) : Scope(), path);
        if (!notebook.made.empty()) {
            refiling.undoPreparation = op::setNotebooksTrashed(notebook.made, true);
        }
        refiler_.refile(refiling);
    });
}

void FilingCommands::togglePin(const std::vector<DocumentId>& notes) {
    const bool pins = !arePinned();
    Refiling refiling = filingUnder(notes, Section::Pinned, {});
    refiling.move = [pins](Placement& note) { note.filing.isPinned = pins; };
    if (!pins) {
        refiling.describe = [](const Subject& moved) {
            return moved.count == 1 ? tr("“%1” unpinned.").arg(moved.name)
                                    : tr("%Ln note(s) unpinned.", nullptr, moved.count);
        };
    }
    if (notes.size() == 1) {
        refiling.step.announced = UndoStep::Announced::WhenUndone;
    }
    refiler_.refile(refiling);
}

void FilingCommands::addTags(const QStringList& tags) {
    Refiling refiling = filingUnder({openNote()}, Section::Tag, tags.join(u','));
    refiling.move = [tags](Placement& note) { note.filing.tags += tags; };
    refiling.step = {.announced = UndoStep::Announced::WhenUndone, .note = refiling.notes.front()};
    refiler_.refile(refiling);
}

void FilingCommands::removeTag(const QString& tag) {
    const DocumentId id = openNote();
    refiler_.refile({.notes = {id},
                     .move = [tag](Placement& note) { note.filing.tags.removeAll(tag); },
                     .describe =
                         [name = context_.shortName(tag)](const Subject& note) {
                             return tr("The tag “%1” was removed from “%2”.").arg(name, note.name);
                         },
                     .step = {.note = id}});
}

void FilingCommands::pickNotebook(const std::vector<DocumentId>& targets) {
    const auto entriesFor = [this, notes = std::make_shared<const std::vector<DocumentId>>(targets)](
                                const QString& typed, const Picker::Answer& answer) {
        std::vector<Picker::Entry> entries;
        const auto paths = notebookPaths(context_.library().collections());
        entries.reserve(paths.size());
        for (const NotebookPath& notebook : paths) {
            entries.push_back(
                {notebook.path, tr("%Ln note(s)", nullptr, notebook.count), [this, notes, notebook] {
                     fileUnder(*notes, Scope::ofNotebook(notebook.id), notebook.path);
                 }});
        }
        entries.push_back({tr("No notebook"), tr("Listed under All notes alone"), [this, notes] {
                               Refiling refiling = filingUnder(*notes, Section::Notebook, tr("No notebook"));
                               refiling.move = [](Placement& note) { note.filing.notebook.reset(); };
                               refiler_.refile(refiling);
                           }});
        entries = Picker::matching(entries, typed);
        const auto isTyped = [&](const NotebookPath& notebook) {
            return nameKey(notebook.path) == nameKey(typed);
        };
        if (!typed.trimmed().isEmpty() && std::ranges::none_of(paths, isTyped)) {
            entries.push_back(
                {typed, tr("A new notebook"), [this, notes, typed] { fileUnderNew(*notes, typed); }});
        }
        answer(entries);
    };
    new Picker(tr("Move to notebook"), entriesFor, context_.window());
}

void FilingCommands::pickTag(const std::vector<DocumentId>& targets) {
    const auto entriesFor = [this, notes = std::make_shared<const std::vector<DocumentId>>(targets)](
                                const QString& typed, const Picker::Answer& answer) {
        const auto entry = [&](const QString& tag, const QString& detail) {
            return Picker::Entry{tag, detail,
                                 [this, notes, tag] { fileUnder(*notes, Scope::ofTag(tag), tag); }};
        };
        std::vector<Picker::Entry> entries;
        for (const Collection& collection : context_.library().collections()) {
            if (collection.scope.section == Section::Tag) {
                entries.push_back(entry(collection.name, tr("%Ln note(s)", nullptr, collection.count)));
            }
        }
        entries = Picker::matching(entries, typed);
        if (!typed.trimmed().isEmpty() && std::ranges::count(context_.library().collections(),
                                                             Scope::ofTag(typed), &Collection::scope) == 0) {
            entries.push_back(entry(typed, tr("A new tag")));
        }
        answer(entries);
    };
    new Picker(tr("Add a tag"), entriesFor, context_.window());
}

} // namespace satchel
