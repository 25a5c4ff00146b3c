#pragma once

#include "app/library/note_history.h"
#include "ui/window/library_actions.h"

namespace satchel {

// Opens the history of a note or of the library, and offers to undo what was restored.
class HistoryActions : public LibraryActions {
    Q_OBJECT

public:
    HistoryActions(Workspace& workspace, EditorPane& editor);

    QAction* history() const { return history_; }
    QAction* restoreLibrary() const { return restoreLibrary_; }

private:
    void showHistory();
    void showLibraryRestore();
    void offerUndo(const QString& text, const std::vector<Restored>& restores);
    void undo(std::vector<Restored> restores);

    QAction* history_;
    QAction* restoreLibrary_;
    QPointer<QWidget> dialog_;
};

} // namespace satchel
