#include "sync/server/storage/key_file_store.h"

#include "sync/support/json.h"

namespace satchel::server {

KeyFiles KeyFileStore::all() {
    const auto files = sql_.column<KeyFile>("SELECT file FROM key_files WHERE owner = ?", owner_);
    return {files.begin(), files.end()};
}

bool KeyFileStore::isInUse() {
    return sql_.value<int>("SELECT 1 FROM key_files WHERE owner = ? LIMIT 1", owner_).has_value();
}

std::set<KeyId> KeyFileStore::retiredKeys() {
    std::set<KeyId> retired;
    for (const KeyFile& file : all()) {
        const QJsonObject json = parseObject(file.text.toUtf8()).value_or(QJsonObject());
        if (json["byVersion"_L1].toInt() > json["version"_L1].toInt()) {
            retired.insert({json["key"_L1].toString()});
        }
    }
    return retired;
}

bool KeyFileStore::change(const KeyChange& change) {
    KeyFiles result = all();
    std::erase_if(result, [&](const KeyFile& file) { return change.removed.contains(file); });
    result.insert(change.added.begin(), change.added.end());
    if (std::ssize(result) > api::maxKeyFiles) {
        return false;
    }
    for (const KeyFile& file : change.removed) {
        sql_.run("DELETE FROM key_files WHERE owner = ? AND file = ?", owner_, file);
    }
    for (const KeyFile& file : change.added) {
        sql_.run("INSERT INTO key_files (owner, file) VALUES (?, ?) ON CONFLICT DO NOTHING", owner_, file);
    }
    return true;
}

} // namespace satchel::server
