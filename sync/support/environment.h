#pragma once

#include <QDateTime>
#include <QRandomGenerator>

#include <chrono>

namespace satchel {

using namespace std::chrono_literals;
using Duration = std::chrono::milliseconds;
using Time = std::chrono::sys_time<Duration>;

class Clock {
public:
    virtual ~Clock() = default;
    // Wall-clock time. It may jump, so it never orders edits.
    virtual Time now() const = 0;
    virtual Duration monotonic() const = 0;
};

// The clock and the randomness, passed in so that tests can replay a run exactly.
struct Environment {
    const Clock* clock;
    QRandomGenerator* random;

    static Environment system();
};

inline qint64 toMilliseconds(Time time) {
    return time.time_since_epoch().count();
}

inline Time fromMilliseconds(qint64 sinceEpoch) {
    return Time(Duration(sinceEpoch));
}

QDateTime toLocalTime(Time time);
QString toIsoUtc(Time time);

} // namespace satchel
