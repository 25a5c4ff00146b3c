#include "app/text/text_edits.h"

namespace satchel {

std::vector<TextEdit> editsBetween(QStringView before, QStringView after) {
    std::vector<TextEdit> edits;
    for (const Hunk& hunk : diffText(before, after)) {
        edits.push_back({hunk.before, slice(after, hunk.after).toString()});
    }
    std::ranges::reverse(edits);
    return edits;
}

} // namespace satchel
