#pragma once

#include "app/formats/markdown_writer.h"
#include "app/formats/markup.h"
#include "app/import/import_writer.h"

namespace satchel {

// The name that an export gives a file, with the suffix of its media type where it has none.
QString nameForType(const QString& name, const QString& mediaType);

// Makes an attachment of an <img> whose address holds its bytes. False for any other element.
bool attachInlinePicture(const MarkupNode& element, MarkdownWriter& writer, ImportWriter& importWriter,
                         IncomingNote& note);

} // namespace satchel
