#pragma once

#include "app/markdown/document.h"
#include "app/markdown/html.h"
#include "app/text/text_edits.h"

namespace satchel::test {

// Empty if each node lies within its parent and after its sibling.
QString faultIn(const markdown::Node& node, QStringView source);

// Each node with its source, such as "Heading<# *a*> Emphasis<*a*>". Text, paragraphs and lists are left out.
QString outlineOf(const QString& source);

} // namespace satchel::test
