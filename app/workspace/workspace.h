#pragma once

#include "app/account/account_service.h"
#include "app/account/settings.h"
#include "app/library/open_notes.h"
#include "app/workspace/profile_signals.h"
#include "sync/service/sync_service.h"

#include <QLockFile>

namespace satchel {

// A profile as the running app has it open: its library, sync, account and settings, wired together.
class Workspace : public QObject {
    Q_OBJECT

public:
    enum class Opening { Opened, AlreadyOpen };

    explicit Workspace(const Profile& profile);

    // Where the profile already has a window, that one is raised instead.
    void open(const std::function<void(Result<Opening>)>& done);

    LibraryThread& library() { return library_; }
    OpenNotes& notes() { return notes_; }
    AccountService& account() { return account_; }
    SyncService& sync() { return sync_; }

    const Settings& settings() const { return settings_; }
    void changeSettings(const std::function<void(Settings&)>& change);
    void setWorkingOffline(bool offline);

    void windowActivated();

signals:
    // By this window, by sync, or by another process.
    void libraryChanged();
    void raiseRequested();
    void failed(const satchel::Error& error);

private:
    void start();

    Profile profile_;
    Settings settings_;
    // Before the thread, so that it is held until the last write has ended.
    QLockFile windowLock_;
    LibraryThread library_;
    OpenNotes notes_;
    AccountService account_;
    SyncService sync_;
    std::optional<ProfileSignals> signals_;
};

} // namespace satchel
