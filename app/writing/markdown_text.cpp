#include "app/writing/markdown_text.h"

namespace satchel {

using namespace Qt::StringLiterals;

namespace {

constexpr QStringView openingFence = uR"((?:[ \t>]|[-*+] |\d{1,9}[.)] )*+(?<fence>`{3,}+(?!.*`)|~{3,}+))";

} // namespace

OpenFence fenceAfter(OpenFence before, QStringView line) {
    if (!line.contains(u"```") && !line.contains(u"~~~")) {
        return before;
    }
    if (before == OpenFence::None) {
        static const QRegularExpression opening(u'^' + openingFence.toString());
        const QString fence = opening.match(line.toString()).captured(u"fence");
        return fence.isEmpty() ? before
                               : static_cast<OpenFence>((2 * fence.size()) + (fence.front() == u'~' ? 1 : 0));
    }
    const int open = static_cast<int>(before);
    while (QStringView(u" \t>").contains(line.front())) {
        line = line.sliced(1);
    }
    return line.startsWith(QString(open / 2, open % 2 == 1 ? u'~' : u'`')) ? OpenFence::None : before;
}

QRegularExpression outsideCode(const QString& pattern) {
    // The second alternative passes quickly over all that can start nothing.
    return QRegularExpression(uR"((?:\n|\A))"_s + openingFence.toString() +
                                  uR"(.*+\n?(?:(?![ \t>]*+\k<fence>).*+\n)*+.*+)"
                                  uR"(|[^\n`~\[\]!<\\#]++(*SKIP)(*FAIL))"
                                  uR"(|(?<![`\\])(?<code>`++).+?(?<!`)\k<code>(?!`)|)"_s +
                                  pattern,
                              QRegularExpression::MultilineOption);
}

QString escapedForMarkdown(QString text, Brackets brackets) {
    // An underscore within a word is no emphasis, and neither is a sign between spaces.
    static const QRegularExpression syntax(
        uR"((\\(?=[[:punct:]]|\z)|`|<(?=[\w/!?]|\z)|&(?=#?\w+;)|(?<!\s)[*~]|[*~](?!\s)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])))"_s);
    static const QRegularExpression linking(uR"(\]\(|\[\[|\]:|\[\^)"_s);
    static const QRegularExpression bracket(uR"(([\[\]]))"_s);
    text.replace(syntax, uR"(\\1)"_s);
    return brackets == Brackets::Always || text.contains(linking) ? text.replace(bracket, uR"(\\1)"_s) : text;
}

} // namespace satchel
