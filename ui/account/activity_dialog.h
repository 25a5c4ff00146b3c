#pragma once

#include "app/account/sync_activity.h"
#include "app/library/library.h"
#include "app/workspace/workspace.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;
class QTreeWidget;

namespace satchel {

class Banner;

// What is waiting and why, and what sync has done. It is not modal, and keeps itself up to date.
class ActivityDialog : public QDialog {
    Q_OBJECT

public:
    ActivityDialog(Workspace& workspace, QWidget* parent);

    void checkConnection();

signals:
    void noteRequested(const satchel::DocumentId& id);
    void signInRequested();

private:
    QLayout* makeHeader();
    QLayout* makeEntryButtons();
    void refresh();
    void showActivity(const std::optional<DocumentId>& toSelect = std::nullopt);
    void showSelection();
    void showDiagnosis(const Status& checked);
    void change(const DocumentId& id, void (Library::*how)(const DocumentId&));
    const WaitingNote* selected() const;

    Workspace& workspace_;
    QLabel* state_;
    QLabel* detail_;
    Banner* diagnosis_;
    QPushButton* check_;
    QPushButton* syncNow_;
    QTreeWidget* entries_;
    QLabel* reason_;
    QPushButton* edit_;
    QPushButton* resend_;
    QPushButton* discard_;
    QPlainTextEdit* log_;
    SyncActivity activity_;
    bool loading_ = false;
    bool loadAgain_ = false;
};

} // namespace satchel
