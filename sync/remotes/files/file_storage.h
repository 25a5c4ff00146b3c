#pragma once

#include "sync/engine/remote.h"

namespace satchel {

struct DirectoryEntry {
    QString name;
    bool isFolder = false;
    qint64 size = 0;
    // Changes with the content, on most storage and most of the time. The folders of a bucket have none.
    QString stamp;
    // A sync program has left a stub in its place, and keeps the content in the cloud. Its size is unknown.
    bool isPlaceholder = false;
    // By the storage's clock, so only a hint.
    std::optional<Time> modified;
};

using Directory = std::vector<DirectoryEntry>;

// A folder of plain files. No call is conditional or exclusive, since real storage does not keep such
// promises. Paths start at the folder, which is the empty one. Handlers are called as a Remote's are.
class FileStorage {
public:
    virtual ~FileStorage() = default;

    // Looking costs next to nothing, and a missing folder means a missing drive.
    virtual bool isLocal() const = 0;
    virtual QString place() const = 0;
    virtual Tempo tempo() const { return Tempo::Quick; }
    // It may turn false when a move has failed.
    virtual bool canMove() const = 0;
    // The account's address, if the server has corrected it.
    virtual std::optional<QUrl> correctedAddress() const { return std::nullopt; }

    // These two answer with none for what is missing, and fail for what is only a placeholder.
    virtual void list(const QString& folder, ReplyHandler<std::optional<Directory>> handler) = 0;
    virtual void get(const QString& path, ReplyHandler<std::optional<QByteArray>> handler) = 0;
    // If it is cut off, a part of the file may be left.
    virtual void put(const QString& path, const QByteArray& bytes, ReplyHandler<Done> handler) = 0;
    // Only while canMove().
    virtual void move(const QString& /*from*/, const QString& /*to*/, const ReplyHandler<Done>& /*handler*/) {
        Q_UNREACHABLE();
    }
    // These two succeed if there is nothing to do.
    virtual void remove(const QString& path, ReplyHandler<Done> handler) = 0;
    virtual void makeFolder(const QString& folder, ReplyHandler<Done> handler) = 0;

    // Answers with none if the storage does not say.
    virtual void freeSpace(std::function<void(std::optional<qint64>)> handler) = 0;

    // Calls back when the folder is worth another look. Only a local one can tell.
    virtual void waitForChange(const std::function<void()>& /*changed*/) {}
};

inline Failure missingFolder(const QString& place) {
    const Error error{
        Cause::NoFolder,
        Message::tr("The folder %1 is missing. If it is on a drive or a share, connect that.").arg(place)};
    return failureFrom(Failure::Kind::Unreachable, error);
}

inline Failure emptyFolder(const QString& place) {
    const Error error{
        Cause::NoFolder,
        Message::tr("The folder %1 no longer holds the library. If it is on a drive or a share, "
                    "connect that.")
            .arg(place)};
    return failureFrom(Failure::Kind::Unreachable, error);
}

inline Failure blocked(const Error& error) {
    return failureFrom(Failure::Kind::Blocked, error);
}

inline Failure notDownloaded(const QString& place) {
    return blocked({Cause::NotFound,
                    Message::tr("Some files in %1 are only in the cloud. Have iCloud, or the program that "
                                "syncs the folder, download all of it.")
                        .arg(place)});
}

inline bool isNotDownloaded(const Failure& failure) {
    return failure.origin && failure.origin->cause == Cause::NotFound;
}

inline Failure noSpace(const QString& place) {
    return blocked(
        {Cause::Storage,
         Message::tr("There is no space left at %1. Make room there, and sync goes on.").arg(place)});
}

} // namespace satchel
