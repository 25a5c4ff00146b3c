#include "ui/widgets/progress_banner.h"

#include "sync/support/environment.h"

namespace satchel {

ProgressBanner::ProgressBanner(const QString& objectName) : Banner(objectName) {
    timer_.setInterval(250ms);
    connect(&timer_, &QTimer::timeout, this, &ProgressBanner::refresh);
}

ProgressBanner::~ProgressBanner() {
    cancelAll();
}

std::shared_ptr<Progress> ProgressBanner::begin(const QString& text) {
    auto progress = std::make_shared<Progress>();
    running_.emplace_back(text, progress);
    timer_.start();
    return progress;
}

void ProgressBanner::cancelAll() {
    for (const auto& [text, work] : std::exchange(running_, {})) {
        if (const auto progress = work.lock()) {
            progress->isCancelled = true;
        }
    }
}

void ProgressBanner::refresh() {
    std::erase_if(running_, [](const auto& work) { return work.second.expired(); });
    const auto progress = running_.empty() ? nullptr : running_.front().second.lock();
    if (progress) {
        const qint64 percent =
            std::min<qint64>(100 * progress->done / std::max<qint64>(progress->total, 1), 100);
        setNotice(Notice{Icon::Waiting, running_.front().first.arg(percent), tr("Cancel"),
                         [this] { cancelAll(); }});
    } else if (running_.empty()) {
        setNotice(std::nullopt);
        timer_.stop();
        emit ended();
    }
}

} // namespace satchel
