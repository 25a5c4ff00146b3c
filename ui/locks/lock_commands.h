#pragma once

#include "ui/context/window_context.h"

namespace satchel {

class NoteListPane;
class Sidebar;

// Locks notes and notebooks, opens and shuts them, and looks after their passphrase.
class LockCommands : public QObject {
    Q_OBJECT

public:
    LockCommands(WindowContext& context, NoteListPane& list, const Sidebar& sidebar);

private:
    using Work = std::function<void(const LockService::Then&)>;

    bool areNotesLocked() const;
    void toggleNotes();
    void toggleNotebook();
    void run(op::Locking locking, const QString& outcome, const Work& work);
    void changePassphrase();
    void lookForPassphrase();
    void follow();

    WindowContext& context_;
    NoteListPane& list_;
    const Sidebar& sidebar_;
    QAction* notes_;
    QAction* notebook_;
    QAction* open_;
    QAction* shut_;
    QAction* change_;
    QAction* recoveryKey_;
    ProgressBanner* progress_;
    bool hasPassphrase_ = false;
};

} // namespace satchel
