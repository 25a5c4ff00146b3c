#pragma once

#include "app/workspace/workspace.h"

#include <QMenu>
#include <QSystemTrayIcon>

namespace satchel {

// Satchel outside its window: the tray icon, if the user wants one, and the notification that sync has
// stalled.
class Tray : public QObject {
    Q_OBJECT

public:
    explicit Tray(Workspace& workspace);

    bool isShown() const;

signals:
    void openRequested();
    void quitRequested();

private:
    void follow();
    void notify(const QString& title, const QString& text);

    Workspace& workspace_;
    QMenu menu_;
    QSystemTrayIcon icon_;
    QAction* state_;
    QAction* syncNow_;
    // One notification for each stall, however long it lasts.
    bool hasNotified_ = false;
};

} // namespace satchel
