#include "sync/engine/transfers.h"

#include "sync/engine/backoff.h"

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

Transfers::Transfers(Store& store, Remote& remote, Link link, Observer observer)
    : store_(store), remote_(remote), link_(std::move(link)), observer_(std::move(observer)),
      files_(store.path()) {}

void Transfers::start() {
    std::vector<DueBlob> due;
    if (!step([&](Blobs& blobs) { due = blobs.takeDue(api::maxBatchOperations); })) {
        return;
    }
    if (due.empty()) {
        finish(0s);
        return;
    }
    std::vector<BlobId> ids;
    std::ranges::transform(due, std::back_inserter(ids), [](const DueBlob& one) { return one.blob.id; });
    remote_.countChunks(link_, ids, [this, due, ids](const Reply<std::vector<int>>& held) {
        held ? plan(due, *held) : fail(ids, held.error());
    });
}

void Transfers::plan(const std::vector<DueBlob>& due, const std::vector<int>& chunksOnRemote) {
    const bool isPlanned = step([&](Blobs& blobs) {
        for (size_t index = 0; index < due.size(); ++index) {
            const auto& [blob, isHere] = due[index];
            const bool isOnRemote = chunksOnRemote[index] >= blob.chunks();
            if (isHere && isOnRemote) {
                blobs.markSettled(blob.id);
            } else if (isHere) {
                blobs.markUnsent(blob.id);
                jobs_.push_back({due[index], chunksOnRemote[index]});
            } else if (blobs.markMissing(blob.id); isOnRemote) {
                jobs_.push_back({due[index], files_.chunksReceived(blob)});
            } else {
                const QString error = files_.wasSetAside(blob.id) ? damagedHere() : QString();
                blobs.postpone(blob.id, delayUntilArrival(blobs.countAttempt(blob.id, error)));
            }
        }
    });
    if (isPlanned) {
        beginJob();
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
    remote_.putChunk(link_, job.blob.id, job.nextChunk, *bytes, [this](const Reply<Done>& stored) {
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
    remote_.getChunk(link_, job.blob, job.nextChunk, [this](const Reply<QByteArray>& bytes) {
        if (!bytes) {
            failJob(bytes.error());
            return;
        }
        Job& receiving = jobs_.front();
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
    } else if (step([&](Blobs& blobs) { blobs.markMissing(job.blob.id); })) {
        failJob(Error{Cause::Damaged,
                      job.isHere
                          ? damagedHere()
                          : Message::tr("An attachment arrived damaged. Satchel will fetch it again.")});
    }
}

void Transfers::settleJob() {
    if (step([this](Blobs& blobs) { blobs.markSettled(jobs_.front().blob.id); })) {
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
    if (step([&](Blobs& failed) {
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

bool Transfers::step(const std::function<void(Blobs&)>& work) {
    const auto isSameRemote = store_.write([&](StoreTransaction& store) {
        const auto link = loadLink(store.sql);
        if (!link || link->credential != link_.credential || link->epoch != link_.epoch) {
            return false;
        }
        Blobs blobs(store);
        work(blobs);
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
