#pragma once

#include "app/workspace/workspace.h"

#include <QAction>

#include <deque>
#include <set>

namespace satchel {

// When a command applies. Outside its context it is disabled.
enum class Context {
    Anywhere,
    // It works on the open note's text, and so brings the editor back where the preview hides it.
    NoteText,
    // The caret is in one of these.
    Table,
    Picture,
    CodeBlock,
    StoredNote,
    UntrashedNotes,
    Attachment,
    Conflict,
    AutomaticMerge,
    Notebook,
    NotebookOrTag,
    FilledTrash,
    Account,
    SignedIn,
    Syncing,
};

struct CommandInfo {
    // Stored with a shortcut that the user has chosen, so it never changes.
    QString id;
    // With a mnemonic.
    QString text;
    QList<QKeySequence> shortcuts;
    Context context = Context::Anywhere;
};

// Every command of a window. The menus, the palette and the sheet of shortcuts are views of it.
class Commands : public QObject {
    Q_OBJECT

public:
    struct Entry {
        // With its submenu, if it is in one.
        QString name() const;

        CommandInfo command;
        QAction* action = nullptr;
        QString menu;
        QString submenu;
    };

    Commands(Workspace& workspace, QWidget& window);

    // The action shows it, and takes any other text or state that it comes to have.
    QAction* add(const CommandInfo& command, const QObject* owner, const std::function<void()>& run);
    // One that is ticked or not.
    QAction* addOption(const CommandInfo& command, const QObject* owner,
                       const std::function<void(bool on)>& set);
    // An id that nothing has registered is a fault in the program.
    QAction* action(const QString& id) { return find(id).action; }
    void run(const QString& id) { action(id)->trigger(); }

    void setActive(Context context, bool isActive);

    // The views list commands in the order in which they are given a place.
    QAction* place(const QString& id, const QString& menu, const QString& submenu);
    const std::vector<const Entry*>& placed() const { return placed_; }

    // An empty sequence leaves it with no shortcut, and none gives it its own back. Another command that has
    // the keys loses them, and is returned.
    const Entry* setShortcut(const QString& id, const std::optional<QKeySequence>& keys);
    bool hasChosenShortcut(const QString& id) const { return workspace_.settings().shortcuts.contains(id); }

signals:
    void ran(satchel::Context context);
    void shortcutsChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Entry& find(const QString& id);
    void applyShortcuts(const Entry& entry);

    Workspace& workspace_;
    QWidget& window_;
    std::deque<Entry> entries_;
    std::vector<const Entry*> placed_;
    std::set<Context> active_{Context::Anywhere, Context::NoteText};
    // The keys that the user has chosen, for whichever command.
    QList<QKeySequence> chosen_;
};

} // namespace satchel
