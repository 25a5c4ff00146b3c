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
    // The open note is not locked and shut.
    ReadableNote,
    UntrashedNotes,
    Attachment,
    Conflict,
    AutomaticMerge,
    Notebook,
    // One notebook, tag or saved search is chosen.
    NamedCollection,
    SeveralNotes,
    Selection,
    Searching,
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
//
// Each pane of a split has commands of its own. For those the window has actions that stand in: they look and
// act as the active pane's do.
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
        bool standsIn = false;
    };

    Commands(Workspace& workspace, QWidget& window);

    // The window's commands own them.
    Commands& addPane();
    void setActivePane(Commands& pane);

    // The action shows it, and takes any other text or state that it comes to have.
    QAction* add(const CommandInfo& command, const QObject* owner, const std::function<void()>& run);
    // One that is ticked or not.
    QAction* addOption(const CommandInfo& command, const QObject* owner,
                       const std::function<void(bool on)>& set);
    // The window's. An id that nothing has registered is a fault in the program.
    QAction* action(const QString& id) { return (ofWindow_ != nullptr ? ofWindow_ : this)->find(id).action; }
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
    explicit Commands(Commands* ofWindow);

    Entry& find(const QString& id);
    void standInFor(const Entry& entry);
    void imitate(const Entry& entry);
    void followSettings();
    void applyShortcuts(const Entry& entry);

    Workspace& workspace_;
    QWidget& window_;
    // Only a pane's commands have the first, and only a window's the second.
    Commands* ofWindow_ = nullptr;
    Commands* activePane_ = nullptr;
    std::deque<Entry> entries_;
    std::vector<const Entry*> placed_;
    std::set<Context> active_{Context::Anywhere, Context::NoteText, Context::ReadableNote};
    // The keys that the user has chosen, for whichever command.
    QList<QKeySequence> chosen_;
    QMap<QString, QString> applied_;
};

} // namespace satchel
