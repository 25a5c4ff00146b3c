#pragma once

#include "sync/diff/text_view.h"

#include <vector>

namespace satchel {

inline bool isLineStart(TextView text, Offset at) {
    return at == 0 || text[at - 1] == u'\n';
}

inline Offset startOfLine(TextView text, Offset at) {
    return text.upTo(at).lastIndexOf(u'\n') + 1;
}

// Just past the line break.
inline Offset endOfLine(TextView text, Offset at) {
    const Offset lineBreak = text.indexOf(u'\n', at);
    return lineBreak == nowhere ? text.size() : lineBreak + 1;
}

// The line that holds this position, without its line break.
inline TextView lineAround(TextView text, Offset at) {
    const Offset lineBreak = text.indexOf(u'\n', at);
    return text.slice({startOfLine(text, at), lineBreak == nowhere ? text.size() : lineBreak});
}

// Calls the function with each line and its line break.
void forEachLine(TextView text, const auto& take) {
    for (Offset at = 0; at < text.size();) {
        const TextView line = text.slice({at, endOfLine(text, at)});
        at += line.size();
        take(line);
    }
}

inline std::vector<TextView> splitLines(TextView text) {
    std::vector<TextView> lines;
    forEachLine(text, [&lines](TextView line) { lines.push_back(line); });
    return lines;
}

} // namespace satchel
