#pragma once

#include "app/library/attachments.h"
#include "app/notes/kept_file.h"
#include "app/notes/note.h"

namespace satchel {

// The files of a library that are no notes, within a transaction.
class KeptFiles {
public:
    explicit KeptFiles(StoreTransaction& store) : store_(store) {}

    std::optional<KeptFile> find(const DocumentId& id);
    DocumentId add(const KeptFile& file, const QJsonObject& otherFields = {},
                   std::optional<DocumentId> id = std::nullopt);
    // For good. It may be gone already.
    void remove(const DocumentId& id);
    void setTrashed(const DocumentId& id, bool trashed);
    // Returns those that it has removed.
    std::vector<DocumentId> emptyTrash();

    // The files that the note's links name by their paths, each once.
    std::vector<DocumentId> linkedFrom(const Note& note);
    // All the attachments that it links to, by their ids or as such files.
    std::vector<DocumentId> attachmentsOf(const Note& note);
    // The file in the folder of attachments that stands for this one.
    std::optional<DocumentId> standingFor(const Attachment& attachment);

private:
    StoreTransaction& store_;
};

} // namespace satchel
