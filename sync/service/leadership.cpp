#include "sync/service/leadership.h"

#include <QFileInfo>

namespace satchel {
namespace {

constexpr Duration followInterval = 200ms;

} // namespace

QString flushLockPath(const QString& databasePath) {
    return QFileInfo(databasePath).path() + "/flush.lock"_L1;
}

Leadership::Leadership(QString databasePath, Store& store)
    : databasePath_(std::move(databasePath)), store_(store), lock_(flushLockPath(databasePath_)),
      nudges_(databasePath_, FileSignal::Name::Nudge), progress_(databasePath_, FileSignal::Name::Synced) {
    following_.setInterval(followInterval);
    connect(&following_, &QTimer::timeout, this, &Leadership::follow);
    connect(&nudges_, &FileSignal::received, this, &Leadership::hearNudge);
    connect(&progress_, &FileSignal::received, this, [this] {
        if (!lock_.isHeld()) {
            emit othersProgressed();
        }
        if (following_.isActive()) {
            follow();
        }
    });
}

Result<bool> Leadership::claim() {
    if (lock_.isHeld()) {
        return true;
    }
    const FileLock::Attempt attempt = lock_.take();
    if (attempt == FileLock::Attempt::HeldByAnother) {
        if (!following_.isActive()) {
            following_.start();
        }
        return flushesWithoutLock_;
    }
    following_.stop();
    awaited_.reset();
    flushesWithoutLock_ = false;
    // Where the file system has no locks, the leases alone keep flushers apart.
    if (attempt == FileLock::Attempt::Impossible) {
        return true;
    }
    const Status voided = store_.write([](StoreTransaction& store) { Outbox(store).voidLeases(); });
    const auto open = voided ? tickets() : voided.error();
    if (!open) {
        lock_.release();
        return open.error();
    }
    // The round that follows serves what the last leader left.
    heard_ = open->issued;
    serving_ = served_ = open->served;
    return true;
}

void Leadership::resign() {
    serveAllHeard();
    lock_.release();
    following_.stop();
    awaited_.reset();
    flushesWithoutLock_ = false;
}

Result<Leadership::Tickets> Leadership::tickets() {
    return store_.read([](StoreTransaction& store) {
        Tickets tickets;
        store.sql.query("SELECT issued, urgent, served, pulses FROM tickets")
            .nextInto(tickets.issued, tickets.urgent, tickets.served, tickets.pulses);
        return tickets;
    });
}

Status Leadership::nudge(Trigger trigger) {
    const auto ticket = store_.write([trigger](StoreTransaction& store) {
        store.sql.run(
            "UPDATE tickets SET issued = issued + 1, urgent = CASE WHEN ? THEN issued + 1 ELSE urgent END",
            trigger >= Trigger::Reachability);
        return store.sql.value<qint64>("SELECT issued FROM tickets").value_or(0);
    });
    if (!ticket) {
        return ticket.error();
    }
    if (!std::exchange(awaited_, *ticket)) {
        silentSince_ = store_.environment().clock->monotonic();
    }
    FileSignal::send(databasePath_, FileSignal::Name::Nudge);
    return Done{};
}

void Leadership::hearNudge() {
    if (!lock_.isHeld()) {
        return;
    }
    // If they cannot be read, the round that follows reports why.
    const auto open = tickets();
    if (!open) {
        emit nudged(Trigger::Edit);
    } else if (const qint64 before = std::exchange(heard_, open->issued); open->issued > before) {
        emit nudged(open->urgent > before ? Trigger::SyncNow : Trigger::Edit);
    }
}

void Leadership::follow() {
    const Duration now = store_.environment().clock->monotonic();
    if (const auto open = awaited_ ? tickets() : Tickets(); awaited_ && open) {
        if (const qint64 signs = open->served + open->pulses; std::exchange(signsOfLife_, signs) != signs) {
            silentSince_ = now;
        }
        if (open->served >= *awaited_) {
            awaited_.reset();
            flushesWithoutLock_ = false;
            emit answered();
            return;
        }
    }
    const bool wasFlushing = flushesWithoutLock_;
    flushesWithoutLock_ = wasFlushing || (awaited_ && now - silentSince_ >= leaseTime);
    // A failure shows again, and is reported, when the worker claims in its turn.
    const auto claimed = claim();
    if (!claimed || lock_.isHeld() || (*claimed && !wasFlushing)) {
        emit mayFlush();
    }
}

void Leadership::showProgress() {
    const Duration now = store_.environment().clock->monotonic();
    const auto pulse = [](StoreTransaction& store) {
        store.sql.run("UPDATE tickets SET pulses = pulses + 1");
    };
    // If this fails it is tried again with the next chunk.
    if (heard_ > served_ && now >= nextPulse_ && store_.write(pulse)) {
        nextPulse_ = now + leaseTime / 6;
    }
}

void Leadership::markServed(qint64 ticket) {
    const auto mark = [ticket](StoreTransaction& store) {
        store.sql.run("UPDATE tickets SET served = max(served, ?)", ticket);
    };
    // If this fails it is tried again with the next report, and failing that the follower flushes by itself.
    if (ticket > served_ && store_.write(mark)) {
        served_ = ticket;
        announce();
    }
}

void Leadership::announce() const {
    FileSignal::send(databasePath_, FileSignal::Name::Synced);
}

} // namespace satchel
