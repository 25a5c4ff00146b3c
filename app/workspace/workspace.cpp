#include "app/workspace/workspace.h"

#include "app/backup/backups.h"
#include "app/service/late_binding.h"
#include "app/service/note_kinds.h"

#include <QDeadlineTimer>
#include <QFileInfo>

namespace satchel {
namespace {

constexpr Duration raisePatience = 5s;

// Rebuilding the derived tables needs room. Returns whether a backup gave way.
bool makeRoomToOpen(const Profile& profile) {
    const size_t before = listBackups(profile).size();
    makeRoom(profile, 2 * QFileInfo(profile.database()).size());
    return listBackups(profile).size() < before;
}

} // namespace

Workspace::Workspace(const Profile& profile, const LaunchRequest& request)
    : profile_(profile), request_(request), settings_(Settings::load(profile.settings())),
      windowLock_(profile.windowLock()), library_(profile.database()), notes_(library_),
      account_(profile.secrets(), library_),
      sync_(profile.database(), *library_.kinds(), std::bind_front(&AccountService::readSecrets, &account_)),
      folders_(profile.database(), library_), indexer_(profile.database(), library_) {}

Result<Workspace::Opening> Workspace::claimProfile(IfOpen ifOpen) {
    if (const Status prepared = profile_.prepare(); !prepared) {
        return prepared.error();
    }
    // Where the lock cannot be made at all, the database is about to say why.
    const auto isTaken = [this] { return windowLock_.take() == FileLock::Attempt::HeldByAnother; };
    if (ifOpen == IfOpen::Raise && isTaken()) {
        if (const Status left = request_.leaveIn(profile_); !left) {
            return left.error();
        }
        FileSignal::send(profile_.database(), FileSignal::Name::RaiseWindow);
        // The other process may be just ending, and then this one has to show the window.
        const QDeadlineTimer deadline(raisePatience);
        while (FileSignal::isPending(profile_.database(), FileSignal::Name::RaiseWindow) && isTaken() &&
               !deadline.hasExpired()) {
            QThread::msleep(20);
        }
    }
    if (isTaken()) {
        return Opening::AlreadyOpen;
    }
    // One that no process has taken is out of date.
    const auto stale = LaunchRequest::takeFrom(profile_);
    return stale ? Result<Opening>(Opening::Opened) : stale.error();
}

void Workspace::open(IfOpen ifOpen, const std::function<void(Result<Opening>)>& done) {
    const auto conclude = [this, ifOpen, done](const Result<Opening>& opened) {
        if (opened) {
            start();
        } else if (opened.error().cause == Cause::DiskFull) {
            library_.runOnThread([profile = profile_] { return makeRoomToOpen(profile); }, this,
                                 [this, ifOpen, done, opened](bool hasMoreRoom) {
                                     if (hasMoreRoom) {
                                         open(ifOpen, done);
                                     } else {
                                         done(opened);
                                     }
                                 });
            return;
        }
        done(opened);
    };
    library_.runOnThread([this, ifOpen] { return claimProfile(ifOpen); }, this,
                         [this, done, conclude](const Result<Opening>& claimed) {
                             if (!claimed || *claimed == Opening::AlreadyOpen) {
                                 done(claimed);
                                 return;
                             }
                             library_.read([](StoreTransaction& /*store*/) { return Opening::Opened; }, this,
                                           conclude);
                         });
}

void Workspace::listenForLaunches() {
    raise_.emplace(profile_.database(), FileSignal::Name::RaiseWindow);
    connect(&*raise_, &FileSignal::received, this, [this] {
        // One signal may be received twice, and would then raise the main window over a capture.
        if (std::exchange(isAnsweringLaunch_, true)) {
            return;
        }
        library_.runOnThread([profile = profile_] { return LaunchRequest::takeFrom(profile); }, this,
                             [this](const Result<LaunchRequest>& request) {
                                 emit raiseRequested(request ? *request : LaunchRequest());
                                 raise_->acknowledge();
                                 isAnsweringLaunch_ = false;
                                 if (!request) {
                                     emit failed(request.error());
                                 }
                             });
    });
}

void Workspace::startReminders() {
    reminders_.emplace(library_, settings_.remindedUntil);
    connect(&*reminders_, &Reminders::failed, this, &Workspace::failed);
    connect(&*reminders_, &Reminders::due, this, [this](const std::vector<ListedTask>& tasks, Time now) {
        changeSettings([now](Settings& settings) { settings.remindedUntil = now; });
        emit tasksDue(tasks);
    });
}

void Workspace::start() {
    listenForLaunches();
    startReminders();
    connect(&indexer_, &SearchIndexer::failed, this, &Workspace::failed);
    connect(&library_, &LibraryService::written, this, [this] { sync_.request(Trigger::Edit); });
    connect(&library_, &LibraryService::foundDamaged, this, &Workspace::foundDamaged);
    connect(&library_, &LibraryService::failed, this, &Workspace::failed);
    connect(&sync_, &SyncService::storeChanged, &library_, &LibraryService::lookForChanges);
    library_.lookForChanges();
    connect(&maintenance_.emplace(profile_, library_), &ProfileMaintenance::failed, this,
            [this](const Error& error) {
                if (error.cause == Cause::Damaged) {
                    emit foundDamaged(error);
                } else {
                    emit failed(error);
                }
            });
    connect(&*maintenance_, &ProfileMaintenance::libraryWritten, this,
            [this] { sync_.request(Trigger::Edit); });
    connect(&notes_, &OpenNotes::failingChanged, this, [this] {
        // The save is tried again by itself.
        library_.runOnThread([profile = profile_] { return makeRoom(profile); }, this,
                             [](bool /*hasRoom*/) {});
    });
    connect(&folders_, &FolderService::libraryWritten, this, [this] { sync_.request(Trigger::Edit); });
    connect(&folders_, &FolderService::failed, this, &Workspace::failed);
    folders_.lookAgain();
    bindLinksAfterSync(sync_, library_);
    sync_.keepRunning();
}

void Workspace::changeSettings(const std::function<void(Settings&)>& change) {
    const Settings former = settings_;
    change(settings_);
    if (settings_ == former) {
        return;
    }
    emit settingsChanged();
    library_.runOnThread([settings = settings_, path = profile_.settings()] { return settings.save(path); },
                         this,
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

void Workspace::shutLockedNotes() {
    // Text that cannot be saved now stays in its editor, and is sealed without the key later.
    notes_.saveAll(this, [this](const Status& /*saved*/) { library_.setLockKeys({}); });
}

void Workspace::windowActivated() {
    library_.lookForChanges();
    folders_.lookAgain();
    sync_.request(Trigger::WindowActivated);
}

} // namespace satchel
