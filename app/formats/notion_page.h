#pragma once

#include "app/formats/html_to_markdown.h"

namespace satchel {

// A page of a Notion export. Its links are Markdown, and lead where the export has them lead.
struct NotionPage {
    struct Property {
        // Only HTML tells these apart.
        enum class Type { Other, List, Created, Modified };

        QString name;
        // Text, or links.
        QStringList values;
        Type type = Type::Other;
    };

    // `columns` are those of the database that the page is a row of, if that is known.
    static NotionPage ofMarkdown(QString text, const QStringList& columns);
    // `rule` comes after Notion's own.
    static NotionPage ofHtml(const QString& html, const ElementRule& rule);
    // Quicker than reading the whole page.
    static QString titleOfHtml(const QString& html);

    // Empty if the page names none.
    QString title;
    std::vector<Property> properties;
    QString body;
    // Whether the body holds a database's table.
    bool showsDatabase = false;
};

// The Markdown links for a relation or a list of files, as a CSV file and a Markdown page write them. Empty
// for any other value.
QStringList linksInNotionValue(const QString& value);

} // namespace satchel
