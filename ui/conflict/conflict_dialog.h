#pragma once

#include "app/service/conflict_operations.h"
#include "app/workspace/workspace.h"

#include <QDialog>

class QAbstractButton;
class QBoxLayout;
class QLabel;

namespace satchel {

class Banner;
class ConflictPage;

// Takes the user through the conflicts one after another, or through one automatic merge. A page stays until
// its choice is saved, so that a failed write does not lose an edited result.
class ConflictDialog : public QDialog {
    Q_OBJECT

public:
    enum class Subject { Conflicts, AutomaticMerge };

    // It opens once it has loaded: at this note, or else at the first that has a conflict.
    ConflictDialog(Workspace& workspace, Subject subject, const DocumentId& id, QWidget* parent);

    void reject() override;

signals:
    // Only while it is too early to show that itself.
    void failed(const satchel::Error& error);

private:
    QLayout* makeHeader();
    void load(const DocumentId& id, const QString& ifSameNote = {});
    void present(const op::ConflictQueue& loaded);
    void showPlace(const std::vector<DocumentId>& queue);
    void step(int by);
    void save(Resolution resolution, const MergedNote& merged);
    void noticeChanges(const LibraryChanges& changes);
    void followLocks();
    // Asks first if the user has typed in the result.
    void leavePage(const std::function<void()>& leave);
    void showFailure(const Error& error);

    Workspace& workspace_;
    Subject subject_;
    QLabel* headline_;
    QAbstractButton* ancestor_;
    QLabel* place_;
    QWidget* stepping_;
    QBoxLayout* column_;
    Banner* notice_;
    ConflictPage* page_ = nullptr;
    std::vector<DocumentId> queue_;
    qsizetype index_ = 0;
    bool isBusy_ = false;
};

} // namespace satchel
