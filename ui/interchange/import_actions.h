#pragma once

#include "app/interchange/import.h"
#include "sync/support/background.h"
#include "ui/widgets/owned.h"
#include "ui/widgets/progress_banner.h"
#include "ui/window/library_actions.h"

class QDropEvent;

namespace satchel {

// Imports what is chosen or dropped on the window, while the window stays usable.
class ImportActions : public LibraryActions {
    Q_OBJECT

public:
    ImportActions(Workspace& workspace, EditorPane& editor);

    QList<QAction*> actions() const { return {files_, folder_}; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    SharedLibrary library() const;
    void begin(const QStringList& paths);
    void conclude(const ImportReport& report);
    void undo(const ImportId& id);

    QAction* files_;
    QAction* folder_;
    // Of its own, so that no other notice takes its Undo away.
    Banner* outcome_;
    Background background_;
    // Last, so that it cancels the work before the background is waited for.
    Owned<ProgressBanner> progress_;
};

} // namespace satchel
