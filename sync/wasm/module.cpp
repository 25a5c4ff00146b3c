// The merge as the web app calls it, in web/src/notes/text_merge.ts. The caller fills a base and two sides
// with UTF-16, runs a merge, and reads the parts of its result.

#include "sync/merge/kept_lines.h"
#include "sync/merge/text_merge.h"

namespace {

using namespace satchel;

struct Exchange {
    std::array<Text, 3> texts;
    // Settled text comes first, last, and between overlaps. Those have three parts: mine, theirs and both.
    std::vector<Text> parts;
};

Exchange& exchange() {
    static Exchange only;
    return only;
}

size_t offer(const TextMerge& merge) {
    std::vector<Text> parts(1);
    for (const auto& passage : merge.passages) {
        if (const auto* overlap = std::get_if<Overlap>(&passage)) {
            parts.insert(parts.end(), {overlap->mine, overlap->theirs, overlap->both(), {}});
        } else {
            parts.back() += std::get<Text>(passage);
        }
    }
    exchange() = {.parts = std::move(parts)};
    return exchange().parts.size();
}

} // namespace

extern "C" {

char16_t* reserve(size_t index, size_t length) {
    return exchange().texts.at(index).assign(length, u'\0').data();
}

// These three return the number of parts.
size_t merge() {
    const auto& [base, mine, theirs] = exchange().texts;
    return offer(mergeText(base, mine, theirs));
}

size_t compare() {
    const auto& [base, mine, theirs] = exchange().texts;
    return offer(compareText(mine, theirs));
}

size_t keepBoth() {
    const auto& [base, mine, theirs] = exchange().texts;
    return offer(mergeOf(keepingBothLines(mergeText(base, mine, theirs))));
}

const char16_t* partData(size_t index) {
    return exchange().parts.at(index).data();
}

size_t partSize(size_t index) {
    return exchange().parts.at(index).size();
}

} // extern "C"
