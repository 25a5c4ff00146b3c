#include "sync/merge/faults.h"

#include "sync/diff/symbols.h"
#include "sync/diff/text_diff.h"
#include "sync/merge/inline_marks.h"
#include "sync/merge/labels.h"
#include "sync/merge/table_rows.h"

#include <set>

namespace satchel::merging {
namespace {

// The kind of a line, and whether it is a row that does not fit its table.
using Shape = std::pair<LineKind, bool>;

std::vector<Shape> shapesOf(const Outline& text) {
    std::vector<Shape> shapes;
    for (Offset line = 0, columns = 0; line < text.size(); ++line) {
        const Offset cells = text[line].kind == LineKind::Row ? Row(text.textOf(line)).size() : 0;
        columns = text[line].block == line ? cells : columns;
        shapes.emplace_back(text[line].kind, cells != columns);
    }
    return shapes;
}

// Outside a list, such a line is code or not by the blank lines around it. Whoever indents so is writing a
// program or plain text, and does not care which.
bool isIndentedText(const Outline& text, Offset line) {
    const Line& own = text[line];
    const bool isInList = own.parent != nowhere && text[own.parent].kind != LineKind::Heading;
    return own.kind == LineKind::IndentedCode ||
           (own.kind == LineKind::Prose && !isInList && own.marker > own.span.begin);
}

class FaultFinder {
public:
    explicit FaultFinder(const MergedText& merged)
        : merged_(merged), text_(merged.text), sides_(merged.texts) {}

    std::vector<Fault> run() && {
        checkShapes();
        for (Offset line = 0; line < text_.size();) {
            const Span block = text_.blockAround(line);
            if (!text_[line].isLiteral() && !pairsMarksAsSidesDo(block)) {
                faults_.push_back({block, {OverlapKind::Structure}});
            }
            line = block.end;
        }
        checkLabels();
        checkRepeats();
        return std::move(faults_);
    }

private:
    // Whether each line stands in this shape on a side, or the sides have no other shape. It spares the
    // matching.
    bool hasOnlyKnownLines(const std::vector<Shape>& shapes, const Sides<std::vector<Shape>>& inSides) const {
        const auto isFirstShape = [&shapes](const std::vector<Shape>& all) {
            return all.empty() ||
                   (!shapes.empty() && std::ranges::count(all, shapes.front()) == std::ssize(all));
        };
        if (isFirstShape(shapes) && isFirstShape(inSides.mine) && isFirstShape(inSides.theirs)) {
            return true;
        }
        // With its neighbours' shapes too, so that a twin elsewhere does not vouch for it.
        const auto keyOf = [](const Outline& text, const std::vector<Shape>& all, Offset line) {
            Fingerprint key = text.comparables()[line].keys.back();
            for (const auto& [kind, isMisfit] :
                 {all[std::max<Offset>(line - 1, 0)], all[line], all[std::min(line + 1, text.size() - 1)]}) {
                key = chained(key, 2 * static_cast<Fingerprint>(kind) + (isMisfit ? 1 : 0));
            }
            return key;
        };
        Symbols<Fingerprint> known;
        for (const Side side : bothSides) {
            for (Offset line = 0; line < sides_[side].size(); ++line) {
                known.of(keyOf(sides_[side], inSides[side], line));
            }
        }
        const int count = known.size();
        for (Offset line = 0; line < text_.size() && known.size() == count; ++line) {
            known.of(keyOf(text_, shapes, line));
        }
        return known.size() == count;
    }

    // Each line is what one of the sides has made it: prose, code, a row that fits, and so on.
    void checkShapes() {
        const std::vector<Shape> shapes = shapesOf(text_);
        const Sides<std::vector<Shape>> inSides{shapesOf(sides_[Side::Mine]), shapesOf(sides_[Side::Theirs])};
        for (Offset line = 0, end = hasOnlyKnownLines(shapes, inSides) ? 0 : text_.size(); line < end;
             ++line) {
            const auto lacks = [&](Side side) { return merged_.counterpart(side, line) == nowhere; };
            const auto agrees = [&](Side side) {
                const Offset at = merged_.counterpart(side, line);
                if (at == nowhere) {
                    return false;
                }
                const auto [kind, isMisfit] = inSides[side][at];
                return (kind == shapes[line].first && (isMisfit || !shapes[line].second)) ||
                       (isIndentedText(sides_[side], at) && isIndentedText(text_, line));
            };
            if (!std::ranges::all_of(bothSides, lacks) && std::ranges::none_of(bothSides, agrees)) {
                faults_.push_back({text_.blockAround(line), {OverlapKind::Structure}});
            }
        }
        if (text_.endsOpen() && !sides_[Side::Mine].endsOpen() && !sides_[Side::Theirs].endsOpen()) {
            faults_.push_back({text_.blockAround(text_.size() - 1), {OverlapKind::Structure}});
        }
    }

    // The side's blocks that hold the first and the last of these lines.
    TextView counterpartOfBlock(Side side, Span block) const {
        Span there{sides_[side].size(), 0};
        for (Offset line = block.begin; line < block.end; ++line) {
            if (const Offset at = merged_.counterpart(side, line);
                at != nowhere && (at < there.begin || at >= there.end)) {
                const Span around = sides_[side].blockAround(at);
                // A line that has come from far away would bring all that lies between.
                const bool isNear =
                    there.size() <= 0 || (around.begin <= there.end + 1 && around.end + 1 >= there.begin);
                there = isNear ? Span{std::min(there.begin, around.begin), std::max(there.end, around.end)}
                               : there;
            }
        }
        return there.size() > 0 ? sides_[side].textOf(there) : TextView();
    }

