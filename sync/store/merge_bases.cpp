#include "sync/store/merge_bases.h"

#include "sync/store/compression.h"

namespace satchel {
namespace {

// These bound the stack and the time. Past them, the merge is left to a device that remembers more.
constexpr int maxDepth = 400;
constexpr size_t maxBases = 10'000;

// Of one document, the latest so many are remembered.
constexpr int rememberedBases = 1000;
constexpr qint64 rememberedBytes = qint64{16} << 20;

// Whether all that the revision has and the other lacks is automatic merges.
bool addsOnlyMerges(RevisionLog& log, const RevisionId& revision, const RevisionId& other, int mergeVersion) {
    std::set<RevisionId> seen;
    for (RevisionIds waiting{revision}; !waiting.empty();) {
        const RevisionId next = waiting.back();
        waiting.pop_back();
        const RevisionIds parents = log.parents(next);
        if (mergeVersionOf(next, parents, mergeVersion) == 0) {
            return false;
        }
        std::ranges::copy_if(parents, std::back_inserter(waiting), [&](const RevisionId& parent) {
            return seen.insert(parent).second && parent != other && log.order(parent, other) != Order::Older;
        });
    }
    return true;
}

RevisionId rootOf(RevisionLog& log, RevisionId id) {
    for (std::set<RevisionId> seen; seen.insert(id).second && !log.parents(id).empty();) {
        id = log.parents(id).front();
    }
    return id;
}

} // namespace

MergeBases::Base MergeBases::find(const RevisionId& left, const RevisionId& right) {
    Base base = nearest(left, right);
    const Sealing& sealing = store_.kinds.sealing();
    // A side that could not read the base would seem to have removed all that is new in it.
    const auto knowsBase = [&](const RevisionId& side) {
        return sealing.mayFollow(*base, log_.find(side).value_or(Revision()).content);
    };
    const bool isSound = !base || sealing.secrecyOf(store_.sql, *base) == Secrecy::Plain ||
                         (knowsBase(left) && knowsBase(right));
    return isSound ? base : NoMergeBase::Impossible;
}

MergeBases::Base MergeBases::nearest(const RevisionId& left, const RevisionId& right) {
    // A side that only merges what the other has too adds nothing, however it came to its text.
    // Where both are such, the one from an earlier version of the merge gives way. A device of that version
    // decides likewise, since it takes its own merge for the base. Otherwise the two would swap texts for
    // ever.
    const int latest = store_.kinds.mergeVersion();
    const auto [first, second] = std::ranges::minmax({left, right}, {}, [&](const RevisionId& id) {
        return std::pair(mergeVersionOf(id, log_.parents(id), latest), id);
    });
    for (const auto& [side, other] : {std::pair(first, second), std::pair(second, first)}) {
        if (addsOnlyMerges(log_, side, other, latest)) {
            return contentOf(side, 0);
        }
    }
    return between({left}, right, 0);
}

std::optional<Content> MergeBases::tryFind(const RevisionId& left, const RevisionId& right) {
    Base base = find(left, right);
    return base ? std::optional(*std::move(base)) : std::nullopt;
}

MergeBases::Base MergeBases::between(const RevisionIds& left, const RevisionId& right, int depth) {
    const RevisionIds ancestors = log_.nearestAncestors(left, {right});
    return ancestors.empty() ? firstVersion(left.front(), right) : combine(ancestors, depth);
}

// Two devices that import the same note each make it under one id, so the first version of either can serve.
MergeBases::Base MergeBases::firstVersion(const RevisionId& left, const RevisionId& right) {
    // A deletion must not take the other device's copy with it.
    const auto isDeletion = [this](const RevisionId& id) {
        const auto revision = log_.find(id);
        return revision && !revision->content.fields;
    };
    if (!document_.isFromDigest() || isDeletion(left) || isDeletion(right) ||
        log_.hasGapBetween(left, right)) {
        return NoMergeBase::Impossible;
    }
    for (const RevisionId& side : {std::min(left, right), std::max(left, right)}) {
        if (auto first = log_.find(rootOf(log_, side))) {
            return std::move(first->content);
        }
    }
    return NoMergeBase::NotHere;
}

MergeBases::Base MergeBases::combine(const RevisionIds& revisions, int depth) {
    if (const auto known = known_.find(revisions); known != known_.end()) {
        return known->second;
    }
    if (depth > maxDepth || known_.size() > maxBases) {
        return NoMergeBase::NotHere;
    }
    if (revisions.size() == 1) {
        return contentOf(revisions.front(), depth);
    }
    const auto remembered = load(keyOf(revisions));
    Base base = remembered ? Base(*remembered) : merge(revisions, depth);
    if (base && !remembered) {
        unsaved_.push_back(revisions);
    }
    known_.emplace(revisions, base);
    return base;
}

// Every device merges them in this order, and so arrives at the same content.
MergeBases::Base MergeBases::merge(const RevisionIds& revisions, int depth) {
    const RevisionIds earlier(revisions.begin(), revisions.end() - 1);
    Base one = combine(earlier, depth + 1);
    if (!one) {
        return one;
    }
    Base other = contentOf(revisions.back(), depth + 1);
    if (!other || *one == *other) {
        return other;
    }
    // Guessing without it would give another base than a device that has it.
    Base deeper = between(earlier, revisions.back(), depth + 1);
    if (!deeper) {
        return deeper;
    }
    const auto merged = store_.kinds.merge(*deeper, *one, *other);
    return merged ? Base(*merged) : NoMergeBase::Impossible;
}

MergeBases::Base MergeBases::contentOf(const RevisionId& revision, int depth) {
    if (auto kept = log_.find(revision)) {
        return std::move(kept->content);
    }
    // A device sends only the last of the merges that it makes at one time. The others can be made again.
    RevisionIds parents = log_.parents(revision);
    std::ranges::sort(parents);
    return revision == keyOf(parents) ? combine(parents, depth + 1) : NoMergeBase::NotHere;
}

RevisionId MergeBases::keyOf(const RevisionIds& revisions) const {
    return automaticMergeId(revisions, store_.kinds.mergeVersion());
}

std::optional<Content> MergeBases::load(const RevisionId& key) {
    const auto payload = store_.sql.value<QByteArray>(
        "SELECT payload FROM merge_bases WHERE document = ? AND id = ?", document_, key);
    // This device may have made that very merge.
    auto revision = payload ? decodePayload({}, std::nullopt, decompressed(*payload)) : log_.find(key);
    if (revision && payload) {
        return store_.kinds.sealing().unseal(document_, std::move(revision->content));
    }
    return revision ? std::optional(std::move(revision->content)) : std::nullopt;
}

void MergeBases::save() {
    if (unsaved_.empty()) {
        return;
    }
    for (const RevisionIds& revisions : std::exchange(unsaved_, {})) {
        const Content sealed = store_.kinds.sealing().seal(document_, *known_.at(revisions));
        store_.sql.run("INSERT OR REPLACE INTO merge_bases (document, id, time, payload) VALUES (?, ?, ?, ?)",
                       document_, keyOf(revisions), store_.now(),
                       compressed(encodePayload({.content = sealed})));
    }
    store_.sql.run(
        "DELETE FROM merge_bases WHERE position IN (SELECT position FROM (SELECT position, count(*) "
        "OVER latest AS number, sum(length(payload)) OVER latest AS bytes FROM merge_bases WHERE "
        "document = ? WINDOW latest AS (ORDER BY position DESC)) WHERE number > ? OR bytes > ?)",
        document_, rememberedBases, rememberedBytes);
}

void MergeBases::forgetOlderThan(Time moment) {
    store_.sql.run("DELETE FROM merge_bases WHERE document = ? AND time < ?", document_, moment);
}

} // namespace satchel
