#pragma once

#include "ui/context/window_context.h"
#include "ui/organise/refiler.h"

namespace satchel {

class NoteListPane;

// Makes notes, and moves them to the trash and back.
class NoteCommands : public QObject {
    Q_OBJECT

public:
    NoteCommands(WindowContext& context, Refiler& refiler, NoteListPane& list);

signals:
    void noteCreated();

private:
    // It is filed where the list would show it.
    void showBlank();
    void create();
    void moveToTrash(const std::vector<DocumentId>& ids);
    void takeFromTrash(const std::vector<DocumentId>& ids);
    void removeTrashForGood();
    void erase(const std::vector<DocumentId>& ids);
    void restoreAll();
    void followTrash();
    void followSelection();

    WindowContext& context_;
    Refiler& refiler_;
    NoteListPane& list_;
    QAction* restore_;
    QAction* erase_;
    ProgressBanner* progress_;
};

} // namespace satchel
