#pragma once

#include "sync/engine/remote.h"

// What each reply does to the store. `asked` is the link as it was when the request left: a reply from
// before the profile changed its account or started over does nothing.
namespace satchel {

void settleVerdicts(StoreTransaction& store, const Link& asked, std::span<const Operation> batch,
                    std::span<const Verdict> verdicts);

// Whether the remote has just answered another request, which throws suspicion on the batch itself.
enum class RemoteAnswers { Yes, NotKnown };
void settleFailedBatch(StoreTransaction& store, std::span<const Operation> batch, const Failure& failure,
                       RemoteAnswers answers);

void settlePage(StoreTransaction& store, const Link& asked, const Page& page, Arrival arrival);
// A part of a large page, ahead of its cursor. Only for a remote whose revisions may come in any order.
void settleEarly(StoreTransaction& store, const Link& asked, std::span<const RemoteDocument> documents);
void settleLookup(StoreTransaction& store, const Link& asked, const DocumentId& document,
                  const Lookup& lookup);
void settleDivergence(StoreTransaction& store, const Link& asked);

QString rollbackWarning();
void warnOfLeftovers(StoreTransaction& store, const Failure& failure);

// Gives one entry a back-off of its own, so that it holds up no other.
void postpone(StoreTransaction& store, const DocumentId& document, const Failure& failure);

} // namespace satchel
