#include "sync/merge/merged_tables.h"

#include "sync/diff/lines.h"
#include "sync/merge/table_merge.h"

namespace satchel::merging {
namespace {

// It is no character of Unicode.
constexpr char16_t tableMark = 0xfdd1;

struct Tables {
    explicit Tables(const Outline& outline) {
        for (Offset line = 0; line < outline.size(); ++line) {
            if (outline[line].kind == LineKind::Row && outline[line].block == line) {
                lines.push_back(outline.blockAround(line));
                const TextView text = outline.textOf(lines.back());
                const Fingerprint whole = fingerprintOf(text);
                comparables.push_back({{outline.comparables()[line].keys[0], whole, whole}, text});
            }
        }
    }

    std::vector<Span> lines;
    std::vector<Comparable> comparables;
};

// A table with none of the rows, in another place, is another table even if it has the same heading. Where
// rows have moved in or out, they merge better as lines.
Matching matchTables(const Tables& base, const Tables& side, const Matching& lines) {
    Matching tables = match(base.comparables, side.comparables);
    const std::vector<bool> moved = lines.moved();
    for (Offset table = 0; table < std::ssize(base.lines); ++table) {
        const Span own = base.lines[table];
        const Span other = tables.forward[table] == nowhere ? Span() : side.lines[tables.forward[table]];
        bool isSame = false;
        for (Offset line = own.begin; line < own.end; ++line) {
            isSame = isSame || (lines.forward[line] >= other.begin && lines.forward[line] < other.end &&
                                (!moved[line] || line >= own.begin + 2));
        }
        if (other.size() > 0 && !(isSame && lines.staysWithin(own, other))) {
            tables.unpair(table);
        }
    }
    return tables;
}

Text markFor(TextView table, Offset index) {
    return concat(table.startOf(u" \t"), tableMark, textOfNumber(index), u'\n');
}

} // namespace

MergedTables::MergedTables(Versions& texts) {
    const Tables base(texts.base());
    if (base.lines.empty() || texts.contain(tableMark)) {
        return;
    }
    const Sides<Tables> sides{Tables(texts[Side::Mine]), Tables(texts[Side::Theirs])};
    const Sides<Matching> matchings{matchTables(base, sides.mine, texts.matching(Side::Mine)),
                                    matchTables(base, sides.theirs, texts.matching(Side::Theirs))};
    std::vector<Replacement> inBase;
    Sides<std::vector<Replacement>> inSides;
    for (size_t table = 0; table < base.lines.size(); ++table) {
        const Sides<Offset> at{matchings.mine.forward[table], matchings.theirs.forward[table]};
        if (at.mine == nowhere || at.theirs == nowhere) {
            continue;
        }
        const TextView original = base.comparables[table].words;
        const TextView mine = sides.mine.comparables[at.mine].words;
        const TextView theirs = sides.theirs.comparables[at.theirs].words;
        if (auto merged =
                mergeValues(original, mine, theirs) ? std::nullopt : mergeTable(original, mine, theirs)) {
            inBase.push_back(
                {texts.base().spanOf(base.lines[table]), markFor(original, std::ssize(tables_))});
            for (const Side side : bothSides) {
                inSides[side].push_back(
                    {texts[side].spanOf(sides[side].lines[at[side]]), inBase.back().text});
            }
            tables_.push_back(*std::move(merged));
        }
    }
    texts.changeBase(std::move(inBase));
    for (const Side side : bothSides) {
        texts.change(side, std::move(inSides[side]));
    }
}

TextMerge MergedTables::putBack(TextView text) const {
    TextMerge merge;
    for (Offset mark = text.indexOf(tableMark); mark != nowhere; mark = text.indexOf(tableMark)) {
        merge.append(text.upTo(startOfLine(text, mark)));
        merge.append(tables_[numberAt(text.from(mark + 1))]);
        text = text.from(endOfLine(text, mark));
    }
    merge.append(text);
    return merge;
}

TextMerge MergedTables::putBack(TextMerge merge) const {
    if (tables_.empty()) {
        return merge;
    }
    TextMerge whole;
    for (auto& passage : merge.passages) {
        if (auto* overlap = std::get_if<Overlap>(&passage)) {
            for (const Side side : bothSides) {
                (*overlap)[side] = putBack((*overlap)[side]).choosing(side);
            }
            whole.append(std::move(*overlap));
        } else {
            whole.append(putBack(std::get<Text>(passage)));
        }
    }
    return whole;
}

} // namespace satchel::merging
