#pragma once

#include "app/formats/problem.h"

#include <QDialog>

namespace satchel {

// How an import or an export went, with each problem and its cause.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    // With `undo`, it has a button that calls that.
    ReportDialog(const QString& title, const QString& summary, const std::vector<ItemProblem>& problems,
                 const std::function<void()>& undo, QWidget* parent);
};

} // namespace satchel
