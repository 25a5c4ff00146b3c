#pragma once

#include "sync/crypto/key_ring.h"

namespace satchel {

// What the keychain holds for a binding.
struct Secrets {
    Token token;
    KeyRing keys;
};

} // namespace satchel
