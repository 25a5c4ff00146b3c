#include "app/markdown/comments.h"

#include "app/markdown/scanning.h"
#include "app/markdown/tree.h"
#include "app/text/text_edits.h"
#include "sync/support/result.h"

#include <QRegularExpression>

namespace satchel {
namespace {

// Past this many, the rest is taken to have no code, which leaves out too much rather than too little.
constexpr int mostParses = 32;

// A sign that may open or close a comment.
struct Delimiter {
    enum class Kind { Percent, HtmlOpen, HtmlClose };
    enum class Place { Prose, Code, FencedCode };

    Kind kind = Kind::Percent;
    Span span;
    Place place = Place::Prose;
};
using Delimiters = std::vector<Delimiter>;
using Kind = Delimiter::Kind;
using Place = Delimiter::Place;

Delimiters delimitersIn(const QString& text) {
    // The dashes of an opening sign may also be those of the closing one, as in <!-->.
    static const QRegularExpression sign(u"%%|<!(?=--)|-->"_s);
    Delimiters found;
    for (const auto& match : sign.globalMatch(text)) {
        const QChar first = text[match.capturedStart()];
        found.push_back({first == u'%'   ? Kind::Percent
                         : first == u'<' ? Kind::HtmlOpen
                                         : Kind::HtmlClose,
                         {match.capturedStart(), match.capturedEnd()}});
    }
    return found;
}

void findCode(const QString& text, Delimiters& delimiters) {
    forEachNode(markdown::parse(text), [&](const markdown::Node& node) {
        if (node.kind != markdown::Kind::Code && node.kind != markdown::Kind::CodeBlock) {
            return;
        }
        auto sign = std::ranges::partition_point(
            delimiters, [&](const Delimiter& each) { return each.span.begin < node.content.begin; });
        for (; sign != delimiters.end() && sign->span.begin < node.content.end; ++sign) {
            sign->place = node.isSet ? Place::FencedCode : Place::Code;
        }
    });
}

struct Split {
    QString kept;
    std::vector<Span> comments;
    // The length of the whole source, of which each pass reads the end.
    qsizetype length = 0;
};

// One pass over a text, which ends early where a comment has misled the parser about the code that follows.
class CommentRemover {
public:
    CommentRemover(QString text, Delimiters delimiters, Split& split)
        : text_(std::move(text)), delimiters_(std::move(delimiters)), kept_(split.kept), split_(split) {
        for (size_t index = 0; index < delimiters_.size(); ++index) {
            const Delimiter& sign = delimiters_[index];
            if (sign.kind == Kind::HtmlClose) {
                htmlClosers_.push_back(index);
            } else if (sign.kind == Kind::Percent) {
                percents_.push_back(index);
                if (!isQuoted(sign)) {
                    unquotedPercents_.push_back(index);
                }
            }
        }
    }

    // Returns the text that is left for another pass.
    QString run() {
        for (size_t index = 0; index < delimiters_.size(); ++index) {
            const Delimiter& opener = delimiters_[index];
            if (opener.span.begin < done_ || opener.kind == Kind::HtmlClose || opener.place != Place::Prose ||
                isEscaped(opener.span.begin)) {
                continue;
            }
            keepUpTo(opener.span.begin);
            const Delimiter* closer = closerOf(index);
            if (closer == nullptr && isAtLineStart()) {
                record({opener.span.begin, text_.size()});
                return {};
            }
            if (closer != nullptr && !isStray(opener, *closer)) {
                record({opener.span.begin, closer->span.end});
                dropUpTo(closer->span.end);
                if (closer->place != Place::Prose) {
                    return text_.sliced(done_);
                }
            }
        }
        keepUpTo(text_.size());
        return {};
    }

private:
    void record(Span comment) {
        const qsizetype start = split_.length - text_.size();
        split_.comments.push_back({start + comment.begin, start + comment.end});
    }

    bool isEscaped(qsizetype at) const {
        qsizetype from = at;
        while (from > 0 && text_[from - 1] == u'\\') {
            --from;
        }
        return (at - from) % 2 == 1;
    }

