#include "app/library/plain_lines.h"

#include <QRegularExpression>

#include <algorithm>

namespace satchel {

using namespace Qt::StringLiterals;

QStringList plainLines(const QString& markdown) {
    static const QRegularExpression markup(
        uR"(^\s*(?:#{1,6} |> ?|(?:[-*+]|\d+[.)]) (?:\[[ xX]\] ?)?|```.*|[-*_]{3,}\s*$)|\*\*|`|~~|\x{feff})"_s);
    static const QRegularExpression link(
        uR"((?|!?\[([^\[\]]*)\]\([^()]*\)|\[\[(?:[^\[\]|]*\|)?([^\[\]]+)\]\]))"_s);
    static const QRegularExpression emphasis(uR"((?<![\w*])([*_])(\S[^*_]*)\1(?!\w))"_s);
    QStringList lines;
    for (QString line : markdown.split(u'\n')) {
        line.remove(markup);
        if (std::ranges::any_of(line,
                                [](QChar sign) { return sign == u'[' || sign == u'*' || sign == u'_'; })) {
            line.replace(link, uR"(\1)"_s).replace(emphasis, uR"(\2)"_s);
        }
        line = std::move(line).simplified();
        if (!line.isEmpty()) {
            lines.append(line);
        }
    }
    return lines;
}

} // namespace satchel
