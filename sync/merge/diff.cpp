#include "sync/merge/diff.h"

#include <algorithm>

#include <dtl/dtl.hpp>

namespace satchel {
namespace {

// The exact algorithm is quadratic at worst, so it gets a budget. A mismatch costs more than a match, because
// dtl keeps a node of its search for each.
constexpr qsizetype mismatchCost = 8;
constexpr qsizetype budgetPerSymbol = 64 * mismatchCost;
constexpr qsizetype leastBudget = 4096 * mismatchCost;
constexpr qsizetype mostBudget = 4'000'000;

// dtl cannot be stopped, but ends at once when everything matches.
struct BudgetedEquality {
    bool impl(int one, int other) const {
        *budget -= one == other ? 1 : mismatchCost;
        return one == other || *budget < 0;
    }

    qsizetype* budget;
};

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

// The symbols of a sequence that the other has too. No other can match, and leaving them out makes light work
// of text that is new.
struct Candidates {
    Candidates(std::span<const int> sequence, std::span<const int> other) {
        std::vector<bool> isInOther(other.empty() ? 0 : std::ranges::max(other) + 1);
        for (const int symbol : other) {
            isInOther[symbol] = true;
        }
        for (qsizetype at = 0; at < std::ssize(sequence); ++at) {
            if (sequence[at] < std::ssize(isInOther) && isInOther[sequence[at]]) {
                symbols.push_back(sequence[at]);
                positions.push_back(at);
            }
        }
    }

    std::vector<int> symbols;
    std::vector<qsizetype> positions;
};

class Differ {
public:
    Differ(std::span<const int> before, std::span<const int> after)
        : before_(before, after), after_(after, before), end_{std::ssize(before), std::ssize(after)} {}

    std::vector<Hunk> run() && {
        const Hunk whole{{0, std::ssize(before_.symbols)}, {0, std::ssize(after_.symbols)}};
        const qsizetype budget =
            std::clamp((whole.before.end + whole.after.end) * budgetPerSymbol, leastBudget, mostBudget);
        if (budget_ = budget; !align(whole, IfTooHard::Stop)) {
            budget_ = budget;
            hunks_.clear();
            matched_ = {};
            Match from{};
            for (const Match& anchor : anchors()) {
                align({{from.before, anchor.before}, {from.after, anchor.after}}, IfTooHard::Replace);
                match(anchor);
                from = {anchor.before + 1, anchor.after + 1};
            }
            align({{from.before, whole.before.end}, {from.after, whole.after.end}}, IfTooHard::Replace);
        }
        differUpTo(end_);
        return std::move(hunks_);
    }

private:
    enum class IfTooHard { Stop, Replace };

    bool isEqual(Match at) const { return before_.symbols[at.before] == after_.symbols[at.after]; }

    // Symbols that stand exactly once on each side cut a hard comparison into easy ones.
    std::vector<Match> anchors() const {
        struct Seen {
            int before = 0;
            int after = 0;
            qsizetype afterAt = 0;
        };
        std::vector<Seen> seen(std::ranges::max(before_.symbols) + 1);
        for (const int symbol : before_.symbols) {
            ++seen[symbol].before;
        }
        for (qsizetype at = 0; const int symbol : after_.symbols) {
            ++seen[symbol].after;
            seen[symbol].afterAt = at++;
        }
        std::vector<Match> unique;
        for (qsizetype at = 0; at < std::ssize(before_.symbols); ++at) {
            if (const Seen& symbol = seen[before_.symbols[at]]; symbol.before == 1 && symbol.after == 1) {
                unique.push_back({at, symbol.afterAt});
            }
        }
        return longestAscending(unique);
    }

    bool align(Hunk range, IfTooHard ifTooHard) {
        auto& [before, after] = range;
        const auto hasBoth = [&range] { return range.before.size() > 0 && range.after.size() > 0; };
        while (hasBoth() && isEqual({before.begin, after.begin})) {
            match({before.begin++, after.begin++});
        }
        const qsizetype end = before.end;
        while (hasBoth() && isEqual({before.end - 1, after.end - 1})) {
            --before.end;
            --after.end;
        }
        if (hasBoth() && !alignExactly(range) && ifTooHard == IfTooHard::Stop) {
            return false;
        }
        while (before.end < end) {
            match({before.end++, after.end++});
        }
        return true;
    }

    bool alignExactly(const Hunk& range) {
        if (budget_ < range.before.size() + range.after.size()) {
            return false;
        }
        const auto copy = [](const Candidates& side, Span span) {
            return std::vector(side.symbols.begin() + span.begin, side.symbols.begin() + span.end);
        };
        dtl::Diff<int, std::vector<int>, BudgetedEquality> exact(
            copy(before_, range.before), copy(after_, range.after), BudgetedEquality{&budget_});
        exact.compose();
        if (budget_ < 0) {
            return false;
        }
        Match at{range.before.begin, range.after.begin};
        for (const auto& step : exact.getSes().getSequence()) {
            if (step.second.type == dtl::SES_COMMON) {
                match(at);
            }
            at.before += step.second.type == dtl::SES_ADD ? 0 : 1;
            at.after += step.second.type == dtl::SES_DELETE ? 0 : 1;
        }
        return true;
    }

    void match(Match candidates) {
        const Match at{before_.positions[candidates.before], after_.positions[candidates.after]};
        differUpTo(at);
        matched_ = {at.before + 1, at.after + 1};
    }

    void differUpTo(Match at) {
        if (at.before > matched_.before || at.after > matched_.after) {
            hunks_.push_back({{matched_.before, at.before}, {matched_.after, at.after}});
        }
    }

    Candidates before_;
    Candidates after_;
    Match end_;
    // Just past the last match, in the whole sequences.
    Match matched_{};
    qsizetype budget_ = 0;
    std::vector<Hunk> hunks_;
};

} // namespace

std::vector<Hunk> diff(std::span<const int> before, std::span<const int> after) {
    return Differ(before, after).run();
}

qsizetype counterpartOf(qsizetype position, std::span<const Hunk> hunks, Span Hunk::* from, Span Hunk::* to) {
    const auto next = std::ranges::upper_bound(hunks, position, {},
                                               [from](const Hunk& hunk) { return (hunk.*from).begin; });
    if (next == hunks.begin()) {
        return position;
    }
    const Span there = (*std::prev(next)).*from;
    const Span here = (*std::prev(next)).*to;
    return position >= there.end ? here.end + position - there.end
                                 : here.begin + (position - there.begin) * here.size() / there.size();
}

} // namespace satchel
