#include "ui/organise/collection_commands.h"

#include "app/notes/tags.h"
#include "app/service/list_operations.h"
#include "ui/sidebar/sidebar.h"
#include "ui/widgets/picker.h"

#include <QInputDialog>

namespace satchel {

CollectionCommands::CollectionCommands(WindowContext& context, Refiler& refiler, Sidebar& sidebar)
    : QObject(&context), context_(context), refiler_(refiler), sidebar_(sidebar) {
    Commands& commands = context.commands();
    commands.add({u"newNotebook"_s, tr("New Note&book…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N}}, this,
                 [this] { createNotebook(std::nullopt); });
    commands.add({u"newNotebookInside"_s, tr("New Notebook &Inside…"), {}, Context::Notebook}, this,
                 [this] { createNotebook(sidebar_.chosen().scope.notebook); });
    rename_ =
        commands.add({u"renameCollection"_s, tr("Rena&me Notebook…"), {Qt::Key_F2}, Context::NotebookOrTag},
                     this, [this] { rename(sidebar_.chosen()); });
    commands.add({u"moveNotebook"_s, tr("Mo&ve Notebook…"), {}, Context::Notebook}, this,
                 [this] { pickParent(sidebar_.chosen().scope.notebook); });
    remove_ = commands.add(
        {u"removeCollection"_s, tr("&Delete Notebook"), {}, Context::NotebookOrTag}, this, [this] {
            if (const Scope scope = sidebar_.chosen().scope; scope.section == Section::Tag) {
                changeTag(scope.tag, {});
            } else {
                removeNotebook(scope.notebook);
            }
        });
    connect(&sidebar, &Sidebar::notebookDropped, this, &CollectionCommands::moveNotebook);
    connect(&sidebar, &Sidebar::collectionChosen, this, &CollectionCommands::follow);
    follow();
}

void CollectionCommands::follow() {
    const Section section = sidebar_.chosen().scope.section;
    const bool isTag = section == Section::Tag;
    rename_->setText(isTag ? tr("Rena&me Tag…") : tr("Rena&me Notebook…"));
    remove_->setText(isTag ? tr("Remove Tag from All Notes") : tr("&Delete Notebook"));
    context_.commands().setActive(Context::Notebook, section == Section::Notebook);
    context_.commands().setActive(Context::NotebookOrTag, isTag || section == Section::Notebook);
}

void CollectionCommands::askName(const QString& title, const QString& name,
                                 const std::function<void(const QString&)>& named) {
    auto* dialog = new QInputDialog(&context_.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setObjectName(u"askName"_s);
    dialog->setWindowTitle(title);
    dialog->setLabelText(tr("Name"));
    dialog->setTextValue(name);
    dialog->resize(360, 0);
    connect(dialog, &QInputDialog::textValueSelected, this, [named](const QString& typed) {
        if (!typed.trimmed().isEmpty()) {
            named(typed);
        }
    });
    dialog->open();
}

void CollectionCommands::createNotebook(const std::optional<DocumentId>& parent) {
    askName(tr("New Notebook"), {}, [this, parent](const QString& name) {
        context_.change(op::findOrCreateNotebook(name, parent), [this](const op::MadeNotebook& notebook) {
            sidebar_.choose(notebook.id ? Scope::ofNotebook(*notebook.id) : Scope());
        });
    });
}

void CollectionCommands::rename(const Collection& collection) {
    const Scope scope = collection.scope;
    if (scope.section == Section::Tag) {
        askName(tr("Rename Tag"), collection.name,
                [this, scope](const QString& name) { changeTag(scope.tag, name); });
        return;
    }
    askName(tr("Rename Notebook"), collection.name, [this, scope](const QString& name) {
        context_.change(op::renameNotebook(scope.notebook, name),
                        std::bind_front(&CollectionCommands::announce, this));
    });
}

void CollectionCommands::pickParent(const DocumentId& notebook) {
    std::vector<Picker::Entry> entries{
        {tr("The top"), tr("Inside no other notebook"), [=, this] { moveNotebook(notebook, std::nullopt); }}};
    for (const NotebookPath& other : notebookPaths(sidebar_.collections())) {
        if (other.id != notebook) {
            entries.push_back({other.path, tr("%Ln note(s)", nullptr, other.count),
                               [=, this] { moveNotebook(notebook, other.id); }});
        }
    }
    new Picker(
        tr("Move the notebook into"),
        [entries](const QString& typed, const Picker::Answer& answer) {
            answer(Picker::matching(entries, typed));
        },
        context_.window());
}

void CollectionCommands::moveNotebook(const DocumentId& notebook, const std::optional<DocumentId>& parent) {
    context_.change(op::moveNotebook(notebook, parent), std::bind_front(&CollectionCommands::announce, this));
}

void CollectionCommands::announce(const Relocation& relocation) {
    const QString text = relocation.hasJoined
                             ? tr("“%1” was joined with the notebook that had the name already.")
                             : tr("The notebook “%1” was renamed or moved.");
    context_.undo().offer(
        {.icon = Icon::Notebook,
         .text = text.arg(context_.shortName(relocation.former.begin()->second.name)),
         .undo = std::bind_front(&WindowContext::tryChange, &context_, op::undoRelocation(relocation)),
         .announced = relocation.hasJoined ? UndoStep::Announced::WhenDoneAndUndone
                                           : UndoStep::Announced::WhenUndone});
}

void CollectionCommands::removeNotebook(const DocumentId& notebook) {
    context_.change(op::hideNotebook(notebook), [this, name = context_.shortName(sidebar_.chosen().name)](
                                                    const op::HiddenNotebook& hidden) {
        const auto describe = [name](const Subject& notes) {
            return tr("The notebook “%1” was deleted, and %Ln note(s) moved to the trash.", nullptr,
                      notes.count)
                .arg(name);
        };
        refiler_.refile({.notes = hidden.notes,
                         .move = [](Placement& note) { note.isTrashed = true; },
                         .describe = describe,
                         .step = {.icon = Icon::Trash},
                         .undoPreparation = op::setNotebooksTrashed(hidden.documents, false)});
    });
}

void CollectionCommands::changeTag(const QString& tag, const QString& to) {
    const auto move = [tag, to](Placement& note) { renameTag(tag, to, note.filing.tags, note.body); };
    const auto describe = [this, to,
                           name = context_.shortName(sidebar_.chosen().name)](const Subject& notes) {
        return to.isEmpty() ? tr("The tag “%1” was removed from %Ln note(s).", nullptr, notes.count).arg(name)
                            : tr("The tag “%1” was renamed to “%2” in %Ln note(s).", nullptr, notes.count)
                                  .arg(name, context_.shortName(to));
    };
    const auto follow = [this, to] {
        if (!to.isEmpty()) {
            sidebar_.choose(Scope::ofTag(to));
        }
    };
    context_.afterSaving([=, this] {
        context_.read(op::notesTagged(tag), [=, this](const std::vector<DocumentId>& notes) {
            refiler_.refile({.notes = notes, .move = move, .describe = describe, .done = follow});
        });
    });
}

} // namespace satchel
