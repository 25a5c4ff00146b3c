#include "app/folder/folder_watcher.h"

#include <QDir>

#ifdef Q_OS_LINUX
#include <QSocketNotifier>

#include <cstring>
#include <mutex>

#include <sys/inotify.h>
#include <unistd.h>
#else
#include <QFileSystemWatcher>
#endif

namespace satchel {

#ifdef Q_OS_LINUX

// For a folder, QFileSystemWatcher neither reports a write within a file, nor names the file that changed.
class FolderWatcher::System {
public:
    explicit System(FolderWatcher& owner) : owner_(owner) {
        if (handle_ >= 0) {
            connect(&notifier_.emplace(handle_, QSocketNotifier::Read), &QSocketNotifier::activated, &owner,
                    [this] { readEvents(); });
        }
    }
    ~System() {
        notifier_.reset();
        if (handle_ >= 0) {
            close(handle_);
        }
    }
    Q_DISABLE_COPY_MOVE(System)

    bool watch(const QString& folder) {
        constexpr uint32_t events = IN_MODIFY | IN_CLOSE_WRITE | IN_ATTRIB | IN_CREATE | IN_DELETE | IN_MOVE |
                                    IN_DELETE_SELF | IN_MOVE_SELF | IN_ONLYDIR | IN_DONT_FOLLOW;
        const std::scoped_lock lock(mutex_);
        const int watch = inotify_add_watch(handle_, QFile::encodeName(folder).constData(), events);
        if (watch >= 0) {
            folders_[watch] = folder;
        }
        return watch >= 0 || errno == ENOENT || errno == EACCES;
    }

private:
    void readEvents() {
        std::array<char, 1 << 16> buffer{};
        const ssize_t size = read(handle_, buffer.data(), buffer.size());
        QStringList paths;
        for (ssize_t at = 0; at < size;) {
            inotify_event event{};
            std::memcpy(&event, &buffer.at(at), sizeof event);
            const QString name = event.len > 0 ? QFile::decodeName(&buffer.at(at + sizeof event)) : QString();
            at += static_cast<ssize_t>(sizeof event + event.len);
            const std::scoped_lock lock(mutex_);
            if ((event.mask & IN_Q_OVERFLOW) != 0) {
                paths += QString();
            } else if (const auto folder = folders_.find(event.wd); folder != folders_.end()) {
                paths += name.isEmpty() ? folder->second : QString(folder->second + u'/' + name);
            }
            if ((event.mask & IN_IGNORED) != 0) {
                folders_.erase(event.wd);
            }
        }
        paths.removeDuplicates();
        for (const QString& path : std::as_const(paths)) {
            emit owner_.changed(path);
        }
    }

    FolderWatcher& owner_;
    int handle_ = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    std::optional<QSocketNotifier> notifier_;
    std::mutex mutex_;
    std::map<int, QString> folders_;
};

#else

// A folder's watch misses a write within a file, so the files have their own, as far as they go.
class FolderWatcher::System {
public:
    explicit System(FolderWatcher& owner) : owner_(owner) {
        connect(&watcher_, &QFileSystemWatcher::directoryChanged, &owner, &FolderWatcher::changed);
        connect(&watcher_, &QFileSystemWatcher::fileChanged, &owner, &FolderWatcher::changed);
    }

    bool watch(const QString& folder) {
        constexpr qsizetype mostFiles = 5000;
        QStringList paths{folder};
        for (const auto names = QDir(folder).entryList(QDir::Files); const QString& name : names) {
            paths += folder + u'/' + name;
        }
        const std::scoped_lock lock(mutex_);
        for (const QString& path : std::as_const(paths)) {
            if (known_.size() < mostFiles || path == folder) {
                known_.insert(path);
            }
        }
        const bool isAll =
            paths.removeIf([this](const QString& path) { return !known_.contains(path); }) == 0;
        QMetaObject::invokeMethod(&watcher_, [this, folder, paths] {
            // A file may have been written since it was read, and before its watch began.
            if (watcher_.addPaths(paths).size() < paths.size()) {
                emit owner_.changed(folder);
            }
        });
        return isAll;
    }

private:
    FolderWatcher& owner_;
    QFileSystemWatcher watcher_;
    std::mutex mutex_;
    QSet<QString> known_;
};

#endif

FolderWatcher::FolderWatcher() : system_(std::make_unique<System>(*this)) {}

FolderWatcher::~FolderWatcher() = default;

bool FolderWatcher::watch(const QString& folder) {
    return system_->watch(folder);
}

} // namespace satchel
