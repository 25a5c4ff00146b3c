#pragma once

#include "ui/widgets/banner.h"

#include <QTimer>

#include <atomic>

namespace satchel {

// Shared between long work on another thread and the banner that shows it.
struct Progress {
    std::atomic<qint64> done = 0;
    std::atomic<qint64> total = 0;
    std::atomic<bool> isCancelled = false;
};

// Appears once work has lasted long enough to notice, says how far it is, and offers to cancel it.
class ProgressBanner : public Banner {
    Q_OBJECT

public:
    explicit ProgressBanner(const QString& objectName);
    // Cancels the work.
    ~ProgressBanner() override;

    // `text` has %1 for the percentage. The banner goes when nobody holds the result any more.
    std::shared_ptr<Progress> begin(const QString& text);
    void cancelAll();

private:
    void refresh();

    std::vector<std::pair<QString, std::weak_ptr<Progress>>> running_;
    QTimer timer_;
};

} // namespace satchel
