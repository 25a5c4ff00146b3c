#pragma once

#include "app/markdown/tree.h"

#include <QHash>

#include <optional>

namespace satchel::markdown {

// The address of a wiki link: this, and then its target, percent-encoded. Its query, if it has one, says
// how many links with that target come before it.
inline constexpr QLatin1StringView noteScheme("note:");

QString htmlLink(const QString& address, const QString& text);

// Writes Markdown as HTML, with every line break kept.
//
// The result runs and fetches nothing: HTML other than <br> stays text, a picture becomes a link, and a link
// that leads neither to the web, mail, a file nor into the library is only its text.
class HtmlWriter {
public:
    explicit HtmlWriter(QString markdown) : source_(std::move(markdown)) {}
    virtual ~HtmlWriter() = default;
    Q_DISABLE_COPY_MOVE(HtmlWriter)

    QString html();

protected:
    virtual void write(const Node& node);
    virtual void writeText(const QString& text) { html_ += text.toHtmlEscaped(); }
    virtual void writeImage(const Node& image, const QString& description);
    virtual void writeFootnotes(const QString& items);
    // None where the link is to be only its text.
    virtual std::optional<QString> hrefFor(const QString& address);

    void writeChildren(const Node& node);
    void wrap(const QString& opening, const Node& node, const QString& closing);
    void writeRow(const Node& row, const Node& table,
                  const std::function<void(const Node& cell)>& startCell = {});
    // A list's own, without the footnotes and definitions that stand among them.
    static std::vector<const Node*> itemsOf(const Node& list);
    QString plain(const Node& node) const { return plainText(node, source_); }

    QString source_;
    QString html_;

private:
    void writeBlock(const Node& node);
    void writeInline(const Node& node);
    void writeList(const Node& list);
    void writeTable(const Node& table);
    void writeLink(const Node& link);
    void writeFootnoteReference(const Node& reference);

    bool isInLink_ = false;
    QHash<QString, int> occurrences_;
    QHash<QString, const Node*> footnotes_;
    // In the order in which they are numbered.
    std::vector<const Node*> cited_;
    QHash<const Node*, qsizetype> numbers_;
};

} // namespace satchel::markdown
