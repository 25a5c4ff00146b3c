#pragma once

#include "ui/conflict/conflict_dialog.h"
#include "ui/window/library_actions.h"

class QToolButton;

namespace satchel {

// What the user can do about conflicts and automatic merges, and the mark that tells of one.
class ConflictActions : public LibraryActions {
    Q_OBJECT

public:
    ConflictActions(Workspace& workspace, EditorPane& editor);

    QAction* resolve() const { return resolve_; }
    QAction* review() const { return review_; }
    QAction* alwaysAsk() const { return alwaysAsk_; }

private:
    void makeMark();
    void openDialog(ConflictDialog::Subject subject);
    void loadAlwaysAsk();
    void follow();

    QAction* resolve_;
    QAction* review_;
    QAction* alwaysAsk_;
    QWidget* mark_;
    QToolButton* markText_;
    QPointer<ConflictDialog> dialog_;
};

} // namespace satchel
