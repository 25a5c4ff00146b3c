#include "sync/engine/sending_pace.h"

namespace satchel {
namespace {

// On the wire, that comes to under 30 MB in an hour.
constexpr qint64 bytesPerSecond = 6200;
// A note of the usual size can be typed in for a minute and more before any write waits.
constexpr Duration burst = 1min;
// However large the note, another device is no further behind than this.
constexpr Duration longestPause = 10s;
// The headers, the envelope, and the requests for the feed that follow a write.
constexpr qint64 bytesAroundWrite = 1500;

} // namespace

Duration SendingPace::pauseAfter(const Operation& sent) {
    const Duration now = clock_.monotonic();
    std::erase_if(busyUntil_, [now](const auto& each) { return each.second < now; });
    // Encrypted, it travels as Base64.
    const qint64 bytes = (sent.envelope.payload.toUtf8().size() * 4 / 3) + bytesAroundWrite;
    const Duration cost = std::min<Duration>(Duration(1s) * bytes / bytesPerSecond, longestPause);
    Duration& until = busyUntil_.try_emplace(sent.document, now).first->second;
    // Writes that were asked for by hand run up no debt.
    until = std::min(until + cost, now + burst + cost);
    return std::max<Duration>(until - burst - now, 0s);
}

} // namespace satchel
