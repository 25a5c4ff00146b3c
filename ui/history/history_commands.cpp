#include "ui/history/history_commands.h"

#include "app/index/note_index.h"
#include "ui/history/history_dialog.h"
#include "ui/history/restore_library_dialog.h"
#include "ui/locks/lock_access.h"

namespace satchel {

HistoryCommands::HistoryCommands(WindowContext& context) : QObject(&context), context_(context) {
    Commands& commands = context.commands();
    commands.add(
        {u"history"_s, tr("&History…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_H}, Context::StoredNote}, this,
        [this] { withNoteReadable(context_, [this] { context_.afterSaving([this] { showHistory(); }); }); });
    commands.add({u"restoreLibrary"_s, tr("Restore the &Library to a Moment…")}, this,
                 [this] { context_.afterSaving([this] { showLibraryRestore(); }); });
}

void HistoryCommands::showHistory() {
    const DocumentId id = context_.note().id();
    const auto show = [this, id, title = displayTitle(context_.note().text())](
                          const std::vector<op::TimelineEntry>& timeline) {
        if (dialog_) {
            return;
        }
        auto* dialog = new HistoryDialog(context_.library(), id, title, timeline, &context_.window());
        connect(dialog, &HistoryDialog::restored, this, [this](const Restored& restore, const QString& name) {
            UndoStep step = stepFor(
                tr("An earlier version of “%1” was restored.").arg(context_.shortName(name)), {restore});
            step.note = restore.document;
            context_.undo().offer(std::move(step));
        });
        if (context_.note().state().isLocked) {
            connect(&context_.library(), &LibraryService::lockKeysChanged, dialog, &QDialog::reject);
        }
        dialog_ = dialog;
        dialog->open();
    };
    context_.read(op::timeline(id), show);
}

void HistoryCommands::showLibraryRestore() {
    auto* dialog = new RestoreLibraryDialog(context_.library(), &context_.window());
    connect(dialog, &RestoreLibraryDialog::restored, this,
            [this](const std::vector<Restored>& restores, bool isComplete) {
                const auto count = static_cast<int>(restores.size());
                context_.undo().offer(stepFor(
                    isComplete
                        ? tr("The library was restored, with %Ln change(s).", nullptr, count)
                        : tr("Only part of the library was restored, with %Ln change(s).", nullptr, count),
                    restores));
            });
    dialog->open();
}

UndoStep HistoryCommands::stepFor(const QString& text, const std::vector<Restored>& restores) {
    return {.icon = Icon::History,
            .text = text,
            .undo = std::bind_front(&HistoryCommands::undo, this,
                                    std::make_shared<std::vector<Restored>>(restores)),
            .changesText = true};
}

void HistoryCommands::undo(const std::shared_ptr<std::vector<Restored>>& restores,
                           const UndoStep::Finished& finished) {
    const auto last = std::span(*restores).last(std::min(restoredAtATime, restores->size()));
    context_.tryChange(op::undoRestores({last.rbegin(), last.rend()}),
                       [=, this, rest = restores->size() - last.size()](const Status& undone) {
                           if (undone) {
                               restores->resize(rest);
                           }
                           if (undone && rest > 0) {
                               undo(restores, finished);
                           } else {
                               finished(undone);
                           }
                       });
}

} // namespace satchel
