#include "sync/server/key_shelf.h"
#include "sync/server/routes.h"
#include "sync/support/json.h"

namespace satchel::server {
namespace {

Answer listing(KeyShelf& shelf) {
    return {.body = {{u"keys"_s, toJson(shelf.all())}}};
}

Answer badChange() {
    return problem(
        Problem::BadRequest,
        u"\"add\" and \"remove\" list key files of at most %1 characters, and at most %2 are kept."_s
            .arg(api::maxKeyFileLength)
            .arg(api::maxKeyFiles));
}

} // namespace

Result<Answer> listKeys(Call& call) {
    return call.database.read([&](Transaction& sql) {
        KeyShelf shelf(sql, call.caller->user);
        return listing(shelf);
    });
}

Result<Answer> changeKeys(Call& call) {
    const auto body = parseObject(call.request.body);
    const auto added = body ? parseKeyFiles(body->value("add"_L1)) : std::nullopt;
    const auto removed = body ? parseKeyFiles(body->value("remove"_L1)) : std::nullopt;
    if (!added || !removed || std::ssize(*removed) > api::maxKeyFiles) {
        return badChange();
    }
    return call.database.write([&](Transaction& sql) {
        KeyShelf shelf(sql, call.caller->user);
        return shelf.change({*added, *removed}) ? listing(shelf) : badChange();
    });
}

} // namespace satchel::server
