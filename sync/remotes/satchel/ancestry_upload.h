#pragma once

#include "sync/engine/remote.h"

namespace satchel {

// Sends a Satchel server the ancestry that is too long for one request, as blobs that the write then names.
// It goes on from the chunks that the server has already. Answers with what the envelope lists in its place.
void uploadAncestry(Remote& remote, const RemoteBinding& binding, const std::vector<Lineage>& ancestry,
                    const ReplyHandler<QJsonArray>& handler);

} // namespace satchel
