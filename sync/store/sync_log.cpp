#include "sync/store/sync_log.h"

namespace satchel {

void logRound(StoreTransaction& store, SyncOutcome lastOutcome, const Traffic& traffic,
              const QString& error) {
    qint64 latest = 0;
    SyncOutcome latestOutcome = SyncOutcome::Untried;
    QString latestError;
    Time latestStart;
    const bool hasLines =
        store.sql.query("SELECT position, contact, error, first FROM sync_log ORDER BY position DESC LIMIT 1")
            .nextInto(latest, latestOutcome, latestError, latestStart);
    const bool isAlike = hasLines && latestOutcome == lastOutcome && latestError == error;
    if (isAlike && error.isEmpty() && traffic == Traffic()) {
        return;
    }
    if (isAlike && std::chrono::abs(store.now() - latestStart) < 1h) {
        store.sql.run(
            "UPDATE sync_log SET last = ?, rounds = rounds + 1, sent = sent + ?, received = received + ?, "
            "rejected = rejected + ? WHERE position = ?",
            store.now(), traffic.sent, traffic.received, traffic.rejected, latest);
        return;
    }
    store.sql.run(
        "INSERT INTO sync_log (position, first, last, rounds, contact, sent, received, rejected, error) "
        "VALUES (?, ?, ?, 1, ?, ?, ?, ?, ?)",
        latest + 1, store.now(), store.now(), lastOutcome, traffic.sent, traffic.received, traffic.rejected,
        error);
    store.sql.run("DELETE FROM sync_log WHERE position <= ?", latest + 1 - maxLogLines);
}

std::vector<LogLine> readLog(Transaction& sql) {
    std::vector<LogLine> lines;
    Rows rows = sql.query("SELECT first, last, rounds, contact, sent, received, rejected, error FROM "
                          "sync_log ORDER BY position");
    for (LogLine line; rows.nextInto(line.first, line.last, line.rounds, line.lastOutcome, line.traffic.sent,
                                     line.traffic.received, line.traffic.rejected, line.error);) {
        lines.push_back(line);
    }
    return lines;
}

} // namespace satchel
