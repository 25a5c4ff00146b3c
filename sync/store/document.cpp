#include "sync/store/document.h"

#include "sync/store/blobs.h"
#include "sync/store/deferred_merges.h"
#include "sync/store/graph_cuts.h"
#include "sync/store/merge_marks.h"
#include "sync/store/outbox.h"
#include "sync/store/purges.h"

namespace satchel {
namespace {

constexpr Duration deletedHistoryLifetime = std::chrono::days(30);
constexpr Duration mergeBaseLifetime = std::chrono::days(30);

// Nothing in it may depend on which device makes it.
Revision automaticMerge(const Revision& mine, const Revision& theirs, Content content, const RevisionId& id) {
    Revision merge = std::tie(mine.time, mine.id) < std::tie(theirs.time, theirs.id) ? theirs : mine;
    merge.parents = {std::min(mine.id, theirs.id), std::max(mine.id, theirs.id)};
    merge.id = id;
    merge.content = std::move(content);
    merge.origin = Origin::AutomaticMerge;
    merge.mergedFrom = mine.authors() + theirs.authors();
    merge.mergedFrom.sort();
    merge.mergedFrom.removeDuplicates();
    return merge;
}

// Any version merges equal contents alike. Beside an earlier version's merge, this one takes the id that the
// other device gives it. Otherwise each would have the other's merge to merge, without end.
int versionToMerge(const Revision& mine, const Revision& theirs, int latest) {
    int version = latest;
    for (const Revision* side : {&mine, &theirs}) {
        const int own = mine.content == theirs.content ? mergeVersionOf(side->id, side->parents, latest) : 0;
        version = own == 0 ? version : std::min(version, own);
    }
    return version;
}

} // namespace

Document::Document(StoreTransaction& store, const DocumentId& id)
    : store_(store), id_(id), log_(store, id), history_(store, id) {
    bool hasConflict = false;
    isStored_ =
        store_.sql
            .query("SELECT head, base, base_etag, EXISTS (SELECT 1 FROM conflicts WHERE document = id) "
                   "FROM documents WHERE id = ?",
                   id_)
            .nextInto(head_, base_, baseEtag_, hasConflict);
    if (hasConflict) {
        conflictingHeads_ =
            store.sql.column<RevisionId>("SELECT revision FROM conflicts WHERE document = ? ORDER BY 1", id);
    }
    projected_ = head_;
    storedConflictingHeads_ = conflictingHeads_;
}

std::optional<Revision> Document::head() {
    return head_ ? std::optional(log_.load(*head_)) : std::nullopt;
}

std::optional<Revision> Document::conflictingHead() {
    return conflictingHeads_.empty() ? std::nullopt : std::optional(log_.load(conflictingHeads_.front()));
}

std::optional<Conflict> Document::conflict() {
    if (conflictingHeads_.empty()) {
        return std::nullopt;
    }
    return Conflict{bases_.tryFind(*head_, conflictingHeads_.front()), log_.load(*head_),
                    log_.load(conflictingHeads_.front())};
}

std::optional<Conflict> Document::markedMerge() {
    const auto mark = findMergeMark(store_.sql, id_);
    if (!mark) {
        return std::nullopt;
    }
    return Conflict{bases_.tryFind(mark->mine, mark->theirs), log_.load(mark->mine), log_.load(mark->theirs),
                    log_.load(mark->merged)};
}

RevisionIds Document::keepAsParents(const std::vector<Revision>& parents, const Content& content,
                                    Origin origin) {
    RevisionIds parentIds;
    for (const Revision& parent : parents) {
        if (parent.id != head_) {
            // It may have been thinned out since the caller read it.
            log_.add(parent);
        }
        if (origin != Origin::Edit && origin != Origin::Typing) {
            history_.keep(parent.id, Keep::Always);
        } else if (store_.kinds.removesMuch(parent.content, content)) {
            history_.keep(parent.id, Keep::Landmark);
        }
        parentIds.push_back(parent.id);
    }
    return parentIds;
}

Revision Document::commit(const std::vector<Revision>& parents, Content content, Origin origin) {
    const Sealing& sealing = store_.kinds.sealing();
    content = sealing.fitted(store_, sealing.successorOf(parents, std::move(content)));
    RevisionIds parentIds = keepAsParents(parents, content, origin);
    Revision revision = record(std::move(parentIds), std::move(content), origin);
    if (!parents.empty()) {
        log_.foldUnsent(revision.id);
    }
    reconcile();
    return revision;
}

Revision Document::commitFrom(const QString& author, const std::vector<Revision>& parents, Content content) {
    content = store_.kinds.sealing().successorOf(parents, std::move(content));
    RevisionIds parentIds = keepAsParents(parents, content, Origin::Edit);
    Revision revision = draft(std::move(parentIds), std::move(content), Origin::Edit);
    revision.deviceName = author;
    log_.add(revision);
    take(revision);
    if (!parents.empty() && head_ == revision.id) {
        log_.foldUnsent(revision.id);
    }
    reconcile();
    return revision;
}

Revision Document::commitAgainst(const QString& author, Content base, Content content) {
    const Revision own = *head();
    if (base == own.content) {
        return commitFrom(author, {own}, std::move(content));
    }
    Revision fork = draft({own.id}, std::move(base), Origin::Edit);
    fork.deviceName = author;
    log_.add(fork);
    history_.keep(own.id, Keep::Always);
    record({fork.id}, own.content, Origin::Edit);
    return commitFrom(author, {fork}, std::move(content));
}

Revision Document::draft(RevisionIds parents, Content content, Origin origin) {
    const Device device = thisDevice(store_.sql);
    return {.id = RevisionId::generate(*store_.environment.random),
            .parents = std::move(parents),
            .device = device.id,
            .deviceName = device.name,
            .time = store_.now(),
            .content = std::move(content),
            .origin = origin};
}

Revision Document::record(RevisionIds parents, Content content, Origin origin) {
    Revision revision = draft(std::move(parents), std::move(content), origin);
    log_.add(revision);
    makeOwnHead(revision.id);
    recorded_ = revision;
    return revision;
}

void Document::receive(const RemoteDocument& version, Arrival arrival) {
    const auto revision =
        isStored_ ? log_.addFromRemote(version.envelope) : log_.addFirstFromRemote(version.envelope);
    const bool mayBeEarly = revision && head_ && arrival == Arrival::AnyOrder;
    // Once one waits, the rest are placed together with it, which is much less work.
    const bool joinsOthers = mayBeEarly && !earlyRevisions().empty();
    if (head_ && !joinsOthers) {
        log_.foldUnsent(*head_);
    }
    if (joinsOthers || (mayBeEarly && isConcurrentWithHeads(revision->id))) {
        store_.sql.run("INSERT OR IGNORE INTO early_revisions VALUES (?, ?, ?)", id_, revision->id,
                       store_.now());
        return;
    }
    if (revision) {
        take(*revision);
    }
    advanceBase(version.envelope.revision, version.etag);
    if (isStored_) {
        Outbox(store_).removeIf(id_, EntryState::Unverified);
    }
    reconcile();
}

void Document::take(const Revision& revision) {
    const auto former = head_;
    recorded_ = revision;
    addHead(revision.id);
    if (revision.origin == Origin::AutomaticMerge && former && head_ != former &&
        std::ranges::count(revision.parents, *former) > 0) {
        if (const Revision mine = log_.load(*former); mine.device == thisDevice(store_.sql).id) {
            noteMerge(revision, mine, revision);
        }
    }
}

bool Document::cannotBePlaced(const RevisionId& revision) {
    const auto hasGapTo = [&](const RevisionId& other) {
        return log_.order(revision, other) == Order::Concurrent && log_.hasGapBetween(revision, other);
    };
    return head_ && (hasGapTo(*head_) || std::ranges::any_of(conflictingHeads_, hasGapTo));
}

bool Document::cannotPlace(const Envelope& envelope) {
    if (!head_) {
        return false;
    }
    log_.addFromRemote(envelope.ancestry);
    log_.addFromRemote(std::vector<Lineage>{{envelope.revision, envelope.parents}});
    return cannotBePlaced(envelope.revision);
}

RevisionIds Document::earlyRevisions() {
    return store_.sql.column<RevisionId>("SELECT revision FROM early_revisions WHERE document = ?", id_);
}

void Document::learn(const std::vector<Lineage>& graph) {
    log_.addFromRemote(graph);
    if (!conflictingHeads_.empty()) {
        reconcile();
    }
}

bool Document::isConcurrentWithHeads(const RevisionId& revision) {
    const auto covers = [&](const RevisionId& conflictingHead) {
        return conflictingHead == revision || log_.order(conflictingHead, revision) == Order::Newer;
    };
    if (!head_ || std::ranges::any_of(conflictingHeads_, covers)) {
        return false;
    }
    return log_.order(revision, *head_) == Order::Concurrent || cannotBePlaced(revision);
}

bool Document::hasToWait(const RevisionId& early) {
    if (!isConcurrentWithHeads(early)) {
        return false;
    }
    const Duration waited =
        store_.now() - *store_.sql.value<Time>("SELECT since FROM early_revisions WHERE document = ? AND "
                                               "revision = ?",
                                               id_, early);
    // A time that lies ahead was set before the clock stepped back.
    if (waited < -1h || waited > earlyRevisionPatience) {
        return false;
    }
    // Taken for concurrent now, it could raise a false conflict, or bring a deleted note back.
    if (cannotBePlaced(early)) {
        return true;
    }
    // Compaction may have dropped the ancestor before this device read it. The one that wrote late has it.
    const auto base = bases_.find(*head_, early);
    return waited <= missingAncestorPatience && !base && base.error() == NoMergeBase::NotHere &&
           !store_.kinds.merge(std::nullopt, head()->content, log_.load(early).content);
}

bool Document::admit(const RevisionId& early) {
    if (hasToWait(early)) {
        return false;
    }
    store_.sql.run("DELETE FROM early_revisions WHERE document = ? AND revision = ?", id_, early);
    take(log_.load(early));
    advanceBase(early, {});
    mergeHeads();
    return true;
}

// Merging only the latest keeps the graph simple, however many devices write.
void Document::admitEarly() {
    const auto admitOne = [this](const RevisionId& early) { return admit(early); };
    const RevisionIds all = earlyRevisions();
    const RevisionIds latest = log_.nearestAncestors(all, all);
    auto admitted = std::ranges::count_if(latest, admitOne);
    if (admitted == std::ssize(latest)) {
        store_.sql.run("DELETE FROM early_revisions WHERE document = ?", id_);
    } else {
        admitted += std::ranges::count_if(earlyRevisions(), admitOne);
    }
    if (admitted > 0) {
        reconcile();
    }
}

void Document::refuse(const ETag& etag, const QString& reason) {
    forgetBase();
    baseEtag_ = etag;
    Outbox outbox(store_);
    outbox.remove(id_);
    reconcile();
    if (!reason.isEmpty()) {
        outbox.put(id_, conflictingHeads_.empty() ? EntryState::Rejected : EntryState::Conflict, head_,
                   reason);
    }
}

void Document::sendAnew() {
    forgetBase();
    // Its bytes lack the graph that the remote was thought to hold.
    Outbox(store_).removeIf(id_, EntryState::Frozen);
    reconcile();
}

void Document::sendMerge() {
    mayDeferMerge_ = false;
    reconcile();
}

bool Document::isOlderThanBase(const RevisionId& revision) {
    return base_ && log_.order(revision, *base_) == Order::Older;
}

void Document::forgetBase() {
    base_.reset();
    baseEtag_.reset();
    // Whatever the remote has lost of the graph travels with the next write.
    store_.sql.run("UPDATE revisions SET exposure = ? WHERE document = ? AND exposure = ?",
                   UploadState::MaybeSent, id_, UploadState::OnRemote);
}

void Document::verify(const std::optional<RemoteDocument>& version) {
    const auto toOverwrite = Outbox(store_).find(id_).value_or(OutboxEntry()).revision;
    forgetBase();
    if (version) {
        receive(*version);
        if (toOverwrite == base_ && !log_.find(*base_)) {
            record({*head_, *base_}, head()->content, Origin::Replace);
            reconcile();
        }
    } else {
        Outbox(store_).removeIf(id_, EntryState::Unverified);
        reconcile();
    }
}

void Document::acknowledge(const RevisionId& revision, const ETag& etag) {
    log_.markOnRemote(revision);
    advanceBase(revision, etag);
    Outbox(store_).removeIf(id_, EntryState::Frozen);
    reconcile();
}

void Document::resend() {
    Outbox outbox(store_);
    const auto entry = outbox.find(id_);
    if (!entry || entry->state != EntryState::Rejected) {
        return;
    }
    if (base_ && !log_.find(*base_)) {
        // It is read once more, and then overwritten only for the sake of an edit made here.
        outbox.put(id_, EntryState::Unverified, entry->revision ? base_ : std::nullopt);
    } else {
        outbox.put(id_, EntryState::Open, head_);
    }
    reconcile();
}

void Document::returnToBase() {
    const auto agreed = base_ ? log_.find(*base_) : std::nullopt;
    if (!agreed) {
        throw Rollback(
            {Cause::Invalid,
             Message::tr("The server's version cannot be read, so there is nothing to go back to.")});
    }
    commit({*head()}, agreed->content, Origin::Discard);
}

void Document::advanceBase(const RevisionId& revision, const ETag& etag) {
    if (!base_ || log_.order(revision, *base_) != Order::Older) {
        base_ = revision;
        baseEtag_ = etag;
    }
}

void Document::addHead(const RevisionId& revision) {
    if (!head_) {
        head_ = revision;
        return;
    }
    const Order toOwn = log_.order(revision, *head_);
    if (toOwn == Order::Newer) {
        makeOwnHead(revision);
        return;
    }
    const auto covers = [&](const RevisionId& conflictingHead) {
        const Order order = log_.order(conflictingHead, revision);
        return order == Order::Same || order == Order::Newer;
    };
    if (toOwn == Order::Concurrent && std::ranges::none_of(conflictingHeads_, covers)) {
        std::erase_if(conflictingHeads_, [&](const RevisionId& conflictingHead) {
            return log_.order(conflictingHead, revision) == Order::Older;
        });
        conflictingHeads_.insert(std::ranges::lower_bound(conflictingHeads_, revision), revision);
    }
}

void Document::makeOwnHead(const RevisionId& revision) {
    std::erase(conflictingHeads_, revision);
    if (const auto former = std::exchange(head_, revision)) {
        conflictingHeads_.insert(std::ranges::lower_bound(conflictingHeads_, *former), *former);
    }
    std::erase_if(conflictingHeads_, [&](const RevisionId& conflictingHead) {
        return log_.order(conflictingHead, revision) == Order::Older;
    });
}

bool Document::mergeOneHead() {
    for (const RevisionId& conflictingHead : conflictingHeads_) {
        const Revision mine = log_.load(*head_);
        const Revision theirs = log_.load(conflictingHead);
        if (alwaysAsks(store_.sql) && store_.kinds.differVisibly(mine.content, theirs.content)) {
            continue;
        }
        const bool areEqual = mine.content == theirs.content;
        const auto ancestor = areEqual ? mine.content : bases_.tryFind(mine.id, conflictingHead);
        auto content = areEqual ? mine.content : store_.kinds.merge(ancestor, mine.content, theirs.content);
        if (!content) {
            continue;
        }
        const Revision merge =
            automaticMerge(mine, theirs, std::move(*content),
                           automaticMergeId({mine.id, conflictingHead},
                                            versionToMerge(mine, theirs, store_.kinds.mergeVersion()),
                                            ancestor ? Ancestor::Known : Ancestor::Missing));
        mayDeferMerge_ = mayDeferMerge_ && (areEqual || !isBoundToFiles(store_.sql) ||
                                            canOthersMerge(store_, id_, log_, mine.id, conflictingHead));
        log_.add(merge);
        noteMerge(merge, mine, theirs);
        makeOwnHead(merge.id);
        if (mine.content.fields.has_value() != theirs.content.fields.has_value()) {
            // The device that deleted it may have had the remote drop them.
            Blobs(store_).recheckUsedBy(id_);
        }
        return true;
    }
    return false;
}

void Document::noteMerge(const Revision& merge, const Revision& mine, const Revision& theirs) {
    if (mine.content != theirs.content) {
        history_.keep(mine.id, Keep::Always);
        history_.keep(theirs.id, Keep::Always);
    }
    if (store_.kinds.differVisibly(mine.content, theirs.content)) {
        for (const RevisionId& ancestor : log_.nearestAncestors({mine.id}, {theirs.id})) {
            history_.keep(ancestor, Keep::Always);
        }
        markMerge(store_, id_,
                  {merge.id, mine.id, theirs.id, theirs.authorsBesides(thisDevice(store_.sql).name)});
    }
}

void Document::mergeHeads() {
    // A conflicting head that was admitted across a gap in the graph may since have turned out to be an
    // ancestor.
    for (const RevisionId& conflictingHead : std::exchange(conflictingHeads_, {})) {
        addHead(conflictingHead);
    }
    while (mergeOneHead()) {
    }
    bases_.save();
}

void Document::reconcile() {
    const bool hasSecrecy = head_ && history_.hasSecrecy();
    const RevisionIds damaged = hasSecrecy ? dropDamagedHeads() : RevisionIds();
    if (hasSecrecy && damaged.empty()) {
        keepSealedHead();
    }
    mergeHeads();
    if (!conflictingHeads_.empty() && !head()->content.fields) {
        // A deleted document is shown nowhere, so nobody could be asked about it.
        std::swap(*head_, conflictingHeads_.front());
        std::ranges::sort(conflictingHeads_);
    }
    store_.sql.run("INSERT OR REPLACE INTO documents (id, head, base, base_etag, changed) "
                   "VALUES (?, ?, ?, ?, coalesce((SELECT max(changed) FROM documents), 0) + 1)",
                   id_, head_, base_, baseEtag_);
    if (std::exchange(storedConflictingHeads_, conflictingHeads_) != conflictingHeads_) {
        store_.sql.run("DELETE FROM conflicts WHERE document = ?", id_);
        for (const RevisionId& conflictingHead : conflictingHeads_) {
            store_.sql.run("INSERT INTO conflicts (document, revision) VALUES (?, ?)", id_, conflictingHead);
        }
    }
    if (const auto former = std::exchange(projected_, head_); former != head_) {
        if (hasSecrecy && former) {
            notePurgeOf(*former);
        }
        followHead(former);
    }
    for (const RevisionId& id : damaged) {
        log_.setAside(id);
    }
    if (hasSecrecy) {
        purgeEarlierVersions();
    }
    updateOutbox();
    isStored_ = true;
}

void Document::followHead(const std::optional<RevisionId>& former) {
    const Content content = (recorded_ && recorded_->id == head_ ? *recorded_ : log_.load(*head_)).content;
    const auto before = former ? std::optional(log_.load(*former).content) : std::nullopt;
    store_.kinds.project(store_.sql, id_, before, content);
    Blobs(store_).followHead(id_, before, content);
    if (former) {
        history_.placeAfter(*head_, *former);
        history_.thin(neededVersions());
    }
    if (!content.fields) {
        history_.makeDue(store_.now() + deletedHistoryLifetime);
    }
}

void Document::ageHistory() {
    if (head()->content.fields) {
        const RevisionIds needed = neededVersions();
        history_.thin(needed);
        bases_.forgetOlderThan(store_.now() - mergeBaseLifetime);
        GraphCuts(store_).consider(id_, needed);
    } else {
        history_.setSecrecy(*head_, Secrecy::Erasing);
        Purges(store_.sql).note(id_);
        resumePurge();
    }
}

// The heads, the base, what a retry sends, and whatever a merge may yet be made against.
RevisionIds Document::neededVersions() {
    RevisionIds needed{*head_, log_.inDoubt().value_or(*head_), history_.lastOpened().value_or(*head_)};
    std::ranges::copy(history_.held(), std::back_inserter(needed));
    if (const auto entry = Outbox(store_).find(id_); entry && entry->state == EntryState::Frozen) {
        needed.push_back(*entry->revision);
    }
    RevisionIds others = conflictingHeads_;
    std::ranges::copy(earlyRevisions(), std::back_inserter(others));
    if (base_) {
        others.push_back(*base_);
    }
    for (const RevisionId& other : others) {
        needed.push_back(other);
        if (log_.order(*head_, other) == Order::Concurrent) {
            std::ranges::copy(log_.nearestAncestors({*head_}, {other}), std::back_inserter(needed));
        }
    }
    if (const auto mark = findMergeMark(store_.sql, id_)) {
        needed.insert(needed.end(), {mark->merged, mark->mine, mark->theirs});
    }
    return needed;
}

void Document::updateOutbox() {
    Outbox outbox(store_);
    const auto entry = isStored_ ? outbox.find(id_) : std::nullopt;
    if (entry && (entry->state == EntryState::Frozen || entry->state == EntryState::Unverified)) {
        // Later edits wait behind it: its outcome brings the next reconciliation.
        return;
    }
    const Order toBase = !head_ ? Order::Older : base_ ? log_.order(*head_, *base_) : Order::Newer;
    if (!conflictingHeads_.empty()) {
        // A remote that has no version of it would otherwise lack the note until the conflict is resolved.
        const bool isOwed =
            !base_ && loadBinding(store_.sql) && (!entry || entry->state != EntryState::Rejected);
        outbox.put(id_, isOwed ? EntryState::Open : EntryState::Conflict, head_);
    } else if (toBase == Order::Older || toBase == Order::Concurrent) {
        // Had the base been readable, it would have become the head or a conflicting head.
        const bool isEditedHere = toBase == Order::Concurrent;
        QString reason = Message::tr("The version on the server cannot be read. It may be damaged, "
                                     "encrypted, or from a newer Satchel.");
        if (isEditedHere) {
            reason += u' ' + Message::tr("Sending your edit again would replace it on every device.");
        }
        outbox.put(id_, EntryState::Rejected, isEditedHere ? head_ : std::nullopt, reason);
    } else if (toBase == Order::Same || !isNewsToRemote()) {
        if (entry) {
            outbox.remove(id_);
        }
    } else if (!entry && base_ && mayDeferMerge_ && onlyMergesSeveral(store_.sql, id_, *head_) &&
               isBoundToFiles(store_.sql)) {
        deferMerge(store_.sql, id_);
    } else if (!entry || entry->state != EntryState::Rejected || entry->revision != head_) {
        outbox.put(id_, EntryState::Open, head_);
    }
}

// A merge that only repeats the remote's content stays here, or two devices could answer each other's
// merges for ever. The next edit carries it in its ancestry.
bool Document::isNewsToRemote() {
    if (!base_ || log_.parents(*head_).size() < 2 || log_.load(*head_).origin != Origin::AutomaticMerge) {
        return true;
    }
    const auto agreed = log_.find(*base_);
    if (!agreed || agreed->content != log_.load(*head_).content) {
        return true;
    }
    // Files keep both sides, and a new device may lack the ancestor to merge them against.
    const RevisionIds sides = log_.parents(*head_);
    const auto one = log_.find(sides.front());
    const auto other = log_.find(sides.back());
    return isBoundToFiles(store_.sql) && one && other && one->content != other->content;
}

std::vector<DocumentId> conflictedDocuments(Transaction& sql) {
    return sql.column<DocumentId>("SELECT DISTINCT document FROM conflicts");
}

int admitEarlyRevisions(StoreTransaction& store) {
    for (const DocumentId& id :
         store.sql.column<DocumentId>("SELECT DISTINCT document FROM early_revisions")) {
        Document(store, id).admitEarly();
    }
    return store.sql.value<int>("SELECT count(DISTINCT document) FROM early_revisions").value_or(0);
}

Status ageHistories(Store& store) {
    constexpr int documentsAtATime = 50;
    for (;;) {
        const auto aged = store.write([](StoreTransaction& open) {
            const auto due = dueHistories(open, documentsAtATime);
            for (const DocumentId& id : due) {
                Document(open, id).ageHistory();
            }
            return std::ssize(due);
        });
        if (!aged || *aged < documentsAtATime) {
            return aged ? store.write(&clearOldMergeMarks) : aged.error();
        }
    }
}

qint64 latestChange(Transaction& sql) {
    return sql.value<qint64>("SELECT max(changed) FROM documents").value_or(0);
}

} // namespace satchel
