#pragma once

#include "sync/store/remote_index.h"

namespace satchel {

// For when every listed file has been read. A revision is lost if no live file holds it or a successor;
// which files are gone means nothing in itself. Queues each document that can make a loss good, and returns
// whether an encrypted version is newly found to be lost.
bool judgeLosses(StoreTransaction& store);

// Whether a damaged or plain file holds revisions that the live ones lack.
bool holdsLostRevisions(Transaction& sql, const QString& path);

} // namespace satchel
