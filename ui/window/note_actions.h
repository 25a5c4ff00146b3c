#pragma once

#include "ui/window/library_actions.h"

namespace satchel {

class NoteListPane;

// What the user can do to notes, and the banners that tell how the open one stands.
class NoteActions : public LibraryActions {
    Q_OBJECT

public:
    NoteActions(Workspace& workspace, NoteListPane& list, EditorPane& editor);

    QAction* newNote() const { return newNote_; }
    QAction* trash() const { return trash_; }
    QAction* restore() const { return restore_; }
    QAction* restoreAll() const { return restoreAll_; }
    QAction* emptyTrash() const { return emptyTrash_; }

    void open(const DocumentId& id);
    // Waits for a note that is opening, so that no typing goes into the one before.
    void focusEditor();
    // Opens this note, or else the newest, unless the user has started typing by then.
    void resume(const std::optional<DocumentId>& id);

signals:
    void resolveRequested();
    void noteCreated();

private:
    // It is filed where the list would show it.
    void showBlank();
    void create();
    void moveToTrash();
    void takeFromTrash(const std::vector<DocumentId>& ids);
    void removeTrashForGood();
    void followNote();
    void followSaving();
    std::optional<Notice> noticeFor(const NoteState& state);

    NoteListPane& list_;
    QAction* newNote_;
    QAction* trash_;
    QAction* restore_;
    QAction* restoreAll_;
    QAction* emptyTrash_;
    Banner* noteBanner_;
    Banner* saveBanner_;
    // Only the latest request to open a note is honoured.
    int openRequest_ = 0;
    int unansweredOpens_ = 0;
    bool focusesOnceOpen_ = false;
};

} // namespace satchel
