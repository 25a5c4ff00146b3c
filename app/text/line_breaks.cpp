#include "app/text/line_breaks.h"

#include "app/text/text_edits.h"

#include <algorithm>

namespace satchel {
namespace {

using namespace Qt::StringLiterals;

bool isOtherBreak(QChar character) {
    return character == u'\r' || character == u'\u2029' || character == u'\ufdd0' || character == u'\ufdd1';
}

bool isCrLfAt(const QString& text, qsizetype position) {
    return text[position] == u'\r' && position + 1 < text.size() && text[position + 1] == u'\n';
}

} // namespace

QString withPlainBreaks(const QString& exact) {
    if (std::ranges::none_of(exact, isOtherBreak)) {
        return exact;
    }
    QString plain = QString(exact).replace("\r\n"_L1, "\n"_L1);
    std::ranges::replace_if(plain, isOtherBreak, u'\n');
    return plain;
}

QString withOriginalBreaks(const QString& exact, const QString& edited) {
    if (std::ranges::none_of(exact, isOtherBreak)) {
        return edited;
    }
    const qsizetype firstLf = exact.indexOf(u'\n');
    const QString newline = firstLf > 0 && exact[firstLf - 1] == u'\r' ? u"\r\n"_s : u"\n"_s;

    QString result;
    qsizetype inPlain = 0;
    qsizetype inExact = 0;
    const auto advanceTo = [&](qsizetype plainPosition) {
        const qsizetype from = inExact;
        for (; inPlain < plainPosition; ++inPlain) {
            inExact += isCrLfAt(exact, inExact) ? 2 : 1;
        }
        return slice(exact, {from, inExact});
    };
    const auto append = [&](QStringView text) {
        // A lone CR and an LF that come together would read as one break.
        if (result.endsWith(u'\r') && text.startsWith(u'\n')) {
            result += u'\n';
        }
        result += text;
    };
    const QString plain = withPlainBreaks(exact);
    for (const Hunk& hunk : diffText(plain, edited)) {
        append(advanceTo(hunk.before.begin));
        advanceTo(hunk.before.end);
        append(slice(edited, hunk.after).toString().replace(u'\n', newline));
    }
    append(advanceTo(plain.size()));
    return result;
}

} // namespace satchel
