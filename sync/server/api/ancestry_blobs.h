#pragma once

#include "sync/server/api/answer.h"
#include "sync/server/storage/chunks.h"

// Ancestry that is too long for one request comes ahead of its write, as the chunks of blobs.
namespace satchel::server {

// Takes the references to such blobs out of an envelope's ancestry. None if one is malformed.
std::optional<std::vector<AncestryBlob>> takeAncestryBlobs(QJsonValue& envelope);

// PostgreSQL's text cannot hold a NUL.
bool hasStorableSeals(const std::vector<Lineage>& ancestry);

// Hands over the nodes of one chunk at a time. Stops with the write's answer at one that cannot be used.
[[nodiscard]] std::optional<Answer> readAncestryBlobs(Chunks& chunks, const std::vector<AncestryBlob>& blobs,
                                                      const std::function<void(const Lineage&)>& take);

// They serve one write, whatever its answer.
void dropAncestryBlobs(Chunks& chunks, const std::vector<AncestryBlob>& blobs);

} // namespace satchel::server
