#include "sync/merge/moves.h"

#include "sync/merge/line_matching.h"

namespace satchel {

std::vector<Hunk> findMoves(TextView beforeText, TextView afterText) {
    using merging::Outline;
    if (!Outline::fits(beforeText) || !Outline::fits(afterText)) {
        return {};
    }
    const Outline before{Text(beforeText)};
    const Outline after{Text(afterText)};
    const Matching matching = matchLines(before, after);
    const std::vector<bool> moved = matching.moved();
    const std::vector<bool> sure = surelyMoved(before, after, matching);
    std::vector<Hunk> moves;
    for (Offset line = 0; line < before.size();) {
        Hunk run{{line, line}, {matching.forward[line], matching.forward[line]}};
        bool isSure = false;
        for (; line < before.size() && moved[line] && matching.forward[line] == run.after.end; ++line) {
            isSure = isSure || (sure[line] && !before.comparables()[line].words.empty());
            ++run.before.end;
            ++run.after.end;
        }
        if (isSure) {
            moves.push_back({before.spanOf(run.before), after.spanOf(run.after)});
        }
        line = std::max(line, run.before.begin + 1);
    }
    return moves;
}

} // namespace satchel
