#include "sync/support/output_file.h"

#include <QFileInfo>
#include <QUuid>

#include <set>
#include <system_error>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace satchel {
namespace {

constexpr auto ownerOnly = QFile::ReadOwner | QFile::WriteOwner;

// With more, one flush of the whole drive is much quicker than one for each.
constexpr size_t fewFiles = 8;

std::optional<QString> reasonIf(bool failed) {
    return failed ? std::optional(reasonOf({errno, std::generic_category()})) : std::nullopt;
}

// Why the bytes are not on the disk, if they are not.
std::optional<QString> flushToDisk(const QFile& file) {
#ifdef Q_OS_WIN
    const int failure = _commit(file.handle());
#elif defined(Q_OS_MACOS)
    // There fsync leaves the data in the drive's cache. It is all that a network volume offers.
    const int failure = fcntl(file.handle(), F_FULLFSYNC) == 0 ? 0 : fsync(file.handle());
#else
    const int failure = fsync(file.handle());
#endif
    return reasonIf(failure != 0);
}

void startFlushing([[maybe_unused]] const QFile& file) {
#ifdef Q_OS_LINUX
    // Only a hint. The flush that follows reports any failure.
    sync_file_range(file.handle(), 0, 0, SYNC_FILE_RANGE_WRITE);
#endif
}

// For one of many files. They wait in the drive's cache until the last.
std::optional<QString> flushAmongOthers(const QFile& file, [[maybe_unused]] bool isLast) {
#ifdef Q_OS_LINUX
    constexpr int writeAndWait =
        SYNC_FILE_RANGE_WAIT_BEFORE | SYNC_FILE_RANGE_WRITE | SYNC_FILE_RANGE_WAIT_AFTER;
    if (sync_file_range(file.handle(), 0, 0, writeAndWait) != 0) {
        return errno == ENOSYS ? flushToDisk(file) : reasonIf(true);
    }
    return reasonIf(isLast && syncfs(file.handle()) != 0);
#elif defined(Q_OS_MACOS)
    return isLast ? flushToDisk(file) : reasonIf(fsync(file.handle()) != 0);
#else
    return flushToDisk(file);
#endif
}

std::optional<QString> closeFile(QFile& file, const QDateTime& modified) {
    if (modified.isValid()) {
        file.setFileTime(modified, QFile::FileModificationTime);
    }
    file.unsetError();
    // Windows renames no open file.
    file.close();
    return file.error() == QFile::NoError ? std::nullopt : std::optional(file.errorString());
}

Status flushFolders(const std::set<QString>& folders, [[maybe_unused]] const QString& fileWithin) {
#ifdef Q_OS_LINUX
    if (QFile file(fileWithin); folders.size() > fewFiles && file.open(QIODevice::ReadOnly)) {
        const auto reason = reasonIf(syncfs(file.handle()) != 0);
        return reason ? cannotWrite(fileWithin, *reason) : Status(Done{});
    }
#endif
    for (const QString& folder : folders) {
        if (const Status flushed = flushFolder(folder); !flushed) {
            return flushed.error();
        }
    }
    return Done{};
}

} // namespace

OutputFile::OutputFile(QString path, Readers readers, Naming naming)
    : path_(std::move(path)), readers_(readers), naming_(naming) {}

OutputFile::~OutputFile() {
    if (ownsDraft_) {
        file_.remove();
    }
}

Status OutputFile::fail(const QString& reason) {
    failure_ = cannotWrite(naming_ == Naming::AtOnce ? QFileInfo(path_).path() : path_, reason);
    return *failure_;
}

Status OutputFile::open() {
    if (failure_) {
        return *failure_;
    }
    if (!target_.isEmpty()) {
        return Done{};
    }
    const QFileInfo former(path_);
    if (path_.isEmpty() || (former.exists() && !former.isWritable())) {
        return fail(reasonOf(std::make_error_code(path_.isEmpty() ? std::errc::no_such_file_or_directory
                                                                  : std::errc::permission_denied)));
    }
    isStream_ = former.exists() && !former.isFile();
    target_ = path_;
    if (former.isSymbolicLink() && !isStream_) {
        target_ = former.exists() ? former.canonicalFilePath() : former.symLinkTarget();
    }
    const bool isDirect = isStream_ || naming_ == Naming::AtOnce;
    // The draft's name is short, since the target's may be as long as a name can be.
    const QString draft = u"/.satchel-%1.tmp"_s.arg(QUuid::createUuid().toString(QUuid::Id128).first(12));
    file_.setFileName(isDirect ? target_ : QFileInfo(target_).path() + draft);
    const auto mode = QIODevice::Unbuffered | (isDirect ? QIODevice::WriteOnly : QIODevice::NewOnly);
    const bool keepsPermissions = readers_ == Readers::Usual && former.exists() && !isDirect;
    if (!(readers_ == Readers::Owner || keepsPermissions ? file_.open(mode, ownerOnly) : file_.open(mode))) {
        return fail(file_.errorString());
    }
    ownsDraft_ = !isStream_;
    if (keepsPermissions) {
        // A memory stick may have no permissions to set.
        file_.setPermissions(former.permissions() & ~(QFile::ReadUser | QFile::WriteUser | QFile::ExeUser));
    }
    return Done{};
}

