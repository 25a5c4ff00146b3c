#include "sync/merge/markdown_lines.h"

#include "sync/diff/lines.h"
#include "sync/diff/unicode.h"

#include <ranges>

namespace satchel {
namespace {

bool endsWord(TextView text, Offset at) {
    return at == text.size() || (at < text.size() && isSpace(text[at]));
}

} // namespace

Offset bulletLength(TextView text) {
    constexpr Offset mostDigits = 9;
    Offset digits = text.starts_with(hiddenNumber) ? 1 : 0;
    while (!text.starts_with(hiddenNumber) && digits < text.size() && text[digits] >= u'0' &&
           text[digits] <= u'9') {
        ++digits;
    }
    const char16_t mark = digits < text.size() && digits <= mostDigits ? text[digits] : u' ';
    const bool isMarker =
        digits == 0 ? mark == u'-' || mark == u'*' || mark == u'+' : mark == u'.' || mark == u')';
    return isMarker && endsWord(text, digits + 1) ? digits + 1 : 0;
}

TextView listMarker(TextView line) {
    const Offset begin = indentation(line);
    const Offset end = begin + bulletLength(line.from(begin));
    const TextView box = line.substr(end, 4);
    const bool hasBox = (box == u" [ ]" || box == u" [x]" || box == u" [X]") && endsWord(line, end + 4);
    return line.upTo(end == begin ? 0 : hasBox ? end + 4 : end);
}

Offset indentation(TextView line) {
    return line.size() - trimmedStart(line).size();
}

TextView marginOf(TextView line) {
    return line.startOf(u" \t>");
}

int headingLevel(TextView line) {
    constexpr Offset deepest = 6;
    const Offset level = line.startOf(u"#").size();
    return level <= deepest && level < line.size() && line[level] == u' ' ? static_cast<int>(level) : 0;
}

bool isTableRow(TextView line) {
    return trimmedStart(line).starts_with(u'|');
}

bool isRule(TextView text) {
    return !text.empty() && TextView(u"-*_").contains(text.front()) &&
           std::ranges::all_of(text,
                               [text](char16_t each) { return each == text.front() || isSpace(each); }) &&
           text.count(text.front()) >= 3;
}

TextView fenceOf(TextView text) {
    const TextView fence = text.startOf(text.starts_with(u'~') ? u"~" : u"`");
    const bool isOne =
        fence.size() >= 3 && (fence.front() == u'~' || !text.from(fence.size()).contains(u'`'));
    return isOne ? fence : TextView();
}

bool startsMarkup(TextView text) {
    return bulletLength(text) > 0 || headingLevel(text) > 0 || text.starts_with(u'>') ||
           text.starts_with(u'|') ||
           std::ranges::any_of(std::array{u"```", u"~~~", u"$$", u"--", u"==", u"***", u"___"},
                               [text](const char16_t* start) { return text.starts_with(start); });
}

bool belongsUnder(TextView lines, TextView line) {
    if (headingLevel(line) > 0 || isBlank(line)) {
        return false;
    }
    const bool isItem = !listMarker(line).empty();
    bool isSameBlock = true;
    const std::vector<TextView> above = splitLines(lines);
    return std::ranges::any_of(std::views::reverse(above), [&](TextView other) {
        isSameBlock = isSameBlock && !isBlank(other);
        const bool leadsIn = isItem && indentation(other) == 0 && listMarker(other).empty();
        return headingLevel(other) > 0 ||
               (isSameBlock && (leadsIn || indentation(other) < indentation(line)));
    });
}

} // namespace satchel
