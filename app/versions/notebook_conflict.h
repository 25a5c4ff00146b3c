#pragma once

#include "sync/merge/text_merge.h"
#include "sync/store/document.h"

namespace satchel {

// Merges two versions of a notebook. None where they were renamed or moved differently.
std::optional<QJsonObject> mergeNotebooks(const std::optional<QJsonObject>& ancestor, const QJsonObject& mine,
                                          const QJsonObject& theirs);

// Two different renames or moves of a notebook.
struct NotebookConflict {
    DocumentId id() const { return documents.begin()->first; }

    // Several, where the notebook is made of twins.
    std::map<DocumentId, Conflict> documents;
    // The path that it had, and those that it has on either side.
    std::optional<QString> base;
    QString mine;
    QString theirs;
    QString theirDevice;
};

// In order of path.
std::vector<NotebookConflict> notebookConflicts(StoreTransaction& store);

// What has happened to the notebook since the conflict was read is merged with the choice, or conflicts with
// it.
void resolveNotebookConflict(StoreTransaction& store, const NotebookConflict& conflict, Side side);

} // namespace satchel
