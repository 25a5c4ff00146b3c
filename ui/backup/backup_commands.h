#pragma once

#include "app/backup/backups.h"
#include "ui/context/window_context.h"

namespace satchel {

class BackupDialog;

class BackupCommands : public QObject {
    Q_OBJECT

public:
    explicit BackupCommands(WindowContext& context);

signals:
    // Whoever owns the workspace has to close it for that.
    void restoreRequested(const satchel::Backup& backup);

private:
    void showDialog();

    WindowContext& context_;
    BackupDialog* dialog_ = nullptr;
};

} // namespace satchel
