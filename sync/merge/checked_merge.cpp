#include "sync/merge/checked_merge.h"

#include "sync/diff/text_diff.h"
#include "sync/merge/parent_faults.h"

namespace satchel::merging {
namespace {

std::vector<Fault> allFaultsOf(const MergedText& merged) {
    std::vector<Fault> faults = faultsOf(merged);
    std::ranges::move(parentFaultsOf(merged), std::back_inserter(faults));
    return faults;
}

// Whether both sides have the line, and at most one has changed it. No word can then have crossed it.
bool isSettled(const MergedText& merged, Offset line) {
    const Sides<Offset> at{merged.counterpart(Side::Mine, line), merged.counterpart(Side::Theirs, line)};
    if (at.mine == nowhere || at.theirs == nowhere) {
        return false;
    }
    const Versions& texts = merged.texts;
    const Offset base = texts.matching(Side::Mine).backward[at.mine];
    const bool isInBase = base != nowhere && base == texts.matching(Side::Theirs).backward[at.theirs];
    return mergeValues(isInBase ? texts.base().contentOf(base) : TextView(),
                       texts[Side::Mine].contentOf(at.mine),
                       texts[Side::Theirs].contentOf(at.theirs)) == merged.text.contentOf(line);
}

// Widens each to the nearest lines that are settled, and joins those that then touch.
std::vector<Fault> widened(const MergedText& merged, std::vector<Fault> faults) {
    std::ranges::stable_sort(faults, {}, [](const Fault& fault) { return fault.lines.begin; });
    std::vector<Fault> apart;
    for (Fault& fault : faults) {
        Span& lines = fault.lines;
        const Offset done = apart.empty() ? 0 : apart.back().lines.end;
        while (lines.begin > done && !isSettled(merged, lines.begin - 1)) {
            --lines.begin;
        }
        for (lines.end = std::max(lines.end, done);
             lines.end < merged.text.size() && !isSettled(merged, lines.end);) {
            ++lines.end;
        }
        if (!apart.empty() && lines.begin <= done) {
            apart.back().lines.end = lines.end;
        } else {
            apart.push_back(std::move(fault));
        }
    }
    return apart;
}

// These lines with the blank ones around them.
Span withGaps(const Outline& text, Span lines) {
    return {lines.begin == 0 ? 0 : text[lines.begin - 1].span.end,
            lines.end == text.size() ? text.text().size() : text[lines.end].span.begin};
}

// What a side has in the place of these lines. None if a line has moved in or out, and so could be lost.
std::optional<TextView> versionOf(const MergedText& merged, Side side, Span lines) {
    const Outline& text = merged.texts[side];
    const Span there{lines.begin == 0 ? 0 : merged.counterpart(side, lines.begin - 1) + 1,
                     lines.end == merged.text.size() ? text.size() : merged.counterpart(side, lines.end)};
    return there.size() >= 0 && merged.matchingFrom(side).staysWithin(there, lines)
               ? std::optional(text.text().slice(withGaps(text, there)))
               : std::nullopt;
}

// The lines that both start and end with are settled.
void appendOverlap(TextMerge& merge, TextView mine, TextView theirs, const OverlapSubject& subject) {
    const Hunk differing = differingLines(mine, theirs);
    merge.append(mine.upTo(differing.before.begin));
    merge.append(Overlap{Text(mine.slice(differing.before)), Text(theirs.slice(differing.after)), subject});
    merge.append(mine.from(differing.before.end));
}

std::optional<TextMerge> withOverlapsAt(const MergedText& merged, const std::vector<Fault>& faults) {
    TextMerge merge;
    Offset done = 0;
    for (const auto& [lines, subject] : faults) {
        const auto mine = versionOf(merged, Side::Mine, lines);
        const auto theirs = versionOf(merged, Side::Theirs, lines);
        if (!mine || !theirs) {
            return std::nullopt;
        }
        const Span span = withGaps(merged.text, lines);
        merge.append(merged.text.text().slice({std::exchange(done, span.end), span.begin}));
        appendOverlap(merge, *mine, *theirs, subject);
    }
    merge.append(merged.text.text().from(done));
    const auto isSound = [&](Side side) {
        return allFaultsOf(MergedText(merged.texts, merge.choosing(side))).empty();
    };
    return merge.hasOverlaps() && std::ranges::all_of(bothSides, isSound) ? std::optional(merge)
                                                                          : std::nullopt;
}

} // namespace

TextMerge checked(const Versions& texts, Text text) {
    const MergedText merged(texts, std::move(text));
    const std::vector<Fault> faults = widened(merged, allFaultsOf(merged));
    if (faults.empty()) {
        return mergeOf(merged.text.text());
    }
    if (auto inPlaces = withOverlapsAt(merged, faults)) {
        return *std::move(inPlaces);
    }
    // The cause lies elsewhere than the fault, so the question is about all that differs.
    TextMerge whole;
    appendOverlap(whole, texts[Side::Mine].text(), texts[Side::Theirs].text(), faults.front().subject);
    return whole;
}

} // namespace satchel::merging
