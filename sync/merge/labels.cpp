#include "sync/merge/labels.h"

#include "sync/diff/unicode.h"
#include "sync/merge/inline_marks.h"
#include "sync/merge/properties.h"

#include <limits>
#include <tuple>

namespace satchel::merging {
namespace {

constexpr Offset longestLabel = 200;

class LabelReader {
public:
    explicit LabelReader(const Outline& text) : text_(text) {}

    Labels run() && {
        for (Offset line = 0; line < text_.size(); ++line) {
            if (!text_[line].isLiteral()) {
                readBrackets(line);
                readBlockId(line);
            } else if (const TextView key = keyOf(text_.textOf(line));
                       text_[line].kind == LineKind::Property && !key.empty() &&
                       text_[line].marker == text_[line].span.begin) {
                labels_[concat(key, u':')].definitions.push_back(useOf(line, key));
            }
        }
        for (const TextView label : shown_) {
            if (const auto uses = labels_.find(lowerCase(label)); uses != labels_.end()) {
                uses->second.isShown = true;
            }
        }
        return std::move(labels_);
    }

private:
    LabelUses::Use useOf(Offset line, TextView label) const { return {line, text_.text().spanOf(label)}; }

    void readBrackets(Offset line) {
        const TextView content = text_.contentOf(line);
        const std::vector<InlineMark> marks =
            content.contains(u'[') ? inlineMarksOf(content) : std::vector<InlineMark>();
        Offset previousEnd = nowhere;
        for (Offset at = content.indexOf(u'['); at != nowhere; at = content.indexOf(u'[', at + 1)) {
            const TextView rest = content.substr(at, longestLabel);
            const Offset end = static_cast<Offset>(rest.find_first_of(u"[]", 1)) + 1;
            const char32_t before = characterAt(content, at - 1);
            if (end < 3 || rest[end - 1] != u']' || before == u'\\' || before == u'[' ||
                isBetweenMarks(marks, at)) {
                continue;
            }
            const TextView label = rest.upTo(end);
            const bool isFootnote = label[1] == u'^';
            const LabelUses::Use use = useOf(line, label.slice({isFootnote ? 2 : 1, end - 1}));
            const char32_t after = characterAt(content, at + end);
            if (at == 0 && after == u':') {
                labels_[lowerCase(label)].definitions.push_back(use);
            } else if (isFootnote ||
                       (before == u']' && (previousEnd == at || characterAt(content, at - 2) != u']'))) {
                labels_[lowerCase(label)].references.push_back(use);
            } else if (after != u'(' && (after != u'[' || content.from(at + end).starts_with(u"[]"))) {
                shown_.push_back(label);
            }
            previousEnd = at + end;
        }
    }

    void readBlockId(Offset line) {
        const TextView content = trimmedEnd(text_.contentOf(line));
        const TextView word = content.from(content.lastIndexOf(u' ') + 1);
        if (word.size() > 1 && word.front() == u'^' && std::ranges::all_of(word.from(1), [](char16_t each) {
                return isLetter(each) || isDigit(each) || each == u'-';
            })) {
            labels_[lowerCase(word)].definitions.push_back(useOf(line, word.from(1)));
        }
    }

    const Outline& text_;
    Labels labels_;
    std::vector<TextView> shown_;
};

class LabelSeparator {
public:
    explicit LabelSeparator(const Versions& texts)
        : texts_(texts), labels_{labelsOf(texts[Side::Mine]), labelsOf(texts[Side::Theirs])} {}

    Sides<std::vector<Replacement>> run() && {
        Sides<std::vector<Replacement>> renamed;
        const Labels base = labels_.mine.empty() ? Labels() : labelsOf(texts_.base());
        for (const auto& [label, mine] : labels_.mine) {
            const auto theirs = labels_.theirs.find(label);
            if (!label.starts_with(u'[') || base.contains(label) || theirs == labels_.theirs.end() ||
                !collide(mine, theirs->second)) {
                continue;
            }
            const Side later =
                placeOf(Side::Mine, mine) < placeOf(Side::Theirs, theirs->second) ? Side::Theirs : Side::Mine;
            const LabelUses& uses = labels_[later].at(label);
            const Text unused = unusedLabelLike(label, base);
            for (const auto* list : {&uses.definitions, &uses.references}) {
                for (const LabelUses::Use& use : *list) {
                    renamed[later].push_back({use.span, unused});
                }
            }
        }
        return renamed;
    }

private:
    static const LabelUses::Use& firstOf(const LabelUses& uses) {
        return (uses.references.empty() ? uses.definitions : uses.references).front();
    }

    bool collide(const LabelUses& mine, const LabelUses& theirs) const {
        // With one reference in one place, it is one footnote that they have written differently.
        const bool shareReference = texts_[Side::Mine].textOf(firstOf(mine).line) ==
                                    texts_[Side::Theirs].textOf(firstOf(theirs).line);
        return !mine.isShown && !theirs.isShown && !shareReference &&
               meaningOf(texts_[Side::Mine], mine) != meaningOf(texts_[Side::Theirs], theirs);
    }

    // Where in the base it was first used, and for a tie what it says.
    std::tuple<Offset, Offset, TextView> placeOf(Side side, const LabelUses& uses) {
        std::vector<Offset>& above = baseLineAbove_[side];
        if (above.empty()) {
            above = texts_.matching(side).backward;
            for (size_t line = 1; line < above.size(); ++line) {
                above[line] = above[line] == nowhere ? above[line - 1] : above[line];
            }
        }
        const auto& [line, span] = firstOf(uses);
        const bool isOnNewLine = texts_.matching(side).backward[line] == nowhere;
        return {above[line],
                isOnNewLine ? std::numeric_limits<Offset>::max() : span.begin - texts_[side][line].span.begin,
                isOnNewLine ? texts_[side].textOf(line) : meaningOf(texts_[side], uses)};
    }

    Text unusedLabelLike(TextView label, const Labels& base) {
        const TextView opener = label.upTo(label[1] == u'^' ? 2 : 1);
        const TextView name = label.slice({opener.size(), label.size() - 1});
        const Text stem = name.startOf(u"0123456789") == name ? Text() : concat(name, u'-');
        for (Offset& number = latestNumbers_[concat(opener, stem)];;) {
            number = std::max({number, stem.empty() ? numberAt(name) : 0, Offset{1}}) + 1;
            const Text whole = concat(opener, stem, textOfNumber(number), u']');
            if (!base.contains(whole) && !labels_.mine.contains(whole) && !labels_.theirs.contains(whole)) {
                return stem + textOfNumber(number);
            }
        }
    }

    const Versions& texts_;
    Sides<Labels> labels_;
    Sides<std::vector<Offset>> baseLineAbove_;
    std::map<Text, Offset> latestNumbers_;
};

} // namespace

Labels labelsOf(const Outline& text) {
    return LabelReader(text).run();
}

TextView meaningOf(const Outline& text, const LabelUses& uses) {
    if (uses.definitions.empty()) {
        return {};
    }
    const auto& [line, span] = uses.definitions.front();
    // A footnote goes on in the lines that are indented under it.
    Offset end = line + 1;
    while (end < text.size() && text[end].parent == line) {
        ++end;
    }
    return trimmedEnd(text.text().slice({span.end, text[end - 1].span.end}));
}

void separateLabels(Versions& texts) {
    Sides<std::vector<Replacement>> renamed = LabelSeparator(texts).run();
    for (const Side side : bothSides) {
        texts.change(side, std::move(renamed[side]));
    }
}

} // namespace satchel::merging
