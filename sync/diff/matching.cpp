#include "sync/diff/matching.h"

#include "sync/diff/similarity.h"
#include "sync/diff/symbols.h"
#include "sync/diff/text_diff.h"

#include <map>
#include <unordered_map>

namespace satchel {
namespace {

// In percent. An item that stayed needs to keep less of its words than one that turns up elsewhere.
constexpr int closeLikeness = 70;
constexpr int extendedLikeness = 50;
constexpr int looseLikeness = 35;
// "Send the bill to Bob" is not "Send the bill to Ann" that has moved.
constexpr Offset leastMovedWords = 6;
// In words read or compared.
constexpr std::int64_t similarityBudget = 3'000'000;
constexpr size_t mostPairsInGap = 2500;
// A word that more items have does not point to any.
constexpr Offset mostItemsOfRareWord = 4;
constexpr size_t mostCandidates = 4;

// Items without a match that stand in the same place.
struct Gap {
    std::vector<Offset> before;
    std::vector<Offset> after;
};

std::vector<Offset> unmatchedIn(std::span<const Offset> places, Span range) {
    std::vector<Offset> found;
    for (Offset at = range.begin; at < range.end; ++at) {
        if (places[at] == nowhere) {
            found.push_back(at);
        }
    }
    return found;
}

class Matcher {
public:
    Matcher(std::span<const Comparable> before, std::span<const Comparable> after)
        : before_(before), after_(after),
          matching_{std::vector(before.size(), nowhere), std::vector(after.size(), nowhere)} {}

    Matching run() && {
        for (size_t key = 0; key < Comparable().keys.size(); ++key) {
            // An item with a twin is left until those around it have settled which of the two it is.
            forEachGap([&](const Gap& gap) { pairInOrder(gap, key, Twins::Wait); });
            forEachGap([&](const Gap& gap) { pairInOrder(withoutEqualEnds(gap, key), key, Twins::Pair); });
            pairUnique(key);
            extend(
                [&](Offset one, Offset other) { return before_[one].keys[key] == after_[other].keys[key]; });
        }
        forEachGap([this](const Gap& gap) { pairLongItems(gap); });
        forEachGap([this](const Gap& gap) { pairSimilar(gap, closeLikeness); });
        pairSimilarAnywhere();
        forEachGap([this](const Gap& gap) { pairSimilar(gap, looseLikeness); });
        extend([this](Offset one, Offset other) { return similarity(one, other) >= looseLikeness; });
        forEachEnclosedGap([this](const Gap& gap) {
            for (size_t at = 0; gap.before.size() == gap.after.size() && at < gap.before.size(); ++at) {
                matching_.pair(gap.before[at], gap.after[at]);
            }
        });
        return std::move(matching_);
    }

private:
    enum class Twins { Wait, Pair };

    // The start and the end count as items that match.
    Offset counterpart(Offset before) const {
        return before < 0                      ? -1
               : before == std::ssize(before_) ? std::ssize(after_)
                                               : matching_.forward[before];
    }

    Gap gapBetween(Offset first, Offset last) const {
        return {unmatchedIn(matching_.forward, {first + 1, last}),
                unmatchedIn(matching_.backward, {counterpart(first) + 1, counterpart(last)})};
    }

    // Between two matched items that have no other between them on either side.
    void forEachEnclosedGap(const auto& take) {
        for (Offset first = -1, last = 0; first < std::ssize(before_); first = last++) {
            while (counterpart(last) == nowhere) {
                ++last;
            }
            Offset next = counterpart(first) + 1;
            while (next < std::ssize(after_) && matching_.backward[next] == nowhere) {
                ++next;
            }
            if (last > first + 1 && next == counterpart(last) && next > counterpart(first) + 1) {
                take(gapBetween(first, last));
            }
        }
    }

    // Those, and the gaps that something has moved into or out of.
    void forEachGap(const auto& take) {
        if (!matching_.keepsOrder()) {
            forEachEnclosedGap(take);
        }
        const std::vector<bool> moved = matching_.moved();
        for (Offset first = -1, last = 0; first < std::ssize(before_); first = last++) {
            while (last < std::ssize(before_) && (matching_.forward[last] == nowhere || moved[last])) {
                ++last;
            }
            if (last > first + 1) {
                if (const Gap gap = gapBetween(first, last); !gap.before.empty() && !gap.after.empty()) {
                    take(gap);
                }
            }
        }
    }

    Gap allUnmatched() const { return gapBetween(-1, std::ssize(before_)); }

