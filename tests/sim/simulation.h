#pragma once

#include "tests/sim/attachments.h"
#include "tests/sim/file_faults.h"
#include "tests/sim/trace.h"
#include "tests/sim/users.h"
#include "tests/sim/wire_checks.h"

namespace satchel::test {

// One run of the production store, engine and server under faults. All of it follows from the seed.
class Simulation {
public:
    Simulation(quint32 seed, Setting setting, Trace& trace);

    // Throws if a promise is broken.
    void run();

private:
    // A process that flushes. A device has two, as when the leader hangs and another flushes without the
    // lock.
    struct Flusher {
        FlusherId id;
        // It does one of these at a time.
        std::unique_ptr<SteppedRound> round;
        std::unique_ptr<SteppedTransfers> transfers;
        // The server's reply, on its way back.
        std::optional<HttpResponse> reply;
        // The device knew of encryption when the round began.
        bool mustSeal = false;

        SteppedRemote* remote() const {
            return round ? static_cast<SteppedRemote*>(round.get()) : transfers.get();
        }
        std::optional<HttpRequest> request() const {
            return remote() != nullptr ? remote()->request() : std::nullopt;
        }
    };
    struct Member {
        TestDevice& device;
        User user;
        std::array<Flusher, 2> flushers;
        RetryCheck retries;
        std::optional<QByteArray> backup;
        qint64 epoch = 0;
    };

    void step();
    void useDevice(Member& member);
    void typeAtLength(Member& member);
    void restore(Member& member, const QByteArray& backup);
    void startWork(Member& member, Flusher& flusher);
    void moveNetwork(Member& member, Flusher& flusher);
    void answer(Member& member, Flusher& flusher, const Result<HttpResponse>& response);
    void noteRequest(Member& member, const Flusher& flusher);
    void deliverStraggler();
    void injectFault(Member& member);
    void injectFileFault();
    void useKeys(Member& member);
    void unlock(TestDevice& device);
    void settle();
    void crash(Member& member);
    void passTime(Duration by);
    void losingCopies(const std::function<void()>& restore);
    Markers markersEverywhere();
    void converge();
    void checkOutcome();
    void moveAllAttachments();

    bool usesFiles() const { return setting_.remote != RemoteKind::Server; }
    bool chance(int percent) { return random_.bounded(100) < percent; }
    void note(const QString& event, const QString& detail = {}) { trace_.note(event, detail); }

    Setting setting_;
    Trace& trace_;
    QRandomGenerator random_;
    Fleet fleet_;
    WatchedServer server_{fleet_};
    FileFaults files_{fleet_, random_};
    QStringList passphrases_;
    Ledger ledger_;
    std::vector<std::unique_ptr<Member>> members_;
    // Only the first device writes, and it is never restored, so there must be no conflict.
    bool singleWriter_;
    int faultPercent_;
    // Requests that the network has delayed or duplicated.
    std::vector<HttpRequest> stragglers_;
    std::vector<WatchedServer::Backup> serverBackups_;
};

} // namespace satchel::test
