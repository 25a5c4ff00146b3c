#include "sync/merge/text_diff.h"

#include <QHash>
#include <QTextBoundaryFinder>

#include <algorithm>

namespace satchel {
namespace {

constexpr qsizetype maxWordDiffLength = qsizetype{1} << 20;

// Where each piece of a text starts, and then the text's end.
using Boundaries = std::vector<qsizetype>;

Boundaries lineBoundaries(QStringView text) {
    Boundaries boundaries{0};
    while (boundaries.back() < text.size()) {
        const qsizetype lineBreak = text.indexOf(u'\n', boundaries.back());
        boundaries.push_back(lineBreak < 0 ? text.size() : lineBreak + 1);
    }
    return boundaries;
}

Boundaries wordBoundaries(QStringView text) {
    Boundaries boundaries{0};
    QTextBoundaryFinder finder(QTextBoundaryFinder::Word, text);
    while (boundaries.back() < text.size()) {
        const qsizetype next = finder.toNextBoundary();
        boundaries.push_back(next < 0 ? text.size() : next);
    }
    return boundaries;
}

std::vector<Hunk> diffPieces(QStringView before, QStringView after, Boundaries (*split)(QStringView)) {
    QHash<QStringView, int> symbolOf;
    const auto symbols = [&](QStringView text, const Boundaries& boundaries) {
        std::vector<int> sequence;
        sequence.reserve(boundaries.size());
        for (size_t piece = 1; piece < boundaries.size(); ++piece) {
            int& symbol = symbolOf[slice(text, {boundaries[piece - 1], boundaries[piece]})];
            if (symbol == 0) {
                symbol = static_cast<int>(symbolOf.size());
            }
            sequence.push_back(symbol);
        }
        return sequence;
    };
    const Boundaries beforeAt = split(before);
    const Boundaries afterAt = split(after);
    std::vector<Hunk> hunks = diff(symbols(before, beforeAt), symbols(after, afterAt));
    for (Hunk& hunk : hunks) {
        hunk = {{beforeAt[hunk.before.begin], beforeAt[hunk.before.end]},
                {afterAt[hunk.after.begin], afterAt[hunk.after.end]}};
    }
    return hunks;
}

Span shifted(Span span, qsizetype offset) {
    return {span.begin + offset, span.end + offset};
}

} // namespace

std::vector<Hunk> diffLines(QStringView before, QStringView after) {
    return diffPieces(before, after, lineBoundaries);
}

std::vector<Hunk> diffWords(QStringView before, QStringView after) {
    if (before == after) {
        return {};
    }
    if (before.isEmpty() || after.isEmpty() || std::max(before.size(), after.size()) > maxWordDiffLength) {
        return {{{0, before.size()}, {0, after.size()}}};
    }
    const auto isSpace = [](QChar character) { return character == u' '; };
    std::vector<Hunk> joined;
    for (const Hunk& hunk : diffPieces(before, after, wordBoundaries)) {
        if (!joined.empty() &&
            std::ranges::all_of(slice(before, {joined.back().before.end, hunk.before.begin}), isSpace)) {
            joined.back().before.end = hunk.before.end;
            joined.back().after.end = hunk.after.end;
        } else {
            joined.push_back(hunk);
        }
    }
    return joined;
}

std::vector<Hunk> diffText(QStringView before, QStringView after) {
    std::vector<Hunk> hunks;
    for (const Hunk& lines : diffLines(before, after)) {
        for (const Hunk& words : diffWords(slice(before, lines.before), slice(after, lines.after))) {
            hunks.push_back(
                {shifted(words.before, lines.before.begin), shifted(words.after, lines.after.begin)});
        }
    }
    return hunks;
}

std::vector<TextEdit> editsBetween(QStringView before, QStringView after) {
    std::vector<TextEdit> edits;
    for (const Hunk& hunk : diffText(before, after)) {
        edits.push_back({hunk.before, slice(after, hunk.after).toString()});
    }
    std::ranges::reverse(edits);
    return edits;
}

} // namespace satchel
