#include "sync/merge/conflict_markers.h"

#include "sync/merge/text_diff.h"

namespace satchel {
namespace {

using namespace Qt::StringLiterals;

class MarkedText {
public:
    void add(QStringView settled) {
        if (open_ && !isAtLineStart()) {
            const qsizetype lineBreak = settled.indexOf(u'\n');
            const QStringView restOfLine = lineBreak < 0 ? settled : settled.first(lineBreak + 1);
            open_->mine += restOfLine;
            open_->theirs += restOfLine;
            settled = settled.sliced(restOfLine.size());
        }
        if (!settled.isEmpty()) {
            close();
            text_ += settled;
        }
    }

    void add(const Overlap& overlap) {
        if (!open_) {
            const qsizetype lineStart = text_.lastIndexOf(u'\n') + 1;
            open_ = Overlap{text_.sliced(lineStart), text_.sliced(lineStart)};
            text_.truncate(lineStart);
        }
        open_->mine += overlap.mine;
        open_->theirs += overlap.theirs;
    }

    QString finish() && {
        close();
        return std::move(text_);
    }

private:
    bool isAtLineStart() const {
        return isLineStart(open_->mine, open_->mine.size()) &&
               isLineStart(open_->theirs, open_->theirs.size());
    }

    void close() {
        if (const auto lines = std::exchange(open_, std::nullopt)) {
            const bool isCrLf = text_.endsWith("\r\n"_L1) || lines->mine.contains("\r\n"_L1);
            for (const QString& part :
                 {u"<<<<<<< mine"_s, lines->mine, u"======="_s, lines->theirs, u">>>>>>> theirs"_s}) {
                text_ += part;
                text_ += isLineStart(part, part.size()) ? ""_L1 : isCrLf ? "\r\n"_L1 : "\n"_L1;
            }
        }
    }

    QString text_;
    std::optional<Overlap> open_;
};

} // namespace

QString withConflictMarkers(const TextMerge& merge) {
    MarkedText marked;
    for (const auto& passage : merge.passages) {
        std::visit([&marked](const auto& part) { marked.add(part); }, passage);
    }
    return std::move(marked).finish();
}

} // namespace satchel
