#pragma once

#include "app/versions/notebook_conflict.h"

#include <QDialog>

class QGridLayout;

namespace satchel {

// Asks which of two names or places a notebook is to have. It deletes itself when it closes.
class NotebookConflictDialog : public QDialog {
    Q_OBJECT

public:
    NotebookConflictDialog(const NotebookConflict& conflict, QWidget* parent);

signals:
    void chosen(satchel::Side side);

private:
    void addChoice(QGridLayout& grid, Side side, const QString& device, const QString& path);
};

} // namespace satchel
