#include "app/workspace/workspace.h"

#include "app/library/note_kinds.h"

namespace satchel {

Workspace::Workspace(const Profile& profile)
    : profile_(profile), settings_(Settings::load(profile.settings())), windowLock_(profile.windowLock()),
      library_(profile.database()), notes_(library_), account_(profile.secrets(), library_),
      sync_(profile.database(), noteKinds(), std::bind_front(&AccountService::readToken, &account_)) {}

void Workspace::open(const std::function<void(Result<Opening>)>& done) {
    const auto claim = [this]() -> Result<Opening> {
        if (const Status prepared = profile_.prepare(); !prepared) {
            return prepared.error();
        }
        // Where the lock cannot be written at all, the database is about to say why.
        if (windowLock_.tryLock() || windowLock_.error() != QLockFile::LockFailedError) {
            return Opening::Opened;
        }
        sendSignal(profile_, ProfileSignal::RaiseWindow);
        return Opening::AlreadyOpen;
    };
    library_.run(claim, this, [this, done](const Result<Opening>& claimed) {
        if (!claimed || *claimed == Opening::AlreadyOpen) {
            done(claimed);
            return;
        }
        library_.read([](StoreTransaction& /*store*/) { return Opening::Opened; }, this,
                      [this, done](const Result<Opening>& opened) {
                          if (opened) {
                              start();
                          }
                          done(opened);
                      });
    });
}

void Workspace::start() {
    const auto changedHere = [this] {
        emit libraryChanged();
        sync_.request(Trigger::Edit);
    };
    signals_.emplace(profile_);
    connect(&*signals_, &ProfileSignals::storeChanged, this, changedHere);
    connect(&*signals_, &ProfileSignals::raiseRequested, this, &Workspace::raiseRequested);
    connect(&library_, &LibraryThread::written, this, changedHere);
    connect(&sync_, &SyncService::storeChanged, this, &Workspace::libraryChanged);
    connect(this, &Workspace::libraryChanged, &notes_, &OpenNotes::refresh);
    if (settings_.workOffline) {
        sync_.setPaused(true);
    }
    sync_.keepRunning();
}

void Workspace::changeSettings(const std::function<void(Settings&)>& change) {
    const Settings former = settings_;
    change(settings_);
    if (settings_ == former) {
        return;
    }
    library_.run([settings = settings_, path = profile_.settings()] { return settings.save(path); }, this,
                 [this](const Status& saved) {
                     if (!saved) {
                         emit failed(saved.error());
                     }
                 });
}

void Workspace::setWorkingOffline(bool offline) {
    changeSettings([offline](Settings& settings) { settings.workOffline = offline; });
    sync_.setPaused(offline);
}

void Workspace::windowActivated() {
    emit libraryChanged();
    sync_.request(Trigger::WindowActivated);
}

} // namespace satchel
