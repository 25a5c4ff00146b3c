#include "app/markdown/pictures.h"

#include "app/markdown/html_tags.h"
#include "app/markdown/scanning.h"
#include "app/text/text_edits.h"

#include <QRegularExpression>

namespace satchel::markdown {
namespace {

using namespace Qt::StringLiterals;

// In a table, the bar has a backslash before it. A height is ignored, so that no picture is distorted.
QRegularExpressionMatch widthAtEndOf(const QString& description) {
    static const QRegularExpression width(uR"((\\?\|)([1-9]\d{0,4})(?:x\d{1,5})?\z)"_s);
    return width.match(description);
}

QRegularExpressionMatch attributeIn(const QString& tag, const QString& name) {
    return QRegularExpression(uR"re(\s%1\s*=\s*(?|"([^"]*)"|'([^']*)'|([^\s>]+)))re"_s.arg(name),
                              QRegularExpression::CaseInsensitiveOption)
        .match(tag);
}

} // namespace

std::optional<Picture> pictureOf(const Element& element, QStringView source) {
    if (element.kind == Kind::Image) {
        const QString description = slice(source, element.content).toString();
        const auto width = widthAtEndOf(description);
        return Picture{element.value, unescaped(description.left(width.capturedStart())),
                       width.hasMatch() ? std::optional(width.captured(2).toInt()) : std::nullopt};
    }
    if (!isHtmlTag(element, source, u"img")) {
        return std::nullopt;
    }
    const QString tag = slice(source, element.range).toString();
    const int width = attributeIn(tag, u"width"_s).captured(1).remove("px"_L1).toInt();
    return Picture{attributeIn(tag, u"src"_s).captured(1), attributeIn(tag, u"alt"_s).captured(1),
                   width > 0 ? std::optional(width) : std::nullopt};
}

Picture embeddedPictureOf(const Element& embed, QStringView source) {
    const QString inside = slice(source, embed.range).chopped(2).toString();
    const auto width = widthAtEndOf(inside);
    return {embed.value, inside.left(width.capturedStart()).section(u'|', 1).trimmed(),
            width.hasMatch() ? std::optional(width.captured(2).toInt()) : std::nullopt};
}

QString withWidth(const Element& picture, QStringView source, std::optional<int> width) {
    QString written = slice(source, picture.range).toString();
    if (picture.kind == Kind::Html) {
        const auto former = attributeIn(written, u"width"_s);
        return written.replace(former.hasMatch() ? former.capturedStart() : "<img"_L1.size(),
                               former.capturedLength(), width ? uR"( width="%1")"_s.arg(*width) : QString());
    }
    const qsizetype end = picture.kind == Kind::Embed ? picture.range.end - 2 : picture.content.end;
    const auto former = widthAtEndOf(slice(source, {picture.range.begin, end}).toString());
    const bool isInRow =
        charAt(source, skipAny(source, lineStart(source, picture.range.begin), u" \t>")) == u'|';
    const QString bar = former.hasMatch() ? former.captured(1) : isInRow ? u"\\|"_s : u"|"_s;
    return written.replace(end - picture.range.begin - former.capturedLength(), former.capturedLength(),
                           width ? bar + QString::number(*width) : QString());
}

} // namespace satchel::markdown
