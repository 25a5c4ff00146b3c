#pragma once

#include "sync/remotes/files/batch.h"
#include "sync/remotes/files/library_folder.h"

namespace satchel {

// What the parts of a file remote share.
struct FileContext {
    Store& store;
    const KeyRing& keys;
    LibraryFolder folder;
    // Another device has complained, so what was listed of the chunks may be out of date.
    bool doubtsChunks = false;

    Time now() const { return store.environment().clock->now(); }
    // Does nothing if the profile has started over since `binding` was read.
    Reply<Done> write(const RemoteBinding& binding, const std::function<void(StoreTransaction&)>& work) const;

    struct Reading {
        // With the state that it turned out to have.
        RemoteFile file;
        Batch batch;
        bool isMissing = false;
    };
    // Fetches a batch or a key file and checks it. Only what would stop any other file too is a failure.
    void read(const RemoteBinding& binding, const RemoteFile& file, const ReplyHandler<Reading>& handler);

    enum class Check { None, ReadBack };
    // Publishes a batch, among the packs if it is at least that large, and enters it in the index.
    void writeBatch(const RemoteBinding& binding, const Batch& batch, qint64 packBytes, Check check,
                    const ReplyHandler<Done>& done);
};

// Each has a place for the path.
QString damagedFile();
QString unreadableFile();

// The one that new files are marked with.
inline LibraryId ownLibrary(const RemoteBinding& binding) {
    return *binding.libraries.begin();
}

} // namespace satchel
