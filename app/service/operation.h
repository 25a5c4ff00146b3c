#pragma once

#include <functional>

namespace satchel {

struct StoreTransaction;

// One operation on the library, with its arguments bound. It runs in a transaction of its own: in the
// window through the LibraryService, and in the command line directly. A failure rolls it back with the
// cause.

template <class Outcome>
struct [[nodiscard]] Query {
    std::function<Outcome(StoreTransaction&)> read;
};

template <class Outcome = void>
struct [[nodiscard]] Change {
    std::function<Outcome(StoreTransaction&)> write;
};

} // namespace satchel
