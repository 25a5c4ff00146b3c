#pragma once

#include "sync/engine/round.h"
#include "sync/service/sync_status.h"
#include "sync/service/trigger.h"

#include <QObject>
#include <QTimer>

namespace satchel {

// Decides when rounds run. It lives on the service's thread, with its own connection and network manager.
class SyncWorker : public QObject {
    Q_OBJECT

public:
    SyncWorker(QString databasePath, const DocumentKinds& kinds);
    ~SyncWorker() override;

    void request(Trigger trigger);
    void setPaused(bool paused);
    // From now on, also waits on the change feed and retries by itself.
    void keepRunning();
    void setReportedDisconnected(bool disconnected);
    void provideToken(const CredentialRef& credential, const Result<Token>& token);

signals:
    void tokenNeeded(const satchel::CredentialRef& credential);
    void storeChanged();
    void statusChanged(const satchel::SyncStatus& status);
    // No round is running or asked for.
    void settled(const satchel::SyncStatus& status);

private:
    enum class Phase { Idle, AwaitingToken, Running };

    Status refreshLink();
    void beginRound();
    void endRound(const RoundResult& result);
    void scheduleAfter(const RoundResult& result);
    void watchFeed();
    // None if the long-poll did not work.
    void feedAnswered(const std::optional<Cursor>& end);
    void abandonRequests();
    SyncStatus publish();
    Duration monotonic() const { return environment_.clock->monotonic(); }

    QString databasePath_;
    const DocumentKinds& kinds_;
    Environment environment_ = Environment::system();
    std::optional<Store> store_;
    std::optional<Link> link_;
    std::optional<Token> token_;
    std::unique_ptr<Round> round_;
    std::unique_ptr<Remote> remote_;
    QTimer timer_{this};

    Phase phase_ = Phase::Idle;
    Round::Delays delays_ = Round::Delays::Honour;
    bool roundWanted_ = false;
    bool paused_ = false;
    bool keepsRunning_ = false;
    // Until the user acts: signed out, or the keychain would not answer.
    bool needsUser_ = false;
    int failedRounds_ = 0;
    bool reportedDisconnected_ = false;
    bool watchingFeed_ = false;
    bool feedFailedLast_ = false;
    // What a long-poll reported while a round was running, which may be just that round's own write.
    std::optional<Cursor> feedEnd_;
    std::optional<Time> confirmed_;
    // The store cannot hold a failure of its own.
    QString failure_;
    std::optional<SyncStatus> published_;
};

} // namespace satchel
