#pragma once

#include "app/account/account_operations.h"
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
    void change(const Change<>& operation);
    // The rows of the attachments follow those of the notes.
    const WaitingNote* selected() const;
    const WaitingAttachment* selectedAttachment() const;
    std::optional<DocumentId> selectedId() const;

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
