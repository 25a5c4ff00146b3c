#include "ui/conflict/conflict_commands.h"

#include "ui/conflict/notebook_conflict_dialog.h"
#include "ui/locks/lock_access.h"
#include "ui/widgets/parts.h"

namespace satchel {

ConflictCommands::ConflictCommands(WindowContext& context) : QObject(&context), context_(context) {
    Commands& commands = context.commands();
    commands.add(
        {u"resolve"_s, tr("Resolve &Conflicts…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_R}, Context::Conflict},
        this, [this] {
            if (context_.note().state().conflictWith) {
                withNoteReadable(context_, [this] { openDialog(ConflictDialog::Subject::Conflicts); });
            } else {
                askAboutNotebooks();
            }
        });
    commands.add(
        {u"review"_s, tr("&Review Merge…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_M}, Context::AutomaticMerge},
        this, [this] {
            withNoteReadable(context_, [this] { openDialog(ConflictDialog::Subject::AutomaticMerge); });
        });
    alwaysAsk_ =
        commands.addOption({u"alwaysAsk"_s, tr("Al&ways Ask Me Before Merging")}, this, [this](bool on) {
            context_.library().run(op::setAsksBeforeMerging(on), this,
                                   context_.unlessFailed([](Done /*set*/) {}));
            loadAlwaysAsk();
        });
    connect(&context, &WindowContext::noteChanged, this, &ConflictCommands::follow);
    connect(&context.workspace().sync(), &SyncService::statusChanged, this, &ConflictCommands::follow);
    loadAlwaysAsk();
    follow();
}

void ConflictCommands::openDialog(ConflictDialog::Subject subject) {
    context_.afterSaving([this, subject, id = context_.note().id()] {
        if (!dialog_) {
            auto* dialog = new ConflictDialog(context_.workspace(), subject, id, &context_.window());
            dialog_ = dialog;
            connect(dialog, &ConflictDialog::failed, &context_, &WindowContext::report);
            if (subject == ConflictDialog::Subject::Conflicts) {
                connect(dialog, &QDialog::accepted, this, [this] {
                    dialog_.clear();
                    askAboutNotebooks();
                });
            }
        }
    });
}

void ConflictCommands::askAboutNotebooks() {
    context_.read(op::openConflicts(), [this](const op::OpenConflicts& open) {
        if (!open.notebooks.empty()) {
            askAbout(open.notebooks.front());
        } else if (open.hasNotes) {
            openDialog(ConflictDialog::Subject::Conflicts);
        } else if (open.awaitsPassphrase) {
            context_.notify(
                {.icon = Icon::Lock,
                 .text = tr("A locked note was changed on two devices. Both versions are kept."),
                 .action = tr("Enter Passphrase…"),
                 .act = [this] { withLockedNotesOpen(context_, [this] { askAboutNotebooks(); }); },
                 .dismissible = true});
        }
    });
}

void ConflictCommands::askAbout(const NotebookConflict& conflict) {
    if (dialog_) {
        return;
    }
    auto* dialog = new NotebookConflictDialog(conflict, &context_.window());
    dialog_ = dialog;
    connect(dialog, &NotebookConflictDialog::chosen, this, [this, conflict](Side side) {
        dialog_.clear();
        context_.change(op::resolve(conflict, side), [this, path = side == Side::Mine
                                                                       ? conflict.mine
                                                                       : conflict.theirs](Done /*resolved*/) {
            context_.notify(
                {.icon = Icon::Notebook,
                 .text =
                     tr("The notebook is now “%1”.").arg(excerpt(path, context_.window().fontMetrics(), 60)),
                 .dismissible = true});
            askAboutNotebooks();
        });
    });
    dialog->open();
}

// A note says so itself when it is opened, but a notebook has no such place.
void ConflictCommands::announceNotebooks() {
    const auto announce = [this](const op::OpenConflicts& open) {
        const std::vector<NotebookConflict>& conflicts = open.notebooks;
        const std::vector<DocumentId> known = std::exchange(announced_, {});
        std::ranges::transform(conflicts, std::back_inserter(announced_), &NotebookConflict::id);
        const auto news = std::ranges::find_if(conflicts, [&](const NotebookConflict& each) {
            return std::ranges::count(known, each.id()) == 0;
        });
        if (news != conflicts.end()) {
            context_.notify({.icon = Icon::Conflict,
                             .text = tr("The notebook “%1” is “%2” on another device.")
                                         .arg(excerpt(news->mine, context_.window().fontMetrics(), 40),
                                              excerpt(news->theirs, context_.window().fontMetrics(), 40)),
                             .action = tr("Choose…"),
                             .act = [this] { askAboutNotebooks(); },
                             .dismissible = true});
        }
    };
    context_.read(op::openConflicts(), announce);
}

void ConflictCommands::loadAlwaysAsk() {
    context_.read(op::asksBeforeMerging(), [this](bool asks) { alwaysAsk_->setChecked(asks); });
}

void ConflictCommands::follow() {
    const NoteState& state = context_.note().state();
    if (const int count = context_.workspace().sync().status().counts.conflicts;
        std::exchange(conflicts_, count) != count) {
        announceNotebooks();
    }
    context_.commands().setActive(Context::Conflict, state.conflictWith || conflicts_ > 0);
    context_.commands().setActive(Context::AutomaticMerge, state.merge && !state.conflictWith);
}

} // namespace satchel
