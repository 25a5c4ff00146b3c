#include "sync/merge/line_merge.h"

#include "sync/diff/text_diff.h"
#include "sync/merge/word_merge.h"

namespace satchel::merging {
namespace {

// Nobody goes through more, and each takes memory. Beyond these, a stretch of lines is one overlap.
constexpr size_t mostPassagesByWord = 20'000;

TextMerge mergeStretch(TextView base, Span stretch, SideChanges& myChanges, SideChanges& theirChanges,
                       const LineCounts& contested) {
    const TextView original = base.slice(stretch);
    const TextView mine = myChanges.versionOf(stretch);
    const TextView theirs = theirChanges.versionOf(stretch);
    if (mine == theirs) {
        return mergeOf(mine);
    }
    const auto oneSided = mergeValues(original, mine, theirs);
    TextMerge merge = oneSided ? mergeOf(*oneSided) : mergeWords(base, stretch, myChanges, theirChanges);
    if (merge.hasOverlaps() && fillsEmptyLine(original, mine) && fillsEmptyLine(original, theirs)) {
        merge = mergeOf(joinAdditions(mine, theirs));
    }
    const bool mayRepeat = oneSided || (isBlank(original) && areDifferentSections(mine, theirs));
    if (const auto text = merge.text();
        text && (holdsAny(*text, contested) || (!mayRepeat && repeatsALine(*text, mine, theirs)))) {
        return mergeOf(Overlap{Text(mine), Text(theirs)});
    }
    return merge;
}

} // namespace

TextMerge mergeLines(TextView base, TextView myText, TextView theirText) {
    if (const auto oneSided = mergeValues(base, myText, theirText)) {
        return mergeOf(*oneSided);
    }
    SideChanges mine(base, myText, Side::Mine);
    SideChanges theirs(base, theirText, Side::Theirs);
    // Merged, a line that one side moved would stand twice, or outlive its deletion.
    LineCounts contested = mine.linesContestedBy(theirs);
    contested.merge(theirs.linesContestedBy(mine));

    TextMerge merge;
    Offset done = 0;
    while (mine.nextChange() != SideChanges::none || theirs.nextChange() != SideChanges::none) {
        const Offset begin = std::min(mine.nextChange(), theirs.nextChange());
        Span stretch{begin, begin};
        mine.beginStretch();
        theirs.beginStretch();
        while (mine.absorb(stretch.end) || theirs.absorb(stretch.end)) {
        }
        merge.append(base.slice({std::exchange(done, stretch.end), stretch.begin}));
        TextMerge more = mergeStretch(base, stretch, mine, theirs, contested);
        if (merge.passages.size() > mostPassagesByWord && more.hasOverlaps()) {
            more = mergeOf(Overlap{more.choosing(Side::Mine), more.choosing(Side::Theirs)});
        }
        merge.append(std::move(more));
    }
    merge.append(base.from(done));
    return merge;
}

std::optional<Text> mergeWithinLine(TextView base, TextView mine, TextView theirs) {
    auto merged = mergeLines(concat(base, u'\n'), concat(mine, u'\n'), concat(theirs, u'\n')).text();
    // What both sides typed into an empty one would come out as two lines.
    if (!merged || TextView(*merged).count(u'\n') != 1) {
        return std::nullopt;
    }
    merged->pop_back();
    return merged;
}

} // namespace satchel::merging
