#pragma once

#include <QtGlobal>

#include <sodium.h>

namespace satchel {

// To be called before any other of libsodium's functions. Only the first call costs anything.
inline void startSodium() {
    static const bool started = sodium_init() >= 0;
    if (!started) {
        qFatal("libsodium cannot start");
    }
}

} // namespace satchel
