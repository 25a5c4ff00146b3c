#include "sync/remotes/folder/folder_storage.h"

#include "sync/remotes/files/file_names.h"
#include "sync/remotes/folder/placeholders.h"
#include "sync/support/output_file.h"

#include <QDir>
#include <QStorageInfo>
#include <QThread>

namespace satchel {
namespace {

namespace fs = std::filesystem;

// Files come in bursts.
constexpr Duration settlingTime = 300ms;
// Shares and some file systems tell of no change.
constexpr Duration folderPollInterval = 30s;

// Not by QDir, which gives an empty list for a folder that it cannot read.
Reply<std::optional<Directory>> listFolder(const QString& folder, const QString& place) {
    fetchOnlineOnlyFilesOnThisThread();
    Directory entries;
    std::error_code failure;
    for (fs::directory_iterator at(QFileInfo(folder).filesystemFilePath(), failure);
         !failure && at != fs::directory_iterator(); at.increment(failure)) {
        const QFileInfo file(at->path());
        if (const auto name = file.isFile() ? nameBehindPlaceholder(file.fileName()) : std::nullopt) {
            if (!QFileInfo::exists(folder + u'/' + *name)) {
                // Of Satchel's names, only those of folders have no dot.
                entries.push_back({.name = *name, .isFolder = !name->contains(u'.'), .isPlaceholder = true});
            }
        } else if (isEmptyPlaceholder(file)) {
            entries.push_back({.name = file.fileName(), .isPlaceholder = true});
        } else if (file.exists()) {
            const qint64 modified = file.lastModified().toMSecsSinceEpoch();
            entries.push_back({file.fileName(), file.isDir(), file.size(), QString::number(modified), false,
                               fromMilliseconds(modified)});
        }
    }
    if (failure == std::errc::no_such_file_or_directory) {
        return placeholderFor(folder) ? Reply<std::optional<Directory>>(notDownloaded(place))
                                      : std::optional<Directory>();
    }
    return failure ? Reply<std::optional<Directory>>(blocked(cannotRead(folder, reasonOf(failure))))
                   : std::optional(entries);
}

Reply<std::optional<QByteArray>> readWhole(const QString& path, const QString& place) {
    fetchOnlineOnlyFilesOnThisThread();
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if ((bytes.size() < file.size() && isOnlineOnly(path)) || isEmptyPlaceholder(QFileInfo(path))) {
        return notDownloaded(place);
    }
    if (file.error() == QFile::NoError) {
        return std::optional(bytes);
    }
    if (file.exists()) {
        return blocked(cannotRead(path, file.errorString()));
    }
    return placeholderFor(path) ? Reply<std::optional<QByteArray>>(notDownloaded(place))
                                : std::optional<QByteArray>();
}

// Removing a placeholder removes the file from the cloud.
Status removeWhole(const QString& path) {
    const auto placeholder = placeholderFor(path);
    const Status removed = placeholder ? removeFile(*placeholder) : Done{};
    return removed ? removeFile(path) : removed;
}

Status writeWhole(const QString& path, const QByteArray& bytes) {
    OutputFile file(path, Readers::Usual, OutputFile::Naming::AtOnce);
    const Status written = file.write(bytes);
    return written ? file.commit() : written;
}

} // namespace

FolderStorage::FolderStorage(QString root) : root_(std::move(root)) {
    wake_.setSingleShot(true);
    QObject::connect(
        &wake_, &QTimer::timeout, &wake_,
        [this] {
            hasChanged_ = false;
            std::exchange(waiting_, {})();
        },
        Qt::QueuedConnection);
}

QString FolderStorage::place() const {
    return QDir::toNativeSeparators(root_);
}

void FolderStorage::list(const QString& folder, ReplyHandler<std::optional<Directory>> handler) {
    disk_.run([path = fullPath(folder), shown = place()] { return listFolder(path, shown); }, handler);
}

void FolderStorage::get(const QString& path, ReplyHandler<std::optional<QByteArray>> handler) {
    disk_.run([file = fullPath(path), shown = place()] { return readWhole(file, shown); }, handler);
}

void FolderStorage::put(const QString& path, const QByteArray& bytes, ReplyHandler<Done> handler) {
    change([file = fullPath(path), bytes] { return writeWhole(file, bytes); }, handler);
}

void FolderStorage::move(const QString& from, const QString& to, const ReplyHandler<Done>& handler) {
    change([source = fullPath(from), target = fullPath(to)] { return renameDurably(source, target); },
           handler);
}

void FolderStorage::remove(const QString& path, ReplyHandler<Done> handler) {
    change([file = fullPath(path)] { return removeWhole(file); }, handler);
}

void FolderStorage::makeFolder(const QString& folder, ReplyHandler<Done> handler) {
    disk_.run(
        [target = QFileInfo(fullPath(folder))]() -> Reply<Done> {
            // Never its parents: they may be where a drive belongs.
            std::error_code failure;
            fs::create_directory(target.filesystemFilePath(), failure);
            if (failure == std::errc::no_such_file_or_directory) {
                return missingFolder(QDir::toNativeSeparators(target.path()));
            }
            return failure ? Reply<Done>(blocked(cannotWrite(target.filePath(), reasonOf(failure)))) : Done{};
        },
        handler);
}

void FolderStorage::freeSpace(std::function<void(std::optional<qint64>)> handler) {
    disk_.run(
        [root = root_] {
            // Some shares report zero, whatever they have.
            const qint64 bytes = QStorageInfo(root).bytesAvailable();
            return bytes > 0 ? std::optional(bytes) : std::nullopt;
        },
        handler);
}

void FolderStorage::change(const std::function<Status()>& work, const ReplyHandler<Done>& handler) {
    disk_.run(
        [work, root = root_, shown = place()]() -> Reply<Done> {
            Status done = work();
#ifdef Q_OS_WIN
            // A sync program or a virus scanner opens each new file, which then cannot be moved or removed.
            for (int tries = 1; !done && tries < 5; ++tries) {
                QThread::msleep(100 * tries);
                done = work();
            }
#endif
            if (done) {
                return Done{};
            }
            return QFileInfo::exists(root) ? blocked(done.error()) : missingFolder(shown);
        },
        handler);
}

void FolderStorage::waitForChange(const std::function<void()>& changed) {
    waiting_ = changed;
    wake_.start(folderPollInterval);
    if (!watcher_) {
        QObject::connect(&watcher_.emplace(), &QFileSystemWatcher::directoryChanged, &wake_,
                         [this] { wakeSoon(); });
    }
    // A folder that was replaced is no longer watched. What came before the watch is looked for once.
    for (const QString& folder : {root_, fullPath(packsFolder)}) {
        hasChanged_ = (!watcher_->directories().contains(folder) && QFileInfo::exists(folder) &&
                       watcher_->addPath(folder)) ||
                      hasChanged_;
    }
    if (hasChanged_) {
        wakeSoon();
    }
}

void FolderStorage::wakeSoon() {
    hasChanged_ = true;
    if (wake_.isActive() && wake_.intervalAsDuration() > settlingTime) {
        wake_.start(settlingTime);
    }
}

} // namespace satchel
