#include "sync/merge/text_merge.h"

#include "sync/merge/text_diff.h"
#include "sync/merge/word_breaks.h"
#include "sync/merge/word_merge.h"

namespace satchel {
namespace {

using namespace Qt::StringLiterals;

bool holdsAny(QStringView text, const LineCounts& lines) {
    return !lines.isEmpty() &&
           std::ranges::any_of(text.split(u'\n'), [&](QStringView line) { return lines.contains(line); });
}

void append(TextMerge& merge, TextMerge more) {
    for (auto& passage : more.passages) {
        if (const auto* resolved = std::get_if<QString>(&passage)) {
            merge.appendMerged(*resolved);
        } else {
            merge.passages.push_back(std::move(passage));
        }
    }
}

TextMerge mergeStretch(QStringView base, Span stretch, SideChanges& myChanges, SideChanges& theirChanges,
                       const LineCounts& contested) {
    const QStringView original = slice(base, stretch);
    const QStringView mine = myChanges.versionOf(stretch);
    const QStringView theirs = theirChanges.versionOf(stretch);
    if (mine == theirs) {
        return {{mine.toString()}};
    }
    const bool isOneSided = mine == original || theirs == original;
    TextMerge merge = isOneSided ? TextMerge{{(mine == original ? theirs : mine).toString()}}
                                 : mergeWords(base, stretch, myChanges, theirChanges);
    if (!merge.text() && fillsEmptyLine(original, mine) && fillsEmptyLine(original, theirs)) {
        merge.passages = {joinAdditions(mine, theirs)};
    }
    const bool mayRepeat = isOneSided || (isBlank(original) && areDifferentSections(mine, theirs));
    if (const auto text = merge.text();
        text && (holdsAny(*text, contested) || (!mayRepeat && repeatsALine(*text, mine, theirs)))) {
        merge.passages = {Overlap{mine.toString(), theirs.toString()}};
    }
    return merge;
}

// Each text ends with a line break.
TextMerge mergeLines(QStringView base, QStringView myText, QStringView theirText) {
    SideChanges mine(base, myText, Side::Mine);
    SideChanges theirs(base, theirText, Side::Theirs);
    // Merged, a line that one side moved would stand twice, or outlive its deletion.
    LineCounts contested = mine.linesContestedBy(theirs);
    contested.insert(theirs.linesContestedBy(mine));

    TextMerge merge;
    qsizetype done = 0;
    while (mine.nextChange() != SideChanges::none || theirs.nextChange() != SideChanges::none) {
        const qsizetype begin = std::min(mine.nextChange(), theirs.nextChange());
        Span stretch{begin, begin};
        mine.beginStretch();
        theirs.beginStretch();
        while (mine.absorb(stretch.end) || theirs.absorb(stretch.end)) {
        }
        merge.appendMerged(slice(base, {std::exchange(done, stretch.end), stretch.begin}));
        append(merge, mergeStretch(base, stretch, mine, theirs, contested));
    }
    merge.appendMerged(base.sliced(done));
    return merge;
}

enum class Breaks { None, Lf, CrLf, Mixed };

Breaks breaksOf(QStringView text) {
    const qsizetype crLf = text.contains(u'\r') ? text.count(u"\r\n") : 0;
    if (crLf == 0) {
        return text.contains(u'\n') ? Breaks::Lf : Breaks::None;
    }
    return crLf == text.count(u'\n') ? Breaks::CrLf : Breaks::Mixed;
}

// Takes off the line break that was added to each text, or the one that now stands last in its place.
void dropFinalBreak(TextMerge& merge, bool mayEndInCr) {
    if (merge.passages.empty()) {
        return;
    }
    const auto drop = [mayEndInCr](QString& text) {
        text.chop(!mayEndInCr && text.endsWith("\r\n"_L1) ? 2 : text.endsWith(u'\n') ? 1 : 0);
    };
    if (auto* resolved = std::get_if<QString>(&merge.passages.back())) {
        if (drop(*resolved); resolved->isEmpty()) {
            merge.passages.pop_back();
        }
        return;
    }
    auto& [mine, theirs] = std::get<Overlap>(merge.passages.back());
    // Where one side has no lines here, the break before them is the one that goes.
    auto* before = merge.passages.size() > 1 ? std::get_if<QString>(&merge.passages.end()[-2]) : nullptr;
    if ((mine.isEmpty() || theirs.isEmpty()) && before != nullptr && before->endsWith(u'\n')) {
        drop(*before);
        (mine.isEmpty() ? theirs : mine).prepend(u'\n');
    }
    drop(mine);
    drop(theirs);
}

void useCrLf(TextMerge& merge) {
    for (auto& passage : merge.passages) {
        auto* overlap = std::get_if<Overlap>(&passage);
        for (QString* text : overlap != nullptr ? std::vector{&overlap->mine, &overlap->theirs}
                                                : std::vector{&std::get<QString>(passage)}) {
            text->replace(u'\n', "\r\n"_L1);
        }
    }
}

} // namespace

QString Overlap::both() const {
    const auto needsNoSpace = [](QChar character) {
        return character.isSpace() || isWrittenWithoutSpaces(character.unicode());
    };
    if (mine.isEmpty() || theirs.isEmpty() || needsNoSpace(mine.back()) || needsNoSpace(theirs.front())) {
        return mine + theirs;
    }
    return mine + (mine.contains(u'\n') || theirs.contains(u'\n') ? u'\n' : u' ') + theirs;
}

void TextMerge::appendMerged(QStringView text) {
    if (text.isEmpty()) {
        return;
    }
    if (passages.empty() || !std::holds_alternative<QString>(passages.back())) {
        passages.emplace_back(QString());
    }
    std::get<QString>(passages.back()) += text;
}

std::optional<QString> TextMerge::text() const {
    QString merged;
    for (const auto& passage : passages) {
        const auto* resolved = std::get_if<QString>(&passage);
        if (resolved == nullptr) {
            return std::nullopt;
        }
        merged += *resolved;
    }
    return merged;
}

TextMerge mergeText(QStringView base, QStringView mine, QStringView theirs) {
    // An editor that rewrites every line break has changed one thing, and not every line.
    const std::array breaks{breaksOf(base), breaksOf(mine), breaksOf(theirs)};
    const bool isMixed = std::ranges::count(breaks, Breaks::Mixed) > 0;
    const auto [baseBreaks, myBreaks, theirBreaks] = breaks;
    const bool endsInCrLf =
        !isMixed && (baseBreaks == Breaks::CrLf ? myBreaks != Breaks::Lf && theirBreaks != Breaks::Lf
                                                : myBreaks == Breaks::CrLf || theirBreaks == Breaks::CrLf);
    // With a break added, the last line is like any other.
    const auto prepared = [isMixed](QStringView text) {
        return (isMixed ? text.toString() : text.toString().replace("\r\n"_L1, "\n"_L1)).append(u'\n');
    };
    TextMerge merge = mergeLines(prepared(base), prepared(mine), prepared(theirs));
    dropFinalBreak(merge, mine.endsWith(u'\r') || theirs.endsWith(u'\r'));
    if (endsInCrLf) {
        useCrLf(merge);
    }
    return merge;
}

TextMerge compareText(QStringView mine, QStringView theirs) {
    TextMerge merge;
    qsizetype done = 0;
    for (const Hunk& hunk : diffText(mine, theirs)) {
        merge.appendMerged(slice(mine, {done, hunk.before.begin}));
        merge.passages.emplace_back(
            Overlap{slice(mine, hunk.before).toString(), slice(theirs, hunk.after).toString()});
        done = hunk.before.end;
    }
    merge.appendMerged(mine.sliced(done));
    return merge;
}

} // namespace satchel
