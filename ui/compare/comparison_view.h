#pragma once

#include "app/versions/comparison.h"
#include "ui/compare/version_pane.h"

class QGridLayout;

namespace satchel {

class Ribbons;

// Versions of a note side by side, joined by ribbons and scrolling together.
class ComparisonView : public QWidget {
    Q_OBJECT

public:
    struct Column {
        QString objectName;
        QString heading;
        // Beside the heading, such as the time.
        QString remark;
        Tint tint;
    };

    ComparisonView();

    // With a column for each version. It opens at the first change.
    void present(const Comparison& comparison, const std::vector<Column>& columns);
    void clear();
    // Moves on to a later or an earlier change, and wraps around.
    void stepThroughChanges(int by);
    // Brings the first version's text at this position into view.
    void reveal(qsizetype position);

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void addColumn(QGridLayout& grid, const Comparison& comparison, const Column& column);
    void scrollWith(size_t leader);

    QWidget* content_ = nullptr;
    std::vector<VersionPane*> panes_;
    std::vector<Ribbons*> ribbons_;
    std::vector<qsizetype> changes_;
    qsizetype change_ = 0;
    bool following_ = false;
};

} // namespace satchel
