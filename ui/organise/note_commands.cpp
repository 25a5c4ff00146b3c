#include "ui/organise/note_commands.h"

#include "app/service/list_operations.h"
#include "ui/list/note_list_pane.h"
#include "ui/widgets/parts.h"

namespace satchel {
namespace {

using Place = NoteState::Place;

void takeOutOfTrash(Placement& note) {
    note.isTrashed = false;
}

} // namespace

NoteCommands::NoteCommands(WindowContext& context, Refiler& refiler, NoteListPane& list)
    : QObject(&context), context_(context), refiler_(refiler), list_(list),
      progress_(context.addProgressBanner(u"erasing"_s)) {
    Commands& commands = context.commands();
    commands.add({u"newNote"_s, tr("&New Note"), {QKeySequence::New}}, this, [this] { create(); });
    commands.add(
        {u"trash"_s, tr("Move to &Trash"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Delete}, Context::UntrashedNotes},
        this, [this] {
            list_.withSelectedOr(context_.note().id(), std::bind_front(&NoteCommands::moveToTrash, this));
        });
    restore_ = commands.add({u"restore"_s, tr("&Restore from Trash")}, this, [this] {
        list_.withSelectedOr(context_.note().id(), std::bind_front(&NoteCommands::takeFromTrash, this));
    });
    erase_ = commands.add({u"erase"_s, tr("Erase for Good…")}, this, [this] {
        list_.withSelectedOr(context_.note().id(), std::bind_front(&NoteCommands::erase, this));
    });
    commands.add({u"restoreAllAction"_s, tr("Restore &All from Trash"), {}, Context::FilledTrash}, this,
                 [this] { restoreAll(); });
    commands.add({u"emptyTrashAction"_s, tr("&Empty Trash"), {}, Context::FilledTrash}, this,
                 [this] { removeTrashForGood(); });
    connect(&list, &NoteListPane::selectionChanged, this, &NoteCommands::followSelection);
    connect(&context, &WindowContext::noteChanged, this, &NoteCommands::followSelection);
    connect(&context.library(), &LibraryService::changed, this, [this](const LibraryChanges& changes) {
        if (changes.touchesCollections) {
            followTrash();
        }
    });
    followTrash();
    followSelection();
}

void NoteCommands::restoreAll() {
    context_.afterSaving([this] {
        context_.read(op::notesIn(Section::Trash), [this](const std::vector<DocumentId>& ids) {
            refiler_.refile({.notes = ids, .move = takeOutOfTrash, .describe = Refiler::restoredWords});
        });
    });
}

void NoteCommands::followTrash() {
    const std::vector<Collection>& all = context_.library().collections();
    context_.commands().setActive(Context::FilledTrash, !all.empty() && all.back().count > 0);
}

void NoteCommands::showBlank() {
    context_.tabs().showBlank(list_.scope().filing());
}

void NoteCommands::create() {
    // An empty note that is open already will do.
    const Place place = context_.note().state().place;
    if (place == Place::Trash || place == Place::Deleted || context_.note().text() != NoteText() ||
        context_.note().state().filing != list_.scope().filing()) {
        showBlank();
    }
    context_.tabs().cancelOpening();
    context_.note().markUnsaved();
    context_.note().synchronize();
    context_.editor().setFocus();
    emit noteCreated();
}

void NoteCommands::moveToTrash(const std::vector<DocumentId>& ids) {
    const auto showNeighbour = [this, ids, neighbour = list_.neighbourOf(ids)] {
        if (std::ranges::count(ids, context_.note().id()) == 0) {
            return;
        }
        if (neighbour) {
            context_.tabs().open(*neighbour);
        } else {
            showBlank();
        }
    };
    refiler_.refile({.notes = ids,
                     .move = [](Placement& note) { note.isTrashed = true; },
                     .describe = Refiler::trashedWords,
                     .step = {.icon = Icon::Trash},
                     .done = showNeighbour,
                     .undone = [this, first = ids.front()] { context_.tabs().open(first); }});
}

void NoteCommands::takeFromTrash(const std::vector<DocumentId>& ids) {
    refiler_.refile({.notes = ids,
                     .move = takeOutOfTrash,
                     .describe = Refiler::restoredWords,
                     .done = [this, first = ids.front()] { context_.tabs().open(first); }});
}

void NoteCommands::removeTrashForGood() {
    context_.change(op::emptyTrash(), [this](const op::Deleted& emptied) {
        const std::vector<DocumentId>& ids = emptied.notes;
        std::vector<DocumentId> all = ids;
        std::ranges::copy(emptied.files, std::back_inserter(all));
        if (std::ranges::find(ids, context_.note().id()) != ids.end()) {
            showBlank();
        }
        context_.undo().offer(
            {.icon = Icon::Trash,
             .text = ids.size() == 1 ? tr("“%1” deleted.").arg(context_.shortName(emptied.title))
                                     : tr("%Ln note(s) deleted.", nullptr, static_cast<int>(ids.size())),
             .undo = std::bind_front(&WindowContext::tryChange, &context_, op::undelete(all))});
    });
}

void NoteCommands::erase(const std::vector<DocumentId>& ids) {
    const auto count = static_cast<int>(ids.size());
    const auto announce = context_.unlessFailed([this, count](Done /*purged*/) {
        context_.notify(
            {.icon = Icon::Trash, .text = tr("%Ln note(s) erased.", nullptr, count), .dismissible = true});
    });
    const auto purge = [this, ids, announce](Done /*erased*/) {
        if (std::ranges::count(ids, context_.note().id()) > 0) {
            showBlank();
        }
        context_.workspace().maintenance().purgeNow(progress_->begin(tr("Erasing… %1%")), this, announce);
    };
    confirm(&context_.window(), tr("Erase %Ln note(s) for good?", nullptr, count),
            tr("The text, its history and its attachments go from all your devices, their backups and the "
               "remote. This cannot be undone."),
            tr("Erase"), [this, ids, purge] { context_.change(op::eraseNotes(ids), purge); });
}

void NoteCommands::followSelection() {
    const Place ofList = list_.scope() == Section::Trash ? Place::Trash : Place::Notes;
    // Conflicts are listed whether they are in the trash or not.
    const bool isToldByList = list_.hasSelection() && list_.scope() != Section::Conflicts;
    const Place place = isToldByList ? ofList : context_.note().state().place;
    context_.commands().setActive(Context::UntrashedNotes, place == Place::Notes);
    restore_->setVisible(place == Place::Trash);
    erase_->setVisible(place == Place::Trash);
}

} // namespace satchel
