#include "app/markdown/extensions.h"

#include "app/markdown/scanning.h"
#include "app/text/text_edits.h"

namespace satchel::markdown {
namespace {

using namespace Qt::StringLiterals;

Span trimmed(QStringView text, Span span) {
    const QStringView kept = slice(text, span).trimmed();
    return kept.isEmpty() ? Span{span.end, span.end}
                          : Span{kept.begin() - text.begin(), kept.end() - text.begin()};
}

std::optional<Element> bracketedAt(QStringView text, qsizetype at, bool startsLine) {
    if (charAt(text, at + 1) == u'^') {
        const qsizetype end = findAny(text, at + 2, u"[] \t\r\n`");
        if (end == at + 2 || charAt(text, end) != u']') {
            return std::nullopt;
        }
        const bool isNote = startsLine && charAt(text, end + 1) == u':';
        const Span label{at + 2, end};
        return Element{isNote ? Kind::Footnote : Kind::FootnoteReference,
                       {at, end + (isNote ? 2 : 1)},
                       label,
                       slice(text, label).toString()};
    }
    auto link = wikiLinkAt(text, at);
    // In [[1]](address), the inner brackets are the text of an ordinary link.
    if (!link || slice(text, link->range).count(u'`') % 2 == 1 || slice(text, link->range).contains(u'\r') ||
        (charAt(text, link->range.end) == u'(' &&
         charAt(text, findAny(text, link->range.end, u") [\n")) == u')')) {
        return std::nullopt;
    }
    if (charAt(text, at - 1) == u'!' && charAt(text, at - 2) != u'\\') {
        link->kind = Kind::Embed;
        --link->range.begin;
    }
    return link;
}

// It may have several lines, but no blank one.
std::optional<Element> displayMathsAt(QStringView text, qsizetype at) {
    for (qsizetype end = at + 2; end < text.size() && text[end] != u'`'; ++end) {
        if (text.sliced(end).startsWith(u"$$")) {
            return Element{
                .kind = Kind::Maths, .range = {at, end + 2}, .content = {at + 2, end}, .isSet = true};
        }
        if (text.sliced(end).startsWith(u"~~~") || (text[end] == u'\n' && isBlankLine(text, end + 1))) {
            break;
        }
    }
    return std::nullopt;
}

// The rules about spaces and digits keep prices such as "$5 and $6" as text.
std::optional<Element> inlineMathsAt(QStringView text, qsizetype at) {
    const QChar before = charAt(text, at - 1);
    if (charAt(text, at + 1).isSpace() || (before.unicode() < 128 && before.isLetterOrNumber()) ||
        u"/?&$"_s.contains(before)) {
        return std::nullopt;
    }
    qsizetype end = at + 1;
    while (!QStringView(u"$`\r\n").contains(charAt(text, end))) {
        end += text[end] == u'\\' && !isLineBreak(charAt(text, end + 1)) ? 2 : 1;
    }
    const bool isClosed =
        charAt(text, end) == u'$' && !text[end - 1].isSpace() && !charAt(text, end + 1).isDigit();
    return isClosed ? std::optional(Element{Kind::Maths, {at, end + 1}, {at + 1, end}}) : std::nullopt;
}

// Punctuation at its end belongs to the sentence, and so does a bracket that it has not opened.
std::optional<Element> webAddressAt(QStringView text, qsizetype at) {
    const QStringView rest = text.sliced(at);
    const qsizetype scheme = rest.startsWith(u"https://") ? 8 : rest.startsWith(u"http://") ? 7 : 0;
    const QChar before = charAt(text, at - 1);
    if ((scheme == 0 && !rest.startsWith(u"www.")) ||
        !charAt(rest, std::max<qsizetype>(scheme, 4)).isLetterOrNumber() ||
        (before.unicode() < 128 && before.isLetterOrNumber()) || u"<\"'/."_s.contains(before) ||
        text.first(at).endsWith(u"](")) {
        return std::nullopt;
    }
    qsizetype end = 0;
    for (int depth = 0;
         end < rest.size() && !rest[end].isSpace() && !QStringView(u"<>`\"|\\，。）").contains(rest[end]);
         ++end) {
        depth += rest[end] == u'(' || rest[end] == u'[' ? 1 : rest[end] == u')' || rest[end] == u']' ? -1 : 0;
        if (depth < 0) {
            break;
        }
    }
    while (QStringView(u".,;:!?*_~='").contains(rest[end - 1]) &&
           (rest[end - 1] != u'=' || text.first(at).endsWith(u"=="))) {
        --end;
    }
    const Span range{at, at + end};
    return Element{Kind::Autolink, range, range,
                   (scheme == 0 ? u"http://"_s : QString()) + rest.first(end).toString()};
}

std::optional<Element> mailAddressAround(QStringView text, qsizetype sign, qsizetype earliest) {
    const auto isPart = [&](qsizetype at, QStringView others) {
        return charAt(text, at).unicode() < 128 &&
               (charAt(text, at).isLetterOrNumber() || others.contains(charAt(text, at)));
    };
    Span range{sign, sign + 1};
    for (; range.begin > earliest && isPart(range.begin - 1, u"._+-"); --range.begin) {
    }
    for (; isPart(range.end, u".-"); ++range.end) {
    }
    range = {skipAny(text, range.begin, u"_"), range.end - (text[range.end - 1] == u'.' ? 1 : 0)};
    const bool isAddress = range.begin < sign && slice(text, {sign, range.end}).contains(u'.') &&
                           !u"<:/\\"_s.contains(charAt(text, range.begin - 1));
    return isAddress ? std::optional(Element{Kind::Autolink, range, range,
                                             "mailto:"_L1 + slice(text, range).toString()})
                     : std::nullopt;
}

std::optional<Element> tableAfterTextAt(QStringView text, qsizetype line) {
    const qsizetype above =
        line > 0 ? lineStart(text, line - (text.first(line).endsWith(u"\r\n") ? 2 : 1)) : 0;
    const qsizetype below = nextLine(text, line);
    const QStringView rule = slice(text, {below, skipAny(text, below, u" \t|:-")});
    const bool starts = !isBlankLine(text, above) && charAt(text, skipAny(text, above, u" \t")) != u'|' &&
                        rule.contains(u'-') && rule.contains(u'|') &&
                        isLineBreak(charAt(text, below + rule.size()));
    return starts ? std::optional(Element{Kind::Table, {line, line}}) : std::nullopt;
}

// The next character that findExtensions() has to look at. Nearly all are none.
qsizetype nextCandidate(QStringView text, qsizetype at) {
    static constexpr auto isCandidate = [] {
        std::array<bool, 128> table{};
        for (const char sign : std::string_view("\n\r\\[$hw@|")) {
            table.at(sign) = true;
        }
        return table;
    }();
    const char16_t* units = text.utf16();
    for (; at < text.size(); ++at) {
        // An address starts with "htt" or "www".
        if (units[at] < isCandidate.size() && isCandidate[units[at]] &&
            ((units[at] != u'h' && units[at] != u'w') || charAt(text, at + 1) == charAt(text, at + 2))) {
            break;
        }
    }
    return at;
}

} // namespace

std::vector<Element> findExtensions(QStringView text, qsizetype from) {
    std::vector<Element> found;
    qsizetype line = from;
    qsizetype indented = skipAny(text, from, u" \t");
    for (qsizetype at = from; (at = nextCandidate(text, at)) < text.size();) {
        std::optional<Element> element;
        qsizetype step = 1;
        switch (text[at].unicode()) {
        case u'\n':
        case u'\r':
            line = at + 1;
            indented = skipAny(text, line, u" \t");
            break;
        case u'\\':
            step = charAt(text, at + 1).isSpace() ? 1 : 2;
            break;
        case u'[':
            element = bracketedAt(text, at, at == indented && at - line < 4);
            break;
        case u'$':
            step = charAt(text, at + 1) == u'$' ? 2 : 1;
            element = step == 2 ? displayMathsAt(text, at) : inlineMathsAt(text, at);
            break;
        case u'h':
        case u'w':
            element = webAddressAt(text, at);
            break;
        case u'@':
            element = mailAddressAround(text, at, found.empty() ? from : found.back().range.end);
            break;
        case u'|':
            element = at == indented && line > from ? tableAfterTextAt(text, line) : std::nullopt;
            break;
        default:
            break;
        }
        at += step;
        if (element && (found.empty() || found.back().range.end <= element->range.begin)) {
            at = std::max(at, element->range.end);
            found.push_back(*std::move(element));
        }
    }
    return found;
}

std::optional<Element> wikiLinkAt(QStringView text, qsizetype at) {
    if (!text.sliced(at).startsWith(u"[[")) {
        return std::nullopt;
    }
    const qsizetype end = findAny(text, at + 2, u"[]\n");
    const qsizetype bar = findAny(text.first(end), at + 2, u"|");
    // In a table, the bar has a backslash before it.
    const Span target = trimmed(text, {at + 2, bar < end && text[bar - 1] == u'\\' ? bar - 1 : bar});
    if (target.size() == 0 || !text.sliced(end).startsWith(u"]]")) {
        return std::nullopt;
    }
    const Span alias = trimmed(text, {std::min(bar + 1, end), end});
    return Element{
        Kind::WikiLink, {at, end + 2}, alias.size() > 0 ? alias : target, slice(text, target).toString()};
}

std::optional<Node> frontMatterOf(QStringView text) {
    constexpr qsizetype longest = 200'000;
    const auto lineAt = [&](qsizetype start) { return slice(text, {start, lineEnd(text, start)}); };
    const auto isFence = [&](qsizetype start, QStringView fence) {
        return text.sliced(start).startsWith(fence) && isBlankLine(text, start + 3);
    };
    if (!isFence(0, u"---")) {
        return std::nullopt;
    }
    // A rule with prose below it is none.
    const qsizetype first = nextLine(text, 0);
    if (!lineAt(first).contains(u": ") && !lineAt(first).endsWith(u':')) {
        return std::nullopt;
    }
    for (qsizetype line = first; line < std::min(text.size(), longest); line = nextLine(text, line)) {
        if (isFence(line, u"---") || isFence(line, u"...")) {
            Node block{{Kind::FrontMatter, {0, lineEnd(text, line)}, {first, line}}};
            for (qsizetype at = first; at < line; ++at) {
                if (const auto link = wikiLinkAt(text.first(line), at)) {
                    block.children.push_back({*link});
                }
            }
            return block;
        }
    }
    return std::nullopt;
}

} // namespace satchel::markdown