    // A comment may itself hold code that shows the sign.
    bool isQuoted(const Delimiter& sign) const {
        return sign.place == Place::FencedCode ||
               (sign.place == Place::Code &&
                QStringView(text_).sliced(sign.span.begin - 1).startsWith(u"`%%`"));
    }

    QChar charAt(qsizetype position) const {
        return position >= 0 && position < text_.size() ? text_[position] : QChar(u' ');
    }

    // As in "50%% off". Taken for an opener, it would pair with that of the next comment, which would then
    // show.
    bool isStray(const Delimiter& opener, const Delimiter& closer) const {
        static const QRegularExpression blankLine(uR"(\n[ \t\r]*\n)"_s);
        if (opener.kind != Kind::Percent || isAtLineStart()) {
            return false;
        }
        const bool startsWord = charAt(opener.span.end).isLetterOrNumber();
        const bool spansParagraphs = slice(text_, {opener.span.end, closer.span.begin}).contains(blankLine);
        const auto closerIndex = static_cast<size_t>(&closer - delimiters_.data());
        const bool restPairsUp =
            (unquotedPercents_.end() - std::ranges::lower_bound(unquotedPercents_, closerIndex)) % 2 == 0;
        const bool closerMayOpen = restPairsUp && charAt(closer.span.begin - 1).isSpace();
        if (spansParagraphs) {
            return closerMayOpen || (charAt(opener.span.begin - 1).isDigit() && !startsWord);
        }
        return closerMayOpen && !startsWord && !charAt(closer.span.end).isSpace();
    }

    const Delimiter* firstAfter(size_t index, const std::vector<size_t>& candidates) const {
        const auto next = std::ranges::upper_bound(candidates, index);
        return next == candidates.end() ? nullptr : &delimiters_[*next];
    }

    const Delimiter* closerOf(size_t opener) const {
        if (delimiters_[opener].kind == Kind::HtmlOpen) {
            return firstAfter(opener, htmlClosers_);
        }
        const Delimiter* unquoted = firstAfter(opener, unquotedPercents_);
        return unquoted != nullptr ? unquoted : firstAfter(opener, percents_);
    }

    // Where the spaces at the end of what is kept begin.
    qsizetype indentStart() const {
        qsizetype at = kept_.size();
        while (at > 0 && kept_.size() - at < deepestIndent &&
               (kept_[at - 1] == u' ' || kept_[at - 1] == u'\t')) {
            --at;
        }
        return at;
    }

    bool isAtLineStart() const { return isLineStart(kept_, indentStart()); }

    void keepUpTo(qsizetype end) {
        kept_.append(slice(text_, {done_, end}));
        done_ = end;
    }

    // A comment on lines of its own leaves no blank line, which would end a list or a table.
    void dropUpTo(qsizetype end) {
        done_ = end;
        if (!isAtLineStart()) {
            return;
        }
        while (done_ < text_.size() && QStringView(u" \t\r").contains(text_[done_])) {
            ++done_;
        }
        if (done_ < text_.size() && text_[done_] == u'\n') {
            ++done_;
            kept_.truncate(indentStart());
        }
    }

    static constexpr qsizetype deepestIndent = 100;

    QString text_;
    Delimiters delimiters_;
    QString& kept_;
    Split& split_;
    // These hold indexes of the delimiters.
    std::vector<size_t> htmlClosers_;
    std::vector<size_t> percents_;
    std::vector<size_t> unquotedPercents_;
    qsizetype done_ = 0;
};

Split splitOffComments(const QString& source) {
    if (!markdown::hasSigns(source, u"%%") && !markdown::hasSigns(source, u"<!--")) {
        return {source};
    }
    Split split{.length = source.size()};
    QString rest = source;
    for (int parses = 0; !rest.isEmpty(); ++parses) {
        Delimiters delimiters = delimitersIn(rest);
        if (!delimiters.empty() && parses < mostParses) {
            findCode(rest, delimiters);
        }
        rest = CommentRemover(rest, std::move(delimiters), split).run();
    }
    return split;
}

} // namespace

QString withoutComments(const QString& source) {
    return splitOffComments(source).kept;
}

std::vector<Span> commentsIn(const QString& source) {
    return splitOffComments(source).comments;
}

} // namespace satchel
