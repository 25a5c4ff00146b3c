#include "sync/support/durable_files.h"

#include <QDir>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace satchel {

Status writeAll(QFile& file, QByteArrayView bytes) {
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0) {
            return cannotWrite(QFileInfo(file).path(), file.errorString());
        }
        bytes = bytes.sliced(written);
    }
    return Done{};
}

Status makeDurable(QFile& file) {
    if (!file.flush()) {
        return cannotWrite(QFileInfo(file).path(), file.errorString());
    }
#ifdef Q_OS_WIN
    const int failure = _commit(file.handle());
#elif defined(Q_OS_MACOS)
    // There fsync leaves the data in the drive's cache. It is all that a network volume offers.
    const int failure = fcntl(file.handle(), F_FULLFSYNC) == 0 ? 0 : fsync(file.handle());
#else
    const int failure = fsync(file.handle());
#endif
    return failure == 0 ? Status(Done{})
                        : cannotWrite(QFileInfo(file).path(),
                                      QString::fromStdString(std::generic_category().message(errno)));
}

namespace {

void makeNamesDurable([[maybe_unused]] const QString& folder) {
#ifndef Q_OS_WIN
    // Not every file system can do this for a folder, so a failure means nothing.
    if (const int handle = open(QFile::encodeName(folder).constData(), O_RDONLY); handle >= 0) {
        fsync(handle);
        close(handle);
    }
#endif
}

} // namespace

Error cannotWrite(const QString& path, const QString& reason) {
    return {Cause::Storage, Message::tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(path), reason)};
}

Status renameDurably(const QString& from, const QString& to) {
    // Unlike QFile's, this rename replaces a damaged copy in one step.
    const QFileInfo target(to);
    std::error_code failure;
    std::filesystem::rename(QFileInfo(from).filesystemFilePath(), target.filesystemFilePath(), failure);
    if (failure) {
        return cannotWrite(target.path(), QString::fromStdString(failure.message()));
    }
    makeNamesDurable(target.path());
    return Done{};
}

Status removeFile(const QString& path) {
    QFile file(path);
    return !file.exists() || file.remove() ? Status(Done{}) : cannotWrite(path, file.errorString());
}

Error cannotRead(const QString& path, const QString& reason) {
    return {Cause::Storage, Message::tr("Cannot read %1: %2").arg(QDir::toNativeSeparators(path), reason)};
}

} // namespace satchel
