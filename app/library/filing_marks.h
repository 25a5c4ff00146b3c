#pragma once

#include "app/notes/field_merge.h"
#include "sync/support/database.h"

// Two devices can each make a notebook "Work", and move the same note or notebook into it. A merge sees two
// ids, and cannot look their names up. So a move leaves a mark of the path that it went to.
namespace satchel {

// Call it after changing the field that holds the notebook's id.
void markFiling(Transaction& sql, QJsonObject& fields, QLatin1StringView notebookField);
// Ends a collision in that field where both sides moved to one path, and merges the marks.
void mergeFiling(FieldMerge& merge, const QJsonObject& mine, const QJsonObject& theirs,
                 QLatin1StringView notebookField);

} // namespace satchel
