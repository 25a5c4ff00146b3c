#include "app/workspace/profile_signals.h"

#include <QFile>

namespace satchel {
namespace {

QString pathOf(const Profile& profile, ProfileSignal signal) {
    return profile.folder() +
           (signal == ProfileSignal::StoreChanged ? "/changed.signal"_L1 : "/raise.signal"_L1);
}

} // namespace

void sendSignal(const Profile& profile, ProfileSignal signal) {
    QFile file(pathOf(profile, signal));
    if (!file.open(QIODevice::WriteOnly) || !file.putChar('\n') || !file.flush()) {
        qWarning("Cannot write %s: %s", qUtf8Printable(file.fileName()), qUtf8Printable(file.errorString()));
    }
}

ProfileSignals::ProfileSignals(const Profile& profile) {
    for (const ProfileSignal signal : {ProfileSignal::StoreChanged, ProfileSignal::RaiseWindow}) {
        // Only a file that exists can be watched.
        if (!QFile::exists(pathOf(profile, signal))) {
            sendSignal(profile, signal);
        }
        watcher_.addPath(pathOf(profile, signal));
    }
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this,
            [this, changed = pathOf(profile, ProfileSignal::StoreChanged)](const QString& path) {
                path == changed ? emit storeChanged() : emit raiseRequested();
            });
}

} // namespace satchel
