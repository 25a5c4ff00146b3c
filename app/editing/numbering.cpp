#include "app/editing/numbering.h"

#include "app/markdown/scanning.h"

#include <map>
#include <ranges>

namespace satchel {
namespace {

Span digitsAt(QStringView text, qsizetype at) {
    return {at, markdown::skipAny(text, at, u"0123456789")};
}

void forEachNumberedList(const QString& text, const std::function<void(const markdown::Node&)>& visit) {
    forEachNode(markdown::parse(text), [&](const markdown::Node& node) {
        if (node.kind == markdown::Kind::List && node.isSet) {
            visit(node);
        }
    });
}

// What an item holds has to stay to the right of its number.
void addRoomForDigits(QStringView text, const markdown::Node& item, qsizetype digits,
                      std::vector<TextEdit>& edits) {
    const qsizetype needed = item.range.begin - markdown::lineStart(text, item.range.begin) + digits + 2;
    qsizetype missing = 0;
    for (qsizetype line = markdown::nextLine(text, item.range.begin); line < item.range.end;
         line = markdown::nextLine(text, line)) {
        const qsizetype indent = markdown::skipAny(text, line, u" ") - line;
        if (indent > 0 && text[line + indent] != u'\t') {
            missing = missing > 0 ? missing : needed - indent;
            if (missing <= 0) {
                return;
            }
            edits.push_back({{line, line}, QString(missing, u' ')});
        }
    }
}

// As in a list of years, or a countdown.
bool hasChosenNumbers(QStringView text, const markdown::Node& list) {
    constexpr int largestSlip = 2;
    const auto numberOf = [text](const markdown::Node& item) {
        return slice(text, digitsAt(text, item.range.begin)).toInt();
    };
    return std::ranges::adjacent_find(
               list.children, [&](const markdown::Node& item, const markdown::Node& next) {
                   return numberOf(next) < numberOf(item) || numberOf(next) > numberOf(item) + largestSlip;
               }) != list.children.end();
}

// A caret before the number stays there.
void rewrite(Passage& passage, const TextEdit& edit) {
    const Span selection = passage.selection;
    passage.apply(edit);
    passage.selection = selection.end == edit.replaced.begin ? selection : passage.selection;
}

} // namespace

bool hasChosenNumbers(const QString& text) {
    bool isFound = false;
    forEachNumberedList(
        text, [&](const markdown::Node& list) { isFound = isFound || hasChosenNumbers(text, list); });
    return isFound;
}

Passage renumbered(const Passage& before, Passage after, Span pasted) {
    if (hasChosenNumbers(before.text)) {
        return after;
    }
    // By where each list started: whether its numbers rise.
    std::map<qsizetype, bool> rises;
    const qsizetype changedFrom = differingStretch(before.text, after.text).after.begin;
    forEachNumberedList(before.text, [&](const markdown::Node& list) {
        const auto numberOf = [&](const markdown::Node& item) {
            return slice(before.text, digitsAt(before.text, item.range.begin));
        };
        rises[list.range.begin] =
            list.children.size() < 2 || numberOf(list.children[0]) != numberOf(list.children[1]);
        // Another item may be the first now, and within an item only a 1 can start a list.
        if (const Span first = digitsAt(after.text, list.range.begin);
            list.range.begin <= changedFrom && first.size() > 0 &&
            QStringView(u".)").contains(markdown::charAt(after.text, first.end)) &&
            slice(after.text, first) != numberOf(list.children[0])) {
            rewrite(after, {first, numberOf(list.children[0]).toString()});
        }
    });
    const Span changed = differingStretch(before.text, after.text).after;
    std::vector<TextEdit> edits;
    forEachNumberedList(after.text, [&](const markdown::Node& list) {
        const auto known = rises.find(list.range.begin);
        if ((list.range.begin > pasted.begin && list.range.begin < pasted.end) ||
            list.range.end < markdown::lineStart(after.text, changed.begin) - 1 ||
            list.range.begin > markdown::lineEnd(after.text, markdown::nextLine(after.text, changed.end))) {
            return;
        }
        for (int number = list.number; const markdown::Node& item : list.children) {
            const Span digits = digitsAt(after.text, item.range.begin);
            if (item.kind != markdown::Kind::Item) {
                continue;
            }
            if (slice(after.text, digits).toInt() != number) {
                edits.push_back({digits, QString::number(number)});
                addRoomForDigits(after.text, item, QString::number(number).size(), edits);
            }
            number += known == rises.end() || known->second ? 1 : 0;
        }
    });
    std::ranges::sort(edits, std::greater(), [](const TextEdit& edit) { return edit.replaced.begin; });
    for (const TextEdit& edit : edits) {
        rewrite(after, edit);
    }
    return after;
}

} // namespace satchel
