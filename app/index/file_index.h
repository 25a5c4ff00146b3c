#pragma once

#include "app/notes/kept_file.h"
#include "app/notes/note.h"
#include "sync/support/database.h"

namespace satchel {

// The kept files, and the folders that notes from files lay in; derived from the documents.
class FileIndex {
public:
    explicit FileIndex(Transaction& sql) : sql_(sql) {}

    void recreate();
    void update(const DocumentId& id, const std::optional<Content>& former, const Content& content);

    // These include those in the trash, which come last.
    std::vector<DocumentId> all();
    // By the last name of the path.
    std::vector<DocumentId> named(const QString& path);
    std::vector<DocumentId> holding(const BlobId& blob);
    // The notes and files that are directly in it.
    std::vector<DocumentId> inNotebook(const DocumentId& notebook);
    // The files alone.
    std::vector<DocumentId> keptIn(const DocumentId& notebook);
    std::vector<DocumentId> trashed();

    // The file that a link in this note names. `isWiki` lets the end of a path do.
    std::optional<DocumentId> resolve(const Note& source, const QString& target, bool isWiki);

    // The folder that one of the notebook's notes came from. Empty if none came from a file.
    QString folderOfSome(const DocumentId& notebook);

private:
    std::optional<DocumentId> nearest(const Note& source, const QString& path, bool isWiki);

    Transaction& sql_;
};

} // namespace satchel
