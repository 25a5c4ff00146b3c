#pragma once

#include <QJsonObject>

#include <vector>

namespace satchel::test {

// Cases for merge-quality from the Markdown files in a folder: one side moves a block, a section or an item,
// and the other changes a word in it.
std::vector<QJsonObject> movesInNotes(const QString& folder);

} // namespace satchel::test
