#pragma once

#include "app/library/library_thread.h"
#include "app/library/note_history.h"

#include <QDialog>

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
    HistoryDialog(LibraryThread& library, const DocumentId& id, const QString& title,
                  std::vector<Version> timeline, QWidget* parent);

signals:
    void restored(const satchel::Restored& restore);

private:
    QLayout* makeButtons();
    void showVersion(int row);
    void restoreShown();

    LibraryThread& library_;
    DocumentId id_;
    std::vector<Version> timeline_;
    TwoLineList* list_;
    ComparisonView* comparison_;
    Banner* failure_;
    QLabel* hint_;
    QPushButton* restore_;
    // Held here, so that what is restored is what was seen, even if it is thinned out meanwhile.
    std::optional<Revision> shown_;
};

} // namespace satchel
