#pragma once

#include "sync/service/file_lock.h"
#include "sync/service/file_signal.h"
#include "sync/service/trigger.h"
#include "sync/store/outbox.h"

#include <QTimer>

namespace satchel {

QString flushLockPath(const QString& databasePath);

// Decides which of the processes on a profile flushes. The one with the lock leads. Any other takes a ticket
// in the database and nudges it, and the leader marks the ticket served when a round begun after that has
// ended.
class Leadership : public QObject {
    Q_OBJECT

public:
    Leadership(QString databasePath, Store& store);

    // Whether this process is to flush. If not, it takes over as soon as the leader ends.
    Result<bool> claim();
    void resign();

    // For a follower.
    Status nudge(Trigger trigger);

    // For whoever flushes. A round serves the nudges that were heard before it began.
    void beginServing() { serving_ = heard_; }
    void finishServing() { markServed(serving_); }
    void serveAllHeard() { markServed(heard_); }
    // Shows followers that a long transfer is getting on, so that they keep waiting.
    void showProgress();
    // Tells the other processes to look at the store.
    void announce() const;

signals:
    void nudged(satchel::Trigger trigger);
    // This process's last nudge was served.
    void answered();
    // The leader has ended, or has not answered for a whole lease.
    void mayFlush();
    // Another service has changed the store.
    void othersProgressed();

private:
    struct Tickets {
        qint64 issued = 0;
        // The last that asked to cut a back-off short.
        qint64 urgent = 0;
        qint64 served = 0;
        qint64 pulses = 0;
    };
    Result<Tickets> tickets();
    void hearNudge();
    void follow();
    void markServed(qint64 ticket);

    QString databasePath_;
    Store& store_;
    FileLock lock_;
    FileSignal nudges_;
    FileSignal progress_;
    QTimer following_;
    // This process's tickets that are not served yet, and since when the leader has been silent.
    std::optional<qint64> awaited_;
    qint64 signsOfLife_ = 0;
    Duration silentSince_{};
    bool flushesWithoutLock_ = false;
    // As leader: the last ticket heard of, being served, and marked as served.
    qint64 heard_ = 0;
    qint64 serving_ = 0;
    qint64 served_ = 0;
    Duration nextPulse_{};
};

} // namespace satchel
