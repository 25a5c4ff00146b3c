#include "sync/merge/inline_marks.h"

#include "sync/diff/unicode.h"

#include <map>

namespace satchel::merging {
namespace {

std::vector<TextView> runsOfMarks(TextView text) {
    std::vector<TextView> runs;
    if (!text.contains(u'`') && !text.contains(u'$')) {
        return runs;
    }
    for (Offset at = 0; at < text.size(); ++at) {
        if (text[at] == u'\\' && characterAt(text, at + 1) == u'$') {
            ++at;
        } else if (text[at] == u'`' || text[at] == u'$') {
            runs.push_back(text.from(at).startOf(text.substr(at, 1)));
            at += runs.back().size() - 1;
        }
    }
    return runs;
}

// One dollar sign is a price unless it touches the formula on the inside, which is of one line.
bool pairUp(TextView text, Span opener, Span closer) {
    return text.slice(opener) != u"$" || (!isSpace(text[opener.end]) && !isSpace(text[closer.begin - 1]) &&
                                          !isDigit(characterAt(text, closer.end)) &&
                                          !text.slice({opener.end, closer.begin}).contains(u'\n'));
}

} // namespace

std::vector<InlineMark> inlineMarksOf(TextView text) {
    using enum InlineMark::Role;
    const std::vector<TextView> runs = runsOfMarks(text);
    std::vector<size_t> nextAlike(runs.size());
    std::map<TextView, size_t> latest;
    for (size_t run = runs.size(); run-- > 0;) {
        nextAlike[run] = std::exchange(latest[runs[run]], run);
    }
    std::vector<InlineMark> marks;
    for (size_t run = 0; run < runs.size(); ++run) {
        const Span opener = text.spanOf(runs[run]);
        if (const Span closer = text.spanOf(runs[nextAlike[run]]);
            nextAlike[run] > 0 && pairUp(text, opener, closer)) {
            marks.insert(marks.end(), {{opener.begin, Opens}, {closer.begin, Closes}});
            run = nextAlike[run];
        } else {
            marks.push_back({opener.begin, Alone});
        }
    }
    return marks;
}

bool isBetweenMarks(std::span<const InlineMark> marks, Offset position) {
    const auto next = std::ranges::upper_bound(marks, position, {}, &InlineMark::position);
    return next != marks.end() && next->role == InlineMark::Role::Closes;
}

} // namespace satchel::merging
