#pragma once

#include "app/formats/problem.h"
#include "sync/support/result.h"

#include <vector>

namespace satchel {

// How one pass over a linked folder went.
struct FolderReport {
    // Why it stopped before it changed anything.
    enum class Halt { None, FolderMissing, FolderEmpty, ManyDeleted, Refused };

    bool needsUser() const { return halt != Halt::None || conflicts > 0; }
    // Takes note of a file that could not be read or written.
    void complain(const QString& path, const Error& error) {
        problems.push_back({path, error.message});
        if (error.cause == Cause::Busy) {
            unsettled += path;
        } else if (error.cause == Cause::Storage || error.cause == Cause::DiskFull) {
            failure = failure.value_or(error);
        }
    }

    QString folder;
    // Changes that went into the library, and into the folder.
    int read = 0;
    int written = 0;
    // Linked notes that wait for the user.
    int conflicts = 0;
    Halt halt = Halt::None;
    QString refusal;
    // The files that the user is asked about.
    QStringList missing;
    std::vector<ItemProblem> problems;
    // The first write that the disk refused. What is not written stays in the queue.
    std::optional<Error> failure;
    // Paths to look at again soon.
    QStringList unsettled;
    // Whether another device's change was too recent to be written.
    bool waitsForOthers = false;
};

} // namespace satchel
