#include "sync/server/storage/waiting_writers.h"

namespace satchel::server {
namespace {

constexpr Duration shortestPause = 500ms;

} // namespace

void WaitingWriters::recordLoss(const SessionId& writer) {
    sql_.run(
        "INSERT INTO waiting_writers (owner, document, writer, first_try, last_try) VALUES (?, ?, ?, ?, ?) "
        "ON CONFLICT (owner, document, writer) DO UPDATE SET last_try = excluded.last_try, first_try = "
        "CASE WHEN waiting_writers.last_try < ? THEN excluded.first_try ELSE waiting_writers.first_try END",
        owner_, document_, writer, now_, now_, Time(now_ - api::maxWritePause));
}

std::optional<Duration> WaitingWriters::recordWin(const SessionId& writer) {
    std::optional<Duration> pause;
    bool wasWaiting = false;
    {
        Rows rows = sql_.query(
            "SELECT writer, first_try, last_try FROM waiting_writers WHERE owner = ? AND document = ?",
            owner_, document_);
        SessionId other;
        for (Time first, last; rows.nextInto(other, first, last);) {
            const Duration patience =
                std::min<Duration>(last + api::maxWritePause - now_, api::maxWritePause);
            if (other == writer) {
                wasWaiting = true;
            } else if (patience > shortestPause) {
                // Its next try may be on its way already and fail too, so it needs the time for two.
                pause = std::max(pause.value_or(0s), std::clamp(2 * (last - first), shortestPause, patience));
            }
        }
    }
    if (wasWaiting) {
        sql_.run("DELETE FROM waiting_writers WHERE owner = ? AND document = ? AND writer = ?", owner_,
                 document_, writer);
    }
    return pause;
}

void forgetLapsedWriters(Transaction& sql, Time now) {
    sql.run("DELETE FROM waiting_writers WHERE last_try < ?", Time(now - api::maxWritePause));
}

} // namespace satchel::server
