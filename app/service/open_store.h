#pragma once

#include "app/service/note_kinds.h"
#include "sync/store/store.h"

namespace satchel {

// The one way in which a profile's database is opened. Locked notes stay shut, unless the kinds, which have
// to outlive the store, say otherwise.
Result<Store> openStore(const QString& databasePath, Environment environment = Environment::system(),
                        const DocumentKinds& kinds = noteKinds());

} // namespace satchel
