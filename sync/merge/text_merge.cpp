#include "sync/merge/text_merge.h"

#include "sync/diff/text_diff.h"
#include "sync/merge/line_merge.h"
#include "sync/merge/markdown_merge.h"

namespace satchel {
namespace {

enum class Breaks { None, Lf, CrLf, Mixed };

Breaks breaksOf(TextView text) {
    if (text.count(u'\r') == 0) {
        return text.contains(u'\n') ? Breaks::Lf : Breaks::None;
    }
    Offset crLf = 0;
    forEachLine(text, [&crLf](TextView line) { crLf += line.ends_with(u"\r\n") ? 1 : 0; });
    const Offset all = text.count(u'\n');
    return all == 0 ? Breaks::None : crLf == 0 ? Breaks::Lf : crLf == all ? Breaks::CrLf : Breaks::Mixed;
}

Text withBreaks(TextView text, TextView from, TextView to) {
    Text changed;
    forEachLine(text, [&](TextView line) {
        const bool isChanged = line.ends_with(from);
        changed += line.upTo(line.size() - (isChanged ? from.size() : 0));
        changed += isChanged ? to : TextView();
    });
    return changed;
}

// Takes off the line break that was added to each text, or the one that now stands last in its place.
void dropFinalBreak(TextMerge& merge, bool mayEndInCr) {
    if (merge.passages.empty()) {
        return;
    }
    const auto drop = [mayEndInCr](Text& text) {
        text.resize(text.size() - (!mayEndInCr && text.ends_with(u"\r\n") ? 2
                                   : text.ends_with(u'\n')                ? 1
                                                                          : 0));
    };
    if (auto* settled = std::get_if<Text>(&merge.passages.back())) {
        if (drop(*settled); settled->empty()) {
            merge.passages.pop_back();
        }
        return;
    }
    auto& [mine, theirs, subject] = std::get<Overlap>(merge.passages.back());
    // Where one side has no lines here, the break before them is the one that goes.
    auto* before = merge.passages.size() > 1 ? std::get_if<Text>(&merge.passages.end()[-2]) : nullptr;
    if ((mine.empty() || theirs.empty()) && before != nullptr && before->ends_with(u'\n')) {
        drop(*before);
        (mine.empty() ? theirs : mine).insert(0, u"\n");
    }
    drop(mine);
    drop(theirs);
}

// Gives `mergeLines` texts whose lines all end alike, the last one too.
TextMerge mergeWithEvenBreaks(TextView base, TextView mine, TextView theirs, const auto& mergeLines) {
    if (const auto oneSided = mergeValues(base, mine, theirs)) {
        return mergeOf(*oneSided);
    }
    // An editor that rewrites every line break has changed one thing, and not every line.
    const std::array breaks{breaksOf(base), breaksOf(mine), breaksOf(theirs)};
    const bool isMixed = std::ranges::count(breaks, Breaks::Mixed) > 0;
    const auto [baseBreaks, myBreaks, theirBreaks] = breaks;
    const bool endsInCrLf =
        !isMixed && (baseBreaks == Breaks::CrLf ? myBreaks != Breaks::Lf && theirBreaks != Breaks::Lf
                                                : myBreaks == Breaks::CrLf || theirBreaks == Breaks::CrLf);
    const auto prepared = [isMixed](TextView text, Breaks own) {
        Text lines;
        lines.reserve(text.size() + 1);
        lines += !isMixed && own == Breaks::CrLf ? TextView(withBreaks(text, u"\r\n", u"\n")) : text;
        lines += u'\n';
        return lines;
    };
    TextMerge merge =
        mergeLines(prepared(base, baseBreaks), prepared(mine, myBreaks), prepared(theirs, theirBreaks));
    dropFinalBreak(merge, mine.ends_with(u'\r') || theirs.ends_with(u'\r'));
    if (endsInCrLf) {
        merge.forEachText([](Text& text, std::optional<Side>) { text = withBreaks(text, u"\n", u"\r\n"); });
    }
    return merge;
}

} // namespace

TextMerge mergeText(TextView base, TextView mine, TextView theirs) {
    return mergeWithEvenBreaks(base, mine, theirs, merging::mergeMarkdown);
}

TextMerge mergeExcerpt(TextView base, TextView mine, TextView theirs) {
    return mergeWithEvenBreaks(base, mine, theirs, merging::mergeLines);
}

TextMerge compareText(TextView mine, TextView theirs) {
    TextMerge merge;
    Offset done = 0;
    for (const Hunk& hunk : diffText(mine, theirs)) {
        merge.append(mine.slice({done, hunk.before.begin}));
        merge.append(Overlap{Text(mine.slice(hunk.before)), Text(theirs.slice(hunk.after))});
        done = hunk.before.end;
    }
    merge.append(mine.from(done));
    return merge;
}

} // namespace satchel
