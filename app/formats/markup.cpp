#include "app/formats/markup.h"

#include "app/text/replace_each.h"

#include <mutex>

#include <libxml/HTMLparser.h>
#include <libxml/parser.h>

namespace satchel {

using namespace Qt::StringLiterals;

namespace {

// Huge, or deep nesting and long text would end the parsing. That is safe while no entity can be declared.
constexpr int quietly = XML_PARSE_NOERROR | XML_PARSE_NOWARNING | XML_PARSE_NONET | XML_PARSE_HUGE;

constexpr QLatin1StringView disguise = "satchel-"_L1;

template <class Parse>
xmlDoc* parseWith(const Parse& parse, const QString& text, int options) {
    static std::once_flag initialised;
    std::call_once(initialised, xmlInitParser);
    const QByteArray bytes = text.toUtf8();
    return parse(bytes.constData(), static_cast<int>(bytes.size()), nullptr, "UTF-8", quietly | options);
}

QString taken(xmlChar* text) {
    QString copy = QString::fromUtf8(reinterpret_cast<const char*>(text));
    xmlFree(text);
    return copy;
}

QString withoutCharactersXmlForbids(QString text) {
    static const QRegularExpression control(uR"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])"_s);
    return text.replace(control, u" "_s);
}

// After its first error libxml2 drops every entity, so the usual faults are mended before it sees them.
QString withStraySignsEscaped(const QString& xml) {
    static const QRegularExpression stray(
        uR"((?s)<!\[CDATA\[.*?(\]\]>|(?=</content>)|\z)|&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[0-9a-fA-F]+);)|<(?!/?[\w-]+(?:\s[^<>]*)?/?>|!--))"_s);
    return replaceEach(xml, stray, [](const QRegularExpressionMatch& match) {
        const bool isUnclosed = match.capturedLength(1) == 0;
        return match.capturedLength() == 1 ? match.captured().toHtmlEscaped()
                                           : match.captured() + (isUnclosed ? "]]>"_L1 : ""_L1);
    });
}

} // namespace

bool MarkupNode::isText() const {
    return node_ != nullptr && (node_->type == XML_TEXT_NODE || node_->type == XML_CDATA_SECTION_NODE);
}

QLatin1StringView MarkupNode::name() const {
    const QLatin1StringView given(node_ == nullptr || isText() ? ""
                                                               : reinterpret_cast<const char*>(node_->name));
    return given.startsWith(disguise) ? given.sliced(disguise.size()) : given;
}

QString MarkupNode::attribute(const char* name) const {
    return taken(xmlGetProp(node_, reinterpret_cast<const xmlChar*>(name)));
}

bool MarkupNode::hasAttribute(const char* name) const {
    return xmlHasProp(node_, reinterpret_cast<const xmlChar*>(name)) != nullptr;
}

bool MarkupNode::hasClass(QLatin1StringView name) const {
    return hasAttribute("class") && attribute("class").simplified().split(u' ').contains(name);
}

QString MarkupNode::style(QLatin1StringView property) const {
    for (const QString all = attribute("style"); const QStringView declaration : all.tokenize(u';')) {
        QStringView name = declaration.left(declaration.indexOf(u':')).trimmed();
        while (name.startsWith(u'-')) {
            name = name.sliced(1);
        }
        if (name.compare(property, Qt::CaseInsensitive) == 0) {
            return declaration.mid(declaration.indexOf(u':') + 1).trimmed().toString().toLower();
        }
    }
    return {};
}

QString MarkupNode::text() const {
    return taken(xmlNodeGetContent(node_));
}

std::vector<MarkupNode> MarkupNode::children() const {
    std::vector<MarkupNode> all;
    for (xmlNode* child = node_ == nullptr ? nullptr : node_->children; child != nullptr;
         child = child->next) {
        if (child->type == XML_ELEMENT_NODE || MarkupNode(child).isText()) {
            all.emplace_back(child);
        }
    }
    return all;
}

std::vector<MarkupNode> MarkupNode::children(QLatin1StringView name) const {
    std::vector<MarkupNode> named = children();
    std::erase_if(named, [name](const MarkupNode& child) { return child.name() != name; });
    return named;
}

MarkupNode MarkupNode::operator[](QLatin1StringView name) const {
    const auto named = children(name);
    return named.empty() ? MarkupNode() : named.front();
}

std::vector<MarkupNode> MarkupNode::descendants() const {
    std::vector<MarkupNode> all;
    for (xmlNode* at = xmlFirstElementChild(node_); at != nullptr;) {
        all.emplace_back(at);
        xmlNode* next = xmlFirstElementChild(at);
        for (; next == nullptr && at != node_; at = at->parent) {
            next = xmlNextElementSibling(at);
        }
        at = next;
    }
    return all;
}

MarkupNode MarkupNode::firstNamed(QLatin1StringView name) const {
    const auto all = descendants();
    const auto found = std::ranges::find(all, name, &MarkupNode::name);
    return found == all.end() ? MarkupNode() : *found;
}

MarkupNode MarkupNode::firstOfClass(QLatin1StringView name) const {
    const auto all = descendants();
    const auto found =
        std::ranges::find_if(all, [name](const MarkupNode& node) { return node.hasClass(name); });
    return found == all.end() ? MarkupNode() : *found;
}

Markup::Markup(xmlDoc* document, bool wasDamaged)
    : document_(document, xmlFreeDoc), wasDamaged_(wasDamaged) {}

Markup Markup::ofXml(const QString& xml) {
    // Within an element, no document type can be declared.
    const QString element = xml.mid(xml.indexOf(QRegularExpression(uR"(<\w)"_s)));
    if (xmlDoc* sound = parseWith(xmlReadMemory, element, 0)) {
        return Markup(sound);
    }
    return Markup(parseWith(xmlReadMemory, withStraySignsEscaped(withoutCharactersXmlForbids(element)),
                            XML_PARSE_RECOVER),
                  true);
}

Markup Markup::ofHtml(const QString& html) {
    // libxml2 ends a list where one of the other kind starts in it, which browsers do not.
    static const QRegularExpression numbered(uR"(<(/?)ol\b)"_s, QRegularExpression::CaseInsensitiveOption);
    // It ends these at a paragraph, a table or a list too, but not under names that it does not know.
    static const QRegularExpression fragile(uR"(<(/?)(a|b|i|s|u|strike|tt|pre)(?=[\s>/]))"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    // It also takes a less-than sign in the text for a tag, and drops the words after it.
    static const QRegularExpression stray(uR"(<(?![a-zA-Z/!?]))"_s);
    // It puts what follows a stray </html> beside the root.
    static const QRegularExpression frame(uR"(</(?:html|body)\s*>)"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    return Markup(parseWith(htmlReadMemory,
                            withoutCharactersXmlForbids(html)
                                .remove(frame)
                                .replace(numbered, uR"(<\1ul numbered)"_s)
                                .replace("</ul numbered"_L1, "</ul"_L1)
                                .replace(fragile, uR"(<\1)"_s + disguise + uR"(\2)"_s)
                                .replace(stray, u"&lt;"_s),
                            HTML_PARSE_RECOVER | HTML_PARSE_IGNORE_ENC));
}

bool Markup::isWellFormed(QString xml) {
    static const QRegularExpression entity(uR"(&\w+;)"_s);
    return !ofXml(xml.remove(entity)).wasDamaged();
}

MarkupNode Markup::root() const {
    return MarkupNode(xmlDocGetRootElement(document_.get()));
}

} // namespace satchel
