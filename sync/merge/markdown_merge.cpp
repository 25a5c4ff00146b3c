#include "sync/merge/markdown_merge.h"

#include "sync/diff/text_diff.h"
#include "sync/merge/added_lines.h"
#include "sync/merge/checked_merge.h"
#include "sync/merge/indentation.h"
#include "sync/merge/labels.h"
#include "sync/merge/line_merge.h"
#include "sync/merge/merged_tables.h"
#include "sync/merge/move_merge.h"
#include "sync/merge/numbering.h"
#include "sync/merge/property_merge.h"

namespace satchel::merging {
namespace {

// Both sides have started the note. The blocks that they start with alike, such as a template's, stand once.
TextMerge joinBeginnings(const Versions& texts) {
    const Outline& mine = texts[Side::Mine];
    const Outline& theirs = texts[Side::Theirs];
    Offset shared = 0;
    while (shared < mine.size() && shared < theirs.size() && mine.textOf(shared) == theirs.textOf(shared)) {
        ++shared;
    }
    if (shared == mine.size() || shared == theirs.size()) {
        return mergeOf(mine.size() == theirs.size()
                           ? mergeLayout(texts.base().text(), mine.text(), theirs.text())
                           : (shared == mine.size() ? theirs : mine).text());
    }
    // Code or a table that has only begun alike is kept whole.
    for (const Outline* text : {&mine, &theirs}) {
        const Line& line = (*text)[shared];
        shared = line.kind >= LineKind::Row ? line.block : shared;
    }
    // So is a section or an item that more follows, since the second text would come to stand under that.
    for (Offset former = nowhere; std::exchange(former, shared) != shared;) {
        for (const Outline* text : {&mine, &theirs}) {
            const Offset parent = (*text)[shared].parent;
            const bool goesOn = parent != nowhere && (*text)[text->size() - 1].parent != parent;
            shared = goesOn && (*text)[shared].kind != LineKind::Heading ? parent : shared;
        }
    }
    const auto start = [shared](const Outline& text) { return text.text().upTo(text[shared].span.begin); };
    return mergeOf(
        concat(mergeLayout({}, start(mine), start(theirs)),
               joinTexts(mine.text().from(start(mine).size()), theirs.text().from(start(theirs).size()))));
}

TextMerge mergeBlocks(Versions texts) {
    followIndentation(texts);
    const MergedTables tables(texts);
    return tables.putBack(mergeWithMoves(texts));
}

TextMerge mergeBodies(const Versions& texts) {
    const auto merge = [](const Versions& versions) {
        return versions.base().size() == 0 ? joinBeginnings(versions) : mergeBlocks(versions);
    };
    const auto hidden = withNumbersHidden(texts);
    auto counted = hidden ? withNumbersCounted(merge(*hidden)) : std::nullopt;
    return counted ? *std::move(counted) : merge(texts);
}

Span propertyLinesOf(const Outline& text) {
    return text.size() > 0 && text[0].kind == LineKind::Property ? text.blockAround(0) : Span();
}

// The front matter and the blank lines below it.
TextView headOf(const Outline& text) {
    const Offset below = propertyLinesOf(text).end;
    return text.text().upTo(below == 0            ? 0
                            : below < text.size() ? text[below].span.begin
                                                  : text[below - 1].span.end);
}

// Not where a side has taken lines into the front matter or out of it, since those merge better as lines.
bool hasSeparateHeads(const Versions& texts) {
    const Span base = propertyLinesOf(texts.base());
    const auto hasHead = [&](Side side) { return propertyLinesOf(texts[side]).size() > 0; };
    const auto keepsApart = [&](Side side) {
        const Matching& matching = texts.matching(side);
        const Span own = propertyLinesOf(texts[side]);
        for (Offset line = 0; line < texts.base().size(); ++line) {
            const Offset there = matching.forward[line];
            if (there != nowhere && (line < base.end) != (there < own.end) &&
                hasLettersOrNumbers(texts.base().textOf(line)) &&
                texts.base().comparables()[line].keys.back() ==
                    texts[side].comparables()[there].keys.back()) {
                return false;
            }
        }
        return true;
    };
    return (base.size() > 0 ? std::ranges::all_of(bothSides, hasHead)
                            : std::ranges::any_of(bothSides, hasHead)) &&
           std::ranges::all_of(bothSides, keepsApart);
}

TextMerge mergeNotes(Versions texts) {
    if (!hasSeparateHeads(texts)) {
        return mergeBodies(texts);
    }
    TextMerge merge =
        mergeFrontMatter(headOf(texts.base()), headOf(texts[Side::Mine]), headOf(texts[Side::Theirs]));
    texts.changeBase({{{0, headOf(texts.base()).size()}, {}}});
    for (const Side side : bothSides) {
        texts.change(side, {{{0, headOf(texts[side]).size()}, {}}});
    }
    merge.append(mergeBodies(texts));
    return merge;
}

} // namespace

TextMerge mergeMarkdown(Text base, Text mine, Text theirs) {
    if (!Outline::fits(base) || !Outline::fits(mine) || !Outline::fits(theirs)) {
        return mergeLines(base, mine, theirs);
    }
    Versions texts(std::move(base), std::move(mine), std::move(theirs));
    separateLabels(texts);
    TextMerge merge = mergeNotes(texts);
    if (merge.hasOverlaps()) {
        return merge;
    }
    return checked(texts, std::exchange(merge, {}).choosing(Side::Mine));
}

} // namespace satchel::merging
