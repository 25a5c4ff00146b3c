#pragma once

#include <QStyledItemDelegate>

namespace satchel {

class NoteListModel;

// Paints a row of the note list: title, date, sync mark and two lines of preview.
class NoteDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    NoteDelegate(const NoteListModel& model, QObject* parent) : QStyledItemDelegate(parent), model_(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const NoteListModel& model_;
};

} // namespace satchel
