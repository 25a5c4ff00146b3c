#include "sync/merge/conflict_markers.h"

#include "sync/diff/text_diff.h"

namespace satchel {
namespace {

class MarkedText {
public:
    void add(TextView settled) {
        if (open_ && !isAtLineStart()) {
            const Offset lineBreak = settled.indexOf(u'\n');
            const TextView restOfLine = lineBreak < 0 ? settled : settled.upTo(lineBreak + 1);
            open_->mine += restOfLine;
            open_->theirs += restOfLine;
            settled = settled.from(restOfLine.size());
        }
        if (!settled.empty()) {
            close();
            text_ += settled;
        }
    }

    void add(const Overlap& overlap) {
        if (!open_) {
            const Offset lineStart = startOfLine(text_, std::ssize(text_));
            open_ = Overlap{text_.substr(lineStart), text_.substr(lineStart)};
            text_.resize(lineStart);
        }
        open_->mine += overlap.mine;
        open_->theirs += overlap.theirs;
    }

    Text finish() && {
        close();
        return std::move(text_);
    }

private:
    bool isAtLineStart() const {
        return isLineStart(open_->mine, std::ssize(open_->mine)) &&
               isLineStart(open_->theirs, std::ssize(open_->theirs));
    }

    void close() {
        if (const auto lines = std::exchange(open_, std::nullopt)) {
            const bool isCrLf = text_.ends_with(u"\r\n") || TextView(lines->mine).contains(u"\r\n");
            for (const TextView part : std::array<TextView, 5>{u"<<<<<<< mine", lines->mine, u"=======",
                                                               lines->theirs, u">>>>>>> theirs"}) {
                text_ += part;
                text_ += isLineStart(part, part.size()) ? u"" : isCrLf ? u"\r\n" : u"\n";
            }
        }
    }

    Text text_;
    std::optional<Overlap> open_;
};

} // namespace

Text withConflictMarkers(const TextMerge& merge) {
    MarkedText marked;
    for (const auto& passage : merge.passages) {
        std::visit([&marked](const auto& part) { marked.add(part); }, passage);
    }
    return std::move(marked).finish();
}

} // namespace satchel
