#pragma once

#include "app/index/notebook_tree.h"
#include "app/notes/kept_file.h"
#include "app/notes/note.h"
#include "sync/store/store.h"

namespace satchel {

// A notebook's name as the library can hold it.
QString notebookNameFor(const QString& folder);

// Where notes and files belong when the library is a folder. Every device arrives at the same paths, and
// several documents may arrive at one. It knows the notebooks as they were when it was made.
class FolderLayout {
public:
    explicit FolderLayout(StoreTransaction& store);

    const NotebookTree& tree() const { return tree_; }

    // Spelled as the folder was that its notes came from.
    QString folderOf(const std::optional<DocumentId>& notebook);
    // These two take no account of the trash.
    QString pathOf(const Note& note);
    QString pathOf(const KeptFile& file);
    // Whether the note's `notebook` property still names its notebook. False if it has none.
    bool statesNotebook(const Note& note) const;

    // The notebooks that the folder's names stand for, from the top and as far as they exist.
    std::vector<DocumentId> notebooksAlong(const QString& folder) const;
    // A file at that path, in the innermost notebook that there is.
    KeptFile fileAt(const QString& path) const;

private:
    QString spelledAs(const std::optional<DocumentId>& notebook, const QString& formerFolder);

    StoreTransaction& store_;
    NotebookTree tree_;
    std::map<DocumentId, QString> folders_;
    // The notebooks whose names no folder can have, by their parents and their folders' names.
    std::map<std::pair<std::optional<DocumentId>, QString>, DocumentId> respelled_;
};

} // namespace satchel
