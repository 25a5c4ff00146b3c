#include "app/formats/markdown_links.h"
#include "app/formats/notion_page.h"
#include "app/markdown/escaping.h"
#include "app/text/replace_each.h"

namespace satchel {
namespace {

QString withNotionQuirksMended(QString html) {
    // Each item is a list of its own.
    static const QRegularExpression bullets(
        uR"re((?<!</details></li>)</ul>(?:</div><div style="display:contents"[^<>]*+>)?<ul\b[^<>]*?class="[^"<>]*?(?:bulleted|to-do)-list[^<>]*+>)re"_s);
    static const QRegularExpression numbers(
        uR"re(</ol>(?:</div><div style="display:contents"[^<>]*+>)?<ol\b[^<>]*? start="(?!1")[^<>]*+>)re"_s);
    // A cell's box is written as the CSV files write it.
    static const QRegularExpression cellBox(
        uR"re(<div class="checkbox checkbox-(on|off)"></div>(?=</td>))re"_s);
    html = replaceEach(html, cellBox, [](const QRegularExpressionMatch& match) {
        return match.captured(1) == "on"_L1 ? u"Yes"_s : u"No"_s;
    });
    return html.remove(QChar::ByteOrderMark).remove(bullets).remove(numbers);
}

// The rules for the blocks and marks that Notion has its own markup for.
class NotionElement {
public:
    NotionElement(const MarkupNode& element, MarkdownWriter& writer, const ConvertNode& convert)
        : element_(element), writer_(writer), convert_(convert) {}

    bool write() const { return isLeftOut() || writeBlock() || writeInline(); }

private:
    bool is(QLatin1StringView name, QLatin1StringView style) const {
        return element_.name() == name && element_.hasClass(style);
    }

    bool isLeftOut() const {
        const bool isNotionsOwn = element_.attribute("src").startsWith("https://www.notion.so/"_L1);
        return is("nav"_L1, "table_of_contents"_L1) || is("span"_L1, "icon"_L1) || is("img"_L1, "icon"_L1) ||
               (is("img"_L1, "page-cover-image"_L1) && isNotionsOwn);
    }

    void writeChildren(const MarkupNode& parent) const { std::ranges::for_each(parent.children(), convert_); }

    void writeCallout() const {
        const auto parts = element_.children("div"_L1);
        writer_.endParagraph();
        writer_.pushContainer(u"> "_s, u"> "_s);
        writer_.addMarkdown(u"[!note]"_s);
        writer_.addText(u' ' + (parts.size() > 1 ? parts.front().text() : QString()));
        writer_.endLine();
        writeChildren(parts.empty() ? element_ : parts.back());
        writer_.popContainer();
        writer_.endParagraph();
    }

    // Satchel folds any heading.
    bool writeToggleHeading() const {
        static const QStringList sizes{u"1.875em"_s, u"1.5em"_s, u"1.25em"_s};
        const MarkupNode summary = element_["summary"_L1];
        const qsizetype level = summary ? sizes.indexOf(summary.style("font-size"_L1)) + 1 : 0;
        if (level > 0) {
            writer_.endParagraph();
            writer_.setLead(QString(level, u'#') + u' ');
            writeChildren(summary);
            writer_.endParagraph();
            writer_.setLead({});
            for (const MarkupNode& child : element_.children()) {
                if (child.name() != "summary"_L1) {
                    convert_(child);
                }
            }
        }
        return level > 0;
    }

    void writeBookmark() const {
        const QString address = element_.attribute("href");
        const QString title = element_.firstOfClass("bookmark-title"_L1).text().simplified();
        writer_.addMarkdown(
            u"[%1](%2)"_s.arg(escapedForMarkdown(title.isEmpty() ? address : title, Brackets::Always),
                              escapedAddress(address)));
        writer_.endLine();
        writer_.addText(element_.firstOfClass("bookmark-description"_L1).text());
    }

    bool writeBlock() const {
        if (is("figure"_L1, "callout"_L1)) {
            writeCallout();
        } else if (element_.name() == "figure"_L1) {
            writer_.endParagraph();
            writeChildren(element_);
            writer_.endParagraph();
        } else if (is("ul"_L1, "toggle"_L1)) {
            for (const MarkupNode& item : element_.children()) {
                writeChildren(item);
            }
        } else if (is("a"_L1, "bookmark"_L1)) {
            writeBookmark();
        } else if (is("pre"_L1, "code"_L1) && element_["code"_L1] && !element_["code"_L1]["br"_L1]) {
            const QString language =
                element_["code"_L1].attribute("class").section(u'-', 1).section(u' ', 0, 0).toLower();
            writer_.addBlock(fenced(element_.text(), language == "plain"_L1 ? QString() : language));
        } else {
            return element_.name() == "details"_L1 && writeToggleHeading();
        }
        return true;
    }

    bool writeInline() const {
        const MarkupNode picture = element_.name() == "a"_L1 ? element_["img"_L1] : MarkupNode();
        if (is("div"_L1, "checkbox"_L1)) {
            writer_.addBox(element_.hasClass("checkbox-on"_L1));
        } else if (picture && picture.attribute("src") == element_.attribute("href")) {
            convert_(picture);
        } else if (element_.name() == "mark"_L1 && !element_.attribute("class").contains("_background"_L1)) {
            // It only colours the letters.
            writeChildren(element_);
        } else if (element_.name() == "span"_L1 && !element_.style("border-bottom"_L1).isEmpty()) {
            writer_.pushStyle({u"<u>"_s, u"</u>"_s});
            writeChildren(element_);
            writer_.popStyle();
        } else if (element_.name() == "td"_L1 && element_.children().size() > 1 &&
                   (element_.children().front().hasClass("selected-value"_L1))) {
            QStringList values;
            std::ranges::transform(element_.children(), std::back_inserter(values), &MarkupNode::text);
            writer_.addText(values.join(", "_L1));
        } else {
            return false;
        }
        return true;
    }

    const MarkupNode& element_;
    MarkdownWriter& writer_;
    const ConvertNode& convert_;
};

// Without the letter or the emoji that stands for it.
QString wordsBesideIcon(const MarkupNode& node) {
    const QString icon = node.firstOfClass("icon"_L1).text();
    const QString text = node.text();
    return (text.startsWith(icon) ? text.sliced(icon.size()) : text).trimmed();
}

NotionPage::Property propertyInNotionRow(const MarkupNode& row) {
    using Type = NotionPage::Property::Type;
    const auto isOfType = [&row](QLatin1StringView type) {
        return row.attribute("class").contains("-row-"_L1 + type);
    };
    NotionPage::Property property{wordsBesideIcon(row["th"_L1]),
                                  {},
                                  isOfType("created_time"_L1)       ? Type::Created
                                  : isOfType("last_edited_time"_L1) ? Type::Modified
                                  : isOfType("multi_select"_L1)     ? Type::List
                                                                    : Type::Other};
    const bool hasLinks = isOfType("relation"_L1) || isOfType("file"_L1);
    for (const MarkupNode& part : row["td"_L1].descendants()) {
        if (hasLinks && part.name() == "a"_L1) {
            const QString address = part.attribute("href");
            const QString text = wordsBesideIcon(part).simplified();
            property.values += u"[%1](%2)"_s.arg(
                escapedForMarkdown(text.isEmpty() ? address.section(u'/', -1) : text, Brackets::Always),
                escapedAddress(address));
        } else if (part.hasClass("selected-value"_L1) || part.hasClass("user"_L1)) {
            property.values += wordsBesideIcon(part);
        }
    }
    if (property.values.isEmpty()) {
        QString text;
        for (const MarkupNode& part : row["td"_L1].children()) {
            text += part.name() == "br"_L1 ? u"\n"_s : part.text();
        }
        property.values += text;
    }
    return property;
}

} // namespace

NotionPage NotionPage::ofHtml(const QString& html, const ElementRule& rule) {
    const Markup markup = Markup::ofHtml(withNotionQuirksMended(html));
    NotionPage page{titleOfHtml(html)};
    page.body = htmlToMarkdown(
        markup.root(), [&](const MarkupNode& element, MarkdownWriter& writer, const ConvertNode& convert) {
            if (element.hasClass("page-header-icon"_L1)) {
                page.properties.push_back({u"icon"_s, {element.text()}});
                // One that was uploaded stays as a picture.
                const MarkupNode picture = element["img"_L1];
                if (const QString source = picture ? picture.attribute("src") : QString();
                    !source.isEmpty() && !source.contains(u':')) {
                    writer.addBlock(u"![|80](%1)"_s.arg(escapedAddress(source)));
                }
                return true;
            }
            if (element.name() == "table"_L1 && element.hasClass("properties"_L1)) {
                for (const MarkupNode& row : element.descendants()) {
                    if (row.name() == "tr"_L1) {
                        page.properties.push_back(propertyInNotionRow(row));
                    }
                }
                return true;
            }
            page.showsDatabase |= element.name() == "table"_L1 && element.hasClass("collection-content"_L1);
            return element.hasClass("page-title"_L1) || NotionElement(element, writer, convert).write() ||
                   rule(element, writer);
        });
    return page;
}

QString NotionPage::titleOfHtml(const QString& html) {
    static const QRegularExpression title(uR"(<title>[^<]*+</title>)"_s);
    return Markup::ofHtml(title.match(html).captured()).root().text().simplified();
}

} // namespace satchel
