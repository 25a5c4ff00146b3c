#pragma once

#include "app/markdown/tree.h"

#include <optional>

namespace satchel::markdown {

// Syntax of ours that binds tighter than emphasis, such as $a*b$ or [[a_b_]]. It is found before CommonMark
// is parsed, and hidden from that parser. It counts if that then takes its place for text.
//
// A footnote stands for the label that starts it, and a table for the start of one that follows a paragraph
// with no blank line between.
std::vector<Element> findExtensions(QStringView text, qsizetype from);

// [[Title]], [[Title#Heading]] or [[Title|shown text]], whatever surrounds it.
std::optional<Element> wikiLinkAt(QStringView text, qsizetype at);

// The block of properties between two lines of dashes, at the very start.
std::optional<Node> frontMatterOf(QStringView text);

} // namespace satchel::markdown
