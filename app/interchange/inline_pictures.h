#pragma once

#include "app/interchange/intake.h"
#include "app/interchange/markdown_writer.h"
#include "app/interchange/markup.h"

namespace satchel {

// The name that an export gives a file, with the suffix of its media type where it has none.
QString nameForType(const QString& name, const QString& mediaType);

// Makes an attachment of an <img> whose address holds its bytes. False for any other element.
bool attachInlinePicture(const MarkupNode& element, MarkdownWriter& writer, Intake& intake,
                         IncomingNote& note);

} // namespace satchel
