#pragma once

#include "app/account/account_service.h"
#include "app/backup/profile_maintenance.h"
#include "app/editing/open_notes.h"
#include "app/folder/folder_service.h"
#include "app/locks/lock_service.h"
#include "app/profile/settings.h"
#include "app/workspace/launch_request.h"
#include "app/workspace/reminders.h"
#include "app/workspace/search_indexer.h"
#include "sync/service/file_lock.h"
#include "sync/service/file_signal.h"
#include "sync/service/sync_service.h"

namespace satchel {

// A profile as the running app has it open: its library, sync, account and settings, wired together.
class Workspace : public QObject {
    Q_OBJECT

public:
    enum class Opening { Opened, AlreadyOpen };
    // What to do with the window of a process that has the profile open already.
    enum class IfOpen { Raise, Leave };

    // The request goes to a process whose window is raised.
    explicit Workspace(const Profile& profile, const LaunchRequest& request = {});

    void open(IfOpen ifOpen, const std::function<void(Result<Opening>)>& done);

    const Profile& profile() const { return profile_; }
    LibraryService& library() { return library_; }
    OpenNotes& notes() { return notes_; }
    AccountService& account() { return account_; }
    SyncService& sync() { return sync_; }
    LockService& locks() { return locks_; }
    // Only once it is open.
    ProfileMaintenance& maintenance() { return *maintenance_; }
    FolderService& folders() { return folders_; }
    SearchIndexer& indexer() { return indexer_; }

    const Settings& settings() const { return settings_; }
    void changeSettings(const std::function<void(Settings&)>& change);
    void setPause(bool Pauses::* which, bool on);

    void windowActivated();
    // Saves what was typed, and then forgets the keys of the locked notes.
    void shutLockedNotes();

signals:
    void settingsChanged();
    void raiseRequested(const satchel::LaunchRequest& request);
    void tasksDue(const std::vector<satchel::ListedTask>& tasks);
    void foundDamaged(const satchel::Error& error);
    void failed(const satchel::Error& error);

private:
    Result<Opening> claimProfile(IfOpen ifOpen);
    void start();
    void listenForLaunches();
    void startReminders();

    Profile profile_;
    LaunchRequest request_;
    Settings settings_;
    // Before the thread, so that it is held until the last write has ended.
    FileLock windowLock_;
    LibraryService library_;
    OpenNotes notes_;
    LockService locks_{library_};
    AccountService account_;
    SyncService sync_;
    FolderService folders_;
    SearchIndexer indexer_;
    std::optional<Reminders> reminders_;
    std::optional<FileSignal> raise_;
    bool isAnsweringLaunch_ = false;
    std::optional<ProfileMaintenance> maintenance_;
};

} // namespace satchel
