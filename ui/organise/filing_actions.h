#pragma once

#include "ui/window/library_actions.h"

namespace satchel {

class FilingBar;
class NoteListPane;
class Sidebar;

// Pins notes, tags them, and moves them between notebooks: the selected ones, or else the open one.
class FilingActions : public LibraryActions {
    Q_OBJECT

public:
    FilingActions(Workspace& workspace, EditorPane& editor, NoteListPane& list, Sidebar& sidebar);

    QList<QAction*> actions() const { return {pin_, move_, tag_}; }
    // The notebooks or tags have changed.
    void follow();

private:
    DocumentId openNote() const;
    std::vector<DocumentId> targets() const;
    void fileUnder(const std::vector<DocumentId>& notes, const Scope& scope);
    void pickNotebook(const std::vector<DocumentId>& notes);
    void pickTag();

    NoteListPane& list_;
    Sidebar& sidebar_;
    FilingBar* bar_;
    QAction* pin_;
    QAction* move_;
    QAction* tag_;
};

} // namespace satchel
