#pragma once

#include "ui/account/status_words.h"

#include <QAbstractButton>
#include <QTimer>

namespace satchel {

// The sync state in words, at the foot of the sidebar.
class SyncStatusButton : public QAbstractButton {
    Q_OBJECT

public:
    SyncStatusButton();

    void setStatus(const SyncStatus& status);

    QSize sizeHint() const override;
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showStatus();
    // On one line if it fits, or else broken at the dot.
    QString textFor(int width) const;

    SyncStatus status_;
    Icon icon_ = Icon::Device;
    QTimer ageing_;
};

} // namespace satchel
