#include "app/service/open_store.h"

#include "app/service/note_kinds.h"

namespace satchel {

Result<Store> openStore(const QString& databasePath, Environment environment) {
    return Store::open(databasePath, noteKinds(), environment);
}

} // namespace satchel
