#pragma once

#include "ui/context/window_context.h"
#include "ui/organise/refiler.h"

namespace satchel {

class NoteListPane;

// What the user can do to notes, and the banners that tell how the open one stands.
class NoteCommands : public QObject {
    Q_OBJECT

public:
    NoteCommands(WindowContext& context, Refiler& refiler, NoteListPane& list);

    void open(const DocumentId& id);
    // Waits for a note that is opening, so that no typing goes into the one before.
    void focusEditor();
    // Opens this note, or else the newest, unless the user has started typing by then.
    void resume(const std::optional<DocumentId>& id);

signals:
    void noteCreated();

private:
    // It is filed where the list would show it.
    void showBlank();
    void create();
    void moveToTrash(const std::vector<DocumentId>& ids);
    void takeFromTrash(const std::vector<DocumentId>& ids);
    void removeTrashForGood();
    void restoreAll();
    void followTrash();
    void followNote();
    void followSelection();
    void followSaving();
    std::optional<Notice> noticeFor(const NoteState& state);

    WindowContext& context_;
    Refiler& refiler_;
    NoteListPane& list_;
    QAction* restore_;
    Banner* noteBanner_;
    Banner* saveBanner_;
    // Only the latest request to open a note is honoured.
    int openRequest_ = 0;
    int unansweredOpens_ = 0;
    bool focusesOnceOpen_ = false;
};

} // namespace satchel
