#pragma once

#include "app/service/history_operations.h"
#include "app/service/library_service.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QPushButton;

namespace satchel {

class Banner;
class ComparisonView;
class TwoLineList;

// A note's versions by device and time, each beside the note as it is now.
class HistoryDialog : public QDialog {
    Q_OBJECT

public:
    HistoryDialog(LibraryService& library, const DocumentId& id, const QString& title,
                  std::vector<op::TimelineEntry> timeline, QWidget* parent);

signals:
    void restored(const satchel::Restored& restore, const QString& title);

private:
    QLayout* makeButtons();
    void showVersion(int row);
    void offerRestore();
    void restoreShown();

    LibraryService& library_;
    DocumentId id_;
    std::vector<op::TimelineEntry> timeline_;
    TwoLineList* list_;
    ComparisonView* comparison_;
    Banner* failure_;
    QLabel* hint_;
    QCheckBox* withFiling_;
    QPushButton* restore_;
    std::optional<op::EarlierVersion> shown_;
    // Whether restoring its text alone would change the note.
    bool textDiffers_ = false;
};

} // namespace satchel
