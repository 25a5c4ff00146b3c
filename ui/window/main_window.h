#pragma once

#include "app/backup/backups.h"
#include "ui/context/window_context.h"

#include <QMainWindow>

class QSplitter;

namespace satchel {

class AccountCommands;
class AttachmentCommands;
class NavigationCommands;
class NoteCommands;
class NoteListModel;
class NoteListPane;
class OutlinePane;
class Sidebar;
class SyncStatusButton;

// Arranges the panes and connects them. The workspace must be open, and outlive it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    enum class Closing { Window, Application };

    explicit MainWindow(Workspace& workspace);

    // Closes the window, and asks for the application to end with it.
    void quit();

signals:
    // The window has closed, and all that was typed is on disk or was given up by the user.
    void finished(satchel::MainWindow::Closing closing);
    // Whoever owns the workspace has to close it for that.
    void restoreRequested(const satchel::Backup& backup);

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void saveAndFinish(Closing closing);
    void arrange();
    void addFeatures();
    void addMenus();
    void connectLinks(NavigationCommands& navigation, AttachmentCommands& attachments);
    void connectSidebar();
    void connectList();
    void openFirstUnlessListed();
    void connectSync();
    void connectNotices();

    Workspace& workspace_;
    NoteListModel* model_;
    SyncStatusButton* status_;
    Sidebar* sidebar_;
    NoteListPane* list_;
    EditorPane* editor_;
    QSplitter* panes_;
    OutlinePane* outline_;
    Commands commands_;
    WindowContext context_;
    NoteCommands* notes_ = nullptr;
    AccountCommands* account_ = nullptr;
};

} // namespace satchel
