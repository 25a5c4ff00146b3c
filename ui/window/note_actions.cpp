#include "ui/window/note_actions.h"

#include "ui/editor/editor_pane.h"
#include "ui/list/note_list_pane.h"
#include "ui/widgets/parts.h"

#include <QClipboard>
#include <QGuiApplication>

namespace satchel {

using Place = NoteState::Place;

NoteActions::NoteActions(Workspace& workspace, NoteListPane& list, EditorPane& editor)
    : LibraryActions(workspace, editor), list_(list),
      newNote_(makeAction(this, tr("&New Note"), u"newNote"_s, {QKeySequence::New})),
      trash_(makeAction(this, tr("Move to &Trash"), u"trash"_s, {Qt::CTRL | Qt::SHIFT | Qt::Key_Delete})),
      restore_(makeAction(this, tr("&Restore from Trash"), u"restore"_s)),
      restoreAll_(makeAction(this, tr("Restore &All from Trash"), u"restoreAllAction"_s)),
      emptyTrash_(makeAction(this, tr("&Empty Trash"), u"emptyTrashAction"_s)),
      noteBanner_(new Banner(u"noteBanner"_s)), saveBanner_(new Banner(u"saveBanner"_s)) {
    editor.addFooter(saveBanner_);
    editor.addFooter(noteBanner_);
    connect(newNote_, &QAction::triggered, this, &NoteActions::create);
    connect(trash_, &QAction::triggered, this, &NoteActions::moveToTrash);
    connect(restore_, &QAction::triggered, this,
            [this] { takeFromTrash(list_.selectedOr(editor_.session()->id())); });
    connect(restoreAll_, &QAction::triggered, this, [this] {
        change([](StoreTransaction& store) { return Library(store).restoreAllFromTrash(); },
               [this](int count) {
                   emit noticed({.icon = Icon::Notes,
                                 .text = tr("%Ln note(s) restored.", nullptr, count),
                                 .dismissible = true});
               });
    });
    connect(emptyTrash_, &QAction::triggered, this, &NoteActions::removeTrashForGood);
    connect(&editor, &EditorPane::noteChanged, this, &NoteActions::followNote);
    connect(&workspace.notes(), &OpenNotes::failingChanged, this, &NoteActions::followSaving);
    showBlank();
}

void NoteActions::open(const DocumentId& id) {
    ++unansweredOpens_;
    workspace_.notes().open(id, this, [this, request = ++openRequest_](const Result<NoteSession*>& session) {
        --unansweredOpens_;
        if (request == openRequest_ && session) {
            editor_.showNote(**session);
            list_.markOpen((*session)->id());
        } else if (request == openRequest_) {
            report(session.error());
        }
        if (std::exchange(focusesOnceOpen_, false)) {
            focusEditor();
        }
    });
}

void NoteActions::focusEditor() {
    focusesOnceOpen_ = unansweredOpens_ > 0;
    if (!focusesOnceOpen_) {
        editor_.setFocus();
    }
}

void NoteActions::resume(const std::optional<DocumentId>& id) {
    const auto newestUnless = [id](StoreTransaction& store) {
        if (const auto remembered = id ? NoteIndex(store.sql).find(*id) : std::nullopt;
            remembered && !remembered->isTrashed) {
            return id;
        }
        const auto newest = Shelves(store.sql).page(Section::All, Sorting::Modified, std::nullopt, 1);
        return newest.empty() ? std::nullopt : std::optional(newest.front().id);
    };
    workspace_.library().read(newestUnless, this, [this](const Result<std::optional<DocumentId>>& found) {
        if (found && *found && editor_.session()->isUntouchedBlank()) {
            open(**found);
        }
    });
}

void NoteActions::showBlank() {
    ++openRequest_;
    editor_.showNote(workspace_.notes().openBlank(list_.scope().filing()));
    list_.markOpen(editor_.session()->id());
}

void NoteActions::create() {
    // An empty note that is open already will do.
    const Place place = editor_.session()->state().place;
    if (place == Place::Trash || place == Place::Deleted || editor_.session()->text() != NoteText() ||
        editor_.session()->state().filing != list_.scope().filing()) {
        showBlank();
    }
    ++openRequest_;
    editor_.session()->edited();
    editor_.session()->synchronize();
    editor_.setFocus();
    emit noteCreated();
}

void NoteActions::moveToTrash() {
    const auto ids = list_.selectedOr(editor_.session()->id());
    const auto neighbour = list_.neighbourOf(ids);
    placeEach(
        ids, [](Placement& note) { note.isTrashed = true; },
        [=, this](const std::vector<Moved>& moves) {
            if (std::ranges::count(ids, editor_.session()->id()) > 0) {
                neighbour ? open(*neighbour) : showBlank();
            }
            emit noticed({Icon::Trash,
                          tr("%Ln note(s) moved to the trash.", nullptr, static_cast<int>(moves.size())),
                          tr("Undo"), [=, this] { takeFromTrash(ids); }, true});
        });
}

void NoteActions::takeFromTrash(const std::vector<DocumentId>& ids) {
    placeEach(
        ids, [](Placement& note) { note.isTrashed = false; },
        [this, first = ids.front()](const std::vector<Moved>& /*moves*/) { open(first); });
}

void NoteActions::removeTrashForGood() {
    change([](StoreTransaction& store) { return Library(store).emptyTrash(); },
           [this](const std::vector<DocumentId>& ids) {
               if (std::ranges::find(ids, editor_.session()->id()) != ids.end()) {
                   showBlank();
               }
               const auto undo = [this, ids] {
                   change([ids](StoreTransaction& store) { Library(store).undelete(ids); },
                          [](Done /*undone*/) {});
               };
               emit noticed({Icon::Trash, tr("%Ln note(s) deleted.", nullptr, static_cast<int>(ids.size())),
                             tr("Undo"), undo, true});
           });
}

void NoteActions::followNote() {
    const NoteState& state = editor_.session()->state();
    trash_->setEnabled(state.place == Place::Notes);
    restore_->setVisible(state.place == Place::Trash);
    noteBanner_->setNotice(noticeFor(state));
}

std::optional<Notice> NoteActions::noticeFor(const NoteState& state) {
    if (state.conflictWith) {
        return Notice{Icon::Conflict,
                      tr("This note was also changed on %1. Both versions are kept until you choose.")
                          .arg(state.conflictWith->isEmpty() ? tr("another device") : *state.conflictWith),
                      tr("Resolve…"), [this] { emit resolveRequested(); }};
    }
    if (state.rejection) {
        const auto resend = [this, id = editor_.session()->id()] {
            change([id](StoreTransaction& store) { Library(store).resend(id); }, [](Done /*queued*/) {});
        };
        return Notice{Icon::Warning,
                      tr("This note is safe here, but cannot be synced. %1").arg(*state.rejection),
                      tr("Send Again"), resend};
    }
    if (state.place == Place::Trash) {
        return Notice{Icon::Trash, tr("This note is in the trash."), tr("Restore"),
                      [this] { takeFromTrash({editor_.session()->id()}); }};
    }
    if (state.place == Place::Deleted) {
        return Notice{Icon::Trash,
                      tr("This note was deleted on another device. Typing in it brings it back.")};
    }
    return std::nullopt;
}

void NoteActions::followSaving() {
    const NoteSession* failing = workspace_.notes().failing();
    if (failing == nullptr) {
        saveBanner_->setNotice(std::nullopt);
        return;
    }
    const auto copy = [this] {
        if (const NoteSession* unsaved = workspace_.notes().failing()) {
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
