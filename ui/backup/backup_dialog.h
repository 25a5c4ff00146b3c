#pragma once

#include "app/backup/backups.h"
#include "sync/support/background.h"
#include "ui/widgets/owned.h"
#include "ui/widgets/progress_banner.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace satchel {

class TwoLineList;
enum class Repeat;

// Chooses the folder for daily backups, makes one now, and lists those that can be restored. A backup goes on
// when it is closed.
class BackupDialog : public QDialog {
    Q_OBJECT

public:
    // Calls its argument once all that was typed is saved.
    using AfterSaving = std::function<void(const std::function<void()>&)>;

    BackupDialog(Profile profile, AfterSaving afterSaving, QWidget* parent);

    // With the profile's own backups, as they are now.
    void present();
    const ProgressBanner& progress() const { return *progress_.get(); }

signals:
    void restoreRequested(const satchel::Backup& backup);
    // An outcome that came while it was closed.
    void noticed(const satchel::Notice& notice);

private:
    QLayout* makeFolderRow();
    QLayout* makeButtons();
    void refresh();
    void showFolder(const QString& folder);
    void showBackups(const QString& heading, const std::vector<Backup>& backups);
    void askForFolder(const QString& title, const std::function<void(const QString&)>& chosen);
    void backUp(const QString& folder, Repeat repeat);
    void beginAnew(const QString& folder, Repeat repeat);
    void stop();
    void listFolder(const QString& folder);
    void confirmRestore();
    void tell(const Notice& notice);

    Profile profile_;
    AfterSaving afterSaving_;
    QString folder_;
    std::vector<Backup> backups_;
    QLabel* explanation_;
    QLabel* folderLabel_;
    QPushButton* choose_;
    QPushButton* backUp_;
    QPushButton* stop_;
    Banner* outcome_;
    QLabel* listHeading_;
    TwoLineList* list_;
    QLabel* noBackups_;
    QPushButton* restore_;
    Background background_;
    // Last, so that it cancels the work before the background is waited for.
    Owned<ProgressBanner> progress_;
};

} // namespace satchel
