#pragma once

#include "sync/crypto/key_ring.h"
#include "sync/engine/remote.h"

namespace satchel {

// The Satchel server sees each revision's ids. Its payload is sealed and bound to them, and every node of the
// graph is sealed apart, since the server gathers those from many writes.
Envelope seal(const KeyRing& keys, const DocumentId& document, Envelope plain);

// Leaves out the nodes that are not truly sealed: with a false one, an old version could pass for newer.
Result<RemoteDocument, UntrustedVersion> unseal(const KeyRing& keys, const RemoteBinding& binding,
                                                RemoteDocument version);

} // namespace satchel
