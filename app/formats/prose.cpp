#include "app/formats/prose.h"

#include "app/markdown/scanning.h"
#include "app/markdown/tree.h"
#include "app/text/replace_each.h"

namespace satchel {

using namespace Qt::StringLiterals;

namespace {

// In order, and apart. The first character of an inline element is left out, so that a pattern can take the
// whole of it.
void findVerbatim(const markdown::Node& node, std::vector<Span>& spans) {
    using markdown::Kind;
    if (node.kind == Kind::CodeBlock || node.kind == Kind::Code || node.kind == Kind::Maths ||
        node.kind == Kind::Autolink || node.kind == Kind::WikiLink || node.kind == Kind::Definition) {
        spans.push_back({node.range.begin + (node.isInline() ? 1 : 0), node.range.end});
        return;
    }
    for (const markdown::Node& child : node.children) {
        findVerbatim(child, spans);
    }
    if (node.kind == Kind::Link || node.kind == Kind::Image) {
        spans.push_back({node.content.end + 1, node.range.end});
    }
}

} // namespace

QString replaceInProse(const QString& markdown, const QRegularExpression& pattern, const Replacement& with) {
    if (!markdown.contains(pattern)) {
        return markdown;
    }
    std::vector<Span> verbatim;
    findVerbatim(markdown::parse(markdown), verbatim);
    const auto isVerbatim = [&verbatim](qsizetype position) {
        const auto holder = std::ranges::upper_bound(verbatim, position, {}, &Span::end);
        return holder != verbatim.end() && holder->begin <= position;
    };
    return replaceEach(markdown, pattern, [&](const QRegularExpressionMatch& match) {
        const bool endsInside = isVerbatim(match.capturedEnd() - 1) && isVerbatim(match.capturedEnd());
        return isVerbatim(match.capturedStart()) || endsInside ? match.captured() : with(match);
    });
}

QString withTagsEscaped(const QString& markdown) {
    static const QRegularExpression sign(uR"((?<!\S)#[^\s#])"_s);
    if (!markdown.contains(sign)) {
        return markdown;
    }
    QString escaped;
    qsizetype done = 0;
    markdown::forEachNode(markdown::parse(markdown), [&](const markdown::Node& node) {
        if (node.kind == markdown::Kind::Tag) {
            escaped.append(QStringView(markdown).first(node.range.begin).sliced(done)).append(u'\\');
            done = node.range.begin;
        }
    });
    return escaped.append(QStringView(markdown).sliced(done));
}

QString pictureWidth(QStringView markdown, qsizetype position, int width) {
    constexpr qsizetype longestRow = 2000;
    const QStringView before = markdown.first(position).right(longestRow);
    const bool isInTable = before.sliced(before.lastIndexOf(u'\n') + 1).trimmed().startsWith(u'|');
    return (isInTable ? R"(\|)"_L1 : "|"_L1) + QString::number(width);
}

QString plainWords(const QString& markdown) {
    // As a heading, it cannot be taken for the start of a list.
    const QString line = "# "_L1 + markdown;
    return markdown::plainText(markdown::parse(line), line).simplified();
}

std::optional<QString> takeHeading(QString& markdown) {
    static const QRegularExpression heading(uR"(\A\n*+#{1,6}(?:[ \t](.*+))?(?:\n(?:[ \t]*+\n)*+|\z))"_s);
    const auto match = heading.match(markdown);
    // A title cannot hold a link or a picture.
    if (!match.hasMatch() || match.capturedView(1).contains("]("_L1)) {
        return std::nullopt;
    }
    QString words = plainWords(match.captured(1));
    markdown = markdown.sliced(match.capturedEnd());
    return words;
}

QString joinedBlocks(const QStringList& blocks) {
    QString joined;
    for (QStringView block : blocks) {
        while (block.endsWith(u'\n')) {
            block.chop(1);
        }
        if (!block.isEmpty()) {
            joined.append(joined.isEmpty() ? ""_L1 : "\n"_L1).append(block).append(u'\n');
        }
    }
    return joined;
}

bool FenceTracker::isCode(QStringView line) {
    const QStringView text = line.trimmed();
    const QStringView run = text.first(markdown::skipAny(text, 0, text.startsWith(u'~') ? u"~" : u"`"));
    if (isOpen()) {
        if (run.startsWith(fence_) && run.size() == text.size()) {
            fence_.clear();
        }
        return true;
    }
    if (run.size() >= 3 && !text.sliced(run.size()).contains(u'`')) {
        fence_ = run.toString();
    }
    return isOpen();
}

} // namespace satchel
