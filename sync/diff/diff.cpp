#include "sync/diff/diff.h"

#include <cstdint>
#include <optional>

// A library's choice among equally short differences may change with its version, and the merge with it.
namespace satchel {
namespace {

// The exact algorithm is quadratic at worst, so it gets a budget. A mismatch costs more than a match, because
// a step of the search is kept for each.
constexpr std::int64_t mismatchCost = 8;
constexpr std::int64_t budgetPerSymbol = 64 * mismatchCost;
constexpr std::int64_t leastBudget = 4096 * mismatchCost;
constexpr std::int64_t mostBudget = 4'000'000;

struct Match {
    Offset before;
    Offset after;
};

// A longest common subsequence, by the O(NP) algorithm of Wu, Manber, Myers and Miller. None past the budget.
std::optional<std::vector<Match>> commonSubsequence(std::span<const int> before, std::span<const int> after,
                                                    std::int64_t& budget) {
    const bool isSwapped = before.size() >= after.size();
    const auto shorter = isSwapped ? after : before;
    const auto longer = isSwapped ? before : after;
    // A run of matches on one diagonal, as places in the longer sequence.
    struct Step {
        Offset diagonal = 0;
        Span run{0, nowhere};
        int previous = 0;
    };
    // The first stands for a diagonal that no path has reached.
    std::vector<Step> steps(1);
    std::vector<int> latest(shorter.size() + longer.size() + 3);
    const auto latestOn = [&](Offset diagonal) -> int& { return latest[diagonal + std::ssize(shorter) + 1]; };
    const auto advance = [&](Offset diagonal) {
        const Offset below = steps[latestOn(diagonal - 1)].run.end + 1;
        const Offset above = steps[latestOn(diagonal + 1)].run.end;
        Span run{std::max(below, above), std::max(below, above)};
        while (run.end < std::ssize(longer) && run.end - diagonal < std::ssize(shorter) &&
               longer[run.end] == shorter[run.end - diagonal]) {
            ++run.end;
        }
        budget -= run.size() + mismatchCost;
        latestOn(diagonal) = static_cast<int>(steps.size());
        steps.push_back({diagonal, run, latestOn(below > above ? diagonal - 1 : diagonal + 1)});
    };
    const Offset last = std::ssize(longer) - std::ssize(shorter);
    for (Offset deletions = 0; steps.back().run.end != std::ssize(longer); ++deletions) {
        if (budget < mismatchCost * last) {
            budget = -1;
            return std::nullopt;
        }
        for (Offset diagonal = -deletions; diagonal < last; ++diagonal) {
            advance(diagonal);
        }
        for (Offset diagonal = last + deletions; diagonal >= last; --diagonal) {
            advance(diagonal);
        }
    }
    std::vector<Match> matches;
    for (int step = latestOn(last); step != 0; step = steps[step].previous) {
        for (Offset at = steps[step].run.end - 1; at >= steps[step].run.begin; --at) {
            const Offset other = at - steps[step].diagonal;
            matches.push_back(isSwapped ? Match{at, other} : Match{other, at});
        }
    }
    std::ranges::reverse(matches);
    return matches;
}

// The symbols of a sequence that the other has too. No other can match, and leaving them out makes light work
// of text that is new.
struct Candidates {
    Candidates(std::span<const int> sequence, std::span<const int> other) {
        std::vector<bool> isInOther(other.empty() ? 0 : std::ranges::max(other) + 1);
        for (const int symbol : other) {
            isInOther[symbol] = true;
        }
        for (Offset at = 0; at < std::ssize(sequence); ++at) {
            if (sequence[at] < std::ssize(isInOther) && isInOther[sequence[at]]) {
                symbols.push_back(sequence[at]);
                positions.push_back(at);
            }
        }
    }

    std::vector<int> symbols;
    std::vector<Offset> positions;
};

class Differ {
public:
    Differ(std::span<const int> before, std::span<const int> after)
        : before_(before, after), after_(after, before), end_{std::ssize(before), std::ssize(after)} {}

    std::vector<Hunk> run() && {
        const Hunk whole{{0, std::ssize(before_.symbols)}, {0, std::ssize(after_.symbols)}};
        const std::int64_t budget = std::clamp<std::int64_t>(
            (whole.before.end + whole.after.end) * budgetPerSymbol, leastBudget, mostBudget);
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
            Offset afterAt = 0;
        };
        std::vector<Seen> seen(std::ranges::max(before_.symbols) + 1);
        for (const int symbol : before_.symbols) {
            ++seen[symbol].before;
        }
        for (Offset at = 0; const int symbol : after_.symbols) {
            ++seen[symbol].after;
            seen[symbol].afterAt = at++;
        }
        std::vector<Offset> inBefore;
        std::vector<Offset> inAfter;
        for (Offset at = 0; at < std::ssize(before_.symbols); ++at) {
            if (const Seen& symbol = seen[before_.symbols[at]]; symbol.before == 1 && symbol.after == 1) {
                inBefore.push_back(at);
                inAfter.push_back(symbol.afterAt);
            }
        }
        std::vector<Match> ascending;
        for (const Offset kept : longestAscending(inAfter)) {
            ascending.push_back({inBefore[kept], inAfter[kept]});
        }
        return ascending;
    }

    bool align(Hunk range, IfTooHard ifTooHard) {
        auto& [before, after] = range;
        const auto hasBoth = [&range] { return range.before.size() > 0 && range.after.size() > 0; };
        while (hasBoth() && isEqual({before.begin, after.begin})) {
            match({before.begin++, after.begin++});
        }
        const Offset end = before.end;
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
        const auto common = commonSubsequence(
            std::span(before_.symbols).subspan(range.before.begin, range.before.size()),
            std::span(after_.symbols).subspan(range.after.begin, range.after.size()), budget_);
        if (!common) {
            return false;
        }
        for (const Match& at : *common) {
            match({range.before.begin + at.before, range.after.begin + at.after});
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
    std::int64_t budget_ = 0;
    std::vector<Hunk> hunks_;
};

} // namespace

std::vector<Hunk> diff(std::span<const int> before, std::span<const int> after) {
    return Differ(before, after).run();
}

std::vector<Offset> longestAscending(std::span<const Offset> values) {
    std::vector<Offset> tails;
    std::vector<Offset> previous(values.size());
    for (Offset at = 0; at < std::ssize(values); ++at) {
        const auto place =
            std::ranges::lower_bound(tails, values[at], {}, [values](Offset tail) { return values[tail]; });
        previous[at] = place == tails.begin() ? nowhere : *std::prev(place);
        if (place == tails.end()) {
            tails.push_back(at);
        } else {
            *place = at;
        }
    }
    std::vector<Offset> run;
    for (Offset at = tails.empty() ? nowhere : tails.back(); at != nowhere; at = previous[at]) {
        run.push_back(at);
    }
    std::ranges::reverse(run);
    return run;
}

Offset counterpartOf(Offset position, std::span<const Hunk> hunks, Span Hunk::* from, Span Hunk::* to) {
    const auto next = std::ranges::upper_bound(hunks, position, {},
                                               [from](const Hunk& hunk) { return (hunk.*from).begin; });
    if (next == hunks.begin()) {
        return position;
    }
    const Span there = (*std::prev(next)).*from;
    const Span here = (*std::prev(next)).*to;
    return position >= there.end ? here.end + position - there.end
                                 : here.begin + static_cast<Offset>(std::int64_t{position - there.begin} *
                                                                    here.size() / there.size());
}

} // namespace satchel
