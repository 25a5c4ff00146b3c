#pragma once

#include "app/workspace/workspace.h"

#include <QDialog>

class QAction;

namespace satchel {

// Each change takes effect at once.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    // `options` are checkable commands of the menus, shown here as well.
    SettingsDialog(Workspace& workspace, const QList<QAction*>& options, QWidget* parent);
};

} // namespace satchel
