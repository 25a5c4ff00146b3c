#pragma once

#include "sync/support/json.h"
#include "tests/support/fleet.h"

namespace satchel::test {

// Whether the remote has a document or a batch that says it is sealed with this key.
inline bool holdsDataUnder(Fleet& fleet, const LibraryKey& key) {
    const auto envelopes = must(fleet.serverDatabase().read(
        [](Transaction& sql) { return sql.column<QByteArray>("SELECT envelope FROM documents"); }));
    const QStringList files = fleet.dav().batches();
    return std::ranges::any_of(envelopes,
                               [&](const QByteArray& json) {
                                   return must(parseEnvelope(parseObject(json).value())).key == key.id();
                               }) ||
           std::ranges::any_of(files, [&](const QString& path) {
               return fleet.dav().read(path).startsWith(key.id().text.toLatin1());
           });
}

} // namespace satchel::test
