#pragma once

#include <algorithm>
#include <functional>
#include <vector>

namespace satchel {

// Numbers values from 0 up, in the order in which they are first seen. A std::unordered_map, which allocates
// for each, would take most of a diff's time. Values that are numbers must be well scattered, as fingerprints
// are.
template <class Value>
class Symbols {
public:
    int of(const Value& value) {
        if (2 * values_.size() >= slots_.size()) {
            slots_.assign(std::max<size_t>(4 * slots_.size(), 256), unused);
            for (size_t symbol = 0; symbol < values_.size(); ++symbol) {
                slotOf(values_[symbol]) = static_cast<int>(symbol);
            }
        }
        int& symbol = slotOf(value);
        if (symbol == unused) {
            symbol = size();
            values_.push_back(value);
        }
        return symbol;
    }

    int size() const { return static_cast<int>(values_.size()); }

private:
    static constexpr int unused = -1;

    int& slotOf(const Value& value) {
        for (size_t slot = std::hash<Value>()(value);; ++slot) {
            if (int& symbol = slots_[slot & (slots_.size() - 1)];
                symbol == unused || values_[symbol] == value) {
                return symbol;
            }
        }
    }

    std::vector<Value> values_;
    std::vector<int> slots_;
};

} // namespace satchel