    // Each backtick or dollar sign opens, closes or stands alone as it does on a side that has it.
    bool pairsMarksAsSidesDo(Span block) const {
        const TextView own = text_.textOf(block);
        const std::vector<InlineMark> marks = inlineMarksOf(own);
        if (marks.empty()) {
            return true;
        }
        const Sides<TextView> others{counterpartOfBlock(Side::Mine, block),
                                     counterpartOfBlock(Side::Theirs, block)};
        if (others.mine == own || others.theirs == own) {
            return true;
        }
        enum class Verdict { Unknown, Differs, Agrees };
        std::vector<Verdict> verdicts(marks.size());
        for (const Side side : bothSides) {
            const std::vector<Hunk> hunks = diffText(own, others[side]);
            const std::vector<InlineMark> there = inlineMarksOf(others[side]);
            for (size_t index = 0; index < marks.size(); ++index) {
                const auto [position, role] = marks[index];
                const auto hunk = std::ranges::partition_point(
                    hunks, [at = position](const Hunk& one) { return one.before.end <= at; });
                const Offset at = counterpartOf(position, hunks, &Hunk::before, &Hunk::after);
                const auto twin = std::ranges::lower_bound(there, at, {}, &InlineMark::position);
                if (hunk == hunks.end() || hunk->before.begin > position) {
                    const bool agrees = twin != there.end() && twin->position == at && twin->role == role;
                    verdicts[index] = std::max(verdicts[index], agrees ? Verdict::Agrees : Verdict::Differs);
                }
            }
        }
        return std::ranges::count(verdicts, Verdict::Differs) == 0;
    }

    // A line that was there before has not multiplied, as it would if both sides' moves had taken it along.
    void checkRepeats() {
        enum { InBase, InMine, InTheirs, InMerge };
        Symbols<Fingerprint> symbols;
        std::vector<std::array<int, 4>> counts;
        for (size_t version = 0;
             const Outline* text : {&sides_.base(), &sides_[Side::Mine], &sides_[Side::Theirs], &text_}) {
            for (const Comparable& line : text->comparables()) {
                const int symbol = symbols.of(line.keys.back());
                counts.resize(symbols.size());
                counts[symbol][version] += line.words.empty() ? 0 : 1;
            }
            ++version;
        }
        for (Offset line = 0; line < text_.size(); ++line) {
            const auto& count = counts[symbols.of(text_.comparables()[line].keys.back())];
            if (count[InBase] > 0 &&
                count[InMerge] > std::max({1, count[InMine], count[InTheirs],
                                           count[InMine] + count[InTheirs] - count[InBase]})) {
                faults_.push_back({{line, line + 1}, {}});
            }
        }
    }

    void checkLabels() {
        const Labels labels = labelsOf(text_);
        if (labels.empty()) {
            return;
        }
        const Sides<Labels> inSides{labelsOf(sides_[Side::Mine]), labelsOf(sides_[Side::Theirs])};
        std::set<TextView> meanings;
        for (const auto& [label, uses] : labels) {
            meanings.insert(meaningOf(text_, uses));
        }
        const LabelUses unused;
        for (const auto& [label, uses] : labels) {
            Sides<const LabelUses*> there{};
            for (const Side side : bothSides) {
                const auto found = inSides[side].find(label);
                there[side] = found == inSides[side].end() ? &unused : &found->second;
            }
            const auto isUndefined = [](const LabelUses& one) {
                return one.definitions.empty() && !one.references.empty();
            };
            if (uses.definitions.size() >
                std::max({there.mine->definitions.size(), there.theirs->definitions.size(), size_t{1}})) {
                addFaults(label, uses.definitions);
            } else if ((isUndefined(uses) && !isUndefined(*there.mine) && !isUndefined(*there.theirs)) ||
                       leadsElsewhere(uses, there, meanings)) {
                addFaults(label, uses.references);
            }
        }
    }

    // One side has referred to a footnote once more, and the other has given its label to another.
    bool leadsElsewhere(const LabelUses& uses, const Sides<const LabelUses*>& there,
                        const std::set<TextView>& meanings) const {
        return std::ranges::any_of(bothSides, [&](Side side) {
            const TextView meant = meaningOf(sides_[side], *there[side]);
            return !meant.empty() && meant != meaningOf(text_, uses) && meanings.contains(meant) &&
                   uses.references.size() > there[opposite(side)]->references.size();
        });
    }

    void addFaults(TextView label, const std::vector<LabelUses::Use>& uses) {
        const OverlapSubject subject =
            label.ends_with(u':') ? OverlapSubject{OverlapKind::Property, Text(label.upTo(label.size() - 1))}
                                  : OverlapSubject{OverlapKind::Label, Text(label)};
        for (const LabelUses::Use& use : uses) {
            faults_.push_back({{use.line, use.line + 1}, subject});
        }
    }

    const MergedText& merged_;
    const Outline& text_;
    const Versions& sides_;
    std::vector<Fault> faults_;
};

} // namespace

const Matching& MergedText::matchingFrom(Side side) const {
    if (!matchings_[side]) {
        matchings_[side] = matchLines(texts[side], text);
    }
    return *matchings_[side];
}

std::vector<Fault> faultsOf(const MergedText& merged) {
    return FaultFinder(merged).run();
}

} // namespace satchel::merging
