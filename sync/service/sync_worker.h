#pragma once

#include "sync/engine/round.h"
#include "sync/service/blob_transfer_runner.h"
#include "sync/service/cadence.h"
#include "sync/service/feed_watcher.h"
#include "sync/service/leadership.h"
#include "sync/service/secrets.h"
#include "sync/service/sync_status.h"

namespace satchel {

// What the system says of the network. It may be wrong.
struct NetworkReport {
    bool disconnected = false;
    Metering metering = Metering::Unknown;
};

// Decides when rounds run. It lives on the service's thread, with its own connection and network manager.
class SyncWorker : public QObject {
    Q_OBJECT

public:
    SyncWorker(QString databasePath, const DocumentKinds& kinds);
    ~SyncWorker() override;

    void request(Trigger trigger);
    // From now on, also follows the change feed and other processes' edits, retries by itself, and obeys
    // pauses.
    void keepRunning();
    void setNetworkReport(const NetworkReport& report);
    void provideSecrets(const RemoteBinding& asked, const Result<Secrets>& secrets);
    void finishSending();

signals:
    void secretsNeeded(const satchel::RemoteBinding& binding);
    void storeChanged();
    void statusChanged(const satchel::SyncStatus& status);
    // No round is running or asked for.
    void becameIdle(const satchel::SyncStatus& status);
    // After finishSending(): nothing is left to send, or nothing more can be done now.
    void finishedSending();

private:
    enum class Phase { Idle, AwaitingLeader, AwaitingSecrets, Running };

    Status openStore();
    Status refresh();
    bool isPaused() const;
    Status startOrNudge(Trigger trigger);
    void beginRound();
    void endRound(const RoundResult& result);
    void endTransfers(const Status& outcome);
    void finishServing();
    void scheduleAfter(const RoundResult& result);
    void noticeOthersProgress();
    void abandonRequests();
    void report();

    QString databasePath_;
    const DocumentKinds& kinds_;
    Environment environment_ = Environment::system();
    FlusherId flusher_ = FlusherId::generate(*environment_.random);
    std::optional<Store> store_;
    std::optional<Leadership> leadership_;
    std::optional<RemoteBinding> binding_;
    Pauses pauses_;
    NetworkReport network_;
    std::optional<Secrets> secrets_;
    std::unique_ptr<Round> round_;
    BlobTransferRunner blobTransfers_{this};
    std::unique_ptr<Remote> remote_;
    FeedWatcher feed_{*environment_.clock, this};
    Cadence cadence_{*environment_.clock};
    SendingPace sendingPace_{*environment_.clock};
    QTimer retry_{this};
    std::optional<Time> retryAt_;
    // Runs after a round that has sent something, and holds back the next that is not urgent.
    QTimer pace_{this};
    bool isHeldByPace_ = false;

    Phase phase_ = Phase::Idle;
    // The strongest request that came during the round. However many came, one more round follows.
    std::optional<Trigger> wanted_;
    bool keepsRunning_ = false;
    bool finishing_ = false;
    // Until the user acts: signed out, or the keychain would not answer.
    bool needsUser_ = false;
    bool isProxyRefusing_ = false;
    int failedRounds_ = 0;
    std::optional<Time> confirmed_;
    // The store cannot hold a failure of its own.
    QString failure_;
    std::optional<SyncStatus> published_;
    // What the other processes were last told to look at.
    std::optional<SyncStatus> announced_;
};

} // namespace satchel
