#include "app/workspace/daily_backup.h"

namespace satchel {

DailyBackup::DailyBackup(const Profile& profile) {
    pool_.setMaxThreadCount(1);
    const auto backUp = [this, profile] {
        pool_.start([this, profile] {
            if (const Status done = backUpIfDue(profile); !done) {
                QMetaObject::invokeMethod(this, [this, error = done.error()] { emit failed(error); });
            }
        });
    };
    connect(&timer_, &QTimer::timeout, this, backUp);
    timer_.start(1h);
    backUp();
}

} // namespace satchel
