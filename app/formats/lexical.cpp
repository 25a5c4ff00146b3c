#include "app/formats/lexical.h"

#include <QHash>
#include <QJsonArray>

namespace satchel {

using namespace Qt::StringLiterals;

namespace {

QString lexicalValue(const QJsonObject& node, QLatin1StringView key) {
    return node[key].toVariant().toString().toHtmlEscaped();
}

QString inElement(const QString& name, const QString& inner, const QString& attributes = {}) {
    return u"<%1 %2>%3</%1>"_s.arg(name, attributes, inner);
}

QString lexicalText(const QJsonObject& node) {
    // By the number of their bit in the format, from the innermost out.
    static const std::vector<std::pair<int, QString>> marks{{4, u"code"_s}, {5, u"sub"_s}, {6, u"sup"_s},
                                                            {2, u"s"_s},    {1, u"i"_s},   {0, u"b"_s},
                                                            {3, u"u"_s},    {7, u"mark"_s}};
    QString html = lexicalValue(node, "text"_L1);
    for (const auto& [bit, name] : marks) {
        html = (node["format"_L1].toInt() >> bit & 1) != 0 ? inElement(name, html) : html;
    }
    const QString style = lexicalValue(node, "style"_L1);
    return style.isEmpty() ? html : inElement(u"span"_s, html, u"style=\"%1\""_s.arg(style));
}

// Those that hold no others. Empty for any other type.
QString lexicalLeaf(const QJsonObject& node, const QString& type) {
    const auto value = std::bind_front(lexicalValue, node);
    const auto link = [](const QString& address) {
        return inElement(u"a"_s, address, u"href=\"%1\""_s.arg(address));
    };
    if (type == "linebreak"_L1 || type == "horizontalrule"_L1) {
        return type == "linebreak"_L1 ? u"<br>"_s : u"<hr>"_s;
    }
    if (type == "snbubble"_L1 || type == "snfile"_L1) {
        const QString item = link(standardNotesScheme + value("itemUuid"_L1) + value("fileUuid"_L1));
        return type == "snfile"_L1 ? inElement(u"div"_s, item) : item;
    }
    if (type == "youtube"_L1 || type == "tweet"_L1) {
        return inElement(u"p"_s, link(type == "tweet"_L1
                                          ? "https://twitter.com/i/status/"_L1 + value("id"_L1)
                                          : "https://www.youtube.com/watch?v="_L1 + value("videoID"_L1)));
    }
    if (node.contains("src"_L1)) {
        return u"<img src=\"%1\" alt=\"%2\" data-file-name=\"%3\">"_s.arg(
            value("src"_L1), value("alt"_L1) + value("altText"_L1), value("fileName"_L1));
    }
    return node.contains("text"_L1) ? lexicalText(node) : QString();
}

// Qt's limit on the depth of JSON bounds the recursion.
void appendLexical(const QJsonObject& node, bool isInChecklist, QString& html) {
    static const QHash<QString, QString> elements{{u"paragraph"_s, u"p"_s},
                                                  {u"quote"_s, u"blockquote"_s},
                                                  {u"listitem"_s, u"li"_s},
                                                  {u"link"_s, u"a"_s},
                                                  {u"autolink"_s, u"a"_s},
                                                  {u"code"_s, u"pre"_s},
                                                  {u"table"_s, u"table"_s},
                                                  {u"tablerow"_s, u"tr"_s},
                                                  {u"tablecell"_s, u"td"_s},
                                                  {u"mark"_s, u"mark"_s},
                                                  {u"collapsible-container"_s, u"details"_s},
                                                  {u"collapsible-title"_s, u"summary"_s}};
    const QString type = node["type"_L1].toString();
    if (!node.contains("children"_L1)) {
        html += lexicalLeaf(node, type);
        return;
    }
    const QString listType = node["listType"_L1].toString();
    QString name = elements.value(type, u"div"_s);
    if (type == "heading"_L1) {
        name = u"h%1"_s.arg(std::clamp(node["tag"_L1].toString().mid(1).toInt(), 1, 6));
    } else if (type == "list"_L1) {
        name = listType == "number"_L1 ? u"ol"_s : u"ul"_s;
    }
    html += u'<' + name;
    for (const auto& [key, start] :
         {std::pair("url"_L1, " href=\""_L1), std::pair("start"_L1, " start=\""_L1),
          std::pair("colSpan"_L1, " colspan=\""_L1), std::pair("rowSpan"_L1, " rowspan=\""_L1),
          std::pair("language"_L1, " class=\"language-"_L1)}) {
        html += node.contains(key) ? start + lexicalValue(node, key) + u'"' : QString();
    }
    if (isInChecklist) {
        html += node["checked"_L1].toBool() ? " aria-checked=true"_L1 : " aria-checked=false"_L1;
    }
    html += u'>';
    for (const auto children = node["children"_L1].toArray(); const QJsonValue child : children) {
        const bool isWrapped = name == "summary"_L1 && child["type"_L1] == "paragraph"_L1;
        // A paragraph would end the line that a summary has to stay on.
        for (const auto parts = isWrapped ? child["children"_L1].toArray() : QJsonArray{child};
             const QJsonValue part : parts) {
            appendLexical(part.toObject(), listType == "check"_L1, html);
        }
    }
    html += u"</%1>"_s.arg(name);
}

} // namespace

QString lexicalToHtml(const QJsonObject& node) {
    QString html;
    appendLexical(node, false, html);
    return html;
}

} // namespace satchel
