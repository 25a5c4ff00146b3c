#pragma once

#include "sync/engine/blob_form.h"
#include "sync/engine/remote.h"
#include "sync/store/blob_files.h"
#include "sync/store/blobs.h"

#include <deque>

namespace satchel {

// Sends and receives the blobs that are due, a chunk at a time, until each has had its turn or the remote
// cannot be used. After each chunk, a blob with less to go comes first. It runs beside the rounds on their
// thread, so it does no more than a chunk's work at once. It may be abandoned at any moment: the next goes on
// from the last whole chunk.
class Transfers {
public:
    struct Observer {
        // Calls back once other work has had its turn, unless the transfers have been destroyed by then.
        std::function<void(std::function<void()>)> later;
        std::function<void()> progressed;
        std::function<void()> storeChanged;
        // The last thing that they do: with how long until more is due, or a failure of the store.
        std::function<void(const Result<std::optional<Duration>>&)> finished;
    };

    // `remote` is signed in with `binding`'s credential, and is destroyed first if they are abandoned.
    Transfers(Store& store, Remote& remote, KeyRing keys, RemoteBinding binding, Observer observer);

    void start();

private:
    struct Job : DueBlob {
        // The copy on the remote that is whole, or else the one that is to be.
        BlobForm form;
        int nextChunk = 0;
        bool hasBegun = false;

        qint64 bytesLeft() const { return std::max<qint64>(0, blob.size - nextChunk * Blob::chunkBytes); }
        bool isOnRemote() const { return nextChunk >= blob.chunks(); }
    };

    // With a size, takes only the blobs that are to overtake one with so much to go.
    void takeDue(std::optional<qint64> largest);
    // Looks for each blob in one form after another, from this one on.
    void survey(std::vector<Job> due, size_t form);
    void plan(const std::vector<Job>& due);
    // Whether the remote may have the blob in that form, so that asking gives nothing away.
    bool mayExistIn(const BlobForm& form, const Job& job) const;
    bool isCurrent(const BlobForm& form) const;
    void dropSpare();
    void retryAfterSweep(StoreTransaction& store);
    void nextJob();
    void finishChunk();
    void send();
    void receive();
    // Hashes the job's file, and goes on only if it is what its name says.
    void verify(const QString& path, int chunk, const std::function<void()>& next);
    void discard(const QString& path);
    void finishJob(StoreTransaction& store, const Job& job);
    void finishJob();
    void noteIfSealed(StoreTransaction& store, const Job& job);
    // Returns how long the blob waits.
    Duration recordFailure(StoreTransaction& store, const BlobId& blob, const Failure& failure);
    void fail(const std::vector<BlobId>& blobs, const Failure& failure);
    void postponeSending(StoreTransaction& store, const Failure& failure, Duration delay);
    void failJob(const Failure& failure);
    void failJob(const Error& error);
    void finish(Duration pause);
    // Runs work in a transaction. False if the transfers have ended instead.
    [[nodiscard]] bool step(const std::function<void(StoreTransaction&)>& work);

    Store& store_;
    Remote& remote_;
    KeyRing keys_;
    RemoteBinding binding_;
    // The one that blobs are sent in comes first, and the plain one last.
    std::vector<BlobForm> forms_;
    Observer observer_;
    BlobFiles files_;
    std::deque<Job> jobs_;
    // They get another turn only while a larger blob is under way, so that the transfers come to an end.
    std::set<BlobId> failed_;
    int refusalsInARow_ = 0;
    // A blob has been encrypted since plain copies were last removed.
    bool hasSealed_ = false;
    QCryptographicHash hash_{QCryptographicHash::Sha256};
};

} // namespace satchel
