#include "app/markdown/escaping.h"

#include <QRegularExpression>

namespace satchel {

using namespace Qt::StringLiterals;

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
