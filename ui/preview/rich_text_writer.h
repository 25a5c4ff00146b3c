#pragma once

#include "app/markdown/html.h"

namespace satchel {

// With the number of a line of the Markdown after it, from 0, the name of an anchor at each block's start.
inline constexpr QLatin1StringView lineAnchor("line-");

// Writes Markdown as Qt's rich text, which is a subset of HTML 4.
class RichTextWriter final : public markdown::HtmlWriter {
public:
    // Gives the HTML for a picture at that address, if it is one of the note's own.
    using PictureHtml =
        std::function<std::optional<QString>(const QString& address, const QString& description)>;

    RichTextWriter(QString source, PictureHtml picture)
        : HtmlWriter(std::move(source)), picture_(std::move(picture)) {}

    static QString heading(int level, const QString& html);

private:
    void write(const markdown::Node& node) override;
    void writeText(const QString& text) override;
    void writeImage(const markdown::Node& image, const QString& description) override;
    void writeFootnotes(const QString& items) override;

    void writeItems(const markdown::Node& list);
    void writeRows(const markdown::Node& table);
    QString anchorFor(const markdown::Node& node);

    PictureHtml picture_;
    // The line of the latest anchor, and a position in it.
    qsizetype line_ = 0;
    qsizetype counted_ = 0;
};

} // namespace satchel
