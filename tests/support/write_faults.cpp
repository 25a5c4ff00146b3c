// A library for LD_PRELOAD that fails one write, flush or rename, and says so on standard error.
//
// SATCHEL_FAULT_UNDER  Only calls on files whose path starts with this count, and writes to standard output.
// SATCHEL_FAULT_AT     The number of the call that fails, from 1.
// SATCHEL_FAULT_LASTS  If set, all later calls on those files fail too, as on a full disk.
// SATCHEL_FAULT_KILLS  If set, the process ends in the place of that call, as if it were killed.

#include <array>
#include <atomic>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdlib>
#include <string>

#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace {

std::string setting(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

std::string pathOf(int file) {
    if (file == STDOUT_FILENO) {
        return "stdout";
    }
    std::array<char, PATH_MAX> path{};
    const std::string link = "/proc/self/fd/" + std::to_string(file);
    syscall(SYS_readlinkat, AT_FDCWD, link.c_str(), path.data(), path.size() - 1);
    return path.data();
}

bool fails(const char* call, const std::string& path) {
    static std::atomic<long> count = 0;
    const bool lasts = !setting("SATCHEL_FAULT_LASTS").empty();
    if (path == "stdout" ? lasts : !path.starts_with(setting("SATCHEL_FAULT_UNDER"))) {
        return false;
    }
    const long number = ++count;
    const long first = std::stol(setting("SATCHEL_FAULT_AT"));
    if (number == first) {
        const std::string line = "fault " + std::string(call) + ' ' + path + '\n';
        syscall(SYS_write, STDERR_FILENO, line.data(), line.size());
        if (!setting("SATCHEL_FAULT_KILLS").empty()) {
            syscall(SYS_exit_group, 128 + SIGKILL);
        }
    }
    return number == first || (lasts && number > first);
}

int noSpace() {
    errno = ENOSPC;
    return -1;
}

// As on a real disk, the write takes a part of the bytes, and each try to write the rest fails.
ssize_t writeAt(long call, int file, const void* bytes, size_t size, off_t offset) {
    thread_local const void* rest = nullptr;
    if (bytes == rest) {
        return noSpace();
    }
    rest = nullptr;
    if (!fails("write", pathOf(file))) {
        return syscall(call, file, bytes, size, offset);
    }
    if (size < 2) {
        return noSpace();
    }
    rest = static_cast<const char*>(bytes) + size / 2;
    return syscall(call, file, bytes, size / 2, offset);
}

int flush(long call, int file) {
    return fails("flush", pathOf(file)) ? noSpace() : static_cast<int>(syscall(call, file));
}

} // namespace

// Each takes the place of the C library's function that its label names.
ssize_t faultyWrite(int file, const void* bytes, size_t size) __asm__("write");
ssize_t faultyPwrite(int file, const void* bytes, size_t size, off_t offset) __asm__("pwrite");
ssize_t faultyPwrite64(int file, const void* bytes, size_t size, off_t offset) __asm__("pwrite64");
int faultyFsync(int file) __asm__("fsync");
int faultyFdatasync(int file) __asm__("fdatasync");
int faultySyncfs(int file) __asm__("syncfs");
int faultyRename(const char* from, const char* to) __asm__("rename");

ssize_t faultyWrite(int file, const void* bytes, size_t size) {
    return writeAt(SYS_write, file, bytes, size, 0);
}

ssize_t faultyPwrite(int file, const void* bytes, size_t size, off_t offset) {
    return writeAt(SYS_pwrite64, file, bytes, size, offset);
}

ssize_t faultyPwrite64(int file, const void* bytes, size_t size, off_t offset) {
    return writeAt(SYS_pwrite64, file, bytes, size, offset);
}

int faultyFsync(int file) {
    return flush(SYS_fsync, file);
}

int faultyFdatasync(int file) {
    return flush(SYS_fdatasync, file);
}

int faultySyncfs(int file) {
    return flush(SYS_syncfs, file);
}

int faultyRename(const char* from, const char* to) {
    return fails("rename", to) ? noSpace()
                               : static_cast<int>(syscall(SYS_renameat2, AT_FDCWD, from, AT_FDCWD, to, 0));
}
