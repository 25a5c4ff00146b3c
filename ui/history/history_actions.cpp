#include "ui/history/history_actions.h"

#include "app/library/note_index.h"
#include "ui/editor/editor_pane.h"
#include "ui/history/history_dialog.h"
#include "ui/history/restore_library_dialog.h"
#include "ui/widgets/parts.h"

namespace satchel {

HistoryActions::HistoryActions(Workspace& workspace, EditorPane& editor)
    : LibraryActions(workspace, editor),
      history_(makeAction(this, tr("&History…"), u"history"_s, {Qt::CTRL | Qt::SHIFT | Qt::Key_H})),
      restoreLibrary_(makeAction(this, tr("Restore the &Library to a Moment…"), u"restoreLibrary"_s)) {
    connect(history_, &QAction::triggered, this, [this] { afterSaving([this] { showHistory(); }); });
    connect(restoreLibrary_, &QAction::triggered, this,
            [this] { afterSaving([this] { showLibraryRestore(); }); });
    const auto follow = [this] {
        history_->setEnabled(editor_.session()->state().place != NoteState::Place::Unsaved);
    };
    connect(&editor, &EditorPane::noteChanged, this, follow);
    follow();
}

void HistoryActions::showHistory() {
    const DocumentId id = editor_.session()->id();
    const auto show =
        [this, id, title = displayTitle(editor_.session()->text())](const std::vector<Version>& timeline) {
            if (dialog_) {
                return;
            }
            auto* dialog = new HistoryDialog(workspace_.library(), id, title, timeline, editor_.window());
            connect(dialog, &HistoryDialog::restored, this, [this](const Restored& restore) {
                offerUndo(tr("The earlier version was restored."), {restore});
            });
            dialog_ = dialog;
            dialog->open();
        };
    workspace_.library().read([id](StoreTransaction& store) { return timelineOf(store, id); }, this,
                              unlessFailed(show));
}

void HistoryActions::showLibraryRestore() {
    auto* dialog = new RestoreLibraryDialog(workspace_.library(), editor_.window());
    connect(dialog, &RestoreLibraryDialog::restored, this, [this](const std::vector<Restored>& restores) {
        offerUndo(
            tr("The library was restored, with %Ln change(s).", nullptr, static_cast<int>(restores.size())),
            restores);
    });
    dialog->open();
}

void HistoryActions::offerUndo(const QString& text, const std::vector<Restored>& restores) {
    emit noticed({Icon::History, text, tr("Undo"), [this, restores] { undo(restores); }, true});
}

void HistoryActions::undo(std::vector<Restored> restores) {
    const auto last = std::span(restores).last(std::min(restoredAtATime, restores.size()));
    const std::vector part(last.begin(), last.end());
    restores.resize(restores.size() - part.size());
    change(
        [part](StoreTransaction& store) {
            for (const Restored& restore : part) {
                undoRestore(store, restore);
            }
        },
        [this, rest = std::make_shared<std::vector<Restored>>(std::move(restores))](Done /*undone*/) {
            if (!rest->empty()) {
                undo(std::move(*rest));
            }
        });
}

} // namespace satchel
