#pragma once

#include "sync/diff/diff.h"

#include <QStringList>

#include <optional>

// The parts of a note that a link can name after its number sign: a heading, or a block by its ^id.
namespace satchel::markdown {

// A heading with all below it up to the next that is as high, or the whole lines of a block.
std::optional<Span> sectionOf(QStringView body, const QString& anchor);

// The headings, and then the ids of blocks.
QStringList anchorsOf(QStringView body);

} // namespace satchel::markdown
