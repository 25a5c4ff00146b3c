#pragma once

#include "app/markdown/tree.h"

#include <optional>

// The little HTML that a note may use. Any other is shown as text.
namespace satchel::markdown {

struct HtmlTag {
    // In lower case.
    QString name;
    bool isClosing = false;
};

// None for what is no tag, such as a comment.
std::optional<HtmlTag> htmlTagOf(const Element& element, QStringView source);
bool isHtmlTag(const Element& element, QStringView source, QStringView name);

// Makes an HtmlSpan of each pair of tags that only styles what is between them.
void pairHtmlTags(std::vector<Node>& siblings, QStringView source);

// Each <details> with its </details>, in the order in which they start.
std::vector<Span> detailsIn(QStringView source);
// Whether one that starts there has the attribute `open`.
bool startsOpen(QStringView source, Span details);

} // namespace satchel::markdown
