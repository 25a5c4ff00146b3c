#pragma once

#include "sync/store/remote_binding.h"

namespace satchel {

// The profile's copies of the library's key files.
KeyFiles loadKeyFiles(Transaction& sql);
void saveKeyFiles(Transaction& sql, const KeyFiles& files);

// For the device that turns encryption on. It takes in the plain data that the remote holds by then.
void startEncryption(StoreTransaction& store);
// From now on nothing plain is sent or accepted. Writes that were frozen are retired.
void enforceEncryption(StoreTransaction& store);

// Plain data has turned up on the remote, so the search for its copies begins again.
void notePlainData(Transaction& sql);

} // namespace satchel
