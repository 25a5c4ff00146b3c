#pragma once

#include "sync/engine/transfers.h"

#include <QTimer>

namespace satchel {

// Runs the transfers of blobs on the sync thread's event loop, and says when more of them are due.
class BlobTransferRunner : public QObject {
    Q_OBJECT

public:
    explicit BlobTransferRunner(QObject* parent);

    // While it is busy, this makes it look for more afterwards.
    void start(Store& store, Remote& remote, const KeyRing& keys, const RemoteBinding& binding);
    // Call it when the remote is destroyed.
    void abandon();
    bool isBusy() const { return running_ != nullptr; }

signals:
    void progressed();
    void storeChanged();
    void finished(const satchel::Status& outcome);
    void due();

private:
    void finish(const Result<std::optional<Duration>>& nextDue);

    std::unique_ptr<Transfers> transfers_;
    // What the transfers have queued goes with it.
    std::unique_ptr<QObject> running_;
    std::function<void()> startAgain_;
    QTimer timer_{this};
};

} // namespace satchel
