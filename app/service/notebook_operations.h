#pragma once

#include "app/library/notebooks.h"
#include "app/service/operation.h"

namespace satchel::op {

struct MadeNotebook {
    // None for an empty path.
    std::optional<DocumentId> id;
    // Those on the way to it, itself included, that were not there before.
    std::vector<DocumentId> made;
};

struct HiddenNotebook {
    // Its documents, and those of the notebooks within it.
    std::vector<DocumentId> documents;
    // These are still to be moved to the trash.
    std::vector<DocumentId> notes;
};

Change<MadeNotebook> findOrCreateNotebook(const QString& path,
                                          const std::optional<DocumentId>& parent = std::nullopt);
Change<Relocation> renameNotebook(const DocumentId& id, const QString& name);
Change<Relocation> moveNotebook(const DocumentId& id, const std::optional<DocumentId>& parent);
Change<Relocation> moveNotebook(const QString& path, const QString& newPath);
Change<> undoRelocation(const Relocation& relocation);
Change<HiddenNotebook> hideNotebook(const DocumentId& id);
Change<> setNotebooksTrashed(const std::vector<DocumentId>& documents, bool trashed);

} // namespace satchel::op
