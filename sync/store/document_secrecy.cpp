#include "sync/store/document.h"
#include "sync/store/outbox.h"
#include "sync/store/purges.h"

// What a document does about heads that are sealed, or that erase the versions before them.
namespace satchel {

bool Document::isDamaged(const RevisionId& revision) {
    if (!isSealed(history_.secrecyOf(revision))) {
        return false;
    }
    const Secrecy found = store_.kinds.sealing().secrecyOf(store_.sql, log_.load(revision).content);
    if (found == Secrecy::Opened) {
        history_.setSecrecy(revision, found);
    }
    return found == Secrecy::Damaged;
}

// The outbox then names the remote's version as one that cannot be read. Another device may have it whole, so
// nothing is sent in its place.
RevisionIds Document::dropDamagedHeads() {
    RevisionIds damaged;
    std::erase_if(conflictingHeads_, [&](const RevisionId& head) {
        const bool goes = isDamaged(head);
        if (goes) {
            damaged.push_back(head);
        }
        return goes;
    });
    if (!isDamaged(*head_)) {
        return damaged;
    }
    for (const Version& version : history_.versions()) {
        if (log_.order(version.id, *head_) == Order::Older && !isDamaged(version.id)) {
            damaged.push_back(*std::exchange(head_, version.id));
            break;
        }
    }
    return damaged;
}

// A device that cannot read the sealed head has written over it. The head goes on in a child, which every
// device gives one id, and the two versions are put to the user.
void Document::keepSealedHead() {
    if (!projected_ || projected_ == head_ || !isSealed(history_.secrecyOf(*projected_)) ||
        log_.order(*head_, *projected_) != Order::Newer) {
        return;
    }
    Revision kept = log_.load(*projected_);
    if (store_.kinds.sealing().mayFollow(kept.content, log_.load(*head_).content)) {
        return;
    }
    kept.parents = {kept.id};
    kept.id = automaticMergeId(kept.parents, 0);
    kept.origin = Origin::Edit;
    log_.add(kept);
    makeOwnHead(kept.id);
}

Document::Purged Document::eraseEarlierVersions() {
    RevisionIds needed = history_.held();
    std::ranges::copy(earlyRevisions(), std::back_inserter(needed));
    std::erase(needed, *head_);
    const bool isUnfinished = !needed.empty();
    needed.push_back(*head_);
    store_.sql.run("DELETE FROM merge_marks WHERE document = ?", id_);
    return {history_.erase(needed), isUnfinished};
}

Document::Purged Document::sealEarlierVersions(const Content& sealed) {
    const Sealing& sealing = store_.kinds.sealing();
    Purged purged;
    for (const RevisionId& id : history_.plainVersions()) {
        Revision version = log_.find(id).value_or(Revision());
        const auto hidden = sealing.sealedLike(sealed, version.content);
        // A linked file is merged against its version, by a thread that has no key.
        if (hidden && (history_.isHeld(id) || !sealing.canSealLike(store_.sql, sealed))) {
            purged.isUnfinished = true;
        } else if (hidden) {
            const Content plain = std::exchange(version.content, *hidden);
            log_.replace(version);
            purged.hasChanged = true;
            if (id == head_) {
                store_.kinds.project(store_.sql, id_, plain, *hidden);
            }
        }
    }
    return purged;
}

// Thinning may drop it from the history before the purge can, but it is in the backups all the same.
void Document::notePurgeOf(const RevisionId& formerHead) {
    const Secrecy now = history_.secrecyOf(*head_);
    if (now == Secrecy::Erasing || (isSealed(now) && history_.secrecyOf(formerHead) == Secrecy::Plain)) {
        Purges(store_.sql).note(id_);
    }
}

void Document::purgeEarlierVersions() {
    RevisionIds heads = conflictingHeads_;
    heads.insert(heads.begin(), *head_);
    const auto sealed = std::ranges::find_if(
        heads, [this](const RevisionId& id) { return isSealed(history_.secrecyOf(id)); });
    Purged purged;
    if (heads.size() == 1 && history_.secrecyOf(*head_) == Secrecy::Erasing) {
        purged = eraseEarlierVersions();
    } else if (sealed != heads.end() && !history_.plainVersions().empty()) {
        purged = sealEarlierVersions(log_.load(*sealed).content);
    }
    Purges purges(store_.sql);
    if (purged.hasChanged) {
        purges.note(id_);
        bases_.forgetOlderThan(Time::max());
    }
    // A frozen write would send the plain text, or other bytes under its key.
    if (const auto entry = purged.hasChanged || purged.isUnfinished ? Outbox(store_).find(id_) : std::nullopt;
        entry && entry->state == EntryState::Frozen &&
        (purged.hasChanged || history_.secrecyOf(*entry->revision) == Secrecy::Plain)) {
        Outbox(store_).put(id_, EntryState::Unverified, std::nullopt);
    }
    purges.setUnfinished(id_, purged.isUnfinished);
    if (heads.size() == 1) {
        purges.settle(id_, *head_);
    }
}

void Document::resumePurge() {
    purgeEarlierVersions();
}

DocumentCopy Document::copy() {
    DocumentCopy copy{id_, log_.graph(), {}, head_ && history_.secrecyOf(*head_) == Secrecy::Erasing};
    RevisionIds heads = conflictingHeads_;
    if (head_) {
        heads.insert(heads.begin(), *head_);
    }
    for (const RevisionId& head : heads) {
        copy.heads.push_back(log_.envelopeOf(head).value_or(Envelope{.revision = head}));
    }
    return copy;
}

void Document::adopt(const DocumentCopy& copy) {
    log_.addFromRemote(copy.graph);
    for (const Envelope& head : copy.heads) {
        const auto revision = log_.addCopy(head);
        if (revision && copy.isErased && cannotBePlaced(revision->id)) {
            // The nodes between the two have been cut. Taken for concurrent, the text would beat its erasure.
            head_ = revision->id;
            conflictingHeads_.clear();
            forgetBase();
        } else if (revision) {
            take(*revision);
        }
    }
    if (copy.isErased) {
        history_.setSecrecy(copy.heads.front().revision, Secrecy::Erasing);
    }
    if (head_) {
        reconcile();
    }
}

} // namespace satchel
