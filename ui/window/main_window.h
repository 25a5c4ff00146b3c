#pragma once

#include "app/workspace/workspace.h"

#include <QMainWindow>

class QSplitter;

namespace satchel {

class AccountActions;
class AttachmentActions;
class Banner;
class EditorPane;
class NavigationActions;
class NoteActions;
class NoteListModel;
class NoteListPane;
class OutlinePane;
class PreviewPane;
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

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void saveAndFinish(Closing closing);
    void arrange();
    void addCommands();
    void connectLinks(NavigationActions& navigation, PreviewPane& preview, AttachmentActions& attachments);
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
    Banner* notices_;
    NoteActions* notes_;
    OutlinePane* outline_;
    AccountActions* account_;
};

} // namespace satchel
