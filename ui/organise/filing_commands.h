#pragma once

#include "ui/context/window_context.h"
#include "ui/organise/refiler.h"

namespace satchel {

class FilingBar;
class NoteListPane;
class Sidebar;

// Pins notes, tags them, and moves them between notebooks: the selected ones, or else the open one.
class FilingCommands : public QObject {
    Q_OBJECT

public:
    FilingCommands(WindowContext& context, Refiler& refiler, NoteListPane& list, Sidebar& sidebar);

private:
    DocumentId openNote() const;
    void withTargets(void (FilingCommands::*act)(const std::vector<DocumentId>&));
    Refiling filingUnder(const std::vector<DocumentId>& notes, const Scope& scope, const QString& name) const;
    void fileUnder(const std::vector<DocumentId>& notes, const Scope& scope, const QString& name);
    void fileDropped(const std::vector<DocumentId>& notes, const Scope& scope);
    void fileUnderNew(const std::vector<DocumentId>& notes, const QString& path);
    void togglePin(const std::vector<DocumentId>& notes);
    void addTags(const QStringList& tags);
    void removeTag(const QString& tag);
    bool arePinned() const;
    void follow();
    void followPin();
    void pickNotebook(const std::vector<DocumentId>& targets);
    void pickTag(const std::vector<DocumentId>& targets);

    WindowContext& context_;
    Refiler& refiler_;
    NoteListPane& list_;
    FilingBar* bar_;
    QAction* pin_;
};

} // namespace satchel
