#pragma once

#include "app/import/import.h"
#include "sync/support/background.h"
#include "ui/context/window_context.h"
#include "ui/widgets/owned.h"

class QDropEvent;

namespace satchel {

class Refiler;

// Imports what is chosen or dropped on the window, while the window stays usable.
class ImportCommands : public QObject {
    Q_OBJECT

public:
    ImportCommands(WindowContext& context, Refiler& refiler);
    ~ImportCommands() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    SharedLibrary library() const;
    void preview(const QStringList& paths);
    void begin(const QStringList& paths, const ImportOptions& options);
    void restoreProperties(Refiler& refiler);
    void conclude(quint64 editsAtStart, const ImportReport& report);
    // The step is null if the import made nothing.
    void announce(const ImportReport& report, const SharedUndoStep& step);
    std::function<void()> requestFor(const SharedUndoStep& step);
    void undo(const ImportId& id, const UndoStep::Finished& finished);

    WindowContext& context_;
    QAction* lastReport_;
    std::function<void()> showReport_;
    // Of its own, so that no other notice takes its Undo away.
    Banner* outcome_;
    QPointer<QWidget> dialog_;
    Background background_;
    // Last, so that it cancels the work before the background is waited for.
    Owned<ProgressBanner> progress_;
};

} // namespace satchel
