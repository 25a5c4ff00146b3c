#include "sync/support/durable_files.h"

#include <QDir>

#include <filesystem>

#ifndef Q_OS_WIN
#include <fcntl.h>
#include <unistd.h>
#endif

namespace satchel {

bool writeAll(QFile& file, QByteArrayView bytes) {
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0) {
            return false;
        }
        bytes = bytes.sliced(written);
    }
    return true;
}

std::error_code replaceFile(const QString& from, const QString& to) {
    std::error_code failure;
    std::filesystem::rename(QFileInfo(from).filesystemFilePath(), QFileInfo(to).filesystemFilePath(),
                            failure);
    return failure;
}

Status flushFolder([[maybe_unused]] const QString& folder) {
#ifndef Q_OS_WIN
    // A folder may be writable and not readable, and not every file system can flush one.
    if (const int handle = open(QFile::encodeName(folder).constData(), O_RDONLY | O_CLOEXEC); handle >= 0) {
        const int failure = fsync(handle) == 0 ? 0 : errno;
        close(handle);
        if (failure == EIO || failure == ENOSPC || failure == EDQUOT) {
            return cannotWrite(folder, reasonOf({failure, std::generic_category()}));
        }
    }
#endif
    return Done{};
}

Status renameDurably(const QString& from, const QString& to) {
    const QString folder = QFileInfo(to).path();
    const std::error_code failure = replaceFile(from, to);
    return failure ? cannotWrite(folder, reasonOf(failure)) : flushFolder(folder);
}

Status removeFile(const QString& path) {
    QFile file(path);
    return !file.exists() || file.remove() ? Status(Done{}) : cannotWrite(path, file.errorString());
}

void restrictToOwner([[maybe_unused]] const QString& path) {
#ifndef Q_OS_WIN
    namespace fs = std::filesystem;
    constexpr fs::perms others = fs::perms::group_all | fs::perms::others_all;
    const fs::path file = QFileInfo(path).filesystemFilePath();
    // A memory stick has no permissions to set.
    std::error_code ignored;
    if (const fs::file_status status = fs::status(file, ignored);
        fs::exists(status) && (status.permissions() & others) != fs::perms::none) {
        fs::permissions(file, others, fs::perm_options::remove, ignored);
    }
#endif
}

QString reasonOf(const std::error_code& failure) {
    return QString::fromStdString(failure.message());
}

Error cannotRead(const QString& path, const QString& reason) {
    return {Cause::Storage, Message::tr("Cannot read %1: %2").arg(QDir::toNativeSeparators(path), reason)};
}

Error cannotWrite(const QString& path, const QString& reason) {
    return {Cause::Storage, Message::tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(path), reason)};
}

} // namespace satchel
