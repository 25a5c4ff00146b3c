#pragma once

#include <QJsonObject>

namespace satchel {

// The start of the address of a link to another item of Standard Notes. Its id follows.
inline constexpr QLatin1StringView standardNotesScheme("standardnotes:");

// HTML for the tree of the Lexical editor, in which Standard Notes keeps a Super note. A node of an unknown
// type keeps its text. A file within the note becomes an <img> with a data address.
QString lexicalToHtml(const QJsonObject& node);

} // namespace satchel
