#pragma once

#include "sync/service/secrets.h"
#include "sync/service/sync_status.h"
#include "sync/service/trigger.h"

#include <QObject>
#include <QThread>

namespace satchel {

class SyncWorker;

// Syncs a profile on a thread of its own. Create and call it on the main thread; no call waits.
class SyncService : public QObject {
    Q_OBJECT

public:
    // Called on the main thread, where keychains expect to be asked.
    using SecretsReader = std::function<void(const RemoteBinding&, std::function<void(Result<Secrets>)>)>;

    SyncService(const QString& databasePath, const DocumentKinds& kinds, SecretsReader readSecrets);
    ~SyncService() override;

    // Without this, only request() starts a round.
    void keepRunning();
    void request(Trigger trigger);
    // Calls back once nothing is left to send, nothing more can be done now, or a flush's budget has passed.
    void finishSending(QObject* context, const std::function<void()>& done);

    const SyncStatus& status() const { return status_; }

signals:
    void statusChanged(const satchel::SyncStatus& status);
    void storeChanged();
    // No round is running or asked for.
    void becameIdle(const satchel::SyncStatus& status);

private:
    // Its backends take 3 MB, so they are loaded only once there is a remote to reach.
    void followReachability();
    void post(const std::function<void(SyncWorker&)>& call);

    bool wantsReachability_ = false;
    QThread thread_;
    // Deleted by its thread, as that ends.
    SyncWorker* worker_;
    SyncStatus status_;
};

} // namespace satchel
