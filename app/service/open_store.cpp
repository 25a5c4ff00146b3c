#include "app/service/open_store.h"

namespace satchel {

Result<Store> openStore(const QString& databasePath, Environment environment, const DocumentKinds& kinds) {
    return Store::open(databasePath, kinds, environment);
}

} // namespace satchel