    // Pairs the items at its ends that are equal.
    Gap withoutEqualEnds(const Gap& gap, size_t key) {
        std::span before(gap.before);
        std::span after(gap.after);
        const auto pairIfEqual = [&](Offset one, Offset other) {
            const bool areEqual = before_[one].keys[key] == after_[other].keys[key];
            if (areEqual) {
                matching_.pair(one, other);
            }
            return areEqual;
        };
        while (!before.empty() && !after.empty() && pairIfEqual(before.front(), after.front())) {
            before = before.subspan(1);
            after = after.subspan(1);
        }
        while (!before.empty() && !after.empty() && pairIfEqual(before.back(), after.back())) {
            before = before.first(before.size() - 1);
            after = after.first(after.size() - 1);
        }
        return {{before.begin(), before.end()}, {after.begin(), after.end()}};
    }

    void pairInOrder(const Gap& gap, size_t key, Twins twins) {
        // The second pass settles so few by their ends.
        if (gap.before.size() + gap.after.size() <= 2) {
            return;
        }
        Symbols<Fingerprint> symbols;
        const auto symbolsOf = [&](std::span<const Comparable> items, const std::vector<Offset>& places) {
            std::vector<int> found(places.size());
            std::ranges::transform(places, found.begin(),
                                   [&](Offset at) { return symbols.of(items[at].keys[key]); });
            return found;
        };
        const std::vector<int> before = symbolsOf(before_, gap.before);
        const std::vector<int> after = symbolsOf(after_, gap.after);
        std::vector<int> counts(symbols.size());
        std::ranges::for_each(before, [&counts](int symbol) { ++counts[symbol]; });
        std::ranges::for_each(after, [&counts](int symbol) { ++counts[symbol]; });
        if (twins == Twins::Wait && std::ranges::count(counts, 2) == 0) {
            return;
        }
        std::vector<Hunk> hunks = diff(before, after);
        hunks.push_back({{std::ssize(before), std::ssize(before)}, {}});
        for (Offset one = 0, other = 0; const Hunk& hunk : hunks) {
            for (; one < hunk.before.begin; ++one, ++other) {
                if (twins == Twins::Pair || counts[before[one]] == 2) {
                    matching_.pair(gap.before[one], gap.after[other]);
                }
            }
            one = hunk.before.end;
            other = hunk.after.end;
        }
    }

    void pairUnique(size_t key) {
        const Gap rest = allUnmatched();
        struct Places {
            int count = 0;
            Offset before = nowhere;
            Offset after = nowhere;
        };
        Symbols<Fingerprint> symbols;
        std::vector<Places> places(rest.before.size() + rest.after.size());
        for (const Offset at : rest.before) {
            Places& found = places[symbols.of(before_[at].keys[key])];
            found = {found.count + 1, at, nowhere};
        }
        for (const Offset at : rest.after) {
            Places& found = places[symbols.of(after_[at].keys[key])];
            found = {found.count + 1, found.before, at};
        }
        for (const auto& [count, before, after] : places) {
            const bool isLastKey = key + 1 == Comparable().keys.size();
            if (count == 2 && before != nowhere && after != nowhere &&
                !(isLastKey && before_[before].words.empty())) {
                matching_.pair(before, after);
            }
        }
    }

    // The neighbours of matched items match if they are alike.
    void extend(const auto& areAlike) {
        const auto tryBeside = [&](Offset before, Offset step) {
            const Offset one = before + step;
            const Offset other = matching_.forward[before] + step;
            if (matching_.forward[before] != nowhere && other >= 0 && other < std::ssize(after_) &&
                matching_.forward[one] == nowhere && matching_.backward[other] == nowhere &&
                areAlike(one, other)) {
                matching_.pair(one, other);
            }
        };
        for (Offset before = 0; before + 1 < std::ssize(before_); ++before) {
            tryBeside(before, 1);
        }
        for (Offset before = std::ssize(before_) - 1; before > 0; --before) {
            tryBeside(before, -1);
        }
    }

    // Paragraphs that were edited where they stand are the usual case, and need not be read word by word.
    void pairLongItems(const Gap& gap) {
        constexpr Offset leastAlike = 60;
        for (size_t at = 0; gap.before.size() == gap.after.size() && at < gap.before.size(); ++at) {
            const TextView words = before_[gap.before[at]].words;
            const Offset alike =
                words.size() - differingStretch(words, after_[gap.after[at]].words).before.size();
            if (alike >= leastAlike && words.size() >= 2 * leastAlike) {
                matching_.pair(gap.before[at], gap.after[at]);
            }
        }
    }

    const WordBag& bagOf(const Comparable& item) {
        auto [bag, isNew] = bags_.try_emplace(&item);
        budget_ -= isNew ? item.words.size() / 2 : 0;
        if (isNew && budget_ >= 0) {
            bag->second = WordBag(item.words);
        }
        return bag->second;
    }

    int similarity(Offset before, Offset after) {
        if (budget_ < 0) {
            return 0;
        }
        const WordBag& one = bagOf(before_[before]);
        const WordBag& other = bagOf(after_[after]);
        budget_ -= 1 + (one.size() + other.size()) / 4;
        return one.similarityTo(other);
    }

