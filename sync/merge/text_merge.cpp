#include "sync/merge/text_merge.h"

#include "sync/merge/text_diff.h"

namespace satchel {
namespace {

enum class Grain { Lines, Words };

// Walks one side's changes along the base.
class Side {
public:
    Side(QStringView base, QStringView text, Grain grain)
        : text_(text), hunks_(grain == Grain::Lines ? diffLines(base, text) : diffWords(base, text)) {}

    qsizetype nextChange() const { return next_ < hunks_.size() ? hunks_[next_].before.begin : none; }

    // Takes the next change if it touches the base up to `end`, which then grows to cover it.
    bool absorb(qsizetype& end) {
        if (nextChange() > end) {
            return false;
        }
        const Hunk& hunk = hunks_[next_++];
        end = std::max(end, hunk.before.end);
        shift_ = hunk.after.end - hunk.before.end;
        return true;
    }

    // This side's version of a stretch of the base, whose changes have just been absorbed.
    QStringView take(Span stretch) {
        return slice(text_, {stretch.begin + std::exchange(takenShift_, shift_), stretch.end + shift_});
    }

    static constexpr qsizetype none = std::numeric_limits<qsizetype>::max();

private:
    QStringView text_;
    std::vector<Hunk> hunks_;
    size_t next_ = 0;
    qsizetype shift_ = 0;
    qsizetype takenShift_ = 0;
};

void settle(TextMerge& merge, QStringView text) {
    if (text.isEmpty()) {
        return;
    }
    if (merge.passages.empty() || !std::holds_alternative<QString>(merge.passages.back())) {
        merge.passages.emplace_back(QString());
    }
    std::get<QString>(merge.passages.back()) += text;
}

void mergeInto(TextMerge& merge, QStringView base, QStringView mineText, QStringView theirText, Grain grain) {
    Side mine(base, mineText, grain);
    Side theirs(base, theirText, grain);
    qsizetype done = 0;
    while (mine.nextChange() != Side::none || theirs.nextChange() != Side::none) {
        // Changes that merely touch count as colliding: joined, they could spell a word that nobody typed.
        const qsizetype begin = std::min(mine.nextChange(), theirs.nextChange());
        Span stretch{begin, begin};
        while (mine.absorb(stretch.end) || theirs.absorb(stretch.end)) {
        }
        settle(merge, slice(base, {done, stretch.begin}));
        done = stretch.end;

        const QStringView original = slice(base, stretch);
        const QStringView myVersion = mine.take(stretch);
        const QStringView theirVersion = theirs.take(stretch);
        if (myVersion == original || myVersion == theirVersion) {
            settle(merge, theirVersion);
        } else if (theirVersion == original) {
            settle(merge, myVersion);
        } else if (grain == Grain::Lines) {
            mergeInto(merge, original, myVersion, theirVersion, Grain::Words);
        } else {
            merge.passages.emplace_back(Overlap{myVersion.toString(), theirVersion.toString()});
        }
    }
    settle(merge, base.sliced(done));
}

} // namespace

std::optional<QString> TextMerge::text() const {
    QString merged;
    for (const auto& passage : passages) {
        const auto* settled = std::get_if<QString>(&passage);
        if (settled == nullptr) {
            return std::nullopt;
        }
        merged += *settled;
    }
    return merged;
}

TextMerge mergeText(QStringView base, QStringView mine, QStringView theirs) {
    TextMerge merge;
    mergeInto(merge, base, mine, theirs, Grain::Lines);
    return merge;
}

TextMerge compareText(QStringView mine, QStringView theirs) {
    TextMerge merge;
    qsizetype done = 0;
    for (const Hunk& hunk : diffText(mine, theirs)) {
        settle(merge, slice(mine, {done, hunk.before.begin}));
        merge.passages.emplace_back(
            Overlap{slice(mine, hunk.before).toString(), slice(theirs, hunk.after).toString()});
        done = hunk.before.end;
    }
    settle(merge, mine.sliced(done));
    return merge;
}

} // namespace satchel
