#pragma once

#include "app/library/note_conflict.h"

#include <QDialog>

class QLabel;
class QLayout;
class QLineEdit;

namespace satchel {

class Banner;
class ResultEditor;
class VersionPane;

// Shows both versions of a note, and asks what to keep. It changes nothing itself, and stays open until it is
// told that the choice was saved, so that a failed write does not lose an edited result.
class ConflictDialog : public QDialog {
    Q_OBJECT

public:
    ConflictDialog(const ConflictView& conflict, QWidget* parent);

    void finish(const Status& saved);
    // Asks first if the user has typed in the result.
    void reject() override;

signals:
    void chosen(satchel::Resolution resolution, const satchel::NoteText& merged);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeVersions(const ConflictView& conflict);
    QLayout* makeResultBar();
    QLayout* makeExits();
    void choose(Resolution resolution);
    void showProgress();

    QString otherDevice_;
    VersionPane* mine_;
    VersionPane* theirs_;
    QLineEdit* title_;
    ResultEditor* result_;
    QLabel* progress_;
    QPushButton* useMine_;
    QPushButton* useTheirs_;
    QPushButton* merge_;
    Banner* failure_;
    bool following_ = false;
    bool saving_ = false;
};

} // namespace satchel
