#include "sync/engine/transfers.h"

#include "sync/engine/backoff.h"
#include "sync/engine/key_reconciliation.h"
#include "sync/engine/reply_handling.h"
#include "sync/engine/spare_copies.h"
#include "sync/store/encryption.h"

namespace satchel {
namespace {

// So many blobs in a row may fail to be sent before the remote is taken to refuse them all.
constexpr int mostRefusalsInARow = 5;
// An upload makes no commit, so a server that is restored to before it may still know this device's mark. The
// blob is asked about once more after a later round, which has brought a newer mark.
constexpr Duration confirmationDelay = 1min;

bool concernsEveryBlob(const Failure& failure) {
    return failure.kind == Failure::Kind::Unreachable || failure.kind == Failure::Kind::SignedOut ||
           failure.kind == Failure::Kind::Diverged || failure.retryAfter;
}

// The device that made the blob is usually still sending it.
Duration delayUntilArrival(int attempts) {
    return std::min<Duration>(500ms * (1 << std::min(attempts, 10)), 5min);
}

QString damagedHere() {
    return Message::tr("An attachment on this device is damaged, so it was not sent. Attach the file again.");
}

} // namespace

Transfers::Transfers(Store& store, Remote& remote, KeyRing keys, RemoteBinding binding, Observer observer)
    : store_(store), remote_(remote), keys_(std::move(keys)), binding_(std::move(binding)),
      observer_(std::move(observer)), files_(store.path()) {
    forms_.reserve(keys_.all().size() + 1);
    for (const LibraryKey& key : keys_.all()) {
        forms_.push_back({key});
    }
    forms_.emplace_back();
}

void Transfers::start() {
    takeDue(std::nullopt);
}

void Transfers::takeDue(std::optional<qint64> largest) {
    std::set<BlobId> passedOver = largest ? std::set<BlobId>() : failed_;
    for (const Job& job : jobs_) {
        passedOver.insert(job.blob.id);
    }
    std::vector<Job> due;
    if (!step([&](StoreTransaction& store) {
            Blobs blobs(store);
            for (const DueBlob& blob :
                 blobs.takeDue(api::maxBatchOperations, largest.value_or(maxBlobBytes))) {
                if (passedOver.contains(blob.blob.id)) {
                    continue;
                }
                due.push_back({blob, forms_.front()});
                if (keys_.isEmpty()) {
                    blobs.markPlain(blob.blob.id);
                } else {
                    blobs.markUnderKey(blob.blob.id, keys_.version());
                }
            }
        })) {
        return;
    }
    if (!due.empty()) {
        survey(due, 0);
    } else if (jobs_.empty()) {
        dropSpare();
    } else {
        nextJob();
    }
}

bool Transfers::isCurrent(const BlobForm& form) const {
    return form.key ? keys_.isCurrent(*form.key) : keys_.isEmpty();
}

// An earlier copy is safe to take, since its record is under a current key.
bool Transfers::mayExistIn(const BlobForm& form, const Job& job) const {
    const bool mayBeEarlier =
        form.key ? job.keyVersion > 0 && job.keyVersion <= form.key->version() : job.mayBePlain;
    return isCurrent(form) || (mayBeEarlier && !job.isHere);
}

void Transfers::survey(std::vector<Job> due, size_t form) {
    if (form == forms_.size()) {
        plan(due);
        return;
    }
    std::vector<size_t> asked;
    std::vector<BlobId> names;
    std::vector<BlobId> ids;
    for (size_t index = 0; index < due.size(); ++index) {
        const Job& job = due[index];
        if (form == 0 || (mayExistIn(forms_[form], job) && !job.isOnRemote())) {
            asked.push_back(index);
            ids.push_back(job.blob.id);
            names.push_back(forms_[form].name(job.blob.id));
        }
    }
    if (asked.empty()) {
        survey(std::move(due), form + 1);
        return;
    }
    remote_.countChunks(binding_, names, [=, this](const Reply<std::vector<int>>& held) mutable {
        if (!held) {
            fail(ids, held.error());
            return;
        }
        for (size_t index = 0; index < asked.size(); ++index) {
            if (Job& job = due[asked[index]]; form == 0 || (*held)[index] >= job.blob.chunks()) {
                job.form = forms_[form];
                job.nextChunk = (*held)[index];
            }
        }
        survey(due, form + 1);
    });
}

void Transfers::plan(const std::vector<Job>& due) {
    std::vector<Job> planned;
    const bool isPlanned = step([&](StoreTransaction& store) {
        Blobs blobs(store);
        for (const Job& job : due) {
            const BlobId& id = job.blob.id;
            if (job.isHere && job.isOnRemote()) {
                finishJob(store, job);
            } else if (job.isHere) {
                blobs.markUnsent(id);
                planned.push_back(job);
            } else if (!job.isWanted && job.isOnRemote() && isCurrent(job.form)) {
                // One that is still in an earlier form is fetched all the same, to be sealed.
                blobs.markLeftOnRemote(id);
                noteIfSealed(store, job);
            } else if (blobs.markMissing(id); job.isOnRemote()) {
                planned.emplace_back(job).nextChunk = files_.chunksReceived(job.blob);
            } else {
                const QString error = files_.wasSetAside(id) ? damagedHere() : QString();
                blobs.postpone(id, delayUntilArrival(blobs.countAttempt(id, error)));
            }
        }
    });
    if (isPlanned) {
        if (!std::ranges::all_of(due, &Job::isWanted)) {
            observer_.storeChanged();
        }
        jobs_.insert(jobs_.begin(), planned.begin(), planned.end());
        nextJob();
    }
}

void Transfers::dropSpare() {
    SpareCopies spare(keys_);
    if (!step([&](StoreTransaction& store) { spare.find(store); })) {
        return;
    }
    if (spare.isEmpty()) {
        finish(0s);
        return;
    }
    remote_.dropBlobs(binding_, spare.unwanted(), [this, spare](const Reply<Done>& dropped) {
        if (step([&](StoreTransaction& store) {
                dropped ? spare.markDropped(store) : warnOfLeftovers(store, dropped.error());
                if (dropped && spare.replacesCopies()) {
                    retryAfterSweep(store);
                }
            })) {
            dropped ? start() : finish(0s);
        }
    });
}

// The earlier copies that have gone may have been what left no room for the other encrypted ones.
void Transfers::retryAfterSweep(StoreTransaction& store) {
    if (std::exchange(hasSealed_, false)) {
        refusalsInARow_ = 0;
        for (const BlobId& id : std::exchange(failed_, {})) {
            Blobs(store).postpone(id, 0s);
        }
    }
}

void Transfers::finishJob(StoreTransaction& store, const Job& job) {
    Blobs blobs(store);
    if (isCurrent(job.form)) {
        blobs.markTransferred(job.blob.id);
    } else {
        // It came in an earlier form, so it stays due, and is sent back sealed.
        blobs.markUnsent(job.blob.id);
    }
    noteIfSealed(store, job);
}

void Transfers::noteIfSealed(StoreTransaction& store, const Job& job) {
    const bool hasRetiredCopy = job.keyVersion > 0 && job.keyVersion < keys_.version();
    if (job.form.key && isCurrent(job.form) && (Blobs(store).markSealed(job.blob.id) || hasRetiredCopy)) {
        noteUnprotectedData(store.sql);
        hasSealed_ = true;
    }
}

void Transfers::nextJob() {
    if (jobs_.empty()) {
        start();
        return;
    }
    Job& job = jobs_.front();
    const bool hasBegun = std::exchange(job.hasBegun, true);
    if (job.isHere && hasBegun) {
        send();
    } else if (job.isHere) {
        verify(files_.path(job.blob.id), 0, [this] { send(); });
    } else if (const Status begun = hasBegun ? Done{} : files_.receiveChunk(job.blob, job.nextChunk, {});
               begun) {
        receive();
    } else {
        fail({job.blob.id}, {Failure::Kind::Unknown, begun.error().message});
    }
}

void Transfers::finishChunk() {
    Job& job = jobs_.front();
    ++job.nextChunk;
    observer_.progressed();
    const qint64 left = job.bytesLeft();
    if (left == 0) {
        nextJob();
        return;
    }
    std::ranges::stable_sort(jobs_, {}, &Job::bytesLeft);
    takeDue(left);
}

void Transfers::send() {
    const Job& job = jobs_.front();
    if (job.nextChunk >= job.blob.chunks()) {
        finishJob();
        return;
    }
    const auto bytes = readChunk(files_.path(job.blob.id), job.nextChunk);
    if (!bytes) {
        failJob(bytes.error());
        return;
    }
    qint64 bytesToFollow = 0;
    for (int later = job.nextChunk + 1; later < job.blob.chunks(); ++later) {
        bytesToFollow += job.form.sizeOf(job.blob, later);
    }
    remote_.putChunk(binding_, job.form.name(job.blob.id), job.nextChunk,
                     job.form.pack(job.blob.id, job.nextChunk, *bytes), bytesToFollow,
                     [this](const Reply<Done>& stored) {
                         refusalsInARow_ = stored ? 0 : refusalsInARow_ + 1;
                         if (stored) {
                             finishChunk();
                         } else {
                             failJob(stored.error());
                         }
                     });
}

void Transfers::receive() {
    const Job& job = jobs_.front();
    if (job.nextChunk >= job.blob.chunks()) {
        verify(files_.partPath(job.blob.id), 0, [this, id = job.blob.id] {
            const Status adopted = files_.adopt(files_.partPath(id), id);
            adopted ? finishJob() : failJob(adopted.error());
        });
        return;
    }
    remote_.getChunk(
        binding_, job.form.name(job.blob.id), job.nextChunk, job.form.sizeOf(job.blob, job.nextChunk),
        [this](const Reply<QByteArray>& packed) {
            if (!packed) {
                failJob(packed.error());
                return;
            }
            const Job& receiving = jobs_.front();
            const auto bytes = receiving.form.unpack(receiving.blob.id, receiving.nextChunk, *packed);
            if (!bytes) {
                failJob(Error{Cause::Damaged, Message::tr("An attachment on the remote was altered, or "
                                                          "swapped for another, so Satchel refused it.")});
            } else if (const Status kept = files_.receiveChunk(receiving.blob, receiving.nextChunk, *bytes)) {
                finishChunk();
            } else {
                // This device's disk would refuse the others too.
                fail({receiving.blob.id}, {Failure::Kind::Unknown, kept.error().message});
            }
        });
}

void Transfers::verify(const QString& path, int chunk, const std::function<void()>& next) {
    if (chunk == 0) {
        hash_.reset();
    }
    const auto bytes = readChunk(path, chunk);
    if (!bytes) {
        failJob(bytes.error());
    } else if (!bytes->isEmpty()) {
        hash_.addData(*bytes);
        observer_.later([=, this] { verify(path, chunk + 1, next); });
    } else if (QString::fromLatin1(hash_.result().toHex()) == jobs_.front().blob.id.text) {
        next();
    } else {
        discard(path);
    }
}

void Transfers::discard(const QString& path) {
    const Job& job = jobs_.front();
    const Status gone = job.isHere ? files_.setAside(job.blob.id) : removeFile(path);
    if (!gone) {
        failJob(gone.error());
    } else if (step([&](StoreTransaction& store) { Blobs(store).markMissing(job.blob.id); })) {
        failJob(Error{Cause::Damaged,
                      job.isHere
                          ? damagedHere()
                          : Message::tr("An attachment arrived damaged. Satchel will fetch it again.")});
    }
}

void Transfers::finishJob() {
    if (step([this](StoreTransaction& store) {
            const Job& job = jobs_.front();
            finishJob(store, job);
            if (job.isHere && remote_.traits().arrival != Arrival::AnyOrder) {
                Blobs(store).postpone(job.blob.id, confirmationDelay);
            }
        })) {
        jobs_.pop_front();
        observer_.storeChanged();
        nextJob();
    }
}

void Transfers::failJob(const Error& error) {
    failJob(Failure{Failure::Kind::Unknown, error.message});
}

void Transfers::failJob(const Failure& failure) {
    const Job job = jobs_.front();
    if (concernsEveryBlob(failure)) {
        fail({job.blob.id}, failure);
        return;
    }
    jobs_.pop_front();
    if (step([&](StoreTransaction& store) {
            const Duration delay = recordFailure(store, job.blob.id, failure);
            if (job.isHere && refusalsInARow_ >= mostRefusalsInARow) {
                postponeSending(store, failure, delay);
            }
        })) {
        observer_.storeChanged();
        observer_.later([this] { nextJob(); });
    }
}

Duration Transfers::recordFailure(StoreTransaction& store, const BlobId& blob, const Failure& failure) {
    Blobs blobs(store);
    const Duration delay = backoffDelay(blobs.countAttempt(blob, failure.message), failure.retryAfter,
                                        *store.environment.random);
    blobs.postpone(blob, delay);
    failed_.insert(blob);
    return delay;
}

// It counts as no attempt of theirs, so they are the first to be tried next time.
void Transfers::postponeSending(StoreTransaction& store, const Failure& failure, Duration delay) {
    Blobs blobs(store);
    for (const Job& job : jobs_) {
        if (job.isHere) {
            blobs.postpone(job.blob.id, delay);
            failed_.insert(job.blob.id);
        }
        if (job.isHere && failure.kind == Failure::Kind::Blocked) {
            blobs.noteError(job.blob.id, failure.message);
        }
    }
    std::erase_if(jobs_, std::mem_fn(&Job::isHere));
}

void Transfers::fail(const std::vector<BlobId>& blobs, const Failure& failure) {
    if (step([&](StoreTransaction& store) {
            for (const BlobId& id : blobs) {
                recordFailure(store, id, failure);
            }
        })) {
        finish(backoffDelay(1, failure.retryAfter, *store_.environment().random));
    }
}

void Transfers::finish(Duration pause) {
    observer_.finished(store_.read([pause](StoreTransaction& store) {
        const auto due = Blobs(store).nextDue();
        return due ? std::optional(std::max(*due, pause)) : std::nullopt;
    }));
}

bool Transfers::step(const std::function<void(StoreTransaction&)>& work) {
    const auto isSameRemote = store_.write([&](StoreTransaction& store) {
        const auto binding = loadBinding(store.sql);
        if (!binding || binding->credential != binding_.credential || binding->epoch != binding_.epoch ||
            binding->keyRing != binding_.keyRing || !maySend(*binding, keys_)) {
            return false;
        }
        work(store);
        return true;
    });
    if (!isSameRemote) {
        observer_.finished(isSameRemote.error());
    } else if (!*isSameRemote) {
        finish(0s);
    }
    return isSameRemote && *isSameRemote;
}

} // namespace satchel
