#include "sync/merge/diff.h"

#include <algorithm>
#include <unordered_map>

#include <dtl/dtl.hpp>

namespace satchel {
namespace {

// The exact algorithm is quadratic at worst, so it gets a budget of comparisons.
constexpr qsizetype exactBudget = 16'000'000;
constexpr qsizetype alwaysExact = 4096;

struct Match {
    qsizetype before;
    qsizetype after;
};

// The longest run of matches that ascends on both sides, given matches that ascend in `before`.
std::vector<Match> longestAscending(const std::vector<Match>& matches) {
    std::vector<qsizetype> tails;
    std::vector<qsizetype> previous(matches.size());
    for (qsizetype at = 0; at < std::ssize(matches); ++at) {
        const auto place = std::ranges::lower_bound(tails, matches[at].after, {},
                                                    [&](qsizetype tail) { return matches[tail].after; });
        previous[at] = place == tails.begin() ? -1 : *std::prev(place);
        if (place == tails.end()) {
            tails.push_back(at);
        } else {
            *place = at;
        }
    }
    std::vector<Match> run;
    for (qsizetype at = tails.empty() ? -1 : tails.back(); at >= 0; at = previous[at]) {
        run.push_back(matches[at]);
    }
    std::ranges::reverse(run);
    return run;
}

class Differ {
public:
    Differ(std::span<const int> before, std::span<const int> after) : before_(before), after_(after) {}

    std::vector<Hunk> run() && {
        const Hunk whole = trimmed({{0, std::ssize(before_)}, {0, std::ssize(after_)}});
        Match from{whole.before.begin, whole.after.begin};
        if (cost(whole) > exactBudget) {
            for (const Match& anchor : anchors(whole)) {
                compare({{from.before, anchor.before}, {from.after, anchor.after}});
                from = {anchor.before + 1, anchor.after + 1};
            }
        }
        compare({{from.before, whole.before.end}, {from.after, whole.after.end}});
        return std::move(hunks_);
    }

private:
    static qsizetype cost(const Hunk& range) { return range.before.size() * range.after.size(); }

    Hunk trimmed(Hunk range) const {
        auto& [before, after] = range;
        while (cost(range) > 0 && before_[before.begin] == after_[after.begin]) {
            ++before.begin;
            ++after.begin;
        }
        while (cost(range) > 0 && before_[before.end - 1] == after_[after.end - 1]) {
            --before.end;
            --after.end;
        }
        return range;
    }

    // Symbols that stand exactly once on each side cut a long range into short ones.
    std::vector<Match> anchors(const Hunk& range) const {
        struct Seen {
            int before = 0;
            int after = 0;
            qsizetype afterAt = 0;
        };
        std::unordered_map<int, Seen> seen;
        for (qsizetype at = range.before.begin; at < range.before.end; ++at) {
            ++seen[before_[at]].before;
        }
        for (qsizetype at = range.after.begin; at < range.after.end; ++at) {
            if (const auto symbol = seen.find(after_[at]); symbol != seen.end()) {
                ++symbol->second.after;
                symbol->second.afterAt = at;
            }
        }
        std::vector<Match> unique;
        for (qsizetype at = range.before.begin; at < range.before.end; ++at) {
            if (const Seen& symbol = seen[before_[at]]; symbol.before == 1 && symbol.after == 1) {
                unique.push_back({at, symbol.afterAt});
            }
        }
        return longestAscending(unique);
    }

    void compare(const Hunk& untrimmed) {
        const Hunk range = trimmed(untrimmed);
        if (cost(range) == 0 || cost(range) > std::max(budget_, alwaysExact)) {
            add(range);
            return;
        }
        budget_ -= cost(range);
        dtl::Diff<int> exact({before_.begin() + range.before.begin, before_.begin() + range.before.end},
                             {after_.begin() + range.after.begin, after_.begin() + range.after.end});
        exact.compose();
        Match at{range.before.begin, range.after.begin};
        for (const auto& step : exact.getSes().getSequence()) {
            const Match from = at;
            at.before += step.second.type == dtl::SES_ADD ? 0 : 1;
            at.after += step.second.type == dtl::SES_DELETE ? 0 : 1;
            if (step.second.type != dtl::SES_COMMON) {
                add({{from.before, at.before}, {from.after, at.after}});
            }
        }
    }

    void add(const Hunk& hunk) {
        if (!hunks_.empty() && hunks_.back().before.end == hunk.before.begin) {
            hunks_.back().before.end = hunk.before.end;
            hunks_.back().after.end = hunk.after.end;
        } else if (hunk.before.size() + hunk.after.size() > 0) {
            hunks_.push_back(hunk);
        }
    }

    std::span<const int> before_;
    std::span<const int> after_;
    qsizetype budget_ = exactBudget;
    std::vector<Hunk> hunks_;
};

} // namespace

std::vector<Hunk> diff(std::span<const int> before, std::span<const int> after) {
    return Differ(before, after).run();
}

} // namespace satchel
