#include "app/formats/bear_markdown.h"

#include "app/formats/prose.h"
#include "app/notes/tags.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace satchel {
namespace {

// Bear keeps how it shows a picture or a link in a comment after it.
QString withoutBearSettings(const QString& markdown) {
    static const QRegularExpression settings(
        uR"((?:(!\[[^\[\]\n]*+)(\]\((?:[^()\n]++|\([^()\n]*+\))*+\))|(?<=\)))<!-- ?(\{[^{}\n]*+\}) ?-->)"_s);
    return replaceInProse(markdown, settings, [&markdown](const QRegularExpressionMatch& match) {
        const int width = qRound(QJsonDocument::fromJson(match.captured(3).toUtf8())["width"_L1].toDouble());
        return match.hasCaptured(1) && width > 0
                   ? match.captured(1) + pictureWidth(markdown, match.capturedStart(), width) +
                         match.captured(2)
                   : match.captured(1) + match.captured(2);
    });
}

QString withBearTagsRead(const QString& markdown, QStringList& tags) {
    static const QRegularExpression tag(
        uR"((?<!\S)#(?![\s#])(?|([^#\n`]{0,99}[^\s#\\`])#(?![\p{L}\p{N}])|([^\s#`]{0,99}[\p{L}\p{M}\p{N}\p{So}_])))"_s);
    static const QRegularExpression number(uR"(\A\d+\z)"_s);
    return replaceInProse(markdown, tag, [&tags](const QRegularExpressionMatch& match) {
        const QString name = match.captured(1);
        if (name.contains(number)) {
            return match.captured();
        }
        tags += name;
        return writtenTagsIn(u'#' + name) == QStringList{name} ? QString(u'#' + name)
                                                               : QString(u'\\' + match.captured());
    });
}

} // namespace

QString fromBearMarkdown(QString markdown, QStringList& tags) {
    static const QRegularExpression underlined(uR"((?<![~\\])~(?!\s)([^~\n]++)(?<![\s\\])~(?!~))"_s);
    static const QRegularExpression coloured(uR"(==[\x{1F534}\x{1F535}\x{1F7E0}-\x{1F7E3}](?=[^\s=]))"_s);
    // Bear starts a line with this blank to part it from the list above.
    static const QRegularExpression blank(uR"((?m)^\x{2800})"_s);
    markdown = replaceInProse(markdown, underlined, [](const QRegularExpressionMatch& match) {
        return u"<u>%1</u>"_s.arg(match.captured(1));
    });
    markdown =
        replaceInProse(markdown, coloured, [](const QRegularExpressionMatch& /*match*/) { return u"=="_s; });
    markdown =
        replaceInProse(markdown, blank, [](const QRegularExpressionMatch& /*match*/) { return QString(); });
    return withBearTagsRead(withoutBearSettings(markdown), tags);
}

} // namespace satchel
