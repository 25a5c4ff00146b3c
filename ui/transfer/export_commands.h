#pragma once

#include "app/export/export_job.h"
#include "sync/support/background.h"
#include "ui/context/window_context.h"
#include "ui/widgets/owned.h"

namespace satchel {

class Sidebar;

// Writes the open note, the chosen notebook or everything to files, while the window stays usable.
class ExportCommands : public QObject {
    Q_OBJECT

public:
    ExportCommands(WindowContext& context, const Sidebar& sidebar);

private:
    void exportMany(const std::optional<DocumentId>& notebook, const QString& name);
    void askAboutLocked(int count, const std::function<void(const ExportSource&)>& proceed);
    void exportOpenNote(NoteFormat format);
    void askWhereTo(NoteFormat format);
    ExportSource sourceWith(const KeyRing& lockKeys) const;
    void run(const ExportJob& job);

    WindowContext& context_;
    QAction* lastReport_;
    std::function<void()> showReport_;
    Background background_;
    // Last, so that it cancels the work before the background is waited for.
    Owned<ProgressBanner> progress_;
};

} // namespace satchel
