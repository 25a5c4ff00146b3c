#pragma once

#include "app/interchange/export.h"
#include "sync/support/background.h"
#include "ui/widgets/owned.h"
#include "ui/widgets/progress_banner.h"
#include "ui/window/library_actions.h"

namespace satchel {

class Sidebar;

// Writes the open note, the chosen notebook or everything to files, while the window stays usable.
class ExportActions : public LibraryActions {
    Q_OBJECT

public:
    ExportActions(Workspace& workspace, EditorPane& editor, const Sidebar& sidebar);

    QList<QAction*> actions() const { return {everything_, notebook_, markdown_, html_}; }

private:
    using Export = std::function<Result<ExportReport>(Store&, Progress&)>;

    void exportMany(const std::optional<DocumentId>& notebook, const QString& name);
    void exportOpenNote(NoteFormat format);
    void run(const Export& work);

    QAction* everything_;
    QAction* notebook_;
    QAction* markdown_;
    QAction* html_;
    Background background_;
    // Last, so that it cancels the work before the background is waited for.
    Owned<ProgressBanner> progress_;
};

} // namespace satchel
