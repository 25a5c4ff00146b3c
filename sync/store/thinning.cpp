#include "sync/store/thinning.h"

#include <set>

namespace satchel {
namespace {

using std::chrono::days;

constexpr qint64 mostRecentBytes = qint64{4} << 20;
constexpr Duration recentAge = days(1);

// Each divides the next, so that what one keeps includes what the next will.
Duration spacingAt(Duration age) {
    return age < 1h ? 1min : age < days(1) ? 15min : age < days(7) ? 1h : age < days(90) ? days(1) : days(7);
}

} // namespace

RevisionIds obsoleteVersions(std::span<const Version> versions, Time now, int mostRecent) {
    RevisionIds obsolete;
    std::set<std::tuple<std::optional<DeviceId>, Duration, qint64>> filled;
    int recent = 0;
    qint64 recentBytes = 0;
    for (const Version& version : versions) {
        const Duration age = now - version.time;
        const Duration spacing = spacingAt(age);
        const bool isLastOfPeriod =
            filled.emplace(version.device, spacing, version.time.time_since_epoch() / spacing).second;
        if (isLastOfPeriod || version.keep == Keep::Always ||
            (version.keep == Keep::Landmark && age < landmarkLifetime)) {
            continue;
        }
        const bool isDraft = version.origin == Origin::Typing && !version.wasSent;
        recent += isDraft ? 0 : 1;
        recentBytes += isDraft ? 0 : version.bytes;
        if (isDraft || age >= recentAge || recent > mostRecent || recentBytes > mostRecentBytes) {
            obsolete.push_back(version.id);
        }
    }
    return obsolete;
}

bool isContinuedBy(const Version& version, const Version& next) {
    using std::chrono::minutes;
    return version.origin == Origin::Typing && next.origin == Origin::Typing && version.keep == Keep::ByAge &&
           version.device == next.device && floor<minutes>(version.time) == floor<minutes>(next.time);
}

} // namespace satchel