    // The pairs, in order, whose similarities add up to the most.
    void pairSimilar(const Gap& gap, int least) {
        const size_t rows = gap.before.size();
        const size_t columns = gap.after.size();
        if (rows > mostPairsInGap / columns) {
            return;
        }
        std::vector<int> totals((rows + 1) * (columns + 1));
        const auto total = [&](size_t row, size_t column) -> int& {
            return totals[row * (columns + 1) + column];
        };
        for (size_t row = rows; row-- > 0;) {
            for (size_t column = columns; column-- > 0;) {
                const int score = similarity(gap.before[row], gap.after[column]);
                total(row, column) = std::max({total(row + 1, column), total(row, column + 1),
                                               score >= least ? score + total(row + 1, column + 1) : 0});
            }
        }
        for (size_t row = 0, column = 0; total(row, column) > 0;) {
            if (total(row, column) == total(row + 1, column)) {
                ++row;
            } else if (total(row, column) == total(row, column + 1)) {
                ++column;
            } else {
                matching_.pair(gap.before[row++], gap.after[column++]);
            }
        }
    }

    using WordIndex = std::vector<std::pair<Fingerprint, Offset>>;

    // The later items that share the most rare words with this one.
    std::vector<Offset> candidatesFor(Offset before, const WordIndex& index) {
        std::map<Offset, int> shared;
        for (const Fingerprint word : bagOf(before_[before]).words()) {
            const auto items = std::ranges::equal_range(index, word, {}, &WordIndex::value_type::first);
            for (auto item = items.begin(); item != items.end() && std::ssize(items) <= mostItemsOfRareWord;
                 ++item) {
                --shared[item->second];
            }
        }
        std::vector<Offset> candidates(shared.size());
        std::ranges::transform(shared, candidates.begin(), [](const auto& item) { return item.first; });
        std::ranges::stable_sort(candidates, {}, [&shared](Offset item) { return shared[item]; });
        candidates.resize(std::min(candidates.size(), mostCandidates));
        return candidates;
    }

    // Words were only added, or few were replaced among many.
    bool isMovedAndEdited(Offset before, Offset after, int score) {
        const WordBag& was = bagOf(before_[before]);
        const Offset shared = was.sharedWith(bagOf(after_[after]));
        return shared == was.size() ? score >= extendedLikeness
                                    : score >= closeLikeness && shared >= leastMovedWords;
    }

    void pairSimilarAnywhere() {
        const Gap rest = allUnmatched();
        if (rest.before.empty()) {
            return;
        }
        WordIndex index;
        for (auto after = rest.after.begin(); after != rest.after.end() && budget_ >= 0; ++after) {
            for (const Fingerprint word : bagOf(after_[*after]).words()) {
                index.emplace_back(word, *after);
            }
        }
        if (budget_ < 0) {
            return;
        }
        std::ranges::sort(index);
        index.erase(std::ranges::unique(index).begin(), index.end());
        std::vector<std::array<Offset, 3>> bestFirst;
        for (auto before = rest.before.begin(); before != rest.before.end() && budget_ >= 0; ++before) {
            for (const Offset after : candidatesFor(*before, index)) {
                if (const int score = similarity(*before, after);
                    score > 0 && isMovedAndEdited(*before, after, score)) {
                    bestFirst.push_back({-score, *before, after});
                }
            }
        }
        std::ranges::sort(bestFirst);
        for (const auto& [score, before, after] : bestFirst) {
            if (matching_.forward[before] == nowhere && matching_.backward[after] == nowhere) {
                matching_.pair(before, after);
            }
        }
    }

    std::span<const Comparable> before_;
    std::span<const Comparable> after_;
    Matching matching_;
    std::unordered_map<const Comparable*, WordBag> bags_;
    std::int64_t budget_ = similarityBudget;
};

} // namespace

bool Matching::keepsOrder() const {
    Offset latest = nowhere;
    return std::ranges::all_of(forward,
                               [&](Offset at) { return at == nowhere || std::exchange(latest, at) < at; });
}

bool Matching::staysWithin(Span before, Span after) const {
    const auto leadsInto = [](const std::vector<Offset>& places, Span from, Span to) {
        return std::all_of(places.begin() + from.begin, places.begin() + from.end,
                           [to](Offset at) { return at == nowhere || (at >= to.begin && at < to.end); });
    };
    return leadsInto(forward, before, after) && leadsInto(backward, after, before);
}

std::vector<bool> Matching::moved() const {
    std::vector<bool> isMoved(forward.size());
    if (keepsOrder()) {
        return isMoved;
    }
    std::vector<Offset> order = backward;
    std::erase(order, nowhere);
    for (const Offset before : order) {
        isMoved[before] = true;
    }
    for (const Offset kept : longestAscending(order)) {
        isMoved[order[kept]] = false;
    }
    return isMoved;
}

Matching match(std::span<const Comparable> before, std::span<const Comparable> after) {
    return Matcher(before, after).run();
}

} // namespace satchel
