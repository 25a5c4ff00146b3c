#pragma once

#include "sync/crypto/key_ring.h"
#include "sync/store/remote_index.h"

#include <map>

namespace satchel {

// What one file says of one document.
struct BatchEntry {
    // Each revision's parents, for those in `bodies` too.
    std::map<RevisionId, RevisionIds> graph;
    struct Body {
        std::optional<DeviceId> device;
        QByteArray payload;
    };
    std::map<RevisionId, Body> bodies;
};

using Batch = std::map<DocumentId, BatchEntry>;

void add(Batch& batch, const DocumentId& document, const Envelope& envelope);
std::vector<Holding> holdingsOf(const Batch& batch);
// Into parts of about so many bytes. Only a payload that is larger by itself makes a larger one.
std::vector<Batch> split(const Batch& batch, qint64 bytes);

// docs/storage.md gives the format. It is sealed if there is a key.
QByteArray encode(const Batch& batch, const KeyRing& keys);

KeyId keyOf(const QByteArray& sealed);

enum class BatchFault { Altered, UnknownKey, Unreadable };
Result<Batch, BatchFault> decode(const QByteArray& bytes, FileKind kind, const KeyRing& keys);

} // namespace satchel
