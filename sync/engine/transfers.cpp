#include "sync/engine/transfers.h"

#include "sync/engine/backoff.h"
#include "sync/engine/key_settlement.h"
#include "sync/engine/settlement.h"
#include "sync/store/encryption.h"

namespace satchel {
namespace {

// The device that made the blob is usually still sending it.
Duration delayUntilArrival(int attempts) {
    return std::min<Duration>(500ms * (1 << std::min(attempts, 10)), 5min);
}

QString damagedHere() {
    return Message::tr("An attachment on this device is damaged, so it was not sent. Attach the file again.");
}

} // namespace

Transfers::Transfers(Store& store, Remote& remote, KeyRing keys, Link link, Observer observer)
    : store_(store), remote_(remote), keys_(std::move(keys)), link_(std::move(link)),
      observer_(std::move(observer)), files_(store.path()) {
    forms_.reserve(keys_.all().size() + 1);
    for (const LibraryKey& key : keys_.all()) {
        forms_.push_back({key});
    }
    forms_.emplace_back();
}

void Transfers::start() {
    std::vector<Job> due;
    if (!step([&](StoreTransaction& store) {
            Blobs blobs(store);
            for (const DueBlob& blob : blobs.takeDue(api::maxBatchOperations)) {
                due.push_back({blob, forms_.front()});
                if (keys_.isEmpty()) {
                    blobs.markPlain(blob.blob.id);
                }
            }
        })) {
        return;
    }
    due.empty() ? dropSpare() : survey(due, 0);
}

void Transfers::survey(std::vector<Job> due, size_t form) {
    std::vector<size_t> asked;
    std::vector<BlobId> names;
    std::vector<BlobId> ids;
    for (size_t index = 0; form < forms_.size() && index < due.size(); ++index) {
        const Job& job = due[index];
        // Asking for a plain copy gives its hash away, so only one that was plain anyway is asked for. It is
        // safe to take, since its record is sealed.
        const bool mayExist = forms_[form].key || (job.mayBePlain && !job.isHere);
        if (form == 0 || (mayExist && !job.isOnRemote())) {
            asked.push_back(index);
            ids.push_back(job.blob.id);
            names.push_back(forms_[form].name(job.blob.id));
        }
    }
    if (asked.empty()) {
        plan(due);
        return;
    }
    remote_.countChunks(link_, names, [=, this](const Reply<std::vector<int>>& held) mutable {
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
    const bool isPlanned = step([&](StoreTransaction& store) {
        Blobs blobs(store);
        for (const Job& job : due) {
            const BlobId& id = job.blob.id;
            if (job.isHere && job.isOnRemote()) {
                settle(store, job);
            } else if (job.isHere) {
                blobs.markUnsent(id);
                jobs_.push_back(job);
            } else if (blobs.markMissing(id); job.isOnRemote()) {
                jobs_.emplace_back(job).nextChunk = files_.chunksReceived(job.blob);
            } else {
                const QString error = files_.wasSetAside(id) ? damagedHere() : QString();
                blobs.postpone(id, delayUntilArrival(blobs.countAttempt(id, error)));
            }
        }
    });
    if (isPlanned) {
        beginJob();
    }
}

void Transfers::dropSpare() {
    std::vector<RetiredBlob> retired;
    UnwantedBlobs unwanted;
    if (!step([&](StoreTransaction& store) {
            // Only a device that has taken in everything can tell what is spare.
            if (const Link link = *loadLink(store.sql); link.fault.isEmpty() && Outbox(store).isEmpty()) {
                retired = Blobs(store).retired(api::maxBatchOperations / static_cast<int>(forms_.size()));
                unwanted.plainToKeep =
                    link.isReplacingPlain && !keys_.isEmpty() ? Blobs(store).onlyPlain() : std::nullopt;
            }
        })) {
        return;
    }
    if (retired.empty() && !unwanted.plainToKeep) {
        finish(0s);
        return;
    }
    for (const RetiredBlob& each : retired) {
        for (const BlobForm& form : forms_) {
            if (form.key || each.mayBePlain) {
                unwanted.names.push_back(form.name(each.id));
            }
        }
    }
    remote_.dropBlobs(
        link_, unwanted,
        [this, retired, isSwept = unwanted.plainToKeep.has_value()](const Reply<Done>& dropped) {
            if (step([&](StoreTransaction& store) {
                    if (!dropped) {
                        warnOfLeftovers(store, dropped.error());
                        return;
                    }
                    for (const RetiredBlob& each : retired) {
                        Blobs(store).markDropped(each.id);
                    }
                    changeLink(store.sql, [isSwept](Link& link) {
                        link.isReplacingPlain = link.isReplacingPlain && !isSwept;
                    });
                })) {
                dropped ? start() : finish(0s);
            }
        });
}

void Transfers::settle(StoreTransaction& store, const Job& job) const {
    Blobs blobs(store);
    if (keys_.isEmpty() || job.form.key) {
        blobs.markSettled(job.blob.id);
    } else {
        // It came plain, so it stays due, and is sent back sealed.
        blobs.markUnsent(job.blob.id);
    }
    if (job.form.key && blobs.markSealed(job.blob.id)) {
        notePlainData(store.sql);
    }
}

void Transfers::beginJob() {
    hash_.reset();
    if (jobs_.empty()) {
        start();
    } else if (const Job& job = jobs_.front(); job.isHere) {
        verify(files_.path(job.blob.id), 0, [this] { send(); });
    } else if (const Status begun = files_.receiveChunk(job.blob, job.nextChunk, {}); begun) {
        receive();
    } else {
        failJob(begun.error());
    }
}

void Transfers::send() {
    const Job& job = jobs_.front();
    if (job.nextChunk >= job.blob.chunks()) {
        settleJob();
        return;
    }
    const auto bytes = readChunk(files_.path(job.blob.id), job.nextChunk);
    if (!bytes) {
        failJob(bytes.error());
        return;
    }
    remote_.putChunk(link_, job.form.name(job.blob.id), job.nextChunk,
                     job.form.pack(job.blob.id, job.nextChunk, *bytes), [this](const Reply<Done>& stored) {
                         if (!stored) {
                             failJob(stored.error());
                             return;
                         }
                         ++jobs_.front().nextChunk;
                         observer_.progressed();
                         send();
                     });
}

void Transfers::receive() {
    const Job& job = jobs_.front();
    if (job.nextChunk >= job.blob.chunks()) {
        verify(files_.partPath(job.blob.id), 0, [this, id = job.blob.id] {
            const Status adopted = files_.adopt(files_.partPath(id), id);
            adopted ? settleJob() : failJob(adopted.error());
        });
        return;
    }
    remote_.getChunk(
        link_, job.form.name(job.blob.id), job.nextChunk, job.form.sizeOf(job.blob, job.nextChunk),
        [this](const Reply<QByteArray>& packed) {
            if (!packed) {
                failJob(packed.error());
                return;
            }
            Job& receiving = jobs_.front();
            const auto bytes = receiving.form.unpack(receiving.blob.id, receiving.nextChunk, *packed);
            if (!bytes) {
                failJob(Error{Cause::Damaged, Message::tr("An attachment on the remote was altered, or "
                                                          "swapped for another, so Satchel refused it.")});
                return;
            }
            if (const Status kept = files_.receiveChunk(receiving.blob, receiving.nextChunk, *bytes); !kept) {
                failJob(kept.error());
                return;
            }
            ++receiving.nextChunk;
            observer_.progressed();
            receive();
        });
}

void Transfers::verify(const QString& path, int chunk, const std::function<void()>& next) {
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

void Transfers::settleJob() {
    if (step([this](StoreTransaction& store) { settle(store, jobs_.front()); })) {
        jobs_.pop_front();
        observer_.storeChanged();
        beginJob();
    }
}

void Transfers::failJob(const Error& error) {
    failJob(Failure{Failure::Kind::Unknown, error.message});
}

void Transfers::failJob(const Failure& failure) {
    fail({jobs_.front().blob.id}, failure);
}

void Transfers::fail(const std::vector<BlobId>& blobs, const Failure& failure) {
    QRandomGenerator& random = *store_.environment().random;
    if (step([&](StoreTransaction& store) {
            Blobs failed(store);
            for (const BlobId& id : blobs) {
                failed.postpone(
                    id, backoffDelay(failed.countAttempt(id, failure.message), failure.retryAfter, random));
            }
        })) {
        finish(backoffDelay(1, failure.retryAfter, random));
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
        const auto link = loadLink(store.sql);
        if (!link || link->credential != link_.credential || link->epoch != link_.epoch ||
            link->keyRing != link_.keyRing || !maySend(*link, keys_)) {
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
