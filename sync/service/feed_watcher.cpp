#include "sync/service/feed_watcher.h"

namespace satchel {
namespace {

constexpr Duration pollInterval = 30s;

} // namespace

FeedWatcher::FeedWatcher(const Clock& clock, QObject* parent) : QObject(parent), clock_(clock) {
    poll_.setSingleShot(true);
    connect(&poll_, &QTimer::timeout, this, &FeedWatcher::roundWanted);
}

void FeedWatcher::watch(Remote& remote, const RemoteBinding& binding) {
    remote_ = &remote;
    binding_ = binding;
    if (const auto end = std::exchange(heardWhileHeld_, std::nullopt); end && end != binding.cursor) {
        emit roundWanted();
    } else if (!asking_) {
        ask();
    }
}

void FeedWatcher::hold() {
    remote_ = nullptr;
    poll_.stop();
}

void FeedWatcher::reset() {
    hold();
    asking_ = false;
    failedLast_ = false;
    heardWhileHeld_.reset();
}

void FeedWatcher::ask() {
    asking_ = true;
    remote_->waitForNews(
        binding_, [this, from = binding_.cursor, started = clock_.monotonic()](const Reply<Cursor>& end) {
            asking_ = false;
            // Something on the way may cut long requests, or answer them at once.
            const bool works = end && (*end != from || clock_.monotonic() - started > 1s);
            hear(works ? std::optional(*end) : std::nullopt);
        });
}

void FeedWatcher::hear(const std::optional<Cursor>& end) {
    const bool failedBefore = std::exchange(failedLast_, !end);
    if (remote_ == nullptr) {
        heardWhileHeld_ = end;
    } else if (end == binding_.cursor) {
        ask();
        emit confirmed();
    } else if (end || !failedBefore) {
        // After a first failure, a round finds out whether the remote is gone.
        emit roundWanted();
    } else {
        poll_.start(pollInterval);
    }
}

} // namespace satchel
