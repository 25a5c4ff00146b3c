#include "ui/backup/backup_commands.h"

#include "ui/backup/backup_dialog.h"

namespace satchel {

BackupCommands::BackupCommands(WindowContext& context) : QObject(&context), context_(context) {
    context.commands().add({u"backups"_s, tr("Bac&kups…")}, this, [this] { showDialog(); });
}

void BackupCommands::showDialog() {
    if (dialog_ == nullptr) {
        // Text that cannot be saved is no obstacle: a backup is needed all the more, and a restore rescues
        // it.
        const auto saveFirst = [this](const std::function<void()>& proceed) {
            context_.workspace().notes().saveAll(dialog_, [proceed](const Status& /*saved*/) { proceed(); });
        };
        dialog_ = new BackupDialog(context_.workspace().profile(), saveFirst, &context_.window());
        context_.awaitOnClosing(dialog_->progress());
        connect(dialog_, &BackupDialog::noticed, &context_, &WindowContext::notify);
        connect(dialog_, &BackupDialog::restoreRequested, this, &BackupCommands::restoreRequested);
    }
    dialog_->present();
}

} // namespace satchel
