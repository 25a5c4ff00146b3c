#include "sync/merge/conflict_markers.h"
#include "sync/merge/text_merge.h"

#include <cstdio>

// Built to WebAssembly. It reads a base and two sides, each in UTF-16 and ended by a zero, and writes their
// merge in the same way, until the input ends.
int main() {
    std::array<satchel::Text, 3> texts;
    size_t next = 0;
    for (char16_t unit = 0; std::fread(&unit, sizeof unit, 1, stdin) == 1;) {
        if (unit != 0) {
            texts[next] += unit;
        } else if (++next == texts.size()) {
            const satchel::Text merged =
                withConflictMarkers(satchel::mergeText(texts[0], texts[1], texts[2]));
            if (std::fwrite(merged.c_str(), sizeof unit, merged.size() + 1, stdout) != merged.size() + 1) {
                return 1;
            }
            texts = {};
            next = 0;
        }
    }
    return std::fflush(stdout) == 0 ? 0 : 1;
}
