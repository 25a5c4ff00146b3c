#pragma once

#include "sync/store/remote_binding.h"

namespace satchel {

class BlobDraft;
class BlobFiles;

// When this device fetches the blobs that it lacks. Stored, so the numbers never change.
enum class Fetching { AtOnce = 0, WhenWanted = 1 };

// A blob that has to be compared with the remote.
struct DueBlob {
    Blob blob;
    bool isHere = false;
    // The remote may hold it under its own id, unencrypted.
    bool mayBePlain = false;
    // Whether it is to be fetched, if it is not here.
    bool isWanted = true;
    // The earliest version of a key that the remote may hold it under; 0 for none.
    int keyVersion = 0;
};

// One that a present version uses, and that is yet to be sent or fetched.
struct BlobInTransit {
    BlobId id;
    bool isUnsent = false;
    int attempts = 0;
    // Empty unless the last attempt failed.
    QString lastError;
    std::optional<Time> due;
};

// One of which the remote may hold copies that nobody needs.
struct SpareBlob {
    BlobId id;
    bool mayBePlain = false;
    // As in DueBlob.
    int keyVersion = 0;
};

// Of the blobs that present versions use.
struct BlobCounts {
    int unsent = 0;
    int awaited = 0;
    // Of both, those whose last transfer failed, and those that keep failing.
    int failed = 0;
    int stuck = 0;
};

// Which blobs this device holds, needs and owes. A version uses a blob by linking to a record: a document
// that stands for it.
class Blobs {
public:
    explicit Blobs(StoreTransaction& store) : store_(store) {}

    static void createTables(Transaction& sql);
    BlobFiles files() const;

    // Commit its record in the same transaction.
    void add(const BlobDraft& finished);
    // The documents that stand for it.
    std::vector<DocumentId> recordsOf(const BlobId& id);
    std::vector<BlobId> usedBy(const DocumentId& document, const RevisionId& revision);

    // Called for every version that the history takes, and for every new head.
    void followVersion(const DocumentId& document, const Revision& version);
    void followHead(const DocumentId& document, const std::optional<Content>& former, const Content& head);

    // Those that failed least, and then the smallest, come first.
    std::vector<DueBlob> takeDue(int limit, qint64 largest = maxBlobBytes);
    std::optional<Duration> nextDue();
    void markUnsent(const BlobId& id);
    // It is here and on the remote.
    void markTransferred(const BlobId& id);
    void markMissing(const BlobId& id);
    // It is whole on the remote, and stays there until it is wanted.
    void markLeftOnRemote(const BlobId& id);
    // For one that is not here.
    void want(const BlobId& id);
    bool isLeftOnRemote(const BlobId& id);
    int countLeftOnRemote();
    // Those, and the ones that were left there and are still on their way.
    int countUnfetched();
    Fetching fetching();
    // Refuses to leave any on the remote while a folder is linked, since that holds every attachment.
    void setFetching(Fetching fetching);
    // Returns the number of attempts in a row. An empty error says that the remote does not have it yet.
    int countAttempt(const BlobId& id, const QString& error);
    void noteError(const BlobId& id, const QString& error);
    void postpone(const BlobId& id, Duration delay);
    void cancelDelays();
    void doubtRemote();
    // Compares every blob in use with the remote again, without taking any for unsent yet.
    void recheckRemote();
    void recheckUsedBy(const DocumentId& document);

    void markPlain(const BlobId& id);
    // Those that have not arrived were sent before encryption was on.
    void suspectPlainCopies();
    // For another remote than before.
    void forgetCopies();
    // Those whose plain copy is still needed, since they have no whole encrypted one. None if there may be
    // more: one has not arrived that this device never knew plain, and so may not name.
    std::optional<std::vector<BlobId>> onlyPlain();
    // Returns whether it had a plain copy.
    bool markSealed(const BlobId& id);
    // Those that were removed here for want of use.
    std::vector<SpareBlob> retired(int limit);
    void markDropped(const BlobId& id);

    // Asking for a blob under a key that it never had would tell whoever has that key what it is.
    void markUnderKey(const BlobId& id, int keyVersion);
    // Those that have not arrived were sent before the key was replaced.
    void suspectRetiredCopies();
    // Those whose copies under earlier versions of the key are no longer needed.
    std::vector<SpareBlob> outdated(int keyVersion, int limit);
    void markOnlyUnderKey(const BlobId& id, int keyVersion);

    // Removes the record's bytes with the next removeSpent(), unless another record that is in use has them.
    void release(const DocumentId& record);
    // Removes the files that were released, and those whose records have other bytes now and have got them.
    void removeSpent();

    BlobCounts counts();
    // Those that have failed come first, and of them those that failed most.
    std::vector<BlobInTransit> inTransit(int limit);
    // That of the first of those.
    QString lastError();
    // The documents whose present versions use it.
    std::vector<DocumentId> usersOf(const DocumentId& record);

private:
    void markCompared(const BlobId& id, bool isHere);
    void reassess(const DocumentId& record);
    void reassess(const BlobId& id);
    bool hasSuccessor(const DocumentId& record);

    StoreTransaction& store_;
};

inline constexpr Duration unusedBlobLifetime = std::chrono::days(30);

// Removes the blobs that no version in the history has used for that long.
Status cleanUpBlobs(Store& store);

} // namespace satchel
