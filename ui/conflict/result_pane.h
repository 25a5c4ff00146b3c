#pragma once

#include "app/versions/note_conflict.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace satchel {

class FieldChoice;
class ResultEditor;

// The note that a merge would save, with the choices for each overlap and a count of those left.
class ResultPane : public QWidget {
    Q_OBJECT

public:
    explicit ResultPane(const ConflictView& conflict);

    MergedNote result() const;
    bool isResolved() const { return openCount() == 0; }
    bool wasTypedIn() const;

signals:
    void progressed();
    // Where the overlap that has become the current one stands in my version.
    void overlapShown(qsizetype positionInMine);
    void refused(const satchel::Error& error);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeBar();
    int openCount() const;
    void showProgress();

    bool isReview_;
    FieldChoice* title_;
    FieldChoice* notebook_;
    ResultEditor* body_;
    QLabel* progress_;
    QPushButton* useMine_;
    QPushButton* useTheirs_;
    QPushButton* useBoth_;
    QLabel* subject_;
};

} // namespace satchel
