#pragma once

#include "app/profile/progress.h"
#include "ui/widgets/banner.h"

#include <QTimer>

namespace satchel {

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
    bool isRunning() const { return timer_.isActive(); }

signals:
    void ended();

private:
    void refresh();

    std::vector<std::pair<QString, std::weak_ptr<Progress>>> running_;
    QTimer timer_;
};

} // namespace satchel
