#include "sync/server/api/routes.h"
#include "sync/server/storage/key_file_store.h"
#include "sync/support/json.h"

namespace satchel::server {
namespace {

Answer listing(KeyFileStore& collection) {
    return {.body = {{u"keys"_s, toJson(collection.all())}}};
}

Answer badChange() {
    return problem(Problem::BadRequest,
                   u"\"add\" and \"remove\" list key files of at most %1 bytes, and at most %2 are kept."_s
                       .arg(api::maxKeyFileLength)
                       .arg(api::maxKeyFiles));
}

} // namespace

Step listKeys(Call& call) {
    return call.read([&](Transaction& sql) {
        KeyFileStore collection(sql, call.caller->user);
        return listing(collection);
    });
}

Step changeKeys(Call& call) {
    const auto body = parseObject(call.request.body);
    const auto added = body ? parseKeyFiles(body->value("add"_L1)) : std::nullopt;
    const auto removed = body ? parseKeyFiles(body->value("remove"_L1)) : std::nullopt;
    const auto isStorable = [](const KeyFiles& files) {
        return std::ssize(files) <= api::maxKeyFiles && std::ranges::all_of(files, [](const KeyFile& file) {
                   return file.text.toUtf8().size() <= api::maxKeyFileLength &&
                          !file.text.contains(QChar::Null);
               });
    };
    if (!added || !removed || !isStorable(*added) || !isStorable(*removed)) {
        return badChange();
    }
    return Change{call.caller->user,
                  [user = call.caller->user, change = KeyChange{*added, *removed}](Transaction& sql) {
                      KeyFileStore collection(sql, user);
                      return collection.change(change) ? listing(collection) : badChange();
                  }};
}

} // namespace satchel::server
