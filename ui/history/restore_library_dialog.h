#pragma once

#include "app/service/history_operations.h"
#include "app/service/library_service.h"

#include <QDialog>

class QDateTimeEdit;
class QLabel;
class QProgressBar;
class QPushButton;

namespace satchel {

class Banner;
class ComparisonView;
class TwoLineList;

// Shows what taking the library back to a moment would change, note by note, and then does it.
class RestoreLibraryDialog : public QDialog {
    Q_OBJECT

public:
    RestoreLibraryDialog(LibraryService& library, QWidget* parent);

    // While it is restoring, this stops after the part that is under way.
    void reject() override;

signals:
    // As far as it got.
    void restored(const std::vector<satchel::Restored>& restores, bool isComplete);

private:
    QLayout* makeMomentRow();
    QLayout* makeButtons();
    Time moment() const;
    void startPlan();
    void continuePlan(const std::optional<DocumentId>& after);
    void showSummary();
    void preview(int row);
    void restoreFrom(size_t first);
    void finish();

    LibraryService& library_;
    QWidget* choosing_;
    QDateTimeEdit* moment_;
    TwoLineList* list_;
    ComparisonView* comparison_;
    Banner* failure_;
    QLabel* summary_;
    QProgressBar* progress_;
    QPushButton* restore_;
    // Replaced for each moment, which drops the answers about the one before.
    std::unique_ptr<QObject> planning_;
    std::vector<RestoreStep> steps_;
    std::vector<Restored> done_;
    bool isRestoring_ = false;
    bool isComplete_ = false;
    bool isStopping_ = false;
};

} // namespace satchel
