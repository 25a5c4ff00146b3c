#include "sync/merge/order_merge.h"

#include <map>
#include <numeric>

namespace satchel::merging {
namespace {

// Every pair of runs is compared.
constexpr Offset mostRuns = 2000;

// Stretches of the base that both sides keep together, and where each side has them.
struct Runs {
    Runs(const Order& mine, const Order& theirs) {
        const Sides<std::vector<Offset>> all{ranksOf(mine), ranksOf(theirs)};
        for (Offset at = 0; at < std::ssize(mine); ++at) {
            if (at == 0 || all.mine[at] != all.mine[at - 1] + 1 || all.theirs[at] != all.theirs[at - 1] + 1) {
                items.push_back({at, at});
                ranks.mine.push_back(all.mine[at]);
                ranks.theirs.push_back(all.theirs[at]);
            }
            ++items.back().end;
        }
    }

    Offset size() const { return std::ssize(items); }
    bool swaps(Side side, Offset one, Offset other) const {
        return (one < other) != (ranks[side][one] < ranks[side][other]);
    }
    bool agreeOn(Offset run) const {
        for (Offset other = 0; other < size(); ++other) {
            if (swaps(Side::Mine, run, other) != swaps(Side::Theirs, run, other)) {
                return false;
            }
        }
        return true;
    }

    std::vector<Span> items;
    Sides<std::vector<Offset>> ranks;
};

// For each item of the base, and for its start and its end, what a side added after it.
std::map<Offset, std::vector<Offset>> additionsOf(const Matching& matching) {
    std::map<Offset, std::vector<Offset>> additions;
    std::vector<Offset> waiting;
    Offset anchor = nowhere;
    for (Offset at = 0; at < std::ssize(matching.backward); ++at) {
        if (matching.backward[at] == nowhere) {
            waiting.push_back(at);
        } else if (const Offset former = std::exchange(anchor, matching.backward[at]); !waiting.empty()) {
            additions[former] = std::exchange(waiting, {});
        }
    }
    // What was added last stays last, wherever the item before it goes.
    additions[std::ssize(matching.forward)] = waiting;
    return additions;
}

class Aligner {
public:
    explicit Aligner(const Sides<Sequence>& sides)
        : sides_(sides), additions_{additionsOf(sides.mine.fromBase), additionsOf(sides.theirs.fromBase)} {}

    std::vector<Aligned> run(const Order& order) && {
        addAfter(nowhere);
        for (const Offset base : order) {
            items_.push_back(
                {base, {sides_.mine.fromBase.forward[base], sides_.theirs.fromBase.forward[base]}});
            addAfter(base);
        }
        addAfter(std::ssize(order));
        return std::move(items_);
    }

private:
    void addAfter(Offset anchor) {
        const auto namesOf = [&](Side side) {
            std::vector<TextView> names;
            for (const Offset at : additions_[side][anchor]) {
                names.emplace_back(sides_[side].names[at]);
            }
            return names;
        };
        const Side first = namesOf(Side::Mine) <= namesOf(Side::Theirs) ? Side::Mine : Side::Theirs;
        for (const Side side : {first, opposite(first)}) {
            for (const Offset at : additions_[side][anchor]) {
                add(side, at);
            }
        }
    }

    void add(Side side, Offset at) {
        const TextView name = sides_[side].names[at];
        auto& others = unpaired_[opposite(side)];
        if (const auto twin = others.lower_bound(name); twin != others.end() && twin->first == name) {
            items_[twin->second].sides[side] = at;
            others.erase(twin);
        } else {
            unpaired_[side].emplace(name, items_.size());
            items_.emplace_back().sides[side] = at;
        }
    }

    const Sides<Sequence>& sides_;
    Sides<std::map<Offset, std::vector<Offset>>> additions_;
    // The additions so far that the other side has not made too, by name.
    Sides<std::multimap<TextView, size_t>> unpaired_;
    std::vector<Aligned> items_;
};

} // namespace

std::vector<Offset> ranksOf(const Order& order) {
    std::vector<Offset> ranks(order.size());
    for (Offset rank = 0; const Offset item : order) {
        ranks[item] = rank++;
    }
    return ranks;
}

Order orderOf(const Matching& matching) {
    Order order;
    const auto addLackingFrom = [&](Offset at) {
        while (at < std::ssize(matching.forward) && matching.forward[at] == nowhere) {
            order.push_back(at++);
        }
    };
    addLackingFrom(0);
    for (const Offset base : matching.backward) {
        if (base != nowhere) {
            order.push_back(base);
            addLackingFrom(base + 1);
        }
    }
    return order;
}

std::optional<Order> mergeOrders(const Order& mine, const Order& theirs) {
    if (mine == theirs || std::ranges::is_sorted(theirs)) {
        return mine;
    }
    if (std::ranges::is_sorted(mine)) {
        return theirs;
    }
    const Runs runs(mine, theirs);
    if (runs.size() > mostRuns) {
        return std::nullopt;
    }
    std::vector<Span> merged(runs.size());
    for (Offset run = 0; run < runs.size(); ++run) {
        // Both took it past its neighbour, and then to different places.
        if (run > 0 && runs.swaps(Side::Mine, run - 1, run) && runs.swaps(Side::Theirs, run - 1, run) &&
            !(runs.agreeOn(run - 1) && runs.agreeOn(run))) {
            return std::nullopt;
        }
        Offset rank = 0;
        for (Offset other = 0; other < runs.size(); ++other) {
            const bool isSwapped = runs.swaps(Side::Mine, run, other) || runs.swaps(Side::Theirs, run, other);
            rank += (other < run) != isSwapped ? 1 : 0;
        }
        // Two in one place mean that the sides' wishes form a circle.
        if (std::exchange(merged[rank], runs.items[run]).size() > 0) {
            return std::nullopt;
        }
    }
    Order order(mine.size());
    for (auto next = order.begin(); const Span& run : merged) {
        std::iota(next, next + run.size(), run.begin);
        next += run.size();
    }
    return order;
}

Alignment align(const Sides<Sequence>& sides) {
    const Order mine = orderOf(sides.mine.fromBase);
    const Order theirs = orderOf(sides.theirs.fromBase);
    const auto order = mergeOrders(mine, theirs);
    return {Aligner(sides).run(order.value_or(std::min(mine, theirs))), !order};
}

} // namespace satchel::merging
