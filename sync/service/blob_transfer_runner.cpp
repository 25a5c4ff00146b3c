#include "sync/service/blob_transfer_runner.h"

namespace satchel {

BlobTransferRunner::BlobTransferRunner(QObject* parent) : QObject(parent) {
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &BlobTransferRunner::due);
}

void BlobTransferRunner::start(Store& store, Remote& remote, const KeyRing& keys,
                               const RemoteBinding& binding) {
    if (isBusy()) {
        startAgain_ = [this, &store, &remote, keys, binding] { start(store, remote, keys, binding); };
        return;
    }
    timer_.stop();
    running_ = std::make_unique<QObject>();
    const auto later = [this](const std::function<void()>& work) {
        QMetaObject::invokeMethod(running_.get(), work, Qt::QueuedConnection);
    };
    const auto finished = [this, later](const Result<std::optional<Duration>>& nextDue) {
        later([this, nextDue] { finish(nextDue); });
    };
    transfers_ = std::make_unique<Transfers>(
        store, remote, keys, binding,
        Transfers::Observer{later, [this] { emit progressed(); }, [this] { emit storeChanged(); }, finished});
    transfers_->start();
}

void BlobTransferRunner::finish(const Result<std::optional<Duration>>& nextDue) {
    const auto again = startAgain_;
    abandon();
    if (again && nextDue && *nextDue == 0s) {
        again();
        return;
    }
    if (nextDue && *nextDue) {
        timer_.start(**nextDue);
    }
    emit finished(nextDue ? Status(Done{}) : nextDue.error());
}

void BlobTransferRunner::abandon() {
    transfers_.reset();
    running_.reset();
    startAgain_ = nullptr;
    timer_.stop();
}

} // namespace satchel
