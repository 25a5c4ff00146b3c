#pragma once

#include "app/markdown/pictures.h"

#include <QHash>

#include <optional>
#include <span>

namespace satchel::markdown {

QString htmlLink(const QString& address, const QString& text);

// Writes Markdown as HTML, with every line break kept.
//
// The result runs and fetches nothing: HTML keeps no attribute and is mostly text, a picture becomes a link,
// and a link that leads neither to the web, mail, a file nor into the library is only its text.
class HtmlWriter {
public:
    explicit HtmlWriter(QString markdown) : source_(std::move(markdown)) {}
    virtual ~HtmlWriter() = default;
    Q_DISABLE_COPY_MOVE(HtmlWriter)

    QString html();

protected:
    virtual void writePicture(const Picture& picture, const QString& title);
    virtual void writeMaths(const Node& maths);
    virtual void writeCode(const QString& language, const QString& code);
    // A wiki link or an embed, which is only its text here.
    virtual void writeNoteLink(const Node& link);
    // None where the link is to be only its text.
    virtual std::optional<QString> hrefFor(const QString& address);

    void writeText(QStringView text) { html_ += text.toString().toHtmlEscaped(); }

    QString source_;
    QString html_;

private:
    void write(const Node& node);
    void writeAll(std::span<const Node> nodes);
    void wrap(const QString& opening, const Node& node, const QString& closing);
    void writeBlock(const Node& node);
    void writeInline(const Node& node);
    void writeList(const Node& list);
    void writeTable(const Node& table);
    void writeRow(const Node& row, const Node& table);
    void writeCallout(const Node& callout);
    void writeProperties(const Node& frontMatter);
    void writeHtml(const Node& html);
    void writeLink(const Node& link);
    void writeFootnoteReference(const Node& reference);

    bool isInLink_ = false;
    int openDetails_ = 0;
    QHash<QString, const Node*> footnotes_;
    // In the order in which they are numbered.
    std::vector<const Node*> cited_;
    QHash<const Node*, qsizetype> numbers_;
};

} // namespace satchel::markdown
