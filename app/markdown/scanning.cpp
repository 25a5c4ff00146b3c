#include "app/markdown/scanning.h"

namespace satchel::markdown {
namespace {

// After a line break come the markers of the quotes that the line is in.
qsizetype skipSpace(QStringView text, qsizetype from) {
    const qsizetype at = skipAny(text, from, u" \t");
    return isLineBreak(charAt(text, at)) ? skipAny(text, nextLine(text, at), u" \t>") : at;
}

// The position of the first closing sign that is not escaped.
std::optional<qsizetype> findUnescaped(QStringView text, qsizetype from, QChar closing) {
    for (qsizetype at = from; at < text.size(); at += text[at] == u'\\' ? 2 : 1) {
        if (text[at] == closing) {
            return at;
        }
    }
    return std::nullopt;
}

qsizetype scanBareAddress(QStringView text, qsizetype at) {
    for (int depth = 0; at < text.size() && text[at] > u' ' && (depth > 0 || text[at] != u')'); ++at) {
        depth += text[at] == u'(' ? 1 : text[at] == u')' ? -1 : 0;
        at += text[at] == u'\\' && charAt(text, at + 1) > u' ' ? 1 : 0;
    }
    return at;
}

} // namespace

qsizetype skipAny(QStringView text, qsizetype from, QStringView characters) {
    while (from < text.size() && std::ranges::find(characters, text[from]) != characters.end()) {
        ++from;
    }
    return from;
}

qsizetype findAny(QStringView text, qsizetype from, QStringView characters) {
    while (from < text.size() && std::ranges::find(characters, text[from]) == characters.end()) {
        ++from;
    }
    return from;
}

qsizetype findSigns(QStringView text, QStringView signs, qsizetype from) {
    while ((from = text.indexOf(signs.front(), from)) >= 0 && !text.sliced(from).startsWith(signs)) {
        ++from;
    }
    return from;
}

qsizetype lineStart(QStringView text, qsizetype at) {
    while (!isLineBreak(charAt(text, at - 1))) {
        --at;
    }
    return at;
}

qsizetype lineEnd(QStringView text, qsizetype at) {
    while (!isLineBreak(charAt(text, at))) {
        ++at;
    }
    return at;
}

qsizetype nextLine(QStringView text, qsizetype at) {
    const qsizetype end = lineEnd(text, at);
    return std::max(at, std::min(text.size(), end + (text.mid(end).startsWith(u"\r\n") ? 2 : 1)));
}

bool isBlankLine(QStringView text, qsizetype start) {
    return isLineBreak(charAt(text, skipAny(text, start, u" \t")));
}

std::optional<qsizetype> scanLabel(QStringView text, qsizetype from) {
    const auto closing = charAt(text, from) == u'[' ? findUnescaped(text, from + 1, u']') : std::nullopt;
    return closing ? std::optional(*closing + 1) : std::nullopt;
}

Destination scanDestination(QStringView text, qsizetype from) {
    const qsizetype start = skipSpace(text, from);
    const auto angle = charAt(text, start) == u'<' ? findUnescaped(text, start + 1, u'>') : std::nullopt;
    const qsizetype end = angle ? *angle + 1 : scanBareAddress(text, start);
    Destination found{.address = angle ? Span{start + 1, *angle} : Span{start, end}, .end = end};

    const qsizetype opening = skipSpace(text, end);
    if (const qsizetype style = QStringView(u"\"'(").indexOf(charAt(text, opening));
        style >= 0 && opening > end) {
        if (const auto closing = findUnescaped(text, opening + 1, QStringView(u"\"')")[style])) {
            found.title = {opening + 1, *closing};
            found.end = *closing + 1;
        }
    }
    return found;
}

QString unescaped(QStringView markdown) {
    QString text;
    for (qsizetype at = 0; at < markdown.size(); ++at) {
        const QChar next = charAt(markdown, at + 1);
        const bool isEscape =
            markdown[at] == u'\\' && next.unicode() < 128 && (next.isPunct() || next.isSymbol());
        text += markdown[isEscape ? ++at : at];
    }
    return text;
}

} // namespace satchel::markdown
