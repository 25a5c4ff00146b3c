#pragma once

#include "sync/remotes/files/batch.h"
#include "sync/remotes/files/library_folder.h"

namespace satchel {

// What the parts of a file remote share.
struct FileContext {
    Store& store;
    const KeyRing& keys;
    LibraryFolder folder;

    Time now() const { return store.environment().clock->now(); }
    // Does nothing if the profile has started over since `link` was read.
    Reply<Done> write(const Link& link, const std::function<void(StoreTransaction&)>& work) const;

    struct Reading {
        // With the state that it turned out to have.
        RemoteFile file;
        Batch batch;
        bool isMissing = false;
    };
    // Fetches a batch or a key file and checks it. Only what would stop any other file too is a failure.
    void read(const Link& link, const RemoteFile& file, const ReplyHandler<Reading>& handler);

    enum class Check { None, ReadBack };
    // Publishes a batch, among the packs if it is at least that large, and enters it in the index.
    void writeBatch(const Link& link, const Batch& batch, qint64 packBytes, Check check,
                    const ReplyHandler<Done>& done);
};

// Each has a place for the path.
QString damagedFile();
QString unreadableFile();

// The one that new files are marked with.
inline LibraryId ownLibrary(const Link& link) {
    return *link.libraries.begin();
}

} // namespace satchel
