#pragma once

#include "app/versions/note_conflict.h"

#include <QWidget>

class QPushButton;

namespace satchel {

class ComparisonView;
class ResultPane;

// One conflict: the versions, the result, and the ways out. It changes nothing itself.
class ConflictPage : public QWidget {
    Q_OBJECT

public:
    explicit ConflictPage(ConflictView conflict);

    const ConflictView& conflict() const { return conflict_; }
    bool wasTypedIn() const;
    void showAncestor(bool shown);

signals:
    void chosen(satchel::Resolution resolution, const satchel::MergedNote& merged);
    void postponed();
    void refused(const satchel::Error& error);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeExits();

    ConflictView conflict_;
    ComparisonView* versions_;
    ResultPane* result_;
    QPushButton* usualExit_ = nullptr;
};

} // namespace satchel
