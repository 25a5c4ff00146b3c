#include "ui/organise/note_commands.h"

#include "app/service/list_operations.h"
#include "ui/list/note_list_pane.h"

#include <QClipboard>
#include <QGuiApplication>

namespace satchel {
namespace {

using Place = NoteState::Place;

void takeOutOfTrash(Placement& note) {
    note.isTrashed = false;
}

} // namespace

NoteCommands::NoteCommands(WindowContext& context, Refiler& refiler, NoteListPane& list)
    : QObject(&context), context_(context), refiler_(refiler), list_(list),
      noteBanner_(new Banner(u"noteBanner"_s)), saveBanner_(new Banner(u"saveBanner"_s)) {
    context.editor().addFooter(saveBanner_);
    context.editor().addFooter(noteBanner_);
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
    commands.add({u"restoreAllAction"_s, tr("Restore &All from Trash"), {}, Context::FilledTrash}, this,
                 [this] { restoreAll(); });
    commands.add({u"emptyTrashAction"_s, tr("&Empty Trash"), {}, Context::FilledTrash}, this,
                 [this] { removeTrashForGood(); });
    connect(&list, &NoteListPane::selectionChanged, this, &NoteCommands::followSelection);
    connect(&context.editor(), &EditorPane::noteChanged, this, &NoteCommands::followNote);
    connect(&context.workspace().notes(), &OpenNotes::failingChanged, this, &NoteCommands::followSaving);
    connect(&context.library(), &LibraryService::changed, this, [this](const LibraryChanges& changes) {
        if (changes.touchesCollections) {
            followTrash();
        }
    });
    followTrash();
    showBlank();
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

void NoteCommands::open(const DocumentId& id) {
    ++unansweredOpens_;
    context_.workspace().notes().open(id, this,
                                      [this, request = ++openRequest_](const Result<NoteBuffer*>& buffer) {
                                          --unansweredOpens_;
                                          if (request == openRequest_ && buffer) {
                                              context_.editor().showNote(**buffer);
                                              list_.markOpen((*buffer)->id());
                                          } else if (request == openRequest_) {
                                              context_.report(buffer.error());
                                          }
                                          if (std::exchange(focusesOnceOpen_, false)) {
                                              focusEditor();
                                          }
                                      });
}

void NoteCommands::focusEditor() {
    focusesOnceOpen_ = unansweredOpens_ > 0;
    if (!focusesOnceOpen_) {
        context_.editor().setFocus();
    }
}

void NoteCommands::resume(const std::optional<DocumentId>& id) {
    context_.library().run(op::noteOrNewest(id), this,
                           [this](const Result<std::optional<DocumentId>>& found) {
                               if (found && *found && context_.note().isUntouchedBlank()) {
                                   open(**found);
                               }
                           });
}

void NoteCommands::showBlank() {
    ++openRequest_;
    context_.editor().showNote(context_.workspace().notes().openBlank(list_.scope().filing()));
    list_.markOpen(context_.note().id());
}

void NoteCommands::create() {
    // An empty note that is open already will do.
    const Place place = context_.note().state().place;
    if (place == Place::Trash || place == Place::Deleted || context_.note().text() != NoteText() ||
        context_.note().state().filing != list_.scope().filing()) {
        showBlank();
    }
    ++openRequest_;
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
            open(*neighbour);
        } else {
            showBlank();
        }
    };
    refiler_.refile({.notes = ids,
                     .move = [](Placement& note) { note.isTrashed = true; },
                     .describe = Refiler::trashedWords,
                     .step = {.icon = Icon::Trash},
                     .done = showNeighbour,
                     .undone = [this, first = ids.front()] { open(first); }});
}

void NoteCommands::takeFromTrash(const std::vector<DocumentId>& ids) {
    refiler_.refile({.notes = ids,
                     .move = takeOutOfTrash,
                     .describe = Refiler::restoredWords,
                     .done = [this, first = ids.front()] { open(first); }});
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

void NoteCommands::followNote() {
    context_.commands().setActive(Context::StoredNote, context_.note().state().place != Place::Unsaved);
    followSelection();
    noteBanner_->setNotice(noticeFor(context_.note().state()));
}

void NoteCommands::followSelection() {
    const Place ofList = list_.scope() == Section::Trash ? Place::Trash : Place::Notes;
    // Conflicts are listed whether they are in the trash or not.
    const bool isToldByList = list_.hasSelection() && list_.scope() != Section::Conflicts;
    const Place place = isToldByList ? ofList : context_.note().state().place;
    context_.commands().setActive(Context::UntrashedNotes, place == Place::Notes);
    restore_->setVisible(place == Place::Trash);
}

std::optional<Notice> NoteCommands::noticeFor(const NoteState& state) {
    if (state.conflictWith) {
        return Notice{Icon::Conflict,
                      tr("This note was also changed on %1. Both versions are kept until you choose.")
                          .arg(state.conflictWith->isEmpty() ? tr("another device") : *state.conflictWith),
                      tr("Resolve…"), [this] { context_.commands().run(u"resolve"_s); }};
    }
    if (state.rejection) {
        const auto resend = [this, id = context_.note().id()] { context_.change(op::resend(id)); };
        return Notice{Icon::Warning,
                      tr("This note is safe here, but cannot be synced. %1").arg(*state.rejection),
                      tr("Send Again"), resend};
    }
    if (state.place == Place::Trash) {
        return Notice{Icon::Trash, tr("This note is in the trash."), tr("Restore"),
                      [this] { takeFromTrash({context_.note().id()}); }};
    }
    if (state.place == Place::Deleted) {
        return Notice{Icon::Trash,
                      tr("This note was deleted on another device. Typing in it brings it back.")};
    }
    return std::nullopt;
}

void NoteCommands::followSaving() {
    const NoteBuffer* failing = context_.workspace().notes().failing();
    if (failing == nullptr) {
        saveBanner_->setNotice(std::nullopt);
        return;
    }
    const auto copy = [this] {
        if (const NoteBuffer* unsaved = context_.workspace().notes().failing()) {
            const NoteText text = unsaved->text();
            QGuiApplication::clipboard()->setText(text.title.isEmpty() ? text.body
                                                                       : text.title + "\n\n"_L1 + text.body);
        }
    };
    saveBanner_->setNotice(
        Notice{Icon::Warning,
               tr("Your latest text is not saved yet; Satchel keeps it and keeps trying. %1")
                   .arg(failing->saveError()->message),
               tr("Copy Text"), copy});
}

} // namespace satchel
