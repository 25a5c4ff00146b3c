#pragma once

#include "app/formats/dates.h"
#include "app/formats/incoming_note.h"

#include <set>

namespace satchel {

// The orders of day and month that the dates in a file's front matter show.
std::set<DateOrder> dateOrdersIn(const QString& text);

// The fields that a file's front matter gives, and the text below it. The rest of the front matter is in
// `typedProperties`. `orders` are those of the files around it, for when its own dates show none.
IncomingNote parseMarkdownFile(const QString& text, const std::set<DateOrder>& orders = {});

// A note that was made in Satchel, with all its fields. `notebook` is the path, where the folders do not tell
// it.
QString exportedText(const Note& note, const QString& body, const QString& notebook);
// The `body` of that. None for a text that no export has written.
std::optional<QString> bodyOfExported(const QString& text);

// For a note whose properties an import has put below its text: the note with them as front matter. None if
// it has no such foot.
std::optional<QString> withFootAsProperties(const QString& body);

} // namespace satchel
