#include "app/workspace/workspace.h"

#include "app/library/note_kinds.h"

#include <QDeadlineTimer>

namespace satchel {
namespace {

constexpr Duration raisePatience = 5s;

} // namespace

Workspace::Workspace(const Profile& profile)
    : profile_(profile), settings_(Settings::load(profile.settings())), windowLock_(profile.windowLock()),
      library_(profile.database()), notes_(library_), account_(profile.secrets(), library_),
      sync_(profile.database(), noteKinds(), std::bind_front(&AccountService::readSecrets, &account_)) {}

Result<Workspace::Opening> Workspace::claimProfile(IfOpen ifOpen) {
    if (const Status prepared = profile_.prepare(); !prepared) {
        return prepared.error();
    }
    // Where the lock cannot be made at all, the database is about to say why.
    const auto isTaken = [this] { return windowLock_.take() == FileLock::Attempt::HeldByAnother; };
    if (ifOpen == IfOpen::Raise && isTaken()) {
        FileSignal::send(profile_.database(), FileSignal::Name::RaiseWindow);
        // The other process may be just ending, and then this one has to show the window.
        const QDeadlineTimer deadline(raisePatience);
        while (FileSignal::isPending(profile_.database(), FileSignal::Name::RaiseWindow) && isTaken() &&
               !deadline.hasExpired()) {
            QThread::msleep(20);
        }
    }
    return isTaken() ? Opening::AlreadyOpen : Opening::Opened;
}

void Workspace::open(IfOpen ifOpen, const std::function<void(Result<Opening>)>& done) {
    library_.run([this, ifOpen] { return claimProfile(ifOpen); }, this,
                 [this, done](const Result<Opening>& claimed) {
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
    raise_.emplace(profile_.database(), FileSignal::Name::RaiseWindow);
    connect(&*raise_, &FileSignal::received, this, [this] {
        emit raiseRequested();
        raise_->acknowledge();
    });
    connect(&library_, &LibraryThread::written, this, [this] {
        emit libraryChanged();
        sync_.request(Trigger::Edit);
    });
    connect(&library_, &LibraryThread::foundDamaged, this, &Workspace::foundDamaged);
    connect(&sync_, &SyncService::storeChanged, this, &Workspace::libraryChanged);
    connect(this, &Workspace::libraryChanged, &notes_, &OpenNotes::refresh);
    connect(&housekeeping_.emplace(profile_), &Housekeeping::failed, this, [this](const Error& error) {
        if (error.cause == Cause::Damaged) {
            emit foundDamaged(error);
        } else {
            emit failed(error);
        }
    });
    sync_.keepRunning();
}

void Workspace::changeSettings(const std::function<void(Settings&)>& change) {
    const Settings former = settings_;
    change(settings_);
    if (settings_ == former) {
        return;
    }
    emit settingsChanged();
    library_.run([settings = settings_, path = profile_.settings()] { return settings.save(path); }, this,
                 [this](const Status& saved) {
                     if (!saved) {
                         emit failed(saved.error());
                     }
                 });
}

void Workspace::setPause(bool Pauses::* which, bool on) {
    const auto change = [which, on](StoreTransaction& store) {
        Pauses pauses = loadPauses(store.sql);
        pauses.*which = on;
        savePauses(store.sql, pauses);
    };
    library_.write(change, this, [this](const Status& changed) {
        if (changed) {
            // Another process may be the one that is syncing.
            FileSignal::send(profile_.database(), FileSignal::Name::Edited);
        } else {
            emit failed(changed.error());
        }
    });
}

void Workspace::windowActivated() {
    emit libraryChanged();
    sync_.request(Trigger::WindowActivated);
}

} // namespace satchel
