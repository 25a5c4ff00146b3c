#include "sync/remotes/files/folder_storage.h"

#include "sync/support/durable_files.h"

#include <QDir>

namespace satchel {
namespace {

namespace fs = std::filesystem;

// Files come in bursts.
constexpr Duration settlingTime = 300ms;

QString reasonOf(const std::error_code& failure) {
    return QString::fromStdString(failure.message());
}

// Not by QDir, which gives an empty list for a folder that it cannot read.
Reply<std::optional<Directory>> listFolder(const QString& folder) {
    Directory entries;
    std::error_code failure;
    for (fs::directory_iterator at(QFileInfo(folder).filesystemFilePath(), failure);
         !failure && at != fs::directory_iterator(); at.increment(failure)) {
        if (const QFileInfo file(at->path()); file.exists()) {
            entries.push_back({file.fileName(), file.isDir(), file.size(),
                               QString::number(file.lastModified().toMSecsSinceEpoch())});
        }
    }
    if (failure == std::errc::no_such_file_or_directory) {
        return std::optional<Directory>();
    }
    return failure ? Reply<std::optional<Directory>>(blocked(cannotRead(folder, reasonOf(failure))))
                   : std::optional(entries);
}

Reply<std::optional<QByteArray>> readWhole(const QString& path) {
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() == QFile::NoError) {
        return std::optional(bytes);
    }
    return file.exists() ? Reply<std::optional<QByteArray>>(blocked(cannotRead(path, file.errorString())))
                         : std::optional<QByteArray>();
}

Status writeWhole(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    const Status written = file.open(QIODevice::WriteOnly)
                               ? writeAll(file, bytes)
                               : cannotWrite(QFileInfo(path).path(), file.errorString());
    return written ? makeDurable(file) : written;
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
    disk_.run([path = fullPath(folder)] { return listFolder(path); }, handler);
}

void FolderStorage::get(const QString& path, ReplyHandler<std::optional<QByteArray>> handler) {
    disk_.run([file = fullPath(path)] { return readWhole(file); }, handler);
}

void FolderStorage::put(const QString& path, const QByteArray& bytes, ReplyHandler<Done> handler) {
    change([file = fullPath(path), bytes] { return writeWhole(file, bytes); }, handler);
}

void FolderStorage::move(const QString& from, const QString& to, ReplyHandler<Done> handler) {
    change([source = fullPath(from), target = fullPath(to)] { return renameDurably(source, target); },
           handler);
}

void FolderStorage::remove(const QString& path, ReplyHandler<Done> handler) {
    change([file = fullPath(path)] { return removeFile(file); }, handler);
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

void FolderStorage::change(const std::function<Status()>& work, const ReplyHandler<Done>& handler) {
    disk_.run(
        [work, root = root_, shown = place()]() -> Reply<Done> {
            const Status done = work();
            if (done) {
                return Done{};
            }
            return QFileInfo::exists(root) ? blocked(done.error()) : missingFolder(shown);
        },
        handler);
}

void FolderStorage::waitForChange(std::function<void()> changed) {
    waiting_ = std::move(changed);
    // Shares and some file systems tell of no change.
    wake_.start(storagePollInterval);
    if (!watcher_) {
        QObject::connect(&watcher_.emplace(), &QFileSystemWatcher::directoryChanged, &wake_,
                         [this] { wakeSoon(); });
    }
    // A folder that was replaced is no longer watched. What came before the watch is looked for once.
    if ((watcher_->directories().isEmpty() && watcher_->addPath(root_)) || hasChanged_) {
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
