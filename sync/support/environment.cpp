#include "sync/support/environment.h"

namespace satchel {
namespace {

class SystemClock final : public Clock {
public:
    Time now() const override { return std::chrono::floor<Duration>(std::chrono::system_clock::now()); }
    Duration monotonic() const override {
        return std::chrono::floor<Duration>(std::chrono::steady_clock::now().time_since_epoch());
    }
};

} // namespace

Environment Environment::system() {
    static const SystemClock clock;
    return {&clock, QRandomGenerator::system()};
}

QDateTime toLocalTime(Time time) {
    return QDateTime::fromMSecsSinceEpoch(toMilliseconds(time));
}

QString toIsoUtc(Time time) {
    return toLocalTime(time).toUTC().toString(Qt::ISODateWithMs);
}

} // namespace satchel
