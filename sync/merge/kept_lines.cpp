#include "sync/merge/kept_lines.h"

namespace satchel {
namespace {

bool areWholeLines(const Sides<Text>& sides) {
    return std::ranges::all_of(
        bothSides, [&sides](Side side) { return sides[side].empty() || sides[side].ends_with(u'\n'); });
}

Text oneAfterTheOther(const Sides<Text>& sides) {
    const bool needsBreak = !sides.mine.empty() && !sides.mine.ends_with(u'\n') && !sides.theirs.empty();
    return sides.mine + (needsBreak ? u"\n" : u"") + sides.theirs;
}

} // namespace

Text keepingBothLines(const TextMerge& merge) {
    Text done;
    std::optional<Sides<Text>> open;
    for (const auto& passage : merge.passages) {
        if (const auto* overlap = std::get_if<Overlap>(&passage)) {
            if (!open) {
                const Text start = done.substr(done.rfind(u'\n') + 1);
                done.resize(done.size() - start.size());
                open = {start, start};
            }
            open->mine += overlap->mine;
            open->theirs += overlap->theirs;
            continue;
        }
        Text settled = std::get<Text>(passage);
        if (open && !areWholeLines(*open)) {
            const size_t lineEnd = settled.find(u'\n');
            const Text rest = lineEnd == Text::npos ? settled : settled.substr(0, lineEnd + 1);
            open->mine += rest;
            open->theirs += rest;
            settled.erase(0, rest.size());
        }
        if (open && areWholeLines(*open)) {
            done += oneAfterTheOther(*std::exchange(open, std::nullopt));
        }
        done += settled;
    }
    return open ? done + oneAfterTheOther(*open) : done;
}

} // namespace satchel
