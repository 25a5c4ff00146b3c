#include "sync/service/file_lock.h"

#include <QFile>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <cerrno>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace satchel {

FileLock::Attempt FileLock::take() {
    if (handle_) {
        return Attempt::Taken;
    }
#ifdef Q_OS_WIN
    HANDLE file = CreateFileW(path_.toStdWString().c_str(), GENERIC_WRITE, /*dwShareMode=*/0, nullptr,
                              OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        return GetLastError() == ERROR_SHARING_VIOLATION ? Attempt::HeldByAnother : Attempt::Impossible;
    }
    handle_ = reinterpret_cast<qintptr>(file);
#else
    // Read-only is enough for flock, and closing it then tells no file watcher of a change.
    const int file = ::open(QFile::encodeName(path_).constData(), O_RDONLY | O_CREAT | O_CLOEXEC, 0600);
    if (file < 0) {
        return Attempt::Impossible;
    }
    if (::flock(file, LOCK_EX | LOCK_NB) != 0) {
        const bool isHeld = errno == EWOULDBLOCK;
        ::close(file);
        return isHeld ? Attempt::HeldByAnother : Attempt::Impossible;
    }
    handle_ = file;
#endif
    return Attempt::Taken;
}

void FileLock::release() {
    if (const auto handle = std::exchange(handle_, std::nullopt)) {
#ifdef Q_OS_WIN
        // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives the handle as a number.
        CloseHandle(reinterpret_cast<HANDLE>(*handle));
#else
        ::close(static_cast<int>(*handle));
#endif
    }
}

} // namespace satchel
