#pragma once

#include "sync/support/background.h"

#include <QCache>

#include <memory>

namespace satchel {

// Makes values on a thread of its own, the latest wish first, and keeps those that were used last.
template <class Key, class Value>
class BackgroundCache {
public:
    using Shared = std::shared_ptr<const Value>;
    struct Recipe {
        // On the other thread.
        std::function<Value(const Key&)> make;
        std::function<qsizetype(const Key&, const Value&)> costOf;
        qsizetype capacity = 0;
        std::function<void(const Key&, const Value&)> made;
    };

    explicit BackgroundCache(Recipe recipe) : recipe_(std::move(recipe)), cache_(recipe_.capacity) {}

    // Null until it is made.
    Shared get(const Key& key) {
        if (const Shared* known = cache_.object(key)) {
            return *known;
        }
        if (key != making_) {
            wanted_.removeAll(key);
            wanted_ = wanted_.last(std::min(wanted_.size(), mostWanted)) << key;
            makeNext();
        }
        return nullptr;
    }

    // Also what is being made.
    void forget() {
        cache_.clear();
        wanted_.clear();
        keepsNext_ = !making_;
    }

private:
    // Those that were scrolled past are forgotten.
    static constexpr qsizetype mostWanted = 100;

    void makeNext() {
        if (making_ || wanted_.isEmpty()) {
            return;
        }
        making_ = wanted_.takeLast();
        background_.run(
            [make = recipe_.make, key = *making_] { return std::make_shared<const Value>(make(key)); },
            [this](const Shared& value) {
                const Key key = *std::exchange(making_, std::nullopt);
                if (std::exchange(keepsNext_, true)) {
                    // Even the largest is kept, or it would be made again for every repaint.
                    cache_.insert(
                        key, new Shared(value),
                        std::clamp<qsizetype>(recipe_.costOf(key, *value), 1, recipe_.capacity / 16));
                }
                makeNext();
                recipe_.made(key, *value);
            });
    }

    Recipe recipe_;
    QCache<Key, Shared> cache_;
    QList<Key> wanted_;
    std::optional<Key> making_;
    bool keepsNext_ = true;
    Background background_;
};

} // namespace satchel
