#include "sync/support/guarded_files.h"

#include "sync/support/durable_files.h"

#include <QDir>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <csignal>
#include <cstdio>

#include <fcntl.h>
#include <unistd.h>
#endif

namespace satchel {
namespace {

#ifndef Q_OS_WIN
enum class Renaming { IfFree, Exchange };

std::error_code renameInOneStep(const QString& from, const QString& to, Renaming how) {
    const QByteArray source = QFile::encodeName(from);
    const QByteArray target = QFile::encodeName(to);
#ifdef Q_OS_MACOS
    const int failure = renamex_np(source.constData(), target.constData(),
                                   how == Renaming::IfFree ? RENAME_EXCL : RENAME_SWAP);
#else
    const int failure = renameat2(AT_FDCWD, source.constData(), AT_FDCWD, target.constData(),
                                  how == Renaming::IfFree ? RENAME_NOREPLACE : RENAME_EXCHANGE);
#endif
    if (failure == 0) {
        return {};
    }
    const bool isUnknown = errno == EINVAL || errno == ENOSYS || errno == ENOTSUP;
    return isUnknown ? std::make_error_code(std::errc::not_supported)
                     : std::error_code(errno, std::generic_category());
}
#endif

} // namespace

std::error_code renameIfFree(const QString& from, const QString& to) {
#ifdef Q_OS_WIN
    const bool isMoved = MoveFileExW(QDir::toNativeSeparators(from).toStdWString().c_str(),
                                     QDir::toNativeSeparators(to).toStdWString().c_str(), 0) != 0;
    return isMoved ? std::error_code()
                   : std::error_code(static_cast<int>(GetLastError()), std::system_category());
#else
    const std::error_code failure = renameInOneStep(from, to, Renaming::IfFree);
    if (failure != std::errc::not_supported) {
        return failure;
    }
    const QFileInfo taken(to);
    return taken.exists() || taken.isSymLink() ? std::make_error_code(std::errc::file_exists)
                                               : replaceFile(from, to);
#endif
}

std::error_code exchangeFiles([[maybe_unused]] const QString& one, [[maybe_unused]] const QString& other) {
#ifdef Q_OS_WIN
    return std::make_error_code(std::errc::not_supported);
#else
    return renameInOneStep(one, other, Renaming::Exchange);
#endif
}

std::optional<bool> isOpenForWriting([[maybe_unused]] const QString& path) {
#ifdef Q_OS_LINUX
    QFile file(path);
    // The lease is refused while there is a writer. One that comes before it ends raises this signal, which
    // is ignored, in place of SIGIO, which would end the process.
    if (!file.open(QIODevice::ReadOnly) || fcntl(file.handle(), F_SETSIG, SIGURG) != 0) {
        return std::nullopt;
    }
    if (fcntl(file.handle(), F_SETLEASE, F_RDLCK) == 0) {
        return false;
    }
    return errno == EAGAIN ? std::optional(true) : std::nullopt;
#else
    return std::nullopt;
#endif
}

} // namespace satchel
