#pragma once

#include <QString>

#include <optional>

namespace satchel {

// An exclusive lock that the operating system releases when its process ends, however it ends. QLockFile
// guesses at that from a process id, which may be a zombie's or have been reused.
class FileLock {
public:
    enum class Attempt { Taken, HeldByAnother, Impossible };

    explicit FileLock(QString path) : path_(std::move(path)) {}
    ~FileLock() { release(); }
    Q_DISABLE_COPY_MOVE(FileLock)

    [[nodiscard]] Attempt take();
    void release();
    bool isHeld() const { return handle_.has_value(); }

private:
    QString path_;
    std::optional<qintptr> handle_;
};

} // namespace satchel
