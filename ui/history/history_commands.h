#pragma once

#include "app/versions/note_history.h"
#include "ui/context/window_context.h"

namespace satchel {

// Opens the history of a note or of the library, and offers to undo what was restored.
class HistoryCommands : public QObject {
    Q_OBJECT

public:
    explicit HistoryCommands(WindowContext& context);

private:
    void showHistory();
    void showLibraryRestore();
    UndoStep stepFor(const QString& text, const std::vector<Restored>& restores);
    // Takes each off the list once it is undone, so that a second try goes on from there.
    void undo(const std::shared_ptr<std::vector<Restored>>& restores, const UndoStep::Finished& finished);

    WindowContext& context_;
    QPointer<QWidget> dialog_;
};

} // namespace satchel