Status OutputFile::write(QByteArrayView bytes) {
    if (const Status opened = open(); !opened) {
        return opened.error();
    }
    return writeAll(file_, bytes) ? Status(Done{}) : fail(file_.errorString());
}

Status OutputFile::flushAndClose() {
    if (const Status opened = open(); !opened || !file_.isOpen()) {
        return opened ? Status(Done{}) : opened.error();
    }
    if (const auto reason = isStream_ ? std::nullopt : flushToDisk(file_)) {
        return fail(*reason);
    }
    const auto reason = closeFile(file_, modified_);
    return reason ? fail(*reason) : Done{};
}

Status OutputFile::takePath() {
    if (ownsDraft_ && naming_ == Naming::WhenWhole) {
        if (const std::error_code failure = replaceFile(file_.fileName(), target_)) {
            return fail(reasonOf(failure));
        }
    }
    ownsDraft_ = false;
    return Done{};
}

Status OutputFile::commit() {
    const Status flushed = flushAndClose();
    if (const Status named = flushed ? takePath() : flushed; !named) {
        return named.error();
    }
    return isStream_ || naming_ == Naming::AtOnce ? Done{} : flushFolder(QFileInfo(target_).path());
}

Status OutputBatch::add(std::unique_ptr<OutputFile> file) {
    // Each is open, and macOS allows a process 256 open files.
    constexpr size_t groupSize = 100;
    if (const Status opened = file->open(); !opened) {
        return opened.error();
    }
    startFlushing(file->file_);
    files_.push_back(std::move(file));
    return files_.size() < groupSize ? Done{} : commit();
}

Status OutputBatch::commit() {
    const auto files = std::exchange(files_, {});
    for (const auto& file : files) {
        auto reason = files.size() > fewFiles ? flushAmongOthers(file->file_, file == files.back())
                                              : flushToDisk(file->file_);
        if (reason = reason ? reason : closeFile(file->file_, file->modified_); reason) {
            return file->fail(*reason);
        }
    }
    std::set<QString> folders;
    for (const auto& file : files) {
        if (const Status named = file->takePath(); !named) {
            return named.error();
        }
        folders.insert(QFileInfo(file->target_).path());
    }
    return files.empty() ? Done{} : flushFolders(folders, files.back()->target_);
}

Status saveFile(const QString& path, QByteArrayView bytes, Readers readers) {
    OutputFile file(path, readers);
    const Status written = file.write(bytes);
    return written ? file.commit() : written;
}

Status copyFile(const QString& from, const QString& to, Readers readers) {
    constexpr qint64 partBytes = 1 << 20;
    QFile source(from);
    if (!source.open(QIODevice::ReadOnly)) {
        return cannotRead(from, source.errorString());
    }
    OutputFile copy(to, readers);
    for (QByteArray part; !(part = source.read(partBytes)).isEmpty();) {
        if (const Status written = copy.write(part); !written) {
            return written.error();
        }
    }
    return source.error() == QFile::NoError ? copy.commit() : cannotRead(from, source.errorString());
}

Status writeInPlace(const QString& path, qint64 offset, QByteArrayView bytes, Flush flush) {
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite | QIODevice::Unbuffered, ownerOnly) || !file.seek(offset)) {
        return cannotWrite(path, file.errorString());
    }
    std::optional<QString> reason;
    if (!writeAll(file, bytes)) {
        reason = file.errorString();
    } else if (flush == Flush::ToDisk) {
        reason = flushToDisk(file);
    }
    if (reason) {
        file.resize(offset);
        return cannotWrite(path, *reason);
    }
    return Done{};
}

} // namespace satchel
