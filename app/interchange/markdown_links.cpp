#include "app/interchange/markdown_links.h"

#include "app/library/links.h"
#include "app/writing/markdown_text.h"
#include "sync/merge/markdown_lines.h"

#include <QRegularExpression>

namespace satchel {
namespace {

// The groups are e for the exclamation mark, t for the text and a for the address, numbered by the form.
const QRegularExpression& linkForms() {
    static const QRegularExpression forms = outsideCode(
        uR"(\\.|(?<e1>!?)\[\[(?<a1>[^\[\]|\n]{1,1000}+)(?:\|(?<t1>[^\[\]\n]*+))?\]\](?!\())"
        uR"(|(?<e0>!?)\[(?<t0>(?:[^\[\]\\\n]++|\\.|\[[^\[\]\n]*+\])*+)\]\((?<a0>(?:<[^<>\n]*+>| "(?:[^"\\\n]|\\.)*+"(?=\))|[^()\\\n]|\\.|\([^()\n]*+\))*+)\))"
        uR"(|^\[(?<t2>[^\^\[\]\n][^\[\]\n]*+)\]: *+(?<a2>(?:<[^<>\n]*+>|\S++)(?: +"[^"\n]*+")?) *$)"
        uR"(|<img\b[^<>]*?\ssrc=["'](?<a3>[^"'<>]*+)["'][^<>]*+>|<a\b[^<>]*?\shref=["'](?<a4>[^"'<>]*+)["'])"_s);
    return forms;
}

std::optional<WrittenLink> linkIn(const QRegularExpressionMatch& match) {
    static const QRegularExpression destination(
        uR"re(\A\s*(?|<(.*?)>|(.*?))(?:\s+(?|"((?:[^"\\]|\\.)*+)"|'([^']*)'|(=\d*x\d*)))?\s*\z)re"_s);
    static const QRegularExpression alternative(uR"(\salt=(["'])(.*?)\1)"_s);
    for (int form = 0; form <= static_cast<int>(WrittenLink::Form::Anchor); ++form) {
        const QString number = QString::number(form);
        if (!match.hasCaptured(u'a' + number)) {
            continue;
        }
        WrittenLink link{static_cast<WrittenLink::Form>(form), match.captured(),
                         !match.captured(u'e' + number).isEmpty(), match.captured(u't' + number),
                         match.captured(u'a' + number).trimmed()};
        if (link.form == WrittenLink::Form::Wiki) {
            // In a table, the bar has a backslash before it.
            link.address.chop(link.address.endsWith(u'\\') ? 1 : 0);
        } else if (link.form == WrittenLink::Form::Picture) {
            link.isEmbed = true;
            link.text = escapedForMarkdown(alternative.match(link.whole).captured(2), Brackets::Always);
        } else if (link.form != WrittenLink::Form::Anchor) {
            const auto parts = destination.match(link.address);
            link.title = unescaped(parts.captured(2));
            link.address = unescaped(parts.captured(1));
        }
        return link;
    }
    return std::nullopt;
}

} // namespace

QString WrittenLink::leadingTo(const QString& newAddress) const {
    if (form == Form::Anchor) {
        return whole.first(whole.lastIndexOf("href="_L1)) + u"href=\"%1\""_s.arg(newAddress.toHtmlEscaped());
    }
    const QString quotedTitle =
        title.isEmpty()
            ? QString()
            : u" \"%1\""_s.arg(QString(title).replace(u'\\', uR"(\\)"_s).replace(u'"', uR"(\")"_s));
    const QString destination = escapedAddress(newAddress) + quotedTitle;
    return form == Form::Definition ? u"[%1]: %2"_s.arg(text, destination)
                                    : u"%1[%2](%3)"_s.arg(isEmbed ? u"!"_s : QString(), text, destination);
}

QString rewriteLinks(const QString& markdown,
                     const std::function<std::optional<QString>(const WrittenLink&)>& rewrite) {
    if (!markdown.contains(u'[') && !markdown.contains(u'<')) {
        return markdown;
    }
    QString result;
    qsizetype done = 0;
    qsizetype lineStart = 0;
    for (const auto& match : linkForms().globalMatch(markdown)) {
        auto link = linkIn(match);
        if (!link) {
            continue;
        }
        const QStringView between = QStringView(markdown).first(match.capturedStart()).sliced(done);
        lineStart = between.contains(u'\n') ? done + between.lastIndexOf(u'\n') + 1 : lineStart;
        link->isInTable = isTableRow(QStringView(markdown).sliced(lineStart).left(20));
        if (link->form == WrittenLink::Form::Inline) {
            // A picture may be the text of a link.
            const QString text = rewriteLinks(link->text, rewrite);
            link->whole.replace(link->isEmbed ? 2 : 1, link->text.size(), text);
            link->text = text;
        }
        result.append(between).append(rewrite(*link).value_or(link->whole));
        done = match.capturedEnd();
    }
    return result.append(QStringView(markdown).sliced(done));
}

QString wikiLink(const QString& name, const QString& shown, bool isInTable) {
    const QString target = linkable(name);
    const QString words = linkable(shown);
    return words.isEmpty() || words == target
               ? u"[[%1]]"_s.arg(target)
               : u"[[%1%2|%3]]"_s.arg(target, isInTable ? uR"(\)"_s : QString(), words);
}

QStringList inlineTagsIn(const QString& markdown) {
    static const QRegularExpression tagForm = outsideCode(
        uR"(\[\[[^\[\]\n]*+\]\]|\]\([^()\n]*+\)|<[^<>\n]*+>|\n(?: {4}|\t)(?![ \t]*[-*+\d]).*+|(?<!\S)#(?<tag>\d*+[\p{L}\p{So}_][\p{L}\p{M}\p{N}\p{So}_/-]*+|\d++[/-][\p{L}\p{M}\p{N}_/-]++))"_s);
    QStringList tags;
    if (markdown.contains(u'#')) {
        for (const auto& match : tagForm.globalMatch(markdown)) {
            if (match.hasCaptured(u"tag")) {
                tags += match.captured(u"tag");
            }
        }
    }
    return tags;
}

QString escapedAddress(const QString& address) {
    QString escaped;
    for (const QChar character : address) {
        const bool isSyntax = character.isSpace() || uR"(()<>\|")"_s.contains(character);
        escaped +=
            isSyntax ? QString::fromLatin1(QString(character).toUtf8().toPercentEncoding()) : character;
    }
    return escaped;
}

QString unescaped(QString markdown) {
    static const QRegularExpression escape(uR"(\\([[:punct:]]))"_s);
    return markdown.replace(escape, uR"(\1)"_s);
}

} // namespace satchel
