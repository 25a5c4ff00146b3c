#pragma once

#include <QListWidget>

namespace satchel {

// A frameless list whose rows have a heading, and a quieter line below it.
class TwoLineList : public QListWidget {
    Q_OBJECT

public:
    static constexpr int detailRole = Qt::AccessibleDescriptionRole;

    TwoLineList(const QString& objectName, const QString& accessibleName);

    void addRow(const QString& heading, const QString& detail);
};

} // namespace satchel
