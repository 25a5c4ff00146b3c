#include "sync/merge/passages.h"

#include "sync/diff/unicode.h"

namespace satchel {

TextView mergeLayout(TextView base, TextView mine, TextView theirs) {
    const bool isMineLonger = mine.size() == theirs.size() ? mine > theirs : mine.size() > theirs.size();
    return mergeValues(base, mine, theirs).value_or(isMineLonger ? mine : theirs);
}

Text Overlap::both() const {
    const auto needsNoSpace = [](char16_t character) {
        return isSpace(character) || isWrittenWithoutSpaces(character);
    };
    if (mine.empty() || theirs.empty() || needsNoSpace(mine.back()) || needsNoSpace(theirs.front())) {
        return mine + theirs;
    }
    return mine + (TextView(mine).contains(u'\n') || TextView(theirs).contains(u'\n') ? u'\n' : u' ') +
           theirs;
}

void TextMerge::append(TextView settled) {
    if (settled.empty()) {
        return;
    }
    if (passages.empty() || !std::holds_alternative<Text>(passages.back())) {
        passages.emplace_back(Text());
    }
    std::get<Text>(passages.back()) += settled;
}

void TextMerge::append(Overlap overlap) {
    if (overlap.mine == overlap.theirs) {
        append(overlap.mine);
    } else {
        passages.emplace_back(std::move(overlap));
    }
}

void TextMerge::append(Text&& settled) {
    if (passages.empty() && !settled.empty()) {
        passages.emplace_back(std::move(settled));
    } else {
        append(TextView(settled));
    }
}

void TextMerge::append(TextMerge more) {
    for (auto& passage : more.passages) {
        std::visit([this](auto& part) { append(std::move(part)); }, passage);
    }
}

bool TextMerge::hasOverlaps() const {
    return std::ranges::any_of(passages,
                               [](const auto& passage) { return std::holds_alternative<Overlap>(passage); });
}

std::optional<Text> TextMerge::text() const {
    return hasOverlaps() ? std::nullopt : std::optional(choosing(Side::Mine));
}

Text TextMerge::choosing(Side side) const {
    Text text;
    for (const auto& passage : passages) {
        const auto* overlap = std::get_if<Overlap>(&passage);
        text += overlap != nullptr ? (*overlap)[side] : std::get<Text>(passage);
    }
    return text;
}

std::vector<Span> TextMerge::overlapsIn(Side side) const {
    std::vector<Span> places;
    for (Offset length = 0; const auto& passage : passages) {
        const auto* overlap = std::get_if<Overlap>(&passage);
        const Offset begin = length;
        length += std::ssize(overlap != nullptr ? (*overlap)[side] : std::get<Text>(passage));
        if (overlap != nullptr) {
            places.push_back({begin, length});
        }
    }
    return places;
}

} // namespace satchel
