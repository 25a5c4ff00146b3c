#pragma once

#include "sync/diff/diff.h"

#include <QString>

namespace satchel {

// [[Title]], [[Title#Heading]] or [[Title|shown text]]; also [shown text](Title.md#Heading).
struct WikiLink {
    Span span;
    // All before the bar.
    QString target;
};

// A link cannot hold brackets or a bar, so titles are written and compared without them.
QString linkable(QString title);
// Equal for a title and for each target that names it.
QString linkKey(const QString& title);
// Those in code are not links.
std::vector<WikiLink> wikiLinksIn(const QString& text);
// Also the wiki links in code.
std::vector<WikiLink> allWikiLinksIn(const QString& text);
// The target without its heading.
QString linkedTitle(const QString& target);

// What the note is called that a target such as Work/Plan.md#Costs names by its path.
QString nameInPath(const QString& target);

} // namespace satchel
