#include "ui/preview/qt_dialect.h"

#include "app/writing/replace_each.h"

#include <optional>
#include <vector>

namespace satchel {

using namespace Qt::StringLiterals;

namespace {

// Qt lays a table out in one go, in a time that grows faster than its rows.
QString withLongTablesSplit(const QString& html) {
    constexpr int mostRows = 150;
    static const QRegularExpression start(uR"(<table\b|<tr\b)"_s);
    int rows = 0;
    return replaceEach(html, start, [&rows](const QRegularExpressionMatch& match) {
        rows = match.capturedView() == "<tr"_L1 ? rows + 1 : 0;
        return rows > 0 && rows % mostRows == 0 ? u"</tbody></table><table><tbody><tr"_s : match.captured();
    });
}

// Qt starts every list at 1, so one that starts elsewhere has its numbers written out.
QString withNumbersWritten(const QString& html) {
    static const QRegularExpression tag(
        uR"re(<ol[^>]* start="(\d+)"[^>]*>|</?[uo]l\b[^>]*>|<li\b[^>]*>(?:\s*<p\b[^>]*>)?(?:<input[^>]*>)?)re"_s);
    // For each open list that needs it, the next number.
    std::vector<std::optional<int>> lists;
    return replaceEach(html, tag, [&lists](const QRegularExpressionMatch& match) {
        QString found = match.captured();
        if (found.startsWith("</"_L1)) {
            lists.pop_back();
        } else if (!found.startsWith("<li"_L1)) {
            lists.push_back(match.hasCaptured(1) ? std::optional(match.captured(1).toInt()) : std::nullopt);
            found = lists.back() ? uR"(<ol class="written">)"_s : found;
        } else if (auto& number = lists.back()) {
            found += u"%1. "_s.arg(std::exchange(*number, *number + 1));
        }
        return found;
    });
}

} // namespace

QString withEndlessWordsBroken(QString markdown) {
    static const QRegularExpression endless(uR"(((?:(?<!\S)|\G)\S{2000}))"_s);
    return markdown.replace(endless, u"\\1\u200b"_s);
}

QString inQtsDialect(QString html) {
    html = withNumbersWritten(withLongTablesSplit(html));
    const auto replace = [&html](const QString& pattern, const QString& with) {
        html.replace(QRegularExpression(pattern), with);
    };
    replace(uR"((<li [^>]*)><input [^>]*checked[^>]*> ?)"_s, uR"(\1 class="checked">)"_s);
    replace(uR"((<li [^>]*)><input [^>]*> ?)"_s, uR"(\1 class="unchecked">)"_s);
    // The first paragraph of a loose item has to be the item itself, which has the marker.
    replace(uR"((?s)(<li [^>]*>)\s*<p [^>]*>(.*?)</p>)"_s, uR"(\1\2)"_s);
    replace(uR"(<(p|li|h\d|td|th)\b([^>]*?) data-sourcepos="(\d+):[^"]*"([^>]*)>)"_s,
            uR"(<\1\2\4><a name="line-\3"></a>)"_s);
    // Qt would drop an empty item, and give its anchor to the next.
    replace(uR"((<li[^>]*><a [^>]*></a>)\s*(?=</li|<[uo]l))"_s, uR"(\1&#8203;)"_s);
    replace(uR"re(<li id="([^"]*)">\s*(?:<p>)?)re"_s, uR"(<li><a name="\1"></a>)"_s);
    replace(uR"(<table\b[^>]*>)"_s, uR"(<table class="grid" cellspacing="0">)"_s);
    replace(uR"(<th>)"_s, uR"(<th align="left">)"_s);
    replace(
        uR"((?s)<pre data-sourcepos="(\d+):[^>]*><code[^>]*>(.*?)\n?</code></pre>)"_s,
        uR"(<table width="100%" cellspacing="0"><tr><td class="code"><pre><a name="line-\1"></a>\2</pre></td></tr></table>)"_s);
    replace(uR"(<hr\b[^>]*>|<section [^>]*>)"_s,
            uR"(<table width="100%" cellspacing="0"><tr><td class="rule"></td></tr></table>)"_s);
    // Qt scales a heading by rules of its own, whatever size it is given.
    replace(uR"(<h(\d)>)"_s, uR"(<p class="heading"><span class="h\1">)"_s);
    replace(uR"(</h\d>)"_s, uR"(</span></p>)"_s);
    replace(uR"(<(/?)del>)"_s, uR"(<\1s>)"_s);
    replace(uR"(<br />\n)"_s, uR"(<br />)"_s);
    return html.trimmed();
}

} // namespace satchel
