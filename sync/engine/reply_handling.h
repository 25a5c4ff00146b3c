#pragma once

#include "sync/engine/remote.h"

// What each reply does to the store. `asked` is the binding as it was when the request left: a reply from
// before the profile changed its account or started over does nothing.
namespace satchel {

void applyPushResults(StoreTransaction& store, const RemoteBinding& asked, std::span<const Operation> batch,
                      std::span<const PushResult> pushResults);

// Whether the remote has just answered another request, which throws suspicion on the batch itself.
enum class RemoteAnswers { Yes, NotKnown };
void applyFailedBatch(StoreTransaction& store, std::span<const Operation> batch, const Failure& failure,
                      RemoteAnswers answers);

void applyPage(StoreTransaction& store, const RemoteBinding& asked, const Page& page, Arrival arrival);
// A part of a large page, ahead of its cursor. Only for a remote whose revisions may come in any order.
void applyEarly(StoreTransaction& store, const RemoteBinding& asked,
                std::span<const RemoteDocument> documents);
void applyLookup(StoreTransaction& store, const RemoteBinding& asked, const DocumentId& document,
                 const Lookup& lookup);
void applyDivergence(StoreTransaction& store, const RemoteBinding& asked);

QString rollbackWarning();
void warnOfLeftovers(StoreTransaction& store, const Failure& failure);

// Gives one entry a back-off of its own, so that it holds up no other.
void postpone(StoreTransaction& store, const DocumentId& document, const Failure& failure);

} // namespace satchel
