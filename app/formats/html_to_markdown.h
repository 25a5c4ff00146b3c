#pragma once

#include "app/formats/markdown_writer.h"
#include "app/formats/markup.h"

#include <functional>
#include <optional>

namespace satchel {

// Writes an element in a way of its own and returns true, or leaves it to the usual rules.
using ElementRule = std::function<bool(const MarkupNode& element, MarkdownWriter& writer)>;

// Converts a node by the rules, in place.
using ConvertNode = std::function<void(const MarkupNode& node)>;
// An ElementRule for an element that holds others.
using NestingRule =
    std::function<bool(const MarkupNode& element, MarkdownWriter& writer, const ConvertNode& convert)>;

// GitHub Markdown for HTML as browsers, word processors and Evernote write it. A <div> is a line and a <p> a
// paragraph. Colours, fonts, sizes and alignment are left out.
QString htmlToMarkdown(const QString& html, const ElementRule& rule = {});
QString htmlToMarkdown(const MarkupNode& root, const NestingRule& rule);

// None where the plain text of the same selection serves as well, or better.
std::optional<QString> pastedHtmlToMarkdown(const QString& html);

} // namespace satchel
